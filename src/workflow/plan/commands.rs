//! The commands that answers about a plan print, and the tokens that date them.

use super::schema::{Field, Section};
use super::state::{Attempt, Plan, STATUS_CHANGE, Task};
use super::values::AgentStatus;
use crate::api::Hint;
use crate::api::command::Blank;
use crate::api::command::Invocation;
use crate::graph::paths::Scope;
use crate::words;
use crate::work::checks::{baseline_hint, verify_hint};
use crate::workflow::Context;

/// A default answer has room for this many bytes of commands.
const ROOM: usize = 600;

pub struct Commands<'a> {
    pub handle: String,
    pub cx: &'a Context<'a>,
}

impl Commands<'_> {
    pub fn handoff(&self, verb: &'static str) -> Invocation {
        self.cx.shell.handoff(verb).on(&self.handle)
    }

    pub fn set(&self) -> Invocation {
        self.handoff("set")
    }

    pub fn verify(&self) -> Option<Hint> {
        verify_hint(self.handoff("verify"), self.cx.config)
    }

    pub fn baseline(&self) -> Option<Hint> {
        baseline_hint(self.handoff("verify"), self.cx.config)
    }

    pub fn on_task(&self, task: &Task) -> Invocation {
        self.set().with("task", task.id).with("if", &task_token(task))
    }

    pub fn on_attempt(&self, task: &Task, attempt: &Attempt) -> Invocation {
        self.on_task(task).with("agent", attempt.agent)
    }

    pub fn report(&self, task: &Task, attempt: &Attempt, status: AgentStatus) -> Invocation {
        self.on_attempt(task, attempt).with("agent_status", status.name())
    }

    pub fn register(&self, task: &Task) -> Invocation {
        let register =
            self.on_task(task).blank("agent", Blank::Agent).with("agent_status", "running");
        if *task.scope() == Scope::Unknown {
            register.blank("files", Blank::Paths)
        } else {
            register
        }
    }

    pub fn replace(&self, task: &Task, attempt: &Attempt) -> Invocation {
        self.on_task(task).blank("agent", Blank::Agent).with("replaces", attempt.agent)
    }

    pub fn decide(&self, plan: &Plan, decision: &str) -> Invocation {
        self.handoff("decide").decision(decision).with("if", &plan_token(plan))
    }

    /// Keeps as many hints as there is room for. `--full` gives the rest, and so does the answer to
    /// any of the commands.
    pub fn fitting(&self, hints: impl Iterator<Item = Hint>) -> Vec<Hint> {
        let mut hints = hints.peekable();
        let mut fitting = Vec::new();
        let mut size = 0;
        while let Some(hint) = hints.next_if(|_| self.cx.full || size < ROOM) {
            size += hint.run.len() + hint.why.len() + r#"{"run":"","why":""},"#.len();
            fitting.push(hint);
        }
        fitting.extend(
            hints
                .next()
                .map(|_| self.handoff("show").switch("full").why("the commands for the rest")),
        );
        fitting
    }
}

pub fn done(command: Invocation) -> Invocation {
    command.with("status", "done").blank("note", Blank::Change)
}

/// Counts the changes of status, so that a close cannot be replayed on the reopened plan.
pub fn plan_token(plan: &Plan) -> String {
    let rows = plan.record.rows(Section::Changes).iter();
    format!("s{}", rows.filter(|row| row.get(Field::Change).starts_with(STATUS_CHANGE)).count())
}

/// Encodes the task's own state, so that checkpoints and changes to other tasks do not outdate its
/// commands.
pub fn task_token(task: &Task) -> String {
    let own = format!("{} {} {}", task.is_done, task.times_reopened, task.times_resumed);
    let attempts = task
        .attempts
        .iter()
        .flat_map(|attempt| [attempt.status.name(), attempt.integration.name()]);
    format!("t{:.4}", words::fingerprint(attempts.chain([own.as_str()])))
}
