//! The check at commit: no gate is passed by hand, and no work goes in ahead of its review.
//!
//! A false refusal costs more than a miss, since `done` checks again. Where the two are in doubt,
//! the commit goes through.

use rustc_hash::FxHashMap;

use super::bypass::{self, Bypass};
use super::context::ProgressContext;
use super::location::{self, KIND, LOCATION};
use super::range;
use super::read::parse;
use super::state::{Progress, Task};
use crate::api::facts::{Asked, Halt, Source, Tolerate};
use crate::api::{CommitRange, Comparison};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::work::bookkeeping;
use crate::work::gate::Status;
use crate::work::snapshot::{self, File};
use crate::workflow::{Context, Findings};

const CHECK: &str = "gates at commit";

/// What the progress files of this branch have against a commit's other files.
pub fn guard(commit: &Comparison, cx: &Context) -> Asked<Findings> {
    let mut findings = Findings::default();
    let work = bookkeeping::without(commit.changed.iter().collect(), |file| &file.path, cx)?;
    if commit.range.is_none() && work.is_empty() {
        return Ok(findings);
    }
    let folder = cx.config.folder(KIND);
    let paths =
        cx.facts.files_below(folder, LOCATION.description().suffix).tolerate()?.unwrap_or_else(
            |why| {
                findings.skip(folder, CHECK, why.reason);
                Vec::new()
            },
        );
    let records = paths.iter().filter(|path| !names::is_companion(path));
    for (path, objections) in
        records.map(|path| (path, objections(path, commit, cx).tolerate())).collect::<Vec<_>>()
    {
        match objections? {
            Ok(issues) => findings.issues.extend(issues),
            Err(why) => findings.skip(path, CHECK, why.reason),
        }
    }
    Ok(findings)
}

/// The work tree has the record's true state, whether or not the commit includes it.
fn objections(path: &str, commit: &Comparison, cx: &Context) -> Asked<Vec<Issue>> {
    let (text, staged) = match &commit.range {
        Some(range) => (cx.facts.file_at(Some(&range.tip), path), None),
        None => (cx.facts.read_file(path), Some(cx.facts.file_at(None, path))),
    };
    let here = cx.facts.repository();
    let record = Source { path: path.to_owned(), text: text? };
    if cx.records.kind_of(&record, cx.config) != KIND {
        return Ok(Vec::new());
    }
    let Some(content) = &record.text else {
        return Ok(Vec::new());
    };
    let Some((document, progress)) = parse(path, content) else {
        if cx.records.is_note(path, cx)? {
            return Ok(Vec::new());
        }
        return Err(Halt::unavailable("the record is invalid; `validate` says why".to_owned()));
    };
    let is_relic =
        location::is_archived(path) && progress.tasks.iter().all(|task| task.trail.is_empty());
    let unstaged_from = staged.transpose()?.filter(|staged| staged.as_ref() != Some(content));
    let earlier = commit.before.iter().find(|old| old.path == path);
    let born_in =
        if earlier.is_some_and(|old| old.text.is_none()) { commit.range.as_ref() } else { None };
    let is_idle = progress.under_way().next().is_none();
    if is_relic || (is_idle && unstaged_from.is_none() && born_in.is_none()) {
        return Ok(Vec::new());
    }

    let context = &ProgressContext::new(&progress, &document.text, cx)?;
    let mut issues = born_in
        .map(|range| range::edits_since_birth(range, context))
        .transpose()?
        .unwrap_or_default();
    let files = context.work().among(&commit.changed)?;
    if files.is_empty() {
        return Ok(issues);
    }
    match branch_match(&progress, here?.and_then(|here| here.branch), cx)? {
        BranchMatch::Here => {}
        // CI checks out no branch. The records of the one it tests are those that it changes.
        BranchMatch::Unclear if commit.range.is_some() && earlier.is_some() => {}
        BranchMatch::Unclear if commit.range.is_none() && !is_idle => {
            let message = "the record's branch is gone or HEAD is detached, so this commit is not checked against its gates; `set --branch` moves the record";
            let issue = context.text.issue(progress.branch_offset(), Rule::OtherBranch, message);
            return Ok(vec![issue.warning()]);
        }
        BranchMatch::Unclear | BranchMatch::Elsewhere => return Ok(issues),
    }
    if let Some(staged) = &unstaged_from {
        let staged = staged.as_ref().and_then(|staged| parse(path, staged));
        // A row that the index has past its gate too was not put there by this commit's author now.
        let known = staged.iter().flat_map(|(_, staged)| Bypass::all(staged, &context.link));
        let known: Vec<_> = known.map(|bypass| (&bypass.task.id, bypass.task.status)).collect();
        let mut bypasses = Bypass::all(&progress, &context.link);
        bypasses.retain(|bypass| !known.contains(&(&bypass.task.id, bypass.task.status)));
        issues.extend(bypasses.iter().map(|bypass| bypass.issue(context.text)));
        issues.extend(
            staged
                .as_ref()
                .map(|(_, staged)| bypass::hand_edits(staged, context))
                .unwrap_or_default(),
        );
    }
    // A failure from before the log says nothing of what is being committed today.
    for task in
        progress.under_way().filter(|task| task.status != Status::Failed || !task.trail.is_empty())
    {
        issues.extend(hold(task, &files, commit.range.as_ref(), context)?);
    }
    if !progress.is_finished() {
        issues.extend(context.plan_missing().map(Issue::warning));
    }
    Ok(issues)
}

