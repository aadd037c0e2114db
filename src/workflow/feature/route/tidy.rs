//! Deleting a merged branch. `git branch -D` asks nothing, so the route has to.

use super::Route;
use crate::api::facts::Asked;
use crate::work::Work;
use crate::workflow::feature::delivery::Merge;
use crate::workflow::feature::location::KIND;

impl Route<'_> {
    /// The branch stays if a worktree has it, if this route commits on it, or if it holds anything that
    /// is nowhere else.
    pub fn delete(&mut self, name: &str, merge: &Merge) -> Asked<()> {
        let is_in_use =
            self.others.iter().chain([&self.site]).any(|site| site.branch.as_deref() == Some(name))
                || self.record_copies.default_branch() == Some(name)
                || self.committed_on.iter().any(|branch| branch == name);
        if is_in_use || self.record_copies.repository().is_none() {
            return Ok(());
        }
        let Some(tip) = self.cx.facts.branch(name)?.local else { return Ok(()) };
        if self.are_records_elsewhere(&tip, merge)? {
            self.release(name);
            self.git(&["branch", "-D", name], "it is merged");
        }
        Ok(())
    }

    /// Whether the records at `tip` also exist elsewhere. This needs its own check, because the
    /// proof of a merge skips the records.
    fn are_records_elsewhere(&self, tip: &str, merge: &Merge) -> Asked<bool> {
        let facts = self.cx.facts;
        let merged_head = merge.pr.as_ref().map(|pr| pr.head_commit.as_str());
        if merged_head == Some(tip) {
            return Ok(true);
        }
        let feature = facts.branch(&self.latest.feature.feature_branch);
        let default =
            self.record_copies.default_branch().map(|name| facts.branch(name)).transpose();
        let (feature, default) = (feature?, default?);
        let mut elsewhere = feature.tips();
        elsewhere.extend(default.iter().flat_map(|branch| branch.tips()).chain(merged_head));
        let Some(changed) = facts.changed_beyond(tip, &elsewhere)? else { return Ok(false) };

        // A squash or a rebase has the same content in other commits.
        elsewhere.extend(merge.commit.as_deref());
        let work = Work::of(self.record_copies.path, self.cx);
        let records = changed.iter().filter(|path| !work.must_land(path, KIND));
        let blobs: Vec<_> = records
            .map(|path| {
                let others: Vec<_> =
                    elsewhere.iter().map(|commit| facts.blob_at(commit, path)).collect();
                (facts.blob_at(tip, path), others)
            })
            .collect();
        for (own, others) in blobs {
            let own = own?;
            let others = others.into_iter().collect::<Asked<Vec<_>>>()?;
            if !others.contains(&own) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
