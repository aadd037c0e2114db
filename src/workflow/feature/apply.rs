//! What `set` and `decide` make of a feature.

use super::change::{Change, Decision};
use super::copies::RecordCopies;
use super::fields::Key;
use super::location::LOCATION;
use super::record::{self, Fields, Problem};
use super::state::{Attempt, next_phase};
use super::transition::PhaseMove;
use super::waiver::{self, Waiver};
use crate::api::Hint;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source};
use crate::document::Document;
use crate::issue::Rule;
use crate::workflow::location::id_or_path;
use crate::workflow::{Applied, Context, Revision};

pub fn apply(
    before: &Fields,
    change: &Change,
    token: Option<&str>,
    record: &Source,
    document: &Document,
    cx: &Context,
) -> Asked<Applied<Fields>> {
    let record_copies = &RecordCopies::ask(record, cx)?;
    let rival = record_copies.search(cx)?.latest.and_then(|latest| latest.rival);
    let now = Attempt::new(before);
    let printed_for = token.and_then(Attempt::from_token);
    let revision = Revision {
        token: now.map(Attempt::token).unwrap_or_default(),
        may_be_repeat: printed_for
            .is_some_and(|attempt| Some(outcome(attempt, change, before, cx.config)) == now),
        offset: record::entry_of(Key::Phase, document, cx.config)
            .map_or(0, |entry| entry.value_offset()),
    };
    let is_late = token.is_some_and(|token| token != revision.token);
    let may_be_repeat = revision.may_be_repeat;
    let mut applied = Applied { revision: Some(revision), ..Applied::new(before.clone()) };
    // The engine refuses such a command, so git and the forge need not be asked about it.
    if is_late && !may_be_repeat {
        return Ok(applied);
    }

    let mut step =
        PhaseMove { before, after: before.clone(), problems: Vec::new(), record_copies, cx };
    match (change, rival) {
        (Change::Set(_), Some((place, branch))) => {
            let message = format!(
                "an equal copy {} names the branch {branch}; a person must choose",
                place.describe()
            );
            step.problems.push(Problem::new(Key::ActiveBranch, Rule::StaleCopy, message));
        }
        (Change::Set(update), None) => {
            applied.entry = step.set(update, is_late)?;
            for waiver in waivers(before, &step.after, cx)? {
                step.problems.push(waiver.problem(cx.config));
                applied.remedies.push(choice(&waiver, now, &record.path, cx));
            }
        }
        (Change::Decide { decision, layer, reason }, rival) => {
            applied.entry = step.decide(
                *decision,
                layer.as_deref(),
                reason.as_deref(),
                rival.is_some(),
                document,
            )?;
        }
    }
    applied.refusals =
        step.problems.into_iter().map(|problem| problem.locate(document, cx.config)).collect();
    Ok(Applied { state: step.after, ..applied })
}

fn waivers(before: &Fields, after: &Fields, cx: &Context) -> Asked<Vec<Waiver>> {
    let mut waivers = waiver::of_layers(before, after, cx.config);
    waivers.extend(waiver::of_tasks(before, after, cx)?);
    Ok(waivers)
}

fn choice(waiver: &Waiver, now: Option<Attempt>, path: &str, cx: &Context) -> Hint {
    let decide = cx.shell.handoff("decide").on(&id_or_path(LOCATION, path, cx.shell, cx.config));
    let decide = decide.decision(waiver.decision().name());
    let (decide, why) = match waiver {
        Waiver::Layer { layer, .. } => {
            (decide.with("layer", layer), "go on without its phase and its review")
        }
        Waiver::Tasks(_) => (decide, "let the phase go on without these tasks"),
    };
    decide.with_any("if", now.map(Attempt::token).as_deref()).why(why)
}

/// The attempt that a command leads to from the one it was printed for.
fn outcome(attempt: Attempt, change: &Change, now: &Fields, config: &Config) -> Attempt {
    match change {
        Change::Set(update) => {
            let round = update.values.number(Key::Round).unwrap_or(attempt.round);
            let phase = update.values.number(Key::Phase).unwrap_or(attempt.phase);
            let moved = Attempt { round, phase, returns: 0, ..attempt };
            if moved.is_same_phase(attempt) { attempt } else { moved }
        }
        Change::Decide { decision: Decision::Restart, .. } => {
            Attempt { restarts: attempt.restarts.saturating_add(1), returns: 0, ..attempt }
        }
        Change::Decide { decision: Decision::Changes, .. } => {
            Attempt { returns: attempt.returns.saturating_add(1), ..attempt }
        }
        Change::Decide { decision: Decision::Drop, layer, .. }
            if config.phase(attempt.phase).is_some_and(|phase| phase.layer == *layer) =>
        {
            let next = next_phase(attempt.phase, now.layers().unwrap_or_default(), config);
            Attempt { phase: next.unwrap_or(attempt.phase), returns: 0, ..attempt }
        }
        Change::Decide { .. } => attempt,
    }
}
