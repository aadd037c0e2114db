//! What an open pull request's checks, reviews and conflicts mean for the agent.

use itertools::Itertools;

use crate::api::facts::{Asked, ForgeChecks, ForgeReview, PullRequest, Readiness, if_known};
use crate::workflow::Context;

/// What keeps a pull request from being merged, and is the agent's to mend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    FailedChecks,
    RequestedChanges,
    Conflict,
}

pub struct Standing {
    pub troubles: Vec<Trouble>,
    /// What is only said.
    remarks: Vec<&'static str>,
}

impl Standing {
    /// `are_tests_red` in the phases whose tests are meant to fail.
    pub fn of(pr: &PullRequest, are_tests_red: bool, cx: &Context) -> Asked<Self> {
        let Readiness { checks, review, draft, conflicts, queued } = current(pr, cx)?;
        let has_failed = checks == Some(ForgeChecks::Failed);
        let troubles = [
            (has_failed && !are_tests_red, Trouble::FailedChecks),
            (review == Some(ForgeReview::ChangesRequested), Trouble::RequestedChanges),
            (conflicts == Some(true), Trouble::Conflict),
        ];
        let remarks = [
            (draft == Some(true), "a draft"),
            (has_failed && are_tests_red, "its checks fail, as tests may in this phase"),
            (checks == Some(ForgeChecks::Pending), "its checks are pending"),
            (checks == Some(ForgeChecks::Passed), "its checks have passed"),
            (review == Some(ForgeReview::Required), "it awaits a review"),
            (review == Some(ForgeReview::Approved), "approved"),
            (queued == Some(true), "queued to merge"),
        ];
        Ok(Self { troubles: those_that_hold(troubles), remarks: those_that_hold(remarks) })
    }

    /// The words that follow "is open".
    pub fn describe(&self, base: &str) -> String {
        let remarks = match self.remarks.as_slice() {
            [] => String::new(),
            remarks => format!(" ({})", remarks.join("; ")),
        };
        if self.troubles.is_empty() {
            return remarks;
        }
        let name = |trouble: &Trouble| match trouble {
            Trouble::FailedChecks => "its checks have failed".to_owned(),
            Trouble::RequestedChanges => "a reviewer has requested changes".to_owned(),
            Trouble::Conflict => format!("it has a conflict with {base}"),
        };
        format!("{remarks}, but {}", self.troubles.iter().map(name).join(", and "))
    }
}

/// A forge takes a moment to see a push, and until then it speaks of an earlier commit.
fn current(pr: &PullRequest, cx: &Context) -> Asked<Readiness> {
    let of_any_commit = Readiness { draft: pr.readiness.draft, ..Readiness::default() };
    if pr.readiness == of_any_commit {
        return Ok(of_any_commit);
    }
    let pushed = if_known(cx.facts.branch(&pr.head).map(|branch| branch.where_pushed().remote))?;
    let Some(pushed) = pushed.filter(|tip| *tip != pr.head_commit) else { return Ok(pr.readiness) };
    let is_outdated = if_known(cx.facts.contains(&pushed, &pr.head_commit))? == Some(true);
    Ok(if is_outdated { of_any_commit } else { pr.readiness })
}

fn those_that_hold<T>(candidates: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    candidates.into_iter().filter_map(|(holds, one)| holds.then_some(one)).collect()
}
