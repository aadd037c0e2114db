//! The `loop` workflow: a plan's tasks go through seats, verifies and fix rounds under a live cap.
//! The next steps are a function of the plan and of an append-only ledger, in kanban-flow's formats.

mod admit;
mod answer;
mod apply;
mod cancel;
mod change;
mod commands;
mod completions;
mod formatter;
mod guide;
mod hand_edit;
mod hashed_tests;
mod item;
mod ledger;
mod live;
mod location;
mod merge;
mod remarks;
mod resolution;
mod schedule;
mod start;
mod state;
#[cfg(test)]
mod tests;

mod units;
pub mod verbs;
mod views;

use super::Purpose;
use super::hand_edit::InferredChanges;
use super::{
    Applied, ChecksCommits, Context, Detail, Findings, HasCompanions, HasShortcuts, HasUnits,
    Location, Resolved, Summary, Valid, Workflow,
};
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{Act, Action, Companion, Failure, FieldChange, Resolution, Tally};
use crate::document::Document;
use crate::document::merge::Tracks;
use crate::document::text::{Edit, Text};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words;
use change::Change;
use guide::Guide;
use item::Item;
use ledger::{Entry, Ledger};
use location::LOCATION;
use schedule::agenda::Agenda;
use schedule::phase::Phase;
use schedule::{Board, LoopContext};
use state::Run;

pub struct LoopWorkflow;

impl Workflow for LoopWorkflow {
    type State = Ledger;
    type Change = Change;

    const LOCATION: &'static dyn Location = LOCATION;
    const UNITS: Option<&'static dyn HasUnits<Ledger>> = Some(&Self);
    const COMMITS: Option<&'static dyn ChecksCommits<Ledger>> = Some(&Self);
    const COMPANIONS: Option<&'static dyn HasCompanions> = Some(&Self);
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

    fn read(document: &Document, _: &Config) -> Result<Ledger, Vec<Issue>> {
        let ledger = Ledger::read(&document.text);
        if !ledger.has_marks() {
            let message = format!(
                "a ledger starts with `# {}`, and this has no such line and no entry",
                ledger::TITLE
            );
            return Err(vec![Issue::new(document.text.path, Rule::SectionMissing, message)]);
        }
        Ok(ledger)
    }

