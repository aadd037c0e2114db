//! What `set` may do to the Sub-agent Registry.

use super::change::AttemptChange;
use super::patches::Patches;
use super::record::{Patch, Row, cell_source};
use super::schema::{Field, Key, Section};
use super::state::{Attempt, Plan, RESUMED, Task};
use super::tasks;
use super::values::{AgentStatus, Integration, Status};
use crate::graph::cell;
use crate::graph::paths::{PathClaim, Scope};
use crate::issue::Rule;
use crate::words::{quote, some_of};

/// Registers or updates an attempt. `is_dated` means that `show` printed the command, so an old
/// agent's name in it is deliberate and may start a new attempt.
pub fn change(change: &AttemptChange, is_dated: bool, task: &Task, plan: &Plan) -> Patches {
    let latest_by = |agent: &str| {
        let mut own = task.attempts.iter().filter(|attempt| attempt.agent == agent);
        own.clone().find(|attempt| attempt.is_unresolved()).or(own.next_back())
    };
    let is_restart = |own: &&Attempt| {
        is_dated && change.status == Some(AgentStatus::Running) && !own.is_unresolved()
    };
    let own = change
        .agent
        .as_deref()
        .map_or(task.unresolved().or(task.attempts.last()), latest_by)
        .filter(|own| !is_restart(own));
    let mut editor = AttemptEditor { change, task, plan, outcome: Patches::default() };
    match (own, &change.agent, change.replaces.as_deref()) {
        // An agent that takes up its own ended work again makes a new attempt.
        (Some(own), _, replaces) if replaces.is_none() || own.status.is_live() => {
            editor.update(own)
        }
        (_, Some(agent), None) if change.status.is_some() => editor.register(agent, None),
        (_, Some(agent), Some(old)) => match latest_by(old) {
            Some(old) => editor.register(agent, Some(old)),
            None => editor.unknown(old),
        },
        (_, agent, _) => editor.unknown(agent.as_deref().unwrap_or("any agent")),
    }
    editor.outcome
}

/// Describes a claim for a message, as in "T2's scout (running) owns `src/a`".
pub fn describe_claim(claim: PathClaim, plan: &Plan) -> String {
    let holder = plan
        .tasks
        .get(claim.holder)
        .and_then(|task| task.attempts.iter().find(|attempt| attempt.is_unresolved()));
    let files = match holder.map(|attempt| &attempt.files) {
        Some(Scope::Unknown) => "has no plain list of files, and so may write any".to_owned(),
        _ => format!("owns {}", quote(claim.pattern.as_str())),
    };
    format!(
        "{}'s {} {files}",
        plan.id_at(claim.holder),
        holder.map(Attempt::describe).unwrap_or_default()
    )
}

/// A formatter leaves a code span alone, whatever the name holds.
fn spell_branch(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!("`{name}`") }
}

struct AttemptEditor<'a> {
    change: &'a AttemptChange,
    task: &'a Task<'a>,
    plan: &'a Plan<'a>,
    outcome: Patches,
}

