//! Markdown with YAML frontmatter: read with real parsers, written by splicing.
//!
//! This layer knows no workflow.

pub mod blocks;
mod encoding;
pub mod fences;
pub mod formatter;
pub mod grid;
pub mod keys;
mod limits;
pub mod log;
pub mod mapping;
pub mod markdown;
pub mod merge;
pub mod prose;
mod spans;
pub mod table;
pub mod text;
pub mod yaml;

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserialize;

use crate::issue::{Issue, Rule};
use mapping::{Entry, Mapping, Yaml};
use text::{Edit, Text};

/// A file of this size that is dense with markup takes a few seconds to read and write.
const MAX_BYTES: usize = 5 << 20;

/// A file's text, or why the host could not make text of it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged, expecting = "a file's text, as a string")]
pub enum Content {
    Text(String),
    Unreadable(Unreadable),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "unreadable", rename_all = "kebab-case")]
pub enum Unreadable {
    /// `bytes` is the file, or at least its start. It shows where the fault is, and whether the file is
    /// meant as a record.
    NotUtf8 {
        bytes: Vec<u8>,
    },
    TooLarge,
    Inaccessible {
        reason: String,
    },
}

pub struct Document<'a> {
    pub text: Text<'a>,
    pub frontmatter: Option<Mapping<'a>>,
    body: Range<usize>,
    pub warnings: Vec<Issue>,
}

impl Content {
    pub(crate) fn open<'a>(&'a self, path: &'a str) -> Result<Text<'a>, Issue> {
        let (rule, line, message) = match self {
            Self::Text(text) if text.contains('\0') => {
                let message = "a NUL byte: the file is UTF-16 or binary; save it as UTF-8";
                let offset = text.find('\0').unwrap_or_default();
                return Err(Text::new(path, text).issue(offset, Rule::NotUtf8, message));
            }
            Self::Text(text) if text.len() <= MAX_BYTES => {
                let text = Text::new(path, text);
                return limits::check(&text).map(|()| text);
            }
            Self::Text(_) | Self::Unreadable(Unreadable::TooLarge) => {
                (Rule::LimitExceeded, 1, "the file is over 5 MiB")
            }
            Self::Unreadable(Unreadable::NotUtf8 { bytes }) => {
                let (line, message) = encoding::fault_in(bytes);
                (Rule::NotUtf8, line, message)
            }
            Self::Unreadable(Unreadable::Inaccessible { reason }) => {
                (Rule::FileUnreadable, 1, reason.as_str())
            }
        };
        Err(Issue { line, ..Issue::new(path, rule, message) })
    }

    /// Enough of the text to tell what kind of file it is. In UTF-16, a NUL stands beside each ASCII letter.
    pub(crate) fn legible(&self) -> Option<Cow<'_, str>> {
        let text = match self {
            Self::Text(text) if !text.contains('\0') => return Some(Cow::Borrowed(text)),
            Self::Text(text) => Cow::Borrowed(text.as_str()),
            Self::Unreadable(Unreadable::NotUtf8 { bytes }) => String::from_utf8_lossy(bytes),
            Self::Unreadable(_) => return None,
        };
        Some(Cow::Owned(text.replace(['\0', char::REPLACEMENT_CHARACTER], "")))
    }

    /// The lines, without what git or an editor may change in passing.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        match self {
            Self::Text(text) => text.lines(),
            Self::Unreadable(_) => "".lines(),
        }
    }
}

impl<'a> Document<'a> {
    pub fn parse(path: &'a str, content: &'a Content) -> Result<Self, Issue> {
        Self::parse_with(path, content, &[])
    }

    /// `free_text` names the keys whose values other tools write without the quotes that YAML needs.
    pub fn parse_with(
        path: &'a str,
        content: &'a Content,
        free_text: &[&str],
    ) -> Result<Self, Issue> {
        let text = content.open(path)?;
        let (fences, body) = (frontmatter_range(&text), body_range(&text));
        let mut warnings = Vec::from_iter(conflict_markers(&text, body.clone())?);
        let parse = |(yaml, _): (Range<usize>, _)| {
            Mapping::parse(&text, yaml.clone()).or_else(|error| {
                let (mapping, warning) =
                    Mapping::with_free_text(&text, yaml, free_text).ok_or(error)?;
                warnings.push(warning);
                Ok(mapping)
            })
        };
        let frontmatter = fences?.map(parse).transpose()?;
        Ok(Self { text, frontmatter, body, warnings })
    }

