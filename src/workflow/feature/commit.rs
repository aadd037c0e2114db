//! What one commit may do to a feature. It may hold any number of `set`s, so only their sum shows.

use super::change::Decision;
use super::fields::Key;
use super::log::{self, Decided};
use super::record::{Fields, Problem};
use super::state::{Attempt, label, moved_baseline};
use super::values::Status;
use super::waiver::{self, Waiver};
use crate::api::Content;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::document::Document;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::work::{HaltMarks, Work};
use crate::workflow::Context;

pub fn compare(
    before: &Fields,
    after: &Fields,
    document: &Document,
    cx: &Context,
) -> Asked<Vec<Issue>> {
    let Some((from, to)) = Attempt::new(before).zip(Attempt::new(after)) else {
        return Ok(Vec::new());
    };
    let mut problems = Vec::from_iter(going_back(from, to, cx.config));
    problems.extend(moved_baseline(before, after));
    let mut waivers = waiver::of_layers(before, after, cx.config);
    waivers.retain(
        |waiver| !matches!(waiver, Waiver::Layer { phase, .. } if may_have_run(*phase, before, after)),
    );
    // The end of an attempt clears the link by itself.
    if from.is_same_phase(to) && after.status() != Some(Status::Complete) {
        waivers.extend(waiver::of_tasks(before, after, cx).tolerate()?.ok().flatten());
    }
    let is_cancelled = |fields: &Fields| fields.status() == Some(Status::Cancelled);
    let cancels = is_cancelled(after) && !is_cancelled(before);
    let decisions =
        if waivers.is_empty() && !cancels { Vec::new() } else { log::decisions(document) };
    waivers.retain(|waiver| !decisions.iter().any(|decided| grants(decided, waiver)));
    problems.extend(waivers.iter().map(|waiver| waiver.problem(cx.config)));
    if cancels && decisions.iter().all(|decided| decided.decision != Decision::Cancel) {
        let message = "only a person cancels a feature, with `decide cancel`; restore the record";
        problems.push(Problem::new(Key::PhaseStatus, Rule::DecisionRequired, message));
    }
    Ok(problems.into_iter().map(|problem| problem.locate(document, cx.config)).collect())
}

/// Why the feature cannot be deleted, in words that follow "while".
pub fn hold(fields: &Fields, document: &Document, cx: &Context) -> Asked<Option<String>> {
    match fields.status() {
        Some(Status::Blocked) => return Ok(Some("the feature is blocked".to_owned())),
        Some(Status::Cancelled) => return Ok(None),
        _ => {}
    }
    let text = Some(Content::Text(document.text.content.to_owned()));
    let record = Source { path: document.text.path.to_owned(), text };
    let review = cx.records.halting_review(&record, cx)?;
    Ok(review.map(|review| format!("the review {review} has halted the feature")))
}

pub fn may_hold(fields: &Fields, text: &Text, cx: &Context) -> Asked<bool> {
    let marks = HaltMarks {
        halt: "phase_status: blocked",
        claims: &["schema_version:", "phase_status: in_"],
    };
    Ok(fields.status() == Some(Status::Blocked)
        && Work::of(text.path, cx).is_users_on_this_branch(text.content, &marks)?)
}

/// A phase may have ended within the commit, before its layer went. A new round forgets which did.
fn may_have_run(phase: u32, before: &Fields, after: &Fields) -> bool {
    let reached = after.phases_reached();
    before.number(Key::Round) != after.number(Key::Round)
        || (reached.contains(&phase) && reached.last() > Some(&phase))
}

fn going_back(from: Attempt, to: Attempt, config: &Config) -> Option<Problem> {
    if (to.round, to.phase) >= (from.round, from.phase) {
        return None;
    }
    let message = format!(
        "this goes back from phase {} of round {} to phase {} of round {}, so finished work would look undone; restore the record, and go back with a new round: `set --phase 1 --round {}`",
        label(from.phase, config),
        from.round,
        label(to.phase, config),
        to.round,
        from.round.saturating_add(1)
    );
    Some(Problem::new(Key::Phase, Rule::GoingBack, message))
}

fn grants(decided: &Decided, waiver: &Waiver) -> bool {
    decided.decision == waiver.decision()
        && match waiver {
            Waiver::Layer { layer, .. } => decided.names("layer", layer),
            Waiver::Tasks(path) => decided.names(Key::Tasks.name(), path),
        }
}
