//! A ledger's task ids, seats and statuses, for an editor.

use super::item::find_plan;
use super::ledger::Ledger;
use super::ledger::event::{Seat, Status};
use crate::api::completions::{CompletionSite, Terms, runs, values};
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Place, Term};
use crate::document::text::Text;
use crate::workflow::Context;

pub fn of(text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>> {
    let plan = find_plan(text.path, Ledger::read(text).plan(), cx).tolerate()?;
    let plan = plan.ok().and_then(Result::ok).unwrap_or_default();
    let place = |line| Place { path: plan.path.clone(), line };
    let tasks: Terms = plan
        .tasks
        .iter()
        .map(|task| Term::task(&task.id, &task.description, place(task.line)))
        .collect();
    let seats = values(Seat::NAMES);
    let statuses = values(Status::NAMES);

    let mut completions = Vec::new();
    for line in text.lines(text.whole()).skip(1) {
        for range in
            runs(text, line.start..line.end(), &|c| c.is_alphanumeric() || "-_".contains(c))
        {
            let before = text.slice(line.start..range.start);
            let word = text.slice(range.clone());
            let is_after_task = before.starts_with("TASK-")
                && before.split_once(": ").is_some_and(|(_, rest)| rest.is_empty());
            completions.extend(
                if word.starts_with("TASK-") || (before.is_empty() && "TASK-".starts_with(word)) {
                    Some(CompletionSite::new(range, "", &tasks))
                } else if before.ends_with(" status=") {
                    Some(CompletionSite::new(range, "What the seat reported.", &statuses))
                } else {
                    is_after_task.then(|| CompletionSite::new(range, "", &seats))
                },
            );
        }
    }
    Ok(completions)
}
