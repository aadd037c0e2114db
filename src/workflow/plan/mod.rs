//! The `plan` workflow: a graph of tasks, run in waves, with a registry of delegated attempts. It
//! reads the plans of the task-planning skill.
//!
//! `Outline` finds a plan's parts in its text, `Record` holds them as written, and `Plan` is what
//! they mean. Rules read a `Plan` and give patches to the `Record`.

mod apply;
mod attempts;
mod change;
mod commands;
mod completions;
mod contract;
mod drift;
pub mod flags;
mod form;
mod hand_edit;
mod lifecycle;
mod outline;
mod read;
mod record;
mod recovery;
mod resolve;
mod schema;
mod state;
mod tasks;
mod template;
#[cfg(test)]
mod tests;
mod units;
mod values;
pub mod views;
mod wave;
mod write;

pub use template::id_for;

use serde_json::Value;

use super::hand_edit::InferredChanges;
use super::{Applied, Context, Detail, Findings, Resolved, Summary, Valid, Workflow};
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source};
use crate::api::{Failure, FieldChange, Guidance, Kind, State, Tally};
use crate::document::Document;
use crate::document::text::{Edit, Text};
use crate::issue::Issue;
use crate::layout;
use crate::words;
use crate::work::unit::{Intent, UnitName, WorkUnits};
use change::{Change, Start};
use commands::Commands;
use record::Record;
use schema::Key;
use state::Plan;
use views::Viewer;

pub struct PlanWorkflow;

impl PlanWorkflow {
    /// Looks at a record that can be read.
    pub fn view<T>(record: &Source, cx: &Context, look: impl FnOnce(Viewer) -> T) -> Option<T> {
        let document = Self::parse(&record.path, record.text.as_ref()?).ok()?;
        let written = read::read(&document).ok()?;
        Some(look(Viewer { plan: &Plan::of(&written, &document.text), is_full: cx.full }))
    }
}

impl Workflow for PlanWorkflow {
    const KIND: Kind = Kind::Plan;
    const LOG: &'static str = "Change Log";
    const MARKS: &'static str = "a plan's frontmatter, with keys such as `plan_id`";
    const FREE_TEXT: &'static [&'static str] = &["title", "goal", "repo_root"];

    type State = Record;
    type Change = Change;

    fn set(arguments: &Value) -> Result<Change, String> {
        Change::set(arguments)
    }

    fn decide(arguments: &Value) -> Result<Change, String> {
        Change::decide(arguments)
    }

    fn has_marks(text: &Text, _: &Config) -> bool {
        read::has_marks(text)
    }

    fn read(document: &Document, _: &Config) -> Result<Record, Vec<Issue>> {
        read::read(document)
    }

    fn check(record: &Record, document: &Document, _: &Config) -> Vec<Issue> {
        let Plan { status, faults, .. } = Plan::of(record, &document.text);
        // No answer about a closed plan depends on them.
        faults
            .into_iter()
            .map(|fault| if status.is_closed() { fault.warning() } else { fault })
            .collect()
    }

    fn prefetch(document: &Document, cx: &Context) {
        if let Ok(header) = read::header(document) {
            drift::prefetch(&Record { header, ..Record::default() }, cx);
        }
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
            Self::handle(&record.path, cx)
        } else {
            Ok(String::new())
        };
        let plan = &Plan::of(written, &document.text);
        let viewer = Viewer { plan, is_full: cx.full };
        let is_checked = detail == Detail::Commands && !plan.status.is_closed();
        let drift = if is_checked { drift::warnings(plan, cx) } else { Ok(Vec::new()) };
        let mut guidance = resolve::next(plan, &Commands { handle: handle?, cx });
        guidance.issues.extend(drift?);
        guidance.resolution.branch =
            plan.value(Key::Branch).filter(|_| is_checked).map(|name| words::preview(name, 255));
        guidance.state = cx.full.then(|| State::Plan(Box::new(viewer.state())));
        Ok(Resolved { guidance, summary: Some(summarize(viewer)) })
    }

    fn apply(
        before: &Record,
        change: &Change,
        _: &Source,
        document: &Document,
        cx: &Context,
    ) -> Asked<Applied<Record>> {
        apply::apply(before, change, &document.text, cx)
    }

    fn write(
        before: &Record,
        after: &Record,
        document: &Document,
        _: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        write::edits(before, after, document)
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

    fn template(path: &str, arguments: &Value, cx: &Context) -> Asked<Result<String, Failure>> {
        match Start::decode(arguments) {
            Ok(start) => template::text(layout::id_of(Kind::Plan, path), &start, cx).map(Ok),
            Err(message) => Ok(Err(Failure::usage(message))),
        }
    }

    fn is_same_start(existing: &Record, fresh: &Record) -> bool {
        [Key::Title, Key::Goal].into_iter().all(|key| existing.get(key) == fresh.get(key))
    }

    fn units(record: &Record, document: &Document) -> WorkUnits {
        units::of(&Plan::of(record, &document.text))
    }

    fn intent(record: &Record, unit: &UnitName, document: &Document, _: &Context) -> Asked<Intent> {
        Ok(units::intent(unit, &Plan::of(record, &document.text), document))
    }

    fn check_links(record: &Record, document: &Document, _: &Context) -> Asked<Findings> {
        Ok(contract::breaches(&Plan::of(record, &document.text)).into())
    }
}

fn without_record(path: &str, cx: &Context) -> Guidance {
    let init = cx.init(Kind::Plan, path).fill("--goal", "goal");
    Guidance::without_record(path, init.why("create the plan"))
}

fn summarize(viewer: Viewer) -> Summary {
    let plan = viewer.plan;
    let done = plan.tasks.iter().filter(|task| task.is_done).count();
    let position = format!("{done}/{} {}", plan.tasks.len(), plan.status.name());
    let branches = plan.value(Key::Branch).map(str::to_owned).into_iter().collect();
    Summary {
        branches,
        brief: Some(viewer.brief()),
        tally: Some(Tally { done, total: plan.tasks.len() }),
        ..Summary::new(layout::id_of(Kind::Plan, plan.text.path), position)
    }
}
