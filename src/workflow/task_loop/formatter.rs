//! Keeping Prettier off the files whose grammar is one entry to a line.

use super::location::LOCATION;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Companion, Content};
use crate::document::text::Text;
use crate::workflow::Context;

const IGNORE_FILE: &str = ".prettierignore";

/// The ignore file with the lines that it lacks, if it lacks any.
pub fn ignore_file(cx: &Context) -> Asked<Option<Companion>> {
    let existing = match cx.facts.read_file(IGNORE_FILE).tolerate()? {
        Ok(Some(Content::Text(text))) => text,
        Ok(None) => String::new(),
        // A file that cannot be read cannot be added to.
        Ok(Some(Content::Unreadable(_))) | Err(_) => return Ok(None),
    };
    let mut missing = LOCATION.unformatted(cx.config);
    missing.retain(|pattern| !existing.lines().any(|line| line.trim() == pattern));
    if missing.is_empty() {
        return Ok(None);
    }
    let eol = Text::new(IGNORE_FILE, &existing).line_ending();
    let gap = if existing.is_empty() || existing.ends_with('\n') { "" } else { eol };
    let text = format!("{existing}{gap}{}{eol}", missing.join(eol));
    Ok(Some(Companion { path: IGNORE_FILE.to_owned(), text }))
}
