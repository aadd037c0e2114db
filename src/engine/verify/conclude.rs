//! The second half of `verify`: from what the host ran to the Check Log's entry and the answer.

use itertools::Itertools;

use super::order::{asked_for, is_held_by_a_change, judge_for};
use crate::api::command::HintRole;
use crate::api::config::Check;
use crate::api::facts::{Asked, Source};
use crate::api::{
    CheckOrder, CheckReport, CheckState, ChecksAnswer, ChecksOrder, ChecksOutcome, CommandRun,
    RunKeys, Stop,
};
use crate::engine::checks::append::append;
use crate::engine::written::{answer, unchanged};
use crate::engine::{catalogue, task_files, write};
use crate::issue::{Issue, Rule};
use crate::words::some_of;
use crate::work::checks::log::{Entry, Run, Verdict};
use crate::work::checks::outcome::{Ending, Outcome, cut_after, end_of, without_foreign_frames};
use crate::work::checks::{Judge, Obstacle, STOPS_EARLY, Standing, tree};
use crate::workflow::{Context, Purpose};

/// How much of the failed commands' output an answer has, by default and with `full`.
const OUTPUT_CHARACTERS: (usize, usize) = (600, 20_000);
const MAX_OUTPUTS: usize = 3;

pub fn conclude_checks(
    ChecksOutcome { record: file, order, ran }: &ChecksOutcome,
    cx: &Context,
) -> Result<ChecksAnswer, Stop> {
    let mut answer =
        task_files::on_record(file, cx, |source, cx| conclude(source, order, ran, cx))?;
    task_files::turn_to(file, &mut answer.written);
    Ok(answer)
}

fn conclude(
    source: &Source,
    order: &ChecksOrder,
    ran: &[CommandRun],
    cx: &Context,
) -> Result<ChecksAnswer, Stop> {
    let (kind, query) = (catalogue::kind_of(source, cx.config), &order.query);
    let record = write::open(kind, source, cx)?;
    let document = record.document();
    let Some(mut judge) = judge_for(kind, &*record, query, cx)? else {
        let mut written = unchanged(kind, document, cx)?;
        written.guidance.checked.unverified =
            Some("no work is in hand, so no check is due".to_owned());
        return Ok(ChecksAnswer { run: RunKeys { exit: 0, output: None }, written });
    };
    let is_baseline = query.baseline == Some(true);
    let named = asked_for(query, &judge)?;
    let due = judge.due();
    let checks: Vec<_> =
        cx.config.checks.iter().filter(|one| named.contains(one) || due.contains(one)).collect();
    let outcomes = outcomes_of(order, ran, &judge)?;

    let mut entries = Vec::new();
    let mut issues = Vec::new();
    if !named.is_empty() && !is_held_by_a_change(query, &*record, &judge)? {
        match tree::unchanged_since(&order.tree, judge.work)? {
            Ok(tree) => {
                let run = Run {
                    tree: Some(tree),
                    outcomes: outcomes.clone(),
                    ..Run::without_commands(Verdict::Partial, judge.occasion.labels())
                };
                entries = log_run(run, is_baseline, &checks, &mut judge)?;
            }
            Err(paths) => issues.push(work_changed(&paths, &source.path)),
        }
    }
    let standing = judge.standing_of(&checks)?;
    let is_clear = if is_baseline {
        for outcome in &outcomes {
            issues.extend(at_baseline(outcome, &judge)?);
        }
        !standing.obstacles.iter().any(|one| matches!(one, Obstacle::Changed { .. }))
    } else {
        standing.obstacles.is_empty()
    };
    let run = RunKeys {
        exit: u32::from(!is_clear || issues.iter().any(Issue::is_error)),
        output: output_of(ran, &outcomes, &standing, is_baseline, cx),
    };

    let (text, changes) =
        append(kind, &source.path, document.text.content.to_owned(), entries, cx)?;
    let mut written = answer(kind, &source.path, text, changes, Purpose::Change, cx)?;
    let guidance = &mut written.guidance;
    let is_for_the_next_step = !is_baseline
        && query.task.iter().all(|task| guidance.resolution.tasks.iter().flatten().contains(task));
    if run.exit != 0 && is_baseline {
        let verify = cx.shell.handoff("verify").on(&kind.handle(&source.path, cx)?);
        guidance.help = vec![verify.switch("baseline").why("again, once that is mended")];
    } else if run.exit == 0 && is_for_the_next_step {
        guidance.help.retain(|hint| hint.role != Some(HintRole::Verify));
    }
    let is_unsaid = |one: &&Obstacle| {
        !is_baseline && issues.is_empty() && !matches!(one, Obstacle::TestsFail { .. })
    };
    let obstacles =
        standing.obstacles.iter().filter(is_unsaid).map(|one| one.issue(&source.path).warning());
    let mut own: Vec<_> = obstacles.chain(standing.warnings).collect();
    if run.exit != 0 && !standing.report.failing.is_empty() && judge.lacks_baseline() {
        let message = "no baseline was recorded, so a test that failed before this work counts too; if there is one, see `verify --baseline`";
        own.push(Issue::new(&source.path, Rule::BaselineLate, message.to_owned()).warning());
    }
    own.retain(|issue| !guidance.issues.contains(issue));
    guidance.issues.splice(0..0, issues.into_iter().chain(own));
    guidance.checked =
        if cx.config.checks.is_empty() { CheckReport::unverified() } else { standing.report };
    Ok(ChecksAnswer { run, written })
}

