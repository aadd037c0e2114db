//! Whether a branch's own work is in another branch: by merge, fast-forward, squash or rebase.
//!
//! The host lists commits, the names of changed files and the ids of patches. It never sends a
//! line of source, and every conclusion is drawn here.

mod fast_forward;
mod history;
mod rewritten;
#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::api::facts::{Asked, Facts};
use crate::words::short_hash;
use history::History;

/// A branch whose work may have landed.
pub struct WorkBranch<'a> {
    pub name: &'a str,
    /// The commit that the branch was cut at, if that was recorded.
    pub cut_at: Option<&'a str>,
    pub tip: &'a str,
    /// The default branch's tips. What the branch took over from them is not its own work.
    pub trunk: &'a [&'a str],
    /// The record that claims the branch by naming it, if it does so on that branch.
    pub record: Option<&'a str>,
    pub is_work: &'a dyn Fn(&str) -> bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landing {
    /// The work arrived in this commit.
    Merged {
        commit: String,
    },
    Unmerged,
    /// The branch has no work of its own, so there is nothing that could be merged.
    NoWork,
    /// This clone lacks the history that the proof needs.
    Unknown {
        reason: String,
    },
}

/// Whether the branch's work is in `target`, which is the full hash of a commit that git has.
pub fn find(branch: &WorkBranch, target: &str, facts: &Facts) -> Asked<Landing> {
    // None of these questions depends on another, so they share a round.
    let tip = facts.commit(branch.tip);
    let cut_at = branch.cut_at.map(|revision| facts.commit(revision));
    let is_shallow = facts.is_shallow();
    let fork = facts.fork_point(target, branch.tip);
    let trunk_forks: Vec<_> =
        branch.trunk.iter().map(|trunk| facts.fork_point(trunk, branch.tip)).collect();

    let Some(tip) = tip? else { return Ok(missing(branch.tip)) };
    let cut_at = cut_at.transpose()?.flatten();
    if let (Some(recorded), None) = (branch.cut_at, &cut_at) {
        return Ok(missing(recorded));
    }
    let mut inherited = Vec::from_iter(cut_at.clone());
    for trunk_fork in trunk_forks {
        inherited.extend(trunk_fork?);
    }
    let proof = Proof {
        branch,
        tip: &tip,
        cut_at: cut_at.as_deref(),
        target,
        facts,
        history: History { facts, is_work: branch.is_work, inherited: &inherited },
    };
    if is_shallow? && proof.is_cut_off()? {
        let reason = "this clone is shallow; run `git fetch --unshallow`".to_owned();
        return Ok(Landing::Unknown { reason });
    }

    let outstanding = proof.history.own_work(&tip, &[target]);
    // A squash or a rebase will need the merge base, and asking now saves a round.
    let _ = facts.merge_base(&tip, &[target]);
    let outstanding = outstanding?;
    if outstanding.is_empty() {
        proof.by_ancestry(fork?.as_deref())
    } else {
        proof.by_patches(&outstanding)
    }
}

fn missing(revision: &str) -> Landing {
    Landing::Unknown { reason: format!("git here has no commit {}", short_hash(revision)) }
}

/// One branch against one target. Its commits are full hashes that git has.
struct Proof<'a> {
    branch: &'a WorkBranch<'a>,
    tip: &'a str,
    cut_at: Option<&'a str>,
    target: &'a str,
    facts: &'a Facts,
    history: History<'a>,
}

impl Proof<'_> {
    /// A shallow clone can answer only if no commit since the cut has lost its parents.
    fn is_cut_off(&self) -> Asked<bool> {
        let inherited: Vec<_> = self.history.inherited.iter().map(String::as_str).collect();
        let of_branch = self.facts.ancestry(self.tip, &inherited);
        let of_target = self.facts.ancestry(self.target, &inherited);
        Ok(of_branch?.iter().chain(&of_target?).any(|commit| commit.parents.is_empty()))
    }

    /// The target has every commit of work that the branch has. Those that are not on the target's
    /// own line, which the branch leaves at `fork`, came in by a merge.
    fn by_ancestry(&self, fork: Option<&str>) -> Asked<Landing> {
        if let Some(newest) = self.history.own_work(self.tip, fork.as_slice())?.first() {
            return Ok(Landing::Merged { commit: self.merge_of(&newest.to, fork)? });
        }
        match fork {
            Some(fork) if self.was_fast_forwarded(fork)? => {
                Ok(Landing::Merged { commit: fork.to_owned() })
            }
            _ => Ok(Landing::NoWork),
        }
    }

    /// The oldest commit on the target's own line, after `fork`, that descends from `work`.
    fn merge_of(&self, work: &str, fork: Option<&str>) -> Asked<String> {
        let since = self.facts.ancestry(self.target, &[work])?;
        let mut descendants = FxHashSet::from_iter([work]);
        let mut first_parents = FxHashMap::default();
        for commit in since.iter().rev() {
            if commit.parents.iter().any(|parent| descendants.contains(parent.as_str())) {
                descendants.insert(&commit.id);
                first_parents.insert(commit.id.as_str(), commit.parents.first());
            }
        }
        let mut merge = self.target;
        // Each step removes an entry, so the walk ends even if a host reports a cycle.
        while let Some(Some(parent)) = first_parents.remove(merge) {
            if Some(parent.as_str()) == fork || !first_parents.contains_key(parent.as_str()) {
                break;
            }
            merge = parent;
        }
        Ok(merge.to_owned())
    }
}
