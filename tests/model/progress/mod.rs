//! Every state that a progress file can reach, from `init` and from every status written by hand.
//!
//! In each state the agent tries every status and the person every decision, printed or not, and
//! the work is edited, restored and committed with no hook. A witness keeps its own account of what was
//! approved, from the commands that succeeded alone.

mod invariants;
mod witness;
mod world;

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fmt::Display;

use serde_json::Value;

use crate::host::runs;
use crate::paths::Shortest;
use witness::Witness;
use world::{NO_OUTAGE, PLAN, Version, World};

const STATUSES: [&str; 8] = [
    "pending",
    "in-progress",
    "test-review",
    "done-review",
    "code-review",
    "done",
    "failed",
    "skipped",
];
const DECISIONS: [&str; 5] = ["approve", "changes", "revert", "skip", "stop"];
const GATE_SETS: [&[&str]; 4] = [&[], &["test"], &["done"], &["test", "done"]];
const FROM_INIT: &str = r#"["test", "done"], init"#;
const LAST_VERSION: Version = 2;

#[derive(Clone)]
struct Node {
    world: World,
    witness: Witness,
    statuses: [String; 2],
    path: Vec<String>,
    /// The printed commands for task 1 that have run, oldest first.
    spent: Vec<String>,
}

type Key = ([String; 2], Witness, [Version; 2], (String, usize));

#[test]
fn no_path_reaches_done_without_its_approvals_and_a_commit_and_none_is_a_dead_end() {
    let mut queue: VecDeque<_> = GATE_SETS.into_iter().flat_map(beginnings).collect();
    let (mut seen, mut live, mut accepted) = (HashSet::new(), HashSet::new(), BTreeSet::new());
    let mut shortest = Shortest::new();
    while let Some(node) = queue.pop_front() {
        let shown = node.world.show(NO_OUTAGE);
        node.check_late_replays();
        if !seen.insert(node.key(&shown.answer)) {
            continue;
        }
        node.check_show(&shown.answer, &shown.asked);
        if node.path[0] == FROM_INIT {
            shortest.offer(&shown.answer, || node.path.clone());
        }
        node.check_hook();
        node.check_layout_and_cancel();
        node.clone().finish(&mut live);
        queue.extend(node.after_choices(&shown.answer));
        for command in node.attempts() {
            let mut next = node.clone();
            if next.run(&command) {
                accepted.extend(command.split(' ').map(str::to_owned));
                queue.push_back(next);
            }
        }
        queue.extend(node.accidents());
    }
    println!("progress: {} states", seen.len());
    for word in STATUSES.into_iter().filter(|status| *status != "skipped").chain(DECISIONS) {
        assert!(accepted.contains(word), "`{word}` never applied");
    }
    shortest.publish("progress", |path| {
        let mut node = beginnings(GATE_SETS[3]).pop().unwrap();
        for step in &path[1..] {
            match step.as_str() {
                "edit" => node.edit(),
                "commit" => node.world.git("git commit"),
                "restore" => node.world.git("git stash"),
                command => assert!(node.run(command)),
            }
        }
        node.world.show(NO_OUTAGE);
    });
}

/// A new record whose gates come from its plan, and one kept by hand for each status. Those are tried with one gate only
/// under `STRESS`.
fn beginnings(gates: &'static [&'static str]) -> Vec<Node> {
    let markers: String =
        gates.iter().map(|gate| format!("<!-- checkpoint: {gate} -->\n")).collect();
    let plan = format!("## Task 1: One\n{markers}1. Work\n\n## Task 2: Two\n");
    let node = |record, status: &str, is_logged| {
        let mut witness =
            Witness { gates: gates.iter().copied().collect(), is_logged, ..Witness::default() };
        witness.gates.extend(gate_of(status));
        if matches!(status, "code-review" | "done") {
            witness.passed = witness.gates.clone();
        }
        let statuses = [status.to_owned(), "pending".to_owned()];
        Node {
            world: World::new(record, plan.clone()),
            witness,
            statuses,
            path: vec![format!("{gates:?}, {}", if is_logged { "init" } else { status })],
            spent: Vec::new(),
        }
    };
    let init = World::new(None, plan.clone())
        .try_write(&format!("handoff init P --kind progress --plan {PLAN}"), NO_OUTAGE);
    let by_hand = STATUSES.map(|status| {
        let table = format!("| # | Status | Task | Commit |\n|-|-|-|-|\n| 1 | {status} | One | — |\n| 2 | pending | Two | — |");
        node(Some(format!("Plan: {PLAN}\nBranch: main\n\n{table}")), status, false)
    });
    by_hand
        .into_iter()
        .filter(|_| gates.len() != 1 || std::env::var_os("STRESS").is_some())
        .chain([node(init.answer["text"].as_str().map(str::to_owned), "pending", true)])
        .collect()
}

impl Node {
    fn require(&self, holds: bool, what: impl Display) {
        assert!(
            holds,
            "{what}\n{:#?}\n{:?}\n{}",
            self.path,
            self.witness,
            self.world.record.as_ref().unwrap()
        );
    }

    /// States that differ only in hashes and in the log's past are one.
    fn key(&self, shown: &Value) -> Key {
        let next = (shown["resolution"]["action"].to_string(), runs(&shown["help"]).len());
        (
            self.statuses.clone(),
            self.witness.clone(),
            [self.world.working, self.world.committed()],
            next,
        )
    }

