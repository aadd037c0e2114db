//! The flags of `init`, `set` and `decide`, decoded before any rule is applied.

use super::ledger::At;
use super::ledger::event::{CHOSEN_BY, MINIMAL_FIX, task_id};
use crate::api::flags::{Arguments, Flag, IF, KIND, TASK, Takes, no_decision};
use crate::words::named;
use crate::words::{one_line, quote, spells};

named! {
    /// A decision about one task.
    Decision {
        MinimalFix = "minimal-fix",
        Supersede = "supersede",
        Replanned = "replanned",
    }
}

/// The one decision that is about the whole loop.
pub const CANCEL: &str = "cancel";
const DECISIONS: [&str; 4] = ["minimal-fix", "supersede", "replanned", CANCEL];

pub const INIT_FLAGS: &[Flag] =
    &[KIND, Flag::new("plan", Takes::Text, "file", "The plan, unless the item's folder has it")];

pub const SET_FLAGS: &[Flag] = &[
    Flag::new("line", Takes::OneOrMore, "body", "Stamp and append this line; may be repeated"),
    Flag::new(
        "repair",
        Takes::Number,
        "line",
        "Replace this faulty line with the body that follows",
    ),
    IF,
];

pub const DECIDE_FLAGS: &[Flag] = &[
    Flag::new("decision", Takes::OneOf(&DECISIONS), "decision", "What the person decided")
        .required(),
    TASK,
    Flag::new(
        "by",
        Takes::Text,
        "task",
        "The task that takes its place. Leave it out if the work is dropped",
    ),
    Flag::new("reason", Takes::LongText, "text", "Why; for a minimal fix, the change"),
    IF,
];

pub enum Change {
    Append(Vec<String>),
    Repair(At, String),
    Decide(Decided),
    Cancel { reason: Option<String> },
}

pub struct Decided {
    pub decision: Decision,
    /// The task to decide about. It defaults to the one that is stopped.
    pub task: Option<String>,
    pub by: Option<String>,
    pub reason: Option<String>,
}

impl Change {
    pub fn set(arguments: &Arguments) -> Result<Self, String> {
        let lines: Vec<_> = arguments
            .values("line")
            .unwrap_or_default()
            .iter()
            .map(|line| line.trim().to_owned())
            .collect();
        let change = match (arguments.text("repair"), lines.as_slice()) {
            (None, []) => return Err("there is nothing to set; give --line".to_owned()),
            (None, _) => Self::Append(lines),
            (Some(_), _) if arguments.text("if").is_some() => {
                return Err("--repair names its line, and takes no --if".to_owned());
            }
            (Some(number), [body]) => {
                let at = number.parse().map_err(|_| {
                    format!("--repair takes a line's number, and {} is none", quote(number))
                })?;
                Self::Repair(at, body.clone())
            }
            (Some(_), _) => {
                return Err("--repair takes a line's number and one new body".to_owned());
            }
        };
        Ok(change)
    }

    pub fn decide(arguments: &Arguments) -> Result<Self, String> {
        let given = arguments.text("decision").unwrap_or_default();
        let reason = arguments.text("reason").map(one_line).filter(|reason| !reason.is_empty());
        if spells(given, CANCEL) {
            if arguments.text("task").or(arguments.text("by")).is_some() {
                return Err("cancel ends the whole loop; to end one task, use supersede".to_owned());
            }
            return Ok(Self::Cancel { reason });
        }
        let decision =
            Decision::named(given).ok_or_else(|| no_decision(given, "a loop", &DECISIONS))?;
        let task = |key| {
            let read = |id| {
                task_id(id).ok_or_else(|| {
                    format!("--{key} takes an id such as TASK-001, and {} is none", quote(id))
                })
            };
            arguments.text(key).map(read).transpose()
        };
        let decided = Decided { decision, task: task("task")?, by: task("by")?, reason };
        match decision {
            Decision::MinimalFix if decided.reason.is_none() => {
                Err("minimal-fix needs --reason, the change to make".to_owned())
            }
            Decision::MinimalFix | Decision::Replanned if decided.by.is_some() => {
                Err("--by is for supersede".to_owned())
            }
            _ => Ok(Self::Decide(decided)),
        }
    }
}

impl Decided {
    /// Returns two ledger lines: one that says who decided, and one that the loop acts on.
    pub fn lines(&self, task: &str, user: &str, commits: &str) -> [String; 2] {
        let reason = self.reason.as_deref().unwrap_or_default();
        let why = if reason.is_empty() || self.decision == Decision::MinimalFix {
            String::new()
        } else {
            format!(" — {reason}")
        };
        let line = match self.decision {
            Decision::MinimalFix => format!("Note {task}: decided — {MINIMAL_FIX}: {reason}"),
            Decision::Replanned => {
                format!("Note {task}: decided — the plan's Files are changed and approved")
            }
            Decision::Supersede => {
                let commits =
                    if commits.is_empty() { String::new() } else { format!("commits {commits}, ") };
                format!(
                    "{task}: complete ({commits}superseded by {})",
                    self.by.as_deref().unwrap_or("contract")
                )
            }
        };
        [format!("Note {task}: {} {CHOSEN_BY} {user}{why}", self.decision.name()), line]
    }
}
