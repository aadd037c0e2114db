//! A top-level YAML mapping (frontmatter, or the configuration) that is edited by splicing.

use std::ops::Range;

use super::spans::{self, Span};
use super::text::{Edit, Line, Text};
use super::yaml::{self, Node};
use crate::issue::{Issue, Rule};

const MAX_BYTES: usize = 256 << 10;
/// The parser is quadratic in open brackets, so a deep run is refused before it starts. The count
/// can be fooled by prose, hence the margin over the real limit.
const MAX_OPEN_BRACKETS: usize = 16 * yaml::MAX_DEPTH;

pub struct Mapping<'a> {
    pub entries: Vec<Entry<'a>>,
    range: Range<usize>,
}

pub struct Entry<'a> {
    pub key: String,
    pub node: Node,
    /// Where the key stands, or the mapping if that is not known.
    pub offset: usize,
    span: Option<Span<'a>>,
}

/// A value as it is to be written.
pub enum Yaml {
    Scalar(String),
    List(Vec<String>),
}

impl<'a> Mapping<'a> {
    pub fn parse(text: &Text<'a>, range: Range<usize>) -> Result<Self, Issue> {
        let source = text.slice(range.clone());
        if source.len() > MAX_BYTES {
            return Err(text.issue(range.start, Rule::LimitExceeded, "the YAML is over 256 KiB"));
        }
        let parsed = match spans::brackets(source).find(|(_, depth)| *depth > MAX_OPEN_BRACKETS) {
            Some((offset, _)) => Err(yaml::over_limit(offset)),
            None => yaml::parse(source),
        };
        let pairs = match parsed {
            Ok(Node::Map(pairs)) => pairs,
            Ok(Node::Null) => Vec::new(),
            Ok(_) => {
                let message = "the YAML must be a mapping, with one `key: value` on each line";
                return Err(text.issue(range.start, Rule::YamlSyntax, message));
            }
            Err(error) => {
                return Err(text.issue(range.start + error.offset, error.rule, error.message));
            }
        };

        let mut spans = spans::spans(text, range.clone());
        if !spans.iter().map(|span| span.key).eq(pairs.iter().map(|(key, _)| key.as_str())) {
            spans.clear();
        }
        let mut spans = spans.into_iter();
        let entries = pairs.into_iter().map(|(key, node)| {
            let span = spans.next();
            Entry { key, node, offset: span.as_ref().map_or(range.start, |span| span.start), span }
        });
        Ok(Self { entries: entries.collect(), range })
    }

    /// For YAML that does not parse: takes the rest of each of these keys' lines as plain text, and
    /// gives the mapping with a warning if that was all that was wrong.
    pub fn with_free_text(
        text: &Text<'a>,
        range: Range<usize>,
        keys: &[&str],
    ) -> Option<(Self, Issue)> {
        let values: Vec<_> =
            text.lines(range.clone()).filter_map(|line| spans::plain_value(&line, keys)).collect();
        let masks =
            values.iter().map(|value| Edit { range: value.clone(), text: "x".repeat(value.len()) });
        let masked = Text::new(text.path, text.slice(0..range.end)).splice(masks.collect())?;
        let parsed = Mapping::parse(&Text::new(text.path, &masked), range.clone()).ok()?;

        let restore = |Entry { key, node, offset, span }: Entry| {
            let span = span?;
            let node = if values.contains(&span.value) {
                Node::Text(text.slice(span.value.clone()).to_owned())
            } else {
                node
            };
            let Span { start, after_colon, value, .. } = span;
            Some(Entry {
                key,
                node,
                offset,
                span: Some(Span { key: "", start, after_colon, value }),
            })
        };
        let entries = parsed.entries.into_iter().map(restore).collect::<Option<_>>()?;
        let is_at_fault = |value: &&Range<usize>| {
            yaml::parse(&format!("key: {}", text.slice((*value).clone()))).is_err()
        };
        let message = "other YAML readers cannot read this value; put it in quotes";
        let warning =
            text.issue(values.iter().find(is_at_fault)?.start, Rule::YamlSyntax, message).warning();
        Some((Self { entries, range }, warning))
    }

