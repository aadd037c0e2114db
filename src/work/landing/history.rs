//! Git's history, with everything that is not work left out.

use rustc_hash::FxHashSet;

use crate::api::facts::{Asked, Facts};

pub struct History<'a> {
    pub facts: &'a Facts,
    pub is_work: &'a dyn Fn(&str) -> bool,
    /// What these commits contain was not made on the branch.
    pub inherited: &'a [String],
}

/// The work that one commit does, or a span of commits.
pub struct Diff {
    /// `None` for a commit that has no parent.
    pub from: Option<String>,
    pub to: String,
    pub paths: FxHashSet<String>,
}

impl History<'_> {
    /// The commits of work that `tip` has and none of `others` has, newest first.
    pub fn work(&self, tip: &str, others: &[&str]) -> Asked<Vec<Diff>> {
        if others.contains(&tip) {
            return Ok(Vec::new());
        }
        let mut work = Vec::new();
        for commit in self.facts.commits_beyond(tip, others)? {
            let paths = self.work_among(commit.paths);
            // A merge only brings in what other commits have done.
            if commit.parents.len() < 2 && !paths.is_empty() {
                work.push(Diff { from: commit.parents.into_iter().next(), to: commit.id, paths });
            }
        }
        Ok(work)
    }

    /// Like [`Self::work`], without what the branch has inherited.
    pub fn own_work(&self, tip: &str, others: &[&str]) -> Asked<Vec<Diff>> {
        let mut excluded = others.to_vec();
        for commit in self.inherited {
            if !excluded.contains(&commit.as_str()) {
                excluded.push(commit);
            }
        }
        self.work(tip, &excluded)
    }

    /// The work in which two commits differ.
    pub fn between(&self, from: &str, to: &str) -> Asked<Diff> {
        let paths = if from == to { Vec::new() } else { self.facts.changed_between(from, to)? };
        Ok(Diff { from: Some(from.to_owned()), to: to.to_owned(), paths: self.work_among(paths) })
    }

    fn work_among(&self, paths: Vec<String>) -> FxHashSet<String> {
        paths.into_iter().filter(|path| (self.is_work)(path)).collect()
    }
}
