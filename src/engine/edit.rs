//! Whether a record may be edited by hand: only into a state that `set` would have written.

use super::erased::{Record, RecordKind};
use super::examine::examine;
use super::{catalogue, failures, recognition, task_files, write};
use crate::api::facts::Source;
use crate::api::{
    Content, EditRequest, Failure, FailureCode, Hint, Stop, ValidateAnswer, Write, WriteAnswer,
};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::work::checks::log::CheckLog;
use crate::workflow::Context;
use crate::workflow::hand_edit::InferredChanges;

/// Each move is tried on the whole record, so an edit of more is sent to `set` untried.
const MAX_MOVES: usize = 50;
const TOO_MANY: &str = "this is too many moves to check at once";

/// What comes of making an edit's moves with `set`.
enum Replay {
    /// It writes the state that the edit does.
    Same,
    Refused(Vec<Issue>),
    /// It would write something else, or cannot be tried, for this reason.
    Differs(String),
}

pub fn check_edit(
    EditRequest { record, edited }: &EditRequest,
    cx: &Context,
) -> Result<ValidateAnswer, Stop> {
    let Some(edited) = edited else { return check_unknown_edit(record, cx) };
    if record.text.is_some()
        && let Some(log) = task_files::record_for(record, cx)?
    {
        return task_files::on_record(record, cx, |_, cx| check_ticks(record, &log, edited, cx));
    }
    let (path, text) = (&record.path, record.text.as_ref().unwrap_or(edited));
    if !is_record(path, text, cx) {
        return Ok(ValidateAnswer::of(0));
    }
    let kind =
        catalogue::kind_of(&Source { path: path.clone(), text: Some(text.clone()) }, cx.config);
    let after = examine(kind, path, edited, cx.config);
    let mut errors: Vec<_> =
        after.issues.iter().filter(|issue| issue.is_error()).cloned().collect();
    if record.text.is_none() {
        let init = cx.shell.handoff("init").on(kind.id_of(path)).with("kind", kind.name());
        return verdict(path, errors, vec![init.why("create the record")]);
    }
    let before = examine(kind, path, text, cx.config);
    // Only an edit can mend some faults, so a broken record takes any.
    let Some(before) = before.valid() else { return Ok(ValidateAnswer::of(1)) };

    let mut inferred = InferredChanges::default();
    let mut replay = Replay::Same;
    if let Some(after) = &after.written {
        inferred = before.infer_changes(after.document(), cx.config);
        if CheckLog::read(&before.document().text) != CheckLog::read(&after.document().text) {
            inferred
                .object("the Check Log is evidence, so only `verify`, `set` and `decide` write it");
        }
        replay = replayed(kind, record, &inferred, &**after, cx)?;
    }
    if let Some(after) = after.valid() {
        errors = after.check_transition(before.document(), cx)?;
        errors.retain(Issue::is_error);
    }
    let (issues, why) = match replay {
        Replay::Same if errors.is_empty() => return Ok(ValidateAnswer::of(1)),
        Replay::Same => (errors, "make the change"),
        Replay::Differs(reason) => {
            (vec![Issue::new(path, Rule::HandEdit, reason)], "make the change")
        }
        Replay::Refused(issues) => (issues, "the same change, once the rules allow it"),
    };
    let handle = kind.handle(path, cx)?;
    let sets = inferred.sets.iter().take(MAX_MOVES);
    let mut help: Vec<_> =
        sets.map(|set| set.on(cx.shell.handoff("set").on(&handle)).why(why)).collect();
    help.push(cx.shell.handoff("show").on(&handle).why("the next action, and the `set` for it"));
    verdict(path, issues, help)
}

/// A harness may apply an edit that only roughly matches the file, and that could be any change.
fn check_unknown_edit(file: &Source, cx: &Context) -> Result<ValidateAnswer, Stop> {
    let Some(text) = &file.text else { return Ok(ValidateAnswer::of(0)) };
    let is_guarded = match task_files::record_for(file, cx)? {
        Some(log) => !task_files::is_untracked(&log, cx),
        None => {
            let kind = catalogue::kind_of(file, cx.config);
            is_record(&file.path, text, cx)
                && !examine(kind, &file.path, text, cx.config).has_errors()
        }
    };
    if !is_guarded {
        return Ok(ValidateAnswer::of(0));
    }
    let message = "what this edit would write cannot be told, so it cannot be checked; read the file again, and quote exactly one passage to replace";
    verdict(&file.path, vec![Issue::new(&file.path, Rule::HandEdit, message)], Vec::new())
}

fn is_record(path: &str, text: &Content, cx: &Context) -> bool {
    catalogue::is_record_path(path, cx.config)
        && !names::is_companion(path)
        && recognition::has_marks(path, text, cx.config)
}

