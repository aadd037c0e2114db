//! All of a task's work: what its claimant has changed since the claim, committed or not.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Trail;
use super::log::{Entry, Key};
use crate::api::facts::{Asked, ChangedPath, Commit, Tolerate};
use crate::api::{CommitRange, DiffQuery};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::some_of;
use crate::work::claim::Claim;
use crate::work::evidence::{self, Seen};
use crate::work::layout::Place;
use crate::work::snapshot::{self, File, Found};
use crate::work::{Work, flood};

/// Only so many of the finished tasks' commits are looked at, the latest first.
const MAX_EARLIER_COMMITS: usize = 200;

/// A claim remembers at most so many files of the commit before it.
const MAX_EARLIER_FILES: usize = 100;

impl Work<'_> {
    /// What a claim remembers of HEAD's own changes. If the claim is saved by amending that commit, a
    /// fresh clone could not otherwise tell them from the task's.
    pub fn digests_of_head(self) -> Asked<Option<String>> {
        let Some(head) = self.head()? else { return Ok(None) };
        let files = snapshot::files(self.in_commits(&self.changes_in(&[&head])?)?);
        let open = files.iter().filter(|file| !names::is_secret(&file.path));
        Ok(Some(open.take(MAX_EARLIER_FILES).map(File::digest).join(" "))
            .filter(|all| !all.is_empty()))
    }
}

pub struct TaskWork<'a> {
    pub trail: &'a Trail,
    pub claim: Claim,
    pub earlier: Earlier<'a>,
    pub work: Work<'a>,
}

/// What the record's finished tasks have delivered, oldest first.
pub struct Earlier<'a> {
    pub approved: Vec<&'a File>,
    pub commits: Vec<&'a str>,
}

/// The part of a task's work that is committed.
pub struct Committed {
    /// The commits that hold any of it, oldest first.
    pub commits: Vec<String>,
    pub files: Vec<Found>,
    /// The paths that those commits change, also where a later one takes the change back.
    pub touched: FxHashSet<String>,
}

/// A task's work at one moment.
pub struct Snapshot {
    pub files: Vec<Found>,
    pub commits: Vec<String>,
    /// The files that were changed already at the claim, and have been left alone since.
    pub apart: Vec<String>,
}

