//! Giving each task one id in all copies of a plan, where two sides have each given a new task the next one.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::record::Record;
use super::schema::{Field, Section};
use super::tasks::id_after;
use crate::document::formatter::respelling::line_key;
use crate::document::merge::Sides;

/// A task's title and scope, and how many tasks before it have the same.
type Name = (String, usize);

/// The copy with the ids that the merge gives its tasks. `None` if it has those already.
pub fn aligned(own: &Record, copies: Sides<Option<&Record>>) -> Option<Record> {
    let base = ids_by_title(copies.base?);
    let ids = copies.map(|copy| copy.map(|copy| ids_by_name(copy, &base)).unwrap_or_default());
    let merged = merged_ids(ids.as_ref());
    let renamed = ids_by_name(own, &base).into_iter().filter_map(|(name, old)| {
        Some((old, merged.get(&name).filter(|new| *new != old)?.as_str()))
    });
    let renamed: FxHashMap<_, _> = renamed.collect();
    (!renamed.is_empty()).then(|| with_ids(own, &renamed))
}

fn ids_by_title(record: &Record) -> BTreeMap<Name, &str> {
    let mut seen = FxHashMap::default();
    let named = record.rows(Section::Checklist).iter().map(|row| {
        let title = [Field::Title, Field::Files].map(|field| line_key(row.get(field))).join("\n");
        let count = *seen.entry(title.clone()).and_modify(|count| *count += 1).or_default();
        ((title, count), row.word(Field::Task))
    });
    named.collect()
}

/// A task that has kept its id and got another title or scope goes by the name that it had.
fn ids_by_name<'r>(record: &'r Record, base: &BTreeMap<Name, &str>) -> BTreeMap<Name, &'r str> {
    let own = ids_by_title(record);
    let gone = base.iter().filter(|(name, _)| !own.contains_key(name));
    let gone: FxHashMap<_, _> = gone.map(|(name, id)| (*id, name)).collect();
    let named = own.iter().map(|(name, id)| {
        let old_name = gone.get(id).filter(|_| !base.contains_key(name));
        (old_name.map_or(name, |old| old).clone(), *id)
    });
    named.collect()
}

/// A task follows a side that has renumbered it, as an earlier merge may have. Of two tasks that want one id, the
/// older keeps it, or else the first by title.
fn merged_ids(ids: Sides<&BTreeMap<Name, &str>>) -> BTreeMap<Name, String> {
    let mut used: Vec<_> =
        ids.all().into_iter().flat_map(BTreeMap::values).map(|id| (*id).to_owned()).collect();
    used.sort_by_key(|id| (id.len(), id.clone()));
    let names = ids.ours.keys().chain(ids.theirs.keys()).unique();
    let (mut merged, mut taken) = (BTreeMap::new(), FxHashSet::default());
    for name in names.sorted_by_key(|name| (!ids.base.contains_key(name), *name)) {
        let old = ids.base.get(name);
        let wanted = ids.map(|ids| ids.get(name).or(old).map(|id| (id.len(), *id)));
        let id = match wanted.changed_or_greater() {
            Some((_, id)) if taken.insert(id) => id.to_owned(),
            _ => {
                let fresh = id_after(used.iter().map(String::as_str));
                used.push(fresh.clone());
                fresh
            }
        };
        merged.insert(name.clone(), id);
    }
    merged
}

fn with_ids(own: &Record, renamed: &FxHashMap<&str, &str>) -> Record {
    let divides = |c: char| c.is_whitespace() || ",;/+&`*".contains(c);
    let rename = |part: &str| {
        let id = part.trim_end_matches(divides);
        renamed.get(id).map_or_else(|| part.to_owned(), |new| part.replacen(id, new, 1))
    };
    let mut record = own.clone();
    let cells = record.tables.iter_mut().flatten().flat_map(|row| &mut row.cells);
    for (_, cell) in cells.filter(|(field, _)| matches!(field, Field::Task | Field::Deps)) {
        cell.text = cell.text.split_inclusive(divides).map(rename).collect();
    }
    record
}
