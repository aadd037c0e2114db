//! What `show` says of the checks. A kind prints `verify` wherever it may be needed, and this keeps it where it is.

use super::linked::Grounds;
use super::ways_on::WaysOn;
use crate::api::command::HintRole;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, CheckReport, Gate, Guidance, Hint, Remark};
use crate::engine::catalogue;
use crate::engine::erased::{Record, RecordKind};
use crate::issue::{Issue, Rule};
use crate::words::some_of;
use crate::work::checks::{Judge, Milestone, Obstacle, Standing};
use crate::workflow::Context;
use crate::workflow::location::Role;

/// `record` is `None` if the answer is about a copy that is somewhere else.
pub fn direct(
    kind: RecordKind,
    record: Option<&dyn Record>,
    guidance: &mut Guidance,
    cx: &Context,
) -> Asked<()> {
    // A task list has had its own turn. A review says nothing of the checks by itself.
    let is_for_another = guidance.via.as_ref().is_some_and(|via| {
        catalogue::get(via.kind).role() != Role::Review || !guidance.checked.checks.is_empty()
    });
    if !kind.has_checks || is_for_another || guidance.resolution.finished.is_some() {
        return Ok(());
    }
    let Some(record) = record else {
        remove(HintRole::Baseline, guidance);
        return Ok(());
    };
    if let Err(why) = describe(kind, record, guidance, cx).tolerate()? {
        remove(HintRole::Baseline, guidance);
        let message = format!("the checks were not compared with the work: {}", why.reason);
        let path = record.document().text.path;
        guidance.issues.push(Issue::new(path, Rule::FactUnavailable, message).warning());
    }
    Ok(())
}

fn describe(
    kind: RecordKind,
    record: &dyn Record,
    guidance: &mut Guidance,
    cx: &Context,
) -> Asked<()> {
    let is_at_gate =
        guidance.resolution.gate.is_some() && guidance.resolution.action == Action::ReportAndStop;
    if cx.config.checks.is_empty() && is_at_gate && guidance.resolution.gate == Some(Gate::Done) {
        guidance.checked = CheckReport::unverified();
    }
    let grounds = Grounds::of(kind, record, cx)?;
    if grounds.are_void() {
        return Ok(());
    }
    let Some(occasion) = record.step_ahead(None, cx)? else {
        remove(HintRole::Baseline, guidance);
        remove(HintRole::Verify, guidance);
        return Ok(());
    };
    let judge = &grounds.judge(occasion);
    let (handle, standing) = (kind.handle(judge.work.record, cx), judge.standing());
    direct_baseline(judge, guidance)?;
    let standing = standing?;

    if let Some(under_review) = guidance.under_review.as_mut().filter(|_| cx.compares_versions) {
        let revised = judge.revised_tests(&under_review.paths().collect());
        under_review.frozen = revised.tolerate()?.unwrap_or_default();
    }
    let labels = judge.occasion.labels();
    let waivers =
        judge.log.waivers().filter(|one| one.units.iter().any(|unit| labels.contains(unit)));
    guidance.remarks.extend(waivers.map(|one| Remark::reason("waive", &one.reason)));
    let is_stopped = matches!(guidance.resolution.action, Action::Blocked | Action::StopAsk);
    let is_reviews_turn = guidance.via.is_some() && position(HintRole::Verify, guidance).is_none();
    let is_only_shown = judge.occasion.milestone == Milestone::Interim;
    if !is_at_gate && !is_stopped && !is_reviews_turn && !is_only_shown {
        direct_step(judge, &standing, &handle?, guidance);
    }
    guidance.issues.extend(standing.warnings);
    if !cx.config.checks.is_empty() {
        guidance.checked = standing.report;
    }
    Ok(())
}

