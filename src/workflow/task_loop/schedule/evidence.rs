//! What the ledger does not say: the developer's report, the verify log and git.

use super::LoopContext;
use crate::api::facts::{Asked, if_known};
use crate::work::layout::{self, Place};
use crate::workflow::task_loop::hashed_tests;
use crate::workflow::task_loop::item::task::Task;
use crate::workflow::task_loop::item::{text_of, verify_log};
use crate::workflow::task_loop::ledger::event::{Seat, is_sha, tokens};
use crate::workflow::task_loop::ledger::{NEVER, stamp};
use crate::workflow::task_loop::state::verify::Verify;
use crate::{document::markdown, words};

pub enum VerifyFailure {
    /// The log has no block for it.
    Unlogged,
    Contention(&'static str),
    Plain,
}

/// A commit list as git knows it.
pub struct KnownCommits {
    /// Oldest first.
    pub known: Vec<String>,
    /// The commits that are not in the history of HEAD.
    pub lacking: Vec<String>,
}

/// The hashed tests that are not in the task's commit as the test-writer left them.
#[derive(Default)]
pub struct Tampered {
    pub changed: Vec<String>,
    /// The tests that are in neither the commit nor the work tree.
    pub gone: Vec<String>,
}

impl LoopContext<'_> {
    /// The new commits in the developer's report, while the ledger names none for its latest stint.
    pub fn reported_commits(&self, task: &Task) -> Asked<Vec<String>> {
        let track = self.run.track(&task.id);
        if track.ending.is_some() || track.work.began == NEVER || track.work.committed != NEVER {
            return Ok(Vec::new());
        }
        let of_round = track.work.origin.round().map(|round| format!("fix-{round}-report.md"));
        let names = ["report.md"].into_iter().chain(of_round.as_deref());
        let reports: Vec<_> =
            names.map(|name| text_of(&self.item.file_of(&task.id, name), self.cx)).collect();
        let mut commits: Vec<String> = Vec::new();
        for report in reports {
            for sha in commits_created(&report?.unwrap_or_default()) {
                let is_listed = |own: &String| words::short_hash(own) == words::short_hash(sha);
                if !track.commits.has(sha) && !commits.iter().any(is_listed) {
                    commits.push(sha.to_owned());
                }
            }
        }
        Ok(commits)
    }

    /// A commit that the open developer has reported and that is newer than its dispatch.
    pub fn drift<'r>(&self, task: &Task, reported: &'r [String]) -> Asked<Option<&'r String>> {
        let track = self.run.track(&task.id);
        let Some(dispatched_seat) =
            track.awaited(Seat::Developer).filter(|dispatch| dispatch.at > track.decided)
        else {
            return Ok(None);
        };
        let times: Vec<_> =
            reported.iter().map(|sha| if_known(self.cx.facts.commit_time(sha))).collect();
        for (sha, time) in reported.iter().zip(times) {
            if time?
                .and_then(|time| stamp::parse(&time))
                .is_some_and(|time| Some(time) >= dispatched_seat.time)
            {
                return Ok(Some(sha));
            }
        }
        Ok(None)
    }

    pub fn failure(&self, task: &Task, verify: &Verify) -> Asked<VerifyFailure> {
        let blocks = self.item.verify_runs(&task.id, self.cx)?;
        let end = verify.exit.as_ref().and_then(|exit| exit.time);
        Ok(match verify_log::block_of(&blocks, verify.time, end) {
            Some(block) => {
                block.signature().map_or(VerifyFailure::Plain, VerifyFailure::Contention)
            }
            None => VerifyFailure::Unlogged,
        })
    }

    /// Looks the commits up in git. If there is no git log, the list is taken as it is.
    pub fn listed(&self, commits: &[&str]) -> Asked<KnownCommits> {
        let facts = self.cx.facts;
        let owned = |shas: Vec<&str>| shas.into_iter().map(str::to_owned).collect();
        let Some(head) = if_known(facts.repository())?.and_then(|here| here.head) else {
            return Ok(KnownCommits { known: owned(commits.to_vec()), lacking: Vec::new() });
        };
        let are_there: Vec<_> = commits.iter().map(|sha| facts.contains(&head, sha)).collect();
        let order = (commits.len() > 1).then(|| facts.changes_in(commits)).transpose()?;
        let mut known = Vec::new();
        let mut lacking = Vec::new();
        for (sha, is_there) in commits.iter().zip(are_there) {
            if is_there? == Some(true) { &mut known } else { &mut lacking }.push(*sha);
        }
        let place =
            |sha: &&str| order.iter().flatten().position(|commit| commit.id.starts_with(sha));
        known.sort_by_key(place);
        Ok(KnownCommits { known: owned(known), lacking: owned(lacking) })
    }

    /// Compares the latest `test hashes` line with the task's newest commit. A change of layout is
    /// no difference.
    pub fn tampered(&self, task: &Task, commits: &[&str]) -> Asked<Tampered> {
        let facts = self.cx.facts;
        let track = self.run.track(&task.id);
        let mut tampered = Tampered::default();
        if track.hashes.is_empty() || if_known(facts.repository())?.is_none() {
            return Ok(tampered);
        }
        let Some(newest) = self.listed(commits)?.known.pop() else { return Ok(tampered) };
        let files = hashed_tests::files(&track.hashes);
        // The answer is `None` for a file that is nowhere.
        let is_intact = |(path, hash): &(String, &str)| -> Asked<Option<bool>> {
            let (blob, exists) = (facts.blob_at(&newest, path), facts.file_exists(path));
            let Some(blob) = blob? else { return Ok(exists?.then_some(false)) };
            if blob.starts_with(hash) {
                return Ok(Some(true));
            }
            let Some((_, hashed)) = track.layouts.iter().find(|(own, _)| own == hash) else {
                return Ok(Some(false));
            };
            let committed = layout::at(path, &Place::Commit(newest.clone()), facts)?;
            Ok(Some(committed.as_ref() == Some(hashed)))
        };
        let answers: Vec<_> = files.iter().map(is_intact).collect();
        for ((path, _), is_intact) in files.into_iter().zip(answers) {
            match is_intact? {
                Some(true) => {}
                Some(false) => tampered.changed.push(path),
                None => tampered.gone.push(path),
            }
        }
        Ok(tampered)
    }
}

/// The hash that starts each line under `Commits created`, and those on that line itself.
fn commits_created(report: &str) -> Vec<&str> {
    let mut commits = Vec::new();
    let mut is_listing = false;
    for line in report.lines().filter(|line| !line.trim().is_empty() && !line.contains("```")) {
        if line.to_ascii_lowercase().contains("commits created") {
            commits.extend(tokens(line).filter(|word| is_sha(word)));
            is_listing = true;
        } else if is_listing {
            let item = markdown::list_item(line.trim()).map_or(line, |item| item.text);
            let first = tokens(item).next().filter(|word| is_sha(word));
            is_listing = first.is_some() || line.starts_with([' ', '\t', '|']);
            commits.extend(first);
        }
    }
    commits
}