    pub fn body(&self) -> &'a str {
        self.text.slice(self.body.clone())
    }

    pub fn body_range(&self) -> Range<usize> {
        self.body.clone()
    }

    pub fn entries(&self) -> &[Entry<'a>] {
        self.frontmatter.as_ref().map_or(&[], |mapping| &mapping.entries)
    }

    pub fn title(&self) -> Option<String> {
        let own = self.entries().iter().find_map(|entry| match &entry.node {
            yaml::Node::Text(title) if entry.key == "title" => Some(title.as_str()),
            _ => None,
        });
        let heading = || self.body().lines().find_map(|line| line.strip_prefix("# "));
        own.or_else(heading).map(|title| crate::words::preview(title.trim(), 200))
    }

    /// The edits that give a key this value, or take it out. `is_it` knows the key's spellings.
    pub fn put(
        &self,
        key: &str,
        is_it: &dyn Fn(&str) -> bool,
        value: Option<&Yaml>,
    ) -> Result<Vec<Edit>, Issue> {
        let (text, entry) = (&self.text, self.entries().iter().find(|entry| is_it(&entry.key)));
        let edits = match (entry, value) {
            (Some(entry), Some(value)) => entry.replace(text, value),
            (Some(entry), None) => entry.remove(text).map(|edit| vec![edit]),
            (None, Some(value)) => {
                self.frontmatter.as_ref().map(|mapping| vec![mapping.add(text, key, value)])
            }
            (None, None) => Some(Vec::new()),
        };
        let message = "only frontmatter with one `key: value` on each line can be edited in place";
        edits.ok_or_else(|| Issue::new(text.path, Rule::Uneditable, message))
    }

    /// Whether every key outside the `removed` ranges is still there and, if its text is unchanged,
    /// also means what it did. An alias can break that.
    pub fn keeps_unedited_values_of(&self, old: &Document, removed: &[Range<usize>]) -> bool {
        let mut entries = self.entries().iter();
        let is_kept = |entry: &&Entry| !removed.iter().any(|range| range.contains(&entry.offset));
        old.entries().iter().filter(is_kept).all(|before| {
            entries.next().is_some_and(|after| {
                let is_edited = before.source(&old.text) != after.source(&self.text);
                before.key == after.key && (is_edited || before.node == after.node)
            })
        })
    }
}

/// Everything after the frontmatter.
pub fn body_range(text: &Text) -> Range<usize> {
    match frontmatter_range(text) {
        Ok(Some((_, body))) => body..text.content.len(),
        _ => text.whole(),
    }
}

/// The YAML between the fences, and where the body starts.
fn frontmatter_range(text: &Text) -> Result<Option<(Range<usize>, usize)>, Issue> {
    let mut lines = text.lines(text.whole()).skip_while(text::Line::is_blank);
    let Some(open) = lines.next().filter(|line| line.content.trim_end() == "---") else {
        return Ok(None);
    };
    match lines.find(|line| matches!(line.content.trim_end(), "---" | "...")) {
        Some(close) => Ok(Some((open.next..close.start, close.next))),
        None => {
            let message = "the frontmatter is never closed; end it with a `---` line";
            Err(text.issue(open.start, Rule::FrontmatterMissing, message))
        }
    }
}

/// Fails at the first conflict marker. One in a code block may be a sample, and only warns.
pub fn conflict_markers(text: &Text, body: Range<usize>) -> Result<Option<Issue>, Issue> {
    let is_marker =
        |line: &text::Line| matches!(merge::markers::sign_of(line.content), Some('<' | '>'));
    let markers: Vec<_> =
        text.lines(text.whole()).filter(is_marker).map(|line| line.start).collect();
    let Some(first) = markers.first() else { return Ok(None) };
    let mut code = blocks::of(text, body);
    code.retain(|block| matches!(block.kind, blocks::BlockKind::Code));
    let in_code = |offset: &usize| {
        let candidate = code.get(code.partition_point(|block| block.range.end <= *offset));
        candidate.is_some_and(|block| block.range.contains(offset))
    };
    let issue = |offset, message| text.issue(offset, Rule::ConflictMarker, message);
    match markers.iter().find(|offset| !in_code(offset)) {
        Some(offset) => Err(issue(
            *offset,
            "a merge conflict: neither side can be trusted until it is resolved",
        )),
        None => {
            Ok(Some(issue(*first, "a conflict marker in a code block, read as a sample").warning()))
        }
    }
}
