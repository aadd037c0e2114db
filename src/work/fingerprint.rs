//! One word for a whole diff. Users' records hold these, so no spelling here may change.

use super::layout::{self, Place};
use crate::api::facts::{Asked, ChangedFile, Facts};
use crate::words;

const PLAIN_MODE: &str = "100644";
const EXECUTABLE_MODE: &str = "100755";

/// One word for these files' bytes and modes.
pub fn exact(files: &[&ChangedFile]) -> String {
    of_versions(files.iter().map(|file| version(file, file.blob.as_deref())).collect())
}

/// The word that a formatter does not change, and a change of mode does. `base` is where the diff starts.
pub fn of_layout(
    files: &[&ChangedFile],
    base: Option<&str>,
    place_of: &dyn Fn(&str) -> Place,
    facts: &Facts,
) -> Asked<String> {
    let base = Place::Commit(base.unwrap_or("HEAD").to_owned());
    let (mut texts, mut others): (Vec<&ChangedFile>, Vec<&ChangedFile>) =
        files.iter().partition(|file| has_changed_lines(file));
    texts.sort_by_key(|file| &file.path);
    others.extend(texts.split_off(texts.len().min(layout::MAX_FILES)));
    let layouts = |file: &ChangedFile| {
        (layout::at(&file.path, &place_of(&file.path), facts), layout::at(&file.path, &base, facts))
    };
    let asked: Vec<_> = texts.iter().map(|file| layouts(file)).collect();

    let mut versions: Vec<_> =
        others.iter().map(|file| version(file, file.blob.as_deref())).collect();
    for (file, (now, at_base)) in texts.into_iter().zip(asked) {
        let (now, at_base) = (now?, at_base?);
        // The mode at the base is not known, so a file that has become executable must count.
        let is_only_formatted = now.is_some() && now == at_base && special_mode(file).is_none();
        if !is_only_formatted {
            versions.push(version(file, now.as_deref().or(file.blob.as_deref())));
        }
    }
    Ok(of_versions(versions))
}

/// Git counts no lines for a binary file or a change of mode. A link or a submodule has no layout.
fn has_changed_lines(file: &ChangedFile) -> bool {
    file.blob.is_some()
        && (file.added > 0 || file.removed > 0)
        && matches!(special_mode(file), None | Some(EXECUTABLE_MODE))
}

fn special_mode(file: &ChangedFile) -> Option<&str> {
    file.mode.as_deref().filter(|mode| *mode != PLAIN_MODE)
}

fn version(file: &ChangedFile, content: Option<&str>) -> String {
    let mode = special_mode(file).unwrap_or_default();
    format!("{}\0{}\0{mode}", file.path, content.unwrap_or_default())
}

fn of_versions(mut versions: Vec<String>) -> String {
    versions.sort();
    words::fingerprint(versions.iter().map(String::as_str))
}
