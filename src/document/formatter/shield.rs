//! Keeping a formatter off the blocks whose text it would change.
//!
//! Escaping would need a reader that undoes it, and that reader would misread the backslashes of
//! every record that has none. A comment above the block leaves the text as it was typed.

use std::ops::Range;

use crate::document::blocks::{self, Block, BlockKind};
use crate::document::body_range;
use crate::document::markdown::list_item;
use crate::document::prose::is_italic;
use crate::document::text::{Edit, Text, written_ranges};

const NEXT_BLOCK: &str = "<!-- prettier-ignore -->";
const START: &str = "<!-- prettier-ignore-start -->";
const END: &str = "<!-- prettier-ignore-end -->";

/// The comments that a new file needs.
pub fn for_new(text: &Text, body: Range<usize>) -> Vec<Edit> {
    let blocks = blocks::of(text, body);
    let fragile = blocks.iter().filter(|block| is_text(block) && is_fragile(text, &block.range));
    fragile.flat_map(|block| around(&block.range, &block.range, text)).collect()
}

/// The text with these edits, and with the comments that they need.
pub fn splice(text: &Text, edits: Vec<Edit>) -> Option<String> {
    let written = written_ranges(&edits);
    let edited = text.splice(edits)?;
    let edited = Text::new(text.path, &edited);
    edited.splice(for_written(&edited, body_range(&edited), &written))
}

/// The comments that a file needs once these ranges of its body have been written.
fn for_written(text: &Text, body: Range<usize>, written: &[Range<usize>]) -> Vec<Edit> {
    let is_at_risk = |range: &&Range<usize>| {
        range.start >= body.start && (is_fragile(text, range) || has_whole_paragraph(text, range))
    };
    let at_risk: Vec<_> = written.iter().filter(is_at_risk).collect();
    if at_risk.is_empty() {
        return Vec::new();
    }
    let blocks = blocks::of(text, body.clone());
    let mut edits: Vec<Edit> = Vec::new();
    for range in at_risk {
        let written = filled(text, range);
        let touched = blocks.partition_point(|block| block.range.end <= written.start)
            ..blocks.partition_point(|block| block.range.start < written.end);
        let runs = blocks.get(touched).unwrap_or_default().split(|block| !is_text(block));
        for (first, last) in runs.filter_map(|run| run.first().zip(run.last())) {
            let is_new =
                edits.iter().all(|edit| edit.range.start != line_start(text, first.range.start));
            if is_new && !is_shielded(text, first.range.start) {
                edits.extend(around(&first.range, &last.range, text));
            }
        }
    }
    edits
}

/// One comment covers one block. A formatter would also part several, so those get a pair.
fn around(first: &Range<usize>, last: &Range<usize>, text: &Text) -> Vec<Edit> {
    let (eol, start) = (text.line_ending(), line_start(text, first.start));
    if first == last {
        return vec![Edit::insert(start, format!("{NEXT_BLOCK}{eol}"))];
    }
    vec![
        Edit::insert(start, format!("{START}{eol}{eol}")),
        Edit::insert(filled(text, last).end, format!("{eol}{eol}{END}")),
    ]
}

fn is_shielded(text: &Text, offset: usize) -> bool {
    let above = text.slice(0..offset);
    let last = |comment: &str| above.rfind(&format!("\n{comment}"));
    above.trim_end().ends_with(&format!("\n{NEXT_BLOCK}")) || last(START) > last(END)
}

fn is_text(block: &Block) -> bool {
    !matches!(block.kind, BlockKind::Heading { .. })
}

/// A paragraph's line breaks are part of its text, so even wrapping would change it.
fn has_whole_paragraph(text: &Text, range: &Range<usize>) -> bool {
    let written = filled(text, range);
    let is_prose = |line: &str| {
        !line.is_empty() && !line.starts_with(['|', '#', ' ', '<']) && list_item(line).is_none()
    };
    let lines: Vec<_> = text.lines(written.clone()).map(|line| line.content).collect();
    let is_filled =
        |line: Option<&&str>| line.is_some_and(|line| !is_comment(line) && !line.is_empty());
    let has_neighbour = |at: usize| {
        is_filled(lines.get(at + 1)) || is_filled(at.checked_sub(1).and_then(|at| lines.get(at)))
    };
    // The tool's own items start with `-`, so any other is a part of the user's text.
    let is_typed_item = |line: &str| list_item(line).is_some() && !line.starts_with('-');
    let has_prose = lines.iter().enumerate().any(|(at, line)| {
        is_typed_item(line) || (is_prose(line) && (line.contains(' ') || has_neighbour(at)))
    });
    let is_alone = text.slice(0..written.start).ends_with(['\n', '\r']);
    let above = text.slice(0..written.start).trim_end_matches('\r').strip_suffix('\n');
    let starts_block = above.is_some_and(|above| above.trim_end_matches('\r').ends_with('\n'));
    has_prose && is_alone && starts_block
}

/// Whether a formatter could do more to this range than wrap its lines and pad its cells.
fn is_fragile(text: &Text, range: &Range<usize>) -> bool {
    text.lines(range.clone()).any(|line| {
        let indented = text.slice(line_start(text, line.start)..line.end());
        let whole = indented.trim_start();
        // An item's later lines stand two spaces in. A formatter drops any other white space before them.
        let indent = indented.strip_suffix(whole).unwrap_or_default();
        if list_item(whole).is_none() && !matches!(indent, "" | "  ") {
            return true;
        }
        let is_whole = whole.len() <= line.content.len();
        let words = match list_item(line.content.trim()) {
            Some(item) if is_whole => item.text,
            _ if is_whole && (whole.starts_with("## ") || is_comment(whole)) => return false,
            _ if is_whole && is_italic(whole) => whole.trim_matches('_'),
            _ => line.content.trim(),
        };
        let starts_list = list_item(words).is_some() && !whole.starts_with('|');
        starts_list || !is_plain(words, whole.starts_with('|'))
    })
}

