//! Choosing, among the tasks that are ready, some that are safe to run together.

use super::paths::{Claims, PathClaim, Scope};

pub struct Candidate<'a> {
    pub task: usize,
    pub scope: &'a Scope,
    /// Whether the task needs the single worker that runs only one task at a time.
    pub is_serial: bool,
}

pub enum Wait<'a> {
    /// Work that is under way holds its files. The holder is as the caller numbered it.
    Held(PathClaim<'a>),
    /// A member of the wave could write the same files.
    Overlaps(PathClaim<'a>),
    /// This member of the wave already has the serial worker.
    Behind(usize),
}

#[derive(Default)]
pub struct Wave<'a> {
    pub members: Vec<usize>,
    pub waiting: Vec<(usize, Wait<'a>)>,
}

impl<'a> Wave<'a> {
    /// Earlier candidates go first, so the same plan always gives the same wave.
    pub fn choose(candidates: impl Iterator<Item = Candidate<'a>>, held: &Claims<'a>) -> Self {
        let mut wave = Self::default();
        let mut claims = Claims::default();
        let mut serial = None;
        for Candidate { task, scope, is_serial } in candidates {
            let wait = (held.overlapping(scope).map(Wait::Held))
                .or_else(|| if is_serial { serial.map(Wait::Behind) } else { None })
                .or_else(|| claims.overlapping(scope).map(Wait::Overlaps));
            if let Some(wait) = wait {
                wave.waiting.push((task, wait));
                continue;
            }
            wave.members.push(task);
            claims.add(task, scope);
            serial = serial.or(is_serial.then_some(task));
        }
        wave
    }
}
