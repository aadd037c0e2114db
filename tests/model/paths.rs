//! The shortest way that a model check found to each action, kept as shared cases.

use std::cell::RefCell;
use std::collections::BTreeMap;

use handoff::api::facts::{Fact, Reply};
use serde_json::{Value, json};

thread_local! {
    /// The calls so far, while a path is replayed.
    static TAPE: RefCell<Option<Vec<Value>>> = const { RefCell::new(None) };
}

/// A search that goes from short to long offers each state here, and the first for each action stays.
pub struct Shortest<Path>(BTreeMap<String, Path>);

impl<Path> Shortest<Path> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn offer(&mut self, answer: &Value, path: impl FnOnce() -> Path) {
        let resolution = &answer["resolution"];
        let end = if resolution["finished"] == true {
            "finished"
        } else {
            resolution["action"].as_str().unwrap()
        };
        self.0.entry(end.to_owned()).or_insert_with(path);
    }

    /// Replays each path. Its cases are the writes that changed the record, and its last call.
    pub fn publish(&self, name: &str, replay: impl Fn(&Path)) {
        let mut cases: Vec<Value> = Vec::new();
        for (end, path) in &self.0 {
            TAPE.set(Some(Vec::new()));
            replay(path);
            let mut calls = TAPE.take().unwrap();
            let last = calls.pop();
            calls.retain(|call| call["answer"]["changed"] == true);
            for (step, mut call) in (1..).zip(calls.into_iter().chain(last)) {
                let is_it =
                    |case: &Value| ["request", "facts"].iter().all(|key| case[key] == call[key]);
                if !cases.iter().any(is_it) {
                    call["name"] = json!(format!("{name}: the way to {end}, call {step}"));
                    cases.push(call);
                }
            }
        }
        crate::case::expect_file(&format!("paths/{name}"), &cases);
    }
}

/// The last call that `run` makes, as a case.
pub fn last_call(name: &str, run: impl FnOnce()) -> Value {
    TAPE.set(Some(Vec::new()));
    run();
    let mut call = TAPE.take().unwrap().pop().unwrap();
    call["name"] = json!(name);
    call
}

pub fn note(call: &Value, facts: &[Fact], answer: &Value) {
    let fact = |Fact { question, reply }: &Fact| {
        let reply = match reply {
            Reply::Value(value) => json!({ "value": value }),
            Reply::Failed(reason) => json!({ "failed": reason }),
            Reply::Missing => json!("missing"),
        };
        json!({ "question": question, "reply": reply })
    };
    TAPE.with_borrow_mut(|tape| {
        if let Some(calls) = tape {
            let facts: Vec<_> = facts.iter().map(fact).collect();
            calls.push(json!({
                "name": null, "request": call["request"], "options": call["options"], "facts": facts, "answer": answer,
            }));
        }
    });
}
