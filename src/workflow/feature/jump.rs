//! Phases that a commit, or a range of commits, passes over.
//!
//! A squash merge crosses many phases at once, as a jump by hand does. What tells them apart is
//! `phases_reached`, which only `set` extends, or a commit that has the record in the phase.

use super::fields::Key;
use super::location::LOCATION;
use super::record::{self, Fields, Problem};
use super::state::{Attempt, TESTS_PHASE, label, runs};
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{CommitRange, Comparison, Content};
use crate::document::Document;
use crate::issue::{Issue, Rule};
use crate::workflow::{Context, Findings};

pub fn check(commit: &Comparison, cx: &Context) -> Asked<Findings> {
    let mut findings = Findings::default();
    let records = commit.before.iter().filter(|old| LOCATION.holds(&old.path, cx.config));
    let asked: Vec<_> =
        records.map(|old| (old, in_record(old, commit.range.as_ref(), cx).tolerate())).collect();
    for (old, jump) in asked {
        match jump? {
            Ok(issue) => findings.issues.extend(issue),
            Err(why) => findings.skip(&old.path, "order of phases", why.reason),
        }
    }
    Ok(findings)
}

fn in_record(old: &Source, range: Option<&CommitRange>, cx: &Context) -> Asked<Option<Issue>> {
    let (path, config) = (&old.path, cx.config);
    let Some(text) = cx.facts.file_at(range.map(|range| range.tip.as_str()), path)? else {
        return Ok(None);
    };
    let Ok(document) = Document::parse(path, &text) else { return Ok(None) };
    let Ok(last) = record::read(&document, config) else { return Ok(None) };
    let mut earlier = Vec::from_iter(old.text.as_ref().and_then(|text| read(path, text, config)));
    // History is read only where the two ends leave a doubt.
    if let Some(range) = range
        && (earlier.is_empty() || first_skipped(&earlier, &last, config).is_some())
    {
        earlier.extend(versions_in(range, path, cx)?);
    }
    let Some(skipped) = first_skipped(&earlier, &last, config) else { return Ok(None) };
    let message = format!(
        "this jumps over phase {}, and nothing shows that the feature was ever in it; restore the record, and end each phase with `set`, or a person's `decide approve`",
        label(skipped, config)
    );
    let issue = Problem::new(Key::Phase, Rule::PhaseSkipped, message).locate(&document, config);
    // One commit may be the squash of moves that an older release made, and left no trace of.
    Ok(Some(if range.is_some() { issue } else { issue.warning() }))
}

/// The record as each commit of the range leaves it, oldest first.
fn versions_in(range: &CommitRange, path: &str, cx: &Context) -> Asked<Vec<Fields>> {
    let commits = cx.facts.history(Some(&range.base), &range.tip, false, None)?.unwrap_or_default();
    let changing = commits.iter().filter(|one| one.files.iter().any(|file| file.path == path));
    let asked: Vec<_> = changing.map(|one| cx.facts.file_at(Some(&one.id), path)).collect();
    let texts = asked.into_iter().collect::<Asked<Vec<_>>>()?;
    Ok(texts.iter().flatten().filter_map(|text| read(path, text, cx.config)).collect())
}

fn read(path: &str, text: &Content, config: &Config) -> Option<Fields> {
    record::read(&Document::parse(path, text).ok()?, config).ok()
}

fn first_skipped(earlier: &[Fields], last: &Fields, config: &Config) -> Option<u32> {
    let (from, to) = (Attempt::new(earlier.first()?)?, Attempt::new(last)?);
    config.phase(to.phase)?;
    let start = if to.round > from.round { TESTS_PHASE } else { from.phase };
    let may_be_passed = |phase: u32, version: &Fields| {
        let is_in_round = version.number(Key::Round) == Some(to.round);
        let was_there =
            version.number(Key::Phase) == Some(phase) || version.phases_reached().contains(&phase);
        let is_left_out =
            version.layers().is_some_and(|layers| runs(phase, layers, config) == Some(false));
        is_left_out || (is_in_round && was_there)
    };
    (start + 1..to.phase)
        .find(|phase| !earlier.iter().chain([last]).any(|version| may_be_passed(*phase, version)))
}
