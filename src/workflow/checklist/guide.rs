//! The next action for a checklist.

use super::adoption::FROM_CONFIGURATION;
use super::commands::Commands;
use super::context::Checklist;
use super::history::{Track, covers_of};
use super::list::Task;
use super::standing::{Lack, Owed};
use super::{ending, rewording, ticks, versions, wave};
use crate::api::config::Gating;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, Gate, Guidance, Resolution, Step, StepKind};
use crate::issue::{Issue, Rule};
use crate::words::{clip, preview, some_of};
use crate::work::gate::approval::Comparison;
use crate::work::gate::log::{Decision, Event, Key};
use crate::work::gate::review::AtGate;
use crate::work::gate::{Status, captions};
use crate::workflow::Detail;

/// A wave's open tasks beyond these get their commands in the next answer.
const MAX_COMMANDS: usize = 6;

pub fn guide(checklist: &Checklist, detail: Detail) -> Asked<Guidance> {
    let guide = Guide { checklist, commands: checklist.commands()?, detail };
    let mut guidance = guide.next()?;
    guidance.remarks = checklist.history.remarks();
    if !checklist.is_finished() {
        guidance.resolution.reference = Some(checklist.list.path.clone());
        guidance.issues.extend(ticks::issues(checklist));
        guidance.issues.extend(guide.other_gates());
    }
    // A box that is no task matters most when all the others are ticked.
    let is_due = |issue: &&Issue| !checklist.is_finished() || issue.rule == Rule::BoxPassedOver;
    guidance.issues.extend(checklist.list.warnings.iter().filter(is_due).cloned());
    Ok(guidance)
}

struct Guide<'a> {
    checklist: &'a Checklist<'a>,
    commands: Commands<'a>,
    detail: Detail,
}

