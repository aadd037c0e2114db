use super::{Stop, links, read_config, with_workflow};
use crate::api::{Comparison, Content, Kind, ProjectFiles, Skipped, ValidateAnswer};
use crate::config::Config;
use crate::facts::{Asked, Facts, Source, Tolerate};
use crate::issue::{Issue, Rule};
use crate::workflow::{Context, Findings, Valid, Workflow};
use crate::{layout, names};

/// Without a `host`, a project's own `files` are all the facts there are.
#[inline(never)]
pub fn validate(
    projects: &[ProjectFiles],
    host: Option<&Facts>,
    cx: &Context,
) -> Result<ValidateAnswer, Stop> {
    let checked = projects.iter().map(|project| {
        let config = match read_config(project.config.as_ref()) {
            Ok(config) => config,
            Err(issues) => return Ok((0, issues.into())),
        };
        let facts = match host {
            Some(host) => host.within(&project.root),
            None => Facts::of_files(project.files.iter().flatten()),
        };
        check_project(project, &Context { config: &config, facts: &facts, ..*cx })
    });
    let (mut total, mut all) = (0, Findings::default());
    for (project, checked) in projects.iter().zip(checked.collect::<Vec<_>>()) {
        let (count, Findings { issues, skipped }) = checked?;
        let from_root = |file: &str| names::join(&project.root, file);
        total += count;
        all.issues.extend(
            issues.into_iter().map(|issue| Issue { file: from_root(&issue.file), ..issue }),
        );
        all.skipped.extend(
            skipped.into_iter().map(|check| Skipped { file: from_root(&check.file), ..check }),
        );
    }
    Ok(ValidateAnswer {
        checked: total,
        issues: errors_first(all.issues),
        skipped: all.skipped,
        omitted: None,
    })
}

/// Checks every record before giving up on any, so that their questions go out in one batch.
pub fn check_project(project: &ProjectFiles, cx: &Context) -> Asked<(usize, Findings)> {
    let records = project.records.iter().filter(|record| !names::is_companion(&record.path));
    let mut parts: Vec<_> = records
        .map(|record| with_workflow!(layout::kind_of(record, cx.config), W => check_record::<W>(record, project, cx)))
        .collect();
    let checked = parts.len();
    if let Some(commit) = &project.commit {
        parts.extend(Kind::ALL.map(|kind| with_workflow!(kind, W => W::guard(commit, cx))));
    }
    let mut findings = Findings::default();
    for part in parts {
        findings.absorb(part?);
    }
    Ok((checked, findings))
}

fn check_record<W: Workflow>(
    record: &Source,
    project: &ProjectFiles,
    cx: &Context,
) -> Asked<Findings> {
    let Some(text) = &record.text else {
        return Ok(
            vec![Issue::new(&record.path, Rule::FileUnreadable, "there is no such file")].into()
        );
    };
    let (issues, valid) = examine::<W>(&record.path, text, cx.config);
    let mut findings = Findings::from(issues);
    let Some((document, state)) = valid else { return Ok(findings) };
    let link = W::LINKS_TASKS
        .then(|| links::dangling(&W::stance(&state, &document), &record.path, cx).tolerate());
    findings.absorb(W::inspect(&state, &document, cx)?);
    match link.transpose()? {
        Some(Ok(issue)) => findings.issues.extend(issue),
        Some(Err(why)) => findings.skip(&record.path, "tasks", why.reason),
        None => {}
    }

    // A commit that repairs an invalid record may take it anywhere.
    let earlier = project.commit.as_ref().and_then(|commit| earlier_text(&record.path, commit));
    if let Some((_, before)) =
        earlier.and_then(|text| examine::<W>(&record.path, text, cx.config).1)
    {
        findings.issues.extend(W::compare(&before, &state, &document, cx)?);
    }
    Ok(findings)
}

/// A record as it was before a commit, also if the commit moves it to another folder.
fn earlier_text<'a>(path: &'a str, commit: &'a Comparison) -> Option<&'a Content> {
    let is_deleted =
        |old: &str| commit.changed.iter().any(|file| file.path == old && file.blob.is_none());
    let name = |path| (names::id_of(path), layout::bare_id(path));
    let is_moved = |old: &&'a Source| name(&old.path) == name(path) && is_deleted(&old.path);
    let own = commit.before.iter().find(|old| old.path == path)?;
    own.text.as_ref().or_else(|| commit.before.iter().find(is_moved)?.text.as_ref())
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
