//! Getting from one branch to another with the latest copy in hand.

use rustc_hash::FxHashSet;

use super::{Route, Worktree};
use crate::api::command::Command;
use crate::api::facts::{Asked, Change, Tolerate};
use crate::names;
use crate::words::{preview, short_hash};
use crate::work::changes;
use crate::workflow::feature::delivery::Merge;
use crate::workflow::feature::place::{Checkout, Place, same};

/// How fresh a branch must be once the route is on it.
#[derive(Clone, Copy)]
pub enum Freshness<'a> {
    /// The branch may stay as the last fetch left it.
    Known,
    /// The branch must be pulled, since the route will build on it or push it.
    Pulled,
    Containing(&'a Merge),
}

/// An uncommitted file that a switch would overwrite.
struct Obstacle {
    path: String,
    /// Whether git does not track it yet.
    is_new: bool,
}

impl<'a> Route<'a> {
    /// Goes to a branch, in whichever worktree has it, with the latest copy in the work tree.
    pub fn go(&mut self, name: &str, freshness: Freshness) -> Asked<()> {
        if self.record_copies.repository().is_none() {
            return Ok(());
        }
        let branch = self.cx.facts.branch(name)?;
        self.enter(|site| site.branch.as_deref() == Some(name));
        let must_switch = self.site.branch.as_deref() != Some(name);
        let Some(tip) = branch.tips().first().copied() else {
            return if must_switch { self.create(name, freshness) } else { Ok(()) };
        };
        let must_update = self.must_update(&branch, must_switch, freshness)?;
        let obstacles = if must_switch { self.obstacles(tip)? } else { Vec::new() };

        // An uncommitted record comes along by itself, unless git has to touch the file.
        let theirs = self.record_copies.on_branch(name).first().map(|(_, text)| *text);
        let ours = self.checkout().and_then(|checkout| checkout.committed.as_ref());
        let is_untouched = (!must_switch || same(ours, theirs))
            && !(self.site.is_tracked && (must_update || !obstacles.is_empty()));
        let comes_along = self.site.holds_latest
            && (self.is_ignored || (self.site.is_uncommitted && is_untouched));
        let is_home = self.site.holds_latest && !must_switch;
        let source = if comes_along {
            None
        } else {
            self.prepare_switch(name, must_update, freshness, is_home)
        };

        self.set_aside_obstacles(&obstacles);
        if must_switch {
            self.release(name);
            let start = if branch.local.is_none() {
                self.remote().map(|remote| format!("{remote}/{name}"))
            } else {
                None
            };
            match start {
                Some(start) => self.git(&["switch", "-c", name, &start], "check it out"),
                None => self.git(&["switch", name], "go there"),
            }
            self.site.branch = Some(name.to_owned());
            self.has_committed = false;
        }
        if must_update {
            self.update(name, &branch, freshness, is_home)?;
        }
        if !comes_along {
            self.site.is_tracked = source.is_none() || theirs.is_some();
        }
        self.merge_copy_from(source);
        Ok(())
    }