impl AttemptEditor<'_> {
    fn register(&mut self, agent: &str, replaced: Option<&Attempt>) {
        let Self { change, task, plan, .. } = *self;
        let status = change.status.unwrap_or(AgentStatus::Running);
        let is_rival = |other: &&Attempt| {
            other.is_unresolved() && Some(other.at) != replaced.map(|old| old.at)
        };
        if let Some(holder) = task.attempts.iter().find(is_rival) {
            let message = format!(
                "{} is held by {}, and a task has one attempt at a time; to take over, add --replaces",
                task.id,
                holder.describe()
            );
            return self.refuse(holder.row.offset, Rule::SecondAttempt, message);
        }
        self.check_start();
        self.outcome.issues.extend(tasks::open_dependency(task, plan));
        let files =
            change.files.as_ref().or(replaced.map(|old| &old.files)).unwrap_or(task.scope());
        let branch = change.branch.as_deref().or(replaced.and_then(Attempt::branch));
        self.check_branch(branch);
        if !replaced.is_some_and(|old| old.is_unresolved() && old.files == *files) {
            self.check_files(files, replaced);
            self.check_last_wave(replaced);
        }
        let integration = self.integration(status, None);

        if let Some(old) = replaced.filter(|old| old.is_unresolved()) {
            if old.status.is_live() {
                self.put(old, Field::Status, AgentStatus::Superseded.name());
            }
            self.put(old, Field::Integration, Integration::NotApplicable.name());
        }
        let checkpoint =
            change.checkpoint.clone().or(replaced.map(|old| old.row.text(Field::Checkpoint)));
        let row = Row::default()
            .with(Field::Task, task.id)
            .with(Field::Agent, agent)
            .with(Field::Status, status.name())
            .with(Field::Integration, integration.name())
            .with(Field::Files, &cell::spell_scope(files))
            .with(Field::Checkpoint, &checkpoint.unwrap_or_default())
            .with(Field::Branch, &branch.map(spell_branch).unwrap_or_default());
        self.outcome.patches.push(Patch::Append(Section::Registry, row));
    }

    fn update(&mut self, attempt: &Attempt) {
        let change = self.change;
        let status = change.status.unwrap_or(attempt.status);
        if self.claims_again(attempt) {
            let message = format!(
                "{} is held by another {} already, and a task has one attempt at a time",
                self.task.id,
                attempt.describe()
            );
            return self.refuse(attempt.row.offset, Rule::SecondAttempt, message);
        }
        if status != attempt.status && !attempt.status.is_live() {
            let message = format!(
                "this attempt on {} ended as {}, and an ended attempt is never revived; register a new one with --replaces",
                self.task.id,
                attempt.status.name()
            );
            return self.refuse(attempt.row.offset, Rule::AttemptEnded, message);
        }
        if status != attempt.status && status == AgentStatus::Running {
            self.check_start();
        }
        // A live status cannot move backwards, or a command that has already run would become valid
        // again.
        if status.is_live() && (status as usize) < attempt.status as usize {
            let entry = format!("{RESUMED}{} was {}", attempt.agent, attempt.status.name());
            self.outcome.patches.push(Patch::Append(
                Section::Changes,
                tasks::log_row(self.task.id, "attempt", &entry, "main"),
            ));
        }
        if let Some(files) = change.files.as_ref().filter(|files| **files != attempt.files) {
            if status.is_live() {
                self.check_files(files, Some(attempt));
            }
            self.put(attempt, Field::Files, &cell::spell_scope(files));
        }
        let integration = self.integration(status, Some(attempt));
        if change.status.is_some()
            && AgentStatus::read(attempt.row.word(Field::Status)) != Some(status)
        {
            self.put(attempt, Field::Status, status.name());
        }
        let written = Integration::named(attempt.row.word(Field::Integration));
        if integration != attempt.integration
            || change.integration.is_some_and(|new| Some(new) != written)
        {
            self.put(attempt, Field::Integration, integration.name());
        }
        if let Some(checkpoint) = &change.checkpoint {
            self.put(attempt, Field::Checkpoint, checkpoint);
        }
        if let Some(branch) = change.branch.as_deref().filter(|name| attempt.branch() != Some(name))
        {
            self.check_branch(Some(branch));
            self.put(attempt, Field::Branch, &spell_branch(branch));
            self.put(attempt, Field::Commits, "");
        }
    }

    /// An agent knows its task by its branch, so a branch has one attempt at work.
    fn check_branch(&mut self, branch: Option<&str>) {
        let is_rival = |(task, other): &(&Task, &Attempt)| {
            task.at != self.task.at && other.status.is_live() && other.branch() == branch
        };
        if let Some((branch, (task, other))) = branch.zip(self.plan.attempts().find(is_rival)) {
            let message = format!(
                "{} works on {branch}, for {}; give each attempt a branch of its own",
                other.describe(),
                task.id
            );
            self.refuse(other.row.offset, Rule::SecondAttempt, message);
        }
    }

    /// Agents in two worktrees may go by one name. The second one's claim is no repeat of the first's.
    fn claims_again(&self, attempt: &Attempt) -> bool {
        let AttemptChange { status, branch, .. } = self.change;
        let is_another = match branch.as_deref().zip(attempt.branch()) {
            Some((given, own)) => given != own,
            None => attempt.row.elsewhere.is_some() && attempt.branch().is_none(),
        };
        is_another
            && *status == Some(AgentStatus::Running)
            && attempt.status == AgentStatus::Running
    }

    /// What becomes of the output of an attempt that will have this status.
    fn integration(&mut self, status: AgentStatus, attempt: Option<&Attempt>) -> Integration {
        use Integration::*;
        let id = self.task.id;
        let offset = attempt.map_or(self.task.row.offset, |attempt| attempt.row.offset);
        let old = attempt.map_or(Pending, |attempt| attempt.integration);
        let is_given_up = !status.is_live()
            && status != AgentStatus::Completed
            && attempt.is_none_or(|attempt| attempt.status.is_live());
        let Some(new) = self.change.integration.filter(|new| *new != old) else {
            return if is_given_up && old == Pending && self.change.integration.is_none() {
                NotApplicable
            } else {
                old
            };
        };
        let others: Vec<_> = self
            .plan
            .running_here()
            .filter(|(_, other)| Some(other.at) != attempt.map(|own| own.at))
            .collect();
        match (old, new) {
            (_, Integrated | Rejected) if status.is_live() => {
                let message = format!(
                    "the attempt on {id} is {}, and only an ended one has output to judge; end it with --agent-status",
                    status.name()
                );
                self.refuse(offset, Rule::InvalidTransition, message);
            }
            (Integrated | Rejected, _) | (_, Pending) if !status.is_live() => {
                self.refuse(
                    offset,
                    Rule::AttemptEnded,
                    format!(
                        "this output of {id} is {} already; further work is a new attempt",
                        old.name()
                    ),
                );
            }
            (_, Integrated | NotApplicable)
                if !others.is_empty()
                    && !self.task.has_exception
                    && (new == Integrated || status == AgentStatus::Completed) =>
            {
                let running = some_of(others.iter().map(|(task, _)| task.id));
                let message = format!(
                    "the wave is still running ({running}), and integrating part of it changes the ground under the rest; wait, or record why not with --exception"
                );
                self.refuse(offset, Rule::WaveRunning, message);
            }
            _ => {}
        }
        new
    }

    fn check_start(&mut self) {
        let Self { task, plan, .. } = *self;
        if task.is_done {
            self.refuse(
                task.row.offset,
                Rule::InvalidTransition,
                format!(
                    "{} is checked, so no agent is to work on it; reopen it with --status pending",
                    task.id
                ),
            );
        }
        if matches!(plan.status, Status::Paused | Status::Blocked) {
            self.refuse(
                plan.record.offset(Key::Status),
                Rule::PlanNotActive,
                format!(
                    "the plan is {}, so no work starts until it is resumed",
                    plan.status.name()
                ),
            );
        }
    }

    /// While a member runs, its wave may still be filling. Once none does, the wave is over.
    fn check_last_wave(&mut self, replaced: Option<&Attempt>) {
        let is_over = self.plan.running_here().next().is_none()
            && !replaced.is_some_and(Attempt::is_unresolved);
        let mut pending = self.plan.attempts().filter(|(task, attempt)| {
            !task.is_done && attempt.awaits_integration() && !attempt.is_apart()
        });
        if is_over && let Some((task, attempt)) = pending.next() {
            let message = format!(
                "no new wave starts before the last is resolved; integrate or reject the output of {} first",
                task.id
            );
            self.refuse(attempt.row.offset, Rule::AttemptUnresolved, message);
        }
    }

    fn check_files(&mut self, files: &Scope, own: Option<&Attempt>) {
        let Some(claim) = self.plan.held(own.map(|own| own.at)).overlapping(files) else { return };
        let why = if *files == Scope::Unknown {
            "with no --files, this attempt could write there too"
        } else {
            "two agents must not write one file"
        };
        self.refuse(
            self.task.row.offset,
            Rule::FilesOwned,
            format!("{}; {why}", describe_claim(claim, self.plan)),
        );
    }

    fn unknown(&mut self, agent: &str) {
        let known = match some_of(self.task.attempts.iter().map(|attempt| attempt.agent)) {
            known if known.is_empty() => {
                "register one with --agent and --agent-status running".to_owned()
            }
            known => format!("its attempts are by {known}"),
        };
        self.refuse(
            self.task.row.offset,
            Rule::UnknownAttempt,
            format!("{} has no attempt by {agent}; {known}", self.task.id),
        );
    }

    fn put(&mut self, attempt: &Attempt, field: Field, text: &str) {
        self.outcome.patches.push(Patch::Cell {
            section: Section::Registry,
            row: attempt.at,
            field,
            source: cell_source(text),
        });
    }

    fn refuse(&mut self, offset: usize, rule: Rule, message: String) {
        self.outcome.issues.push(self.plan.text.issue(offset, rule, message));
    }
}
