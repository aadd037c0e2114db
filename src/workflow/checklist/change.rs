//! The flags of `init`, `set` and `decide`, decoded before any rule is applied.

use crate::api::config::Gating;
use crate::api::flags::{Arguments, COMMENTS, Flag, IF, KIND, ONLY, TASK, Takes, no_decision};
use crate::work::gate::Status;
use crate::work::gate::log::Decision;
use crate::work::gate::moves::{COMMIT, LESSONS, Move, REFACTORING, SUMMARY};

const STATUSES: [&str; 5] = ["pending", "in-progress", "done-review", "done", "failed"];
const DECISIONS: [&str; 6] = ["approve", "changes", "skip", "gates", "waive", "cancel"];

const GATES: Flag =
    Flag::new("gates", Takes::OneOf(Gating::NAMES), "where", "Where a person approves the work");

pub const INIT_FLAGS: &[Flag] = &[
    KIND,
    Flag::new("plan", Takes::Text, "file", "The Markdown list of boxes, unless the id finds it"),
    GATES,
];

pub const SET_FLAGS: &[Flag] = &[
    TASK,
    Flag::new("status", Takes::OneOf(&STATUSES), "status", "The task's status"),
    SUMMARY,
    REFACTORING,
    LESSONS,
    COMMIT,
    Flag::new("reason", Takes::LongText, "text", "Why the task failed"),
    Flag::new("note", Takes::LongText, "text", "Append to the Gate Log"),
    Flag::new("plan", Takes::Text, "file", "Where the task file has moved to"),
    IF,
];

pub const DECIDE_FLAGS: &[Flag] = &[
    Flag::new("decision", Takes::OneOf(&DECISIONS), "decision", "What the person decided")
        .required(),
    TASK,
    Flag::new("reason", Takes::LongText, "text", "Why, or what to change, for the Gate Log"),
    COMMENTS,
    GATES,
    ONLY,
    IF,
];

pub enum Change {
    Move { task: String, to: Move },
    Note(String),
    Link(String),
    Decide { task: Option<String>, decision: Decision, reason: Option<String> },
    Regate { gating: Gating, reason: Option<String> },
    Cancel { reason: Option<String> },
}

impl Change {
    pub fn set(arguments: &Arguments) -> Result<Self, String> {
        let given: Vec<_> =
            SET_FLAGS.iter().map(|flag| flag.key).filter(|key| arguments.is_on(key)).collect();
        let status = arguments.word("status", status_named, &STATUSES)?;
        match (given.as_slice(), arguments.text(TASK.key), status) {
            (["plan"], ..) => Ok(Self::Link(arguments.file("plan")?.unwrap_or_default())),
            (["note"] | ["task", "note"], task, _) => {
                let note = arguments.passage("note")?.ok_or("--note is empty")?;
                Ok(Self::Note(
                    task.map_or(String::new(), |task| format!("task {}: ", task.trim())) + &note,
                ))
            }
            (_, Some(task), Some(status)) => Ok(Self::Move {
                task: task.to_owned(),
                to: Move::decode(status, &given, arguments)?,
            }),
            _ => Err("give --task with --status; or --note, or --plan".to_owned()),
        }
    }

    pub fn decide(arguments: &Arguments) -> Result<Self, String> {
        let word = arguments.text("decision").unwrap_or_default().to_ascii_lowercase();
        let (task, reason) =
            (arguments.text(TASK.key).map(str::to_owned), arguments.passage("reason")?);
        arguments.forbid(&ONLY, "waive")?;
        if word != "gates" {
            arguments.forbid(&GATES, "gates")?;
        }
        match (word.as_str(), task) {
            ("approve", task) => Ok(Self::Decide { task, decision: Decision::Approve, reason }),
            ("changes", task) => Ok(Self::Decide { task, decision: Decision::Changes, reason }),
            ("skip", None) => Err("`skip` needs --task".to_owned()),
            ("skip", task) => Ok(Self::Decide { task, decision: Decision::Skip, reason }),
            ("gates" | "cancel", Some(_)) => {
                Err(format!("`{word}` is about the whole list, and takes no --task"))
            }
            ("gates", None) => Ok(Self::Regate {
                gating: gating(arguments)?.ok_or("`gates` needs --gates")?,
                reason,
            }),
            ("cancel", None) => Ok(Self::Cancel { reason }),
            _ => Err(no_decision(&word, "a checklist", &DECISIONS)),
        }
    }
}

pub fn gating(arguments: &Arguments) -> Result<Option<Gating>, String> {
    arguments.word(GATES.key, Gating::named, Gating::NAMES)
}

/// `skipped` is read too, so that it is refused as a person's decision and not as a slip.
fn status_named(word: &str) -> Option<Status> {
    Status::named(word)
        .filter(|status| *status == Status::Skipped || STATUSES.contains(&status.name()))
}
