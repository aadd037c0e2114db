//! The order of a list's tasks, by each tool's own rules.
//!
//! All of them come to the same thing: a sequence of steps, each of some tasks that may run together, which
//! checkpoints cut into stretches. So what a task waits for is known without a graph, whose edges could be as many as
//! the square of the tasks.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::waves::{self, Waves};
use super::{Dialect, Parallel, Task, TaskList};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, quote, some_of};

/// A wave of the file's graph, counted from 1, and then a place after that wave for what the graph leaves out.
type Rank = (usize, usize);

/// Each task's index, by its written id in lower case.
type Index = FxHashMap<String, usize>;

/// `prose` has, for each checkpoint that is no task, how many tasks are above it.
pub fn arrange(list: &mut TaskList, prose: &[usize], text: &Text) {
    let ids = list.tasks.iter().enumerate().rev();
    let index: Index =
        ids.filter_map(|(at, task)| Some((task.written_id.as_ref()?.to_lowercase(), at))).collect();
    let graph = if matches!(list.dialect, Dialect::Kiro | Dialect::Plain) {
        waves::find(text)
    } else {
        Ok(None)
    };
    let graph = graph.unwrap_or_else(|warning| {
        list.warnings.push(warning);
        None
    });
    list.has_waves = graph.is_some();
    let waves = graph.map(|graph| waves_of(&graph, &index, list, text)).unwrap_or_default();

    let (ranked, cuts) = rank(&list.tasks, &waves, prose);
    cut_into_stretches(list, &ranked, &cuts);
    if !list.has_waves && list.dialect != Dialect::OpenSpec {
        add_needs(list, &index, text);
    }
    let has_marks =
        || list.tasks.iter().any(|task| task.parallel.is_some() || !task.needs.is_empty());
    list.is_ordered = match list.dialect {
        Dialect::SpecKit | Dialect::Kiro => true,
        Dialect::OpenSpec => false,
        Dialect::Plain => list.has_waves || has_marks(),
    };
}

/// Each task's wave. A parent's holds for the subtasks that have none.
fn waves_of(graph: &Waves, index: &Index, list: &mut TaskList, text: &Text) -> Vec<Option<usize>> {
    let mut waves = vec![None; list.tasks.len()];
    let mut unknown = Vec::new();
    for (number, wave) in (1..).zip(&graph.ids) {
        for id in wave {
            match find(id, index).and_then(|at| waves.get_mut(at)) {
                Some(own) => *own = own.or(Some(number)),
                None => unknown.push(id.as_str()),
            }
        }
    }
    for (at, task) in list.tasks.iter().enumerate() {
        let inherited = task.parent.and_then(|parent| *waves.get(parent)?);
        if let Some(own) = waves.get_mut(at) {
            *own = own.or(inherited);
        }
    }
    if !unknown.is_empty() {
        let message = format!("the waves name tasks that the list lacks: {}", some_of(unknown));
        list.warnings.push(text.issue(graph.offset, Rule::UnknownDependency, message).warning());
    }
    waves
}

fn find(id: &str, index: &Index) -> Option<usize> {
    index.get(&id.trim().trim_end_matches(['.', '*']).to_lowercase()).copied()
}

/// The tasks that are no groups in the order of their ranks, and the ranks that a checkpoint comes after.
fn rank(
    tasks: &[Task],
    waves: &[Option<usize>],
    prose: &[usize],
) -> (Vec<(Rank, usize)>, Vec<Rank>) {
    let mut ends: Vec<_> =
        tasks.iter().filter(|task| task.is_checkpoint).map(|task| task.end).collect();
    ends.extend(prose);
    ends.sort_unstable();

    let (mut ranked, mut cuts) = (Vec::new(), Vec::new());
    // The latest rank among the required tasks above.
    let mut latest: Rank = (0, 0);
    let mut previous: Option<(&Task, Rank)> = None;
    for (at, task) in tasks.iter().enumerate() {
        if ends.binary_search(&at).is_ok() {
            cuts.push(latest);
            previous = None;
        }
        if task.is_group {
            continue;
        }
        let rank = match (waves.get(at).copied().flatten(), previous) {
            (Some(wave), _) if task.is_checkpoint => (wave.max(latest.0), at + 1),
            (Some(wave), _) => (wave, 0),
            (None, Some((other, rank))) if goes_with(task, other) => rank,
            (None, _) => (latest.0, at + 1),
        };
        if task.is_required() {
            latest = latest.max(rank);
        }
        previous = Some((task, rank));
        ranked.push((rank, at));
    }
    ranked.sort_unstable();
    (ranked, cuts)
}

