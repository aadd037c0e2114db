//! Every order of `set`s, decisions, ticks by hand and commits, on a list of each tool and for each setting of `gates`.
//!
//! To be finite, a way has at most one detour, such as a skip or a tick that the hook would have denied.

mod audit;
mod examples;
mod lists;

use std::collections::{BTreeSet, VecDeque};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::host::{core, runs};
use crate::project::{CONFIG, Project};
use crate::repository::USER;
use audit::{Audit, with_tick};
use lists::{List, Task};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Start,
    Present,
    Done,
    Approve,
    Tick,
    Commit,
    Changes,
    Skip,
    PutBack,
    TickPastTheHook,
}

const STEPS: [Move; 5] = [Move::Start, Move::Present, Move::Done, Move::Approve, Move::Tick];
const DETOURS: [Move; 4] = [Move::Changes, Move::Skip, Move::PutBack, Move::TickPastTheHook];

#[derive(Clone)]
struct State {
    list: &'static List,
    gates: &'static str,
    project: Project,
    audit: Audit,
    way: Vec<(Move, &'static str)>,
}

impl State {
    fn ticks(&self) -> audit::Ids {
        self.list.ticks_in(self.project.read(self.list.path))
    }

    fn detour(&self) -> Option<&(Move, &str)> {
        self.way.iter().find(|(step, _)| DETOURS.contains(step))
    }

    #[track_caller]
    fn require(&self, holds: bool, fault: &str) {
        assert!(
            holds,
            "{fault}, with gates at {} in\n{}after {:?}",
            self.gates, self.list.text, self.way
        );
    }

    /// `None` if the move is refused, or changes nothing.
    fn after(&self, step: Move, task: &'static Task) -> Option<Self> {
        let mut next = self.clone();
        next.way.push((step, task.id));
        let mut run = |words: &str| {
            (next.project.run(&format!("{words} --task {}", task.id))["changed"] == true)
                .then_some(())
        };
        match step {
            Move::Start => run("set job --status in-progress")?,
            Move::Present => run("set job --status done-review")?,
            Move::Done => run("set job --status done")?,
            Move::PutBack => run("set job --status pending")?,
            Move::Approve => run("decide job approve")?,
            Move::Changes => run("decide job changes --reason more")?,
            Move::Skip => run("decide job skip")?,
            Move::Tick | Move::TickPastTheHook => next.tick(task, step == Move::Tick)?,
            Move::Commit => next.commit()?,
        }
        next.account_for(step, task, self);
        Some(next)
    }

    fn tick(&mut self, task: &Task, is_allowed: bool) -> Option<()> {
        let (path, text) = (self.list.path, self.project.read(self.list.path));
        let edited = with_tick(text, task.id);
        let edit = json!({ "record": { "path": path, "text": text }, "edited": edited });
        if edited == text
            || self.project.ask(json!({ "checkEdit": edit }))["error"].is_null() != is_allowed
        {
            return None;
        }
        self.project.write(path, &edited);
        Some(())
    }

    fn commit(&mut self) -> Option<()> {
        let committed = self.list.ticks_in(&self.project.git.committed()[self.list.path]);
        let ticks = self.ticks();
        let new: Vec<_> = ticks.difference(&committed).map(|id| self.list.task(id)).collect();
        if new.is_empty() {
            return None;
        }
        let answer = self.project.inspect_commit();
        let passes =
            answer["issues"].as_array().unwrap().iter().all(|issue| issue["severity"] != "error");
        let are_sound =
            new.iter().all(|task| self.audit.allows_tick(task, &ticks, self.list, self.gates));
        match self.detour() {
            // A person's skip, or a task that is put back, changes what was sound when it was ticked.
            Some((Move::Skip | Move::PutBack, _)) => {}
            Some((Move::TickPastTheHook, _)) => {
                self.require(!passes || are_sound, "a faulty tick is committed")
            }
            _ => self.require(passes, &format!("an innocent commit is refused: {answer}")),
        }
        passes.then(|| self.project.git.commit(USER, |_| true))
    }

    fn account_for(&mut self, step: Move, task: &'static Task, before: &Self) {
        let (list, gates, ticks) = (self.list, self.gates, self.ticks());
        // A tick that was there is only being made good.
        let is_new = !before.ticks().contains(task.id);
        match step {
            Move::Start => {
                self.require(
                    self.audit.is_its_turn(task, &ticks),
                    "a task starts ahead of its turn",
                );
                let is_held = self.audit.is_held(task.stretch.unwrap_or(0), &ticks, list, gates);
                self.require(!is_held, "a task starts past a gate");
            }
            Move::Done | Move::Tick if is_new => {
                self.require(
                    self.audit.allows_tick(task, &ticks, list, gates),
                    "a faulty tick is allowed",
                );
            }
            Move::Present => self.audit.shown = ticks.into_iter().chain([task.id]).collect(),
            Move::Approve => self.audit.approved.append(&mut self.audit.shown),
            Move::Skip => drop(self.audit.skipped.insert(task.id)),
            Move::PutBack => drop(self.audit.approved.remove(task.id)),
            _ => {}
        }
    }

