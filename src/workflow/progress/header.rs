//! The `Key: value` lines of a progress file.

use std::ops::Range;

use crate::document::markdown::heading;
use crate::document::prose;
use crate::document::text::{Line, Text};
use crate::issue::{Issue, Rule};
use crate::words::{one_line, quote};

/// Where the values of the `Key: value` lines are.
#[derive(Default)]
pub struct Header {
    pub plan: Option<Range<usize>>,
    pub design: Option<Range<usize>>,
    pub setup: Option<Range<usize>>,
    pub phase: Option<Range<usize>>,
    pub branch: Option<Range<usize>>,
    pub updated: Option<Range<usize>>,
    pub end: Option<usize>,
}

/// A key and its value, wherever the line breaks are.
struct Field<'a> {
    start: usize,
    key: &'a str,
    value: &'a str,
    value_start: usize,
}

impl Header {
    pub fn read(lines: &[Line], table_start: usize, text: &Text, issues: &mut Vec<Issue>) -> Self {
        let mut header = Self::default();
        let (above, below) = lines.split_at(lines.partition_point(|line| line.end() < table_start));
        let own_lines =
            below.iter().filter(|line| line.indent() == 0 && line.content.contains(':'));
        let mut ranges = field_ranges(above, text);
        ranges.extend(own_lines.map(|line| line.start..line.end()));
        for field in ranges.into_iter().filter_map(|range| Field::at(range, text)) {
            let Field { key, value, .. } = field;
            let is_above = field.start < table_start;
            let name = one_line(key.trim_matches(['*', '_', ' '])).to_ascii_lowercase();
            let (site, (lead, meant)) = match name.as_str() {
                "plan" if is_above || value.contains(".md") => (&mut header.plan, path_in(value)),
                "design" if is_above && value.contains(".md") => {
                    (&mut header.design, path_in(value))
                }
                "setup" if is_above => (&mut header.setup, word_in(value)),
                "feature phase" if is_above => (&mut header.phase, phase_in(value)),
                "branch" if is_above => (&mut header.branch, word_in(value)),
                "last updated" => (&mut header.updated, (0, value)),
                _ => continue,
            };
            let start = field.value_start + lead;
            match site {
                None => *site = Some(start..start + meant.len()),
                // Files of the first generation may name several designs beside their plan.
                Some(first)
                    if is_above && name != "design" && text.slice(first.clone()) != meant =>
                {
                    let message = format!("{} stands twice, with different values", quote(key));
                    issues.push(text.issue(field.start, Rule::DuplicateKey, message));
                }
                Some(_) => {}
            }
            if is_above {
                let end = field.value_start + value.len();
                header.end =
                    Some(text.lines(end..table_start).next().map_or(end, |rest| rest.end()));
            }
        }
        header
    }
}

impl<'a> Field<'a> {
    fn at(range: Range<usize>, text: &Text<'a>) -> Option<Self> {
        let source = text.slice(range.clone()).trim_end();
        let (key, value) = source.trim_start().split_once(':')?;
        let value =
            if key.starts_with(['*', '_']) { value.trim_start_matches(['*', '_']) } else { value };
        let value = value.trim_start();
        Some(Self {
            start: range.start,
            key,
            value,
            value_start: range.start + source.len() - value.len(),
        })
    }
}

/// Each line is a field. To a formatter those lines are one paragraph, which it may join and wrap, so
/// in a paragraph that starts with a key, each later key starts a field too.
fn field_ranges(lines: &[Line], text: &Text) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let prose: Vec<_> =
        lines.iter().filter(|line| heading(line.content).is_none()).copied().collect();
    for paragraph in prose::paragraphs(&prose) {
        let whole = paragraph.text_start..paragraph.range.end;
        let starts = key_starts(whole.clone(), text);
        if starts.first() != Some(&whole.start) {
            ranges.extend(text.lines(whole).map(|line| line.start..line.end()));
            continue;
        }
        let ends = starts.iter().skip(1).copied().chain([whole.end]);
        ranges.extend(starts.iter().zip(ends).map(|(start, end)| up_to_value(*start..end, text)));
    }
    ranges
}

