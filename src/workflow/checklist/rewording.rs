//! Telling a task that was reworded from one that has only been given an old task's id.

use rustc_hash::{FxHashMap, FxHashSet};

use super::list::{Task, TaskList};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Match {
    /// A known task has these words, under whatever id.
    Words,
    /// It is ticked, and has the id of a known task whose words are gone.
    Id,
    None,
}

/// How each task of a list answers to the `known` ones, whose ids are given by their words.
pub fn match_with(known: &FxHashMap<&str, &str>, list: &TaskList) -> Vec<Match> {
    let present: FxHashSet<_> = list.tasks.iter().map(|task| task.words.as_str()).collect();
    let vacant: FxHashSet<_> =
        known.iter().filter(|(words, _)| !present.contains(**words)).map(|(_, id)| *id).collect();
    let match_of = |task: &Task| {
        if known.contains_key(task.words.as_str()) {
            Match::Words
        } else if task.is_ticked && vacant.contains(task.id.as_str()) {
            Match::Id
        } else {
            Match::None
        }
    };
    let mut matches: Vec<_> = list.tasks.iter().map(match_of).collect();
    // An edit rewords a few tasks. A list that was made anew has changed most of them.
    let count = |wanted| matches.iter().filter(|one| **one == wanted).count();
    if count(Match::Id) > count(Match::Words).max(1) {
        matches.iter_mut().filter(|one| **one == Match::Id).for_each(|one| *one = Match::None);
    }
    matches
}

pub fn has_lost_words(known: &FxHashMap<&str, &str>, list: &TaskList) -> bool {
    list.tasks.iter().filter(|task| known.contains_key(task.words.as_str())).count() < known.len()
}

/// Matches each ticked task with the known one of its id whose words were nearly its own, however many such there are.
/// The log has only fingerprints, so those words come from an earlier version of the list.
pub fn with_near_words(
    known: &FxHashMap<&str, &str>,
    earlier: &TaskList,
    list: &TaskList,
    matches: &mut [Match],
) {
    let present: FxHashSet<_> = list.tasks.iter().map(|task| &task.words).collect();
    let is_lost =
        |task: &&Task| known.contains_key(task.words.as_str()) && !present.contains(&task.words);
    let lost: FxHashMap<_, _> =
        earlier.tasks.iter().filter(is_lost).map(|task| (&task.id, task)).collect();
    for (task, one) in list.tasks.iter().zip(matches) {
        if *one == Match::None
            && task.is_ticked
            && lost.get(&task.id).is_some_and(|old| are_near(old, task))
        {
            *one = Match::Id;
        }
    }
}

/// Whether the longer title has three quarters of the shorter one's words.
fn are_near(one: &Task, other: &Task) -> bool {
    let [one, other] = [one, other].map(|task| {
        let words =
            task.title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.collect::<FxHashSet<_>>()
    });
    4 * one.intersection(&other).count() >= 3 * one.len().min(other.len()).max(1)
}

/// Takes back each match by id for a task that an earlier version of the list had open, in its present words.
pub fn without_open_in(earlier: &TaskList, list: &TaskList, matches: &mut [Match]) {
    let open: FxHashSet<_> =
        earlier.tasks.iter().filter(|task| !task.is_ticked).map(|task| &task.words).collect();
    for (task, one) in list.tasks.iter().zip(matches) {
        if *one == Match::Id && open.contains(&task.words) {
            *one = Match::None;
        }
    }
}

/// The tasks that are ticked in a list, and were not in an earlier version of it.
pub fn new_ticks(earlier: Option<&TaskList>, list: &TaskList) -> Vec<usize> {
    let tasks = earlier.iter().flat_map(|earlier| &earlier.tasks);
    let ticked: FxHashMap<_, _> = tasks
        .filter(|task| task.is_ticked)
        .map(|task| (task.words.as_str(), task.id.as_str()))
        .collect();
    let mut matches = match_with(&ticked, list);
    if let Some(earlier) = earlier {
        with_near_words(&ticked, earlier, list, &mut matches);
        without_open_in(earlier, list, &mut matches);
    }
    let tasks = list.tasks.iter().zip(matches).enumerate();
    tasks
        .filter(|(_, (task, one))| task.is_ticked && *one == Match::None)
        .map(|(at, _)| at)
        .collect()
}

/// The tasks that an earlier version of a list required and had open, and that it no longer requires.
pub fn dropped<'l>(earlier: &'l TaskList, list: &'l TaskList) -> impl Iterator<Item = &'l Task> {
    let kept = list.tasks.iter().filter(|task| !task.is_optional || task.is_ticked);
    let names: FxHashSet<_> =
        kept.flat_map(|task| task.written_id.iter().chain([&task.words])).collect();
    let is_kept = move |task: &Task| {
        task.written_id.iter().chain([&task.words]).any(|name| names.contains(name))
    };
    earlier.tasks.iter().filter(move |task| task.is_required() && !task.is_ticked && !is_kept(task))
}
