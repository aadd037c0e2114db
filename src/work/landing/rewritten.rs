//! A squash or a rebase: the target lacks the branch's commits, but has their changes.

use rustc_hash::FxHashSet;

use super::history::Diff;
use super::{Landing, Proof};
use crate::api::facts::{Asked, Halt, PatchId};

impl Proof<'_> {
    /// `outstanding` has the branch's commits of work that the target lacks, newest first.
    pub(super) fn by_patches(&self, outstanding: &[Diff]) -> Asked<Landing> {
        let mut change = self.change_up_to(self.tip)?;
        // Merging the target back in after a squash hides the change, so look from before that.
        if change.as_ref().is_some_and(|change| change.whole.paths.is_empty())
            && let Some(newest) = outstanding.first()
        {
            change = self.change_up_to(&newest.to)?;
        }
        let Some(Divergence { whole, in_target }) = change else { return Ok(Landing::Unmerged) };
        if whole.paths.is_empty() {
            return Ok(Landing::NoWork);
        }

        if let Some(commit) = self.last_to_make(&[&whole], &in_target)? {
            return Ok(Landing::Merged { commit });
        }
        let oldest_first: Vec<_> = outstanding.iter().rev().collect();
        if let Some(commit) = self.last_to_make(&oldest_first, &in_target)? {
            return Ok(Landing::Merged { commit });
        }
        self.by_content(&whole, outstanding, &in_target)
    }

    /// `None` if this commit and the target share no history.
    fn change_up_to(&self, commit: &str) -> Asked<Option<Divergence>> {
        let Some(base) = self.facts.merge_base(commit, &[self.target])? else { return Ok(None) };
        let whole = self.history.between(&base, commit);
        let in_target = self.history.work(self.target, &[&base]);
        Ok(Some(Divergence { whole: whole?, in_target: in_target? }))
    }

    /// If each wanted change is made by a commit of its own in the target, the newest of those.
    fn last_to_make(&self, wanted: &[&Diff], in_target: &[Diff]) -> Asked<Option<String>> {
        // A patch costs much more to read than its files' names.
        let candidates: Vec<_> = in_target
            .iter()
            .filter(|commit| wanted.iter().any(|diff| diff.paths.is_subset(&commit.paths)))
            .collect();
        if candidates.len() < wanted.len() {
            return Ok(None);
        }
        let wanted_patches = self.patches_of(wanted);
        let offered_patches = self.patches_of(&candidates)?;
        let mut unused: Vec<_> = offered_patches.iter().enumerate().collect();
        let mut newest = candidates.len();
        for patch in wanted_patches? {
            let oldest = unused.iter().rposition(|(_, offered)| patch.is_subset(offered));
            let Some(oldest) = oldest else { return Ok(None) };
            let (age, _) = unused.remove(oldest);
            newest = newest.min(age);
        }
        Ok(candidates.get(newest).map(|commit| commit.to.clone()))
    }

    /// Asks for all of them in one round.
    fn patches_of(&self, diffs: &[&Diff]) -> Asked<Vec<FxHashSet<PatchId>>> {
        let asked: Vec<_> = diffs.iter().map(|diff| self.patch_of(diff)).collect();
        asked.into_iter().collect()
    }

    fn patch_of(&self, diff: &Diff) -> Asked<FxHashSet<PatchId>> {
        let mut files = self.facts.patch_ids(diff.from.as_deref(), &diff.to)?;
        files.retain(|file| diff.paths.contains(&file.path));
        // A patch that lacks a file would match commits that do not make the whole change.
        if files.len() < diff.paths.len() {
            let reason = "the host's `patchIds` left out a changed file".to_owned();
            return Err(Halt::unavailable(reason));
        }
        Ok(files.into_iter().collect())
    }

    /// The work may have landed in several pieces. Then each of its files is now the same on both sides.
    fn by_content(&self, whole: &Diff, outstanding: &[Diff], in_target: &[Diff]) -> Asked<Landing> {
        if in_target.is_empty() {
            return Ok(Landing::Unmerged);
        }
        let differing = self.history.between(&whole.to, self.target)?;
        if !whole.paths.is_disjoint(&differing.paths) {
            return Ok(Landing::Unmerged);
        }
        let touched: FxHashSet<_> =
            outstanding.iter().chain([whole]).flat_map(|diff| &diff.paths).collect();
        let last_piece =
            in_target.iter().find(|commit| commit.paths.iter().any(|path| touched.contains(path)));
        let commit = last_piece.map_or(self.target, |commit| &commit.to);
        Ok(Landing::Merged { commit: commit.to_owned() })
    }
}

/// What each side has done since their merge base.
struct Divergence {
    /// The branch's change, taken as one.
    whole: Diff,
    /// The target's commits of work, newest first.
    in_target: Vec<Diff>,
}
