//! `loop tasks`, `loop verify` and `loop stats`, with the fields of kanban-flow's commands, and the
//! chronicle that the viewer draws.

mod breadth;
pub mod chronicle;
pub mod conclude;
pub mod figures;
pub mod metrics;
pub mod order;
pub mod stats;
pub mod tasks;

use super::item::Item;
use super::ledger::Ledger;
use crate::api::facts::{Asked, Source};
use crate::api::{Failure, Hint};
use crate::workflow::Context;
use crate::workflow::task_loop::location::LOCATION;

/// An item with a plan that can be used. Its ledger may be yet to start.
pub struct LoadedItem<'a> {
    item: Item<'a>,
    ledger: Ledger,
    handle: String,
    cx: &'a Context<'a>,
}

impl<'a> LoadedItem<'a> {
    pub fn of(record: &'a Source, cx: &'a Context<'a>) -> Asked<Result<Self, Failure>> {
        let path = &record.path;
        let invalid = |issues| Failure::invalid(LOCATION.reference(path), issues);
        if let Some(Err(issue)) = record.text.as_ref().map(|text| LOCATION.parse(path, text)) {
            return Ok(Err(invalid(vec![issue])));
        }
        let ledger = Ledger::of(record).unwrap_or_default();
        let item = Item::read(path, &ledger, cx);
        let handle = LOCATION.handle(path, cx);
        let (item, handle) = (item?, handle?);
        Ok(item.map(|item| Self { item, ledger, handle, cx }).map_err(invalid))
    }

    fn show(&self) -> Hint {
        self.cx.shell.handoff("show").on(&self.handle).why("what to do next")
    }
}