/// Whether a record's work is done on the checked-out branch.
enum BranchMatch {
    Here,
    Elsewhere,
    Unclear,
}

fn branch_match(progress: &Progress, here: Option<String>, cx: &Context) -> Asked<BranchMatch> {
    Ok(match (&progress.branch, here) {
        (None, _) => BranchMatch::Here,
        (Some(own), Some(here)) if *own == here => BranchMatch::Here,
        (Some(own), Some(_)) if cx.facts.branch(own)?.local.is_some() => BranchMatch::Elsewhere,
        _ => BranchMatch::Unclear,
    })
}

fn hold(
    task: &Task,
    files: &[File],
    range: Option<&CommitRange>,
    context: &ProgressContext,
) -> Asked<Option<Issue>> {
    let gate = context.link.ahead(task).first();
    if gate.is_none()
        && (task.trail.approvals().is_empty() || !context.cx.config.checks_fingerprints)
    {
        return Ok(None);
    }
    let mut files = match range {
        Some(range) => range::committed_during(task, files, range, context)?,
        None => files.to_vec(),
    };
    let approved = task.trail.approved();
    files.retain(|file| gate.is_some() || !approved.covers(file));
    let files = without_earlier_work(files, task, context)?;
    if files.is_empty() {
        return Ok(None);
    }
    let (id, names) = (&task.id, snapshot::names(&files));
    let show = context.commands()?.handoff("show").why("").run;
    let (rule, message) = match (gate, task.status.gate()) {
        (_, Some(gate)) => (
            Rule::CommitBeforeReview,
            format!(
                "task {id} waits at its {} gate, and the review comes before the commit of {names}; a person must decide first, and `{show}` gives the choices",
                gate.name()
            ),
        ),
        (Some(gate), None) => (
            Rule::CommitBeforeReview,
            format!(
                "task {id}'s {} gate is not approved, and the review comes before the commit of {names}; present it with `set --task {id} --status {}`, as `{show}` spells out",
                gate.name(),
                gate.status().name()
            ),
        ),
        (None, None) => (
            Rule::UnreviewedFile,
            format!(
                "task {id}'s approval covers what was shown, and not this: {names}; leave that out, or present a new review with `set --task {id} --status done-review`, as `{show}` spells out. A hook's formatter must run after this check"
            ),
        ),
    };
    Ok(Some(context.text.issue(task.offset(), rule, message)))
}

/// A squash stages again what was committed before the task began, and a finished task's reviewed
/// file may be committed late.
fn without_earlier_work(
    mut files: Vec<File>,
    task: &Task,
    context: &ProgressContext,
) -> Asked<Vec<File>> {
    if files.is_empty() {
        return Ok(files);
    }
    let done = || context.progress.tasks.iter().filter(|task| task.status == Status::Done);
    let commits: Vec<_> = done().rev().flat_map(Task::commits).take(200).collect();
    let work = context.work();
    let (committed, head) = (work.changes_in(&commits), work.head()?);
    let undone = task
        .trail
        .claim()
        .map(|claim| work.cx.facts.history(head.as_deref(), &claim.commit, false, None));
    let undone = work.in_commits(&undone.transpose()?.flatten().unwrap_or_default())?;
    let committed = work.in_commits(&committed?)?;
    let approved = done().flat_map(|task| task.trail.approvals()).flat_map(|review| &review.files);
    // Each file's latest version alone, since going back to an older one is new work.
    for settled in [
        approved.map(File::version).collect::<FxHashMap<_, _>>(),
        committed.iter().map(File::version).collect(),
        undone.iter().map(File::version).collect(),
    ] {
        files.retain(|file| settled.get(file.path.as_str()) != Some(&file.fingerprint.as_str()));
    }
    Ok(files)
}
