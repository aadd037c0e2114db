//! The second half of `loop verify`: from what the host ran to the exit code and the log's block.

use serde::Serialize;

use super::LoadedItem;
use super::order::VerifyOrder;
use crate::api::Answer;
use crate::api::budget::Budget;
use crate::api::facts::Asked;
use crate::api::{CommandRun, Hint, Omitted};
use crate::words::{short_hash, some_of};
use crate::work::checks::outcome::{Ending, Outcome, end_of};
use crate::workflow::task_loop::item::verify_log::{self, STAGE};
use crate::workflow::task_loop::ledger::event::{Event, TaskEvent};
use crate::workflow::task_loop::state::Run;
use crate::workflow::task_loop::state::verify::{BAD_INPUT, COMMAND_FAILED, OUTSIDE_FILES, PASSED};

/// Of a failed command's output, the log keeps this many last lines and the answer fewer.
const LINES_LOGGED: usize = 400;
const CHARACTERS_SHOWN: usize = 600;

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

impl LoadedItem<'_> {
    pub fn conclude(&self, order: &VerifyOrder, ran: &[CommandRun]) -> Asked<VerifyAnswer> {
        let ending_of = |run: &CommandRun| {
            let has_report = order.reports.contains_key(&run.command);
            Outcome::of("", has_report, &[], run, self.cx.config).ending()
        };
        let failed = ran.iter().find(|run| ending_of(run) != Ending::Passed);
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
                let how = match (run.exit, ending_of(run)) {
                    (None, _) => "killed".to_owned(),
                    (Some(0), Ending::Broken(how)) => format!("it {how}"),
                    (Some(0), _) => "its report has failures".to_owned(),
                    (Some(code), _) => format!("exit {code}"),
                };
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
        let mut lines = Vec::new();
        if !ran.is_empty()
            && let Some(commit) = &order.at
        {
            lines.push(format!("Running in a detached worktree at {}", short_hash(commit)));
        }
        lines.push(reason.clone());
        lines.extend(order.outside.iter().map(|path| format!("- {path}")));
        lines.extend(failed.map(|run| logged(&run.output)));

        let task = order.task.as_deref();
        let limit = self.cx.limit(CHARACTERS_SHOWN);
        Ok(VerifyAnswer {
            feature: self.item.id().to_owned(),
            task: order.task.clone(),
            exit,
            reason,
            outside: order.outside.clone(),
            output: failed.map(|run| end_of(&run.output, limit).to_owned()),
            log: task.or(order.fault.is_none().then_some(STAGE)).map(|name| self.item.log_of(name)),
            omitted: None,
            help: vec![task.and_then(|task| self.done(task, exit)).unwrap_or_else(|| self.show())],
            block: verify_log::render(&self.cx.now()?, exit, &lines),
        })
    }

    /// The command that records the exit code, if the ledger waits for one.
    fn done(&self, task: &str, exit: u32) -> Option<Hint> {
        Run::of(&self.ledger.entries).track(task).is_verifying().then_some(())?;
        let shape = Event::Task(task.to_owned(), TaskEvent::VerifyDone(exit)).shape();
        let line = format!("{task}: verify done exit={exit}");
        let token = self.ledger.token(&shape);
        Some(
            self.cx
                .shell
                .handoff("set")
                .on(&self.handle)
                .with("line", &line)
                .with("if", &token)
                .why("record the result"),
        )
    }
}

/// Keeps the last lines of the output, preceded by any earlier line that shows contention.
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

impl Answer for VerifyAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::of(self).except(&self.block);
        budget.cut("files", &mut self.outside, 1);
        budget.report(&mut self.omitted);
    }
}
