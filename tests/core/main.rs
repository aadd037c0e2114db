//! The core on text alone. These tests run natively and as wasm.

#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    clippy::panic,
    reason = "a test fails by panicking"
)]

#[cfg(target_arch = "wasm32")]
mod boundary;
#[cfg(not(target_arch = "wasm32"))]
#[path = "../cases/case.rs"]
mod case;
mod cases;
mod config;
mod reading;
mod refusals;
mod writing;

use handoff::api::facts::{Fact, Reply};
use handoff::api::{Call, Outcome};
use serde::Deserialize;
use serde_json::{Value, json};

const PATH: &str = "docs/handoffs/PAY-1.md";
const KNOWN_COMMIT: &str = "1234567";

/// A valid record in phase 0. Each of `lines` replaces the line with its key, or is added.
fn record(lines: &str) -> String {
    let base = "schema_version: 1\nid: PAY-1\nfeature_branch: feat/pay\nlayers: [unit, e2e]\nphase: 0\nround: 1\nphase_status: not_started";
    let is_replaced =
        |line: &&str| lines.lines().any(|new| new.split(':').next() == line.split(':').next());
    let all: Vec<_> = base.lines().filter(|line| !is_replaced(line)).chain(lines.lines()).collect();
    format!("---\n{}\n---\n\n## Dev Log\n", all.join("\n"))
}

/// Answers with a host that has a clock, one commit and no repository.
fn answer(request: Value, config: Option<&str>) -> Value {
    let call = json!({ "request": request, "options": { "config": config, "full": true } });
    let mut call = Call::deserialize(call).unwrap();
    loop {
        let questions = match handoff::call(call.clone()) {
            Outcome::Answer(answer) => return serde_json::to_value(answer).unwrap(),
            Outcome::Questions(questions) => questions,
        };
        call.facts.extend(questions.into_iter().map(|question| {
            let reply = match question.name.as_str() {
                "now" => Reply::Value(json!("NOW")),
                "repository" => Reply::Value(Value::Null),
                "commit" => Reply::Value(json!(
                    (question.args["revision"] == KNOWN_COMMIT).then_some(KNOWN_COMMIT)
                )),
                _ => Reply::Missing,
            };
            Fact { question, reply }
        }));
    }
}

fn show(text: &str) -> Value {
    answer(json!({ "show": { "path": PATH, "text": text } }), None)
}

fn set(text: &str, change: Value) -> Value {
    answer(json!({ "set": { "record": { "path": PATH, "text": text }, "change": change } }), None)
}

/// Each issue as `line:column severity rule`.
fn issues(answer: &Value) -> Vec<String> {
    let brief = |issue: &Value| {
        let word = |key: &str| issue[key].as_str().unwrap();
        format!("{}:{} {} {}", issue["line"], issue["column"], word("severity"), word("rule"))
    };
    answer["issues"].as_array().into_iter().flatten().map(brief).collect()
}

fn first_message(answer: &Value) -> &str {
    answer["issues"][0]["message"].as_str().unwrap()
}
