//! The rules of a review.

mod halts;
mod material;
mod merging;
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

/// A new `pre-commit` review of `a.js` by Ada, Bob and Cy, which Tess has made.
fn review_of_work() -> Record {
    let mut missing = Record::new(PATH, "");
    missing.host.add_git(&["a.js"]);
    missing.host.reply("user", json!("Tess <tess@example.test>"));
    missing.host.reply("history", json!([]));
    missing.host.reply("ignored", json!(false));
    missing.host.reply_with("fileAt", |query| json!((query["path"] == "old.js").then_some("f(1)")));
    working_on(&missing, &[("a.js", "let a = 'one'")]).init(json!({
        "kind": "review", "scope": "pre-commit", "mode": "full", "members": ["ada", "bob", "cy"],
    }))
}

fn changed_file(path: &str, text: &str) -> Value {
    let mode = if text.starts_with("#!") { "100755" } else { "100644" };
    let blob = crate::words::fingerprint([text].into_iter());
    json!({ "path": path, "blob": blob, "mode": mode, "added": 1, "removed": 0 })
}

/// The record in a work tree whose changed files are these.
fn working_on(record: &Record, files: &[(&str, &str)]) -> Record {
    let mut record =
        files.iter().fold(record.clone(), |all, (path, text)| all.with_file(path, *text));
    let changed = files.iter().map(|(path, text)| changed_file(path, text));
    record.host.reply("changedSince", changed.collect());
    record
}

/// The record once Ada, Bob and Cy have said this, in that order.
fn judged(record: &Record, words: &[&str]) -> Record {
    let verdicts =
        ["ada", "bob", "cy"].iter().zip(words).map(|(who, word)| verdict(who, word, &[]));
    record.after(json!({ "verdict": verdicts.collect::<Value>() }))
}

fn verdict(member: &str, word: &str, concerns: &[&str]) -> Value {
    let severity = if word == "stop" { "blocking" } else { "advisory" };
    let concern = |text| json!({ "description": text, "evidence": "a.js:1", "severity": severity });
    let concerns: Vec<_> = concerns.iter().map(concern).collect();
    json!({ "cabinet_member": member, "verdict": word, "concerns": concerns })
}
