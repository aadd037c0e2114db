//! `tasks.md`: a box for each task, under the state of the repository when the work began.

use super::plan::Plan;
use crate::document::fences::{self, Zone};
use crate::document::markdown::{heading, list_item};
use crate::document::text::{Edit, Text};
use crate::words::{one_line, spells};
use crate::workflow::task_loop::ledger::event::task_id;

pub const FILE: &str = "tasks.md";
const PLAN_LINE: &str = "- Plan: ";

pub struct Checkbox<'a> {
    /// The offset of what stands between the brackets.
    pub mark: usize,
    pub is_ticked: bool,
    pub is_numbered: bool,
    pub task: Option<String>,
    pub text: &'a str,
}

pub struct Baseline {
    pub head: Option<String>,
    /// The files that were already changed.
    pub changed: Vec<String>,
}

pub fn boxes<'a>(text: &Text<'a>) -> Vec<Checkbox<'a>> {
    let zones = fences::zones(text, text.whole()).into_iter();
    let lines = zones.filter(|(_, zone)| !matches!(zone, Zone::Sample { .. }));
    let read = lines.filter_map(|(line, _)| {
        let item = list_item(line.content.trim())?.text;
        let (mark, label) = item.strip_prefix('[')?.split_once(']')?;
        let numbered = list_item(label.trim()).map(|numbered| numbered.text);
        let label = numbered.unwrap_or(label.trim());
        let (first, rest) = label.split_once(char::is_whitespace).unwrap_or((label, ""));
        let task = task_id(first);
        let text =
            if task.is_some() { rest.trim_start_matches([' ', '—', '-', ':']) } else { label };
        let task = task.or_else(|| label.split_whitespace().find_map(task_id));
        let offset = line.start + line.content.trim_end().len() - item.len() + 1;
        // Any other sign, such as `~` for work under way, leaves the task to be done.
        matches!(mark.as_bytes(), [b' ' | b'x' | b'X' | b'~' | b'-' | b'/' | b'>' | b'!' | b'?'])
            .then(|| Checkbox {
                mark: offset,
                is_ticked: mark.eq_ignore_ascii_case("x"),
                is_numbered: numbered.is_some(),
                task,
                text,
            })
    });
    read.collect()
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