    /// The edit that adds a key after the last one.
    pub fn add(&self, text: &Text, key: &str, value: &Yaml) -> Edit {
        let first = self.entries.first().map_or(self.range.start, |entry| entry.offset);
        let before = text.slice(self.range.start..first);
        let indent = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let line = format!("{indent}{key}: {}{}", value.inline(), text.line_ending());
        Edit::insert(self.range.end, line)
    }
}

impl Entry<'_> {
    pub fn value_offset(&self) -> usize {
        self.span.as_ref().map_or(self.offset, |span| span.value.start)
    }

    pub fn source<'t>(&self, text: &Text<'t>) -> Option<&'t str> {
        self.span.as_ref().map(|span| text.slice(span.value.clone()))
    }

    /// A comment or a tag of one word that stands where the value would.
    pub fn comment_for_value<'t>(&self, text: &Text<'t>) -> Option<(Range<usize>, &'t str)> {
        let span = self.span.as_ref()?;
        if !span.value.is_empty() && !text.slice(span.value.clone()).starts_with('!') {
            return None;
        }
        let rest = text.lines(span.after_colon..text.content.len()).next()?;
        let mut words = rest.content.split_whitespace();
        let word = words.next()?;
        if words.next().is_some_and(|next| !next.starts_with('#')) {
            return None;
        }
        let start = rest.start + rest.indent();
        Some((start..start + word.len(), word))
    }

    /// The edit that takes the key out, or `None` if its place is not known. A comment after it stays.
    pub fn remove(&self, text: &Text) -> Option<Edit> {
        let span = self.span.as_ref()?;
        let rest = text.lines(span.value.end..text.content.len()).next()?;
        let start = text.slice(0..span.start).trim_end_matches([' ', '\t']).len();
        let range =
            if rest.is_blank() { start..rest.next } else { span.start..rest.start + rest.indent() };
        Some(Edit { range, text: String::new() })
    }

    /// The edits that give this key another value, or `None` if its place is not known.
    pub fn replace(&self, text: &Text, value: &Yaml) -> Option<Vec<Edit>> {
        let span = self.span.as_ref()?;
        let inline = Edit::insert(span.after_colon, format!(" {}", value.inline()));
        if span.value.is_empty() {
            return Some(vec![inline]);
        }
        let item_lines: Vec<_> = text
            .lines(span.after_colon..text.content.len())
            .take_while(|line| line.start < span.value.end)
            .filter(spans::is_list_item)
            .collect();
        let remove = |line: &Line| Edit { range: line.start..line.next, text: String::new() };
        Some(match (&self.node, value, item_lines.last()) {
            // A block list changes line by line, so that the comments between its items stay.
            (Node::List(old), Yaml::List(new), Some(last)) if !new.is_empty() => {
                let is_kept = |node: &Node| matches!(node, Node::Text(item) if new.contains(item));
                let dropped = item_lines.iter().zip(old).filter(|(_, node)| !is_kept(node));
                let indent = text.slice(last.start..last.start + last.indent());
                let added = new.iter().filter(|item| !old.contains(&Node::Text((*item).clone())));
                let added = added.map(|item| {
                    let line = format!("{indent}- {}{}", yaml::scalar(item), text.line_ending());
                    Edit::insert(last.next, line)
                });
                dropped.map(|(line, _)| remove(line)).chain(added).collect()
            }
            (Node::List(_), _, Some(_)) => item_lines.iter().map(remove).chain([inline]).collect(),
            _ => vec![Edit { range: span.value.clone(), text: value.inline() }],
        })
    }
}

impl Yaml {
    pub fn inline(&self) -> String {
        match self {
            Self::Scalar(scalar) => scalar.clone(),
            Self::List(items) => {
                let items: Vec<_> = items.iter().map(|item| yaml::scalar(item)).collect();
                format!("[{}]", items.join(", "))
            }
        }
    }
}
