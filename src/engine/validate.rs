//! `validate`: every broken rule in some records, and in a commit that changes them.

use itertools::Itertools;

use super::catalogue::{self, KINDS, read_config};
use super::checks::commit::unverified_steps;
use super::erased::RecordKind;
use super::examine::{Examined, errors_first, examine};
use super::inherited::{self, Parent};
use super::set_aside::check_commits;
use super::{deletion, links, range, recognition, task_files};
use crate::api::config;
use crate::api::facts::{Asked, Facts, Source, Tolerate};
use crate::api::{Comparison, Content, ProjectFiles, Skipped, Stop, ValidateAnswer};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::location::Role;
use crate::workflow::{Context, Findings};

/// What came of checking some files.
#[derive(Default)]
pub struct Report {
    records: usize,
    /// The files that are no records.
    others: usize,
    pub findings: Findings,
}

/// Asks nothing: a project's own `files` are all the facts that there are.
pub fn validate(projects: &[ProjectFiles], cx: &Context) -> Result<ValidateAnswer, Stop> {
    check_projects(projects, None, cx)
}

/// Checks as `validate` does, but asks each project's host for linked texts and for git.
pub fn inspect(projects: &[ProjectFiles], cx: &Context) -> Result<ValidateAnswer, Stop> {
    check_projects(projects, Some(cx.facts), cx)
}

fn check_projects(
    projects: &[ProjectFiles],
    host: Option<&Facts>,
    cx: &Context,
) -> Result<ValidateAnswer, Stop> {
    let reports = projects.iter().map(|project| {
        let facts = match host {
            Some(host) => host.within(&project.root),
            None => Facts::of_files(project.files.iter().flatten()),
        };
        let cx = &Context { facts: &facts, ..*cx };
        match read_config(project.config.as_ref()) {
            Ok(config) => {
                let config = config.with_links(project.links.iter().flatten());
                check_project(project, &Context { config: &config, ..*cx })
            }
            Err(issues) => broken_config(issues, project, cx),
        }
    });
    let mut all = Report::default();
    for (project, report) in projects.iter().zip(reports.collect::<Vec<_>>()) {
        let Report { records, others, findings: Findings { issues, skipped } } = report?;
        let from_root = |file: &str| names::join(&project.root, file);
        all.records += records;
        all.others += others;
        all.findings.issues.extend(
            issues.into_iter().map(|issue| Issue { file: from_root(&issue.file), ..issue }),
        );
        all.findings.skipped.extend(
            skipped.into_iter().map(|check| Skipped { file: from_root(&check.file), ..check }),
        );
    }
    Ok(ValidateAnswer {
        checked: all.records,
        passed_over: Some(all.others).filter(|count| *count > 0),
        issues: errors_first(all.findings.issues),
        skipped: all.findings.skipped,
        omitted: None,
    })
}

/// Checks every record before giving up on any, so that their questions go out in one batch.
pub fn check_project(project: &ProjectFiles, cx: &Context) -> Asked<Report> {
    let commit = project.commit.as_ref();
    let mut report = Report::default();
    let mut files = Vec::new();
    let given = project.records.iter().filter(|file| !names::is_companion(&file.path));
    let asked: Vec<_> = given.map(|file| (file, check_task_file(file, project, cx))).collect();
    for (file, checked) in asked {
        match checked? {
            Some(Report { records, findings, .. }) => {
                report.records += records;
                report.findings.absorb(findings);
            }
            None => files.push(file),
        }
    }
    let checked: Vec<_> = files.iter().map(|file| check_file(file, commit, cx)).collect();
    let mut guards = Vec::new();
    if let Some(commit) = commit {
        guards.extend(KINDS.iter().map(|kind| kind.workflow.check_commit(commit, cx)));
        guards.push(check_history(commit, &project.records, cx));
    }
    for (file, findings) in files.into_iter().zip(checked) {
        if let Some(findings) = findings? {
            report.records += 1;
            report.findings.absorb(findings);
            continue;
        }
        report.others += 1;
        if is_named(file, project) {
            report.findings.issues.push(recognition::no_record(file, cx.config).warning());
        }
    }
    for findings in guards {
        let mut findings = findings?;
        // An edit by hand may show against several versions, and is said once.
        let is_said = |issue: &Issue| {
            let mut said = report.findings.issues.iter().filter(|other| other.is_error());
            said.any(|other| {
                (&other.file, other.line, other.rule) == (&issue.file, issue.line, issue.rule)
            })
        };
        findings.issues.retain(|issue| !is_said(issue));
        report.findings.absorb(findings);
    }
    Ok(report)
}

fn is_named(file: &Source, project: &ProjectFiles) -> bool {
    project.named.as_ref().is_none_or(|named| named.contains(&file.path))
}

/// `None` for a file that is not another tool's task file. One that is was found beside its log, or is judged by its
/// kind at a commit, so it is checked here only if it was asked for by name.
fn check_task_file(file: &Source, project: &ProjectFiles, cx: &Context) -> Asked<Option<Report>> {
    let Some(text) = &file.text else { return Ok(None) };
    if project.commit.is_some() || !is_named(file, project) {
        return Ok(catalogue::is_task_file_path(&file.path).then(Report::default));
    }
    let Some(record) = task_files::record_for(file, cx)? else { return Ok(None) };
    if project.records.iter().any(|other| other.path == record.path) {
        return Ok(Some(Report::default()));
    }
    let facts = cx.facts.assuming(&file.path, text.clone());
    let findings = check_file(&record, None, &Context { facts: &facts, ..*cx })?;
    Ok(Some(Report { records: 1, others: 0, findings: findings.unwrap_or_default() }))
}

