//! Too many new files to be anyone's work. Nearly always, a folder is missing from `.gitignore`.

use rustc_hash::FxHashMap;

use crate::api::facts::{Change, ChangedPath};
use crate::issue::{Issue, Rule};
use crate::words::preview;

const MAX_FILES: usize = 10_000;
/// A record lists each file, and must stay well under a megabyte.
const MAX_PATH_BYTES: usize = 450_000;

/// Fails if these hold more new files than a record can list.
pub fn check(changed: &[ChangedPath], record: &str) -> Result<(), Issue> {
    let new = changed.iter().filter(|file| file.change == Change::Added);
    let paths: Vec<_> = new.map(|file| file.path.as_str()).collect();
    let bytes: usize = paths.iter().map(|path| path.len()).sum();
    if paths.len() > MAX_FILES || bytes > MAX_PATH_BYTES {
        return Err(refusal(&paths, record));
    }
    Ok(())
}

/// Names the folder that has most of these files.
pub fn refusal(paths: &[&str], record: &str) -> Issue {
    let (folder, count) = fullest_folder(paths);
    let place = if folder.is_empty() { "the project's root" } else { folder };
    let message = format!(
        "{} has {count} files that git does not ignore, and that is too many to review or to list in a record; add them to .gitignore, or move them out of the project",
        preview(place, 200)
    );
    Issue::new(record, Rule::LimitExceeded, message)
}

/// The top folder with the most files, or the one inside it that has nearly all of those.
fn fullest_folder<'p>(paths: &[&'p str]) -> (&'p str, usize) {
    let mut fullest = ("", paths.len());
    while let Some((child, count)) = fullest_child(fullest.0, paths) {
        let needed = if fullest.0.is_empty() { fullest.1 / 10 } else { fullest.1 * 9 / 10 };
        if count <= needed {
            break;
        }
        fullest = (child, count);
    }
    fullest
}

/// Both folders end in `/`, unless one is the root.
fn fullest_child<'p>(folder: &str, paths: &[&'p str]) -> Option<(&'p str, usize)> {
    let mut counts = FxHashMap::default();
    for path in paths {
        let length = path.strip_prefix(folder).and_then(|rest| rest.find('/'));
        if let Some(child) = length.and_then(|length| path.get(..=folder.len() + length)) {
            *counts.entry(child).or_insert(0) += 1;
        }
    }
    counts.into_iter().max_by_key(|(child, count)| (*count, *child))
}

#[cfg(test)]
mod tests {
    use super::fullest_folder;

    #[test]
    fn the_folder_to_ignore_is_named() {
        let mut paths = vec!["app/src/a.js".to_owned(), "README.md".to_owned()];
        paths
            .extend((0..100).map(|number| format!("app/node_modules/p{}/{number}.js", number % 5)));
        let paths: Vec<_> = paths.iter().map(String::as_str).collect();
        assert_eq!(fullest_folder(&paths), ("app/node_modules/", 100));
        assert_eq!(fullest_folder(&["a.log", "b.log"]), ("", 2));
    }
}
