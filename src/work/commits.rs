//! Looking up commits.

use itertools::Itertools;

use super::Work;
use crate::api::facts::{Asked, Commit};
use crate::words::quote;

impl Work<'_> {
    pub fn head(self) -> Asked<Option<String>> {
        Ok(self.cx.facts.repository()?.and_then(|here| here.head))
    }

    /// Keeps the commits that this branch still has.
    pub fn still_here<'c>(self, commits: &[&'c str]) -> Asked<Vec<&'c str>> {
        let Some(head) = (!commits.is_empty()).then(|| self.head()).transpose()?.flatten() else {
            return Ok(Vec::new());
        };
        self.contained_in(&head, commits)
    }

    /// The commits that these revisions name, or why one of them cannot hold work on this branch.
    pub fn hashes_of(self, revisions: &[String]) -> Asked<Result<Vec<String>, String>> {
        let asked: Vec<_> = revisions.iter().map(|name| self.cx.facts.commit(name)).collect();
        let found = asked.into_iter().collect::<Asked<Vec<_>>>()?;
        let known: Vec<_> = found.iter().flatten().map(String::as_str).collect();
        let here = self.still_here(&known)?;
        for (revision, commit) in revisions.iter().zip(&found) {
            let fault = match commit {
                Some(commit) if here.contains(&commit.as_str()) => continue,
                Some(_) => "is not on this branch",
                None => "is no commit that git has",
            };
            let revision = quote(revision);
            return Ok(Err(format!("{revision} {fault}, so it cannot hold the task's work")));
        }
        Ok(Ok(known.into_iter().unique().map(str::to_owned).collect()))
    }

    pub fn contained_in<'c>(self, tip: &str, commits: &[&'c str]) -> Asked<Vec<&'c str>> {
        let is_here = |commit: &&'c str| {
            Ok((self.cx.facts.contains(tip, commit)? == Some(true)).then_some(*commit))
        };
        let asked: Vec<_> = commits.iter().map(is_here).collect();
        asked.into_iter().filter_map(Result::transpose).collect()
    }

    pub fn changes_in(self, commits: &[&str]) -> Asked<Vec<Commit>> {
        if commits.is_empty() { Ok(Vec::new()) } else { self.cx.facts.changes_in(commits) }
    }
}
