//! The lines of a body that say something, and the paragraphs that they make.

use std::ops::Range;

use super::fences::{self, Zone};
use super::markdown::list_item;
use super::text::{Line, Text};
use crate::issue::{Issue, Rule};

/// Lines with no blank one between them. Each list item is one of its own.
#[derive(Clone)]
pub struct Paragraph {
    pub range: Range<usize>,
    /// Where its text starts, after any indent and bullet.
    pub text_start: usize,
}

/// The lines that are neither samples nor commented out. Fails if broken fences leave doubt over
/// one that `is_state`.
pub fn lines<'a>(
    text: &Text<'a>,
    range: Range<usize>,
    is_state: &dyn Fn(&str) -> bool,
) -> Result<Vec<Line<'a>>, Issue> {
    let last_comment_end = text.content.rfind("-->").unwrap_or_default();
    let (mut lines, mut is_in_comment) = (Vec::new(), false);
    for (line, zone) in fences::zones(text, range) {
        let content = line.content.trim();
        match zone {
            Zone::Doubtful { fence } if is_state(content) => {
                let message = "this code fence is not cleanly closed, so the rows or log after it could be samples; close it";
                return Err(text.issue(fence, Rule::BrokenFence, message));
            }
            Zone::Prose
                if is_in_comment
                    || (content.starts_with("<!--") && line.start < last_comment_end) =>
            {
                is_in_comment = !content.contains("-->");
            }
            Zone::Prose => lines.push(line),
            Zone::Doubtful { .. } | Zone::Sample { .. } => {}
        }
    }
    Ok(lines)
}

pub fn paragraphs(lines: &[Line]) -> Vec<Paragraph> {
    let (mut paragraphs, mut next) = (Vec::<Paragraph>::new(), None);
    for line in lines.iter().filter(|line| !is_rule_or_blank(line.content)) {
        let (lead, _) = split_lead(line.content);
        let (text_start, end) =
            (line.start + lead.len(), line.start + line.content.trim_end().len());
        match paragraphs.last_mut() {
            Some(last) if next == Some(line.start) && lead.trim().is_empty() => {
                last.range.end = end
            }
            _ => paragraphs.push(Paragraph { range: line.start..end, text_start }),
        }
        next = Some(line.next);
    }
    paragraphs
}

impl Paragraph {
    pub fn text<'a>(&self, text: &Text<'a>) -> &'a str {
        text.slice(self.text_start..self.range.end)
    }
}

pub fn is_rule_or_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || matches!(c, '-' | '*' | '_'))
}

pub fn is_italic(text: &str) -> bool {
    let inside =
        |mark| text.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| !inner.starts_with(mark));
    ['_', '*'].into_iter().filter_map(inside).any(|inner| !inner.is_empty())
}

/// A user's text with a backslash before whatever could begin a heading, a fence, a comment, a rule
/// or italics, and with single blank lines.
pub fn escape(text: &str) -> String {
    let escape_line = |line: &str| {
        let (lead, rest) =
            if is_rule_or_blank(line) { ("", line.trim()) } else { split_lead(line) };
        let is_markup =
            ["#", "```", "~~~", "<", ">", "=", "_"].iter().any(|mark| rest.starts_with(mark))
                || (rest.starts_with('*') && !rest.starts_with("**"))
                || (!rest.is_empty() && is_rule_or_blank(rest));
        format!("{lead}{}{rest}", if is_markup { "\\" } else { "" })
    };
    let mut lines: Vec<_> = text.trim().lines().map(escape_line).collect();
    lines.dedup_by(|line, previous| line.is_empty() && previous.is_empty());
    lines.join("\n")
}

/// A line's indent and bullet, and the rest without trailing space.
fn split_lead(line: &str) -> (&str, &str) {
    let line = line.trim_end();
    let rest = list_item(line.trim_start()).map_or(line.trim_start(), |item| item.text);
    (line.strip_suffix(rest).unwrap_or_default(), rest)
}
