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

/// Whether the work under review is the user's. Where its record names no claimant, it is the review's author's.
pub fn is_of_users_work(review: &Review, path: &str, cx: &Context) -> Asked<bool> {
    let Some(link) = &review.link else { return is_user(review, path, cx) };
    let subject = cx.records.subject(&link.subject, &link.unit, cx)?.unwrap_or_default();
    let claims = subject.units.under(&link.unit).filter_map(|unit| unit.claim.as_ref());
    let people: Vec<_> = claims.flat_map(|claim| &claim.people).collect();
    if people.is_empty() {
        return is_user(review, path, cx);
    }
    let user = cx.user()?;
    Ok(people.iter().any(|one| person::may_be_same(one, &user)))
}

/// The author of the commit that added the file.
fn first_committer(path: &str, cx: &Context) -> Asked<Option<String>> {
    let Some(head) = cx.facts.repository()?.and_then(|here| here.head) else { return Ok(None) };
    let commits = cx.facts.commits_naming(Key::Version.name(), path, &head, None)?;
    // The newest counts, since the file may have been deleted and made again.
    let Some(added) = commits.first() else { return Ok(None) };
    Ok(cx.facts.changes_in(&[&added.id])?.pop().and_then(|commit| commit.author))
}
