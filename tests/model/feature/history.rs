//! The fake git's answers about commits and patches. It never says what is merged: the core decides.

use std::rc::Rc;

use serde_json::{Value, json};

use super::git::{Commit, Git, RECORD};

/// `None` if the question is about something else.
pub fn fact(git: &Git, name: &str, args: &Value) -> Option<Value> {
    let find = |key: &str| git.resolve(args[key].as_str()?);
    let commit = |key: &str| find(key).unwrap_or_else(|| panic!("git lacks the {key} of {args}"));
    let others = || -> Option<Vec<_>> {
        args["others"].as_array()?.iter().map(|other| git.resolve(other.as_str()?)).collect()
    };
    let range = || commit("tip").beyond(&others().unwrap());
    Some(match name {
        "isShallow" => json!(false),
        "commit" => json!(find("revision").map(|commit| commit.id.clone())),
        "contains" => json!(find("tip").zip(find("commit")).map(|(tip, old)| tip.contains(&old))),
        "mergeBase" => {
            json!(find("tip").zip(others()).map(|(tip, others)| tip.merge_base(&others).id.clone()))
        }
        "forkPoint" => json!(find("tip").and_then(|tip| fork_point(commit("line"), &tip))),
        "ancestry" => range().iter().map(|commit| node(commit)).collect(),
        "commitsBeyond" => range().iter().map(|commit| node_with_paths(commit)).collect(),
        "changedBeyond" => json!(
            find("tip")
                .zip(others())
                .map(|(tip, others)| { paths_between(&tip.merge_base(&others), &tip) })
        ),
        "changedBetween" => json!(paths_between(&commit("from"), &commit("to"))),
        "patchIds" => patch_ids(&commit("from"), &commit("to")),
        "commitsNaming" => {
            let commits = commit("tip").beyond(&[commit("base")]);
            let text = args["text"].as_str().unwrap();
            commits.iter().filter(|one| changes_count(one, text)).map(|one| node(one)).collect()
        }
        // This git keeps no reflog, as a bare repository does not.
        "reflog" => json!([]),
        "lastShared" => json!(null),
        _ => return None,
    })
}

fn node(commit: &Commit) -> Value {
    let parents: Vec<_> = commit.parents.iter().map(|parent| &parent.id).collect();
    json!({ "id": commit.id, "parents": parents })
}

fn node_with_paths(commit: &Commit) -> Value {
    let mut node = node(commit);
    node["paths"] = match commit.parents.as_slice() {
        [parent] => json!(paths_between(parent, commit)),
        _ => json!([]),
    };
    node
}

fn fork_point(line: Rc<Commit>, tip: &Commit) -> Option<String> {
    let mut line = std::iter::successors(Some(line), |commit| commit.parents.first().cloned());
    line.find(|commit| tip.contains(commit)).map(|fork| fork.id.clone())
}

/// Each piece of work is a file that bears its branch's name.
fn paths_between(from: &Commit, to: &Commit) -> Vec<String> {
    let mut paths: Vec<_> = from.work.symmetric_difference(&to.work).cloned().collect();
    if from.record != to.record {
        paths.push(RECORD.to_owned());
    }
    paths
}

fn patch_ids(from: &Commit, to: &Commit) -> Value {
    let patch_id = |path: String| {
        let id = if path == RECORD {
            format!("{}..{}", from.id, to.id)
        } else if to.work.contains(&path) {
            "added".to_owned()
        } else {
            "removed".to_owned()
        };
        json!({ "path": path, "id": id })
    };
    paths_between(from, to).into_iter().map(patch_id).collect()
}

/// Whether `git log -S` would find this commit in the record's history.
fn changes_count(commit: &Commit, text: &str) -> bool {
    let count =
        |commit: &Commit| commit.record.as_deref().unwrap_or_default().matches(text).count();
    matches!(commit.parents.as_slice(), [parent] if count(parent) != count(commit))
}
