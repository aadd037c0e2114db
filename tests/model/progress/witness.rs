//! An account of what was approved, kept from the commands that succeeded alone.

use std::collections::BTreeSet;

use serde_json::Value;

use super::world::Version;
use super::{DECISIONS, Node, gate_of, is_committed};

/// What task 1 has been through. Task 2 has no gate, and is there to be started too early.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Witness {
    pub gates: BTreeSet<&'static str>,
    pub passed: BTreeSet<&'static str>,
    pub shown: Option<Version>,
    pub approved: BTreeSet<Version>,
    /// The committed version at the first review that was approved.
    pub base: Option<Version>,
    pub base_when_shown: Option<Version>,
    pub is_logged: bool,
    /// The committed version when the tool started the task.
    pub claimed_at: Option<Version>,
}

impl Node {
    pub fn witness(&mut self, command: &str, from: &str, task: &Value) {
        if !command.contains("--task 1") {
            return;
        }
        let to = self.statuses[0].clone();
        let decision = DECISIONS
            .into_iter()
            .find(|decision| command.contains(&format!("decide P {decision}")));
        self.require(
            decision.is_some() || from == to || gate_of(from).is_none(),
            "`set` left a gate",
        );
        self.require(decision == Some("skip") || to != "skipped", "`set` skipped a task");
        self.require(
            from != "pending" || matches!(&*to, "in-progress" | "skipped"),
            "a task ended before it started",
        );
        self.require(!matches!(from, "done" | "skipped"), "a finished task moved");
        self.require(to != "failed" || command.contains("--reason"), "failed with no reason");

        let (working, committed) = (self.world.working, self.world.committed());
        self.require(
            decision != Some("approve") || self.witness.shown.is_none_or(|shown| shown == working),
            "approved otherwise than it was presented",
        );
        let witness = &mut self.witness;
        if (decision, from, &*to) == (None, "pending", "in-progress") {
            witness.claimed_at = witness.claimed_at.or(Some(committed));
        }
        match (decision, gate_of(from), gate_of(&to)) {
            (Some("approve"), Some("test"), _) => {
                witness.passed.insert("test");
                witness.shown = None;
            }
            (Some("approve"), ..) => {
                witness.passed = witness.gates.clone();
                witness.approved.insert(witness.shown.take().unwrap_or(working));
                witness.base = witness.base.or(witness.base_when_shown).or(Some(committed));
            }
            (Some("revert"), ..) => {
                *witness = Witness { gates: gates_of(task), ..Witness::default() }
            }
            (Some("changes"), ..) => (witness.shown, witness.base_when_shown) = (None, None),
            (None, _, Some(gate)) => {
                witness.passed.remove(gate);
                witness.shown = Some(working);
                if gate == "done" {
                    witness.base_when_shown = Some(committed);
                }
            }
            // Its gates were behind it on its word alone.
            (None, ..) if from == "code-review" && !witness.is_logged && !is_committed(&to) => {
                witness.passed.clear()
            }
            _ => {}
        }
        witness.is_logged = self.world.record.as_ref().unwrap().contains("Gate Log");

        let Witness { gates, passed, approved, base, claimed_at, .. } = &self.witness;
        if let (None, Some(gate)) = (decision, gate_of(&to)) {
            self.require(gates.contains(gate), "entered a gate that it lacks");
            self.require(
                command.contains("--expected") || command.contains("--lessons"),
                "entered a gate without its outputs",
            );
            self.require(
                gate == "test" || from == to || !gates.contains("test") || passed.contains("test"),
                "passed its gates out of order",
            );
            self.require(
                gate == "test"
                    || working != committed
                    || self.world.commits.iter().any(|version| *version != 0)
                    || command.contains("--commit"),
                "a review of nothing",
            );
        }
        if is_committed(&to) {
            self.require(gates.is_subset(passed), "done without its approvals");
            self.require(
                task["commits"].as_array().is_some_and(|commits| !commits.is_empty()),
                "done without a commit",
            );
            self.require(!command.contains("dead"), "done with a commit that git lacks");
            let is_covered =
                base.is_none_or(|base| base == committed) || approved.contains(&committed);
            self.require(
                is_covered || from == "code-review" || !command.contains("HEAD"),
                "done with work that was not approved",
            );
            let is_claim_covered =
                claimed_at.is_none_or(|base| base == committed) || approved.contains(&committed);
            self.require(
                is_claim_covered || approved.is_empty(),
                "done with unapproved work since its claim",
            );
        }
    }
}

fn gates_of(task: &Value) -> BTreeSet<&'static str> {
    ["test", "done"]
        .into_iter()
        .filter(|gate| task["gates"].as_array().unwrap().contains(&(*gate).into()))
        .collect()
}
