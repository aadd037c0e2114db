//! The rules of a feature that need no history. What is merged is left to the tests with real git.

mod commits;
mod decisions;
mod merging;
mod readiness;
mod reading;
mod transitions;
mod writing;

use expect_test::expect;
use serde_json::{Value, json};

use crate::testing::{Answer, Host, Record, assert_contains};

const PATH: &str = "docs/handoffs/PAY-1.md";
const KNOWN_COMMIT: &str = "1234567";

/// A valid record in phase 0. Each of `lines` replaces the line with its key, or is added.
fn record(lines: &str) -> String {
    let base = [
        "schema_version: 1",
        "id: PAY-1",
        "feature_branch: feat/pay",
        "layers: [unit, e2e]",
        "phase: 0",
        "round: 1",
        "phase_status: not_started",
    ];
    let is_replaced =
        |line: &&str| lines.lines().any(|new| new.split(':').next() == line.split(':').next());
    let all: Vec<_> =
        base.into_iter().filter(|line| !is_replaced(line)).chain(lines.lines()).collect();
    format!("---\n{}\n---\n\n## Dev Log\n", all.join("\n"))
}

/// A feature with this text, whose host has a clock and one commit, and no repository.
fn feature(text: &str) -> Record {
    let mut feature = Record::new(PATH, text);
    feature.host = Host::without_callbacks();
    feature.host.reply("now", json!("NOW"));
    feature.host.reply("repository", Value::Null);
    feature.host.reply_with("commit", |query| {
        if query["revision"] == KNOWN_COMMIT { json!(KNOWN_COMMIT) } else { Value::Null }
    });
    feature
}

fn show(text: &str) -> Answer {
    feature(text).show()
}

fn set(text: &str, change: Value) -> Answer {
    feature(text).set(change)
}
