//! A ledger whose lines a formatter has joined or wrapped. To Markdown they are one paragraph.

use itertools::Itertools;

use super::stamp;
use crate::document::text::Line;

const OPENINGS: [&str; 5] = ["TASK-", "Note", "Ruling:", "Scan:", "wave"];
/// The width at which formatters wrap by default.
const WIDTH: usize = 80;

/// Recovers the entries from the lines after the header, if a formatter reflowed them. Each entry
/// ends at its stamp.
pub fn entries(lines: &[Line]) -> Option<Vec<String>> {
    let is_reflowed = || {
        lines.iter().any(|line| runs_on(line.content))
            || lines.iter().tuple_windows().any(|(one, next)| is_wrapped(one.content, next.content))
    };
    // A formatter also puts a blank line under the header.
    if !lines.first()?.is_blank() || !is_reflowed() {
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
        _ => words
            .windows(2)
            .any(|pair| matches!(pair, [time, next] if is_stamp(time) && opens_entry(next))),
    }
}

/// Whether a line is full and has no stamp, and the next ends its entry.
fn is_wrapped(line: &str, next: &str) -> bool {
    let is_stamped = |line| stamp::split(line).1.is_some();
    let carried = next.split(' ').next().unwrap_or_default();
    // Bytes are counted, since East Asian letters take two columns.
    let is_full = line.len() + 1 + carried.len() > WIDTH;
    is_full && !is_stamped(line) && is_stamped(next) && !opens_entry(next)
}

fn opens_entry(text: &str) -> bool {
    OPENINGS.iter().any(|opening| text.starts_with(opening))
}

#[cfg(test)]
mod tests {
    use crate::document::text::Text;
    use crate::workflow::task_loop::ledger::Ledger;

    fn bodies(lines: &str) -> Vec<String> {
        let content = format!("# Task loop ledger\n\n{lines} @ 2031-02-03T04:05:06Z\n");
        let ledger = Ledger::read(&Text::new("progress.md", &content));
        ledger.entries.iter().map(|entry| entry.body().to_owned()).collect()
    }

    #[test]
    fn a_wrapped_entry_is_one_and_a_line_that_only_lacks_its_stamp_is_its_own() {
        let full = format!("Scan:{}", " word".repeat(15));
        assert_eq!(bodies(&format!("{full}\nmore")), [format!("{full} more")]);
        assert_eq!(bodies(&format!("{full}\nNote: more")), [&full, "Note: more"]);
        assert_eq!(bodies("Scan: clean\nmore"), ["Scan: clean", "more"]);
    }
}
