//! Every phase of a feature, and where the feature stands among them.

use serde::Serialize;

use super::record::Fields;
use super::state::FeatureState;
use super::state::{Feature, PhaseStage, runs};
use crate::api::OwnKeys;
use crate::api::Tally;
use crate::api::config::Config;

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
    #[cfg_attr(test, ts(skip))]
    state: FeatureState,
}

pub fn describe(fields: &Fields, config: &Config) -> OwnKeys {
    let phases = Feature::new(fields).map(|feature| of(&feature, config)).unwrap_or_default();
    OwnKeys::of(&FeatureDescription { phases, state: fields.into() })
}