    /// Cuts a branch from the one that the route is on, and checks it out in this worktree.
    pub fn cut(&mut self, name: &str) -> Asked<()> {
        let from = if self.site.dir.is_some() { self.site.branch.clone() } else { None };
        if let Some(from) = &from {
            self.enter(|site| site.dir.is_none());
            self.set_aside_stale_copy();
            let obstacles = self.obstacles(from)?;
            self.set_aside_obstacles(&obstacles);
        }
        let switch = self.shell().git(&["switch", "-c", name]).args(from.as_deref().as_slice());
        self.step(switch, "the phase's branch");
        if self.is_ignored {
            self.merge_copy_from(from);
        }
        self.site = Worktree {
            branch: Some(name.to_owned()),
            holds_latest: true,
            is_tracked: true,
            ..self.site.clone()
        };
        Ok(())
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

    /// Makes a branch that does not exist yet.
    fn create(&mut self, name: &str, freshness: Freshness) -> Asked<()> {
        let mut start = None;
        if let (Freshness::Containing(_), Some(remote)) = (freshness, self.remote()) {
            // A phase was merged into the branch, so the forge has it and this clone has only never
            // fetched it.
            let source = self.prepare_switch(name, true, freshness, false);
            self.git(&["fetch", remote, &format!("{name}:{name}")], "get the merge");
            self.git(&["switch", name], "go there");
            (self.site.branch, self.site.is_tracked) = (Some(name.to_owned()), source.is_none());
            self.merge_copy_from(source);
            return Ok(());
        }
        self.enter(|site| site.holds_latest);
        if !self.site.holds_latest {
            self.set_aside_stale_copy();
            start = self.source.clone();
        } else if self.site.head.is_none() {
            // With no commit yet, switching would rename the default branch.
            self.commit("record");
        } else if !self.site.is_tracked && self.site.dir.is_none() {
            start = self.default_start()?;
        }
        if let Some(start) = &start {
            let obstacles = self.obstacles(start)?;
            self.set_aside_obstacles(&obstacles);
        }
        let from = start.as_deref().map_or(Vec::new(), |start| vec!["--no-track", start]);
        self.git(&[vec!["switch", "-c", name], from].concat(), "the feature's branch");
        self.site.is_tracked |= !self.site.holds_latest;
        (self.site.branch, self.site.holds_latest) = (Some(name.to_owned()), true);
        Ok(())
    }

    /// A new feature starts from the default branch, not from whatever is checked out.
    fn default_start(&self) -> Asked<Option<String>> {
        let Some(default) = self.record_copies.default_branch() else { return Ok(None) };
        let branch = self.cx.facts.branch(default)?;
        let is_there = branch.tips().first().copied() == self.site.head.as_deref();
        Ok(match (branch.local, branch.remote.and(self.remote())) {
            _ if is_there || !self.record_copies.on_branch(default).is_empty() => None,
            (Some(_), _) => Some(default.to_owned()),
            (None, remote) => remote.map(|remote| format!("{remote}/{default}")),
        })
    }

    /// Clears any uncommitted record out of the way, and returns the revision from which the target
    /// needs the latest copy.
    fn prepare_switch(
        &mut self,
        target: &str,
        must_update: bool,
        freshness: Freshness,
        is_home: bool,
    ) -> Option<String> {
        let feature = &self.latest.feature;
        let place = self.latest.place;
        let was_uncommitted = self.commit_latest();
        self.set_aside_stale_copy();
        let has_arrived = match place {
            Place::Deleted(_) => {
                self.record_copies.on_branch(target).is_empty()
                    || self.record_copies.has_ended_on(target, feature)
            }
            _ => self.record_copies.features_on(target).any(|copy| copy == feature),
        };
        let (late_record, is_in_merge) = match freshness {
            Freshness::Containing(merge) => {
                let is_on_merged_branch = place.is_deleted()
                    || place.branch() == feature.work().map(|work| work.branch.as_str());
                (
                    merge.late_record.clone(),
                    must_update && merge.pr.is_some() && is_on_merged_branch,
                )
            }
            _ => (None, false),
        };
        match late_record {
            _ if was_uncommitted && is_home => None,
            _ if was_uncommitted => self.source.clone(),
            Some(_) if has_arrived && place.is_deleted() => None,
            Some(_) if !has_arrived => self.source.clone(),
            // Only prose is missing. It has been brought already if the work tree matches.
            Some(_) if !must_update && self.matches_merged_branch(target) => None,
            Some(late) => Some(late),
            None if is_home || has_arrived || is_in_merge => None,
            None => self.source.clone(),
        }
    }

    fn matches_merged_branch(&self, target: &str) -> bool {
        let text_on = |branch| self.record_copies.on_branch(branch).first().map(|(_, text)| *text);
        self.latest.feature.work().is_some_and(|work| same(text_on(&work.branch), text_on(target)))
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
            self.commit("record");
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
            self.git(
                &["stash", "push", untracked, "--", &self.record()],
                "set the stale copy aside",
            );
            self.site.is_uncommitted = false;
        }
    }

