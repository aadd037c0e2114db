//! A three-way merge of Markdown, piece by piece.
//!
//! Git merges lines, so it sees a conflict in two rows that merely touch, and none in two cells that
//! belong together. Here a row or a log entry is known wherever it stands and however a formatter has
//! spelt it, and all that is about one task moves together.
//!
//! The merge always gives a text. Where the sides disagree, a [`Referee`] notes why and names the side
//! that wins, so a conflict is the difference between the merges that favour each side.

mod columns;
pub mod markers;
mod order;
mod pieces;
mod sides;
mod tracks;

use rustc_hash::{FxHashMap, FxHashSet};

use super::formatter::respelling::line_key;
use super::{Document, grid};
use crate::words::is_dash;
pub use columns::widened;
use order::{Keyed, Slot};
use pieces::{Form, Piece, Section};
pub use sides::{Referee, Side, Sides};
pub use tracks::{Position, Tracks};
use tracks::{Verdict, Verdicts};

pub struct Merged {
    pub text: String,
    verdicts: Verdicts,
}

pub fn merge(copies: Sides<(&Document, &Tracks)>, referee: &mut Referee) -> Merged {
    let verdicts = Verdicts::on(copies.map(|(_, tracks)| tracks), referee);
    let sections = copies.map(|(document, tracks)| pieces::split(document, tracks));
    let sections = sections.as_ref().map(Vec::as_slice);
    let mut merger = Merger { verdicts: &verdicts, referee };
    let mut pieces = Vec::new();
    for versions in by_name(sections, merger.referee) {
        pieces
            .extend(merger.section(versions.map(|section| section.map_or(&[][..], Section::all))));
    }

    let texts = copies.map(|(document, _)| &document.text);
    let eol = texts.map(|text| text.line_ending()).changed_or_greater();
    let mark = texts.map(|text| text.slice(0..text.whole().start)).changed_or_greater();
    Merged { text: mark.to_owned() + &pieces::join(&pieces).replace('\n', eol), verdicts }
}

impl Merged {
    /// A unit that the merged text has at another position than the side which it was taken from.
    pub fn moved_unit<'m>(&'m self, read_back: &Tracks) -> Option<&'m str> {
        self.verdicts.first_unlike(read_back)
    }
}

/// The three versions of each item, in the order that the merge gives them. An item with a name is
/// matched by that, even where one side has moved it.
fn by_name<'i, T: Keyed>(
    items: Sides<&'i [T]>,
    referee: &mut Referee,
) -> Vec<Sides<Option<&'i T>>> {
    let named = items.map(|items| -> FxHashMap<_, _> {
        items.iter().filter(|item| item.is_named()).map(|item| (item.key(), item)).collect()
    });
    let mut placed = FxHashSet::default();
    let mut all = Vec::new();
    for Slot { item, versions } in order::interleave(items, referee) {
        if !item.is_named() {
            all.push(versions);
            continue;
        }
        let found = named.as_ref().map(|named| named.get(item.key()).copied());
        let has_moved = |side| versions.of(side).is_none() && found.of(side).is_some();
        let is_old_place = versions.base.is_some() && Side::BOTH.into_iter().any(has_moved);
        if !is_old_place && placed.insert(item.key()) {
            all.push(found);
        }
    }
    all
}

struct Merger<'a> {
    verdicts: &'a Verdicts,
    referee: &'a mut Referee,
}

impl Merger<'_> {
    fn section(&mut self, pieces: Sides<&[Piece]>) -> Vec<Piece> {
        let versions = by_name(pieces, self.referee);
        let mut merged: Vec<_> = versions.into_iter().filter_map(|one| self.piece(one)).collect();
        // One side may have deleted the section that the other has added to.
        let heading = pieces.all().into_iter().find_map(<[_]>::first);
        if let Some(heading) = heading.filter(|first| first.form == Form::Heading)
            && merged.first().is_some_and(|first| first.form != Form::Heading)
        {
            merged.insert(0, heading.clone());
        }
        merged
    }

    fn piece(&mut self, versions: Sides<Option<&Piece>>) -> Option<Piece> {
        let any = versions.all().into_iter().flatten().next()?;
        let verdict = any.unit.as_deref().and_then(|unit| self.verdicts.of(unit));
        let lead = match verdict {
            Some(Verdict::Awarded(side)) => return versions.of(side).cloned(),
            Some(Verdict::Leads(side)) if !any.is_authored => Some(side),
            _ => None,
        };
        let meanings = versions.map(|piece| piece.map(|piece| &piece.meaning));
        if meanings.ours == meanings.theirs {
            // At most a formatter tells them apart.
            let spellings = versions.map(|piece| piece.map(|piece| (&piece.text, piece.gap)));
            return versions.of(spellings.changed_or_greater_side()).cloned();
        }
        if let Some(side) = meanings.changed() {
            return versions.of(side).cloned();
        }
        if let Some(piece) = merged_row(versions, lead).or_else(|| merged_box(versions)) {
            return Some(piece);
        }
        let later = versions.map(|piece| piece.filter(|piece| piece.form == Form::Stamp));
        let later = later.ours.zip(later.theirs).map(|_| meanings.greater());
        let side = lead.or(later).unwrap_or_else(|| self.referee.dispute(any.rewritten()));
        versions.of(side).cloned()
    }
}

/// A row in which the sides have changed different cells. `None` if both have changed one, and neither leads.
fn merged_row(versions: Sides<Option<&Piece>>, lead: Option<Side>) -> Option<Piece> {
    let (ours, theirs) = versions.ours.zip(versions.theirs)?;
    let width = ours.cells.len();
    if width == 0 || width != theirs.cells.len() {
        return None;
    }
    let cell = |at: usize| {
        let sources = versions.map(|row| row.and_then(|row| row.cells.get(at)));
        let sources = sources.map(|cell| cell.map_or("", String::as_str));
        let meanings =
            sources.map(|cell| if is_dash(cell) { String::new() } else { line_key(cell) });
        let side = match meanings.changed() {
            _ if meanings.ours == meanings.theirs => sources.changed_or_greater_side(),
            Some(side) => side,
            None if pieces::is_time(sources.ours) && pieces::is_time(sources.theirs) => {
                sources.greater()
            }
            None => lead?,
        };
        Some(sources.of(side))
    };
    let cells: Vec<_> = (0..width).map(cell).collect::<Option<_>>()?;
    let unchanged = [ours, theirs].into_iter().find(|row| row.cells == cells);
    Some(unchanged.cloned().unwrap_or_else(|| ours.respelt(grid::row(cells.into_iter()))))
}

/// A box that one side has ticked, and the other has renumbered.
fn merged_box(versions: Sides<Option<&Piece>>) -> Option<Piece> {
    let parts = versions.map(|piece| piece.and_then(|piece| piece.parts.as_ref()).ok_or(()));
    let parts = parts.transpose().ok()?;
    let mark = parts.map(|(start, _)| start.rsplit('[').next()).changed()?;
    let label = parts.map(|(_, label)| line_key(label)).changed()?;
    Some(versions.of(label)?.respelt(parts.of(mark).0.clone() + &parts.of(label).1))
}
