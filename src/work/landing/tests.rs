//! The proof against small histories in memory.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Landing, WorkBranch, find};
use crate::api::facts::{Fact, Facts, Halt, Question, Reply};

const RECORD: &str = "record.md";
const REBASED: &str = "rebase (finish): refs/heads/topic onto 1a2b3c";

/// A commit's id is its name. A rebased copy has a `'` after the name of its original.
struct Commit {
    id: &'static str,
    parents: Vec<&'static str>,
    files: BTreeMap<&'static str, &'static str>,
}

/// Its commits are in the order made.
#[derive(Default)]
struct Repository {
    commits: Vec<Commit>,
    trunk: Vec<&'static str>,
    /// The moves of the branch `topic`, newest first.
    reflog: Vec<(&'static str, &'static str)>,
    is_shallow: bool,
    broken_callback: &'static str,
}

/// The branch `topic` is cut at `base`, and has two commits of work: `one` and `two`.
fn with_work() -> Repository {
    let mut git = without_work();
    git.commit("one", &["base"], &[("a", "1")]);
    git.commit("two", &["one"], &[("b", "2")]);
    git
}

/// The target has moved on from `base` to `theirs`.
fn without_work() -> Repository {
    let mut git = Repository::default();
    git.commit("base", &[], &[("list", "x y")]);
    git.commit("theirs", &["base"], &[("other", "1")]);
    git
}

fn merged(commit: &str) -> Landing {
    Landing::Merged { commit: commit.to_owned() }
}

#[test]
fn a_merge_is_found_at_the_commit_that_brought_the_work_in() {
    let mut git = with_work();
    assert_eq!(git.landing("two", "theirs"), Landing::Unmerged);
    git.commit("merge", &["theirs", "two"], &[("a", "1"), ("b", "2")]);
    git.commit("later", &["merge"], &[("a", "changed")]);
    assert_eq!(git.landing("two", "later"), merged("merge"));
}

#[test]
fn a_squash_counts_though_it_does_more_and_is_later_undone() {
    let mut git = with_work();
    git.commit("squash", &["theirs"], &[("a", "1"), ("b", "2"), ("c", "3")]);
    git.commit("later", &["squash"], &[("a", "changed")]);
    assert_eq!(git.landing("two", "later"), merged("squash"));
}

#[test]
fn a_squash_counts_beside_another_edit_of_the_same_file() {
    let mut git = without_work();
    git.commit("ours", &["base"], &[("list", "X y")]);
    git.commit("nearby", &["theirs"], &[("list", "x Y")]);
    assert_eq!(git.landing("ours", "nearby"), Landing::Unmerged);
    git.commit("squash", &["nearby"], &[("list", "X Y")]);
    assert_eq!(git.landing("ours", "squash"), merged("squash"));
}

#[test]
fn work_after_a_squash_is_unmerged_but_a_change_to_the_record_is_no_work() {
    let mut git = with_work();
    git.commit("squash", &["theirs"], &[("a", "1"), ("b", "2")]);
    git.commit("note", &["two"], &[(RECORD, "note")]);
    assert_eq!(git.landing("note", "squash"), merged("squash"));
    git.commit("more", &["note"], &[("a", "more")]);
    assert_eq!(git.landing("more", "squash"), Landing::Unmerged);
}

#[test]
fn merging_the_target_back_does_not_hide_a_squash() {
    let mut git = with_work();
    git.commit("squash", &["theirs"], &[("a", "1"), ("b", "2")]);
    git.commit("back", &["two", "squash"], &[("other", "1")]);
    assert_eq!(git.landing("back", "squash"), merged("squash"));
}

#[test]
fn a_rebase_needs_every_commit() {
    let mut git = with_work();
    git.commit("one'", &["theirs"], &[("a", "1")]);
    assert_eq!(git.landing("two", "one'"), Landing::Unmerged);
    git.commit("two'", &["one'"], &[("b", "2")]);
    git.commit("later", &["two'"], &[("a", "changed")]);
    assert_eq!(git.landing("two", "later"), merged("two'"));
}

#[test]
fn work_that_landed_in_other_pieces_counts_once_the_files_are_equal() {
    let mut git = with_work();
    git.commit("draft", &["theirs"], &[("a", "draft"), ("b", "2")]);
    assert_eq!(git.landing("two", "draft"), Landing::Unmerged);
    git.commit("rest", &["draft"], &[("a", "1")]);
    git.commit("unrelated", &["rest"], &[("other", "2")]);
    assert_eq!(git.landing("two", "unrelated"), merged("rest"));
}

