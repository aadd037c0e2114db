//! Which of a phase's steps need the checks, and the tests that phase 1 has frozen.

use super::location::LOCATION;
use super::record::Fields;
use super::state::{Feature, PhaseStage, TESTS_PHASE, next_phase, runs};
use super::units;
use super::values::Status;
use crate::api::config::Config;
use crate::work::checks::{Milestone, Occasion, PhaseInHand};
use crate::work::claim::Claim;
use crate::work::contract::{Freeze, Origin};
use crate::workflow::Context;
use crate::workflow::location::id_or_path;

pub fn ahead(fields: &Fields, config: &Config) -> Option<Occasion> {
    let feature = Feature::new(fields)?;
    let has_step = feature.work().is_some() || feature.stage == PhaseStage::NotStarted;
    has_step.then(|| occasion(&feature, Milestone::Done, config))
}

pub fn taken(before: &Fields, after: &Fields, config: &Config) -> Vec<Occasion> {
    let Some((was, is)) = Feature::new(before).zip(Feature::new(after)) else { return Vec::new() };
    let mut steps = Vec::new();
    let has_ended = was.attempt.round == is.attempt.round
        && (is.attempt.phase > was.attempt.phase || is.stage == PhaseStage::Complete);
    if has_ended && was.work().is_some() {
        steps.push(occasion(&was, Milestone::Merge, config));
    }
    if is.status() == Status::InReview && was.rank() != is.rank() {
        steps.push(occasion(&is, Milestone::Done, config));
    }
    steps
}

pub fn freeze(fields: &Fields, path: &str, cx: &Context) -> Option<Freeze> {
    let feature = Feature::new(fields).filter(|feature| feature.attempt.phase > TESTS_PHASE)?;
    let new_round = (cx.shell.handoff("set").on(&id_or_path(LOCATION, path, cx.shell, cx.config)))
        .with("phase", &TESTS_PHASE.to_string())
        .with("round", &feature.attempt.round.saturating_add(1).to_string())
        .with("status", Status::NotStarted.name())
        .switch("clear_evidence")
        .with("clear", "baseline")
        .with("if", &feature.attempt.token());
    Some(Freeze {
        origin: Origin::Merge { commit: feature.baseline?, record: path.to_owned() },
        amend: new_round.why("if the tests were wrong: correct them in a new round"),
    })
}

fn occasion(feature: &Feature, milestone: Milestone, config: &Config) -> Occasion {
    let claim = feature.work().map(|work| Claim { commit: work.base.clone(), ..Claim::default() });
    let phase =
        PhaseInHand { number: feature.attempt.phase, last_layer: last_layer(feature, config) };
    Occasion {
        is_end: true,
        rests_on_commits: true,
        phase: Some(phase),
        ..Occasion::new(units::name_of(feature.attempt), milestone, claim)
    }
}

/// Whether the phase's tests are meant to fail, since the code for some of them comes later.
pub fn are_tests_red(feature: &Feature, config: &Config) -> bool {
    (TESTS_PHASE..last_layer(feature, config)).contains(&feature.attempt.phase)
}

/// A feature with no layers writes all its code in the phase after its tests.
fn last_layer(feature: &Feature, config: &Config) -> u32 {
    let layered = (0..).zip(&config.phases).filter(|(_, phase)| phase.layer.is_some());
    let own = layered
        .map(|(number, _)| number)
        .filter(|number| runs(*number, &feature.layers, config) == Some(true));
    own.last().or(next_phase(TESTS_PHASE, &feature.layers, config)).unwrap_or(TESTS_PHASE)
}
