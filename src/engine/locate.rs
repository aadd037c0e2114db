//! From an id to a record's path.

use super::catalogue::{self, DEFAULT, KINDS};
use super::erased::RecordKind;
use super::{recognition, task_files};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Layout, LocateRequest, Stop};
use crate::names;
use crate::words::quote;
use crate::workflow::Context;
use crate::workflow::location::{Role, check_id};

/// The settings that a host needs. With an id, also the path that a record of the default kind would have.
pub fn layout(id: &Option<String>, cx: &Context) -> Result<Layout, Stop> {
    let mut found = None;
    if let Some(id) = id {
        check_id(id)?;
        found = DEFAULT.usual_path(id, cx.config).map(|path| (DEFAULT.kind(), path));
    }
    Ok(catalogue::layout(found, cx.config))
}

pub fn locate(
    LocateRequest { id, kind, subject }: &LocateRequest,
    cx: &Context,
) -> Result<Layout, Stop> {
    check_id(id)?;
    let (kind, path) = match (kind.as_deref().map(catalogue::named).transpose()?, subject) {
        (Some(kind), Some(subject)) if kind.role() == Role::Review => {
            let folder = catalogue::reviews_folder(&path_of(subject, cx)?, cx.config);
            (kind, names::join(&folder, &format!("{id}.md")))
        }
        (Some(kind), _) => match at_usual_path(id, &[kind], cx)? {
            AtUsualPath::Record(path) => (kind, path),
            AtUsualPath::Note(_) | AtUsualPath::Nothing => (kind, kind.path_for_init(id, cx)?),
        },
        (None, _) => {
            let file = Source { path: find(id, cx)?, text: None };
            let kind = catalogue::kind_of(&file, cx.config);
            match kind.task_files {
                Some(_) => (kind, task_files::known_path(&task_files::read(&file.path, cx)?, cx)?),
                None => (kind, file.path),
            }
        }
    };
    Ok(catalogue::layout(Some((kind.kind(), path)), cx.config))
}

/// The path of a record that is given by its id or by its path.
pub fn path_of(target: &str, cx: &Context) -> Result<String, Stop> {
    if target.ends_with(".md") || target.contains(['/', '\\']) {
        let outside = || Stop::usage(format!("{} is not inside the project", quote(target)));
        let path = names::inside_project(target).ok_or_else(outside)?;
        return Ok(task_files::read(&path, cx).tolerate()?.map_or(path, |record| record.path));
    }
    check_id(target)?;
    find(target, cx)
}

/// If no record has the id, this is where one of the default kind would be. It may yet turn up on another branch.
fn find(id: &str, cx: &Context) -> Result<String, Stop> {
    let note = match at_usual_path(id, KINDS, cx)? {
        AtUsualPath::Record(path) => return Ok(path),
        AtUsualPath::Note(path) => Some(path),
        AtUsualPath::Nothing => None,
    };
    let searches: Vec<_> = KINDS.iter().map(|kind| kind.search(id, cx)).collect();
    for found in searches {
        if let Some(path) = found? {
            return Ok(path);
        }
    }
    // A note may have a record's name. It is meant only if no record is.
    note.map_or_else(|| DEFAULT.path_for_init(id, cx), Ok)
}

enum AtUsualPath {
    Record(String),
    Note(String),
    Nothing,
}

fn at_usual_path(id: &str, kinds: &[RecordKind], cx: &Context) -> Asked<AtUsualPath> {
    let paths = kinds.iter().filter_map(|kind| kind.usual_path(id, cx.config));
    let asked: Vec<_> = paths.map(|path| (cx.facts.file_exists(&path), path)).collect();
    let mut note = None;
    for (exists, path) in asked {
        if !exists.tolerate()?.unwrap_or(false) {
            continue;
        }
        if !recognition::is_note_at(&path, cx)? {
            return Ok(AtUsualPath::Record(path));
        }
        note.get_or_insert(path);
    }
    Ok(note.map_or(AtUsualPath::Nothing, AtUsualPath::Note))
}
