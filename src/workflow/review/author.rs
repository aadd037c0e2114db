//! Whose review it is.

use super::schema::Key;
use super::state::Review;
use crate::api::facts::Asked;
use crate::work::person;
use crate::workflow::Context;

/// Whether the user made the review at this path.
pub fn is_user(review: &Review, path: &str, cx: &Context) -> Asked<bool> {
    let user = cx.user();
    let author = match &review.author {
        Some(author) => Some(author.clone()),
        None => first_committer(path, cx)?,
    };
    // A review that names nobody and is in no commit was made in this work tree.
    let Some(author) = author else { return Ok(true) };
    Ok(person::may_be_same(&author, &user?))
}

/// The author of the commit that added the file.
fn first_committer(path: &str, cx: &Context) -> Asked<Option<String>> {
    let Some(head) = cx.facts.repository()?.and_then(|here| here.head) else { return Ok(None) };
    let commits = cx.facts.commits_naming(Key::Version.name(), path, &head, None)?;
    // The newest counts, since the file may have been deleted and made again.
    let Some(added) = commits.first() else { return Ok(None) };
    Ok(cx.facts.changes_in(&[&added.id])?.pop().and_then(|commit| commit.author))
}
