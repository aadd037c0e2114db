//! What to do about attempts that are not resolved. This comes before any new work.

use super::attempts::describe_claim;
use super::commands::{Commands, done};
use super::guidance::{about, step};
use super::schema::Field;
use super::state::{Attempt, Plan, Task};
use super::units;
use super::values::{AgentStatus, Integration};
use crate::api::command::Blank;
use crate::api::{Action, Guidance, Hint, Step, StepKind};
use crate::words::clip;

/// The state of an unresolved attempt. The cases are in the order that their commands must run,
/// because an agent that continues raises the wave's barrier.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Review,
    /// Its output is in, but the box is not ticked.
    Tick,
    Monitor,
    Continue,
    Replace,
    /// The caller did not say which agents are live.
    Unknown,
    /// Its output waits at the barrier.
    Held,
}

const ORDER: [Case; 7] = [
    Case::Review,
    Case::Tick,
    Case::Monitor,
    Case::Continue,
    Case::Replace,
    Case::Unknown,
    Case::Held,
];

pub fn next(plan: &Plan, commands: &Commands) -> Option<Guidance> {
    let is_running = plan.running().next().is_some();
    let in_hand = plan.tasks.iter().filter_map(|task| {
        let active = task
            .attempts
            .iter()
            .find(|attempt| attempt.is_unresolved() && attempt.status != AgentStatus::Blocked);
        Some((task, active.or(task.attempts.last())?))
    });
    let cases: Vec<_> = in_hand
        .filter_map(|(task, attempt)| {
            Some((Case::of(task, attempt, is_running, commands.cx.live)?, task, attempt))
        })
        .collect();
    let cases: Vec<_> = ORDER
        .iter()
        .flat_map(|wanted| cases.iter().filter(move |(case, ..)| case == wanted))
        .collect();
    let reason = match cases.first()?.0 {
        Case::Review => "output awaits your review; no new wave starts before it is resolved",
        Case::Tick => "output is integrated, and its task is not yet checked",
        Case::Replace => "an attempt's agent is gone; its work goes on from the checkpoint",
        _ if is_running => "a wave is under way; never start a second agent on these tasks",
        _ => "an attempt was interrupted; it goes on from its checkpoint",
    };
    let mut guidance =
        about(cases.iter().map(|(_, task, _)| *task), Action::Resume, reason.to_owned());
    guidance
        .steps
        .extend(cases.iter().flat_map(|(case, task, attempt)| case.steps(task, attempt, commands)));
    guidance.steps.extend(blocked(plan));
    let waiting = plan.tasks.iter().filter(|task| plan.is_ready(task) && !is_integrated(task));
    let held = plan.held(None);
    guidance.steps.extend(waiting.map(|task| {
        // The record does not say which tasks a wave had, and its members are registered one by one.
        let why = match held.overlapping(task.scope()) {
            Some(claim) => describe_claim(claim, plan),
            None if is_running => "start it only if it was named in this wave".to_owned(),
            None => "it starts once this wave is resolved".to_owned(),
        };
        step(StepKind::Wait, task, why)
    }));

    let ask = cases.iter().any(|(case, ..)| *case == Case::Unknown).then(|| {
        commands
            .handoff("show")
            .blank("live", Blank::Agents)
            .why("name the agents that you can still reach, or none")
    });
    let mut hints: Vec<_> = cases
        .iter()
        .filter_map(|(case, task, attempt)| case.hint(task, attempt, commands))
        .collect();
    // The last tick ends the wave, and needs the run.
    if cases.iter().all(|(case, ..)| matches!(case, Case::Review | Case::Tick)) {
        let last = hints.len().saturating_sub(1);
        hints.splice(last..last, commands.verify());
    }
    guidance.help = commands
        .fitting(ask.into_iter().chain(hints).chain(end_attempts_on_checked_tasks(plan, commands)));
    Some(guidance)
}

/// A blocked attempt is left alone until its blocker is resolved.
pub fn blocked<'p>(plan: &'p Plan) -> impl Iterator<Item = Step> + 'p {
    let blocked = plan
        .attempts()
        .filter(|(task, attempt)| !task.is_done && attempt.status == AgentStatus::Blocked);
    blocked.map(|(task, attempt)| {
        step(
            StepKind::Wait,
            task,
            format!(
                "{} stays as it is until its blocker is resolved{}",
                attempt.describe(),
                checkpoint(attempt, 200)
            ),
        )
    })
}

/// The commands that end attempts on tasks which were checked by hand. Those are never resumed.
pub fn end_attempts_on_checked_tasks(plan: &Plan, commands: &Commands) -> Vec<Hint> {
    let loose = plan
        .tasks
        .iter()
        .filter(|task| task.is_done)
        .filter_map(|task| Some((task, task.unresolved()?)));
    let end = |(task, attempt): (&Task, &Attempt)| match attempt.status {
        AgentStatus::Completed => commands
            .on_attempt(task, attempt)
            .with("integration", "integrated")
            .why("if the checked task holds this output"),
        _ => commands
            .report(task, attempt, AgentStatus::Cancelled)
            .why("its task is checked; stop the agent first"),
    };
    loose.map(end).collect()
}