fn is_comment(line: &str) -> bool {
    line.strip_prefix("<!--").is_some_and(|rest| rest.ends_with("-->"))
}

fn is_plain(words: &str, is_in_row: bool) -> bool {
    let words = words.replace("[ ]", "[x]");
    let parts: Vec<_> = words.split('`').collect();
    let is_plain_code =
        |code: &&str| !code.is_empty() && code.trim() == *code && !code.contains(['|', '\\', '\t']);
    let outside = parts.iter().step_by(2).copied().collect::<Vec<_>>().join("code");
    parts.len() % 2 == 1
        && !words.contains("  ")
        && parts.iter().skip(1).step_by(2).all(is_plain_code)
        && outside.split(' ').all(|word| is_plain_word(word, is_in_row))
}

fn is_plain_word(word: &str, is_in_row: bool) -> bool {
    let address =
        word.trim_end_matches(':').strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    let label = word.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let word = address
        .filter(|address| address.contains('@'))
        .or(label.filter(|label| label.starts_with(char::is_lowercase)))
        .unwrap_or(word);
    // Wrapped onto a line of its own, a run of marks could underline the text above it.
    let is_only_marks = word.chars().all(|c| c.is_ascii_punctuation());
    if is_only_marks && !is_in_row && !matches!(word, "" | "-") {
        return false;
    }
    let is_inner = |(before, after): (&str, &str)| {
        before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric)
    };
    word.split('_').zip(word.split('_').skip(1)).all(is_inner)
        && word.chars().all(|c| is_plain_character(c) || (is_in_row && c == '|'))
}

/// East Asian text is left out, since a formatter wraps it where it has no space.
fn is_plain_character(c: char) -> bool {
    match c {
        '\0'..='\x7f' => c.is_ascii_alphanumeric() || "_.,:;!?'\"()/@%+=-#".contains(c),
        '\u{80}'..='\u{10ff}' => c.is_alphanumeric(),
        '—' | '–' | '\u{2190}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}' => true,
        _ => false,
    }
}

/// The range without the white space at its ends.
fn filled(text: &Text, range: &Range<usize>) -> Range<usize> {
    let content = text.slice(range.clone());
    let start = range.end - content.trim_start().len();
    start..start + content.trim().len()
}

fn line_start(text: &Text, offset: usize) -> usize {
    text.slice(0..offset).rfind(['\n', '\r']).map_or(text.whole().start, |at| at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What was written stands between `«` and `»`.
    fn shielded(marked: &str) -> String {
        let (before, rest) = marked.split_once('«').unwrap();
        let (written, after) = rest.split_once('»').unwrap();
        let content = [before, written, after].concat();
        let text = Text::new("a.md", &content);
        let range = before.len()..before.len() + written.len();
        text.splice(for_written(&text, text.whole(), &[range])).unwrap()
    }

    #[test]
    fn plain_text_needs_no_comment() {
        for marked in [
            "# A\n\n- one«\n- 2031-02-03T04:05:06Z approve by A B <a@b.test>: in_progress, #12»\n",
            "# A\n\n- one«\n  - file: 3b18e512db +12 -3 `src/__tests__/[id].ts`»\n",
            "# A\n\n| a | b |\n|-|-|«\n| T1 | [main] — [ ] ⬜ |»\n",
        ] {
            assert_eq!(shielded(marked), marked.replace(['«', '»'], ""));
        }
    }

    #[test]
    fn a_block_gets_one_comment_when_markup_is_written_into_it() {
        let once = shielded("# A\n\n- one«\n- src/__tests__»\n");
        assert_eq!(once, "# A\n\n<!-- prettier-ignore -->\n- one\n- src/__tests__\n");
        assert_eq!(shielded(&format!("{once}«- 2 * 3\n»")), format!("{once}- 2 * 3\n"));
        assert_eq!(
            shielded("# A\n\n| a |\n|-|\n| «*.ts» |\n"),
            "# A\n\n<!-- prettier-ignore -->\n| a |\n|-|\n| *.ts |\n"
        );
    }

    #[test]
    fn a_list_in_a_users_text_is_kept_as_typed() {
        for list in ["* one", "- one\ntwo"] {
            let expected = format!("# A\n\n{NEXT_BLOCK}\n{list}\n");
            assert_eq!(shielded(&format!("# A\n\n«{list}»\n")), expected);
        }
    }

    #[test]
    fn white_space_that_begins_a_later_line_is_kept() {
        for space in [" ", "  ", "\u{2028}", "\u{2028}## "] {
            let text = shielded(&format!("# A\n\n- one«\n- two\n  {space}three»\n"));
            assert!(text.contains(NEXT_BLOCK), "{text}");
        }
    }

    #[test]
    fn several_blocks_get_a_pair_of_comments() {
        assert_eq!(
            shielded("# A«\n\n## B\n\nAll done:\n- one»\n"),
            format!("# A\n\n## B\n\n{START}\n\nAll done:\n- one\n\n{END}\n")
        );
    }
}