#[test]
fn a_branch_that_changes_only_the_record_or_undoes_its_work_has_none() {
    let mut git = without_work();
    git.commit("claim", &["base"], &[(RECORD, "topic")]);
    assert_eq!(git.landing("claim", "theirs"), Landing::NoWork);
    git.commit("do", &["claim"], &[("list", "z")]);
    git.commit("undo", &["do"], &[("list", "x y")]);
    assert_eq!(git.landing("undo", "theirs"), Landing::NoWork);
}

#[test]
fn what_a_branch_took_from_the_default_branch_is_not_its_work() {
    let mut git = without_work();
    git.commit("hotfix", &["base"], &[("fix", "1")]);
    git.commit("claim", &["base"], &[(RECORD, "topic")]);
    git.commit("sync", &["claim", "hotfix"], &[("fix", "1")]);
    assert_eq!(git.landing("sync", "theirs"), Landing::Unmerged);
    git.trunk = vec!["hotfix"];
    assert_eq!(git.landing("sync", "theirs"), Landing::NoWork);
}

#[test]
fn the_claim_in_the_record_shows_a_fast_forward() {
    let mut git = without_work();
    git.reflog = vec![("claim", REBASED), ("base", "branch: Created")];
    git.commit("claim", &["theirs"], &[(RECORD, "topic")]);
    assert_eq!(git.landing("claim", "claim"), Landing::NoWork);
    git.commit("ours", &["claim"], &[("a", "1")]);
    assert_eq!(git.landing("ours", "ours"), merged("ours"));
}

#[test]
fn without_a_claim_the_reflog_tells_a_fast_forward_from_a_catch_up() {
    let mut git = with_work();
    git.commit("one'", &["theirs"], &[("a", "1")]);
    let created = ("base", "branch: Created from HEAD");

    for catch_up in ["merge target: Fast-forward", "merge origin/topic-2: Fast-forward", REBASED] {
        git.reflog = vec![("one'", catch_up), created];
        assert_eq!(git.landing("one'", "one'"), Landing::NoWork, "{catch_up}");
    }
    git.reflog = vec![("one'", "merge origin/topic: Fast-forward"), created];
    assert_eq!(git.landing("one'", "one'"), merged("one'"));
    git.reflog = vec![("one'", REBASED), ("one", "commit: one"), created];
    assert_eq!(git.landing("one'", "one'"), merged("one'"));
}

#[test]
fn missing_history_gives_no_verdict() {
    let mut git = with_work();
    let unknown = |reason: &str| Landing::Unknown { reason: reason.to_owned() };
    assert_eq!(git.landing("lost", "theirs"), unknown("git here has no commit lost"));

    git.is_shallow = true;
    assert_eq!(git.landing("two", "theirs"), Landing::Unmerged);
    git.commit("graft", &[], &[("a", "1"), ("b", "2")]);
    let shallow = unknown("this clone is shallow; run `git fetch --unshallow`");
    assert_eq!(git.landing("two", "graft"), shallow);
}

#[test]
fn a_callback_that_fails_gives_no_verdict() {
    let mut git = with_work();
    git.commit("squash", &["theirs"], &[("a", "1"), ("b", "2")]);
    for callback in
        ["commit", "isShallow", "commitsBeyond", "mergeBase", "changedBetween", "patchIds"]
    {
        git.broken_callback = callback;
        assert_eq!(git.converse("two", "squash"), Err("down".to_owned()), "{callback}");
    }
}

