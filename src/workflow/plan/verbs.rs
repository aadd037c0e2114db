//! The verbs that only plans have: finding and naming one, and views of it.

use super::answers::{
    AgentsAnswer, AgentsRequest, PlanFolder, PlanLocateRequest, PlanNameRequest, PlanRow,
    PlansAnswer, ReadyAnswer, StatusAnswer,
};
use super::location::{self, KIND, LOCATION};
use super::state::Plan;
use super::views::Viewer;
use super::{read, template};
use crate::api::command::Blank;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Hint, Layout, RecordRef, Stop};
use crate::work::Listed;
use crate::workflow::Context;
use crate::workflow::location::check_id;
use crate::{names, words};

pub fn list(request: &PlanFolder, cx: &Context) -> Result<PlansAnswer, Stop> {
    let folder = &folder_or_default(request.folder.as_deref(), cx)?;
    let (open, closed) = open_and_closed(folder, cx)?;
    let total = open.len() + closed.len();
    let count = format!(
        "{} open of {total} in {}",
        open.len(),
        if folder.is_empty() { "." } else { folder }
    );
    let is_usual = folder == cx.config.folder(KIND);
    let help = vec![match open.as_slice() {
        [] => {
            let dir = (!is_usual).then(|| cx.shell.path(folder));
            let init = cx.shell.handoff("plan init").with_any("dir", dir.as_deref());
            init.blank("title", Blank::Title).blank("goal", Blank::Goal).why("create a plan")
        }
        [only] => show_hint(&only.record.path, "if its goal is yours", cx)?,
        _ => {
            let target = if is_usual { Blank::Id } else { Blank::File };
            cx.shell.handoff("show").on_unknown(target).why("the one whose goal is yours")
        }
    }];
    let mut answer =
        PlansAnswer { count, records: Vec::new(), issues: Vec::new(), omitted: None, help };
    // The newest plans come first, since they are the likeliest to be wanted and a long list is cut
    // from its end.
    for Listed { record, row, error, .. } in open.into_iter().rev().chain(closed.into_iter().rev())
    {
        match error {
            Some(error) => answer.issues.push(error),
            None => answer
                .records
                .extend(view(&record, cx, |viewer| PlanRow { id: row.id, brief: viewer.brief() })),
        }
    }
    Ok(answer)
}

pub fn locate(request: &PlanLocateRequest, cx: &Context) -> Result<Layout, Stop> {
    let folder = &folder_or_default(request.folder.as_deref(), cx)?;
    let path = match &request.id {
        Some(id) => {
            check_id(id)?;
            location::search_in(folder, id, cx)?.unwrap_or_else(|| location::path_in(folder, id))
        }
        None => only_open(folder, cx)?,
    };
    Ok(cx.records.layout(KIND, path, cx.config))
}

/// Finds a path that is free for a new plan.
pub fn name(request: &PlanNameRequest, cx: &Context) -> Result<Layout, Stop> {
    let has_no_folder = request.folder.is_none() && !cx.config.is_from_file;
    if has_no_folder && matches!(cx.facts.repository().tolerate()?, Ok(None)) {
        return Err(Stop::usage(
            "outside a git repository there is no telling where plans go; give --dir",
        ));
    }
    let folder = &folder_or_default(request.folder.as_deref(), cx)?;
    let id = template::id_for(&request.title, cx);
    let taken = location::list_in(folder, cx);
    let (id, taken) = (id?, taken?);
    let numbered = (2..taken.len() + 2).map(|number| format!("{id}-{number}"));
    let mut paths =
        std::iter::once(id.clone()).chain(numbered).map(|id| location::path_in(folder, &id));
    let free = paths.find(|path| !taken.contains(path)).unwrap_or_default();
    Ok(cx.records.layout(KIND, free, cx.config))
}

pub fn ready(record: &Source, cx: &Context) -> Result<ReadyAnswer, Stop> {
    answer_about(record, cx, |viewer, record, help| {
        let tasks = viewer.ready();
        let count = format!("{} ready of {} unchecked", tasks.len(), viewer.unchecked());
        ReadyAnswer { record, count, tasks, omitted: None, help }
    })
}

pub fn agents(request: &AgentsRequest, cx: &Context) -> Result<AgentsAnswer, Stop> {
    answer_about(&request.record, cx, |viewer, record, help| {
        let count = format!(
            "{} unfinished of {} attempts",
            viewer.attempts(true).len(),
            viewer.attempts(false).len()
        );
        AgentsAnswer {
            record,
            count,
            attempts: viewer.attempts(request.unfinished),
            omitted: None,
            help,
        }
    })
}

pub fn status(record: &Source, cx: &Context) -> Result<StatusAnswer, Stop> {
    answer_about(record, cx, |viewer, record, help| StatusAnswer {
        record,
        brief: viewer.brief(),
        help,
    })
}

fn folder_or_default(folder: Option<&str>, cx: &Context) -> Result<String, Stop> {
    let Some(folder) = folder else { return Ok(cx.config.folder(KIND).to_owned()) };
    let outside =
        || Stop::usage(format!("{} is not a folder inside the project", words::quote(folder)));
    names::inside_project(folder).ok_or_else(outside)
}

fn open_and_closed(folder: &str, cx: &Context) -> Result<(Vec<Listed>, Vec<Listed>), Stop> {
    let listed = cx.records.survey(cx.read_all(location::list_in(folder, cx)?)?, cx)?;
    Ok(listed.into_iter().filter(|one| one.row.kind == KIND).partition(|one| !one.is_finished))
}

fn only_open(folder: &str, cx: &Context) -> Result<String, Stop> {
    match open_and_closed(folder, cx)?.0.as_slice() {
        [only] => Ok(only.record.path.clone()),
        [] => Err(Stop::usage("no plan is open; name one by its file or with --id")),
        several => {
            let ids = words::some_of(several.iter().map(|one| one.row.id.as_str()));
            Err(Stop::usage(format!(
                "several plans are open: {ids}; name one by its file or with --id"
            )))
        }
    }
}

/// Fails if the plan is invalid or absent.
fn answer_about<A>(
    record: &Source,
    cx: &Context,
    look: impl FnOnce(Viewer, RecordRef, Vec<Hint>) -> A,
) -> Result<A, Stop> {
    let path = &record.path;
    cx.records.require(KIND, record, cx)?;
    let help = vec![show_hint(path, "what to do next", cx)?];
    let answer = view(record, cx, |viewer| look(viewer, LOCATION.reference(path), help));
    answer.ok_or_else(|| Stop::usage(format!("{path} is no plan")))
}

/// Calls `look` on the record's plan. Returns `None` if the record cannot be read.
fn view<T>(record: &Source, cx: &Context, look: impl FnOnce(Viewer) -> T) -> Option<T> {
    let document = LOCATION.parse(&record.path, record.text.as_ref()?).ok()?;
    let written = read::read(&document).ok()?;
    Some(look(Viewer { plan: &Plan::of(&written, &document.text), is_full: cx.full }))
}

fn show_hint(path: &str, why: &str, cx: &Context) -> Asked<Hint> {
    Ok(cx.shell.handoff("show").on(&LOCATION.handle(path, cx)?).why(why))
}
