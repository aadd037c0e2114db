//! Which log goes with which task file. A file that has none is given the one that it would start with.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::log::{KIND, Log, VERSION_KEY};
use super::tool::{FILE_NAME, Place, Tool};
use crate::api::Content;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate, if_known};
use crate::names::{self, portable};
use crate::workflow::Context;

pub struct Pair {
    pub log: Source,
    /// `None` if the log cannot be read, or its task file is gone.
    pub file: Option<String>,
}

/// Every checklist of the project. `also` is a task file that the host may not list, as an unsaved one.
pub fn all(also: Option<&str>, cx: &Context) -> Asked<Vec<Pair>> {
    let folder = cx.config.folder(KIND);
    let (logs, files) = (cx.files_below(folder, ".md"), in_usual_places(cx));
    let (mut logs, mut files) = (logs?, files?);
    files.extend(also.filter(|path| !files.iter().any(|file| file == path)).map(str::to_owned));
    logs.retain(|path| is_log_path(path, cx.config));
    let mut pairs: Vec<_> = cx.read_all(logs)?.into_iter().map(|log| pair(log, &files)).collect();
    if !without_log(&files, &pairs).is_empty() {
        let deleted = deleted_logs(&pairs, cx)?;
        pairs.extend(deleted.into_iter().map(|log| pair(log, &files)));
    }

    let mut taken: FxHashSet<_> =
        pairs.iter().map(|pair| portable::fold(names::id_of(&pair.log.path))).collect();
    for (file, place) in without_log(&files, &pairs) {
        let by_path = names::slug(file.strip_suffix(FILE_NAME).unwrap_or(file));
        let is_free =
            |id: &String| names::id_fault(id).is_none() && taken.insert(portable::fold(id));
        let ids = [place.name().to_owned(), place.folder_name.to_owned(), by_path];
        let numbered = (2..).map(|number| format!("checklist-{number}"));
        let Some(id) = ids.into_iter().chain(numbered).find(is_free) else { continue };
        let log =
            Source { path: log_path(&id, cx), text: Some(Content::Text(Log::blank(&id, file))) };
        pairs.push(Pair { log, file: Some(file.to_owned()) });
    }
    Ok(pairs)
}

/// The log of a task file, or the one that a log's path with no file stands for.
pub fn record_for(file: &Source, cx: &Context) -> Asked<Option<Source>> {
    let path = file.path.as_str();
    if is_log_path(path, cx.config) {
        let pairs = if file.text.is_none() { all(None, cx)? } else { Vec::new() };
        return Ok(pairs.into_iter().map(|pair| pair.log).find(|log| log.path == path));
    }
    let place = Place::of(path);
    if file.text.is_none() && place.is_none() {
        return Ok(None);
    }
    // Nearly always the log has the folder's name, and then no other file need be looked at.
    let is_its_own = |log: &Source| named_file(log).as_deref() == Some(path);
    if let Some(place) = place.filter(|place| names::id_fault(place.name()).is_none()) {
        let usual = cx.read_all([log_path(place.name(), cx)]).tolerate()?.unwrap_or_default();
        if let Some(log) = usual.into_iter().find(is_its_own) {
            return Ok(Some(log));
        }
    }
    if place.is_none() {
        let logs = cx.read_all(cx.files_below(cx.config.folder(KIND), ".md")?)?;
        return Ok(logs.into_iter().find(is_its_own));
    }
    let pairs = all(file.text.as_ref().map(|_| path), cx)?;
    let own = pairs.iter().find(|pair| pair.file.as_deref() == Some(path));
    let damaged = || {
        let is_named = |log: &Source| Some(names::id_of(&log.path)) == place.map(Place::name);
        pairs.iter().find(|pair| is_named(&pair.log) && is_damaged(&pair.log))
    };
    Ok(own.or_else(damaged).map(|pair| pair.log.clone()))
}

/// The task file that a log names, wherever it has been archived to.
pub fn open(named: &str, cx: &Context) -> Asked<Option<(String, Content)>> {
    if let Some(content) = cx.facts.read_file(named)? {
        return Ok(Some((named.to_owned(), content)));
    }
    let Some(moved) = moved_to(named, &in_usual_places(cx)?) else { return Ok(None) };
    Ok(cx.facts.read_file(&moved)?.map(|content| (moved, content)))
}

