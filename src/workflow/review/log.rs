//! What a review's log says: who decided what and why, the notes, and each member's last word.

use std::collections::BTreeMap;

use super::schema::LOG;
use super::state::{Decision, Word};
use crate::api::Remark;
use crate::document::Document;
use crate::words::one_line;
use crate::work::entries;

const NOTE: &str = "note:";

pub fn remarks(document: &Document) -> Vec<Remark> {
    let remark = |entry: &String| match decision_in(entry) {
        Some((decision, signed)) => Some(Remark::reason(
            decision.name(),
            entries::reason_after_name(signed).unwrap_or_default(),
        )),
        None => split_note(entry).1.map(Remark::note),
    };
    Remark::latest(entries::of(document, LOG).iter().filter_map(remark))
}

pub fn has_decision(document: &Document) -> bool {
    entries::of(document, LOG).iter().any(|entry| decision_in(entry).is_some())
}

pub fn last_decision(document: &Document) -> Option<Decision> {
    entries::of(document, LOG).iter().rev().find_map(|entry| Some(decision_in(entry)?.0))
}

/// The last word of each member that has spoken since a person last decided.
pub fn unanswered_words(document: &Document) -> BTreeMap<String, Word> {
    let mut words = BTreeMap::new();
    for entry in entries::of(document, LOG) {
        if decision_in(&entry).is_some() {
            words.clear();
            continue;
        }
        for part in one_line(split_note(&entry).0).split(';') {
            if let Some((member, word)) = part.trim().split_once(": ")
                && let Some(word) = Word::named(word)
            {
                words.insert(member.to_owned(), word);
            }
        }
    }
    words
}

/// The decision, and the person's name with what they wrote.
fn decision_in(entry: &str) -> Option<(Decision, &str)> {
    let (word, rest) = entry.split_once(char::is_whitespace)?;
    Some((Decision::named(word)?, entries::after("by", rest.trim_start())?))
}

/// One `set` makes one entry, whose parts `;` divides. A note is the last, and may hold anything.
fn split_note(entry: &str) -> (&str, Option<&str>) {
    let starts = std::iter::once(0).chain(entry.match_indices(';').map(|(at, _)| at + 1));
    for (before, rest) in starts.filter_map(|at| entry.split_at_checked(at)) {
        if let Some(note) = entries::after(NOTE, rest.trim_start()) {
            return (before, Some(note));
        }
    }
    (entry, None)
}
