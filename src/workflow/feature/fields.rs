//! The feature's frontmatter keys, and the flags that write them.

use super::values::{Shape, Status};
use crate::api::flags::{COMMENTS, Flag, IF, KIND, ONLY, Takes};

macro_rules! keys {
    ($($key:ident $name:literal $shape:ident $about:literal;)*) => {
        /// The keys are in the order that `init` writes them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key {
            $(#[doc = $about] $key,)*
        }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$key => $name,)* }
            }

            pub fn shape(self) -> Shape {
                match self { $(Self::$key => Shape::$shape,)* }
            }

            pub fn about(self) -> &'static str {
                match self { $(Self::$key => $about,)* }
            }
        }
    };
}

keys! {
    SchemaVersion "schema_version" Ordinal "The record format: 1.";
    Id "id" Text "The feature's id, which is also the file name. Also read as `linear_id`.";
    Domain "domain" Text "Free text: the part of the product.";
    Surface "surface" Text "Free text: where users meet the feature.";
    FeatureBranch "feature_branch" Branch "The branch that every phase merges into.";
    Layers "layers" Layers "The test layers that this feature runs.";
    Phase "phase" Count "The current phase, from 0.";
    Round "round" Ordinal "From 1. Each return to phase 1 adds one.";
    PhaseStatus "phase_status" Status "`not_started`, `in_progress`, `in_review`, `complete`, `blocked` or `cancelled`.";
    ActiveBranch "active_branch" Branch "The phase's one branch.";
    ActivePr "active_pr" Pr "The phase's pull request.";
    ActiveBase "active_base" Commit "Where `active_branch` was cut.";
    ActiveHead "active_head" Commit "The tip of `active_branch` when it went to review.";
    Tasks "phase_tasks" Path "The progress file, checklist, plan or loop that has this phase's tasks. Written only when there is one.";
    Baseline "test_baseline_commit" Commit "The merge of phase 1, which later phases are measured against.";
    FinalPr "final_pr" FinalPr "The pull request into the default branch, or `local` for a merge without a forge.";
    BlockedReason "blocked_reason" Text "Why the feature is blocked.";
    Restarts "restarts" Count "How often a person has restarted a phase of this feature.";
    Returns "changes_requested" Count "How often a person has sent this phase back from review. Written only when one has.";
    Reached "phases_reached" Phases "The phases of this round that `set` has entered or left, which tell a squash merge from a jump. Written from the first move on.";
}

impl Key {
    /// What ties a phase to git and the forge.
    pub const EVIDENCE: [Self; 4] =
        [Self::ActiveBranch, Self::ActivePr, Self::ActiveBase, Self::ActiveHead];

    pub fn is_required(self) -> bool {
        self <= Self::PhaseStatus && !matches!(self, Self::Domain | Self::Surface)
    }

    /// Whether a new record has its line, and every answer its value.
    pub fn is_usual(self) -> bool {
        !matches!(self, Self::Tasks | Self::Returns | Self::Reached)
    }

    /// The key that a spelling in lower case stands for.
    pub fn named(name: &str) -> Option<Self> {
        let name = if name == "linear_id" { "id" } else { name };
        Self::ALL.iter().copied().find(|key| key.name() == name)
    }
}

pub fn key_names() -> Vec<&'static str> {
    Key::ALL.iter().map(|key| key.name()).collect()
}

pub const INIT_FLAGS: &[Flag] = &[
    KIND,
    Flag::new(
        "feature_branch",
        Takes::Text,
        "branch",
        "The branch that phases merge into (default: feature/<id>)",
    ),
    Flag::new("layers", Takes::List, "a,b", "The test layers to run (default: all)"),
    Flag::new("domain", Takes::Text, "text", "The part of the product"),
    Flag::new("surface", Takes::Text, "text", "Where users meet the feature"),
];

pub const SET_FLAGS: &[Flag] = &[
    Flag::new("phase", Takes::Number, "n", "Move to this phase"),
    Flag::new("status", Takes::OneOf(&Status::NAMES), "status", "The phase's status"),
    Flag::new("round", Takes::Number, "n", "Start this round, back in phase 1"),
    Flag::new("branch", Takes::Text, "branch", "The phase's branch; also records where it was cut"),
    Flag::new(
        "pr",
        Takes::NumberOrText,
        "pr",
        "The phase's pull request: a number, #12, !12 or a URL",
    ),
    Flag::new("baseline", Takes::Text, "commit", "Pin the test baseline to a commit that git has"),
    Flag::new(
        "final_pr",
        Takes::NumberOrText,
        "pr",
        "The final pull request, or local for a merge without a forge",
    ),
    Flag::new(
        "tasks",
        Takes::Text,
        "record",
        "Link the phase to the progress file, checklist, plan or loop that has its tasks",
    ),
    Flag::new("layers", Takes::List, "a,b", "Replace the test layers"),
    Flag::new(
        "reason",
        Takes::LongText,
        "text",
        "Why the feature is blocked; with any other status, a note",
    ),
    Flag::new("note", Takes::LongText, "text", "Append to the Dev Log"),
    Flag::new("clear", Takes::List, "key", "Set an optional key to null"),
    Flag::new(
        "from",
        Takes::Text,
        "rev",
        "Take in the copy on another branch: its state if that is later, and both copies' lines",
    ),
    Flag::new("clear_evidence", Takes::Nothing, "", "Clear the four active_ keys"),
    IF,
];

/// The engine itself takes `waive`.
pub const DECISIONS: [&str; 7] =
    ["approve", "changes", "restart", "drop", "unlink", "waive", "cancel"];

pub const DECIDE_FLAGS: &[Flag] = &[
    Flag::new("decision", Takes::OneOf(&DECISIONS), "decision", "What the person decided")
        .required(),
    Flag::new("layer", Takes::Text, "layer", "The layer to drop"),
    Flag::new("reason", Takes::LongText, "text", "Why, for the Dev Log"),
    COMMENTS,
    ONLY,
    IF,
];
