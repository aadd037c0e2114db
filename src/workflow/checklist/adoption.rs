//! The start of tracking. The ticks that a file has then are taken as they stand.

use itertools::Itertools;

use super::context::{Checklist, Version};
use super::history::spell_covers;
use super::list::TaskList;
use super::location::LOCATION;
use super::log::Log;
use super::tool::Place;
use super::{change, finding};
use crate::api::config::Gating;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::flags::Arguments;
use crate::api::{Content, Failure};
use crate::issue::{Issue, Rule};
use crate::work::gate::log::{Entry, Event, Key};
use crate::workflow::{Context, Objection};

/// The value of `at` in an entry whose gates are the configuration's, or the default.
pub const FROM_CONFIGURATION: &str = "configuration";

/// The entry that begins the log. `is_before_work` unless the write that it comes with says that work is done.
pub fn entry(checklist: &Checklist, gating: Option<Gating>, is_before_work: bool) -> Asked<Entry> {
    let (work, config) = (checklist.work(), checklist.cx.config);
    let (earlier, entry) =
        (work.digests_of_head().tolerate(), signed(Entry::new(Event::Created), checklist));
    let stretch =
        checklist.standing.first_open.and_then(|at| checklist.task(at)).map(|task| task.stretch);
    let is_under_way = stretch
        .is_some_and(|stretch| checklist.list.stretch(stretch).any(|(_, task)| task.is_ticked));
    // What lies uncommitted before any work is not the list's, and no review need show it.
    let files =
        if is_before_work && !is_under_way { work.uncommitted().tolerate()?.ok() } else { None };

    let checks = Some(config.checks.iter().map(|check| &check.name).join(" "))
        .filter(|names| !names.is_empty());
    let mut entry = entry?
        .with(Key::Gates, [gating.unwrap_or(checklist.gating).name()])
        .with(Key::At, gating.is_none().then_some(FROM_CONFIGURATION))
        .with(Key::Checks, checks)
        .with(Key::Earlier, earlier?.ok().flatten())
        .with(Key::Covers, spell_covers(checklist.list.tasks.iter().filter(|task| task.is_ticked)));
    entry.files = files.and_then(Result::ok).unwrap_or_default();
    Ok(entry)
}

/// Adds who makes an entry, on which branch and at which commit.
pub fn signed(entry: Entry, checklist: &Checklist) -> Asked<Entry> {
    let (user, here) = (checklist.cx.user(), checklist.cx.facts.repository().tolerate());
    let (branch, head) =
        here?.ok().flatten().map(|here| (here.branch, here.head)).unwrap_or_default();
    Ok(entry.with(Key::By, [user?]).with(Key::Branch, branch).with(Key::Head, head))
}

/// The text of the log that `init` writes at this path.
pub fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>> {
    let (file, gating) = match (arguments.file("plan"), change::gating(arguments)) {
        (Ok(file), Ok(gating)) => (file, gating),
        (Err(message), _) | (_, Err(message)) => return Ok(Err(Failure::usage(message))),
    };
    let pairs = finding::all(None, cx)?;
    let own = pairs.iter().find(|pair| pair.log.path == path);
    let Some(file) = file.or_else(|| own?.file.clone()) else {
        let message =
            "no task file has this id, so give --plan <file> with a Markdown list of boxes";
        return Ok(Err(Failure::usage(message.to_owned())));
    };
    // A log that only has runs of the checks keeps them.
    let begun =
        own.filter(|pair| pair.file.as_ref() == Some(&file) && !finding::is_tracked(&pair.log));
    let blank = Content::Text(Log::blank(LOCATION.id_of(path), &file));
    let content = begun.and_then(|pair| pair.log.text.as_ref()).unwrap_or(&blank);
    match begin(path, content, &file, gating, cx) {
        Ok(text) => Ok(Ok(text)),
        Err(Objection::Refused(issues, help)) => Ok(Err(Failure::refusal(issues, help))),
        Err(Objection::Halt(halt)) => Err(halt),
    }
}

fn begin(
    path: &str,
    content: &Content,
    file: &str,
    gating: Option<Gating>,
    cx: &Context,
) -> Result<String, Objection> {
    let list = list_to_link(file, path, cx)?;
    let document = LOCATION.parse(path, content)?;
    let before = Log::read(&document)?;
    let checklist = Checklist::new(list, Version::WorkTree, &before, &document.text, cx)?;
    let mut after = before.clone();
    after.push(None, entry(&checklist, gating, true)?, &cx.now()?);
    Ok(document.text.splice(before.edits_to(&after, &document)?.0).unwrap_or_default())
}

/// The list in a file that the log at `path` is to go with, if it may.
pub fn list_to_link(file: &str, path: &str, cx: &Context) -> Result<TaskList, Objection> {
    let refuse = |rule, message: String| Err(Issue::new(file, rule, message).into());
    let source = Source { path: file.to_owned(), text: cx.facts.read_file(file)? };
    let Some(content) = &source.text else {
        return refuse(Rule::PlanMissing, "the task file cannot be found".to_owned());
    };
    if cx.records.is_plainly_record(&source, cx.config) {
        return refuse(
            Rule::LinkCircular,
            "this file is a record, and keeps its own tasks".to_owned(),
        );
    }
    let other = finding::record_for(&source, cx)?
        .filter(|log| log.path != path && finding::is_tracked(log));
    if let Some(log) = other {
        return refuse(
            Rule::RecordExists,
            format!("this file is tracked already, as {}", LOCATION.id_of(&log.path)),
        );
    }
    let list = TaskList::read(file, content)?;
    if list.tasks.is_empty() && Place::of(file).is_none() {
        return refuse(
            Rule::PlanEmpty,
            "the file has no box such as `- [ ] task`, so there would be no tasks".to_owned(),
        );
    }
    Ok(list)
}
