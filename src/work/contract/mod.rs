//! Tests that were accepted ahead of their code are the contract for it, and are frozen until the work ends.
//!
//! They may gain lines, change their imports and lose a skip. What other people's commits do to them is not
//! this work's doing.

mod names;
mod source;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::claim::Claim;
use super::snapshot::File;
use super::{Work, changes, person, revised};
use crate::api::config::{self, Config};
use crate::api::facts::{Asked, Change, ChangedFile, Commit, Source, if_known};
use crate::api::{Content, Hint, Revised};
use crate::names::is_secret;
use crate::words::{fingerprint, short_hash};
pub use names::is_test;
use source::TestSource;

/// The tests that a unit must leave as they are.
#[derive(Clone)]
pub struct Freeze {
    pub origin: Origin,
    /// The command that takes changed tests through their acceptance again.
    pub amend: Hint,
}

#[derive(Clone)]
pub enum Origin {
    /// The merge of a feature's phase 1.
    Merge { commit: String, record: String },
    /// The files that a task's `test` gate has approved, and HEAD at the time.
    Gate { files: Vec<File>, head: Option<String> },
}

pub struct Breach {
    /// The file, or the commit if that is lost.
    pub path: String,
    pub fault: Fault,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Deleted,
    Rewritten,
    Skipped,
    /// Git no longer has the frozen version.
    Lost,
}

/// How many tests a frozen file's text declares, and how many it switches off.
pub struct Tally {
    pub path: String,
    pub tests: usize,
    pub skips: usize,
}

/// A frozen file as it was, or `None` if git no longer has that.
struct Frozen {
    path: String,
    content: Option<Content>,
}

impl Freeze {
    /// A word for this freeze, so that a waiver does not outlast it.
    pub fn id(&self) -> String {
        match &self.origin {
            Origin::Merge { commit, .. } => short_hash(commit).to_owned(),
            Origin::Gate { files, .. } => {
                format!("{:.7}", fingerprint(files.iter().map(|file| file.fingerprint.as_str())))
            }
        }
    }

    /// A host that lacks the callbacks for this freezes nothing.
    pub fn breaches(&self, work: Work) -> Asked<Vec<Breach>> {
        if_known(self.compare(work))
    }

    pub fn tallies(&self, work: Work) -> Asked<Vec<Tally>> {
        let tally = |Frozen { path, content }| {
            let source = read(&path, content.as_ref());
            Tally { path, tests: source.tests(), skips: source.skips }
        };
        Ok(self
            .frozen(&|path| is_test(path, work.cx.config), work)?
            .into_iter()
            .map(tally)
            .collect())
    }

    /// The frozen tests among these files that have changed in any way, also in one that is allowed.
    pub fn revised_among(&self, paths: &FxHashSet<&str>, work: Work) -> Asked<Vec<Revised>> {
        let is_wanted =
            |path: &str| paths.contains(path) && is_test(path, work.cx.config) && !is_secret(path);
        if !paths.iter().any(|path| is_wanted(path)) {
            return Ok(Vec::new());
        }
        let compare = |Frozen { path, content }| {
            let after = revised::text_of(work.cx.facts.read_file(&path))?;
            let before = if content.is_some() { revised::text_of(Ok(content))? } else { None };
            Ok((before != after).then_some(Revised { path, before, after }))
        };
        let asked: Vec<_> = self.frozen(&is_wanted, work)?.into_iter().map(compare).collect();
        asked.into_iter().filter_map(Result::transpose).collect()
    }

