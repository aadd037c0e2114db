//! From a change to the state that it leads to.

use super::bypass::Bypass;
use super::change::{self, Act, Change};
use super::context::ProgressContext;
use super::link::{self, Link};
use super::pause::Pause;
use super::pause_rules;
use super::state::{Progress, Task};
use super::transition::{Effect, TaskMove};
use super::write::NO_COMMIT;
use crate::api::facts::{Asked, Repository, Tolerate};
use crate::document::table;
use crate::issue::{Issue, Rule};
use crate::words::{self, quote};
use crate::work::gate::log::{Decision, Entry, Event, Key};
use crate::work::gate::{Gates, Status, Trail};
use crate::workflow::{Applied, IgnoredInEq, Objection, Revision};

pub fn apply(
    change: &Change,
    token: Option<&str>,
    context: &ProgressContext,
) -> Asked<Applied<Progress>> {
    let mut applied = Applied::new(context.progress.clone());
    let outcome = match change {
        Change::Cancel { reason } => cancel(reason.as_deref(), context, &mut applied),
        Change::Note { task, note } => add_note(task.as_deref(), note, context, &mut applied),
        _ if context.progress.is_cancelled() => {
            let message = "a person has cancelled this work, so nothing in it moves any more";
            Err(context.text.issue(0, Rule::InvalidTransition, message).into())
        }
        Change::PauseToShip => {
            applied.revision = Some(Revision::new(context.progress.pause_token(), 0));
            pause_rules::enter_ship(context, &mut applied.state)
        }
        Change::DecideAll { decision, reason } => {
            decide_all(*decision, reason.as_deref(), context, &mut applied)
        }
        Change::Task { id, act } => change_task(id, token, act, context, &mut applied),
        Change::AddTask(title) => add_task(title, context, &mut applied.state),
        Change::Link(path) => relink(path, context, &mut applied),
        Change::Branch(name) => move_to(name, context, &mut applied),
        Change::Waive { reason } => waive(reason.as_deref(), context, &mut applied),
    };
    match outcome {
        Err(Objection::Halt(halt)) => return Err(halt),
        Err(Objection::Refused(refusals, remedies)) => {
            (applied.refusals, applied.remedies) = (refusals, remedies)
        }
        Ok(()) if applied.state != *context.progress && applied.state.updated.is_some() => {
            applied.state.updated = Some(context.cx.now()?);
        }
        Ok(()) => {}
    }
    Ok(applied)
}

fn change_task(
    id: &str,
    token: Option<&str>,
    act: &Act,
    context: &ProgressContext,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    let (at, task) = find(id, context)?;
    if let Some(issue) = pause_rules::bypassed(context) {
        return Err(issue.into());
    }
    let transition = TaskMove { task, context };
    let effect = restoring(task, act, context).unwrap_or_else(|| match act {
        Act::Move(change) => transition.set(change),
        Act::Decide { decision, reason } => transition.decide(*decision, reason.as_deref()),
    });

    let previous = task.trail.revision().checked_sub(1).map(change::token);
    applied.revision = Some(Revision {
        token: change::token(task.trail.revision()),
        may_be_repeat: token == previous.as_deref(),
        offset: task.offset(),
    });

    let Effect { status, commit, entry, warnings } = effect?;
    applied.entry = entry.as_ref().map(|entry| entry.spell(Some(&task.id)));
    applied.warnings = warnings;
    applied.remember =
        entry.as_ref().map(|entry| task.trail.to_remember(entry.event)).unwrap_or_default();
    let is_claim = !task.status.is_open()
        && entry.as_ref().is_some_and(|entry| entry.event == Event::Moved(Status::InProgress));
    if is_claim
        && let Ok(Some(Repository { branch: Some(here), .. })) =
            context.cx.facts.repository().tolerate()?
    {
        applied.state.branch = Some(here);
    }
    if let Some(task) = applied.state.tasks.get_mut(at) {
        task.status = status;
        task.commit = task.commit.take().map(|cell| commit.unwrap_or(cell));
        if let Some(entry) = entry {
            task.trail.push(entry);
        }
    }
    if status != task.status && context.progress.pause() != Some(Pause::Ship) {
        applied.state.follow_rows();
    }
    Ok(())
}

/// While a row is past a gate by hand, the one thing that can be done is to put it back.
fn restoring(
    task: &Task,
    act: &Act,
    context: &ProgressContext,
) -> Option<Result<Effect, Objection>> {
    let bypasses = Bypass::all(context.progress, &context.link);
    let own = bypasses.iter().find(|bypass| bypass.task.id == task.id);
    match (own, act) {
        (Some(own), Act::Move(change)) if change.status == own.logged => {
            Some(Ok(Effect::status(own.logged)))
        }
        (None, Act::Move(change)) if change.status == task.status && !bypasses.is_empty() => {
            Some(Ok(Effect::status(task.status)))
        }
        _ => Some(Err(own.or(bypasses.first())?.issue(context.text).into())),
    }
}

fn find<'a>(id: &str, context: &ProgressContext<'a>) -> Result<(usize, &'a Task), Issue> {
    let (tasks, wanted) = (&context.progress.tasks, id.trim().to_lowercase());
    tasks.iter().enumerate().find(|(_, task)| task.id.to_lowercase() == wanted).ok_or_else(|| {
        let ids = || tasks.iter().map(|task| task.id.as_str());
        let longer: Vec<_> =
            ids().filter(|known| known.to_lowercase().starts_with(&wanted)).collect();
        let hint = match longer.as_slice() {
            [] => format!("the tasks are {}", words::some_of(ids())),
            _ => format!("did you mean {}?", words::some_of(longer)),
        };
        context.text.issue(
            tasks.first().map_or(0, Task::offset),
            Rule::UnknownTask,
            format!("there is no task {}; {hint}", quote(id)),
        )
    })
}

