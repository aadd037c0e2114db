//! The block structure of a Markdown body.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};

use super::text::Text;

/// A block that is not nested in another.
pub struct Block {
    pub kind: BlockKind,
    pub range: Range<usize>,
}

pub enum BlockKind {
    Heading { level: HeadingLevel, title: String },
    List { last_item: Range<usize> },
    Other,
}

pub fn blocks(text: &Text, body: Range<usize>) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut depth = 0_usize;
    for (event, range) in events(text, body) {
        match (&event, depth, blocks.last_mut().map(|block| &mut block.kind)) {
            (Event::Start(_) | Event::Rule, 0, _) => {
                let kind = match event {
                    Event::Start(Tag::Heading { level, .. }) => {
                        BlockKind::Heading { level, title: String::new() }
                    }
                    Event::Start(Tag::List(_)) => BlockKind::List { last_item: range.clone() },
                    _ => BlockKind::Other,
                };
                blocks.push(Block { kind, range });
            }
            (Event::Start(Tag::Item), 1, Some(BlockKind::List { last_item })) => *last_item = range,
            (Event::Text(part) | Event::Code(part), _, Some(BlockKind::Heading { title, .. })) => {
                title.push_str(part);
            }
            _ => {}
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    blocks
}

/// The heading with this title and the blocks under it, whatever its level, case or spacing.
pub fn section<'b>(blocks: &'b [Block], name: &str) -> Option<&'b [Block]> {
    let letters = |title: &str| title.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let (start, own_level) =
        blocks.iter().enumerate().find_map(|(at, block)| match &block.kind {
            BlockKind::Heading { level, title } if letters(title) == letters(name) => {
                Some((at, level))
            }
            _ => None,
        })?;
    let under = blocks.iter().skip(start + 1).take_while(
        |block| !matches!(&block.kind, BlockKind::Heading { level, .. } if level <= own_level),
    );
    blocks.get(start..=start + under.count())
}

pub fn code_blocks(text: &Text, body: Range<usize>) -> Vec<Range<usize>> {
    let starts =
        events(text, body).filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))));
    starts.map(|(_, range)| range).collect()
}

fn events<'a>(
    text: &Text<'a>,
    body: Range<usize>,
) -> impl Iterator<Item = (Event<'a>, Range<usize>)> + use<'a> {
    let start = body.start;
    let events = Parser::new(text.slice(body)).into_offset_iter();
    events.map(move |(event, range)| (event, start + range.start..start + range.end))
}

/// The first line of a list item.
pub struct ListItem<'a> {
    pub is_numbered: bool,
    pub text: &'a str,
}

/// Reads one line on its own, for a file whose block structure cannot be trusted.
pub fn list_item(line: &str) -> Option<ListItem<'_>> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.len() < line.len();
    let marks: &[char] = if is_numbered { &['.', ')'] } else { &['-', '*', '+'] };
    let text = rest.strip_prefix(marks)?.strip_prefix(char::is_whitespace)?.trim();
    Some(ListItem { is_numbered, text })
}

/// The level and title of a `#` heading.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let line = line.trim();
    let rest = line.trim_start_matches('#');
    let level = line.len() - rest.len();
    ((1..=6).contains(&level) && rest.starts_with(char::is_whitespace))
        .then(|| (level, rest.trim()))
}
