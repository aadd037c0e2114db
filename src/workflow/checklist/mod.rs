//! The `checklist` workflow: the boxes in another tool's task file. It reads the `tasks.md` of spec-kit, OpenSpec, Kiro
//! and cc-sdd, and any other Markdown list of boxes.
//!
//! The boxes alone say what is done. All else is in a [`log`] of ours, which is the record that the engine works on.

mod adoption;
mod apply;
mod change;
mod checks;
mod commands;
mod commit;
mod context;
mod decision;
mod ending;
mod finding;
mod guide;
mod history;
mod list;
mod location;
mod log;
mod merge;
mod rewording;
mod spec;
mod standing;
mod state;
#[cfg(test)]
mod tests;
mod ticks;
mod tool;
mod transition;
mod units;
mod versions;
mod wave;
mod work;

use super::hand_edit::InferredChanges;
use super::{
    Applied, ChecksCommits, Context, Detail, Findings, HasChecks, HasTaskFiles, HasUnits, Location,
    Resolved, Summary, Valid, Workflow,
};
use crate::api::command::Blank;
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{
    Act, Action, Comparison, Content, Failure, FieldChange, Guidance, Pattern, Resolution, UnitName,
};
use crate::document::Document;
use crate::document::merge::Tracks;
use crate::document::text::{Edit, Text};
use crate::issue::Issue;
use crate::work::checks::Occasion;
use crate::work::gate::log::Event;
use crate::work::unit::{Intent, Unit, WorkUnits};
use change::Change;
use context::{Checklist, NoList};
use history::History;
use location::LOCATION;
use log::{Log, Logged};
use tool::{Place, Tool};

pub struct ChecklistWorkflow;

impl Workflow for ChecklistWorkflow {
    type State = Log;
    type Change = Change;

    const LOCATION: &'static dyn Location = LOCATION;
    const UNITS: Option<&'static dyn HasUnits<Log>> = Some(&Self);
    const COMMITS: Option<&'static dyn ChecksCommits<Log>> = Some(&Self);
    const CHECKS: Option<&'static dyn HasChecks<Log>> = Some(&Self);
    const TASK_FILES: Option<&'static dyn HasTaskFiles> = Some(&Self);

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

    fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
        adoption::template(path, arguments, cx)
    }

    fn is_same_start(existing: &Log, fresh: &Log) -> bool {
        let gating = |log| History::of(log).gating().map(|(gating, _)| gating);
        existing.file == fresh.file && gating(existing) == gating(fresh)
    }

    fn read(document: &Document, _: &Config) -> Result<Log, Vec<Issue>> {
        Log::read(document).map_err(|issue| vec![issue])
    }

    fn check(log: &Log, _: &Document, _: &Config) -> Vec<Issue> {
        log.warnings.0.clone()
    }

    fn check_links(log: &Log, document: &Document, cx: &Context) -> Asked<Findings> {
        let mut findings = Findings::default();
        let is_over = log.is_cancelled() || History::of(log).has_ended();
        match Checklist::open(log, &document.text, cx).tolerate()? {
            Ok(Ok(checklist)) if checklist.is_finished() => {}
            Ok(Ok(checklist)) => {
                findings.issues = [ticks::issues(&checklist), checklist.list.warnings].concat()
            }
            Ok(Err(NoList::Unreadable(issue)))
                if log.adoption().is_some() && !log.is_cancelled() =>
            {
                findings.issues.push(issue)
            }
            Ok(Err(NoList::Unreadable(issue))) => findings.issues.push(issue.warning()),
            Ok(Err(NoList::Missing)) if is_over => {}
            Ok(Err(NoList::Missing)) => {
                findings.issues.push(log.file_missing(&document.text).warning())
            }
            Err(why) => findings.skip(document.text.path, "task file", why.reason),
        }
        Ok(findings)
    }

    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let (path, id) = (&record.path, LOCATION.id_of(&record.path));
        let Some((document, log)) = valid else {
            let init = LOCATION
                .init(path, cx)
                .blank("plan", Blank::File)
                .why("track a Markdown list of boxes");
            return Ok(Resolved { guidance: Guidance::without_record(path, init), summary: None });
        };
        let summary = |position: &str| Summary::new(id, position.to_owned());
        // A project may have a thousand of these, and a list of its records need not read them.
        if detail == Detail::Action && log.adoption().is_none() && tool::is_archived(&log.file) {
            return Ok(Resolved {
                guidance: ending::closed("it is archived".to_owned()),
                summary: Some(summary("finished")),
            });
        }
        // Asked early, so that they share a round with the task file.
        let _ = (LOCATION.handle(path, cx), cx.facts.repository());
        let (guidance, summary) = match Checklist::open(log, &document.text, cx)? {
            Ok(checklist) => {
                let mut guidance = guide::guide(&checklist, detail)?;
                if cx.full {
                    guidance.describe(state::of(&checklist));
                }
                (guidance, state::summarize(id, &checklist))
            }
            Err(NoList::Unreadable(issue)) if !log.is_cancelled() => {
                let guidance = Resolution::new(Action::StopAsk, &issue.message).into();
                (guidance, Summary { faults: vec![issue], ..summary("invalid") })
            }
            Err(_) => {
                let guidance = ending::without_file(log, &document.text, cx)?;
                let position = if guidance.resolution.finished.is_some() {
                    "finished"
                } else {
                    "no task file"
                };
                (guidance, summary(position))
            }
        };
        Ok(Resolved { guidance, summary: Some(summary) })
    }

    fn apply(
        (document, before): &Valid<Self>,
        change: &Change,
        token: Option<&str>,
        _: &Source,
        cx: &Context,
    ) -> Asked<Applied<Log>> {
        apply::apply(before, change, token, &document.text, cx)
    }

    fn write(
        before: &Log,
        after: &Log,
        document: &Document,
        _: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        before.edits_to(after, document)
    }

    fn infer_changes(
        (before, _): (&Log, &Document),
        (after, _): (&Log, &Document),
    ) -> InferredChanges {
        let mut inferred = InferredChanges::default();
        let is_event = |logged: &&Logged| logged.entry.event != Event::Noted;
        let are_same =
            before.entries.iter().filter(is_event).eq(after.entries.iter().filter(is_event));
        if !are_same || before.file != after.file {
            inferred.object("the log is the evidence of each review and approval, and only `set` and `decide` write it");
        }
        inferred
    }

    fn tracks(log: &Log, _: &Document) -> Tracks {
        merge::tracks(log)
    }

    fn awaited(log: &Log) -> Option<String> {
        merge::awaited(log)
    }

    fn may_hold(log: &Log, act: &Act, document: &Document, cx: &Context) -> Asked<bool> {
        commit::may_hold(act, log, &document.text, cx)
    }

    fn completions(_: &Text, _: &Context) -> Asked<Vec<CompletionSite>> {
        Ok(Vec::new())
    }

    #[cfg(test)]
    fn declare_types(types: &mut crate::api::typescript::Declarations) {
        crate::api::typescript::declare!(types, state::ChecklistState, state::ChecklistTask);
    }
}

