//! The `feature` workflow: phases, each on its own branch, merged into a feature branch.

mod apply;
mod change;
mod checks;
mod choices;
mod commit;
mod completions;
mod copies;
mod copies_in_git;
mod decision;
mod delivery;
mod directions;
mod fields;
mod forge;
mod hand_edit;
mod jump;
mod location;
mod log;
mod merge;
mod next;
mod place;
mod readiness;
mod record;
mod resolve;
mod route;
mod start;
mod state;
mod take_in;
#[cfg(test)]
mod tests;
mod track;
mod transition;
#[cfg(test)]
mod typescript;
mod units;
mod values;
mod waiver;

use super::Purpose;
use super::hand_edit::InferredChanges;
use super::location::id_or_path;
use super::{
    Applied, ChecksCommits, Context, Detail, Findings, HasChecks, HasCopies, HasShortcuts,
    HasUnits, Location, Resolved, Summary, Valid, Workflow,
};
use crate::api::Stop;
use crate::api::UnitName;
use crate::api::command::Blank;
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::Tolerate;
use crate::api::facts::{Asked, Source};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{
    Act, Action, Comparison, Failure, FailureCode, FieldChange, Guidance, Hint, Resolution,
};
use crate::document::Document;
use crate::document::merge::{Referee, Sides};
use crate::document::text::{Edit, Text};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::quote;
use crate::work::checks::Occasion;
use crate::work::contract::Freeze;
use crate::work::unit::WorkUnits;
use change::Change;
use copies::{Git, Latest, RecordCopies, Search};
use fields::Key;
use location::LOCATION;
use next::Next;
use record::{Fields, Problem};
use resolve::Resolver;
use route::Route;
use state::{Feature, PhaseStage};

pub struct FeatureWorkflow;

impl Workflow for FeatureWorkflow {
    type State = Fields;
    type Change = Change;

    const LOCATION: &'static dyn Location = LOCATION;
    const UNITS: Option<&'static dyn HasUnits<Fields>> = Some(&Self);
    const COMMITS: Option<&'static dyn ChecksCommits<Fields>> = Some(&Self);
    const CHECKS: Option<&'static dyn HasChecks<Fields>> = Some(&Self);
    const COPIES: Option<&'static dyn HasCopies> = Some(&Self);
    const SHORTCUTS: Option<&'static dyn HasShortcuts> = Some(&Self);

    fn flags(verb: Verb) -> &'static [Flag] {
        match verb {
            Verb::Init => fields::INIT_FLAGS,
            Verb::Set => fields::SET_FLAGS,
            Verb::Decide => fields::DECIDE_FLAGS,
        }
    }

    fn decode(verb: Verb, arguments: &Arguments) -> Result<Change, String> {
        if verb == Verb::Decide { Change::decide(arguments) } else { Change::set(arguments) }
    }

    fn read(document: &Document, config: &Config) -> Result<Fields, Vec<Issue>> {
        record::read(document, config)
    }

    fn check(fields: &Fields, document: &Document, config: &Config) -> Vec<Issue> {
        let (errors, mut warnings) = state::errors_and_warnings(fields, config);
        let path = document.text.path;
        if let Some(id) = fields
            .text(Key::Id)
            .filter(|id| LOCATION.holds(path, config) && *id != names::id_of(path))
        {
            let message =
                format!("the id is {}, but commands find a record by its file name", quote(id));
            warnings.push(Problem::new(Key::Id, Rule::IdMismatch, message));
        }
        let errors = errors.into_iter().map(|error| error.locate(document, config));
        let warnings =
            warnings.into_iter().map(|warning| warning.locate(document, config).warning());
        errors.chain(warnings).chain(record::slips(document, config)).collect()
    }

    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let mut resolved = resolve_latest(record, detail, cx)
            .tolerate()?
            .unwrap_or_else(|why| Resolved::unverified(&why));
        // Without git, the work tree's copy is all that can be described.
        if cx.full
            && resolved.summary.is_none()
            && let Some((_, fields)) = valid
        {
            resolved.guidance.description = track::describe(fields, None, cx)?;
        }
        Ok(resolved)
    }

    fn check_links(_: &Fields, _: &Document, _: &Context) -> Asked<Findings> {
        // A feature's only link is to its tasks, and the engine checks that link.
        Ok(Findings::default())
    }

    fn is_same_start(existing: &Fields, fresh: &Fields) -> bool {
        existing == fresh
    }

    fn apply(
        (document, before): &Valid<Self>,
        change: &Change,
        token: Option<&str>,
        record: &Source,
        cx: &Context,
    ) -> Asked<Applied<Fields>> {
        apply::apply(before, change, token, record, document, cx)
    }

    fn write(
        before: &Fields,
        after: &Fields,
        document: &Document,
        config: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        record::write(before, after, document, config)
    }

    fn aligned(
        _: &Fields,
        copies: Sides<Option<&Fields>>,
        referee: &mut Referee,
    ) -> Option<Fields> {
        Some(merge::fields(copies, referee))
    }

    fn may_hold(fields: &Fields, _: &Act, document: &Document, cx: &Context) -> Asked<bool> {
        commit::may_hold(fields, &document.text, cx)
    }

    fn completions(text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>> {
        Ok(completions::of(text, cx.config))
    }

    fn infer_changes(
        (before, _): (&Fields, &Document),
        (after, _): (&Fields, &Document),
    ) -> InferredChanges {
        hand_edit::of(before, after)
    }

    fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
        start::template(path, arguments, cx)
    }

    #[cfg(test)]
    fn declare_types(types: &mut crate::api::typescript::Declarations) {
        typescript::declare(types);
    }
}

