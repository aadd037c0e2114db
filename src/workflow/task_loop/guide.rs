//! Turns what is due into the answer: the action, the steps and their commands.

use rustc_hash::FxHashMap;

use super::answer::{LONG_LISTS, LoopReport, LoopStep, StepMode};
use super::change::CANCEL;
use super::ledger::event::{Seat, Shape};
use super::ledger::event_of;
use super::schedule::judgement::{self, Closing};
use super::schedule::step::{self, Due, Offer, Stop};
use super::schedule::{Board, ScheduledTask};
use crate::api::OwnKeys;
use crate::api::command::Blank;
use crate::api::command::{Given, Invocation};
use crate::api::{Action, Guidance, Hint, Resolution, Step, StepKind};
use crate::words::{preview, some_of};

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

    pub fn guidance(mut self, due: &[step::DueStep], is_resumed: bool) -> Guidance {
        let mut guidance = Guidance::from(resolution(self.board, due, is_resumed));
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
        guidance.help.extend(guidance.steps.iter().find_map(|step| step.command("the first step")));
        if !is_resumed && !self.board.context.item.is_owned_by_travel {
            for (one, seat) in self.board.in_flight().take(REPORTS_SHOWN) {
                guidance.help.push(self.report(one, seat));
            }
        }
        guidance
    }

    fn step(&mut self, step::DueStep { task, due }: &step::DueStep) -> Step {
        let step = self.bare_step(task.unwrap_or_default(), due);
        Step { task: task.map(str::to_owned), details: OwnKeys::of(&details(due)), ..step }
    }

    fn bare_step(&mut self, id: &str, due: &Due) -> Step {
        const RULE: &str = "rule on it yourself";
        let plain = |kind, text: &str| Step::new(kind, text.to_owned());
        match due {
            Due::Stop(..) => plain(StepKind::Stop, "ask a person"),
            Due::Wait(..) => plain(StepKind::Wait, "leave it"),
            Due::Decide(judgement) => match &judgement.closing {
                Closing::Lines(lines) => Step::running(StepKind::Decide, self.set(lines).why(RULE)),
                Closing::Repair(at) => {
                    let repair = self.handoff("set").with("repair", &at.to_string());
                    Step::running(
                        StepKind::Decide,
                        repair.positional("line", Given::Blank(Blank::Body)).why(RULE),
                    )
                }
                Closing::Dispatch(_) | Closing::Open => plain(StepKind::Decide, RULE),
            },
            Due::Write(line, Some(cost)) => {
                Step::running(StepKind::Write, self.set(&[with_cost(line, cost)]).why("record it"))
            }
            Due::Write(line, None) | Due::Queue(line) => Step::running(
                StepKind::Write,
                self.set(std::slice::from_ref(line)).why("record it"),
            ),
            Due::Complete(line) => Step::running(
                StepKind::Complete,
                self.set(std::slice::from_ref(line)).why("it is earned"),
            ),
            Due::Verify { commits, is_at_head, .. } => {
                let verify = self
                    .handoff("loop verify")
                    .with("task", id)
                    .with("commits", &commits.join(","));
                let verify = if *is_at_head { verify.switch("at_head") } else { verify };
                let both = self.set(&[format!("{id}: verify started")]).and(verify);
                Step::running(StepKind::Verify, both.why("run it in the background"))
            }
            Due::StageGate => Step::running(
                StepKind::Verify,
                self.handoff("loop verify").switch("stage").why("the stage gate"),
            ),
            Due::Dispatch(offer) => Step::running(
                StepKind::Dispatch,
                self.set(&self.dispatch_lines(id, offer)).why(&offer.job),
            ),
            Due::Finished if self.board.context.item.settings.stage_commands.is_empty() => plain(
                StepKind::Finished,
                "run the full build and suite; report the rulings and the statistics",
            ),
            Due::Finished => plain(StepKind::Finished, "report the rulings and the statistics"),
        }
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

    fn report(&mut self, one: &ScheduledTask, seat: Option<Seat>) -> Hint {
        let id = one.id();
        let Some(seat) = seat else {
            return self
                .set(&[format!("{id}: verify done exit=<exit>")])
                .why("when its verify ends");
        };
        let mut lines = vec![format!("{id}: {} done status=<status>", seat.name())];
        let mut why = format!("when it reports {}", seat.status_names());
        if seat == Seat::Developer {
            lines.push(judgement::commits(id));
            why += "; with no commit, drop the note";
        }
        self.set(&lines).why(why)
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
    fn set(&mut self, lines: &[String]) -> Invocation {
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
        let count = self.counts.entry(event_of(first).shape()).or_default();
        *count += 1;
        command.with("if", &(*count - 1).to_string())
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
        Due::Write(line, Some(_)) => LoopStep { line: Some(with_cost(line, FILL)), ..none },
        Due::Write(line, None) | Due::Queue(line) => LoopStep { line: Some(line.clone()), ..none },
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

fn with_cost(ruling: &str, cost: &str) -> String {
    format!("{ruling} — cost if wrong: {cost}")
}

fn has_placeholder(line: &str) -> bool {
    line.split_once('<').is_some_and(|(_, rest)| rest.contains('>'))
}

pub fn resolution(board: &Board, due: &[step::DueStep], is_resumed: bool) -> Resolution {
    let total = board.tasks.len();
    let count = format!("{} of {total} tasks complete", total - board.incomplete().count());
    let name = |(one, seat): (&ScheduledTask, Option<Seat>)| {
        format!("{} {}", one.id(), seat.map_or("verify", Seat::name))
    };
    let in_flight: Vec<_> = board.in_flight().map(name).collect();
    let seats = some_of(in_flight.iter().map(String::as_str));
    let standing = match in_flight.is_empty() {
        true => count.clone(),
        false if is_resumed => format!("{count}; lost: {seats}"),
        false => format!("{count}; in flight: {seats}"),
    };
    let about = |task: Option<&str>| task.map_or(String::new(), |task| format!("{task}: "));
    let (action, reason) = match due.first().map(|step| (&step.due, step.task)) {
        Some((Due::Stop(Stop::CapReached { .. }, why), task)) => {
            (Action::Blocked, about(task) + why)
        }
        Some((Due::Stop(_, why), task)) => (Action::StopAsk, about(task) + why),
        Some((Due::Finished, _)) => (Action::ReportAndStop, count),
        Some((Due::Decide(judgement), task)) => (
            Action::Resume,
            format!("{}{} is yours to rule on; {standing}", about(task), judgement.rule),
        ),
        None | Some((Due::Wait(..), _)) => (
            Action::Resume,
            format!("{standing}; wait for a report, or ask with --resume if they are lost"),
        ),
        _ if is_resumed && !in_flight.is_empty() => (Action::Resume, standing),
        Some((Due::Dispatch(Offer { mode: StepMode::New, round: None, seat, .. }), _))
            if *seat != Seat::Reviewer =>
        {
            (Action::Start, standing)
        }
        Some((Due::Dispatch(_) | Due::Verify { .. }, _)) => (Action::Resume, standing),
        Some((Due::Write(..) | Due::Queue(_) | Due::Complete(_) | Due::StageGate, _)) => {
            (Action::Advance, standing)
        }
    };
    let mut seen = rustc_hash::FxHashSet::default();
    let acting = due.iter().filter(|step| !matches!(step.due, Due::Wait(..) | Due::Queue(_)));
    let tasks: Vec<_> = acting
        .filter_map(|step| step.task)
        .filter(|task| seen.insert(*task))
        .map(str::to_owned)
        .collect();
    Resolution {
        tasks: Some(tasks).filter(|tasks| !tasks.is_empty()),
        finished: (action == Action::ReportAndStop).then_some(true),
        ..Resolution::new(action, reason)
    }
}
