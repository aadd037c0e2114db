//! What to do about attempts that are not resolved. This comes before any new work.

use super::attempts::describe_claim;
use super::commands::{Commands, done};
use super::guidance::{about, step};
use super::location::LOCATION;
use super::schema::Field;
use super::state::{Attempt, Plan, Task};
use super::values::{AgentStatus, Integration};
use super::{branches, units};
use crate::api::command::Blank;
use crate::api::facts::Asked;
use crate::api::{Action, Guidance, Hint, Step, StepKind};
use crate::words::clip;
use crate::work::landing::Landing;
use crate::work::worktrees::Elsewhere;
use crate::workflow::{Context, unsaved};

/// The state of an unresolved attempt. The cases are in the order that their commands must run,
/// because an agent that continues raises the wave's barrier.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Review,
    /// Its output is in, but the box is not ticked.
    Tick,
    Monitor,
    Continue,
    /// Its agent is gone, and has left commits on its branch.
    Salvage,
    Replace,
    /// The caller did not say which agents are live.
    Unknown,
    /// Its output waits at the barrier.
    Held,
}

const ORDER: [Case; 8] = [
    Case::Review,
    Case::Tick,
    Case::Monitor,
    Case::Continue,
    Case::Salvage,
    Case::Replace,
    Case::Unknown,
    Case::Held,
];

pub fn next(plan: &Plan, commands: &Commands) -> Asked<Option<Guidance>> {
    let cx = commands.cx;
    let with_landing = |(case, task, attempt)| InHand::of(case, task, attempt, plan, cx);
    let asked: Vec<Asked<_>> = cases(plan, cx.live).map(with_landing).collect();
    let mut cases = asked.into_iter().collect::<Asked<Vec<_>>>()?;
    cases.sort_by_key(|one| ORDER.iter().position(|case| *case == one.case));
    let Some(first) = cases.first() else { return Ok(None) };
    let is_running = plan.running().next().is_some();
    let reason = match first.case {
        Case::Review if first.attempt.is_apart() => "output awaits your review, and its merge",
        Case::Review => "output awaits your review; no new wave starts before it is resolved",
        Case::Tick => "output is integrated, and its task is not yet checked",
        Case::Salvage => "an attempt's agent is gone; review what it has committed",
        Case::Replace => "an attempt's agent is gone; its work goes on from the checkpoint",
        _ if is_running => "a wave is under way; never start a second agent on these tasks",
        _ => "an attempt was interrupted; it goes on from its checkpoint",
    };
    let mut guidance = about(cases.iter().map(|one| one.task), Action::Resume, reason.to_owned());
    guidance
        .steps
        .extend(cases.iter().flat_map(|one| one.case.steps(one.task, one.attempt, commands)));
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

    let ask = cases.iter().any(|one| one.case == Case::Unknown).then(|| {
        commands
            .handoff("show")
            .blank("live", Blank::Agents)
            .why("name the agents that you can still reach, or none")
    });
    let mut hints = Vec::new();
    if cases.iter().any(|one| one.unmerged.is_some() && one.case == Case::Review) {
        // Git does not merge into a file that has uncommitted changes.
        let message = unsaved::message("save", LOCATION.id_of(plan.text.path), cx);
        hints.extend(unsaved::commit(&message, plan.text, cx)?);
    }
    for InHand { case, task, attempt, unmerged } in &cases {
        if let Some(branch) = unmerged.filter(|_| *case == Case::Review) {
            hints.push(
                cx.shell.git(&["merge", "--no-edit", branch]).why("if your review accepts it"),
            );
        }
        hints.extend(case.hint(task, attempt, commands));
    }
    // The last tick ends the wave, and needs the run.
    if cases.iter().all(|one| matches!(one.case, Case::Review | Case::Tick)) {
        let last = hints.len().saturating_sub(1);
        hints.splice(last..last, commands.verify());
    }
    guidance.help = commands
        .fitting(ask.into_iter().chain(hints).chain(end_attempts_on_checked_tasks(plan, commands)));
    Ok(Some(guidance))
}

/// Whether some attempt must be seen to before new work starts. One that works apart need be only where the plan's
/// work is put together, and only once it has stopped.
pub fn comes_first(plan: &Plan, is_home: bool, live: Option<&[String]>) -> bool {
    cases(plan, live).any(|(case, _, attempt)| {
        !attempt.is_apart() || (is_home && !matches!(case, Case::Monitor | Case::Unknown))
    })
}

pub fn at_work_apart<'p>(plan: &'p Plan) -> impl Iterator<Item = Step> + 'p {
    cases(plan, None).map(|(_, task, attempt)| {
        let place = match (&attempt.row.elsewhere, attempt.branch()) {
            (_, Some(branch)) => format!("on {branch}"),
            (elsewhere, None) => elsewhere.as_ref().map(Elsewhere::describe).unwrap_or_default(),
        };
        step(StepKind::Monitor, task, format!("{} has it, {place}", attempt.describe()))
    })
}

fn cases<'p>(
    plan: &'p Plan,
    live: Option<&'p [String]>,
) -> impl Iterator<Item = (Case, &'p Task<'p>, &'p Attempt<'p>)> {
    let is_running = plan.running_here().next().is_some();
    plan.tasks.iter().filter_map(move |task| {
        let is_active =
            |attempt: &&Attempt| attempt.is_unresolved() && attempt.status != AgentStatus::Blocked;
        let attempt = task.attempts.iter().find(is_active).or(task.attempts.last())?;
        Some((Case::of(task, attempt, is_running, live)?, task, attempt))
    })
}

struct InHand<'p> {
    case: Case,
    task: &'p Task<'p>,
    attempt: &'p Attempt<'p>,
    /// The attempt's branch, if that has work which is not merged.
    unmerged: Option<&'p str>,
}

impl<'p> InHand<'p> {
    fn of(
        case: Case,
        task: &'p Task,
        attempt: &'p Attempt,
        plan: &Plan,
        cx: &Context,
    ) -> Asked<Self> {
        let mut in_hand = Self { case, task, attempt, unmerged: None };
        let Some(branch) =
            attempt.work_branch().filter(|_| matches!(case, Case::Review | Case::Replace))
        else {
            return Ok(in_hand);
        };
        let landing = branches::landing(branch, Some(attempt), plan, cx)?;
        if landing == Landing::Unmerged {
            in_hand.unmerged = Some(branch);
        }
        if case == Case::Replace && landing != Landing::NoWork {
            in_hand.case = Case::Salvage;
        }
        Ok(in_hand)
    }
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
            _ if task.is_done || task.done_elsewhere().is_some() => None,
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
            Self::Salvage => (
                StepKind::Review,
                format!(
                    "{agent} is gone; review its commits on {}, which may not be all of the task",
                    attempt.branch().unwrap_or_default()
                ),
            ),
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
            Self::Salvage => commands
                .report(task, attempt, AgentStatus::Completed)
                .why("take its commits as its output; you can then accept, reject or continue it"),
            Self::Replace => commands.replace(task, attempt).why("before the new agent starts"),
            Self::Unknown | Self::Held => return None,
        })
    }
}

/// Whether the latest attempt did the work. A task that was ever reopened does not count.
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
