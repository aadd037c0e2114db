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
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Review {
    pub scope: Scope,
    pub mode: Mode,
    pub verb: String,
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
    /// Rises each time that concerns are sent back to be addressed.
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

impl Decision {
    /// These outlast a change to the material.
    pub fn ends_the_work(self) -> bool {
        matches!(self, Self::Drop | Self::Abort)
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
