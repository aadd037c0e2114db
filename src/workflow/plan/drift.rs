//! Where git disagrees with an open plan. The repository is the truth, but only a reader can tell
//! which of the two to mend, so these are warnings.

use std::collections::BTreeSet;

use super::record::Record;
use super::schema::{Field, Key};
use super::state::Plan;
use super::values::Status;
use crate::api::config;
use crate::api::facts::{Asked, ChangedPath, Tolerate};
use crate::graph::paths::{Claims, Scope};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::{is_placeholder, preview, short_hash, some_of};
use crate::work::{Work, changes};
use crate::workflow::Context;

pub fn warnings(plan: &Plan, cx: &Context) -> Asked<Vec<Issue>> {
    let mut found = Vec::new();
    if let Err(why) = compare(plan, cx, &mut found).tolerate()? {
        let message = format!("the plan was not checked against git: {}", why.reason);
        found.push(Issue::new(plan.text.path, Rule::FactUnavailable, message));
    }
    Ok(found.into_iter().map(Issue::warning).collect())
}

/// Asks what [`warnings`] will, if the plan is open and some task has a scope.
pub fn prefetch(header: &Record, cx: &Context) {
    let value = |key| Some(header.get(key)).filter(|value| !is_placeholder(value));
    if Status::read(header.get(Key::Status)).is_none_or(Status::is_closed) {
        return;
    }
    let _ = value(Key::Branch).or(value(Key::Base)).map(|_| cx.facts.repository());
    if let Some(base) = value(Key::Base).filter(|base| names::is_commit(base)) {
        let _ = (cx.facts.contains("HEAD", base), changes_since(base, cx));
    }
}

/// The files that commits have changed, and those that are uncommitted.
fn changes_since(
    base: &str,
    cx: &Context,
) -> (Asked<Option<Vec<String>>>, Asked<Vec<ChangedPath>>) {
    let uncommitted = changes::uncommitted(cx.facts).map(|mut changed| {
        changes::take_nested_repositories(&mut changed);
        changed
    });
    (cx.facts.changed_beyond("HEAD", &[base]), uncommitted)
}

fn compare(plan: &Plan, cx: &Context, found: &mut Vec<Issue>) -> Asked<()> {
    let (branch, base) = (plan.value(Key::Branch), plan.value(Key::Base));
    if branch.is_none() && base.is_none() {
        return Ok(());
    }
    // Asked together, so that they share a round.
    let has_scopes = scopes(plan).next().is_some();
    let known = base.filter(|base| names::is_commit(base)).map(|base| {
        let changes = has_scopes.then(|| changes_since(base, cx));
        (cx.facts.contains("HEAD", base), changes)
    });
    let issue = |key, rule, message| plan.text.issue(plan.record.offset(key), rule, message);
    let Some(here) = cx.facts.repository()? else {
        found.push(issue(
            Key::Branch,
            Rule::FactUnavailable,
            "the plan names a branch or a base, and there is no git repository here".to_owned(),
        ));
        return Ok(());
    };
    let is_an_agents = plan.attempts().any(|(_, attempt)| {
        attempt.branch().is_some() && attempt.branch() == here.branch.as_deref()
    });
    if let Some(own) = branch.filter(|own| here.branch.as_deref() != Some(own) && !is_an_agents) {
        let own = preview(own, 100);
        let message = match here.branch {
            Some(here) => format!(
                "{here} is checked out, but the plan's branch is {own}; switch, move the plan with --branch, or claim one task here with --agent-branch {here}"
            ),
            None => format!(
                "HEAD is detached, but the plan's branch is {own}; switch, or move the plan with --branch"
            ),
        };
        found.push(issue(Key::Branch, Rule::OtherBranch, message));
    }

    let Some(base) = base else { return Ok(()) };
    let (is_ancestor, changes) = known.unwrap_or((Ok(None), None));
    let fault = match (is_ancestor?, changes) {
        (Some(true), None) => return Ok(()),
        (Some(true), Some((committed, uncommitted))) => {
            let changed = committed?
                .into_iter()
                .flatten()
                .chain(uncommitted?.into_iter().map(|file| file.path));
            found.extend(against_scopes(plan, base, changed.collect(), cx)?);
            return Ok(());
        }
        (Some(false), _) => "is no ancestor of HEAD",
        (None, _) => "is no commit that git has here",
    };
    let message = format!(
        "the base {} {fault}, so the work cannot be compared with it; --base sets another",
        short_hash(base)
    );
    found.push(issue(Key::Base, Rule::BaseUnknown, message));
    Ok(())
}

/// Each task's place with each list of files that it or an attempt on it declares.
fn scopes<'p>(plan: &'p Plan) -> impl Iterator<Item = (usize, &'p Scope)> {
    let own = plan.tasks.iter().map(|task| (task.at, task.scope()));
    let all = own.chain(
        plan.attempts()
            .filter(|(_, attempt)| attempt.names_files())
            .map(|(task, attempt)| (task.at, &attempt.files)),
    );
    all.filter(|(_, scope)| matches!(scope, Scope::Paths(patterns) if !patterns.is_empty()))
}

fn against_scopes(
    plan: &Plan,
    base: &str,
    mut changed: Vec<String>,
    cx: &Context,
) -> Asked<Vec<Issue>> {
    changed.sort();
    changed.dedup();
    let mut claims = Claims::default();
    let mut untouched = BTreeSet::new();
    for (task, scope) in scopes(plan) {
        claims.add(task, scope);
        untouched.insert(task);
    }
    let mut outside = Vec::new();
    for path in &changed {
        let holders = claims.allowing(path);
        if holders.is_empty() && path != config::FILE {
            outside.push(path.as_str());
        }
        for task in holders {
            untouched.remove(&task);
        }
    }
    let outside = Work::of(plan.text.path, cx).only_work(outside, |path| path)?;

    let base = short_hash(base);
    let untouched: Vec<_> = untouched
        .into_iter()
        .filter_map(|at| plan.tasks.get(at))
        .filter(|task| task.is_done)
        .collect();
    let unchanged = untouched.first().map(|first| {
        let with_files = untouched.iter().map(|task| {
            let row = task
                .attempts
                .last()
                .filter(|_| *task.scope() == Scope::Unknown)
                .map_or(task.row, |last| last.row);
            format!("{} ({})", task.id, preview(&row.text(Field::Files), 60))
        });
        let tasks = some_of(with_files.collect::<Vec<_>>().iter().map(String::as_str));
        plan.text.issue(
            first.row.offset,
            Rule::ScopeUnchanged,
            format!("checked, but nothing in its scope has changed since {base}: {tasks}"),
        )
    });
    let strays = (!outside.is_empty()).then(|| {
        let message =
            format!("changed since {base}, and outside every declared scope: {}", some_of(outside));
        plan.text.issue(plan.record.offset(Key::Base), Rule::OutsideScope, message)
    });
    Ok(unchanged.into_iter().chain(strays).collect())
}
