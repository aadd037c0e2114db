//! A git repository in memory, with one line of history. Branches point into that line, so every merge is a
//! fast-forward. The model checks use this file too.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

use serde_json::{Value, json};

pub const USER: &str = "Tester <tester@example.test>";

/// Each file's text, by its path.
pub type Files = BTreeMap<String, String>;

#[derive(Clone)]
pub struct Repository {
    pub files: Files,
    /// Contents that git has stored outside any commit.
    pub loose: BTreeSet<String>,
    /// Each commit's author and files, oldest first.
    commits: Vec<(&'static str, Files)>,
    branches: BTreeMap<String, usize>,
    branch: String,
}

impl Repository {
    pub fn new(files: Files) -> Self {
        Self {
            commits: vec![(USER, files.clone())],
            files,
            loose: BTreeSet::new(),
            branches: BTreeMap::from([("main".to_owned(), 0)]),
            branch: "main".to_owned(),
        }
    }

    pub fn committed(&self) -> &Files {
        &self.commits[self.head()].1
    }

    /// Commits the work tree's version of the paths that are `wanted`.
    pub fn commit(&mut self, author: &'static str, wanted: impl Fn(&str) -> bool) {
        let mut files = self.committed().clone();
        files.retain(|path, _| !wanted(path));
        files.extend(self.files.clone().into_iter().filter(|(path, _)| wanted(path)));
        self.commits.push((author, files));
        self.branches.insert(self.branch.clone(), self.head());
    }

    /// Checks out this branch, which is made at HEAD or moved up to it.
    pub fn switch(&mut self, branch: &str) {
        branch.clone_into(&mut self.branch);
        self.branches.insert(branch.to_owned(), self.head());
    }

    /// The reply of the host's callback of this name.
    pub fn fact(&self, name: &str, args: &Value) -> Value {
        let fact = self.about_files(name, args).or_else(|| self.about_history(name, args));
        fact.unwrap_or_else(|| panic!("this repository cannot answer {name} {args}"))
    }

    /// The files that differ between two versions, as a host reports them.
    pub fn changes(old: &Files, new: &Files) -> Vec<Value> {
        let count = |of: &Files, not_in: &Files, path: &str| {
            let [of, not_in] = [of, not_in].map(|files| files.get(path).map_or("", String::as_str));
            of.lines().filter(|line| !not_in.contains(line)).count()
        };
        let change = |path: &String| {
            json!({
                "path": path, "blob": new.get(path).map(hash), "mode": new.get(path).map(|_| "100644"),
                "added": count(new, old, path), "removed": count(old, new, path),
            })
        };
        differing(old, new).into_iter().map(change).collect()
    }

    fn about_files(&self, name: &str, args: &Value) -> Option<Value> {
        let text = |key: &str| args[key].as_str().unwrap();
        let at = |key: &str| match args[key].as_str() {
            Some(revision) => self.find(revision).map(|at| &self.commits[at].1),
            None => Some(self.committed()),
        };
        let below = |files: &Files| {
            let is_below = |path: &&String| {
                path.starts_with(&format!("{}/", text("folder")))
                    && path.ends_with(args["suffix"].as_str().unwrap_or_default())
            };
            files.keys().filter(is_below).cloned().collect::<Vec<_>>()
        };
        Some(match name {
            "now" => json!("2031-01-01T00:00:00Z"),
            "localTime" => json!("2031-01-01T00:00:00"),
            "user" => json!(USER),
            "fileExists" => json!(self.files.contains_key(text("path"))),
            "readFile" => json!(self.files.get(text("path"))),
            "filesBelow" => json!(below(&self.files)),
            "trackedBelow" => json!(below(self.committed())),
            "records" => {
                let here = below(&self.files).into_iter();
                let direct = here.filter(|path| path.rsplit_once('/').unwrap().0 == text("folder"));
                direct.map(|path| json!({ "text": self.files[&path], "path": path })).collect()
            }
            // Everything counts as staged.
            "fileAt" if args["commit"].is_null() => json!(self.files.get(text("path"))),
            "fileAt" => json!(at("commit").and_then(|files| files.get(text("path")))),
            "blobAt" => json!(at("commit").and_then(|files| files.get(text("path"))).map(hash)),
            "blob" => {
                let committed = self.commits.iter().flat_map(|(_, files)| files.values());
                json!(committed.chain(&self.loose).find(|one| hash(one).starts_with(text("id"))))
            }
            "changedPaths" => json!(at("base").map(|base| self.changed_paths(base))),
            "uncommitted" | "changedSince" => {
                json!(at("base").map(|base| Self::changes(base, &self.files)))
            }
            "changedBetween" => json!(differing(at("from")?, at("to")?)),
            "diffSince" => json!(""),
            _ => return None,
        })
    }

