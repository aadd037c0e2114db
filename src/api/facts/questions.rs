//! Everything that the core can ask. The TypeScript `Host` interface is generated from this list.
//!
//! Paths are relative to the project root, with `/`. A question may name a commit by any revision;
//! an answer gives its full hash.

use serde::Deserialize;
use serde_json::json;

use super::{Asked, Facts, Forge, PullRequest};
use crate::document::{Content, Unreadable};
use crate::names::is_secret;

macro_rules! questions {
    ($($(#[doc = $doc:literal])+ $name:literal $ask:ident($($arg:ident: $type:ty),*) -> $answer:ty;)*) => {
        impl Facts {$(
            $(#[doc = $doc])+
            pub fn $ask(&self, $($arg: $type),*) -> Asked<$answer> {
                self.ask($name, json!({ $(stringify!($arg): $arg),* }))
            }
        )*}

        #[cfg(test)]
        pub(crate) fn callbacks(config: &ts_rs::Config) -> Vec<crate::generated::Callback> {
            use ts_rs::TS;
            vec![$(crate::generated::Callback {
                name: $name,
                doc: concat!($($doc),+).trim(),
                args: vec![$((stringify!($arg), <$type>::name(config))),*],
                answer: <$answer>::name(config),
            }),*]
        }
    };
}

questions! {
    /// The time, as ISO 8601 text.
    "now" now() -> String;
    /// That time by the local clock, as `YYYY-MM-DDTHH:MM:SS`. Plans are stamped with it.
    "localTime" local_time(time: &str) -> String;
    /// Who is making a decision.
    "user" user() -> String;
    /// Whether the project has this file.
    "fileExists" file_exists(path: &str) -> bool;
    /// A file in the work tree, or null if there is none.
    "readFile" read_any_file(path: &str) -> Option<Content>;
    /// When a file last changed, as ISO 8601 text, or null if there is none.
    "modified" modified(path: &str) -> Option<String>;
    /// The project path for an absolute one, or null if that lies outside the project.
    "projectPath" project_path(absolute: &str) -> Option<String>;
    /// What kind of session is asking, or null. Only `travel` may run a loop that travel owns.
    "session" session() -> Option<String>;
    /// The files at any depth below a folder of the work tree whose names end in `suffix`.
    "filesBelow" files_below(folder: &str, suffix: &str) -> Vec<String>;
    /// The same for the files that the index has, whether or not they are in the work tree.
    "trackedBelow" tracked_below(folder: &str, suffix: &str) -> Vec<String>;
    /// The Markdown files directly in a folder: here, on any branch or worktree, or deleted by a commit
    /// that the default branch lacks. Those that are here come with their text.
    "records" records(folder: &str) -> Vec<Source>;
    /// The checked-out state, or null outside a git repository.
    "repository" repository() -> Option<Repository>;
    /// Whether a rebase is under way. Without it, none is.
    "isRebasing" is_rebasing() -> bool;
    /// Where a branch points, locally and on the remote as of the last fetch.
    "branch" branch(name: &str) -> Branch;
    /// The names of all branches, local or on a remote. Without it, `init` does not check its branch's name.
    "branches" branches() -> Vec<String>;
    /// Whether git ignores this path. A tracked file is never ignored. Without it, none is.
    "ignored" ignored(path: &str) -> bool;
    /// The local and remote-tracking branches that contain a commit.
    "branchesContaining" branches_containing(commit: &str) -> Vec<Tip>;
    /// A file at the tip of each local and remote-tracking branch that has it. Tips with the same text
    /// may share an entry.
    "versions" versions(path: &str) -> Vec<Version>;
    /// The commits that delete a file, newest first and merges aside, in the history of any branch or
    /// worktree. The history of one that has the file may be left out.
    "deletions" deletions(path: &str) -> Vec<String>;
    /// The repository's other worktrees.
    "worktrees" worktrees() -> Vec<Worktree>;
    /// A file in the worktree with this `dir`, or null if there is none.
    "worktreeFile" worktree_file(dir: &str, path: &str) -> Option<Content>;
    /// The files at any depth below a folder of that worktree whose names end in `suffix`. Without it, no
    /// gate is shown that waits in another worktree.
    "worktreeFilesBelow" worktree_files_below(dir: &str, folder: &str, suffix: &str) -> Vec<String>;
    /// The commit that a revision names, or null if git has none.
    "commit" commit(revision: &str) -> Option<String>;
    /// When a commit was made, as ISO 8601 text, or null if git has none.
    "commitTime" commit_time(revision: &str) -> Option<String>;
    /// Git's id for a file's content in a commit, or null if it is not there.
    "blobAt" blob_at(commit: &str, path: &str) -> Option<String>;
    /// The stored content whose id starts with `id`, as a checkout of `path` would give it; null if git has none.
    /// Without it, the tests that a `test` gate has approved are not frozen.
    "blob" blob(id: &str, path: &str) -> Option<Content>;
    /// Whether `commit` is `tip` or an ancestor of it; null if git lacks either.
    "contains" contains(tip: &str, commit: &str) -> Option<bool>;
    /// The newest commit that `tip` shares with any of `others`, or null.
    "mergeBase" merge_base(tip: &str, others: &[&str]) -> Option<String>;
    /// The files changed by commits that `tip` has and none of `others` has; null if git lacks one.
    "changedBeyond" changed_beyond(tip: &str, others: &[&str]) -> Option<Vec<String>>;
    /// Whether this is a shallow clone.
    "isShallow" is_shallow() -> bool;
    /// The newest commit that `tip` has among `line` and its first parents; null if there is none, or git
    /// lacks either.
    "forkPoint" fork_point(line: &str, tip: &str) -> Option<String>;
    /// The commits that `tip` has and none of `others` has, each before its parents.
    "ancestry" ancestry(tip: &str, others: &[&str]) -> Vec<CommitNode>;
    /// The same commits, each with the paths that it changes. A merge needs none.
    "commitsBeyond" commits_beyond(tip: &str, others: &[&str]) -> Vec<CommitPaths>;
    /// The paths that differ between two commits. A renamed file has both of its paths.
    "changedBetween" changed_between(from: &str, to: &str) -> Vec<String>;
    /// An id for each file's patch between two commits. `from` is null if `to` has no parent.
    "patchIds" patch_ids(from: Option<&str>, to: &str) -> Vec<PatchId>;
    /// The commits that `tip` has and `base` lacks which change how often `text` occurs in a file,
    /// newest first. With no `base`, all of `tip`'s history counts.
    "commitsNaming" commits_naming(text: &str, path: &str, tip: &str, base: Option<&str>) -> Vec<CommitNode>;
    /// The moves of a local branch, newest first. It is empty if the branch has no reflog.
    "reflog" reflog(branch: &str) -> Vec<ReflogEntry>;
    /// The newest commit of a local branch that the remote's branch has ever had, as far as its reflog tells, or null.
    /// Without it, a branch that was rewritten on the remote is merged with what it replaced.
    "lastShared" last_shared(branch: &str, remote: &str) -> Option<String>;
    /// A commit's author time and subject.
    "authorship" authorship(commit: &str) -> Authorship;
    /// The changed or untracked files that a switch to this revision would overwrite.
    "obstacles" obstacles(revision: &str) -> Vec<String>;
    /// A file in a commit, or in the index if `commit` is null, as a checkout would give it; null if it is not there.
    "fileAt" file_at(commit: Option<&str>, path: &str) -> Option<Content>;
    /// The paths in the work tree or the index that may differ from `base`, or from HEAD if that is null;
    /// null if git lacks it, or there is no git. Without it, the next two are asked for every file.
    "changedPaths" changed_paths(base: Option<&str>) -> Option<Vec<ChangedPath>>;
    /// What a commit of these paths would change, untracked files included. Null means all. More files may be given.
    "uncommitted" uncommitted(paths: Option<&[&str]>) -> Vec<ChangedFile>;
    /// The same against `base`, or HEAD if that is null; null if git lacks it, or there is no git.
    "changedSince" changed_since(base: Option<&str>, paths: Option<&[&str]>) -> Option<Vec<ChangedFile>>;
    /// That difference as a patch, for these paths. It may pair two of them as a rename.
    "diffSince" diff_since(base: Option<&str>, paths: &[&str]) -> String;
    /// Those of these paths that have the attribute `linguist-generated`. Without it, only their names tell.
    "generated" generated(paths: &[&str]) -> Vec<String>;
    /// What these commits change, oldest first. A merge changes the files that it has otherwise than
    /// all its parents. Commits that git lacks are left out.
    "changesIn" changes_in(commits: &[&str]) -> Vec<Commit>;
    /// The same for the commits that `tip` has and `base` lacks; null if git lacks either. If `direct`, by
    /// first parents alone and without merges. Commits whose author has none of the addresses in `authors`
    /// may be left out.
    "history" history(base: Option<&str>, tip: &str, direct: bool, authors: Option<&[&str]>) -> Option<Vec<Commit>>;
    /// The forge that hosts this repository's pull requests, or null if none can be used.
    "forge" forge() -> Option<Forge>;
    /// A pull request, or null if the repository has none of that number.
    "pullRequest" pull_request(number: u32) -> Option<PullRequest>;
    /// The newest pull requests from a branch of this repository or of the user's fork, in any state.
    "pullRequestsFrom" pull_requests_from(branch: &str) -> Vec<PullRequest>;
}

/// A record's file. `text` is absent if the file is not in the work tree.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Source {
    pub path: String,
    pub text: Option<Content>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Repository {
    /// Null before the first commit.
    pub head: Option<String>,
    /// Null on a detached HEAD.
    pub branch: Option<String>,
    /// The remote to push to, and to pull from unless a branch has an `upstream`.
    pub remote: Option<String>,
    pub default_branch: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    pub local: Option<String>,
    pub remote: Option<String>,
    /// Where the user pushes to a fork, the remote of the original repository, if that has the branch. `remote` is
    /// then its tip there.
    #[cfg_attr(test, ts(optional = nullable))]
    pub upstream: Option<String>,
    /// With an `upstream`, its tip in the fork.
    #[cfg_attr(test, ts(optional = nullable))]
    pub fork: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Version {
    pub text: Content,
    pub tips: Vec<Tip>,
}

/// A local branch, or a remote's branch as of the last fetch.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tip {
    pub remote: Option<String>,
    pub branch: String,
    pub commit: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worktree {
    /// The project's root there, as a path that works from the caller's folder.
    pub dir: String,
    pub branch: Option<String>,
    pub head: Option<String>,
    /// False if its folder is gone.
    pub exists: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CommitNode {
    pub id: String,
    pub parents: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CommitPaths {
    pub id: String,
    pub parents: Vec<String>,
    /// One starts with `../` for a file of the repository that is outside the project.
    pub paths: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PatchId {
    pub path: String,
    /// Equal for two patches that remove and add the same lines, white space included, wherever in the
    /// file they do it. For a binary file, equal if the contents before and after are.
    pub id: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReflogEntry {
    /// Where the branch pointed after the move.
    pub commit: String,
    /// Git's words for the move, such as `merge main: Fast-forward`.
    pub action: String,
}

/// What a rebase keeps of a commit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Authorship {
    /// The author time, as ISO 8601 text.
    pub time: String,
    pub subject: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Commit {
    pub id: String,
    pub parents: Option<Vec<String>>,
    /// As `Name <address>`. A commit without one counts as anybody's.
    pub author: Option<String>,
    /// The author time, as ISO 8601 text in UTC.
    pub time: Option<String>,
    pub files: Vec<ChangedFile>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChangedFile {
    /// Starts with `../` for a file of the repository that is outside the project.
    pub path: String,
    /// Git's id for the new content, or null if the file is deleted.
    pub blob: Option<String>,
    /// Git's new mode, such as `100644`. Without it, a change of mode outdates no approval.
    #[cfg_attr(test, ts(optional = nullable))]
    pub mode: Option<String>,
    /// Lines. Both are 0 for a binary file.
    pub added: u32,
    pub removed: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ChangedPath {
    /// Starts with `../` for a file of the repository that is outside the project.
    pub path: String,
    pub change: Change,
    /// Whether the index has it.
    pub is_tracked: bool,
    /// Whether the index differs from HEAD there.
    pub is_staged: bool,
    /// Whether it is a repository or a worktree of its own.
    pub is_repository: bool,
    /// Whether it is an uncommitted file inside a submodule.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub is_in_submodule: bool,
    /// Whether a merge has left a conflict in it that is not yet marked as resolved.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub is_unmerged: bool,
}

/// What the work tree has made of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PathChange"))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Added,
    Modified,
    Deleted,
}

impl Facts {
    /// A file in the work tree. A secret is never asked for, whatever links to it: an answer may quote
    /// what was read, and the viewer sends it to its page.
    pub fn read_file(&self, path: &str) -> Asked<Option<Content>> {
        if is_secret(path) {
            let reason = "its name marks it as a secret, so it is not read".to_owned();
            return Ok(Some(Content::Unreadable(Unreadable::Inaccessible { reason })));
        }
        match self.assumed(path) {
            Some(content) => Ok(Some(content.clone())),
            None => self.read_any_file(path),
        }
    }
}

impl Commit {
    pub fn is_merge(&self) -> bool {
        self.parents.as_ref().is_some_and(|parents| parents.len() > 1)
    }
}

impl Branch {
    /// The branch as the remote that takes pushes has it.
    pub fn where_pushed(self) -> Self {
        if self.upstream.is_none() {
            return self;
        }
        Self { local: self.local, remote: self.fork, ..Self::default() }
    }

    /// The local tip, then the remote one if it differs.
    pub fn tips(&self) -> Vec<&str> {
        let mut tips: Vec<_> = self.local.iter().chain(&self.remote).map(String::as_str).collect();
        tips.dedup();
        tips
    }
}

impl Tip {
    /// The name that git takes for it.
    pub fn name(&self) -> String {
        match &self.remote {
            Some(remote) => format!("{remote}/{}", self.branch),
            None => self.branch.clone(),
        }
    }
}
