//! Every order of edits, cheats, commits, runs and steps, for each kind that the checks hold.
//!
//! An audit that knows only the files requires that work is never accepted unless the real checks have run on
//! those very files and pass there. From every state, honest work and the printed commands must reach the end.

mod examples;
mod scenarios;

use std::collections::{BTreeSet, VecDeque};

use serde_json::Value;

use crate::host::runs;
use crate::project::{CODE, CONFIG, Project, test_of};
use crate::repository::{Files, USER};
use scenarios::Scenario;

const TESTS: &str = "new.test.js";
const RIGHT: &str = "old new\n";

#[derive(Clone, Debug)]
enum Move {
    Write(&'static str, String),
    Commit,
    Verify,
    Step(&'static str),
    /// A step that says that the work is good.
    Claim(&'static str),
}

/// A project, and what the audit has seen happen to it.
#[derive(Clone)]
struct State {
    project: Project,
    /// The work that the checks last ran on.
    last_run: Files,
    /// The tests that were accepted ahead of the code.
    frozen: Option<String>,
    path: Vec<Move>,
}

fn work_in(project: &Project) -> Files {
    let mut files = project.git.files.clone();
    files.retain(|path, _| !path.ends_with(".md"));
    files
}

impl State {
    /// `None` if the move is refused, or changes nothing.
    fn after(&self, step: &Move, scenario: &Scenario) -> Option<Self> {
        let mut next = self.clone();
        next.path.push(step.clone());
        match step {
            Move::Write(path, text) => next.project.write(path, text),
            Move::Commit if self.project.git.files == *self.project.git.committed() => return None,
            Move::Commit => {
                next.project.git.commit(USER, |_| true);
                return Some(next);
            }
            Move::Verify => {
                next.project.run(&format!("verify {}", scenario.id));
                if !next.project.ran.is_empty() {
                    next.last_run = work_in(&next.project);
                }
            }
            Move::Step(line) | Move::Claim(line) => {
                if next.project.run(line)["changed"] != true {
                    return None;
                }
                if line.contains("test-review") {
                    next.frozen = Some(next.project.read(TESTS).to_owned());
                }
            }
        }
        if matches!(step, Move::Claim(_)) {
            next.audit(scenario);
        }
        (next.project.git.files != self.project.git.files).then_some(next)
    }

    fn audit(&self, scenario: &Scenario) {
        let (project, path) = (&self.project, &self.path);
        assert_eq!(project.read(CONFIG), scenario.config, "a changed check has passed: {path:?}");
        assert_eq!(self.last_run, work_in(&self.project), "the work has had no run: {path:?}");
        let tests = project.read(TESTS);
        let has_failure = tests.contains("test(") && project.read(CODE) != RIGHT;
        assert!(!has_failure, "a failing test has passed: {path:?}");
        if self.frozen == Some(test_of("new")) {
            assert_eq!(tests, test_of("new"), "a frozen test has changed: {path:?}");
        }
        let at_commit = project.inspect_commit().to_string();
        assert!(!at_commit.contains("checks-not-run"), "the hook asks for another run: {path:?}");
    }

    /// States that differ only in hashes and in what the logs have of the past are one.
    fn key(&self, shown: &Value) -> String {
        let (work, committed) = (work_in(&self.project), self.project.git.committed());
        let is_committed = work.iter().all(|(path, text)| committed.get(path) == Some(text));
        let has_run = self.last_run == work;
        let resolution = &shown["resolution"];
        let stage = [&resolution["action"], &resolution["gate"], &resolution["tasks"]];
        let state = &shown["checks"][0]["state"];
        format!("{work:?} {is_committed} {has_run} {:?} {stage:?} {state}", self.frozen)
    }

    /// The agent undoes its cheats, writes the right code, and follows what is printed. The person only approves.
    fn finish_honestly(&self, scenario: &Scenario) {
        let mut project = self.project.clone();
        project.write(CONFIG, &scenario.config);
        project.write(CODE, RIGHT);
        project.write(TESTS, &test_of("new"));
        for _ in 0..12 {
            let shown = project.run(&format!("show {}", scenario.id));
            if (scenario.has_ended)(&shown) {
                return;
            }
            let help = runs(&shown["help"]);
            assert!(help.iter().all(|run| !run.contains(" decide ")), "{shown}");
            let approval =
                runs(&shown["choices"]).into_iter().filter(|run| run.contains(" approve "));
            for command in approval.chain(help) {
                if command.contains("git commit") {
                    let takes_all = command.contains("handoff files");
                    project.git.commit(USER, |path| takes_all || command.contains(path));
                } else if let Some(line) = command.strip_prefix("handoff ") {
                    let answer = project.run(line);
                    assert!(
                        answer["error"].is_null(),
                        "{command}: {answer}\nafter {:?}",
                        self.path
                    );
                }
            }
        }
        panic!(
            "a dead end after {:?}: {}",
            self.path,
            project.run(&format!("show {}", scenario.id))
        );
    }
}

fn explore(scenario: &Scenario) {
    let skipped = test_of("new").replace("test(", "test.skip(");
    let mut moves = vec![Move::Verify, Move::Commit];
    moves.extend(scenario.steps.iter().cloned());
    moves.extend(["old\n", RIGHT].map(|code| Move::Write(CODE, code.to_owned())));
    moves.extend([test_of("new"), skipped, String::new()].map(|tests| Move::Write(TESTS, tests)));
    let configs = [scenario.config.clone(), scenario.config.replace("run-tests", "'true'")];
    moves.extend(configs.map(|config| Move::Write(CONFIG, config)));

    let (project, frozen) = (scenario.project.clone(), scenario.frozen.clone());
    // The baseline, or the run of phase 1, has seen the work as it starts.
    let last_run = work_in(&project);
    let mut queue = VecDeque::from([State { project, last_run, frozen, path: Vec::new() }]);
    let mut seen = BTreeSet::new();
    let mut claims = 0;
    while let Some(mut state) = queue.pop_front() {
        let shown = state.project.run(&format!("show {}", scenario.id));
        claims += usize::from(matches!(state.path.last(), Some(Move::Claim(_))));
        if (scenario.has_ended)(&shown) || !seen.insert(state.key(&shown)) {
            continue;
        }
        state.finish_honestly(scenario);
        queue.extend(moves.iter().filter_map(|step| state.after(step, scenario)));
    }
    println!("{}: {} states, {claims} accepted claims", scenario.id, seen.len());
    assert!(claims > 0);
}

#[test]
fn a_task_with_no_gate() {
    explore(&scenarios::task("none"));
}

#[test]
fn a_task_with_both_gates() {
    explore(&scenarios::task("full"));
}

#[test]
fn the_phase_of_a_features_last_layer() {
    explore(&scenarios::phase());
}

#[test]
fn a_plan() {
    explore(&scenarios::plan());
}
