//! The rules of a review.

mod report;
mod verdicts;

use expect_test::expect;
use serde_json::{Value, json};

use crate::testing::{Host, Record, changed_lines, items, lines};

const PATH: &str = "docs/handoffs/reviews/r.md";

/// A new review by Ada and Bob. It is of a sentence, so it needs no git and no files.
fn review() -> Record {
    let mut missing = Record::new(PATH, "");
    missing.host = Host::without_callbacks();
    let mut review = missing.init(json!({
        "kind": "review", "scope": "pre-impl", "mode": "full", "members": ["ada", "bob"], "about": "x",
    }));
    review.host.reply("now", json!("NOW"));
    review
}

fn verdict(member: &str, word: &str, concerns: &[&str]) -> Value {
    let severity = if word == "stop" { "blocking" } else { "advisory" };
    let concern = |text| json!({ "description": text, "evidence": "a.js:1", "severity": severity });
    let concerns: Vec<_> = concerns.iter().map(concern).collect();
    json!({ "cabinet_member": member, "verdict": word, "concerns": concerns })
}