impl HasUnits<Fields> for FeatureWorkflow {
    fn units(&self, fields: &Fields, _: &Document) -> WorkUnits {
        units::of(fields)
    }

    fn intent(
        &self,
        _: &Fields,
        _: &UnitName,
        document: &Document,
        _: &Context,
    ) -> Asked<crate::work::unit::Intent> {
        Ok(units::intent(document))
    }
}

impl ChecksCommits<Fields> for FeatureWorkflow {
    fn check_transition(
        &self,
        before: &Fields,
        after: &Fields,
        document: &Document,
        cx: &Context,
    ) -> Asked<Vec<Issue>> {
        commit::compare(before, after, document, cx)
    }

    fn hold(&self, fields: &Fields, document: &Document, cx: &Context) -> Asked<Option<String>> {
        commit::hold(fields, document, cx)
    }

    fn check_commit(&self, commit: &Comparison, cx: &Context) -> Asked<Findings> {
        jump::check(commit, cx)
    }
}

impl HasChecks<Fields> for FeatureWorkflow {
    fn ahead(
        &self,
        fields: &Fields,
        task: Option<&str>,
        _: &Document,
        cx: &Context,
    ) -> Asked<Option<Occasion>> {
        Ok(if task.is_some() { None } else { checks::ahead(fields, cx.config) })
    }

    fn taken(
        &self,
        before: &Fields,
        after: &Fields,
        _: &Document,
        config: &Config,
    ) -> Vec<Occasion> {
        checks::taken(before, after, config)
    }

    fn freeze(&self, fields: &Fields, document: &Document, cx: &Context) -> Asked<Option<Freeze>> {
        Ok(checks::freeze(fields, document.text.path, cx))
    }
}

impl HasCopies for FeatureWorkflow {
    fn merge(
        &self,
        record: &Source,
        arguments: &Arguments,
        token: Option<&str>,
        cx: &Context,
    ) -> Result<Option<Applied<String>>, Stop> {
        take_in::revision_in(arguments)?
            .map(|revision| take_in::take_in(&revision, token, record, cx))
            .transpose()
    }

    fn elsewhere(&self, record: &Source, purpose: Purpose, cx: &Context) -> Asked<Option<Failure>> {
        let record_copies = &RecordCopies::ask(record, cx)?;
        let Search { latest, is_alive, .. } = record_copies.search(cx)?;
        // A feature that was given up and deleted everywhere may begin again.
        let may_replace = |latest: &Latest| {
            purpose == Purpose::Create && !is_alive && !latest.feature.is_in_last_phase(cx.config)
        };
        let Some(latest) =
            latest.filter(|latest| record_copies.is_stale_here(latest) && !may_replace(latest))
        else {
            return Ok(None);
        };
        let mut route = Route::new(&latest, record_copies, cx)?;
        route.reach_latest()?;
        route.show("go on from there");
        let place = latest.place.describe();
        let position = position(&latest.feature, cx.config);
        let message = format!(
            "the record's latest copy is {place} ({position}); a change here would split it in two"
        );
        Ok(Some(Failure {
            issues: vec![Issue::new(&record.path, Rule::StaleCopy, message)],
            help: route.hints(),
            ..Failure::new(
                FailureCode::Refused,
                format!("the latest copy is {place}; nothing was written"),
            )
        }))
    }
}

