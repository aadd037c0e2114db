//! The git steps that bring the latest copy to the branch where the next command must run.
//!
//! A route plays its own steps on a model of the worktrees, so each step knows what the earlier
//! ones leave behind. Following it causes no conflict in the record and no failed switch.

use super::copies::{Checkout, Git, Latest, Place, Whereabouts, same};
use super::delivery::Merge;
use crate::api::Hint;
use crate::facts::{Asked, Branch};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::shell::{Command, Shell};
use crate::words::{preview, short_hash};
use crate::workflow::Context;

pub struct Route<'a> {
    latest: &'a Latest<'a>,
    whereabouts: &'a Whereabouts<'a>,
    cx: &'a Context<'a>,
    /// The worktree that the next step runs in.
    site: Site,
    others: Vec<Site>,
    /// A revision with the latest copy, once no worktree has it uncommitted.
    source: Option<String>,
    /// Whether this route has made a commit that the remote lacks.
    has_committed: bool,
    pub steps: Vec<(Command, String)>,
    pub warnings: Vec<Issue>,
}

#[derive(Clone, Default)]
struct Site {
    dir: Option<String>,
    branch: Option<String>,
    head: Option<String>,
    holds_latest: bool,
    is_uncommitted: bool,
    is_tracked: bool,
}

/// How fresh a branch must be once the route is on it.
#[derive(Clone, Copy)]
pub enum Freshness<'a> {
    /// As fresh as the last fetch.
    Known,
    /// Pulled, since the route will build on it or push it.
    Pulled,
    Containing(&'a Merge),
}

impl<'a> Route<'a> {
    pub fn new(latest: &'a Latest, whereabouts: &'a Whereabouts, cx: &'a Context) -> Self {
        let mut sites = whereabouts.checkouts.iter().map(|checkout| Site {
            dir: checkout.dir.clone(),
            branch: checkout.branch.clone(),
            head: checkout.head.clone(),
            holds_latest: match latest.place {
                Place::Checkout(holder) => std::ptr::eq(holder, checkout),
                Place::Deleted(None) => checkout.dir.is_none(),
                _ => false,
            },
            is_uncommitted: checkout.is_uncommitted(),
            is_tracked: checkout.committed.is_some(),
        });
        let source = match latest.place {
            Place::Checkout(Checkout { branch, head, .. }) => {
                branch.clone().or_else(|| head.clone())
            }
            Place::Tip(tip) => Some(tip.name()),
            Place::Deleted(commit) => commit.map(str::to_owned),
        };
        let (site, others) = (sites.next().unwrap_or_default(), sites.collect());
        let (steps, warnings) = Default::default();
        Self {
            latest,
            whereabouts,
            cx,
            site,
            others,
            source,
            has_committed: false,
            steps,
            warnings,
        }
    }

    /// Goes to a branch, in whichever worktree has it, with the latest copy in the work tree.
    pub fn go(&mut self, name: &str, freshness: Freshness) -> Asked<()> {
        if self.whereabouts.repository().is_none() {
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
        let theirs = self.whereabouts.on_branch(name).first().map(|(_, text)| *text);
        let ours = self.checkout().and_then(|checkout| checkout.committed.as_ref());
        let comes_along = self.site.holds_latest
            && self.site.is_uncommitted
            && (!must_switch || same(ours, theirs))
            && !(self.site.is_tracked && (must_update || !obstacles.is_empty()));
        let is_home = self.site.holds_latest && !must_switch;
        let source =
            if comes_along { None } else { self.settle(name, must_update, freshness, is_home) };

        self.stash(&obstacles);
        if must_switch {
            self.release(name);
            let start = self
                .remote()
                .filter(|_| branch.local.is_none())
                .map(|remote| format!("{remote}/{name}"));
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
            self.site.is_tracked = true;
        }
        self.bring(source);
        Ok(())
    }

    /// Cuts a branch from the one that the route is on, and checks it out in this worktree.
    pub fn cut(&mut self, name: &str) -> Asked<()> {
        let from = self.site.branch.clone().filter(|_| self.site.dir.is_some());
        if let Some(from) = &from {
            self.enter(|site| site.dir.is_none());
            self.set_aside_stale_copy();
            let obstacles = self.obstacles(from)?;
            self.stash(&obstacles);
        }
        let switch = self.shell().git(&["switch", "-c", name]).args(from.as_deref().as_slice());
        self.step(switch, "the phase's branch");
        self.site = Site {
            branch: Some(name.to_owned()),
            holds_latest: true,
            is_tracked: true,
            ..self.site.clone()
        };
        Ok(())
    }

    /// Goes to wherever the latest copy is, so that a write is not refused as stale.
    pub fn reach_latest(&mut self) -> Asked<()> {
        if !self.whereabouts.is_stale_here(self.latest) {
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
                self.git(&["checkout", &before, "--", &self.record()], "restore the record");
            }
        }
        Ok(())
    }

