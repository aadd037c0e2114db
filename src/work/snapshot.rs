//! The work at one moment: a version of each changed file.
//!
//! Evidence is bound to a snapshot in one of two ways. An approval lists each [`File`], so that it can
//! name what has changed since. A verdict keeps only the [`fingerprint`] of the whole. Users' records
//! hold both, so neither spelling may change.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::api::facts::ChangedFile;
use crate::document::formatter::respelling::passage_key;
use crate::words;

const DELETED: &str = "deleted";
/// This stands for the fingerprint of an untracked secret. Even the start of a hash would help to
/// guess a short one.
const WITHHELD: &str = "withheld";

/// One version of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub path: String,
    /// The start of git's id for the content, so that it can be compared with any commit.
    pub fingerprint: String,
    pub added: u32,
    pub removed: u32,
}

impl File {
    pub fn withheld(path: &str) -> Self {
        Self { path: path.to_owned(), fingerprint: WITHHELD.to_owned(), added: 0, removed: 0 }
    }

    pub fn is_deleted(&self) -> bool {
        self.fingerprint == DELETED
    }

    pub fn is_withheld(&self) -> bool {
        self.fingerprint == WITHHELD
    }

    pub fn version(&self) -> (&str, &str) {
        (&self.path, &self.fingerprint)
    }
}

impl From<&ChangedFile> for File {
    fn from(ChangedFile { path, blob, added, removed, .. }: &ChangedFile) -> Self {
        let fingerprint = match blob {
            Some(blob) => blob.chars().take(10).collect(),
            None => DELETED.to_owned(),
        };
        Self { path: path.clone(), fingerprint, added: *added, removed: *removed }
    }
}

/// One word for the exact contents of these files, whatever their order.
pub fn fingerprint(files: &[&ChangedFile]) -> String {
    let mut versions: Vec<_> = files
        .iter()
        .map(|file| format!("{}\0{}", file.path, file.blob.as_deref().unwrap_or_default()))
        .collect();
    versions.sort();
    words::fingerprint(versions.iter().map(String::as_str))
}

/// One word for a document's wording and for what goes with it. A formatter does not change it.
pub fn fingerprint_of_wording<'a>(text: &str, rest: impl Iterator<Item = &'a str>) -> String {
    let wording = passage_key(text);
    let mut parts = vec![wording.as_str()];
    for part in rest {
        parts.push(part);
    }
    words::fingerprint(parts.into_iter())
}

pub fn names<'f>(files: impl IntoIterator<Item = &'f File>) -> String {
    words::some_of(files.into_iter().map(|file| file.path.as_str()))
}

pub fn paths(files: &[File]) -> FxHashSet<&str> {
    files.iter().map(|file| file.path.as_str()).collect()
}

/// Some versions of files, oldest first, as one list: each file as it is last, with all its lines.
pub fn combined(versions: impl IntoIterator<Item = File>) -> Vec<File> {
    let mut files: BTreeMap<String, File> = BTreeMap::new();
    for mut file in versions {
        if let Some(old) = files.get(&file.path) {
            file.added = file.added.saturating_add(old.added);
            file.removed = file.removed.saturating_add(old.removed);
        }
        files.insert(file.path.clone(), file);
    }
    files.into_values().collect()
}
