//! What is left of a file whose lines have a meaning, once its layout is taken away.

use super::code;
use super::tokens::Language;
use crate::document::blocks::{self, BlockKind};
use crate::document::fences::{self, Zone};
use crate::document::markdown::{is_thematic_break, list_item};
use crate::document::text::Text;

/// Every line, without the blank ones at the end.
pub fn exact(text: &str) -> Vec<String> {
    text.trim_end_matches('\n').lines().map(str::to_owned).collect()
}

/// The same without the space at each line's end, unless that keeps a backslash from joining two lines.
pub fn trimmed(text: &str) -> Vec<String> {
    let trim = |line: &str| {
        let trimmed = line.trim_ascii_end();
        if trimmed.ends_with('\\') { line } else { trimmed }.to_owned()
    };
    text.trim_ascii_end().lines().map(trim).collect()
}

/// Keeps indentation, and every line of a block of text as it is.
pub fn yaml(text: &str) -> Vec<String> {
    let mut parts = Vec::new();
    let mut lines = text.trim_ascii_end().lines().peekable();
    let indent_of = |line: &str| line.len() - line.trim_ascii_start().len();
    while let Some(line) = lines.next() {
        let mut value = line.trim_ascii();
        if value.is_empty() {
            continue;
        }
        parts.push(format!("\n{}", indent_of(line)));
        while let Some(item) = value.strip_prefix("- ") {
            parts.push("-".to_owned());
            value = item.trim_ascii_start();
        }
        if let Some((key, rest)) = value.split_once(": ")
            && !key.contains(['"', '\'', '[', '{', '#'])
        {
            parts.push(key.trim_ascii_end().to_owned());
            value = rest.trim_ascii_start();
        }
        parts.extend(yaml_value(value));
        if value.split(' ').any(|word| word.starts_with(['|', '>'])) {
            let is_inside =
                |next: &&str| next.trim_ascii().is_empty() || indent_of(next) > indent_of(line);
            let block: Vec<_> = std::iter::from_fn(|| lines.next_if(is_inside)).collect();
            parts.push(block.join("\n").trim_end_matches('\n').to_owned());
        }
    }
    parts
}

/// A backslash escapes in one kind of quotes alone, so a value that has one is kept as it is.
fn yaml_value(value: &str) -> Vec<String> {
    let is_like_code =
        value.starts_with(['"', '\'', '[', '{']) && !value.contains(['\\', '#', '/']);
    let is_one_string = ['"', '\''].into_iter().any(|quote| {
        let inside = value.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote));
        inside.is_some_and(|inside| !inside.contains([quote, '\\']))
    });
    let essence = (is_like_code || is_one_string).then(|| code::essence(value, Language::Style));
    essence.flatten().unwrap_or_else(|| vec![value.to_owned()])
}

/// Keeps the words and the code, however the text is wrapped, its tables padded and its marks spelt.
pub fn markdown(text: &str) -> Vec<String> {
    let frontmatter = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    let (mut parts, body) =
        frontmatter.map_or((Vec::new(), text), |(keys, body)| (yaml(keys), body));
    let text = Text::new("", body);
    let blocks = blocks::of(&text, text.whole());
    let mut code = blocks.iter().filter(|block| matches!(block.kind, BlockKind::Code)).peekable();
    for (line, zone) in fences::zones(&text, text.whole()) {
        let mut rest = line.content.trim();
        while code.next_if(|block| block.range.end <= line.start).is_some() {}
        if zone != Zone::Prose || code.peek().is_some_and(|block| block.range.contains(&line.start))
        {
            parts.push(line.content.trim_end().to_owned());
            continue;
        }
        if is_thematic_break(rest) {
            parts.push("---".to_owned());
            continue;
        }
        if rest.starts_with('|') && rest.chars().all(|c| "|-: ".contains(c)) {
            continue;
        }
        if let Some(item) = list_item(rest).filter(|item| !item.is_numbered) {
            parts.push(if line.indent() < 2 { "-" } else { "  -" }.to_owned());
            rest = item.text;
        }
        for (number, piece) in rest.split('`').enumerate() {
            if number % 2 == 1 {
                parts.push(format!("`{piece}`"));
            } else {
                parts.extend(piece.replace('|', " | ").split_whitespace().map(plain_emphasis));
            }
        }
    }
    parts
}

/// Spells the marks of emphasis around a word in one way. A star inside it, or before a dot, is no such mark.
fn plain_emphasis(word: &str) -> String {
    let inner =
        word.trim_start_matches(['*', '(']).trim_end_matches(['*', '.', ',', ':', ';', ')']);
    let is_word = inner.starts_with(char::is_alphanumeric) && !inner.contains(['*', '/']);
    if is_word { word.replace('*', "_") } else { word.to_owned() }
}
