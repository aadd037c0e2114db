//! The `plan` workflow: a graph of tasks, run in waves, with a registry of delegated attempts. It
//! reads the plans of the task-planning skill.
//!
//! `Outline` finds a plan's parts in its text, `Record` holds them as written, and `Plan` is what
//! they mean. Rules read a `Plan` and give patches to the `Record`.

pub mod answers;
mod apply;
mod attempts;
mod branches;
mod change;
mod checks;
mod commands;
mod completions;
mod contract;
mod drift;
mod flags;
mod form;
mod guidance;
mod halt;
mod hand_edit;
mod hidden_needs;
mod lifecycle;
mod location;
mod merge;
mod outline;
mod patches;
mod read;
mod record;
mod recovery;
mod remarks;
mod renumbering;
mod resolve;
mod schema;
mod state;
mod status_log;
mod sub_agent;
mod successor;
mod tasks;
mod template;
#[cfg(test)]
mod tests;
mod units;
mod values;
pub mod verbs;
mod views;
mod wave;
mod worktrees;
mod write;

use super::hand_edit::InferredChanges;
use super::{
    Applied, ChecksCommits, Context, Detail, Findings, HasChecks, HasShortcuts, HasUnits, Location,
    Resolved, Summary, Valid, Workflow, unsaved,
};
use crate::api::UnitName;
use crate::api::command::Blank;
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{Act, Failure, FieldChange, Guidance, Tally};
use crate::document::Document;
use crate::document::merge::{Referee, Sides, Tracks};
use crate::document::text::{Edit, Text};
use crate::issue::Issue;
use crate::words;
use crate::work::checks::Occasion;
use crate::work::unit::{Intent, WorkUnits};
use change::{Change, Start};
use commands::Commands;
use location::LOCATION;
use record::Record;
use schema::Key;
use state::Plan;
use values::Status;
use views::Viewer;

pub struct PlanWorkflow;

impl Workflow for PlanWorkflow {
    type State = Record;
    type Change = Change;

    const LOCATION: &'static dyn Location = LOCATION;
    const UNITS: Option<&'static dyn HasUnits<Record>> = Some(&Self);
    const COMMITS: Option<&'static dyn ChecksCommits<Record>> = Some(&Self);
    const CHECKS: Option<&'static dyn HasChecks<Record>> = Some(&Self);
    const SHORTCUTS: Option<&'static dyn HasShortcuts> = Some(&Self);

    fn flags(verb: Verb) -> &'static [Flag] {
        match verb {
            Verb::Init => flags::INIT_FLAGS,
            Verb::Set => flags::SET_FLAGS,
            Verb::Decide => flags::DECIDE_FLAGS,
        }
    }

    fn decode(verb: Verb, arguments: &Arguments) -> Result<Change, String> {
        if verb == Verb::Decide { Change::decide(arguments) } else { Change::set(arguments) }
    }

    fn read(document: &Document, _: &Config) -> Result<Record, Vec<Issue>> {
        read::read(document)
    }

    fn check(record: &Record, document: &Document, _: &Config) -> Vec<Issue> {
        let Plan { status, faults, .. } = Plan::of(record, &document.text);
        // No answer about a closed plan depends on its faults.
        faults
            .into_iter()
            .map(|fault| if status.is_closed() { fault.warning() } else { fault })
            .collect()
    }

    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let Some((document, written)) = valid else {
            return Ok(Resolved { guidance: without_record(&record.path, cx), summary: None });
        };
        let handle = if detail == Detail::Commands {
            LOCATION.handle(&record.path, cx)
        } else {
            Ok(String::new())
        };
        let is_open = !Status::read(written.get(Key::Status)).is_some_and(Status::is_closed);
        let seen =
            if is_open { worktrees::seen_from_here(written, &document.text, cx) } else { Ok(None) };
        let plan = &Plan::of(
            seen.as_ref().ok().and_then(Option::as_ref).unwrap_or(written),
            &document.text,
        );
        let viewer = Viewer { plan, is_full: cx.full };
        let is_checked = detail == Detail::Commands && !plan.status.is_closed();
        let drift = if is_checked { drift::warnings(plan, cx) } else { Ok(Vec::new()) };
        // The questions above share a round with those about the other worktrees.
        if let Err(halt) = &seen {
            return Err(halt.clone());
        }
        let mut guidance = resolve::next(plan, &Commands { handle: handle?, cx })?;
        guidance.issues.extend(drift?);
        if is_checked && guidance.resolution.branch.is_none() {
            let branch = plan.value(Key::Branch);
            guidance.resolution.branch = branch.map(|name| words::preview(name, 255));
        }
        if detail == Detail::Commands {
            guidance.remarks = remarks::of(plan);
            let id = LOCATION.id_of(&record.path);
            guidance.help.extend(match plan.status {
                Status::Cancelled => unsaved::commit_cancel(id, &document.text, cx)?,
                Status::Blocked => unsaved::commit_halt(id, &document.text, cx)?,
                _ => None,
            });
        }
        if cx.full {
            guidance.describe(viewer.state());
        }
        Ok(Resolved { guidance, summary: Some(summarize(viewer)) })
    }

    fn apply(
        (document, before): &Valid<Self>,
        change: &Change,
        token: Option<&str>,
        _: &Source,
        cx: &Context,
    ) -> Asked<Applied<Record>> {
        apply::apply(before, change, token.is_some(), &document.text, cx)
    }

    fn write(
        before: &Record,
        after: &Record,
        document: &Document,
        _: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        write::edits(before, after, document)
    }

    fn tracks(record: &Record, document: &Document) -> Tracks {
        merge::tracks(&Plan::of(record, &document.text))
    }

    fn aligned(own: &Record, copies: Sides<Option<&Record>>, _: &mut Referee) -> Option<Record> {
        renumbering::aligned(own, copies)
    }

    fn awaited(record: &Record) -> Option<String> {
        halt::of(record).map(|status| format!("the plan is {}", status.name()))
    }

    fn may_hold(record: &Record, _: &Act, document: &Document, cx: &Context) -> Asked<bool> {
        halt::may_hold(record, &document.text, cx)
    }

    fn completions(text: &Text, _: &Context) -> Asked<Vec<CompletionSite>> {
        Ok(completions::of(text))
    }

    fn infer_changes(
        (before, old): (&Record, &Document),
        (after, new): (&Record, &Document),
    ) -> InferredChanges {
        hand_edit::of(&Plan::of(before, &old.text), &Plan::of(after, &new.text))
    }

    fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
        match Start::decode(arguments) {
            Ok(start) => template::text(LOCATION.id_of(path), &start, cx).map(Ok),
            Err(message) => Ok(Err(Failure::usage(message))),
        }
    }

    fn is_same_start(existing: &Record, fresh: &Record) -> bool {
        [Key::Title, Key::Goal].into_iter().all(|key| existing.get(key) == fresh.get(key))
    }

    fn check_links(record: &Record, document: &Document, _: &Context) -> Asked<Findings> {
        Ok(contract::breaches(&Plan::of(record, &document.text)).into())
    }

    #[cfg(test)]
    fn declare_types(types: &mut crate::api::typescript::Declarations) {
        use answers::*;
        use views::*;
        crate::api::typescript::declare!(
            types,
            PlanState,
            PlanBrief,
            PlanTask,
            PlanAttempt,
            PlanCriterion,
            ReadyTask,
            PlanRow
        );
        crate::api::typescript::declare!(
            types,
            PlanFolder,
            PlanLocateRequest,
            PlanNameRequest,
            AgentsRequest
        );
        types
            .answer::<PlansAnswer>()
            .answer::<ReadyAnswer>()
            .answer::<AgentsAnswer>()
            .answer::<StatusAnswer>();
        for (name, words) in WORDS {
            types.line(&format!("export type {name} = {};", crate::api::typescript::union(words)));
        }
    }
}

