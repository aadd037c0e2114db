//! What a merge needs to know of a plan. A task's box, its attempts and its log rows move together.

use super::schema::{Field, Key, Section};
use super::state::{Attempt, Plan, STATUS_CHANGE, Task};
use super::values::{AgentStatus, Integration};
use crate::document::formatter::respelling::line_key;
use crate::document::merge::{Position, Tracks};
use crate::words::preview;

const WHOLE: &str = "the plan";
const STATUS_KEYS: [Key; 6] =
    [Key::Status, Key::Reason, Key::SupersededBy, Key::Reopened, Key::Forced, Key::Closed];

pub fn tracks(plan: &Plan) -> Tracks {
    let (mut tracks, record) = (Tracks::default(), plan.record);
    for task in &plan.tasks {
        let (id, unit) = (task.id.to_lowercase(), unit_of(task));
        for (number, attempt) in task.attempts.iter().enumerate() {
            tracks.name(attempt.row.offset, format!("{id} {number} {}", attempt.agent));
            tracks.own(attempt.row.offset, &unit);
        }
        tracks.name(task.row.offset, id);
        tracks.own(task.row.offset, &unit);
        tracks.mark_authored(task.row.offset);
        tracks.positions.insert(unit, position(task));
    }

    tracks.position_of(WHOLE).now = plan.status.name().to_owned();
    for key in STATUS_KEYS.into_iter().filter(|key| !record.get(*key).is_empty()) {
        tracks.own(record.offset(key), WHOLE);
    }
    for row in record.rows(Section::Changes) {
        let change = row.get(Field::Change);
        if let Some(task) = plan.task(row.word(Field::Task)) {
            tracks.own(row.offset, &unit_of(task));
        } else if change.starts_with(STATUS_CHANGE) {
            tracks.own(row.offset, WHOLE);
            tracks.position_of(WHOLE).steps.push(line_key(change));
        }
    }
    tracks
}

pub fn position(task: &Task) -> Position {
    // Another worktree may have given this id to another task.
    let title = line_key(&task.title());
    let mut steps = vec![title];
    steps.extend(task.attempts.iter().flat_map(steps_of));
    steps.extend(["done", "reopened"].repeat(task.times_reopened).into_iter().map(str::to_owned));
    let state = match task.unresolved() {
        _ if task.is_done => "done".to_owned(),
        Some(attempt) => format!("held by {}", attempt.describe()),
        None => "open".to_owned(),
    };
    if task.is_done {
        steps.push(state.clone());
    }
    let words: String = task.title().chars().filter(|c| c.is_alphanumeric() || *c == ' ').collect();
    Position { steps, now: format!("{state} ({})", preview(&words, 40)), latest: None }
}

/// An attempt's row is rewritten as it goes. It is given every step that could lie behind it, so that a
/// later version of the row has all the steps of an earlier one.
fn steps_of(attempt: &Attempt) -> Vec<String> {
    let is_judged = !attempt.status.is_live() && attempt.integration != Integration::Pending;
    let reached = match attempt.status {
        AgentStatus::Running if attempt.row.get(Field::Checkpoint).is_empty() => 1,
        AgentStatus::Running => 2,
        status if status.is_live() => 3,
        _ if is_judged => 5,
        _ => 4,
    };
    let all =
        [attempt.agent, "reported", "stopped", attempt.status.name(), attempt.integration.name()];
    all.into_iter().take(reached).map(str::to_owned).collect()
}

fn unit_of(task: &Task) -> String {
    format!("task {}", task.id)
}
