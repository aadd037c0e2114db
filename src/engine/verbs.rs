//! The verbs that every kind has, each handed to the workflow of its record.

use super::write::{self, Verb};
use super::{Stop, kind_named, links, list, show, validate};
use crate::api::facts::Source;
use crate::api::{Answer, Failure, FailureCode, FilesAnswer, Kind, ProjectFiles, Write};
use crate::layout;
use crate::workflow::{Context, Detail, progress};

/// Without a record: that of the current branch, or the only open one.
pub fn show(record: Option<&Source>, cx: &Context) -> Result<Answer, Stop> {
    record.map_or_else(|| list::show_current(cx), |record| show::show(record, cx)).map(Answer::Show)
}

/// `validate`, with linked texts and git from the host.
pub fn inspect(projects: &[ProjectFiles], cx: &Context) -> Result<Answer, Stop> {
    validate::validate(projects, Some(cx.facts), cx).map(Answer::Validate)
}

pub fn init(write: &Write, cx: &Context) -> Result<Answer, Stop> {
    let write = &links::with_paths(write, cx)?;
    let named = write.change.get("kind").and_then(|kind| kind.as_str()).map(kind_named);
    write::init(named.transpose()?.unwrap_or(Kind::Feature), write, cx).map(Answer::Write)
}

pub fn set(write: &Write, cx: &Context) -> Result<Answer, Stop> {
    change(&*links::with_paths(write, cx)?, Verb::Set, cx)
}

pub fn decide(write: &Write, cx: &Context) -> Result<Answer, Stop> {
    change(write, Verb::Decide, cx)
}

/// Only a progress file's commands commit work.
pub fn files(record: &Source, cx: &Context) -> Result<Answer, Stop> {
    let kind = layout::kind_of(record, cx.config);
    // This refuses a file that is invalid, or is no record.
    show::resolve(kind, record, Detail::Action, cx)?;
    if kind != Kind::Progress || record.text.is_none() {
        let message = format!("there is no progress file at {}", record.path);
        return Err(Failure::new(FailureCode::NotFound, message).into());
    }
    Ok(Answer::Files(FilesAnswer { pathspecs: progress::pathspecs_to_commit(record, cx)?? }))
}

fn change(write: &Write, verb: Verb, cx: &Context) -> Result<Answer, Stop> {
    write::change(layout::kind_of(&write.record, cx.config), write, verb, cx).map(Answer::Write)
}
