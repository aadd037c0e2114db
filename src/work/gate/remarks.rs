//! What people have written in a Gate Log, for the agent.

use itertools::Itertools;

use super::Trail;
use super::log::{Entry, Key};
use crate::api::Remark;

/// The reasons about the task `in_hand`, any other given since a task was last started, and the latest notes.
/// `events` are the entries about no one task.
pub fn of<'t>(
    in_hand: Option<&'t Trail>,
    trails: impl Iterator<Item = &'t Trail> + Clone,
    events: &'t [Entry],
) -> Vec<Remark> {
    let since =
        trails.clone().filter_map(|trail| Some(trail.start()?.offset)).max().unwrap_or_default();
    let lately = trails.flat_map(|trail| trail.iter()).filter(|entry| entry.offset >= since);
    let for_all =
        events.iter().filter(|entry| entry.offset >= since || entry.get(Key::Note).is_some());
    let entries = in_hand.into_iter().flat_map(|trail| trail.iter()).chain(lately).chain(for_all);
    let in_order =
        entries.sorted_by_key(|entry| entry.offset).dedup_by(|one, next| one.offset == next.offset);
    Remark::latest(in_order.flat_map(Entry::remarks))
}

impl Entry {
    /// A person's reason for it, and its note.
    pub fn remarks(&self) -> impl Iterator<Item = Remark> {
        let text = self.get(Key::Reason).unwrap_or_default();
        let reason = self.event.decision().map(|decision| Remark::reason(decision, text));
        reason.into_iter().chain(self.get(Key::Note).map(Remark::note))
    }
}
