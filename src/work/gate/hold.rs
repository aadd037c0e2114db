//! Which commits an open gate holds: its claimant's, on the task's branch.

use rustc_hash::FxHashSet;

use super::TaskWork;
use crate::api::CommitRange;
use crate::api::facts::{Asked, Tolerate, if_known};
use crate::work::layout::Place;
use crate::work::snapshot::{self, File, Found};

/// What an open gate makes of a commit that is about to be made.
#[derive(PartialEq, Eq)]
pub enum Reach {
    Holds,
    /// The commit is the claimant's, on another branch that carries the claim.
    Warns,
    /// The commit is somebody else's, or is made again by a rebase.
    Passes,
}

impl TaskWork<'_> {
    pub fn reach(&self) -> Asked<Reach> {
        let (is_claimant, reach) =
            (self.work.is_claimed_by_user(&self.claim), self.reach_by_branch());
        if is_claimant? { reach } else { Ok(Reach::Passes) }
    }

    /// Whether the gate is the user's, on this branch. No gate opens by a doubt.
    pub fn holds_user(&self) -> Asked<bool> {
        Ok(self.reach().tolerate()?.unwrap_or(Reach::Holds) == Reach::Holds)
    }

    /// Whether there is work that the task's approval does not cover, which the check at commit would refuse.
    pub fn has_outgrown_approval(&self) -> Asked<bool> {
        if self.trail.approvals().is_empty() || !self.work.cx.config.checks_fingerprints {
            return Ok(false);
        }
        let approved = self.approved(&[])?;
        Ok(!approved.altered.is_empty() || !approved.staging.strays.is_empty())
    }

    fn reach_by_branch(&self) -> Asked<Reach> {
        let facts = self.work.cx.facts;
        let Some(here) = facts.repository()?.and_then(|here| here.branch) else {
            return Ok(if self.work.cx.is_rebasing()? { Reach::Passes } else { Reach::Holds });
        };
        let Some(own) = self.claim.branch.as_ref().filter(|own| **own != here) else {
            return Ok(Reach::Holds);
        };
        let (tips, moves) = (facts.branch(own), if_known(facts.reflog(&here).map(Some)));
        let renaming = format!("renamed refs/heads/{own} to ");
        let is_renamed = moves?.into_iter().flatten().any(|entry| entry.action.contains(&renaming));
        // With its branch gone, the task goes on wherever its claim is.
        let is_gone = tips?.tips().is_empty();
        Ok(if is_renamed || is_gone { Reach::Holds } else { Reach::Warns })
    }

    /// The staged files that are the task's work, and that no approval covers. While a gate lies ahead,
    /// none does.
    pub fn unapproved_in_index(&self, staged: Vec<File>, is_gate_ahead: bool) -> Asked<Vec<File>> {
        let mut files: Vec<_> =
            staged.into_iter().map(|file| Found::uncommitted(file, Place::Index)).collect();
        if !is_gate_ahead {
            files = self.trail.approved().unreviewed(files, self.work.cx.facts)?;
        }
        Ok(snapshot::files(self.without_earlier(files)?))
    }

    /// The same for the claimant's commits in a range, which in all has `changed` these files.
    pub fn unapproved_in(&self, range: &CommitRange, changed: &[File]) -> Asked<Vec<File>> {
        let changed: FxHashSet<_> = snapshot::paths(changed);
        let mut files = self.committed(&[], Some(range))?.files;
        files.retain(|found| changed.contains(found.file.path.as_str()));
        if !self.trail.approvals().is_empty() {
            files = self.trail.approved().unreviewed(files, self.work.cx.facts)?;
        }
        Ok(snapshot::files(files))
    }
}
