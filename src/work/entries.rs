//! The entries that `set` and `decide` have appended to a record's log, read back.

use crate::document::Document;
use crate::document::log::{Log, normalize};
use crate::document::markdown::list_item;

/// Each entry of the section with this title, oldest first and without its time.
pub fn of(document: &Document, title: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    let mut is_in_item = false;
    for line in document.text.lines(Log::find(document, title).range) {
        let continued = line.content.strip_prefix("  ").or(line.is_blank().then_some(""));
        match (continued, items.last_mut()) {
            (Some(more), Some(item)) if is_in_item => item.extend(["\n", more]),
            _ => {
                let item = list_item(line.content.trim_start());
                is_in_item = item.is_some();
                items.extend(item.map(|item| item.text.to_owned()));
            }
        }
    }
    let without_time =
        |item: &String| Some(unwrapped(&normalize(item.split_once(char::is_whitespace)?.1)));
    items.iter().filter_map(without_time).collect()
}

/// Puts each paragraph on one line, since a formatter may wrap it anywhere. Code and lists keep theirs.
fn unwrapped(entry: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    let (mut is_in_fence, mut is_in_paragraph) = (false, false);
    for line in entry.lines() {
        let is_fence = ["```", "~~~"].iter().any(|mark| line.trim_start().starts_with(mark));
        is_in_fence ^= is_fence;
        let is_prose = !is_in_fence
            && !is_fence
            && line.starts_with(|c: char| !c.is_whitespace())
            && list_item(line).is_none();
        match lines.last_mut() {
            Some(last) if is_prose && is_in_paragraph => last.extend([" ", line]),
            _ => lines.push(line.to_owned()),
        }
        is_in_paragraph = is_prose;
    }
    lines.join("\n")
}

/// What follows `label` at the start of an entry.
pub fn after<'e>(label: &str, entry: &'e str) -> Option<&'e str> {
    entry.strip_prefix(label)?.strip_prefix(char::is_whitespace).map(str::trim_start)
}

/// The reason in `<person>: <reason>`, if the person gave one.
pub fn reason_after_name(signed: &str) -> Option<&str> {
    let mut rests = signed.match_indices(':').filter_map(|(at, _)| signed.get(at..));
    rests.find_map(|rest| after(":", rest))
}
