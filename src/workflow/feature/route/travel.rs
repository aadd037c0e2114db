//! Getting from one branch to another with the latest copy in hand.

use super::{Route, Worktree};
use crate::api::Content;
use crate::api::facts::Asked;
use crate::names;
use crate::words::short_hash;
use crate::workflow::feature::delivery::Merge;
use crate::workflow::feature::place::{Place, same};

/// How fresh a branch must be once the route is on it.
#[derive(Clone, Copy)]
pub enum Freshness<'a> {
    /// The branch may stay as the last fetch left it.
    Known,
    /// The branch must be pulled, since the route will build on it or push it.
    Pulled,
    Containing(&'a Merge),
}

/// What a route will find once it has switched and caught up.
pub(super) struct Destination<'d> {
    pub branch: &'d str,
    /// The branch whose history it has: itself, or the one that it is cut from.
    pub like: &'d str,
    /// The commit that the switch goes to, as far as it is known. `None` if there is no switch.
    pub tip: Option<&'d str>,
    /// The record in that commit.
    pub copy: Option<&'d Content>,
    /// Whether commits will arrive that may change the record.
    pub gets_more: bool,
    pub merge: Option<&'d Merge>,
}

impl Route<'_> {
    /// Goes to a branch, in whichever worktree has it, with the latest copy in the work tree.
    pub fn go(&mut self, name: &str, freshness: Freshness) -> Asked<()> {
        if self.record_copies.repository().is_none() {
            return Ok(());
        }
        let merge = if let Freshness::Containing(merge) = freshness { Some(merge) } else { None };
        let mut branch = self.cx.facts.branch(name)?;
        // Once the fork has the feature branch too, that is the head of the final pull request.
        if branch.fork.is_some()
            && matches!(freshness, Freshness::Known)
            && self.latest.feature.work().is_none()
        {
            branch = branch.where_pushed();
        }
        self.enter(|site| site.branch.as_deref() == Some(name));
        let must_switch = self.site.branch.as_deref() != Some(name);
        let Some(tip) = branch.tips().first().copied() else {
            return if must_switch { self.start(name, merge) } else { Ok(()) };
        };
        let destination = Destination {
            branch: name,
            like: name,
            tip: must_switch.then_some(tip),
            copy: self.record_copies.text_at(tip),
            gets_more: self.must_update(&branch, must_switch, freshness)?,
            merge,
        };
        self.travel(&destination, |route| {
            if must_switch {
                route.release(name);
                let start = route.remote_of(&branch).filter(|_| branch.local.is_none());
                match start.map(|remote| format!("{remote}/{name}")) {
                    Some(start) => route.git(&["switch", "-c", name, &start], "check it out"),
                    None => route.git(&["switch", name], "go there"),
                }
                route.has_committed = false;
            }
            if destination.gets_more { route.update(name, &branch, freshness) } else { Ok(()) }
        })
    }

    /// Goes to wherever the latest copy is, so that a write is not refused as stale.
    pub fn reach_latest(&mut self) -> Asked<()> {
        if !self.record_copies.is_stale_here(self.latest) {
            return Ok(());
        }
        match self.latest.place {
            Place::Checkout(_) => self.enter(|site| site.holds_latest),
            Place::Tip(tip) => self.go(&tip.branch, Freshness::Known)?,
            Place::Deleted(commit) => {
                let before = commit.map_or_else(
                    || "HEAD".to_owned(),
                    |commit| format!("{}~1", short_hash(commit)),
                );
                self.step(self.take_from(&before).and(self.add()), "restore the record");
            }
        }
        Ok(())
    }

    /// Clears the way, lets `switch` print the git steps, and takes the latest copy in if those do not bring it.
    pub(super) fn travel(
        &mut self,
        to: &Destination,
        switch: impl FnOnce(&mut Self) -> Asked<()>,
    ) -> Asked<()> {
        let obstacles = to.tip.map_or(Ok(Vec::new()), |tip| self.obstacles(tip))?;
        // An uncommitted record comes along by itself, unless git has to touch the file.
        let checkout = self.record_copies.checkouts.iter().find(|one| one.dir == self.site.dir);
        let ours = checkout.and_then(|checkout| checkout.committed.as_ref());
        let is_untouched = (to.tip.is_none() || same(ours, to.copy))
            && !(self.site.is_tracked && (to.gets_more || !obstacles.is_empty()));
        let comes_along = self.site.holds_latest
            && (self.is_ignored || (self.site.is_uncommitted && is_untouched));
        let source = if comes_along { None } else { self.leave_for(to) };

        self.set_aside_obstacles(&obstacles);
        switch(self)?;
        self.site.branch = Some(to.branch.to_owned());
        if !comes_along {
            self.site.is_tracked = source.is_none() || to.copy.is_some() || to.merge.is_some();
        }
        if let Some(source) = source {
            self.take_in(&source);
        }
        self.others.iter_mut().for_each(|other| other.holds_latest = false);
        self.site.holds_latest = true;
        Ok(())
    }

    /// Clears any uncommitted record out of the way. Returns the revision from which the destination needs the
    /// latest copy, unless it will have that.
    fn leave_for(&mut self, to: &Destination) -> Option<String> {
        let (feature, place) = (&self.latest.feature, self.latest.place);
        let stays = self.site.holds_latest && to.tip.is_none();
        let was_uncommitted = self.commit_latest();
        self.set_aside_stale_copy();
        if was_uncommitted || self.is_ignored {
            return self.source.clone().filter(|_| !stays);
        }
        let has_arrived = if place.is_deleted() {
            self.record_copies.on_branch(to.like).is_empty()
                || self.record_copies.has_ended_on(to.like, feature)
        } else if to.gets_more && to.branch == to.like {
            self.record_copies.features_on(to.like).any(|copy| copy == feature)
        } else {
            to.copy.and_then(|copy| self.record_copies.feature_in(copy)) == Some(feature)
        };
        let merged_branch = feature.work().map(|work| work.branch.as_str());
        let is_in_merge = to.merge.is_some_and(|merge| merge.pr.is_some() && to.gets_more)
            && (place.is_deleted() || place.branch() == merged_branch);
        match to.merge.and_then(|merge| merge.late_record.clone()) {
            Some(_) if !has_arrived => self.source.clone(),
            Some(late) => Some(late).filter(|_| !place.is_deleted()),
            None if stays || has_arrived || is_in_merge => None,
            None => self.source.clone(),
        }
    }

    /// Commits the latest copy in the worktree that has it uncommitted, and returns whether there
    /// was such a worktree.
    fn commit_latest(&mut self) -> bool {
        let back = self.site.dir.clone();
        self.enter(|site| site.holds_latest);
        let must_commit = self.site.holds_latest && self.site.is_uncommitted;
        if must_commit {
            if self.site.branch.is_none() {
                let at = short_hash(self.site.head.as_deref().unwrap_or_default());
                let name = format!("{}-{at}", names::slug(&self.latest.feature.id));
                self.git(&["switch", "-c", &name], "leave the detached HEAD");
                self.site.branch = Some(name);
            }
            self.commit("save");
            self.source = self.site.branch.clone();
        }
        self.has_committed &= self.site.dir == back;
        self.enter(|site| site.dir == back);
        must_commit
    }

    fn set_aside_stale_copy(&mut self) {
        if self.site.is_uncommitted && !self.site.holds_latest && !self.is_ignored {
            // An untracked copy may be an ignored one, which a switch would overwrite without a word.
            let untracked = if self.site.is_tracked { "-u" } else { "-a" };
            let stash = ["stash", "push", untracked, "--", &self.record()];
            self.git(&stash, "set the stale copy aside");
            self.site.is_uncommitted = false;
        }
    }

    /// Merges the copy at `source` into the work tree. A checkout could lose lines that a pull
    /// brought after `show` ran.
    fn take_in(&mut self, source: &str) {
        let take = self.take_from(source);
        if self.latest.place.is_deleted() {
            let remove = self.shell().git(&["rm", &self.record()]);
            self.step(take.and(remove), "repeat the deletion");
            self.site.is_tracked = true;
        } else {
            self.steps.push(take.why("bring the record along"));
        }
        self.site.is_uncommitted = true;
    }

    /// Moves to the worktree that matches, if another one does.
    pub(super) fn enter(&mut self, is_wanted: impl Fn(&Worktree) -> bool) {
        if let Some(other) = self.others.iter_mut().find(|other| is_wanted(other)) {
            std::mem::swap(other, &mut self.site);
        }
    }
}
