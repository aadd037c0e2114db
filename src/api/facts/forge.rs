//! What a host reports of the site that has the repository's pull requests. GitLab's merge requests count as such.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(rename_all = "camelCase")]
pub struct Forge {
    /// The web address of the repository that has the default branch.
    pub url: String,
    /// Whether the forge's own command is installed: `gh`, or for GitLab `glab`.
    pub has_gh: bool,
    /// Default: `github`.
    pub kind: Option<ForgeKind>,
    /// The web address of the user's fork, if that is where they push.
    pub fork: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ForgeKind {
    #[default]
    GitHub,
    GitLab,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PullRequest {
    pub number: u32,
    pub url: String,
    pub state: PullRequestState,
    pub head: String,
    pub head_commit: String,
    pub base: String,
    pub merge_commit: Option<String>,
    #[serde(flatten)]
    pub readiness: Readiness,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PullRequestState {
    Open,
    Merged,
    Closed,
}

/// How near an open pull request is to its merge, as of its head commit. What is left out is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Readiness {
    pub checks: Option<ForgeChecks>,
    pub review: Option<ForgeReview>,
    pub draft: Option<bool>,
    pub conflicts: Option<bool>,
    /// Whether the forge will merge it by itself.
    pub queued: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ForgeChecks {
    Passed,
    Failed,
    Pending,
}

/// A request for changes that a push has followed is `required`, since it is the reviewer's turn again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ForgeReview {
    Approved,
    ChangesRequested,
    Required,
}

impl ForgeKind {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::GitHub => "PR",
            Self::GitLab => "MR",
        }
    }

    pub(crate) fn name_of(self, number: u32) -> String {
        match self {
            Self::GitHub => format!("PR #{number}"),
            Self::GitLab => format!("MR !{number}"),
        }
    }
}
