//! What `set` and `decide` make of a ledger.

use super::admit::claims::{self, Credibility};
use super::admit::{self, Objections};
use super::change::{Change, Decided, Decision};
use super::item::Item;
use super::ledger::event::{Event, Seat, TaskEvent};
use super::ledger::{self, At, Entry, Ledger, NEVER, edit, stamp};
use super::schedule::phase::Phase;
use super::schedule::{Board, LoopContext, ScheduledTask};
use super::state::Run;
use super::state::timeline::Timeline;
use super::{cancel, hashed_tests};
use crate::api::facts::{Asked, Halt, Tolerate};
use crate::issue::{Issue, Rule};
use crate::words::{quote, short_hash};
use crate::workflow::{Applied, Context, Revision};

pub fn apply(
    before: &Ledger,
    change: &Change,
    token: Option<&str>,
    path: &str,
    cx: &Context,
) -> Asked<Applied<Ledger>> {
    let now = cx.now();
    let item = Item::read(path, before, cx);
    let now = now?;
    let mut applied = Applied::new(before.clone());
    if stamp::parse(&now).is_none() {
        return Err(Halt::unavailable(
            "the host's `now` is not ISO 8601 with an offset".to_owned(),
        ));
    }
    if let Change::Cancel { reason } = change {
        let item = item.tolerate()?.ok().and_then(Result::ok);
        return cancel::apply(before, reason.as_deref(), item.as_ref(), path, &now, cx);
    }
    let item = match item? {
        Ok(item) => item,
        Err(refusals) => return Ok(Applied { refusals, ..applied }),
    };
    let mut draft =
        Draft { run: Run::of(&before.entries), applied: &mut applied, item: &item, now: &now, cx };
    match change {
        Change::Append(bodies) => draft.append(bodies, token)?,
        Change::Repair(at, body) => draft.repair(*at, body)?,
        Change::Decide(decided) => draft.decide(decided)?,
        Change::Cancel { .. } => {}
    }
    Ok(applied)
}

struct Draft<'a> {
    applied: &'a mut Applied<Ledger>,
    run: Run,
    item: &'a Item<'a>,
    now: &'a str,
    cx: &'a Context<'a>,
}

