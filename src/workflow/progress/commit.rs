//! The check at commit: no gate is passed by hand, and no work goes in ahead of its review.

use itertools::Itertools;

use super::bypass::{self, Bypass};
use super::context::ProgressContext;
use super::location::{self, KIND, LOCATION};
use super::pause::{Pause, SHIP_PAUSED};
use super::read::parse;
use super::state::{Progress, Task};
use crate::api::facts::{Asked, Halt, Source};
use crate::api::{Act, CommitRange, Comparison, Content};
use crate::issue::{Issue, Rule};
use crate::words::some_of;
use crate::work::HaltMarks;
use crate::work::bookkeeping;
use crate::work::gate::hold::Reach;
use crate::work::gate::{Gate, Status};
use crate::work::snapshot::{self, File};
use crate::workflow::{Context, Findings, committed};

/// What the progress files have against a commit's other files.
pub fn guard(commit: &Comparison, cx: &Context) -> Asked<Findings> {
    let work = bookkeeping::without(commit.changed.iter().collect(), |file| &file.path, cx)?;
    let has_record = commit.before.iter().any(|old| LOCATION.holds(&old.path, cx.config));
    if commit.range.is_none() && work.is_empty() && !has_record {
        return Ok(Findings::default());
    }
    committed::ask_each(LOCATION, commit, cx, |path, copies| objections(path, copies, commit, cx))
}

fn objections(
    path: &str,
    copies: &[Content],
    commit: &Comparison,
    cx: &Context,
) -> Asked<Vec<Issue>> {
    let record = Source { path: path.to_owned(), text: copies.first().cloned() };
    if record.text.is_none() || cx.records.kind_of(&record, cx.config) != KIND {
        return Ok(Vec::new());
    }
    let readable = copies.iter().enumerate().find_map(|(at, copy)| Some((at, parse(path, copy)?)));
    let Some((at, (document, progress))) = readable else {
        if cx.records.is_note(path, cx)? {
            return Ok(Vec::new());
        }
        return Err(Halt::unavailable("the record is invalid; `validate` says why".to_owned()));
    };
    let is_relic =
        location::is_archived(path) && progress.tasks.iter().all(|task| task.trail.is_empty());
    let staged = copies.get(at + 1).filter(|staged| Some(*staged) != copies.get(at));
    let is_idle = progress.under_way().next().is_none();
    if is_relic || (is_idle && copies.iter().all_equal()) {
        return Ok(Vec::new());
    }

    let context = &ProgressContext::new(&progress, &document.text, cx)?;
    let mut issues = Vec::new();
    if commit.changed.iter().any(|file| context.work().plan.contains(&Some(&file.path)))
        && commit.changed.iter().all(|file| file.path != path)
    {
        issues.extend(bypass::gates_taken_away(context));
    }
    let mut done_by_hand = Vec::new();
    for earlier in copies.iter().skip(at + 1).filter_map(|copy| parse(path, copy)) {
        done_by_hand.extend(ended_unchecked(&earlier.1, context));
    }
    for task in done_by_hand.iter().unique_by(|task| &task.id) {
        issues.extend(unchecked_content(task, context)?);
    }
    let files = context.work().among(&commit.changed)?;
    if files.is_empty() {
        return Ok(issues);
    }
    if let Some(staged) = staged {
        issues.extend(unstaged_edits(staged, context));
    }
    // A failure from before the log says nothing of what is being committed today.
    let under_way =
        progress.under_way().filter(|task| task.status != Status::Failed || !task.trail.is_empty());
    for task in under_way.chain(done_by_hand) {
        issues.extend(hold(task, &files, commit.range.as_ref(), context)?);
    }
    if !is_idle {
        issues.extend(context.plan_missing().map(Issue::warning));
    }
    Ok(issues)
}

/// The approved tasks that were open in `before`, and whose rows have since been ended by hand.
fn ended_unchecked<'a>(before: &Progress, context: &ProgressContext<'a>) -> Vec<&'a Task> {
    let is_unchecked = |task: &&Task| {
        task.status == Status::Done
            && task.trail.logged_status() != Some(Status::Done)
            && task.trail.passed().has(Gate::Done)
            && !task.trail.approvals().is_empty()
            && before.under_way().any(|old| old.id == task.id)
    };
    context.progress.tasks.iter().filter(is_unchecked).collect()
}