fn direct_baseline(judge: &Judge, guidance: &mut Guidance) -> Asked<()> {
    let Some(at) = position(HintRole::Baseline, guidance) else { return Ok(()) };
    if !judge.lacks_baseline() {
        remove(HintRole::Baseline, guidance);
        return Ok(());
    }
    let work = judge.work_so_far()?;
    if work.is_empty() {
        guidance.resolution.reason += "; record the baseline before any work";
        // Whatever follows would be run after the work, and the baseline with it.
        if judge.occasion.claim.is_some() {
            guidance.help.truncate(at + 1);
        }
        return Ok(());
    }
    remove(HintRole::Baseline, guidance);
    if judge.occasion.claim.is_none() {
        let message = format!(
            "no baseline can be recorded while these are uncommitted, so every failure will count as this work's: {}; to have one, commit or stash them, and run `show` again",
            some_of(work.iter().map(String::as_str))
        );
        guidance.issues.push(Issue::new(judge.work.record, Rule::BaselineLate, message).warning());
    }
    Ok(())
}

fn direct_step(judge: &Judge, standing: &Standing, handle: &str, guidance: &mut Guidance) {
    if standing.obstacles.is_empty() {
        // More work outdates a pass. If there is none, the command runs nothing.
        let is_work_ahead = matches!(guidance.resolution.action, Action::Start | Action::Resume);
        // So does a switch or a pull among the commands before it.
        let comes_later = position(HintRole::Verify, guidance).is_some_and(|at| at > 0);
        if !(is_work_ahead || comes_later) || standing.report.checks.is_empty() {
            remove(HintRole::Verify, guidance);
        }
        return;
    }
    if standing.waivers().is_empty() {
        return;
    }

    let resolution = &mut guidance.resolution;
    if matches!(resolution.action, Action::Advance | Action::ReportAndStop) {
        resolution.action = Action::Resume;
        resolution.reason = format!("{} cannot end as it is", judge.occasion.labels().join(", "));
        // The answer was about the next phase.
        if let Some(phase) = judge.occasion.phase.filter(|_| judge.occasion.is_phase()) {
            resolution.phase = Some(phase.number);
            resolution.reference = None;
        }
    }
    let is_failure =
        |one: &Obstacle| matches!(one, Obstacle::TestsFail { .. } | Obstacle::Fails { .. });
    resolution.reason += if standing.obstacles.iter().any(is_failure) {
        "; first mend what fails in the checks"
    } else {
        "; first put back the tests or checks that have changed"
    };
    // The answer's own lists say the rest.
    let is_unsaid =
        |one: &&Obstacle| !matches!(one, Obstacle::NotRun { .. } | Obstacle::TestsFail { .. });
    let unsaid = standing.obstacles.iter().filter(is_unsaid);
    guidance.issues.extend(unsaid.map(|one| one.issue(judge.work.record).warning()));

    // `set` would refuse the step, so the commands that lead to it wait for the next answer.
    let ways = WaysOn::of(standing, judge, handle);
    let is_closing = |hint: &Hint| hint.role == Some(HintRole::Verify) || hint.ends.is_some();
    let verify = position(HintRole::Verify, guidance);
    let closing = guidance.help.iter().position(is_closing);
    let show = || judge.work.cx.shell.handoff("show").on(handle).why("once that is put back");
    match closing {
        Some(at) if ways.help.is_empty() => drop(guidance.help.splice(at.., [show()])),
        Some(at) if verify == Some(at) && !ways.amends_tests() => guidance.help.truncate(at + 1),
        Some(at) => drop(guidance.help.splice(at.., ways.help)),
        None if ways.amends_tests() => guidance.help = ways.help,
        None => {}
    }
    guidance.choices.extend(ways.choices);
}

fn position(role: HintRole, guidance: &Guidance) -> Option<usize> {
    guidance.help.iter().position(|hint| hint.role == Some(role))
}

fn remove(role: HintRole, guidance: &mut Guidance) {
    guidance.help.retain(|hint| hint.role != Some(role));
}
