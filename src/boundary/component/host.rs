//! Puts the core's questions to the component's imports, and turns what they return into facts.

use serde_json::{Value, json};

use super::wit::envelope::{ChangedFile, Content, Document};
use super::wit::facts::*;
use super::wit::host;
use crate::api::facts::{Question, Reply};

pub fn ask(Question { name, args, .. }: &Question) -> Reply {
    let argument = |key: &str| args.get(key).unwrap_or(&Value::Null);
    let maybe = |key| argument(key).as_str();
    let text = |key| maybe(key).unwrap_or_default();
    let list = |key| -> Vec<String> {
        let items = argument(key).as_array().into_iter().flatten();
        items.filter_map(Value::as_str).map(str::to_owned).collect()
    };
    let maybe_list = |key| argument(key).is_array().then(|| list(key));
    match name.as_str() {
        "now" => reply(host::now()),
        "localTime" => reply(host::local_time(text("time"))),
        "user" => reply(host::user()),
        "fileExists" => reply(host::file_exists(text("path"))),
        "readFile" => reply(host::read_file(text("path"))),
        "modified" => reply(host::modified(text("path"))),
        "projectPath" => reply(host::project_path(text("absolute"))),
        "session" => reply(host::session()),
        "filesBelow" => reply(host::files_below(text("folder"), text("suffix"))),
        "trackedBelow" => reply(host::tracked_below(text("folder"), text("suffix"))),
        "isRebasing" => reply(host::is_rebasing()),
        "records" => reply(host::records(text("folder"))),
        "repository" => reply(host::repository()),
        "branch" => reply(host::branch(text("name"))),
        "branches" => reply(host::branches()),
        "ignored" => reply(host::ignored(text("path"))),
        "branchesContaining" => reply(host::branches_containing(text("commit"))),
        "versions" => reply(host::versions(text("path"))),
        "deletions" => reply(host::deletions(text("path"))),
        "worktrees" => reply(host::worktrees()),
        "worktreeFile" => reply(host::worktree_file(text("dir"), text("path"))),
        "worktreeFilesBelow" => {
            reply(host::worktree_files_below(text("dir"), text("folder"), text("suffix")))
        }
        "commit" => reply(host::commit(text("revision"))),
        "commitTime" => reply(host::commit_time(text("revision"))),
        "blobAt" => reply(host::blob_at(text("commit"), text("path"))),
        "blob" => reply(host::blob(text("id"), text("path"))),
        "contains" => reply(host::contains(text("tip"), text("commit"))),
        "mergeBase" => reply(host::merge_base(text("tip"), &list("others"))),
        "changedBeyond" => reply(host::changed_beyond(text("tip"), &list("others"))),
        "isShallow" => reply(host::is_shallow()),
        "forkPoint" => reply(host::fork_point(text("line"), text("tip"))),
        "ancestry" => reply(host::ancestry(text("tip"), &list("others"))),
        "commitsBeyond" => reply(host::commits_beyond(text("tip"), &list("others"))),
        "changedBetween" => reply(host::changed_between(text("from"), text("to"))),
        "patchIds" => reply(host::patch_ids(maybe("from"), text("to"))),
        "commitsNaming" => {
            reply(host::commits_naming(text("text"), text("path"), text("tip"), maybe("base")))
        }
        "reflog" => reply(host::reflog(text("branch"))),
        "lastShared" => reply(host::last_shared(text("branch"), text("remote"))),
        "authorship" => reply(host::authorship(text("commit"))),
        "obstacles" => reply(host::obstacles(text("revision"))),
        "fileAt" => reply(host::file_at(maybe("commit"), text("path"))),
        "changedPaths" => reply(host::changed_paths(maybe("base"))),
        "uncommitted" => reply(host::uncommitted(maybe_list("paths").as_deref())),
        "changedSince" => reply(host::changed_since(maybe("base"), maybe_list("paths").as_deref())),
        "diffSince" => reply(host::diff_since(maybe("base"), &list("paths"))),
        "generated" => reply(host::generated(&list("paths"))),
        "changesIn" => reply(host::changes_in(&list("commits"))),
        "history" => {
            let (is_direct, authors) = (argument("direct") == true, maybe_list("authors"));
            reply(host::history(maybe("base"), text("tip"), is_direct, authors.as_deref()))
        }
        "forge" => reply(host::forge()),
        "pullRequest" => {
            reply(host::pull_request(argument("number").as_u64().unwrap_or_default() as u32))
        }
        "pullRequestsFrom" => reply(host::pull_requests_from(text("branch"))),
        _ => Reply::Missing,
    }
}