    /// A `set` or `decide` on the record. `--if` keeps a late replay from working.
    pub fn write(&mut self, verb: &str, arguments: impl FnOnce(Command) -> Command, why: &str) {
        let shell = self.shell();
        let command =
            arguments(shell.handoff(&[verb, &self.cx.handle(self.whereabouts.path, &shell)]));
        self.step(command.args(&["--if", &self.latest.feature.attempt.token()]), why);
        self.site.is_uncommitted = true;
    }

    pub fn show(&mut self) {
        let shell = self.shell();
        self.step(
            shell.handoff(&["show", &self.cx.handle(self.whereabouts.path, &shell)]),
            "go on from there",
        );
    }

    /// Commits the record alone, if it has changed.
    pub fn commit(&mut self, subject: &str) {
        if !self.site.is_uncommitted || matches!(self.whereabouts.git, Git::Unchecked) {
            return;
        }
        let (shell, record) = (self.shell(), self.record());
        let commit =
            shell.git(&["commit", "-m", &format!("{} {subject}", self.latest.feature.id), &record]);
        self.step(
            if self.site.is_tracked { commit } else { shell.git(&["add", &record]).and(commit) },
            "save it",
        );
        (self.site.is_uncommitted, self.site.is_tracked, self.has_committed) = (false, true, true);
    }

    /// Pushes a branch if the remote lacks something of it.
    pub fn push(&mut self, name: &str) -> Asked<()> {
        if self.remote().is_none() {
            return Ok(());
        }
        let is_on_it = self.site.branch.as_deref() == Some(name);
        let is_ahead = match self.cx.facts.branch(name)? {
            _ if is_on_it && self.has_committed => true,
            Branch { local: Some(local), remote: Some(pushed) } => {
                local != pushed && self.cx.facts.contains(&local, &pushed)? == Some(true)
            }
            Branch { local, remote: pushed } => pushed.is_none() && (local.is_some() || is_on_it),
        };
        if is_ahead {
            self.push_anyway(name, "share it");
        }
        Ok(())
    }

    pub fn has_unpushed_commits(&self) -> bool {
        self.has_committed
    }

    /// Pushes a branch, whatever the remote is known to have.
    pub fn push_anyway(&mut self, name: &str, why: &str) {
        if let Some(remote) = self.remote() {
            self.git(&["push", "-u", remote, name], why);
            self.has_committed = false;
        }
    }

    /// Deletes a merged branch, unless a worktree still has it checked out.
    pub fn delete(&mut self, name: &str) -> Asked<()> {
        let is_in_use =
            self.others.iter().chain([&self.site]).any(|site| site.branch.as_deref() == Some(name))
                || self.whereabouts.default_branch() == Some(name);
        if !is_in_use
            && self.whereabouts.repository().is_some()
            && self.cx.facts.branch(name)?.local.is_some()
        {
            self.release(name);
            self.git(&["branch", "-D", name], "it is merged");
        }
        Ok(())
    }

