//! Where the entries of a block mapping stand in the text.
//!
//! The YAML parser says what they mean but not where they are. This scan is trusted only when it
//! finds the parser's keys, and every edit made with it is read back.

use std::ops::Range;

use super::text::{Line, Text};

pub struct Span<'a> {
    pub key: &'a str,
    pub start: usize,
    pub after_colon: usize,
    /// The value, without a trailing comment. Where none is written, the range is empty and at
    /// `after_colon`.
    pub value: Range<usize>,
}

pub fn spans<'a>(text: &Text<'a>, mapping: Range<usize>) -> Vec<Span<'a>> {
    let lines: Vec<_> = text.lines(mapping.clone()).filter(holds_yaml).collect();
    let indent = lines.first().map_or(0, Line::indent);
    let mut spans = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let Some((key, after_colon)) = key_of(line) else { continue };
        let rest =
            Line { start: after_colon, content: text.slice(after_colon..line.end()), ..line };
        let mut own: Vec<_> = Some(rest).filter(holds_yaml).into_iter().collect();
        own.extend(std::iter::from_fn(|| {
            lines.next_if(|line| line.indent() > indent || is_list_item(line))
        }));
        let value = match (own.first(), own.last()) {
            (Some(first), Some(last)) => {
                let start = first.start + first.indent();
                let rest = text.slice(start..mapping.end);
                match delimited_length(rest) {
                    Some(length) => start..start + length,
                    None if rest.starts_with(['|', '>']) => {
                        start..block_scalar_end(text, start..mapping.end, indent)
                    }
                    None => start..end_before_comment(last),
                }
            }
            _ => after_colon..after_colon,
        };
        // A quoted or bracketed value may run on without indentation.
        while lines.next_if(|line| line.start < value.end).is_some() {}
        spans.push(Span { key, start: line.start + line.indent(), after_colon, value });
    }
    spans
}

/// What stands after one of these keys, up to a comment, unless it is properly quoted or a block.
pub fn plain_value(line: &Line, keys: &[&str]) -> Option<Range<usize>> {
    let (_, after_colon) = key_of(*line).filter(|(key, _)| keys.contains(key))?;
    let rest = line.content.get(after_colon - line.start..)?.trim_start();
    let value = Line { start: line.end() - rest.len(), content: rest, next: line.next };
    let range = value.start..end_before_comment(&value);
    let is_quoted = rest.starts_with(['"', '\''])
        && quoted_length(rest).is_none_or(|length| length >= range.len());
    (!range.is_empty() && !is_quoted && !rest.starts_with(['|', '>', '#'])).then_some(range)
}

pub fn is_list_item(line: &Line) -> bool {
    let content = line.content.trim();
    content == "-" || content.starts_with("- ")
}

fn end_before_comment(line: &Line) -> usize {
    let comment = [" #", "\t#"].into_iter().filter_map(|mark| line.content.find(mark)).min();
    line.start + line.content.split_at(comment.unwrap_or(line.content.len())).0.trim_end().len()
}

/// Inside a block scalar, `#` is text.
fn block_scalar_end(text: &Text, scalar: Range<usize>, key_indent: usize) -> usize {
    let mut lines = text.lines(scalar.clone()).filter(|line| !line.is_blank()).peekable();
    let header = lines.next().map_or(scalar.start, |header| end_before_comment(&header));
    let indent = lines.peek().map_or(0, Line::indent).max(key_indent + 1);
    lines.take_while(|line| line.indent() >= indent).last().map_or(header, |line| line.end())
}

fn holds_yaml(line: &Line) -> bool {
    !line.is_blank() && !line.content.trim_start().starts_with('#') && line.content != "---"
}

/// The key that a line begins with, and the offset after its colon.
fn key_of(line: Line<'_>) -> Option<(&str, usize)> {
    let content = line.content.split_at(line.indent()).1;
    let quoted = if content.starts_with(['"', '\'']) { quoted_length(content)? } else { 0 };
    let (colon, _) = content.match_indices(':').find(|(at, _)| {
        *at >= quoted && matches!(content.as_bytes().get(at + 1), None | Some(b' ' | b'\t'))
    })?;
    let key =
        if quoted > 0 { content.get(1..quoted - 1)? } else { content.get(..colon)?.trim_end() };
    Some((key, line.start + line.indent() + colon + 1))
}

fn delimited_length(value: &str) -> Option<usize> {
    match value.bytes().next()? {
        b'"' | b'\'' => quoted_length(value),
        b'[' | b'{' => brackets(value).find(|(_, depth)| *depth == 0).map(|(at, _)| at + 1),
        _ => None,
    }
}

fn quoted_length(value: &str) -> Option<usize> {
    let mut bytes = value.bytes().enumerate().peekable();
    let (_, quote) = bytes.next()?;
    while let Some((at, byte)) = bytes.next() {
        if quote == b'"' && byte == b'\\' {
            bytes.next();
        } else if byte == quote
            && (quote == b'"' || bytes.next_if(|(_, next)| *next == quote).is_none())
        {
            return Some(at + 1);
        }
    }
    None
}

/// Each bracket's offset and the depth after it. Inside brackets, quotes and comments hide them.
pub fn brackets(yaml: &str) -> impl Iterator<Item = (usize, usize)> {
    let (mut at, mut depth, mut previous) = (0, 0_usize, b' ');
    std::iter::from_fn(move || {
        loop {
            let byte = *yaml.as_bytes().get(at)?;
            let opens_token = depth > 0 && b" \t\r\n[{,:".contains(&previous);
            let start = at;
            at += match byte {
                b'"' | b'\'' if opens_token => quoted_length(yaml.get(at..)?)?,
                b'#' if opens_token => yaml.get(at..)?.find(['\n', '\r'])?,
                _ => 1,
            };
            previous = byte;
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => continue,
            }
            return Some((start, depth));
        }
    })
}
