//! Everything that is due, in the order in which to do it.

use super::checks::{CheckOutcome, Checks};
use super::gate::SeatGate;
use super::judgement::{self, Closing, Judgement};
use super::phase::{Phase, Settled};
use super::step::{Due, DueStep, OwedLine, Stop, inline_note};
use super::{Board, ScheduledTask, ending};
use crate::api::facts::Asked;
use crate::graph::Graph;
use crate::words::{short_hash, some_of};
use crate::workflow::task_loop::item::OWNED_BY_TRAVEL;
use crate::workflow::task_loop::item::task::Execution;
use crate::workflow::task_loop::ledger::NEVER;
use crate::workflow::task_loop::ledger::event::Seat;

pub struct Agenda<'b, 'a> {
    pub board: &'b Board<'a>,
    pub gate: SeatGate<'b, 'a>,
    pub steps: Vec<DueStep<'b>>,
}

impl<'b, 'a> Agenda<'b, 'a> {
    /// With `is_resumed`, whatever is in flight counts as lost.
    pub fn steps(board: &'b Board<'a>, is_resumed: bool) -> Asked<Vec<DueStep<'b>>> {
        let mut agenda = Self { board, gate: SeatGate::of(board), steps: Vec::new() };
        if board.context.item.is_owned_by_travel {
            return Ok(vec![DueStep {
                task: None,
                due: Due::Stop(Stop::Other, OWNED_BY_TRAVEL.to_owned()),
            }]);
        }
        agenda.item();
        let lost = if is_resumed {
            board.in_flight().map(|(one, seat)| agenda.recover(one, seat)).collect()
        } else {
            Vec::new()
        };
        let tasks: Vec<_> = board.tasks.iter().map(|one| agenda.task(one)).collect();
        lost.into_iter().chain(tasks).collect::<Asked<()>>()?;
        agenda.fill_seats();
        agenda.stop_on_deadlock()?;
        agenda.steps.sort_by_key(|step| step.due.rank());
        Ok(agenda.steps)
    }

    pub fn add(&mut self, one: &'b ScheduledTask, due: Due<'b>) {
        self.steps.push(DueStep { task: Some(one.id()), due });
    }

    fn write(&mut self, one: &'b ScheduledTask, line: String, meaning: &'static str) {
        self.add(one, Due::Write(OwedLine::new(line, meaning)));
    }

    fn item(&mut self) {
        let board = self.board;
        let is_running = board.incomplete().next().is_some();
        let scan = (!board.context.run.is_scanned).then(Judgement::scan);
        let judgements =
            scan.into_iter().chain(board.context.unruled_config().map(Judgement::config));
        if is_running {
            self.steps.extend(judgements.map(|it| DueStep { task: None, due: Due::Decide(it) }));
        }
        for (task, track) in board.removed() {
            let due = match track.unreadable.first().and_then(|at| board.context.ledger.entry(*at))
            {
                Some(entry) => Due::Decide(Judgement::unreadable(entry)),
                None if track.cap_reached != NEVER => cap_stop(false),
                None if track.last_ruled == NEVER => Due::Decide(Judgement::removed(task)),
                None => continue,
            };
            self.steps.push(DueStep { task: Some(task), due });
        }
        for owed in &board.cap.owed {
            self.steps
                .push(DueStep { task: owed.task.as_deref(), due: Due::Write(owed.note.clone()) });
        }
    }

    /// Adds the task's steps, except for new dispatches, which compete with those of other tasks.
    fn task(&mut self, one: &'b ScheduledTask<'a>) -> Asked<()> {
        let id = one.id();
        let track = one.track;
        let has_minimal_fix = track.may_have_minimal_fix();
        let owed = self.steps.len();
        if !matches!(one.phase, Phase::Complete | Phase::Unreadable(_)) {
            self.bookkeeping(one);
        }
        let judgement = match &one.phase {
            Phase::Unreadable(lines) => lines
                .iter()
                .find_map(|at| self.board.context.ledger.entry(*at))
                .map(Judgement::unreadable),
            Phase::Doubt(seat, status) => Some(Judgement::doubt(id, *seat, *status)),
            Phase::CommitMissing => {
                Some(Judgement::commit_missing(id, !track.commits.all.is_empty()))
            }
            Phase::Tampered(files) => Some(Judgement::tampered(id, files)),
            Phase::Breaker => Some(Judgement::breaker(id, has_minimal_fix)),
            Phase::CapReached => {
                if track.cap_reached == NEVER {
                    self.write(
                        one,
                        format!("Note {id}: cap reached — <…>"),
                        "say what still fails",
                    );
                }
                self.add(one, cap_stop(has_minimal_fix));
                None
            }
            Phase::OutsideFiles => {
                let reason = "it changed a file outside its Files, which is a plan change: record the seats in flight, and have a person approve the new Files";
                self.add(one, Due::Stop(Stop::OutsideFiles, reason.to_owned()));
                None
            }
            Phase::Checking(checks) => self.check(one, checks)?,
            Phase::Settled(settled) if self.steps.len() == owed => {
                self.add(one, self.completion(one, settled));
                None
            }
            _ => None,
        };
        if let Some(judgement) = judgement {
            self.judge(one, judgement);
        }
        Ok(())
    }

    fn judge(&mut self, one: &'b ScheduledTask<'a>, mut judgement: Judgement) {
        if let Closing::Dispatch(seat) = judgement.closing {
            judgement.closing = self.again(one, seat).map_or(Closing::Open, Closing::Lines);
        }
        self.add(one, Due::Decide(judgement));
    }

    /// Adds the lines that only record what has already happened.
    fn bookkeeping(&mut self, one: &'b ScheduledTask<'a>) {
        let id = one.id();
        let track = one.track;
        let context = self.board.context;
        let is_untouched = track.first_developer == NEVER && track.seat(Seat::TestWriter).is_none();
        if is_untouched
            && context.run.is_scanned
            && !(one.task.has_test_writer || track.skips_tests)
        {
            self.write(
                one,
                format!("{id}: no test-writer — no Unit or Integration case"),
                "it needs no tests written first",
            );
        }
        if track.owes_hashes() {
            self.write(one, judgement::hashes(id), "give each test file's `git hash-object`");
        }
        if track.is_inline && !track.has_inline_note {
            self.write(one, inline_note(id), "you are its developer");
        }
        if let Execution::Chain(first, last) = context.execution(one.task)
            && first == one.task.index
            && track.first_developer != NEVER
            && context.ruled_chain(one.task).is_none()
            && let Some(last) = self.board.tasks.get(last)
        {
            let line = format!("Ruling: chain {id}..{} runs in chain subagent <…>", last.id());
            let meaning = "name the one subagent that does these tasks";
            self.add(
                one,
                Due::Write(OwedLine::ruling(line, meaning, "one agent's context grows long")),
            );
        }
        if let Some(review) = track.review.filter(|review| review.at > track.round_began)
            && track.rounds_summed_up < track.rounds
        {
            let open = if review.is_clean { "0" } else { "<…>" };
            let commits = joined(
                track
                    .commits
                    .since(track.round_began)
                    .chain(one.reported.iter().map(String::as_str)),
            );
            self.write(
                one,
                format!(
                    "{id}: fix round {}/5 (<…> addressed, {open} open — <…>; commits {commits})",
                    track.rounds
                ),
                "sum up the round: how many findings it mended, and how",
            );
        }
    }

    fn check(&mut self, one: &'b ScheduledTask<'a>, checks: &Checks) -> Asked<Option<Judgement>> {
        let id = one.id();
        let track = one.track;
        for owed in &checks.unwritten {
            self.write(
                one,
                format!("{id}: cascade re-review owed — after {} of {}", owed.commit, owed.of),
                "a task that it was built on has changed, so it is reviewed again",
            );
        }
        if track.packaged < track.work.changed && (checks.owes_review || !one.reported.is_empty()) {
            let new =
                joined(track.unreviewed_commits().chain(one.reported.iter().map(String::as_str)));
            let commits = if new.is_empty() { joined(one.commits()) } else { new };
            self.write(
                one,
                format!("{id}: review package {commits}"),
                "these commits go to the reviewer",
            );
        }
        match checks.verdict {
            CheckOutcome::Owed | CheckOutcome::Unlogged => self.verify(one, false)?,
            CheckOutcome::Contended(_) | CheckOutcome::RerunOwed => self.verify(one, true)?,
            CheckOutcome::BadCall(code) => {
                return Ok(Some(Judgement::bad_call(
                    id,
                    code,
                    &self.board.context.listed(&one.commits())?.lacking,
                )));
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn verify(&mut self, one: &'b ScheduledTask<'a>, is_rerun: bool) -> Asked<()> {
        if is_rerun && let Some(hold) = self.gate.rerun_hold(one) {
            self.add(one, Due::Wait(format!("its re-run is held: {}", hold.reason()), None));
            return Ok(());
        }
        let listed = self.board.context.listed(&one.commits())?;
        // If git has none of them, the verify will say so.
        let commits = if listed.known.is_empty() { listed.lacking } else { listed.known };
        self.add(one, Due::Verify { commits, is_at_head: one.track.verifies_at_head(), is_rerun });
        Ok(())
    }

    fn completion(
        &self,
        one: &'b ScheduledTask<'a>,
        Settled { verdict, parked }: &Settled<'a>,
    ) -> Due<'b> {
        if let Some((reason, task)) = self.board.awaited_by(one, *verdict) {
            return Due::Wait(reason, Some(task));
        }
        let outcome =
            if *parked == 0 { "review clean".to_owned() } else { format!("{parked} parked") };
        let elsewhere = match verdict {
            CheckOutcome::ParkedBy(other) => format!("; verify failure parked by {other}"),
            _ => String::new(),
        };
        Due::Complete(format!(
            "{}: complete (commits {}, {outcome}{elsewhere})",
            one.id(),
            joined(one.commits())
        ))
    }

    /// Turns waits that form a cycle, or that wait for nothing, into a stop, so that the loop never
    /// hangs without saying why.
    fn stop_on_deadlock(&mut self) -> Asked<()> {
        let board = self.board;
        let mut waits = vec![Vec::new(); board.tasks.len()];
        for DueStep { task, due } in &self.steps {
            let index = |task: &Option<&str>| Some(board.standing((*task)?)?.task.index);
            if let (Due::Wait(_, on), Some(waits)) =
                (due, index(task).and_then(|task| waits.get_mut(task)))
            {
                waits.extend(index(on));
            }
        }
        for cycle in waits.into_iter().collect::<Graph>().cycles() {
            let ids: Vec<_> = cycle
                .iter()
                .filter_map(|task| board.tasks.get(*task))
                .map(ScheduledTask::id)
                .collect();
            let reason = format!(
                "{} wait for each other, which is a defect of the plan",
                some_of(ids.iter().copied())
            );
            self.steps
                .push(DueStep { task: ids.first().copied(), due: Due::Stop(Stop::Other, reason) });
        }
        let is_idle = board.in_flight().next().is_none()
            && self.steps.iter().all(|step| matches!(step.due, Due::Wait(..)));
        if is_idle {
            let due = match board.incomplete().next() {
                None => ending::last_step(board.context)?,
                Some(one) => Due::Stop(Stop::Other, format!("no rule moves {} on", one.id())),
            };
            self.steps.push(DueStep { task: None, due });
        }
        Ok(())
    }
}

impl<'a> Board<'a> {
    /// What a settled task must still wait for, and which task is responsible.
    pub fn awaited_by(
        &self,
        one: &ScheduledTask<'a>,
        verdict: CheckOutcome<'a>,
    ) -> Option<(String, &'a str)> {
        match verdict {
            CheckOutcome::Waits(other) => {
                Some((format!("its verify waits for the commit of {other}"), other))
            }
            CheckOutcome::Routed(other) => Some((
                format!("its failure is routed to {other}, whose next verify must pass"),
                other,
            )),
            _ => self
                .incomplete_need(one)
                .map(|need| (format!("it depends on {need}, which is not complete"), need)),
        }
    }
}

fn cap_stop<'b>(has_minimal_fix: bool) -> Due<'b> {
    let reason = "it was reopened and its five rounds are spent: let the seats in flight finish, and report the failure";
    Due::Stop(Stop::CapReached { has_minimal_fix }, reason.to_owned())
}

fn joined<'s>(commits: impl IntoIterator<Item = &'s str>) -> String {
    commits.into_iter().map(short_hash).collect::<Vec<_>>().join(",")
}
