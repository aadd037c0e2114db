//! The rules of checklists.

mod checkpoints;
mod finding;
mod gates;
mod merging;
mod order;
mod reading;
mod ticks;
mod writing;

use expect_test::expect;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::testing::project::{CODE, CONFIG, Project};
use crate::testing::{Answer, assert_contains, changed_lines, items, lines, text_of};

const SPEC_KIT: &str = "specs/job/tasks.md";
const OPENSPEC: &str = "openspec/changes/job/tasks.md";
const KIRO: &str = ".kiro/specs/job/tasks.md";
const LOG: &str = "docs/handoffs/checklists/job.md";

const NO_GATES: &str = "gates: none\n";

/// Two stretches of two tasks each.
const TWO_STRETCHES: &str = "\
- [ ] T001 Add the model
- [ ] T002 Add the service

**Checkpoint**: the service works

- [ ] T003 Add the page
- [ ] T004 Add the manual
";

/// A project with this task file, which is only read so far.
fn project(path: &str, text: &str, config: &str) -> Project {
    Project::with(&[(path, text), (CONFIG, config), (CODE, "old\n")])
}

/// A project that tracks [`TWO_STRETCHES`].
fn tracked(config: &str) -> Project {
    let mut project = project(SPEC_KIT, TWO_STRETCHES, config);
    project.ok("init job --kind checklist");
    project.save();
    project
}

/// The same with its first task committed and its second one presented.
fn at_gate() -> Project {
    let mut project = tracked("");
    project.write("model.js", "model\n");
    project.ok(&done("T001"));
    project.save();
    project.write("service.js", "service\n");
    project.ok(&present("T002"));
    project
}

fn set(task: &str, status: &str) -> String {
    format!("set job --task '{task}' --status {status}")
}

fn start(task: &str) -> String {
    set(task, "in-progress")
}

fn present(task: &str) -> String {
    set(task, "done-review")
}

fn done(task: &str) -> String {
    set(task, "done")
}

fn show(project: &Project) -> Answer {
    project.attempt("show job")
}

/// The action and its tasks.
fn next(project: &Project) -> String {
    show(project).next().split(" (").next().unwrap().to_owned()
}

fn tasks(project: &Project) -> Vec<Value> {
    items(&show(project)["state"]["tasks"]).to_vec()
}

/// The rules for which a commit of everything would be refused, or `ok`.
fn commit_refusal(project: &Project) -> String {
    let answer = Answer::new(project.inspect_commit(), "");
    assert!(items(&answer["skipped"]).is_empty(), "{}", *answer);
    let errors = items(&answer["issues"]).iter().filter(|issue| issue["severity"] == "error");
    let rules = errors.map(|issue| text_of(&issue["rule"])).unique().join(", ");
    if rules.is_empty() { "ok".to_owned() } else { rules }
}

/// Ticks boxes of [`SPEC_KIT`] by hand.
fn tick(project: &mut Project, ids: &[&str]) {
    for id in ids {
        project.replace(SPEC_KIT, &format!("[ ] {id} "), &format!("[X] {id} "));
    }
}
