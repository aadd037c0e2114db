//! Whose work a halt holds, where the record names no claimant.

use std::borrow::Cow;

use itertools::Itertools;

use super::claim::Claim;
use super::{Work, person};
use crate::api::Content;
use crate::api::facts::{Asked, Tolerate};

/// The authors of only so many commits are looked at.
const MAX_COMMITS: usize = 30;

/// Text by which the commits that matter can be found. A teammate's note in the record changes none of it.
pub struct HaltMarks<'a> {
    /// What the record gained when it was halted.
    pub halt: &'a str,
    /// What it gains when it is made, and when work is claimed.
    pub claims: &'a [&'a str],
}

impl Work<'_> {
    /// Whether the user has made, claimed or halted the record, which has this text, and this branch did not merely
    /// start out with it. No halt is lifted by a doubt.
    pub fn is_users_on_this_branch(self, text: &str, marks: &HaltMarks) -> Asked<bool> {
        let (is_users, is_inherited) =
            (self.is_marked_by_user(text, marks), self.is_inherited(text));
        Ok(is_users.tolerate()?.unwrap_or(true) && !is_inherited?)
    }

    /// Whether the default branch had the record with this text when the current one left it.
    pub fn is_inherited(self, text: &str) -> Asked<bool> {
        let ask = || {
            let (head, tips) = (self.head()?, self.trunk_beside(&Claim::default())?);
            let Some(head) = head.filter(|_| !tips.is_empty()) else { return Ok(false) };
            let tips: Vec<_> = tips.iter().map(String::as_str).collect();
            match self.cx.facts.merge_base(&head, &tips)? {
                Some(fork) => Ok(self.text_at(&fork)?.is_some_and(|old| old == text)),
                None => Ok(false),
            }
        };
        Ok(ask().tolerate()?.unwrap_or(false))
    }

    /// Whether any of these commits is the user's and this branch's own. Work with none is taken to be.
    pub fn has_users_commit(self, commits: &[&str]) -> Asked<bool> {
        let ask = || {
            let Some(head) = self.head()?.filter(|_| !commits.is_empty()) else { return Ok(true) };
            let mut here = self.contained_in(&head, commits)?;
            // Once a rebase or an amend has replaced a commit, no branch here can lay claim to it.
            if let Some(last) = commits.last().filter(|_| here.is_empty())
                && self.cx.facts.branches_containing(last)?.iter().all(|tip| tip.remote.is_some())
            {
                here.push(last);
            }
            let here = here.into_iter().map(str::to_owned).collect();
            self.is_author_of_any(&self.own_to_undo(&Claim::default(), here)?)
        };
        Ok(ask().tolerate()?.unwrap_or(true))
    }

    fn is_marked_by_user(self, text: &str, marks: &HaltMarks) -> Asked<bool> {
        let Some(head) = self.head()? else { return Ok(true) };
        let committed = self.text_at(&head)?.unwrap_or_default();
        let count = |text: &str| text.matches(marks.halt).count();
        if count(&committed) == 0 || count(&committed) < count(text) {
            return Ok(true);
        }
        let naming = |mark: &&str| self.cx.facts.commits_naming(mark, self.record, &head, None);
        let asked: Vec<_> = [marks.halt].iter().chain(marks.claims).map(naming).collect();
        let commits = asked.into_iter().flatten_ok().map_ok(|commit| commit.id);
        self.is_author_of_any(&commits.collect::<Asked<Vec<_>>>()?)
    }

    fn text_at(self, commit: &str) -> Asked<Option<String>> {
        let content = self.cx.facts.file_at(Some(commit), self.record)?;
        Ok(content.as_ref().and_then(Content::legible).map(Cow::into_owned))
    }

    fn is_author_of_any(self, commits: &[String]) -> Asked<bool> {
        let ids: Vec<_> = commits.iter().unique().take(MAX_COMMITS).map(String::as_str).collect();
        let (commits, user) = (self.changes_in(&ids), self.cx.user()?);
        let mut authors = commits?.into_iter().map(|commit| commit.author.unwrap_or_default());
        Ok(authors.any(|author| person::may_be_same(&author, &user)))
    }
}
