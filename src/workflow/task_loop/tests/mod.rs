//! The loop's rules. `T1` is short for `TASK-001`, going in and coming out.

mod cancelling;
mod cap;
mod cascades;
mod completion;
mod controller;
mod hand_edits;
mod hashes;
mod ledger;
mod merging;
mod plans;
mod remarks;
mod resuming;
mod rounds;
mod seats;
mod statuses;
mod units;
mod verifying;

// Every topic needs these.
use controller::*;
use expect_test::expect;
use serde_json::json;

use crate::testing::{assert_contains, items, lines, text_of};
