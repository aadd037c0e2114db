//! A record's judge, with what the records that are linked to it bring: a phase's tasks answer to the feature's
//! baseline and its frozen tests.

use crate::api::facts::{Asked, Source};
use crate::engine::catalogue;
use crate::engine::erased::{Record, RecordKind};
use crate::engine::examine::examine;
use crate::engine::links;
use crate::work::Work;
use crate::work::checks::log::CheckLog;
use crate::work::checks::{Judge, Occasion, PhaseInHand};
use crate::work::contract::Freeze;
use crate::workflow::Context;
use crate::workflow::location::Role;

/// All that a record's checks depend on, but for the step.
pub struct Grounds<'a> {
    pub log: CheckLog,
    parent: Option<Parent>,
    tasks: Option<CheckLog>,
    freeze: Option<Freeze>,
    work: Work<'a>,
}

/// The feature whose phase has its tasks in the record.
struct Parent {
    log: CheckLog,
    phase: Option<PhaseInHand>,
    freeze: Option<Freeze>,
}

impl<'a> Grounds<'a> {
    pub fn of(kind: RecordKind, record: &'a dyn Record, cx: &'a Context<'a>) -> Asked<Self> {
        let text = &record.document().text;
        let (parent, freeze) = (parent_of(kind, text.path, cx), record.freeze(cx));
        let has_tasks = kind.role() == Role::Phases && !cx.config.checks.is_empty();
        let tasks = match if has_tasks { record.units().tasks } else { None } {
            Some(path) => {
                links::linked(&path, text.path, cx)?.ok().map(|(_, tasks)| log_of(&tasks))
            }
            None => None,
        };
        Ok(Self {
            log: CheckLog::read(text),
            parent: parent?,
            tasks,
            freeze: freeze?,
            work: Work { plan: [record.own_file(), None], ..Work::of(text.path, cx) },
        })
    }

    /// Whether no step could be held, so that most projects pay nothing for the checks that they do not have.
    pub fn are_void(&self) -> bool {
        self.work.cx.config.checks.is_empty()
            && self.log.checks().is_none_or(<[_]>::is_empty)
            && self.freeze.is_none()
            && self.parent.as_ref().is_none_or(|parent| parent.freeze.is_none())
    }

    pub fn judge(&self, mut occasion: Occasion) -> Judge<'a> {
        let parent = self.parent.as_ref();
        occasion.phase = occasion.phase.or(parent.and_then(|parent| parent.phase));
        let inherited = parent.and_then(|parent| parent.freeze.as_ref());
        Judge {
            occasion,
            log: self.log.clone(),
            parent: parent.map(|parent| parent.log.clone()),
            tasks: self.tasks.clone(),
            freezes: self.freeze.iter().chain(inherited).cloned().collect(),
            work: self.work,
        }
    }
}

/// The judge of the step that a record's work comes to next.
pub fn judge_ahead<'a>(
    kind: RecordKind,
    record: &'a dyn Record,
    task: Option<&str>,
    cx: &'a Context<'a>,
) -> Asked<Option<Judge<'a>>> {
    let (grounds, occasion) = (Grounds::of(kind, record, cx), record.step_ahead(task, cx));
    let (grounds, occasion) = (grounds?, occasion?);
    Ok(occasion.map(|occasion| grounds.judge(occasion)))
}

fn log_of(record: &Source) -> CheckLog {
    let text = record.text.as_ref().and_then(|text| text.open(&record.path).ok());
    text.as_ref().map(CheckLog::read).unwrap_or_default()
}

fn parent_of(kind: RecordKind, path: &str, cx: &Context) -> Asked<Option<Parent>> {
    if kind.role() != Role::Tasks {
        return Ok(None);
    }
    // The record in hand may have gained its link in a write that is not saved yet.
    let saved = links::parents(kind, path, cx)?.into_iter().map(|(_, parent)| parent);
    for candidate in cx.in_hand.cloned().into_iter().chain(saved) {
        let kind = catalogue::kind_of(&candidate, cx.config);
        let Some(text) = candidate.text.as_ref().filter(|_| kind.role() == Role::Phases) else {
            continue;
        };
        let examined = examine(kind, &candidate.path, text, cx.config);
        let is_linked = |parent: &&dyn Record| {
            parent.units().tasks.is_some_and(|tasks| cx.config.real_path(&tasks) == path)
        };
        if let Some(parent) = examined.valid().filter(is_linked) {
            return Ok(Some(Parent {
                log: CheckLog::read(&parent.document().text),
                phase: parent.step_ahead(None, cx)?.and_then(|occasion| occasion.phase),
                freeze: parent.freeze(cx)?,
            }));
        }
    }
    Ok(None)
}
