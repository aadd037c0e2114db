//! The work at one moment: a version of each changed file.
//!
//! Evidence is bound to a snapshot in one of two ways. An approval lists each [`File`], so that it can
//! name what has changed since. A verdict keeps only one [fingerprint](super::fingerprint) of the whole. Users' records
//! hold both, so neither spelling may change.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::layout::Place;
use crate::api::facts::ChangedFile;
use crate::document::formatter::respelling::passage_key;
use crate::names::is_secret;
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
    /// Git's mode. A version that was logged without one stands for any.
    pub mode: Option<String>,
    /// The fingerprint that a formatter does not move, once it has been worked out.
    pub layout: Option<String>,
}

/// A version of a file, and where to find it.
#[derive(Clone)]
pub struct Found {
    pub file: File,
    pub place: Place,
    /// A revision that has the file as it was before the work. `None` stands for HEAD.
    pub base: Option<String>,
}

impl File {
    pub fn withheld(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            fingerprint: WITHHELD.to_owned(),
            added: 0,
            removed: 0,
            mode: None,
            layout: None,
        }
    }

    pub fn is_deleted(&self) -> bool {
        self.fingerprint == DELETED
    }

    pub fn is_withheld(&self) -> bool {
        self.fingerprint == WITHHELD
    }

    /// Whether it is this very version, or differs from it in layout alone.
    pub fn is_like(&self, other: &Self) -> bool {
        let has_its_mode = self.mode.is_none() || other.mode.is_none() || self.mode == other.mode;
        let has_its_layout = self.layout.is_some() && self.layout == other.layout;
        has_its_mode && (self.fingerprint == other.fingerprint || has_its_layout)
    }

    /// A few digits for this path, content and mode together.
    pub fn digest(&self) -> String {
        let parts = [&self.path, &self.fingerprint].into_iter().chain(&self.mode);
        words::fingerprint(parts.map(String::as_str)).chars().take(8).collect()
    }

    /// A link or a submodule has no text of its own.
    pub fn may_be_text(&self) -> bool {
        let is_plain = self.mode.as_ref().is_none_or(|mode| mode.starts_with("100"));
        is_plain && !self.is_deleted() && !self.is_withheld()
    }

    /// Whether its content may be read for a person to see.
    pub fn can_be_shown(&self) -> bool {
        self.may_be_text() && !is_secret(&self.path) && !self.path.starts_with("../")
    }
}

impl Found {
    /// A change from HEAD that is not committed yet.
    pub fn uncommitted(file: File, place: Place) -> Self {
        Self { file, place, base: None }
    }
}

impl From<&ChangedFile> for File {
    fn from(ChangedFile { path, blob, mode, added, removed }: &ChangedFile) -> Self {
        let fingerprint = match blob {
            Some(blob) => blob.chars().take(10).collect(),
            None => DELETED.to_owned(),
        };
        Self {
            path: path.clone(),
            fingerprint,
            added: *added,
            removed: *removed,
            mode: mode.clone(),
            layout: None,
        }
    }
}

/// One word for the exact contents of these files, whatever their order. The reviews that release 0.1 wrote have it.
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

/// Some versions of files, oldest first, as one list: each file as it is last, with all its lines and
/// its first base.
pub fn combined(versions: impl IntoIterator<Item = Found>) -> Vec<Found> {
    let mut files: BTreeMap<String, Found> = BTreeMap::new();
    for mut found in versions {
        if let Some(old) = files.remove(&found.file.path) {
            found.file.added = found.file.added.saturating_add(old.file.added);
            found.file.removed = found.file.removed.saturating_add(old.file.removed);
            found.base = old.base;
        }
        files.insert(found.file.path.clone(), found);
    }
    files.into_values().collect()
}

pub fn files(found: impl IntoIterator<Item = Found>) -> Vec<File> {
    found.into_iter().map(|found| found.file).collect()
}
