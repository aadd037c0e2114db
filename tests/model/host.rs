//! The conversation with the core, as the wrapper holds it.

use handoff::api::facts::{Fact, Question, Reply};
use handoff::api::{Call, Outcome};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value, json};

/// Which of the host's callbacks throw.
pub type Outage<'a> = &'a dyn Fn(&str) -> bool;

pub struct Answered {
    pub answer: Value,
    /// The callbacks that the answer took.
    pub asked: Vec<String>,
    /// The last round, which has every fact.
    call: Call,
}

impl Answered {
    /// The answer to the same request if this callback throws. The other facts are kept, which spares their rounds.
    pub fn without(&self, callback: &str, fact: &dyn Fn(&Question) -> Value) -> Value {
        let mut call = self.call.clone();
        call.facts.retain(|known| known.question.name != callback);
        go_on(call, fact, &|name| name == callback).answer
    }
}

pub fn converse(
    request: Value,
    config: &str,
    fact: &dyn Fn(&Question) -> Value,
    outage: Outage,
) -> Answered {
    let asked = json!({ "request": request, "options": { "config": config, "full": true } });
    let answered = go_on(Call::deserialize(&asked).unwrap(), fact, outage);
    crate::paths::note(&asked, &answered.call.facts, &answered.answer);
    answered
}

fn go_on(mut call: Call, fact: &dyn Fn(&Question) -> Value, outage: Outage) -> Answered {
    loop {
        match handoff::call(call.clone()) {
            Outcome::Answer(answer) => {
                let names = call.facts.iter().map(|fact| &fact.question.name);
                let asked = names.sorted().dedup().cloned().collect();
                return Answered { answer: json!(answer), asked, call };
            }
            Outcome::Questions(questions) => {
                assert!(!questions.is_empty(), "the core neither answers nor asks");
                call.facts.extend(questions.into_iter().map(|question| {
                    let reply = if outage(&question.name) {
                        Reply::Failed("down".to_owned())
                    } else {
                        Reply::Value(fact(&question))
                    };
                    Fact { question, reply }
                }));
            }
        }
    }
}

/// The commands of `help` or `choices`.
pub fn runs(hints: &Value) -> Vec<String> {
    hints
        .as_array()
        .into_iter()
        .flatten()
        .map(|hint| hint["run"].as_str().unwrap().to_owned())
        .collect()
}

/// The request that a `handoff` command line makes of a record.
pub fn write_request(words: &[&str], record: Value) -> Value {
    let ["handoff", verb, _, arguments @ ..] = words else { panic!("not a write: {words:?}") };
    let mut change = Map::new();
    let mut arguments = arguments.iter();
    while let Some(word) = arguments.next() {
        match word.strip_prefix("--").map(|flag| flag.replace('-', "_")) {
            Some(key) if key == "clear_evidence" => change.insert(key, true.into()),
            Some(key) => change.insert(key, filled(arguments.next().unwrap()).into()),
            None => change.insert("decision".to_owned(), (*word).into()),
        };
    }
    json!({ *verb: { "record": record, "change": change } })
}

/// A placeholder's own name will do for the text that it asks for.
fn filled(value: &str) -> &str {
    value.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or(value)
}

/// The core, as a [`crate::project::Project`] calls it.
pub fn core(request: Value, config: &str, fact: &dyn Fn(&str, &Value) -> Value) -> Value {
    converse(request, config, &|question| fact(&question.name, &question.args), &|_| false).answer
}