    /// Other people's changes to any test since the freeze, each with its commit.
    pub fn changes_by_others(&self, work: Work) -> Asked<Vec<(String, ChangedFile)>> {
        let (Some(since), Some(head)) = (self.commit(), work.head()?) else {
            return Ok(Vec::new());
        };
        let facts = work.cx.facts;
        let commits = facts.history(Some(since), &head, false, None);
        let (user, trunk) = (work.cx.user(), work.trunk_beside(&Claim::default()));
        let (mut commits, user) = (commits?.unwrap_or_default(), user?);
        // Whoever has saved the record is doing this work, also if somebody else carries it on. A commit that has
        // the record among other files is this work too, but its author may only have squashed it.
        let record = match &self.origin {
            Origin::Merge { record, .. } => record,
            Origin::Gate { .. } => work.record,
        };
        let has_record = |commit: &Commit| commit.files.iter().any(|file| file.path == record);
        let saves =
            commits.iter().filter(|one| !one.is_merge() && one.files.len() == 1 && has_record(one));
        let workers: FxHashSet<_> =
            saves.filter_map(|save| save.author.clone()).chain([user]).collect();
        let has_test =
            |commit: &Commit| commit.files.iter().any(|file| is_test(&file.path, work.cx.config));
        commits.retain(|commit| !commit.is_merge() && has_test(commit));

        // The user's own commits for other work come in with the default branch.
        let ids: Vec<_> = commits.iter().map(|commit| commit.id.as_str()).collect();
        let mut on_trunk = FxHashSet::default();
        for tip in trunk? {
            on_trunk.extend(work.contained_in(&tip, &ids)?);
        }
        let is_others = |commit: &&Commit| {
            let author = commit.author.as_deref().unwrap_or_default();
            let is_own =
                has_record(commit) || workers.iter().any(|one| person::may_be_same(one, author));
            !is_own || on_trunk.contains(commit.id.as_str())
        };
        let changes = commits.iter().filter(is_others).flat_map(|commit| {
            let tests = commit.files.iter().filter(|file| is_test(&file.path, work.cx.config));
            tests.map(|file| (commit.id.clone(), file.clone()))
        });
        Ok(changes.collect())
    }

    pub fn commit(&self) -> Option<&str> {
        match &self.origin {
            Origin::Merge { commit, .. } => Some(commit),
            Origin::Gate { head, .. } => head.as_deref(),
        }
    }

    fn compare(&self, work: Work) -> Asked<Vec<Breach>> {
        let cx = work.cx;
        let suspects = match &self.origin {
            Origin::Merge { commit, .. } => {
                let Some(changed) = changes::since(Some(commit), cx.facts)? else {
                    return Ok(vec![Breach { path: self.id(), fault: Fault::Lost }]);
                };
                let old = changed.into_iter().filter(|file| file.change != Change::Added);
                old.map(|file| file.path).collect()
            }
            Origin::Gate { files, .. } => differing(files, work)?,
        };
        if suspects.is_empty() {
            return Ok(Vec::new());
        }
        // A narrower `tests:` thaws nothing that is frozen already.
        let earlier = match (&cx.config.tests, self.commit()) {
            (None, _) if !suspects.contains(config::FILE) => None,
            (_, Some(commit)) => Some(cx.config_at(commit)?),
            (_, None) => Some(Config::default()),
        };
        let is_frozen = |path: &str| {
            suspects.contains(path)
                && (is_test(path, cx.config) || earlier.iter().any(|old| is_test(path, old)))
        };
        if !suspects.iter().any(|path| is_frozen(path)) {
            return Ok(Vec::new());
        }
        let frozen = self.frozen(&is_frozen, work)?;
        let faults: Vec<_> = frozen.iter().map(|file| self.fault_in(file, work)).collect();
        let mut breaches = Vec::new();
        for (Frozen { path, .. }, fault) in frozen.into_iter().zip(faults) {
            breaches.extend(fault?.map(|fault| Breach { path, fault }));
        }
        Ok(breaches)
    }

    /// Reads the frozen files that are `wanted`. One outside the project cannot be read again, so it is left out.
    fn frozen(&self, wanted: &dyn Fn(&str) -> bool, work: Work) -> Asked<Vec<Frozen>> {
        let facts = work.cx.facts;
        let is_wanted = |path: &str| wanted(path) && !path.starts_with("../");
        let asked: Vec<_> = match &self.origin {
            Origin::Merge { commit, record } => {
                let mut paths =
                    facts.changed_between(&start_of_tests(commit, record, work)?, commit)?;
                paths.retain(|path| is_wanted(path));
                paths.into_iter().map(|path| (facts.file_at(Some(commit), &path), path)).collect()
            }
            Origin::Gate { files, .. } => {
                let files = files.iter().filter(|file| file.may_be_text() && is_wanted(&file.path));
                files
                    .map(|file| (facts.blob(&file.fingerprint, &file.path), file.path.clone()))
                    .collect()
            }
        };
        asked.into_iter().map(|(content, path)| Ok(Frozen { path, content: content? })).collect()
    }

