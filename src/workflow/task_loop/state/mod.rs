//! What the ledger alone says, folded one line at a time.

pub mod commits;
pub mod timeline;
pub mod track;
pub mod verify;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::ledger::event::{Cause, Event, TaskEvent, task_ids, tokens};
use super::ledger::stamp::Instant;
use super::ledger::{At, Entry};
use track::Track;

#[derive(Default)]
pub struct Run {
    pub tracks: BTreeMap<String, Track>,
    untouched: Track,
    pub is_scanned: bool,
    /// The cap as the latest ruling left it.
    pub cap: Option<usize>,
    pub last_step_down: At,
    /// The waves whose step-up is decided.
    pub stepped: FxHashSet<usize>,
    /// What the step-up of a wave depends on, in order.
    pub milestones: Vec<(String, Milestone)>,
    pub rulings: Vec<String>,
    /// The first and last task of each stretch that a ruling gives to a chain subagent.
    pub chains: Vec<(String, String)>,
    /// Runs of the stage gate that the ledger tells of, with their exit codes.
    pub stage_runs: Vec<(At, u32)>,
    pub last_completion: (At, Option<Instant>),
    /// The `done` lines whose seat or verify was never started.
    pub unanswered: Vec<At>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Milestone {
    Completed,
    Reopened,
    Contended,
}

impl Run {
    pub fn of(entries: &[Entry]) -> Self {
        let mut run = Self::default();
        entries.iter().for_each(|entry| run.record(entry));
        run
    }

    pub fn track(&self, task: &str) -> &Track {
        self.tracks.get(task).unwrap_or(&self.untouched)
    }

    pub fn is_complete(&self, task: &str) -> bool {
        self.track(task).ending.is_some()
    }

    pub fn record(&mut self, entry: &Entry) {
        match &entry.event {
            Event::Task(_, TaskEvent::Remark) | Event::Remark | Event::Cancelled => {}
            Event::Task(task, fact) => self.record_fact(task, fact, entry),
            Event::Scan => self.is_scanned = true,
            Event::NoStepUp(wave) => self.stepped.extend([wave]),
            Event::Stage(exit) => self.stage_runs.push((entry.at, *exit)),
            Event::Ruling => {
                self.chains.extend(chains_in(entry.body()));
                self.rulings.push(entry.body().to_owned());
            }
            Event::Cap(ruling) => {
                self.cap = Some(ruling.to);
                match &ruling.cause {
                    Cause::CleanWave(wave) => self.stepped.extend([wave]),
                    Cause::Contention { signature, task } => {
                        self.last_step_down = entry.at;
                        self.track_mut(task).halved_for.insert(signature.clone());
                    }
                    Cause::Start | Cause::Ceiling => {}
                }
            }
        }
    }

    fn record_fact(&mut self, task: &str, fact: &TaskEvent, entry: &Entry) {
        let was_complete = self.is_complete(task);
        if !self.track_mut(task).record(fact, entry) {
            self.unanswered.push(entry.at);
        }
        let milestone = match fact {
            TaskEvent::Complete(_) if !was_complete => {
                self.last_completion = (entry.at, entry.time);
                Some(Milestone::Completed)
            }
            TaskEvent::Reopened if was_complete => Some(Milestone::Reopened),
            TaskEvent::Rerun => Some(Milestone::Contended),
            TaskEvent::Routed(to) if self.track(to).is_routed_to(task) => {
                self.track_mut(to).take_back_failure();
                self.track_mut(task).hand_back_failure();
                None
            }
            TaskEvent::Routed(to) => {
                self.track_mut(to).routed_in = entry.at;
                None
            }
            _ => None,
        };
        self.milestones.extend(milestone.map(|milestone| (task.to_owned(), milestone)));
    }

    fn track_mut(&mut self, task: &str) -> &mut Track {
        self.tracks.entry(task.to_owned()).or_default()
    }
}

/// The tasks that a ruling gives to a chain subagent, singly or as `TASK-001..TASK-006`.
fn chains_in(ruling: &str) -> Vec<(String, String)> {
    let decision = ruling.split(" — ").next().unwrap_or_default();
    let says = |word: &str| tokens(decision).any(|token| token.eq_ignore_ascii_case(word));
    if !(says("chain") && says("subagent")) {
        return Vec::new();
    }
    let ends = |word| Some((task_ids(word).next()?, task_ids(word).last()?));
    decision.split([' ', ',']).filter_map(ends).collect()
}