    /// Merges the copy at `source` into the work tree. A checkout could lose lines that a pull
    /// brought after `show` ran.
    fn merge_copy_from(&mut self, source: Option<String>) {
        let is_here_already = self.is_ignored && self.site.holds_latest;
        if !is_here_already && let Some(source) = source {
            let take = self.take_from(&source);
            if self.latest.place.is_deleted() {
                self.step(
                    take.and(self.shell().git(&["rm", &self.record()])),
                    "repeat the deletion",
                );
                self.site.is_tracked = true;
            } else {
                self.steps.push(take.why("latest copy"));
            }
            self.site.is_uncommitted = true;
        }
        self.others.iter_mut().for_each(|other| other.holds_latest = false);
        self.site.holds_latest = true;
    }

    fn obstacles(&self, revision: &str) -> Asked<Vec<Obstacle>> {
        let mut paths = self.cx.facts.obstacles(revision)?;
        paths.retain(|path| path != self.record_copies.path);
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let changed = changes::uncommitted(self.cx.facts).tolerate()?.unwrap_or_default();
        let new = changed.iter().filter(|file| !file.is_tracked && file.change == Change::Added);
        let new: FxHashSet<_> = new.map(|file| &file.path).collect();
        Ok(paths.into_iter().map(|path| Obstacle { is_new: new.contains(&path), path }).collect())
    }

    /// Sets aside the files that a switch would overwrite. Another feature's record is committed,
    /// since a stash would hide its latest state.
    fn set_aside_obstacles(&mut self, obstacles: &[Obstacle]) {
        let shell = self.shell();
        let naming = |git: Command, files: &[&Obstacle]| {
            files.iter().fold(git, |git, file| git.args(&[&shell.pathspec(&file.path)]))
        };
        let is_record = |file: &&Obstacle| {
            self.site.branch.is_some() && self.record_copies.is_record(&file.path)
        };
        let (records, work): (Vec<_>, Vec<_>) = obstacles.iter().partition(is_record);
        if !records.is_empty() {
            let paths: Vec<_> = records.iter().map(|file| shell.pathspec(&file.path)).collect();
            let paths: Vec<_> = paths.iter().map(String::as_str).collect();
            let mut save = shell.commit_only(&["-m", "Records"], &paths);
            if records.iter().any(|file| file.is_new) {
                save = naming(shell.git(&["add"]), &records).and(save);
            }
            self.step(save, "save it");
            self.committed_on.extend(self.site.branch.clone());
        }
        let (new, edited): (Vec<_>, Vec<_>) = work.into_iter().partition(|file| file.is_new);
        let stash = shell.git(&["stash", "push"]);
        // Other new files, such as secrets, are in nobody's way and stay where they are.
        let stash_new = naming(stash.clone().args(&["-u", "--"]), &new);
        for (files, command) in [(edited, stash), (new, stash_new)] {
            let Some(first) = files.first() else { continue };
            let others = if files.len() > 1 { " and more" } else { "" };
            let why = format!("set aside uncommitted work in {}{others}", preview(&first.path, 40));
            self.step(command, &why);
        }
    }

    /// Moves to the worktree that matches, if another one does.
    fn enter(&mut self, is_wanted: impl Fn(&Worktree) -> bool) {
        if let Some(other) = self.others.iter_mut().find(|other| is_wanted(other)) {
            std::mem::swap(other, &mut self.site);
        }
    }

    fn checkout(&self) -> Option<&'a Checkout> {
        self.record_copies.checkouts.iter().find(|checkout| checkout.dir == self.site.dir)
    }
}
