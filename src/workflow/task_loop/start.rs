//! A loop's beginning: the ledger's header, and the checklist that goes with the ledger.

use super::item;
use super::item::checklist::{self, Baseline};
use super::ledger::Ledger;
use super::location::{self, KIND, LOCATION};
use super::state::Run;
use crate::api::command::Blank;
use crate::api::facts::{Asked, Halt, Tolerate, if_known};
use crate::api::flags::Arguments;
use crate::api::{Action, Companion, Failure, Guidance, Resolution};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::work::bookkeeping;
use crate::work::{changes, flood};
use crate::workflow::{Context, Purpose};
use itertools::Itertools;

pub fn without_record(path: &str, cx: &Context) -> Asked<Guidance> {
    let init = LOCATION.init(path, cx);
    let has_plan = item::find_plan(path, None, cx)?.is_ok();
    let init = if has_plan { init } else { init.blank("plan", Blank::File) };
    let resolution = Resolution::new(Action::Plan, format!("there is no ledger at {path}"));
    Ok(Guidance { help: vec![init.why("start the ledger")], ..resolution.into() })
}

pub fn header(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
    let named = match arguments.file("plan") {
        Ok(named) => named,
        Err(message) => return Ok(Err(Failure::usage(message))),
    };
    let refuse = |issues| Ok(Err(Failure::refusal(issues, Vec::new())));
    let plan = match item::find_plan(path, named.as_deref(), cx)? {
        Ok(plan) => plan,
        Err(faults)
            if named.is_none() && faults.iter().all(|fault| fault.rule == Rule::PlanMissing) =>
        {
            return Ok(Err(Failure::usage(format!(
                "a loop needs --plan <file>, with a `## Task Breakdown` table; it may be left out only where kanban-flow has put a plan or a bug's tasks.md in {}",
                location::item_folder(path)
            ))));
        }
        Err(faults) => return refuse(faults),
    };
    if plan.tasks.is_empty() {
        let message = "a loop needs a `## Task Breakdown` table, with ids such as TASK-001 in its Task column";
        return refuse(vec![Issue::new(&plan.path, Rule::PlanEmpty, message)]);
    }
    if named.is_some_and(|named| named != plan.path) && plan.path.ends_with(item::PLAN) {
        let message =
            format!("the item has its own plan, {}, and that one would be used", plan.path);
        return refuse(vec![Issue::new(path, Rule::RecordExists, message)]);
    }
    if let Err(issue) = baseline(path, cx)? {
        return refuse(vec![issue]);
    }
    Ok(Ok(format!("# {} — {} — plan: {}\n", super::ledger::TITLE, LOCATION.id_of(path), plan.path)))
}

/// Returns a new `tasks.md` if the present one disagrees with the ledger. The ticks follow from the
/// ledger, so any write makes up for one that was lost.
pub fn checklist(
    ledger: &Ledger,
    ledger_path: &str,
    purpose: Purpose,
    cx: &Context,
) -> Asked<Option<Companion>> {
    let path = item::file_in(ledger_path, checklist::FILE);
    let Ok(plan) = item::find_plan(ledger_path, ledger.plan(), cx)? else { return Ok(None) };
    let content = if_known(cx.facts.read_file(&path))?;
    let Ok(existing) = content.as_ref().map(|content| content.open(&path)).transpose() else {
        return Ok(None);
    };
    let text = match (purpose, existing) {
        (Purpose::Create, existing) => {
            let existing = existing.map(|text: Text| text.content);
            let Ok(baseline) = baseline(ledger_path, cx)? else { return Ok(None) };
            checklist::started(existing, LOCATION.id_of(ledger_path), &plan, &baseline)
        }
        (Purpose::Change, Some(text)) => {
            let run = Run::of(&ledger.entries);
            checklist::ticked(&text, &plan, |task| run.is_complete(task))
        }
        (Purpose::Change, None) => None,
    };
    Ok(text.map(|text| Companion { path, text }))
}

/// Fails if more files were changed than the checklist can list.
fn baseline(ledger_path: &str, cx: &Context) -> Asked<Result<Baseline, Issue>> {
    let repository = if_known(cx.facts.repository());
    let changed = changes::uncommitted(cx.facts).tolerate();
    let (repository, changed) = (repository?, changed?);
    let mut changed = match changed {
        Err(why) if repository.is_some() && !why.callback_is_missing => {
            return Err(Halt::Unavailable(why));
        }
        changed => changed.unwrap_or_default(),
    };
    let own = names::join(cx.config.folder(KIND), "");
    changed.retain(|file| !file.path.starts_with(&own) && !bookkeeping::is_scaffolding(&file.path));
    Ok(flood::check(&changed, ledger_path).map(|()| Baseline {
        head: repository.and_then(|here| here.head),
        changed: changed.into_iter().map(|file| file.path).sorted().dedup().collect::<Vec<_>>(),
    }))
}
