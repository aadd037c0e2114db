//! Writing a progress file: a new one, and the edits to one that exists.

use std::ops::Range;

use super::header::path_in;
use super::markers::{self, markers_in_title};
use super::pause;
use super::plan::{Noun, Plan};
use super::state::{LastTable, Progress, Sheet, Task};
use super::status::{self, Generation};
use crate::api::FieldChange;
use crate::document::table;
use crate::document::text::{Edit, Text};
use crate::work::gate::log::{self, Entry, Event};
use crate::work::gate::{Gates, Status};

pub const NO_COMMIT: &str = "—";

pub fn template(id: &str, body: &str, now: &str) -> String {
    let created = Entry::new(Event::Created).spell(None);
    format!("# Progress: {id}\n\n{body}\n## {}\n\n- {now} {created}\n", log::TITLE)
}

/// Each row is labelled with its gates, so that they outlast the plan.
pub fn from_plan(plan: &Plan, branch: Option<&str>, now: &str) -> String {
    if plan.is_design { requirements(plan, branch, now) } else { tasks(plan, branch, now) }
}

pub fn from_task(title: &str, branch: Option<&str>, now: &str) -> String {
    head("Task", branch, now) + &pending_row("1", &table::escape(title))
}

/// The header's lines after the plan's, and the head of the table.
fn head(noun: &str, branch: Option<&str>, now: &str) -> String {
    let branch = branch.map(|branch| format!("Branch: {branch}\n")).unwrap_or_default();
    format!(
        "{branch}Started: {now}\nLast updated: {now}\n\n| # | Status | {noun} | Commit |\n|---|--------|------|--------|\n"
    )
}

fn pending_row(id: &str, title: &str) -> String {
    let pending = status::spell(Status::Pending, Generation::Tasks, std::iter::empty());
    format!("| {id} | {pending} | {} | {NO_COMMIT} |\n", title.trim())
}

/// The header and the table as the third generation has them.
fn requirements(plan: &Plan, branch: Option<&str>, now: &str) -> String {
    let mut text = format!("Design: {}\n", link(&plan.path));
    text.extend(branch.map(|branch| format!("Branch: {branch}\n")));
    let setup = if plan.has_setup { "pending" } else { "n/a" };
    let phase = pause::implementing(0, plan.sections.len());
    text +=
        &format!("Setup: {setup}\nStarted: {now}\nLast updated: {now}\nFeature phase: {phase}\n");
    text += "\n## Requirements\n\n| # | Done | Requirement | Per-req ceremony | Commit |\n|---|---|---|---|---|\n";
    for section in &plan.sections {
        let ceremony = match section.gates() {
            Gates::NONE => "—".to_owned(),
            Gates::BOTH => "⏸ full".to_owned(),
            one => format!("⏸ {}", one.describe()),
        };
        text += &format!(
            "| {} | ⬜ | {} | {ceremony} | {NO_COMMIT} |\n",
            section.id,
            table::escape(&section.title).trim()
        );
    }
    text
}

fn tasks(plan: &Plan, branch: Option<&str>, now: &str) -> String {
    let noun = if plan.sections.iter().all(|section| section.noun == Noun::Requirement) {
        "Requirement"
    } else {
        "Task"
    };
    let mut text = format!("Plan: {}\n{}", link(&plan.path), head(noun, branch, now));
    for section in &plan.sections {
        let labelled = markers::union(markers_in_title(&section.title)).unwrap_or(Gates::NONE);
        let mut title = table::escape(&section.title);
        title.extend(
            section
                .gates()
                .without(labelled)
                .iter()
                .map(|gate| format!(" (checkpoint: {})", gate.name())),
        );
        text += &pending_row(&section.id, &title);
    }
    text
}