impl TaskWork<'_> {
    /// Takes the snapshot to present, unless it has a conflict or there is more of it than the log can list.
    /// `named` are commits that count whoever made them.
    pub fn to_present(&self, named: &[&str]) -> Asked<Result<Snapshot, Issue>> {
        let (changed, committed) = (self.work.changed(), self.committed(named, None));
        let changed = changed?;
        if let Err(issue) = flood::check(&changed, self.work.record) {
            return Ok(Err(issue));
        }
        if changed.iter().any(|file| file.is_unmerged) {
            let unmerged = changed.iter().filter(|file| file.is_unmerged);
            let message = format!(
                "git has left a conflict in {}; resolve it and `git add` the result before the work is presented",
                some_of(unmerged.map(|file| file.path.as_str()))
            );
            return Ok(Err(Issue::new(self.work.record, Rule::ConflictMarker, message)));
        }
        let uncommitted = self.work.measure(&changed)?;
        let mut snapshot = self.snapshot(committed?, &changed, uncommitted.clone());
        // Work that was written before its task was started is all that there is to review.
        if snapshot.files.is_empty() && snapshot.commits.is_empty() {
            let found = |file| Found::uncommitted(file, Place::WorkTree);
            snapshot.files = uncommitted.into_iter().map(found).collect();
            snapshot.apart.clear();
        }
        // A binary file has no lines, and neither has a change of mode.
        let has_lines = |found: &&mut Found| found.file.added > 0 || found.file.removed > 0;
        evidence::add_layouts(snapshot.files.iter_mut().filter(has_lines), self.work.cx.facts)?;
        Ok(Ok(snapshot))
    }

    /// The committed work with these uncommitted files on top. `changed` has git's status of them.
    pub fn snapshot(
        &self,
        committed: Committed,
        changed: &[ChangedPath],
        files: Vec<File>,
    ) -> Snapshot {
        let untouched = self.untouched_since_claim(&files, changed);
        let (apart, own): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| {
            untouched.contains(&file.path) && !committed.touched.contains(&file.path)
        });
        let own = own.into_iter().map(|file| Found::uncommitted(file, Place::WorkTree));
        Snapshot {
            files: snapshot::combined(committed.files.into_iter().chain(own)),
            commits: committed.commits,
            apart: apart.into_iter().map(|file| file.path).collect(),
        }
    }

    /// The files that are as they were at the claim. One that the claimant has since staged is on its
    /// way into a commit, and one that a review has shown is the task's already.
    fn untouched_since_claim(&self, files: &[File], changed: &[ChangedPath]) -> FxHashSet<String> {
        let Some(start) = self.trail.start().filter(|start| start.get(Key::Gates).is_some()) else {
            return FxHashSet::default();
        };
        let were_staged: FxHashSet<_> = start.all(Key::Staged).collect();
        let staged = changed.iter().filter(|file| file.is_staged).map(|file| file.path.as_str());
        let shown = self.reviews().flat_map(|review| &review.files).map(|file| file.path.as_str());
        let taken: FxHashSet<_> =
            staged.filter(|path| !were_staged.contains(path)).chain(shown).collect();
        let at_claim: FxHashMap<_, _> = start.files.iter().map(|file| (&file.path, file)).collect();
        let is_untouched = |file: &&File| {
            !taken.contains(file.path.as_str())
                && at_claim.get(&file.path).is_some_and(|old| old.is_like(file))
        };
        files.iter().filter(is_untouched).map(|file| file.path.clone()).collect()
    }

    /// The entries that have presented the task, or approved it with no presentation.
    fn reviews(&self) -> impl Iterator<Item = &Entry> {
        self.trail.attempt().iter().filter(|entry| entry.get(Key::Gates).is_none())
    }

    /// The work in the claimant's commits, in those that a review has shown, and in the `named` ones.
    /// With a `range`, only the claimant's commits in that count.
    pub fn committed(&self, named: &[&str], range: Option<&CommitRange>) -> Asked<Committed> {
        let commits = match range {
            Some(_) => self.work.commits_of(&self.claim, range)?,
            None => self.with_named(named)?,
        };
        let all = self.work.in_commits(&commits)?;
        let touched = all.iter().map(|found| found.file.path.clone()).collect();
        let files = self.without_earlier(self.without_taken_back(all)?)?;
        let paths: FxHashSet<_> = files.iter().map(|found| &found.file.path).collect();
        let counts = |commit: &&Commit| {
            (paths.is_empty() && named.contains(&commit.id.as_str()))
                || commit.files.iter().any(|file| paths.contains(&file.path))
        };
        let commits = commits.iter().filter(counts).map(|commit| commit.id.clone()).collect();
        Ok(Committed { commits, files, touched })
    }

    fn with_named(&self, named: &[&str]) -> Asked<Vec<Commit>> {
        let shown: Vec<_> = self
            .reviews()
            .flat_map(|review| review.all(Key::CommittedBeforeReview))
            .unique()
            .collect();
        let (own, shown) = (self.work.commits_of(&self.claim, None), self.work.still_here(&shown));
        let (own, shown) = (own?, shown?);
        let own_ids = own.iter().map(|commit| commit.id.as_str());
        let ids: Vec<_> = own_ids.chain(shown).chain(named.iter().copied()).unique().collect();
        if ids.len() == own.len() {
            return Ok(own);
        }
        let in_order = self.work.changes_in(&ids)?.into_iter();
        let asked: Vec<_> = in_order.map(|commit| self.work.without_merged(commit)).collect();
        asked.into_iter().collect()
    }

    /// Leaves out each file that a later commit has put back as it was.
    fn without_taken_back(&self, files: Vec<Found>) -> Asked<Vec<Found>> {
        let ends_of = |found: &Found| match (&found.base, &found.place) {
            (Some(base), Place::Commit(last)) if !base.starts_with(last) => {
                Some((base.clone(), last.clone()))
            }
            _ => None,
        };
        let facts = self.work.cx.facts;
        let ends = files.iter().filter_map(ends_of).unique();
        let asked: Vec<_> =
            ends.map(|ends| (facts.changed_between(&ends.0, &ends.1), ends)).collect();
        let mut differing = FxHashMap::default();
        for (paths, ends) in asked {
            if let Ok(paths) = paths.tolerate()? {
                differing.insert(ends, FxHashSet::from_iter(paths));
            }
        }
        let lasts = |found: &Found| {
            let paths = ends_of(found).and_then(|ends| differing.get(&ends));
            paths.is_none_or(|paths| paths.contains(&found.file.path))
        };
        Ok(files.into_iter().filter(lasts).collect())
    }

    /// Leaves out what was there before the claim. An amend or a squash commits that again, and a
    /// finished task's reviewed file may be committed late.
    pub fn without_earlier(&self, mut files: Vec<Found>) -> Asked<Vec<Found>> {
        let logged =
            self.trail.start().and_then(|start| start.get(Key::Earlier)).unwrap_or_default();
        files.retain(|found| !logged.contains(&found.file.digest()));
        if files.is_empty() {
            return Ok(files);
        }
        let (work, facts) = (self.work, self.work.cx.facts);
        let commits: Vec<_> =
            self.earlier.commits.iter().rev().take(MAX_EARLIER_COMMITS).copied().collect();
        let (delivered, head) = (work.changes_in(&commits), work.head()?);
        let replaced = match &self.claim.commit {
            Some(start) if Some(start) != head.as_ref() => {
                facts.history(head.as_deref(), start, false, None)?.unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let (replaced, delivered) = (work.in_commits(&replaced)?, work.in_commits(&delivered?)?);
        // Each file's latest version alone, since going back to an older one is new work.
        let approved = self.earlier.approved.iter().rev().unique_by(|file| &file.path).copied();
        let committed = replaced.iter().chain(&delivered).map(|found| &found.file);
        files = Seen::of(approved.chain(committed)).beyond(files, facts)?;
        Ok(files)
    }
}

impl Snapshot {
    /// Each file is compared with what it was before the task first changed it.
    pub fn diff(&self) -> Vec<DiffQuery> {
        let bases = self.files.iter().map(|found| &found.base).unique();
        let query = |base: &Option<String>| {
            let files = self.files.iter().filter(|found| found.base == *base);
            DiffQuery {
                base: base.clone(),
                paths: files.map(|found| found.file.path.clone()).collect(),
            }
        };
        bases.map(query).collect()
    }
}
