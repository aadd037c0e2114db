//! From a change to the record that it leads to, one part of it at a time.

use super::change::{Change, Entry, Target, TaskChange};
use super::commands::{plan_token, task_token};
use super::patches::Patches;
use super::record::{Patch, Record, Row};
use super::schema::{Field, Key, Section};
use super::state::{Plan, Task};
use super::values::Integration;
use super::{attempts, branches, contract, halt, lifecycle, tasks, template, worktrees};
use crate::api::facts::Asked;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, quote};
use crate::workflow::{Applied, Context, Revision};

struct Draft<'a> {
    record: Record,
    is_patched: bool,
    text: &'a Text<'a>,
    now: String,
    issues: Vec<Issue>,
}

pub fn apply(
    own: &Record,
    change: &Change,
    is_dated: bool,
    text: &Text,
    cx: &Context,
) -> Asked<Applied<Record>> {
    let now = template::now(cx);
    let is_new = |task: &TaskChange| task.target == Target::New { id: None };
    let used_ids = if change.task.as_ref().is_some_and(is_new) {
        worktrees::ids_elsewhere(text, cx)
    } else {
        Ok(Vec::new())
    };
    let seen = worktrees::seen_from_here(own, text, cx)?;
    let before = seen.as_ref().unwrap_or(own);
    let mut draft =
        Draft { record: before.clone(), is_patched: false, text, now: now?, issues: Vec::new() };
    let plan = Plan::of(before, text);
    if let Some(task) = &change.task
        && let Some(at) = draft.change_task(task, is_dated, &used_ids?, &plan)
        // After `--agent-branch none` not even a worktree's branch counts.
        && task.attempt.as_ref().is_none_or(|attempt| attempt.branch.as_deref() != Some(""))
    {
        draft.follow_branch(at, &plan, cx)?;
    }
    for entry in &change.entries {
        let outcome = enter(entry, &draft.record, text, cx)?;
        draft.take(outcome);
    }
    if change.entries.iter().any(|entry| matches!(entry, Entry::Key(Key::Verification, _))) {
        let unfounded = contract::lacks_evidence(&draft.plan());
        draft.issues.extend(unfounded);
    }
    if let Some(transition) = &change.transition {
        let outcome = lifecycle::transition(transition, &draft.plan(), &draft.now, cx)?;
        draft.take(outcome);
    }

    let Draft { mut record, now, mut issues, .. } = draft;
    if issues.iter().any(Issue::is_error) || record != *before {
        record.patch(Patch::Key(Key::Updated, now.clone()), &now);
        let after = Plan::of(&record, text);
        issues.extend(closed(change, &plan, &after));
        issues.extend(halt::against_ticks(&plan, &after));
        if !issues.iter().any(Issue::is_error) && change.transition.is_none() {
            issues.extend(contract::new_breaches(&plan, &after));
        }
    }
    if seen.is_some() {
        let attempted =
            change.task.as_ref().filter(|task| task.attempt.is_some() && record != *before);
        let kept = attempted.and_then(|task| match &task.target {
            Target::Existing(id) => Some(plan.task(id)?.id),
            Target::New { .. } => None,
        });
        record = worktrees::without_others(record, own, kept);
    }
    let (refusals, warnings) = issues.into_iter().partition(Issue::is_error);
    Ok(Applied { refusals, warnings, revision: revision(change, &plan), ..Applied::new(record) })
}