impl Case {
    fn of(
        task: &Task,
        attempt: &Attempt,
        is_running: bool,
        live: Option<&[String]>,
    ) -> Option<Self> {
        let is_live = live.map(|live| live.iter().any(|agent| agent == attempt.agent));
        match (attempt.status, is_live) {
            _ if task.is_done => None,
            _ if attempt.awaits_integration() && is_running && !task.has_exception => {
                Some(Self::Held)
            }
            _ if attempt.awaits_integration() => Some(Self::Review),
            (AgentStatus::Running | AgentStatus::Interrupted, None) => Some(Self::Unknown),
            (AgentStatus::Running | AgentStatus::Interrupted, Some(false)) => Some(Self::Replace),
            (AgentStatus::Running, Some(true)) => Some(Self::Monitor),
            (AgentStatus::Interrupted, Some(true)) => Some(Self::Continue),
            _ => is_integrated(task).then_some(Self::Tick),
        }
    }

    fn steps(self, task: &Task, attempt: &Attempt, commands: &Commands) -> Vec<Step> {
        let agent = clip(attempt.agent, 80);
        let (kind, text) = match self {
            Self::Review => (
                StepKind::Review,
                format!(
                    "review {agent}'s diff against the task and its owned files, and run its checks; then integrate, reject or continue"
                ),
            ),
            Self::Tick => (StepKind::Work, format!("finish what {agent}'s output leaves")),
            Self::Monitor => {
                (StepKind::Monitor, format!("{agent} is still running; wait for its report"))
            }
            Self::Continue => {
                (StepKind::Continue, format!("give {agent} a follow-up with the work that is left"))
            }
            Self::Replace => (
                StepKind::Replace,
                format!("{agent} is gone; brief a new agent if delegating is still safe"),
            ),
            Self::Unknown if attempt.status == AgentStatus::Running => {
                (StepKind::Monitor, format!("wait for {agent} if it is live, else replace it"))
            }
            Self::Unknown => (
                StepKind::Continue,
                format!("give {agent} a follow-up if it is live, else replace it"),
            ),
            Self::Held => {
                (StepKind::Wait, format!("{agent}'s output is not integrated while the wave runs"))
            }
        };
        let limit = commands.cx.limit(240);
        let mut steps = vec![step(kind, task, text + &checkpoint(attempt, limit))];
        if self == Self::Review {
            let reject = commands.on_attempt(task, attempt).with("integration", "rejected");
            let again = commands.on_attempt(task, attempt).with("replaces", attempt.agent);
            let otherwise = [
                (StepKind::Reject, reject.why("if it is unusable")),
                (StepKind::Continue, again.why("if it needs more work")),
            ];
            steps.extend(otherwise.map(|(kind, hint)| Step {
                task: Some(task.id.to_owned()),
                ..Step::running(kind, hint)
            }));
        }
        steps
    }

    fn hint(self, task: &Task, attempt: &Attempt, commands: &Commands) -> Option<Hint> {
        let reports = || {
            commands
                .report(task, attempt, AgentStatus::Completed)
                .blank("checkpoint", Blank::Report)
                .why("when it has finished")
        };
        Some(match self {
            Self::Review => {
                let integrate =
                    commands.on_attempt(task, attempt).with("integration", "integrated");
                let is_alone =
                    task.attempts.iter().filter(|other| other.is_unresolved()).count() == 1;
                if is_alone { done(integrate) } else { integrate }
                    .why("if your review accepts it")
                    .ending(&units::name_of(task))
            }
            Self::Tick => done(commands.on_task(task))
                .why("once the task is complete")
                .ending(&units::name_of(task)),
            Self::Monitor => reports(),
            Self::Unknown if attempt.status == AgentStatus::Running => reports(),
            Self::Continue => {
                commands.report(task, attempt, AgentStatus::Running).why("before the follow-up")
            }
            Self::Replace => commands.replace(task, attempt).why("before the new agent starts"),
            Self::Unknown | Self::Held => return None,
        })
    }
}

/// Whether the latest attempt did the work. A task that was reopened since needs more.
pub fn is_integrated(task: &Task) -> bool {
    let is_accepted = |last: &Attempt| {
        (last.status, last.integration) == (AgentStatus::Completed, Integration::Integrated)
    };
    task.times_reopened == 0
        && task.unresolved().is_none()
        && task.attempts.last().is_some_and(is_accepted)
}

fn checkpoint(attempt: &Attempt, limit: usize) -> String {
    match attempt.row.text(Field::Checkpoint) {
        text if text.is_empty() => text,
        text => format!("; checkpoint: {}", clip(&text, limit)),
    }
}
