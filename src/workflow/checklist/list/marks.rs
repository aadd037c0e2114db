//! The grammar of one line: a box, an id, and the marks around them.

use std::ops::Range;

use super::{Dialect, Parallel};
use crate::document::markdown::heading;
use crate::document::text::Line;

/// The word that the tools' templates use, and its usual translations.
const CHECKPOINT: [&str; 5] =
    ["checkpoint", "final checkpoint", "检查点", "檢查點", "チェックポイント"];

/// A list item that begins with a box.
pub struct BoxLine<'a> {
    /// The character in the box, as a range of the file. It is empty for `[]`.
    pub mark: Range<usize>,
    pub letter: Option<char>,
    /// All that follows the box.
    pub rest: &'a str,
}

/// What follows a box, taken apart.
pub struct Label<'a> {
    pub id: Option<&'a str>,
    pub is_optional: bool,
    pub text: &'a str,
}

impl<'a> BoxLine<'a> {
    /// Takes the boxes that OpenSpec's parser does, which is the most lenient of the tools.
    pub fn on(line: &Line<'a>) -> Option<Self> {
        let item = line.content.trim_start();
        let after_number = item.trim_start_matches(|c: char| c.is_ascii_digit());
        let after_marker = match item.len() - after_number.len() {
            0 => item.strip_prefix(['-', '*', '+'])?,
            1..=9 => after_number.strip_prefix(['.', ')'])?,
            _ => return None,
        };
        let opened = after_marker.trim_start().strip_prefix('[')?;
        let (inside, rest) = opened.split_once(']')?;
        let mut letters = inside.char_indices().filter(|(_, c)| !c.is_whitespace());
        let letter = letters.next();
        let is_blank = letter.is_none() && !inside.is_empty();
        if letters.next().is_some() || (rest.starts_with(['(', '[']) && !is_blank) {
            return None;
        }
        let (at, length) =
            letter.or(inside.char_indices().next()).map_or((0, 0), |(at, c)| (at, c.len_utf8()));
        let start = line.end() - opened.len() + at;
        Some(Self { mark: start..start + length, letter: letter.map(|(_, c)| c), rest })
    }

    pub fn is_ticked(&self) -> bool {
        matches!(self.letter, Some('x' | 'X'))
    }

    /// Whether it is more likely a legend or a footnote, as `- [P] tasks` and `- [1] source` are.
    pub fn is_legend(&self) -> bool {
        self.letter.is_some_and(char::is_alphanumeric) && !self.is_ticked()
    }

    pub fn label(&self, dialect: Dialect) -> Label<'a> {
        let starred = self.rest.strip_prefix('\\').unwrap_or(self.rest).strip_prefix('*');
        let starred = starred.filter(|rest| rest.starts_with(char::is_whitespace));
        let has_stars = dialect != Dialect::OpenSpec;
        let text = starred.unwrap_or(self.rest).trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let bare = word.trim_matches(['*', '_', '`', '\\']);
        let id = bare.trim_end_matches(['.', ':', ')']).trim_end_matches(['*', '_', '`', '\\']);
        if !is_id(id, id.len() < bare.len(), dialect) {
            return Label { id: None, is_optional: has_stars && starred.is_some(), text };
        }
        let is_starred = starred.is_some() || (word.ends_with('*') && !word.starts_with('*'));
        Label { id: Some(id), is_optional: has_stars && is_starred, text: rest.trim_start() }
    }
}

pub fn is_box(line: &str) -> bool {
    let line = Line { start: 0, content: line, next: line.len() };
    BoxLine::on(&line).is_some_and(|found| !found.is_legend())
}

/// `T012a`, `T1.2` and `T024-T027` are ids of spec-kit.
pub fn is_spec_kit_id(word: &str) -> bool {
    word.strip_prefix('T').is_some_and(|rest| {
        let is_named =
            |name: &str| name.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
        rest.starts_with(|c: char| c.is_ascii_digit())
            || rest.strip_prefix('-').is_some_and(is_named)
    })
}

/// A number that is not `is_closed` by a dot or a colon may as well begin a sentence.
fn is_id(word: &str, is_closed: bool, dialect: Dialect) -> bool {
    let is_one_token =
        word.len() <= 40 && word.chars().all(|c| c.is_ascii_alphanumeric() || ".-–'".contains(c));
    if !is_one_token || is_spec_kit_id(word) {
        return is_one_token;
    }
    let number = word.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '-');
    let is_bare = dialect == Dialect::OpenSpec && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_dotted =
        number.split('.').nth(1).is_some_and(|part| part.starts_with(|c: char| c.is_ascii_digit()));
    dialect != Dialect::SpecKit
        && number.starts_with(|c: char| c.is_ascii_digit())
        && (is_closed || is_dotted || is_bare)
}

/// Takes the mark for parallel work out of a task's text. `[P1]` is a priority.
pub fn take_parallel(text: &str) -> (Option<Parallel>, String) {
    let marks = [
        ("[P]", Parallel::WithMarked),
        ("\\[P]", Parallel::WithMarked),
        ("\\[P\\]", Parallel::WithMarked),
        ("(P)", Parallel::WithPrevious),
    ];
    let mut parallel = None;
    let mut words = Vec::new();
    for word in text.split_whitespace() {
        let bare = word.trim_start_matches('*');
        match marks.iter().find_map(|(mark, kind)| Some((bare.strip_prefix(mark)?, *kind))) {
            Some((rest, kind)) => {
                parallel = Some(kind);
                words.extend(Some(rest.trim_start_matches('*')).filter(|rest| !rest.is_empty()));
            }
            None => words.push(word),
        }
    }
    (parallel, words.join(" "))
}

/// Whether a text opens with the word as a label, and not as in "Checkpoint files are kept".
pub fn opens_with_checkpoint(text: &str) -> bool {
    let text = heading(text).map_or(text, |(_, title)| title);
    let start: String =
        text.trim_start_matches(|c: char| !c.is_alphanumeric()).chars().take(40).collect();
    let start = start.to_lowercase();
    CHECKPOINT.iter().filter_map(|word| start.strip_prefix(word)).any(|rest| {
        let is_compound = rest
            .strip_prefix(['-', '/', '.', '_'])
            .is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        !is_compound && !rest.trim_start().starts_with(char::is_alphabetic)
    })
}

pub fn annotation<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let marks = ['_', '*', '\\', ' '];
    let (name, value) = line.split_once([':', '：'])?;
    let is_named = name.starts_with(marks) && name.trim_matches(marks).eq_ignore_ascii_case(label);
    is_named.then(|| value.trim_matches(marks))
}
