//! Which writers a task gets, from the test cases that share a requirement or use case with it.

use rustc_hash::FxHashSet;

use super::plan::Plan;
use super::task::references;
use super::value_of;
use crate::document::markdown::heading;
use crate::words::letters;
use crate::workflow::task_loop::ledger::event::tokens;

#[derive(Default)]
struct Case {
    refs: Vec<String>,
    types: Vec<String>,
}

/// With no test cases to go by, every task keeps its test-writer.
pub fn assign_seats(plan: &mut Plan, cases: Option<&str>, spec: Option<&str>) {
    let Some(cases) = cases.map(read).filter(|cases| !cases.is_empty()) else { return };
    let covered_by = |types: [&str; 2]| -> FxHashSet<_> {
        let is_of_type = |case: &&Case| case.types.iter().any(|own| types.contains(&own.as_str()));
        cases.iter().filter(is_of_type).flat_map(|case| &case.refs).collect()
    };
    let (by_tests, by_specs) = (covered_by(["unit", "integration"]), covered_by(["ui", "e2e"]));
    let level = spec.and_then(|spec| value_of("Level", spec));
    let is_full = level.is_some_and(|level| level.eq_ignore_ascii_case("full"));
    plan.has_cases = true;
    for task in &mut plan.tasks {
        task.has_test_writer = task.refs.iter().any(|own| by_tests.contains(own));
        task.has_automation_writer = is_full && task.refs.iter().any(|own| by_specs.contains(own));
    }
}

fn read(text: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut own_level = None;
    for line in text.lines() {
        match heading(line) {
            Some((level, title))
                if title.trim_matches(['*', '`']).to_uppercase().starts_with("TC-") =>
            {
                cases.push(Case::default());
                own_level = Some(level);
            }
            Some((level, _)) => own_level = own_level.filter(|own| level > *own),
            None => {
                let row = line.trim().trim_start_matches('|').split_once('|');
                let Some(((field, value), case)) = row.zip(own_level.and(cases.last_mut())) else {
                    continue;
                };
                match letters(field).collect::<String>().as_str() {
                    "requirementreference" | "usecasereference" => {
                        case.refs.extend(references(value))
                    }
                    "testtype" => case.types.extend(tokens(value).map(str::to_lowercase)),
                    _ => {}
                }
            }
        }
    }
    cases
}
