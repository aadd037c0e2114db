//! Which commits are a claim's own, wherever a rebase has moved them.

use rustc_hash::FxHashSet;

use super::claim::Claim;
use super::{Work, person};
use crate::api::CommitRange;
use crate::api::facts::{Asked, Commit, CommitNode, Halt, if_known};
use crate::issue::{Issue, Rule};

impl Work<'_> {
    /// Whether whoever is running the tool holds the claim.
    pub fn is_claimed_by_user(self, claim: &Claim) -> Asked<bool> {
        let (user, head) = (self.cx.user(), self.head()?);
        let entry = match head {
            Some(head) if claim.people.is_empty() => self.entry_of(claim, &head)?,
            _ => None,
        };
        let (claimants, user) = (self.claimants(claim, entry.as_ref())?, user?);
        Ok(claimants.iter().any(|claimant| person::may_be_same(claimant, &user)))
    }

    /// Why no task can be claimed now. A stopped rebase shows the record as it was at an earlier commit, and a claim
    /// made in that would conflict with the commits still to come.
    pub fn objection_to_claim(self) -> Asked<Option<Issue>> {
        let is_detached = self.cx.checkout()?.is_some_and(|here| here.branch.is_none());
        if !is_detached || !self.cx.is_rebasing()? {
            return Ok(None);
        }
        let message = "a rebase is under way, so the record may not be the latest; finish or abort the rebase first";
        Ok(Some(Issue::new(self.record, Rule::OtherBranch, message.to_owned())))
    }

    /// The claimants' commits since the claim, oldest first: those of HEAD, or those of a range.
    pub fn commits_of(self, claim: &Claim, range: Option<&CommitRange>) -> Asked<Vec<Commit>> {
        let tip = match range {
            Some(range) => Some(range.tip.clone()),
            None => self.head()?,
        };
        let Some(tip) = tip.filter(|tip| Some(tip) != claim.commit.as_ref()) else {
            return Ok(Vec::new());
        };
        let entry = self.entry_of(claim, &tip)?;
        let people = self.claimants(claim, entry.as_ref())?;
        let history = History { claim, tip: &tip, people, work: self };
        let mut commits = history.since_claim(entry.as_ref(), range)?;
        if let Some(range) = range {
            let inside = history.ids_since(Some(&range.base))?;
            commits.retain(|commit| inside.contains(&commit.id));
        }
        let asked: Vec<_> = commits.into_iter().map(|commit| self.without_merged(commit)).collect();
        asked.into_iter().collect()
    }

    /// Keeps the commits that may be undone with the unit. One that came from the default branch is
    /// reviewed with it, but is not the unit's to take back.
    pub fn own_to_undo(self, claim: &Claim, mut commits: Vec<String>) -> Asked<Vec<String>> {
        if commits.is_empty() {
            return Ok(commits);
        }
        for tip in self.trunk_beside(claim)? {
            let ids: Vec<_> = commits.iter().map(String::as_str).collect();
            let merged: Vec<_> =
                self.contained_in(&tip, &ids)?.into_iter().map(str::to_owned).collect();
            commits.retain(|commit| !merged.contains(commit));
        }
        Ok(commits)
    }

    /// The tips of the default branch, unless the work is done on it.
    pub fn trunk_beside(self, claim: &Claim) -> Asked<Vec<String>> {
        let Some(here) = self.cx.facts.repository()? else { return Ok(Vec::new()) };
        let default = self.cx.config.trunk(Some(&here)).map(str::to_owned);
        match default {
            Some(name) if ![&here.branch, &claim.branch].contains(&&Some(name.clone())) => {
                Ok(self.cx.facts.branch(&name)?.tips().into_iter().map(str::to_owned).collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    /// The commit in which the claim entered the record, or `None` if it is not committed.
    fn entry_of(self, claim: &Claim, tip: &str) -> Asked<Option<CommitNode>> {
        let Some(mark) = &claim.mark else { return Ok(None) };
        let start = self.start_of(claim, tip)?.map(|start| start.commit);
        let naming = self.cx.facts.commits_naming(mark, self.record, tip, start);
        Ok(if_known(naming)?.pop())
    }

    /// The logged commit, if git still has it.
    fn start_of<'c>(self, claim: &'c Claim, tip: &str) -> Asked<Option<Start<'c>>> {
        let Some(commit) = claim.commit.as_deref() else { return Ok(None) };
        Ok(self.cx.facts.contains(tip, commit)?.map(|is_here| Start { commit, is_here }))
    }

    /// A claim that names nobody is that of whoever committed it, or is about to.
    fn claimants(self, claim: &Claim, entry: Option<&CommitNode>) -> Asked<Vec<String>> {
        match entry {
            _ if !claim.people.is_empty() => Ok(claim.people.clone()),
            None => Ok(vec![self.cx.user()?]),
            Some(entry) => {
                let commit = self.changes_in(&[&entry.id])?.pop();
                Ok(vec![commit.and_then(|commit| commit.author).unwrap_or_default()])
            }
        }
    }
}

struct Start<'c> {
    commit: &'c str,
    /// False once an amend or a rebase has replaced it.
    is_here: bool,
}