impl Repository {
    /// Its files are those of its first parent, with these changed. Each word of a file is a line.
    fn commit(
        &mut self,
        id: &'static str,
        parents: &[&'static str],
        changes: &[(&'static str, &'static str)],
    ) {
        let mut files = self.files(parents.first().copied());
        files.extend(changes.iter().copied());
        self.commits.push(Commit { id, parents: parents.to_vec(), files });
    }

    fn landing(&self, tip: &str, target: &str) -> Landing {
        self.converse(tip, target).unwrap()
    }

    fn converse(&self, tip: &str, target: &str) -> Result<Landing, String> {
        let branch = WorkBranch {
            name: "topic",
            cut_at: Some("base"),
            tip,
            trunk: &self.trunk,
            record: Some(RECORD),
            is_work: &|path| path != RECORD,
        };
        let mut known = Vec::new();
        loop {
            let facts = Facts::new(known.clone());
            match find(&branch, target, &facts) {
                Ok(landing) => return Ok(landing),
                Err(Halt::Unavailable(why)) => return Err(why.reason),
                Err(Halt::Pending) => {
                    for question in facts.into_questions() {
                        known.push(Fact { reply: self.reply(&question), question });
                    }
                }
            }
        }
    }

    fn reply(&self, Question { name, args, .. }: &Question) -> Reply {
        if name == self.broken_callback {
            return Reply::Failed("down".to_owned());
        }
        let maybe = |key: &str| args.get(key).and_then(Value::as_str);
        let text = |key: &str| maybe(key).unwrap();
        let others = || {
            let listed = args.get("others").and_then(Value::as_array).into_iter().flatten();
            listed.filter_map(Value::as_str).chain(maybe("base"))
        };
        let node = |commit: &Commit| {
            let paths = self.differing(commit.parents.first().copied(), commit.id);
            json!({ "id": commit.id, "parents": commit.parents, "paths": paths })
        };
        let beyond = || {
            let is_new = |commit: &&Commit| !others().any(|other| self.has(other, commit.id));
            self.history(text("tip")).filter(is_new)
        };
        Reply::Value(match name.as_str() {
            "commit" => json!(self.get(text("revision")).map(|commit| commit.id)),
            "isShallow" => json!(self.is_shallow),
            "forkPoint" => json!(self.fork_point(text("line"), text("tip"))),
            "mergeBase" => {
                let is_shared = |id: &&str| others().any(|other| self.has(other, id));
                json!(self.history(text("tip")).map(|commit| commit.id).find(is_shared))
            }
            "ancestry" | "commitsBeyond" => beyond().map(node).collect(),
            "commitsNaming" => {
                let is_named = |id| self.files(id).get(text("path")) == Some(&text("text"));
                let names_it = |commit: &&Commit| {
                    is_named(Some(commit.id)) != is_named(commit.parents.first().copied())
                };
                beyond().filter(names_it).map(node).collect()
            }
            "changedBetween" => json!(self.differing(maybe("from"), text("to"))),
            "patchIds" => self.patch_ids(maybe("from"), text("to")),
            "reflog" => {
                let entry =
                    |(commit, action): &(_, _)| json!({ "commit": commit, "action": action });
                self.reflog.iter().map(entry).collect()
            }
            "authorship" => json!({ "time": "", "subject": text("commit").trim_end_matches('\'') }),
            _ => Value::Null,
        })
    }

    fn get(&self, id: &str) -> Option<&Commit> {
        self.commits.iter().find(|commit| commit.id == id)
    }

    fn files(&self, id: Option<&str>) -> BTreeMap<&'static str, &'static str> {
        id.map(|id| self.get(id).unwrap().files.clone()).unwrap_or_default()
    }

    fn has(&self, tip: &str, id: &str) -> bool {
        let parents = self.get(tip).map(|commit| commit.parents.as_slice()).unwrap_or_default();
        tip == id || parents.iter().any(|parent| self.has(parent, id))
    }

    fn history(&self, tip: &str) -> impl Iterator<Item = &Commit> {
        self.commits.iter().rev().filter(move |commit| self.has(tip, commit.id))
    }

    fn fork_point<'a>(&self, line: &'a str, tip: &str) -> Option<&'a str> {
        if self.has(tip, line) {
            return Some(line);
        }
        self.fork_point(self.get(line)?.parents.first()?, tip)
    }

    fn differing(&self, from: Option<&str>, to: &str) -> Vec<&'static str> {
        let before = self.files(from);
        let after = self.files(Some(to));
        let paths: BTreeSet<_> = before.keys().chain(after.keys()).copied().collect();
        paths.into_iter().filter(|path| before.get(path) != after.get(path)).collect()
    }

    fn patch_ids(&self, from: Option<&str>, to: &str) -> Value {
        let patch_id = |path: &str| {
            let lines = |id| -> BTreeSet<_> {
                self.files(id).get(path).copied().unwrap_or_default().split_whitespace().collect()
            };
            let before = lines(from);
            let after = lines(Some(to));
            json!({ "path": path, "id": format!("-{:?} +{:?}", &before - &after, &after - &before) })
        };
        self.differing(from, to).into_iter().map(patch_id).collect()
    }
}
