use super::inherited::{self, Parent};
use super::{Stop, links, read_config, recognition, with_workflow};
use crate::api::config::{self, Config};
use crate::api::facts::{Asked, Facts, Source, Tolerate};
use crate::api::{Comparison, Content, Kind, ProjectFiles, Skipped, ValidateAnswer};
use crate::issue::{Issue, Rule};
use crate::layout;
use crate::names;
use crate::workflow::{Context, Findings, Valid, Workflow};

/// What came of checking some files.
#[derive(Default)]
pub struct Report {
    records: usize,
    /// The files that are no records.
    others: usize,
    pub findings: Findings,
}

/// Without a `host`, a project's own `files` are all the facts there are.
pub fn validate(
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
    let files: Vec<_> =
        project.records.iter().filter(|file| !names::is_companion(&file.path)).collect();
    let checked: Vec<_> = files
        .iter()
        .map(|file| with_workflow!(layout::kind_of(file, cx.config), W => check_file::<W>(file, project.commit.as_ref(), cx)))
        .collect();
    let guards: Vec<_> = project
        .commit
        .iter()
        .flat_map(|commit| {
            Kind::ALL.map(|kind| with_workflow!(kind, W => W::check_commit(commit, cx)))
        })
        .collect();
    let mut report = Report::default();
    for (file, findings) in files.into_iter().zip(checked) {
        if let Some(findings) = findings? {
            report.records += 1;
            report.findings.absorb(findings);
            continue;
        }
        report.others += 1;
        if project.named.as_ref().is_none_or(|named| named.contains(&file.path)) {
            report.findings.issues.push(recognition::no_record(file, cx.config).warning());
        }
    }
    for findings in guards {
        report.findings.absorb(findings?);
    }
    Ok(report)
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
fn check_file<W: Workflow>(
    file: &Source,
    commit: Option<&Comparison>,
    cx: &Context,
) -> Asked<Option<Findings>> {
    let path = &file.path;
    let Some(text) = &file.text else {
        return Ok(Some(
            vec![Issue::new(path, Rule::FileUnreadable, "there is no such file")].into(),
        ));
    };
    let (mut findings, valid) = check_alone::<W>(path, text, cx)?;
    let is_marked = |text: &Content| recognition::has_marks(path, text, cx.config);
    let is_in_doubt =
        |findings: &Findings| findings.issues.iter().any(Issue::is_error) && !is_marked(text);
    let Some(commit) = commit else {
        let is_foreign = is_in_doubt(&findings) && !recognition::had_marks(path, cx)?;
        return Ok((!is_foreign).then_some(findings));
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
        let parents: Vec<_> = texts.iter().map(|text| parent::<W>(path, text, cx)).collect();
        let parents = parents.into_iter().collect::<Asked<Vec<_>>>()?;
        inherited::forgive(&mut findings.issues, (path, text), &parents, commit);
    }
    // A commit that repairs an invalid record may take it anywhere.
    let earlier = inherited::earlier_text(path, commit);
    let before = earlier.and_then(|text| examine::<W>(path, text, cx.config).1);
    if let Some(((_, before), (document, after))) = before.zip(valid) {
        findings.issues.extend(W::check_transition(&before, &after, &document, cx)?);
    }
    Ok(Some(findings))
}

/// What is wrong with a record and its links, whatever came before it.
fn check_alone<'a, W: Workflow>(
    path: &'a str,
    text: &'a Content,
    cx: &Context,
) -> Asked<(Findings, Option<Valid<'a, W>>)> {
    let (issues, valid) = examine::<W>(path, text, cx.config);
    let mut findings = Findings::from(issues);
    let Some((document, state)) = &valid else { return Ok((findings, None)) };
    let link =
        W::LINKS_TASKS.then(|| links::dangling(&W::units(state, document), path, cx).tolerate());
    findings.absorb(W::check_links(state, document, cx)?);
    match link.transpose()? {
        Some(Ok(issue)) => findings.issues.extend(issue),
        Some(Err(why)) => findings.skip(path, "tasks", why.reason),
        None => {}
    }
    Ok((findings, valid))
}

fn parent<'a, W: Workflow>(path: &'a str, text: &'a Content, cx: &Context) -> Asked<Parent<'a>> {
    let (Findings { issues, .. }, valid) = check_alone::<W>(path, text, cx)?;
    let reads = || W::parse(path, text).is_ok_and(|document| W::read(&document, cx.config).is_ok());
    Ok(Parent { text, issues, is_unreadable: valid.is_none() && !reads() })
}

/// Everything that is wrong with a record on its own, errors first.
pub fn issues_of(kind: Kind, path: &str, text: &Content, config: &Config) -> Vec<Issue> {
    with_workflow!(kind, W => examine::<W>(path, text, config).0)
}

pub fn examine<'a, W: Workflow>(
    path: &'a str,
    text: &'a Content,
    config: &Config,
) -> (Vec<Issue>, Option<Valid<'a, W>>) {
    let mut document = match W::parse(path, text) {
        Ok(document) => document,
        Err(issue) => return (vec![issue], None),
    };
    let (mut issues, state) = match W::read(&document, config) {
        Ok(state) => (W::check(&state, &document, config), Some(state)),
        Err(issues) => (issues, None),
    };
    issues.append(&mut document.warnings);
    let valid =
        state.filter(|_| !issues.iter().any(Issue::is_error)).map(|state| (document, state));
    (errors_first(issues), valid)
}

pub fn errors_first(issues: Vec<Issue>) -> Vec<Issue> {
    let (mut errors, warnings): (Vec<_>, _) = issues.into_iter().partition(Issue::is_error);
    errors.extend(warnings);
    errors
}
