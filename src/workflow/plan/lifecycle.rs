//! Pausing, closing and reopening a plan.

use super::change::StatusChange;
use super::patches::Patches;
use super::record::Patch;
use super::schema::{Key, Section};
use super::state::{Plan, STATUS_CHANGE};
use super::status_log::DECIDED_BY;
use super::values::Status;
use super::{contract, halt, successor, tasks};
use crate::api::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, some_of};
use crate::workflow::Context;

pub fn transition(
    transition: &StatusChange,
    plan: &Plan,
    now: &str,
    cx: &Context,
) -> Asked<Patches> {
    let StatusChange { status, reason, successor, is_forced, is_decision } = transition;
    let record = plan.record;
    let status = *status;
    // `plan status --set` needs no reason, and gives a placeholder for it.
    let reason = &reason.clone().filter(|reason| !is_placeholder(reason));
    let differs =
        |key, given: &Option<String>| given.as_ref().is_some_and(|given| given != record.get(key));
    let is_there = Status::read(record.get(Key::Status)) == Some(status);
    if is_there
        && (status == Status::Active || !differs(Key::Reason, reason))
        && !differs(Key::SupersededBy, successor)
    {
        return Ok(Patches::default());
    }
    let mut refusal = objection(transition, plan);
    if let (None, Some(successor)) = (&refusal, successor) {
        refusal = successor::objection(successor, plan, cx)?;
    }
    if let Some((rule, message)) = refusal {
        let issue = plan.text.issue(record.offset(Key::Status), rule, message);
        return Ok(Patches { issues: vec![issue], ..Patches::default() });
    }

    let mut outcome = Patches::default();
    let mut entry = format!("{STATUS_CHANGE}{}", status.name());
    entry.extend(successor.iter().map(|successor| format!(" by {successor}")));
    let obstacles =
        if status == Status::Completed { contract::obstacles(plan) } else { Vec::new() };
    let is_overridden = *is_forced && !obstacles.is_empty();
    if is_overridden {
        let mut rules: Vec<_> = obstacles.iter().map(|issue| issue.rule.code()).collect();
        rules.dedup();
        entry += &format!(", forced in spite of {}", rules.join(", "));
    }
    entry.extend(reason.iter().map(|reason| format!("; {reason}")));
    outcome.issues.extend(
        obstacles.into_iter().map(|issue| if *is_forced { issue.warning() } else { issue }),
    );
    outcome.issues.extend(left_behind(status, plan));

    let when = |is_so: bool, text: &str| if is_so { text.to_owned() } else { String::new() };
    let is_reopening = plan.status.is_closed() && !status.is_closed();
    let keys = [
        (Key::Status, status.name().to_owned()),
        (Key::Reason, when(status != Status::Active, reason.as_deref().unwrap_or_default())),
        (Key::SupersededBy, successor.clone().unwrap_or_default()),
        (
            Key::Reopened,
            when(!status.is_closed(), if is_reopening { now } else { record.get(Key::Reopened) }),
        ),
        (Key::Forced, when(is_overridden, "true")),
        (Key::Closed, when(status.is_closed(), now)),
    ];
    outcome.patches.extend(keys.map(|(key, value)| Patch::Key(key, value)));
    let by = if *is_decision { cx.user()? } else { "main".to_owned() };
    // A table may have no By column, and a decision must say whose it is.
    if *is_decision {
        entry += &format!("{DECIDED_BY}{by}");
    }
    outcome.patches.push(Patch::Append(Section::Changes, tasks::log_row("", "plan", &entry, &by)));
    Ok(outcome)
}

fn objection(transition: &StatusChange, plan: &Plan) -> Option<(Rule, String)> {
    use Status::*;
    if !transition.is_decision
        && let Some(objection) = halt::against_status(transition.status, plan.record)
    {
        return Some(objection);
    }
    let (from, to) = (plan.status.name(), transition.status.name());
    match (plan.status.is_closed(), transition.status, &transition.reason, &transition.successor) {
        (true, ..) if transition.is_decision => Some((
            Rule::DecisionNotApplicable,
            format!("the plan is {from}, and a decision is for an open one"),
        )),
        (true, Paused | Blocked | Completed | Cancelled | Superseded, ..) => Some((
            Rule::InvalidTransition,
            format!("the plan is {from}; reopen it with --status active before it is {to}"),
        )),
        (_, Paused | Blocked | Cancelled, None, _) if !transition.is_decision => Some((
            Rule::ReasonMissing,
            format!("a {to} plan needs --reason, so that whoever comes next knows why"),
        )),
        (_, Superseded, _, None) => Some((
            Rule::ReasonMissing,
            "a superseded plan needs --by, the id of the plan that replaces it".to_owned(),
        )),
        _ => None,
    }
}

fn left_behind(status: Status, plan: &Plan) -> Option<Issue> {
    match status {
        Status::Active => None,
        Status::Completed => {
            contract::outdated_evidence(plan).or_else(|| contract::unmet_criteria(plan))
        }
        _ => {
            let (_, first) = plan.running().next()?;
            let agents = some_of(plan.running().map(|(_, attempt)| attempt.agent));
            let message = format!(
                "still on record as running: {agents}; stop each, and record its checkpoint"
            );
            Some(plan.text.issue(first.row.offset, Rule::AttemptUnresolved, message).warning())
        }
    }
}