/// The claimants' commits that lead to one tip.
struct History<'a> {
    claim: &'a Claim,
    tip: &'a str,
    people: Vec<String>,
    work: Work<'a>,
}

impl History<'_> {
    fn since_claim(
        &self,
        entry: Option<&CommitNode>,
        range: Option<&CommitRange>,
    ) -> Asked<Vec<Commit>> {
        let before_entry = entry.and_then(|entry| entry.parents.first()).map(String::as_str);
        let Some(start) = self.work.start_of(self.claim, self.tip)? else {
            return match (entry, before_entry, range) {
                (None, ..) => Ok(Vec::new()),
                (_, Some(parent), _) => self.since(Some(parent)),
                (_, None, Some(range)) => self.since(Some(&range.base)),
                (_, None, None) if self.work.cx.facts.is_shallow()? => Err(Halt::unavailable(
                    "this shallow clone lacks the commits since the claim; run `git fetch --unshallow`".to_owned(),
                )),
                (_, None, None) => self.since(None),
            };
        };
        let after_entry = entry.map(|_| self.ids_since(before_entry));
        let mut commits = self.since(Some(start.commit))?;
        let after_entry = after_entry.transpose()?.unwrap_or_default();
        if commits.iter().all(|commit| after_entry.contains(&commit.id)) {
            return Ok(commits);
        }

        // The rest were committed ahead of the record, or else a rebase has put them there.
        let off_trunk = self.off_trunk(entry);
        let is_replayed = entry.is_some() && !start.is_here;
        let replaced =
            if is_replayed { self.work.changes_in(&[start.commit])?.pop() } else { None };
        let off_trunk = off_trunk?;
        let is_early_work = |commit: &Commit| {
            let is_amended = replaced.as_ref().is_some_and(|old| old.parents == commit.parents);
            off_trunk.iter().all(|ids| ids.contains(&commit.id))
                && (!is_replayed || is_amended || self.is_after_claim(commit))
        };
        commits.retain(|commit| after_entry.contains(&commit.id) || is_early_work(commit));
        Ok(commits)
    }

    /// A rebase keeps the time at which a commit was written.
    fn is_after_claim(&self, commit: &Commit) -> bool {
        let seconds = .."2031-02-03T04:05:06".len();
        let times = commit.time.as_ref().zip(self.claim.time.as_ref());
        times.is_some_and(|(written, claimed)| written.get(seconds) > claimed.get(seconds))
    }

    /// For each tip of the default branch, the commits that it lacks. There are no such lists where the
    /// work is done on that branch, or has reached it.
    fn off_trunk(&self, entry: Option<&CommitNode>) -> Asked<Vec<FxHashSet<String>>> {
        let cx = self.work.cx;
        let mut lists = Vec::new();
        for tip in &self.work.trunk_beside(self.claim)? {
            let has_claim = entry.map(|entry| cx.facts.contains(tip, &entry.id));
            let ids = self.ids_since(Some(tip))?;
            if has_claim.transpose()?.flatten() != Some(true) {
                lists.push(ids);
            }
        }
        Ok(lists)
    }

    fn ids_since(&self, base: Option<&str>) -> Asked<FxHashSet<String>> {
        Ok(self.since(base)?.into_iter().map(|commit| commit.id).collect())
    }

    fn since(&self, base: Option<&str>) -> Asked<Vec<Commit>> {
        let addresses: Option<Vec<_>> =
            self.people.iter().map(|one| person::address(one)).collect();
        let addresses: Option<Vec<_>> =
            addresses.as_ref().map(|all| all.iter().map(String::as_str).collect());
        let commits = self.work.cx.facts.history(base, self.tip, false, addresses.as_deref())?;
        let is_theirs = |commit: &Commit| {
            let author = commit.author.as_deref().unwrap_or_default();
            self.people.iter().any(|one| person::may_be_same(one, author))
        };
        Ok(commits.into_iter().flatten().filter(is_theirs).collect())
    }
}
