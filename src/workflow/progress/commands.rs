//! The commands that answers about a progress file print.

use super::ProgressWorkflow;
use super::change::token;
use super::gates::Gate;
use super::log::Decision;
use super::state::Task;
use super::status::Status;
use super::work::File;
use crate::api::{Hint, Kind};
use crate::facts::Asked;
use crate::shell::Command;
use crate::workflow::{Context, Workflow};
use crate::{layout, words};

pub struct Commands<'a> {
    pub handle: String,
    record: &'a str,
    cx: &'a Context<'a>,
}

impl<'a> Commands<'a> {
    pub fn new(record: &'a str, cx: &'a Context<'a>) -> Asked<Self> {
        Ok(Self { handle: ProgressWorkflow::handle(record, cx)?, record, cx })
    }

    pub fn handoff(&self, verb: &str, words: &[&str]) -> Command {
        self.cx.shell.handoff(&[verb, &self.handle]).args(words)
    }

    pub fn set(&self, task: &Task, status: Status) -> Command {
        self.handoff(
            "set",
            &["--task", &task.id, "--status", status.name(), "--if", &token(task.revision())],
        )
    }

    pub fn enter(&self, task: &Task, gate: Gate, commits: &[String]) -> Command {
        let set = self.set(task, gate.status()).option("--commit", joined(commits).as_deref());
        gate.outputs()
            .iter()
            .fold(set, |set, key| set.fill(&format!("--{}", key.name()), key.name()))
    }

    pub fn done(&self, task: &Task, commits: &[String]) -> Hint {
        self.set(task, Status::Done).option("--commit", joined(commits).as_deref()).why("record it")
    }

    pub fn choice(&self, task: &Task, decision: Decision) -> Hint {
        let decide = self.handoff(
            "decide",
            &[decision.name(), "--task", &task.id, "--if", &token(task.revision())],
        );
        match (decision, task.status.gate()) {
            (Decision::Approve, Some(Gate::Test)) => decide.why("go on to the implementation"),
            (Decision::Approve, _) => decide.why("let it be committed"),
            (Decision::Changes, _) => decide.fill("--reason", "reason").why("ask for changes"),
            (Decision::Revert, _) => decide.why("undo the task"),
            (Decision::Skip, _) => decide.why("leave the task out"),
            (Decision::Stop, _) => decide.why("pause here"),
        }
    }

    /// Commits everything but the `strays`.
    pub fn commit(&self, task: &Task, strays: &[File]) -> Command {
        let shell = self.cx.shell;
        let mut command = shell.git(&["add", "-A"]);
        if !strays.is_empty() {
            command = command.and(self.on(shell.git(&["reset", "-q"]), strays));
        }
        let title = words::preview(task.name(), 200);
        command.and(shell.git(&["commit", "-m", if title.is_empty() { &task.id } else { &title }]))
    }

    pub fn save_record(&self) -> Command {
        let (shell, path) = (self.cx.shell, self.cx.shell.pathspec(self.record));
        let message = format!("Finish {}", layout::id_of(Kind::Progress, self.record));
        shell.git(&["add", &path]).and(shell.git(&["commit", "-m", &message, &path]))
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
    /// `git revert`, this leaves the record alone, which those commits may have changed too.
    pub fn undo(&self, task: &Task, oldest_first: &[&str], files: &[File]) -> Command {
        let shell = self.cx.shell;
        let reverse = |commit: &str| {
            let patch = shell.git(&["diff-tree", "-p", "--binary", words::short_hash(commit)]);
            self.on(patch, files).pipe(shell.git_at_top(&["apply", "-R3"]))
        };
        let save =
            self.on(shell.git(&["commit", "-m", &format!("Revert task {}", task.id)]), files);
        oldest_first.iter().fold(save, |rest, commit| reverse(commit).and(rest))
    }

    fn on(&self, git: Command, files: &[File]) -> Command {
        files
            .iter()
            .fold(git.args(&["--"]), |git, file| git.args(&[&self.cx.shell.pathspec(&file.path)]))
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