    fn attempts(&self) -> Vec<String> {
        let mut commands = Vec::new();
        for status in STATUSES {
            let texts = match status {
                "test-review" => " --expected e",
                "done-review" => " --summary s --refactoring r --lessons l",
                "failed" => " --reason r",
                _ => "",
            };
            let set = format!("handoff set P --task 1 --status {status}");
            commands.extend((!texts.is_empty()).then(|| format!("{set}{texts}")));
            if matches!(status, "done-review" | "code-review" | "done") {
                commands.extend(
                    ["HEAD", "c000c000", "dead"]
                        .map(|commit| format!("{set}{texts} --commit {commit}")),
                );
            }
            commands.push(set);
        }
        commands.extend(DECISIONS.map(|decision| format!("handoff decide P {decision} --task 1")));
        commands.push("handoff set P --task 2 --status in-progress".to_owned());
        commands
    }

    /// What happens outside the tool.
    fn accidents(&self) -> Vec<Self> {
        let (mut edited, mut committed, mut restored) = (self.clone(), self.clone(), self.clone());
        restored.world.git("git stash");
        restored.path.push("restore".to_owned());
        edited.edit();
        committed.world.git("git commit");
        committed.path.push("commit".to_owned());
        if self.world.working == self.world.committed() {
            vec![edited]
        } else {
            vec![edited, committed, restored]
        }
    }

    fn edit(&mut self) {
        self.world.working = LAST_VERSION.min(self.world.working + 1);
        self.path.push("edit".to_owned());
    }

    /// Runs a write, and says whether it changed the record.
    fn run(&mut self, command: &str) -> bool {
        let tried = self.world.try_write(command, NO_OUTAGE);
        if tried.answer["changed"] != true {
            self.require(
                tried.answer["changed"] == false || tried.answer["code"] == "refused",
                format_args!("{command}: {}", tried.answer),
            );
            return false;
        }
        self.path.push(command.to_owned());
        let status =
            |at: usize| tried.answer["state"]["tasks"][at]["status"].as_str().unwrap().to_owned();
        let before = std::mem::replace(&mut self.statuses, [status(0), status(1)]);
        if is_committed(&self.statuses[0]) && !is_committed(&before[0]) {
            for callback in tried.asked.iter().filter(|name| {
                ["commit", "contains", "changesIn", "readFile"].contains(&name.as_str())
            }) {
                let answer = self.world.try_write(command, &|name| name == callback).answer;
                self.require(
                    answer["error"].is_string(),
                    format_args!("done while {callback} was down"),
                );
            }
        }
        self.world.record = tried.answer["text"].as_str().map(str::to_owned);
        self.witness(command, &before[0], &tried.answer["state"]["tasks"][0]);

        self.require(
            self.statuses.iter().filter(|status| is_open(status)).count() <= 1,
            "two tasks are open",
        );
        let again = self.world.try_write(command, NO_OUTAGE).answer;
        self.require(again["changed"] == false, format_args!("a repeat is no no-op: {again}"));
        true
    }

    fn after_choices(&self, answer: &Value) -> Vec<Self> {
        let choose = |choice: String| {
            let mut next = self.clone();
            let has_run = next.run(&choice);
            next.require(has_run, format_args!("`{choice}` was offered and does nothing"));
            next.spent.push(choice);
            next
        };
        let is_paused = answer["resolution"]["reason"].as_str().unwrap().contains("paused");
        runs(&answer["choices"])
            .into_iter()
            .filter(|choice| !(is_paused && choice.contains(" stop ")))
            .map(choose)
            .collect()
    }

    /// An agent that runs what is printed, and a person who always agrees, must get task 1 done.
    /// `live` has the states from which they are known to.
    fn finish(mut self, live: &mut HashSet<Key>) {
        let mut visited = Vec::new();
        for _ in 0..12 {
            let answer = self.world.show(NO_OUTAGE).answer;
            if matches!(&*self.statuses[0], "done" | "skipped") || live.contains(&self.key(&answer))
            {
                live.extend(visited);
                return self.check_late_replays();
            }
            visited.push(self.key(&answer));
            let help = runs(&answer["help"]);
            if help.iter().any(|run| run.contains("done-review") && !run.contains("--commit"))
                && self.world.working == self.world.committed()
            {
                self.world.working += 10;
            }
            // Once the work is presented again, the person chooses from that answer.
            let is_presented_again = help.iter().any(|run| run.contains("-review"));
            for command in help
                .iter()
                .chain(runs(&answer["choices"]).first().filter(|_| !is_presented_again))
                .flat_map(|run| run.split(" && "))
            {
                let command = command.replace("<rev>", "HEAD");
                if command.starts_with("git") || command.contains(" | git ") {
                    self.require(
                        !command.contains("commit") || self.world.objections().is_empty(),
                        "the hook stops a printed commit",
                    );
                    self.world.git(&command);
                    self.path.push(command);
                    continue;
                }
                let has_run = self.run(&command);
                self.require(
                    has_run,
                    format_args!(
                        "`{command}` was printed and fails: {}",
                        self.world.try_write(&command, NO_OUTAGE).answer
                    ),
                );
                self.spent.push(command);
            }
        }
        self.require(false, "a dead end");
    }
}

fn gate_of(status: &str) -> Option<&'static str> {
    ["test", "done"].into_iter().find(|gate| status.strip_suffix("-review") == Some(gate))
}

fn is_committed(status: &str) -> bool {
    matches!(status, "code-review" | "done")
}

fn is_open(status: &str) -> bool {
    status == "in-progress" || status.ends_with("-review")
}
