//! Which of the files in the records' folders are records. Repositories keep notes there too.
//!
//! A file that opens is a record. One that does not is a damaged record if it has its kind's marks,
//! or had them at HEAD. Any other file is none of the tool's business.

use super::catalogue::{self, kind_of};
use super::examine::examine;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Content, Failure, FailureCode, Recognition, Stop};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::Context;

/// What a file is by its name and its text alone, for one that has come without its project.
pub fn recognize(file: &Source, cx: &Context) -> Result<Recognition, Stop> {
    let (kind, path) = (kind_of(file, cx.config), &file.path);
    if let Some(task_file) = as_task_file(path) {
        return Ok(task_file);
    }
    let written = file.text.as_ref().and_then(|text| examine(kind, path, text, cx.config).written);
    let subject = written.as_ref().and_then(|record| record.subject()).map(str::to_owned);
    let name = names::file_name(path);
    let home = match &subject {
        Some(subject) => names::join(&catalogue::reviews_folder(subject, cx.config), name),
        None => names::join(cx.config.folder(kind.kind()), name),
    };
    let task_file = kind.task_files.and(written.as_ref()).and_then(|log| log.own_file());
    Ok(Recognition {
        kind: kind.kind(),
        is_record: !is_note(file, cx)?,
        home: if kind.holds(&home, cx.config) { home } else { path.clone() },
        subject: subject.or(task_file.map(str::to_owned)),
    })
}

/// A task file's id is its folder's name, so one that has come without a folder is given one.
fn as_task_file(name: &str) -> Option<Recognition> {
    catalogue::KINDS.iter().find_map(|kind| {
        let mut patterns = kind.task_files?.patterns().into_iter();
        let usual = patterns.find(|pattern| pattern.suffix.strip_prefix('/') == Some(name))?;
        let home = format!("{}/tasks/{name}", usual.folder);
        Some(Recognition { kind: kind.kind(), is_record: true, home, subject: None })
    })
}

/// Whether there is a file, and it is no record.
pub fn is_note(file: &Source, cx: &Context) -> Asked<bool> {
    let Some(text) = &file.text else { return Ok(false) };
    if has_marks(&file.path, text, cx.config) {
        return Ok(false);
    }
    let has_errors = examine(kind_of(file, cx.config), &file.path, text, cx.config).has_errors();
    Ok(has_errors && !had_marks(&file.path, cx)?)
}

/// Puts the plain truth in place of a failure that is about a file of somebody else's.
pub fn explain(stop: Stop, file: &Source, cx: &Context) -> Stop {
    if !matches!(stop, Stop::Failure(_)) {
        return stop;
    }
    match is_note(file, cx) {
        Ok(false) => stop,
        Ok(true) => Stop::from(Failure {
            issues: vec![no_record(file, cx.config)],
            help: vec![cx.shell.handoff("list").switch("all").why("see the records")],
            ..Failure::new(FailureCode::NotFound, format!("{} is no record", file.path))
        }),
        Err(halt) => halt.into(),
    }
}

pub fn no_record(file: &Source, config: &Config) -> Issue {
    let marks = kind_of(file, config).description().marks;
    let message = format!("this is no record, and is left alone: it lacks {marks}");
    Issue::new(&file.path, Rule::NotARecord, message)
}

/// A file that cannot be read at all might have them.
pub fn has_marks(path: &str, content: &Content, config: &Config) -> bool {
    let Some(legible) = content.legible() else { return true };
    let source = Source { path: path.to_owned(), text: Some(Content::Text(legible.to_string())) };
    kind_of(&source, config).has_marks(&Text::new(path, &legible), config)
}

/// If git fails to say, the file may have been a record.
pub fn had_marks(path: &str, cx: &Context) -> Asked<bool> {
    Ok(match cx.facts.file_at(Some("HEAD"), path).tolerate()? {
        Ok(text) => text.is_some_and(|text| has_marks(path, &text, cx.config)),
        Err(why) => !why.callback_is_missing,
    })
}

/// Reads the file at this path, and tells whether it is a note.
pub fn is_note_at(path: &str, cx: &Context) -> Asked<bool> {
    let text = cx.facts.read_file(path).tolerate()?.ok().flatten();
    is_note(&Source { path: path.to_owned(), text }, cx)
}
