//! The words that a plan's keys and cells may hold.

use super::schema::Key;
use crate::document::prose::is_italic;
use crate::document::yaml;
use crate::graph::paths::{Pattern, Scope};
use crate::named::named;
use crate::names;
use crate::words::{letters, spells};

named! {
    Status {
        Active = "active",
        Paused = "paused",
        Blocked = "blocked",
        Completed = "completed",
        Cancelled = "cancelled",
        Superseded = "superseded",
    }
}

named! {
    Verification {
        Verified = "verified",
        Partial = "partial",
        NotRun = "not-run",
    }
}

named! {
    AgentStatus {
        Running = "running",
        Interrupted = "interrupted",
        Blocked = "blocked",
        Completed = "completed",
        Failed = "failed",
        Cancelled = "cancelled",
        Superseded = "superseded",
    }
}

named! {
    Integration {
        Pending = "pending",
        Integrated = "integrated",
        Rejected = "rejected",
        NotApplicable = "n/a",
    }
}

named! {
    Owner {
        Main = "main",
        SubAgent = "sub-agent",
    }
}

pub const READ_ONLY: &str = "none (read-only)";

impl Status {
    pub fn read(word: &str) -> Option<Self> {
        Self::named(canonical(word))
    }

    pub fn is_closed(self) -> bool {
        matches!(self, Self::Completed | Self::Cancelled | Self::Superseded)
    }
}

impl AgentStatus {
    pub fn read(word: &str) -> Option<Self> {
        Self::named(canonical(word))
    }

    /// Not ended, so it still holds its task and its files.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Running | Self::Interrupted | Self::Blocked)
    }
}

impl Owner {
    /// `main + reviewer` is the main agent's work, and so is a task that names no one.
    pub fn read(cell: &str) -> Self {
        if letters(cell).take("subagent".len()).eq("subagent".chars()) {
            Self::SubAgent
        } else {
            Self::Main
        }
    }
}

fn canonical(word: &str) -> &str {
    let aliases = [("complete", "completed"), ("canceled", "cancelled")];
    aliases.into_iter().find(|(alias, _)| spells(word, alias)).map_or(word, |(_, name)| name)
}

/// Whether a box is ticked, or `None` if this is no box.
pub fn checkbox(cell: &str) -> Option<bool> {
    if let "[x]" | "[ ]" = cell {
        return Some(cell == "[x]");
    }
    let mark =
        cell.to_lowercase().replace(|c: char| c.is_whitespace() || "`*-\u{fe0f}".contains(c), "");
    match mark.as_str() {
        "[x]" | "✅" | "☑" | "done" => Some(true),
        "[]" | "⬜" | "☐" | "pending" | "" => Some(false),
        _ => None,
    }
}

/// A cell with its box ticked or cleared, and whatever is around the box kept.
pub fn with_box(cell: &str, is_ticked: bool) -> String {
    let around =
        cell.split_once('[').and_then(|(before, rest)| Some((before, rest.split_once(']')?.1)));
    let (before, after) = around.unwrap_or_default();
    format!("{before}[{}]{after}", if is_ticked { 'x' } else { ' ' })
}

/// The items of a cell. Inside backticks nothing divides them.
pub fn items(cell: &str) -> Vec<&str> {
    let mut is_in_code = false;
    let divides = |c: char| {
        is_in_code ^= c == '`';
        !is_in_code && matches!(c, ',' | ';' | '，' | '；' | '、' | '\n')
    };
    cell.split(divides).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// A cell that is not plainly a list of paths gives an unknown scope: prose cannot be compared.
pub fn scope(cell: &str) -> Scope {
    if ["none", "read-only", READ_ONLY].iter().any(|word| spells(cell, word))
        && !cell.contains(['/', '`'])
    {
        return Scope::Paths([].into());
    }
    let patterns: Option<Vec<_>> =
        items(cell).iter().map(|item| path_in(item).map(Pattern::new)).collect();
    patterns
        .filter(|patterns| !patterns.is_empty())
        .map_or(Scope::Unknown, |patterns| Scope::Paths(patterns.into()))
}

/// An item that is one relative path and nothing more, but for a remark of one word, such as `(new)`.
fn path_in(item: &str) -> Option<&str> {
    const VAGUE: &str =
        "all any everything various multiple several misc etc none tbd tbc todo unknown n/a ?";
    let remarked = item.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let item = remarked
        .filter(|(_, remark)| remark.chars().all(char::is_alphabetic))
        .map_or(item, |(path, _)| path);
    let quoted = item.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
    let is_plain = || {
        let is_bold = item.len() > 4
            && item.starts_with("**")
            && item.ends_with("**")
            && !item.starts_with("**/");
        let is_prose = !item.is_ascii() && !item.contains(['/', '\\', '.']);
        item.chars().all(|c| c.is_alphanumeric() || "/\\._-*?[]()@+$".contains(c))
            && !(is_bold
                || is_prose
                || item.ends_with(')')
                || item.starts_with('_') && is_italic(item))
    };
    let path = quoted.or(is_plain().then_some(item))?;
    let is_vague = VAGUE.split(' ').any(|word| word.eq_ignore_ascii_case(path))
        || (path.len() > 1 && path.ends_with('.'));
    let is_absolute = path.starts_with(['/', '\\', '~']) || path.contains(':');
    (!is_vague && !is_absolute && !path.contains(['`', '{', '}', ',', ';', '<'])).then_some(path)
}

/// The text of a cell that [`scope`] reads as this.
pub fn spell_scope(scope: &Scope) -> String {
    match scope {
        Scope::Unknown => String::new(),
        Scope::Paths(patterns) if patterns.is_empty() => READ_ONLY.to_owned(),
        Scope::Paths(patterns) => patterns
            .iter()
            .map(|pattern| format!("`{}`", pattern.as_str()))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

/// A value as it is written. Times and ids stay bare, as in other tools' plans, where that is safe.
pub fn yaml(key: Key, text: &str) -> String {
    let is_bare = match key {
        Key::Forced => true,
        Key::Created | Key::Updated | Key::Closed | Key::Reopened => {
            text.len() == "2031-02-03 04:05".len()
                && text.chars().all(|c| c.is_ascii_digit() || "-: ".contains(c))
        }
        Key::PlanId | Key::Supersedes | Key::SupersededBy => {
            names::slug(text) == text
                && text.matches('-').count() > 1
                && text.contains(char::is_alphabetic)
        }
        _ => false,
    };
    if is_bare { text.to_owned() } else { yaml::scalar(text) }
}
