//! What a merge needs to know of a checklist's log. The entries about one task move together.

use super::history::History;
use super::log::{Log, Logged};
use crate::document::merge::Tracks;
use crate::work::gate::log::{Event, Key};

const BEGINNING: &str = "the first choice of gates";
const GATES: &str = "the choice of gates";

pub fn tracks(log: &Log) -> Tracks {
    let mut tracks = Tracks::default();
    for Logged { task, entry } in &log.entries {
        let (unit, now) = match (task, entry.event.status()) {
            (Some(task), Some(status)) => (format!("task {}", task.id), status.name()),
            (None, _) if entry.event == Event::Regated => {
                (GATES.to_owned(), entry.get(Key::Gates).unwrap_or_default())
            }
            (None, _) if entry.event == Event::Created => {
                let gates = entry.get(Key::Gates).unwrap_or_default();
                tracks.own(entry.offset, BEGINNING);
                gates.clone_into(&mut tracks.position_of(BEGINNING).now);
                continue;
            }
            _ => continue,
        };
        entry.track(&unit, &mut tracks);
        let by = entry.get(Key::By).map(|person| format!(", by {person}")).unwrap_or_default();
        tracks.position_of(&unit).now = format!("{now}{by}");
    }
    // Only the latest presentation waits, so another side's later one could take its place unanswered.
    if let Some(track) = History::of(log).waiting() {
        tracks.position_of(&format!("task {}", track.id)).now += ", and awaits a person";
    }
    tracks
}

pub fn awaited(log: &Log) -> Option<String> {
    Some(format!("task {} awaits a person's review", History::of(log).waiting()?.id))
}