    fn fault_in(&self, Frozen { path, content }: &Frozen, work: Work) -> Asked<Option<Fault>> {
        let now = work.cx.facts.read_file(path)?;
        let (old, new) = (read(path, content.as_ref()), read(path, now.as_ref()));
        let fault = match (content, &now) {
            (_, None) => Fault::Deleted,
            (None, _) => return Ok(Some(Fault::Lost)),
            _ if *content == now => return Ok(None),
            (Some(Content::Text(_)), _) if old.is_kept_in(&new) => {
                if new.skips <= old.skips {
                    return Ok(None);
                }
                Fault::Skipped
            }
            _ => Fault::Rewritten,
        };

        let mut theirs = self.changes_by_others(work)?;
        theirs.retain(|(_, file)| file.path == *path);
        if theirs.is_empty() {
            return Ok(Some(fault));
        }
        let is_deleted_by_them = theirs.iter().any(|(_, file)| file.blob.is_none());
        if fault == Fault::Deleted {
            return Ok((!is_deleted_by_them).then_some(fault));
        }
        let at = |commit: &str| work.cx.facts.file_at(Some(commit), path);
        let asked: Vec<_> = theirs.iter().map(|(id, _)| (at(&format!("{id}~")), at(id))).collect();
        let mut lost = old.lost_in(&new);
        let mut allowed_skips = old.skips;
        for (before, after) in asked {
            let (before, after) = (read(path, before?.as_ref()), read(path, after?.as_ref()));
            allowed_skips += after.skips.saturating_sub(before.skips);
            for (statement, count) in before.lost_in(&after) {
                lost.entry(statement).and_modify(|own| *own = own.saturating_sub(count));
            }
        }
        if lost.values().any(|count| *count > 0) {
            return Ok(Some(Fault::Rewritten));
        }
        Ok((new.skips > allowed_skips).then_some(Fault::Skipped))
    }
}

impl Tally {
    /// Whether a report means this file by a name, which may be a path from its package or a Python module or class.
    pub fn is_named(&self, name: &str) -> bool {
        let module = self.path.trim_end_matches(".py").replace('/', ".");
        format!("/{}", self.path).ends_with(&format!("/{name}"))
            || format!("{name}.").starts_with(&format!("{module}."))
    }
}

impl Fault {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Deleted => "is deleted",
            Self::Rewritten => "has lines removed or rewritten",
            Self::Skipped => "skips more tests",
            Self::Lost => "cannot be compared, since git no longer has it as it was frozen",
        }
    }
}

fn read(path: &str, content: Option<&Content>) -> TestSource {
    match content {
        Some(Content::Text(text)) => TestSource::read(path, text),
        _ => TestSource::read(path, ""),
    }
}

/// The approved files that are no longer those very bytes.
fn differing(files: &[File], work: Work) -> Asked<FxHashSet<String>> {
    let facts = work.cx.facts;
    let uncommitted = changes::uncommitted(facts)?;
    let changed: FxHashSet<_> = uncommitted.iter().map(|file| file.path.as_str()).collect();
    let files: Vec<_> = files.iter().filter(|file| file.may_be_text()).collect();
    let paths: Vec<_> =
        files.iter().map(|file| file.path.as_str()).filter(|path| changed.contains(path)).collect();
    let measured = changes::measure_uncommitted(&paths, facts);
    let committed: Vec<_> = files.iter().map(|file| facts.blob_at("HEAD", &file.path)).collect();
    let measured = measured?;
    let mut differing = FxHashSet::default();
    for (file, committed) in files.into_iter().zip(committed) {
        let now = match measured.iter().find(|now| now.path == file.path) {
            Some(now) => now.blob.clone(),
            None => committed?,
        };
        if now.is_none_or(|blob| !blob.starts_with(&file.fingerprint)) {
            differing.insert(file.path.clone());
        }
    }
    if changed.contains(config::FILE) {
        differing.insert(config::FILE.to_owned());
    }
    Ok(differing)
}

/// Where the feature left the default branch, so that every round's tests count. Where it is worked on that
/// branch, this is where phase 1 was cut.
fn start_of_tests(merge: &str, record: &str, work: Work) -> Asked<String> {
    let cx = work.cx;
    let trunk = work.trunk_beside(&Claim::default())?;
    let trunk: Vec<_> = trunk.iter().map(String::as_str).collect();
    if !trunk.is_empty()
        && let Some(fork) = cx.facts.merge_base(merge, &trunk)?
        && !fork.starts_with(merge)
    {
        return Ok(fork);
    }
    let merged = Source { path: record.to_owned(), text: cx.facts.file_at(Some(merge), record)? };
    let units = cx.records.units_in(&merged, cx.config);
    let cut_at = units.all.into_iter().find_map(|unit| unit.claim?.commit);
    for start in cut_at.into_iter().chain([format!("{merge}~")]) {
        if let Some(commit) = cx.facts.commit(&start)? {
            return Ok(commit);
        }
    }
    Ok(merge.to_owned())
}
