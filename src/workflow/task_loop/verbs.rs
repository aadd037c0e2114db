//! The verbs that only loops have.

use serde::Deserialize;

use super::commands::LoadedItem;
use super::commands::chronicle::Chronicle;
use super::commands::conclude::VerifyAnswer;
use super::commands::figures::StatsAnswer;
use super::commands::metrics::{self, HistoryAnswer};
use super::commands::order::{VerifyOrder, VerifyQuery};
use super::commands::tasks::TasksAnswer;
use super::location::{KIND, LOCATION};
use crate::api::facts::Source;
use crate::api::{CommandRun, EmptyRequest, Failure, FailureCode, Layout, Stop};
use crate::words;
use crate::workflow::Context;
use crate::workflow::location::check_id;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LoopLocateRequest {
    /// Null for the only item.
    id: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TasksRequest {
    record: Source,
    graph: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatsRequest {
    record: Source,
    /// Whether to add the run to the history.
    save: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OrderRequest {
    record: Source,
    query: VerifyQuery,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ConcludeRequest {
    record: Source,
    order: VerifyOrder,
    ran: Vec<CommandRun>,
}

/// The path of an item's ledger.
pub fn locate(LoopLocateRequest { id }: &LoopLocateRequest, cx: &Context) -> Result<Layout, Stop> {
    let found = match id {
        Some(id) => check_id(id).and_then(|()| LOCATION.search(id, cx))?,
        None => only_ledger(cx)?,
    };
    let Some(path) = found else {
        let name = id.as_ref().map(|id| format!(" {}", words::quote(id))).unwrap_or_default();
        let message = format!("there is no loop{name} in {}", cx.config.folder(KIND));
        return Err(Failure::new(FailureCode::NotFound, message).into());
    };
    Ok(cx.records.layout(KIND, path, cx.config))
}

pub fn history(_: &EmptyRequest, cx: &Context) -> Result<HistoryAnswer, Stop> {
    Ok(metrics::history(cx)?)
}

pub fn chronicle(record: &Source, cx: &Context) -> Result<Chronicle, Stop> {
    Ok(open(record, cx)?.chronicle())
}

pub fn tasks(request: &TasksRequest, cx: &Context) -> Result<TasksAnswer, Stop> {
    Ok(open(&request.record, cx)?.tasks(request.graph)?)
}

pub fn stats(request: &StatsRequest, cx: &Context) -> Result<StatsAnswer, Stop> {
    Ok(open(&request.record, cx)?.stats(request.save)??)
}

/// Checks a task's commits, and says what to run.
pub fn order(request: &OrderRequest, cx: &Context) -> Result<VerifyOrder, Stop> {
    Ok(open(&request.record, cx)?.order(&request.query)?)
}

/// Judges what was run.
pub fn conclude(request: &ConcludeRequest, cx: &Context) -> Result<VerifyAnswer, Stop> {
    Ok(open(&request.record, cx)?.conclude(&request.order, &request.ran)?)
}

fn only_ledger(cx: &Context) -> Result<Option<String>, Stop> {
    let mut ledgers = LOCATION.list(cx)?;
    if ledgers.len() > 1 {
        let ids = words::some_of(ledgers.iter().map(|path| LOCATION.id_of(path)));
        return Err(Stop::usage(format!("there are several loops: {ids}; name one")));
    }
    Ok(ledgers.pop())
}

fn open<'a>(record: &'a Source, cx: &'a Context<'a>) -> Result<LoadedItem<'a>, Stop> {
    if cx.records.kind_of(record, cx.config) != KIND {
        return Err(Stop::usage(format!("{} is no loop's ledger", record.path)));
    }
    Ok(LoadedItem::of(record, cx)??)
}
