//! The first half of `loop verify`: the core checks the commits, and orders the host to run commands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::LoadedItem;
use crate::api::Answer;
use crate::api::facts::{Asked, Commit, if_known};
use crate::graph::paths::Scope;
use crate::names;
use crate::words::{quote, short_hash};
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::ledger::NEVER;
use crate::workflow::task_loop::ledger::event::task_id;
use crate::workflow::task_loop::location::{self};
use crate::workflow::task_loop::state::Run;
use itertools::Itertools;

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
    /// The report that a command writes, by the command.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(test, ts(type = "Record<string, string>", optional))]
    pub reports: BTreeMap<String, String>,
    /// The commit to detach a worktree at, or null for the work tree.
    pub at: Option<String>,
    pub outside: Vec<String>,
    /// What is wrong with the call.
    pub fault: Option<String>,
}

impl LoadedItem<'_> {
    pub fn order(&self, query: &VerifyQuery) -> Asked<VerifyOrder> {
        let task = query.task.as_deref().and_then(task_id).and_then(|id| self.item.plan.task(&id));
        let order = VerifyOrder {
            task: task.map(|task| task.id.clone()),
            commands: Vec::new(),
            reports: BTreeMap::new(),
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
        let settings = &self.item.settings;
        let facts = self.cx.facts;
        let is_at_head = query.at_head == Some(true);
        let (task, listed) = match (query, task) {
            _ if settings.error.is_some() => {
                return Ok(Err(settings.error.clone().unwrap_or_default()));
            }
            (VerifyQuery { stage: Some(true), task: None, commits: None, base: None, .. }, _)
                if !is_at_head =>
            {
                let order = self.running(&settings.stage_commands, true, order);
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
            } else if listed.is_ok() {
                commits.last().map(|commit| commit.id.clone())
            } else {
                None
            };
            let order = VerifyOrder { at, outside, ..order };
            if order.outside.is_empty() {
                self.running(&settings.task_commands, false, order)
            } else {
                order
            }
        }))
    }

    /// The order with the loop's own commands, or with the project's checks if it has none.
    fn running(&self, own: &[String], is_end: bool, mut order: VerifyOrder) -> VerifyOrder {
        order.commands = own.to_vec();
        if own.is_empty() {
            for check in self.cx.config.checks.iter().filter(|check| is_end || !check.is_at_end) {
                order.commands.push(check.run.clone());
                order
                    .reports
                    .extend(check.report.clone().map(|report| (check.run.clone(), report)));
            }
        }
        order
    }

    /// Reports a commit of the task that `commits` leaves out. A verify that the ledger waits for
    /// must cover all the task's work.
    fn left_out(&self, task: &Task, commits: &[Commit], head: &str) -> Asked<Option<String>> {
        let run = Run::of(&self.ledger.entries);
        let track = run.track(&task.id);
        if !track.is_verifying() {
            return Ok(None);
        }
        let is_left_out = |sha: &&str| !commits.iter().any(|commit| commit.id.starts_with(sha));
        for sha in track.commits.since(NEVER).filter(is_left_out) {
            if self.cx.facts.contains(head, sha)? == Some(true) {
                return Ok(Some(format!("{} is a commit of {} too", short_hash(sha), task.id)));
            }
        }
        Ok(None)
    }

    /// Reports a checkout that is behind the last task's commit, since it would pass without the
    /// work.
    fn work_elsewhere(&self) -> Asked<Option<String>> {
        let run = Run::of(&self.ledger.entries);
        let facts = self.cx.facts;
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
            let commit = facts.commit(name);
            let second_parent = facts.commit(&format!("{name}^2"));
            let is_here = facts.contains(head, name);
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
        let is_here = self.cx.facts.contains(head, base);
        let commits = self.cx.facts.history(Some(base), head, false, None);
        let is_here = is_here? == Some(true);
        Ok(match commits? {
            Some(commits) if is_here => {
                Ok(commits.into_iter().filter(|commit| !commit.is_merge()).collect())
            }
            _ => Err(format!("{} is no commit in the history of HEAD", quote(base))),
        })
    }

    /// The changed paths outside the task's Files. The item's own files never count, since they are
    /// the controller's.
    fn outside(&self, task: &Task, commits: &[Commit]) -> Vec<String> {
        let own = names::join(location::item_folder(self.item.path), "");
        let is_allowed = |path: &str| {
            task.files == Scope::Unknown
                || (!own.is_empty() && path.starts_with(&own))
                || task.files.patterns().iter().any(|pattern| pattern.allows(path))
        };
        let changed = commits.iter().flat_map(|commit| &commit.files).map(|file| file.path.clone());
        changed.filter(|path| !is_allowed(path)).sorted().dedup().collect::<Vec<_>>()
    }
}

impl Answer for VerifyOrder {}
