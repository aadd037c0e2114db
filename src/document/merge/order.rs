//! The order of a merged list: what both sides kept, with what each added where it added it.

use std::ops::Range;

use itertools::Itertools;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::sides::{Referee, Side, Sides};

pub trait Keyed {
    /// Equal for the versions of one item.
    fn key(&self) -> &str;

    /// Whether no other item of its list has the key. One without a name is known by its text and its
    /// neighbours, so a change to it is a removal and an addition.
    fn is_named(&self) -> bool;

    /// Of two items that the sides add at one place, the lesser comes first.
    fn precedence(&self) -> (u8, &str);

    /// Why it cannot be merged, once each side has put something else in its place.
    fn rewritten(&self) -> String;
}

/// A place in the merged list. A side that lacks the item there has `None`.
pub struct Slot<'i, T> {
    pub item: &'i T,
    pub versions: Sides<Option<&'i T>>,
}

/// What one side has made of the base.
struct Changes<'i, T> {
    /// Its version of each of the base's items that it still has in place.
    kept: Vec<Option<&'i T>>,
    hunks: Vec<Hunk<'i, T>>,
}

/// The items that take the place of a range of the base, which may be empty.
struct Hunk<'i, T> {
    old: Range<usize>,
    new: Vec<&'i T>,
}

pub fn interleave<'i, T: Keyed>(items: Sides<&'i [T]>, referee: &mut Referee) -> Vec<Slot<'i, T>> {
    let base = items.base;
    let (mut ours, mut theirs) = (Changes::of(base, items.ours), Changes::of(base, items.theirs));
    for (at, item) in base.iter().enumerate().filter(|(_, item)| !item.is_named()) {
        let [own, other] = [&ours, &theirs].map(|changes| changes.rewording_of(at));
        if own.zip(other).is_some_and(|(own, other)| own != other) {
            let loser = referee.dispute(item.rewritten()).other();
            if loser == Side::Ours { &mut ours } else { &mut theirs }.take_back(at, base);
        }
    }

    let [mut our_hunks, mut their_hunks] =
        [&ours, &theirs].map(|side| side.hunks.iter().peekable());
    let mut slots = Vec::new();
    for at in 0..=base.len() {
        let [own, other] = [&mut our_hunks, &mut their_hunks].map(|hunks| -> Vec<_> {
            let ending_here = hunks.peeking_take_while(|hunk| hunk.old.end == at);
            ending_here.flat_map(|hunk| hunk.new.iter().copied()).collect()
        });
        slots.extend(union(&own, &other));
        if let Some(item) = base.get(at) {
            let [ours, theirs] = [&ours, &theirs].map(|side| side.kept.get(at).copied().flatten());
            slots.push(Slot { item, versions: Sides { base: Some(item), ours, theirs } });
        }
    }
    slots
}

impl<'i, T: Keyed> Changes<'i, T> {
    fn of(base: &'i [T], items: &'i [T]) -> Self {
        let mut changes = Self { kept: Vec::new(), hunks: Vec::new() };
        for (tag, old, new) in diff(base.iter(), items.iter()) {
            let new = items.get(new).unwrap_or_default().iter();
            if tag == DiffTag::Equal {
                changes.kept.extend(new.map(Some));
                continue;
            }
            changes.kept.extend(old.clone().map(|_| None));
            // As many lines as before were most likely changed one by one.
            if old.len() == new.len() {
                let single = |(at, item)| Hunk { old: at..at + 1, new: vec![item] };
                changes.hunks.extend(old.zip(new).map(single));
            } else {
                changes.hunks.push(Hunk { old, new: new.collect() });
            }
        }
        changes
    }

    fn hunk_over(&self, at: usize) -> Option<usize> {
        let index = self.hunks.partition_point(|hunk| hunk.old.end <= at);
        let is_gone = self.kept.get(at).is_some_and(Option::is_none);
        is_gone.then_some(index)
    }

    /// The keys of the unnamed items that stand where the base's item was. `None` if it is still there.
    fn rewording_of(&self, at: usize) -> Option<Vec<&'i str>> {
        let new = self.hunks.get(self.hunk_over(at)?)?.new.iter();
        Some(new.filter(|item| !item.is_named()).map(|item| item.key()).collect())
    }

    /// Undoes what this side did to the unnamed items around that one.
    fn take_back(&mut self, at: usize, base: &'i [T]) {
        let Some(hunk) = self.hunk_over(at).and_then(|index| self.hunks.get_mut(index)) else {
            return;
        };
        hunk.new.retain(|item| item.is_named());
        let old = self.kept.iter_mut().zip(base).take(hunk.old.end).skip(hunk.old.start);
        for (kept, item) in old.filter(|(_, item)| !item.is_named()) {
            *kept = Some(item);
        }
    }
}

/// Both sides' additions, each in its own order, with those that they share given once.
fn union<'i, T: Keyed>(ours: &[&'i T], theirs: &[&'i T]) -> Vec<Slot<'i, T>> {
    // A diff depends on which list is its first, so that must not depend on which side is ours.
    let keys = |items: &[&'i T]| items.iter().map(|item| item.key()).collect::<Vec<_>>();
    let (side, first, second) = if keys(ours) <= keys(theirs) {
        (Side::Ours, ours, theirs)
    } else {
        (Side::Theirs, theirs, ours)
    };
    let slot = |item, one, other| {
        let (ours, theirs) = if side == Side::Ours { (one, other) } else { (other, one) };
        Slot { item, versions: Sides { base: None, ours, theirs } }
    };
    let mut slots = Vec::new();
    for (tag, one, other) in diff(first.iter().copied(), second.iter().copied()) {
        let one = first.get(one).unwrap_or_default().iter().copied();
        let other = second.get(other).unwrap_or_default().iter().copied();
        if tag == DiffTag::Equal {
            slots.extend(one.zip(other).map(|(one, other)| slot(one, Some(one), Some(other))));
        } else {
            let one = one.map(|item| slot(item, Some(item), None));
            let other = other.map(|item| slot(item, None, Some(item)));
            slots.extend(one.merge_by(other, |a, b| a.item.precedence() <= b.item.precedence()));
        }
    }
    slots
}

fn diff<'i, T: Keyed + 'i>(
    old: impl Iterator<Item = &'i T>,
    new: impl Iterator<Item = &'i T>,
) -> Vec<(DiffTag, Range<usize>, Range<usize>)> {
    let (old, new): (Vec<_>, Vec<_>) = (old.map(T::key).collect(), new.map(T::key).collect());
    diff_keys(&old, &new)
}

pub fn diff_keys(old: &[&str], new: &[&str]) -> Vec<(DiffTag, Range<usize>, Range<usize>)> {
    let operations = capture_diff_slices(Algorithm::Myers, old, new);
    operations.iter().map(similar::DiffOp::as_tag_tuple).collect()
}
