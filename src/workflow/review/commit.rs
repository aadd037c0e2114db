//! What a review has against a commit: one that lifts its halt, deletes it, or goes on with the work.

use std::collections::BTreeSet;

use super::context::{ReviewContext, SubjectState};
use super::location::LOCATION;
use super::resolve::Next;
use super::state::{Decision, Review, SPENT, Word, amount_to_a_halt};
use super::{author, log, material, read};
use crate::api::Act;
use crate::api::config::reviews::{Mode, Scope};
use crate::api::facts::{Asked, ChangedFile, Source, Tolerate};
use crate::api::{Action, CommitRange, Comparison, Content};
use crate::document::Document;
use crate::issue::{Issue, Rule};
use crate::words::some_of;
use crate::work::claim::Claim;
use crate::work::{Work, bookkeeping};
use crate::workflow::{Context, Findings, committed};

/// A commit may hold any number of writes, so a decision shows by its log entry and a later round.
/// An override by an older release left the round as it was.
pub fn lifted_halt(before: &Review, after: &Review, document: &Document) -> Option<Issue> {
    let is_lifted =
        (before.is_halted() && !after.is_halted()) || (before.is_ended() && !after.is_ended());
    let is_overridden = matches!(after.decided, Some((Decision::Override, _)));
    if !is_lifted || ((after.round > before.round || is_overridden) && log::has_decision(document))
    {
        return None;
    }
    let message = "this lifts the review's halt, and only a person does that, with `decide`; restore the record, and `show` gives the choices";
    Some(Issue::new(document.text.path, Rule::DecisionRequired, message))
}

/// An objection that was edited away before any commit had it is still in the log.
pub fn erased_objection(review: &Review, document: &Document) -> Option<Issue> {
    if review.mode != Mode::Full {
        return None;
    }
    let is_on_record = |member: &str, word: Word| {
        let mut verdicts = review.verdicts.iter().map(|recorded| &recorded.verdict);
        verdicts.any(|verdict| verdict.member == member && verdict.word as usize <= word as usize)
    };
    let (member, word) = log::unanswered_words(document)
        .into_iter()
        .find(|(member, word)| *word != Word::Continue && !is_on_record(member, *word))?;
    let message = format!(
        "the log says that {member} said {}, and that verdict is gone; put it back, since only a person sets it aside, with `decide`",
        word.name()
    );
    Some(Issue::new(document.text.path, Rule::HandEdit, message))
}

/// Why the review cannot be deleted, in words that follow "while".
pub fn hold(review: &Review, cx: &Context) -> Asked<Option<String>> {
    let on_record = Next::of(&ReviewContext::on_record(review));
    let is_over = review.is_ended() || matches!(on_record, Next::Nothing(_));
    if review.is_cancelled() || (review.link.is_none() && is_over) {
        return Ok(None);
    }
    let context = &ReviewContext::of(review, cx)?;
    let next = Next::of(context);
    // A change to the work does not answer what a person was asked.
    let asks = |next: &Next| matches!(next.resolution().action, Action::StopAsk | Action::Blocked);
    let hold = match context.subject_state {
        SubjectState::Abandoned => None,
        SubjectState::Dangling(_) if is_subject_given_up(review, cx)? => None,
        _ if review.is_halted() => Some("the review is halted"),
        SubjectState::Dangling(_) => None,
        _ if review.link.is_some() && next.holds_subject(context) => {
            Some("the review holds its subject")
        }
        SubjectState::Ahead if asks(&on_record) || asks(&next) => {
            Some("the review waits for a person")
        }
        _ => None,
    };
    Ok(hold.map(str::to_owned))
}

/// A review that stands alone is over once its work is given up, and one that has a subject goes on blocking that.
pub fn may_hold(review: &Review, act: &Act, document: &Document, cx: &Context) -> Asked<bool> {
    let is_stopped = match Next::of(&ReviewContext::on_record(review)) {
        Next::Escalated(escalation) => !escalation.decisions.is_empty(),
        Next::GivenUp(_) => review.link.is_some(),
        _ => false,
    };
    let is_checked = *act == Act::UncheckedCommit && review.scope == Scope::PreCommit;
    let text = &document.text;
    Ok((is_stopped || (is_checked && is_still_held(review, document, cx)?))
        && author::is_of_users_work(review, text.path, cx)?
        && !Work::of(text.path, cx).is_inherited(text.content)?)
}