/// A key is one or two words and a colon. Inside a line, only a capital letter starts one.
fn key_starts(paragraph: Range<usize>, text: &Text) -> Vec<usize> {
    let mut words = Vec::new();
    for line in text.lines(paragraph) {
        let mut start = line.start;
        for word in line.content.split_inclusive(char::is_whitespace) {
            let is_first = text.slice(line.start..start).trim().is_empty();
            if !word.trim().is_empty() {
                words.push((start, word.trim().trim_matches(['*', '_']), is_first));
            }
            start += word.len();
        }
    }
    let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphabetic);
    let ends_key = |word: &str, is_first: bool| match word.split_once(':') {
        Some((name, rest)) => {
            is_word(name.trim_end_matches(['*', '_'])) && (is_first || rest.is_empty())
        }
        None => false,
    };
    let mut starts = Vec::new();
    let mut words = words.into_iter().peekable();
    while let Some((start, word, is_first)) = words.next() {
        if !is_first && !word.starts_with(char::is_uppercase) {
            continue;
        }
        let continues = |(_, next, _): &(usize, &str, bool)| {
            ends_key(next, false)
                && (word.eq_ignore_ascii_case("last")
                    || (word.starts_with(char::is_uppercase)
                        && next.starts_with(char::is_lowercase)))
        };
        if ends_key(word, is_first) || (is_word(word) && words.next_if(continues).is_some()) {
            starts.push(start);
        }
    }
    starts
}

/// A field ends with the line that its value starts on. What follows is prose, and a write leaves it alone.
fn up_to_value(field: Range<usize>, text: &Text) -> Range<usize> {
    let Some(Field { value, value_start, .. }) = Field::at(field.clone(), text) else {
        return field;
    };
    let is_wrapped = text.slice(field.start..value_start).contains(['\n', '\r']);
    let first_line = value.split(['\n', '\r']).next().unwrap_or_default();
    // Under a key with no value, only a single word can be a value that was wrapped.
    if is_wrapped
        && !text.slice(field.start..value_start).ends_with(' ')
        && first_line.trim().contains(' ')
        && !first_line.contains(".md")
    {
        return field.start..field.start + text.slice(field.start..value_start).trim_end().len();
    }
    field.start..value_start + first_line.len()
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

/// The word for a phase, with its count if it has one. A remark after that is no part of it.
fn phase_in(value: &str) -> (usize, &str) {
    let (lead, word) = word_in(value);
    let rest = value.get(lead..).unwrap_or_default();
    let count = rest.strip_prefix(word).and_then(|rest| rest.strip_prefix(" (")?.split_once(')'));
    let count = count.filter(|(count, _)| count.chars().all(|c| c.is_ascii_digit() || c == '/'));
    let length = count.map_or(word.len(), |(count, _)| word.len() + " ()".len() + count.len());
    (lead, rest.get(..length).unwrap_or(word))
}

fn word_in(value: &str) -> (usize, &str) {
    let rest = value.trim_start_matches('`');
    (value.len() - rest.len(), rest.split(['`', ' ', '\t']).next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The plan, the branch and the time.
    fn read(header: &str) -> [Option<&str>; 3] {
        let text = Text::new("progress.md", header);
        let lines: Vec<_> = text.lines(text.whole()).collect();
        let Header { plan, branch, updated, .. } =
            Header::read(&lines, usize::MAX, &text, &mut Vec::new());
        [plan, branch, updated].map(|range| Some(text.slice(range?)))
    }

    #[test]
    fn a_header_reads_the_same_however_it_is_wrapped() {
        for header in [
            "# A\nPlan: a b.md\nBranch: work\nStarted: 1\nLast updated: 2031-02-03 04:05\nSetup: done\n",
            "Plan: a b.md Branch: work Started: 1 Last updated: 2031-02-03 04:05 Feature phase: done\n",
            "Plan:\na b.md Branch:\nwork Started: 1 Last\nupdated: 2031-02-03 04:05\nA remark.\n",
            "- **Plan:** `a b.md`\n- **Branch**: work\n- last updated: 2031-02-03 04:05\n",
            "Some prose.\nplan: a b.md\nbranch:work\nLast Updated: 2031-02-03 04:05\n",
        ] {
            assert_eq!(
                read(header),
                [Some("a b.md"), Some("work"), Some("2031-02-03 04:05")],
                "{header}"
            );
        }
    }

    #[test]
    fn prose_holds_no_field() {
        assert_eq!(read("We dropped the old Plan: a.md for good.\n"), [None; 3]);
        assert_eq!(read("Last updated:\nAsk before you edit.\n"), [None, None, Some("")]);
    }
}