/// Other tools tell agents to tick boxes by hand. That passes wherever `set` would, and needs no entry in the log.
fn check_ticks(
    Source { path, text }: &Source,
    log: &Source,
    edited: &Content,
    cx: &Context,
) -> Result<ValidateAnswer, Stop> {
    let kind = catalogue::kind_of(log, cx.config);
    let ticks = kind.task_files.map_or(Ok(None), |own| own.infer_ticks(log, edited, cx))?;
    let Some((inferred, mut tasks)) = ticks else { return Ok(ValidateAnswer::of(1)) };
    let show = || Ok::<_, Stop>(vec![failures::where_it_stands(kind, &log.path, cx)?]);
    let refuse =
        |reason: String| verdict(path, vec![Issue::new(path, Rule::HandEdit, reason)], show()?);
    if let Some(objection) = inferred.objection {
        return refuse(objection);
    }
    if inferred.sets.len() > MAX_MOVES {
        return refuse(TOO_MANY.to_owned());
    }
    let has_more_than_ticks = text.as_ref().and_then(Content::legible) != tasks.legible();
    let mut record = log.clone();
    for (passed, set) in inferred.sets.iter().enumerate() {
        let facts = cx.facts.assuming(path, tasks.clone());
        let write = Write { record: record.clone(), change: set.change() };
        match write::set(&write, &Context { facts: &facts, ..*cx }) {
            Ok(WriteAnswer { text, mut files, .. }) => {
                record.text = Some(Content::Text(text));
                tasks = files.pop().map_or(tasks, |file| Content::Text(file.text));
            }
            Err(Stop::Pending) => return Err(Stop::Pending),
            Err(Stop::Unavailable(why)) => {
                return refuse(format!("could not verify: {}", why.reason));
            }
            Err(Stop::Failure(failure)) if failure.code == FailureCode::Refused => {
                // The edit is denied whole, and the commands for this tick count on the earlier ones.
                let command = cx.shell.handoff("set").on(&kind.handle(&log.path, cx)?);
                let earlier = inferred.sets.iter().take(passed);
                let help = earlier.map(|set| set.on(command.clone()).why("this tick may be made"));
                let mut issues = failure.issues;
                if has_more_than_ticks {
                    let message = "first make the rest of this edit, with those boxes open; the commands count on that";
                    issues.push(Issue::new(path, Rule::HandEdit, message));
                }
                return verdict(path, issues, help.chain(failure.help).collect());
            }
            Err(Stop::Failure(failure)) => return refuse(failure.error),
        }
    }
    Ok(ValidateAnswer::of(1))
}

fn replayed(
    kind: RecordKind,
    record: &Source,
    inferred: &InferredChanges,
    after: &dyn Record,
    cx: &Context,
) -> Result<Replay, Stop> {
    if let Some(objection) = &inferred.objection {
        return Ok(Replay::Differs(objection.clone()));
    }
    if inferred.sets.is_empty() {
        return Ok(Replay::Same);
    }
    if inferred.sets.len() > MAX_MOVES {
        return Ok(Replay::Differs(TOO_MANY.to_owned()));
    }
    let mut moved = record.clone();
    for set in &inferred.sets {
        let text = match write::set(&Write { record: moved.clone(), change: set.change() }, cx) {
            Ok(answer) => answer.text,
            Err(Stop::Pending) => return Err(Stop::Pending),
            Err(Stop::Unavailable(why)) => {
                return Ok(Replay::Differs(format!("could not verify: {}", why.reason)));
            }
            Err(Stop::Failure(failure)) if failure.issues.is_empty() => {
                return Ok(Replay::Differs(failure.error));
            }
            Err(Stop::Failure(failure)) => return Ok(Replay::Refused(failure.issues)),
        };
        moved.text = Some(Content::Text(text));
    }
    let written =
        moved.text.as_ref().and_then(|text| examine(kind, &record.path, text, cx.config).written);
    if written.is_some_and(|written| written.infer_changes(after.document(), cx.config).is_empty())
    {
        return Ok(Replay::Same);
    }
    let reason =
        "`set` records more with this move than the edit does, and later checks rest on that";
    Ok(Replay::Differs(reason.to_owned()))
}

fn verdict(path: &str, issues: Vec<Issue>, help: Vec<Hint>) -> Result<ValidateAnswer, Stop> {
    if issues.is_empty() {
        return Ok(ValidateAnswer::of(1));
    }
    let error = format!("{path} is a record, and this edit breaks its rules");
    Err(Failure { issues, help, ..Failure::new(FailureCode::Refused, error) }.into())
}
