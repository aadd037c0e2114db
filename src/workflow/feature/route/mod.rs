//! The git steps that bring the latest copy to the branch where the next command must run.
//!
//! A route plays its own steps on a model of the worktrees, so each step knows what the earlier
//! ones leave behind. Following it fails no switch and loses no line.

mod obstacles;
mod start;
mod tidy;
mod travel;
mod update;

pub use travel::Freshness;

use super::copies::{Git, Latest, RecordCopies};
use super::fields::Key;
use super::place::{Checkout, Place};
use super::state::TESTS_PHASE;
use crate::api::Hint;
use crate::api::Shell;
use crate::api::command::{Command, HintRole, Invocation};
use crate::api::config::Config;
use crate::api::facts::{Asked, Branch};
use crate::words::short_hash;
use crate::work::checks::baseline_hint;
use crate::workflow::feature::location::LOCATION;
use crate::workflow::location::id_or_path;
use crate::workflow::{Context, unsaved};

pub struct Route<'a> {
    latest: &'a Latest<'a>,
    record_copies: &'a RecordCopies<'a>,
    cx: &'a Context<'a>,
    /// The worktree that the next step runs in.
    site: Worktree,
    others: Vec<Worktree>,
    /// A revision with the latest copy, once no worktree has it uncommitted.
    source: Option<String>,
    /// Whether this route has made a commit that the remote lacks.
    has_committed: bool,
    /// The branches that it commits on.
    committed_on: Vec<String>,
    /// Whether git ignores the record. It is then never committed, and stays put through a switch.
    is_ignored: bool,
    pub steps: Vec<Hint>,
    /// The number of leading steps that only get to where the work is done.
    pub arrival: usize,
}

#[derive(Clone, Default)]
struct Worktree {
    dir: Option<String>,
    branch: Option<String>,
    head: Option<String>,
    holds_latest: bool,
    is_uncommitted: bool,
    is_tracked: bool,
}

impl<'a> Route<'a> {
    pub fn new(
        latest: &'a Latest,
        record_copies: &'a RecordCopies,
        cx: &'a Context,
    ) -> Asked<Self> {
        let is_ignored = !record_copies.is_in_git() && cx.is_ignored(record_copies.path)?;
        let mut sites = record_copies.checkouts.iter().map(|checkout| Worktree {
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
            Place::Deleted(commit) => commit.map(|commit| short_hash(commit).to_owned()),
        };
        let site = sites.next().unwrap_or_default();
        let others = sites.collect();
        Ok(Self {
            latest,
            record_copies,
            cx,
            site,
            others,
            source,
            has_committed: false,
            committed_on: Vec::new(),
            is_ignored,
            steps: Vec::new(),
            arrival: 0,
        })
    }

    /// A `set` or `decide` on the record. `--if` keeps a late replay from working.
    pub fn write(
        &mut self,
        verb: &'static str,
        arguments: impl FnOnce(Invocation) -> Invocation,
        why: &str,
    ) {
        self.steps.push(self.dated(arguments(self.handoff(verb))).why(why));
        self.site.is_uncommitted = true;
    }

    /// A `verify`, if the project has checks. The engine takes it out again where it is not needed, so no
    /// later step may count on its write.
    pub fn verify(&mut self, hint: fn(Invocation, &Config) -> Option<Hint>) {
        if self.latest.feature.attempt.phase >= TESTS_PHASE && !self.latest.place.is_deleted() {
            self.steps.extend(hint(self.handoff("verify"), self.cx.config));
        }
    }

    /// The baseline of the phase that the route has just claimed, which the engine does not know of yet.
    pub fn take_baseline(&mut self) {
        let hint = baseline_hint(self.handoff("verify"), self.cx.config);
        self.steps.extend(hint.map(|hint| Hint { role: None, ..hint }));
    }

    pub fn show(&mut self, why: &str) {
        self.steps.push(self.handoff("show").why(why));
    }

    /// Commits the record alone, if it has changed. The feature's id follows the `deed` in the message.
    pub fn commit(&mut self, deed: &str) {
        self.commit_with(deed, &[]);
    }

    /// A claim rides with a later commit, unless `git clean` could take the whole record meanwhile.
    pub fn commit_if_untracked(&mut self, deed: &str) {
        if !self.site.is_tracked && !self.record_copies.is_in_git() && self.committed_on.is_empty()
        {
            self.commit(deed);
        }
    }

    /// Commits the record, the phase's task list and the reviews of both, as far as they have changed.
    pub fn commit_with_reviews(&mut self, deed: &str) -> Asked<()> {
        let mut others = Vec::new();
        // Only this worktree's changes are known, and only until the route leaves its branch.
        if self.site.dir.is_none() && self.site.branch.as_deref() == self.branch_at_start() {
            let tasks =
                self.latest.fields.text(Key::Tasks).map(|path| self.cx.config.real_path(path));
            let records: Vec<_> =
                [self.record_copies.path].into_iter().chain(tasks.as_deref()).collect();
            let reviews = unsaved::reviews_of(&records, self.cx)?;
            others = unsaved::among(tasks.into_iter().chain(reviews).collect(), self.cx)?;
        }
        self.commit_with(deed, &others);
        Ok(())
    }

    fn commit_with(&mut self, deed: &str, others: &[String]) {
        let has_changed = self.site.is_uncommitted || !others.is_empty();
        if !has_changed || self.is_ignored || matches!(self.record_copies.git, Git::Unchecked) {
            return;
        }
        let shell = self.shell();
        let others = others.iter().map(|path| shell.pathspec(path));
        let paths: Vec<_> = [self.record()].into_iter().chain(others).collect();
        let paths: Vec<_> = paths.iter().map(String::as_str).collect();
        let mut commit = shell.commit_only(&["-m", &self.message(deed)], &paths);
        if !self.site.is_tracked || paths.len() > 1 {
            commit = self.add().args(paths.get(1..).unwrap_or_default()).and(commit);
        }
        self.steps.push(commit.why("save it").in_role(HintRole::Save));
        (self.site.is_uncommitted, self.site.is_tracked, self.has_committed) = (false, true, true);
        self.committed_on.extend(self.site.branch.clone());
    }

    fn message(&self, deed: &str) -> String {
        unsaved::message(deed, &self.latest.feature.id, self.cx)
    }

    fn branch_at_start(&self) -> Option<&'a str> {
        self.record_copies.repository()?.branch.as_deref()
    }

