//! What a range of commits does and undoes, so that its two ends do not show it: a halt that is
//! committed and then reverted, or a record that is made and then deleted.

use itertools::Itertools;

use super::catalogue;
use super::checks::commit::unverified_steps;
use super::examine::examine;
use super::set_aside::check_commits;
use crate::api::facts::{Asked, ChangedFile, Source};
use crate::api::{CommitRange, Comparison, Content};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::Context;

/// Only so many of a record's versions are read, the latest first.
const MAX_VERSIONS: usize = 200;

/// One record's way through a range.
pub struct Versions {
    /// The record at the range's tip.
    pub last: Source,
    /// The texts that the range's commits give it before that, oldest first.
    earlier: Vec<Content>,
    /// Its text just before the last commit that deletes it, if it is gone.
    pub deleted: Option<Content>,
}

/// Every record that some commit of the range changes.
pub fn records(CommitRange { base, tip }: &CommitRange, cx: &Context) -> Asked<Vec<Versions>> {
    let commits = cx.facts.history(Some(base), tip, false, None)?.unwrap_or_default();
    let changes =
        commits.iter().flat_map(|commit| commit.files.iter().map(move |file| (file, &commit.id)));
    let by_path = changes
        .filter(|(file, _)| {
            catalogue::is_record_path(&file.path, cx.config) && !names::is_companion(&file.path)
        })
        .into_group_map_by(|(file, _)| &file.path);
    let read = |(path, changes): (&String, Vec<(&ChangedFile, &String)>)| {
        let at = |commit: &str| cx.facts.file_at(Some(commit), path);
        let deletion = changes.last().filter(|(file, _)| file.blob.is_none());
        let deleted = deletion.map(|(_, commit)| at(&format!("{commit}~")));
        let earlier: Vec<_> =
            changes.iter().tail(MAX_VERSIONS).map(|(_, commit)| at(commit)).collect();
        let last = Source { path: path.clone(), text: at(tip)? };
        let mut earlier =
            earlier.into_iter().filter_map(Result::transpose).collect::<Asked<Vec<_>>>()?;
        earlier.retain(|text| Some(text) != last.text.as_ref());
        let deleted = deleted.transpose()?.flatten().filter(|_| last.text.is_none());
        Ok(Versions { last, earlier, deleted })
    };
    let asked: Vec<_> = by_path.into_iter().sorted_by_key(|(path, _)| *path).map(read).collect();
    asked.into_iter().collect()
}

impl Versions {
    /// For a record that the range creates: the steps since its first version that have no pass.
    pub fn unverified_steps(&self, commit: &Comparison, cx: &Context) -> Asked<Vec<Issue>> {
        let (path, kind) = (&self.last.path, catalogue::kind_of(&self.last, cx.config));
        let Some((first, last)) = self.earlier.first().zip(self.last.text.as_ref()) else {
            return Ok(Vec::new());
        };
        let [first, last] = [first, last].map(|text| examine(kind, path, text, cx.config));
        let Some((first, last)) = first.valid().zip(last.valid()) else { return Ok(Vec::new()) };
        unverified_steps(kind, first.document(), last, commit, cx)
    }

    /// The gates and halts that an earlier version had, and that the last has lost with no decision. Any
    /// other slip that the range has mended again is no fault.
    pub fn lifted_by_hand(&self, cx: &Context) -> Asked<Vec<Issue>> {
        let (path, kind) = (&self.last.path, catalogue::kind_of(&self.last, cx.config));
        let Some(text) = self.last.text.as_ref().filter(|_| !self.earlier.is_empty()) else {
            return Ok(Vec::new());
        };
        let examined = examine(kind, path, text, cx.config);
        let Some(last) = examined.valid() else { return Ok(Vec::new()) };
        let since = |text| match examine(kind, path, text, cx.config).valid() {
            Some(earlier) => check_commits(last, earlier.document(), cx),
            None => Ok(Vec::new()),
        };
        let asked: Vec<_> = self.earlier.iter().map(since).collect();
        let mut issues = asked.into_iter().collect::<Asked<Vec<_>>>()?.concat();
        issues.retain(|issue| matches!(issue.rule, Rule::GateBypassed | Rule::DecisionRequired));
        Ok(issues)
    }
}
