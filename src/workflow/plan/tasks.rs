//! What `set` may do to a row of the checklist.

use super::change::{Target, TaskChange};
use super::patches::Patches;
use super::record::{Patch, Row, Value};
use super::schema::{Field, Section};
use super::state::{Plan, REOPENED, Task, exception_for};
use super::values::{self, Integration};
use crate::issue::{Issue, Rule};
use crate::words::{preview, quote};

/// Adds the task or edits its cells. Also returns the task's position, unless the change is
/// refused. `used_ids` are those of the plan's other copies.
pub fn describe(change: &TaskChange, used_ids: &[String], plan: &Plan) -> (Option<usize>, Patches) {
    let mut outcome = Patches::default();
    let is_as_asked =
        |task: &&Task| change.cells.iter().all(|(field, source)| task.row.get(*field) == source);
    let found = match &change.target {
        Target::Existing(id) => plan.task(id).map(Some).ok_or_else(|| {
            let offset = plan.record.section_offset(Section::Checklist).unwrap_or_default();
            plan.text.issue(
                offset,
                Rule::UnknownTask,
                format!("there is no task {}; {}", quote(id), plan.nearest(id)),
            )
        }),
        Target::New { id: None } => {
            let asked = new_row("", change);
            let is_same = |task: &&Task| {
                [Field::Title, Field::Deps, Field::Files]
                    .iter()
                    .all(|field| task.row.get(*field) == asked.get(*field))
            };
            Ok(plan.tasks.iter().filter(is_as_asked).find(is_same))
        }
        Target::New { id: Some(id) } => match plan.task(id) {
            Some(task) if !is_as_asked(&task) => {
                let message =
                    format!("there is a task {} already: {}", task.id, quote(&task.title()));
                Err(plan.text.issue(task.row.offset, Rule::DuplicateTask, message))
            }
            task => Ok(task),
        },
    };
    let (at, id) = match found {
        Err(issue) => return (None, Patches { issues: vec![issue], ..outcome }),
        Ok(Some(task)) => {
            outcome.patches.extend(
                change.cells.iter().map(|(field, source)| cell(task, *field, source.clone())),
            );
            (task.at, task.id.to_owned())
        }
        Ok(None) => {
            let id = match &change.target {
                Target::New { id: Some(id) } => id.clone(),
                _ => next_id(plan, used_ids),
            };
            outcome.patches.push(Patch::Append(Section::Checklist, new_row(&id, change)));
            (plan.tasks.len(), id)
        }
    };
    if let Some(why) = &change.exception
        && plan.tasks.get(at).is_none_or(|task| !task.has_exception)
    {
        outcome.patches.push(Patch::Append(
            Section::Changes,
            log_row(
                &id,
                "wave barrier",
                &(exception_for(plan.tasks.get(at).map_or(0, |task| task.attempts.len())) + why),
                "main",
            ),
        ));
    }
    (Some(at), outcome)
}

/// Ticks or clears the box, with its row in the Change Log.
pub fn mark(change: &TaskChange, task: &Task, plan: &Plan) -> Patches {
    let mut outcome = Patches::default();
    let is_unreadable = values::checkbox(task.row.get(Field::Done)).is_none();
    let tick = change.is_done.filter(|is_done| *is_done != task.is_done || is_unreadable);
    let entry = match (change.is_done, change.note.as_deref()) {
        (Some(false), Some(note)) if tick.is_some() || task.times_reopened > 0 => {
            format!("{REOPENED}: {note}")
        }
        (_, Some(note)) => note.to_owned(),
        (Some(true), None) if tick.is_some() => "done".to_owned(),
        (Some(false), None) if tick.is_some() => REOPENED.to_owned(),
        (_, None) => return outcome,
    };
    let author = task
        .attempts
        .last()
        .filter(|attempt| tick == Some(true) && attempt.integration == Integration::Integrated);
    let row = log_row(
        task.id,
        &preview(&task.title(), 200),
        &entry,
        author.map_or("main", |attempt| attempt.agent),
    );
    let Some(is_done) = tick else {
        outcome.append(Section::Changes, row, plan.record);
        return outcome;
    };
    if is_done {
        outcome.issues.extend(open_dependency(task, plan));
        outcome.issues.extend(task.unresolved().map(|attempt| {
            let message = format!(
                "{} is held by {}; end that attempt, and integrate or reject its output, first",
                task.id,
                attempt.describe()
            );
            plan.text.issue(attempt.row.offset, Rule::AttemptUnresolved, message)
        }));
    }
    outcome.patches.push(cell(
        task,
        Field::Done,
        values::with_box(task.row.get(Field::Done), is_done),
    ));
    outcome.patches.push(Patch::Append(Section::Changes, row));
    outcome
}

pub fn open_dependency(task: &Task, plan: &Plan) -> Option<Issue> {
    let chain =
        plan.graph.open_chain(task.at, |at| plan.tasks.get(at).is_some_and(|need| !need.is_done));
    let first = plan.id_at(*chain.first()?);
    let chain = plan.chain(&[&[task.at], chain.as_slice()].concat());
    let message = format!("{} needs {first}, which is not done: {chain}", task.id);
    Some(plan.text.issue(task.row.offset_of(Field::Deps), Rule::DependencyOpen, message))
}

pub fn log_row(task: &str, subject: &str, change: &str, by: &str) -> Row {
    Row::default()
        .with(Field::Task, task)
        .with(Field::Subject, subject)
        .with(Field::Change, change)
        .with(Field::By, by)
}

fn cell(task: &Task, field: Field, source: String) -> Patch {
    Patch::Cell { section: Section::Checklist, row: task.at, field, source }
}

fn new_row(id: &str, change: &TaskChange) -> Row {
    let cells = change
        .cells
        .iter()
        .map(|(field, source)| (*field, Value { text: source.clone(), ..Value::default() }));
    let row = Row { cells: cells.collect(), ..Row::default() }
        .with(Field::Task, id)
        .with(Field::Done, "[ ]");
    if row.get(Field::Owner).is_empty() { row.with(Field::Owner, "[main]") } else { row }
}

fn next_id(plan: &Plan, used_ids: &[String]) -> String {
    id_after(used_ids.iter().map(String::as_str).chain(plan.tasks.iter().map(|task| task.id)))
}

/// One more than the highest number among the ids that are spelt like the last.
pub fn id_after<'a>(ids: impl DoubleEndedIterator<Item = &'a str> + Clone) -> String {
    let numbered = ids.filter_map(|id| {
        let prefix = id.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = id.strip_prefix(prefix)?;
        Some((prefix, digits.len(), digits.parse::<u64>().ok()?))
    });
    let (prefix, width, _) = numbered.clone().next_back().unwrap_or(("T", 1, 0));
    let highest = numbered
        .filter(|(own, ..)| own.eq_ignore_ascii_case(prefix))
        .map(|(.., number)| number)
        .max();
    format!("{prefix}{:0width$}", highest.unwrap_or_default().saturating_add(1))
}
