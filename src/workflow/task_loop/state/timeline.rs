//! The ledger as intervals. Here a `done` pairs with the latest open dispatch, and the rest stay open.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::workflow::task_loop::ledger::event::{Event, Seat, TaskEvent};
use crate::workflow::task_loop::ledger::stamp::Instant;
use crate::workflow::task_loop::ledger::{At, Entry, Ledger, NEVER};
use itertools::Itertools;

#[derive(Default)]
pub struct Timeline<'l> {
    pub spans: Vec<TimeSpan<'l>>,
    /// The seconds from each `developer waits` line to its dispatch.
    pub waits: Vec<i64>,
    /// The seconds from a task's tests being ready to its first developer.
    pub lags: Vec<i64>,
    /// The starts that have no `done`, each with whether a later start of the same seat has one.
    pub orphans: Vec<(At, bool)>,
    /// The `done` lines that have no start.
    pub strays: Vec<At>,
    pub open_waits: Vec<At>,
    pub first_dispatch: Option<Instant>,
}

pub struct TimeSpan<'l> {
    pub task: &'l str,
    /// The seat, or `None` for a verify.
    pub seat: Option<Seat>,
    pub start: &'l Entry,
    pub end: &'l Entry,
}

#[derive(Default)]
struct Lane<'l> {
    open: Vec<&'l Entry>,
    /// The latest start that was answered.
    answered: At,
}

impl<'l> Timeline<'l> {
    pub fn of(ledger: &'l Ledger) -> Self {
        let mut timeline = Self::default();
        let mut lanes: BTreeMap<_, Lane> = BTreeMap::new();
        let mut waiting = FxHashMap::default();
        let mut ready = FxHashMap::default();
        for entry in &ledger.entries {
            let Event::Task(task, fact) = &entry.event else { continue };
            let (seat, is_start) = match fact {
                TaskEvent::Dispatched(dispatch) => (Some(dispatch.seat), true),
                TaskEvent::Done(seat, _) => (Some(*seat), false),
                TaskEvent::VerifyStarted => (None, true),
                TaskEvent::VerifyDone(_) => (None, false),
                TaskEvent::Waits(_) => {
                    waiting.entry(task).or_insert(entry);
                    continue;
                }
                TaskEvent::Hashes(_) | TaskEvent::NoTestWriter => {
                    ready.insert(task, entry);
                    continue;
                }
                _ => continue,
            };
            let lane = lanes.entry((task, seat.map(|seat| seat as usize))).or_default();
            if is_start {
                if seat == Some(Seat::Developer) {
                    let is_first = lane.open.is_empty() && lane.answered == NEVER;
                    timeline.waits.extend(waiting.remove(task).map(|wait| seconds(wait, entry)));
                    if is_first {
                        timeline.lags.extend(ready.get(task).map(|ready| seconds(ready, entry)));
                    }
                }
                timeline.first_dispatch = timeline.first_dispatch.or(entry.time);
                lane.open.push(entry);
            } else if let Some(start) = lane.open.pop() {
                lane.answered = lane.answered.max(start.at);
                timeline.spans.push(TimeSpan { task, seat, start, end: entry });
            } else {
                timeline.strays.push(entry.at);
            }
        }
        let orphans = lanes
            .values()
            .flat_map(|lane| lane.open.iter().map(|start| (start.at, lane.answered > start.at)));
        timeline.orphans = orphans.collect();
        timeline.orphans.sort();
        timeline.open_waits =
            waiting.values().map(|wait| wait.at).sorted().dedup().collect::<Vec<_>>();
        timeline
    }
}

impl TimeSpan<'_> {
    pub fn seconds(&self) -> i64 {
        seconds(self.start, self.end)
    }
}

fn seconds(from: &Entry, to: &Entry) -> i64 {
    from.time.zip(to.time).map_or(0, |(from, to)| (to - from).max(0))
}

/// Maps each number of spans that run at once to the seconds for which that many run.
pub fn concurrency<'s>(spans: impl Iterator<Item = &'s TimeSpan<'s>>) -> BTreeMap<i64, i64> {
    let mut changes: BTreeMap<Instant, i64> = BTreeMap::new();
    for (start, span) in spans.filter_map(|span| Some((span.start.time?, span))) {
        *changes.entry(start).or_default() += 1;
        *changes.entry(start + span.seconds()).or_default() -= 1;
    }
    let mut levels = BTreeMap::new();
    let mut running = 0;
    for ((from, change), to) in changes.iter().zip(changes.keys().skip(1)) {
        running += change;
        *levels.entry(running).or_default() += to - from;
    }
    levels
}
