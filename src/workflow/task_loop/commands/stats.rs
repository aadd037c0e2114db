//! `loop stats`: where a loop's time went. The figures change no rule.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::figures::{Figures, StatsAnswer};
use super::{LoadedItem, metrics};
use crate::api::facts::{Asked, if_known};
use crate::api::{Companion, Failure};
use crate::issue::{Issue, Rule};
use crate::words::some_of;
use crate::workflow::task_loop::item::verify_log::Block;
use crate::workflow::task_loop::ledger::event::{Event, Seat, TaskEvent};
use crate::workflow::task_loop::ledger::{At, Entry, Ledger, stamp};
use crate::workflow::task_loop::state::Run;
use crate::workflow::task_loop::state::timeline::{TimeSpan, Timeline, concurrency};
use itertools::Itertools;

/// How far a `verify done` may be from its run in the log, and a stamp ahead of the file's time.
const VERIFY_SLACK_SECONDS: i64 = 15 * 60;
const CLOCK_SLACK_SECONDS: i64 = 60;

impl LoadedItem<'_> {
    pub fn stats(&self, records: bool) -> Asked<Result<StatsAnswer, Failure>> {
        let run = Run::of(&self.ledger.entries);
        let timeline = Timeline::of(&self.ledger);
        let mut stats = self.figures(&run, &timeline);
        if !records {
            return Ok(Ok(stats));
        }
        let history = metrics::read(self.cx);
        let now = self.cx.local_time();
        let refusals = self.against_recording(&run, &timeline)?;
        let history = history?;
        let now = now?;
        if !refusals.is_empty() {
            return Ok(Err(Failure::refusal(refusals, vec![self.show()])));
        }
        let path = metrics::path(self.cx);
        let text = metrics::with_row(history.as_deref(), now.get(..10).unwrap_or_default(), &stats);
        stats.recorded = Some(path.clone());
        stats.files.push(Companion { path, text });
        Ok(Ok(stats))
    }

    fn figures(&self, run: &Run, timeline: &Timeline) -> StatsAnswer {
        let entries = &self.ledger.entries;
        let spans = &timeline.spans;
        let of = |seat| spans.iter().filter(move |span| span.seat == seat);
        let all = spans.iter().map(TimeSpan::seconds).sum::<i64>();
        let verifying = of(None).map(TimeSpan::seconds).sum::<i64>();
        let at_least = |levels: &BTreeMap<i64, i64>, count| {
            levels.range(count..).map(|(_, seconds)| seconds).sum::<i64>()
        };
        let busy = at_least(&concurrency(spans.iter()), 1);
        let developers = concurrency(of(Some(Seat::Developer)));
        let in_progress = self.item.plan.tasks.iter().any(|task| !run.is_complete(&task.id));
        let end = if in_progress {
            entries.iter().rev().find_map(|entry| entry.time)
        } else {
            run.last_completion.1
        };
        let wall = timeline.first_dispatch.zip(end).map_or(0, |(start, end)| (end - start).max(0));

        let mut by_model: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for span in spans {
            if let Event::Task(_, TaskEvent::Dispatched(dispatch)) = &span.start.event {
                by_model.entry(&dispatch.model).or_default().push(span.seconds());
            }
        }
        let figures_of = |seat| Figures::of(of(seat).map(TimeSpan::seconds).collect());
        let is_cascade =
            |entry: &&Entry| matches!(entry.event, Event::Task(_, TaskEvent::CascadeOwed { .. }));
        let sound = || entries.iter().filter(|entry| !is_unparsed(entry));
        StatsAnswer {
            feature: self.item.id().to_owned(),
            in_progress,
            wall_minutes: minutes(wall),
            seats: Seat::ALL
                .iter()
                .map(|seat| (seat.name().to_owned(), figures_of(Some(*seat))))
                .collect::<BTreeMap<_, _>>(),
            verify: figures_of(None),
            seat_minutes: minutes(all - verifying),
            verify_minutes: minutes(verifying),
            busy_minutes: minutes(busy),
            saved_minutes: minutes(all - busy),
            controller_minutes: minutes((wall - busy).max(0)),
            wait_minutes: minutes(timeline.waits.iter().sum()),
            rounds: run.tracks.values().fold(0, |sum, track| sum.saturating_add(track.rounds)),
            cascades: entries.iter().filter(is_cascade).count(),
            tasks: self.item.plan.tasks.len(),
            by_model: by_model
                .into_iter()
                .map(|(model, spans)| (model.clone(), Figures::of(spans)))
                .collect::<BTreeMap<_, _>>(),
            unparsed: unparsed(&self.ledger, timeline),
            orphans: timeline.orphans.iter().map(|(at, _)| *at).collect(),
            open_waits: timeline.open_waits.clone(),
            other_timed: sound()
                .filter(|entry| entry.time.is_some() && !is_counted(&entry.event))
                .count(),
            untimed: sound().filter(|entry| entry.time.is_none()).count(),
            developers_peak: developers
                .keys()
                .next_back()
                .and_then(|peak| u32::try_from(*peak).ok())
                .unwrap_or(0)
                .max(u32::from(of(Some(Seat::Developer)).next().is_some())),
            developer_overlap_minutes: minutes(at_least(&developers, 2)),
            dispatch_lag: Figures::of(timeline.lags.clone()),
            files: Vec::new(),
            recorded: None,
            omitted: None,
            help: vec![self.show()],
        }
    }

    /// The reasons to refuse `--record`. A row in the history must describe a whole run, with times
    /// that can be trusted.
    fn against_recording(&self, run: &Run, timeline: &Timeline) -> Asked<Vec<Issue>> {
        let path = self.item.path;
        let issue = |line: At, message: &str| Issue {
            line,
            ..Issue::new(path, Rule::StatsUnsound, message)
        };
        let open: Vec<_> = self
            .item
            .plan
            .tasks
            .iter()
            .map(|task| task.id.as_str())
            .filter(|task| !run.is_complete(task))
            .collect();
        let mut issues = Vec::from_iter((!open.is_empty()).then(|| {
            issue(1, &format!("only a whole run is recorded; not complete: {}", some_of(open)))
        }));
        issues.extend(unparsed(&self.ledger, timeline).into_iter().map(|at| {
            issue(at, &format!("line {at} is unparsed; mend it with `set --repair {at}`"))
        }));
        let unanswered = timeline.orphans.iter().filter(|(_, is_answered)| !is_answered);
        issues.extend(
            unanswered.map(|(at, _)| issue(*at, "this has no `done`, and was not started again")),
        );

        let modified = if_known(self.cx.facts.modified(path));
        let verifies = || timeline.spans.iter().filter(|span| span.seat.is_none());
        let tasks = verifies().map(|span| span.task).sorted().dedup().collect::<Vec<_>>();
        let logs: Vec<_> = tasks
            .into_iter()
            .map(|task| Ok((task, self.item.verify_runs(task, self.cx)?)))
            .collect();
        let logs = logs.into_iter().collect::<Asked<FxHashMap<_, _>>>()?;
        for TimeSpan { task, end, .. } in verifies() {
            let is_its_run = |Block { time, exit, .. }: &Block| {
                end.event == Event::Task((*task).to_owned(), TaskEvent::VerifyDone(*exit))
                    && end.time.is_some_and(|own| (own - time).abs() <= VERIFY_SLACK_SECONDS)
            };
            if !logs.get(task).into_iter().flatten().any(is_its_run) {
                issues.push(issue(
                    end.at,
                    "the verify log has no run with this exit code within 15 minutes",
                ));
            }
        }
        let latest =
            modified?.and_then(|time| stamp::parse(&time)).map(|time| time + CLOCK_SLACK_SECONDS);
        let late =
            self.ledger.entries.iter().filter(|entry| latest.is_some() && entry.time > latest);
        issues.extend(late.map(|entry| {
            issue(entry.at, "this stamp is later than the file's last change, so no clock gave it")
        }));
        Ok(issues)
    }
}

