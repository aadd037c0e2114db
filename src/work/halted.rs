//! Whose work a halt holds, where the record names no claimant.

use super::claim::Claim;
use super::{Work, person};
use crate::api::Content;
use crate::api::facts::{Asked, Tolerate};

/// The authors of only so many commits are looked at, the latest first.
const MAX_COMMITS: usize = 30;

impl Work<'_> {
    /// Whether the user has had a hand in the record, which has this text, and this branch did not merely start
    /// out with it. No halt is lifted by a doubt.
    pub fn is_users_on_this_branch(self, text: &str) -> Asked<bool> {
        let (is_users, is_inherited) = (self.is_written_by_user(text), self.is_inherited(text));
        Ok(is_users.tolerate()?.unwrap_or(true) && !is_inherited?)
    }

    /// Whether the default branch had the record with this text when the current one left it.
    pub fn is_inherited(self, text: &str) -> Asked<bool> {
        let ask = || {
            let (head, tips) = (self.head()?, self.trunk_beside(&Claim::default())?);
            let Some(head) = head.filter(|_| !tips.is_empty()) else { return Ok(false) };
            let tips: Vec<_> = tips.iter().map(String::as_str).collect();
            match self.cx.facts.merge_base(&head, &tips)? {
                Some(fork) => self.has_text_at(&fork, text),
                None => Ok(false),
            }
        };
        Ok(ask().tolerate()?.unwrap_or(false))
    }

    /// Whether any of these commits is the user's and this branch's own. Work with none is taken to be.
    pub fn has_users_commit(self, commits: &[&str]) -> Asked<bool> {
        let ask = || {
            let Some(head) = self.head()?.filter(|_| !commits.is_empty()) else { return Ok(true) };
            let here = self.contained_in(&head, commits)?.into_iter().map(str::to_owned).collect();
            self.is_author_of_any(&self.own_to_undo(&Claim::default(), here)?)
        };
        Ok(ask().tolerate()?.unwrap_or(true))
    }

    fn is_written_by_user(self, text: &str) -> Asked<bool> {
        let Some(head) = self.head()? else { return Ok(true) };
        if !self.has_text_at(&head, text)? {
            return Ok(true);
        }
        // Every move is logged, so the commits that change the count of lines are those of the work.
        let commits = self.cx.facts.commits_naming("\n", self.record, &head, None)?;
        self.is_author_of_any(&commits.into_iter().map(|commit| commit.id).collect::<Vec<_>>())
    }

    fn has_text_at(self, commit: &str, text: &str) -> Asked<bool> {
        let content = self.cx.facts.file_at(Some(commit), self.record)?;
        Ok(content.as_ref().and_then(Content::legible).is_some_and(|own| own == text))
    }

    fn is_author_of_any(self, commits: &[String]) -> Asked<bool> {
        let ids: Vec<_> = commits.iter().take(MAX_COMMITS).map(String::as_str).collect();
        let (commits, user) = (self.changes_in(&ids), self.cx.user()?);
        let mut authors = commits?.into_iter().map(|commit| commit.author.unwrap_or_default());
        Ok(authors.any(|author| person::may_be_same(&author, &user)))
    }
}