fn outcomes_of(
    order: &ChecksOrder,
    ran: &[CommandRun],
    judge: &Judge,
) -> Result<Vec<Outcome>, Stop> {
    if !order.commands.iter().map(|one| &one.command).eq(ran.iter().map(|run| &run.command)) {
        return Err(Stop::usage(
            "`ran` must have one result for each command of the order, in its order",
        ));
    }
    let outcome = |(check, run): (&CheckOrder, &CommandRun)| {
        let awaited = judge.awaited_files(&check.name);
        Outcome::of(&check.name, check.report.is_some(), &awaited, run, judge.work.cx.config)
    };
    Ok(order.commands.iter().zip(ran).map(outcome).collect())
}

/// Adds the run to the judge's log, and returns the entries for the record. A repeat has none.
fn log_run(
    mut run: Run,
    is_baseline: bool,
    checks: &[&Check],
    judge: &mut Judge,
) -> Result<Vec<Entry>, Stop> {
    let before = judge.standing_of(checks)?;
    let has_run = |check: &Check| {
        !matches!(before.state_of(&check.name), Some(CheckState::NotRun | CheckState::Outdated))
    };
    for check in checks.iter().filter(|check| !has_run(check)) {
        if run.outcomes.iter().all(|one| one.check != check.name) {
            run.outcomes.extend(judge.linked_pass(check)?.cloned());
        }
    }
    let is_news = run.outcomes.iter().any(|new| {
        let check = checks.iter().find(|check| check.name == new.check && has_run(check));
        check.and_then(|check| judge.log.latest(check)).is_none_or(|old| !old.outcome.repeats(new))
    });
    if run.outcomes.is_empty() {
        run.tree = None;
    }

    let earlier_verdict = judge.log.verdict_on(&run.units);
    let mut entries = Vec::from_iter(judge.log.adopting(&judge.work.cx.config.checks));
    if is_baseline {
        run.verdict = judge.verdict_of_baseline();
        // It stands for the end of phase 1, and is no run of the phase in hand.
        if run.verdict == Verdict::TestsFirst {
            run.units.clear();
        }
    }
    judge.log.0.extend(entries.iter().cloned());
    if !is_baseline {
        judge.log.0.push(Entry::Run(run.clone()));
        let after = judge.standing()?;
        judge.log.0.pop();
        if after.obstacles.is_empty() {
            run.verdict = judge.clear_verdict();
        } else if !after.waivers().is_empty() {
            run.verdict = Verdict::Failed;
        }
    }
    // A baseline is news though a plain run has just had the same results.
    let is_first = is_baseline && !run.outcomes.is_empty() && judge.lacks_baseline();
    if is_news || is_first || (!is_baseline && earlier_verdict != Some(run.verdict)) {
        judge.log.0.push(Entry::Run(run.clone()));
        entries.push(Entry::Run(run));
    }
    Ok(entries)
}

fn work_changed(paths: &[String], record: &str) -> Issue {
    let message = format!(
        "the work changed while the checks ran, so their results do not count: {}; if a check writes these, add them to .gitignore",
        some_of(paths.iter().map(String::as_str))
    );
    Issue::new(record, Rule::WorkChanged, message)
}

/// What is worth mending before the work begins, while the checks may still be changed.
fn at_baseline(outcome: &Outcome, judge: &Judge) -> Asked<Option<Issue>> {
    let record = judge.work.record;
    let issue = |what: &str| {
        Issue::new(record, Rule::CheckFailed, format!("the check `{}` {what}", outcome.check))
    };
    Ok(match outcome.ending() {
        Ending::TestsFailed | Ending::Failed if judge.stops_early(outcome)? => {
            Some(issue(&format!("{STOPS_EARLY}; then take the baseline again")))
        }
        Ending::Passed | Ending::TestsFailed => None,
        Ending::Failed => Some(
            issue(
                "fails already and has no report, so until it has passed once, it holds work up only if it prints more errors",
            )
            .warning(),
        ),
        Ending::Broken(how) => Some(issue(&format!(
            "{how}, which cannot be recorded as a failure from before the work; mend it, and take the baseline again"
        ))),
    })
}

/// Debt has been seen before, and is left out.
fn output_of(
    ran: &[CommandRun],
    outcomes: &[Outcome],
    standing: &Standing,
    is_baseline: bool,
    cx: &Context,
) -> Option<String> {
    let is_shown = |(_, outcome): &(&CommandRun, &Outcome)| {
        let is_debt = standing.state_of(&outcome.check) == Some(CheckState::Debt);
        outcome.ending() != Ending::Passed
            && (!is_debt || (is_baseline && outcome.failing.is_empty()))
    };
    let failed: Vec<_> =
        ran.iter().zip(outcomes).filter(is_shown).take(cx.limit(MAX_OUTPUTS)).collect();
    let room =
        if cx.full { OUTPUT_CHARACTERS.1 } else { OUTPUT_CHARACTERS.0 / failed.len().max(1) };
    let mut tails = failed.iter().map(|(run, outcome)| {
        let whole = if cx.full { run.output.clone() } else { without_foreign_frames(&run.output) };
        let output = match new_beside_debt(outcome, standing) {
            Some(test) => cut_after(&whole, test, room),
            None => &whole,
        };
        format!("{}: {}", outcome.check, end_of(output, room))
    });
    Some(tails.join("\n")).filter(|output| !output.is_empty())
}

/// A test that fails anew in a check that has debt too, so that the end of its output may be about the debt alone.
fn new_beside_debt<'s>(outcome: &Outcome, standing: &'s Standing) -> Option<&'s String> {
    standing.obstacles.iter().find_map(|obstacle| match obstacle {
        Obstacle::TestsFail { check, tests }
            if *check == outcome.check && tests.len() < outcome.failing.len() =>
        {
            tests.first()
        }
        _ => None,
    })
}