impl HasShortcuts for FeatureWorkflow {
    fn repair(&self, path: &str, issues: &[Issue], cx: &Context) -> Option<Hint> {
        let mut set = cx.shell.handoff("set").on(&id_or_path(LOCATION, path, cx.shell, cx.config));
        for issue in issues.iter().filter(|issue| issue.is_error()) {
            set = match issue.rule {
                Rule::EvidenceLeft => set.switch("clear_evidence"),
                Rule::BaselineMissing => set.blank("baseline", Blank::Commit),
                Rule::BranchMissing => set.blank("branch", Blank::Branch),
                Rule::ReasonMissing => set.blank("reason", Blank::Reason),
                _ => return None,
            };
        }
        Some(set.why("repair the record"))
    }
}

fn resolve_latest(record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved> {
    let record_copies = &RecordCopies::ask(record, cx)?;
    let Search { latest, unreadable, .. } = record_copies.search(cx)?;
    let doubt = unreadable.first().map(|place| record_copies.unreadable_warning(*place));
    let Some(latest) = &latest else {
        return Ok(Resolved { guidance: without_record(&record.path, doubt, cx), summary: None });
    };

    let resolver = Resolver { latest, record_copies, cx };
    let mut next = resolver.next()?;
    match doubt {
        // That copy may have started the phase already.
        Some(doubt) if matches!(next.resolution.action, Action::Start | Action::Advance) => {
            next = Resolution::new(Action::StopAsk, doubt.message).into();
        }
        doubt => next.warnings.extend(doubt),
    }
    let Next { mut resolution, next_step, mut warnings, pr } = next;
    if !latest.place.is_here() && latest.rival.is_none() && resolution.finished.is_none() {
        resolution.reason += &format!(" (record {})", latest.place.describe());
    }
    if matches!(record_copies.git, Git::Unchecked) {
        let message = "the host offers no git, so other copies of the record were not checked";
        warnings.push(Issue::new(&record.path, Rule::FactUnavailable, message).warning());
    }
    let summary = Summary {
        is_here: latest.place.is_here()
            && !latest.place.is_deleted()
            && resolution.finished.is_none(),
        tasks: match latest.fields.text(Key::Tasks) {
            Some(tasks) if resolver.hands_over_to_tasks(&next_step) => Some(tasks.to_owned()),
            _ => None,
        },
        ..summarize(&latest.feature, resolution.finished.is_some(), record_copies, cx.config)
    };
    let mut guidance = Guidance { issues: warnings, ..resolution.into() };
    if detail == Detail::Commands
        && let Some(text) = record_copies.text_in(latest.place)
        && let Ok(document) = Document::parse(&record.path, text)
    {
        guidance.remarks = log::remarks(&document, latest.feature.attempt);
    }
    if cx.full {
        guidance.description = track::describe(&latest.fields, pr, cx)?;
    }
    if detail == Detail::Commands {
        resolver.direct(&next_step, &mut guidance)?;
    }
    Ok(Resolved { guidance, summary: Some(summary) })
}

fn without_record(path: &str, doubt: Option<Issue>, cx: &Context) -> Guidance {
    match doubt {
        Some(doubt) => {
            Resolution::new(Action::StopAsk, format!("there is no record here; {}", doubt.message))
                .into()
        }
        None => Guidance::without_record(path, LOCATION.init(path, cx).why("create the record")),
    }
}

fn summarize(
    feature: &Feature,
    is_finished: bool,
    record_copies: &RecordCopies,
    config: &Config,
) -> Summary {
    let position = if is_finished && feature.stage != PhaseStage::Cancelled {
        "finished".to_owned()
    } else {
        position(feature, config)
    };
    let own = Some(&feature.feature_branch)
        .filter(|branch| record_copies.default_branch() != Some(branch));
    let branches =
        own.into_iter().chain(feature.work().map(|work| &work.branch)).cloned().collect();
    Summary {
        branches,
        tally: Some(track::tally(feature, config)),
        ..Summary::new(&feature.id, position)
    }
}

fn position(feature: &Feature, config: &Config) -> String {
    format!("phase {} {}", state::label(feature.attempt.phase, config), feature.status().name())
}