/// Whether the ledger has seats, and nothing in it that stops `--record`.
pub fn may_record(ledger: &Ledger) -> bool {
    let timeline = Timeline::of(ledger);
    !timeline.spans.is_empty()
        && unparsed(ledger, &timeline).is_empty()
        && timeline.orphans.iter().all(|(_, is_answered)| *is_answered)
}

fn unparsed(ledger: &Ledger, timeline: &Timeline) -> Vec<At> {
    let is_stray = |entry: &Entry| timeline.strays.binary_search(&entry.at).is_ok();
    ledger
        .entries
        .iter()
        .filter(|entry| is_unparsed(entry) || is_stray(entry))
        .map(|entry| entry.at)
        .collect()
}

/// A flaw in a line that no figure depends on does not count.
fn is_unparsed(entry: &Entry) -> bool {
    entry.flaw.is_some() && (entry.is_unreadable() || is_counted(&entry.event))
}

fn is_counted(event: &Event) -> bool {
    use TaskEvent::*;
    matches!(
        event,
        Event::Task(
            _,
            Dispatched(_)
                | Done(..)
                | VerifyStarted
                | VerifyDone(_)
                | Waits(_)
                | FixRound(_)
                | CascadeOwed { .. }
                | Complete(_)
        )
    )
}

impl Figures {
    fn of(mut seconds: Vec<i64>) -> Self {
        seconds.sort();
        let count = seconds.len();
        let middle = [count.saturating_sub(1) / 2, count / 2]
            .map(|at| seconds.get(at).copied().unwrap_or_default());
        Self {
            count,
            sum: minutes(seconds.iter().sum()),
            median: minutes(middle.iter().sum::<i64>() / 2),
        }
    }
}

fn minutes(seconds: i64) -> f64 {
    (seconds as f64 / 6.0).round() / 10.0
}