/// A task that is there already, and still to be done, is not added again.
fn add_task(title: &str, context: &ProgressContext, after: &mut Progress) -> Result<(), Objection> {
    let progress = context.progress;
    // The cell gives a `|` back without its backslash.
    let title = table::escape(title).replace("\\|", "|");
    if progress.tasks.iter().any(|task| task.title == title && !task.status.is_finished()) {
        return Ok(());
    }
    if progress.pause() == Some(Pause::Ship) {
        let message =
            "the whole feature waits for a person, and no task is added before their `decide`";
        return Err(context
            .text
            .issue(progress.offset_of(Pause::Ship), Rule::DecisionRequired, message)
            .into());
    }
    let columns = progress.source.0.last_table.columns;
    // A number of the plan's would give the task that heading's steps and gates.
    let planned =
        context.link.plan().into_iter().flat_map(|plan| &plan.sections).map(|section| &section.id);
    let ids = progress.tasks.iter().map(|task| &task.id).chain(planned);
    let number = |id: &String| {
        id.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u32>().ok())
    };
    let last = match columns.id {
        Some(_) => ids.filter_map(number).max().unwrap_or_default() as u64,
        None => progress.tasks.len() as u64,
    };
    after.tasks.push(Task {
        id: (last + 1).to_string(),
        title,
        status: Status::Pending,
        commit: columns.commit.map(|_| NO_COMMIT.to_owned()),
        trail: Trail::default(),
        source: IgnoredInEq::default(),
    });
    after.follow_rows();
    Ok(())
}

fn add_note(
    task: Option<&str>,
    note: &str,
    context: &ProgressContext,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    let task = task.map(|id| find(id, context)).transpose()?;
    let about = task.map_or(String::new(), |(_, task)| format!("task {}: ", task.id));
    log(Entry::new(Event::Noted).with(Key::Note, [about + note]), applied);
    Ok(())
}

fn relink(
    path: &str,
    context: &ProgressContext,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    let issue = |rule, message| context.text.issue(context.progress.plan_offset(), rule, message);
    let plan = link::open(&[path.to_owned()], context.cx)?
        .map_err(|why| issue(Rule::PlanMissing, format!("the plan {path} {why}")))?;
    let new = Link::Found(plan);
    let mut unfinished = context.progress.tasks.iter().filter(|task| !task.status.is_finished());
    if let Some(task) =
        unfinished.find(|task| context.link.ahead(task).without(new.gates(task)) != Gates::NONE)
    {
        return Err(issue(
            Rule::GateSkipped,
            format!("the present plan gives task {} a gate that {path} would drop", task.id),
        )
        .into());
    }
    if context.progress.plan.as_deref() != Some(path) {
        applied.state.plan = Some(path.to_owned());
        // Which plan gave the gates matters to whoever reads the approvals.
        if context.progress.is_logged_from_the_start() || context.progress.is_waived() {
            log(Entry::new(Event::Linked).with(Key::Plan, [path]), applied);
        }
    }
    Ok(())
}

/// Naming any other branch would lift the check on this one's commits.
fn move_to(
    name: &str,
    context: &ProgressContext,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    let here = context.cx.facts.repository()?.and_then(|here| here.branch);
    if here.as_deref() != Some(name) && context.progress.branch.as_deref() != Some(name) {
        let message = format!(
            "{} is not checked out, and a record moves only to the branch that is",
            quote(name)
        );
        return Err(context
            .text
            .issue(context.progress.branch_offset(), Rule::OtherBranch, message)
            .into());
    }
    applied.state.branch = Some(name.to_owned());
    Ok(())
}

fn waive(
    reason: Option<&str>,
    context: &ProgressContext,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    applied.revision =
        Some(Revision::new(change::plan_token(context.progress), context.progress.plan_offset()));
    match &context.link {
        Link::Unlinked if context.progress.is_waived() => {}
        Link::Broken(_) => {
            let entry = Entry::new(Event::Waived).with(Key::Plan, &context.progress.plan);
            log(entry.with(Key::By, [context.cx.user()?]).with(Key::Reason, reason), applied);
        }
        Link::Found(_) | Link::Unlinked => {
            let message =
                "no plan is missing and no check stands in the way, so there is nothing to waive";
            return Err(context
                .text
                .issue(context.progress.plan_offset(), Rule::DecisionNotApplicable, message)
                .into());
        }
    }
    Ok(())
}

fn cancel(
    reason: Option<&str>,
    context: &ProgressContext,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    if context.progress.is_cancelled() {
        return Ok(());
    }
    if context.progress.is_finished() {
        let message = "the work is finished, so there is nothing to cancel";
        return Err(context.text.issue(0, Rule::DecisionNotApplicable, message).into());
    }
    log(
        Entry::new(Event::Cancelled).with(Key::By, [context.cx.user()?]).with(Key::Reason, reason),
        applied,
    );
    Ok(())
}

fn decide_all(
    decision: Decision,
    reason: Option<&str>,
    context: &ProgressContext,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    applied.revision = Some(Revision::new(context.progress.pause_token(), 0));
    let Some(entry) = pause_rules::decide(decision, reason, context, &mut applied.state)? else {
        return Ok(());
    };
    // The same words again at the next round's stop are a new decision, and no repeat.
    if applied.state != *context.progress {
        applied.entry = Some(entry.spell(None));
        applied.state.events.push(entry);
    } else {
        log(entry, applied);
    }
    Ok(())
}

fn log(entry: Entry, applied: &mut Applied<Progress>) {
    if !(applied.state.source.0.ends_with_event && applied.state.events.last() == Some(&entry)) {
        applied.entry = Some(entry.spell(None));
        applied.state.events.push(entry);
    }
}
