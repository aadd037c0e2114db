//! The blocks of a Markdown body that are not nested in another, as a formatter would part them.

use std::ops::Range;

use super::fences::Fence;
use super::markdown::{heading, is_thematic_break, list_item};
use super::text::{Line, Text};

pub struct Block<'a> {
    pub kind: BlockKind<'a>,
    pub range: Range<usize>,
}

pub enum BlockKind<'a> {
    Heading { level: usize, title: &'a str },
    List { last_item: Item },
    Code,
    Other,
}

/// An item of a list.
pub struct Item {
    pub start: usize,
    /// Its bullet, or the sign after its number. Another one begins another list.
    mark: char,
    /// How far a line must be indented to belong to it.
    depth: usize,
}

/// What the last block needs of the next line to take it in.
#[derive(Clone, Copy)]
enum Open<'a> {
    Nothing,
    Paragraph,
    Quote,
    List,
    IndentedCode,
    Fence(Fence<'a>),
    Comment,
}

pub fn of<'a>(text: &Text<'a>, body: Range<usize>) -> Vec<Block<'a>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut open = Open::Nothing;
    for line in text.lines(body).filter(|line| !line.is_blank()) {
        if let Some(block) = blocks.last_mut()
            && let Some(still_open) = block.take_in(&line, open, text)
        {
            block.range.end = line.next;
            open = still_open;
        } else {
            let (kind, opened) = begun_by(&line);
            blocks.push(Block { kind, range: line.start..line.next });
            open = opened;
        }
    }
    blocks
}

/// The heading with this title and the blocks under it, whatever its level, case or spacing.
pub fn section<'b, 'a>(blocks: &'b [Block<'a>], name: &str) -> Option<&'b [Block<'a>]> {
    let letters = |title: &str| title.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let (start, own_level) =
        blocks.iter().enumerate().find_map(|(at, block)| match block.kind {
            BlockKind::Heading { level, title } if letters(title) == letters(name) => {
                Some((at, level))
            }
            _ => None,
        })?;
    let under = blocks.iter().skip(start + 1).take_while(
        |block| !matches!(block.kind, BlockKind::Heading { level, .. } if level <= own_level),
    );
    blocks.get(start..=start + under.count())
}

fn begun_by<'a>(line: &Line<'a>) -> (BlockKind<'a>, Open<'a>) {
    let content = line.content.trim();
    if depth(line) >= 4 {
        (BlockKind::Code, Open::IndentedCode)
    } else if let Some((level, title)) = heading(content) {
        (BlockKind::Heading { level, title }, Open::Nothing)
    } else if is_thematic_break(content) {
        (BlockKind::Other, Open::Nothing)
    } else if let Some(last_item) = Item::on(line) {
        (BlockKind::List { last_item }, Open::List)
    } else if let Some(fence) = Fence::on(line) {
        (BlockKind::Code, Open::Fence(fence))
    } else if content.starts_with("<!--") {
        (BlockKind::Other, comment_after(line))
    } else if content.starts_with('>') {
        (BlockKind::Other, Open::Quote)
    } else {
        (BlockKind::Other, Open::Paragraph)
    }
}

fn comment_after<'a>(line: &Line) -> Open<'a> {
    if line.content.contains("-->") { Open::Nothing } else { Open::Comment }
}

impl<'a> Block<'a> {
    /// What is open once the line has joined this block, or `None` if it begins another.
    fn take_in(&mut self, line: &Line<'a>, open: Open<'a>, text: &Text<'a>) -> Option<Open<'a>> {
        let follows_directly = self.range.end == line.start;
        let (kind, begun) = begun_by(line);
        let runs_on = follows_directly && matches!(begun, Open::Paragraph | Open::IndentedCode);
        match open {
            Open::Nothing => None,
            Open::Comment => Some(comment_after(line)),
            Open::Fence(fence) if fence.is_closed_by(line) => Some(Open::Nothing),
            Open::Fence(_) => Some(open),
            Open::IndentedCode => matches!(begun, Open::IndentedCode).then_some(open),
            Open::Quote => {
                (runs_on || (follows_directly && matches!(begun, Open::Quote))).then_some(open)
            }
            Open::Paragraph => {
                if follows_directly && let Some(level) = underline_level(line) {
                    let title = text.slice(self.range.clone()).trim();
                    self.kind = BlockKind::Heading { level, title };
                    return Some(Open::Nothing);
                }
                runs_on.then_some(open)
            }
            Open::List => {
                let BlockKind::List { last_item } = &mut self.kind else { return None };
                if runs_on || depth(line) >= last_item.depth {
                    return Some(open);
                }
                match kind {
                    BlockKind::List { last_item: next } if next.mark == last_item.mark => {
                        *last_item = next;
                        Some(open)
                    }
                    _ => None,
                }
            }
        }
    }
}

impl Item {
    fn on(line: &Line) -> Option<Self> {
        let content = line.content.trim_start();
        list_item(content)?;
        let marker = content.split_whitespace().next()?;
        let mark = marker.chars().next_back()?;
        Some(Self { start: line.start, mark, depth: depth(line) + marker.len() + 1 })
    }
}

/// The level of the heading that this line makes of the paragraph above it.
fn underline_level(line: &Line) -> Option<usize> {
    let is_all = |mark| depth(line) < 4 && line.content.trim().chars().all(|c| c == mark);
    [('=', 1), ('-', 2)].into_iter().find(|(mark, _)| is_all(*mark)).map(|(_, level)| level)
}

/// The columns of a line's indent, where a tab counts for four.
fn depth(line: &Line) -> usize {
    let indent = line.content.bytes().take(line.indent());
    indent.map(|byte| if byte == b'\t' { 4 } else { 1 }).sum()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use pulldown_cmark::{Event, Parser};

    use super::*;

    /// The line on which each block starts, by CommonMark's rules.
    fn reference(text: &Text) -> Vec<usize> {
        let (mut starts, mut depth) = (Vec::new(), 0);
        for (event, range) in Parser::new(text.content).into_offset_iter() {
            if depth == 0 {
                starts.push(text.position(range.start).line);
            }
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                _ => {}
            }
        }
        starts
    }

    #[test]
    fn any_three_parts_of_a_record_are_parted_as_commonmark_parts_them() {
        let parts = [
            "## Log\n",
            "Log\n---\n",
            "some words\nand more\n",
            "- one\n- two\n",
            "* one\n\n  more of it\n",
            "1. one\n   - inner\n",
            "- a note\n  ```\n  left open\n\n",
            "- a note\n\n  ## inside it\n\n",
            "```md\n## Log\n\n- sample\n```\n",
            "~~~\n```\n~~~\n",
            "```\nleft open\n",
            "<!-- prettier-ignore -->\n",
            "<!--\n\n## Log\n-->\n",
            "| a |\n|---|\n| b |\n",
            "> quoted\n",
            "\n    indented\n\n",
            "* * *\n",
        ];
        for (one, two, three, gap) in itertools::iproduct!(parts, parts, parts, ["", "\n"]) {
            let content = [one, two, three].iter().join(gap);
            let text = Text::new("a.md", &content);
            let blocks = of(&text, text.whole());
            let starts = blocks.iter().map(|block| text.position(block.range.start).line);
            assert_eq!(starts.collect_vec(), reference(&text), "{content}");
        }
    }
}
