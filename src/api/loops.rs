//! The requests that only loops have.

use serde::Deserialize;

use super::{CommandRun, VerifyOrder, VerifyQuery};
use crate::api::facts::Source;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LoopRequest {
    /// The path of the ledger of the item with this name, or else of the only item.
    Locate {
        id: Option<String>,
    },
    Tasks {
        record: Source,
        graph: bool,
    },
    Stats {
        record: Source,
        save: bool,
    },
    History {},
    Chronicle(Source),
    /// Checks a task's commits, and says what to run.
    Order {
        record: Source,
        query: VerifyQuery,
    },
    Conclude {
        record: Source,
        order: VerifyOrder,
        ran: Vec<CommandRun>,
    },
}
