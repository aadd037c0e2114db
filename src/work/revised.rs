//! How the work differs from an earlier version that a person has seen.

use rustc_hash::FxHashMap;

use super::snapshot::{File, Found};
use crate::api::facts::{Asked, Facts, Tolerate};
use crate::api::{Content, Revised};
use crate::names::is_secret;

/// The files of `now` that are not as they were `seen`, and those that are no longer part of the work.
pub fn since(seen: &[File], now: &[Found], facts: &Facts) -> Asked<Vec<Revised>> {
    let mut left: FxHashMap<_, _> = seen.iter().map(|file| (&file.path, file)).collect();
    let mut asked = Vec::new();
    for Found { file, base, .. } in now {
        let before = match left.remove(&file.path) {
            Some(old) if old.is_like(file) => continue,
            Some(old) => as_seen(old, facts),
            None if file.can_be_shown() || file.is_deleted() => {
                at_base(file, base.as_deref(), facts)
            }
            None => Ok(None),
        };
        let after =
            if file.is_deleted() { Ok(Some(String::new())) } else { in_work_tree(file, facts) };
        asked.push((&file.path, before, after));
    }
    let put_back = seen.iter().filter(|old| left.contains_key(&old.path));
    asked.extend(put_back.map(|old| (&old.path, as_seen(old, facts), at_base(old, None, facts))));
    let revised = |(path, before, after): (&String, Asked<_>, Asked<_>)| {
        Ok(Revised { path: path.clone(), before: before?, after: after? })
    };
    asked.into_iter().map(revised).collect()
}

/// A file's text, which is empty if there is no such file.
pub fn text_of(content: Asked<Option<Content>>) -> Asked<Option<String>> {
    Ok(match content.tolerate()? {
        Ok(Some(Content::Text(text))) => Some(text),
        Ok(None) => Some(String::new()),
        _ => None,
    })
}

fn as_seen(file: &File, facts: &Facts) -> Asked<Option<String>> {
    if !file.can_be_shown() {
        return Ok(file.is_deleted().then(String::new));
    }
    match facts.blob(&file.fingerprint, &file.path).tolerate()? {
        Ok(Some(Content::Text(text))) => Ok(Some(text)),
        _ => Ok(None),
    }
}

fn at_base(file: &File, base: Option<&str>, facts: &Facts) -> Asked<Option<String>> {
    if is_secret(&file.path) {
        return Ok(None);
    }
    text_of(facts.file_at(base.or(Some("HEAD")), &file.path))
}

fn in_work_tree(file: &File, facts: &Facts) -> Asked<Option<String>> {
    if !file.can_be_shown() {
        return Ok(None);
    }
    text_of(facts.read_file(&file.path))
}
