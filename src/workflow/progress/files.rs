//! The `**Files:**` of a task in a plan of superpowers.

use crate::document::markdown::list_item;

/// The labels of files that the task only looks at.
const READING: [&str; 6] = ["read", "review", "verify", "reference", "inspect", "run"];

/// What follows the label, if the line begins with it.
pub fn after_label(line: &str) -> Option<&str> {
    ["**Files:**", "**Files**:", "**File:**"].iter().find_map(|label| line.strip_prefix(label))
}

/// The paths in an entry such as ``- Modify: `src/csv.py:10-40` ``, unless they are only read.
pub fn written_in(entry: &str) -> Vec<String> {
    let entry = list_item(entry).map_or(entry, |item| item.text).trim();
    let (verb, rest) = entry.split_once([':', ' ']).unwrap_or(("", entry));
    if READING.contains(&verb.trim_matches('*').to_lowercase().as_str()) {
        return Vec::new();
    }
    // A remark in brackets may name a function, or a file that is only mentioned.
    let listed = entry.split(" (").next().unwrap_or(entry);
    let mut words: Vec<_> = listed.split('`').skip(1).step_by(2).collect();
    if words.is_empty() {
        words.extend(rest.split_whitespace().next().filter(|word| word.contains(['/', '.'])));
    }
    let is_path =
        |(at, word): &(usize, &str)| !word.contains(' ') && (*at == 0 || word.contains(['/', '.']));
    words
        .into_iter()
        .enumerate()
        .filter(is_path)
        .map(|(_, word)| without_lines(word).to_owned())
        .collect()
}

fn without_lines(path: &str) -> &str {
    let is_range = |lines: &str| lines.starts_with(|c: char| c.is_ascii_digit() || c == '~');
    path.split_once(':').filter(|(_, lines)| is_range(lines)).map_or(path, |(path, _)| path)
}
