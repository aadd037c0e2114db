//! A text under the size limit can still have parts enough to exhaust a parser.

use super::text::{Line, Text};
use crate::issue::{Issue, Rule};

const MAX_LINES: usize = 150_000;
/// Far more than YAML's, since a ruled line of `>` or `- ` nests too.
const MAX_DEPTH: usize = 1_000;
/// Each list item, quote and table cell takes memory, however few bytes it has.
const MAX_ITEMS: usize = 300_000;
const MAX_CELLS: usize = 1_100_000;

pub fn check(text: &Text) -> Result<(), Issue> {
    let mut items = 0;
    let mut cells = 0;
    for (line, Line { content, .. }) in (1..).zip(text.lines(text.whole())) {
        let depth = depth(content);
        items += depth;
        cells += content.bytes().filter(|byte| *byte == b'|').count();
        let message = if line > MAX_LINES {
            "the file has over 150,000 lines"
        } else if depth > MAX_DEPTH {
            "lists and quotes are nested over 1,000 deep"
        } else if items > MAX_ITEMS {
            "the file has over 300,000 list items and quotes"
        } else if cells > MAX_CELLS {
            "the file has over 1,100,000 table cells"
        } else {
            continue;
        };
        return Err(Issue { line, ..Issue::new(text.path, Rule::LimitExceeded, message) });
    }
    Ok(())
}

/// The quotes and list items that a line opens.
fn depth(line: &str) -> usize {
    let is_bullet = |word: &str| {
        matches!(word.trim_start_matches(|c: char| c.is_ascii_digit()), "-" | "*" | "+" | "." | ")")
    };
    let words = line.split_ascii_whitespace().flat_map(|word| word.split_inclusive('>'));
    words.take_while(|word| *word == ">" || is_bullet(word)).count()
}
