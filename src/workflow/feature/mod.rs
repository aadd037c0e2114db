//! The `feature` workflow: phases, each on its own branch, merged into a feature branch.

mod change;
mod commit;
mod completions;
mod copies;
mod copies_in_git;
mod decision;
mod delivery;
mod directions;
pub mod fields;
mod hand_edit;
mod merge;
mod place;
mod record;
mod resolve;
mod route;
mod start;
mod state;
#[cfg(test)]
mod tests;
pub mod track;
mod transition;
mod units;
pub mod values;

pub use fields::key_names;
pub use state::FeatureState;

use super::hand_edit::InferredChanges;
use super::{Applied, Context, Detail, MOVED_ON, Purpose, Resolved, Summary, Valid, Workflow};
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source};
use crate::api::{
    Action, Failure, FailureCode, FieldChange, Guidance, Hint, Kind, Resolution, State,
};
use crate::document::Document;
use crate::document::text::{Edit, Text};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::quote;
use crate::work::unit::{UnitName, WorkUnits};
use change::{Change, Decision, Intent};
use copies::{Git, Latest, RecordCopies, Search};
use fields::Key;
use record::{Fields, Problem};
use resolve::{Next, Resolver};
use route::Route;
use state::{Attempt, Feature};
use transition::PhaseMove;

pub struct FeatureWorkflow;

impl Workflow for FeatureWorkflow {
    const KIND: Kind = Kind::Feature;
    const LOG: &'static str = record::LOG;
    const MARKS: &'static str = "a feature's frontmatter, with keys such as `phase_status`";
    const LINKS_TASKS: bool = true;

    type State = Fields;
    type Change = Change;

    fn set(arguments: &serde_json::Value) -> Result<Change, String> {
        Change::set(arguments)
    }

    fn decide(arguments: &serde_json::Value) -> Result<Change, String> {
        Change::decide(arguments)
    }

    fn has_marks(text: &Text, config: &Config) -> bool {
        record::has_marks(text, config)
    }

    fn read(document: &Document, config: &Config) -> Result<Fields, Vec<Issue>> {
        record::read(document, config)
    }

    fn check(fields: &Fields, document: &Document, config: &Config) -> Vec<Issue> {
        let (errors, mut warnings) = state::errors_and_warnings(fields, config);
        let path = document.text.path;
        if let Some(id) = fields
            .text(Key::Id)
            .filter(|id| config.is_among_features(path) && *id != names::id_of(path))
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
        _: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let record_copies = &RecordCopies::ask(record, cx)?;
        let Search { latest, unreadable, .. } = record_copies.search(cx)?;
        let doubt = unreadable.first().map(|place| record_copies.unreadable_warning(*place));
        let Some(latest) = &latest else {
            return Ok(Resolved {
                guidance: without_record(&record.path, doubt, cx),
                summary: None,
            });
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
        let Next { mut resolution, next_step, mut warnings } = next;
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
            tasks: latest
                .fields
                .text(Key::Tasks)
                .filter(|_| resolver.hands_over_to_tasks(&next_step))
                .map(str::to_owned),
            ..summarize(&latest.feature, resolution.finished.is_some(), record_copies, cx.config)
        };
        let mut guidance = Guidance { issues: warnings, ..resolution.into() };
        if cx.full {
            describe(&latest.fields, &mut guidance, cx.config);
        }
        if detail == Detail::Commands {
            resolver.direct(&next_step, &mut guidance)?;
        }
        Ok(Resolved { guidance, summary: Some(summary) })
    }

    fn describe(fields: &Fields, _: &Document, guidance: &mut Guidance, cx: &Context) -> Asked<()> {
        describe(fields, guidance, cx.config);
        Ok(())
    }

    fn apply(
        before: &Fields,
        change: &Change,
        record: &Source,
        document: &Document,
        cx: &Context,
    ) -> Asked<Applied<Fields>> {
        let record_copies = &RecordCopies::ask(record, cx)?;
        let rival = record_copies.search(cx)?.latest.and_then(|latest| latest.rival);
        let mut transition =
            PhaseMove { before, after: before.clone(), problems: Vec::new(), record_copies, cx };
        let refused = |problem: Problem| Applied {
            refusals: vec![problem.locate(document, cx.config)],
            ..Applied::new(before.clone())
        };

        // A command printed for another attempt may only be a repeat of the one that led here.
        let now = Attempt::new(before);
        let printed_for = change.expects.filter(|expected| Some(*expected) != now);
        let moved_on = || Problem::new(Key::Phase, Rule::StaleCommand, MOVED_ON);
        if printed_for.is_some_and(|attempt| Some(outcome(attempt, &change.intent)) != now) {
            return Ok(refused(moved_on()));
        }
        let entry = match (&change.intent, rival) {
            (Intent::Set(_), Some((place, branch))) => {
                let message = format!(
                    "an equal copy {} names the branch {branch}; a person must choose",
                    place.describe()
                );
                return Ok(refused(Problem::new(Key::ActiveBranch, Rule::StaleCopy, message)));
            }
            (Intent::Set(update), None) => transition.set(update, printed_for.is_some())?,
            (Intent::Decide { decision, reason }, rival) => {
                transition.decide(*decision, reason.as_deref(), rival.is_some())?
            }
        };
        let refusals = transition
            .problems
            .into_iter()
            .map(|problem| problem.locate(document, cx.config))
            .collect();
        let unless_repeat = printed_for.map(|_| moved_on().locate(document, cx.config));
        Ok(Applied { entry, refusals, unless_repeat, ..Applied::new(transition.after) })
    }

