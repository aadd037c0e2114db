//! Deleting the phases' merged branches. `git branch -D` asks nothing, so the route has to.

use itertools::Itertools;

use super::Route;
use crate::api::facts::{Asked, Tolerate};
use crate::work::Work;
use crate::workflow::feature::delivery::{Arrival, Delivery, Merge};
use crate::workflow::feature::location::{KIND, phase_branch};
use crate::workflow::feature::record;
use crate::workflow::feature::state::Feature;

impl Route<'_> {
    /// Deletes the branches of all phases in one step. `last` is the merge of the phase in hand.
    pub fn delete_merged_branches(&mut self, last: Option<&Merge>) -> Asked<()> {
        if self.record_copies.repository().is_none() {
            return Ok(());
        }
        let feature = &self.latest.feature;
        let earlier =
            self.record_copies.local_copies().filter(|(_, copy)| copy.attempt < feature.attempt);
        let if_done_with = |(name, copy): (&str, &Feature)| match copy.work() {
            Some(work) if work.branch == name => {
                let (into, restarts) = (&feature.feature_branch, copy.attempt.restarts);
                let delivery =
                    Delivery::of_phase(work, into, restarts, self.record_copies, self.cx);
                let Arrival::Merged(merge) = delivery.find()?.verdict else { return Ok(None) };
                self.if_spare(name, Some(&merge))
            }
            // A person has approved the phase on its branch, so there is no merge.
            None if name == phase_branch(&copy.id, copy.attempt, self.cx) => {
                self.if_spare(name, None)
            }
            _ => Ok(None),
        };
        let mut asked: Vec<_> =
            earlier.sorted_by_key(|(_, copy)| copy.attempt).map(if_done_with).collect();
        asked.extend(
            feature.work().zip(last).map(|(work, merge)| self.if_spare(&work.branch, Some(merge))),
        );
        let mut names = Vec::new();
        for name in asked {
            names.extend(name.tolerate()?.ok().flatten());
        }
        let names: Vec<_> = names.iter().map(String::as_str).unique().collect();
        if let Some(held) =
            names.iter().find(|name| self.record_copies.is_held_by_lost_worktree(name))
        {
            self.release(held);
        }
        if !names.is_empty() {
            self.step(self.shell().git(&["branch", "-D"]).args(&names), "merged");
        }
        Ok(())
    }

    /// A merged branch stays if a worktree has it, if this route commits on it, or if it holds anything that
    /// is nowhere else.
    fn if_spare(&self, name: &str, merge: Option<&Merge>) -> Asked<Option<String>> {
        let is_in_use =
            self.others.iter().chain([&self.site]).any(|site| site.branch.as_deref() == Some(name))
                || self.record_copies.default_branch() == Some(name)
                || self.committed_on.iter().any(|branch| branch == name);
        let tip = self.cx.facts.branch(name)?.local.filter(|_| !is_in_use);
        let Some(tip) = tip else { return Ok(None) };
        Ok(self.are_records_elsewhere(&tip, merge)?.then(|| name.to_owned()))
    }

    /// Whether the records at `tip` also exist elsewhere. This needs its own check, because the
    /// proof of a merge skips the records. With no merge, the branch must have nothing but records.
    fn are_records_elsewhere(&self, tip: &str, merge: Option<&Merge>) -> Asked<bool> {
        let facts = self.cx.facts;
        let merged_head =
            merge.and_then(|merge| merge.pr.as_ref()).map(|pr| pr.head_commit.as_str());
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
        elsewhere.extend(merge.and_then(|merge| merge.commit.as_deref()));
        let work = Work::of(self.record_copies.path, self.cx);
        if merge.is_none() && changed.iter().any(|path| work.must_land(path, KIND)) {
            return Ok(false);
        }
        let is_carried_on = |path: &str| path == self.record_copies.path && self.has_all_of(tip);
        let records =
            changed.iter().filter(|path| !work.must_land(path, KIND) && !is_carried_on(path));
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

    /// Whether the latest copy is of a later attempt than the one at `tip`, and has every line of it.
    fn has_all_of(&self, tip: &str) -> bool {
        let copies = self.record_copies;
        copies.text_at(tip).zip(copies.text_in(self.latest.place)).is_some_and(|(old, latest)| {
            copies.feature_in(old).is_some_and(|old| old.attempt < self.latest.feature.attempt)
                && record::lines_beyond(old, &[latest], self.cx.config).is_empty()
        })
    }
}
