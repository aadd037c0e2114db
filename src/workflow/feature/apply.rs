//! What `set` and `decide` make of a feature.

use super::change::{Act, Change, Decision};
use super::copies::RecordCopies;
use super::fields::Key;
use super::record::{self, Fields, Problem};
use super::state::Attempt;
use super::transition::PhaseMove;
use crate::api::facts::{Asked, Source};
use crate::document::Document;
use crate::issue::Rule;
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
            .is_some_and(|attempt| Some(outcome(attempt, &change.intent)) == now),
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
    match (&change.intent, rival) {
        (Act::Set(_), Some((place, branch))) => {
            let message = format!(
                "an equal copy {} names the branch {branch}; a person must choose",
                place.describe()
            );
            step.problems.push(Problem::new(Key::ActiveBranch, Rule::StaleCopy, message));
        }
        (Act::Set(update), None) => applied.entry = step.set(update, is_late)?,
        (Act::Decide { decision, reason }, rival) => {
            applied.entry = step.decide(*decision, reason.as_deref(), rival.is_some())?;
        }
    }
    applied.refusals =
        step.problems.into_iter().map(|problem| problem.locate(document, cx.config)).collect();
    Ok(Applied { state: step.after, ..applied })
}

/// The attempt that a command leads to from the one it was printed for.
fn outcome(attempt: Attempt, intent: &Act) -> Attempt {
    match intent {
        Act::Set(update) => Attempt {
            round: update.values.number(Key::Round).unwrap_or(attempt.round),
            phase: update.values.number(Key::Phase).unwrap_or(attempt.phase),
            ..attempt
        },
        Act::Decide { decision: Decision::Restart, .. } => {
            Attempt { restarts: attempt.restarts.saturating_add(1), ..attempt }
        }
        Act::Decide { decision: Decision::Approve, .. } => attempt,
    }
}
