//! A loop's past for a reader to draw: who worked when, under which cap, and what was ruled.

use serde::Serialize;

use super::LoadedItem;
use crate::api::Answer;
use crate::workflow::task_loop::ledger::Entry;
use crate::workflow::task_loop::ledger::event::{Event, TaskEvent};
use crate::workflow::task_loop::state::Run;
use crate::workflow::task_loop::state::timeline::Timeline;

/// A `time` is in seconds since 1970, or null for a line with no sound stamp.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chronicle {
    /// In the order of their first lines.
    pub shifts: Vec<Shift>,
    pub caps: Vec<CapChange>,
    pub rulings: Vec<Ruling>,
}

/// One run of a seat or of a verify.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shift {
    pub task: String,
    /// A seat, or `verify`.
    pub seat: String,
    pub model: Option<String>,
    /// The fix round that it belongs to.
    pub round: Option<u32>,
    pub start: Moment,
    /// Null while it runs, and for one that was lost.
    pub end: Option<Moment>,
    /// A seat's status, a verify's `exit=N`, `running` or `lost`.
    pub outcome: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    pub line: usize,
    #[cfg_attr(test, ts(type = "number | null"))]
    pub time: Option<i64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CapChange {
    pub at: Moment,
    pub cap: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ruling {
    pub at: Moment,
    pub text: String,
}

impl LoadedItem<'_> {
    pub fn chronicle(&self) -> Chronicle {
        let Timeline { spans, orphans, .. } = Timeline::of(&self.ledger);
        let ended = spans.iter().filter_map(|span| Shift::new(span.start, Ok(span.end)));
        let run = Run::of(&self.ledger.entries);
        let open = orphans.iter().filter_map(|(at, was_rerun)| {
            let start = self.ledger.entry(*at)?;
            let has_ended = matches!(&start.event, Event::Task(task, _) if run.is_complete(task));
            Shift::new(start, Err(if *was_rerun || has_ended { "lost" } else { "running" }))
        });
        let mut shifts: Vec<_> = ended.chain(open).collect();
        shifts.sort_by_key(|shift| shift.start.line);
        let cap = |entry: &Entry| match &entry.event {
            Event::Cap(ruling) => Some(CapChange { at: entry.into(), cap: ruling.to }),
            _ => None,
        };
        let ruling = |entry: &Entry| Ruling { at: entry.into(), text: entry.body().to_owned() };
        Chronicle {
            shifts,
            caps: self.ledger.entries.iter().filter_map(cap).collect(),
            rulings: self.ledger.rulings().map(ruling).collect(),
        }
    }
}

impl Shift {
    /// `end` is the entry that ended the work, or the reason why there is no such entry.
    fn new(start: &Entry, end: Result<&Entry, &str>) -> Option<Self> {
        let Event::Task(task, fact) = &start.event else { return None };
        let dispatch =
            if let TaskEvent::Dispatched(dispatch) = fact { Some(dispatch) } else { None };
        let outcome = match end.map(|end| &end.event) {
            Ok(Event::Task(_, TaskEvent::Done(_, status))) => status.name().to_owned(),
            Ok(Event::Task(_, TaskEvent::VerifyDone(exit))) => format!("exit={exit}"),
            Ok(_) => return None,
            Err(why) => why.to_owned(),
        };
        Some(Self {
            task: task.clone(),
            seat: dispatch.map_or("verify", |dispatch| dispatch.seat.name()).to_owned(),
            model: dispatch.map(|dispatch| dispatch.model.clone()),
            round: dispatch.and_then(|dispatch| dispatch.round),
            start: start.into(),
            end: end.ok().map(Moment::from),
            outcome,
        })
    }
}

impl From<&Entry> for Moment {
    fn from(entry: &Entry) -> Self {
        Self { line: entry.at, time: entry.time }
    }
}

impl Answer for Chronicle {}
