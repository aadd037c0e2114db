//! What counts as work: the changed files that are not bookkeeping.

use itertools::Itertools;

use super::context::Context;
use super::evidence::Seen;
use super::layout::Place;
use super::snapshot::{self, File, Found, paths};
use super::{bookkeeping, changes, flood, secrets};
use crate::api::Kind;
use crate::api::facts::{Asked, ChangedFile, ChangedPath, Commit};
use crate::issue::Issue;

/// Tells one record's work from the files that only track it.
#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub record: &'a str,
    /// The plan that its tasks come from: where the link says it is, and where it was found.
    pub plan: [Option<&'a str>; 2],
    pub cx: &'a Context<'a>,
}

impl<'a> Work<'a> {
    pub fn of(record: &'a str, cx: &'a Context<'a>) -> Self {
        Self { record, plan: [None, None], cx }
    }

    /// The uncommitted work, by name.
    pub fn changed(self) -> Asked<Vec<ChangedPath>> {
        self.listed(changes::uncommitted(self.cx.facts)?)
    }

    /// The work among the paths that git lists as changed.
    pub fn listed(self, mut changed: Vec<ChangedPath>) -> Asked<Vec<ChangedPath>> {
        changes::take_nested_repositories(&mut changed);
        self.only_work(changed, |file| &file.path)
    }

    /// Takes a snapshot of the uncommitted work, unless there is more of it than the log can list.
    pub fn uncommitted(self) -> Asked<Result<Vec<File>, Issue>> {
        let changed = self.changed()?;
        match flood::check(&changed, self.record) {
            Ok(()) => self.measure(&changed).map(Ok),
            Err(issue) => Ok(Err(issue)),
        }
    }

    /// Fingerprints these files, in the order of their paths. One that turns out to be as HEAD has
    /// it is left out.
    pub fn measure(self, changed: &[ChangedPath]) -> Asked<Vec<File>> {
        let (withheld, open): (Vec<_>, Vec<_>) =
            changed.iter().partition(|file| secrets::is_withheld(file));
        let paths: Vec<_> = open.iter().map(|file| file.path.as_str()).collect();
        let mut files = self.among(&changes::measure_uncommitted(&paths, self.cx.facts)?)?;
        files.extend(withheld.into_iter().map(|file| File::withheld(&file.path)));
        files.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(files)
    }

    /// Parts the uncommitted work into the files that are still as `shown`, and the paths of the rest.
    pub fn compare_with(self, shown: &[File]) -> Asked<(Vec<File>, Vec<String>)> {
        let shown_paths = paths(shown);
        let (known, unknown): (Vec<_>, Vec<_>) =
            self.changed()?.into_iter().partition(|file| shown_paths.contains(file.path.as_str()));
        let versions = Seen::of(shown);
        let (same, altered): (Vec<_>, Vec<_>) = self
            .measure(&known)?
            .into_iter()
            .partition(|file| file.is_withheld() || versions.covers(file));
        let others = altered
            .into_iter()
            .map(|file| file.path)
            .chain(unknown.into_iter().map(|file| file.path));
        Ok((same, others.sorted().dedup().collect::<Vec<_>>()))
    }

    /// The work in some commits, oldest first: each file as the last of them leaves it.
    pub fn in_commits(self, commits: &[Commit]) -> Asked<Vec<Found>> {
        let versions = commits.iter().flat_map(|Commit { id, files, .. }| {
            files.iter().map(move |file| Found {
                file: file.into(),
                place: Place::Commit(id.clone()),
                base: Some(format!("{id}~")),
            })
        });
        self.only_work(snapshot::combined(versions), |found| &found.file.path)
    }

    /// The work among some changes.
    pub fn among(self, changes: &[ChangedFile]) -> Asked<Vec<File>> {
        self.only_work(changes.iter().map(File::from).collect(), |file| &file.path)
    }

    pub fn only_work<T>(self, mut files: Vec<T>, path_of: impl Fn(&T) -> &str) -> Asked<Vec<T>> {
        let plans_other_work = |path: &str| {
            self.plan[0].is_some_and(|own| self.cx.records.plans_other_work(path, own))
        };
        files.retain(|file| !self.is_own(path_of(file)) && !plans_other_work(path_of(file)));
        bookkeeping::without(files, path_of, self.cx)
    }

    /// Whether a branch's change to this file has to be merged before the branch is done. Records of
    /// its own `kind` find their way between branches by themselves. Any other, such as the plan that a
    /// phase wrote, would be stranded. In a commit only the name is at hand, so that decides.
    pub fn must_land(self, path: &str, kind: Kind) -> bool {
        !self.is_own(path) && !self.cx.records.is_path_of(kind, path, self.cx.config)
    }

    /// Whether this is the record itself, or its plan.
    fn is_own(self, path: &str) -> bool {
        let mut plan = self.plan.into_iter().flatten();
        path == self.record
            || plan.any(|plan| plan == path || self.cx.config.real_path(plan) == path)
    }
}