    fn write(
        before: &Fields,
        after: &Fields,
        document: &Document,
        config: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        record::write(before, after, document, config)
    }

    fn merge(
        record: &Source,
        arguments: &serde_json::Value,
        cx: &Context,
    ) -> Option<Asked<Result<String, Failure>>> {
        Some(match merge::Request::decode(arguments)? {
            Ok(request) => request.text(record, cx),
            Err(message) => Ok(Err(Failure::usage(message))),
        })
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

    fn template(
        path: &str,
        arguments: &serde_json::Value,
        cx: &Context,
    ) -> Asked<Result<String, Failure>> {
        start::template(path, arguments, cx)
    }

    fn elsewhere(record: &Source, purpose: Purpose, cx: &Context) -> Asked<Option<Failure>> {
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
        route.show();
        let (place, position) = (latest.place.describe(), position(&latest.feature, cx.config));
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

    fn repair(path: &str, issues: &[Issue], cx: &Context) -> Option<Hint> {
        let handle = cx.handle(Self::KIND, path, cx.shell);
        let mut set = None;
        for issue in issues.iter().filter(|issue| issue.is_error()) {
            let (flag, value) = match issue.rule {
                Rule::EvidenceLeft => ("--clear-evidence", None),
                Rule::BaselineMissing => ("--baseline", Some("commit")),
                Rule::BranchMissing => ("--branch", Some("branch")),
                Rule::ReasonMissing => ("--reason", Some("reason")),
                _ => return None,
            };
            let command = set.unwrap_or_else(|| cx.shell.handoff(&["set", &handle])).args(&[flag]);
            set = Some(value.into_iter().fold(command, |command, name| command.placeholder(name)));
        }
        set.map(|set| set.why("repair the record"))
    }

    fn units(fields: &Fields, _: &Document) -> WorkUnits {
        units::of(fields)
    }

    fn intent(
        _: &Fields,
        _: &UnitName,
        document: &Document,
        _: &Context,
    ) -> Asked<crate::work::unit::Intent> {
        Ok(units::intent(document))
    }

    fn check_transition(
        before: &Fields,
        after: &Fields,
        document: &Document,
        cx: &Context,
    ) -> Asked<Vec<Issue>> {
        let pair = Feature::new(before).zip(Feature::new(after));
        Ok(pair
            .and_then(|(before, after)| commit::compare(&before, &after, document, cx.config))
            .into_iter()
            .collect())
    }
}

/// The attempt that a command leads to from the one it was printed for.
fn outcome(attempt: Attempt, intent: &Intent) -> Attempt {
    match intent {
        Intent::Set(update) => Attempt {
            round: update.values.number(Key::Round).unwrap_or(attempt.round),
            phase: update.values.number(Key::Phase).unwrap_or(attempt.phase),
            ..attempt
        },
        Intent::Decide { decision: Decision::Restart, .. } => {
            Attempt { restarts: attempt.restarts.saturating_add(1), ..attempt }
        }
        Intent::Decide { decision: Decision::Approve, .. } => attempt,
    }
}

fn describe(fields: &Fields, guidance: &mut Guidance, config: &Config) {
    guidance.state = Some(State::Feature(fields.into()));
    guidance.phases =
        Feature::new(fields).map(|feature| track::of(&feature, config)).unwrap_or_default();
}

fn without_record(path: &str, doubt: Option<Issue>, cx: &Context) -> Guidance {
    match doubt {
        Some(doubt) => {
            Resolution::new(Action::StopAsk, format!("there is no record here; {}", doubt.message))
                .into()
        }
        None => {
            Guidance::without_record(path, cx.init(Kind::Feature, path).why("create the record"))
        }
    }
}

fn summarize(
    feature: &Feature,
    is_finished: bool,
    record_copies: &RecordCopies,
    config: &Config,
) -> Summary {
    let position = if is_finished { "finished".to_owned() } else { position(feature, config) };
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
