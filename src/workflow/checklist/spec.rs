//! cc-sdd keeps a person's approval of the tasks in a `spec.json` beside them.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::history::covers_of;
use super::list::{Dialect, TaskList};
use super::log::Log;
use super::tool::FILE_NAME;
use crate::api::facts::{Asked, if_known};
use crate::words::preview;
use crate::work::gate::log::{Decision, Event};
use crate::workflow::Context;

/// Why no task may begin yet. A person lifts that in cc-sdd, or with `decide approve`.
pub fn objection(list: &TaskList, log: &Log, cx: &Context) -> Asked<Option<String>> {
    let folder = list.path.strip_suffix(FILE_NAME).filter(|_| list.dialect == Dialect::Kiro);
    let Some(path) = folder.map(|folder| format!("{folder}/spec.json")) else { return Ok(None) };
    let Some(content) = if_known(cx.facts.read_file(&path))? else { return Ok(None) };
    if is_approved_in_log(list, log) {
        return Ok(None);
    }
    let spec = content.open(&path).map_err(|issue| issue.message).and_then(|text| {
        serde_json::from_str::<Value>(text.slice(text.whole())).map_err(|error| error.to_string())
    });
    Ok(match spec {
        Ok(spec) if spec.pointer("/approvals/tasks/approved") == Some(&Value::Bool(true)) => None,
        Ok(_) => Some(format!("{path} does not have the tasks as approved")),
        Err(why) => Some(format!(
            "{path} cannot be read ({}), so the tasks may not be approved",
            preview(&why, 100)
        )),
    })
}

/// The approval outlasts an edit of the list, and not a list that is mostly new.
fn is_approved_in_log(list: &TaskList, log: &Log) -> bool {
    let approval =
        log.about_all().rfind(|entry| entry.event == Event::DecidedAll(Decision::Approve));
    approval.is_some_and(|entry| {
        let seen: FxHashSet<_> = covers_of(entry).map(|(words, _)| words).collect();
        2 * list.tasks.iter().filter(|task| seen.contains(task.words.as_str())).count()
            >= list.tasks.len()
    })
}
