//! The exports of the WebAssembly component. `handoff.wit` documents them.

mod answers;
mod host;
mod requests;

#[expect(unsafe_code, reason = "wit-bindgen generates it")]
mod wit {
    wit_bindgen::generate!({ path: "src/boundary/component/handoff.wit" });

    use super::Component;
    export!(Component);

    pub use agent_handoff::handoff::{envelope, facts, host};
}

use crate::api::facts::Fact;
use crate::api::{Answer, Failure, Outcome, ProjectFiles, Stop, Write, WriteAnswer};
use crate::engine;
use crate::workflow::Context;

struct Component;

type Answered<T> = Result<T, wit::Failure>;

impl wit::Guest for Component {
    fn show(document: Option<wit::Document>, options: wit::Options) -> Answered<wit::Guidance> {
        let record = document.map(Into::into);
        converse(options, |cx| engine::show_named_or_current(&record, cx)).map(Into::into)
    }

    fn validate(
        documents: Vec<wit::Document>,
        commit: Option<wit::Comparison>,
        options: wit::Options,
    ) -> Answered<wit::Report> {
        // A faulty configuration is then one of the issues, and not a failure.
        let project = [ProjectFiles {
            config: options.config.map(Into::into),
            records: all(documents),
            commit: commit.map(Into::into),
            ..ProjectFiles::default()
        }];
        converse(wit::Options { config: None, ..options }, |cx| engine::inspect(&project, cx))
            .map(Into::into)
    }

    fn init(
        document: wit::Document,
        fields: String,
        options: wit::Options,
    ) -> Answered<wit::Written> {
        write(engine::init, document, &fields, options)
    }

    fn set(
        document: wit::Document,
        change: String,
        options: wit::Options,
    ) -> Answered<wit::Written> {
        write(engine::set, document, &change, options)
    }

    fn decide(
        document: wit::Document,
        decision: String,
        options: wit::Options,
    ) -> Answered<wit::Written> {
        write(engine::decide, document, &decision, options)
    }
}

fn write(
    verb: fn(&Write, &Context) -> Result<WriteAnswer, Stop>,
    document: wit::Document,
    change: &str,
    options: wit::Options,
) -> Answered<wit::Written> {
    let change = serde_json::from_str(change)
        .map_err(|error| Failure::usage(format!("the change is not JSON: {error}")))?;
    let write = Write { record: document.into(), change };
    converse(options, |cx| verb(&write, cx)).map(Into::into)
}

/// Calls the core, and puts its questions to the host, until it answers.
fn converse<A: Answer>(
    options: wit::Options,
    verb: impl Fn(&Context) -> Result<A, Stop>,
) -> Answered<A> {
    let (options, mut facts) = (options.into(), Vec::new());
    loop {
        match engine::round(&options, facts.clone(), &verb) {
            Outcome::Answer(answer) => return answer.map_err(Into::into),
            Outcome::Questions(questions) => facts.extend(
                questions
                    .into_iter()
                    .map(|question| Fact { reply: host::ask(&question), question }),
            ),
        }
    }
}

fn all<From: Into<To>, To>(items: Vec<From>) -> Vec<To> {
    items.into_iter().map(Into::into).collect()
}
