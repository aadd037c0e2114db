//! `tasks.md`: a box for each task, under the state of the repository when the work began.

use super::boxes::{Checkbox, boxes};
use super::plan::Plan;
use crate::document::markdown::{heading, list_item};
use crate::document::text::{Edit, Text};
use crate::words::{one_line, spells};

pub const FILE: &str = "tasks.md";
const PLAN_LINE: &str = "- Plan: ";

pub struct Baseline {
    pub head: Option<String>,
    /// The files that were already changed.
    pub changed: Vec<String>,
}

pub fn is_from_a_plan(text: &str) -> bool {
    text.lines().any(|line| line.starts_with(PLAN_LINE.trim_end()))
}

/// Makes a new checklist, or adds a baseline to the existing one. Returns `None` if that already
/// has a baseline.
pub fn started(
    existing: Option<&str>,
    id: &str,
    plan: &Plan,
    baseline: &Baseline,
) -> Option<String> {
    let head = baseline.head.as_deref().unwrap_or("none");
    let mut section = format!("## Baseline\n\n- HEAD: {head}\n- Pre-existing changes:");
    if baseline.changed.is_empty() {
        section.push_str(" none");
    }
    section.extend(baseline.changed.iter().map(|path| format!("\n  - `{}`", one_line(path))));
    let Some(existing) = existing else {
        let boxes = plan
            .tasks
            .iter()
            .map(|task| format!("- [ ] {}. {}: {}\n", task.index + 1, task.id, task.description));
        let boxes: String = boxes.collect();
        return Some(format!(
            "# Tasks — {id}\n\n{section}\n{PLAN_LINE}{}\n\n## Tasks\n\n{boxes}",
            plan.path
        ));
    };
    if existing.lines().filter_map(heading).any(|(_, title)| spells(title, "Baseline")) {
        return None;
    }
    let text = Text::new(FILE, existing);
    let first = text.lines(text.whole()).find(|line| {
        heading(line.content).is_some_and(|(level, _)| level > 1)
            || list_item(line.content).is_some()
    });
    let tasks =
        if first.is_some_and(|line| heading(line.content).is_none()) { "## Tasks\n\n" } else { "" };
    let section = format!("{section}\n\n{tasks}").replace('\n', text.line_ending());
    text.splice(vec![Edit::insert(first.map_or(text.whole().start, |line| line.start), section)])
}

/// Ticks the boxes of the complete tasks, or returns `None` if they are all ticked. A box without
/// an id is matched by position, if the list is as long as the plan.
pub fn ticked(text: &Text, plan: &Plan, is_complete: impl Fn(&str) -> bool) -> Option<String> {
    let boxes = boxes(text);
    let goes_by_place = boxes.len() == plan.tasks.len() && boxes.iter().all(|it| it.task.is_none());
    let tick = |(place, checkbox): (usize, &Checkbox)| {
        let by_place =
            if goes_by_place { plan.tasks.get(place).map(|task| &task.id) } else { None };
        let is_due = is_complete(checkbox.task.as_ref().or(by_place)?) && !checkbox.is_ticked;
        is_due.then(|| Edit { range: checkbox.mark..checkbox.mark + 1, text: "x".to_owned() })
    };
    let edits: Vec<_> = boxes.iter().enumerate().filter_map(tick).collect();
    if edits.is_empty() { None } else { text.splice(edits) }
}