impl Draft<'_> {
    fn plan(&self) -> Plan<'_> {
        Plan::of(&self.record, self.text)
    }

    fn take(&mut self, Patches { patches, issues }: Patches) {
        self.issues.extend(issues);
        self.is_patched |= !patches.is_empty();
        for patch in patches {
            self.record.patch(patch, &self.now);
        }
    }

    /// Each step sees what the one before it did, so output can be integrated and its task ticked at once.
    /// Returns the task's place.
    fn change_task(
        &mut self,
        change: &TaskChange,
        is_dated: bool,
        used_ids: &[String],
        before: &Plan,
    ) -> Option<usize> {
        let (at, outcome) = tasks::describe(change, used_ids, before);
        self.take(outcome);
        let at = at?;
        if let Some(task) = before.tasks.get(at)
            && let Some(place) = task.done_elsewhere()
            && (change.attempt.is_some() || change.is_done == Some(true))
        {
            let message = format!(
                "{} is done {}; merge that work, and do not do it twice",
                task.id,
                place.describe()
            );
            self.issues.push(self.text.issue(task.row.offset, Rule::ClaimedElsewhere, message));
            return None;
        }
        if let Some(attempt) = &change.attempt {
            self.rule_on(at, before, &|task, plan| attempts::change(attempt, is_dated, task, plan));
        }
        self.rule_on(at, before, &|task, plan| tasks::mark(change, task, plan));
        Some(at)
    }

    /// An attempt with a branch has its commits recorded when it completes, and is integrated only by their merge.
    fn follow_branch(&mut self, at: usize, before: &Plan, cx: &Context) -> Asked<()> {
        let has_branch = |row: &Row| !row.get(Field::Branch).is_empty() || row.elsewhere.is_some();
        if !self.record.rows(Section::Registry).iter().any(has_branch) {
            return Ok(());
        }
        let (after, mut outcome) = (self.plan(), Patches::default());
        let Some(task) = after.tasks.get(at) else { return Ok(()) };
        for (number, attempt) in task.attempts.iter().enumerate() {
            let Some(branch) = attempt.work_branch() else { continue };
            let old = before.tasks.get(at).and_then(|task| task.attempts.get(number));
            if attempt.integration == Integration::Integrated {
                if old.is_none_or(|old| old.integration != attempt.integration) {
                    outcome
                        .issues
                        .extend(branches::against_integration(task, attempt, &after, cx)?);
                }
            } else if attempt.awaits_integration()
                && old.is_none_or(|old| old.status != attempt.status)
                && let Some(source) = branches::commits_of(branch, &after, cx)?
            {
                let (section, row, field) = (Section::Registry, attempt.at, Field::Commits);
                outcome.patches.push(Patch::Cell { section, row, field, source });
            }
        }
        drop(after);
        self.take(outcome);
        Ok(())
    }

    fn rule_on(&mut self, task: usize, before: &Plan, rule: &dyn Fn(&Task, &Plan) -> Patches) {
        let patched = self.is_patched.then(|| self.plan());
        let plan = patched.as_ref().unwrap_or(before);
        let outcome = plan.tasks.get(task).map(|task| rule(task, plan));
        drop(patched);
        self.take(outcome.unwrap_or_default());
    }
}

fn enter(entry: &Entry, record: &Record, text: &Text, cx: &Context) -> Asked<Patches> {
    let mut outcome = Patches::default();
    let patch = match entry {
        Entry::Row(section, row) => {
            outcome.append(*section, row.clone().with(Field::By, "main"), record);
            return Ok(outcome);
        }
        Entry::Key(key, value) => Ok(Patch::Key(*key, value.clone())),
        Entry::Base(revision) if is_placeholder(revision) => {
            Ok(Patch::Key(Key::Base, "none".to_owned()))
        }
        Entry::Base(revision) => {
            cx.facts.commit(revision)?.map(|commit| Patch::Key(Key::Base, commit)).ok_or_else(
                || {
                    text.issue(
                        record.offset(Key::Base),
                        Rule::BaseUnknown,
                        format!("{} is no commit that git has", quote(revision)),
                    )
                },
            )
        }
        Entry::Meet(number) if (1..=record.criteria.len()).contains(number) => {
            Ok(Patch::Meet(number - 1))
        }
        Entry::Meet(number) => {
            let message = format!(
                "there is no criterion {number}: the plan has {}, counted from 1",
                record.criteria.len()
            );
            Err(text.issue(
                record.section_offset(Section::Criteria).unwrap_or_default(),
                Rule::InvalidValue,
                message,
            ))
        }
        Entry::AddCriterion(label) => Ok(Patch::AddCriterion(label.clone())),
        Entry::Blocker(blocker) => Ok(Patch::AddBlocker(blocker.clone())),
        Entry::Summary(summary) => Ok(Patch::Summary(summary.clone())),
        Entry::Next(next) => Ok(Patch::Next(next.clone())),
    };
    match patch {
        Ok(patch) => outcome.patches.push(patch),
        Err(issue) => outcome.issues.push(issue),
    }
    Ok(outcome)
}

fn revision(change: &Change, plan: &Plan) -> Option<Revision> {
    match change.task.as_ref().map(|task| &task.target) {
        Some(Target::Existing(id)) => {
            plan.task(id).map(|task| Revision::new(task_token(task), task.row.offset))
        }
        _ => Some(Revision::new(plan_token(plan), plan.record.offset(Key::Status))),
    }
}

/// Refuses a change to a task of a closed plan, except for a note or a repair that the plan needs
/// in order to reopen.
fn closed(change: &Change, plan: &Plan, after: &Plan) -> Option<Issue> {
    if !plan.status.is_closed() {
        return None;
    }
    let task = change.task.as_ref()?;
    let is_note = task.cells.is_empty() && task.attempt.is_none() && task.is_done.is_none();
    let is_repair = after.faults.len() < plan.faults.len();
    let message = format!(
        "the plan is {}, so its tasks stay as they are; reopen it with --status active",
        plan.status.name()
    );
    (!is_note && !is_repair)
        .then(|| plan.text.issue(plan.record.offset(Key::Status), Rule::PlanNotActive, message))
}
