//! A commit answers only for the faults that it brings in, and not for those that a parent had.

use rustc_hash::FxHashMap;

use super::catalogue;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Comparison, Content};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::Context;

/// A file as one of a commit's parents has it.
pub struct Parent<'a> {
    pub text: &'a Content,
    pub issues: Vec<Issue>,
    /// Whether reading stopped at a fault, so that others may have been hidden behind it.
    pub is_unreadable: bool,
}

/// Turns the errors that a parent had into warnings, and drops the warnings that it had.
pub fn forgive(
    issues: &mut Vec<Issue>,
    file: (&str, &Content),
    parents: &[Parent],
    commit: &Comparison,
) {
    let (path, text) = file;
    let mut inherited = vec![false; issues.len()];
    for parent in parents {
        let mut counts = FxHashMap::default();
        for issue in &parent.issues {
            *counts.entry(identity(issue)).or_insert(0_usize) += 1;
        }
        for (issue, is_inherited) in issues.iter().zip(&mut inherited) {
            match counts.get_mut(&identity(issue)).filter(|count| **count > 0) {
                Some(count) => {
                    *count -= 1;
                    *is_inherited |= !is_about_another_change(issue, path, commit);
                }
                None => *is_inherited |= parent.is_unreadable && was_hidden(issue, text, parent),
            }
        }
    }
    let judged = std::mem::take(issues).into_iter().zip(inherited);
    issues.extend(judged.filter_map(|(issue, is_inherited)| match is_inherited {
        false => Some(issue),
        true if issue.is_error() => Some(excused(issue)),
        true => None,
    }));
}

pub fn excused(issue: Issue) -> Issue {
    let message = format!("{} (this commit does not bring that in)", issue.message);
    Issue { message, ..issue }.warning()
}

/// A record as it was before a commit, also if the commit moves it to another folder.
pub fn earlier_text<'a>(path: &'a str, commit: &'a Comparison) -> Option<&'a Content> {
    let name = |path| (names::id_of(path), catalogue::bare_id(path));
    let own = commit.before.iter().find(|old| old.path == path)?;
    let moved = || {
        commit
            .before
            .iter()
            .find(|old| name(&old.path) == name(path) && is_deleted(&old.path, commit))
    };
    own.text.as_ref().or_else(|| moved()?.text.as_ref())
}

/// The file in each of a commit's parents that has it.
pub fn parent_texts(path: &str, commit: &Comparison, cx: &Context) -> Asked<Vec<Content>> {
    let mut texts = Vec::from_iter(earlier_text(path, commit).cloned());
    let mut revisions: Vec<_> = commit.merged.iter().flatten().map(String::as_str).collect();
    if commit.before.iter().all(|old| old.path != path) {
        revisions.push(commit.range.as_ref().map_or("HEAD", |range| &range.base));
    }
    let asked: Vec<_> =
        revisions.into_iter().map(|revision| cx.facts.file_at(Some(revision), path)).collect();
    for text in asked {
        texts.extend(text.tolerate()?.ok().flatten());
    }
    Ok(texts)
}

/// The text of a file that this commit only renames.
pub fn renamed<'a>(text: &Content, commit: &'a Comparison) -> Option<&'a Content> {
    let mut deleted = commit.before.iter().filter(|old| is_deleted(&old.path, commit));
    deleted.find_map(|old| old.text.as_ref().filter(|old| *old == text))
}

pub fn is_deleted(path: &str, commit: &Comparison) -> bool {
    commit.changed.iter().any(|file| file.path == path && file.blob.is_none())
}

/// An edit above a fault moves it, so the line numbers in its message do not count.
fn identity(issue: &Issue) -> (bool, Rule, String) {
    let mut previous = "";
    let words = issue
        .message
        .split(' ')
        .filter(|word| !matches!(std::mem::replace(&mut previous, word), "line" | "--repair"));
    (issue.is_error(), issue.rule, words.collect())
}

/// A parent is checked beside today's linked files, so it shares the faults that the commit puts there.
fn is_about_another_change(issue: &Issue, path: &str, commit: &Comparison) -> bool {
    let is_about = |other: &str| {
        issue.file == other || (issue.rule.is_about_a_link() && issue.message.contains(other))
    };
    commit.changed.iter().any(|file| file.path != path && is_about(&file.path))
}

/// Whether the issue is on a line that the parent has too. The first line stands for the whole file.
fn was_hidden(issue: &Issue, text: &Content, parent: &Parent) -> bool {
    let line = if issue.line > 1 { text.lines().nth(issue.line - 1) } else { None };
    issue.is_error()
        && !matches!(issue.rule, Rule::DuplicateKey | Rule::DuplicateTask)
        && line.is_some_and(|line| parent.text.lines().any(|old| old == line))
}
