//! The next action for the task in hand.

use super::commands::Commands;
use super::context::ProgressContext;
use super::location::LOCATION;
use super::plan::LineRole;
use super::state::Task;
use super::{leftovers, lint, units};
use crate::api::command::Blank;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, Content, Guidance, Hint, Resolution, Step, StepKind};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::{preview, short_hash, some_of};
use crate::work::checks::{baseline_hint, verify_hint};
use crate::work::flood;
use crate::work::gate::approval::{ApprovedWork, Comparison};
use crate::work::gate::log::{Decision, Event};
use crate::work::gate::review::AtGate;
use crate::work::gate::staging::{self, Staging};
use crate::work::gate::{Gate, Gates, Status, captions};
use crate::workflow::{Detail, unsaved};

pub struct Guide<'a> {
    pub task: &'a Task,
    pub context: &'a ProgressContext<'a>,
    pub commands: &'a Commands<'a>,
    pub detail: Detail,
}

impl Guide<'_> {
    pub fn next(&self) -> Asked<Guidance> {
        let ahead = self.context.link.ahead(self.task);
        let mut guidance = self.by_status(ahead)?;
        if self.task.status == Status::InProgress && !ahead.has(Gate::Test) {
            let unit = units::name_of(self.task);
            guidance.help = guidance.help.into_iter().map(|hint| hint.ending(&unit)).collect();
        }
        self.offer_checks(&mut guidance);
        if self.detail == Detail::Commands
            && self.task.status == Status::InProgress
            && ahead != Gates::NONE
        {
            guidance.help.splice(0..0, self.save_claim().tolerate()?.ok().flatten());
        }
        Ok(guidance)
    }

    /// Every command of an open task leads to a step that needs the checks, so they come first.
    fn offer_checks(&self, guidance: &mut Guidance) {
        let (verify, config) = (|| self.commands.handoff("verify"), self.context.cx.config);
        let status = self.task.status;
        if guidance.help.is_empty() {
            return;
        }
        if status == Status::Pending {
            let claim = guidance.help.len() - 1;
            guidance.help.splice(claim..claim, baseline_hint(verify(), config));
            return;
        }
        guidance.help.splice(0..0, verify_hint(verify(), config));
        if status == Status::InProgress {
            guidance.help.splice(0..0, baseline_hint(verify(), config));
        }
    }

    /// The command that commits the claim, unless HEAD has it. Until then, `git restore` would take the gate away.
    fn save_claim(&self) -> Asked<Option<Hint>> {
        let (cx, record) = (self.context.cx, self.context.text.path);
        let Some(start) = self.task.trail.start() else { return Ok(None) };
        let committed = cx.facts.file_at(Some("HEAD"), record)?;
        if matches!(&committed, Some(Content::Text(text)) if text.contains(&start.heading)) {
            return Ok(None);
        }
        let message = unsaved::message(
            &format!("start task {} of", self.task.id),
            LOCATION.id_of(record),
            cx,
        );
        let plan = self.context.link.plan().map(|plan| plan.path.as_str());
        let save = match committed {
            Some(_) => Some(unsaved::save(&message, &[record], cx)),
            None => unsaved::commit_start(&message, record, plan, cx)?,
        };
        Ok(save.map(|save| save.why("save the claim")))
    }

    fn by_status(&self, ahead: Gates) -> Asked<Guidance> {
        match (self.task.status, self.task.status.gate(), ahead.first()) {
            (_, Some(gate), _) => self.at_gate(gate),
            (Status::Pending, ..) => self.start(ahead),
            (Status::CodeReview, ..) => self.in_code_review(),
            (_, _, Some(gate)) => {
                let mut guidance = self.work(Action::Resume, "is in progress", ahead);
                guidance.help.push(
                    self.commands
                        .enter(self.task, gate, &[])
                        .why("at the gate; format first, and commit none of the work before it"),
                );
                Ok(guidance)
            }
            _ if self.task.trail.approvals().is_empty() => self.ungated(),
            _ => self.approved(),
        }
    }

    fn answer(&self, action: Action, what: &str) -> Guidance {
        let reason = format!("task {} ({}) {what}", self.task.id, preview(self.task.name(), 100));
        about([self.task], action, reason)
    }

    fn warning(&self, rule: Rule, message: String) -> Issue {
        self.context.text.issue(self.task.offset(), rule, message).warning()
    }

    /// An answer with the steps that are left.
    fn work(&self, action: Action, what: &str, ahead: Gates) -> Guidance {
        let mut guidance = self.answer(action, what);
        guidance.resolution.gate = ahead.first();
        guidance.resolution.reason += &match ahead.first() {
            Some(gate) => format!("; stop at its {} gate", gate.name()),
            None => "; no gate lies ahead".to_owned(),
        };
        if self
            .task
            .trail
            .last()
            .is_some_and(|last| matches!(last.event, Event::Decided(Decision::Changes, _)))
        {
            let asked = preview(self.task.reason().unwrap_or("ask which"), 160);
            guidance.resolution.reason += &format!("; a person asked for changes: {asked}");
            guidance.resolution.say(captions::sent_back(&self.task.id));
        }
        if let Some((plan, section)) =
            self.context.link.plan().and_then(|plan| Some((plan, plan.section(&self.task.id)?)))
        {
            guidance.resolution.reference = Some(plan.path.clone());
            guidance.issues.extend(lint::doubt(section, &plan.text()));
            guidance.steps =
                self.steps(section.steps().map(|item| (item.role, item.text.as_str())), ahead);
            if !section.files.is_empty() {
                let files = preview(&section.files.join(", "), self.context.cx.limit(300));
                guidance.steps.insert(0, Step::new(StepKind::Work, format!("Files: {files}")));
            }
        }
        guidance
    }

    /// Lists the plan's steps since the last pause that was approved.
    fn steps<'s>(
        &self,
        items: impl Iterator<Item = (LineRole, &'s str)>,
        ahead: Gates,
    ) -> Vec<Step> {
        let pause = |gate: Gate| {
            let format = Step::new(StepKind::Work, "Run the project's formatter".to_owned());
            let stop = Step::new(StepKind::Gate, gate.status().name().to_owned());
            if gate == Gate::Done { vec![format, stop] } else { vec![stop] }
        };
        let (mut steps, mut unplaced) = (Vec::new(), ahead);
        for (role, text) in items {
            match role {
                LineRole::Pause(gates)
                    if gates.has(Gate::Test)
                        && !ahead.has(Gate::Test)
                        && !gates.has(Gate::Done) =>
                {
                    steps.clear()
                }
                LineRole::Pause(gates) => {
                    steps.extend(
                        unplaced
                            .iter()
                            .filter(|gate| gates.iter().any(|last| *gate <= last))
                            .flat_map(pause),
                    );
                    unplaced =
                        unplaced.without(if gates.has(Gate::Done) { Gates::BOTH } else { gates });
                }
                _ => {
                    let text = preview(text, self.context.cx.limit(200));
                    steps.push(Step::new(StepKind::Work, text));
                }
            }
        }
        // With no line of its own, the test gate has no place among the steps; the last gate has.
        if unplaced.has(Gate::Done) && !unplaced.has(Gate::Test) {
            steps.extend(pause(Gate::Done));
        }
        steps
    }

    fn start(&self, ahead: Gates) -> Asked<Guidance> {
        let mut guidance = self.work(Action::Start, "is next", ahead);
        if self.detail == Detail::Commands {
            leftovers::mention(self.context, self.commands, &mut guidance)?;
        }
        guidance.help.push(self.commands.set(self.task, Status::InProgress).why("claim the task"));
        Ok(guidance)
    }

    fn at_gate(&self, gate: Gate) -> Asked<Guidance> {
        let is_paused = self
            .task
            .trail
            .last()
            .is_some_and(|last| matches!(last.event, Event::Decided(Decision::Stop, _)));
        let (presented, work) = (self.task.presented(), self.context.work_of(self.task));
        let review = presented.filter(|review| review.has_snapshot());
        let compared = review.map(|review| work.compare_with(review).tolerate()).transpose()?;
        if let Some(Ok(Comparison { differing, .. })) = &compared
            && !differing.is_empty()
            && self.context.cx.config.checks_fingerprints
        {
            return Ok(self.outdated(gate, differing, is_paused));
        }
        let what = if is_paused {
            "was paused by a person at its gate"
        } else {
            "waits for a person; present the review and the choices"
        };
        let mut guidance = self.answer(Action::ReportAndStop, what);
        guidance.resolution.gate = Some(gate);
        guidance.resolution.say(captions::waiting(
            &self.task.id,
            &preview(self.task.name(), 200),
            gate,
        ));
        if self.detail == Detail::Action {
            return Ok(guidance);
        }
        let at_gate = AtGate { id: &self.task.id, title: self.task.name(), gate, presented };
        at_gate.present_in(&mut guidance, compared, &work)?;
        guidance
            .choices
            .extend(Decision::ALL.map(|decision| self.commands.choice(self.task, decision)));
        Ok(guidance)
    }

    /// The work has changed since it was presented. No diff is shown, since none would be that review's.
    fn outdated(&self, gate: Gate, differing: &[String], is_paused: bool) -> Guidance {
        let names = some_of(differing.iter().map(String::as_str));
        let mut guidance = if is_paused {
            self.answer(
                Action::ReportAndStop,
                &format!("was paused by a person at its gate, and has changed since: {names}"),
            )
        } else {
            self.answer(Action::Resume, &format!("has changed since it was presented: {names}"))
        };
        guidance.resolution.gate = Some(gate);
        guidance.resolution.say(captions::outdated(&self.task.id, &names));
        let message =
            format!("changed since this review, so it cannot be approved as it stands: {names}");
        guidance.issues.push(self.warning(Rule::UnreviewedFile, message));
        let again = self
            .commands
            .enter(self.task, gate, &[])
            .why("present it again, or else put those files back");
        guidance.help.push(again);
        // The pause holds the agent's edits, so the person needs a way on that takes no new review.
        if is_paused {
            let decisions = [Decision::Changes, Decision::Revert, Decision::Skip];
            guidance.choices.extend(decisions.map(|one| self.commands.choice(self.task, one)));
        }
        guidance
    }

    fn in_code_review(&self) -> Asked<Guidance> {
        if !self.task.trail.approvals().is_empty() {
            let approved = self.context.work_of(self.task).approved(&[]).tolerate()?;
            if approved.is_ok_and(|approved| {
                !approved.altered.is_empty() || !approved.unreviewed.is_empty()
            }) {
                return self.approved();
            }
        }
        let mut guidance = self
            .answer(Action::Resume, "is committed; finish its code review, which is no human gate");
        let is_checked = self.task.trail.logged_status() == Some(Status::CodeReview);
        let has_commit = is_checked
            || self
                .context
                .work()
                .still_here(&self.task.commits())
                .tolerate()?
                .is_ok_and(|here| !here.is_empty());
        let done = self.commands.set(self.task, Status::Done);
        let done = if has_commit { done } else { done.blank("commit", Blank::Rev) };
        guidance.help.push(done.why("once the review is through"));
        Ok(guidance)
    }

    /// Only steps, a commit and `done` lie ahead.
    fn ungated(&self) -> Asked<Guidance> {
        let mut guidance = self.work(Action::Resume, "is in progress", Gates::NONE);
        if self.detail == Detail::Action {
            return Ok(guidance);
        }
        let work = self.context.work();
        let staging = Staging::of(&self.task.trail, work).tolerate()?;
        let is_clean = staging
            .as_ref()
            .is_ok_and(|staging| staging.work.is_empty() && staging.bookkeeping.is_empty());
        let committed =
            if is_clean { self.seems_committed().tolerate()?.ok().flatten() } else { None };
        let staging = staging.unwrap_or_default();
        match committed {
            Some(commit) => {
                guidance.resolution.reason +=
                    &format!("; its work seems committed in {}", short_hash(&commit))
            }
            None => guidance.help.push(
                self.commands.commit_future(self.task, &staging).why("once the steps are done"),
            ),
        }
        guidance.help.push(self.commands.done(self.task, &["HEAD".to_owned()]));
        guidance.issues.extend(flood::check(&staging.work, work.record).err().map(Issue::warning));
        guidance.issues.extend(staging.warnings(work.record));
        Ok(guidance)
    }

    /// HEAD, if it is what the printed commit would have made: one of the work and the record.
    fn seems_committed(&self) -> Asked<Option<String>> {
        let work = self.context.work();
        let Some(head) = work.head()? else { return Ok(None) };
        let commits = work.changes_in(&[&head])?;
        let has_record =
            commits.iter().flat_map(|commit| &commit.files).any(|file| file.path == work.record);
        Ok((has_record && !work.in_commits(&commits)?.is_empty()).then_some(head))
    }

    fn approved(&self) -> Asked<Guidance> {
        let ApprovedWork { to_commit, staging, mut commits, altered, .. } =
            self.context.work_of(self.task).approved(&[])?;
        let is_absent = to_commit.is_empty() && commits.is_empty();
        if is_absent && self.has_only_secrets() && !staging.secrets.is_empty() {
            let names = staging::names(&staging.secrets);
            let what = format!(
                "is approved, but its only files are named like secrets, so a person must commit them: {names}"
            );
            return Ok(self.answer(Action::StopAsk, &what));
        }
        if !altered.is_empty() || is_absent {
            let what = if !altered.is_empty() {
                format!(
                    "was approved, but not as it is now: {}",
                    some_of(altered.iter().map(String::as_str))
                )
            } else if !staging.strays.is_empty() {
                format!("was approved, but its work is now: {}", staging::names(&staging.strays))
            } else if staging.in_submodules.is_empty() {
                "was approved, but that work is neither here nor committed".to_owned()
            } else {
                "is approved, but its work is inside a submodule; commit it there, and then present the submodule's new commit".to_owned()
            };
            let mut guidance = self.answer(Action::Resume, &what);
            guidance.resolution.gate = Some(Gate::Done);
            guidance
                .help
                .push(self.commands.enter(self.task, Gate::Done, &[]).why("present a new review"));
            return Ok(guidance);
        }
        let mut guidance = self.answer(
            Action::Advance,
            if to_commit.is_empty() {
                "is approved and committed"
            } else {
                "is approved; commit it"
            },
        );
        guidance.resolution.say(captions::approved(&self.task.id, "commit it, and mark it done"));
        if !to_commit.is_empty() {
            guidance.help.push(
                self.commands.commit_approved(self.task, &staging)?.why("commit what was approved"),
            );
            commits.push("HEAD".to_owned());
        }
        guidance.help.push(self.commands.done(self.task, &commits));
        if !staging.strays.is_empty() {
            let message = format!(
                "not reviewed, so left out of the commit: {}",
                staging::names(&staging.strays)
            );
            guidance.issues.push(self.warning(Rule::UnreviewedFile, message));
        }
        guidance.issues.extend(staging.warnings(self.context.text.path));
        Ok(guidance)
    }

    fn has_only_secrets(&self) -> bool {
        let mut files = self.task.trail.approvals().into_iter().flat_map(|review| &review.files);
        files.all(|file| names::is_secret(&file.path))
    }
}

/// An answer that names these tasks.
pub fn about<'t>(
    tasks: impl IntoIterator<Item = &'t Task>,
    action: Action,
    reason: String,
) -> Guidance {
    let tasks = Some(tasks.into_iter().take(10).map(|task| task.id.clone()).collect());
    Resolution { tasks, ..Resolution::new(action, reason) }.into()
}
