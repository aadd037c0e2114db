//! What must hold both natively and as wasm. The rules are tested beside their code, in `src`.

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
mod limits;

use serde_json::{Value, json};

const PATH: &str = "docs/handoffs/PAY-1.md";

/// A valid record in phase 0. Each of `lines` replaces the line with its key, or is added.
fn record(lines: &str) -> String {
    let base = "schema_version: 1\nid: PAY-1\nfeature_branch: feat/pay\nlayers: [unit, e2e]\nphase: 0\nround: 1\nphase_status: not_started";
    let is_replaced =
        |line: &&str| lines.lines().any(|new| new.split(':').next() == line.split(':').next());
    let all: Vec<_> = base.lines().filter(|line| !is_replaced(line)).chain(lines.lines()).collect();
    format!("---\n{}\n---\n\n## Dev Log\n", all.join("\n"))
}

/// The answer to `show`, from a host that has no callbacks.
fn show(text: &str) -> Value {
    let mut call = json!({ "request": { "show": { "path": PATH, "text": text } }, "facts": [] });
    loop {
        let mut outcome = json!(handoff::call(serde_json::from_value(call.clone()).unwrap()));
        let Some(questions) = outcome["questions"].as_array() else {
            return outcome["answer"].take();
        };
        let facts =
            questions.iter().map(|question| json!({ "question": question, "reply": "missing" }));
        call["facts"].as_array_mut().unwrap().extend(facts);
    }
}
