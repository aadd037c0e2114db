//! Turns what is due into the answer's steps and commands.

use rustc_hash::FxHashMap;

use super::answer::{LONG_LISTS, LoopReport, LoopStep};
use super::change::CANCEL;
use super::ledger::event::{Seat, Shape};
use super::ledger::event_of;
use super::resolution;
use super::schedule::has_stage_gate;
use super::schedule::judgement::{self, Closing, Judgement};
use super::schedule::step::{self, Due, DueStep, Offer, Stop};
use super::schedule::{Board, ScheduledTask};
use crate::api::OwnKeys;
use crate::api::command::Blank;
use crate::api::command::{Given, Invocation};
use crate::api::{Guidance, Hint, Step, StepKind};
use crate::words::preview;

/// Help says how to record the reports of this many seats.
const REPORTS_SHOWN: usize = 2;
const FILL: &str = "<…>";

pub struct Guide<'b, 'a> {
    board: &'b Board<'a>,
    handle: &'b str,
    /// How many lines of each shape the ledger has once the commands so far have run.
    counts: FxHashMap<Shape, usize>,
}

impl<'b, 'a> Guide<'b, 'a> {
    pub fn new(board: &'b Board<'a>, handle: &'b str) -> Self {
        let mut counts = FxHashMap::default();
        for entry in &board.context.ledger.entries {
            *counts.entry(entry.event.shape()).or_default() += 1;
        }
        Self { board, handle, counts }
    }

    pub fn guidance(mut self, due: &[DueStep], is_resumed: bool) -> Guidance {
        let mut guidance = Guidance::from(resolution::of(self.board, due, is_resumed));
        // This is built first, since it stands in for the steps' own commands and must have their token.
        let together = self.together(due);
        guidance.steps = due.iter().map(|step| self.step(step)).collect();
        match due.first().map(|step| (&step.due, step.task)) {
            Some((Due::Stop(stop, _), task)) => guidance.choices = self.choices(*stop, task),
            Some((Due::Finished, _)) => {
                let rulings = self.board.context.ledger.rulings();
                let limit = self.board.context.cx.limit(200);
                let report = LoopReport {
                    rulings: rulings.map(|ruling| preview(ruling.body(), limit)).collect(),
                };
                guidance.report = OwnKeys::of(&report);
                guidance.long_lists = LONG_LISTS;
                guidance.help = self.statistics();
                if !self.board.context.cx.full && !report.rulings.is_empty() {
                    guidance
                        .help
                        .push(self.handoff("show").switch("full").why("every ruling, whole"));
                }
                return guidance;
            }
            _ => {}
        }
        let first = || guidance.steps.iter().find_map(|step| step.command("the first step"));
        let next = together.or_else(first);
        guidance.help.extend(next);
        // After a routine step, its answer will have the reports. A ruling or a stop may take long.
        let is_routine = due.first().is_some_and(|step| step.due.is_routine());
        if !(is_routine || is_resumed || self.board.context.item.is_owned_by_travel) {
            for (one, seat) in self.board.in_flight().take(REPORTS_SHOWN) {
                guidance.help.push(self.report(one, seat));
            }
        }
        guidance
    }

    /// One command for the first steps, if several go together.
    fn together(&self, due: &[DueStep]) -> Option<Hint> {
        let steps = step::leading_group(due);
        let [first, _, ..] = steps else { return None };
        let lines: Vec<_> = steps.iter().flat_map(|step| self.lines(step)).collect();
        if self.lines(first).is_empty() {
            return None;
        }
        let (set, why) = (self.set(&lines), format!("steps 1 to {}, in one command", steps.len()));
        Some(match self.verify(first) {
            Some(verify) => set.and(verify).why(why + "; run it in the background"),
            None => set.why(why),
        })
    }

    fn step(&mut self, step: &DueStep) -> Step {
        let (kind, text) = self.describe(&step.due);
        let bare = match self.command(step, text) {
            Some(command) => Step::running(kind, command),
            None => Step::new(kind, text.to_owned()),
        };
        if let Some(first) = self.lines(step).first() {
            *self.counts.entry(event_of(first).shape()).or_default() += 1;
        }
        Step {
            task: step.task.map(str::to_owned),
            details: OwnKeys::of(&details(&step.due)),
            ..bare
        }
    }

