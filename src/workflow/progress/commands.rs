//! The commands that answers about a progress file print.

use super::change::token;
use super::location::LOCATION;
use super::state::Task;
use crate::api::Hint;
use crate::api::command::Blank;
use crate::api::command::{Command, Invocation};
use crate::api::config::commit_message::{CommitType, subject_of};
use crate::api::facts::Asked;
use crate::words;
use crate::work::gate::log::{Decision, Key};
use crate::work::gate::staging::Staging;
use crate::work::gate::{Gate, Status};
use crate::work::snapshot::File;
use crate::workflow::Context;

/// Paths beyond this are piped to git, since an answer is short and a command line has a limit.
const MAX_PATH_BYTES: usize = 800;

pub struct Commands<'a> {
    pub handle: String,
    record: &'a str,
    cx: &'a Context<'a>,
}

impl<'a> Commands<'a> {
    pub fn new(record: &'a str, cx: &'a Context<'a>) -> Asked<Self> {
        Ok(Self { handle: LOCATION.handle(record, cx)?, record, cx })
    }

    pub fn handoff(&self, verb: &'static str) -> Invocation {
        self.cx.shell.handoff(verb).on(&self.handle)
    }

    pub fn set(&self, task: &Task, status: Status) -> Invocation {
        let set = self.handoff("set").with("task", &task.id).with("status", status.name());
        set.with("if", &token(task.trail.revision()))
    }

    pub fn enter(&self, task: &Task, gate: Gate, commits: &[String]) -> Invocation {
        let set = self.set(task, gate.status()).with_any("commit", joined(commits).as_deref());
        let output = |set: Invocation, key: &Key| {
            set.blank(key.name(), Blank::named(key.name()).unwrap_or(Blank::Text))
        };
        gate.outputs().iter().fold(set, output)
    }

    pub fn done(&self, task: &Task, commits: &[String]) -> Hint {
        self.set(task, Status::Done).with_any("commit", joined(commits).as_deref()).why("record it")
    }

    pub fn choice(&self, task: &Task, decision: Decision) -> Hint {
        let decide = self.handoff("decide").decision(decision.name()).with("task", &task.id);
        let decide = decide.with("if", &token(task.trail.revision()));
        match (decision, task.status.gate()) {
            (Decision::Approve, Some(Gate::Test)) => decide.why("go on to the implementation"),
            (Decision::Approve, _) => decide.why("let it be committed"),
            (Decision::Changes, _) => decide.blank("reason", Blank::Reason).why("ask for changes"),
            (Decision::Revert, _) => decide.why("undo the task"),
            (Decision::Skip, _) => decide.why("leave the task out"),
            (Decision::Stop, _) => decide.why("pause here"),
        }
    }

    /// Commits the files that were approved, by name where that is short.
    pub fn commit_approved(&self, task: &Task, staging: &Staging) -> Asked<Command> {
        let mut paths = staging.to_add();
        // The write that this answers is not on disk yet, so git may not have seen the record change.
        if !paths.contains(&self.record) && !self.cx.is_ignored(self.record)? {
            paths.push(self.record);
        }
        let add = match self.naming(self.cx.shell.git(&["add"]), &paths) {
            Some(add) if !paths.is_empty() => add,
            _ => self.add_listed(),
        };
        Ok(self.commit(task, add, staging))
    }

    /// Commits work that is yet to be done, so its files are listed only when the command runs.
    pub fn commit_future(&self, task: &Task, staging: &Staging) -> Command {
        self.commit(task, self.add_listed(), staging)
    }

    fn add_listed(&self) -> Command {
        self.handoff("files").pipe(self.cx.shell.git(&["add", "--pathspec-from-file=-"]))
    }

    fn commit(&self, task: &Task, add: Command, staging: &Staging) -> Command {
        let (shell, staged) = (self.cx.shell, staging.to_unstage());
        let subject = match words::one_line(task.name()) {
            title if title.is_empty() => format!("finish task {}", task.id),
            title => subject_of(&title),
        };
        let message = self.message(CommitType::Work, &subject);
        let commit = add.and(shell.git(&["commit", "-m", &message]));
        if staged.is_empty() {
            return commit;
        }
        let reset = || shell.git(&["reset", "-q"]);
        self.naming(reset(), &staged).unwrap_or_else(|| reset().args(&["--", ":/"])).and(commit)
    }

    fn message(&self, kind: CommitType, subject: &str) -> String {
        self.cx.config.commit_message.fill(kind, LOCATION.id_of(self.record), subject)
    }

    /// The command with these paths, if it has room for them.
    fn naming(&self, git: Command, paths: &[&str]) -> Option<Command> {
        let bytes: usize = paths.iter().map(|path| path.len() + 1).sum();
        let with = |git: Command, path: &&str| git.args(&[&self.cx.shell.pathspec(path)]);
        (bytes <= MAX_PATH_BYTES).then(|| paths.iter().fold(git.args(&["--"]), with))
    }

    /// Sets every change aside but those to the `kept` paths. `git stash pop` brings it back.
    pub fn stash<'k>(&self, task: &Task, kept: impl Iterator<Item = &'k str>) -> Command {
        let stash = self.cx.shell.git(&[
            "stash",
            "push",
            "-u",
            "-m",
            &format!("task {} reverted", task.id),
            "--",
            ":/",
        ]);
        kept.fold(stash, |stash, path| stash.args(&[&self.cx.shell.excluding(path)]))
    }

    /// Reverses each commit's changes to `files`, newest first, so that other people's stay. Unlike
    /// `git revert`, this leaves the `bookkeeping` alone, which those commits may have changed too.
    pub fn undo(
        &self,
        task: &Task,
        oldest_first: &[&str],
        files: &[File],
        bookkeeping: &[&str],
    ) -> Command {
        let shell = self.cx.shell;
        let paths: Vec<_> = files.iter().map(|file| file.path.as_str()).collect();
        let on_the_rest = |git: Command| {
            bookkeeping
                .iter()
                .fold(git.args(&["--", ":/"]), |git, path| git.args(&[&shell.excluding(path)]))
        };
        let reverse = |commit: &str| {
            let patch = shell.git(&["diff-tree", "-p", "--binary", words::short_hash(commit)]);
            let patch = self.naming(patch.clone(), &paths).unwrap_or_else(|| on_the_rest(patch));
            patch.pipe(shell.git_at_top(&["apply", "-R3"]))
        };
        let commit =
            ["commit", "-m", &self.message(CommitType::Revert, &format!("task {}", task.id))];
        let save = self.naming(shell.git(&commit), &paths).unwrap_or_else(|| {
            let list =
                shell.git(&["show", "--format=", "--name-only", "--no-renames", "--no-relative"]);
            let save = shell.git_at_top(&["--literal-pathspecs"]).args(&commit);
            on_the_rest(list.args(oldest_first)).pipe(save.args(&["--pathspec-from-file=-"]))
        });
        // As in `commit_only`, a hook's formatter must not leave the index behind.
        let reset = || shell.git(&["reset", "-q"]);
        let save = save.and(self.naming(reset(), &paths).unwrap_or_else(|| on_the_rest(reset())));
        oldest_first.iter().fold(save, |rest, commit| reverse(commit).and(rest))
    }
}

fn joined(commits: &[String]) -> Option<String> {
    let short = |commit: &'_ String| match commit.get(..10) {
        Some(start) if crate::names::is_commit(commit) => start.to_owned(),
        _ => commit.clone(),
    };
    Some(commits.iter().map(short).collect::<Vec<_>>().join(","))
        .filter(|joined| !joined.is_empty())
}
