//! The verbs that look at every record: `list`, and `show` with no id.

use super::{Stop, show};
use crate::api::{Action, Guidance, Kind, ListAnswer, ListRow, Resolution, ShowAnswer};
use crate::facts::{Source, Tolerate};
use crate::issue::Issue;
use crate::names;
use crate::workflow::feature::FeatureWorkflow;
use crate::workflow::{Context, Detail, Resolved};

struct Surveyed {
    record: Source,
    row: ListRow,
    branches: Vec<String>,
    is_finished: bool,
    error: Option<Issue>,
}

pub fn list(all: bool, cx: &Context) -> Result<ListAnswer, Stop> {
    let (open, finished): (Vec<_>, Vec<_>) =
        survey(cx)?.into_iter().partition(|one| !one.is_finished);
    let total = open.len() + finished.len();
    let count = format!("{} open of {total} in {}", open.len(), folder_name(cx));
    let mut help = vec![match open.as_slice() {
        [] => cx.shell.handoff(&["init"]).placeholder("id").why("create a record"),
        [only] => cx.shell.handoff(&["show", &only.row.id]).why("its next commands"),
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
    let (branch, surveyed) = (repository?.ok().flatten().and_then(|here| here.branch), surveyed?);
    let is_here = |one: &&Surveyed| branch.as_ref().is_some_and(|name| one.branches.contains(name));
    let open: Vec<_> = surveyed.iter().filter(|one| !one.is_finished).collect();
    let open_here: Vec<_> = open.iter().copied().filter(is_here).collect();
    let all_here: Vec<_> = surveyed.iter().filter(is_here).collect();

    let candidates = match (open_here.as_slice(), all_here.as_slice(), open.as_slice()) {
        ([one], ..) | ([], [one], _) | ([], _, [one]) => {
            return show::show::<FeatureWorkflow>(&one.record, cx);
        }
        ([], ..) => open,
        _ => open_here,
    };
    let mut guidance: Guidance;
    if candidates.is_empty() {
        let reason = format!("there is no open record in {}", folder_name(cx));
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

fn folder_name<'a>(cx: &Context<'a>) -> &'a str {
    Some(cx.config.feature_folder.as_str()).filter(|folder| !folder.is_empty()).unwrap_or(".")
}

/// Resolves every record before giving up on any, so that their questions go out in one batch.
fn survey(cx: &Context) -> Result<Vec<Surveyed>, Stop> {
    let records = cx.facts.records(&cx.config.feature_folder)?;
    let records = records.into_iter().filter(|record| !names::is_companion(&record.path));
    let surveyed: Vec<_> =
        records.filter_map(|record| survey_one(record, cx).transpose()).collect();
    surveyed.into_iter().collect()
}

fn survey_one(record: Source, cx: &Context) -> Result<Option<Surveyed>, Stop> {
    let (position, action, branches, is_finished, error) =
        match show::resolve::<FeatureWorkflow>(&record, Detail::Action, cx) {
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
    let id = names::id_of(&record.path).to_owned();
    let row = ListRow { id, kind: Kind::Feature, position, action };
    Ok(Some(Surveyed { record, row, branches, is_finished, error }))
}
