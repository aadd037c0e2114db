//! The `review` workflow: a checkpoint at which reviewers give verdicts. It chooses the members of a
//! claude-cabinet project, checks what they return and says what follows. The harness runs them.

mod apply;
pub mod brief;
mod cabinet;
pub mod change;
mod completions;
mod context;
mod criteria;
pub mod delta;
pub mod escalation;
pub mod functions;
mod material;
mod read;
mod record;
mod resolve;
mod selection;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod verdict;
pub mod views;
mod write;

use serde_json::Value;

use super::hand_edit::{Flags, InferredChanges};
use super::{Applied, Context, Detail, Findings, Resolved, Summary, Valid, Workflow};
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Failure, FieldChange, Guidance, Kind, State, Tally};
use crate::document::text::{Edit, Text};
use crate::document::{Content, Document, keys};
use crate::issue::{Issue, Rule};
use crate::layout;
use crate::names;
use crate::work::secrets;
use crate::work::unit::Checkpoint;
use change::{Change, Start};
use context::{ReviewContext, SubjectState};
use resolve::Next;
use state::Review;

pub struct ReviewWorkflow;

impl Workflow for ReviewWorkflow {
    const KIND: Kind = Kind::Review;
    const IS_REVIEWED: bool = false;
    const LOG: &'static str = record::LOG;
    const MARKS: &'static str = "a review's frontmatter, with keys such as `review_version`";

    type State = Review;
    type Change = Change;

    fn set(arguments: &Value) -> Result<Change, String> {
        Change::set(arguments)
    }

    fn decide(arguments: &Value) -> Result<Change, String> {
        Change::decide(arguments)
    }

    fn has_marks(text: &Text, _: &Config) -> bool {
        let proofs = [record::Key::Version, record::Key::ChosenFor];
        let written = keys::in_frontmatter(text);
        written.iter().filter_map(|key| record::Key::named(key)).any(|key| proofs.contains(&key))
    }

    fn read(document: &Document, config: &Config) -> Result<Review, Vec<Issue>> {
        let mut review = read::read(document).map_err(|issue| vec![issue])?;
        if let Some(link) = &mut review.link {
            link.subject = config.real_path(&link.subject);
        }
        Ok(review)
    }

    fn check(review: &Review, document: &Document, config: &Config) -> Vec<Issue> {
        let path = document.text.path;
        let folder = review.link.as_ref().map(|link| layout::reviews_of(&link.subject, config));
        let misplaced = folder.filter(|folder| !path.starts_with(&names::join(folder, "")));
        Vec::from_iter(misplaced.map(|folder| {
            Issue::new(path, Rule::LinkDangling, format!("its subject looks for reviews in {folder}, so here it would hold nothing; move it there"))
        }))
    }

    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved> {
        let path = &record.path;
        let Some((_, review)) = valid else {
            return Ok(Resolved { guidance: without_record(path, cx), summary: None });
        };
        let handle = Self::handle(path, cx);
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
        if let (Next::Escalated(escalation), true) = (&next, cx.full && detail == Detail::Commands)
        {
            let briefs = (!escalation.owed.is_empty())
                .then(|| brief::briefs(&escalation.owed, context, path, cx));
            guidance.briefs = briefs.transpose()?.map(Box::new);
        }
        guidance.state = cx.full.then(|| State::Review(Box::new(views::state(context))));
        Ok(Resolved { guidance, summary: Some(summarize(&next, context, path)) })
    }

    fn apply(
        before: &Review,
        change: &Change,
        record: &Source,
        _: &Document,
        cx: &Context,
    ) -> Asked<Applied<Review>> {
        apply::apply(before, change, &record.path, cx)
    }

    fn write(
        before: &Review,
        after: &Review,
        document: &Document,
        _: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        write::edits(before, after, document)
    }

    fn completions(text: &Text, _: &Context) -> Asked<Vec<CompletionSite>> {
        Ok(completions::of(text))
    }

    fn infer_changes(
        (before, _): (&Review, &Document),
        (after, _): (&Review, &Document),
    ) -> InferredChanges {
        let objection = "a review's verdicts and decisions are tied to the material that they saw, so only `set` and `decide` write them";
        let verdict =
            (before.verdicts != after.verdicts).then(|| Flags::default().asking("verdict", "file"));
        InferredChanges {
            sets: Vec::from_iter(verdict),
            objection: (before != after).then(|| objection.to_owned()),
        }
    }

    fn template(path: &str, arguments: &Value, cx: &Context) -> Asked<Result<String, Failure>> {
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
        match review
            .link
            .as_ref()
            .map(|link| (cx.subject)(&link.subject, &link.unit, cx).tolerate())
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
}

fn parse(path: &str, content: &Content) -> Option<Review> {
    read::read(&Document::parse(path, content).ok()?).ok()
}

/// A finished feature's record is deleted, and its settled reviews outlive it.
fn dangling(context: &ReviewContext, path: &str) -> Option<Issue> {
    let SubjectState::Dangling(issue) = &context.subject_state else { return None };
    let issue = Issue { file: path.to_owned(), ..issue.clone() };
    let is_history = issue.rule == Rule::LinkDangling
        && matches!(Next::of(context), Next::Nothing(_) | Next::GivenUp(_));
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
    let init = cx.init(Kind::Review, path).fill("--scope", "scope").fill("--mode", "mode");
    Guidance::without_record(path, init.why("create the review"))
}

fn summarize(next: &Next, context: &ReviewContext, path: &str) -> Summary {
    let review = context.review;
    let tally = Tally { done: context.verdicts().len(), total: context.members.len() };
    let position = format!("{} {}/{}", review.scope.name(), tally.done, tally.total);
    let checkpoint = review.link.as_ref().map(|link| Checkpoint {
        subject: link.subject.clone(),
        unit: link.unit.clone(),
        scope: review.scope,
        mode: review.mode,
        holds: next.holds_subject(context),
    });
    let is_over = match next {
        Next::Nothing(_) => true,
        Next::GivenUp(_) if review.link.is_none() => true,
        _ => {
            matches!(context.subject_state, SubjectState::Moot | SubjectState::Abandoned)
                && !next.holds_subject(context)
        }
    };
    Summary {
        checkpoint,
        is_over,
        tally: Some(tally),
        ..Summary::new(names::id_of(path), position)
    }
}
