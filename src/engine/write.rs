//! The one path by which a record's text comes about: `init`, `set` and `decide`.

use serde_json::{Map, Value};

use super::catalogue::{self, KINDS};
use super::erased::{Record, RecordKind};
use super::examine::{errors_first, examine};
use super::failures::{invalid, not_found, where_it_stands};
use super::transition::{self, WriteAttempt};
use super::written::{answer, unchanged};
use super::{claims, creation, links, recognition, resolve, task_files, waive};
use crate::api::facts::Source;
use crate::api::flags::{self, Arguments, Verb};
use crate::api::{
    Companion, Content, Failure, FailureCode, FieldChange, LineComment, Stop, Write, WriteAnswer,
};
use crate::document::body_range;
use crate::document::formatter::shield;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::location::check_id;
use crate::workflow::{Applied, Context, Purpose};

pub fn init(Write { record, change }: &Write, cx: &Context) -> Result<WriteAnswer, Stop> {
    let arguments = links::with_paths(change, cx)?;
    let named = arguments.get(flags::KIND.key).and_then(Value::as_str);
    let kind = named.map_or(Ok(catalogue::DEFAULT), catalogue::named)?;
    create(kind, record, &arguments, cx).map_err(|stop| recognition::explain(stop, record, cx))
}

pub fn set(Write { record, change: arguments }: &Write, cx: &Context) -> Result<WriteAnswer, Stop> {
    let arguments = &*links::with_paths(arguments, cx)?;
    let mut answer = task_files::write_to_record(record, cx, |record, cx| {
        change(Verb::Set, record, arguments, cx)
    })?;
    let linked = arguments.get(links::TASKS_KEY).and_then(Value::as_str).filter(|_| answer.changed);
    if let Some(log) = linked.map(|path| begin_to_track(path, cx)).transpose()?.flatten() {
        answer.changes.push(FieldChange::of_file(&log));
        answer.files.push(log);
    }
    Ok(answer)
}

/// A task file that is only read has no gates, and a phase counts on those of its tasks.
fn begin_to_track(path: &str, cx: &Context) -> Result<Option<Companion>, Stop> {
    let log = task_files::read(path, cx)?;
    if !task_files::is_untracked(&log, cx) {
        return Ok(None);
    }
    let begun = create(catalogue::kind_of(&log, cx.config), &log, &Value::Object(Map::new()), cx)?;
    Ok(Some(Companion { path: log.path, text: begun.text }))
}

pub fn decide(
    Write { record, change: arguments }: &Write,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let arguments = &LineComment::fold_into_reason(arguments).map_err(Stop::usage)?;
    task_files::write_to_record(record, cx, |record, cx| {
        change(Verb::Decide, record, arguments, cx)
    })
}

fn create(
    kind: RecordKind,
    record: &Source,
    change: &Value,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let path = &record.path;
    check_id(names::id_of(path))?;
    let arguments =
        &Arguments::decode(change, kind.workflow.flags(Verb::Init)).map_err(Stop::usage)?;
    let mut text = kind.workflow.template(path, arguments, cx)??;
    creation::check_name(kind, path, cx)?;
    if kind.takes_comments(cx.config) {
        let template = Text::new(path, &text);
        text =
            template.splice(shield::for_new(&template, body_range(&template))).unwrap_or_default();
    }
    let content = Content::Text(text.clone());
    let examined = examine(kind, path, &content, cx.config);
    let Some(fresh) = examined.valid() else {
        return Err(Stop::refusal(examined.issues, Vec::new()));
    };
    // The template for a log that tracks nothing yet goes on from what that log has.
    let existing = if task_files::is_untracked(record, cx) { None } else { record.text.as_ref() };
    let Some(existing) = existing else {
        must_be_here(kind, record, Purpose::Create, cx)?;
        let created =
            FieldChange { field: "record".to_owned(), from: None, to: Some(path.clone()) };
        let ignored = creation::warn_if_ignored(path, cx);
        let mut answer = answer(kind, path, text, vec![created], Purpose::Create, cx)?;
        answer.guidance.issues.splice(0..0, ignored?);
        return Ok(answer);
    };

    // Never overwrite. Asking for what is already there is a no-op; asking for anything else is refused.
    let existing = read(kind, path, existing, cx)?;
    let asks_for_nothing =
        change.as_object().is_some_and(|named| named.keys().all(|key| key == flags::KIND.key));
    if asks_for_nothing || existing.is_same_start(fresh.document(), cx.config) {
        return unchanged(kind, existing.document(), cx);
    }
    let message =
        "this record exists with other settings or for other work, and `init` never overwrites";
    Err(Stop::refusal(
        vec![Issue::new(path, Rule::RecordExists, message)],
        vec![where_it_stands(kind, path, cx)?],
    ))
}

fn change(verb: Verb, record: &Source, change: &Value, cx: &Context) -> Result<WriteAnswer, Stop> {
    let token = change.get(flags::IF.key).and_then(Value::as_str);
    let attempt = WriteAttempt { kind: catalogue::kind_of(record, cx.config), verb, record, token };
    apply(&attempt, change, cx).map_err(|stop| recognition::explain(stop, record, cx))
}

