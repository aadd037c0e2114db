//! The production core, run against the fake git by way of the commands that it prints.

use std::rc::Rc;

use handoff::api::facts::Question;
use serde_json::{Value, json};

use super::git::{Commit, Git, RECORD, RESOLVING};
use super::history;
use crate::host::{Answered, Outage, converse, write_request};

#[derive(Clone)]
pub struct World {
    pub git: Git,
    pub config: &'static str,
}

impl World {
    pub fn show(&self, outage: Outage) -> Answered {
        self.call(json!({ "show": self.record() }), outage)
    }

    /// Answers a `handoff` command line, and saves nothing.
    pub fn try_write(&self, words: &[&str], outage: Outage) -> Answered {
        self.call(write_request(words, self.record()), outage)
    }

    /// Runs a printed command, and returns the writes in it. Each is repeated and must then be a no-op.
    pub fn run(&mut self, command: &str) -> Result<Vec<String>, String> {
        let mut writes = Vec::new();
        let command = command.replace("<pr>", &self.git.pulls.len().to_string());
        let command = match command.split_once(" || (handoff resolve ") {
            Some((merge, _)) => merge.replace('(', "").replace("--no-edit", RESOLVING),
            None => command,
        };
        for part in command.split(" && ") {
            let words = shlex::split(part).unwrap();
            let words: Vec<_> = words.iter().map(String::as_str).collect();
            if words[0] != "handoff" {
                self.git.run(&words).map_err(|why| format!("`{part}` failed: {why}"))?;
                continue;
            }
            let answer = self.try_write(&words, &|_| false).answer;
            let text =
                answer["text"].as_str().ok_or_else(|| format!("`{part}` was refused: {answer}"))?;
            self.git.working = Some(text.to_owned());
            let again = self.try_write(&words, &|_| false).answer;
            if again["changed"] != false {
                return Err(format!("repeating `{part}` was not a no-op: {again}"));
            }
            writes.push(part.to_owned());
        }
        Ok(writes)
    }

    pub fn call(&self, request: Value, outage: Outage) -> Answered {
        converse(request, self.config, &|question| self.fact(question), outage)
    }

    /// What the answer becomes when each of the callbacks that it took fails alone.
    pub fn in_each_outage(&self, answered: &Answered) -> Vec<Value> {
        let without = |name: &String| answered.without(name, &|question| self.fact(question));
        answered.asked.iter().map(without).collect()
    }

    fn record(&self) -> Value {
        json!({ "path": RECORD, "text": self.git.working })
    }

    fn fact(&self, Question { name, args, .. }: &Question) -> Value {
        let git = &self.git;
        let text = |key: &str| args[key].as_str().unwrap();
        let commit = |key: &str| git.resolve(args[key].as_str()?);
        let id = |commit: Option<&Rc<Commit>>| commit.map(|commit| commit.id.clone());
        match name.as_str() {
            "now" => json!("2031-01-01T00:00:00Z"),
            "user" => json!("Tester"),
            "fileExists" | "ignored" => json!(false),
            "branches" => json!(git.local.keys().collect::<Vec<_>>()),
            "fileAt" if args["path"] == ".handoff.yaml" => json!(self.config),
            "fileAt" | "blobAt" => json!(commit("commit").and_then(|commit| commit.record.clone())),
            "records" | "filesBelow" | "obstacles" | "worktrees" | "deletions" => json!([]),
            // The work here has no tests, so the model of the checks is the one that changes frozen files.
            "changedPaths" => json!([]),
            "repository" => json!({
                "head": git.tip().id, "branch": git.head, "remote": git.has_forge.then_some("origin"), "defaultBranch": "main",
            }),
            "branch" => {
                json!({ "local": id(git.local.get(text("name"))), "remote": id(git.fetched.get(text("name"))) })
            }
            "versions" => self.versions(),
            "forge" => json!(
                git.has_forge.then(|| json!({ "url": "https://forge.test/a/b", "hasGh": true }))
            ),
            "pullRequest" => self.pulls().find(|pull| pull["number"] == args["number"]).into(),
            "pullRequestsFrom" => {
                self.pulls().rev().filter(|pull| pull["head"] == args["branch"]).collect()
            }
            _ => history::fact(git, name, args)
                .unwrap_or_else(|| panic!("the model cannot answer {name}")),
        }
    }

    fn versions(&self) -> Value {
        let local = self.git.local.iter().map(|(branch, tip)| (None, branch, tip));
        let fetched = self.git.fetched.iter().map(|(branch, tip)| (Some("origin"), branch, tip));
        let versions = local.chain(fetched).filter_map(|(remote, branch, tip)| {
            Some(json!({ "text": tip.record.as_ref()?, "tips": [{ "remote": remote, "branch": branch, "commit": tip.id }] }))
        });
        versions.collect()
    }

    fn pulls(&self) -> impl DoubleEndedIterator<Item = Value> {
        self.git.pulls.iter().enumerate().map(|(index, pull)| {
            let mut fact = json!({
                "number": index + 1, "url": "https://forge.test/a/b/pull", "state": pull.state, "head": pull.head, "base": pull.base,
                "headCommit": pull.head_commit.id, "mergeCommit": pull.merge_commit.as_ref().map(|commit| &commit.id),
            });
            if let Some((key, value, _)) = pull.readiness.as_ref().filter(|(.., at)| *at == pull.head_commit.id) {
                fact[key] = value.clone();
            }
            fact
        })
    }
}