    /// One bad line never disables a ledger. Whether an unreadable one matters depends on the run.
    fn check(ledger: &Ledger, document: &Document, _: &Config) -> Vec<Issue> {
        let slips = ledger.entries.iter().filter(|entry| !entry.is_unreadable());
        slips.filter_map(|entry| entry.warning(document.text.path)).collect()
    }

    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let path = &record.path;
        let Some((document, ledger)) = valid else {
            return Ok(Resolved { guidance: start::without_record(path, cx)?, summary: None });
        };
        if ledger.is_cancelled() {
            return cancel::resolve(ledger, &document.text, detail, cx);
        }
        let (item, handle) = (Item::read(path, ledger, cx), LOCATION.handle(path, cx));
        let summary = |position| Summary::new(LOCATION.id_of(path), position);
        let (item, handle) = match (item?, handle?) {
            (Ok(item), handle) if !item.plan.tasks.is_empty() => (item, handle),
            (item, _) => {
                let plan = item.as_ref().map_or(path, |item| &item.plan.path);
                let reason = format!("{plan} has no Task Breakdown table with tasks");
                let summary = Summary {
                    faults: item.err().unwrap_or_default(),
                    ..summary("no tasks".to_owned())
                };
                return Ok(Resolved {
                    guidance: Resolution::new(Action::Plan, reason).into(),
                    summary: Some(summary),
                });
            }
        };
        let run = Run::of(&ledger.entries);
        let board = Board::of(LoopContext { item: &item, ledger, run: &run, cx })?;
        let steps = Agenda::steps(&board, cx.is_resumed)?;
        let mut guidance = match detail {
            Detail::Action => resolution::of(&board, &steps, cx.is_resumed).into(),
            Detail::Commands => Guide::new(&board, &handle).guidance(&steps, cx.is_resumed),
        };
        if detail == Detail::Commands {
            guidance.remarks = remarks::of(ledger, &run);
        }
        guidance.issues.extend(unreadable(ledger, &run, path).map(Issue::warning));
        guidance.issues.extend(lost_tests(&board)?);
        if cx.full {
            guidance.describe(views::state(&board)?);
        }
        let total = board.tasks.len();
        let done = total - board.incomplete().count();
        let summary =
            Summary { tally: Some(Tally { done, total }), ..summary(format!("{done}/{total}")) };
        Ok(Resolved { guidance, summary: Some(summary) })
    }

    fn apply(
        (_, before): &Valid<Self>,
        change: &Change,
        token: Option<&str>,
        record: &Source,
        cx: &Context,
    ) -> Asked<Applied<Ledger>> {
        // Asked early, so that it shares a round.
        let _ = LOCATION.handle(&record.path, cx);
        apply::apply(before, change, token, &record.path, cx)
    }

    fn write(
        before: &Ledger,
        after: &Ledger,
        document: &Document,
        _: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        Ok(ledger::edit::edits(before, after, &document.text))
    }

    fn tracks(_: &Ledger, document: &Document) -> Tracks {
        merge::tracks(&document.text)
    }

    fn may_hold(ledger: &Ledger, act: &Act, document: &Document, cx: &Context) -> Asked<bool> {
        live::may_hold(act, ledger, document.text.path, cx)
    }

    fn completions(text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>> {
        completions::of(text, cx)
    }

    fn infer_changes(
        (before, _): (&Ledger, &Document),
        (after, _): (&Ledger, &Document),
    ) -> InferredChanges {
        hand_edit::of(before, after)
    }

    fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
        start::header(path, arguments, cx)
    }

    fn is_same_start(existing: &Ledger, fresh: &Ledger) -> bool {
        // kanban-flow may have written the plan's absolute path.
        let is_same = |own: &str, plan: &str| match names::inside_project(own) {
            Some(own) => own == plan,
            None => own.ends_with(&format!("/{plan}")),
        };
        existing.plan().is_none_or(|own| fresh.plan().is_some_and(|plan| is_same(own, plan)))
    }

    fn check_links(ledger: &Ledger, document: &Document, cx: &Context) -> Asked<Findings> {
        let (path, run) = (document.text.path, Run::of(&ledger.entries));
        let mut findings = Findings::from(unreadable(ledger, &run, path).collect::<Vec<_>>());
        // An old, finished ledger must not block a commit.
        let is_history = ledger.is_cancelled()
            || (!run.tracks.is_empty() && run.tracks.values().all(|track| track.ending.is_some()));
        match item::find_plan(path, ledger.plan(), cx).tolerate()? {
            Ok(Ok(_)) => {}
            Ok(Err(faults)) => findings.issues.extend(
                faults.into_iter().map(|fault| if is_history { fault.warning() } else { fault }),
            ),
            Err(why) => findings.skip(path, "plan", why.reason),
        }
        Ok(findings)
    }

    #[cfg(test)]
    fn declare_types(types: &mut crate::api::typescript::Declarations) {
        use commands::chronicle::*;
        use commands::conclude::VerifyAnswer;
        use commands::figures::{Figures, StatsAnswer};
        use commands::order::{VerifyOrder, VerifyQuery};
        use commands::tasks::*;
        use verbs::*;
        use views::*;
        crate::api::typescript::declare!(
            types,
            LoopState,
            LoopTask,
            LoopTaskStatus,
            InFlight,
            answer::StepMode,
            TaskRow,
            Overlap,
            Developers,
            GraphSummary,
            Figures,
            VerifyQuery,
            Shift,
            Moment,
            CapChange,
            Ruling
        );
        crate::api::typescript::declare!(
            types,
            LoopLocateRequest,
            TasksRequest,
            StatsRequest,
            OrderRequest,
            ConcludeRequest
        );
        types
            .answer::<TasksAnswer>()
            .answer::<StatsAnswer>()
            .answer::<commands::metrics::HistoryAnswer>();
        types.answer::<VerifyOrder>().answer::<VerifyAnswer>().answer::<Chronicle>();
        types.answer_keys::<answer::LoopReport>().step_keys::<answer::LoopStep>();
        types.line("/** A verify's answer, once its block is in the log. */\nexport type LoggedVerifyAnswer = Omit<VerifyAnswer, \"block\">;");
        types.answers.push("LoggedVerifyAnswer".to_owned());
    }
}