    fn describe<'d>(&self, due: &'d Due) -> (StepKind, &'d str) {
        match due {
            Due::Stop(..) => (StepKind::Stop, "ask a person"),
            Due::Wait(..) => (StepKind::Wait, "leave it"),
            Due::Decide(_) => (StepKind::Decide, "rule on it yourself"),
            Due::Write(owed) => (StepKind::Write, owed.meaning),
            Due::Queue(_) => (StepKind::Write, "its developer cannot start yet"),
            Due::Complete(_) => (StepKind::Complete, "it is verified and reviewed"),
            Due::Verify { .. } => (StepKind::Verify, "run it in the background"),
            Due::StageGate => (StepKind::Verify, "run the checks of the whole work"),
            Due::Dispatch(offer) => (StepKind::Dispatch, &offer.job),
            Due::Finished if !has_stage_gate(self.board.context) => (
                StepKind::Finished,
                "run the full build and suite; report the rulings and the statistics",
            ),
            Due::Finished => (StepKind::Finished, "report the rulings and the statistics"),
        }
    }

    fn command(&self, step: &DueStep, why: &str) -> Option<Hint> {
        let lines = self.lines(step);
        match (&step.due, self.verify(step)) {
            (Due::Decide(Judgement { closing: Closing::Repair(at), .. }), _) => {
                let repair = self.handoff("set").with("repair", &at.to_string());
                Some(repair.positional("line", Given::Blank(Blank::Body)).why(why))
            }
            (Due::StageGate, _) => Some(self.handoff("loop verify").switch("stage").why(why)),
            _ if lines.is_empty() => None,
            (_, Some(verify)) => Some(self.set(&lines).and(verify).why(why)),
            (_, None) => Some(self.set(&lines).why(why)),
        }
    }

    /// The ledger lines that record a step.
    fn lines(&self, DueStep { task, due }: &DueStep) -> Vec<String> {
        let id = task.unwrap_or_default();
        match due {
            Due::Decide(Judgement { closing: Closing::Lines(lines), .. }) => lines.clone(),
            Due::Write(owed) => vec![owed.with_cost(None)],
            Due::Queue(line) | Due::Complete(line) => vec![line.clone()],
            Due::Verify { .. } => vec![format!("{id}: verify started")],
            Due::Dispatch(offer) => self.dispatch_lines(id, offer),
            Due::Decide(_) | Due::Stop(..) | Due::Wait(..) | Due::StageGate | Due::Finished => {
                Vec::new()
            }
        }
    }

    /// The command that runs a task's verify, if the step is one.
    fn verify(&self, DueStep { task, due }: &DueStep) -> Option<Invocation> {
        let Due::Verify { commits, is_at_head, .. } = due else { return None };
        let verify =
            self.handoff("loop verify").with("task", (*task)?).with("commits", &commits.join(","));
        Some(if *is_at_head { verify.switch("at_head") } else { verify })
    }

    /// The lines that record a dispatch. A lost seat keeps its holder, so a chain's subagent still
    /// counts.
    fn dispatch_lines(&self, task: &str, offer: &Offer) -> Vec<String> {
        let is_inline = if offer.is_lost {
            offer.is_inline && self.board.context.run.track(task).is_inline
        } else {
            offer.is_inline
        };
        Offer { is_inline, job: String::new(), ..*offer }.lines(task)
    }

    /// A writer's report comes with the line that names what it has made.
    fn report(&self, one: &ScheduledTask, seat: Option<Seat>) -> Hint {
        let id = one.id();
        let Some(seat) = seat else {
            return self
                .set(&[format!("{id}: verify done exit=<exit>")])
                .why("when its verify ends");
        };
        let done = format!("{id}: {} done status=<status>", seat.name());
        let when = format!("when it reports {}", seat.status_names());
        let (made, advice) = match seat {
            Seat::TestWriter => {
                (judgement::hashes(id), "<hash> is `git hash-object <file>`; with no tests")
            }
            // A package must have every commit that awaits review, so the new ones alone may not do.
            Seat::Developer if one.track.unreviewed_commits().next().is_some() => {
                (judgement::commits(id), "with no commit")
            }
            Seat::Developer => (format!("{id}: review package <shas>"), "with no commit"),
            Seat::AutomationWriter | Seat::Reviewer => return self.set(&[done]).why(when),
        };
        self.set(&[done, made]).why(format!("{when}; {advice}, drop the second line"))
    }

    fn choices(&self, stop: Stop, task: Option<&str>) -> Vec<Hint> {
        let token = task.map(|task| self.board.context.ledger.decision_token(task));
        let decide = |decision| {
            self.handoff("decide")
                .decision(decision)
                .with_any("task", task)
                .with_any("if", token.as_deref())
        };
        match stop {
            Stop::CapReached { has_minimal_fix } => {
                let fix = decide("minimal-fix")
                    .blank("reason", Blank::Change)
                    .why("allow one fix past the cap");
                let mut choices = Vec::from_iter(has_minimal_fix.then_some(fix));
                choices.push(
                    decide("supersede")
                        .blank("by", Blank::Task)
                        .why("a new plan gives the work to this task"),
                );
                choices
                    .push(decide("supersede").why("the contract no longer requires what failed"));
                choices.push(self.handoff("decide").decision(CANCEL).why("give the loop up"));
                choices
            }
            Stop::OutsideFiles => {
                vec![decide("replanned").why("the plan's Files are changed and approved")]
            }
            Stop::Other => Vec::new(),
        }
    }

    fn statistics(&self) -> Vec<Hint> {
        let context = self.board.context;
        let own = self.handoff("loop stats");
        if !super::commands::stats::may_record(context.ledger) {
            return vec![own.why("where the time went")];
        }
        let all = context
            .cx
            .shell
            .handoff("loop stats")
            .switch("all")
            .why("the history, and its largest cost");
        vec![own.switch("record").why("record where the time went"), all]
    }

    /// Builds the `set` for these lines, with the token that the ledger will have for the first of
    /// them.
    fn set(&self, lines: &[String]) -> Invocation {
        let given = |line: &String| {
            if has_placeholder(line) {
                Given::Template(line.clone())
            } else {
                Given::Text(line.clone())
            }
        };
        let command = lines
            .iter()
            .fold(self.handoff("set"), |command, line| command.flag("line", given(line)));
        let Some(first) = lines.first().filter(|line| !line.contains("<task>")) else {
            return command;
        };
        let count = self.counts.get(&event_of(first).shape()).copied().unwrap_or_default();
        command.with("if", &count.to_string())
    }

    fn handoff(&self, verb: &'static str) -> Invocation {
        self.board.context.cx.shell.handoff(verb).on(self.handle)
    }
}

fn details(due: &Due) -> LoopStep {
    let none = LoopStep::default();
    match due {
        Due::Stop(_, reason) | Due::Wait(reason, _) => {
            LoopStep { reason: Some(reason.clone()), ..none }
        }
        Due::Decide(judgement) => LoopStep {
            rule: Some(judgement.rule.to_owned()),
            reason: Some(judgement.reason.clone()),
            closes: Some(judgement.closes.clone()),
            ..none
        },
        Due::Write(owed) => LoopStep { line: Some(owed.with_cost(Some(FILL))), ..none },
        Due::Queue(line) => LoopStep { line: Some(line.clone()), ..none },
        Due::Verify { is_rerun, .. } => LoopStep { rerun: is_rerun.then_some(true), ..none },
        Due::Dispatch(offer) => LoopStep {
            seat: Some(offer.seat.name().to_owned()),
            mode: Some(offer.mode),
            round: offer.round,
            cascade: offer.cascade.map(str::to_owned),
            inline: offer.is_inline.then_some(true),
            ..none
        },
        Due::Complete(_) | Due::StageGate | Due::Finished => none,
    }
}

fn has_placeholder(line: &str) -> bool {
    line.split_once('<').is_some_and(|(_, rest)| rest.contains('>'))
}
