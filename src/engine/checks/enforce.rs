//! What a `set` needs of the checks.

use super::linked::{Grounds, judge_ahead};
use super::ways_on::WaysOn;
use crate::api::facts::{Asked, Change, Tolerate};
use crate::api::{Failure, Stop};
use crate::engine::erased::{Record, RecordKind, Transition};
use crate::engine::failures::where_it_stands;
use crate::issue::{Issue, Rule};
use crate::work::checks::log::{CheckLog, Entry, Run};
use crate::work::checks::{Judge, Milestone};
use crate::work::contract::is_test;
use crate::work::gate::staging;
use crate::workflow::Context;

/// What goes with a change that the checks let through.
#[derive(Default)]
pub struct Passage {
    pub entries: Vec<Entry>,
    pub warnings: Vec<Issue>,
    /// The tests that are about to be frozen, and that no commit has.
    pub keep: Vec<String>,
    pub is_unverified: bool,
}

pub fn enforce(
    kind: RecordKind,
    before: &dyn Record,
    transition: &dyn Transition,
    cx: &Context,
) -> Result<Passage, Stop> {
    let mut passage = Passage::default();
    let steps = transition.steps(cx.config);
    if steps.is_empty() {
        passage.entries.extend(pin_at_claim(kind, before, transition, cx)?);
        return Ok(passage);
    }
    let grounds = Grounds::of(kind, before, cx)?;
    passage.entries.extend(grounds.log.adopting(&cx.config.checks));
    for step in steps {
        let judge = &grounds.judge(step);
        let standing = judge.standing_at_step()?;
        let path = judge.work.record;
        if !standing.obstacles.is_empty() {
            let issues = standing.obstacles.iter().map(|one| one.issue(path)).collect();
            let WaysOn { mut help, choices } =
                WaysOn::of(&standing, judge, &kind.handle(path, cx)?);
            if help.is_empty() {
                help.push(where_it_stands(kind, path, cx)?);
            }
            return Err(Failure { choices, ..Failure::refusal(issues, help) }.into());
        }
        passage.warnings.extend(standing.warnings);
        passage.warnings.extend(left_uncommitted(judge)?);
        match judge.occasion.milestone {
            Milestone::TestGate => passage.keep = uncommitted_tests(judge)?,
            Milestone::Done => {
                passage.is_unverified =
                    cx.config.checks.is_empty() && !judge.occasion.is_planning();
            }
            // Nothing was judged, so the log must not accept a change to the checks.
            Milestone::MidWave => passage.entries.clear(),
            Milestone::Interim | Milestone::Merge => {}
        }
        passage.entries.extend(mark(judge));
    }
    Ok(passage)
}

/// A commit is checked against the log alone, so the log says that the step was let through.
fn mark(judge: &Judge) -> Option<Entry> {
    let (verdict, units) = (judge.clear_verdict(), judge.occasion.labels());
    let is_said = judge.log.verdict_on(&units) == Some(verdict)
        || (judge.occasion.is_planning() && judge.occasion.is_phase());
    if is_said || judge.work.cx.config.checks.is_empty() {
        return None;
    }
    Some(Entry::Run(Run::without_commands(verdict, units)))
}

/// The checks may change between units. Those that a unit is started under hold until it ends.
fn pin_at_claim(
    kind: RecordKind,
    before: &dyn Record,
    transition: &dyn Transition,
    cx: &Context,
) -> Asked<Option<Entry>> {
    if !kind.has_checks {
        return Ok(None);
    }
    let Some(entry) = CheckLog::read(&before.document().text).adopting(&cx.config.checks) else {
        return Ok(None);
    };
    let was_idle =
        judge_ahead(kind, before, None, cx)?.is_some_and(|judge| judge.occasion.claim.is_none());
    Ok((was_idle && transition.units().has_open()).then_some(entry))
}

fn uncommitted_tests(judge: &Judge) -> Asked<Vec<String>> {
    let changed = judge.work.changed().tolerate()?.unwrap_or_default();
    let present = changed.into_iter().filter(|file| {
        file.change != Change::Deleted && !file.is_repository && !file.is_in_submodule
    });
    Ok(present.map(|file| file.path).filter(|path| is_test(path, judge.work.cx.config)).collect())
}

/// A run covers the work tree, and may have passed only for what no commit has.
fn left_uncommitted(judge: &Judge) -> Asked<Option<Issue>> {
    if !judge.occasion.rests_on_commits || judge.due().is_empty() {
        return Ok(None);
    }
    let changed = judge.work.changed()?;
    let message = format!(
        "the checks ran with these, which no commit has; if the work needs them, commit them: {}",
        staging::names(&changed)
    );
    Ok((!changed.is_empty())
        .then(|| Issue::new(judge.work.record, Rule::LeftUncommitted, message).warning()))
}