impl ChecksCommits<Ledger> for LoopWorkflow {
    fn check_transition(
        &self,
        before: &Ledger,
        after: &Ledger,
        document: &Document,
        _: &Context,
    ) -> Asked<Vec<Issue>> {
        Ok(Vec::from_iter(ledger::edit::rewritten(before, after, document.text.path)))
    }

    fn hold(&self, ledger: &Ledger, document: &Document, cx: &Context) -> Asked<Option<String>> {
        live::unfinished_work(ledger, document.text.path, cx)
    }
}

impl HasCompanions for LoopWorkflow {
    fn companions(&self, record: &Source, purpose: Purpose, cx: &Context) -> Asked<Vec<Companion>> {
        let checklist =
            Ledger::of(record).map(|ledger| start::checklist(&ledger, &record.path, purpose, cx));
        let ignore_file =
            if purpose == Purpose::Create { formatter::ignore_file(cx) } else { Ok(None) };
        Ok(checklist.transpose()?.flatten().into_iter().chain(ignore_file?).collect())
    }
}

impl HasShortcuts for LoopWorkflow {
    fn prefetch(&self, document: &Document, cx: &Context) {
        Item::prefetch(document.text.path, cx);
    }
}

/// An unreadable line is an error while it holds a task that is not complete.
fn unreadable<'a>(ledger: &'a Ledger, run: &'a Run, path: &'a str) -> impl Iterator<Item = Issue> {
    let is_cancelled = ledger.is_cancelled();
    let issue = move |entry: &Entry| {
        let warning = entry.warning(path)?;
        let holds = |task: &&str| {
            !is_cancelled
                && !run.is_complete(task)
                && run.track(task).unreadable.binary_search(&entry.at).is_ok()
        };
        Some(match entry.event.task().filter(holds) {
            Some(task) => {
                entry.issue(path, warning.rule, format!("{task} is held: {}", warning.message))
            }
            None => warning,
        })
    };
    let unanswered = run.unanswered.iter().filter_map(|at| ledger.entry(*at)).map(|entry| {
        let message = format!("line {0} answers nothing that was started, and is passed over; mend it with `set --repair {0}`", entry.at);
        entry.issue(path, Rule::SeatNotOpen, message).warning()
    });
    ledger.entries.iter().filter(|entry| entry.is_unreadable()).filter_map(issue).chain(unanswered)
}

/// A hashed test that is nowhere may be a slip in the line, or may have been deleted.
fn lost_tests(board: &Board) -> Asked<Vec<Issue>> {
    let unchecked = board
        .tasks
        .iter()
        .filter(|one| matches!(&one.phase, Phase::Checking(checks) if !checks.have_begun));
    let mut issues = Vec::new();
    for one in unchecked.filter(|one| one.track.decided < one.track.work.changed) {
        let gone = board.context.tampered(one.task, &one.commits())?.gone;
        let message = format!(
            "{} was hashed for {}, and is in neither its commit nor the work tree",
            words::some_of(gone.iter().map(String::as_str)),
            one.id()
        );
        let issue = Issue {
            line: one.track.hashed,
            ..Issue::new(board.context.item.path, Rule::TestMissing, message)
        };
        issues.extend((!gone.is_empty()).then(|| issue.warning()));
    }
    Ok(issues)
}