impl HasUnits<Record> for PlanWorkflow {
    fn units(&self, record: &Record, document: &Document) -> WorkUnits {
        units::of(&Plan::of(record, &document.text))
    }

    fn intent(
        &self,
        record: &Record,
        unit: &UnitName,
        document: &Document,
        _: &Context,
    ) -> Asked<Intent> {
        Ok(units::intent(unit, &Plan::of(record, &document.text), document))
    }
}

impl ChecksCommits<Record> for PlanWorkflow {
    fn check_transition(
        &self,
        before: &Record,
        after: &Record,
        document: &Document,
        _: &Context,
    ) -> Asked<Vec<Issue>> {
        Ok(Vec::from_iter(halt::lifted_by_hand(before, after, &document.text)))
    }

    fn hold(&self, record: &Record, _: &Document, _: &Context) -> Asked<Option<String>> {
        Ok(halt::of(record).map(|status| format!("the plan is {}", status.name())))
    }
}

impl HasChecks<Record> for PlanWorkflow {
    fn ahead(
        &self,
        record: &Record,
        task: Option<&str>,
        document: &Document,
        _: &Context,
    ) -> Asked<Option<Occasion>> {
        Ok(checks::ahead(&Plan::of(record, &document.text), task))
    }

    fn taken(
        &self,
        before: &Record,
        after: &Record,
        document: &Document,
        _: &Config,
    ) -> Vec<Occasion> {
        checks::taken(before, after, &document.text)
    }
}

impl HasShortcuts for PlanWorkflow {
    fn prefetch(&self, document: &Document, cx: &Context) {
        if let Ok(header) = read::header(document) {
            drift::prefetch(&Record { header, ..Record::default() }, cx);
        }
    }
}

fn without_record(path: &str, cx: &Context) -> Guidance {
    let init = LOCATION.init(path, cx).blank("goal", Blank::Goal);
    Guidance::without_record(path, init.why("create the plan"))
}

fn summarize(viewer: Viewer) -> Summary {
    let plan = viewer.plan;
    let done = plan.tasks.iter().filter(|task| task.is_done).count();
    let position = format!("{done}/{} {}", plan.tasks.len(), plan.status.name());
    let of_attempts = plan.attempts().filter_map(|(_, attempt)| attempt.branch());
    let branches =
        plan.value(Key::Branch).into_iter().chain(of_attempts).map(str::to_owned).collect();
    Summary {
        branches,
        goal: Some(viewer.brief().goal),
        tally: Some(Tally { done, total: plan.tasks.len() }),
        ..Summary::new(LOCATION.id_of(plan.text.path), position)
    }
}
