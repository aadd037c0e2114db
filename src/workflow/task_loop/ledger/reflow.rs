//! A ledger whose lines a formatter has joined or wrapped. To Markdown they are one paragraph.

use super::stamp;
use crate::document::text::Line;

const OPENINGS: [&str; 5] = ["TASK-", "Note", "Ruling:", "Scan:", "wave"];

/// Recovers the entries from the lines after the header, if a formatter reflowed them. Each entry
/// ends at its stamp.
pub fn entries(lines: &[Line]) -> Option<Vec<String>> {
    // A formatter also puts a blank line under the header.
    if !lines.first()?.is_blank() || !lines.iter().any(|line| runs_on(line.content)) {
        return None;
    }
    let mut entries = Vec::new();
    let mut words: Vec<&str> = Vec::new();
    for line in lines {
        let is_row = line.content.starts_with('|');
        if (is_row || line.is_blank()) && !words.is_empty() {
            entries.push(std::mem::take(&mut words).join(" "));
        }
        if is_row {
            entries.push(line.content.trim().to_owned());
            continue;
        }
        for word in line.content.split_whitespace() {
            let ends_entry = words.last() == Some(&"@") && stamp::parse(word).is_some();
            words.push(word);
            if ends_entry {
                entries.push(std::mem::take(&mut words).join(" "));
            }
        }
    }
    if !words.is_empty() {
        entries.push(words.join(" "));
    }
    Some(entries)
}

/// Whether an entry begins after a stamp on this line, or a stamp has been parted from its `@`.
fn runs_on(line: &str) -> bool {
    let words: Vec<_> = line.split_whitespace().collect();
    let is_stamp = |word: &str| stamp::parse(word).is_some();
    match words.as_slice() {
        [first, ..] if is_stamp(first) => true,
        ["@", second, ..] if is_stamp(second) => true,
        _ => words.windows(2).any(|pair| {
            matches!(pair, [time, next] if is_stamp(time) && OPENINGS.iter().any(|opening| next.starts_with(opening)))
        }),
    }
}
