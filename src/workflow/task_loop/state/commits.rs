//! A task's own commits, as the ledger names them.

use std::collections::BTreeSet;

use crate::words::short_hash;
use crate::workflow::task_loop::ledger::At;

#[derive(Default)]
pub struct Commits {
    pub all: Vec<TaskCommit>,
    known: BTreeSet<String>,
}

pub struct TaskCommit {
    pub sha: String,
    pub at: At,
    pub origin: Origin,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Task,
    Round(u32),
    MinimalFix,
}

impl Commits {
    /// Returns whether any of them is new.
    pub fn add(&mut self, shas: &[String], at: At, origin: Origin) -> bool {
        let before = self.all.len();
        for sha in shas {
            if self.known.insert(short_hash(sha).to_owned()) {
                self.all.push(TaskCommit { sha: sha.clone(), at, origin });
            }
        }
        self.all.len() > before
    }

    pub fn has(&self, sha: &str) -> bool {
        self.known.contains(short_hash(sha))
    }

    pub fn since(&self, at: At) -> impl Iterator<Item = &str> {
        self.all.iter().filter(move |commit| commit.at > at).map(|commit| commit.sha.as_str())
    }
}

impl Origin {
    pub fn round(self) -> Option<u32> {
        if let Self::Round(round) = self { Some(round) } else { None }
    }
}
