//! The `review` workflow: a checkpoint at which reviewers give verdicts. It chooses the members of a
//! claude-cabinet project, checks what they return and says what follows. The harness runs them.

mod answer;
mod apply;
mod author;
mod brief;
mod cabinet;
mod change;
mod commit;
mod completions;
mod context;
mod criteria;
mod delta;
mod escalation;
mod fingerprint;
pub mod functions;
mod location;
mod log;
mod material;
mod merge;
mod read;
mod record;
mod resolve;
mod schema;
mod selection;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod verdict;
mod views;
mod write;

use super::hand_edit::{Flags, InferredChanges};
use super::unsaved;
use super::{Applied, Context, Detail, Findings, Location, Resolved, Summary, Valid, Workflow};
use super::{ChecksCommits, Reviews};
use crate::api::command::Blank;
use crate::api::command::Invocation;
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::config::reviews::{Required, Scope};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{Act, Action, Comparison, DiffQuery, OwnKeys, UnderReview, UnitName};
use crate::api::{Failure, FieldChange, Guidance, Tally};
use crate::document::Document;
use crate::document::merge::{Referee, Sides};
use crate::document::text::{Edit, Text};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::work::secrets;
use crate::work::unit::Checkpoint;
use answer::ReviewAttachments;
use change::{Change, Start};
use context::{ReviewContext, SubjectState};
use location::LOCATION;
use resolve::Next;
use state::Review;

pub struct ReviewWorkflow;

impl Workflow for ReviewWorkflow {
    type State = Review;
    type Change = Change;

    const LOCATION: &'static dyn Location = LOCATION;
    const COMMITS: Option<&'static dyn ChecksCommits<Review>> = Some(&Self);
    const REVIEWS: Option<&'static dyn Reviews<Review>> = Some(&Self);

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

    fn read(document: &Document, config: &Config) -> Result<Review, Vec<Issue>> {
        let mut review = read::read(document).map_err(|issue| vec![issue])?;
        if let Some(link) = &mut review.link {
            link.subject = config.real_path(&link.subject);
        }
        Ok(review)
    }

