//! The words that a plan's keys and cells may hold.

use super::schema::Key;
use crate::document::yaml;
use crate::names;
use crate::words::named;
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

    /// Whether the attempt has not ended, and so still holds its task and its files.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Running | Self::Interrupted | Self::Blocked)
    }
}

impl Owner {
    /// Reads an owner's cell. `main + reviewer` counts as the main agent, and so does a cell that
    /// names no one.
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
