//! A section of the body that grows by one list item at a time.

use std::ops::Range;

use super::Document;
use super::blocks::{self, Block, BlockKind};
use super::text::{Edit, Text};
use crate::issue::{Issue, Rule};

pub struct Log<'d> {
    text: &'d Text<'d>,
    title: &'d str,
    /// Everything under the heading.
    pub range: Range<usize>,
    /// The section's last block, or `None` if the document has no such section.
    last: Option<Range<usize>>,
    last_item: Option<Range<usize>>,
}

impl<'d> Log<'d> {
    pub fn find(document: &'d Document, title: &'d str) -> Self {
        let blocks = blocks::of(&document.text, document.body.clone());
        let section = blocks::section(&blocks, title).unwrap_or_default();
        let last = section.last();
        let range = section
            .first()
            .zip(last)
            .map_or(0..0, |(heading, last)| heading.range.end..last.range.end);
        let last_item = match last {
            Some(Block { kind: BlockKind::List { last_item }, range }) => {
                Some(last_item.start..range.end)
            }
            _ => None,
        };
        Self {
            text: &document.text,
            title,
            range,
            last: last.map(|block| block.range.clone()),
            last_item,
        }
    }

    /// The issue for an entry that was appended, and did not read back as one.
    pub fn takes_no_entry(&self) -> Issue {
        let message = format!(
            "a new entry would not be part of the {}: close the code fence or HTML block that is open here",
            self.title
        );
        self.text.issue(self.end(), Rule::Uneditable, message)
    }

    /// The last entry, in the form that [`normalize`] gives.
    pub fn last_entry(&self) -> Option<String> {
        let mut lines = self.text.lines(self.last_item.clone()?).map(|line| line.content);
        let first = lines.next()?.trim_start().split_once(' ')?.1;
        let rest = lines.map(|line| line.strip_prefix("  ").unwrap_or(line));
        Some(normalize(&std::iter::once(first).chain(rest).collect::<Vec<_>>().join("\n")))
    }

    /// The edit that appends an entry, and the section if need be. Later lines are indented, so
    /// that nothing in them can end the item.
    pub fn append(&self, entry: &str) -> Edit {
        self.append_all(&[entry.to_owned()])
    }

    pub fn append_all(&self, entries: &[String]) -> Edit {
        let eol = self.text.line_ending();
        let last_item = self.last_item.clone().map(|item| self.text.slice(item).trim_start());
        let bullet = last_item.and_then(|item| item.get(..1)).filter(|mark| "-*+".contains(mark));
        let item = |entry: &String| {
            let mut item = format!("{} ", bullet.unwrap_or("-"));
            for (number, line) in entry.lines().enumerate() {
                let indent = if line.is_empty() { "" } else { "  " };
                item.extend(if number == 0 { ["", "", line] } else { [eol, indent, line] });
            }
            item
        };
        let lead = match (&self.last, bullet) {
            (Some(_), Some(_)) => eol.to_owned(),
            (Some(_), None) => eol.repeat(2),
            (None, _) => format!("{eol}{eol}## {}{eol}{eol}", self.title),
        };
        Edit::insert(self.end(), lead + &entries.iter().map(item).collect::<Vec<_>>().join(eol))
    }

    /// The end of the last line that holds anything, in the section or else in the document.
    pub fn end(&self) -> usize {
        let end = self.last.as_ref().map_or(self.text.content.len(), |last| last.end);
        let filled = self.text.slice(0..end).trim_end_matches([' ', '\t', '\r', '\n']).len();
        self.text.lines(filled..self.text.content.len()).next().map_or(filled, |line| line.end())
    }
}

/// An entry as it reads back: LF line ends, and no space around it.
pub fn normalize(entry: &str) -> String {
    entry.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned()
}
