//! Every phase of a feature, and where the feature stands among them.

use serde::Serialize;

use super::record::Fields;
use super::state::FeatureState;
use super::state::{Feature, PhaseStage, runs};
use crate::api::OwnKeys;
use crate::api::Tally;
use crate::api::config::Config;
use crate::api::facts::{Asked, PullRequest, PullRequestState, Readiness};
use crate::workflow::Context;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrackPhase {
    pub phase: u32,
    pub name: String,
    pub standing: PhaseStanding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PhaseStanding {
    Complete,
    Current,
    Ahead,
    /// Its layer is not among the feature's.
    Skipped,
}

pub fn of(feature: &Feature, config: &Config) -> Vec<TrackPhase> {
    let standing = |phase| match feature.attempt.phase {
        _ if runs(phase, &feature.layers, config) == Some(false) => PhaseStanding::Skipped,
        current if phase > current => PhaseStanding::Ahead,
        current if phase == current && feature.stage != PhaseStage::Complete => {
            PhaseStanding::Current
        }
        _ => PhaseStanding::Complete,
    };
    (0..)
        .zip(&config.phases)
        .map(|(phase, known)| TrackPhase {
            phase,
            name: known.name.clone(),
            standing: standing(phase),
        })
        .collect()
}

pub fn tally(feature: &Feature, config: &Config) -> Tally {
    let track = of(feature, config);
    let count = |standing| track.iter().filter(|phase| phase.standing == standing).count();
    Tally {
        done: count(PhaseStanding::Complete),
        total: track.len() - count(PhaseStanding::Skipped),
    }
}

/// The keys that `full` adds to a feature's answer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FeatureDescription {
    /// With `full`, for a feature.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    phases: Vec<TrackPhase>,
    /// With `full`: the pull request that the answer is about, while it is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pull_request: Option<OpenRequest>,
    #[cfg_attr(test, ts(skip))]
    state: FeatureState,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenRequest {
    /// In the forge's words, such as `PR #12` or `MR !12`.
    name: String,
    #[serde(flatten)]
    readiness: Readiness,
}

pub fn describe(fields: &Fields, pr: Option<PullRequest>, cx: &Context) -> Asked<OwnKeys> {
    let phases = Feature::new(fields).map(|feature| of(&feature, cx.config)).unwrap_or_default();
    let pull_request = match pr.filter(|pr| pr.state == PullRequestState::Open) {
        Some(pr) => {
            Some(OpenRequest { name: cx.forge_kind()?.name_of(pr.number), readiness: pr.readiness })
        }
        None => None,
    };
    Ok(OwnKeys::of(&FeatureDescription { phases, pull_request, state: fields.into() }))
}
