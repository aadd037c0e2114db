//! A `set` that gives a task a status, and the refusals that it meets in any kind of record with gates.

use super::log::{Entry, Event, Key};
use super::{Gate, Status};
use crate::api::flags::{Arguments, Flag, Takes};
use crate::words::some_of;

pub const COMMIT: Flag = Flag::new(
    "commit",
    Takes::OneOrMore,
    "rev",
    "The task's commits; at done-review, any that are not the claimant's own",
);
pub const SUMMARY: Flag =
    Flag::new("summary", Takes::LongText, "text", "For done-review: what was done");
pub const REFACTORING: Flag = Flag::new(
    "refactoring",
    Takes::LongText,
    "text",
    "For done-review: what was refactored, or why nothing was",
);
pub const LESSONS: Flag = Flag::new(
    "lessons",
    Takes::LongText,
    "text",
    "For done-review: the lesson that was recorded, or none",
);

pub struct Move {
    pub status: Status,
    /// The log's entry, with the texts that were given.
    pub entry: Entry,
    /// Any revisions. Git turns them into hashes.
    pub commits: Vec<String>,
}

impl Move {
    /// `given` has the keys of the flags that were given.
    pub fn decode(status: Status, given: &[&str], arguments: &Arguments) -> Result<Self, String> {
        let texts =
            status.gate().map_or(&[][..], Gate::outputs).iter().chain(&[Key::Reason, Key::Note]);
        let applies = |flag: &&str| match *flag {
            "task" | "status" | "if" => true,
            "commit" => status.is_committed() || status == Status::DoneReview,
            _ => texts.clone().any(|key| key.name() == *flag),
        };
        if let Some(flag) = given.iter().find(|flag| !applies(flag)) {
            return Err(format!("--{flag} does not go with --status {}", status.name()));
        }
        let mut entry = Entry::new(Event::Moved(status));
        for key in texts.copied() {
            entry = entry.with(key, arguments.passage(key.name())?);
        }
        let commits =
            arguments.list("commit").unwrap_or_default().into_iter().map(str::to_owned).collect();
        Ok(Self { status, entry, commits })
    }

    /// A repeat writes nothing, so it is refused if it has a note or a reason that the task's `last` entry lacks.
    pub fn objection_to_repeat(&self, task: &str, last: Option<&Entry>) -> Option<String> {
        let is_new = |key: Key| {
            self.entry
                .get(key)
                .is_some_and(|text| Some(text) != last.and_then(|last| last.get(key)))
        };
        [Key::Note, Key::Reason].into_iter().any(is_new).then(|| {
            format!(
                "task {task} is {} already, so this text would be lost; give it with --note and no --status",
                self.status.name()
            )
        })
    }
}

impl Gate {
    /// What the agent must have written before it may stop here.
    pub fn outputs(self) -> &'static [Key] {
        match self {
            Self::Test => &[Key::Expected],
            Self::Done => &[Key::Summary, Key::Refactoring, Key::Lessons],
        }
    }
}

/// Why a task cannot be approved.
pub fn changed_since_presented(task: &str, paths: &[String]) -> String {
    format!(
        "an approval covers what was shown, and this has changed since task {task} was presented: {}; the agent must present it again",
        some_of(paths.iter().map(String::as_str))
    )
}

/// Why an approved task cannot end.
pub fn changed_since_approved(paths: &[String]) -> String {
    let paths = some_of(paths.iter().map(String::as_str));
    format!("an approval covers what was shown, and this is not as it was reviewed: {paths}")
}
