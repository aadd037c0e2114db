//! A record that people know by another tool's task file. The verbs work on its log, as on any record, and this
//! turns a request about the file into one about the log, and the answer back.

use super::catalogue::{self, KINDS};
use crate::api::facts::{Asked, Halt, Source};
use crate::api::{Companion, Content, RecordRef, Stop, WriteAnswer};
use crate::workflow::Context;

/// The record that a file stands for, if that is not the file itself.
pub fn record_for(file: &Source, cx: &Context) -> Asked<Option<Source>> {
    if file.text.is_some() && catalogue::is_plainly_record(file, cx.config) {
        return Ok(None);
    }
    for own in KINDS.iter().filter_map(|kind| kind.task_files) {
        if let Some(record) = own.record_for(file, cx)? {
            return Ok(Some(record));
        }
    }
    Ok(None)
}

/// The file at a path, or the record that it stands for.
pub fn read(path: &str, cx: &Context) -> Asked<Source> {
    let file = Source { path: path.to_owned(), text: cx.facts.read_file(path)? };
    Ok(record_for(&file, cx)?.unwrap_or(file))
}

/// Runs a verb on the record that a file stands for. The caller's text of the file counts, saved or not.
pub fn on_record<A, E: From<Halt>>(
    file: &Source,
    cx: &Context,
    verb: impl FnOnce(&Source, &Context) -> Result<A, E>,
) -> Result<A, E> {
    match (record_for(file, cx)?, &file.text) {
        (None, _) => verb(file, cx),
        (Some(record), None) => verb(&record, cx),
        (Some(record), Some(text)) => {
            let facts = cx.facts.assuming(&file.path, text.clone());
            verb(&record, &Context { facts: &facts, ..*cx })
        }
    }
}

/// The same for a write. Its `text` is that of the file that the caller gave, and the log is among its `files`.
pub fn write_to_record(
    file: &Source,
    cx: &Context,
    verb: impl FnOnce(&Source, &Context) -> Result<WriteAnswer, Stop>,
) -> Result<WriteAnswer, Stop> {
    let mut answer = on_record(file, cx, verb)?;
    turn_to(file, &mut answer);
    Ok(answer)
}

pub fn turn_to(file: &Source, answer: &mut WriteAnswer) {
    let Some(Content::Text(unchanged)) = &file.text else { return };
    if answer.record.path == file.path {
        return;
    }
    let edited = answer.files.extract_if(.., |other| other.path == file.path).next();
    let text = edited.map_or_else(|| unchanged.clone(), |edited| edited.text);
    let log = Companion {
        path: std::mem::replace(&mut answer.record.path, file.path.clone()),
        text: std::mem::replace(&mut answer.text, text),
    };
    if answer.changed {
        answer.files.insert(0, log);
    }
}

/// The path that people know a record by.
pub fn known_path(record: &Source, cx: &Context) -> Asked<String> {
    let task_file = match catalogue::kind_of(record, cx.config).task_files {
        Some(own) => own.task_file(record, cx)?,
        None => None,
    };
    Ok(task_file.unwrap_or_else(|| record.path.clone()))
}

pub fn reference(record: &Source, cx: &Context) -> Asked<RecordRef> {
    let reference = catalogue::kind_of(record, cx.config).reference(&record.path);
    Ok(RecordRef { path: known_path(record, cx)?, ..reference })
}

/// Whether it is the record of a task file that is only read so far.
pub fn is_untracked(record: &Source, cx: &Context) -> bool {
    catalogue::kind_of(record, cx.config).task_files.is_some_and(|own| !own.is_tracked(record))
}