/// `set` would have compared the task's commits with its approval, so the hook does.
fn unchecked_content(task: &Task, context: &ProgressContext) -> Asked<Option<Issue>> {
    let work = context.work_of(task).approved(&[])?;
    if work.altered.is_empty() {
        return Ok(None);
    }
    let message = format!(
        "task {} was edited to done, and this is not as it was approved: {}; put it back to in-progress, and present it again",
        task.id,
        some_of(work.altered.iter().map(String::as_str))
    );
    Ok(Some(context.text.issue(task.offset(), Rule::GateBypassed, message)))
}

/// An edit of the record that the commit leaves out would free its work all the same.
fn unstaged_edits(staged: &Content, context: &ProgressContext) -> Vec<Issue> {
    let Some((_, staged)) = parse(context.text.path, staged) else { return Vec::new() };
    // A row that the index has past its gate too was not put there by this commit's author now.
    let known = Bypass::all(&staged, &context.link);
    let is_new = |bypass: &&Bypass| {
        known
            .iter()
            .all(|old| (&old.task.id, old.task.status) != (&bypass.task.id, bypass.task.status))
    };
    let bypasses = Bypass::all(context.progress, &context.link);
    let bypasses = bypasses.iter().filter(is_new).map(|bypass| bypass.issue(context.text));
    bypasses.chain(bypass::hand_edits(&staged, context)).collect()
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
    let work = context.work_of(task);
    let reach = if range.is_some() { Reach::Holds } else { work.reach()? };
    let files = match range {
        _ if reach == Reach::Passes => Vec::new(),
        Some(range) => work.unapproved_in(range, files)?,
        None => work.unapproved_in_index(files.to_vec(), gate.is_some())?,
    };
    if files.is_empty() {
        return Ok(None);
    }
    let (id, names) = (&task.id, snapshot::names(&files));
    if reach == Reach::Warns {
        let message = format!(
            "task {id} is open on the branch {}, and nobody has reviewed {names}; merge this branch into that one before the task is presented",
            work.claim.branch.unwrap_or_default()
        );
        return Ok(Some(context.text.issue(task.offset(), Rule::OtherBranch, message).warning()));
    }
    let show = context.commands()?.handoff("show").why("").run;
    let (rule, message) = match (gate, task.status.gate()) {
        (_, Some(gate)) => (
            Rule::CommitBeforeReview,
            format!(
                "task {id} waits at its {} gate, so {names} cannot be committed yet; a person must decide first, and `{show}` gives the choices",
                gate.name()
            ),
        ),
        (Some(gate), None) => (
            Rule::CommitBeforeReview,
            format!(
                "task {id}'s {} gate is not approved, so {names} cannot be committed yet; present it with `set --task {id} --status {}`, as `{show}` spells out",
                gate.name(),
                gate.status().name()
            ),
        ),
        (None, None) => (
            Rule::UnreviewedFile,
            format!(
                "task {id} was approved without the change to {names}; leave that out, or present a new review with `set --task {id} --status done-review`, as `{show}` spells out"
            ),
        ),
    };
    Ok(Some(context.text.issue(task.offset(), rule, message)))
}

/// What would be let through if the record were deleted.
pub fn held_back(context: &ProgressContext) -> Option<String> {
    let progress = context.progress;
    if location::is_archived(context.text.path)
        && progress.tasks.iter().all(|task| task.trail.is_empty())
    {
        return None;
    }
    let of_task = |task: &Task| match context.link.ahead(task).first() {
        Some(gate) => Some(format!("task {}'s {} gate is open", task.id, gate.name())),
        None if task.status == Status::Failed => Some(format!("task {} has failed", task.id)),
        None if task.trail.approvals().is_empty() => None,
        None => Some(format!("task {} is approved and not done", task.id)),
    };
    let of_all = progress.pause().map(|pause| format!("its {} waits for a person", pause.name()));
    progress.under_way().find_map(of_task).or(of_all)
}

/// A setup is carried out while it waits, so only the last stop holds the work as a whole.
pub fn may_hold(act: &Act, context: &ProgressContext) -> Asked<bool> {
    if context.progress.pause() == Some(Pause::Ship) {
        let marks = HaltMarks { halt: SHIP_PAUSED, claims: &[Status::InProgress.name()] };
        return context.work().is_users_on_this_branch(context.text.content, &marks);
    }
    for task in context.progress.under_way() {
        let work = context.work_of(task);
        let is_stopped = match act {
            Act::Edit { .. } => task.status.gate().is_some(),
            Act::UncheckedCommit => {
                context.link.ahead(task).first().is_some() || work.has_outgrown_approval()?
            }
        };
        if is_stopped && work.holds_user()? {
            return Ok(true);
        }
    }
    Ok(false)
}
