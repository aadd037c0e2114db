//! A person's end to a loop. It needs no plan and no git, so that nothing can hold it.

use super::item::Item;
use super::ledger::event::{CANCELLED, Event};
use super::ledger::{self, Ledger};
use super::location::LOCATION;
use super::schedule::agenda::Agenda;
use super::schedule::step::Due;
use super::schedule::{Board, LoopContext};
use super::state::Run;
use super::{remarks, views};
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, Guidance, Resolution, Tally};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::words::quote;
use crate::work::worktrees;
use crate::workflow::{Applied, Context, Detail, Resolved, Summary, unsaved};

pub fn apply(
    before: &Ledger,
    reason: Option<&str>,
    item: Option<&Item>,
    path: &str,
    now: &str,
    cx: &Context,
) -> Asked<Applied<Ledger>> {
    let mut applied = Applied::new(before.clone());
    let refusal = |rule, message: &str| {
        let refusals = vec![Issue::new(path, rule, message)];
        Ok(Applied { refusals, ..Applied::new(before.clone()) })
    };
    let why = reason.map(|reason| format!(" — {reason}")).unwrap_or_default();
    if let Some(earlier) = before.entries.iter().find(|entry| entry.event == Event::Cancelled) {
        if earlier.body().ends_with(&why) {
            return Ok(applied);
        }
        let message = "the loop is cancelled already; more words go in a `Note:` line";
        return refusal(Rule::DecisionNotApplicable, message);
    }
    let user = cx.user();
    if let Some(item) = item
        && is_finished(before, item, cx).tolerate()?.unwrap_or(false)
    {
        let message = "the loop is finished, so there is nothing to cancel";
        return refusal(Rule::DecisionNotApplicable, message);
    }
    let body = format!("{CANCELLED} {}{why}", user?);
    if let Err(fault) = ledger::check_body(&body) {
        return refusal(Rule::InvalidLine, &format!("{} {fault}", quote(&body)));
    }
    applied.state.push(before.next(&body, now));
    Ok(applied)
}

/// The answer for a cancelled loop. It counts the tasks if the plan can still be read.
pub fn resolve(ledger: &Ledger, text: &Text, detail: Detail, cx: &Context) -> Asked<Resolved> {
    let id = LOCATION.id_of(text.path);
    let run = Run::of(&ledger.entries);
    let reason = "the loop is cancelled; stop any seat in flight, and leave its work as it is";
    let resolution = Resolution::new(Action::ReportAndStop, reason);
    let mut guidance = Guidance::from(Resolution { finished: Some(true), ..resolution });
    let mut summary = Summary::new(id, "cancelled".to_owned());
    if let Ok(Ok(item)) = Item::read(text.path, ledger, cx).tolerate()? {
        let tasks = &item.plan.tasks;
        let done = tasks.iter().filter(|task| run.is_complete(&task.id)).count();
        summary.position = format!("{done}/{} cancelled", tasks.len());
        summary.tally = Some(Tally { done, total: tasks.len() });
        if cx.full {
            let board = Board::of(LoopContext { item: &item, ledger, run: &run, cx });
            if let Ok(state) = board.and_then(|board| views::state(&board)).tolerate()? {
                guidance.describe(state);
            }
        }
    }
    if detail == Detail::Commands {
        guidance.remarks = remarks::of(ledger, &run);
        // The ledger may be another worktree's file, which a commit here would not take.
        let is_here = worktrees::all(cx)?.is_empty()
            || !unsaved::among(vec![text.path.to_owned()], cx)?.is_empty();
        if is_here {
            guidance.help.extend(unsaved::commit_cancel(id, text, cx)?);
        }
    }
    Ok(Resolved { guidance, summary: Some(summary) })
}

fn is_finished(ledger: &Ledger, item: &Item, cx: &Context) -> Asked<bool> {
    if item.plan.tasks.is_empty() {
        return Ok(false);
    }
    let run = Run::of(&ledger.entries);
    let board = Board::of(LoopContext { item, ledger, run: &run, cx })?;
    Ok(Agenda::steps(&board, false)?.iter().any(|step| matches!(step.due, Due::Finished)))
}
