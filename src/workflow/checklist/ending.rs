//! The answers for a list that has no task in hand, and the commands that save its log.

use super::commands::Commands;
use super::context::Checklist;
use super::history::History;
use super::list::Task;
use super::location::LOCATION;
use super::log::Log;
use super::tool::{Place, Tool};
use crate::api::command::Blank;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, Guidance, Hint, Resolution};
use crate::document::text::Text;
use crate::words::some_of;
use crate::work::gate::Status;
use crate::workflow::{Context, Detail, unsaved};

pub fn finished(checklist: &Checklist, detail: Detail) -> Asked<Guidance> {
    let (cx, tally) = (checklist.cx, checklist.tally());
    let id = LOCATION.id_of(checklist.record.path);
    let skipped: Vec<_> =
        checklist.with_status(Status::Skipped).map(|(_, task)| task.id.as_str()).collect();
    let mut reason = format!("{} of {} tasks are done", tally.done - skipped.len(), tally.total);
    if !skipped.is_empty() {
        reason += &format!("; skipped: {}", some_of(skipped));
    }
    let optional = some_of(
        checklist
            .tasks()
            .filter(|(at, task)| task.is_optional && !checklist.standing.status(*at).is_finished())
            .map(|(_, task)| task.id.as_str()),
    );
    if !optional.is_empty() {
        reason += &format!("; optional and open: {optional}");
    }

    let mut help = Vec::new();
    if checklist.history.log.is_cancelled() {
        help.extend(unsaved::commit_cancel(id, checklist.record, cx)?);
        return Ok(Guidance {
            help,
            ..closed(format!("a person has cancelled this work; {reason}"))
        });
    }
    if detail == Detail::Commands && checklist.is_tracked() {
        // The ticks belong in the commit of the work, if that is still to be made.
        if checklist.work().changed().tolerate()?.is_ok_and(|work| work.is_empty()) {
            help.extend(save_with_list(&unsaved::message("finish", id, cx), checklist)?);
        } else {
            reason += &format!("; commit the work together with {}", checklist.record.path);
        }
    }
    match Place::of(&checklist.list.path) {
        Some(place) if place.is_archived => reason.insert_str(0, "it is archived; "),
        Some(Place { tool: Tool::OpenSpec, folder_name, .. }) => {
            reason += "; archive the change";
            let archive = checklist.cx.shell.command(&["openspec", "archive", "--yes"]);
            let archive =
                if folder_name.starts_with('-') { archive.args(&["--"]) } else { archive };
            let root = cx
                .shell
                .dir
                .as_deref()
                .or(cx.shell.root.as_deref())
                .filter(|root| !root.is_empty());
            help.push(archive.args(&[folder_name]).inside(root).why("archive the change"));
        }
        _ => {}
    }
    Ok(Guidance { help, ..closed(reason) })
}

/// Whether this task is the first after a checkpoint, and the work up to there may be uncommitted.
pub fn has_work_before(task: &Task, checklist: &Checklist) -> Asked<bool> {
    let is_pending = |(at, _)| checklist.standing.status(at) == Status::Pending;
    let has_moved = |(_, earlier): (usize, &Task)| checklist.history.track_of(earlier).is_some();
    let is_first = checklist.list.stretch(task.stretch).all(is_pending)
        && task
            .stretch
            .checked_sub(1)
            .is_some_and(|last| checklist.list.stretch(last).any(has_moved));
    Ok(is_first && checklist.work().changed().tolerate()?.is_ok_and(|work| !work.is_empty()))
}

pub fn closed(reason: String) -> Guidance {
    Resolution { finished: Some(true), ..Resolution::new(Action::ReportAndStop, reason) }.into()
}

pub fn without_tasks(checklist: &Checklist) -> Asked<Guidance> {
    let reason = format!(
        "{} has no tasks, so nothing in it is done; give each task a box, as in `- [ ] 1. Add the writer`",
        checklist.list.path
    );
    let choices = Vec::from_iter(checklist.is_tracked().then_some(checklist.commands()?.cancel()));
    Ok(Guidance { choices, ..Resolution::new(Action::Plan, reason).into() })
}

/// People delete a spec once it is built, so a log that had come to its end stays finished.
pub fn without_file(log: &Log, record: &Text, cx: &Context) -> Asked<Guidance> {
    let history = History::of(log);
    if log.is_cancelled() || history.has_ended() || log.adoption().is_none() {
        let how = if log.is_cancelled() {
            "a person has cancelled this work"
        } else {
            "nothing was left in it"
        };
        return Ok(closed(format!("{} is gone or unreadable, and {how}", log.file)));
    }
    let commands = Commands::new(record.path, &history, cx)?;
    Ok(Guidance {
        help: vec![
            commands.handoff("set").blank("plan", Blank::File).why("if the task file has moved"),
        ],
        choices: vec![commands.cancel()],
        ..Resolution::new(Action::StopAsk, format!("the task file {} cannot be found", log.file))
            .into()
    })
}

/// The command that commits the log, unless HEAD has one that tracks the file. Until then, `git clean` would take its
/// gates away.
pub fn save_start(checklist: &Checklist) -> Asked<Option<Hint>> {
    let (record, cx) = (checklist.record.path, checklist.cx);
    let committed = cx.facts.file_at(Some("HEAD"), record)?;
    if committed.is_some_and(|text| {
        Log::parse(record, &text).is_some_and(|(_, log)| log.adoption().is_some())
    }) {
        return Ok(None);
    }
    let save = unsaved::commit_start(
        &unsaved::message("track", LOCATION.id_of(record), cx),
        record,
        Some(&checklist.list.path),
        cx,
    )?;
    Ok(save.map(|save| save.why("save the log")))
}

/// The command that commits the log, the boxes and the reviews, if any has changed.
fn save_with_list(message: &str, checklist: &Checklist) -> Asked<Option<Hint>> {
    let (list, cx) = (&checklist.list, checklist.cx);
    let mut paths = unsaved::among(unsaved::reviews_of(&[checklist.record.path], cx)?, cx)?;
    for text in [checklist.record, &list.text()] {
        if !unsaved::is_committed(text, cx)? && !cx.is_ignored(text.path)? {
            paths.push(text.path.to_owned());
        }
    }
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    Ok((!paths.is_empty())
        .then(|| unsaved::save(message, &paths, cx).why("save the ticks and the log")))
}
