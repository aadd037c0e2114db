//! The commands that answers about a checklist print.

use super::history::{History, Track};
use super::list::Task;
use super::location::LOCATION;
use crate::api::command::{Blank, Invocation};
use crate::api::facts::Asked;
use crate::api::{Hint, UnitName};
use crate::work::checks::{baseline_hint, verify_hint};
use crate::work::gate::Status;
use crate::work::gate::log::Decision;
use crate::workflow::Context;

pub struct Commands<'a> {
    handle: String,
    history: &'a History<'a>,
    cx: &'a Context<'a>,
}

impl<'a> Commands<'a> {
    pub fn new(record: &str, history: &'a History<'a>, cx: &'a Context<'a>) -> Asked<Self> {
        Ok(Self { handle: LOCATION.handle(record, cx)?, history, cx })
    }

    pub fn handoff(&self, verb: &'static str) -> Invocation {
        self.cx.shell.handoff(verb).on(&self.handle)
    }

    pub fn set(&self, task: &Task, status: Status) -> Invocation {
        let set = self.handoff("set").with("task", &task.id).with("status", status.name());
        set.with("if", &token(self.history.revision_of(task), &task.words))
    }

    pub fn present(&self, task: &Task, why: &str) -> Hint {
        let present = self.set(task, Status::DoneReview).blank("summary", Blank::Summary);
        present.why(why).ending(&UnitName::Task(task.id.clone()))
    }

    pub fn done(&self, task: &Task, why: &str) -> Hint {
        self.set(task, Status::Done).why(why).ending(&UnitName::Task(task.id.clone()))
    }

    pub fn skip(&self, task: &Task) -> Hint {
        let token = token(self.history.revision_of(task), &task.words);
        self.decide(Decision::Skip, &task.id, &token).why(format!("leave task {} out", task.id))
    }

    /// A person's answer to the review that waits.
    pub fn answer(&self, track: &Track, id: &str, decision: Decision) -> Hint {
        let decide = self.decide(decision, id, &token(track.revision, track.words));
        match decision {
            Decision::Approve => decide.why("let the work go on"),
            _ => decide.blank("reason", Blank::Reason).why("ask for changes"),
        }
    }

    pub fn cancel(&self) -> Hint {
        self.handoff("decide").decision("cancel").why("stop tracking it")
    }

    pub fn verify(&self) -> Option<Hint> {
        verify_hint(self.handoff("verify"), self.cx.config)
    }

    pub fn baseline(&self) -> Option<Hint> {
        baseline_hint(self.handoff("verify"), self.cx.config)
    }

    fn decide(&self, decision: Decision, id: &str, token: &str) -> Invocation {
        self.handoff("decide").decision(decision.name()).with("task", id).with("if", token)
    }
}

/// It marks the task's words too, so that a command is not replayed on another task that has got its id.
pub fn token(revision: usize, words: &str) -> String {
    format!("e{revision}-{words:.4}")
}
