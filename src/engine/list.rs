//! The verbs that look at every record: `list`, and `show` with no id.

use super::{Stop, show, with_workflow};
use crate::api::{Action, Guidance, Kind, ListAnswer, ListRow, Resolution, ShowAnswer};
use crate::facts::{Asked, Source, Tolerate};
use crate::issue::Issue;
use crate::workflow::{Context, Detail, Resolved, Workflow};
use crate::{layout, names};

struct Surveyed {
    record: Source,
    row: ListRow,
    branches: Vec<String>,
    is_finished: bool,
    error: Option<Issue>,
}

pub fn list(all: bool, cx: &Context) -> Result<ListAnswer, Stop> {
    let surveyed = survey(cx)?;
    let folders = folder_names(&surveyed, cx);
    let (open, finished): (Vec<_>, Vec<_>) = surveyed.into_iter().partition(|one| !one.is_finished);
    let total = open.len() + finished.len();
    let count = format!("{} open of {total} in {folders}", open.len());
    let mut help = vec![match open.as_slice() {
        [] => cx.shell.handoff(&["init"]).placeholder("id").why("create a record"),
        [only] => {
            let handle = with_workflow!(only.row.kind, W => W::handle(&only.record.path, cx))?;
            cx.shell.handoff(&["show", &handle]).why("its next commands")
        }
        _ => cx.shell.handoff(&["show"]).placeholder("id").why("a record's next commands"),
    }];
    if !all && !finished.is_empty() {
        help.push(cx.shell.handoff(&["list", "--all"]).why("include finished records"));
    }
    let listed = open.into_iter().chain(finished.into_iter().filter(|_| all));
    let (records, errors): (_, Vec<_>) = listed.map(|one| (one.row, one.error)).unzip();
    Ok(ListAnswer {
        count,
        records,
        issues: errors.into_iter().flatten().collect(),
        omitted: None,
        help,
    })
}

pub fn show_current(cx: &Context) -> Result<ShowAnswer, Stop> {
    let (repository, surveyed) = (cx.facts.repository().tolerate(), survey(cx));
    let (repository, surveyed) = (repository?.ok().flatten(), surveyed?);
    let (branch, default) =
        repository.map(|here| (here.branch, here.default_branch)).unwrap_or_default();
    let default = cx.config.default_branch.clone().or(default);
    let is_here = |one: &&Surveyed| branch.as_ref().is_some_and(|name| one.branches.contains(name));
    let open: Vec<_> = surveyed.iter().filter(|one| !one.is_finished).collect();
    let open_here: Vec<_> = open.iter().copied().filter(is_here).collect();
    // Work that was finished on the default branch says nothing about what is meant now.
    let is_past = branch == default && !open.is_empty();
    let all_here: Vec<_> = surveyed.iter().filter(|one| is_here(one) && !is_past).collect();

    let candidates = match (open_here.as_slice(), all_here.as_slice(), open.as_slice()) {
        ([one], ..) | ([], [one], _) | ([], _, [one]) => return show::show(&one.record, cx),
        ([], ..) => open,
        _ => open_here,
    };
    let mut guidance: Guidance;
    if candidates.is_empty() {
        let reason = format!("there is no open record in {}", folder_names(&surveyed, cx));
        guidance = Resolution::new(Action::Plan, reason).into();
        guidance.help.push(cx.shell.handoff(&["init"]).placeholder("id").why("create a record"));
    } else {
        let ids: Vec<_> = candidates.iter().take(5).map(|one| one.row.id.as_str()).collect();
        let more = if candidates.len() > ids.len() { ", ..." } else { "" };
        let reason =
            format!("{} open records could be meant: {}{more}", candidates.len(), ids.join(", "));
        guidance = Resolution::new(Action::StopAsk, reason).into();
        guidance
            .help
            .push(cx.shell.handoff(&["show"]).placeholder("id").why("once you know which"));
    }
    Ok(ShowAnswer { record: None, guidance })
}

fn folder_names(surveyed: &[Surveyed], cx: &Context) -> String {
    let mut folders = vec![cx.config.feature_folder.as_str()];
    if surveyed.iter().any(|one| one.row.kind == Kind::Progress) {
        folders.push(&cx.config.progress_folder);
    }
    folders.dedup();
    let named: Vec<_> =
        folders.into_iter().map(|folder| if folder.is_empty() { "." } else { folder }).collect();
    named.join(" and ")
}

/// Resolves every record before giving up on any, so that their questions go out in one batch.
fn survey(cx: &Context) -> Result<Vec<Surveyed>, Stop> {
    let surveyed: Vec<_> =
        records(cx)?.into_iter().filter_map(|record| survey_one(record, cx).transpose()).collect();
    surveyed.into_iter().collect()
}

fn records(cx: &Context) -> Asked<Vec<Source>> {
    let features = cx.facts.records(&cx.config.feature_folder);
    let read = |path: String| Ok(Source { text: cx.facts.read_file(&path)?, path });
    let progress =
        cx.progress_files()?.into_iter().filter(|path| !cx.config.is_among_features(path));
    let progress: Vec<_> = progress.map(read).collect();
    let features = features?.into_iter().filter(|record| !names::is_companion(&record.path));
    features.map(Ok).chain(progress).collect()
}

fn survey_one(record: Source, cx: &Context) -> Result<Option<Surveyed>, Stop> {
    let kind = layout::kind_of(&record, cx.config);
    let (position, action, branches, is_finished, error) = match with_workflow!(kind, W => show::resolve::<W>(&record, Detail::Action, cx))
    {
        Ok(Resolved { guidance: Guidance { resolution, .. }, summary }) => match summary {
            Some(summary) => {
                let is_finished = resolution.finished.is_some();
                (summary.position, resolution.action, summary.branches, is_finished, None)
            }
            None if resolution.action == Action::Plan => return Ok(None),
            None => ("unknown".to_owned(), resolution.action, Vec::new(), false, None),
        },
        Err(Stop::Failure(failure)) => {
            let error = failure.issues.into_iter().next();
            ("invalid".to_owned(), Action::StopAsk, Vec::new(), false, error)
        }
        Err(Stop::Pending) => return Err(Stop::Pending),
    };
    let id = layout::id_of(kind, &record.path).to_owned();
    let row = ListRow { id, kind, position, action };
    Ok(Some(Surveyed { record, row, branches, is_finished, error }))
}
