//! The files that a task changes, and the fingerprints by which an approval knows them.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::api::facts::{Asked, ChangedFile, ChangedPath, Commit};
use crate::issue::Issue;
use crate::words;
use crate::work::{bookkeeping, changes, flood, secrets};
use crate::workflow::Context;
use itertools::Itertools;

const DELETED: &str = "deleted";
/// For a secret that git does not track. Even the start of a hash would help to guess a short one.
const WITHHELD: &str = "withheld";

/// One version of one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub path: String,
    /// The start of git's id for the content, so that it can be compared with any commit.
    pub fingerprint: String,
    pub added: u32,
    pub removed: u32,
}

/// Tells work from the files that only track it.
#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub record: &'a str,
    /// Where the link says it is, and where it was found.
    pub plan: [Option<&'a str>; 2],
    pub cx: &'a Context<'a>,
}

impl File {
    pub fn is_deleted(&self) -> bool {
        self.fingerprint == DELETED
    }

    pub fn is_withheld(&self) -> bool {
        self.fingerprint == WITHHELD
    }

    pub fn version(&self) -> (&str, &str) {
        (&self.path, &self.fingerprint)
    }
}

impl<'a> Work<'a> {
    /// The uncommitted work, by name.
    pub fn changed(self) -> Asked<Vec<ChangedPath>> {
        let mut changed = changes::uncommitted(self.cx.facts)?;
        changes::take_nested_repositories(&mut changed);
        self.only_work(changed, |file| &file.path)
    }

    /// The same with its fingerprints, unless there is more of it than the log can list.
    pub fn uncommitted(self) -> Asked<Result<Vec<File>, Issue>> {
        let changed = self.changed()?;
        match flood::check(&changed, self.record) {
            Ok(()) => self.measure(&changed).map(Ok),
            Err(issue) => Ok(Err(issue)),
        }
    }

    /// In the order of their paths. A file that turns out to be as HEAD has it is left out.
    pub fn measure(self, changed: &[ChangedPath]) -> Asked<Vec<File>> {
        let (withheld, open): (Vec<_>, Vec<_>) =
            changed.iter().partition(|file| !file.is_tracked && secrets::would_be_committed(file));
        let paths: Vec<_> = open.iter().map(|file| file.path.as_str()).collect();
        let mut files = self.among(&changes::measure_uncommitted(&paths, self.cx.facts)?)?;
        files.extend(withheld.into_iter().map(|file| File {
            path: file.path.clone(),
            fingerprint: WITHHELD.to_owned(),
            added: 0,
            removed: 0,
        }));
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(files)
    }

    /// Parts the uncommitted work into the files that are still as `shown`, and the paths of the rest.
    pub fn compare_with(self, shown: &[File]) -> Asked<(Vec<File>, Vec<String>)> {
        let shown_paths = paths(shown);
        let (known, unknown): (Vec<_>, Vec<_>) =
            self.changed()?.into_iter().partition(|file| shown_paths.contains(file.path.as_str()));
        let versions: FxHashSet<_> = shown.iter().map(File::version).collect();
        let (same, altered): (Vec<_>, Vec<_>) = self
            .measure(&known)?
            .into_iter()
            .partition(|file| file.is_withheld() || versions.contains(&file.version()));
        let others = altered
            .into_iter()
            .map(|file| file.path)
            .chain(unknown.into_iter().map(|file| file.path));
        Ok((same, others.sorted().dedup().collect::<Vec<_>>()))
    }

    pub fn in_commits(self, commits: &[Commit]) -> Asked<Vec<File>> {
        self.among(commits.iter().flat_map(|commit| &commit.files))
    }

