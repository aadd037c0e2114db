//! A work item in memory, reached through `show`, `set` and `decide` alone.

use std::collections::BTreeMap;

use handoff::api::facts::{Fact, Question, Reply};
use handoff::api::{Call, Outcome};
use serde::Deserialize;
use serde_json::{Value, json};

pub const FOLDER: &str = ".works/implementation/demo_20310203_0405";

#[derive(Default)]
pub struct Item {
    pub ledger: String,
    pub files: BTreeMap<String, String>,
    seconds: u64,
    /// Answered up front, which saves most calls a round.
    asked: Vec<Question>,
}

impl Item {
    pub fn new(files: BTreeMap<String, String>) -> Self {
        Self { ledger: "# Task loop ledger — demo\n".to_owned(), files, ..Self::default() }
    }

    pub fn now(&mut self) -> String {
        self.seconds += 1;
        let (hours, minutes) = (self.seconds / 3600, self.seconds / 60 % 60);
        format!("2031-02-03T{hours:02}:{minutes:02}:{:02}Z", self.seconds % 60)
    }

    pub fn show(&mut self, ledger: &str, resume: bool) -> Value {
        self.call(json!({ "show": record(ledger) }), resume)
    }

    /// Whether the hook lets a commit delete this ledger.
    pub fn may_delete(&mut self, ledger: &str) -> bool {
        let before = record(ledger);
        let changed = json!({ "path": before["path"], "blob": null, "added": 0, "removed": 1 });
        let commit = json!({ "changed": [changed], "before": [before] });
        let project = json!({ "root": "", "records": [], "commit": commit });
        self.call(json!({ "inspect": [project] }), false)["issues"] == json!([])
    }

    /// Runs a printed `set` or `decide`, and keeps what it writes.
    pub fn run(&mut self, command: &str) -> Value {
        let words = shlex::split(command).unwrap();
        let (mut change, mut rest) = (json!({}), words[3..].iter());
        while let Some(word) = rest.next() {
            match word.strip_prefix("--") {
                Some("line") => {
                    let lines = change.as_object_mut().unwrap().entry("line").or_insert(json!([]));
                    lines.as_array_mut().unwrap().push(json!(rest.next()));
                }
                Some(key) => change[key] = json!(rest.next()),
                None => change["decision"] = json!(word),
            }
        }
        let request = json!({ &words[1]: { "record": record(&self.ledger), "change": change } });
        let answer = self.call(request, false);
        if let Some(text) = answer["text"].as_str() {
            text.clone_into(&mut self.ledger);
        }
        for file in answer["files"].as_array().into_iter().flatten() {
            let [path, text] = ["path", "text"].map(|key| file[key].as_str().unwrap().to_owned());
            self.files.insert(path, text);
        }
        answer
    }

    fn call(&mut self, request: Value, resume: bool) -> Value {
        let now = self.now();
        let asked = json!({ "request": request, "options": { "full": true, "resume": resume } });
        let mut call = Call::deserialize(&asked).unwrap();
        loop {
            let fact = |question: &Question| Fact {
                question: question.clone(),
                reply: self.reply(question, &now),
            };
            call.facts = self.asked.iter().map(fact).collect();
            match handoff::call(call.clone()) {
                Outcome::Answer(answer) => {
                    let answer = json!(answer);
                    crate::paths::note(&asked, &call.facts, &answer);
                    return answer;
                }
                Outcome::Questions(questions) => self.asked.extend(questions),
            }
        }
    }

    fn reply(&self, Question { name, args, .. }: &Question, now: &str) -> Reply {
        match name.as_str() {
            "readFile" => Reply::Value(json!(self.files.get(args["path"].as_str().unwrap()))),
            "now" => Reply::Value(json!(now)),
            _ => Reply::Missing,
        }
    }
}

fn record(ledger: &str) -> Value {
    json!({ "path": format!("{FOLDER}/loop/progress.md"), "text": ledger })
}
