//! From a change to the state that it leads to.

use super::bypass::Bypass;
use super::change::{Act, Change};
use super::gates::Gates;
use super::link::{self, Link};
use super::log::{Entry, Event, Key};
use super::scene::Scene;
use super::state::{Progress, Task};
use super::transition::{Effect, Objection, Transition};
use crate::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::words::{self, quote};
use crate::workflow::{Applied, MOVED_ON};

pub fn apply(change: &Change, scene: &Scene) -> Asked<Applied<Progress>> {
    let mut applied = Applied::new(scene.progress.clone());
    let outcome = match change {
        Change::Task { id, expects, act } => change_task(id, *expects, act, scene, &mut applied),
        Change::Link(path) => relink(path, scene, &mut applied),
        Change::Branch(name) => move_to(name, scene, &mut applied),
        Change::Waive { reason } => waive(reason.as_deref(), scene, &mut applied),
        Change::Note { task, note } => add_note(task.as_deref(), note, scene, &mut applied),
    };
    match outcome {
        Err(Objection::Halt(halt)) => return Err(halt),
        Err(Objection::Refused(refusals, remedies)) => {
            (applied.refusals, applied.remedies) = (refusals, remedies)
        }
        Ok(()) if applied.state != *scene.progress && applied.state.updated.is_some() => {
            applied.state.updated = Some(scene.cx.now()?);
        }
        Ok(()) => {}
    }
    Ok(applied)
}

fn change_task(
    id: &str,
    expects: Option<usize>,
    act: &Act,
    scene: &Scene,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    let (at, task) = find(id, scene)?;
    let transition = Transition { task, scene };
    let effect = restoring(task, act, scene).unwrap_or_else(|| match act {
        Act::Move(change) => transition.set(change),
        Act::Decide { decision, reason } => transition.decide(*decision, reason.as_deref()),
    });

    // A command printed for an earlier revision may only be a repeat of the one that led here.
    let is_repeat =
        effect.as_ref().is_ok_and(|effect| effect.entry.is_none() && effect.status == task.status);
    let is_current = |expected: usize| {
        expected == task.revision()
            || (is_repeat && Some(expected) == task.revision().checked_sub(1))
    };
    if !matches!(effect, Err(Objection::Halt(_))) && !expects.is_none_or(is_current) {
        return transition.refuse(Rule::StaleCommand, MOVED_ON.to_owned());
    }

    let Effect { status, commit, entry, warnings } = effect?;
    applied.entry = entry.as_ref().map(|entry| entry.spell(Some(&task.id)));
    applied.warnings = warnings;
    if let Some(task) = applied.state.tasks.get_mut(at) {
        task.status = status;
        task.commit = task.commit.take().map(|cell| commit.unwrap_or(cell));
        task.trail.extend(entry);
    }
    Ok(())
}

/// While a row is past a gate by hand, the one thing that can be done is to put it back.
fn restoring(task: &Task, act: &Act, scene: &Scene) -> Option<Result<Effect, Objection>> {
    let bypasses = Bypass::all(scene.progress, &scene.link);
    let own = bypasses.iter().find(|bypass| bypass.task.id == task.id);
    match (own, act) {
        (Some(own), Act::Move(change)) if change.status == own.logged => {
            Some(Ok(Effect::status(own.logged)))
        }
        (None, Act::Move(change)) if change.status == task.status && !bypasses.is_empty() => {
            Some(Ok(Effect::status(task.status)))
        }
        _ => Some(Err(own.or(bypasses.first())?.issue(scene.text).into())),
    }
}

fn find<'a>(id: &str, scene: &Scene<'a>) -> Result<(usize, &'a Task), Issue> {
    let (tasks, wanted) = (&scene.progress.tasks, id.trim().to_lowercase());
    tasks.iter().enumerate().find(|(_, task)| task.id.to_lowercase() == wanted).ok_or_else(|| {
        let ids = || tasks.iter().map(|task| task.id.as_str());
        let longer: Vec<_> =
            ids().filter(|known| known.to_lowercase().starts_with(&wanted)).collect();
        let hint = match longer.as_slice() {
            [] => format!("the tasks are {}", words::some_of(ids())),
            _ => format!("did you mean {}?", words::some_of(longer)),
        };
        scene.text.issue(
            tasks.first().map_or(0, Task::offset),
            Rule::UnknownTask,
            format!("there is no task {}; {hint}", quote(id)),
        )
    })
}

fn add_note(
    task: Option<&str>,
    note: &str,
    scene: &Scene,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    let task = task.map(|id| find(id, scene)).transpose()?;
    let about = task.map_or(String::new(), |(_, task)| format!("task {}: ", task.id));
    log(Entry::new(Event::Noted).with(Key::Note, [about + note]), applied);
    Ok(())
}

fn relink(path: &str, scene: &Scene, applied: &mut Applied<Progress>) -> Result<(), Objection> {
    let issue = |rule, message| scene.text.issue(scene.progress.plan_offset(), rule, message);
    let plan = link::open(&[path.to_owned()], scene.cx)?
        .map_err(|why| issue(Rule::PlanMissing, format!("the plan {path} {why}")))?;
    let new = Link::Found(plan);
    let mut unfinished = scene.progress.tasks.iter().filter(|task| !task.status.is_finished());
    if let Some(task) =
        unfinished.find(|task| scene.link.ahead(task).without(new.gates(task)) != Gates::NONE)
    {
        return Err(issue(
            Rule::GateSkipped,
            format!("the present plan gives task {} a gate that {path} would drop", task.id),
        )
        .into());
    }
    if scene.progress.plan.as_deref() != Some(path) {
        applied.state.plan = Some(path.to_owned());
        // Which plan gave the gates matters to whoever reads the approvals.
        if scene.progress.is_logged_from_the_start() || scene.progress.is_waived() {
            log(Entry::new(Event::Linked).with(Key::Plan, [path]), applied);
        }
    }
    Ok(())
}

/// Naming any other branch would lift the check on this one's commits.
fn move_to(name: &str, scene: &Scene, applied: &mut Applied<Progress>) -> Result<(), Objection> {
    let here = scene.cx.facts.repository()?.and_then(|here| here.branch);
    if here.as_deref() != Some(name) && scene.progress.branch.as_deref() != Some(name) {
        let message = format!(
            "{} is not checked out, and a record moves only to the branch that is",
            quote(name)
        );
        return Err(scene
            .text
            .issue(scene.progress.branch_offset(), Rule::OtherBranch, message)
            .into());
    }
    applied.state.branch = Some(name.to_owned());
    Ok(())
}

fn waive(
    reason: Option<&str>,
    scene: &Scene,
    applied: &mut Applied<Progress>,
) -> Result<(), Objection> {
    match &scene.link {
        Link::Unlinked if scene.progress.is_waived() => {}
        Link::Broken(_) => {
            let entry = Entry::new(Event::Waived).with(Key::Plan, &scene.progress.plan);
            log(entry.with(Key::By, [scene.cx.user()?]).with(Key::Reason, reason), applied);
        }
        Link::Found(_) | Link::Unlinked => {
            let message = "no plan is missing, so there is nothing to waive";
            return Err(scene
                .text
                .issue(scene.progress.plan_offset(), Rule::DecisionNotApplicable, message)
                .into());
        }
    }
    Ok(())
}

fn log(entry: Entry, applied: &mut Applied<Progress>) {
    if !(applied.state.source.0.ends_with_event && applied.state.events.last() == Some(&entry)) {
        applied.entry = Some(entry.spell(None));
        applied.state.events.push(entry);
    }
}
