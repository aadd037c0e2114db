//! Which changed files only track the work, and so are no part of it.

use rustc_hash::FxHashSet;

use crate::api::facts::Asked;
use crate::layout;
use crate::workflow::Context;

/// The records among these paths, and their locks. A note that lies among the records is work.
pub fn among<'p>(
    paths: impl IntoIterator<Item = &'p str>,
    cx: &Context,
) -> Asked<FxHashSet<&'p str>> {
    let mut bookkeeping = FxHashSet::default();
    let mut asked = Vec::new();
    for path in paths {
        if layout::is_scaffolding(path) {
            bookkeeping.insert(path);
        } else if layout::is_record(path, cx.config) && bookkeeping.insert(path) {
            asked.push((path, (cx.is_foreign)(path, cx)));
        }
    }
    for (path, is_foreign) in asked {
        if is_foreign? {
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
