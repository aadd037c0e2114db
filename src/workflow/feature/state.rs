//! A feature that breaks no rule, and the rules that a record must meet to be one.

use serde::Serialize;

use super::fields::Key;
use super::record::{Fields, Problem};
use super::values::{Status, Value};
use crate::api::config::Config;
use crate::issue::Rule;
use crate::words::{quote, suggest};

/// The phase whose merge is the baseline, and to which a new round returns.
pub const TESTS_PHASE: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feature {
    pub id: String,
    pub feature_branch: String,
    pub layers: Vec<String>,
    pub attempt: Attempt,
    pub stage: PhaseStage,
    pub baseline: Option<String>,
    pub final_pr: Option<FinalPr>,
}

/// One try at one phase. It only ever increases, so it can order copies and tell when a printed
/// command is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    pub round: u32,
    pub phase: u32,
    pub restarts: u32,
    /// How often a person has sent it back from review.
    pub returns: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PhaseStage {
    NotStarted,
    InProgress(ActivePhase),
    InReview(ActivePhase),
    Complete,
    Blocked { reason: String },
    Cancelled,
}

/// The evidence of a phase that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ActivePhase {
    pub branch: String,
    pub pr: Option<u32>,
    pub base: Option<String>,
    pub head: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinalPr {
    Number(u32),
    /// The feature was handed over to be merged with git alone.
    Local,
}

/// A feature's frontmatter, with every usual key present.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "FeatureFields"))]
pub struct FeatureState(serde_json::Map<String, serde_json::Value>);

impl Feature {
    /// Returns `None` if a key that routing needs is missing or invalid.
    pub fn new(fields: &Fields) -> Option<Self> {
        let owned = |key| fields.text(key).map(str::to_owned);
        let stage = match fields.status()? {
            Status::NotStarted => PhaseStage::NotStarted,
            Status::InProgress => PhaseStage::InProgress(ActivePhase::new(fields)?),
            Status::InReview => PhaseStage::InReview(ActivePhase::new(fields)?),
            Status::Complete => PhaseStage::Complete,
            Status::Blocked => PhaseStage::Blocked { reason: owned(Key::BlockedReason)? },
            Status::Cancelled => PhaseStage::Cancelled,
        };
        Some(Self {
            id: owned(Key::Id)?,
            feature_branch: owned(Key::FeatureBranch)?,
            layers: fields.layers()?.to_vec(),
            attempt: Attempt::new(fields)?,
            stage,
            baseline: owned(Key::Baseline),
            final_pr: FinalPr::new(fields),
        })
    }

    pub fn status(&self) -> Status {
        match self.stage {
            PhaseStage::NotStarted => Status::NotStarted,
            PhaseStage::InProgress(_) => Status::InProgress,
            PhaseStage::InReview(_) => Status::InReview,
            PhaseStage::Complete => Status::Complete,
            PhaseStage::Blocked { .. } => Status::Blocked,
            PhaseStage::Cancelled => Status::Cancelled,
        }
    }

    pub fn work(&self) -> Option<&ActivePhase> {
        if let PhaseStage::InProgress(work) | PhaseStage::InReview(work) = &self.stage {
            Some(work)
        } else {
            None
        }
    }

    pub fn rank(&self) -> (Attempt, Status) {
        (self.attempt, self.status())
    }

    pub fn next_phase(&self, config: &Config) -> Option<u32> {
        next_phase(self.attempt.phase, &self.layers, config)
    }

    pub fn next_attempt(&self, config: &Config) -> Option<Attempt> {
        Some(Attempt { phase: self.next_phase(config)?, returns: 0, ..self.attempt })
    }

    pub fn is_in_last_phase(&self, config: &Config) -> bool {
        self.next_phase(config).is_none()
    }
}

impl Attempt {
    pub fn new(fields: &Fields) -> Option<Self> {
        let restarts = fields.number(Key::Restarts).unwrap_or_default();
        Some(Self {
            round: fields.number(Key::Round)?,
            phase: fields.number(Key::Phase)?,
            restarts,
            returns: fields.number(Key::Returns).unwrap_or_default(),
        })
    }

