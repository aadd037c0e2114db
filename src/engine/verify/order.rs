//! The first half of `verify`: which record takes the results, and which commands are to run.

use crate::api::config::Check;
use crate::api::facts::Source;
use crate::api::{
    CheckOrder, CheckState, ChecksOrder, ChecksQuery, ChecksRequest, Stop, TreeInHand,
};
use crate::engine::checks::linked::judge_ahead;
use crate::engine::erased::{Record, RecordKind};
use crate::engine::failures::where_it_stands;
use crate::engine::{catalogue, links, list, task_files, write};
use crate::issue::{Issue, Rule};
use crate::words::{quote, some_of, suggest};
use crate::work::checks::{Judge, tree};
use crate::workflow::Context;

pub fn order_checks(
    ChecksRequest { record, query }: &ChecksRequest,
    cx: &Context,
) -> Result<ChecksOrder, Stop> {
    match record {
        Some(file) => task_files::on_record(file, cx, |named, cx| order(named.clone(), query, cx)),
        None => order(list::current(cx)?, query, cx),
    }
}

fn order(named: Source, query: &ChecksQuery, cx: &Context) -> Result<ChecksOrder, Stop> {
    let source = taking_results(named, query, cx)?;
    let kind = catalogue::kind_of(&source, cx.config);
    let record = write::open(kind, &source, cx)?;
    let mut order = ChecksOrder {
        path: task_files::known_path(&source, cx)?,
        query: query.clone(),
        commands: Vec::new(),
        tree: TreeInHand::default(),
    };
    let Some(judge) = &judge_for(kind, &*record, query, cx)? else { return Ok(order) };
    let checks = asked_for(query, judge)?;
    if query.baseline == Some(true) {
        refuse_late_baseline(kind, &checks, judge)?;
    }
    if checks.is_empty() || is_held_by_a_change(query, &*record, judge)? {
        return Ok(order);
    }

    let (tree, standing) = (tree::in_hand(judge.work), judge.standing_of(&checks));
    let linked: Vec<_> = checks.iter().map(|check| judge.linked_pass(check)).collect();
    let standing = standing?;
    order.tree = tree?;
    for (check, linked) in checks.into_iter().zip(linked) {
        let is_settled = match standing.state_of(&check.name) {
            Some(CheckState::Passed) => true,
            // Whoever names a check, or takes the baseline again, may have mended what no snapshot has.
            Some(CheckState::Debt | CheckState::Waived) => {
                query.only.is_none() && query.baseline != Some(true)
            }
            _ => linked?.is_some(),
        };
        if !is_settled {
            let Check { name, run, report, timeout, .. } = check.clone();
            order.commands.push(CheckOrder { name, command: run, report, timeout });
        }
    }
    Ok(order)
}

/// The judge of the step that the query is for, or `None` if the record has none ahead.
pub fn judge_for<'a>(
    kind: RecordKind,
    record: &'a dyn Record,
    query: &ChecksQuery,
    cx: &'a Context<'a>,
) -> Result<Option<Judge<'a>>, Stop> {
    let judge = judge_ahead(kind, record, query.task.as_deref(), cx)?;
    if let (None, Some(task)) = (&judge, &query.task) {
        let path = record.document().text.path;
        let issue =
            Issue::new(path, Rule::UnknownTask, format!("there is no task {}", quote(task)));
        return Err(Stop::refusal(vec![issue], vec![where_it_stands(kind, path, cx)?]));
    }
    Ok(judge)
}

/// The checks that are named, or else those that are due.
pub fn asked_for<'a>(query: &ChecksQuery, judge: &Judge<'a>) -> Result<Vec<&'a Check>, Stop> {
    let all = &judge.work.cx.config.checks;
    let is_baseline = query.baseline == Some(true);
    let Some(only) = &query.only else {
        return Ok(if is_baseline { judge.open_to_baseline() } else { judge.due() });
    };
    let names: Vec<_> = only
        .iter()
        .flat_map(|list| list.split(','))
        .map(|name| name.trim().to_lowercase())
        .collect();
    let known: Vec<_> = all.iter().map(|check| check.name.as_str()).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(Stop::usage(format!(
            "{} is no check; {}",
            quote(unknown),
            suggest(unknown, &known)
        )));
    }
    let mut checks = if is_baseline { judge.open_to_baseline() } else { all.iter().collect() };
    checks.retain(|check| names.contains(&check.name));
    Ok(checks)
}

/// A check that was changed under open work does not run. Until any is measured, a baseline takes the change in.
pub fn is_held_by_a_change(
    query: &ChecksQuery,
    record: &dyn Record,
    judge: &Judge,
) -> Result<bool, Stop> {
    let is_before_work = judge.is_first_unit() && !record.units().has_open();
    if query.baseline == Some(true) && is_before_work {
        return Ok(false);
    }
    Ok(!judge.changed_checks()?.is_empty())
}

fn refuse_late_baseline(kind: RecordKind, checks: &[&Check], judge: &Judge) -> Result<(), Stop> {
    let (path, cx) = (judge.work.record, judge.work.cx);
    if cx.config.checks.is_empty() {
        return Ok(());
    }
    let work = judge.work_so_far()?;
    let cause = if judge.parent.is_some() {
        "these tasks go by the baseline of their feature".to_owned()
    } else if checks.is_empty() {
        "the checks have already run for an earlier task or phase".to_owned()
    } else if !work.is_empty() {
        let files = some_of(work.iter().map(String::as_str));
        format!(
            "there is work already: {files}; if none of it is committed, stash those files alone, with `git stash push -u -- <paths>`, take the baseline, and pop the stash"
        )
    } else {
        return Ok(());
    };
    let message =
        format!("a baseline excuses what fails in it, so it comes before the work, and {cause}");
    Err(Stop::refusal(
        vec![Issue::new(path, Rule::BaselineLate, message)],
        vec![where_it_stands(kind, path, cx)?],
    ))
}

/// A review's subject, or the record that has a phase's open tasks, or else the record itself.
fn taking_results(mut source: Source, query: &ChecksQuery, cx: &Context) -> Result<Source, Stop> {
    let subject = write::open(catalogue::kind_of(&source, cx.config), &source, cx)?
        .subject()
        .map(str::to_owned);
    if let Some(path) = subject {
        source = task_files::read(&path, cx)?;
    }
    let kind = catalogue::kind_of(&source, cx.config);
    if !kind.has_checks {
        let message = format!(
            "{} keeps no runs of the checks; name a feature, a progress file, a plan or a checklist, or use `loop verify` for a loop",
            source.path
        );
        return Err(Stop::usage(message));
    }
    let tasks =
        write::open(kind, &source, cx)?.units().tasks.filter(|_| query.baseline != Some(true));
    if let Some(tasks) = tasks
        && (query.task.is_some() || cx.records.has_open_tasks(&tasks, cx)?)
        && let Ok((kind, tasks)) = links::linked(&tasks, &source.path, cx)?
        && kind.has_checks
    {
        return Ok(tasks);
    }
    Ok(source)
}
