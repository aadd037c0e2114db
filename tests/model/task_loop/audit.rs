//! The invariants, checked on the ledger's text with none of the core's code.

use std::collections::BTreeSet;

use serde_json::Value;

use super::plan::{Plan, id};

/// What some first lines of a ledger say.
#[derive(Default)]
pub struct Past {
    cap: usize,
    has_begun: bool,
    pub tasks: Vec<Task>,
}

#[derive(Default, Clone)]
pub struct Task {
    pub is_complete: bool,
    pub has_commit: bool,
    is_open: bool,
    has_had_developer: bool,
    is_inline: bool,
    seats: BTreeSet<String>,
    /// Of its latest commit.
    is_verified: bool,
    is_reviewed: bool,
    is_excused: bool,
    has_tests: bool,
}

pub fn index(id: &str) -> usize {
    id.trim_end_matches(':')["TASK-".len()..].parse::<usize>().unwrap() - 1
}

impl Past {
    pub fn new(plan: &Plan) -> Self {
        let tasks = vec![Task::default(); plan.tasks.len()];
        Self { cap: plan.ceiling.min(2), has_begun: false, tasks }
    }

    /// Fails on a line that breaks an invariant.
    pub fn read(&mut self, line: &str, plan: &Plan) {
        let words: Vec<_> = line.trim_start_matches("Note ").split(' ').collect();
        if let ["Ruling:", "developer", "cap", _, "→", cap, ..] = words[..] {
            self.cap = cap.parse().unwrap();
            assert!((1..=plan.ceiling).contains(&self.cap), "{line}");
        }
        if !words[0].starts_with("TASK-") {
            return;
        }
        let at = index(words[0]);
        match words[1..] {
            [seat, "dispatched", ..] => self.dispatch(at, seat, line, plan),
            ["complete", ..] if !line.contains("superseded") => {
                let task = &self.tasks[at];
                assert!(
                    task.is_excused || (task.is_verified && task.is_reviewed),
                    "unearned: {line}"
                );
                assert!(task.seats.is_empty(), "a seat is open: {line}");
                assert!(
                    plan.tasks[at].needs.iter().all(|need| self.tasks[*need].is_complete),
                    "{line}"
                );
            }
            _ => {}
        }
        let task = &mut self.tasks[at];
        match words[1..] {
            ["verify", "done", exit, ..] => task.is_verified = exit == "exit=0",
            [seat, "done", status, ..] => {
                assert!(task.seats.remove(seat), "{line}");
                task.is_reviewed |= status == "status=clean";
                task.has_tests |= seat == "test-writer" && status == "status=DONE";
            }
            ["commits", ..] => {
                (task.has_commit, task.is_verified, task.is_reviewed) = (true, false, false)
            }
            ["parked", ..] | ["verify", "routed", ..] => task.is_excused = true,
            ["complete", ..] => {
                (task.is_complete, task.is_open, task.is_excused) = (true, false, false)
            }
            ["reopened", ..] => {
                (task.is_complete, task.is_verified, task.is_reviewed, task.seats) =
                    (false, false, false, BTreeSet::new())
            }
            _ => {}
        }
    }

    fn dispatch(&mut self, at: usize, seat: &str, line: &str, plan: &Plan) {
        let (task, is_inline) = (&self.tasks[at], line.contains("model=inline"));
        assert!(!task.is_complete && !line.contains("round=6"), "{line}");
        let others = || {
            self.tasks.iter().enumerate().filter(|(other, task)| *other != at && !task.is_complete)
        };
        if seat != "code-reviewer" && !task.seats.contains(seat) {
            let is_writing = |task: &Task| task.seats.iter().any(|seat| seat != "code-reviewer");
            let is_new = !task.has_had_developer;
            let rival = others().find(|(other, task)| {
                plan.overlap(at, *other) && (is_writing(task) || (is_new && task.is_open))
            });
            assert!(rival.is_none(), "in the files of {}: {line}", id(rival.unwrap().0));
            if seat == "developer" {
                let flying = others()
                    .filter(|(_, task)| task.seats.contains("developer") && !task.is_inline);
                assert!(is_inline || flying.count() < self.cap, "above the cap: {line}");
                assert!(
                    plan.tasks[at].needs.iter().all(|need| self.tasks[*need].has_had_developer),
                    "{line}"
                );
            }
        }
        self.has_begun = true;
        let task = &mut self.tasks[at];
        task.seats.insert(seat.to_owned());
        task.is_open |= seat != "code-reviewer";
        if seat == "developer" {
            (task.has_had_developer, task.is_inline) = (true, is_inline);
        }
    }

    /// Whether a task has begun, and some task is not complete.
    pub fn is_live(&self) -> bool {
        self.has_begun && self.tasks.iter().any(|task| !task.is_complete)
    }

    /// An answer with `--resume` lists every lost seat, and repeats nothing that was done.
    pub fn check_resumed(&self, answer: &Value) {
        let steps = answer["steps"].as_array().unwrap();
        for (at, task) in self.tasks.iter().enumerate() {
            let own = || steps.iter().filter(|step| step["task"] == id(at));
            let is_unscanned = steps[0]["rule"] == "Conflict scan";
            assert!(
                is_unscanned || task.is_complete == own().next().is_none(),
                "{}: {answer:#}",
                id(at)
            );
            for seat in task.seats.iter().filter(|_| !task.is_complete) {
                // Only the controller and a chain's named subagent take their own seat up again.
                let is_filled = |step: &Value| {
                    let mode = if step["inline"] == true { "resume" } else { "new" };
                    step["seat"] == *seat && step["mode"] == mode
                };
                assert!(own().any(is_filled), "{seat} is lost: {answer:#}");
            }
            for step in own().filter(|step| step["mode"] == "new") {
                let is_repeat = match step["seat"].as_str().unwrap() {
                    lost if task.seats.contains(lost) => false,
                    "test-writer" => task.has_tests,
                    "developer" => task.has_had_developer,
                    _ => false,
                };
                assert!(!is_repeat, "{step:#} repeats work");
            }
        }
    }
}
