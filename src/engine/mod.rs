//! The verbs, written once for every workflow.

mod edit;
mod editor;
mod links;
mod list;
mod locate;
mod loops;
mod moves;
mod plans;
mod required;
mod show;
mod validate;
mod write;

use crate::api::{
    Answer, Call, Content, Failure, FailureCode, Kind, Options, Outcome, RecordRef, Request,
    ValidateAnswer,
};
use crate::config::{self, Config};
use crate::facts::{Facts, Halt, Source, Unavailable};
use crate::issue::Issue;
use crate::workflow::review::functions;
use crate::workflow::{Context, feature};
use crate::{layout, names, words};
use write::Verb;

/// Evaluates an expression with a name standing for the workflow of a kind.
macro_rules! with_workflow {
    ($kind:expr, $workflow:ident => $body:expr) => {
        match $kind {
            $crate::api::Kind::Feature => {
                type $workflow = $crate::workflow::feature::FeatureWorkflow;
                $body
            }
            $crate::api::Kind::Progress => {
                type $workflow = $crate::workflow::progress::ProgressWorkflow;
                $body
            }
            $crate::api::Kind::Plan => {
                type $workflow = $crate::workflow::plan::PlanWorkflow;
                $body
            }
            $crate::api::Kind::Review => {
                type $workflow = $crate::workflow::review::ReviewWorkflow;
                $body
            }
            $crate::api::Kind::Loop => {
                type $workflow = $crate::workflow::task_loop::LoopWorkflow;
                $body
            }
        }
    };
}
use with_workflow;

/// Answers a request, or asks for the facts that the answer depends on.
pub fn call(call: Call) -> Outcome {
    let facts = Facts::new(call.facts);
    let mut answer = match answer(&call.request, &call.options, &facts) {
        Ok(answer) => answer,
        Err(Stop::Failure(failure)) => Answer::Failure(*failure),
        Err(Stop::Unavailable(why)) => {
            let error = format!("could not verify, so nothing was done: {}", why.reason);
            Answer::Failure(Failure::new(FailureCode::Unavailable, error))
        }
        Err(Stop::Pending) => return Outcome::Questions(facts.into_questions()),
    };
    if call.options.full != Some(true) {
        answer.shorten();
    }
    Outcome::Answer(Box::new(answer))
}

fn answer(request: &Request, options: &Options, facts: &Facts) -> Result<Answer, Stop> {
    // While the configuration is being edited, its faults are the answer.
    let is_about_config = matches!(request, Request::Diagnose(record) | Request::Explain { record, .. } if record.path == config::FILE);
    let config =
        read_config(options.config.as_ref().filter(|_| !is_about_config)).map_err(|issues| {
            Failure {
                issues,
                ..Failure::new(FailureCode::InvalidConfig, "the configuration is invalid")
            }
        })?;
    let cx = &Context {
        config: &config,
        facts,
        shell: &options.shell.clone().unwrap_or_default(),
        references: options.references.as_deref(),
        live: options.live.as_deref(),
        full: options.full == Some(true),
        is_resumed: options.resume == Some(true),
        in_hand: None,
        subject: links::subject,
    };
    let kind_of = |record: &Source| layout::kind_of(record, &config);
    let mut written = match request {
        Request::Show(Some(record)) => return show::show(record, cx).map(Answer::Show),
        Request::Show(None) => return list::show_current(cx).map(Answer::Show),
        Request::List { all } => return list::list(*all, cx).map(Answer::List),
        Request::Overview {} => return list::overview(cx).map(Answer::Overview),
        Request::Diagnose(file) => return editor::diagnose(file, cx).map(Answer::Diagnosis),
        Request::Explain { record, at } => {
            return editor::explain(record, *at, cx).map(Answer::Explanation);
        }
        Request::Validate(projects) => {
            return validate::validate(projects, None, cx).map(Answer::Validate);
        }
        Request::Inspect(projects) => {
            return validate::validate(projects, Some(facts), cx).map(Answer::Validate);
        }
        Request::CheckEdit { record, edited } => {
            if !layout::is_record(&record.path, &config) || names::is_companion(&record.path) {
                return Ok(Answer::Validate(ValidateAnswer::of(0)));
            }
            let text = record.text.as_ref().unwrap_or(edited);
            let kind = kind_of(&Source { path: record.path.clone(), text: Some(text.clone()) });
            return with_workflow!(kind, W => edit::check::<W>(record, edited, cx))
                .map(Answer::Validate);
        }
        Request::Layout(id) => {
            let path = id.as_deref().map(|id| check_id(id).map(|()| config.feature_path(id)));
            return Ok(Answer::Layout(locate::layout(path.transpose()?, &config)));
        }
        Request::Locate { id, kind, subject } => {
            let path = locate::locate(id, kind.as_deref(), subject.as_deref(), cx)?;
            return Ok(Answer::Layout(locate::layout(Some(path), &config)));
        }
        Request::Plan(request) => return plans::answer(request, options.config.is_some(), cx),
        Request::Loop(request) => return loops::answer(request, cx),
        Request::Select(query) => return Ok(Answer::Selection(functions::select(query, cx)??)),
        Request::Escalate(query) => return Ok(Answer::Escalation(functions::escalate(query)?)),
        Request::Delta(query) => return Ok(Answer::MergeDelta(functions::merge_delta(query)?)),
        Request::Init(write) => {
            let write = &links::with_paths(write, cx)?;
            let named = write.change.get("kind").and_then(|kind| kind.as_str()).map(kind_named);
            with_workflow!(named.transpose()?.unwrap_or(Kind::Feature), W => write::init::<W>(write, cx))?
        }
        Request::Set(write) => {
            let write = &links::with_paths(write, cx)?;
            with_workflow!(kind_of(&write.record), W => write::change::<W>(write, Verb::Set, cx))?
        }
        Request::Decide(write) => {
            with_workflow!(kind_of(&write.record), W => write::change::<W>(write, Verb::Decide, cx))?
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
enum Stop {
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