fn apply(attempt: &WriteAttempt, change: &Value, cx: &Context) -> Result<WriteAnswer, Stop> {
    let &WriteAttempt { kind, verb, record, token } = attempt;
    let path = &record.path;
    let arguments_for = |kind: RecordKind| Arguments::decode(change, kind.workflow.flags(verb));
    if let (Verb::Set, Some(copies), Ok(arguments)) = (verb, kind.copies, arguments_for(kind))
        && let Some(merged) = copies.merge(record, &arguments, token, cx)?
    {
        return take_in(attempt, merged, cx);
    }
    let decode = |kind: RecordKind| -> Result<Arguments, String> {
        let arguments = arguments_for(kind)?;
        if !waive::is_asked_for(kind, verb, &arguments) {
            kind.workflow.decode(verb, &arguments)?;
        }
        Ok(arguments)
    };
    let arguments = &match decode(kind) {
        Ok(arguments) => arguments,
        // An id that no record has leads to the default kind's path, whatever kind was meant.
        Err(_) if record.text.is_none() && KINDS.iter().any(|other| decode(*other).is_ok()) => {
            let mut failure = not_found(kind, path, cx)?;
            let begins_so = |other: &&RecordKind| {
                Arguments::decode(change, other.workflow.flags(Verb::Init)).is_ok()
            };
            if let Some((other, last)) = KINDS.iter().find(begins_so).zip(failure.help.last_mut()) {
                *last = other.way_to_begin(other.init_as(kind.id_of(path), cx));
            }
            return Err(failure.into());
        }
        Err(message) => return Err(Stop::usage(message)),
    };
    claims::prefetch(kind, cx);
    resolve::prefetch(kind, record, cx, || drop(cx.local_time()))?;
    let before = read_to_change(kind, record, cx)?;
    if waive::is_asked_for(kind, verb, arguments)
        && let Some(waived) = waive::waive(kind, &*before, arguments, cx)?
    {
        return Ok(waived);
    }

    // Asked early, so that it shares a round.
    let _ = (links::review_files(kind, path, cx), links::parents(kind, path, cx));
    let applied = before.apply(verb, arguments, token, record, cx)?;
    claims::require_free(kind, &*before, arguments.text("task"), &applied, cx)?;
    transition::complete(attempt, &*before, applied, cx)
}

/// A record that has no error, and that may be written here.
pub fn open<'a>(
    kind: RecordKind,
    record: &'a Source,
    cx: &Context,
) -> Result<Box<dyn Record + 'a>, Stop> {
    let explained = |stop| recognition::explain(stop, record, cx);
    let written = read_to_change(kind, record, cx).map_err(explained)?;
    let issues = errors_first(written.check(cx.config));
    if issues.iter().any(Issue::is_error) {
        return Err(explained(invalid(kind, &record.path, issues, cx)));
    }
    Ok(written)
}

fn read_to_change<'a>(
    kind: RecordKind,
    record: &'a Source,
    cx: &Context,
) -> Result<Box<dyn Record + 'a>, Stop> {
    let written =
        record.text.as_ref().map(|text| read(kind, &record.path, text, cx)).transpose()?;
    must_be_here(kind, record, Purpose::Change, cx)?;
    match written {
        Some(written) => Ok(written),
        None => Err(not_found(kind, &record.path, cx)?.into()),
    }
}

/// Gives the record the text that two of its copies make together.
fn take_in(
    attempt: &WriteAttempt,
    merged: Applied<String>,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let &WriteAttempt { kind, record, .. } = attempt;
    let content = Content::Text(merged.state.clone());
    let is_repeat = record.text.as_ref() == Some(&content);
    if let Some(stale) = attempt.staleness(&merged, is_repeat, &Text::new(&record.path, "")) {
        return Err(Stop::refusal(vec![stale], Vec::new()));
    }
    let mut errors = examine(kind, &record.path, &content, cx.config).issues;
    errors.retain(Issue::is_error);
    if !errors.is_empty() {
        let error =
            "the two copies disagree, and would make an invalid record; nothing was written";
        return Err(Failure { issues: errors, ..Failure::new(FailureCode::Refused, error) }.into());
    }
    let mut changes = Vec::new();
    if !is_repeat {
        changes.push(FieldChange {
            field: "record".to_owned(),
            from: None,
            to: Some("merged".to_owned()),
        });
    }
    answer(kind, &record.path, merged.state, changes, Purpose::Change, cx)
}

fn must_be_here(
    kind: RecordKind,
    record: &Source,
    purpose: Purpose,
    cx: &Context,
) -> Result<(), Stop> {
    let Some(copies) = kind.copies else { return Ok(()) };
    copies.elsewhere(record, purpose, cx)?.map_or(Ok(()), |refusal| Err(refusal.into()))
}

/// The state as written, whatever rules it breaks, since a change may be what repairs it.
fn read<'a>(
    kind: RecordKind,
    path: &'a str,
    text: &'a Content,
    cx: &Context,
) -> Result<Box<dyn Record + 'a>, Stop> {
    let document = kind.parse(path, text).map_err(|issue| vec![issue]);
    let record = document.and_then(|document| kind.workflow.read(document, cx.config));
    record.map_err(|issues| invalid(kind, path, errors_first(issues), cx))
}
