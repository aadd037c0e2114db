//! From a change that a workflow has applied to the record's new text, or to a refusal.

use std::ops::Range;

use super::checks::append::append;
use super::checks::enforce::{Passage, enforce};
use super::erased::{Record, RecordKind, Transition};
use super::examine::misplaced;
use super::failures::where_it_stands;
use super::written::{answer, unchanged};
use super::{links, moves};
use crate::api::facts::Source;
use crate::api::flags::Verb;
use crate::api::{CheckReport, Content, Failure, FieldChange, Hint, Stop, WriteAnswer};
use crate::document::Document;
use crate::document::formatter::shield;
use crate::document::log::Log;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::words::one_line;
use crate::workflow::{Applied, Context, Purpose};

/// A `set` or a `decide` on one record.
pub struct WriteAttempt<'a> {
    pub kind: RecordKind,
    pub verb: Verb,
    pub record: &'a Source,
    /// The value of `--if`.
    pub token: Option<&'a str>,
}

impl WriteAttempt<'_> {
    /// Why the command is refused, if it was printed for another revision and is no mere repeat.
    pub fn staleness<State>(
        &self,
        applied: &Applied<State>,
        is_repeat: bool,
        text: &Text,
    ) -> Option<Issue> {
        let (token, revision) = self.token.zip(applied.revision.as_ref())?;
        let is_harmless = revision.may_be_repeat && is_repeat && applied.refusals.is_empty();
        if token == revision.token || is_harmless {
            return None;
        }
        let message =
            "the work has moved on since this command was printed, so it no longer applies";
        Some(text.issue(revision.offset, Rule::StaleCommand, message))
    }
}

pub fn complete(
    attempt: &WriteAttempt,
    before: &dyn Record,
    applied: Applied<Box<dyn Transition + '_>>,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let &WriteAttempt { kind, verb, record, .. } = attempt;
    let (path, document, transition) = (&record.path, before.document(), &*applied.state);
    let log =
        applied.entry.as_ref().map(|entry| (Log::find(document, kind.description().log), entry));
    let is_repeat =
        transition.is_idle() && log.as_ref().is_none_or(|(log, entry)| ends_with(log, entry));
    if let Some(stale) = attempt.staleness(&applied, is_repeat, &document.text) {
        return Err(Stop::refusal(vec![stale], vec![where_it_stands(kind, path, cx)?]));
    }

    let mut refusals = applied.refusals;
    let mut broken = transition.check(cx.config);
    broken.extend(transition.subject().and_then(|subject| misplaced(path, subject, cx.config)));
    broken.retain(|issue| issue.is_error() && !refusals.contains(issue));
    refusals.extend(broken);
    let (mut remedies, mut warnings) = (applied.remedies, applied.warnings);
    // A person's decision is held by nothing.
    let may_be_held = verb == Verb::Set && !links::stands_alone(kind, path, cx);
    if refusals.is_empty() && !is_repeat && may_be_held {
        let (mut was, mut is) = (before.units(), transition.units());
        let planned = before.planned(cx)?;
        was.add_planned(planned.clone());
        is.add_planned(planned);
        let (issues, way_on) = moves::objections(kind, record, &was, &is, cx)?;
        let (errors, doubts): (_, Vec<_>) = issues.into_iter().partition(Issue::is_error);
        (refusals, remedies) = (errors, way_on);
        warnings.extend(doubts);
    }
    if !refusals.is_empty() {
        let is_decision =
            |hint: &Hint| hint.call.as_ref().is_some_and(|call| call.verb == "decide");
        let (choices, mut help): (Vec<_>, Vec<_>) = remedies.into_iter().partition(is_decision);
        if help.is_empty() {
            help.push(where_it_stands(kind, path, cx)?);
        }
        return Err(Failure { choices, ..Failure::refusal(refusals, help) }.into());
    }
    if is_repeat {
        return unchanged(kind, document, cx);
    }

    let passage =
        if verb == Verb::Set { enforce(kind, before, transition, cx)? } else { Passage::default() };

    let uneditable = |issue| Stop::refusal(vec![issue], Vec::new());
    let (mut edits, mut changes) = transition.write(cx.config).map_err(uneditable)?;
    if let Some((log, entry)) = &log {
        edits.push(log.append(&format!("{} {entry}", cx.now()?)));
        changes.push(FieldChange {
            field: "log".to_owned(),
            from: None,
            to: Some((*entry).clone()),
        });
    }
    let removed: Vec<_> =
        edits.iter().filter(|edit| edit.text.is_empty()).map(|edit| edit.range.clone()).collect();
    let text = if kind.takes_comments(cx.config) {
        shield::splice(&document.text, edits)
    } else {
        document.text.splice(edits)
    };
    let text = text.unwrap_or_default();
    read_back(kind, transition, document, &removed, &text, applied.entry.as_deref(), cx)
        .map_err(uneditable)?;
    let (text, logged) = append(kind, path, text, passage.entries, cx)?;
    changes.extend(logged);
    changes.extend(applied.task_file.iter().map(FieldChange::of_file));
    let facts = match &applied.task_file {
        Some(file) => cx.facts.assuming(&file.path, Content::Text(file.text.clone())),
        None => cx.facts.clone(),
    };
    let cx = &Context { facts: &facts, ..*cx };
    let mut answer = answer(kind, path, text, changes, Purpose::Change, cx)?;
    answer.files.extend(applied.task_file);
    let guidance = &mut answer.guidance;
    warnings.extend(passage.warnings.into_iter().filter(|issue| !guidance.issues.contains(issue)));
    guidance.issues.splice(0..0, warnings);
    if passage.is_unverified {
        guidance.checked = CheckReport::unverified();
    }
    (answer.keep, answer.remember) = (passage.keep, applied.remember);
    Ok(answer)
}

/// Requires that the new text says what was intended, and that no other key's meaning has moved.
fn read_back(
    kind: RecordKind,
    transition: &dyn Transition,
    old: &Document,
    removed: &[Range<usize>],
    text: &str,
    entry: Option<&str>,
    cx: &Context,
) -> Result<(), Issue> {
    let misread = || {
        let message = "the edit would not read back as intended; write the frontmatter as plain `key: value` lines, without anchors";
        Issue::new(old.text.path, Rule::Uneditable, message)
    };
    let content = Content::Text(text.to_owned());
    let new = kind
        .parse(old.text.path, &content)
        .map_err(|issue| if issue.rule == Rule::LimitExceeded { issue } else { misread() })?;
    if !new.keeps_unedited_values_of(old, removed) {
        return Err(misread());
    }
    if !transition.ends_in(&new, cx.config) {
        let message = "the edit would not read back as intended; look for an anchor, an open fence or comment, or a short row where it goes";
        return Err(Issue::new(old.text.path, Rule::Uneditable, message));
    }
    let log = kind.description().log;
    if entry.is_some() && without_time(&Log::find(&new, log)).as_deref() != entry {
        return Err(Log::find(old, log).takes_no_entry());
    }
    Ok(())
}

/// A formatter may have wrapped the entry since it was written.
fn ends_with(log: &Log, entry: &str) -> bool {
    without_time(log).is_some_and(|last| one_line(&last) == one_line(entry))
}

fn without_time(log: &Log) -> Option<String> {
    Some(log.last_entry()?.split_once(char::is_whitespace)?.1.to_owned())
}