/// What shows only in the records that a commit deletes, or between the ends of a range.
fn check_history(commit: &Comparison, kept: &[Source], cx: &Context) -> Asked<Findings> {
    let mut findings = Findings::default();
    let versions = commit.range.as_ref().map_or(Ok(Vec::new()), |range| range::records(range, cx));
    let versions = versions.tolerate()?.unwrap_or_else(|why| {
        findings.skip("", "the range's commits", why.reason);
        Vec::new()
    });
    let lifted: Vec<_> = versions.iter().map(|record| record.lifted_by_hand(cx)).collect();
    let is_new =
        |record: &&range::Versions| inherited::earlier_text(&record.last.path, commit).is_none();
    let unverified: Vec<_> =
        versions.iter().filter(is_new).map(|record| record.unverified_steps(commit, cx)).collect();
    findings.absorb(deletion::check(commit, kept, &versions, cx)?);
    for issues in unverified {
        findings.issues.extend(issues?);
    }
    for issues in lifted {
        findings.issues.extend(issues?.into_iter().unique_by(|issue| (issue.line, issue.rule)));
    }
    Ok(findings)
}

/// No record can be checked, but only the commit that breaks the configuration is to blame for that.
fn broken_config(mut issues: Vec<Issue>, project: &ProjectFiles, cx: &Context) -> Asked<Report> {
    if let (Some(commit), Some(text)) = (&project.commit, &project.config) {
        let tip = commit.range.as_ref().map(|range| range.tip.as_str());
        let (committed, texts) = (
            cx.facts.file_at(tip, config::FILE),
            inherited::parent_texts(config::FILE, commit, cx),
        );
        let (is_untracked, texts) = (matches!(committed.tolerate()?, Ok(None)), texts?);
        let parent = |text| Parent {
            text,
            issues: read_config(Some(text)).err().unwrap_or_default(),
            is_unreadable: false,
        };
        if is_untracked {
            issues = issues.into_iter().map(inherited::excused).collect();
        } else {
            let parents: Vec<_> = texts.iter().map(parent).collect();
            inherited::forgive(&mut issues, (config::FILE, text), &parents, commit);
        }
    }
    Ok(Report { findings: issues.into(), ..Report::default() })
}

/// `None` for a file that is no record.
fn check_file(file: &Source, commit: Option<&Comparison>, cx: &Context) -> Asked<Option<Findings>> {
    let path = &file.path;
    let Some(text) = &file.text else {
        return Ok(Some(
            vec![Issue::new(path, Rule::FileUnreadable, "there is no such file")].into(),
        ));
    };
    let kind = catalogue::kind_of(file, cx.config);
    let examined = examine(kind, path, text, cx.config);
    let mut findings = check_alone(kind, &examined, cx)?;
    let is_marked = |text: &Content| recognition::has_marks(path, text, cx.config);
    let is_in_doubt =
        |findings: &Findings| findings.issues.iter().any(Issue::is_error) && !is_marked(text);
    let Some(commit) = commit else {
        let is_note = is_in_doubt(&findings) && !recognition::had_marks(path, cx)?;
        return Ok((!is_note).then_some(findings));
    };

    if !findings.issues.is_empty() {
        let mut texts = inherited::parent_texts(path, commit, cx)?;
        // The new name is the commit's own doing.
        if findings.issues.iter().all(|issue| issue.rule != Rule::IdMismatch) {
            texts.extend(inherited::renamed(text, commit).cloned());
        }
        if is_in_doubt(&findings) && !texts.iter().any(is_marked) {
            return Ok(None);
        }
        let parents: Vec<_> = texts.iter().map(|text| parent(kind, path, text, cx)).collect();
        let parents = parents.into_iter().collect::<Asked<Vec<_>>>()?;
        inherited::forgive(&mut findings.issues, (path, text), &parents, commit);
    }
    // A commit that repairs an invalid record may take it anywhere.
    let earlier = inherited::earlier_text(path, commit);
    if let Some((earlier, after)) = earlier.zip(examined.valid())
        && let Some(before) = examine(kind, path, earlier, cx.config).valid()
    {
        let unverified = unverified_steps(kind, before.document(), after, commit, cx);
        findings.issues.extend(check_commits(after, before.document(), cx)?);
        findings.issues.extend(unverified?);
    }
    Ok(Some(findings))
}

/// What is wrong with a record and its links, whatever came before it.
fn check_alone(kind: RecordKind, examined: &Examined, cx: &Context) -> Asked<Findings> {
    let mut findings = Findings::from(examined.issues.clone());
    let Some(record) = examined.valid() else { return Ok(findings) };
    let path = record.document().text.path;
    let tasks = if kind.role() == Role::Phases { record.units().tasks } else { None };
    let link = tasks.map(|tasks| links::linked(&tasks, path, cx).tolerate());
    findings.absorb(record.check_links(cx)?);
    match link.transpose()? {
        Some(Ok(link)) => findings.issues.extend(link.err()),
        Some(Err(why)) => findings.skip(path, "tasks", why.reason),
        None => {}
    }
    Ok(findings)
}

fn parent<'a>(
    kind: RecordKind,
    path: &'a str,
    text: &'a Content,
    cx: &Context,
) -> Asked<Parent<'a>> {
    let examined = examine(kind, path, text, cx.config);
    let issues = check_alone(kind, &examined, cx)?.issues;
    Ok(Parent { text, issues, is_unreadable: examined.written.is_none() })
}
