//! The requests that only loops have: finding and naming an item, and the `loop` commands.

use super::{Stop, check_id, locate, usage};
use crate::api::facts::{Asked, Source};
use crate::api::{Answer, Failure, FailureCode, Kind, LoopRequest};
use crate::layout;
use crate::words;
use crate::workflow::Context;
use crate::workflow::task_loop::commands::{Opened, metrics};

pub fn answer(request: &LoopRequest, cx: &Context) -> Result<Answer, Stop> {
    Ok(match request {
        LoopRequest::Locate { id } => {
            Answer::Layout(locate::layout(Some(existing(id.as_deref(), cx)?), cx.config))
        }
        LoopRequest::History {} => Answer::History(metrics::history(cx)?),
        LoopRequest::Chronicle(record) => Answer::Chronicle(open(record, cx)?.chronicle()),
        LoopRequest::Tasks { record, graph } => Answer::Tasks(open(record, cx)?.tasks(*graph)?),
        LoopRequest::Stats { record, save } => {
            Answer::Stats(Box::new(open(record, cx)?.stats(*save)??))
        }
        LoopRequest::Order { record, query } => Answer::Order(open(record, cx)?.order(query)?),
        LoopRequest::Conclude { record, order, ran } => {
            Answer::Verify(open(record, cx)?.conclude(order, ran)?)
        }
    })
}

/// The ledger of the item with this name, which may be yet to start.
pub fn search(id: &str, cx: &Context) -> Result<Option<String>, Stop> {
    locate::only(id, layout::ledgers_named(id, cx.items()?))
}

/// A new item's folder is named as kanban-flow names it.
pub fn new_path(id: &str, cx: &Context) -> Asked<String> {
    if layout::without_item_stamp(id) != id {
        return Ok(layout::path_of(Kind::Loop, id, cx.config));
    }
    let digits: Vec<_> = cx.local_time()?.chars().filter(char::is_ascii_digit).collect();
    let [date, time] =
        [0..8, 8..12].map(|range| String::from_iter(digits.get(range).unwrap_or_default()));
    Ok(layout::path_of(Kind::Loop, &format!("{id}_{date}_{time}"), cx.config))
}

fn existing(id: Option<&str>, cx: &Context) -> Result<String, Stop> {
    let folder = &cx.config.loop_folder;
    let found = match id {
        Some(id) => check_id(id).and_then(|()| search(id, cx))?,
        None => match cx.ledgers()?.as_slice() {
            [] => None,
            [only] => Some(only.clone()),
            several => {
                let ids = words::some_of(several.iter().map(|path| layout::ledger_id(path)));
                return Err(usage(format!("there are several loops: {ids}; name one")));
            }
        },
    };
    let name = id.map_or(String::new(), |id| format!(" {}", words::quote(id)));
    found.ok_or_else(|| {
        Failure::new(FailureCode::NotFound, format!("there is no loop{name} in {folder}")).into()
    })
}

fn open<'a>(record: &'a Source, cx: &'a Context<'a>) -> Result<Opened<'a>, Stop> {
    if layout::kind_of(record, cx.config) != Kind::Loop {
        return Err(usage(format!("{} is no loop's ledger", record.path)));
    }
    Ok(Opened::of(record, cx)??)
}
