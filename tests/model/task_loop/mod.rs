//! A controller that does only what it is told, among seats that find faults, fail and get lost.

mod audit;
mod item;
mod plan;

use std::collections::BTreeMap;

use serde_json::Value;

use crate::paths::Shortest;
use audit::{Past, index};
use item::{FOLDER, Item};
use plan::{Plan, Random, id};

/// `LOOP_RUNS` asks for a longer search.
const RUNS: u64 = 2_000;
/// Every prefix of the ledger is resumed for one run in this many, and a few of each other one's.
const PREFIX_SAMPLE: u64 = 10;

const TALLIED: [&str; 20] = [
    "code-reviewer done status=DONE_WITH_CONCERNS",
    "replanned chosen by",
    "round=5",
    "cascade=",
    "parked —",
    "minimal fix past",
    "superseded",
    "reopened",
    "verify rerun",
    "verify routed",
    "verify waits",
    "clean — cost",
    "EADDRINUSE in",
    "Files overlap",
    "developers in flight",
    "automation-writer done",
    "seat inline",
    "chain subagent",
    "exit=2",
    "exit=3",
];

type Tally = BTreeMap<String, usize>;

#[test]
fn every_run_ends_finished_or_at_a_stop_for_a_person() {
    let runs = std::env::var("LOOP_RUNS").map_or(RUNS, |runs| runs.parse().unwrap());
    let half = |first| {
        let mut tally = Tally::new();
        (first..runs).step_by(2).for_each(|seed| Controller::new(seed, &mut tally).drive());
        tally
    };
    let (mut tally, other) = std::thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        (half(0), other.join().unwrap())
    });
    other.into_iter().for_each(|(event, count)| *tally.entry(event).or_default() += count);
    println!("{tally:#?}");
    // A simulation that never gets there proves nothing about it.
    for event in TALLIED.into_iter().chain(["lost", "cancelled", "joined", "printed report"]) {
        assert!(tally.contains_key(event), "no run had `{event}`");
    }
    assert_eq!(
        ["finished", "blocked", "stop-ask"].map(|end| tally[end]).iter().sum::<usize>(),
        runs as usize
    );
}

#[test]
fn the_shortest_of_the_first_runs_is_kept_as_cases() {
    let run = |seed| {
        let mut tally = Tally::new();
        let mut controller = Controller::new(seed, &mut tally);
        controller.drive();
        let ledger = controller.item.ledger.clone();
        (controller.item.show(&ledger, false), ledger.lines().count())
    };
    let finished = (0..50)
        .map(|seed| (seed, run(seed)))
        .filter(|(_, (last, _))| last["resolution"]["finished"] == true);
    let (seed, (last, _)) = finished.min_by_key(|(_, (_, lines))| *lines).unwrap();
    let mut shortest = Shortest::new();
    shortest.offer(&last, || seed);
    shortest.publish("loop", |seed| drop(run(*seed)));
}

struct Controller<'t> {
    seed: u64,
    random: Random,
    plan: Plan,
    item: Item,
    past: Past,
    /// How much of the ledger `past` has read.
    audited: usize,
    answer: Value,
    /// By task: the chance that a check finds something.
    trouble: Vec<usize>,
    commits: usize,
    tally: &'t mut Tally,
}

