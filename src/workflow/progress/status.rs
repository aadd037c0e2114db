//! A task's status, and the ways that files spell it.

use serde::Serialize;

use super::gates::Gate;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TaskStatus"))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Pending,
    InProgress,
    TestReview,
    DoneReview,
    /// Committed, and being read by a reviewer. This is no human gate.
    CodeReview,
    Done,
    Failed,
    Skipped,
}

const ALIASES: [(&str, Status); 5] = [
    ("tests-review", Status::TestReview),
    ("complete-review", Status::DoneReview),
    ("review", Status::CodeReview),
    ("complete", Status::Done),
    ("completed", Status::Done),
];

impl Status {
    pub const ALL: [Self; 8] = [
        Self::Pending,
        Self::InProgress,
        Self::TestReview,
        Self::DoneReview,
        Self::CodeReview,
        Self::Done,
        Self::Failed,
        Self::Skipped,
    ];

    pub const NAMES: [&str; 8] = [
        "pending",
        "in-progress",
        "test-review",
        "done-review",
        "code-review",
        "done",
        "failed",
        "skipped",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES.get(self as usize).copied().unwrap_or_default()
    }

    pub fn named(word: &str) -> Option<Self> {
        let word = word.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        let known = Self::ALL.map(|status| (status.name(), status)).into_iter().chain(ALIASES);
        known.filter(|(name, _)| *name == word).map(|(_, status)| status).next()
    }

    /// Reads a cell. An emoji and a word that contradict each other are no status.
    pub fn in_cell(cell: &str) -> Option<Self> {
        let Spelling { emoji, word, .. } = Spelling::of(cell);
        let pictured = |status: &Self| emoji.is_some_and(|emoji| status.emoji().contains(&emoji));
        match word {
            "" => Self::ALL.into_iter().find(pictured).filter(|status| status.gate().is_none()),
            _ => Self::named(word)
                .filter(|status| pictured(status) || !Self::ALL.iter().any(pictured)),
        }
    }

    /// The one to write comes first.
    fn emoji(self) -> &'static [char] {
        match self {
            Self::Pending => &['⬜', '☐'],
            Self::InProgress => &['🔄'],
            Self::TestReview | Self::DoneReview => &['⏸'],
            Self::CodeReview => &['🔎', '🔍'],
            Self::Done => &['✅', '✓', '✔', '☑'],
            Self::Failed => &['❌'],
            Self::Skipped => &['⏭'],
        }
    }

    /// The gate that a task with this status waits at.
    pub fn gate(self) -> Option<Gate> {
        match self {
            Self::TestReview => Some(Gate::Test),
            Self::DoneReview => Some(Gate::Done),
            _ => None,
        }
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Done | Self::Skipped)
    }

    /// Started and not ended. A failed task has ended, though it too holds up the next.
    pub fn is_open(self) -> bool {
        matches!(self, Self::InProgress | Self::TestReview | Self::DoneReview | Self::CodeReview)
    }

    pub fn is_committed(self) -> bool {
        matches!(self, Self::CodeReview | Self::Done)
    }
}

/// A status cell, taken apart.
struct Spelling<'a> {
    emoji: Option<char>,
    word: &'a str,
    has_remark: bool,
}

impl<'a> Spelling<'a> {
    fn of(cell: &'a str) -> Self {
        let is_padding = |c: char| c.is_whitespace() || "*_`\u{fe0e}\u{fe0f}".contains(c);
        let cell = cell.trim_matches(is_padding);
        let emoji = cell.chars().next().filter(|c| !c.is_ascii() && !c.is_alphanumeric());
        let rest = emoji
            .and_then(|emoji| cell.strip_prefix(emoji))
            .unwrap_or(cell)
            .trim_matches(is_padding);
        // Agents write why a task failed or was skipped after the word. After any other, that is doubt.
        let (first, remark) =
            rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
        let has_remark = !remark.is_empty()
            && matches!(Status::named(first), Some(Status::Failed | Status::Skipped));
        Self { emoji, word: if has_remark { first } else { rest }, has_remark }
    }
}

/// The three generations of the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Generation {
    Tasks,
    /// Has its own words for the gates.
    Requirements,
    /// A Done column of bare emoji.
    Checklist,
}

/// How to write a status among these cells: as one of them has it, else as their generation would.
pub fn spell<'a>(
    status: Status,
    generation: Generation,
    cells: impl Iterator<Item = &'a str> + Clone,
) -> String {
    let is_model =
        |cell: &&str| Status::in_cell(cell) == Some(status) && !Spelling::of(cell).has_remark;
    if let Some(model) = cells.clone().find(is_model) {
        return model.to_owned();
    }
    let word = match (generation, status) {
        (Generation::Checklist, Status::Pending | Status::Done) => "",
        (Generation::Requirements, Status::TestReview) => "tests-review",
        (Generation::Requirements, Status::DoneReview) => "complete-review",
        (_, Status::CodeReview) => "review",
        _ => status.name(),
    };
    let mut spellings = cells.map(Spelling::of).peekable();
    let is_plain = spellings.peek().is_some() && spellings.all(|spelling| spelling.emoji.is_none());
    match status.emoji().first() {
        Some(emoji) if !is_plain => format!("{emoji} {word}").trim_end().to_owned(),
        _ if word.is_empty() => status.name().to_owned(),
        _ => word.to_owned(),
    }
}
