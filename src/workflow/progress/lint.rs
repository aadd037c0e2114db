//! Warnings about a plan: what would lead an agent past a gate, or leave a gate in doubt.

use rustc_hash::FxHashSet;

use super::markers::{self, Form};
use super::plan::{LineRole, Noun, Plan, Section};
use super::state::{Progress, Task};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::work::gate::Gates;

pub fn lint(plan: &Plan, progress: &Progress) -> Vec<Issue> {
    let text = plan.text();
    let rows: FxHashSet<_> =
        progress.tasks.iter().filter_map(|task| plan.position(&task.id)).collect();
    let unfinished = progress.tasks.iter().filter(|task| !task.status.is_finished());
    let mut warnings = Vec::new();
    for (task, section) in unfinished.filter_map(|task| Some((task, plan.section(&task.id)?))) {
        warnings.extend(doubt(section, &text));
        warnings.extend(disagreement(task, section, &text));
        warnings.extend(missing_steps(task, section, &text));
        warnings.extend(section.repeated_at.map(|at| repeated(section, at, &text)));
        // superpowers ends each task with a commit, which skips nothing where there is no gate.
        let has_named_steps = section.steps().any(|step| step.role == LineRole::Named);
        if has_named_steps && (section.gates() | task.own_gates()) == Gates::NONE {
            continue;
        }
        warnings.extend(section.commit_step.map(|at| {
            let message = format!(
                "task {} has a `git commit` step, and agents skip ahead to it; take it out",
                task.id
            );
            text.issue(at, Rule::PlanCommits, message)
        }));
    }
    for (_, section) in plan.sections.iter().enumerate().filter(|(at, _)| !rows.contains(at)) {
        let message = format!(
            "task {} has no row in the progress table, so it will never be done",
            section.id
        );
        warnings.push(text.issue(section.offset, Rule::RowMissing, message));
    }
    if plan.sections.is_empty() {
        let message = "the plan has no task headings, so only the rows' own labels give gates";
        warnings.push(text.issue(0, Rule::PlanEmpty, message));
    }
    warnings.into_iter().map(Issue::warning).collect()
}

pub fn unknown_gate(task: &Task, record: &Text) -> Option<Issue> {
    (task.source.0.has_unknown_gate && !task.status.is_finished()).then(|| {
        let message = format!(
            "a checkpoint in this row is not `test`, `done` or `none`; the row is taken to give {}",
            task.labels().unwrap_or_default().describe()
        );
        record.issue(task.offset(), Rule::MarkersDisagree, message).warning()
    })
}

pub fn doubt(section: &Section, text: &Text) -> Option<Issue> {
    let message = format!(
        "the code fences around this marker are broken, so it may be a sample; it gates task {} all the same",
        section.id
    );
    Some(text.issue(section.doubt?, Rule::BrokenFence, message).warning())
}

pub fn repeated(section: &Section, at: usize, text: &Text) -> Issue {
    text.issue(
        at,
        Rule::DuplicateTask,
        format!("a second task has the id {}; one row cannot stand for both", section.id),
    )
}

/// A form of marker that is absent says nothing. Those that are there must say the same.
fn disagreement(task: &Task, section: &Section, text: &Text) -> Option<Issue> {
    if let Some((at, _)) = section.markers.iter().find(|(_, marker)| marker.is_unknown()) {
        let message = format!(
            "this checkpoint of task {} is not `test`, `done` or `none`, so it is taken as `done`",
            task.id
        );
        return Some(text.issue(*at, Rule::MarkersDisagree, message));
    }
    let of_form = |form| {
        markers::union(
            section.markers.iter().map(|(_, marker)| *marker).filter(|marker| marker.form == form),
        )
    };
    let voices = [
        ("its comment", of_form(Form::Comment)),
        ("its gate line", of_form(Form::Pause)),
        ("its tag", of_form(Form::Label)),
        ("its row", task.labels()),
    ];
    let mut voices = voices.into_iter().filter_map(|(who, gates)| Some((who, gates?)));
    let (one, says) = voices.next()?;
    let (other, differs) = voices.find(|(_, gates)| *gates != says)?;
    let message = format!(
        "task {}'s checkpoint is {} by {one} and {} by {other}; every one named gates it",
        task.id,
        says.describe(),
        differs.describe()
    );
    Some(text.issue(section.markers.first()?.0, Rule::MarkersDisagree, message))
}

/// A requirement lists criteria and has no steps.
fn missing_steps(task: &Task, section: &Section, text: &Text) -> Option<Issue> {
    if section.noun != Noun::Task || (section.gates() | task.own_gates()) == Gates::NONE {
        return None;
    }
    let has =
        |word: &str| section.steps().any(|step| step.text.to_ascii_lowercase().contains(word));
    let lacks = match (has("refactor"), has("lesson")) {
        (true, true) => return None,
        (true, false) => "a lessons step",
        (false, true) => "a refactor step",
        (false, false) => "its refactor and lessons steps",
    };
    let message = format!(
        "task {} is gated but lacks {lacks}; agents skip what is not a numbered step",
        task.id
    );
    Some(text.issue(section.offset, Rule::StepsMissing, message))
}
