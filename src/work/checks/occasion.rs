//! The steps of a piece of work that need the checks, and what each of them asks.

use crate::api::command::{HintRole, Invocation};
use crate::api::config::{Check, Config};
use crate::api::{Hint, UnitName};
use crate::work::claim::Claim;

/// The phase of a feature in which its tests are written.
const TESTS_PHASE: u32 = 1;

#[derive(Clone)]
pub struct Occasion {
    /// Tasks that are open together share one run.
    pub units: Vec<UnitName>,
    pub milestone: Milestone,
    /// Whether a phase or the whole record ends with it.
    pub is_end: bool,
    /// Whether the step says that the work is in commits, with no gate that has compared them.
    pub rests_on_commits: bool,
    /// `None` until the work is started.
    pub claim: Option<Claim>,
    /// The phase that the work is, or that its tasks are linked to.
    pub phase: Option<PhaseInHand>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    /// The tests go to a person ahead of their code.
    TestGate,
    /// The work is presented, goes to review, or is called done or verified.
    Done,
    /// A task is done while others of its wave are open. The last of them needs the run.
    MidWave,
    /// A task comes ahead of the checkpoint that needs the run. Its checks are only shown, since it may be meant to
    /// leave tests failing.
    Interim,
    /// A phase ends by its merge, which may hold more than went to review.
    Merge,
}

#[derive(Clone, Copy)]
pub struct PhaseInHand {
    pub number: u32,
    /// The phase by whose end the tests of phase 1 must pass.
    pub last_layer: u32,
}

impl Occasion {
    pub fn new(unit: UnitName, milestone: Milestone, claim: Option<Claim>) -> Self {
        Self {
            units: vec![unit],
            milestone,
            is_end: false,
            rests_on_commits: false,
            claim,
            phase: None,
        }
    }

    pub fn is_due(&self, check: &Check, config: &Config) -> bool {
        let first_phase = check.layer.as_ref().and_then(|layer| {
            config.phases.iter().position(|phase| phase.layer.as_ref() == Some(layer))
        });
        let is_reached = |phase: PhaseInHand| Some(phase.number as usize) >= first_phase;
        !self.is_planning()
            && (self.is_end || !check.is_at_end)
            && self.phase.is_none_or(is_reached)
    }

    /// Whether it is in phase 0, which has no code to check.
    pub fn is_planning(&self) -> bool {
        self.phase.is_some_and(|phase| phase.number < TESTS_PHASE)
    }

    /// Whether tests are being written ahead of their code, so that failures are the aim.
    pub fn aims_to_fail(&self) -> bool {
        self.milestone == Milestone::TestGate
            || self.phase.is_some_and(|phase| phase.number == TESTS_PHASE)
    }

    /// Whether the run is the one that later runs of the frozen tests are compared with.
    pub fn freezes(&self) -> bool {
        self.milestone == Milestone::TestGate || (self.aims_to_fail() && self.is_phase())
    }

    /// Whether the work is between phase 1 and the end of the last layer's phase.
    pub fn is_implementing(&self) -> bool {
        self.phase.is_some_and(|phase| (TESTS_PHASE + 1..=phase.last_layer).contains(&phase.number))
    }

    /// Whether what failed at the end of phase 1 may fail here too.
    pub fn excuses_phase_one(&self) -> bool {
        let is_last = self.phase.is_some_and(|phase| phase.number == phase.last_layer);
        self.is_implementing() && !(is_last && self.is_phase())
    }

    pub fn is_phase(&self) -> bool {
        self.units.iter().any(|unit| matches!(unit, UnitName::Phase { .. }))
    }

    pub fn labels(&self) -> Vec<String> {
        self.units.iter().map(label).collect()
    }
}

/// What the log calls a unit.
pub fn label(unit: &UnitName) -> String {
    match unit {
        UnitName::Whole => "the whole".to_owned(),
        UnitName::Phase { number, attempt } => format!("phase {number} ({attempt})"),
        UnitName::Task(id) => format!("task {id}"),
    }
}

/// The command for a kind to print ahead of a step that needs the checks. `verify` names the record.
pub fn verify_hint(verify: Invocation, config: &Config) -> Option<Hint> {
    let hint = verify.why("run the checks, after the last change to the work");
    (!config.checks.is_empty()).then(|| hint.in_role(HintRole::Verify))
}

/// The command for a kind to print where work is about to begin.
pub fn baseline_hint(verify: Invocation, config: &Config) -> Option<Hint> {
    let hint = verify.switch("baseline").why("before any work: record what fails already");
    (!config.checks.is_empty()).then(|| hint.in_role(HintRole::Baseline))
}
