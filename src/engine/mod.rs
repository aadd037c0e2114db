//! The verbs, written once for every workflow.

mod list;
mod show;
mod validate;
mod write;

use crate::api::{Answer, Call, Content, Failure, FailureCode, Layout, Options, Outcome, Request};
use crate::config::Config;
use crate::facts::{Facts, Halt};
use crate::issue::Issue;
use crate::workflow::Context;
use crate::workflow::feature::{self, Change, FeatureWorkflow};
use crate::{names, words};

/// Answers a request, or asks for the facts that the answer depends on.
pub fn call(call: Call) -> Outcome {
    let facts = Facts::new(call.facts);
    let mut answer = match answer(&call.request, &call.options, &facts) {
        Ok(answer) => answer,
        Err(Stop::Failure(failure)) => Answer::Failure(*failure),
        Err(Stop::Pending) => return Outcome::Questions(facts.into_questions()),
    };
    if call.options.full != Some(true) {
        answer.shorten();
    }
    Outcome::Answer(Box::new(answer))
}

fn answer(request: &Request, options: &Options, facts: &Facts) -> Result<Answer, Stop> {
    let config = read_config(options.config.as_ref()).map_err(|issues| Failure {
        issues,
        ..Failure::new(FailureCode::InvalidConfig, "the configuration is invalid")
    })?;
    let cx = &Context {
        config: &config,
        facts,
        shell: &options.shell.clone().unwrap_or_default(),
        references: options.references.as_deref(),
        full: options.full == Some(true),
    };
    let mut written = match request {
        Request::Show(Some(record)) => {
            return show::show::<FeatureWorkflow>(record, cx).map(Answer::Show);
        }
        Request::Show(None) => return list::show_current(cx).map(Answer::Show),
        Request::List { all } => return list::list(*all, cx).map(Answer::List),
        Request::Validate(projects) => return Ok(Answer::Validate(validate::validate(projects))),
        Request::Layout(id) => return layout(id.as_deref(), &config).map(Answer::Layout),
        Request::Init(write) => write::init::<FeatureWorkflow>(write, cx)?,
        Request::Set(write) => {
            let change = Change::set(&write.change).map_err(usage)?;
            write::change::<FeatureWorkflow>(&write.record, &change, cx)?
        }
        Request::Decide(write) => {
            let change = Change::decide(&write.change).map_err(usage)?;
            write::change::<FeatureWorkflow>(&write.record, &change, cx)?
        }
    };
    if options.dry_run == Some(true) {
        // These commands would follow a write that is not going to happen.
        written.guidance.help.clear();
        written.guidance.choices.clear();
        written.dry_run = Some(true);
    }
    Ok(Answer::Write(written))
}

fn read_config(content: Option<&Content>) -> Result<Config, Vec<Issue>> {
    Config::read(content, &feature::key_names())
}

fn layout(id: Option<&str>, config: &Config) -> Result<Layout, Stop> {
    let path = id.map(|id| check_id(id).map(|()| config.record_path(id))).transpose()?;
    Ok(Layout { folder: config.feature_folder.clone(), forge: config.forge, path })
}

fn check_id(id: &str) -> Result<(), Stop> {
    let fault = names::id_fault(id).map(|fault| format!("{} is no id: {fault}", words::quote(id)));
    fault.map_or(Ok(()), |message| Err(usage(message)))
}

/// Why a verb ends without its usual answer.
enum Stop {
    Pending,
    Failure(Box<Failure>),
}

fn usage(message: String) -> Stop {
    Failure::new(FailureCode::Usage, message).into()
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failure(Box::new(failure))
    }
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Pending => Self::Pending,
            Halt::Unavailable(why) => {
                let error = format!("could not verify, so nothing was done: {}", why.reason);
                Failure::new(FailureCode::Unavailable, error).into()
            }
        }
    }
}