    /// Whether both are one try at one phase, however often a person has sent it back.
    pub fn is_same_phase(self, other: Self) -> bool {
        (self.round, self.phase, self.restarts) == (other.round, other.phase, other.restarts)
    }

    /// The value of `--if`.
    pub fn token(self) -> String {
        let count = |mark, count| if count > 0 { format!("{mark}{count}") } else { String::new() };
        let (restarts, returns) = (count('t', self.restarts), count('c', self.returns));
        format!("r{}p{}{restarts}{returns}", self.round, self.phase)
    }

    pub fn from_token(token: &str) -> Option<Self> {
        let (round, rest) = token.strip_prefix('r')?.split_once('p')?;
        let (rest, returns) = rest.split_once('c').unwrap_or((rest, "0"));
        let (phase, restarts) = rest.split_once('t').unwrap_or((rest, "0"));
        Some(Self {
            round: round.parse().ok()?,
            phase: phase.parse().ok()?,
            restarts: restarts.parse().ok()?,
            returns: returns.parse().ok()?,
        })
    }
}

impl ActivePhase {
    pub fn new(fields: &Fields) -> Option<Self> {
        let owned = |key| fields.text(key).map(str::to_owned);
        let pr = fields.number(Key::ActivePr);
        let base = owned(Key::ActiveBase);
        let head = owned(Key::ActiveHead);
        Some(Self { branch: owned(Key::ActiveBranch)?, pr, base, head })
    }
}

impl FinalPr {
    pub fn new(fields: &Fields) -> Option<Self> {
        fields
            .number(Key::FinalPr)
            .map(Self::Number)
            .or(fields.text(Key::FinalPr).map(|_| Self::Local))
    }
}

impl From<&Fields> for FeatureState {
    fn from(fields: &Fields) -> Self {
        let entries = Key::ALL
            .iter()
            .filter(|key| key.is_usual() || fields.get(**key).is_some())
            .map(|key| {
                let value = match fields.get(*key) {
                    None => serde_json::Value::Null,
                    Some(Value::Number(number)) => (*number).into(),
                    Some(Value::Layers(layers)) => layers.clone().into(),
                    Some(Value::Phases(phases)) => phases.clone().into(),
                    Some(text) => text.to_string().into(),
                };
                (key.name().to_owned(), value)
            });
        Self(entries.collect())
    }
}

/// Whether a feature with these layers runs the phase. `None` if there is no such phase.
pub fn runs(phase: u32, layers: &[String], config: &Config) -> Option<bool> {
    Some(config.phase(phase)?.layer.as_ref().is_none_or(|layer| layers.contains(layer)))
}

pub fn next_phase(phase: u32, layers: &[String], config: &Config) -> Option<u32> {
    let later = (phase + 1..).map_while(|phase| Some((phase, runs(phase, layers, config)?)));
    later.filter(|(_, runs)| *runs).map(|(phase, _)| phase).next()
}

/// Once phase 1 has ended, the baseline is what later work is measured against.
pub fn moved_baseline(before: &Fields, after: &Fields) -> Option<Problem> {
    let (old, new) = before.text(Key::Baseline).zip(after.text(Key::Baseline))?;
    let is_pinned = before.number(Key::Phase) > Some(TESTS_PHASE)
        && before.number(Key::Round) == after.number(Key::Round);
    let message =
        "the baseline is what freezes the tests of phase 1, so it moves only with a new round";
    (is_pinned && !old.starts_with(new) && !new.starts_with(old))
        .then(|| Problem::new(Key::Baseline, Rule::BaselineMoved, message))
}

/// A phase as messages name it: `2 (unit)`.
pub fn label(phase: u32, config: &Config) -> String {
    config
        .phase(phase)
        .map_or_else(|| phase.to_string(), |known| format!("{phase} ({})", known.name))
}