impl Draft<'_> {
    fn append(&mut self, bodies: &[String], token: Option<&str>) -> Asked<()> {
        let events: Vec<_> = bodies.iter().filter_map(|body| self.read(body)).collect();
        if events.len() != bodies.len() {
            return Ok(());
        }
        let Some(first) = events.first() else {
            return Ok(());
        };
        let entries = &self.applied.state.entries;
        let current = self.applied.state.token(&first.shape());
        // A command with a token counts as a repeat even after other tasks' lines. A command
        // without one counts only if nothing was written in between.
        let is_related =
            |entry: &&Entry| events.iter().any(|event| event.task() == entry.event.task());
        let is_repeat = match token {
            None => ends_with(entries.iter(), bodies),
            Some(token) => token != current && ends_with(entries.iter().filter(is_related), bodies),
        };
        self.applied.revision = Some(Revision::new(current, 0));
        if is_repeat {
            return Ok(());
        }
        for (body, event) in bodies.iter().zip(&events) {
            let is_noted_inline = event.task().is_some_and(|task| {
                events.contains(&Event::Task(task.to_owned(), TaskEvent::Inline))
            });
            let board = self.board(&self.run)?;
            let mut objections = admit::objections(event, is_noted_inline, &board);
            let (lie, doubt) =
                match claims::weigh(&board.context.ledger.next(body, self.now), &board)? {
                    Credibility::Sound => (None, None),
                    Credibility::Doubtful(doubt) => (None, Some(doubt)),
                    Credibility::False(lie) => (Some(lie), None),
                };
            objections.extend(lie);
            // The remaining lines are not judged, since they assume that the refused one was
            // written.
            if !objections.is_empty() {
                self.refuse_all(objections);
                return Ok(());
            }
            self.applied.warnings.extend(
                doubt.map(|(rule, message)| Issue::new(self.item.path, rule, message).warning()),
            );
            self.push(body);
            if let Event::Task(task, TaskEvent::Hashes(hashes)) = event
                && let Some(note) = hashed_tests::layout_note(task, hashes, self.cx.facts)?
            {
                self.push(&note);
            }
        }
        Ok(())
    }

    fn repair(&mut self, at: At, body: &str) -> Asked<()> {
        let Some(event) = self.read(body) else { return Ok(()) };
        let ledger = &self.applied.state;
        let Some((position, original)) = ledger.position(at).zip(ledger.entry(at).cloned()) else {
            self.refuse(Rule::NotRepairable, format!("line {at} is no entry of the ledger"));
            return Ok(());
        };
        if original.flaw.is_none() && original.body() == body && edit::was_repaired(ledger, at) {
            return Ok(());
        }
        let is_stray = Timeline::of(ledger).strays.contains(&at);
        if original.flaw.is_none() && !is_stray {
            self.refuse(Rule::NotRepairable, format!("line {at} is sound, and a ledger's past is not rewritten; append what has changed"));
            return Ok(());
        }
        let repaired = edit::repaired(ledger, &original, body, self.now);
        // A repair only corrects the record, so it must not bypass the rules that end a task or
        // lift a stop.
        if event != original.event {
            let earlier = Run::of(ledger.entries.get(..position).unwrap_or_default());
            let board = self.board(&earlier)?;
            let mut objections = match (&original.event, &event) {
                (
                    Event::Cancelled
                    | Event::Task(
                        _,
                        TaskEvent::VerifyDone(_)
                        | TaskEvent::Done(Seat::Reviewer, _)
                        | TaskEvent::Reopened
                        | TaskEvent::CapReached,
                    ),
                    _,
                ) if !is_stray => {
                    vec![(
                        Rule::NotRepairable,
                        format!(
                            "line {at} is clear in what it says, so a repair may change only its form"
                        ),
                    )]
                }
                (
                    _,
                    Event::Cancelled
                    | Event::Task(
                        _,
                        TaskEvent::Complete(_)
                        | TaskEvent::MinimalFix
                        | TaskEvent::Parked
                        | TaskEvent::Layouts(_),
                    ),
                ) => admit::objections(&event, false, &board),
                _ => Vec::new(),
            };
            if let Credibility::False(lie) = claims::weigh(&repaired, &board)? {
                objections.push(lie);
            }
            self.refuse_all(objections);
        }
        if let Some(entry) = self.applied.state.entries.get_mut(position) {
            entry.clone_from(&repaired);
        }
        self.push(&edit::repair_note(&original));
        Ok(())
    }

    fn decide(&mut self, decided: &Decided) -> Asked<()> {
        let user = self.cx.user();
        let board = self.board(&self.run);
        let (user, board) = (user?, board?);
        let stopped = board.tasks.iter().find(|one| one.phase.is_stopped()).map(ScheduledTask::id);
        let latest = self.applied.state.entries.last().and_then(|entry| entry.event.task());
        let task = decided.task.as_deref().or(stopped).or(latest).unwrap_or_default();
        let track = self.run.track(task);
        let phase = board.standing(task).map(|one| &one.phase);
        let commits: Vec<_> = track.commits.since(NEVER).map(short_hash).collect();
        let lines = decided.lines(task, &user, &commits.join(","));
        if ends_with(
            self.applied.state.entries.iter().filter(|entry| entry.event.task() == Some(task)),
            &lines,
        ) {
            return Ok(());
        }
        if self.applied.state.is_cancelled() {
            self.refuse(Rule::DecisionNotApplicable, admit::CANCELLED_LOOP);
            return Ok(());
        }
        let revision = Revision::new(self.applied.state.decision_token(task), 0);
        let is_known = phase.is_some() || self.run.tracks.contains_key(task);
        let (applies, needs) = match decided.decision {
            _ if decided
                .by
                .as_ref()
                .is_some_and(|by| by == task || board.standing(by).is_none()) =>
            {
                (false, "is replaced by another task of the plan, and --by names none")
            }
            Decision::MinimalFix => (
                matches!(phase, Some(Phase::CapReached)) && track.may_have_minimal_fix(),
                "has reached its cap and has had no minimal fix",
            ),
            Decision::Replanned => {
                (matches!(phase, Some(Phase::OutsideFiles)), "has changed a file outside its Files")
            }
            Decision::Supersede => (
                is_known && track.ending.is_none() && (decided.task.is_some() || stopped.is_some()),
                "is named with --task and is not complete",
            ),
        };
        self.applied.revision = Some(revision);
        if !applies {
            self.refuse(
                Rule::DecisionNotApplicable,
                format!("`{}` is for a task that {needs}", decided.decision.name()),
            );
        }
        for line in &lines {
            if applies && self.read(line).is_some() {
                self.push(line);
            }
        }
        Ok(())
    }

    fn board<'s>(&'s self, run: &'s Run) -> Asked<Board<'s>> {
        Board::of(LoopContext { item: self.item, ledger: &self.applied.state, run, cx: self.cx })
    }

    fn read(&mut self, body: &str) -> Option<Event> {
        let fault = |fault| self.refuse(Rule::InvalidLine, format!("{} {fault}", quote(body)));
        ledger::check_body(body).map_err(fault).ok()
    }

    fn push(&mut self, body: &str) {
        let entry = self.applied.state.next(body, self.now);
        self.run.record(&entry);
        self.applied.state.push(entry);
    }

    fn refuse(&mut self, rule: Rule, message: impl Into<String>) {
        self.applied.refusals.push(Issue::new(self.item.path, rule, message));
    }

    fn refuse_all(&mut self, objections: Objections) {
        for (rule, message) in objections {
            self.refuse(rule, message);
        }
    }
}

fn ends_with<'e>(entries: impl DoubleEndedIterator<Item = &'e Entry>, bodies: &[String]) -> bool {
    let given = entries.rev().filter(|entry| !entry.is_added());
    given.take(bodies.len()).map(Entry::body).eq(bodies.iter().rev())
}
