//! What git holds of one file: on branches, in the other worktrees, and in commits that deleted it.

use super::place::Checkout;
use crate::api::Content;
use crate::api::facts::{Asked, Facts, Repository, Source, Tip, Version, Worktree};

#[derive(Default)]
pub struct CopiesInGit {
    /// Each distinct text at the tip of a local or remote-tracking branch.
    pub versions: Vec<Version>,
    /// The deletions that no branch or worktree has since undone.
    pub deletions: Vec<Deletion>,
    /// The branches of worktrees whose folders are gone.
    pub orphaned: Vec<String>,
}

pub struct Deletion {
    pub commit: String,
    /// The file's text just before the deletion.
    pub text: Content,
    /// The branches that contain the deletion.
    pub tips: Vec<Tip>,
}

/// Asks the questions that [`find`] starts with, so that they can share a round with the caller's.
pub fn prefetch(path: &str, facts: &Facts) {
    let _ = facts.versions(path);
    let _ = facts.worktrees();
    let _ = facts.deletions(path);
}

/// Returns the copies, and the worktrees with the current one first.
pub fn find(
    record: &Source,
    repository: &Repository,
    facts: &Facts,
) -> Asked<(CopiesInGit, Vec<Checkout>)> {
    let versions = one_for_each_text(facts.versions(&record.path)?);
    let (present, gone): (Vec<_>, Vec<_>) =
        facts.worktrees()?.into_iter().partition(|worktree| worktree.exists);
    let file = TrackedFile { path: &record.path, versions: &versions, facts };

    let here = file.here(record, repository);
    let others: Vec<_> = present.into_iter().map(|worktree| file.in_worktree(worktree)).collect();
    let deletions: Vec<_> =
        facts.deletions(&record.path)?.into_iter().map(|commit| file.deletion(commit)).collect();
    let checkouts = std::iter::once(here).chain(others).collect::<Asked<Vec<_>>>()?;

    let mut standing = Vec::new();
    for deletion in deletions {
        if let Some(deletion) = deletion?
            && !file.is_restored(&deletion, &checkouts)?
        {
            standing.push(deletion);
        }
    }
    let orphaned = gone.into_iter().filter_map(|worktree| worktree.branch).collect();
    Ok((CopiesInGit { versions, deletions: standing, orphaned }, checkouts))
}

/// Merges versions that have the same text, since a host is not required to do so.
fn one_for_each_text(versions: Vec<Version>) -> Vec<Version> {
    let mut distinct: Vec<Version> = Vec::new();
    for version in versions {
        match distinct.iter_mut().find(|known| known.text == version.text) {
            Some(known) => known.tips.extend(version.tips),
            None => distinct.push(version),
        }
    }
    distinct
}

struct TrackedFile<'a> {
    path: &'a str,
    versions: &'a [Version],
    facts: &'a Facts,
}

impl TrackedFile<'_> {
    fn here(&self, record: &Source, repository: &Repository) -> Asked<Checkout> {
        let Repository { branch, head, .. } = repository.clone();
        let committed = self.committed(branch.as_deref(), head.as_deref())?;
        Ok(Checkout { dir: None, branch, head, text: record.text.clone(), committed })
    }

    fn in_worktree(&self, Worktree { dir, branch, head, .. }: Worktree) -> Asked<Checkout> {
        let text = self.facts.worktree_file(&dir, self.path);
        let committed = self.committed(branch.as_deref(), head.as_deref())?;
        // A file that is missing there is judged by its last commit.
        let text = text?.or_else(|| committed.clone());
        Ok(Checkout { dir: Some(dir), branch, head, text, committed })
    }

    /// The file in a worktree's HEAD. On a branch, that is among the versions already.
    fn committed(&self, branch: Option<&str>, head: Option<&str>) -> Asked<Option<Content>> {
        match (branch, head) {
            (_, None) => Ok(None),
            (Some(_), Some(head)) => Ok(self.at_tip(head).cloned()),
            (None, Some(head)) => self.facts.file_at(Some(head), self.path),
        }
    }

    fn at_tip(&self, commit: &str) -> Option<&Content> {
        let is_there = |version: &&Version| version.tips.iter().any(|tip| tip.commit == commit);
        self.versions.iter().find(is_there).map(|version| &version.text)
    }

    /// Reads a deletion. Returns `None` if git no longer has the text that the commit deleted.
    fn deletion(&self, commit: String) -> Asked<Option<Deletion>> {
        let text = self.facts.file_at(Some(&format!("{commit}^")), self.path);
        let tips = self.facts.branches_containing(&commit)?;
        Ok(text?.map(|text| Deletion { commit, text, tips }))
    }

    /// A branch or a worktree that has the file again has undone the deletions in its history.
    fn is_restored(&self, deletion: &Deletion, checkouts: &[Checkout]) -> Asked<bool> {
        if deletion.tips.iter().any(|tip| self.at_tip(&tip.commit).is_some()) {
            return Ok(true);
        }
        for checkout in checkouts {
            let has_file = checkout.text.is_some() || checkout.committed.is_some();
            if has_file
                && let Some(head) = &checkout.head
                && self.facts.contains(head, &deletion.commit)? == Some(true)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