pub fn edits(before: &Progress, after: &Progress, text: &Text) -> (Vec<Edit>, Vec<FieldChange>) {
    let mut writer = Writer { text, progress: before, edits: Vec::new(), changes: Vec::new() };
    let sheet = &before.source.0;
    if let Some(plan) = writer.differs("plan", before.plan.as_deref(), after.plan.as_deref()) {
        writer.header_line("Plan", &sheet.plan, plan, &link(plan));
    }
    if let Some(branch) =
        writer.differs("branch", before.branch.as_deref(), after.branch.as_deref())
    {
        writer.header_line("Branch", &sheet.branch, branch, branch);
    }
    for (field, range, old, new) in [
        ("setup", &sheet.setup, &before.setup, &after.setup),
        ("feature phase", &sheet.phase, &before.phase, &after.phase),
    ] {
        if let Some((range, new)) =
            range.as_ref().zip(writer.differs(field, old.as_deref(), new.as_deref()))
        {
            writer.header_value(range, new);
        }
    }
    if let Some((range, time)) = sheet.updated.as_ref().zip(after.updated.as_ref()) {
        writer.header_value(range, time);
    }
    for (old, new) in before.tasks.iter().zip(&after.tasks).filter(|(old, new)| old != new) {
        let row = &old.source.0;
        if writer
            .differs(&format!("task {}", old.id), Some(old.status.name()), Some(new.status.name()))
            .is_some()
        {
            let cells = before.tasks.iter().map(|task| text.slice(task.source.0.status.clone()));
            let spelt = status::spell(new.status, sheet.generation, cells);
            writer.edits.push(Edit { range: row.status.clone(), text: spelt });
        }
        let commit = writer.differs("commit", old.commit.as_deref(), new.commit.as_deref());
        if let Some((range, commit)) = row.commit.clone().zip(commit) {
            writer.edits.push(Edit { range, text: commit.to_owned() });
        }
    }
    for task in after.tasks.iter().skip(before.tasks.len()) {
        writer.row(task);
    }
    (writer.edits, writer.changes)
}

struct Writer<'a> {
    text: &'a Text<'a>,
    progress: &'a Progress,
    edits: Vec<Edit>,
    changes: Vec<FieldChange>,
}

impl Writer<'_> {
    /// Notes a change, and gives the new value if there is one.
    fn differs<'v>(
        &mut self,
        field: &str,
        from: Option<&str>,
        to: Option<&'v str>,
    ) -> Option<&'v str> {
        if from == to {
            return None;
        }
        let new = to?;
        self.changes.push(FieldChange {
            field: field.to_owned(),
            from: from.map(str::to_owned),
            to: Some(new.to_owned()),
        });
        Some(new)
    }

    /// Adds a row under the last.
    fn row(&mut self, task: &Task) {
        let Sheet { generation, last_table: LastTable { columns, width, end }, .. } =
            &self.progress.source.0;
        let statuses =
            self.progress.tasks.iter().map(|task| self.text.slice(task.source.0.status.clone()));
        let cell = |at: usize| match Some(at) {
            _ if at == columns.status => status::spell(task.status, *generation, statuses.clone()),
            _ if at == columns.title => table::escape(&task.title),
            place if place == columns.id => task.id.clone(),
            _ => NO_COMMIT.to_owned(),
        };
        let cells: Vec<_> = (0..*width).map(cell).collect();
        let row = format!("{}| {} |", self.text.line_ending(), cells.join(" | "));
        self.edits.push(Edit::insert(*end, row));
        self.differs(&format!("task {}", task.id), None, Some(&task.title));
    }

    /// `guarded` is the value with whatever it needs around it to read back.
    fn header_line(&mut self, key: &str, range: &Option<Range<usize>>, value: &str, guarded: &str) {
        let eol = self.text.line_ending();
        let first = self.text.lines(self.text.whole()).next();
        let title = first.filter(|line| line.content.starts_with("# "));
        let edit = match (range, self.progress.source.0.header_end, title) {
            (Some(range), ..) => {
                let is_enclosed = self.text.slice(0..range.start).ends_with(['`', '(', '"', '\'']);
                return self.header_value(range, if is_enclosed { value } else { guarded });
            }
            (None, Some(end), _) => Edit::insert(end, format!("{eol}{key}: {guarded}")),
            (None, None, Some(title)) => {
                Edit::insert(title.end(), format!("{eol}{eol}{key}: {guarded}"))
            }
            (None, None, None) => {
                Edit::insert(self.text.whole().start, format!("{key}: {guarded}{eol}{eol}"))
            }
        };
        self.edits.push(edit);
    }

    fn header_value(&mut self, range: &Range<usize>, value: &str) {
        let space = if range.is_empty() { " " } else { "" };
        self.edits.push(Edit { range: range.clone(), text: format!("{space}{value}") });
    }
}

fn link(path: &str) -> String {
    if path_in(path).1 == path { path.to_owned() } else { format!("`{path}`") }
}
