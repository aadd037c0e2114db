//! What one commit may do to a feature. It may hold any number of `set`s, so only their sum shows.

use super::fields::Key;
use super::record::Problem;
use super::state::{Feature, label, next_phase};
use crate::api::config::Config;
use crate::document::Document;
use crate::issue::{Issue, Rule};

pub fn compare(
    before: &Feature,
    after: &Feature,
    document: &Document,
    config: &Config,
) -> Option<Issue> {
    let (from, to) = (before.attempt, after.attempt);
    let issue =
        |rule, message: String| Problem::new(Key::Phase, rule, message).locate(document, config);
    let (left, reached) = (label(from.phase, config), label(to.phase, config));
    if (to.round, to.phase) < (from.round, from.phase) {
        let message = format!(
            "this goes back from phase {left} of round {} to phase {reached} of round {}, so finished work would look undone; restore the record, and go back with a new round: `set --phase 1 --round {}`",
            from.round,
            to.round,
            from.round.saturating_add(1)
        );
        return Some(issue(Rule::GoingBack, message));
    }
    let next = next_phase(from.phase, &after.layers, config)?;
    (to.round == from.round && to.phase > next).then(|| {
        let message = format!(
            "this jumps from phase {left} to phase {reached}; that is right only if the phases between were done, as in a squash merge"
        );
        issue(Rule::PhaseSkipped, message).warning()
    })
}