impl Guide<'_> {
    fn next(&self) -> Asked<Guidance> {
        let checklist = self.checklist;
        if checklist.is_finished() {
            return ending::finished(checklist, self.detail);
        }
        if let Some(track) = checklist.history.waiting() {
            return self.at_gate(track);
        }
        if let Some(Owed { task, lack }) = checklist.standing.owed
            && let Some(task) = checklist.task(task)
        {
            return Ok(self.owed(task, lack));
        }
        if checklist.list.tasks.is_empty() && checklist.history.reached().is_none() {
            return ending::without_tasks(checklist);
        }
        if let Some(task) = checklist.unticked_group() {
            let mut guidance = self.answer(task, Action::Advance, "has only its own box left");
            guidance.help.push(self.commands.set(task, Status::Done).why("tick it"));
            return Ok(guidance);
        }
        if let Some(why) = &checklist.unapproved_spec {
            let reason =
                format!("{why}; a person approves them, in cc-sdd or here, before any begins");
            let approve = self.commands.handoff("decide").decision(Decision::Approve.name());
            return Ok(Guidance {
                choices: vec![approve.why("let the tasks begin")],
                ..Resolution::new(Action::StopAsk, reason).into()
            });
        }
        let holds_the_rest = |(_, task): &(usize, &Task)| {
            task.is_required() || checklist.history.track_of(task).is_some_and(Track::is_presented)
        };
        if let Some((_, task)) = checklist.with_status(Status::Failed).find(holds_the_rest) {
            return Ok(self.failed(task));
        }
        let is_in_hand = |(_, task): &(usize, &Task)| {
            let counts = task.is_required() || checklist.gating == Gating::Tasks;
            counts && checklist.standing.awaited_by(task, &checklist.list).is_none()
        };
        let open: Vec<_> = checklist.with_status(Status::InProgress).filter(is_in_hand).collect();
        match open.as_slice() {
            [] if let Some((id, _)) = checklist.history.reached()
                && checklist.standing.first_open.is_none() =>
            {
                Ok(self.no_longer_open(id))
            }
            [] => self.start(),
            [(at, task)] if checklist.is_gated(*at, task) && checklist.is_approved(task) => {
                self.approved(*at, task)
            }
            _ => self.resume(&open),
        }
    }

    fn start(&self) -> Asked<Guidance> {
        let members = wave::next(self.checklist);
        let Some((_, first)) = members.first() else { return Ok(self.blocked()) };
        let mut guidance =
            self.work(&members, Action::Start, ["is next", "are safe to run together"]);
        let claim = |(_, task): &(usize, &Task)| {
            self.commands.set(task, Status::InProgress).why("claim the task")
        };
        guidance.help.extend(members.iter().map(claim));
        // It is the first claim that begins to track a file, so there nothing comes before it.
        let place = if self.checklist.is_tracked() { 0 } else { members.len() };
        guidance.help.splice(place..place, self.commands.baseline());
        let in_the_way = wave::in_the_way(&members, self.checklist);
        let put_back = |task| self.commands.set(task, Status::Pending).why("it must give way");
        guidance.help.splice(0..0, in_the_way.take(MAX_COMMANDS).map(put_back));
        if self.detail == Detail::Commands && ending::has_work_before(first, self.checklist)? {
            guidance.resolution.reason += &format!(
                "; first commit the work up to the last checkpoint, together with {}",
                self.checklist.record.path
            );
        }
        Ok(guidance)
    }

    fn resume(&self, open: &[(usize, &Task)]) -> Asked<Guidance> {
        let checklist = self.checklist;
        let mut guidance = self.work(open, Action::Resume, ["is in progress", "are in progress"]);
        if self.detail == Detail::Commands {
            guidance.help.extend(ending::save_start(checklist).tolerate()?.ok().flatten());
        }
        guidance.help.extend(self.commands.baseline());
        // Whichever of them is left will come to the checkpoint, so the next answer has its command.
        let are_all_left = open.len() > 1
            && open.iter().all(|(_, task)| checklist.standing.open_in(task.stretch) == open.len());
        for (at, task) in open.iter().take(MAX_COMMANDS.min(open.len() - usize::from(are_all_left)))
        {
            if checklist.closes(*at, task) {
                guidance.help.extend(self.commands.verify());
            }
            guidance.help.push(if checklist.is_gated(*at, task) {
                self.commands.present(task, "once it is done; format first, and leave its box open")
            } else {
                self.commands.done(task, "once it is done")
            });
        }
        Ok(guidance)
    }

    /// An answer with the text of these tasks. `what` is said of one, or else of several.
    fn work(&self, tasks: &[(usize, &Task)], action: Action, what: [&str; 2]) -> Guidance {
        let (checklist, limit) = (self.checklist, self.checklist.cx.limit(400));
        let [(at, task)] = tasks else {
            let reason = format!(
                "tasks {} {}",
                some_of(tasks.iter().map(|(_, task)| task.id.as_str())),
                what[1]
            );
            let step = |(_, task): &(usize, &Task)| Step {
                task: Some(task.id.clone()),
                ..Step::new(
                    StepKind::Work,
                    if checklist.cx.full { task.text() } else { clip(&task.title, 160) },
                )
            };
            let ids = tasks.iter().map(|(_, task)| task.id.clone()).collect();
            return Guidance {
                steps: tasks.iter().map(step).collect(),
                ..Resolution { tasks: Some(ids), ..Resolution::new(action, reason) }.into()
            };
        };
        let mut guidance = self.answer(task, action, what[0]);
        let passages = std::iter::once(&task.title).chain(&task.details);
        guidance.steps.extend(passages.map(|text| Step::new(StepKind::Work, preview(text, limit))));
        if checklist.is_gated(*at, task) {
            guidance.resolution.gate = Some(Gate::Done);
            guidance.resolution.reason += "; stop at the gate after it";
        } else if checklist.closes(*at, task) {
            guidance.resolution.reason += "; a checkpoint follows it";
        }
        let last = checklist.history.track_of(task).and_then(|track| track.trail.last());
        if last.is_some_and(|last| matches!(last.event, Event::Decided(Decision::Changes, _))) {
            guidance.resolution.reason += "; a person asked for changes";
            guidance.resolution.say(captions::sent_back(&task.id));
        }
        guidance
    }

    fn at_gate(&self, track: &Track) -> Asked<Guidance> {
        let checklist = self.checklist;
        let (Some((at, task)), Some(review)) = (checklist.task_of(track), track.review()) else {
            return Ok(self.no_longer_listed(track));
        };
        checklist.with_work(Some(track), None, |work| {
            let compared = work.compare_with(review).tolerate()?;
            if let Ok(Comparison { differing, .. }) = &compared
                && !differing.is_empty()
                && checklist.cx.config.checks_fingerprints
            {
                return Ok(self.outdated(
                    at,
                    task,
                    "has changed since it was presented",
                    differing,
                ));
            }
            let mut guidance = self.answer(
                task,
                Action::ReportAndStop,
                "waits for a person; present the review and the choices",
            );
            guidance.resolution.gate = Some(Gate::Done);
            guidance.resolution.say(captions::waiting(
                &task.id,
                &preview(&task.title, 200),
                Gate::Done,
            ));
            let covered = covers_of(review).map(|(_, id)| id).collect::<Vec<_>>();
            if covered.len() > 1 {
                guidance.resolution.reason += &format!("; it covers tasks {}", some_of(covered));
            }
            if self.detail == Detail::Commands {
                let at_gate = AtGate {
                    id: &task.id,
                    title: &preview(&task.title, 200),
                    gate: Gate::Done,
                    presented: Some(review),
                };
                guidance.issues.extend(self.dropped_since(work.claim.commit.as_deref())?);
                at_gate.present_in(&mut guidance, Some(compared), &work)?;
                guidance.choices.extend(
                    [Decision::Approve, Decision::Changes]
                        .map(|decision| self.commands.answer(track, &task.id, decision)),
                );
            }
            Ok(guidance)
        })
    }

    /// The list is the agent's to edit, and no part of the diff, so the person is told what it no longer asks for.
    fn dropped_since(&self, commit: Option<&str>) -> Asked<Option<Issue>> {
        let Checklist { list, history, cx, .. } = self.checklist;
        let Some(commit) = commit else { return Ok(None) };
        let Some(earlier) = versions::at(commit, list, history.log, cx)? else {
            return Ok(None);
        };
        let dropped = some_of(rewording::dropped(&earlier, list).map(|task| task.id.as_str()));
        let message = format!(
            "open tasks were taken out of the list, or made optional, since the last review: {dropped}"
        );
        Ok((!dropped.is_empty()).then(|| Issue::new(&list.path, Rule::TaskOpen, message).warning()))
    }

    /// The task was reworded or taken out while its review waited.
    fn no_longer_listed(&self, track: &Track) -> Guidance {
        let checklist = self.checklist;
        let is_heir = |(at, task): &(usize, &Task)| {
            let is_owed = checklist.standing.owed.is_some_and(|owed| owed.task == *at);
            (is_owed || task.id == track.id)
                && checklist.is_gated(*at, task)
                && checklist.standing.awaited_by(task, &checklist.list).is_none()
        };
        if let Some((at, task)) = checklist.tasks().find(is_heir) {
            return self.outdated(
                at,
                task,
                "is not as it was presented",
                std::slice::from_ref(&checklist.list.path),
            );
        }
        let reason = format!(
            "task {} waits at a gate, and the list no longer has it; put it back, or have a person decide",
            track.id
        );
        let choices =
            vec![self.commands.answer(track, track.id, Decision::Changes), self.commands.cancel()];
        Guidance { choices, ..Resolution::new(Action::StopAsk, reason).into() }
    }

    /// A person has asked for changes, and the list has no task left that could bring them to a gate.
    fn no_longer_open(&self, id: &str) -> Guidance {
        let reason = format!(
            "the work of task {id} is not approved, and the list no longer has it; put it back, or have a person decide"
        );
        Guidance {
            choices: vec![self.commands.cancel()],
            ..Resolution::new(Action::StopAsk, reason).into()
        }
    }

    fn approved(&self, at: usize, task: &Task) -> Asked<Guidance> {
        let track = self.checklist.history.track_of(task);
        let differing = track
            .and_then(Track::review)
            .map_or(Ok(Vec::new()), |review| self.checklist.changes_since(review, track))?;
        if !differing.is_empty() {
            return Ok(self.outdated(at, task, "was approved, but not as it is now", &differing));
        }
        let mut guidance = self.answer(task, Action::Advance, "is approved");
        guidance.resolution.say(captions::approved(&task.id, "tick it"));
        if self.checklist.closes(at, task) {
            guidance.help.extend(self.commands.verify());
        }
        guidance.help.push(self.commands.done(task, "tick it"));
        Ok(guidance)
    }

    fn outdated(&self, at: usize, task: &Task, what: &str, differing: &[String]) -> Guidance {
        let names = some_of(differing.iter().map(String::as_str));
        let mut guidance = self.answer(task, Action::Resume, &format!("{what}: {names}"));
        guidance.resolution.say(captions::outdated(&task.id, &names));
        guidance.resolution.gate = Some(Gate::Done);
        if self.checklist.closes(at, task) {
            guidance.help.extend(self.commands.verify());
        }
        guidance
            .help
            .push(self.commands.present(task, "present it again, or else put those files back"));
        guidance
    }

    /// The boxes are ticked, and what should have come first has not.
    fn owed(&self, task: &Task, lack: Lack) -> Guidance {
        let mut guidance = match lack {
            Lack::Approval => self.answer(
                task,
                Action::Resume,
                "has brought the work to a gate that is not approved",
            ),
            Lack::Checks => self.answer(
                task,
                Action::Resume,
                "has brought the work to a checkpoint, where the checks must pass",
            ),
        };
        if self.checklist.standing.open_in(task.stretch) == 0 {
            guidance.help.extend(self.commands.verify());
        }
        match lack {
            Lack::Approval => {
                guidance.resolution.gate = Some(Gate::Done);
                guidance.help.push(self.commands.present(task, "present the work; format first"));
            }
            Lack::Checks => guidance.help.push(self.commands.done(task, "record it")),
        }
        guidance
    }

    fn failed(&self, task: &Task) -> Guidance {
        let last = self.checklist.history.track_of(task).and_then(|track| track.trail.last());
        let why = last.and_then(|entry| entry.get(Key::Reason)).unwrap_or("no reason is on record");
        let what = format!("failed: {}", preview(why, self.checklist.cx.limit(300)));
        let choices = vec![
            self.commands.set(task, Status::InProgress).why("try again"),
            self.commands.skip(task),
        ];
        Guidance { choices, ..self.answer(task, Action::StopAsk, &what) }
    }

    /// All that could start has cc-sdd's `_Blocked:` note, or depends on a task that has.
    fn blocked(&self) -> Guidance {
        let checklist = self.checklist;
        let is_open = |(at, task): &(usize, &Task)| {
            task.is_required() && !checklist.standing.status(*at).is_finished()
        };
        let blocked =
            checklist.tasks().filter(is_open).find_map(|(_, task)| Some((task, task.blocked()?)));
        let Some((task, why)) = blocked else {
            return Resolution::new(
                Action::StopAsk,
                "no task can start, since those that are left wait for each other",
            )
            .into();
        };
        let what = format!(
            "is blocked: {}; once that is resolved, take the note out",
            preview(why, checklist.cx.limit(300))
        );
        Guidance {
            choices: vec![self.commands.skip(task)],
            ..self.answer(task, Action::Blocked, &what)
        }
    }

    /// The gates are fixed when tracking begins, so that an edit of the configuration lifts none.
    fn other_gates(&self) -> Option<Issue> {
        let (own, entry) = self.checklist.history.gating()?;
        let wanted = self.checklist.cx.config.gates.unwrap_or(Gating::Checkpoints);
        if own == wanted || entry.get(Key::At) != Some(FROM_CONFIGURATION) {
            return None;
        }
        let decide = self
            .commands
            .handoff("decide")
            .decision("gates")
            .with("gates", wanted.name())
            .why("")
            .run;
        let message = format!(
            "this checklist keeps `gates: {}`, which it began with; a person changes that with `{decide}`",
            own.name()
        );
        Some(Issue::new(self.checklist.record.path, Rule::MarkersDisagree, message).warning())
    }

    fn answer(&self, task: &Task, action: Action, what: &str) -> Guidance {
        let reason = format!("task {} ({}) {what}", task.id, task.short_title());
        Resolution { tasks: Some(vec![task.id.clone()]), ..Resolution::new(action, reason) }.into()
    }
}