    fn about_history(&self, name: &str, args: &Value) -> Option<Value> {
        let find = |key: &str| self.find(args[key].as_str()?);
        let list = |key: &str| {
            let revisions = args[key].as_array().into_iter().flatten();
            revisions.filter_map(|revision| self.find(revision.as_str()?)).collect::<Vec<_>>()
        };
        let last_left_out = || find("base").or(list("others").into_iter().max());
        let range = || Some(last_left_out().map_or(0, |at| at + 1)..=find("tip")?);
        let tip = |(branch, at): (&String, &usize)| json!({ "remote": null, "branch": branch, "commit": hash(at) });
        Some(match name {
            "ignored" | "isRebasing" | "isShallow" => json!(false),
            "worktrees" | "deletions" | "obstacles" | "reflog" | "pullRequestsFrom" => json!([]),
            "forge" => Value::Null,
            "repository" => json!({
                "head": hash(self.head()), "branch": self.branch, "remote": null, "defaultBranch": "main",
            }),
            "branch" => json!({ "local": find("name").map(hash), "remote": null }),
            "branches" => self.branches.keys().cloned().collect(),
            "branchesContaining" => self
                .branches
                .iter()
                .filter(|(_, at)| Some(**at) >= find("commit"))
                .map(tip)
                .collect(),
            "versions" => {
                let version = |(branch, at): (&String, &usize)| {
                    let text = self.commits[*at].1.get(args["path"].as_str()?)?;
                    Some(json!({ "text": text, "tips": [tip((branch, at))] }))
                };
                self.branches.iter().filter_map(version).collect()
            }
            "commit" => json!(find("revision").map(hash)),
            "contains" => json!(find("tip").zip(find("commit")).map(|(tip, old)| old <= tip)),
            "mergeBase" => json!(find("tip").min(last_left_out()).map(hash)),
            "forkPoint" => json!(find("tip").min(find("line")).map(hash)),
            "changesIn" => list("commits").into_iter().map(|at| self.describe(at)).collect(),
            "history" => range()?.map(|at| self.describe(at)).collect(),
            "ancestry" | "commitsBeyond" => range()?.rev().map(|at| self.node(at)).collect(),
            "changedBeyond" => {
                json!(range()?.flat_map(|at| self.paths_in(at)).collect::<BTreeSet<_>>())
            }
            "commitsNaming" => {
                let (path, text) = (args["path"].as_str()?, args["text"].as_str()?);
                let count =
                    |files: &Files| files.get(path).map_or(0, |all| all.matches(text).count());
                let is_naming = |at: &usize| count(self.before(*at)) != count(&self.commits[*at].1);
                range()?.rev().filter(is_naming).map(|at| self.node(at)).collect()
            }
            _ => return None,
        })
    }

    fn head(&self) -> usize {
        self.commits.len() - 1
    }

    fn find(&self, revision: &str) -> Option<usize> {
        if let Some(child) = revision.strip_suffix('~') {
            return self.find(child)?.checked_sub(1);
        }
        let branch = if revision == "HEAD" { &self.branch } else { revision };
        let by_hash = || (0..=self.head()).find(|at| hash(at).starts_with(revision));
        self.branches.get(branch).copied().or_else(by_hash)
    }

    fn before(&self, at: usize) -> &Files {
        &self.commits[at.saturating_sub(1)].1
    }

    fn paths_in(&self, at: usize) -> BTreeSet<&String> {
        differing(self.before(at), &self.commits[at].1)
    }

    fn node(&self, at: usize) -> Value {
        let parents = Vec::from_iter(at.checked_sub(1).map(hash));
        json!({ "id": hash(at), "parents": parents, "paths": self.paths_in(at) })
    }

    fn describe(&self, at: usize) -> Value {
        let (author, files) = &self.commits[at];
        let files = Self::changes(self.before(at), files);
        json!({ "id": hash(at), "parents": self.node(at)["parents"], "author": author, "files": files })
    }

    fn changed_paths(&self, base: &Files) -> Vec<Value> {
        let describe = |path: &String| {
            let change = match (base.get(path), self.files.get(path)) {
                (None, _) => "added",
                (_, None) => "deleted",
                _ => "modified",
            };
            let is_tracked = self.committed().contains_key(path);
            json!({ "path": path, "change": change, "isTracked": is_tracked, "isStaged": false, "isRepository": false })
        };
        differing(base, &self.files).into_iter().map(describe).collect()
    }
}

fn differing<'f>(old: &'f Files, new: &'f Files) -> BTreeSet<&'f String> {
    old.keys().chain(new.keys()).filter(|path| old.get(*path) != new.get(*path)).collect()
}

/// An id for a content, or for the commit of this number.
fn hash(of: impl Hash) -> String {
    let mut hasher = rustc_hash::FxHasher::default();
    of.hash(&mut hasher);
    let digits =
        format!("{:016x}", hasher.finish().wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    format!("{:.40}", digits.repeat(3))
}
