//! What a change would let off, and only a person may: a required review, or unfinished tasks.

use super::change::Decision;
use super::fields::Key;
use super::record::{Fields, Problem};
use super::state::{Attempt, label, runs};
use super::units;
use super::values::Status;
use crate::api::config::Config;
use crate::api::facts::Asked;
use crate::issue::Rule;
use crate::words::quote;
use crate::workflow::Context;

pub enum Waiver {
    /// A layer is dropped, and with it the review that this phase must have.
    Layer { layer: String, phase: u32 },
    /// The phase's link to these tasks is cleared or replaced before they are finished.
    Tasks(String),
}

/// The dropped layers of phases that have yet to end, and that the configuration wants reviewed.
pub fn of_layers(before: &Fields, after: &Fields, config: &Config) -> Vec<Waiver> {
    let (Some(now), Some(old), Some(new)) = (Attempt::new(before), before.layers(), after.layers())
    else {
        return Vec::new();
    };
    let first = now.phase + u32::from(before.status() == Some(Status::Complete));
    let mut waivers = Vec::new();
    for (phase, known) in (0..).zip(&config.phases).filter(|(phase, _)| *phase >= first) {
        let is_dropped =
            runs(phase, old, config) == Some(true) && runs(phase, new, config) == Some(false);
        let unit = units::name_of(Attempt { phase, ..now });
        if is_dropped && !unit.requirements(config).is_empty() {
            waivers.extend(known.layer.clone().map(|layer| Waiver::Layer { layer, phase }));
        }
    }
    waivers
}

pub fn of_tasks(before: &Fields, after: &Fields, cx: &Context) -> Asked<Option<Waiver>> {
    let Some(old) = before.text(Key::Tasks) else { return Ok(None) };
    let is_kept = after.text(Key::Tasks).map(|new| cx.config.real_path(new))
        == Some(cx.config.real_path(old));
    if is_kept || !cx.records.has_open_tasks(old, cx)? {
        return Ok(None);
    }
    Ok(Some(Waiver::Tasks(old.to_owned())))
}

impl Waiver {
    pub fn decision(&self) -> Decision {
        match self {
            Self::Layer { .. } => Decision::Drop,
            Self::Tasks(_) => Decision::Unlink,
        }
    }

    pub fn problem(&self, config: &Config) -> Problem {
        let (key, message) = match self {
            Self::Layer { layer, phase } => (
                Key::Layers,
                format!(
                    "the configuration requires a review of phase {}, so only a person drops the layer {}, with `decide drop`",
                    label(*phase, config),
                    quote(layer)
                ),
            ),
            Self::Tasks(path) => (
                Key::Tasks,
                format!(
                    "{path} is not finished, so only a person frees the phase from it, with `decide unlink`"
                ),
            ),
        };
        Problem::new(key, Rule::DecisionRequired, message)
    }
}
