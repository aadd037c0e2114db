//! `loop verify`, in two halves: the core orders the commands, the host runs them, the core concludes.

use crate::sort;

use serde::{Deserialize, Serialize};

use super::Opened;
use crate::api::{Hint, Omitted};
use crate::facts::{Asked, Commit};
use crate::graph::paths::Scope;
use crate::names;
use crate::words::{quote, short_hash, some_of};
use crate::workflow::task_loop::item::if_known;
use crate::workflow::task_loop::item::plan::Task;
use crate::workflow::task_loop::item::verify_log::{self, STAGE};
use crate::workflow::task_loop::ledger::NEVER;
use crate::workflow::task_loop::ledger::event::{Event, Fact, task_id};
use crate::workflow::task_loop::state::Run;

const PASSED: u32 = 0;
const COMMAND_FAILED: u32 = 1;
const OUTSIDE_FILES: u32 = 2;
const BAD_INPUT: u32 = 3;

/// Of a failed command's output, the log keeps this many last lines and the answer fewer.
const LINES_LOGGED: usize = 400;
const CHARACTERS_SHOWN: usize = 600;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct VerifyQuery {
    pub task: Option<String>,
    /// The task's commits, oldest first. The commands run in a detached worktree at the last.
    pub commits: Option<Vec<String>>,
    /// With `commits`: run them in a detached worktree at HEAD.
    pub at_head: Option<bool>,
    /// In place of `commits`: every commit since this one. The commands run in the work tree.
    pub base: Option<String>,
    /// In place of `task`: the stage gate, in the work tree.
    pub stage: Option<bool>,
}

/// What the host is to run. If the checks have ended the verify already, that is nothing.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VerifyOrder {
    pub task: Option<String>,
    pub commands: Vec<String>,
    /// The commit to detach a worktree at, or null for the work tree.
    pub at: Option<String>,
    pub outside: Vec<String>,
    /// What is wrong with the call.
    pub fault: Option<String>,
}

/// One command that was run. The host stops at the first that fails.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CommandRun {
    pub command: String,
    /// Null if it was killed.
    pub exit: Option<i32>,
    pub output: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct VerifyAnswer {
    pub feature: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub task: Option<String>,
    /// 0: passed. 1: a command failed. 2: a file is outside the task's Files. 3: bad input.
    pub exit: u32,
    pub reason: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>"))]
    pub outside: Vec<String>,
    /// The end of a failed command's output.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
    /// Absent if the call names no task of the plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
    /// For the caller to append to the log.
    pub block: String,
}

