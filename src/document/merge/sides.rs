//! The three versions of something, and who wins where two of them disagree.

use serde::Deserialize;

/// The sides as git names them. In a rebase, `Ours` is the branch that is rebased onto.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MergeSide"))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Ours,
    Theirs,
}

/// `base` is what both sides started from. It need not be the oldest: a revert's `theirs` is older.
#[derive(Clone, Copy)]
pub struct Sides<T> {
    pub base: T,
    pub ours: T,
    pub theirs: T,
}

/// Gives every dispute to one side, and keeps the reasons.
pub struct Referee {
    favoured: Side,
    pub disputes: Vec<String>,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Ours, Self::Theirs];

    pub fn other(self) -> Self {
        if self == Self::Ours { Self::Theirs } else { Self::Ours }
    }

    pub fn name(self) -> &'static str {
        if self == Self::Ours { "ours" } else { "theirs" }
    }
}

impl<T> Sides<T> {
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Sides<U> {
        Sides { base: convert(self.base), ours: convert(self.ours), theirs: convert(self.theirs) }
    }

    pub fn zip<U>(self, other: Sides<U>) -> Sides<(T, U)> {
        Sides {
            base: (self.base, other.base),
            ours: (self.ours, other.ours),
            theirs: (self.theirs, other.theirs),
        }
    }

    pub fn as_ref(&self) -> Sides<&T> {
        Sides { base: &self.base, ours: &self.ours, theirs: &self.theirs }
    }

    pub fn of(self, side: Side) -> T {
        if side == Side::Ours { self.ours } else { self.theirs }
    }

    pub fn all(self) -> [T; 3] {
        [self.base, self.ours, self.theirs]
    }
}

impl<'a, T> Sides<Option<&'a T>> {
    /// One part of each copy. It is `None` for a base that does not exist, too.
    pub fn part<U>(self, part: impl Fn(&'a T) -> Option<U>) -> Sides<Option<U>> {
        self.map(|copy| copy.and_then(&part))
    }
}

impl<T, E> Sides<Result<T, E>> {
    pub fn transpose(self) -> Result<Sides<T>, E> {
        Ok(Sides { base: self.base?, ours: self.ours?, theirs: self.theirs? })
    }
}

impl<T: PartialEq> Sides<T> {
    /// The side whose value a merge takes, or `None` if each has changed it in its own way.
    pub fn changed(&self) -> Option<Side> {
        if self.theirs == self.base || self.theirs == self.ours {
            return Some(Side::Ours);
        }
        (self.ours == self.base).then_some(Side::Theirs)
    }
}

impl<T: Ord> Sides<T> {
    pub fn greater(&self) -> Side {
        if self.theirs > self.ours { Side::Theirs } else { Side::Ours }
    }

    /// For a value that is worth no dispute. The order of the sides does not matter to the outcome.
    pub fn changed_or_greater_side(&self) -> Side {
        self.changed().unwrap_or_else(|| self.greater())
    }

    pub fn changed_or_greater(self) -> T {
        let side = self.changed_or_greater_side();
        self.of(side)
    }
}

impl Referee {
    pub fn favouring(favoured: Side) -> Self {
        Self { favoured, disputes: Vec::new() }
    }

    /// Notes a disagreement, and says who wins it.
    pub fn dispute(&mut self, reason: String) -> Side {
        if !self.disputes.contains(&reason) {
            self.disputes.push(reason);
        }
        self.favoured
    }

    /// The value that a merge gives `what`.
    pub fn settle<T: PartialEq>(&mut self, what: &str, values: Sides<T>) -> T {
        let side = values.changed();
        values.of(side.unwrap_or_else(|| self.dispute(format!("both sides changed {what}"))))
    }
}
