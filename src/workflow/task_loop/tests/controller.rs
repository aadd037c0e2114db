//! A loop in memory, with the moves that a controller makes.

use expect_test::Expect;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::testing::{Answer, Record, items, text_of};

const ITEM: &str = ".works/implementation/demo_20310203_0405";
pub const PLAN: &str = "phase-2-implementation-plan.md";
pub const SETTINGS: &str = ".kf/config.json";

pub const START: &str = "Ruling: developer cap 2 — start — cost if wrong: none";
pub const COMPLETE: &str = "T1: complete (commits c000001, review clean)";
pub const REOPENED: &str = "Note T1: reopened — ci 1a2b3c4d";
pub const PARKED: &str = "T1: parked — the name is vague — Ruling: taste";
pub const MINIMAL_FIX: &str = "Note T1: decided — minimal fix past the cap: rename it";

/// A row of the plan. Without `files`, the task writes in a folder of its own.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub needs: &'a str,
    pub files: Option<&'a str>,
    pub requirement: &'a str,
}

/// A task that needs no other, and has no test case.
pub const TASK: Task = Task { needs: "-", files: None, requirement: "FR-9" };
pub const UNIT_TESTED: Task = Task { requirement: "FR-1", ..TASK };
pub const UI_TESTED: Task = Task { requirement: "FR-2", ..TASK };

const TEST_CASES: &str = "\
## TC-0

| Requirement reference | FR-1 |
| Test type | Unit |

## TC-1

| Requirement reference | FR-2 |
| Test type | UI |
";

pub fn needs(tasks: &str) -> Task<'_> {
    Task { needs: tasks, ..TASK }
}

pub fn writes(files: &str) -> Task<'_> {
    Task { files: Some(files), ..TASK }
}

pub fn plan(tasks: &[Task]) -> String {
    let mut plan = "# Plan\n\n## Task Breakdown\n\n".to_owned();
    plan += "| Task | Description | Dependencies | FR / UC references | Files |\n|-|-|-|-|-|\n";
    for (number, Task { needs, files, requirement }) in (1..).zip(tasks) {
        let files = files.map_or(format!("src/{number}"), str::to_owned);
        plan += &format!("| T{number} | Part {number} | {needs} | {requirement} | {files} |\n");
    }
    long(&plan)
}

/// The path of a file in the work item's folder.
pub fn in_item(name: &str) -> String {
    format!("{ITEM}/{name}")
}

#[derive(Clone)]
pub struct Loop {
    pub ledger: Record,
    /// The clock, which moves on with every line and every log entry.
    pub seconds: u32,
    commits: u32,
}

/// Setting a loop up.
impl Loop {
    pub fn new(tasks: &[Task]) -> Self {
        Self::with_plan(&plan(tasks))
    }

    pub fn with_plan(plan: &str) -> Self {
        let ledger = Record::new(&in_item("loop/progress.md"), "# Task loop ledger — demo\n")
            .with_file(&in_item(PLAN), plan)
            .with_file(&in_item("phase-2-test-case.md"), TEST_CASES);
        let mut run = Self { ledger, seconds: 0, commits: 0 };
        run.tick();
        run.level("standard")
    }

    pub fn started(tasks: &[Task]) -> Self {
        Self::new(tasks).start()
    }

    pub fn level(mut self, level: &str) -> Self {
        self.save("phase-1-spec-requirement.md", &format!("- Level: {level}\n"));
        self
    }

    pub fn inline(mut self, waves: &[u32]) -> Self {
        for wave in waves {
            self.add_to(PLAN, &format!("\nExecution: wave {wave} inline\n"));
        }
        self
    }

    pub fn settings(mut self, harness: Value) -> Self {
        self.ledger = self.ledger.with_file(SETTINGS, json!({ "harness": harness }).to_string());
        self
    }

    pub fn ceiling(self, developers: u32) -> Self {
        self.settings(json!({ "developers": { "max": developers } }))
    }

    /// Closes the conflict scan, and writes the lines that are then owed.
    pub fn start(mut self) -> Self {
        self.say("Scan: clean");
        self.catch_up();
        self
    }

    /// Writes a file in the work item's folder.
    pub fn save(&mut self, name: &str, text: &str) {
        self.ledger.host.files.insert(in_item(name), text.to_owned());
    }

    pub fn add_to(&mut self, name: &str, text: &str) {
        self.ledger.host.files.entry(in_item(name)).or_default().push_str(text);
    }

    pub fn delete(&mut self, name: &str) {
        self.ledger.host.files.remove(&in_item(name));
    }

