//! What the tests of the rules share.
//!
//! A [`Record`] is a text with the facts around it. A change goes in, and an [`Answer`] comes out,
//! whose summary a test compares with an `expect![…]`:
//!
//! ```ignore
//! Record::new(PATH, text).set(json!({ "status": "blocked" })).check(expect![[r#"
//!     refused
//!     error reason-missing: …
//! "#]]);
//! ```
//!
//! A rule that rests on files and commits is tested in a [`project::Project`].
//!
//! `UPDATE_EXPECT=1 cargo test --lib` rewrites the expectations; read the diff. Requests and answers
//! are JSON, as a host sees them, so a test depends on none of the engine's types.

mod answer;
mod host;
mod merging;
pub(crate) mod project;
mod record;
pub(crate) mod repository;
mod steps;

pub(crate) use answer::{Answer, changed_lines, items, text_of};
pub(crate) use host::{HEAD, Host, converse};
pub(crate) use record::Record;
pub(crate) use steps::TEAMMATE;

/// A line for each case, so that one expectation holds a whole table.
pub(crate) fn lines<Case>(
    cases: impl IntoIterator<Item = Case>,
    line: impl FnMut(Case) -> String,
) -> String {
    cases.into_iter().map(line).map(|line| line + "\n").collect()
}

/// Fails, and shows the text, unless it has this part.
#[track_caller]
pub(crate) fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
