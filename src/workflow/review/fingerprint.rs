//! The word by which verdicts and decisions know a diff. A formatter does not change it, and a
//! change of mode does.

use super::state::Review;
use crate::api::facts::{Asked, ChangedFile, Facts};
use crate::work::layout::Place;
use crate::work::{fingerprint, snapshot};

/// Whether these are the very bytes that the review was last written for.
pub fn is_exactly_as_seen(review: &Review, files: &[&ChangedFile]) -> bool {
    match &review.exact {
        Some(seen) => fingerprint::exact(files) == *seen,
        None => snapshot::fingerprint(files) == review.chosen_for,
    }
}

/// Whether the review was last written for a diff with no file in it.
pub fn was_empty(review: &Review) -> bool {
    is_exactly_as_seen(review, &[])
}

/// The fingerprint of a diff. It reads files only if their bytes are not the ones on record.
pub fn of(
    review: &Review,
    files: &[&ChangedFile],
    place_of: &dyn Fn(&str) -> Place,
    facts: &Facts,
) -> Asked<String> {
    if is_exactly_as_seen(review, files) {
        return Ok(review.chosen_for.clone());
    }
    fingerprint::of_layout(files, review.base.as_deref(), place_of, facts)
}
