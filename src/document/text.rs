//! A file's text, addressed by byte offset and reported by line and UTF-16 column.

use std::cell::OnceCell;
use std::ops::Range;

use crate::issue::{Issue, Position, Rule};

pub const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct Text<'a> {
    pub path: &'a str,
    pub content: &'a str,
    line_starts: OnceCell<Vec<usize>>,
}

/// A line without its ending.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub start: usize,
    pub content: &'a str,
    /// Where the following line starts.
    pub next: usize,
}

/// A replacement of one range of a text.
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl<'a> Text<'a> {
    pub fn new(path: &'a str, content: &'a str) -> Self {
        Self { path, content, line_starts: OnceCell::new() }
    }

    /// Everything after the byte-order mark.
    pub fn whole(&self) -> Range<usize> {
        self.content.len() - self.content.trim_start_matches(BYTE_ORDER_MARK).len()
            ..self.content.len()
    }

    pub fn slice(&self, range: Range<usize>) -> &'a str {
        self.content.get(range).unwrap_or_default()
    }

    /// The lines of a range. They end in LF, CRLF or CR, as in YAML and CommonMark.
    pub fn lines(&self, range: Range<usize>) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let mut start = range.start;
        let mut rest = self.slice(range);
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let length = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
            let (content, ending) = rest.split_at(length.unwrap_or(rest.len()));
            let width = if ending.starts_with("\r\n") { 2 } else { ending.len().min(1) };
            let line = Line { start, content, next: start + content.len() + width };
            (start, rest) = (line.next, ending.split_at(width).1);
            Some(line)
        })
    }

    /// The ending of the first line, which new lines copy.
    pub fn line_ending(&self) -> &'a str {
        let first = self.lines(self.whole()).next().map(|line| self.slice(line.end()..line.next));
        first.filter(|ending| !ending.is_empty()).unwrap_or("\n")
    }

    /// An error at a byte offset.
    pub fn issue(&self, offset: usize, rule: Rule, message: impl Into<String>) -> Issue {
        let Position { line, column } = self.position(offset);
        Issue { line, column, ..Issue::new(self.path, rule, message) }
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_starts().partition_point(|start| *start <= offset).max(1);
        let start = self.line_starts().get(line - 1).copied().unwrap_or_default();
        Position { line, column: self.slice(start..offset).encode_utf16().count() + 1 }
    }

    /// A position beyond its line's end, or the text's, is at that end.
    pub fn offset(&self, Position { line, column }: Position) -> usize {
        let start =
            self.line_starts().get(line.saturating_sub(1)).copied().unwrap_or(self.content.len());
        let content = self.lines(start..self.content.len()).next().map_or("", |line| line.content);
        let mut columns = 1;
        let is_before = |c: &char| {
            columns += c.len_utf16();
            columns <= column
        };
        start + content.chars().take_while(is_before).map(char::len_utf8).sum::<usize>()
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| self.lines(self.whole()).map(|line| line.start).collect())
    }

    /// The edit that takes out a range with the space before it.
    pub fn without(&self, range: Range<usize>) -> Edit {
        Edit { range: self.slice(0..range.start).trim_end().len()..range.end, text: String::new() }
    }

    /// The text with the edits applied, or `None` if two of them overlap.
    pub fn splice(&self, mut edits: Vec<Edit>) -> Option<String> {
        edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
        let mut result = String::with_capacity(self.content.len() + 256);
        let mut copied = 0;
        for edit in edits {
            result.push_str(self.content.get(copied..edit.range.start)?);
            result.push_str(&edit.text);
            copied = edit.range.end;
        }
        result.push_str(self.content.get(copied..)?);
        Some(result)
    }
}

impl Line<'_> {
    pub fn end(&self) -> usize {
        self.start + self.content.len()
    }

    pub fn indent(&self) -> usize {
        self.content.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
    }

    pub fn is_blank(&self) -> bool {
        self.indent() == self.content.len()
    }
}

/// Where each edit's text stands once they are all applied.
pub fn written_ranges(edits: &[Edit]) -> Vec<Range<usize>> {
    let mut in_order: Vec<_> = edits.iter().collect();
    in_order.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let (mut added, mut removed) = (0, 0);
    let range_of = |edit: &Edit| {
        let start = (edit.range.start + added).saturating_sub(removed);
        added += edit.text.len();
        removed += edit.range.len();
        start..start + edit.text.len()
    };
    in_order.into_iter().map(range_of).collect()
}

impl Edit {
    pub fn insert(offset: usize, text: String) -> Self {
        Self { range: offset..offset, text }
    }
}