    /// The work among some changes, oldest first: each file as the last of them leaves it.
    pub fn among<'f>(self, changes: impl IntoIterator<Item = &'f ChangedFile>) -> Asked<Vec<File>> {
        let changes = self.only_work(changes.into_iter().collect(), |file| &file.path)?;
        let mut files: BTreeMap<&str, File> = BTreeMap::new();
        for ChangedFile { path, blob, added, removed } in changes {
            let (more, fewer) =
                files.get(path.as_str()).map_or((0, 0), |earlier| (earlier.added, earlier.removed));
            let fingerprint =
                blob.as_ref().map_or(DELETED.to_owned(), |blob| blob.chars().take(10).collect());
            let (added, removed) = (added.saturating_add(more), removed.saturating_add(fewer));
            files.insert(path, File { path: path.clone(), fingerprint, added, removed });
        }
        Ok(files.into_values().collect())
    }

    pub fn only_work<T>(self, mut files: Vec<T>, path_of: impl Fn(&T) -> &str) -> Asked<Vec<T>> {
        files.retain(|file| !self.is_own(path_of(file)));
        bookkeeping::without(files, path_of, self.cx)
    }

    /// Whether this is the record itself, or its plan.
    fn is_own(self, path: &str) -> bool {
        let mut plan = self.plan.into_iter().flatten();
        path == self.record
            || plan.any(|plan| plan == path || self.cx.config.real_path(plan) == path)
    }

    pub fn head(self) -> Asked<Option<String>> {
        Ok(self.cx.facts.repository()?.and_then(|here| here.head))
    }

    /// This branch's own commits after `base`. If git has lost `base`, none can be told.
    pub fn commits_since(self, base: Option<&str>) -> Asked<Vec<Commit>> {
        let Some(head) = self.head()?.filter(|head| Some(head.as_str()) != base) else {
            return Ok(Vec::new());
        };
        let since = |base| self.cx.facts.history(base, &head, true);
        let (commits, trunk) = (since(base), self.trunk());
        let (mut commits, trunk) = (commits?.unwrap_or_default(), trunk?);
        // A rebase puts the default branch's commits among them.
        for own in trunk.iter().map(|tip| since(Some(tip))).collect::<Vec<_>>() {
            let own: FxHashSet<_> = own?.into_iter().flatten().map(|commit| commit.id).collect();
            commits.retain(|commit| own.contains(&commit.id));
        }
        Ok(commits)
    }

    /// The tips of the default branch, unless the work is done on it.
    fn trunk(self) -> Asked<Vec<String>> {
        let Some(here) = self.cx.facts.repository()? else { return Ok(Vec::new()) };
        let default = self.cx.config.default_branch.clone().or(here.default_branch);
        match default.filter(|default| here.branch.as_ref().is_some_and(|own| own != default)) {
            Some(name) => {
                Ok(self.cx.facts.branch(&name)?.tips().into_iter().map(str::to_owned).collect())
            }
            None => Ok(Vec::new()),
        }
    }

    /// Those of the commits that this branch has.
    pub fn still_here<'c>(self, commits: &[&'c str]) -> Asked<Vec<&'c str>> {
        let Some(head) = (!commits.is_empty()).then(|| self.head()).transpose()?.flatten() else {
            return Ok(Vec::new());
        };
        let is_here = |commit: &&'c str| {
            Ok((self.cx.facts.contains(&head, commit)? == Some(true)).then_some(*commit))
        };
        let asked: Vec<_> = commits.iter().map(is_here).collect();
        asked.into_iter().filter_map(Result::transpose).collect()
    }

    pub fn changes_in(self, commits: &[&str]) -> Asked<Vec<Commit>> {
        if commits.is_empty() { Ok(Vec::new()) } else { self.cx.facts.changes_in(commits) }
    }
}

pub fn names<'f>(files: impl IntoIterator<Item = &'f File>) -> String {
    words::some_of(files.into_iter().map(|file| file.path.as_str()))
}

pub fn paths(files: &[File]) -> FxHashSet<&str> {
    files.iter().map(|file| file.path.as_str()).collect()
}

/// Earlier and later versions of some files as one list: each file as it is last, with all its lines.
pub fn combined(earlier: Vec<File>, later: Vec<File>) -> Vec<File> {
    let mut files =
        earlier.into_iter().map(|file| (file.path.clone(), file)).collect::<BTreeMap<_, _>>();
    for mut file in later {
        if let Some(old) = files.get(&file.path) {
            file.added = file.added.saturating_add(old.added);
            file.removed = file.removed.saturating_add(old.removed);
        }
        files.insert(file.path.clone(), file);
    }
    files.into_values().collect()
}