/// Splits the broken rules into errors, which could make an answer wrong, and warnings, which no
/// longer can.
///
/// Once the last phase is complete or the feature is cancelled, leftovers route nothing. They only
/// warn, so that old records do not block a repository's commits.
pub fn errors_and_warnings(fields: &Fields, config: &Config) -> (Vec<Problem>, Vec<Problem>) {
    let is_done = Feature::new(fields).is_some_and(|feature| {
        feature.stage == PhaseStage::Cancelled
            || (feature.stage == PhaseStage::Complete && feature.is_in_last_phase(config))
    });
    let is_leftover =
        |rule| matches!(rule, Rule::BaselineMissing | Rule::EvidenceLeft | Rule::UnknownLayer);
    problems(fields, config)
        .into_iter()
        .partition(|problem| !(is_done && is_leftover(problem.rule)))
}

/// Every rule that the fields break.
pub fn problems(fields: &Fields, config: &Config) -> Vec<Problem> {
    let mut found = Vec::new();
    let mut report = |key, rule, message: String| found.push(Problem::new(key, rule, message));
    let lacks = |key| fields.get(key).is_none();

    for key in Key::ALL.iter().copied() {
        let name = key.name();
        let shape = key.shape();
        if let Some(Value::Invalid(text)) = fields.get(key) {
            report(
                key,
                Rule::InvalidValue,
                format!("`{name}` is {}; it must be {}", quote(text), shape.expected()),
            );
        } else if lacks(key) && key.is_required() {
            report(
                key,
                Rule::MissingKey,
                format!("`{name}` is required; it must be {}", shape.expected()),
            );
        }
    }

    let known_layers = config.all_layers();
    for layer in fields.layers().unwrap_or_default() {
        if !known_layers.contains(&layer.as_str()) {
            let message = format!(
                "no phase runs the layer {}; {}",
                quote(layer),
                suggest(layer, &known_layers)
            );
            report(Key::Layers, Rule::UnknownLayer, message);
        }
    }

    if let Some(phase) = fields.number(Key::Phase) {
        let label = label(phase, config);
        if config.phase(phase).is_none() {
            let message = format!(
                "there is no phase {phase}; the phases are 0 to {}",
                config.phases.len() - 1
            );
            report(Key::Phase, Rule::UnknownPhase, message);
        } else if fields.layers().and_then(|layers| runs(phase, layers, config)) == Some(false) {
            let message = format!(
                "phase {label} is not in this feature's layers, so it never runs; add the layer or move on with --phase"
            );
            report(Key::Phase, Rule::PhaseOutsideLayers, message);
        }
        if phase > TESTS_PHASE && lacks(Key::Baseline) {
            let message = format!(
                "phase {label} needs `test_baseline_commit`: later work is measured against the merged tests of phase 1"
            );
            report(Key::Baseline, Rule::BaselineMissing, message);
        }
    }

    let left: Vec<_> = Key::EVIDENCE.into_iter().filter(|key| !lacks(*key)).collect();
    match (fields.status(), left.first()) {
        (Some(status @ (Status::NotStarted | Status::Complete)), Some(first)) => {
            let names: Vec<_> = left.iter().map(|key| format!("`{}`", key.name())).collect();
            let message = format!(
                "a {} phase cannot keep {}: a later run would resume work that is over; use --clear-evidence",
                status.name(),
                names.join(", ")
            );
            report(*first, Rule::EvidenceLeft, message);
        }
        (Some(status), _) if status.has_work() && lacks(Key::ActiveBranch) => {
            let message = format!(
                "an {} phase needs `active_branch`, or a later run could not find the work",
                status.name()
            );
            report(Key::ActiveBranch, Rule::BranchMissing, message);
        }
        (Some(status), _)
            if status.has_work()
                && fields.get(Key::ActiveBranch) == fields.get(Key::FeatureBranch) =>
        {
            let message =
                "`active_branch` cannot be the feature branch: a phase ends by merging into that"
                    .to_owned();
            report(Key::ActiveBranch, Rule::BranchMissing, message);
        }
        (Some(Status::Blocked), _) if lacks(Key::BlockedReason) => {
            let message = "a blocked feature needs `blocked_reason`, so that a person knows what to lift; use --reason".to_owned();
            report(Key::BlockedReason, Rule::ReasonMissing, message);
        }
        _ => {}
    }
    found
}
