//! The branch shares work with the target's own line. Either the target was fast-forwarded to the
//! branch, or an empty branch caught up with the target. The graph looks the same both ways, so
//! the record's history and the reflog have to tell where the work was made.

use rustc_hash::FxHashSet;

use super::Proof;
use super::history::Diff;
use crate::api::facts::{Asked, Authorship, ReflogEntry};

/// The commands that move a branch to commits that were made elsewhere.
const CATCH_UPS: [&str; 4] = ["merge", "rebase", "reset", "pull"];

impl Proof<'_> {
    /// `fork` is the newest commit of the target's own line that the branch has.
    pub(super) fn was_fast_forwarded(&self, fork: &str) -> Asked<bool> {
        let base = match self.cut_at {
            Some(cut_at) => Some(cut_at.to_owned()),
            None => self.facts.reflog(self.branch.name)?.pop().map(|creation| creation.commit),
        };
        let Some(base) = base else { return Ok(false) };
        let shared = self.history.own_work(fork, &[&base])?;
        if shared.is_empty() {
            return Ok(false);
        }
        if self.has_work_since_claim(fork, &base)? {
            return Ok(true);
        }

        let reflog = self.facts.reflog(self.branch.name)?;
        let Some(creation) = reflog.last() else { return Ok(fork == self.tip) };
        if self.was_made_on_branch(&shared, &reflog)? {
            return Ok(true);
        }
        // A branch that had work when it was created here got it from its copy on the remote.
        Ok(!self.history.work(&creation.commit, &[&base])?.is_empty())
    }

    /// Work that follows the commit in which the record first names the branch is the branch's.
    fn has_work_since_claim(&self, fork: &str, base: &str) -> Asked<bool> {
        let Some(record) = self.branch.record else { return Ok(false) };
        let naming = self.facts.commits_naming(self.branch.name, record, fork, Some(base))?;
        let Some(claim) = naming.last().filter(|claim| !claim.parents.is_empty()) else {
            return Ok(false);
        };
        let before_claim: Vec<_> = claim.parents.iter().map(String::as_str).collect();
        Ok(!self.history.own_work(fork, &before_claim)?.is_empty())
    }

    /// Commits are compared by author time and subject, since a rebase keeps those.
    fn was_made_on_branch(&self, shared: &[Diff], reflog: &[ReflogEntry]) -> Asked<bool> {
        let own_moves = reflog.iter().filter(|entry| !is_catch_up(&entry.action, self.branch.name));
        let made = self.authorships(own_moves.map(|entry| &entry.commit));
        let shared = self.authorships(shared.iter().map(|commit| &commit.to));
        Ok(!made?.is_disjoint(&shared?))
    }

    /// Asks for all of them in one round.
    fn authorships<'c>(
        &self,
        commits: impl Iterator<Item = &'c String>,
    ) -> Asked<FxHashSet<Authorship>> {
        let asked: Vec<_> = commits.map(|commit| self.facts.authorship(commit)).collect();
        asked.into_iter().collect()
    }
}

/// Pulling from the branch's own copy on a remote is no catch-up: that work is the branch's.
fn is_catch_up(action: &str, branch: &str) -> bool {
    let mut words = action.split([' ', ':']);
    // A rebase names the branch itself, as in `rebase (finish): refs/heads/topic onto 1a2b3c`.
    let is_own_copy =
        |word: &str| word.ends_with(&format!("/{branch}")) && !word.starts_with("refs/heads/");
    words.next().is_some_and(|command| CATCH_UPS.contains(&command)) && !words.any(is_own_copy)
}
