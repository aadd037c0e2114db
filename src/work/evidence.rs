//! What someone said of the work. It holds only for the snapshot that they saw.

use rustc_hash::FxHashMap;

use super::layout::{self, Place};
use super::snapshot::{File, Found};
use crate::api::facts::{Asked, Facts, Tolerate};

/// The versions of files that someone has seen, by path.
#[derive(Default)]
pub struct Seen<'a>(FxHashMap<&'a str, Vec<&'a File>>);

impl<'a> Seen<'a> {
    /// A file that was withheld was not seen, so nothing approves it.
    pub fn of(shown: impl IntoIterator<Item = &'a File>) -> Self {
        let mut seen = Self::default();
        for file in shown.into_iter().filter(|file| !file.is_withheld()) {
            seen.0.entry(&file.path).or_default().push(file);
        }
        seen
    }

    pub fn covers(&self, file: &File) -> bool {
        self.versions_of(&file.path).iter().any(|seen| seen.is_like(file))
    }

    /// Whether any version of the file was seen.
    pub fn knows(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// Keeps the files that differ from every version that was seen, and in more than their layout.
    pub fn beyond(&self, mut files: Vec<Found>, facts: &Facts) -> Asked<Vec<Found>> {
        files.retain(|found| !self.covers(&found.file));
        let has_layout = |found: &Found| {
            self.versions_of(&found.file.path).iter().any(|seen| seen.layout.is_some())
        };
        add_layouts(files.iter_mut().filter(|found| has_layout(found)), facts)?;
        files.retain(|found| !self.covers(&found.file));
        Ok(files)
    }

    /// The same, and also without a file that nobody saw because only a formatter has touched it.
    pub fn unreviewed(&self, files: Vec<Found>, facts: &Facts) -> Asked<Vec<Found>> {
        let files = self.beyond(files, facts)?;
        let is_only_formatted = |(at, found): (usize, &Found)| {
            if at >= layout::MAX_FILES || self.knows(&found.file.path) {
                return Ok(false);
            }
            differs_in_layout_alone(found, facts)
        };
        let asked: Vec<_> = files.iter().enumerate().map(is_only_formatted).collect();
        let mut unreviewed = Vec::new();
        for (found, is_only_formatted) in files.into_iter().zip(asked) {
            if !is_only_formatted? {
                unreviewed.push(found);
            }
        }
        Ok(unreviewed)
    }

    fn versions_of(&self, path: &str) -> &[&File] {
        self.0.get(path).map_or(&[], Vec::as_slice)
    }
}

/// Reads these files, and gives each the fingerprint that a formatter does not move.
pub fn add_layouts<'f>(files: impl Iterator<Item = &'f mut Found>, facts: &Facts) -> Asked<()> {
    let asked: Vec<_> = files
        .filter(|found| found.file.may_be_text())
        .take(layout::MAX_FILES)
        .map(|found| (layout::at(&found.file.path, &found.place, facts), found))
        .collect();
    for (layout, found) in asked {
        found.file.layout = layout?;
    }
    Ok(())
}

/// A change of mode has the same content as before, and must not pass for one of layout.
fn differs_in_layout_alone(Found { file, place, base }: &Found, facts: &Facts) -> Asked<bool> {
    if file.mode.as_deref() != Some("100644") {
        return Ok(false);
    }
    let base = base.as_deref().unwrap_or("HEAD");
    let old = facts.blob_at(base, &file.path).tolerate()?.ok().flatten();
    if old.is_none_or(|blob| blob.starts_with(&file.fingerprint)) {
        return Ok(false);
    }
    let before = layout::at(&file.path, &Place::Commit(base.to_owned()), facts);
    let after = layout::at(&file.path, place, facts)?;
    Ok(after.is_some() && after == before?)
}
