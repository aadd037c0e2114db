//! A project of one source file and one progress file, on one branch.

use handoff::api::facts::Question;
use serde_json::{Value, json};

use crate::host::{Answered, Outage, converse, write_request};

pub const RECORD: &str = "docs/plans/P-progress.md";
pub const PLAN: &str = "docs/plans/P-implementation.md";
const CLAIMANT: &str = "Tester <tester@example.test>";
pub const NO_OUTAGE: Outage = &|_| false;

/// The source file's content.
pub type Version = u8;

#[derive(Clone)]
pub struct World {
    pub record: Option<String>,
    pub plan: String,
    pub working: Version,
    /// The file in each commit, oldest first.
    pub commits: Vec<Version>,
    /// Whether a formatter has changed the layout of the uncommitted version.
    pub is_formatted: bool,
    pub user: &'static str,
    pub branch: &'static str,
}

impl World {
    pub fn new(record: Option<String>, plan: String) -> Self {
        Self {
            record,
            plan,
            working: 0,
            commits: vec![0],
            is_formatted: false,
            user: CLAIMANT,
            branch: "main",
        }
    }

    pub fn committed(&self) -> Version {
        *self.commits.last().unwrap()
    }

    pub fn show(&self, outage: Outage) -> Answered {
        self.call(json!({ "show": self.source() }), outage)
    }

    /// The errors of `validate --staged` with everything staged.
    pub fn objections(&self) -> Vec<Value> {
        let commit = json!({ "changed": self.uncommitted(), "before": [] });
        self.errors(json!({ "root": "", "records": [self.source()], "commit": commit }))
    }

    /// The errors for a commit that deletes the record.
    pub fn objections_to_deleting(&self) -> Vec<Value> {
        let deleted = json!({ "path": RECORD, "blob": null, "added": 0, "removed": 1 });
        let commit = json!({ "changed": [deleted], "before": [self.source()] });
        self.errors(json!({ "root": "", "records": [], "commit": commit }))
    }

    fn uncommitted(&self) -> Value {
        let mut files = change(self.committed(), self.working);
        if let Some(file) = files.get_mut(0).filter(|_| self.is_formatted) {
            file["blob"] = json!(format!("f{}", self.working).repeat(20));
        }
        files
    }

    fn errors(&self, project: Value) -> Vec<Value> {
        let answer = self.call(json!({ "inspect": [project] }), NO_OUTAGE).answer;
        assert!(answer["skipped"].is_null(), "{answer}");
        let issues = answer["issues"].as_array().unwrap().iter();
        issues
            .filter(|issue| issue["severity"] == "error")
            .map(|issue| issue["rule"].clone())
            .collect()
    }

    /// Answers a `handoff` command line, and saves nothing.
    pub fn try_write(&self, command: &str, outage: Outage) -> Answered {
        let words = shlex::split(command).unwrap();
        self.call(
            write_request(&words.iter().map(String::as_str).collect::<Vec<_>>(), self.source()),
            outage,
        )
    }

    /// Runs a command that the tool printed for git.
    pub fn git(&mut self, command: &str) {
        let words = shlex::split(command).unwrap();
        match words.iter().map(String::as_str).collect::<Vec<_>>()[1..] {
            ["add" | "reset", ..] | ["files", _, .., "git", "add", "--pathspec-from-file=-"] => {}
            ["commit", ..] => self.commits.push(self.working),
            ["stash", ..] => self.working = self.committed(),
            ["diff-tree", "-p", "--binary", commit, .., "apply", "-R3"] => {
                let at = self.find(commit).unwrap();
                assert!(self.commits[at..].contains(&self.working), "`{command}` discards work");
                self.working = self.commits[at - 1];
            }
            _ => panic!("unknown: {command}"),
        }
    }

    fn call(&self, request: Value, outage: Outage) -> Answered {
        converse(request, "", &|question| self.fact(question), outage)
    }

    fn source(&self) -> Value {
        json!({ "path": RECORD, "text": self.record })
    }

    fn find(&self, revision: &str) -> Option<usize> {
        if let Some(child) = revision.strip_suffix('~') {
            return self.find(child)?.checked_sub(1);
        }
        let head = self.commits.len() - 1;
        (0..=head).find(|at| hash(*at).starts_with(revision) || (revision == "HEAD" && *at == head))
    }

    fn describe(&self, at: usize) -> Value {
        json!({ "id": hash(at), "parents": Vec::from_iter(at.checked_sub(1).map(hash)), "author": CLAIMANT, "files": change(self.commits[at.saturating_sub(1)], self.commits[at]) })
    }

    fn fact(&self, Question { name, args, .. }: &Question) -> Value {
        let commit = |key: &str| self.find(args[key].as_str()?);
        match name.as_str() {
            "now" => json!("2031-01-01T00:00:00Z"),
            "user" => json!(self.user),
            "fileExists" | "ignored" => json!(false),
            "records" | "trackedBelow" | "reflog" | "commitsNaming" => json!([]),
            "branch" => json!({ "local": hash(0), "remote": null }),
            "blobAt" => json!(commit("commit").map(|at| blob(self.commits[at]))),
            "changedBetween" => {
                let [from, to] = ["from", "to"].map(|end| self.commits[commit(end).unwrap()]);
                json!(Vec::from_iter((from != to).then_some("a.js")))
            }
            "filesBelow" => {
                json!(Vec::from_iter((args["folder"] == "docs/plans").then_some(RECORD)))
            }
            "readFile" | "fileAt" if args["path"] == RECORD => json!(self.record),
            "readFile" | "fileAt" if args["path"] == "a.js" => match commit("commit") {
                Some(at) => json!(format!("f({})", self.commits[at])),
                None if self.is_formatted => json!(format!("f( {} );\n", self.working)),
                None => json!(format!("f({})", self.working)),
            },
            "fileAt" if args["path"] == ".handoff.yaml" => json!(""),
            "readFile" => json!((args["path"] == PLAN).then_some(&self.plan)),
            "repository" => {
                json!({ "head": hash(self.commits.len() - 1), "branch": self.branch, "remote": null, "defaultBranch": "main" })
            }
            "commit" => json!(commit("revision").map(hash)),
            "contains" => {
                json!(commit("tip").zip(commit("commit")).map(|(tip, commit)| commit <= tip))
            }
            "changedPaths" => {
                let file = json!({
                    "path": "a.js", "change": "modified", "isTracked": true, "isStaged": false, "isRepository": false,
                });
                json!(Vec::from_iter((self.committed() != self.working).then_some(file)))
            }
            "worktrees" => json!([]),
            "uncommitted" => self.uncommitted(),
            "changesIn" => {
                let asked: Vec<_> = args["commits"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|id| self.find(id.as_str().unwrap()))
                    .collect();
                (0..self.commits.len())
                    .filter(|at| asked.contains(&Some(*at)))
                    .map(|at| self.describe(at))
                    .collect()
            }
            "history" => (commit("base").unwrap() + 1..=commit("tip").unwrap())
                .map(|at| self.describe(at))
                .collect(),
            _ => panic!("the model has no {name}"),
        }
    }
}

fn hash(commit: usize) -> String {
    format!("c{commit:03}").repeat(10)
}

fn blob(version: Version) -> String {
    format!("b{version}").repeat(20)
}

fn change(from: Version, to: Version) -> Value {
    let file =
        json!({ "path": "a.js", "blob": blob(to), "mode": "100644", "added": 1, "removed": 1 });
    json!(if from == to { Vec::new() } else { vec![file] })
}
