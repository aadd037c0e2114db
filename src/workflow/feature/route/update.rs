//! Catching up with the remote on the branch that a route has reached.

use super::{Freshness, Route};
use crate::api::facts::{Asked, Branch};
use crate::workflow::feature::place::Place;
use crate::workflow::feature::record;

/// How a conflict in the record is kept out of the merge.
enum Strategy {
    /// There is no local commit to merge with.
    FastForward,
    /// Local commits change other files too, so nothing is settled for them in advance.
    Plain,
    /// The local copy has the latest state, so both sides' lines are kept.
    Union,
    /// The remote's copy has grown out of the local one.
    Theirs,
    /// The local copy is behind and has lines of its own, so it first takes in the remote's.
    OursAfterTakingIn,
}

impl Route<'_> {
    pub(super) fn must_update(
        &self,
        branch: &Branch,
        must_switch: bool,
        freshness: Freshness,
    ) -> Asked<bool> {
        let (Some(_), Some(tip)) = (self.remote(), branch.tips().first().copied()) else {
            return Ok(false);
        };
        let lacks =
            |commit: &str| Ok(commit != tip && self.cx.facts.contains(tip, commit)? != Some(true));
        let is_shared = branch.remote.is_some();
        Ok(branch.remote.as_deref().map_or(Ok(false), lacks)?
            || match freshness {
                Freshness::Known => false,
                Freshness::Pulled => is_shared,
                Freshness::Containing(merge) => {
                    (must_switch && is_shared) || merge.commit.as_deref().map_or(Ok(true), lacks)?
                }
            })
    }

    pub(super) fn update(
        &mut self,
        name: &str,
        branch: &Branch,
        freshness: Freshness,
        is_home: bool,
    ) -> Asked<()> {
        let Some(remote) = self.remote() else { return Ok(()) };
        let strategy = self.strategy(name, branch, freshness, is_home)?;
        let fetched = format!("{remote}/{name}");
        let mut is_fetched = matches!(freshness, Freshness::Known);
        if matches!(strategy, Strategy::OursAfterTakingIn) {
            if !is_fetched {
                self.git(&["fetch", remote, name], "see what is new");
            }
            let message = format!("{} record", self.latest.feature.id);
            let save =
                self.shell().commit_only(&["--allow-empty", "-m", &message], &[&self.record()]);
            self.step(self.take_from(&fetched).and(save), "keep both copies' lines");
            is_fetched = true;
        }
        let (setting, how): (_, &[&str]) = match strategy {
            Strategy::FastForward => (None, &["--ff-only"]),
            Strategy::Plain => (None, &["--no-edit"]),
            Strategy::Union => (Some("merge.default=union"), &["--no-edit"]),
            Strategy::Theirs => (None, &["--no-edit", "-Xtheirs"]),
            Strategy::OursAfterTakingIn => (None, &["--no-edit", "-Xours"]),
        };
        let git = self.shell().git(&[]).option("-c", setting);
        let is_fast_forward = matches!(strategy, Strategy::FastForward);
        let command = if is_fetched {
            git.args(&["merge"]).args(how).args(&[&fetched])
        } else if is_fast_forward {
            git.args(&["pull"]).args(how).args(&[remote, name])
        } else {
            git.args(&["pull", "--no-rebase"]).args(how).args(&[remote, name])
        };
        self.step(command, "catch up");
        self.has_committed |= !is_fast_forward;
        Ok(())
    }

    /// Local commits that touch only records must not stop the update, nor lose a line to it.
    fn strategy(
        &self,
        name: &str,
        branch: &Branch,
        freshness: Freshness,
        is_home: bool,
    ) -> Asked<Strategy> {
        let unpushed = match branch.tips().as_slice() {
            [local, pushed] if self.cx.facts.contains(pushed, local)? != Some(true) => {
                self.cx.facts.changed_beyond(local, &[pushed])?.unwrap_or_default()
            }
            _ if self.has_committed => Vec::new(),
            _ => return Ok(Strategy::FastForward),
        };
        let is_current =
            is_home || self.record_copies.features_on(name).next() == Some(&self.latest.feature);
        Ok(if !unpushed.iter().all(|path| self.record_copies.is_record(path)) {
            Strategy::Plain
        } else if is_current {
            Strategy::Union
        } else if unpushed.iter().any(|path| path != self.record_copies.path) {
            Strategy::Plain
        } else if self.has_lines_of_its_own(name, freshness) {
            Strategy::OursAfterTakingIn
        } else {
            Strategy::Theirs
        })
    }

    /// Whether the local branch's copy has a line that the remote's will lack.
    fn has_lines_of_its_own(&self, name: &str, freshness: Freshness) -> bool {
        let copies = self.record_copies.on_branch(name);
        let Some((_, local)) = copies.iter().find(|(tip, _)| tip.remote.is_none()) else {
            return false;
        };
        let fetched = copies.iter().filter(|(tip, _)| tip.remote.is_some()).map(|(_, text)| *text);
        let merged = match (freshness, self.latest.place) {
            (Freshness::Containing(_), Place::Checkout(checkout)) => checkout.committed.as_ref(),
            (Freshness::Containing(_), Place::Tip(tip)) => self.record_copies.text_at(&tip.commit),
            _ => None,
        };
        let known: Vec<_> = fetched.chain(merged).collect();
        !record::lines_beyond(local, &known, self.cx.config).is_empty()
    }
}
