//! What someone said of the work. It holds only for the snapshot that they saw.

use itertools::Itertools;

use super::snapshot::File;

/// The versions of files that a person has approved, sorted.
pub struct Approved<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Approved<'a> {
    /// A file that was withheld was not seen, so nothing approves it.
    pub fn of(shown: impl Iterator<Item = &'a File>) -> Self {
        Self(shown.filter(|file| !file.is_withheld()).map(File::version).sorted().dedup().collect())
    }

    pub fn covers(&self, file: &File) -> bool {
        self.0.binary_search(&file.version()).is_ok()
    }

    /// Whether any version of the file was approved.
    pub fn knows(&self, path: &str) -> bool {
        self.0.binary_search_by_key(&path, |(known, _)| known).is_ok()
    }
}
