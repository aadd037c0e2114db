//! What a commit needs of the checks. The work tree has moved on by then, so it goes by the Check Log.

use crate::api::config;
use crate::api::facts::Asked;
use crate::api::{Comparison, UnitName};
use crate::document::Document;
use crate::engine::erased::{Record, RecordKind};
use crate::issue::{Issue, Rule};
use crate::work::checks::log::{CheckLog, Verdict};
use crate::work::checks::{Milestone, label};
use crate::workflow::Context;

/// The steps since an earlier version of the record that the log has no pass for.
pub fn unverified_steps(
    kind: RecordKind,
    earlier: &Document,
    record: &dyn Record,
    commit: &Comparison,
    cx: &Context,
) -> Asked<Vec<Issue>> {
    let is_config_changed = commit.changed.iter().any(|file| file.path == config::FILE);
    if cx.config.checks.is_empty() && !is_config_changed {
        return Ok(Vec::new());
    }
    let log = CheckLog::read(&record.document().text);
    let steps = record.steps_since(earlier, cx.config).into_iter();
    let steps = steps.filter(|step| step.milestone == Milestone::Done && !step.is_planning());
    let lacks_a_pass = |unit: &UnitName| match log.verdict_on(&[label(unit)]) {
        Some(Verdict::Passed | Verdict::Deferred) => false,
        Some(Verdict::TestsFirst) => !matches!(unit, UnitName::Phase { .. }),
        _ => true,
    };
    let units: Vec<_> = steps.flat_map(|step| step.units).filter(lacks_a_pass).collect();
    if units.is_empty() {
        return Ok(Vec::new());
    }
    // Work that was done before the project had checks owes them nothing.
    let base = commit.range.as_ref().map_or("HEAD", |range| &range.base);
    let are_given_up = cx.config.checks.is_empty() && log.checks().is_none_or(<[_]>::is_empty);
    if are_given_up || cx.config_at(base)?.checks.is_empty() {
        return Ok(Vec::new());
    }
    let path = record.document().text.path;
    let handle = kind.handle(path, cx)?;
    let issue = |unit: &UnitName| {
        let task = if let UnitName::Task(id) = unit { Some(id.as_str()) } else { None };
        let verify = cx.shell.handoff("verify").on(&handle).with_any("task", task).why("").run;
        let message = format!(
            "the record has {} as done or in review, and its Check Log has no pass for that; run `{verify}`, and commit the record again",
            label(unit)
        );
        Issue::new(path, Rule::ChecksNotRun, message)
    };
    Ok(units.iter().map(issue).collect())
}
