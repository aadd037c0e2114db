//! Files whose names mark them as secrets. They are named, and their content is never shown.

use crate::api::DiffQuery;
use crate::api::facts::{Asked, Change, ChangedPath, Facts};
use crate::issue::{Issue, Rule};
use crate::names::is_secret;
use crate::words::some_of;

pub struct Patch {
    pub text: String,
    pub withheld: Vec<String>,
}

/// The one way to a patch, so that no page or brief can hold a secret.
pub fn diff(DiffQuery { base, paths }: &DiffQuery, facts: &Facts) -> Asked<Patch> {
    let (withheld, shown): (Vec<_>, Vec<_>) =
        paths.iter().map(String::as_str).partition(|path| is_secret(path));
    let text =
        if shown.is_empty() { String::new() } else { facts.diff_since(base.as_deref(), &shown)? };
    Ok(Patch { text, withheld: withheld.into_iter().map(str::to_owned).collect() })
}

/// Whether a commit of this change would hold a secret's content.
pub fn would_be_committed(file: &ChangedPath) -> bool {
    file.change != Change::Deleted && is_secret(&file.path)
}

/// An untracked secret is neither shown, fingerprinted nor committed.
pub fn is_withheld(file: &ChangedPath) -> bool {
    !file.is_tracked && would_be_committed(file)
}

pub fn warn_of_new(changed: &[ChangedPath], record: &str) -> Option<Issue> {
    let is_new = |file: &&ChangedPath| file.change == Change::Added && is_secret(&file.path);
    let names = some_of(changed.iter().filter(is_new).map(|file| file.path.as_str()));
    if names.is_empty() {
        return None;
    }
    let message = format!(
        "new, and named like a secret, so no diff shows it and no printed command commits it: {names}; add it to .gitignore"
    );
    Some(Issue::new(record, Rule::SecretFile, message).warning())
}
