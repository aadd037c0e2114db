//! An attempt that works on a branch of its own: whether its work has landed, and the commits that show it.

use super::location::KIND;
use super::schema::{Field, Key};
use super::state::{Attempt, Plan, Task};
use crate::api::facts::{Asked, Tolerate, if_known};
use crate::graph::paths::Scope;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::work::Work;
use crate::work::landing::{self, Landing, WorkBranch};
use crate::workflow::Context;

/// Enough of a hash to stay unique, and short enough for a table.
const HASH_LENGTH: usize = 12;

/// Whether the work on `name` is where the plan's work is put together.
pub fn landing(name: &str, attempt: Option<&Attempt>, plan: &Plan, cx: &Context) -> Asked<Landing> {
    let (targets, branch) = (targets(name, plan, cx), cx.facts.branch(name));
    let (targets, branch) = (targets?, branch?);
    let (cut_at, last_tip) = attempt.map(recorded_commits).unwrap_or_default();
    let Some(tip) = branch.tips().first().copied().or(last_tip) else { return Ok(Landing::NoWork) };
    let work = Work::of(plan.text.path, cx);
    let is_work = &|path: &str| work.must_land(path, KIND);
    let branch = WorkBranch { name, cut_at, tip, trunk: &[], record: None, is_work };
    let mut found = Landing::Unmerged;
    for target in targets {
        found = landing::find(&branch, &target, cx.facts)?;
        if matches!(found, Landing::Merged { .. }) {
            break;
        }
    }
    Ok(found)
}

/// Why the attempt's output is not integrated yet, if it is not.
pub fn against_integration(
    task: &Task,
    attempt: &Attempt,
    plan: &Plan,
    cx: &Context,
) -> Asked<Option<Issue>> {
    let Some(name) = attempt.work_branch() else { return Ok(None) };
    let only_reads = matches!(&attempt.files, Scope::Paths(paths) if paths.is_empty());
    let cause = match landing(name, Some(attempt), plan, cx).tolerate()? {
        Ok(Landing::Merged { .. }) => return Ok(None),
        Ok(Landing::NoWork) if only_reads => return Ok(None),
        Ok(Landing::NoWork) => {
            format!("git has no commit of work on {name}; commit it there and merge it")
        }
        Ok(Landing::Unmerged) => format!("{name} is not merged; merge it"),
        Ok(Landing::Unknown { reason }) => format!("that cannot be told for {name}: {reason}"),
        Err(why) => format!("that could not be checked: {}", why.reason),
    };
    let message = format!(
        "{}'s output is integrated once its branch is merged, and {cause}. If it came in another way, add --agent-branch none",
        task.id
    );
    Ok(Some(plan.text.issue(attempt.row.offset, Rule::UnverifiedEnd, message)))
}

/// The branch's commits that are not merged, as `base..tip`. They prove a merge once the branch is deleted.
pub fn commits_of(name: &str, plan: &Plan, cx: &Context) -> Asked<Option<String>> {
    let (targets, branch) = (targets(name, plan, cx), if_known(cx.facts.branch(name).map(Some)));
    let tip = branch?.and_then(|branch| branch.local.or(branch.remote));
    let Some(tip) = tip else { return Ok(None) };
    let targets = targets?;
    let targets: Vec<_> = targets.iter().map(String::as_str).collect();
    let base = if targets.is_empty() { None } else { cx.facts.merge_base(&tip, &targets)? };
    let short = |hash: &str| hash.get(..HASH_LENGTH).unwrap_or(hash).to_owned();
    Ok(base.filter(|base| *base != tip).map(|base| format!("{}..{}", short(&base), short(&tip))))
}

fn recorded_commits<'a>(attempt: &Attempt<'a>) -> (Option<&'a str>, Option<&'a str>) {
    let range = attempt.row.word(Field::Commits).split_once("..");
    range.filter(|(base, tip)| names::is_commit(base) && names::is_commit(tip)).unzip()
}

/// HEAD, unless that is the attempt's own branch, and then the plan's.
fn targets(name: &str, plan: &Plan, cx: &Context) -> Asked<Vec<String>> {
    let Some(here) = if_known(cx.facts.repository())? else { return Ok(Vec::new()) };
    if here.branch.as_deref() != Some(name) {
        return Ok(Vec::from_iter(here.head));
    }
    let own = plan.value(Key::Branch).or(cx.config.trunk(Some(&here)));
    let Some(own) = own.filter(|own| *own != name) else { return Ok(Vec::new()) };
    Ok(cx.facts.branch(own)?.tips().into_iter().map(str::to_owned).collect())
}
