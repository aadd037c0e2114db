//! The keys and values of frontmatter or of the configuration, whether or not it parses.

use std::ops::Range;

use super::{CompletionSite, Terms, runs};
use crate::api::Place;
use crate::document::text::{Line, Text};
use crate::names;

/// What may stand under a path of keys, from the top: more keys, or values.
pub type Schema<'a> = &'a dyn Fn(&[&str]) -> Terms;

/// A site, and the keys above it.
pub struct Nested<'a> {
    pub under: Vec<&'a str>,
    pub site: CompletionSite,
}

/// Frontmatter that is never closed ends at the first heading.
pub fn frontmatter<'a>(text: &Text<'a>, schema: Schema) -> Vec<Nested<'a>> {
    let mut lines = text.lines(text.whole()).skip_while(Line::is_blank);
    let Some(open) = lines.next().filter(|line| line.content.trim_end() == "---") else {
        return Vec::new();
    };
    let close = lines.find(|line| matches!(line.content.trim_end(), "---" | "..."));
    let heading =
        || text.lines(open.next..text.content.len()).find(|line| line.content.starts_with('#'));
    nested(
        text,
        open.next..close.or_else(heading).map_or(text.content.len(), |line| line.start),
        schema,
    )
}

pub fn nested<'a>(text: &Text<'a>, range: Range<usize>, schema: Schema) -> Vec<Nested<'a>> {
    let mut reader = Reader { text, schema, found: Vec::new() };
    let mut open: Vec<(usize, &str)> = Vec::new();
    for line in text.lines(range) {
        let content = line.content.trim_start();
        if content.starts_with('#') {
            continue;
        }
        let item =
            content.strip_prefix('-').filter(|rest| rest.is_empty() || rest.starts_with(' '));
        let start = line.end() - item.map_or(content, str::trim_start).len();
        let depth = open.iter().take_while(|(column, _)| *column < start - line.start).count();
        let under: Vec<_> = open.iter().take(depth).map(|(_, key)| *key).collect();
        let key = reader.pair(start..line.end(), under, true);
        if !line.is_blank() {
            open.truncate(depth);
            open.extend(key.map(|key| (start - line.start, key)));
        }
    }
    reader.found
}

impl Nested<'_> {
    /// Makes the value of any of these keys lead to the file that it names.
    pub fn leading_to_file(mut self, keys: &[&str], text: &Text) -> CompletionSite {
        if matches!(self.under.as_slice(), [key] if keys.contains(key)) {
            let path = names::inside_project(
                text.slice(self.site.range.clone()).trim_matches(['"', '\'']),
            );
            self.site.place =
                path.filter(|path| path.ends_with(".md")).map(|path| Place { path, line: 1 });
        }
        self.site
    }
}

struct Reader<'r, 'a> {
    text: &'r Text<'a>,
    schema: Schema<'r>,
    found: Vec<Nested<'a>>,
}

impl<'a> Reader<'_, 'a> {
    /// Reads `key: value` or a value alone, and gives the key. Brackets are opened only once.
    fn pair(
        &mut self,
        range: Range<usize>,
        mut under: Vec<&'a str>,
        may_open: bool,
    ) -> Option<&'a str> {
        let source = self.text.slice(range.clone());
        let split = source.split_once(": ").map(|(key, _)| key).or(source.strip_suffix(':'));
        let key =
            split.filter(|key| key.chars().all(|c| c.is_alphanumeric() || "_-\"' ".contains(c)));
        let mut start = range.start;
        if let Some(key) = key {
            self.note(start..start + key.len(), &under);
            under.push(key.trim_matches(['"', '\'', ' ']));
            start += key.len() + ":".len();
        }
        let rest = self.text.slice(start..range.end);
        let value = rest.trim_start();
        let start = range.end - value.len();
        // A `#12` is kept, since it may be meant as a pull request.
        let comment = value.find(" #").or(value.starts_with("# ").then_some(0));
        let is_quoted = value.starts_with(['"', '\'']);
        let end = start + if is_quoted { value.len() } else { comment.unwrap_or(value.len()) };
        if may_open && value.starts_with(['[', '{']) {
            self.items(start + 1..end, &under);
        } else if key.is_none() || !rest.is_empty() {
            self.note(start..end, &under);
        }
        key.and(under.last().copied())
    }

    fn items(&mut self, range: Range<usize>, under: &[&'a str]) {
        let mut inner = None;
        for item in runs(self.text, range.clone(), &|c| !"[]{},".contains(c)) {
            let before = self.text.slice(range.start..item.start).chars().next_back();
            if before == Some(']') {
                inner = None;
            }
            if !matches!(before, Some(']' | '}')) {
                let start = item.end - self.text.slice(item.clone()).trim_start().len();
                let key =
                    self.pair(start..item.end, under.iter().copied().chain(inner).collect(), false);
                if self.text.slice(item.end..range.end).starts_with('[') {
                    inner = inner.or(key);
                }
            }
        }
    }

    fn note(&mut self, range: Range<usize>, under: &[&'a str]) {
        let range = range.start..range.start + self.text.slice(range).trim_end().len();
        let about = under.split_last().and_then(|(key, above)| {
            (self.schema)(above)
                .iter()
                .find(|term| term.word == *key)
                .map(|term| term.about.clone())
        });
        let site = CompletionSite::new(range, &about.unwrap_or_default(), &(self.schema)(under));
        self.found.push(Nested { under: under.to_vec(), site });
    }
}