impl HasTaskFiles for ChecklistWorkflow {
    fn patterns(&self) -> Vec<Pattern> {
        let pattern = |tool: Tool| Pattern {
            folder: tool.folder().to_owned(),
            suffix: tool::FILE_NAME.to_owned(),
            deep: true,
        };
        Tool::ALL.map(pattern).into()
    }

    fn is_usual_place(&self, path: &str) -> bool {
        Place::of(path).is_some()
    }

    fn plans_other_work(&self, path: &str, own: &str) -> bool {
        tool::plans_other_work(path, own)
    }

    fn record_for(&self, file: &Source, cx: &Context) -> Asked<Option<Source>> {
        finding::record_for(file, cx)
    }

    fn task_file(&self, record: &Source, cx: &Context) -> Asked<Option<String>> {
        let Some(named) = finding::named_file(record) else { return Ok(None) };
        if tool::is_archived(&named) && !finding::is_tracked(record) {
            return Ok(Some(named));
        }
        Ok(finding::open(&named, cx).tolerate()?.ok().flatten().map(|(path, _)| path))
    }

    fn is_tracked(&self, record: &Source) -> bool {
        finding::is_tracked(record)
    }

    fn infer_ticks(
        &self,
        record: &Source,
        edited: &Content,
        cx: &Context,
    ) -> Asked<Option<(InferredChanges, Content)>> {
        match record.text.as_ref().and_then(|text| Log::parse(&record.path, text)) {
            Some((_, log)) if log.adoption().is_some() && !log.is_cancelled() => {
                ticks::infer(&log, edited, cx)
            }
            _ => Ok(None),
        }
    }
}

impl HasUnits<Log> for ChecklistWorkflow {
    fn units(&self, log: &Log, _: &Document) -> WorkUnits {
        units::logged(log)
    }

    fn planned(&self, log: &Log, document: &Document, cx: &Context) -> Asked<Vec<Unit>> {
        Ok(Checklist::open(log, &document.text, cx)?
            .as_ref()
            .map(units::listed)
            .unwrap_or_default())
    }

    fn intent(
        &self,
        log: &Log,
        unit: &UnitName,
        document: &Document,
        cx: &Context,
    ) -> Asked<Intent> {
        let checklist = Checklist::open(log, &document.text, cx)?;
        Ok(checklist.map(|checklist| units::intent(unit, &checklist)).unwrap_or_default())
    }
}

impl ChecksCommits<Log> for ChecklistWorkflow {
    fn check_transition(
        &self,
        before: &Log,
        after: &Log,
        document: &Document,
        _: &Context,
    ) -> Asked<Vec<Issue>> {
        Ok(Vec::from_iter(commit::edited_away(before, after, &document.text)))
    }

    fn hold(&self, log: &Log, document: &Document, cx: &Context) -> Asked<Option<String>> {
        commit::held_back(log, &document.text, cx)
    }

    fn check_commit(&self, commit: &Comparison, cx: &Context) -> Asked<Findings> {
        commit::guard(commit, cx)
    }
}

impl HasChecks<Log> for ChecklistWorkflow {
    fn ahead(
        &self,
        log: &Log,
        task: Option<&str>,
        document: &Document,
        cx: &Context,
    ) -> Asked<Option<Occasion>> {
        let opened = Checklist::open(log, &document.text, cx)?;
        opened.map_or(Ok(None), |checklist| checks::ahead(task, &checklist))
    }

    fn taken(&self, before: &Log, after: &Log, _: &Document, _: &Config) -> Vec<Occasion> {
        checks::taken(before, after)
    }

    fn own_file<'s>(&self, log: &'s Log) -> Option<&'s str> {
        Some(&log.file)
    }
}
