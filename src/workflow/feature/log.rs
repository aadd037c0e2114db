//! The Dev Log's entries for decisions, written and read back.

use super::change::Decision;
use super::fields::Key;
use super::record::{Fields, LOG};
use super::state::{Attempt, label};
use crate::api::Remark;
use crate::api::config::Config;
use crate::document::{Document, log};
use crate::words::one_line;
use crate::work::entries;

const DECISION: &str = "decision:";
const SIGNATURE: &str = ", by ";

/// A decision as the log has it.
pub struct Decided {
    pub decision: Decision,
    pub phase: u32,
    pub round: u32,
    /// The layer that it dropped, or the tasks that it unlinked, among the other facts.
    facts: String,
    reason: Option<String>,
}

/// What a person has just decided.
pub struct Signed<'a> {
    pub decision: Decision,
    pub layer: Option<&'a str>,
    pub user: &'a str,
    pub reason: Option<&'a str>,
}

pub fn entry(signed: &Signed, before: &Fields, config: &Config) -> String {
    let phase = label(before.number(Key::Phase).unwrap_or_default(), config);
    let mut entry = format!("{DECISION} {} phase {phase}", signed.decision.name());
    let mut keys = vec![Key::Round, Key::ActiveBranch, Key::ActivePr, Key::FinalPr];
    if signed.decision == Decision::Unlink {
        keys.push(Key::Tasks);
    }
    for key in keys.into_iter().chain([Key::BlockedReason]) {
        entry.extend(before.get(key).map(|value| format!(", {} {value}", key.name())));
    }
    entry.extend(signed.layer.map(|layer| format!(", layer {layer}")));
    entry.extend([SIGNATURE, signed.user]);
    entry.extend(signed.reason.map(|reason| format!(": {reason}")));
    log::normalize(&entry)
}

pub fn decisions(document: &Document) -> Vec<Decided> {
    entries::of(document, LOG).iter().filter_map(|entry| Decided::read(entry)).collect()
}

/// The reasons that were given in this phase of this round, and the latest notes.
pub fn remarks(document: &Document, now: Attempt) -> Vec<Remark> {
    let remark = |entry: &String| {
        if let Some(note) = entries::after("note:", entry) {
            return Some(Remark::note(note));
        }
        let Decided { decision, phase, round, reason, .. } = Decided::read(entry)?;
        // A dropped layer shapes the rest of the round, and may itself have moved the phase.
        let is_current = round == now.round && (phase == now.phase || decision == Decision::Drop);
        is_current.then_some(Remark::reason(decision.name(), &reason.unwrap_or_default()))
    };
    Remark::latest(entries::of(document, LOG).iter().filter_map(remark))
}

impl Decided {
    /// Whether it names this value, as in `layer unit`.
    pub fn names(&self, key: &str, value: &str) -> bool {
        self.facts.contains(&format!(", {key} {value},"))
    }

    /// Whether this is its reason, however a formatter has wrapped it.
    pub fn gives(&self, reason: Option<&str>) -> bool {
        self.reason.as_deref().map(one_line) == reason.map(one_line)
    }

    fn read(entry: &str) -> Option<Self> {
        let (facts, signed) = split_signature(entries::after(DECISION, entry)?)?;
        let facts = one_line(facts) + ",";
        let number_after =
            |label: &str| facts.split_once(label)?.1.split([' ', ',']).next()?.parse().ok();
        Some(Self {
            decision: Decision::named(facts.split(' ').next()?)?,
            phase: number_after(" phase ")?,
            round: number_after(", round ")?,
            reason: entries::reason_after_name(signed).map(str::to_owned),
            facts,
        })
    }
}

/// The reason of a block may hold `, by ` too, so the one before an address is preferred.
fn split_signature(entry: &str) -> Option<(&str, &str)> {
    let splits: Vec<_> = entry
        .match_indices(SIGNATURE)
        .filter_map(|(at, _)| entry.get(..at).zip(entry.get(at + SIGNATURE.len()..)))
        .collect();
    let has_address = |(_, signed): &&(&str, &str)| {
        signed
            .split(':')
            .next()
            .is_some_and(|name| name.ends_with('>') && !name.contains(SIGNATURE))
    };
    splits.iter().find(has_address).or(splits.first()).copied()
}