    /// What cannot be read is an error already, and where it lies is the engine's to check.
    fn check(_: &Review, _: &Document, _: &Config) -> Vec<Issue> {
        Vec::new()
    }

    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let path = &record.path;
        let Some((document, review)) = valid else {
            return Ok(Resolved { guidance: without_record(path, cx), summary: None });
        };
        let handle = LOCATION.handle(path, cx);
        // A list is no place to wake a finished review that holds nothing.
        let is_history = detail == Detail::Action
            && review.link.is_none()
            && matches!(Next::of(&ReviewContext::on_record(review)), Next::Nothing(_));
        let context = &if is_history {
            ReviewContext::on_record(review)
        } else {
            ReviewContext::of(review, cx)?
        };
        let next = Next::of(context);
        let mut guidance = resolve::guide(&next, context, &handle?, cx);
        guidance.remarks = log::remarks(document);
        if detail == Detail::Commands {
            let (id, text) = (names::id_of(path), &document.text);
            let save = if review.is_cancelled() {
                unsaved::commit_cancel(id, text, cx)?
            } else if review.is_halted() {
                unsaved::commit_halt(id, text, cx)?
            } else if matches!(next, Next::Nothing(_)) && log::has_decision(document) {
                unsaved::commit_settlement(id, text, cx)?
            } else {
                None
            };
            guidance.help.splice(0..0, save);
        }
        guidance.issues.extend(
            context
                .warnings
                .iter()
                .cloned()
                .chain(dangling(context, path))
                .chain(blind(context, path)),
        );
        guidance.issues.extend(
            context
                .material
                .as_ref()
                .and_then(|material| secrets::warn_of_new(&material.changed, path)),
        );
        if cx.full {
            guidance.describe(views::state(context));
        }
        if let Next::Escalated(escalation) = &next
            && cx.full
            && detail == Detail::Commands
            && !escalation.owed.is_empty()
        {
            let briefs = brief::briefs(&escalation.owed, context, path, cx)?;
            guidance.attachments = OwnKeys::of(&ReviewAttachments { briefs });
        }
        if review.scope != Scope::PreImpl {
            let paths =
                context.material.as_ref().map_or(&review.files, |material| &material.files).clone();
            guidance.under_review =
                Some(UnderReview::of(vec![DiffQuery { base: review.base.clone(), paths }]));
        }
        Ok(Resolved { guidance, summary: Some(summarize(&next, context, path)) })
    }

    fn apply(
        (_, before): &Valid<Self>,
        change: &Change,
        token: Option<&str>,
        record: &Source,
        cx: &Context,
    ) -> Asked<Applied<Review>> {
        apply::apply(before, change, token.is_some(), &record.path, cx)
    }

    fn write(
        before: &Review,
        after: &Review,
        document: &Document,
        _: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        write::edits(before, after, document)
    }

    fn aligned(
        _: &Review,
        copies: Sides<Option<&Review>>,
        referee: &mut Referee,
    ) -> Option<Review> {
        merge::review(copies, referee)
    }

    fn awaited(review: &Review) -> Option<String> {
        let context = ReviewContext::on_record(review);
        let Next::Escalated(escalation) = Next::of(&context) else { return None };
        (!escalation.decisions.is_empty()).then_some(escalation.reason)
    }

    fn may_hold(review: &Review, act: &Act, document: &Document, cx: &Context) -> Asked<bool> {
        commit::may_hold(review, act, document, cx)
    }

    fn completions(text: &Text, _: &Context) -> Asked<Vec<CompletionSite>> {
        Ok(completions::of(text))
    }

    fn infer_changes(
        (before, _): (&Review, &Document),
        (after, _): (&Review, &Document),
    ) -> InferredChanges {
        let objection = "a review's verdicts and decisions are tied to the material that they saw, so only `set` and `decide` write them";
        let verdict = (before.verdicts != after.verdicts)
            .then(|| Flags::default().asking("verdict", Blank::File));
        InferredChanges {
            sets: Vec::from_iter(verdict),
            objection: (before != after).then(|| objection.to_owned()),
        }
    }

    fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
        match Start::decode(arguments) {
            Ok(start) => Ok(start::review(start, path, cx)?
                .map(|review| record::template(names::id_of(path), &review))),
            Err(message) => Ok(Err(Failure::usage(message))),
        }
    }

    fn is_same_start(existing: &Review, fresh: &Review) -> bool {
        let is_same_work = if existing.chosen_for == fresh.chosen_for {
            fresh.members.iter().all(|member| existing.members.contains(member))
        } else {
            // The cabinet may choose otherwise for the work as it now is.
            let mut named = fresh.members.iter().filter(|member| member.why == selection::NAMED);
            (&existing.base, &existing.files) == (&fresh.base, &fresh.files)
                && named.all(|member| existing.members.iter().any(|own| own.name == member.name))
        };
        is_same_work
            && (existing.scope, existing.mode, &existing.verb, &existing.link)
                == (fresh.scope, fresh.mode, &fresh.verb, &fresh.link)
    }

    fn check_links(review: &Review, document: &Document, cx: &Context) -> Asked<Findings> {
        let (mut findings, path) = (Findings::default(), document.text.path);
        findings.issues.extend(commit::erased_objection(review, document));
        match review
            .link
            .as_ref()
            .map(|link| cx.records.subject(&link.subject, &link.unit, cx).tolerate())
            .transpose()?
        {
            Some(Ok(Err(issue))) => findings.issues.extend(dangling(
                &ReviewContext {
                    subject_state: SubjectState::Dangling(issue),
                    ..ReviewContext::on_record(review)
                },
                path,
            )),
            Some(Err(why)) => findings.skip(path, "subject", why.reason),
            _ => {}
        }
        Ok(findings)
    }

    #[cfg(test)]
    fn declare_types(types: &mut crate::api::typescript::Declarations) {
        use answer::*;
        use brief::{Brief, Briefs, ScopedMaterial};
        use functions::*;
        crate::api::typescript::declare!(
            types,
            views::ReviewState,
            views::MemberState,
            escalation::RaisedConcern,
            Briefs,
            Brief,
            ScopedMaterial
        );
        crate::api::typescript::declare!(types, SelectQuery, Chosen, EscalateQuery, DeltaQuery);
        types
            .answer::<Selection>()
            .answer::<escalation::Escalation>()
            .answer::<delta::MergeDelta>();
        types
            .answer_keys::<ReviewReport>()
            .answer_keys::<ReviewAttachments>()
            .step_keys::<ReviewStep>();
    }
}

