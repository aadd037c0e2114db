//! What `set` may do to a task.

use super::commands::Commands;
use super::context::Checklist;
use super::history::{CHECKPOINT, END, Track, spell_covers};
use super::list::Task;
use super::log::TaskName;
use super::standing::{Lack, Owed};
use super::{adoption, tool, wave};
use crate::api::Hint;
use crate::api::config::Gating;
use crate::api::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::work::gate::Status;
use crate::work::gate::log::{Entry, Event, Key};
use crate::work::gate::moves::{Move, changed_since_approved};
use crate::work::snapshot;
use crate::workflow::Objection;

/// What a change does. With no entry it does nothing.
#[derive(Default)]
pub struct Effect {
    pub task: Option<TaskName>,
    pub entry: Option<Entry>,
    /// The task file's new text.
    pub boxes: Option<String>,
    pub warnings: Vec<Issue>,
}

/// A change to one task, and everything around it.
pub struct TaskMove<'a> {
    pub at: usize,
    pub task: &'a Task,
    pub checklist: &'a Checklist<'a>,
}

impl Effect {
    pub fn logging(task: Option<TaskName>, entry: Entry) -> Self {
        Self { task, entry: Some(entry), ..Self::default() }
    }
}

impl TaskMove<'_> {
    pub fn set(&self, to: &Move) -> Result<Effect, Objection> {
        use Status::*;
        let (id, from) = (&self.task.id, self.checklist.standing.status(self.at));
        let is_owed = self.checklist.standing.owed.is_some_and(|owed| owed.task == self.at);
        match (from, to.status) {
            (_, Done) if self.task.is_group => self.tick_group(to),
            (Done, Pending) if self.task.is_ticked => self.put_back(to),
            _ if self.task.is_group => {
                self.refuse(Rule::InvalidTransition, format!("task {id} only stands for its subtasks; name one of those"))
            }
            (Done, Done) if is_owed => self.end(to),
            (Done, DoneReview) if is_owed => self.present(to),
            (Pending, Pending) | (InProgress, InProgress) | (Done, Done) | (Skipped, Skipped) => self.repeat(to),
            (DoneReview, DoneReview) => self.present(to),
            (DoneReview, _) => self.refuse(
                Rule::DecisionRequired,
                format!("task {id} waits in done-review, and only a person's `decide` leaves a gate; present the review and stop"),
            ),
            (_, Pending) => self.put_back(to),
            (Done | Skipped, _) => self.refuse(
                Rule::InvalidTransition,
                format!("task {id} is {}; to do it again, set it to pending first", from.name()),
            ),
            (_, Skipped) => {
                let skip = self.commands()?.skip(self.task);
                self.refuse_with(Rule::DecisionRequired, "only a person's `decide skip` skips a task".to_owned(), vec![skip])
            }
            (_, InProgress) => self.start(to),
            (_, Failed) => self.fail(to),
            (_, DoneReview) => self.present(to),
            (_, Done | TestReview | CodeReview) => self.end(to),
        }
    }

    fn repeat(&self, to: &Move) -> Result<Effect, Objection> {
        let last = self.track().and_then(|track| track.trail.last());
        if let Some(message) = to.objection_to_repeat(&self.task.id, last) {
            return self.refuse(Rule::InvalidTransition, message);
        }
        Ok(Effect::default())
    }

    fn start(&self, to: &Move) -> Result<Effect, Objection> {
        let warnings = Vec::from_iter(self.require_its_turn()?);
        self.require_room()?;
        let entry = self.claimed(to.entry.clone())?;
        if let Some(issue) = self.checklist.work().objection_to_claim()? {
            return Err(issue.into());
        }
        Ok(Effect { warnings, ..self.logging(entry) })
    }

    fn fail(&self, to: &Move) -> Result<Effect, Objection> {
        if to.entry.get(Key::Reason).is_none() {
            let message = "a failed task needs --reason, so that a person knows what to decide";
            return self.refuse(Rule::ReasonMissing, message.to_owned());
        }
        Ok(self.unless_repeated(to.entry.clone()))
    }

    fn put_back(&self, to: &Move) -> Result<Effect, Objection> {
        let Self { at, task, checklist } = *self;
        // If an earlier task has opened again, the gate moves to that one.
        let is_under_review = !checklist.standing.status(at).is_finished()
            && checklist.standing.awaited_by(task, &checklist.list).is_none()
            && checklist.is_gated(at, task)
            && self.track().is_some_and(Track::is_presented);
        if is_under_review {
            let message = format!(
                "task {} has come to its gate, and putting it back would free its work unseen; present it again",
                task.id
            );
            return self.refuse(Rule::DecisionRequired, message);
        }
        let parents = checklist
            .list
            .ancestors(task)
            .filter(|(_, parent)| parent.is_group && !task.is_optional);
        let ticked: Vec<_> = [(at, task)]
            .into_iter()
            .chain(parents)
            .filter(|(_, one)| one.is_ticked)
            .map(|(at, _)| at)
            .collect();
        let boxes = task.is_ticked.then(|| checklist.list.with_boxes(&ticked, false));
        Ok(Effect { boxes, ..self.logging(to.entry.clone()) })
    }

    fn present(&self, to: &Move) -> Result<Effect, Objection> {
        let Self { at, task, checklist } = *self;
        let is_waiting = checklist.standing.status(at) == Status::DoneReview;
        if !is_waiting && !checklist.is_gated(at, task) {
            let why = match checklist.gating {
                Gating::None => "this checklist has no gates",
                _ => "the gate comes with the last open task before a checkpoint",
            };
            self.require_its_turn()?;
            let done = self.commands()?.done(task, "tick it");
            return self.refuse_with(
                Rule::InvalidTransition,
                format!("task {} has no gate, since {why}", task.id),
                vec![done],
            );
        }
        if !is_waiting {
            self.require_its_turn()?;
            if checklist.gating == Gating::Tasks && !task.is_ticked {
                self.require_room()?;
            }
        }

        let (entry, named) = (adoption::signed(to.entry.clone(), checklist), self.hashes(to)?);
        let (entry, named): (_, Vec<_>) = (entry?, named.iter().map(String::as_str).collect());
        let now = checklist
            .with_work(self.track(), entry.get(Key::By), |work| work.to_present(&named))??;
        let mut entry = self.accounting(entry).with(Key::CommittedBeforeReview, now.commits);
        entry.files = snapshot::files(now.files);
        let approved = self.track().filter(|track| track.is_approved()).and_then(Track::review);
        if approved.is_some_and(|review| review.files == entry.files) {
            return self.refuse(
                Rule::InvalidTransition,
                format!("task {} is approved, and nothing has changed since", task.id),
            );
        }
        Ok(self.unless_repeated(entry))
    }

    fn end(&self, to: &Move) -> Result<Effect, Objection> {
        let Self { at, task, checklist } = *self;
        let warnings = Vec::from_iter(self.require_its_turn()?);
        let lacks_only_checks =
            checklist.standing.owed.is_some_and(|owed| owed.lack == Lack::Checks);
        let is_gated = checklist.is_gated(at, task) && !lacks_only_checks;
        if is_gated {
            self.require_approval()?;
        }
        let entry = to.entry.clone().with(Key::Commit, self.hashes(to)?);
        let entry = match (checklist.closes(at, task), is_gated) {
            (true, true) => entry.with(Key::At, self.checkpoint()),
            (true, false) => self.accounting(adoption::signed(entry, checklist)?),
            (false, true) => entry,
            (false, false) => self.claimed(entry)?,
        };
        Ok(Effect { boxes: self.ticked(), warnings, ..self.logging(entry) })
    }

    fn tick_group(&self, to: &Move) -> Result<Effect, Objection> {
        if self.task.is_ticked
            && self.checklist.standing.first_open_in(self.at..self.task.end).is_none()
        {
            return Ok(Effect::default());
        }
        if let Some(open) = self.first_unticked_under(self.at, self.task) {
            let message = format!(
                "task {} is done only once its subtasks are, and task {} is not",
                self.task.id, open.id
            );
            return self.refuse(Rule::DependencyOpen, message);
        }
        Ok(Effect { boxes: self.ticked(), ..self.logging(to.entry.clone()) })
    }

    /// The file with this task ticked, and each parent of it that has nothing else left. `None` if it is ticked already.
    fn ticked(&self) -> Option<String> {
        let list = &self.checklist.list;
        let parents = list.ancestors(self.task).filter(|(_, parent)| parent.is_group);
        let parents =
            parents.take_while(|(at, parent)| self.first_unticked_under(*at, parent).is_none());
        let boxes: Vec<_> = [(self.at, self.task)]
            .into_iter()
            .chain(parents)
            .filter(|(_, one)| !one.is_ticked)
            .map(|(at, _)| at)
            .collect();
        (!boxes.is_empty()).then(|| list.with_boxes(&boxes, true))
    }

    /// Leaves out the task that is being ticked.
    fn first_unticked_under(&self, at: usize, group: &Task) -> Option<&Task> {
        let under = self.checklist.tasks().take(group.end).skip(at + 1);
        let mut counted =
            under.filter(|(_, task)| !task.is_group && (group.is_optional || !task.is_optional));
        counted.find(|(at, task)| !task.is_ticked && *at != self.at).map(|(_, task)| task)
    }

    /// Refuses a task that something comes before. In a list that has no order of its own, that only draws a warning.
    fn require_its_turn(&self) -> Result<Option<Issue>, Objection> {
        let Self { at, task, checklist } = *self;
        let Checklist { standing, list, history, .. } = checklist;
        if let Some(track) = history
            .waiting()
            .filter(|track| checklist.task_of(track).is_some() || !checklist.is_gated(at, task))
        {
            let message = format!(
                "task {} waits at a gate, and nothing moves until a person decides",
                track.id
            );
            return self.refuse(Rule::DecisionRequired, message);
        }
        match standing.owed {
            Some(owed) if owed.task == at => return Ok(None),
            Some(Owed { task, lack }) if let Some(owing) = checklist.task(task) => {
                return self.refuse_for(owing, lack);
            }
            _ => {}
        }
        if tool::is_archived(&list.path) && history.reached().is_none() {
            return self.refuse(
                Rule::InvalidTransition,
                "this list is archived, and so it is closed".to_owned(),
            );
        }
        if let Some(why) = &checklist.unapproved_spec {
            return self.refuse(
                Rule::DecisionRequired,
                format!("{why}, and no task begins until a person approves them"),
            );
        }
        if let Some(first) = standing.awaited_by(task, list).and_then(|at| checklist.task(at)) {
            let message = format!(
                "task {} comes after task {}, which is not done; only a person may skip that",
                task.id, first.id
            );
            return self.refuse_with(
                Rule::DependencyOpen,
                message,
                vec![self.commands()?.skip(first)],
            );
        }
        let earlier = standing
            .front
            .filter(|front| *front != at && standing.status(*front) == Status::Pending);
        let earlier =
            earlier.and_then(|at| checklist.task(at)).filter(|earlier| earlier.step < task.step);
        Ok(earlier.map(|earlier| {
            checklist
                .issue(
                    task,
                    Rule::OutOfOrder,
                    format!("task {} comes first and is still pending", earlier.id),
                )
                .warning()
        }))
    }

    fn refuse_for<T>(&self, task: &Task, lack: Lack) -> Result<T, Objection> {
        let commands = self.commands()?;
        let (rule, lack, help) = match lack {
            Lack::Approval => (
                Rule::GateSkipped,
                "is not approved",
                Some(commands.present(task, "present the review, then stop")),
            ),
            Lack::Checks => (Rule::ChecksNotRun, "has no pass of the checks", commands.verify()),
        };
        let message = format!(
            "the work up to task {} {lack}, and task {} comes after that",
            task.id, self.task.id
        );
        self.refuse_with(rule, message, Vec::from_iter(help))
    }

    /// Refuses a task that could write the files of one that is open.
    fn require_room(&self) -> Result<(), Objection> {
        match wave::rival_of(self.at, self.task, self.checklist) {
            Some((rule, why)) => {
                self.refuse(rule, format!("task {} must wait, since {why}", self.task.id))
            }
            None => Ok(()),
        }
    }

    fn require_approval(&self) -> Result<(), Objection> {
        let Self { task, checklist, .. } = *self;
        let commands = self.commands()?;
        let Some(review) = self.track().filter(|track| track.is_approved()).and_then(Track::review)
        else {
            let place = if checklist.gating == Gating::Tasks {
                "has a gate"
            } else {
                "is the last before a checkpoint"
            };
            let message = format!(
                "task {} {place}, so a person approves the work before it is done",
                task.id
            );
            let verify = commands.verify().filter(|_| checklist.closes(self.at, task));
            let help =
                verify.into_iter().chain([commands.present(task, "present the review, then stop")]);
            return self.refuse_with(Rule::GateSkipped, message, help.collect());
        };
        let differing = checklist.changes_since(review, self.track())?;
        if differing.is_empty() {
            return Ok(());
        }
        let message = changed_since_approved(&differing);
        self.refuse_with(
            Rule::UnreviewedFile,
            message,
            vec![commands.present(task, "present a new review")],
        )
    }

    /// Adds who moves the task, and on which branch unless the log has that. A claim has its commit too, for a review
    /// of this task alone.
    fn claimed(&self, entry: Entry) -> Asked<Entry> {
        let history = &self.checklist.history;
        let signed = adoption::signed(Entry::new(entry.event), self.checklist)?;
        let branch = signed.get(Key::Branch).filter(|branch| history.branch() != Some(branch));
        let head = if entry.event == Event::Moved(Status::InProgress) {
            signed.get(Key::Head)
        } else {
            None
        };
        Ok(entry.with(Key::By, signed.get(Key::By)).with(Key::Branch, branch).with(Key::Head, head))
    }

    /// Makes an entry account for this task, and for every tick that none has accounted for yet.
    fn accounting(&self, entry: Entry) -> Entry {
        let standing = &self.checklist.standing;
        let is_covered = |(at, task): &(usize, &Task)| {
            *at == self.at || (task.is_ticked && !task.is_group && !standing.is_covered(*at))
        };
        let covers = spell_covers(self.checklist.tasks().filter(is_covered).map(|(_, task)| task));
        entry.with(Key::At, self.checkpoint()).with(Key::Covers, covers)
    }

    fn checkpoint(&self) -> Option<&'static str> {
        let Self { at, task, checklist } = *self;
        checklist.closes(at, task).then(|| if checklist.ends(at, task) { END } else { CHECKPOINT })
    }

    fn hashes(&self, to: &Move) -> Result<Vec<String>, Objection> {
        self.checklist
            .work()
            .hashes_of(&to.commits)?
            .or_else(|fault| self.refuse(Rule::CommitMissing, fault))
    }

    fn track(&self) -> Option<&Track<'_>> {
        self.checklist.history.track_of(self.task)
    }

    fn commands(&self) -> Asked<Commands<'_>> {
        self.checklist.commands()
    }

    fn logging(&self, entry: Entry) -> Effect {
        Effect::logging(Some(TaskName::of(self.task)), entry)
    }

    fn unless_repeated(&self, entry: Entry) -> Effect {
        let last = self.track().and_then(|track| track.trail.last());
        if last.is_some_and(|last| entry.repeats(last)) {
            Effect::default()
        } else {
            self.logging(entry)
        }
    }

    fn refuse<T>(&self, rule: Rule, message: String) -> Result<T, Objection> {
        self.refuse_with(rule, message, Vec::new())
    }

    fn refuse_with<T>(&self, rule: Rule, message: String, help: Vec<Hint>) -> Result<T, Objection> {
        Err(Objection::Refused(vec![self.checklist.issue(self.task, rule, message)], help))
    }
}
