//! What a kind of record says about its text: which lines belong together, and where each task stands.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::Itertools;

use super::sides::{Referee, Side, Sides};

/// A unit is whatever must move as a whole, such as a task. It goes by the words that a message calls it.
#[derive(Default)]
pub struct Tracks {
    /// By an offset in its line, the name of each row that stays itself when its cells change.
    names: BTreeMap<usize, String>,
    /// By an offset in its first line, the unit that each row, entry or key is about.
    owners: BTreeMap<usize, String>,
    /// By an offset in its line, each row that has people's own words, which no progress of the other side replaces.
    authored: BTreeSet<usize>,
    pub positions: BTreeMap<String, Position>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Position {
    /// How it got there, oldest first. A copy that has all of another's steps, and more, is ahead of it.
    pub steps: Vec<String>,
    /// Where it stands, in words that follow "is".
    pub now: String,
    /// What its last step was, if that has words. It tells two histories apart that end alike.
    pub latest: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Verdict {
    Level,
    /// This side has moved it further.
    Leads(Side),
    /// The sides disagree, and all of it is taken from this one.
    Awarded(Side),
}

/// For each unit, how it is merged and the position that must come of that.
pub struct Verdicts(BTreeMap<String, (Verdict, Option<Position>)>);

impl Tracks {
    pub fn name(&mut self, offset: usize, name: String) {
        self.names.insert(offset, name);
    }

    pub fn own(&mut self, offset: usize, unit: &str) {
        self.owners.insert(offset, unit.to_owned());
    }

    pub fn mark_authored(&mut self, offset: usize) {
        self.authored.insert(offset);
    }

    pub(super) fn is_authored(&self, line: Range<usize>) -> bool {
        self.authored.range(line).next().is_some()
    }

    pub fn position_of(&mut self, unit: &str) -> &mut Position {
        self.positions.entry(unit.to_owned()).or_default()
    }

    pub(super) fn name_in(&self, line: Range<usize>) -> Option<&String> {
        self.names.range(line).next().map(|(_, name)| name)
    }

    pub(super) fn owner_in(&self, line: Range<usize>) -> Option<&String> {
        self.owners.range(line).next().map(|(_, unit)| unit)
    }
}

impl Sides<Option<&Position>> {
    /// The side that alone has moved the unit, or that has moved it the same way and further. `None` if
    /// their ways part. After a squash or a cherry-pick, both have steps that the base lacks.
    pub fn leader(self) -> Option<Side> {
        let is_ahead = |side: &Side| {
            let [base, own, other] = [self.base, self.of(*side), self.of(side.other())]
                .map(|position| position.map(|position| position.steps.as_slice()));
            own.zip(other).is_some_and(|(own, other)| {
                own.len() > other.len()
                    && own.starts_with(other)
                    && other.starts_with(base.unwrap_or_default())
            })
        };
        self.changed().or_else(|| Side::BOTH.into_iter().find(is_ahead))
    }
}

impl Verdicts {
    pub fn on(tracks: Sides<&Tracks>, referee: &mut Referee) -> Self {
        let units = tracks.all().into_iter().flat_map(|tracks| tracks.positions.keys()).unique();
        let judge = |unit: &String| {
            let positions = tracks.map(|tracks| tracks.positions.get(unit));
            let (verdict, side) = match positions.leader() {
                _ if positions.ours == positions.theirs => (Verdict::Level, Side::Ours),
                Some(side) => (Verdict::Leads(side), side),
                None => {
                    let side = referee.dispute(parted(unit, positions));
                    (Verdict::Awarded(side), side)
                }
            };
            (unit.clone(), (verdict, positions.of(side).cloned()))
        };
        Self(units.map(judge).collect())
    }

    pub fn of(&self, unit: &str) -> Option<Verdict> {
        self.0.get(unit).map(|(verdict, _)| *verdict)
    }

    pub fn first_unlike(&self, read_back: &Tracks) -> Option<&str> {
        let mut units = self.0.iter();
        let unlike =
            units.find(|(unit, (_, meant))| read_back.positions.get(*unit) != meant.as_ref());
        unlike.map(|(unit, _)| unit.as_str())
    }
}

fn parted(unit: &str, positions: Sides<Option<&Position>>) -> String {
    let now = positions.map(|one| one.map_or("absent", |one| &one.now));
    let latest = positions.part(|one| one.latest.as_ref().filter(|_| now.ours == now.theirs));
    let Sides { ours, theirs, .. } = now.zip(latest).map(|(now, latest)| match latest {
        Some(latest) => format!("{now} after {latest}"),
        None => now.to_owned(),
    });
    format!("{unit} has two histories: in ours it is {ours}, and in theirs it is {theirs}")
}