impl Opened<'_> {
    pub fn order(&self, query: &VerifyQuery) -> Asked<VerifyOrder> {
        let task = query.task.as_deref().and_then(task_id).and_then(|id| self.item.plan.task(&id));
        let order = VerifyOrder {
            task: task.map(|task| task.id.clone()),
            commands: Vec::new(),
            at: None,
            outside: Vec::new(),
            fault: None,
        };
        Ok(match self.checked(query, task, order.clone())? {
            Ok(order) => order,
            Err(fault) => VerifyOrder { fault: Some(fault), ..order },
        })
    }

    fn checked(
        &self,
        query: &VerifyQuery,
        task: Option<&Task>,
        order: VerifyOrder,
    ) -> Asked<Result<VerifyOrder, String>> {
        let (settings, facts) = (&self.item.settings, self.cx.facts);
        let is_at_head = query.at_head == Some(true);
        let (task, listed) = match (query, task) {
            _ if settings.error.is_some() => {
                return Ok(Err(settings.error.clone().unwrap_or_default()));
            }
            (VerifyQuery { stage: Some(true), task: None, commits: None, base: None, .. }, _)
                if !is_at_head =>
            {
                let order = VerifyOrder { commands: settings.stage_commands.clone(), ..order };
                return Ok(self.work_elsewhere()?.map_or(Ok(order), Err));
            }
            (VerifyQuery { stage: Some(true), .. } | VerifyQuery { task: None, .. }, _) => {
                return Ok(Err(
                    "give --task with --commits or --base, or else --stage alone".to_owned()
                ));
            }
            (VerifyQuery { task: Some(id), .. }, None) => {
                return Ok(Err(format!("the plan has no task {}", quote(id))));
            }
            (VerifyQuery { commits: Some(commits), base: None, .. }, Some(task)) => {
                (task, Ok(commits))
            }
            (VerifyQuery { commits: None, base: Some(base), .. }, Some(task)) if !is_at_head => {
                (task, Err(base))
            }
            _ => {
                return Ok(Err(
                    "--task takes --commits, with or without --at-head, or else --base".to_owned(),
                ));
            }
        };
        let Some(head) = facts.repository()?.and_then(|here| here.head) else {
            return Ok(Err("there is no git work tree with a commit".to_owned()));
        };
        let commits = match listed {
            Ok(commits) => self.commits(commits, &head)?,
            Err(base) => self.since(base, &head)?,
        };
        if let Ok(commits) = &commits
            && let Some(fault) = self.left_out(task, commits, &head)?
        {
            return Ok(Err(fault));
        }
        Ok(commits.map(|commits| {
            let outside = self.outside(task, &commits);
            let at = if is_at_head {
                Some(head)
            } else {
                commits.last().map(|commit| commit.id.clone()).filter(|_| listed.is_ok())
            };
            let commands =
                if outside.is_empty() { settings.task_commands.clone() } else { Vec::new() };
            VerifyOrder { commands, at, outside, ..order }
        }))
    }

    /// A verify that the ledger waits for must be of all the task's work.
    fn left_out(&self, task: &Task, commits: &[Commit], head: &str) -> Asked<Option<String>> {
        let run = Run::of(&self.ledger.entries);
        let track = run.track(&task.id);
        let is_left_out = |sha: &&str| !commits.iter().any(|commit| commit.id.starts_with(sha));
        for sha in track.commits.since(NEVER).filter(|_| track.is_verifying()).filter(is_left_out) {
            if self.cx.facts.contains(head, sha)? == Some(true) {
                return Ok(Some(format!("{} is a commit of {} too", short_hash(sha), task.id)));
            }
        }
        Ok(None)
    }

    /// A checkout that is behind the last task's commit would pass without the work.
    fn work_elsewhere(&self) -> Asked<Option<String>> {
        let (run, facts) = (Run::of(&self.ledger.entries), self.cx.facts);
        let commits = run.tracks.values().filter_map(|track| track.commits.all.last());
        let head = if_known(facts.repository())?.and_then(|here| here.head);
        let Some((last, head)) = commits.max_by_key(|commit| commit.at).zip(head) else {
            return Ok(None);
        };
        let is_behind =
            !head.starts_with(&last.sha) && facts.contains(&last.sha, &head)? == Some(true);
        Ok(is_behind.then(|| {
            format!("this checkout lacks {}; run it where the work is", short_hash(&last.sha))
        }))
    }

    fn commits(&self, listed: &[String], head: &str) -> Asked<Result<Vec<Commit>, String>> {
        let facts = self.cx.facts;
        let names: Vec<_> = listed
            .iter()
            .flat_map(|list| list.split(','))
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect();
        if names.is_empty() {
            return Ok(Err("the list of commits is empty".to_owned()));
        }
        let ask = |(at, name): (usize, &&str)| {
            let is_before_last =
                names.get(at.wrapping_sub(1)).map(|last| facts.contains(last, name));
            let (commit, second_parent, is_here) = (
                facts.commit(name),
                facts.commit(&format!("{name}^2")),
                facts.contains(head, name),
            );
            let fault = match () {
                () if commit?.is_none() => "is not a commit",
                () if second_parent?.is_some() => "is a merge",
                () if is_here? != Some(true) => "is not an ancestor of HEAD",
                () if is_before_last.transpose()?.flatten() == Some(true) => {
                    "is out of history order; list the oldest first"
                }
                () => return Ok(None),
            };
            Ok(Some(format!("{} {fault}", quote(name))))
        };
        let faults: Vec<_> = names.iter().enumerate().map(ask).collect();
        match faults.into_iter().collect::<Asked<Vec<_>>>()?.into_iter().flatten().next() {
            Some(fault) => Ok(Err(fault)),
            None => facts.changes_in(&names).map(Ok),
        }
    }

    fn since(&self, base: &str, head: &str) -> Asked<Result<Vec<Commit>, String>> {
        let (is_here, commits) =
            (self.cx.facts.contains(head, base), self.cx.facts.history(Some(base), head, false));
        let is_here = is_here? == Some(true);
        Ok(commits?
            .filter(|_| is_here)
            .ok_or_else(|| format!("{} is no commit in the history of HEAD", quote(base))))
    }

    /// The item's own files are the controller's, whichever commit has them.
    fn outside(&self, task: &Task, commits: &[Commit]) -> Vec<String> {
        let own = names::join(crate::layout::item_folder(self.item.path), "");
        let is_allowed = |path: &str| {
            task.files == Scope::Unknown
                || (!own.is_empty() && path.starts_with(&own))
                || task.files.patterns().iter().any(|pattern| pattern.allows(path))
        };
        let changed = commits.iter().flat_map(|commit| &commit.files).map(|file| file.path.clone());
        sort::distinct(changed.filter(|path| !is_allowed(path)))
    }

    pub fn conclude(&self, order: &VerifyOrder, ran: &[CommandRun]) -> Asked<VerifyAnswer> {
        let failed = ran.iter().find(|run| run.exit != Some(0));
        let (exit, reason) = match (&order.fault, failed) {
            (Some(fault), _) => (BAD_INPUT, format!("nothing ran: {fault}")),
            _ if !order.outside.is_empty() => (
                OUTSIDE_FILES,
                format!(
                    "outside the task's Files: {}",
                    some_of(order.outside.iter().map(String::as_str))
                ),
            ),
            (None, Some(run)) => {
                let how = run.exit.map_or("killed".to_owned(), |code| format!("exit {code}"));
                (COMMAND_FAILED, format!("verify command failed ({how}): {}", run.command))
            }
            _ if ran.len() < order.commands.len() => {
                (BAD_INPUT, "not every command was run".to_owned())
            }
            _ if ran.is_empty() && order.task.is_some() => (
                PASSED,
                "every change is within the task's Files; no command is configured".to_owned(),
            ),
            _ if ran.is_empty() => {
                (PASSED, "no stage command is configured, so nothing ran".to_owned())
            }
            _ => (PASSED, format!("{0} of {0} commands passed", ran.len())),
        };
        let at = order.at.as_deref().filter(|_| !ran.is_empty());
        let mut lines = Vec::from_iter(
            at.map(|commit| format!("Running in a detached worktree at {}", short_hash(commit))),
        );
        lines.push(reason.clone());
        lines.extend(order.outside.iter().map(|path| format!("- {path}")));
        lines.extend(failed.map(|run| logged(&run.output)));

        let task = order.task.as_deref();
        let limit = if self.cx.full { usize::MAX } else { CHARACTERS_SHOWN };
        Ok(VerifyAnswer {
            feature: self.item.id().to_owned(),
            task: order.task.clone(),
            exit,
            reason,
            outside: order.outside.clone(),
            output: failed.map(|run| end_of(run.output.trim_end(), limit).to_owned()),
            log: task.or(order.fault.is_none().then_some(STAGE)).map(|name| self.item.log_of(name)),
            omitted: None,
            help: vec![task.and_then(|task| self.done(task, exit)).unwrap_or_else(|| self.show())],
            block: verify_log::render(&self.cx.now()?, exit, &lines),
        })
    }

    /// The command that records the exit code, if the ledger waits for one.
    fn done(&self, task: &str, exit: u32) -> Option<Hint> {
        Run::of(&self.ledger.entries).track(task).is_verifying().then_some(())?;
        let shape = Event::Task(task.to_owned(), Fact::VerifyDone(exit)).shape();
        let (line, token) = (format!("{task}: verify done exit={exit}"), self.ledger.token(&shape));
        Some(
            self.cx
                .shell
                .handoff(&["set", &self.handle, "--line", &line, "--if", &token])
                .why("record the result"),
        )
    }
}

/// The last lines, and before them any that shows contention.
fn logged(output: &str) -> String {
    let lines: Vec<_> = output.lines().collect();
    let (early, last) = lines.split_at(lines.len().saturating_sub(LINES_LOGGED));
    let cut = (!early.is_empty()).then(|| {
        format!("[{} earlier lines, of which only signs of contention are kept]", early.len())
    });
    let signs = early.iter().filter(|line| verify_log::shows_contention(line)).take(LINES_LOGGED);
    let kept: Vec<_> = cut.as_deref().into_iter().chain(signs.chain(last).copied()).collect();
    kept.join("\n")
}

fn end_of(text: &str, characters: usize) -> &str {
    let start = text.char_indices().rev().nth(characters.saturating_sub(1)).map_or(0, |(at, _)| at);
    text.get(start..).unwrap_or(text)
}
