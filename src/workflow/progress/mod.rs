//! The `progress` workflow: tasks in order, with human checkpoints. It reads the progress files and
//! plans of pi-workflow-kit.

mod apply;
mod bypass;
mod change;
mod checks;
mod commands;
mod commit;
mod completions;
mod context;
mod decision;
mod delivery;
mod files;
mod guide;
mod hand_edit;
mod header;
mod leftovers;
mod link;
mod lint;
mod location;
mod markers;
mod marks;
mod merge;
mod pause;
mod pause_rules;
mod plan;
mod presentation;
mod read;
mod resolve;
mod start;
mod state;
mod status;
mod tables;
#[cfg(test)]
mod tests;
mod transition;
mod units;
pub mod verbs;
mod write;

use super::hand_edit::InferredChanges;
use super::{
    Applied, ChecksCommits, Context, Detail, Findings, HasChecks, HasShortcuts, HasUnits, Location,
    Resolved, Summary, Valid, Workflow,
};
use crate::api::command::Blank;
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate, Unavailable};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{Act, Comparison, Failure, FieldChange, Guidance, Tally, UnitName};
use crate::document::Document;
use crate::document::merge::{Referee, Sides, Tracks};
use crate::document::text::{Edit, Text};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::quote;
use crate::work::changes;
use crate::work::checks::Occasion;
use crate::work::contract::Freeze;
use crate::work::gate::Status;
use crate::work::unit::{Intent, WorkUnits};
use bypass::Bypass;
use change::Change;
use commands::Commands;
use context::ProgressContext;
use location::LOCATION;
use state::{Progress, Task};

/// The `Plan:` line is likely to be within this many lines of the top.
const HEAD_LINES: usize = 20;

pub struct ProgressWorkflow;

impl Workflow for ProgressWorkflow {
    type State = Progress;
    type Change = Change;

    const LOCATION: &'static dyn Location = LOCATION;
    const UNITS: Option<&'static dyn HasUnits<Progress>> = Some(&Self);
    const COMMITS: Option<&'static dyn ChecksCommits<Progress>> = Some(&Self);
    const CHECKS: Option<&'static dyn HasChecks<Progress>> = Some(&Self);
    const SHORTCUTS: Option<&'static dyn HasShortcuts> = Some(&Self);

