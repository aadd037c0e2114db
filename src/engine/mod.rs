//! The verbs, written once for every workflow.
//!
//! V8 compiles a whole function on its first call. Each verb is `#[inline(never)]`, so that a
//! command pays for its own code alone.

mod creation;
mod edit;
mod editor;
mod inherited;
mod kinds;
mod links;
mod list;
mod locate;
mod loops;
mod moves;
mod plans;
mod recognition;
mod required;
mod show;
#[cfg(test)]
mod tests;
mod transition;
mod validate;
pub mod verbs;
mod write;
mod written;

use kinds::with_workflow;

use crate::api::config::{self, Config};
use crate::api::facts::{Fact, Facts, Halt, Unavailable};
use crate::api::{
    Answer, Call, Content, Failure, FailureCode, Kind, Options, Outcome, RecordRef, Request,
};
use crate::issue::Issue;
use crate::layout;
use crate::names;
use crate::words;
use crate::work::secrets;
use crate::workflow::review::functions;
use crate::workflow::{Context, feature};

/// Answers a request, or asks for the facts that the answer depends on.
pub fn call(Call { request, mut options, facts }: Call) -> Outcome {
    // While the configuration is being edited, its faults are the answer.
    if let Request::Diagnose(file) | Request::Explain { record: file, .. } = &request {
        options.config.take_if(|_| file.path == config::FILE);
    }
    round(&options, facts, &|cx| answer(&request, &options, cx))
}

pub type Task<'t> = &'t dyn Fn(&Context) -> Result<Answer, Stop>;

/// One round of any task. A build that names its tasks itself carries none of the others.
pub fn round(options: &Options, facts: Vec<Fact>, task: Task) -> Outcome {
    let facts = Facts::new(facts);
    let mut answer = match perform(task, options, &facts) {
        Ok(answer) => answer,
        Err(Stop::Failure(failure)) => Answer::Failure(*failure),
        Err(Stop::Unavailable(why)) => {
            let error = format!("could not verify, so nothing was done: {}", why.reason);
            Answer::Failure(Failure::new(FailureCode::Unavailable, error))
        }
        Err(Stop::Pending) => return Outcome::Questions(facts.into_questions()),
    };
    if let (Answer::Write(written), Some(true)) = (&mut answer, options.dry_run) {
        // These commands would follow a write that is not going to happen.
        written.guidance.help.clear();
        written.guidance.choices.clear();
        written.dry_run = Some(true);
    }
    if options.full != Some(true) {
        answer.shorten();
    }
    Outcome::Answer(Box::new(answer))
}

fn perform(task: Task, options: &Options, facts: &Facts) -> Result<Answer, Stop> {
    let config = read_config(options.config.as_ref()).map_err(|issues| Failure {
        issues,
        ..Failure::new(FailureCode::InvalidConfig, "the configuration is invalid")
    })?;
    let config = config.with_links(options.links.iter().flatten());
    task(&Context {
        config: &config,
        facts,
        shell: &options.shell.clone().unwrap_or_default(),
        references: options.references.as_deref(),
        live: options.live.as_deref(),
        full: options.full == Some(true),
        is_resumed: options.resume == Some(true),
        in_hand: None,
        subject: links::subject,
        is_foreign: recognition::is_foreign_at,
    })
}

fn answer(request: &Request, options: &Options, cx: &Context) -> Result<Answer, Stop> {
    Ok(match request {
        Request::Show(record) => verbs::show(record.as_ref(), cx)?,
        Request::Inspect(projects) => verbs::inspect(projects, cx)?,
        Request::Init(write) => verbs::init(write, cx)?,
        Request::Set(write) => verbs::set(write, cx)?,
        Request::Decide(write) => verbs::decide(write, cx)?,
        Request::Validate(projects) => Answer::Validate(validate::validate(projects, None, cx)?),
        Request::CheckEdit { record, edited } => {
            Answer::Validate(edit::check_any(record, edited, cx)?)
        }
        Request::List { all } => Answer::List(list::list(*all, cx)?),
        Request::Overview {} => Answer::Overview(list::overview(cx)?),
        Request::Diagnose(file) => Answer::Diagnosis(editor::diagnose(file, cx)?),
        Request::Explain { record, at } => Answer::Explanation(editor::explain(record, *at, cx)?),
        Request::Layout(id) => {
            let path = id.as_deref().map(|id| check_id(id).map(|()| cx.config.feature_path(id)));
            Answer::Layout(locate::layout(path.transpose()?, cx.config))
        }
        Request::Locate { id, kind, subject } => {
            let path = locate::locate(id, kind.as_deref(), subject.as_deref(), cx)?;
            Answer::Layout(locate::layout(Some(path), cx.config))
        }
        Request::Files(record) => verbs::files(record, cx)?,
        Request::Diff(query) => Answer::Diff(secrets::diff(query, cx.facts)?),
        Request::Plan(request) => plans::answer(request, options.config.is_some(), cx)?,
        Request::Loop(request) => loops::answer(request, cx)?,
        Request::Select(query) => Answer::Selection(functions::select(query, cx)??),
        Request::Escalate(query) => Answer::Escalation(functions::escalate(query)?),
        Request::Delta(query) => Answer::MergeDelta(functions::merge_delta(query)?),
    })
}

fn read_config(content: Option<&Content>) -> Result<Config, Vec<Issue>> {
    Config::read(content, &feature::key_names())
}

fn kind_named(name: &str) -> Result<Kind, Stop> {
    Kind::ALL.into_iter().find(|kind| kind.name() == name).ok_or_else(|| {
        let legal = words::suggest(name, &Kind::ALL.map(Kind::name));
        usage(format!("{} is no kind of record; {legal}", words::quote(name)))
    })
}

fn reference_to(kind: Kind, path: &str) -> RecordRef {
    RecordRef { id: layout::id_of(kind, path).to_owned(), kind, path: path.to_owned() }
}

fn check_id(id: &str) -> Result<(), Stop> {
    let fault = names::id_fault(id).map(|fault| format!("{} is no id: {fault}", words::quote(id)));
    fault.map_or(Ok(()), |message| Err(usage(message)))
}

/// Why a verb ends without its usual answer.
pub enum Stop {
    Pending,
    Unavailable(Unavailable),
    Failure(Box<Failure>),
}

fn usage(message: String) -> Stop {
    Failure::usage(message).into()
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
            Halt::Unavailable(why) => Self::Unavailable(why),
        }
    }
}