fn goes_with(task: &Task, previous: &Task) -> bool {
    let is_sibling = (task.parent, task.section) == (previous.parent, previous.section);
    let is_free = match task.parallel {
        Some(Parallel::WithMarked) => previous.parallel.is_some(),
        Some(Parallel::WithPrevious) => true,
        None => false,
    };
    is_sibling && is_free && !task.is_checkpoint
}

/// A stretch begins with its first required task, so optional ones stay with those before them.
fn cut_into_stretches(list: &mut TaskList, ranked: &[(Rank, usize)], cuts: &[Rank]) {
    let mut cuts = cuts.iter().peekable();
    let (mut step, mut last_rank) = (0, None);
    let (mut start, mut has_required) = (0, false);
    for (place, (rank, at)) in ranked.iter().enumerate() {
        let Some(task) = list.tasks.get_mut(*at) else { continue };
        if task.is_required() {
            let passed = std::iter::from_fn(|| cuts.next_if(|cut| *cut < rank)).count();
            if passed > 0 && has_required {
                list.stretches.push(start..place);
                start = place;
            }
            has_required = true;
        }
        step += usize::from(last_rank.replace(rank) != Some(rank));
        (task.step, task.stretch) = (step, list.stretches.len());
        list.sequence.push(*at);
    }
    if has_required {
        list.stretches.push(start..ranked.len());
    }
}

/// A dependency that the order already contradicts could never be met, so the order rules.
fn add_needs(list: &mut TaskList, index: &Index, text: &Text) {
    let written: Vec<_> = list.tasks.iter().map(dependencies).collect();
    let mut needs = Vec::new();
    let mut first_fault: Option<Issue> = None;
    for ((at, task), names) in list.tasks.iter().enumerate().zip(&written) {
        let mut own = Vec::new();
        for name in names {
            let is_free_peer = |other: usize| {
                list.tasks.get(other).is_some_and(|peer| !peer.is_group && peer.step == task.step)
                    && written.get(other).is_some_and(Vec::is_empty)
            };
            let (rule, fault) = match range_of(name, index, &list.tasks) {
                Some(range) if range.start < at => {
                    own.push(range.start..range.end.min(at));
                    continue;
                }
                Some(range) if range.len() == 1 && is_free_peer(range.start) => {
                    own.push(range);
                    continue;
                }
                Some(_) => (Rule::DependencyCycle, "comes after it"),
                None => (Rule::UnknownDependency, "the list lacks"),
            };
            let message = format!(
                "task {} depends on {}, which {fault}, so that is left out",
                task.id,
                quote(name)
            );
            first_fault.get_or_insert_with(|| text.issue(task.mark.start, rule, message).warning());
        }
        needs.push(own);
    }
    for (task, own) in list.tasks.iter_mut().zip(needs) {
        task.needs = own;
    }
    list.warnings.extend(first_fault);
}

/// The ids and ranges after `_Depends:`, or after "depends on" in its text.
fn dependencies(task: &Task) -> Vec<String> {
    const PHRASE: &str = "depends on";
    let is_name =
        |word: &String| word.trim_start_matches('t').starts_with(|c: char| c.is_ascii_digit());
    let mut names: Vec<_> = task
        .annotation("depends")
        .filter(|list| !is_placeholder(list))
        .map(words_in)
        .unwrap_or_default();
    names.retain(is_name);
    for passage in std::iter::once(&task.title).chain(&task.details) {
        for rest in passage.to_lowercase().split(PHRASE).skip(1) {
            // In prose a bare number may be a version, so only spec-kit's ids count there.
            let list = words_in(rest).into_iter().filter(|word| word != "and");
            names.extend(list.take_while(|word| word.starts_with('t') && is_name(word)));
        }
    }
    names
}

/// The words of a list in lower case, with each range as one word that has a `~` between its ends.
fn words_in(list: &str) -> Vec<String> {
    let dashes = ["–", "—", "-", "..", "〜", " through ", " to "];
    let list = dashes.iter().fold(list.to_lowercase(), |list, dash| list.replace(dash, "~"));
    let list = list.split('~').map(str::trim).collect::<Vec<_>>().join("~");
    let words = list.split(|c: char| !c.is_alphanumeric() && !".~".contains(c));
    words
        .map(|word| word.trim_matches(['.', '~']).to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

/// The tasks that a name stands for. A parent means its subtasks.
fn range_of(name: &str, index: &Index, tasks: &[Task]) -> Option<Range<usize>> {
    let (first, last) = name.split_once('~').unwrap_or((name, name));
    let start = find(first, index)?;
    let last = find(last, index).unwrap_or(start).max(start);
    Some(start..tasks.get(last)?.end)
}
