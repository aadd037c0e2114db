//! A fingerprint of a file that a formatter's changes to its layout do not move.
//!
//! Layout is white space outside strings, the style of quotes, semicolons and trailing commas, each
//! only where the file's language gives it no meaning. In doubt a difference counts: that costs a
//! second look, where the other mistake would let an edit pass unseen.

mod code;
mod jsx;
mod lines;
mod statements;
#[cfg(test)]
mod tests;
mod tokens;

use crate::api::facts::{Asked, Facts, Tolerate};
use crate::document::Content;
use crate::document::text::BYTE_ORDER_MARK;
use crate::{names, words};
pub use statements::Statements;
use tokens::Language;

/// The digits of a fingerprint.
pub const LENGTH: usize = 10;

/// No formatter is run on a larger file, and it is compared exactly.
const MAX_BYTES: usize = 1 << 20;

/// Beyond this many files of one change, the rest are compared exactly, and so are not read.
pub const MAX_FILES: usize = 300;

/// Where a version of a file is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    WorkTree,
    Index,
    Commit(String),
}

/// The fingerprint of a file's version. A secret has none, nor has what cannot be read as text.
pub fn at(path: &str, place: &Place, facts: &Facts) -> Asked<Option<String>> {
    if names::is_secret(path) {
        return Ok(None);
    }
    let content = match place {
        Place::WorkTree => facts.read_file(path),
        Place::Index => facts.file_at(None, path),
        Place::Commit(commit) => facts.file_at(Some(commit), path),
    };
    Ok(match content.tolerate()? {
        Ok(Some(Content::Text(text))) if text.len() <= MAX_BYTES => Some(fingerprint(path, &text)),
        _ => None,
    })
}

/// Users' records hold these, so a change to any rule here outdates their approvals of formatted files.
pub fn fingerprint(path: &str, text: &str) -> String {
    let name = names::file_name(path).to_ascii_lowercase();
    let extension = name.rsplit('.').next().unwrap_or_default();
    // A shell takes a carriage return, or a mark before `#!`, for part of the script.
    let text = if matches!(extension, "sh" | "bash") {
        text.replace('\r', "\\r")
    } else {
        text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n")
    };
    let parts = match extension {
        "yaml" | "yml" => Some(lines::yaml(&text)),
        "md" | "markdown" => Some(lines::markdown(&text)),
        "makefile" | "gnumakefile" | "mk" | "diff" | "patch" | "tsv" => Some(lines::exact(&text)),
        _ => Language::of(extension).and_then(|language| code::essence(&text, language)),
    };
    let parts = parts.unwrap_or_else(|| lines::trimmed(&text));
    words::fingerprint(parts.iter().map(String::as_str)).chars().take(LENGTH).collect()
}
