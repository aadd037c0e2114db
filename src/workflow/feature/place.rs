//! Where a copy of the record is, and which of two equal copies to believe.

use super::state::Feature;
use crate::api::Content;
use crate::api::facts::{Asked, Tip};
use crate::words::short_hash;
use crate::workflow::Context;

#[derive(Clone)]
pub struct Checkout {
    /// The worktree's folder, or `None` for the current worktree.
    pub dir: Option<String>,
    pub branch: Option<String>,
    pub head: Option<String>,
    pub text: Option<Content>,
    pub committed: Option<Content>,
}

#[derive(Clone, Copy)]
pub enum Place<'a> {
    Checkout(&'a Checkout),
    Tip(&'a Tip),
    /// Deleted by this commit, or in this worktree and not yet committed.
    Deleted(Option<&'a str>),
}

impl Checkout {
    pub fn is_uncommitted(&self) -> bool {
        !same(self.text.as_ref(), self.committed.as_ref())
    }
}

/// Whether two texts are equal apart from line ends, which git may convert.
pub fn same(a: Option<&Content>, b: Option<&Content>) -> bool {
    a.zip(b).map_or(a.is_none() && b.is_none(), |(a, b)| a.lines().eq(b.lines()))
}

impl<'a> Place<'a> {
    pub fn is_here(self) -> bool {
        matches!(self, Self::Checkout(Checkout { dir: None, .. }))
    }

    pub fn is_deleted(self) -> bool {
        matches!(self, Self::Deleted(_))
    }

    pub fn is_uncommitted(self) -> bool {
        match self {
            Self::Checkout(checkout) => checkout.is_uncommitted(),
            Self::Tip(_) => false,
            Self::Deleted(commit) => commit.is_none(),
        }
    }

    pub fn branch(self) -> Option<&'a str> {
        match self {
            Self::Checkout(checkout) => checkout.branch.as_deref(),
            Self::Tip(tip) => Some(&tip.branch),
            Self::Deleted(_) => None,
        }
    }

    pub fn commit(self) -> Option<&'a str> {
        match self {
            Self::Checkout(checkout) => checkout.head.as_deref(),
            Self::Tip(tip) => Some(&tip.commit),
            Self::Deleted(commit) => commit,
        }
    }

    /// Ranks equal copies, and the lowest rank is believed. What happened last comes first, then
    /// what is nearest.
    pub fn precedence(self, feature: &Feature) -> u8 {
        let home = feature.work().map_or(&feature.feature_branch, |work| &work.branch);
        let is_remote = matches!(self, Self::Tip(Tip { remote: Some(_), .. }));
        match self {
            Self::Deleted(commit) => u8::from(commit.is_some()),
            _ if self.is_uncommitted() => 2 + u8::from(!self.is_here()),
            _ if self.is_here() => 4,
            _ if self.branch() == Some(home) => 5 + u8::from(is_remote),
            _ => 7 + u8::from(is_remote),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Checkout(Checkout { dir: None, .. }) => "here".to_owned(),
            Self::Checkout(Checkout { dir: Some(dir), branch: None, .. }) => {
                format!("in worktree {dir}")
            }
            Self::Checkout(Checkout { dir: Some(dir), branch: Some(branch), .. }) => {
                format!("on {branch} in worktree {dir}")
            }
            Self::Tip(tip) => format!("on {}", tip.name()),
            Self::Deleted(Some(commit)) => format!("deleted in {}", short_hash(commit)),
            Self::Deleted(None) => "deleted here".to_owned(),
        }
    }
}

/// Whether `other` overrides `current` when they rank equally but differ. A descendant does. So
/// does the feature branch between phases, since the record is carried there without its history.
pub fn supersedes(other: Place, current: Place, feature: &Feature, cx: &Context) -> Asked<bool> {
    let is_home =
        |place: Place| feature.work().is_none() && place.branch() == Some(&feature.feature_branch);
    let is_left_behind =
        is_home(other) && !is_home(current) && !current.is_uncommitted() && !current.is_deleted();
    Ok(descends(other, current, cx)? || (is_left_behind && !descends(current, other, cx)?))
}

/// Whether `later` grew out of `earlier`, which must be committed.
pub fn descends(later: Place, earlier: Place, cx: &Context) -> Asked<bool> {
    match (later.commit(), earlier.commit()) {
        (Some(tip), Some(commit)) if !earlier.is_uncommitted() => {
            Ok(cx.facts.contains(tip, commit)? == Some(true))
        }
        _ => Ok(false),
    }
}