/// What the halted `pre-commit` reviews have against the work that is staged, or that a range commits.
pub fn guard(commit: &Comparison, cx: &Context) -> Asked<Findings> {
    let work = bookkeeping::without(commit.changed.iter().collect(), |file| &file.path, cx)?;
    if work.is_empty() {
        return Ok(Findings::default());
    }
    committed::ask_each(LOCATION, commit, cx, |path, copies| {
        objection(path, copies, &work, commit.range.as_ref(), cx).map(Vec::from_iter)
    })
}

fn latest_text(path: &str, cx: &Context) -> Asked<Option<Content>> {
    if let Some(text) = cx.facts.read_file(path)? {
        return Ok(Some(text));
    }
    match cx.facts.file_at(None, path)? {
        Some(text) => Ok(Some(text)),
        None => cx.facts.file_at(Some("HEAD"), path),
    }
}

fn objection(
    path: &str,
    copies: &[Content],
    work: &[&ChangedFile],
    range: Option<&CommitRange>,
    cx: &Context,
) -> Asked<Option<Issue>> {
    let mut documents = copies.iter().filter_map(|text| Document::parse(path, text).ok());
    let readable = documents.find_map(|document| Some((read::read(&document).ok()?, document)));
    let Some((review, document)) = readable.filter(|_| LOCATION.holds(path, cx.config)) else {
        return Ok(None);
    };
    let is_halted = review.is_halted() || erased_objection(&review, &document).is_some();
    if review.scope != Scope::PreCommit
        || !(is_halted || (range.is_none() && is_still_held(&review, &document, cx)?))
    {
        return Ok(None);
    }
    // Other tasks may be at work beside a review that names its files.
    let mut held = material::in_scope(&review, work.to_vec(), |file| &file.path, cx);
    if held.is_empty() || is_subject_given_up(&review, cx)? {
        return Ok(None);
    }
    match range {
        Some(range) => {
            let since = committed_since_verdicts(&review, path, range, cx)?;
            held.retain(|file| since.contains(&file.path));
        }
        None if author::is_user(&review, path, cx)? => {}
        None => held.clear(),
    }
    if held.is_empty() {
        return Ok(None);
    }
    let show = cx.shell.handoff("show").on(&LOCATION.handle(path, cx)?).why("").run;
    let message = format!(
        "the review has halted this work, and comes before the commit of {}; `{show}` says what must happen first",
        some_of(held.iter().map(|file| file.path.as_str()))
    );
    Ok(Some(Issue::new(path, Rule::CommitBeforeReview, message)))
}

/// Whether a person has answered a halt without letting the work go on: its `stop` is to be addressed,
/// or this very work was given up.
fn is_still_held(review: &Review, document: &Document, cx: &Context) -> Asked<bool> {
    if review.mode != Mode::Full {
        return Ok(false);
    }
    match review.decided {
        Some((Decision::Override | Decision::Proceed | Decision::Cancel, _)) => Ok(false),
        Some((Decision::Abort | Decision::Drop, _)) => {
            let material = ReviewContext::of(review, cx)?.material;
            Ok(material.is_some_and(|now| now.fingerprint == review.chosen_for))
        }
        Some((Decision::Address, _)) | None => Ok(log::last_decision(document)
            == Some(Decision::Address)
            && amount_to_a_halt(&review.verdicts_on(SPENT))),
    }
}

/// The files that the review's author has committed in a range, with its verdicts or after them.
fn committed_since_verdicts(
    review: &Review,
    path: &str,
    range: &CommitRange,
    cx: &Context,
) -> Asked<BTreeSet<String>> {
    let mark = Some(format!("(covers {})", review.chosen_for));
    let claim = Claim { mark, people: Vec::from_iter(review.author.clone()), ..Claim::default() };
    let commits = Work::of(path, cx).commits_of(&claim, Some(range))?;
    Ok(commits.into_iter().flat_map(|commit| commit.files).map(|file| file.path).collect())
}

/// A cancelled record may be deleted before its reviews, or with them, so its last text counts.
fn is_subject_given_up(review: &Review, cx: &Context) -> Asked<bool> {
    let Some(link) = &review.link else { return Ok(false) };
    let path = cx.config.real_path(&link.subject);
    let mut text = latest_text(&path, cx)?;
    if text.is_none()
        && let Some(deletion) = cx.facts.deletions(&path).tolerate()?.unwrap_or_default().first()
    {
        text = cx.facts.file_at(Some(&format!("{deletion}^")), &path)?;
    }
    let last = Source { path, text };
    let cx = &Context { in_hand: Some(&last), ..*cx };
    let subject = cx.records.subject(&last.path, &link.unit, cx)?;
    Ok(subject.is_ok_and(|subject| subject.units.is_abandoned))
}
