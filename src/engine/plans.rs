//! The requests that only plans have: finding and naming one, and views of it.

use super::list::{self, Surveyed};
use super::{Stop, check_id, locate, recognition, reference_to, show, usage, written};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{
    AgentsAnswer, Answer, Hint, Kind, PlanRequest, PlanRow, PlansAnswer, ReadyAnswer, RecordRef,
    StatusAnswer,
};
use crate::layout;
use crate::names;
use crate::words;
use crate::workflow::plan::views::Viewer;
use crate::workflow::plan::{self, PlanWorkflow};
use crate::workflow::{Context, Detail};

pub fn answer(request: &PlanRequest, has_config: bool, cx: &Context) -> Result<Answer, Stop> {
    let folder_of = |folder: &Option<String>| match folder {
        Some(folder) => names::inside_project(folder).ok_or_else(|| {
            usage(format!("{} is not a folder inside the project", words::quote(folder)))
        }),
        None => Ok(cx.config.plan_folder.clone()),
    };
    let layout = |path| Answer::Layout(locate::layout(Some(path), cx.config));
    match request {
        PlanRequest::List { folder } => all_in(&folder_of(folder)?, cx).map(Answer::Plans),
        PlanRequest::Locate { id: Some(id), folder } => {
            let folder = &folder_of(folder)?;
            check_id(id)?;
            Ok(layout(search(id, folder, cx)?.unwrap_or_else(|| layout::plan_path(folder, id))))
        }
        PlanRequest::Locate { id: None, folder } => only_open(&folder_of(folder)?, cx).map(layout),
        PlanRequest::Name { folder: None, .. }
            if !has_config && matches!(cx.facts.repository().tolerate()?, Ok(None)) =>
        {
            Err(usage(
                "outside a git repository there is no telling where plans go; give --dir"
                    .to_owned(),
            ))
        }
        PlanRequest::Name { title, folder } => {
            Ok(layout(free_path(title, &folder_of(folder)?, cx)?))
        }
        PlanRequest::Ready(record) => view(record, cx, |viewer, record, help| {
            let tasks = viewer.ready();
            let count = format!("{} ready of {} unchecked", tasks.len(), viewer.unchecked());
            Answer::Ready(ReadyAnswer { record, count, tasks, omitted: None, help })
        }),
        PlanRequest::Agents { record, unfinished } => view(record, cx, |viewer, record, help| {
            let count = format!(
                "{} unfinished of {} attempts",
                viewer.attempts(true).len(),
                viewer.attempts(false).len()
            );
            Answer::Agents(AgentsAnswer {
                record,
                count,
                attempts: viewer.attempts(*unfinished),
                omitted: None,
                help,
            })
        }),
        PlanRequest::Status(record) => view(record, cx, |viewer, record, help| {
            Answer::Status(StatusAnswer { record, brief: viewer.brief(), help })
        }),
    }
}

/// By the file's name, then by the slug in it, then by the `plan_id` inside.
pub fn search(id: &str, folder: &str, cx: &Context) -> Result<Option<String>, Stop> {
    let paths = cx.plan_files(folder)?;
    let usual = layout::plan_path(folder, id);
    if paths.contains(&usual) && !recognition::is_foreign_at(&usual, cx)? {
        return Ok(Some(usual));
    }
    let has_slug =
        |path: &&String| layout::without_timestamp(layout::id_of(Kind::Plan, path)) == id;
    if let Some(path) =
        locate::only_record(id, paths.iter().filter(has_slug).cloned().collect(), cx)?
    {
        return Ok(Some(path));
    }
    let mut records = list::read_all(paths, cx)?;
    records
        .retain(|record| PlanWorkflow::view(record, cx, |viewer| viewer.has_id(id)) == Some(true));
    locate::only(id, records.into_iter().map(|record| record.path).collect())
}

fn survey(folder: &str, cx: &Context) -> Result<(Vec<Surveyed>, Vec<Surveyed>), Stop> {
    let surveyed = list::survey(list::read_all(cx.plan_files(folder)?, cx)?, cx)?;
    Ok(surveyed
        .into_iter()
        .filter(|one| one.row.kind == Kind::Plan)
        .partition(|one| !one.is_finished))
}

fn all_in(folder: &str, cx: &Context) -> Result<PlansAnswer, Stop> {
    let (open, closed) = survey(folder, cx)?;
    let count = format!(
        "{} open of {} in {}",
        open.len(),
        open.len() + closed.len(),
        if folder.is_empty() { "." } else { folder }
    );
    let help = vec![match open.as_slice() {
        [] => {
            let dir = (folder != cx.config.plan_folder).then(|| cx.shell.path(folder));
            cx.shell
                .handoff(&["plan", "init"])
                .option("--dir", dir.as_deref())
                .fill("--title", "title")
                .fill("--goal", "goal")
                .why("create a plan")
        }
        [only] => show_hint(&only.record.path, "if its goal is yours", cx)?,
        _ if folder == cx.config.plan_folder => {
            cx.shell.handoff(&["show"]).placeholder("id").why("the one whose goal is yours")
        }
        _ => cx.shell.handoff(&["show"]).placeholder("file").why("the one whose goal is yours"),
    }];
    let (mut records, mut issues) = (Vec::new(), Vec::new());
    // The newest are the likeliest, and a long list is cut from its end.
    for Surveyed { row, brief, error, .. } in open.into_iter().rev().chain(closed.into_iter().rev())
    {
        records.extend(brief.map(|brief| PlanRow { id: row.id, brief }));
        issues.extend(error);
    }
    Ok(PlansAnswer { count, records, issues, omitted: None, help })
}

fn only_open(folder: &str, cx: &Context) -> Result<String, Stop> {
    match survey(folder, cx)?.0.as_slice() {
        [only] => Ok(only.record.path.clone()),
        [] => Err(usage("no plan is open; name one by its file or with --id".to_owned())),
        several => {
            let ids = words::some_of(several.iter().map(|one| one.row.id.as_str()));
            Err(usage(format!("several plans are open: {ids}; name one by its file or with --id")))
        }
    }
}

fn free_path(title: &str, folder: &str, cx: &Context) -> Asked<String> {
    let (id, taken) = (plan::id_for(title, cx), cx.plan_files(folder));
    let (id, taken) = (id?, taken?);
    let numbered = (2..taken.len() + 2).map(|number| format!("{id}-{number}"));
    let mut paths =
        std::iter::once(id.clone()).chain(numbered).map(|id| layout::plan_path(folder, &id));
    Ok(paths.find(|path| !taken.contains(path)).unwrap_or_default())
}

fn view(
    record: &Source,
    cx: &Context,
    look: impl FnOnce(Viewer, RecordRef, Vec<Hint>) -> Answer,
) -> Result<Answer, Stop> {
    let path = &record.path;
    // This refuses an invalid plan.
    show::resolve(Kind::Plan, record, Detail::Action, cx)?;
    let help = vec![show_hint(path, "what to do next", cx)?];
    let reference = reference_to(Kind::Plan, path);
    match PlanWorkflow::view(record, cx, |viewer| look(viewer, reference, help)) {
        Some(answer) => Ok(answer),
        None => Err(written::not_found(Kind::Plan, path, cx)?.into()),
    }
}

fn show_hint(path: &str, why: &str, cx: &Context) -> Asked<Hint> {
    Ok(cx.shell.handoff(&["show", &Kind::Plan.handle(path, cx)?]).why(why))
}