fn reply(returned: Result<impl Plain, Unavailable>) -> Reply {
    match returned {
        Ok(value) => Reply::Value(value.plain()),
        Err(Unavailable::Failed(reason)) => Reply::Failed(reason),
        Err(Unavailable::Missing) => Reply::Missing,
    }
}

/// A value as a JavaScript host would give it.
trait Plain {
    fn plain(self) -> Value;
}

macro_rules! plain {
    ($($scalar:ty),*; $($record:ident { $($key:literal: $field:ident),* })*) => {
        $(impl Plain for $scalar {
            fn plain(self) -> Value {
                self.into()
            }
        })*
        $(impl Plain for $record {
            fn plain(self) -> Value {
                object(&mut [$(($key, self.$field.plain())),*])
            }
        })*
    };
}

plain! {
    String, bool, u32;
    Document { "path": path, "text": content }
    ChangedFile { "path": path, "blob": blob, "mode": mode, "added": added, "removed": removed }
    ChangedPath {
        "path": path, "change": change, "isTracked": is_tracked, "isStaged": is_staged,
        "isRepository": is_repository, "isInSubmodule": is_in_submodule, "isUnmerged": is_unmerged
    }
    Checkout { "head": head, "branch": branch, "remote": remote, "defaultBranch": default_branch }
    BranchTips { "local": local, "remote": remote, "upstream": upstream, "fork": fork }
    Tip { "remote": remote, "branch": branch, "commit": commit }
    Version { "text": text, "tips": tips }
    Worktree { "dir": dir, "branch": branch, "head": head, "exists": exists }
    CommitNode { "id": id, "parents": parents }
    CommitPaths { "id": id, "parents": parents, "paths": paths }
    PatchId { "path": path, "id": id }
    ReflogEntry { "commit": commit, "action": action }
    AuthorshipInfo { "time": time, "subject": subject }
    CommitChanges { "id": id, "parents": parents, "author": author, "time": time, "files": files }
    ForgeInfo { "url": url, "hasGh": has_gh, "kind": kind, "fork": fork }
    PullRequestInfo {
        "number": number, "url": url, "state": state, "head": head,
        "headCommit": head_commit, "base": base, "mergeCommit": merge_commit,
        "checks": checks, "review": review, "draft": draft, "conflicts": conflicts, "queued": queued
    }
}

fn object(fields: &mut [(&str, Value)]) -> Value {
    fields.iter_mut().map(|(key, value)| (*key, value.take())).collect()
}

impl<T: Plain> Plain for Option<T> {
    fn plain(self) -> Value {
        self.map_or(Value::Null, T::plain)
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn plain(self) -> Value {
        self.into_iter().map(T::plain).collect()
    }
}

impl Plain for Content {
    fn plain(self) -> Value {
        match self {
            Self::Text(text) => text.into(),
            Self::NotUtf8(bytes) => json!({ "unreadable": "not-utf8", "bytes": bytes }),
            Self::TooLarge => json!({ "unreadable": "too-large" }),
            Self::Inaccessible(reason) => json!({ "unreadable": "inaccessible", "reason": reason }),
        }
    }
}

impl Plain for PathChange {
    fn plain(self) -> Value {
        json!(match self {
            Self::Added => "added",
            Self::Modified => "modified",
            Self::Deleted => "deleted",
        })
    }
}

macro_rules! words {
    ($($choice:ident { $($case:ident: $word:literal),* })*) => {$(
        impl Plain for $choice {
            fn plain(self) -> Value {
                json!(match self { $(Self::$case => $word),* })
            }
        }
    )*};
}

words! {
    PullRequestState { Open: "open", Merged: "merged", Closed: "closed" }
    ForgeKind { Github: "github", Gitlab: "gitlab" }
    ForgeChecks { Passed: "passed", Failed: "failed", Pending: "pending" }
    ForgeReview { Approved: "approved", ChangesRequested: "changes-requested", Required: "required" }
}
