//! The test files of a `test hashes` line, and the note that lets a formatter change their layout.
//!
//! Git's id for a file tells nothing of its content once the file has changed, so the fingerprint
//! that ignores layout is taken when the line is written.

use itertools::Itertools;

use super::ledger::event::LAYOUTS;
use crate::api::facts::{Asked, Facts, Tolerate};
use crate::names;
use crate::work::changes;
use crate::work::layout::{self, MAX_FILES, Place};

/// The line's files that are in the project, each with its hash.
pub fn files(hashes: &[(String, String)]) -> Vec<(String, &str)> {
    hashes
        .iter()
        .filter_map(|(path, hash)| {
            Some((names::inside_project(&path_as_hashed(path))?, hash.as_str()))
        })
        .collect()
}

/// The note for the files that the work tree has as they were hashed. The others are compared exactly.
pub fn layout_note(
    task: &str,
    hashes: &[(String, String)],
    facts: &Facts,
) -> Asked<Option<String>> {
    let mut files = files(hashes);
    files.truncate(MAX_FILES);
    let paths: Vec<_> = files.iter().map(|(path, _)| path.as_str()).collect();
    let Ok(changed) = changes::measure_uncommitted(&paths, facts).tolerate()? else {
        return Ok(None);
    };
    let ask = |(path, hash): &(String, &str)| -> Asked<Option<String>> {
        let blob = match changed.iter().find(|file| file.path == *path) {
            Some(file) => file.blob.clone(),
            None => facts.blob_at("HEAD", path).tolerate()?.unwrap_or_default(),
        };
        if !blob.is_some_and(|blob| blob.starts_with(hash)) {
            return Ok(None);
        }
        Ok(layout::at(path, &Place::WorkTree, facts)?.map(|layout| format!("{hash}={layout}")))
    };
    let asked: Vec<_> = files.iter().map(ask).collect();
    let pairs = asked.into_iter().collect::<Asked<Vec<_>>>()?.into_iter().flatten().join(" ");
    if pairs.is_empty() {
        return Ok(None);
    }
    Ok(Some(format!("Note {task}: {LAYOUTS} {pairs}")))
}

/// Restores the underscores in a path that a formatter took for emphasis and rewrote as `*`. This
/// is safe because Windows forbids `*` in names, so no shared file has one.
fn path_as_hashed(written: &str) -> String {
    let is_windows_path =
        written.contains('\\') && !written.contains('/') && !written.starts_with('\\');
    let unescaped = if is_windows_path { written.to_owned() } else { written.replace("\\_", "_") };
    unescaped.replace('*', "_")
}