    pub fn git(&mut self, words: &[&str], why: &str) {
        self.step(self.shell().git(words), why);
    }

    pub fn step(&mut self, command: Command, why: &str) {
        self.steps.push((command, why.to_owned()));
    }

    pub fn remote(&self) -> Option<&'a str> {
        self.whereabouts.repository()?.remote.as_deref()
    }

    pub fn hints(&mut self) -> Vec<Hint> {
        self.steps.drain(..).map(|(command, why)| command.why(why)).collect()
    }

    /// The steps as one command, for a choice that must work by itself.
    pub fn chained(self, why: &str) -> Option<Hint> {
        Some(self.steps.into_iter().map(|(command, _)| command).reduce(Command::and)?.why(why))
    }

    /// Makes a branch that does not exist yet.
    fn create(&mut self, name: &str, freshness: Freshness) -> Asked<()> {
        let mut start = None;
        if let (Freshness::Containing(_), Some(remote)) = (freshness, self.remote()) {
            // It was merged into, so the forge has it; this clone just never fetched it.
            let source = self.settle(name, true, freshness, false);
            self.git(&["fetch", remote, &format!("{name}:{name}")], "get the merge");
            self.git(&["switch", name], "go there");
            (self.site.branch, self.site.is_tracked) = (Some(name.to_owned()), true);
            self.bring(source);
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
            self.stash(&obstacles);
        }
        let from = start.as_deref().map_or(Vec::new(), |start| vec!["--no-track", start]);
        self.git(&[vec!["switch", "-c", name], from].concat(), "the feature's branch");
        self.site.is_tracked |= !self.site.holds_latest;
        (self.site.branch, self.site.holds_latest) = (Some(name.to_owned()), true);
        Ok(())
    }

    /// A new feature starts from the default branch, not from whatever is checked out.
    fn default_start(&self) -> Asked<Option<String>> {
        let Some(default) = self.whereabouts.default_branch() else { return Ok(None) };
        let branch = self.cx.facts.branch(default)?;
        let is_there = branch.tips().first().copied() == self.site.head.as_deref();
        Ok(match (branch.local, branch.remote.and(self.remote())) {
            _ if is_there || !self.whereabouts.on_branch(default).is_empty() => None,
            (Some(_), _) => Some(default.to_owned()),
            (None, remote) => remote.map(|remote| format!("{remote}/{default}")),
        })
    }

    /// Leaves no uncommitted record in the way, and says from where the target needs the latest copy.
    fn settle(
        &mut self,
        target: &str,
        must_update: bool,
        freshness: Freshness,
        is_home: bool,
    ) -> Option<String> {
        let (feature, place) = (&self.latest.feature, self.latest.place);
        let was_uncommitted = self.commit_latest();
        self.set_aside_stale_copy();
        let has_arrived = match place {
            Place::Deleted(_) => {
                self.whereabouts.on_branch(target).is_empty()
                    || self.whereabouts.has_ended_on(target, feature)
            }
            _ => self.whereabouts.features_on(target).any(|copy| copy == feature),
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
            _ if was_uncommitted => self.source.clone().filter(|_| !is_home),
            Some(_) if has_arrived && place.is_deleted() => None,
            Some(_) if !has_arrived => self.source.clone(),
            // Only prose is missing. It has been brought already if the work tree matches.
            Some(late) => Some(late).filter(|_| must_update || !self.matches_merged_branch(target)),
            None => self.source.clone().filter(|_| !(is_home || has_arrived || is_in_merge)),
        }
    }

    fn matches_merged_branch(&self, target: &str) -> bool {
        let text_on = |branch| self.whereabouts.on_branch(branch).first().map(|(_, text)| *text);
        self.latest.feature.work().is_some_and(|work| same(text_on(&work.branch), text_on(target)))
    }

    /// Commits the latest copy in the worktree that has it uncommitted. Says whether one had.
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
        self.enter(|site| site.dir == back);
        must_commit
    }

    fn set_aside_stale_copy(&mut self) {
        if self.site.is_uncommitted && !self.site.holds_latest {
            self.git(&["stash", "push", "-u", "--", &self.record()], "set the stale copy aside");
            self.site.is_uncommitted = false;
        }
    }

    fn bring(&mut self, source: Option<String>) {
        if let Some(source) = source {
            match self.latest.place {
                Place::Deleted(_) => self.git(&["rm", &self.record()], "repeat the deletion"),
                _ => self.git(&["checkout", &source, "--", &self.record()], "latest copy"),
            }
            self.site.is_uncommitted = true;
        }
        self.others.iter_mut().for_each(|other| other.holds_latest = false);
        self.site.holds_latest = true;
    }

    fn must_update(&self, branch: &Branch, must_switch: bool, freshness: Freshness) -> Asked<bool> {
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

    /// Local commits that touch only records must not stop the update, so one side wins outright.
    fn update(
        &mut self,
        name: &str,
        branch: &Branch,
        freshness: Freshness,
        is_home: bool,
    ) -> Asked<()> {
        let Some(remote) = self.remote() else { return Ok(()) };
        let unpushed = match branch.tips().as_slice() {
            [local, pushed] if self.cx.facts.contains(pushed, local)? != Some(true) => {
                Some(self.cx.facts.changed_beyond(local, &[pushed])?.unwrap_or_default())
            }
            _ => self.has_committed.then(Vec::new),
        };
        let is_record =
            |path: &String| path == self.whereabouts.path || self.cx.config.is_among_records(path);
        let how: &[&str] = match &unpushed {
            None => &["--ff-only"],
            Some(paths) if paths.iter().all(is_record) => {
                &["--no-edit", if is_home { "-Xours" } else { "-Xtheirs" }]
            }
            Some(_) => &["--no-edit"],
        };
        let command = match freshness {
            Freshness::Known => {
                self.shell().git(&["merge"]).args(how).args(&[&format!("{remote}/{name}")])
            }
            _ if unpushed.is_none() => self.shell().git(&["pull"]).args(how).args(&[remote, name]),
            _ => self.shell().git(&["pull", "--no-rebase"]).args(how).args(&[remote, name]),
        };
        self.step(command, "catch up");
        self.has_committed |= unpushed.is_some();
        Ok(())
    }

    /// Git holds a branch for a worktree even after its folder is deleted.
    fn release(&mut self, branch: &str) {
        if self.whereabouts.is_held_by_lost_worktree(branch) {
            self.git(&["worktree", "prune"], "forget a deleted worktree");
        }
    }

    fn obstacles(&self, revision: &str) -> Asked<Vec<String>> {
        let mut paths = self.cx.facts.obstacles(revision)?;
        paths.retain(|path| path != self.whereabouts.path);
        Ok(paths)
    }

    fn stash(&mut self, obstacles: &[String]) {
        if !obstacles.is_empty() {
            self.git(&["stash", "push"], "clear the way");
            let files = preview(&obstacles.join(", "), 80);
            let message = format!(
                "changes to {files} would block the switch; `git stash pop` brings them back"
            );
            self.warnings
                .push(Issue::new(self.whereabouts.path, Rule::UncommittedWork, message).warning());
        }
    }

    /// Moves to the worktree that matches, if another one does.
    fn enter(&mut self, is_wanted: impl Fn(&Site) -> bool) {
        if let Some(other) = self.others.iter_mut().find(|other| is_wanted(other)) {
            std::mem::swap(other, &mut self.site);
        }
    }

    fn checkout(&self) -> Option<&'a Checkout> {
        self.whereabouts.checkouts.iter().find(|checkout| checkout.dir == self.site.dir)
    }

    fn shell(&self) -> Shell {
        self.site.dir.as_deref().map_or_else(|| self.cx.shell.clone(), |dir| self.cx.shell.at(dir))
    }

    fn record(&self) -> String {
        self.shell().pathspec(self.whereabouts.path)
    }
}
