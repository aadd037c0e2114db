//! The tasks to start next, and why each other ready one waits.

use super::attempts::describe_claim;
use super::commands::{Commands, done};
use super::guidance::{about, step};
use super::state::{Plan, Task};
use super::values::{AgentStatus, Owner};
use super::{recovery, units};
use crate::api::{Action, Guidance, StepKind};
use crate::graph::paths::Scope;
use crate::graph::wave::{Candidate, Wait, Wave};
use crate::words::{clip, quote};
use crate::work::worktrees::Elsewhere;

pub fn next(plan: &Plan, commands: &Commands) -> Guidance {
    let ready: Vec<_> = plan.tasks.iter().filter(|task| plan.is_ready(task)).collect();
    let first = ready.iter().filter_map(|task| task.wave).min();
    let (due, later): (Vec<&Task>, Vec<_>) =
        ready.iter().partition(|task| task.wave.is_none() || task.wave == first);
    let candidates = due.iter().map(|task| Candidate {
        task: task.at,
        scope: task.scope(),
        is_serial: task.owner == Owner::Main,
    });
    let wave = Wave::choose(candidates, &plan.held(None));
    let members: Vec<_> = wave.members.iter().filter_map(|at| plan.tasks.get(*at)).collect();

    let done_elsewhere =
        || plan.tasks.iter().filter_map(|task| Some((task, task.done_elsewhere()?)));
    let mut guidance = match done_elsewhere().next() {
        _ if !members.is_empty() => start(&members, ready.len(), commands),
        Some((_, place)) => {
            let reason =
                "nothing can start here until the work of other worktrees is merged".to_owned();
            let merge = |branch: &String| commands.cx.shell.git(&["merge", "--no-edit", branch]);
            let help = Vec::from_iter(
                place.branch.as_ref().map(|branch| merge(branch).why("take that work in")),
            );
            Guidance {
                help,
                ..about(done_elsewhere().map(|(task, _)| task), Action::Resume, reason)
            }
        }
        None => stuck(plan, commands),
    };
    let is_done = |(task, place): (_, &Elsewhere)| {
        step(StepKind::Wait, task, format!("it is done {}", place.describe()))
    };
    guidance.steps.extend(done_elsewhere().map(is_done));
    let waiting = wave.waiting.iter().filter_map(|(at, wait)| {
        let task = plan.tasks.get(*at)?;
        Some(step(StepKind::Wait, task, why(task, wait, plan)))
    });
    guidance.steps.extend(waiting);
    let wave_name = |number: Option<u32>| number.unwrap_or_default();
    guidance.steps.extend(later.iter().map(|task| {
        step(
            StepKind::Wait,
            task,
            format!(
                "it is in wave {}, and wave {} comes first",
                wave_name(task.wave),
                wave_name(first)
            ),
        )
    }));
    guidance.steps.extend(recovery::blocked(plan));
    guidance
}

fn start(members: &[&Task], ready: usize, commands: &Commands) -> Guidance {
    let reason = match (members, ready) {
        ([only], 1) => format!("{} is ready", only.id),
        ([only], _) => format!("{} is next, of {ready} ready tasks", only.id),
        _ => format!("{} of {ready} ready tasks are safe to run together", members.len()),
    };
    let mut guidance = about(members.iter().copied(), Action::Start, reason);
    let limit = commands.cx.limit(200);
    guidance.steps.extend(members.iter().map(|task| {
        let kind = if task.owner == Owner::Main { StepKind::Work } else { StepKind::Delegate };
        step(kind, task, clip(&task.title(), limit))
    }));
    // The agents start first, so that they work while the main task is done.
    let owned_by = |owner| members.iter().filter(move |task| task.owner == owner);
    let delegated = owned_by(Owner::SubAgent)
        .map(|task| commands.register(task).why("before its agent starts"));
    let own = owned_by(Owner::Main).map(|task| {
        done(commands.on_task(task)).why("once the change is on disk").ending(&units::name_of(task))
    });
    // With agents at work, the run waits for the end of their wave.
    let verify = if owned_by(Owner::SubAgent).next().is_none() { commands.verify() } else { None };
    guidance.help.extend(commands.baseline().into_iter().chain(verify));
    guidance.help.extend(commands.fitting(delegated.chain(own)));
    guidance
}

/// The guidance for a plan whose open tasks, or their files, are held by attempts that cannot go
/// on.
fn stuck(plan: &Plan, commands: &Commands) -> Guidance {
    let blocked = || {
        plan.attempts()
            .filter(|(task, attempt)| !task.is_done && attempt.status == AgentStatus::Blocked)
    };
    if blocked().next().is_none() {
        let holders = plan.tasks.iter().filter(|task| task.is_done && task.unresolved().is_some());
        let reason = "an attempt on a checked task still owns the files that the ready tasks need"
            .to_owned();
        return Guidance {
            help: commands
                .fitting(recovery::end_attempts_on_checked_tasks(plan, commands).into_iter()),
            ..about(holders, Action::StopAsk, reason)
        };
    }
    let reason = "nothing can start while these attempts are blocked".to_owned();
    let mut guidance = about(blocked().map(|(task, _)| task), Action::Blocked, reason);
    for (task, attempt) in blocked().take(commands.cx.limit(2)) {
        guidance.choices.push(
            commands.report(task, attempt, AgentStatus::Interrupted).why("the blocker is resolved"),
        );
        guidance.choices.push(
            commands.report(task, attempt, AgentStatus::Cancelled).why("give the attempt up"),
        );
    }
    guidance
}

fn why(task: &Task, wait: &Wait, plan: &Plan) -> String {
    let is_unknown =
        |at: usize| plan.tasks.get(at).is_some_and(|task| *task.scope() == Scope::Unknown);
    match wait {
        Wait::Held(claim) => describe_claim(*claim, plan),
        Wait::Behind(other) => format!("the main agent does {} first", plan.id_at(*other)),
        Wait::Overlaps(claim) if is_unknown(task.at) => {
            format!("its write scope is unknown, so it may overlap {}", plan.id_at(claim.holder))
        }
        Wait::Overlaps(claim) if is_unknown(claim.holder) => {
            format!("{}'s write scope is unknown, so they may overlap", plan.id_at(claim.holder))
        }
        Wait::Overlaps(claim) => format!(
            "its write scope overlaps {}'s {}",
            plan.id_at(claim.holder),
            quote(claim.pattern.as_str())
        ),
    }
}
