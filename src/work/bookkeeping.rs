//! Which changed files only track the work, and so are no part of it.

use rustc_hash::FxHashSet;

use super::context::Context;
use crate::api::facts::Asked;
use crate::names;

/// The records among these paths, their locks, other tools' task files, and the checks' reports.
/// A note that lies among the records is work.
pub fn among<'p>(
    paths: impl IntoIterator<Item = &'p str>,
    cx: &Context,
) -> Asked<FxHashSet<&'p str>> {
    let mut bookkeeping = FxHashSet::default();
    let mut asked = Vec::new();
    for path in paths {
        if is_scaffolding(path) || cx.config.is_report(path) || cx.records.is_task_file_path(path) {
            bookkeeping.insert(path);
        } else if cx.records.is_record_path(path, cx.config) && bookkeeping.insert(path) {
            asked.push((path, cx.records.is_note(path, cx)));
        }
    }
    for (path, is_note) in asked {
        if is_note? {
            bookkeeping.remove(path);
        }
    }
    Ok(bookkeeping)
}

/// The files without the bookkeeping.
pub fn without<File>(
    mut files: Vec<File>,
    path_of: impl Fn(&File) -> &str,
    cx: &Context,
) -> Asked<Vec<File>> {
    let bookkeeping = among(files.iter().map(&path_of), cx)?;
    let bookkeeping: FxHashSet<_> = bookkeeping.into_iter().map(str::to_owned).collect();
    files.retain(|file| !bookkeeping.contains(path_of(file)));
    Ok(files)
}

/// A write's lock or temporary file. One that was killed leaves them behind.
pub fn is_scaffolding(path: &str) -> bool {
    let name = names::file_name(path);
    let guards_our_file =
        name.starts_with('.') && [".md.", ".log."].iter().any(|own| name.contains(own));
    guards_our_file && [".lock", ".lock.recovery", ".tmp"].iter().any(|end| name.ends_with(end))
}