    /// Moves the clock on by a second, and returns the time.
    pub fn tick(&mut self) -> String {
        self.seconds += 1;
        let now = format!("2031-02-03T04:{:02}:{:02}Z", self.seconds / 60, self.seconds % 60);
        self.ledger.host.reply("now", json!(now));
        now
    }
}

/// Asking and checking.
impl Loop {
    pub fn show(&self) -> Answer {
        self.ledger.show()
    }

    /// The loop as a new session sees it, to which the open seats are lost.
    pub fn resumed(&self) -> Self {
        Self { ledger: self.ledger.with_option("resume", true), ..self.clone() }
    }

    pub fn tasks(&self) -> Answer {
        let query = json!({ "record": self.ledger.source(), "graph": true });
        self.ledger.ask(json!({ "loop": { "tasks": query } }))
    }

    pub fn cap(&self) -> u64 {
        self.show()["state"]["cap"].as_u64().unwrap()
    }

    /// The number of the ledger's last line.
    pub fn last_line(&self) -> usize {
        self.ledger.text.lines().count()
    }

    /// Every step but the waits, with a `|` between them.
    #[track_caller]
    pub fn steps(&self) -> String {
        let answer = self.show();
        assert!(answer["error"].is_null(), "{}", answer.summary());
        let steps = items(&answer["steps"]).iter().filter(|step| step["kind"] != "wait");
        let steps = steps.map(describe).join(" | ");
        if steps.is_empty() { "nothing".to_owned() } else { steps }
    }

    #[track_caller]
    pub fn owes(&self, expect: Expect) {
        expect.assert_eq(&self.steps());
    }

    /// The ledger lines that the steps ask for.
    pub fn owed_lines(&self) -> Vec<String> {
        let answer = self.show();
        items(&answer["steps"]).iter().filter_map(|step| step["line"].as_str()).map(short).collect()
    }

    #[track_caller]
    pub fn waits(&self, task: &str, expect: Expect) {
        let answer = self.show();
        let is_its_wait = |step: &&Value| step["kind"] == "wait" && step["task"] == long(task);
        let wait = items(&answer["steps"]).iter().find(is_its_wait).expect("it does not wait");
        expect.assert_eq(&short(text_of(&wait["reason"])));
    }

    /// The errors for which `set` refuses this line.
    #[track_caller]
    pub fn refusal(&self, line: &str) -> String {
        let answer = self.clone().set(json!({ "line": long(line) }));
        assert!(answer["text"].is_null(), "{line} was taken");
        let errors = items(&answer["issues"]).iter().filter(|issue| issue["severity"] == "error");
        let error = |issue: &Value| {
            format!("{}: {}", text_of(&issue["rule"]), short(text_of(&issue["message"])))
        };
        errors.map(error).join("\n")
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, expect: Expect) {
        expect.assert_eq(&self.refusal(line));
    }
}

/// Writing to the ledger.
impl Loop {
    pub fn set(&mut self, change: Value) -> Answer {
        self.tick();
        self.keep(self.ledger.set(change))
    }

    pub fn decide(&mut self, change: Value) -> Answer {
        self.tick();
        self.keep(self.ledger.decide(change))
    }

    fn keep(&mut self, answer: Answer) -> Answer {
        if let Some(text) = answer["text"].as_str() {
            self.ledger.text = text.to_owned();
        }
        for file in items(&answer["files"]) {
            self.ledger = self.ledger.with_file(text_of(&file["path"]), text_of(&file["text"]));
        }
        answer
    }

    /// Writes a line through `set`, which must take it.
    #[track_caller]
    pub fn say(&mut self, line: &str) {
        let answer = self.set(json!({ "line": long(line) }));
        assert!(answer["changed"] == true, "{line}\n{}\n{}", answer.summary(), self.ledger.text);
    }

    /// Writes a line as another tool would, past every check.
    pub fn append(&mut self, line: &str) {
        let now = self.tick();
        self.ledger.text += &format!("{} @ {now}\n", long(line));
    }

    /// Writes every line that is owed.
    #[track_caller]
    pub fn catch_up(&mut self) {
        for step in items(&self.show()["steps"]) {
            if step["kind"] == "write" {
                let line = text_of(&step["line"]);
                self.say(&line.replace("<…>", "1").replace("<file>=<hash>", "a.test.ts=abcdef0"));
            }
        }
    }

    #[track_caller]
    pub fn dispatch(&mut self, task: &str) {
        self.say(&format!("{task}: developer dispatched model=big"));
    }

    #[track_caller]
    pub fn dispatch_fix(&mut self, task: &str, round: u32) {
        self.say(&format!("{task}: developer dispatched model=big round={round}"));
    }

