//! What differs in the work tree. Names are cheap and contents are not, so a caller lists the names
//! first, and measures only the files that its answer needs.

use rustc_hash::FxHashSet;

use crate::api::facts::{Asked, Change, ChangedFile, ChangedPath, Facts, Halt, Tolerate};

/// The paths that may differ from HEAD.
pub fn uncommitted(facts: &Facts) -> Asked<Vec<ChangedPath>> {
    listed(None, facts, &|| facts.uncommitted(None).map(Some))?
        .ok_or_else(|| Halt::unavailable("there is no git repository".to_owned()))
}

/// Lists the paths that may differ from `base`, or else HEAD. Gives `None` if git lacks that
/// commit, or there is no git.
pub fn since(base: Option<&str>, facts: &Facts) -> Asked<Option<Vec<ChangedPath>>> {
    listed(base, facts, &|| facts.changed_since(base, None))
}

/// Keeps the paths that do differ from HEAD, and looks up their contents' ids.
pub fn measure_uncommitted(paths: &[&str], facts: &Facts) -> Asked<Vec<ChangedFile>> {
    measured(paths, &|| facts.uncommitted(Some(paths)))
}

/// Keeps the paths that do differ from `base`, or else HEAD, and looks up their contents' ids.
pub fn measure_since(base: Option<&str>, paths: &[&str], facts: &Facts) -> Asked<Vec<ChangedFile>> {
    let lost = || Halt::unavailable("git no longer has the commit to compare with".to_owned());
    measured(paths, &|| facts.changed_since(base, Some(paths))?.ok_or_else(lost))
}

/// Takes out the repositories and worktrees that only lie inside this one, and returns them. A commit
/// would hold a link to each that nobody else can follow. A submodule is declared, so it stays.
pub fn take_nested_repositories(changed: &mut Vec<ChangedPath>) -> Vec<ChangedPath> {
    let declares_submodules = changed.iter().any(|file| file.path.ends_with(".gitmodules"));
    let is_nested = |file: &mut ChangedPath| {
        file.is_repository
            && file.change == Change::Added
            && !(file.is_tracked && declares_submodules)
    };
    changed.extract_if(.., is_nested).collect()
}

/// A host need not have the callback for names, since measuring everything tells them too.
fn listed(
    base: Option<&str>,
    facts: &Facts,
    measure_all: &dyn Fn() -> Asked<Option<Vec<ChangedFile>>>,
) -> Asked<Option<Vec<ChangedPath>>> {
    let mut listed = match facts.changed_paths(base).tolerate()? {
        Ok(paths) => paths,
        Err(why) if why.callback_is_missing => {
            measure_all()?.map(|files| files.into_iter().map(name_of).collect())
        }
        Err(why) => return Err(Halt::Unavailable(why)),
    };
    if let Some(files) = &mut listed {
        files.sort_by(|one, other| one.path.cmp(&other.path));
    }
    Ok(listed)
}

/// Nothing is known of the index here, so the file is taken to be staged, which is the safer guess.
fn name_of(ChangedFile { path, blob, .. }: ChangedFile) -> ChangedPath {
    let change = if blob.is_some() { Change::Modified } else { Change::Deleted };
    ChangedPath {
        path,
        change,
        is_tracked: true,
        is_staged: true,
        is_repository: false,
        is_in_submodule: false,
        is_unmerged: false,
    }
}

/// A host may give more files than it was asked for.
fn measured(paths: &[&str], ask: &dyn Fn() -> Asked<Vec<ChangedFile>>) -> Asked<Vec<ChangedFile>> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let wanted: FxHashSet<_> = paths.iter().copied().collect();
    let mut files = ask()?;
    files.retain(|file| wanted.contains(file.path.as_str()));
    Ok(files)
}
