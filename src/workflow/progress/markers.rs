//! The markers in a plan or a row that give a task a gate.

use std::ops::BitOr;

use crate::document::markdown::{heading, list_item};
use crate::work::gate::{Gate, Gates};

/// One `checkpoint: ...`.
#[derive(Clone, Copy)]
pub struct Marker {
    pub form: Form,
    /// `None` if the word after the colon is unknown.
    named: Option<Gates>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `<!-- checkpoint: test -->`
    Comment,
    /// `⏸ **CHECKPOINT: test**`, where the work must pause.
    Pause,
    /// `(checkpoint: test)`, `### Checkpoints: full`, or a line of its own.
    Label,
}

impl Marker {
    /// Someone asked for a review here, so an unknown word still gives the last gate.
    pub fn gates(self) -> Gates {
        self.named.unwrap_or(Gate::Done.into())
    }

    pub fn is_unknown(self) -> bool {
        self.named.is_none()
    }
}

/// The gates that markers name together, or `None` if there is no marker.
pub fn union(markers: impl IntoIterator<Item = Marker>) -> Option<Gates> {
    markers.into_iter().map(Marker::gates).reduce(Gates::bitor)
}

/// In a row's cell or a task's title, a marker counts wherever it stands.
pub fn markers_in_title(title: &str) -> Vec<Marker> {
    markers(title, true)
}

/// In a plan's prose, a marker opens a line, a comment or a bracket. Anything else is a mention.
pub fn markers_in_line(line: &str) -> Vec<Marker> {
    if !line.as_bytes().contains(&b':') {
        return Vec::new();
    }
    let heading = heading(line).map(|(_, title)| title);
    let line = heading.unwrap_or(line).trim_start_matches(['>', ' ', '\t']);
    let line = list_item(line).map_or(line, |item| item.text).trim_matches(['*', '_', ' ', '\t']);
    let stands_alone = |rest: &str| {
        rest.trim_start_matches(['*', ' ']).chars().next().is_none_or(|c| "—–-".contains(c))
    };
    let span = line.strip_prefix('`').and_then(|rest| rest.split_once('`'));
    let mut found =
        markers(span.filter(|(_, rest)| stands_alone(rest)).map_or(line, |(code, _)| code), false);
    let is_tag = heading.is_some() && line.to_ascii_lowercase().starts_with("checkpoints:");
    if is_tag && found.is_empty() {
        found.push(Marker { form: Form::Label, named: None });
    }
    found
}

const WORD: &str = "checkpoint";

fn markers(text: &str, counts_anywhere: bool) -> Vec<Marker> {
    if !text.as_bytes().contains(&b':') {
        return Vec::new();
    }
    let is_padding = |c: char| c.is_whitespace() || "*_\u{fe0e}\u{fe0f}".contains(c);
    let text = text.to_ascii_lowercase();
    let (mut is_in_code, mut is_in_comment, mut scanned) = (false, false, 0);
    let marker = |(at, _): (usize, &str)| {
        let (before, after) = text.split_at_checked(at)?;
        let passed = before.get(std::mem::replace(&mut scanned, at)..)?;
        is_in_code ^= passed.matches('`').count() % 2 == 1;
        let (opens, closes) = (passed.rfind("<!--"), passed.rfind("-->"));
        is_in_comment = opens > closes || (is_in_comment && closes.is_none());
        let after = after.strip_prefix(WORD)?;
        let value = after
            .strip_prefix('s')
            .unwrap_or(after)
            .trim_start_matches(is_padding)
            .strip_prefix(':')?;
        let (before, named) = (before.trim_end_matches(is_padding), gates_in(value));
        let form = match before {
            _ if is_in_code && !counts_anywhere => return None,
            _ if before.ends_with("<!--") || (is_in_comment && named.is_some()) => Form::Comment,
            _ if before.ends_with('⏸') => Form::Pause,
            _ if before.ends_with(['(', '[']) => Form::Label,
            _ if named.is_some()
                && (counts_anywhere
                    || before.ends_with(['·', '|'])
                    || !before.ends_with(char::is_alphabetic) && before.len() < 8) =>
            {
                Form::Label
            }
            _ => return None,
        };
        Some(Marker { form, named })
    };
    text.match_indices(WORD).filter_map(marker).collect()
}

/// The gates at the start of `test, done — and then prose`.
fn gates_in(value: &str) -> Option<Gates> {
    let is_joint = |c: char| c.is_whitespace() || "*_`,+&/".contains(c);
    let words = value.split(|c: char| !c.is_alphanumeric() && !is_joint(c)).next()?.split(is_joint);
    let words = words.filter(|word| !matches!(*word, "" | "and"));
    words.map_while(Gates::named).reduce(Gates::bitor)
}