impl ChecksCommits<Review> for ReviewWorkflow {
    fn check_transition(
        &self,
        before: &Review,
        after: &Review,
        document: &Document,
        _: &Context,
    ) -> Asked<Vec<Issue>> {
        Ok(Vec::from_iter(commit::lifted_halt(before, after, document)))
    }

    fn hold(&self, review: &Review, _: &Document, cx: &Context) -> Asked<Option<String>> {
        commit::hold(review, cx)
    }

    fn check_commit(&self, commit: &Comparison, cx: &Context) -> Asked<Findings> {
        commit::guard(commit, cx)
    }
}

impl Reviews<Review> for ReviewWorkflow {
    fn subject<'s>(&self, review: &'s Review) -> Option<&'s str> {
        review.link.as_ref().map(|link| link.subject.as_str())
    }

    fn init(
        &self,
        id: &str,
        required: &Required,
        subject: &str,
        unit: &UnitName,
        cx: &Context,
    ) -> Invocation {
        let init = cx.shell.handoff("init").on(id).with("kind", LOCATION.kind().name());
        let init = init
            .with("scope", required.scope.name())
            .with("mode", required.mode.name())
            .with("for", subject);
        if let UnitName::Task(task) = unit { init.with("task", task) } else { init }
    }
}

/// A finished feature's record is deleted, and its settled reviews outlive it.
fn dangling(context: &ReviewContext, path: &str) -> Option<Issue> {
    let SubjectState::Dangling(issue) = &context.subject_state else { return None };
    let issue = Issue { file: path.to_owned(), ..issue.clone() };
    let is_history = issue.rule == Rule::LinkDangling
        && matches!(Next::of(context), Next::Nothing(_) | Next::GivenUp(_) | Next::Cancelled);
    Some(if is_history { issue.warning() } else { issue })
}

fn blind(context: &ReviewContext, path: &str) -> Option<Issue> {
    let material = context.material.as_ref()?;
    let (rule, message) = match material.fingerprint.as_str() {
        material::UNCHECKED => (
            Rule::FactUnavailable,
            "there is no git, so a change to the work will not make this review stale",
        ),
        _ if material.is_empty => (
            Rule::NothingToReview,
            "there is no change or plan for the members to look at; see --base, --files and --plan",
        ),
        _ => return None,
    };
    Some(Issue::new(path, rule, message).warning())
}

fn without_record(path: &str, cx: &Context) -> Guidance {
    let init = LOCATION.init(path, cx).blank("scope", Blank::Scope).blank("mode", Blank::Mode);
    Guidance::without_record(path, init.why("create the review"))
}

fn summarize(next: &Next, context: &ReviewContext, path: &str) -> Summary {
    let review = context.review;
    let tally = Tally { done: context.verdicts().len(), total: context.members.len() };
    let position = format!("{} {}/{}", review.scope.name(), tally.done, tally.total);
    let holds = next.holds_subject(context);
    let checkpoint = review.link.as_ref().map(|link| Checkpoint {
        subject: link.subject.clone(),
        unit: link.unit.clone(),
        scope: review.scope,
        mode: review.mode,
        holds,
        halts: holds && (review.is_halted() || next.resolution().action == Action::Blocked),
        is_binding: holds || context.is_carried_out(),
    });
    let is_over = match next {
        Next::Nothing(_) => true,
        Next::GivenUp(_) if review.link.is_none() => true,
        _ => {
            matches!(context.subject_state, SubjectState::Moot | SubjectState::Abandoned) && !holds
        }
    };
    Summary {
        checkpoint,
        is_over,
        tally: Some(tally),
        ..Summary::new(names::id_of(path), position)
    }
}