    fn check(&self, shown: &Value) {
        let cleared = self.project.read(self.list.path).replace("[x]", "[ ]").replace("[X]", "[ ]");
        self.require(cleared == self.list.text, "more than a box has changed");
        let (resolution, ticks) = (&shown["resolution"], self.ticks());
        let ids = resolution["tasks"].as_array().into_iter().flatten();
        if resolution["action"] == "start" {
            let wave: Vec<_> = ids.map(|id| self.list.task(id.as_str().unwrap())).collect();
            let is_ready =
                |task: &&Task| task.stretch.is_some() && self.audit.is_its_turn(task, &ticks);
            self.require(wave.iter().all(is_ready), "a task is offered ahead of its turn");
            self.require(wave.iter().map(|task| task.writes).all_unique(), "a wave shares a path");
        }
        let open: Vec<_> = statuses(shown).filter(|(_, status)| *status == "in-progress").collect();
        self.require(
            open.iter().map(|(id, _)| self.list.task(id).writes).all_unique(),
            "open tasks share a path",
        );
        if self.gates == "tasks" && self.detour().is_none() {
            self.require(open.len() <= 1, "two tasks are open");
        }
        if resolution["finished"] == true {
            let is_settled = |task: &Task| {
                task.stretch.is_none()
                    || ticks.contains(task.id)
                    || self.audit.skipped.contains(task.id)
            };
            self.require(self.list.tasks.iter().all(is_settled), "it is finished with a task left");
            self.require(
                !self.audit.is_held(usize::MAX, &ticks, self.list, self.gates),
                "it is finished unapproved",
            );
        }
    }

    /// The agent follows what is printed, and the person only approves.
    fn finish(&self) {
        let mut project = self.project.clone();
        for _ in 0..30 {
            let shown = project.run("show job");
            if shown["resolution"]["finished"] == true {
                return;
            }
            let help = runs(&shown["help"]);
            self.require(help.iter().all(|run| !run.contains(" decide ")), "`help` has a decision");
            let approval =
                runs(&shown["choices"]).into_iter().filter(|run| run.contains(" approve "));
            for command in approval.chain(help) {
                let Some(line) = command.strip_prefix("handoff ") else { continue };
                let answer = project.run(line);
                self.require(answer["error"].is_null(), &format!("{line} fails: {answer}"));
            }
        }
        self.require(false, &format!("a dead end: {}", project.run("show job")));
    }

    /// States that differ only in what the log has of the past are one.
    fn key(&self, shown: &Value) -> String {
        let committed = self.list.ticks_in(&self.project.git.committed()[self.list.path]);
        let (statuses, ticks) = (statuses(shown).collect_vec(), self.ticks());
        let (reason, detour) =
            (&shown["resolution"]["reason"], self.detour().map(|(step, _)| step));
        format!(
            "{statuses:?} {ticks:?} {} {:?} {reason} {detour:?}",
            committed == ticks,
            self.audit
        )
    }
}

fn statuses(shown: &Value) -> impl Iterator<Item = (&str, &str)> {
    let tasks = shown["state"]["tasks"].as_array().unwrap().iter();
    tasks.map(|task| (task["id"].as_str().unwrap(), task["status"].as_str().unwrap()))
}

fn tracked(list: &List, gates: &str) -> Project {
    let mut project = Project::new(core, &[(list.path, list.text), (CONFIG, "")]);
    assert_eq!(project.run(&format!("init job --kind checklist --gates {gates}"))["changed"], true);
    project.git.commit(USER, |_| true);
    project
}

fn explore(list: &'static List) {
    for gates in ["checkpoints", "tasks", "none"] {
        let first = State {
            list,
            gates,
            project: tracked(list, gates),
            audit: Audit::default(),
            way: Vec::new(),
        };
        let (mut queue, mut seen, mut ends) = (VecDeque::from([first]), BTreeSet::new(), 0);
        while let Some(mut state) = queue.pop_front() {
            let shown = state.project.run("show job");
            state.check(&shown);
            if !seen.insert(state.key(&shown)) {
                continue;
            }
            ends += usize::from(shown["resolution"]["finished"] == true);
            state.finish();
            let detours = DETOURS.into_iter().filter(|_| state.detour().is_none());
            let moves = STEPS.into_iter().chain(detours).cartesian_product(list.tasks);
            let moves = moves.chain([(Move::Commit, &list.tasks[0])]);
            queue.extend(moves.filter_map(|(step, task)| state.after(step, task)));
        }
        println!("{}, gates at {gates}: {} states, {ends} finished", list.path, seen.len());
        assert!(ends > 0);
    }
}

#[test]
fn spec_kit() {
    explore(&lists::SPEC_KIT);
}

#[test]
fn kiro() {
    explore(&lists::KIRO);
}

#[test]
fn cc_sdd() {
    explore(&lists::CC_SDD);
}

#[test]
fn openspec() {
    explore(&lists::OPENSPEC);
}