    fn flags(verb: Verb) -> &'static [Flag] {
        match verb {
            Verb::Init => change::INIT_FLAGS,
            Verb::Set => change::SET_FLAGS,
            Verb::Decide => change::DECIDE_FLAGS,
        }
    }

    fn decode(verb: Verb, arguments: &Arguments) -> Result<Change, String> {
        if verb == Verb::Decide { Change::decide(arguments) } else { Change::set(arguments) }
    }

    fn read(document: &Document, _: &Config) -> Result<Progress, Vec<Issue>> {
        read::read(document)
    }

    fn check(progress: &Progress, document: &Document, _: &Config) -> Vec<Issue> {
        let not_a_hash = |task: &Task| {
            if !task.status.is_committed() {
                return None;
            }
            let cell = task.source.0.commit.as_ref()?;
            task.commit_words().find(|word| !names::is_commit(word))?;
            let message = format!(
                "{} is no hash, so task {}'s work cannot be traced",
                quote(document.text.slice(cell.clone())),
                task.id
            );
            Some(document.text.issue(cell.start, Rule::NotAHash, message).warning())
        };
        // In a finished record there is nothing left to do about it.
        let tasks = if progress.is_finished() { &[][..] } else { &progress.tasks };
        progress
            .source
            .0
            .warnings
            .iter()
            .cloned()
            .chain(tasks.iter().filter_map(not_a_hash))
            .chain(tasks.iter().filter_map(|task| lint::unknown_gate(task, &document.text)))
            .collect()
    }

    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let Some((document, progress)) = valid else {
            return Ok(Resolved { guidance: without_record(&record.path, cx), summary: None });
        };
        // Asked early, so that they share a round with the plan.
        let _ = (
            Commands::new(&record.path, cx),
            (!progress.is_finished()).then(|| cx.facts.repository()),
            (detail == Detail::Commands && progress.under_way().any(|task| task.status.is_open()))
                .then(|| changes::uncommitted(cx.facts)),
        );
        let (context, unread) = context_as_far_as_known(progress, document, cx)?;
        let guided = match unread {
            Some(why) if !progress.is_finished() => Err(why),
            _ => resolve::guide(&context, detail).tolerate()?,
        };
        let mut resolved = match guided {
            Ok(guidance) => Resolved { guidance, summary: Some(summarize(&record.path, progress)) },
            Err(why) => Resolved::unverified(&why),
        };
        if cx.full {
            resolved.guidance.describe(resolve::state(&context));
        }
        Ok(resolved)
    }

    fn apply(
        (document, before): &Valid<Self>,
        change: &Change,
        token: Option<&str>,
        _: &Source,
        cx: &Context,
    ) -> Asked<Applied<Progress>> {
        apply::apply(change, token, &ProgressContext::new(before, &document.text, cx)?)
    }

    fn write(
        before: &Progress,
        after: &Progress,
        document: &Document,
        _: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        Ok(write::edits(before, after, &document.text))
    }

    fn tracks(progress: &Progress, _: &Document) -> Tracks {
        merge::tracks(progress)
    }

    fn aligned(
        own: &Progress,
        copies: Sides<Option<&Progress>>,
        _: &mut Referee,
    ) -> Option<Progress> {
        Some(merge::aligned(own, copies))
    }

    fn awaited(progress: &Progress) -> Option<String> {
        merge::awaited(progress)
    }

    fn may_hold(progress: &Progress, act: &Act, document: &Document, cx: &Context) -> Asked<bool> {
        commit::may_hold(act, &context_as_far_as_known(progress, document, cx)?.0)
    }

    fn completions(text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>> {
        completions::of(text, cx)
    }

    fn infer_changes(
        (before, _): (&Progress, &Document),
        (after, _): (&Progress, &Document),
    ) -> InferredChanges {
        hand_edit::of(before, after)
    }

    fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
        match change::Start::decode(arguments) {
            Ok(start) => start::template(path, &start, cx),
            Err(message) => Ok(Err(Failure::usage(message))),
        }
    }

    fn is_same_start(existing: &Progress, fresh: &Progress) -> bool {
        let [old, new] = [existing, fresh].map(|one| one.tasks.first().map(|task| &task.title));
        existing.plan == fresh.plan && (fresh.plan.is_some() || old == new)
    }

    fn check_links(progress: &Progress, document: &Document, cx: &Context) -> Asked<Findings> {
        let (context, unread) = context_as_far_as_known(progress, document, cx)?;
        let bypasses = Bypass::all(progress, &context.link);
        let mut findings = Findings::from(
            bypasses.iter().map(|bypass| bypass.issue(context.text)).collect::<Vec<_>>(),
        );
        findings.issues.extend(bypass::gates_taken_away(&context));
        findings.issues.extend(bypass::several_open(progress, context.text));
        findings.issues.extend(context.plan_missing().map(Issue::warning));
        if !progress.is_finished()
            && let Some(plan) = context.link.plan()
        {
            findings.issues.extend(lint::lint(plan, progress));
        }
        if let Some((why, plan)) = unread.zip(progress.plan.as_deref()) {
            let reason = if why.callback_is_missing {
                format!("`files` lacks {}", quote(plan))
            } else {
                why.reason
            };
            findings.skip(context.text.path, "plan", reason);
        }
        Ok(findings)
    }

    #[cfg(test)]
    fn declare_types(types: &mut crate::api::typescript::Declarations) {
        use crate::work::gate::review;
        crate::api::typescript::declare!(
            types,
            state::ProgressState,
            state::TaskState,
            Status,
            review::GateReview,
            review::ReviewedFile
        );
        types.answer_keys::<review::GateReport>().answer::<verbs::FilesAnswer>();
    }
}

impl HasUnits<Progress> for ProgressWorkflow {
    fn units(&self, progress: &Progress, _: &Document) -> WorkUnits {
        units::of(progress)
    }

