//! The ways that a progress file's cells spell a status.

use crate::work::gate::Status;

/// Reads a cell. An emoji and a word that contradict each other are no status.
pub fn in_cell(cell: &str) -> Option<Status> {
    let Spelling { emoji, word, .. } = Spelling::of(cell);
    let pictured = |status: &Status| emoji.is_some_and(|emoji| emoji_for(*status).contains(&emoji));
    match word {
        "" => Status::ALL.into_iter().find(pictured).filter(|status| status.gate().is_none()),
        _ => Status::named(word)
            .filter(|status| pictured(status) || !Status::ALL.iter().any(pictured)),
    }
}

/// The one to write comes first.
fn emoji_for(status: Status) -> &'static [char] {
    match status {
        Status::Pending => &['⬜', '☐'],
        Status::InProgress => &['🔄'],
        Status::TestReview | Status::DoneReview => &['⏸'],
        Status::CodeReview => &['🔎', '🔍'],
        Status::Done => &['✅', '✓', '✔', '☑'],
        Status::Failed => &['❌'],
        Status::Skipped => &['⏭'],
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
    let has_emoji = cells.clone().any(|cell| Spelling::of(cell).emoji.is_some());
    if generation == Generation::Checklist && has_emoji {
        let pictured = if status.is_open() { Status::InProgress } else { status };
        let bare =
            |cell: &&str| in_cell(cell) == Some(pictured) && Spelling::of(cell).word.is_empty();
        return cells
            .clone()
            .find(bare)
            .map_or_else(|| emoji_for(pictured).iter().take(1).collect(), str::to_owned);
    }
    let is_model = |cell: &&str| in_cell(cell) == Some(status) && !Spelling::of(cell).has_remark;
    if let Some(model) = cells.clone().find(is_model) {
        return model.to_owned();
    }
    let word = match (generation, status) {
        (Generation::Requirements, Status::TestReview) => "tests-review",
        (Generation::Requirements, Status::DoneReview) => "complete-review",
        (_, Status::CodeReview) => "review",
        _ => status.name(),
    };
    match emoji_for(status).first() {
        Some(emoji) if has_emoji || cells.count() == 0 => format!("{emoji} {word}"),
        _ => word.to_owned(),
    }
}
