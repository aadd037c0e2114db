//! A feature as linked records see it: its phase in hand.

use super::fields::Key;
use super::record::{Fields, LOG};
use super::state::Attempt;
use super::values::Status;
use crate::api::UnitName;
use crate::document::Document;
use crate::document::log::Log;
use crate::document::markdown::heading;
use crate::document::text::Line;
use crate::work::checks;
use crate::work::claim::Claim;
use crate::work::unit::{HandedOver, Intent, Stage, Unit, WorkUnits};

pub fn of(fields: &Fields) -> WorkUnits {
    let unit = Attempt::new(fields).zip(fields.status()).map(|(attempt, status)| {
        let stage = match status {
            Status::NotStarted | Status::Blocked | Status::Cancelled => Stage::Pending,
            Status::InProgress => Stage::Open,
            Status::InReview => Stage::Delivered,
            Status::Complete => Stage::Ended,
        };
        let handed_over = fields.text(Key::ActiveBranch).zip(fields.text(Key::ActiveHead));
        Unit {
            claim: fields.text(Key::ActiveBase).map(Claim::at),
            handed_over: handed_over.filter(|_| stage == Stage::Delivered).map(
                |(branch, commit)| HandedOver {
                    branch: branch.to_owned(),
                    commit: commit.to_owned(),
                },
            ),
            ..Unit::new(name_of(attempt), stage)
        }
    });
    WorkUnits {
        all: Vec::from_iter(unit),
        tasks: fields.text(Key::Tasks).map(str::to_owned),
        is_abandoned: fields.status() == Some(Status::Cancelled),
        ..WorkUnits::default()
    }
}

/// A phase that is sent back stays the same unit, with its reviews and its runs.
pub fn name_of(attempt: Attempt) -> UnitName {
    UnitName::Phase { number: attempt.phase, attempt: Attempt { returns: 0, ..attempt }.token() }
}

/// The body without its logs.
pub fn intent(document: &Document) -> Intent {
    let text = &document.text;
    let logs = [LOG, checks::log::TITLE].map(|title| Log::find(document, title).range);
    let is_logged = |line: &Line| {
        logs.iter().any(|log| log.contains(&line.start))
            || heading(line.content).is_some_and(|(_, title)| title == checks::log::TITLE)
    };
    let lines =
        text.lines(document.body_range()).filter(|line| !is_logged(line)).map(|line| line.content);
    Intent {
        text: lines.collect::<Vec<_>>().join("\n"),
        files: Vec::new(),
        path: Some(text.path.to_owned()),
    }
}