    /// Fetches from the remote that has this branch.
    pub fn fetch(&mut self, branch: &str, why: &str) -> Asked<()> {
        if self.remote().is_some()
            && let Some(remote) = self.remote_of(&self.cx.facts.branch(branch)?)
        {
            self.git(&["fetch", &remote], why);
        }
        Ok(())
    }

    /// Fetches one branch from where it is pushed.
    pub fn fetch_pushed(&mut self, name: &str, why: &str) {
        if let Some(remote) = self.remote() {
            self.git(&["fetch", remote, name], why);
        }
    }

    /// Pushes a branch if the remote lacks something of it.
    pub fn push(&mut self, name: &str) -> Asked<()> {
        if self.remote().is_none() {
            return Ok(());
        }
        let is_on_it = self.site.branch.as_deref() == Some(name);
        let is_ahead = match self.cx.facts.branch(name)?.where_pushed() {
            _ if is_on_it && self.has_committed => true,
            Branch { local: Some(local), remote: Some(pushed), .. } => {
                local != pushed && self.cx.facts.contains(&local, &pushed)? == Some(true)
            }
            Branch { local, remote: pushed, .. } => {
                pushed.is_none() && (local.is_some() || is_on_it)
            }
        };
        if is_ahead {
            self.push_anyway(name, "share it");
        }
        Ok(())
    }

    /// Pushes a branch, whatever the remote is known to have.
    pub fn push_anyway(&mut self, name: &str, why: &str) {
        if let Some(remote) = self.remote() {
            self.git(&["push", "-u", remote, name], why);
            self.has_committed = false;
        }
    }

    pub fn git(&mut self, words: &[&str], why: &str) {
        self.step(self.shell().git(words), why);
    }

    pub fn step(&mut self, command: Command, why: &str) {
        self.steps.push(command.why(why));
    }

    /// The remote that a branch is fetched from.
    pub fn remote_of(&self, branch: &Branch) -> Option<String> {
        branch.upstream.as_deref().or(self.remote()).map(str::to_owned)
    }

    /// The remote that takes pushes.
    fn remote(&self) -> Option<&'a str> {
        self.record_copies.repository()?.remote.as_deref()
    }

    pub fn hints(&mut self) -> Vec<Hint> {
        std::mem::take(&mut self.steps)
    }

    /// The steps as one command, for a choice that must work by itself.
    pub fn chained(self, why: &str) -> Option<Hint> {
        self.shell().chain(&self.steps, why)
    }

    /// Frees a branch that git still holds for a worktree whose folder was deleted.
    fn release(&mut self, branch: &str) {
        if self.record_copies.is_held_by_lost_worktree(branch) {
            self.git(&["worktree", "prune"], "forget a deleted worktree");
        }
    }

    /// The command that merges another copy into the work tree's.
    fn take_from(&self, revision: &str) -> Invocation {
        self.dated(self.handoff("set").with("from", revision))
    }

    /// The `git add` for the record. A record that git already has on some branch is added whatever
    /// an ignore file says.
    fn add(&self) -> Command {
        let force = self.record_copies.is_in_git().then_some("-f");
        self.shell().git(&["add"]).args(force.as_slice()).args(&[&self.record()])
    }

    fn handoff(&self, verb: &'static str) -> Invocation {
        let shell = self.shell();
        shell.handoff(verb).on(&id_or_path(
            LOCATION,
            self.record_copies.path,
            &shell,
            self.cx.config,
        ))
    }

    fn dated(&self, write: Invocation) -> Invocation {
        write.with("if", &self.latest.feature.attempt.token())
    }

    fn shell(&self) -> Shell {
        self.site.dir.as_deref().map_or_else(|| self.cx.shell.clone(), |dir| self.cx.shell.at(dir))
    }

    fn record(&self) -> String {
        self.shell().pathspec(self.record_copies.path)
    }
}
