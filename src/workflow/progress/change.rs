//! The flags of `init`, `set` and `decide`, decoded before any rule is applied.

use super::pause::SHIP_PAUSED;
use super::state::Progress;
use crate::api::flags::{Arguments, COMMENTS, Flag, IF, KIND, ONLY, TASK, Takes, no_decision};
use crate::words::{fingerprint, one_line, quote, suggest};
use crate::work::gate::Status;
use crate::work::gate::log::{Decision, Event};
use crate::work::gate::moves::{COMMIT, LESSONS, Move, REFACTORING, SUMMARY};

const DECISIONS: [&str; 7] = ["approve", "changes", "revert", "skip", "stop", "waive", "cancel"];

pub const INIT_FLAGS: &[Flag] = &[
    KIND,
    Flag::new("plan", Takes::Text, "file", "The plan whose task headings become the rows"),
    Flag::new("add_task", Takes::Text, "title", "In place of a plan: the first task"),
];

pub const SET_FLAGS: &[Flag] = &[
    TASK,
    Flag::new("status", Takes::OneOf(&Status::NAMES), "status", "The task's status"),
    COMMIT,
    Flag::new(
        "expected",
        Takes::LongText,
        "text",
        "For test-review: the behaviour that the tests check",
    ),
    SUMMARY,
    REFACTORING,
    LESSONS,
    Flag::new("reason", Takes::LongText, "text", "Why the task failed"),
    Flag::new("note", Takes::LongText, "text", "Append to the Gate Log"),
    Flag::new(
        "add_task",
        Takes::Text,
        "title",
        "Add a task. `(checkpoint: done)` in its title gives it a gate",
    ),
    Flag::new("plan", Takes::Text, "file", "Link this plan"),
    Flag::new("branch", Takes::Text, "branch", "Move the record to the checked-out branch"),
    Flag::new(
        "feature_phase",
        Takes::OneOf(&[SHIP_PAUSED]),
        "phase",
        "Stop the whole feature for a person",
    ),
    IF,
];

pub const DECIDE_FLAGS: &[Flag] = &[
    Flag::new("decision", Takes::OneOf(&DECISIONS), "decision", "What the person decided")
        .required(),
    TASK,
    Flag::new("reason", Takes::LongText, "text", "Why, or what to change, for the Gate Log"),
    COMMENTS,
    ONLY,
    IF,
];

pub enum Change {
    Task {
        id: String,
        act: Act,
    },
    AddTask(String),
    Link(String),
    Branch(String),
    Note {
        task: Option<String>,
        note: String,
    },
    Waive {
        reason: Option<String>,
    },
    Cancel {
        reason: Option<String>,
    },
    PauseToShip,
    /// A decision at a stop of the whole file.
    DecideAll {
        decision: Decision,
        reason: Option<String>,
    },
}

pub enum Act {
    Move(Move),
    Decide { decision: Decision, reason: Option<String> },
}

impl Change {
    pub fn set(arguments: &Arguments) -> Result<Self, String> {
        let given: Vec<_> =
            SET_FLAGS.iter().map(|flag| flag.key).filter(|key| arguments.is_on(key)).collect();
        match (given.as_slice(), arguments.text("task"), arguments.text("status")) {
            (["plan"], ..) => Ok(Self::Link(arguments.file("plan")?.unwrap_or_default())),
            (["add_task"], ..) => Ok(Self::AddTask(title(arguments)?.unwrap_or_default())),
            (["branch"], ..) => {
                Ok(Self::Branch(arguments.text("branch").unwrap_or_default().to_owned()))
            }
            (["feature_phase"] | ["feature_phase", "if"], ..) => {
                let read = |word: &str| (word == SHIP_PAUSED).then_some(());
                arguments.word("feature_phase", read, &[SHIP_PAUSED]).map(|_| Self::PauseToShip)
            }
            (["note"] | ["task", "note"], task, _) => {
                let note = arguments.passage("note")?.ok_or("--note is empty")?;
                Ok(Self::Note { task: task.map(str::to_owned), note })
            }
            (_, Some(id), Some(word)) => {
                let status = Status::named(word).ok_or_else(|| {
                    format!("{} is no status of a task; {}", quote(word), suggest(word, &Status::NAMES))
                })?;
                let act = Act::Move(Move::decode(status, &given, arguments)?);
                Ok(Self::Task { id: id.to_owned(), act })
            }
            _ => Err(
                "give --task with --status; or one of --add-task, --plan, --branch, --feature-phase and --note"
                    .to_owned(),
            ),
        }
    }

    pub fn decide(arguments: &Arguments) -> Result<Self, String> {
        let (word, reason) =
            (arguments.text("decision").unwrap_or_default(), arguments.passage("reason")?);
        arguments.forbid(&ONLY, "waive")?;
        match (Decision::named(word), arguments.text("task")) {
            (Some(decision), Some(id)) => {
                Ok(Self::Task { id: id.to_owned(), act: Act::Decide { decision, reason } })
            }
            (Some(decision @ (Decision::Approve | Decision::Changes)), None) => {
                Ok(Self::DecideAll { decision, reason })
            }
            (Some(decision), None) => Err(format!("`{}` needs --task", decision.name())),
            (None, None) if word.eq_ignore_ascii_case("waive") => Ok(Self::Waive { reason }),
            (None, None) if word.eq_ignore_ascii_case("cancel") => Ok(Self::Cancel { reason }),
            (None, Some(_)) if DECISIONS.contains(&word.to_ascii_lowercase().as_str()) => {
                Err(format!("`{word}` is about the whole file, and takes no --task"))
            }
            (None, _) => Err(no_decision(word, "a progress file", &DECISIONS)),
        }
    }
}

/// What a new record's rows come from.
pub enum Start {
    Plan(String),
    Task(String),
}

impl Start {
    pub fn decode(arguments: &Arguments) -> Result<Self, String> {
        match (arguments.file("plan")?, title(arguments)?) {
            (Some(plan), None) => Ok(Self::Plan(plan)),
            (None, Some(title)) => Ok(Self::Task(title)),
            _ => Err("a progress file needs either --plan <file>, whose task headings become its rows, or --add-task <title>".to_owned()),
        }
    }
}

/// A title stands in one cell, so it is one line.
fn title(arguments: &Arguments) -> Result<Option<String>, String> {
    match arguments.prose("add_task")?.as_deref().map(one_line) {
        Some(title) if title.is_empty() => Err("--add-task is empty".to_owned()),
        title => Ok(title),
    }
}

pub fn token(revision: usize) -> String {
    format!("e{revision}")
}

/// For a `waive`: it marks the plan and counts the links and waivers, so that one is not replayed on another
/// lost plan.
pub fn plan_token(progress: &Progress) -> String {
    let events =
        progress.events.iter().filter(|entry| matches!(entry.event, Event::Waived | Event::Linked));
    let plan = fingerprint(progress.plan.as_deref().into_iter());
    format!("p{}-{}", events.count(), plan.get(..4).unwrap_or_default())
}
