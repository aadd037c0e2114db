//! A ledger only grows. The one exception is the repair of a faulty line, which leaves a note.

use super::{At, Entry, Ledger, stamp};
use crate::api::FieldChange;
use crate::document::formatter::respelling::{line_key, passage_key};
use crate::document::text::{Edit, Text};
use crate::issue::{Issue, Rule};

/// The note that keeps what a repaired line was.
pub fn repair_note(original: &Entry) -> String {
    let body = original.body().replace('@', "(at)").replace(char::is_control, " ");
    format!("{} {body}", note_opening(original.at))
}

pub fn was_repaired(ledger: &Ledger, at: At) -> bool {
    let opening = note_opening(at);
    ledger.entries.iter().any(|entry| entry.text.starts_with(&opening))
}

pub fn is_repair_note(entry: &Entry) -> bool {
    entry.text.starts_with("Note repair")
}

fn note_opening(at: At) -> String {
    format!("Note repair: line {at} was:")
}

/// Rebuilds the line with a new body. A line without a valid stamp takes the stamp of the line
/// before it.
pub fn repaired(ledger: &Ledger, original: &Entry, body: &str, now: &str) -> Entry {
    let mut earlier = ledger.entries.iter().rev().filter(|entry| entry.at <= original.at);
    let stamped = earlier.find(|entry| entry.time.is_some());
    let time = stamped.and_then(|entry| stamp::split(&entry.text).1).unwrap_or(now);
    Entry::read(original.at, &format!("{body} @ {time}"))
}

pub fn edits(before: &Ledger, after: &Ledger, text: &Text) -> (Vec<Edit>, Vec<FieldChange>) {
    let mut edits = Vec::new();
    let mut changes = Vec::new();
    let mut note = |old: Option<&Entry>, new: &Entry| {
        let (from, to) = (old.map(|old| old.body().to_owned()), Some(new.body().to_owned()));
        changes.push(FieldChange { field: format!("line {}", new.at), from, to });
    };
    for (old, new) in before.entries.iter().zip(&after.entries).filter(|(old, new)| old != new) {
        let line = text.lines(text.whole()).nth(old.at - 1);
        edits.extend(
            line.map(|line| Edit { range: line.start..line.end(), text: new.text.clone() }),
        );
        note(Some(old), new);
    }
    let eol = text.line_ending();
    let is_ended = before.length == 0 || text.content.ends_with(['\n', '\r']);
    let mut added = if is_ended { String::new() } else { eol.to_owned() };
    for new in after.entries.iter().skip(before.entries.len()) {
        added.extend([&new.text, eol]);
        note(None, new);
    }
    edits.push(Edit::insert(text.content.len(), added));
    (edits, changes)
}

/// Finds the first place where a commit changes existing lines other than by a repair.
pub fn rewritten(before: &Ledger, after: &Ledger, path: &str) -> Option<Issue> {
    let added = after.entries.iter().skip(before.entries.len());
    let notes: Vec<_> =
        added.filter(|entry| is_repair_note(entry)).map(Entry::body).map(key).collect();
    let is_kept = |old: &Entry, new: &Entry| {
        let is_repair = || {
            old.time.is_none_or(|time| new.time == Some(time))
                && notes.contains(&key(&repair_note(old)))
        };
        is_same_line(&old.text, &new.text) || is_repair()
    };
    let mut entries = after.entries.iter();
    let lost =
        before.entries.iter().find(|old| !entries.next().is_some_and(|new| is_kept(old, new)));
    let is_header_kept = before.header.is_empty() || is_same_line(&before.header, &after.header);
    let line = if is_header_kept { lost?.at } else { 1 };
    let message = format!(
        "line {line} was changed or removed; a ledger only grows, so restore it, and mend a faulty line with `set --repair`"
    );
    Some(Issue { line, ..Issue::new(path, Rule::LedgerRewritten, message) })
}

/// A formatter's respelling of a line is no change to it.
pub fn is_same_line(one: &str, other: &str) -> bool {
    one == other || key(one) == key(other)
}

/// The form in which lines are compared. It ignores layout, since a formatter also aligns the table
/// of an older scan.
fn key(line: &str) -> String {
    if line.starts_with(['|', '*', '+', '-']) { passage_key(line) } else { line_key(line) }
}
