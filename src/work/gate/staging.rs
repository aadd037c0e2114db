//! Which of the uncommitted files go into a task's commit.

use rustc_hash::FxHashSet;

use super::Trail;
use crate::api::facts::{Asked, Change, ChangedPath};
use crate::issue::{Issue, Rule};
use crate::words;
use crate::work::Work;
use crate::work::bookkeeping;
use crate::work::{changes, secrets};

#[derive(Default)]
pub struct Staging {
    /// The task's work.
    pub work: Vec<ChangedPath>,
    /// The records and the plan that go along with it.
    pub bookkeeping: Vec<ChangedPath>,
    /// What no review has shown.
    pub strays: Vec<ChangedPath>,
    pub secrets: Vec<ChangedPath>,
    /// What only a commit inside its submodule can take.
    pub in_submodules: Vec<ChangedPath>,
    /// Nested repositories, leftover locks and the checks' reports, which nobody needs to hear of.
    debris: Vec<ChangedPath>,
}

impl Staging {
    pub fn of(trail: &Trail, work: Work) -> Asked<Self> {
        let mut changed = changes::uncommitted(work.cx.facts)?;
        let mut staging =
            Self { debris: changes::take_nested_repositories(&mut changed), ..Self::default() };
        let is_reviewed = work.cx.config.checks_fingerprints && !trail.approvals().is_empty();
        let approved = trail.approved();
        let work_paths = work.only_work(changed.clone(), |file| &file.path)?;
        let work_paths: FxHashSet<_> = work_paths.into_iter().map(|file| file.path).collect();
        for file in changed {
            let is_by_product =
                bookkeeping::is_scaffolding(&file.path) || work.cx.config.is_report(&file.path);
            let place = if is_by_product && file.change != Change::Deleted {
                &mut staging.debris
            } else if file.is_in_submodule {
                &mut staging.in_submodules
            } else if secrets::would_be_committed(&file) {
                &mut staging.secrets
            } else if !work_paths.contains(&file.path) {
                &mut staging.bookkeeping
            } else if is_reviewed && !approved.knows(&file.path) {
                &mut staging.strays
            } else {
                &mut staging.work
            };
            place.push(file);
        }
        Ok(staging)
    }

    /// What `git add` is given. It fails on a file that is gone from the index as well.
    pub fn to_add(&self) -> Vec<&str> {
        let taken = self.work.iter().chain(&self.bookkeeping);
        let known = taken.filter(|file| file.is_tracked || file.change != Change::Deleted);
        known.map(|file| file.path.as_str()).collect()
    }

    /// What is in the index already, and must stay out of the commit.
    pub fn to_unstage(&self) -> Vec<&str> {
        let left_out = self.strays.iter().chain(&self.secrets).chain(&self.debris);
        left_out.filter(|file| file.is_staged).map(|file| file.path.as_str()).collect()
    }

    /// Says what is left out of the commit, though it may be the task's.
    pub fn warnings(&self, record: &str) -> Vec<Issue> {
        self.warn_of_secrets(record).into_iter().chain(self.warn_of_submodules(record)).collect()
    }

    fn warn_of_submodules(&self, record: &str) -> Option<Issue> {
        if self.in_submodules.is_empty() {
            return None;
        }
        let message = format!(
            "inside a submodule, so left out of the commit: {}; commit it there, and the submodule's new commit is then part of the task",
            names(&self.in_submodules)
        );
        Some(Issue::new(record, Rule::LeftUncommitted, message).warning())
    }

    fn warn_of_secrets(&self, record: &str) -> Option<Issue> {
        if self.secrets.is_empty() {
            return None;
        }
        let message = format!(
            "named like a secret, so left out of the commit: {}; add it to .gitignore, or have a person commit it",
            names(&self.secrets)
        );
        Some(Issue::new(record, Rule::SecretFile, message).warning())
    }
}

pub fn names(files: &[ChangedPath]) -> String {
    words::some_of(files.iter().map(|file| file.path.as_str()))
}