/// The one of these files that a task file has become. If it was archived twice, that is the later.
pub fn moved_to(named: &str, files: &[String]) -> Option<String> {
    let old = Place::of(named)?;
    let namesakes = files.iter().filter_map(|file| {
        let new = Place::of(file).filter(|new| (new.tool, new.name()) == (old.tool, old.name()))?;
        Some((!new.is_archived, file))
    });
    namesakes.max().map(|(_, file)| file.clone())
}

/// A log that cannot be read may be of anything, so it counts.
pub fn is_tracked(log: &Source) -> bool {
    log.text.as_ref().is_some_and(|text| {
        Log::parse(&log.path, text).is_none_or(|(_, log)| log.adoption().is_some())
    })
}

pub fn named_file(log: &Source) -> Option<String> {
    Some(Log::parse(&log.path, log.text.as_ref()?)?.1.file)
}

pub fn is_log_path(path: &str, config: &Config) -> bool {
    names::split_markdown(path).is_some_and(|(folder, _)| folder == config.folder(KIND))
}

fn log_path(id: &str, cx: &Context) -> String {
    names::join(cx.config.folder(KIND), &format!("{id}.md"))
}

fn in_usual_places(cx: &Context) -> Asked<Vec<String>> {
    let asked = Tool::ALL.map(|tool| cx.files_below(tool.folder(), FILE_NAME));
    let mut files = asked.into_iter().collect::<Asked<Vec<_>>>()?.concat();
    files.retain(|file| Place::of(file).is_some());
    Ok(files)
}

fn pair(log: Source, files: &[String]) -> Pair {
    let file = named_file(&log).and_then(|named| {
        if Place::of(&named).is_none() || files.contains(&named) {
            Some(named)
        } else {
            moved_to(&named, files)
        }
    });
    Pair { log, file }
}

/// Where two have one name, it goes to the one that is open, or else to the one that was archived last.
fn without_log<'f>(files: &'f [String], pairs: &[Pair]) -> Vec<(&'f str, Place<'f>)> {
    let paired: FxHashSet<_> = pairs.iter().filter_map(|pair| pair.file.as_ref()).collect();
    // A log that cannot be read still stands for the file of its name, which must not start afresh.
    let unreadable = pairs.iter().filter(|pair| pair.file.is_none() && is_damaged(&pair.log));
    let unreadable: FxHashSet<_> = unreadable.map(|pair| names::id_of(&pair.log.path)).collect();
    let others = files.iter().filter(|file| !paired.contains(file));
    let mut places: Vec<_> =
        others.filter_map(|file| Some((file.as_str(), Place::of(file)?))).collect();
    places.retain(|(_, place)| !unreadable.contains(place.name()));
    places.sort_by_key(|(file, place)| {
        (place.is_archived, place.tool, place.is_archived.then_some(Reverse(*file)), *file)
    });
    places
}

fn is_damaged(log: &Source) -> bool {
    let has_marks =
        |content: &Content| content.legible().is_none_or(|text| text.contains(VERSION_KEY));
    log.text.as_ref().is_some_and(has_marks) && named_file(log).is_none()
}

/// The logs that git has and the work tree lacks. Deleting one lifts no gate, and the next write brings it back.
fn deleted_logs(present: &[Pair], cx: &Context) -> Asked<Vec<Source>> {
    if if_known(cx.facts.repository())?.is_none() {
        return Ok(Vec::new());
    }
    let mut paths = if_known(cx.facts.tracked_below(cx.config.folder(KIND), ".md").map(Some))?
        .unwrap_or_default();
    let present: FxHashSet<_> = present.iter().map(|pair| &pair.log.path).collect();
    paths.retain(|path| {
        is_log_path(path, cx.config) && !names::is_companion(path) && !present.contains(path)
    });
    let read = |path: String| Ok(Source { text: cx.facts.file_at(None, &path)?, path });
    let asked: Vec<_> = paths.into_iter().map(read).collect();
    asked.into_iter().collect()
}
