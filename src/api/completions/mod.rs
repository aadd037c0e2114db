//! The places in a text where the tool reads something, and what may stand in each.
//!
//! They are found line by line, without the readers' parsers, since an editor's text is seldom whole.

pub mod yaml;

use std::ops::Range;
use std::rc::Rc;

use crate::api::{Place, Term, TermRole};
use crate::document::prose;
use crate::document::table::{self, Cell, Table};
use crate::document::text::{Line, Text};

pub type Terms = Rc<[Term]>;

pub struct CompletionSite {
    pub range: Range<usize>,
    pub about: String,
    /// Empty for free text.
    pub terms: Terms,
    /// Where it leads, whichever term it holds.
    pub place: Option<Place>,
    /// The same value, in a spelling that no reader mistakes.
    pub respelling: Option<String>,
}

impl CompletionSite {
    pub fn new(range: Range<usize>, about: &str, terms: &Terms) -> Self {
        let (about, terms) = (about.to_owned(), Rc::clone(terms));
        Self { range, about, terms, place: None, respelling: None }
    }

    pub fn term(&self, text: &Text) -> Option<&Term> {
        let written = bare(text.slice(self.range.clone()));
        self.terms.iter().find(|term| bare(&term.word).eq_ignore_ascii_case(written))
    }

    /// The one term that what is written is surely a slip for. Two edits can reverse a word's meaning,
    /// and so can one at its start. Ids lie close, so they may differ only in leading zeros.
    pub fn meant(&self, text: &Text) -> Option<&Term> {
        let written = bare(text.slice(self.range.clone()));
        let is_meant = |term: &&Term| match term.role {
            TermRole::Task => parts_of(written) == parts_of(&term.word),
            _ => {
                let (written, word) = (written.to_lowercase(), bare(&term.word).to_lowercase());
                written.len() > 2
                    && written.chars().next() == word.chars().next()
                    && strsim::osa_distance(&written, &word) == 1
            }
        };
        let mut candidates = self.terms.iter().filter(is_meant);
        let first = candidates.next()?;
        if candidates.next().is_some() || self.term(text).is_some() {
            return None;
        }
        Some(first)
    }
}

impl Term {
    pub(crate) fn new(role: TermRole, word: &str, about: &str) -> Self {
        Self { word: word.to_owned(), role, about: about.to_owned(), place: None }
    }

    pub(crate) fn task(id: &str, title: &str, place: Place) -> Self {
        Self { place: Some(place), ..Self::new(TermRole::Task, id, title) }
    }
}

impl Place {
    pub(crate) fn at(text: &Text, offset: usize) -> Self {
        Self { path: text.path.to_owned(), line: text.position(offset).line }
    }
}

/// Each with what it is for.
pub fn keys(keys: &[(&str, &str)]) -> Terms {
    keys.iter().map(|(key, about)| Term::new(TermRole::Key, key, about)).collect()
}

pub fn values(words: &[&str]) -> Terms {
    words.iter().map(|word| Term::new(TermRole::Value, word, "")).collect()
}

pub fn tables<'a>(text: &Text<'a>) -> Vec<Table<'a>> {
    table::tables(&prose::lines(text, text.whole(), &|_| false).unwrap_or_default())
}

/// A row's cells, with the empty one that is about to be typed after its last `|`.
pub fn cells<'a>(row: &Line<'a>) -> Vec<Cell<'a>> {
    let next =
        row.content.trim_end().ends_with('|').then_some(Cell { start: row.end(), source: "" });
    table::cells(row).into_iter().chain(next).collect()
}

/// The runs of characters that `is_part`, in a range. Between two other characters there is an empty one.
pub fn runs(text: &Text, range: Range<usize>, is_part: &dyn Fn(char) -> bool) -> Vec<Range<usize>> {
    let (mut runs, mut start) = (Vec::new(), range.start);
    for (at, parting) in text.slice(range.clone()).match_indices(|c| !is_part(c)) {
        runs.push(start..range.start + at);
        start = range.start + at + parting.len();
    }
    runs.push(start..range.end);
    runs
}

/// Strips a value of its quotes, its emphasis and any emoji before it.
fn bare(written: &str) -> &str {
    let word = written.trim_matches(|c: char| !c.is_alphanumeric());
    if word.is_empty() { written } else { word }
}

/// An id's letters, and its number.
fn parts_of(id: &str) -> (String, &str) {
    let number = id.trim_start_matches(|c: char| !c.is_ascii_digit() || c == '0');
    let lead = id.chars().take_while(|c| c.is_alphabetic()).flat_map(char::to_lowercase);
    (lead.collect(), number)
}