    fn intent(
        &self,
        progress: &Progress,
        unit: &UnitName,
        document: &Document,
        cx: &Context,
    ) -> Asked<Intent> {
        Ok(units::intent(unit, &ProgressContext::new(progress, &document.text, cx)?))
    }
}

impl ChecksCommits<Progress> for ProgressWorkflow {
    fn check_transition(
        &self,
        before: &Progress,
        after: &Progress,
        document: &Document,
        cx: &Context,
    ) -> Asked<Vec<Issue>> {
        Ok(bypass::hand_edits(before, &context_as_far_as_known(after, document, cx)?.0))
    }

    fn hold(
        &self,
        progress: &Progress,
        document: &Document,
        cx: &Context,
    ) -> Asked<Option<String>> {
        Ok(commit::held_back(&context_as_far_as_known(progress, document, cx)?.0))
    }

    fn check_commit(&self, comparison: &Comparison, cx: &Context) -> Asked<Findings> {
        commit::guard(comparison, cx)
    }
}

impl HasChecks<Progress> for ProgressWorkflow {
    fn ahead(
        &self,
        progress: &Progress,
        task: Option<&str>,
        document: &Document,
        cx: &Context,
    ) -> Asked<Option<Occasion>> {
        Ok(checks::ahead(task, &context_as_far_as_known(progress, document, cx)?.0))
    }

    fn taken(
        &self,
        before: &Progress,
        after: &Progress,
        _: &Document,
        _: &Config,
    ) -> Vec<Occasion> {
        checks::taken(before, after)
    }

    fn freeze(
        &self,
        progress: &Progress,
        document: &Document,
        cx: &Context,
    ) -> Asked<Option<Freeze>> {
        checks::freeze(progress, &document.text, cx)
    }
}

impl HasShortcuts for ProgressWorkflow {
    fn prefetch(&self, Document { text, .. }: &Document, cx: &Context) {
        let head: Vec<_> = text.lines(text.whole()).take(HEAD_LINES).collect();
        let header = header::Header::read(&head, usize::MAX, text, &mut Vec::new());
        let plan = header.plan.or(header.design);
        for path in
            plan.iter().flat_map(|plan| link::candidates(text.slice(plan.clone()), text.path))
        {
            let _ = cx.facts.read_file(&path);
        }
        let _ = cx.facts.repository();
        // The answer for an open task rests on the work tree.
        let is_in_a_row = |status: Status| text.content.contains(&format!("{} |", status.name()));
        if Status::ALL.into_iter().filter(|status| status.is_open()).any(is_in_a_row) {
            let _ = changes::uncommitted(cx.facts);
        }
    }
}

/// If the host cannot say whether there is a plan, the context has none, and this says why.
fn context_as_far_as_known<'a>(
    progress: &'a Progress,
    document: &'a Document,
    cx: &'a Context,
) -> Asked<(ProgressContext<'a>, Option<Unavailable>)> {
    Ok(match ProgressContext::new(progress, &document.text, cx).tolerate()? {
        Ok(context) => (context, None),
        Err(why) => (ProgressContext::without_plan(progress, &document.text, cx), Some(why)),
    })
}

fn without_record(path: &str, cx: &Context) -> Guidance {
    let init = LOCATION.init(path, cx).blank("plan", Blank::File);
    Guidance::without_record(path, init.why("create the record from a plan"))
}

fn summarize(path: &str, progress: &Progress) -> Summary {
    let ended = progress.ended();
    let position = match progress.under_way().next() {
        _ if progress.is_cancelled() => "cancelled".to_owned(),
        _ if progress.is_finished() => "finished".to_owned(),
        Some(task) => {
            format!("{ended}/{} task {} {}", progress.tasks.len(), task.id, task.status.name())
        }
        None => format!("{ended}/{}", progress.tasks.len()),
    };
    let branches = progress.branch.iter().cloned().collect();
    let tally = Some(Tally { done: ended, total: progress.tasks.len() });
    Summary { branches, tally, ..Summary::new(LOCATION.id_of(path), position) }
}