impl<'t> Controller<'t> {
    fn new(seed: u64, tally: &'t mut Tally) -> Self {
        let mut random = Random(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let plan = Plan::random(&mut random);
        let mut item = Item::new(plan.files());
        let trouble = plan
            .tasks
            .iter()
            .map(|_| if random.percent(4) { 90 } else { random.below(3) * 12 })
            .collect();
        let answer = item.show(&item.ledger.clone(), false);
        Self {
            seed,
            random,
            past: Past::new(&plan),
            audited: 0,
            plan,
            item,
            answer,
            trouble,
            commits: 0,
            tally,
        }
    }

    fn drive(&mut self) {
        let mut reopenings = [0, 0, 1, 2][self.random.below(4)];
        for _ in 0..5_000 {
            let action = self.answer["resolution"]["action"].as_str().unwrap().to_owned();
            let choices = self.answer["choices"].as_array().cloned().unwrap_or_default();
            let complete: Vec<_> = (0..self.plan.tasks.len())
                .filter(|task| self.past.tasks[*task].is_complete)
                .collect();
            if reopenings > 0
                && !complete.is_empty()
                && (action == "report-and-stop" || self.random.percent(3))
            {
                reopenings -= 1;
                let worst = complete
                    .iter()
                    .max_by_key(|task| self.trouble[**task] + self.random.below(30))
                    .unwrap();
                self.line(&format!("Note {}: reopened — ci 1a2b3c4d", id(*worst)));
            } else if !choices.is_empty() && self.random.percent(70) {
                let choices: Vec<_> = choices
                    .iter()
                    .map(|choice| choice["run"].as_str().unwrap())
                    .filter(|run| !run.contains("--by") && !run.ends_with(" cancel"))
                    .collect();
                let choice = choices[self.random.below(choices.len())];
                self.decide(choice);
            } else if ["report-and-stop", "blocked", "stop-ask"].contains(&action.as_str()) {
                return self.end(&action);
            } else {
                self.work();
            }
        }
        panic!("seed {} never ends:\n{}", self.seed, self.item.ledger);
    }

    /// A person takes a choice, and the controller is told why.
    fn decide(&mut self, choice: &str) {
        let reason = format!("For reason {}", self.commits);
        let choice = choice.replace(" --reason <change>", "").replace(" --reason '<change>'", "");
        self.run(&format!("{choice} --reason '{reason}'"));
        let remarks = self.answer["remarks"].as_array().cloned().unwrap_or_default();
        assert!(
            remarks.iter().any(|remark| remark["text"].as_str().unwrap().ends_with(&reason)),
            "seed {}: the reason is lost\n{}",
            self.seed,
            self.item.ledger
        );
    }

    fn work(&mut self) {
        let flying = self.answer["state"]["in_flight"].as_array().unwrap().clone();
        let is_lost = !flying.is_empty() && self.random.percent(3);
        if is_lost {
            *self.tally.entry("lost".to_owned()).or_default() += 1;
            self.answer = self.item.show(&self.item.ledger.clone(), true);
            self.past.check_resumed(&self.answer);
        }
        let steps = self.answer["steps"].as_array().cloned().unwrap_or_default();
        let steps: Vec<_> = steps.iter().filter(|step| step["run"].is_string()).collect();
        assert!(
            steps.len() + flying.len() > 0,
            "seed {} is silent: {:#}\n{}",
            self.seed,
            self.answer,
            self.item.ledger
        );
        if !is_lost && !flying.is_empty() && (steps.is_empty() || self.random.percent(25)) {
            let seat = &flying[self.random.below(flying.len())];
            return self.report(seat["task"].as_str().unwrap(), seat["seat"].as_str().unwrap());
        }
        let first = &self.answer["help"][0];
        let is_joined = first["why"].as_str().is_some_and(|why| why.starts_with("steps 1 to"));
        if is_joined && !is_lost && self.random.percent(50) {
            let run = first["run"].as_str().unwrap().to_owned();
            *self.tally.entry("joined".to_owned()).or_default() += 1;
            return self.run(run.split(" && ").next().unwrap());
        }
        // The commands work in the order printed, however many of them are run.
        let count = if is_lost || self.random.percent(70) { steps.len() } else { 1 };
        for step in &steps[..count] {
            let (task, run) =
                (step["task"].as_str().unwrap_or_default(), step["run"].as_str().unwrap());
            let other_way = match step["rule"].as_str().unwrap_or_default() {
                "Breaker" if step["closes"].as_str().unwrap().contains("minimal") => {
                    Some("decided — minimal fix past the cap: one line")
                }
                "BLOCKED" | "NEEDS_CONTEXT" => Some("decided — go on"),
                _ => None,
            };
            if let Some(note) = other_way.filter(|_| self.random.percent(40)) {
                return self.line(&format!("Note {task}: {note}"));
            }
            if step["round"].is_u64()
                && step["text"].as_str().unwrap().starts_with("fix")
                && self.random.percent(15)
            {
                return self.line(&format!(
                    "{task}: test-writer dispatched model=small round={}",
                    step["round"]
                ));
            }
            self.run(run.split(" && ").next().unwrap());
        }
    }

    fn report(&mut self, task: &str, seat: &str) {
        let has_trouble = self.random.percent(self.trouble[index(task)]);
        let doubt = self
            .random
            .percent(6)
            .then(|| ["NEEDS_CONTEXT", "BLOCKED", "DONE_WITH_CONCERNS"][self.random.below(3)]);
        let status = match seat {
            "verify" => return self.verify(task, has_trouble),
            "code-reviewer" => doubt.unwrap_or(if has_trouble { "findings" } else { "clean" }),
            _ => doubt.unwrap_or("DONE"),
        };
        let opening = format!("{task}: {seat} done status=<status>");
        let help = self.answer["help"].as_array().into_iter().flatten();
        let printed =
            help.filter_map(|hint| hint["run"].as_str()).find(|run| run.contains(&opening));
        if let Some(printed) = printed.filter(|_| doubt.is_none()).map(str::to_owned)
            && self.random.percent(70)
        {
            *self.tally.entry("printed report".to_owned()).or_default() += 1;
            return self.run(&printed.replace("<status>", status));
        }
        let has_committed =
            seat == "developer" && status.starts_with("DONE") && self.random.percent(95);
        let commits = if has_committed {
            format!(" --line 'Note {task}: commits <shas>'")
        } else {
            String::new()
        };
        self.run(&format!(
            "handoff set demo --line '{task}: {seat} done status={status}'{commits}"
        ));
    }

    fn verify(&mut self, task: &str, has_trouble: bool) {
        let outcomes = [
            (1, "expected 1"),
            (1, "expected 1"),
            (1, "expected 1"),
            (1, "EADDRINUSE"),
            (1, "EADDRINUSE"),
            (1, "Test timed out"),
            (1, ""),
            (2, "outside"),
            (3, ""),
        ];
        let (exit, output) =
            if has_trouble { outcomes[self.random.below(outcomes.len())] } else { (0, "passed") };
        if !output.is_empty() {
            let block = format!("## kf verify {} exit={exit}\n{output}\n", self.item.now());
            *self
                .item
                .files
                .entry(format!("{FOLDER}/loop/{}-verify.log", task.to_lowercase()))
                .or_default() += &block;
        }
        self.line(&format!("{task}: verify done exit={exit}"));
        let other = self.random.below(self.plan.tasks.len());
        let blamed = &self.past.tasks[other];
        if output == "expected 1" && other != index(task) && !blamed.is_complete {
            let note = if blamed.has_commit {
                format!("routed — {}", id(other))
            } else {
                format!("waits — a.ts ({})", id(other))
            };
            // It is refused if the other task's report is still in doubt, and the failure then stays.
            let answer =
                self.item.run(&format!("handoff set demo --line 'Note {task}: verify {note}'"));
            if answer["changed"] == true {
                self.accept(answer);
            }
        }
    }

    fn line(&mut self, body: &str) {
        self.run(&format!("handoff set demo --line '{body}'"));
    }

    fn run(&mut self, printed: &str) {
        self.commits += 1;
        let sha = format!("{:07x}", 0xa00_0000 + self.commits);
        let mut command = printed.replace("<shas>", &sha).replace("<hash>", &sha);
        for placeholder in ["<model>", "<file>", "<what>", "<why>", "<finding>", "<change>", "<…>"]
        {
            command = command.replace(placeholder, &format!("x{}", self.commits));
        }
        let answer = self.item.run(&command);
        assert!(
            answer["changed"] == true && answer["issues"].is_null(),
            "seed {}: {command}\n{answer:#}\n{}",
            self.seed,
            self.item.ledger
        );
        if self.random.percent(2) {
            assert_eq!(
                self.item.run(&command)["changed"],
                false,
                "seed {}: the repeat of {command}",
                self.seed
            );
        }
        self.accept(answer);
    }

    fn accept(&mut self, answer: Value) {
        let audit = || {
            self.item.ledger[self.audited..]
                .lines()
                .for_each(|line| self.past.read(line, &self.plan))
        };
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(audit));
        assert!(outcome.is_ok(), "seed {}:\n{}", self.seed, self.item.ledger);
        (self.audited, self.answer) = (self.item.ledger.len(), answer);
    }

