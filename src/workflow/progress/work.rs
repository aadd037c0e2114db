//! The files that a task changes, and the fingerprints by which an approval knows them.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::facts::{Asked, ChangedFile, Commit};
use crate::workflow::Context;
use crate::{layout, words};

const DELETED: &str = "deleted";

/// One version of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub path: String,
    /// The start of git's id for the content, so that it can be compared with any commit.
    pub fingerprint: String,
    pub added: u32,
    pub removed: u32,
}

/// Tells work from the files that only track it.
#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub record: &'a str,
    /// Where the link says it is, and where it was found.
    pub plan: [Option<&'a str>; 2],
    pub cx: &'a Context<'a>,
}

impl File {
    pub fn is_deleted(&self) -> bool {
        self.fingerprint == DELETED
    }

    pub fn version(&self) -> (&str, &str) {
        (&self.path, &self.fingerprint)
    }
}

impl<'a> Work<'a> {
    pub fn uncommitted(self) -> Asked<Vec<File>> {
        Ok(self.among(&self.cx.facts.uncommitted()?))
    }

    pub fn in_commits(self, commits: &[Commit]) -> Vec<File> {
        self.among(commits.iter().flat_map(|commit| &commit.files))
    }

    /// The work among some changes, oldest first: each file as the last of them leaves it.
    pub fn among<'f>(self, changes: impl IntoIterator<Item = &'f ChangedFile>) -> Vec<File> {
        let mut files: BTreeMap<&str, File> = BTreeMap::new();
        for ChangedFile { path, blob, added, removed } in changes {
            if !self.is_work(path) {
                continue;
            }
            let (more, fewer) =
                files.get(path.as_str()).map_or((0, 0), |earlier| (earlier.added, earlier.removed));
            let fingerprint =
                blob.as_ref().map_or(DELETED.to_owned(), |blob| blob.chars().take(10).collect());
            let (added, removed) = (added.saturating_add(more), removed.saturating_add(fewer));
            files.insert(path, File { path: path.clone(), fingerprint, added, removed });
        }
        files.into_values().collect()
    }

    pub fn is_work(self, path: &str) -> bool {
        path != self.record
            && !self.plan.contains(&Some(path))
            && !layout::is_record(path, self.cx.config)
    }

    pub fn head(self) -> Asked<Option<String>> {
        Ok(self.cx.facts.repository()?.and_then(|here| here.head))
    }

    /// This branch's own commits after `base`. If git has lost `base`, none can be told.
    pub fn commits_since(self, base: Option<&str>) -> Asked<Vec<Commit>> {
        let Some(head) = self.head()?.filter(|head| Some(head.as_str()) != base) else {
            return Ok(Vec::new());
        };
        let since = |base| self.cx.facts.history(base, &head, true);
        let (commits, trunk) = (since(base), self.trunk());
        let (mut commits, trunk) = (commits?.unwrap_or_default(), trunk?);
        // A rebase puts the default branch's commits among them.
        for own in trunk.iter().map(|tip| since(Some(tip))).collect::<Vec<_>>() {
            let own: FxHashSet<_> = own?.into_iter().flatten().map(|commit| commit.id).collect();
            commits.retain(|commit| own.contains(&commit.id));
        }
        Ok(commits)
    }

    /// The tips of the default branch, unless the work is done on it.
    fn trunk(self) -> Asked<Vec<String>> {
        let Some(here) = self.cx.facts.repository()? else { return Ok(Vec::new()) };
        let default = self.cx.config.default_branch.clone().or(here.default_branch);
        match default.filter(|default| here.branch.as_ref().is_some_and(|own| own != default)) {
            Some(name) => {
                Ok(self.cx.facts.branch(&name)?.tips().into_iter().map(str::to_owned).collect())
            }
            None => Ok(Vec::new()),
        }
    }

    /// Those of the commits that this branch has.
    pub fn still_here<'c>(self, commits: &[&'c str]) -> Asked<Vec<&'c str>> {
        let Some(head) = (!commits.is_empty()).then(|| self.head()).transpose()?.flatten() else {
            return Ok(Vec::new());
        };
        let is_here = |commit: &&'c str| {
            Ok((self.cx.facts.contains(&head, commit)? == Some(true)).then_some(*commit))
        };
        let asked: Vec<_> = commits.iter().map(is_here).collect();
        asked.into_iter().filter_map(Result::transpose).collect()
    }

    pub fn changes_in(self, commits: &[&str]) -> Asked<Vec<Commit>> {
        if commits.is_empty() { Ok(Vec::new()) } else { self.cx.facts.changes_in(commits) }
    }
}

pub fn names<'f>(files: impl IntoIterator<Item = &'f File>) -> String {
    words::some_of(files.into_iter().map(|file| file.path.as_str()))
}

pub fn paths(files: &[File]) -> FxHashSet<&str> {
    files.iter().map(|file| file.path.as_str()).collect()
}
