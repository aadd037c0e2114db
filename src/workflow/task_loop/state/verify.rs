//! A task's latest verify, and what the controller has said about it.

use crate::workflow::task_loop::ledger::At;
use crate::workflow::task_loop::ledger::stamp::Instant;

pub const PASSED: u32 = 0;
pub const COMMAND_FAILED: u32 = 1;
pub const OUTSIDE_FILES: u32 = 2;
/// The call has checked nothing, and so may be made again.
pub const BAD_INPUT: u32 = 3;

#[derive(Clone)]
pub struct Verify {
    pub at: At,
    pub time: Option<Instant>,
    pub attempt: Attempt,
    pub is_at_head: bool,
    /// The latest dispatch whose work it checks.
    pub checks: At,
    pub exit: Option<Exit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    First,
    /// The verify runs again because the log had no block for its failure.
    Retry,
    /// The verify runs again because it failed under contention.
    Rerun,
}

#[derive(Clone)]
pub struct Exit {
    pub code: u32,
    pub at: At,
    pub time: Option<Instant>,
    pub follow_up: Option<FollowUp>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum FollowUp {
    /// The plan or the call is mended, so the verify is owed again.
    Decided,
    /// It needs a file that this task has yet to commit.
    Waits(String),
    /// The failure is this task's to fix.
    Routed(String, At),
    /// The failure was routed to another task, which handed it back.
    Returned,
}

impl Verify {
    /// The exit code, while the controller has said nothing about it.
    pub fn unanswered(&self) -> Option<u32> {
        self.exit.as_ref().filter(|exit| exit.follow_up.is_none()).map(|exit| exit.code)
    }

    pub fn follow_up(&self) -> Option<&FollowUp> {
        self.exit.as_ref()?.follow_up.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        self.exit.as_ref().is_some_and(|exit| exit.code == COMMAND_FAILED)
    }

    pub fn follow_with(&mut self, follow_up: FollowUp) {
        if let Some(exit) = &mut self.exit {
            exit.follow_up = Some(follow_up);
        }
    }
}
