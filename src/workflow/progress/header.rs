//! The `Key: value` lines of a progress file.

use std::ops::Range;

use crate::document::markdown::list_item;
use crate::document::text::{Line, Text};
use crate::issue::{Issue, Rule};
use crate::words::quote;

/// Where the values of the `Key: value` lines are.
#[derive(Default)]
pub struct Header {
    pub plan: Option<Range<usize>>,
    pub branch: Option<Range<usize>>,
    pub updated: Option<Range<usize>>,
    pub end: Option<usize>,
}

impl Header {
    pub fn read(lines: &[Line], table_start: usize, text: &Text, issues: &mut Vec<Issue>) -> Self {
        let mut header = Self::default();
        for line in lines.iter().filter(|line| line.content.as_bytes().contains(&b':')) {
            let is_above = line.end() < table_start;
            let content = line.content.trim();
            let item = list_item(content).filter(|_| is_above);
            let Some((key, value)) = item.map_or(content, |item| item.text).split_once(':') else {
                continue;
            };
            let value = if key.starts_with(['*', '_']) {
                value.trim_start_matches(['*', '_'])
            } else {
                value
            }
            .trim_start();
            let (slot, (lead, meant)) =
                match key.trim_matches(['*', '_', ' ']).to_ascii_lowercase().as_str() {
                    "plan" if is_above || value.contains(".md") => {
                        (&mut header.plan, path_in(value))
                    }
                    "branch" if is_above => (&mut header.branch, word_in(value)),
                    "last updated" => (&mut header.updated, (0, value)),
                    _ => continue,
                };
            let start = line.start + line.content.trim_end().len() - value.len() + lead;
            match slot {
                None => *slot = Some(start..start + meant.len()),
                Some(first) if is_above && text.slice(first.clone()) != meant => {
                    let message = format!("{} stands twice, with different values", quote(key));
                    issues.push(text.issue(line.start, Rule::DuplicateKey, message));
                }
                Some(_) => {}
            }
            header.end = if is_above { Some(line.end()) } else { header.end };
        }
        header
    }
}

/// The path in a value that may be a link or a code span, or have a remark after it, and its offset.
pub fn path_in(value: &str) -> (usize, &str) {
    let between = |open: &str, close: char| {
        let (before, rest) = value.split_once(open)?;
        Some((before.len() + open.len(), rest.split_once(close)?.0))
    };
    let enclosed = match value.chars().next() {
        Some('[') => between("](", ')'),
        Some(mark @ ('`' | '"' | '\'')) => between(&mark.to_string(), mark),
        _ => None,
    };
    let up_to_extension = || Some((0, value.get(..value.find(".md")? + ".md".len())?));
    enclosed.or_else(up_to_extension).unwrap_or_else(|| word_in(value))
}

fn word_in(value: &str) -> (usize, &str) {
    let rest = value.trim_start_matches('`');
    (value.len() - rest.len(), rest.split(['`', ' ', '\t']).next().unwrap_or_default())
}