    /// The open developer is done. Returns its commit: `c000001`, `c000002` and so on.
    #[track_caller]
    pub fn deliver(&mut self, task: &str) -> String {
        self.commits += 1;
        let commit = format!("c{:06}", self.commits);
        self.say(&format!("{task}: developer done status=DONE"));
        self.say(&format!("Note {task}: commits {commit}"));
        self.say(&format!("{task}: review package {commit}"));
        commit
    }

    #[track_caller]
    pub fn develop(&mut self, task: &str) -> String {
        self.dispatch(task);
        self.deliver(task)
    }

    #[track_caller]
    pub fn fix(&mut self, task: &str, round: u32) -> String {
        self.dispatch_fix(task, round);
        self.deliver(task)
    }

    #[track_caller]
    pub fn verify(&mut self, task: &str, exit: u32) {
        self.verify_printing(task, exit, "expected 1");
    }

    #[track_caller]
    pub fn verify_printing(&mut self, task: &str, exit: u32, output: &str) {
        self.say(&format!("{task}: verify started"));
        self.end_verify(task, exit, output);
    }

    #[track_caller]
    pub fn end_verify(&mut self, task: &str, exit: u32, output: &str) {
        self.log_run(task, exit, output);
        self.say(&format!("{task}: verify done exit={exit}"));
    }

    /// Adds a run to the verify log of a task, or of `stage`.
    pub fn log_run(&mut self, task: &str, exit: u32, output: &str) {
        let block = format!("## kf verify {} exit={exit}\n{output}\n", self.tick());
        self.add_to(&format!("loop/{}-verify.log", long(task).to_lowercase()), &block);
    }

    #[track_caller]
    pub fn review(&mut self, task: &str, status: &str) {
        self.say(&format!("{task}: code-reviewer dispatched model=big"));
        self.say(&format!("{task}: code-reviewer done status={status}"));
    }

    /// A verify that passes, and a review that ends with this status.
    #[track_caller]
    pub fn check(&mut self, task: &str, status: &str) {
        self.verify(task, 0);
        self.review(task, status);
    }

    /// One fix round, up to its summary line. Returns its commit.
    #[track_caller]
    pub fn round(&mut self, task: &str, round: u32, status: &str) -> String {
        let commit = self.fix(task, round);
        self.check(task, status);
        self.say(&format!(
            "{task}: fix round {round}/5 (1 addressed, 0 open — done; commits {commit})"
        ));
        commit
    }

    /// The task's first pass and five rounds, all with findings but the last, which ends as given.
    #[track_caller]
    pub fn spend_rounds(&mut self, task: &str, last_status: &str) {
        self.develop(task);
        self.check(task, "findings");
        for round in 1..=4 {
            self.round(task, round, "findings");
        }
        self.round(task, 5, last_status);
    }

    #[track_caller]
    pub fn complete(&mut self, task: &str) {
        self.say(&format!("{task}: complete (commits c000001, review clean)"));
    }

    /// Takes each task from its dispatch to its completion, with nothing found.
    #[track_caller]
    pub fn finish(&mut self, tasks: &[&str]) {
        for task in tasks {
            self.develop(task);
            self.check(task, "clean");
            self.complete(task);
        }
    }
}

/// A step in a few words, such as `T1 developer resume round=2`.
fn describe(step: &Value) -> String {
    let field = |key: &str| step[key].as_str().unwrap_or_default().to_owned();
    let mut words = match text_of(&step["kind"]) {
        "dispatch" => vec![field("task"), field("seat"), field("mode")],
        "write" => vec![field("kind"), field("line").replace(" — cost if wrong: <…>", "")],
        "decide" => vec![field("task"), field("kind"), field("rule")],
        _ => vec![field("task"), field("kind")],
    };
    if step["kind"] == "dispatch" {
        if let Some(round) = step["round"].as_u64() {
            words.push(format!("round={round}"));
        }
        if let Some(fix) = step["cascade"].as_str() {
            words.push(format!("cascade={fix}"));
        }
    }
    for flag in ["inline", "rerun"] {
        if step[flag] == true {
            words.push(flag.to_owned());
        }
    }
    if step["kind"] == "verify" && field("run").contains("--at-head") {
        words.push("at-head".to_owned());
    }
    short(words.join(" ").trim_start())
}

/// Spells each of the words `T1` to `T9` in full.
pub fn long(text: &str) -> String {
    let spell = |piece: &str| {
        let word = piece.trim_end_matches(|last: char| !last.is_alphanumeric());
        match word.as_bytes() {
            [b'T', b'1'..=b'9'] => piece.replacen('T', "TASK-00", 1),
            _ => piece.to_owned(),
        }
    };
    text.split_inclusive(|each: char| !each.is_alphanumeric()).map(spell).collect()
}

pub fn short(text: &str) -> String {
    text.replace("TASK-00", "T")
}
