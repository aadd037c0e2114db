//! A review as it reads: what it is of, who was asked, and what they said.

use crate::api::UnitName;
use crate::api::config::reviews::{Mode, Scope};
use crate::words::named;

named! {
    /// Worst first.
    Word {
        Stop = "stop",
        Pause = "pause",
        Continue = "continue",
    }
}

named! {
    Weight {
        Blocking = "blocking",
        Advisory = "advisory",
    }
}

named! {
    Decision {
        Proceed = "proceed",
        Address = "address",
        Drop = "drop",
        Override = "override",
        Abort = "abort",
        Cancel = "cancel",
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Review {
    pub scope: Scope,
    pub mode: Mode,
    pub verb: String,
    /// Who made the review, as `Name <address>`. An older record does not say.
    pub author: Option<String>,
    pub link: Option<Link>,
    /// The plan's file, where the subject does not supply one.
    pub plan: Option<String>,
    /// Words to match topics against, besides the plan's.
    pub about: Option<String>,
    /// The files under review. If there are none, it covers the whole diff or the files that the
    /// subject declares.
    pub files: Vec<String>,
    /// The commit that the diff starts from.
    pub base: Option<String>,
    /// The fingerprint of the material that the members were chosen for.
    pub chosen_for: String,
    /// The fingerprint of that material's exact bytes, which saves reading them while they last. An
    /// older record has none, since its `chosen_for` is of the bytes.
    pub exact: Option<String>,
    /// Rises with each decision after which the same choices can come up again.
    pub round: u32,
    /// The decision that stands, with the fingerprint of the material that it was about.
    pub decided: Option<(Decision, String)>,
    pub members: Vec<Member>,
    pub verdicts: Vec<Recorded>,
    pub baseline: Option<Vec<String>>,
    /// The failing checks, with the fingerprint of the material that they ran on.
    pub failures: Option<(Vec<String>, String)>,
    /// The fingerprint of each list of failures that was ever given, by which its file is known.
    pub lists: Vec<String>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    pub subject: String,
    pub unit: UnitName,
    /// The subject's count of such checkpoints passed, when the review was made.
    pub passes: usize,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    pub why: String,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Verdict {
    pub member: String,
    pub word: Word,
    pub concerns: Vec<Concern>,
    pub addressed: Vec<String>,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Concern {
    pub weight: Option<Weight>,
    pub description: String,
    pub evidence: String,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Recorded {
    pub verdict: Verdict,
    /// The fingerprint of what it saw, or [`SPENT`].
    pub covers: String,
}

/// What a verdict covers once its concerns were sent back.
pub const SPENT: &str = "nothing";

/// This many pauses count as a stop.
const PAUSES_THAT_HALT: usize = 3;

impl Review {
    pub fn verdicts_on(&self, fingerprint: &str) -> Vec<&Verdict> {
        let covering = self.verdicts.iter().filter(|recorded| recorded.covers == fingerprint);
        covering.map(|recorded| &recorded.verdict).collect()
    }

    /// The decision that holds for the material with this fingerprint.
    pub fn decision_on(&self, fingerprint: &str) -> Option<Decision> {
        let (decision, covers) = self.decided.as_ref()?;
        (decision.ends_the_work() || covers == fingerprint).then_some(*decision)
    }

    /// Whether the members have stopped the work, and no person has answered. It depends on the
    /// record alone, where only a decision moves `chosen_for` past a halt, so no change lifts it.
    pub fn is_halted(&self) -> bool {
        self.mode == Mode::Full
            && self.decision_on(&self.chosen_for).is_none()
            && amount_to_a_halt(&self.verdicts_on(&self.chosen_for))
    }

    /// Whether a person has dropped, aborted or cancelled it.
    pub fn is_ended(&self) -> bool {
        self.decided.as_ref().is_some_and(|(decision, _)| decision.ends_the_work())
    }

    pub fn is_cancelled(&self) -> bool {
        matches!(self.decided, Some((Decision::Cancel, _)))
    }
}

pub fn amount_to_a_halt(verdicts: &[&Verdict]) -> bool {
    let count = |word| verdicts.iter().filter(|verdict| verdict.word == word).count();
    count(Word::Stop) > 0 || count(Word::Pause) >= PAUSES_THAT_HALT
}

impl Decision {
    /// These outlast a change to the material.
    pub fn ends_the_work(self) -> bool {
        matches!(self, Self::Drop | Self::Abort | Self::Cancel)
    }
}

/// Members are known with or without the prefix of their folder.
pub fn member_name(name: &str) -> String {
    let name = name.trim().to_lowercase();
    name.strip_prefix("cabinet-").unwrap_or(&name).to_owned()
}

/// Whether a name can stand in the record's lists and in a command.
pub fn is_member_name(name: &str) -> bool {
    name.len() <= 100
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_. ".contains(c))
}
