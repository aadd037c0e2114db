//! Sorting, compiled once. The standard library's sort adds 5 KB to the binary at each place that
//! calls it, and so does collecting into a `BTreeMap` or a `BTreeSet`.

use std::cmp::Ordering;
use std::collections::BTreeMap;

pub trait Sort<T> {
    /// A stable sort.
    fn sort_on<Key: Ord>(&mut self, key: impl Fn(&T) -> Key);

    fn sort_in_order(&mut self)
    where
        T: Ord;
}

impl<T> Sort<T> for Vec<T> {
    fn sort_on<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        let keys: Vec<_> = self.iter().map(key).collect();
        arrange(self, order(keys.len(), &|one, other| keys.get(one).cmp(&keys.get(other))));
    }

    fn sort_in_order(&mut self)
    where
        T: Ord,
    {
        let order = order(self.len(), &|one, other| self.get(one).cmp(&self.get(other)));
        arrange(self, order);
    }
}

/// The distinct items, in order.
pub fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_in_order();
    items.dedup();
    items
}

pub fn by_key<Key: Ord, T>(entries: impl Iterator<Item = (Key, T)>) -> BTreeMap<Key, T> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|one, other| compare(*one, *other));
    order
}

fn arrange<T>(items: &mut Vec<T>, order: Vec<usize>) {
    let mut unplaced: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|at| unplaced.get_mut(at)?.take()));
}
