//! Whether a record may be edited by hand: only into a state that `set` would have written.

use super::validate::examine;
use super::write::{self, Verb};
use super::{Stop, links, recognition, with_workflow};
use crate::api::facts::Source;
use crate::api::{Content, Failure, FailureCode, Hint, ValidateAnswer, Write};
use crate::issue::{Issue, Rule};
use crate::layout;
use crate::names;
use crate::workflow::hand_edit::InferredChanges;
use crate::workflow::{Context, Valid, Workflow};

/// Each move is tried on the whole record, so an edit of more is sent to `set` untried.
const MAX_MOVES: usize = 50;

pub fn check_any(record: &Source, edited: &Content, cx: &Context) -> Result<ValidateAnswer, Stop> {
    if !layout::is_record(&record.path, cx.config) || names::is_companion(&record.path) {
        return Ok(ValidateAnswer::of(0));
    }
    let is_marked = |text: &Content| recognition::has_marks(&record.path, text, cx.config);
    if !is_marked(record.text.as_ref().unwrap_or(edited)) {
        return Ok(ValidateAnswer::of(0));
    }
    let text = Some(record.text.as_ref().unwrap_or(edited).clone());
    let kind = layout::kind_of(&Source { path: record.path.clone(), text }, cx.config);
    with_workflow!(kind, W => check::<W>(record, edited, cx))
}

fn check<W: Workflow>(
    record: &Source,
    edited: &Content,
    cx: &Context,
) -> Result<ValidateAnswer, Stop> {
    let path = &record.path;
    let (mut errors, _) = examine::<W>(path, edited, cx.config);
    errors.retain(Issue::is_error);
    let Some(text) = &record.text else {
        let init =
            cx.shell.handoff(&["init", layout::id_of(W::KIND, path), "--kind", W::KIND.name()]);
        return verdict(path, errors, vec![init.why("create the record")]);
    };
    // Only an edit can mend some faults, so a broken record takes any.
    let Some(before) = examine::<W>(path, text, cx.config).1 else {
        return Ok(ValidateAnswer::of(1));
    };

    let after = read::<W>(path, edited, cx);
    let inferred =
        after.as_ref().map(|after| infer_changes::<W>(&before, after)).unwrap_or_default();
    let (mut issues, is_refused) = match &after {
        Some(after) => objections::<W>(record, &inferred, after, cx)?,
        None => (Vec::new(), false),
    };
    if let Some((document, state)) = after.filter(|_| errors.is_empty()) {
        errors = W::check_transition(&before.1, &state, &document, cx)?;
        errors.retain(Issue::is_error);
    }
    if issues.is_empty() {
        issues = errors;
    }
    if issues.is_empty() {
        return Ok(ValidateAnswer::of(1));
    }

    let handle = W::handle(path, cx)?;
    let why =
        if is_refused { "the same change, once the rules allow it" } else { "make the change" };
    let sets = inferred.sets.iter().take(MAX_MOVES);
    let mut help: Vec<_> =
        sets.map(|set| set.hint(cx.shell.handoff(&["set", &handle]), why)).collect();
    help.push(cx.shell.handoff(&["show", &handle]).why("the next action, and the `set` for it"));
    verdict(path, issues, help)
}

/// What is wrong with the edit's moves, and whether `set` itself would refuse them.
fn objections<W: Workflow>(
    record: &Source,
    inferred: &InferredChanges,
    after: &Valid<W>,
    cx: &Context,
) -> Result<(Vec<Issue>, bool), Stop> {
    let by_hand =
        |message: &str| Ok((vec![Issue::new(&record.path, Rule::HandEdit, message)], false));
    match &inferred.objection {
        Some(objection) => return by_hand(objection),
        None if inferred.sets.is_empty() => return Ok((Vec::new(), false)),
        None if inferred.sets.len() > MAX_MOVES => {
            return by_hand("this is too many moves to check at once");
        }
        None => {}
    }
    let mut moved = record.clone();
    for set in &inferred.sets {
        let write = Write { record: moved.clone(), change: set.change() };
        let write = links::with_paths(&write, cx)?;
        moved.text = Some(Content::Text(match write::change(W::KIND, &write, Verb::Set, cx) {
            Ok(answer) => answer.text,
            Err(Stop::Pending) => return Err(Stop::Pending),
            Err(Stop::Unavailable(why)) => {
                return by_hand(&format!("could not verify: {}", why.reason));
            }
            Err(Stop::Failure(failure)) if failure.issues.is_empty() => {
                return by_hand(&failure.error);
            }
            Err(Stop::Failure(failure)) => return Ok((failure.issues, true)),
        }));
    }
    let written = moved.text.as_ref().and_then(|text| read::<W>(&record.path, text, cx));
    if written.is_some_and(|written| infer_changes::<W>(&written, after).is_empty()) {
        return Ok((Vec::new(), false));
    }
    by_hand("`set` records more with this move than the edit does, and later checks rest on that")
}

/// The state as written, whatever rules it breaks.
fn read<'a, W: Workflow>(path: &'a str, text: &'a Content, cx: &Context) -> Option<Valid<'a, W>> {
    let document = W::parse(path, text).ok()?;
    let state = W::read(&document, cx.config).ok()?;
    Some((document, state))
}

fn infer_changes<W: Workflow>(before: &Valid<W>, after: &Valid<W>) -> InferredChanges {
    W::infer_changes((&before.1, &before.0), (&after.1, &after.0))
}

fn verdict(path: &str, issues: Vec<Issue>, help: Vec<Hint>) -> Result<ValidateAnswer, Stop> {
    if issues.is_empty() {
        return Ok(ValidateAnswer::of(1));
    }
    let error = format!("{path} is a record, and this edit breaks its rules");
    Err(Failure { issues, help, ..Failure::new(FailureCode::Refused, error) }.into())
}
