//! From what is due to the answer: the action, the steps and their commands.

use rustc_hash::FxHashMap;

use super::ledger::event::{Seat, Shape};
use super::ledger::event_of;
use super::schedule::judgement::{self, Closing};
use super::schedule::step::{self, Due, Offer, Stop};
use super::schedule::{Board, ScheduledTask};
use crate::api::shell::Command;
use crate::api::{Action, Guidance, Hint, Resolution, Step, StepKind, StepMode};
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

    pub fn guidance(mut self, due: &[step::Step], is_resumed: bool) -> Guidance {
        let mut guidance = Guidance::from(resolution(self.board, due, is_resumed));
        guidance.steps = due.iter().map(|step| self.step(step)).collect();
        match due.first().map(|step| (&step.due, step.task)) {
            Some((Due::Stop(stop, _), task)) => guidance.choices = self.choices(*stop, task),
            Some((Due::Finished, _)) => {
                let rulings = self.board.context.ledger.rulings();
                let limit = self.board.context.cx.limit(200);
                guidance.rulings = rulings.map(|ruling| preview(ruling.body(), limit)).collect();
                guidance.help = self.statistics();
                let is_short = !(self.board.context.cx.full || guidance.rulings.is_empty());
                let all = self.handoff(&["show"]).args(&["--full"]).why("every ruling, whole");
                guidance.help.extend(is_short.then_some(all));
                return guidance;
            }
            _ => {}
        }
        let first = guidance.steps.iter().find_map(|step| step.run.clone());
        guidance.help.extend(first.map(|run| Hint {
            run,
            why: "the first step".to_owned(),
            ends: None,
        }));
        let flying =
            self.board.in_flight().filter(|_| !is_resumed && !self.board.context.item.is_travels);
        let reports: Vec<_> =
            flying.take(REPORTS_SHOWN).map(|(one, seat)| self.report(one, seat)).collect();
        guidance.help.extend(reports);
        guidance
    }

    fn step(&mut self, step::Step { task, due }: &step::Step) -> Step {
        let id = task.unwrap_or_default();
        let step = |kind, text: &str, run: Option<Command>| Step {
            task: task.map(str::to_owned),
            run: run.map(|command| command.why("").run),
            ..Step::new(kind, text.to_owned())
        };
        match due {
            Due::Stop(_, reason) => {
                Step { reason: Some(reason.clone()), ..step(StepKind::Stop, "ask a person", None) }
            }
            Due::Wait(reason, _) => {
                Step { reason: Some(reason.clone()), ..step(StepKind::Wait, "leave it", None) }
            }
            Due::Decide(judgement) => {
                let run = match &judgement.closing {
                    Closing::Lines(lines) => Some(self.set(lines)),
                    Closing::Repair(at) => Some(
                        self.handoff(&["set"])
                            .args(&["--repair", &at.to_string()])
                            .placeholder("body"),
                    ),
                    Closing::Dispatch(_) | Closing::Open => None,
                };
                Step {
                    rule: Some(judgement.rule.to_owned()),
                    reason: Some(judgement.reason.clone()),
                    closes: Some(judgement.closes.clone()),
                    ..step(StepKind::Decide, "rule on it yourself", run)
                }
            }
            Due::Write(line, Some(cost)) => {
                let with = |cost| format!("{line} — cost if wrong: {cost}");
                Step {
                    line: Some(with(FILL)),
                    ..step(StepKind::Write, "record it", Some(self.set(&[with(cost)])))
                }
            }
            Due::Write(line, None) | Due::Queue(line) => {
                let run = self.set(std::slice::from_ref(line));
                Step { line: Some(line.clone()), ..step(StepKind::Write, "record it", Some(run)) }
            }
            Due::Complete(line) => {
                step(StepKind::Complete, "it is earned", Some(self.set(std::slice::from_ref(line))))
            }
            Due::Verify { commits, is_at_head, is_rerun } => {
                let verify = self.handoff(&["loop", "verify"]).args(&[
                    "--task",
                    id,
                    "--commits",
                    &commits.join(","),
                ]);
                let verify = verify.args(if *is_at_head { &["--at-head"] } else { &[] });
                let run = self.set(&[format!("{id}: verify started")]).and(verify);
                Step {
                    rerun: is_rerun.then_some(true),
                    ..step(StepKind::Verify, "run it in the background", Some(run))
                }
            }
            Due::StageGate => step(
                StepKind::Verify,
                "the stage gate",
                Some(self.handoff(&["loop", "verify"]).args(&["--stage"])),
            ),
            Due::Dispatch(offer) => Step {
                seat: Some(offer.seat.name().to_owned()),
                mode: Some(offer.mode),
                round: offer.round,
                cascade: offer.cascade.map(str::to_owned),
                inline: offer.is_inline.then_some(true),
                ..step(
                    StepKind::Dispatch,
                    &offer.job,
                    Some(self.set(&self.dispatch_lines(id, offer))),
                )
            },
            Due::Finished if self.board.context.item.settings.stage_commands.is_empty() => step(
                StepKind::Finished,
                "run the full build and suite; report the rulings and the statistics",
                None,
            ),
            Due::Finished => {
                step(StepKind::Finished, "report the rulings and the statistics", None)
            }
        }
    }

    /// A lost seat stays in the hands that it was in, so a chain's subagent still counts.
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
            self.handoff(&["decide"])
                .args(&[decision])
                .option("--task", task)
                .option("--if", token.as_deref())
        };
        match stop {
            Stop::CapReached { has_minimal_fix } => {
                let fix = decide("minimal-fix")
                    .fill("--reason", "change")
                    .why("allow one fix past the cap");
                let mut choices = Vec::from_iter(has_minimal_fix.then_some(fix));
                choices.push(
                    decide("supersede")
                        .fill("--by", "task")
                        .why("a new plan gives the work to this task"),
                );
                choices
                    .push(decide("supersede").why("the contract no longer requires what failed"));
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
        let own = self.handoff(&["loop", "stats"]);
        if !super::commands::stats::may_record(context.ledger) {
            return vec![own.why("where the time went")];
        }
        let all = context
            .cx
            .shell
            .handoff(&["loop", "stats", "--all"])
            .why("the history, and its largest cost");
        vec![own.args(&["--record"]).why("record where the time went"), all]
    }

    /// With the token that the ledger will have for the first line.
    fn set(&mut self, lines: &[String]) -> Command {
        let command = lines
            .iter()
            .fold(self.handoff(&["set"]), |command, line| command.args(&["--line", line]));
        let Some(first) = lines.first().filter(|line| !line.contains("<task>")) else {
            return command;
        };
        let count = self.counts.entry(event_of(first).shape()).or_default();
        *count += 1;
        command.args(&["--if", &(*count - 1).to_string()])
    }

    fn handoff(&self, words: &[&str]) -> Command {
        self.board.context.cx.shell.handoff(words).args(&[self.handle])
    }
}

pub fn resolution(board: &Board, due: &[step::Step], is_resumed: bool) -> Resolution {
    let total = board.tasks.len();
    let count = format!("{} of {total} tasks complete", total - board.incomplete().count());
    let name = |(one, seat): (&ScheduledTask, Option<Seat>)| {
        format!("{} {}", one.id(), seat.map_or("verify", Seat::name))
    };
    let flying: Vec<_> = board.in_flight().map(name).collect();
    let seats = some_of(flying.iter().map(String::as_str));
    let standing = match flying.is_empty() {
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
        _ if is_resumed && !flying.is_empty() => (Action::Resume, standing),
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
