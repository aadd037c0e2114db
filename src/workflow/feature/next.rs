//! A feature's next action, with what its commands have to bring about.

use super::delivery::Merge;
use super::readiness::{Standing, Trouble};
use crate::api::facts::PullRequest;
use crate::api::{Action, Caption, Resolution};
use crate::issue::Issue;

pub struct Next {
    pub resolution: Resolution,
    pub next_step: NextStep,
    pub warnings: Vec<Issue>,
    pub pr: Option<PullRequest>,
}

/// What `help` and `choices` have to bring about.
pub enum NextStep {
    Nothing,
    Begin {
        branch: String,
    },
    Work {
        branch: String,
        has_pr: bool,
    },
    AwaitMerge {
        branch: String,
        awaited: Awaited,
    },
    Mend {
        pr: PullRequest,
        troubles: Vec<Trouble>,
    },
    /// The forge has named no merge commit, and git must find it before it can be the baseline.
    FetchMerge,
    Advance(Option<Merge>),
    HandOver(Option<Merge>),
    AwaitFinalMerge {
        unrecorded: Option<u32>,
        has_pr: bool,
        last_merge: Option<Merge>,
    },
    Decide(WaysOut),
    /// A cancel counts for others, and lets the record be deleted, only once it is committed.
    SaveCancel,
}

/// What stands between a phase that is handed over and its merge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    /// `unrecorded` is its number, if the record does not say yet that the phase is in review.
    PullRequest { unrecorded: Option<u32> },
    /// The branch has work, and no pull request. `may_have_pr` if the forge could not be asked.
    Branch { may_have_pr: bool },
    /// The branch has no work, so no merge will end the phase.
    Nothing,
}

/// What a person can do about a stop.
#[derive(Default)]
pub struct WaysOut {
    pub approve: bool,
    pub restart: bool,
    pub recreate_branch: bool,
    pub replace_pr: bool,
    pub fetch_pr: Option<PullRequest>,
    /// Whether the forge gave no answer, which may pass.
    pub ask_again: bool,
}

pub fn merge_caption(subject: &str, detail: &str) -> Caption {
    Caption::new(format!("{subject} awaits your merge"))
        .with(detail)
        .without("approve", "the merge is the approval")
}

pub fn mending(cause: String, pr: PullRequest, Standing { troubles, .. }: Standing) -> Next {
    let reason = format!("{cause}; mend that on the same branch");
    let resolution =
        Resolution { branch: Some(pr.head.clone()), ..Resolution::new(Action::Resume, reason) };
    let caption = Caption::new("The agent has something to mend").with(&cause);
    Next::from(resolution)
        .saying(caption)
        .with(NextStep::Mend { pr: pr.clone(), troubles })
        .about(pr)
}

pub fn finished(reason: String, url: Option<String>) -> Next {
    Resolution { url, finished: Some(true), ..Resolution::new(Action::ReportAndStop, reason) }
        .into()
}

impl Next {
    pub fn with(self, next_step: NextStep) -> Self {
        Self { next_step, ..self }
    }

    pub fn saying(mut self, caption: Caption) -> Self {
        self.resolution.say(caption);
        self
    }

    pub fn about(mut self, pr: PullRequest) -> Self {
        self.resolution.url = Some(pr.url.clone());
        Self { pr: Some(pr), ..self }
    }
}

impl From<Resolution> for Next {
    fn from(resolution: Resolution) -> Self {
        Self { resolution, next_step: NextStep::Nothing, warnings: Vec::new(), pr: None }
    }
}
