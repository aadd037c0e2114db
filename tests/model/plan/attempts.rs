//! Every state that the attempts on two tasks can reach, whether the tasks are independent, write
//! the same files or follow each other. In each, every status, integration and tick is tried.

use std::collections::{BTreeSet, HashSet, VecDeque};

use serde_json::Value;

use super::{Plan, Row, number, rules_of, tasks_of};
use crate::host::runs;
use crate::paths::Shortest;

const STATUSES: [&str; 7] =
    ["running", "interrupted", "blocked", "completed", "failed", "cancelled", "superseded"];
const INTEGRATIONS: [&str; 4] = ["pending", "integrated", "rejected", "n/a"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Relation {
    Independent,
    Overlapping,
    /// T1 needs T0.
    Dependent,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Attempt {
    agent: String,
    status: String,
    integration: String,
}

#[derive(Clone, Debug, Default)]
struct Task {
    is_done: bool,
    attempts: Vec<Attempt>,
}

#[derive(Clone)]
struct Node {
    plan: Plan,
    relation: Relation,
    tasks: [Task; 2],
    /// Whether T0 may be integrated while T1 runs.
    has_exception: bool,
    path: Vec<String>,
}

/// Earlier attempts have ended, and decide nothing.
type Key = (Relation, bool, [(bool, Option<(String, String)>); 2]);

#[test]
fn no_change_to_an_attempt_breaks_a_rule_and_every_state_leads_to_the_end() {
    let relations = [Relation::Independent, Relation::Overlapping, Relation::Dependent];
    let mut queue: VecDeque<_> = relations.map(Node::new).into();
    let (mut seen, mut finishing, mut refused) = (HashSet::new(), HashSet::new(), BTreeSet::new());
    let mut shortest = Shortest::new();
    while let Some(node) = queue.pop_front() {
        if !seen.insert(node.key()) {
            continue;
        }
        node.check_show();
        shortest.offer(&node.plan.show(None), || (node.relation, node.path.clone()));
        node.clone().finish(&mut finishing);
        for command in node.commands() {
            let answer = node.plan.try_write(&command);
            if answer["changed"] == true {
                let next = node.after(&command, &answer);
                if !seen.contains(&next.key()) {
                    assert_eq!(
                        next.plan.try_write(&command)["changed"],
                        false,
                        "a repeat of {command}\n{}",
                        next.plan.0
                    );
                    queue.push_back(next);
                }
            } else {
                assert!(
                    answer["changed"] == false || answer["code"] == "refused",
                    "{command}: {answer}"
                );
                refused.extend(rules_of(&answer).into_iter().map(str::to_owned));
            }
        }
    }
    println!("plan: {} states of attempts", seen.len());
    let rules = [
        "attempt-ended",
        "attempt-unresolved",
        "dependency-open",
        "files-owned",
        "invalid-transition",
        "second-attempt",
        "unknown-attempt",
        "wave-running",
    ];
    assert_eq!(Vec::from_iter(refused), rules);
    shortest.publish("plan", |(relation, path)| {
        let mut plan = Node::new(*relation).plan;
        path.iter().for_each(|command| plan.run(command));
        plan.show(None);
    });
}

impl Attempt {
    fn is_live(&self) -> bool {
        STATUSES[..3].contains(&self.status.as_str())
    }

    fn is_pending(&self) -> bool {
        self.status == "completed" && self.integration == "pending"
    }
}

impl Task {
    fn has(&self, test: impl Fn(&Attempt) -> bool) -> bool {
        self.attempts.iter().any(test)
    }

    fn unresolved(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_live() || attempt.is_pending()).count()
    }
}

impl Node {
    fn new(relation: Relation) -> Self {
        let scope = if relation == Relation::Overlapping { "src/a/b.js" } else { "src/b" };
        let needs = Vec::from_iter((relation == Relation::Dependent).then_some(0));
        let rows = [
            Row { scope: "src/a".to_owned(), ..Row::default() },
            Row { scope: scope.to_owned(), needs, ..Row::default() },
        ];
        Self {
            plan: Plan::of(&rows),
            relation,
            tasks: Default::default(),
            has_exception: false,
            path: Vec::new(),
        }
    }

    fn key(&self) -> Key {
        let latest = |task: &Task| {
            task.attempts.last().map(|last| (last.status.clone(), last.integration.clone()))
        };
        (
            self.relation,
            self.has_exception,
            [0, 1].map(|at| (self.tasks[at].is_done, latest(&self.tasks[at]))),
        )
    }

    fn commands(&self) -> Vec<String> {
        let mut commands = Vec::from_iter(
            (self.relation == Relation::Independent)
                .then(|| "handoff set P --task T0 --exception urgent".to_owned()),
        );
        for (at, task) in self.tasks.iter().enumerate() {
            let new = format!("--agent a{}", task.attempts.len());
            let mut flags = vec![
                "--status done".to_owned(),
                "--integration integrated --status done".to_owned(),
            ];
            flags.extend(
                ["running", "completed"].map(|status| format!("{new} --agent-status {status}")),
            );
            flags.extend(
                task.attempts.last().map(|last| format!("{new} --replaces {}", last.agent)),
            );
            flags.extend(STATUSES.map(|status| format!("--agent-status {status}")));
            flags.extend(INTEGRATIONS.map(|integration| format!("--integration {integration}")));
            flags.push("--agent-status completed --integration integrated".to_owned());
            commands
                .extend(flags.iter().map(|flags| format!("handoff set P --task T{at} {flags}")));
        }
        commands
    }

    /// The state that an accepted command has led to, which must keep every rule.
    fn after(&self, command: &str, answer: &Value) -> Self {
        let mut next = Self {
            plan: Plan(answer["text"].as_str().unwrap().to_owned()),
            tasks: Default::default(),
            path: [&self.path[..], &[command.to_owned()]].concat(),
            ..*self
        };
        for (task, row) in next.tasks.iter_mut().zip(answer["state"]["tasks"].as_array().unwrap()) {
            task.is_done = row["status"] == "done";
        }
        for row in answer["state"]["attempts"].as_array().unwrap() {
            let [agent, status, integration] =
                ["agent", "status", "integration"].map(|key| row[key].as_str().unwrap().to_owned());
            next.tasks[number(&row["task"])].attempts.push(Attempt { agent, status, integration });
        }

        // An exception is for the attempt in hand, or else the first.
        let is_new_attempt = next.tasks[0].attempts.len() > self.tasks[0].attempts.len().max(1);
        next.has_exception =
            command.contains("--exception") || (self.has_exception && !is_new_attempt);

        let require =
            |holds: bool, what: &str| assert!(holds, "{what}: {command}\n{}", self.plan.0);
        let [first, second] = &next.tasks;
        require(
            self.relation != Relation::Overlapping || first.unresolved() + second.unresolved() < 2,
            "two unresolved attempts own one file",
        );
        require(
            self.relation != Relation::Dependent
                || first.is_done
                || !(second.is_done || second.has(|_| true)),
            "work ahead of its dependency",
        );
        for (at, (old, new)) in self.tasks.iter().zip(&next.tasks).enumerate() {
            require(
                new.unresolved() <= usize::from(!new.is_done),
                "a second attempt, or one on a checked task",
            );
            require(new.attempts.len() >= old.attempts.len(), "an attempt was lost");
            require(
                !new.has(|attempt| attempt.is_live() && attempt.integration == "integrated"),
                "unfinished output was integrated",
            );
            for (before, after) in old.attempts.iter().zip(&new.attempts) {
                require(
                    before.is_live() || before.status == after.status,
                    "an ended attempt moved",
                );
            }
            let integrated = |task: &Task| {
                task.attempts.iter().filter(|attempt| attempt.integration == "integrated").count()
            };
            let is_barred = self.tasks[1 - at].has(|other| other.status == "running")
                && !(at == 0 && next.has_exception);
            require(integrated(new) >= integrated(old), "an integration was undone");
            require(
                integrated(new) == integrated(old) || !is_barred,
                "integrated while the wave runs",
            );
        }
        next
    }

    fn check_show(&self) {
        let agents: Vec<_> = self
            .tasks
            .iter()
            .flat_map(|task| &task.attempts)
            .map(|attempt| attempt.agent.as_str())
            .collect();
        for live in [None, Some(&[][..]), Some(&agents[..])] {
            let answer = self.plan.show(live);
            let context = format!("{answer}\n{}", self.plan.0);
            let (action, named) =
                (answer["resolution"]["action"].as_str().unwrap(), tasks_of(&answer));
            for (at, task) in self.tasks.iter().enumerate() {
                let steps = answer["steps"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter(|step| step["task"] == format!("T{at}"));
                let kind = steps.map(|step| step["kind"].as_str().unwrap()).next();
                let Some(last) = task.attempts.last().filter(|_| task.unresolved() > 0) else {
                    assert!(
                        matches!(kind, None | Some("delegate" | "work" | "wait")),
                        "an ended attempt is resumed: {context}"
                    );
                    assert!(
                        !task.is_done || !named.contains(&at),
                        "a checked task is named: {context}"
                    );
                    continue;
                };
                let is_barred = self.tasks[1 - at].has(|other| other.status == "running")
                    && !(at == 0 && self.has_exception);
                let expected = match (last.status.as_str(), live) {
                    ("blocked", _) => "wait",
                    ("completed", _) => {
                        if is_barred {
                            "wait"
                        } else {
                            "review"
                        }
                    }
                    (_, Some([])) => "replace",
                    ("running", _) => "monitor",
                    _ => "continue",
                };
                assert_eq!(kind, Some(expected), "{context}");
                if last.status == "blocked" {
                    assert_eq!(named.contains(&at), action == "blocked", "{context}");
                } else {
                    assert!(
                        action == "resume" && named.contains(&at),
                        "new work before recovery: {context}"
                    );
                }
            }
            // `help` works in the order printed, and each alternative and choice by itself.
            let mut plan = self.plan.clone();
            runs(&answer["help"])
                .iter()
                .filter(|run| run.contains(" --task "))
                .for_each(|run| plan.run(run));
            let alternatives = answer["steps"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(|step| step["run"].as_str().map(str::to_owned));
            for run in alternatives.chain(runs(&answer["choices"])) {
                let answer = self.plan.try_write(&run);
                assert_eq!(answer["changed"], true, "{run}: {answer}\n{}", self.plan.0);
            }
        }
    }

    /// An agent that runs what is printed, and a person who lifts each block, get both tasks done.
    /// Nothing that it ran earlier applies a second time.
    fn finish(mut self, finishing: &mut HashSet<Key>) {
        let (mut visited, mut spent) = (Vec::new(), Vec::<String>::new());
        while !self.tasks.iter().all(|task| task.is_done) && !finishing.contains(&self.key()) {
            assert!(visited.len() < 20, "a dead end\n{}", self.plan.0);
            visited.push(self.key());
            let agents: Vec<_> = self
                .tasks
                .iter()
                .flat_map(|task| &task.attempts)
                .map(|attempt| attempt.agent.as_str())
                .collect();
            let answer = self.plan.show(Some(&agents));
            for run in runs(&answer["help"]).iter().chain(runs(&answer["choices"]).first()) {
                let run = run.replace("<agent>", &format!("new{}", spent.len()));
                let answer = self.plan.try_write(&run);
                assert_eq!(answer["changed"], true, "{run}: {answer}");
                self = self.after(&run, &answer);
                spent.push(run);
            }
        }
        finishing.extend(visited);
        for run in spent {
            assert_ne!(
                self.plan.try_write(&run)["changed"],
                true,
                "{run} applied again\n{}",
                self.plan.0
            );
        }
    }
}