    fn end(&mut self, action: &str) {
        let ledger = self.item.ledger.clone();
        let reason = self.answer["resolution"]["reason"].as_str().unwrap();
        let is_for_a_person = match action {
            "report-and-stop" => self.past.tasks.iter().all(|task| task.is_complete),
            "blocked" => ledger.contains("reopened") && ledger.contains("round=5"),
            _ if reason.contains("wait for each other") => ledger.contains("verify waits"),
            _ => reason.contains("outside its Files") && ledger.contains("exit=2"),
        };
        assert!(is_for_a_person, "seed {}: {reason}\n{ledger}", self.seed);
        let ending = if action == "report-and-stop" { "finished" } else { action };
        for event in TALLIED.into_iter().filter(|event| ledger.contains(event)).chain([ending]) {
            *self.tally.entry(event.to_owned()).or_default() += 1;
        }
        *self.tally.entry("lines".to_owned()).or_default() += ledger.lines().count();

        let (mut past, mut prefix) = (Past::new(&self.plan), String::new());
        for line in ledger.lines() {
            past.read(line, &self.plan);
            prefix.extend([line, "\n"]);
            if self.seed.is_multiple_of(PREFIX_SAMPLE) || self.random.percent(4) {
                past.check_resumed(&self.item.show(&prefix, true));
                *self.tally.entry("prefixes".to_owned()).or_default() += 1;
            }
            if self.seed.is_multiple_of(PREFIX_SAMPLE) && self.random.percent(10) {
                self.cancel_at(&prefix, &past);
            }
        }
        self.item.ledger = ledger;
    }

    /// Wherever a loop stands, a person can end it, and only then may its live ledger be deleted.
    fn cancel_at(&mut self, prefix: &str, past: &Past) {
        let context = format!("seed {}:\n{prefix}", self.seed);
        assert_eq!(self.item.may_delete(prefix), !past.is_live(), "{context}");
        if self.item.show(prefix, false)["resolution"]["finished"] == true {
            return;
        }
        prefix.clone_into(&mut self.item.ledger);
        let cancel = "handoff decide demo cancel --reason Dropped";
        let answer = self.item.run(cancel);
        assert_eq!(answer["resolution"]["finished"], true, "{answer:#}\n{context}");
        assert_eq!(self.item.run(cancel)["changed"], false, "{context}");
        let dispatch = "handoff set demo --line 'TASK-001: developer dispatched model=big'";
        assert_eq!(self.item.run(dispatch)["code"], "refused", "{context}");
        let cancelled = self.item.ledger.clone();
        assert!(cancelled.starts_with(prefix) && self.item.may_delete(&cancelled), "{context}");
        *self.tally.entry("cancelled".to_owned()).or_default() += 1;
    }
}
