//! From an id to a record's path.

use super::{Stop, check_id, kind_named, links, loops, plans, recognition, usage};
use crate::api::config::Config;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Kind, Layout};
use crate::layout;
use crate::names;
use crate::words;
use crate::workflow::Context;

pub fn layout(path: Option<String>, config: &Config) -> Layout {
    let (folder, patterns) = (config.feature_folder.clone(), layout::patterns(config));
    Layout { folder, patterns, unformatted: layout::unformatted(config), forge: config.forge, path }
}

/// The record that has this id. If none has, where one of `kind` would go: by default a feature,
/// which may yet turn up on another branch.
pub fn locate(
    id: &str,
    kind: Option<&str>,
    subject: Option<&str>,
    cx: &Context,
) -> Result<String, Stop> {
    check_id(id)?;
    let kind = kind.map(kind_named).transpose()?;
    if let (Some(Kind::Review), Some(subject)) = (kind, subject) {
        let folder = layout::reviews_of(&links::path_of(subject, cx)?, cx.config);
        return Ok(names::join(&folder, &format!("{id}.md")));
    }
    if kind == Some(Kind::Loop) {
        return loops::search(id, cx)?.map_or_else(|| Ok(loops::new_path(id, cx)?), Ok);
    }
    let kinds =
        Kind::ALL.into_iter().filter(|each| kind.map_or(*each != Kind::Loop, |kind| kind == *each));
    let usual: Vec<_> = kinds.map(|kind| layout::path_of(kind, id, cx.config)).collect();
    let exist: Vec<_> = usual.iter().map(|path| cx.facts.file_exists(path).tolerate()).collect();
    let exist = exist.into_iter().collect::<Asked<Vec<_>>>()?;
    let existing = usual.iter().zip(exist).filter(|(_, exists)| matches!(exists, Ok(true)));
    // A note may have a record's name. It is meant only if no record is.
    let mut note = None;
    for (path, _) in existing {
        if !recognition::is_foreign_at(path, cx)? {
            return Ok(path.clone());
        }
        note.get_or_insert(path.clone());
    }
    let may_be = |wanted| kind.is_none_or(|kind| kind == wanted);
    let progress = may_be(Kind::Progress).then(|| search(id, cx)).transpose();
    let plan =
        may_be(Kind::Plan).then(|| plans::search(id, &cx.config.plan_folder, cx)).transpose();
    let review = kind.is_none().then(|| search_reviews(id, cx)).transpose();
    let item = kind.is_none().then(|| loops::search(id, cx)).transpose();
    let mut found = None;
    for candidate in [progress, plan, review, item] {
        found = if found.is_none() { candidate?.flatten() } else { found };
    }
    Ok(found
        .or(note)
        .unwrap_or_else(|| layout::path_of(kind.unwrap_or(Kind::Feature), id, cx.config)))
}

/// A progress file in a subfolder, or with a date before its id. An archived one comes last.
fn search(id: &str, cx: &Context) -> Result<Option<String>, Stop> {
    let is_named = |path: &String| {
        let own = layout::id_of(Kind::Progress, path);
        [names::id_of(path), own, without_date(own)].contains(&id)
    };
    let matches = cx.progress_files()?.into_iter().filter(is_named);
    let (archived, current): (Vec<_>, _) = matches.partition(|path| layout::is_archived(path));
    only_record(id, if current.is_empty() { archived } else { current }, cx)
}

fn search_reviews(id: &str, cx: &Context) -> Result<Option<String>, Stop> {
    let mut paths = cx.review_files(&cx.config.review_folder)?;
    paths.retain(|path| names::id_of(path) == id);
    only_record(id, paths, cx)
}

/// Notes are no rivals to a record of their name.
pub fn only_record(id: &str, matches: Vec<String>, cx: &Context) -> Result<Option<String>, Stop> {
    let asked: Vec<_> = matches.iter().map(|path| recognition::is_foreign_at(path, cx)).collect();
    let mut records = Vec::new();
    for (path, is_foreign) in matches.into_iter().zip(asked) {
        if !is_foreign? {
            records.push(path);
        }
    }
    only(id, records)
}

pub fn only(id: &str, mut matches: Vec<String>) -> Result<Option<String>, Stop> {
    if matches.len() > 1 {
        let paths = words::some_of(matches.iter().map(String::as_str));
        return Err(usage(format!("{} could mean {paths}; give the path", words::quote(id))));
    }
    Ok(matches.pop())
}

fn without_date(id: &str) -> &str {
    let is_date = |date: &str| date.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    id.split_at_checked("2031-02-03-".len())
        .filter(|(date, _)| is_date(date))
        .map_or(id, |(_, topic)| topic)
}
