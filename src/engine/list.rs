//! The verbs that look at every record: `list`, `overview`, and `show` with no id.

use rustc_hash::FxHashSet;

use super::{Stop, show};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{
    Action, Attention, Guidance, Kind, ListAnswer, ListRow, Overview, OverviewRow, PlanBrief,
    RecordRef, Resolution, ShowAnswer, Tally,
};
use crate::document::Document;
use crate::issue::Issue;
use crate::layout;
use crate::names;
use crate::workflow::{Context, Detail, Resolved};

pub struct Surveyed {
    pub record: Source,
    pub row: ListRow,
    reason: String,
    tally: Option<Tally>,
    via: Option<RecordRef>,
    branches: Vec<String>,
    pub brief: Option<PlanBrief>,
    /// The record that has the tasks of its phase.
    tasks: Option<String>,
    /// Whether it is a review that its subject's `show` gives.
    has_subject: bool,
    pub is_finished: bool,
    pub error: Option<Issue>,
}

pub fn list(all: bool, cx: &Context) -> Result<ListAnswer, Stop> {
    let surveyed = survey(records(cx)?, cx)?;
    let folders = folder_names(&surveyed, cx);
    let (open, finished): (Vec<_>, Vec<_>) = surveyed.into_iter().partition(|one| !one.is_finished);
    let total = open.len() + finished.len();
    let count = format!("{} open of {total} in {folders}", open.len());
    let mut help = vec![match open.as_slice() {
        [] => cx.shell.handoff(&["init"]).placeholder("id").why("create a record"),
        [only] => {
            let handle = only.row.kind.handle(&only.record.path, cx)?;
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

pub fn overview(cx: &Context) -> Result<Overview, Stop> {
    let row = |Surveyed { record, row, reason, tally, via, is_finished, error, .. }| OverviewRow {
        id: row.id,
        kind: row.kind,
        title: record.text.as_ref().and_then(|text| {
            Document::parse_with(&record.path, text, &["title", "goal"]).ok()?.title()
        }),
        path: record.path,
        position: row.position,
        action: row.action,
        reason: error.map_or(reason, |error| error.message),
        attention: Attention::of(row.action, is_finished),
        tally,
        via,
    };
    Ok(Overview { records: survey(records(cx)?, cx)?.into_iter().map(row).collect() })
}

pub fn show_current(cx: &Context) -> Result<ShowAnswer, Stop> {
    let repository = cx.facts.repository().tolerate();
    let surveyed = survey(records(cx)?, cx);
    let (repository, surveyed) = (repository?.ok().flatten(), surveyed?);
    let (branch, default) =
        repository.map(|here| (here.branch, here.default_branch)).unwrap_or_default();
    let default = cx.config.default_branch.clone().or(default);
    let is_here = |one: &&Surveyed| branch.as_ref().is_some_and(|name| one.branches.contains(name));
    // A record that another one answers for is no rival to it.
    let linked: FxHashSet<_> =
        surveyed.iter().filter_map(|one| Some(cx.config.real_path(one.tasks.as_ref()?))).collect();
    let is_spoken_for = |one: &Surveyed| one.has_subject || linked.contains(&one.record.path);
    let open: Vec<_> =
        surveyed.iter().filter(|one| !one.is_finished && !is_spoken_for(one)).collect();
    let open_here: Vec<_> = open.iter().copied().filter(is_here).collect();
    // Work that was finished on the default branch says nothing about what is meant now.
    let is_past = branch == default && !open.is_empty();
    let all_here: Vec<_> =
        surveyed.iter().filter(|one| is_here(one) && !is_past && !is_spoken_for(one)).collect();

    // Only its goal says whether a plan is the one that is meant.
    let is_plan = |one: &Surveyed| one.row.kind == Kind::Plan;
    let has_rivals = |one| is_plan(one) && open.iter().filter(|other| is_plan(other)).count() > 1;
    let candidates = match (open_here.as_slice(), all_here.as_slice(), open.as_slice()) {
        ([one], ..) | ([], [one], _) if has_rivals(one) => open.clone(),
        ([one], ..) | ([], [one], _) | ([], _, [one]) => return show::show(&one.record, cx),
        ([], ..) => open.clone(),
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
        for one in candidates.iter().filter(|one| is_plan(one)).take(cx.limit(4)) {
            let goal =
                one.brief.as_ref().map(|brief| brief.goal.as_str()).filter(|goal| !goal.is_empty());
            let show = cx.shell.handoff(&["show", &Kind::Plan.handle(&one.record.path, cx)?]);
            guidance.choices.push(show.why(goal.unwrap_or("no goal can be read")));
        }
        guidance
            .help
            .push(cx.shell.handoff(&["show"]).placeholder("id").why("once you know which"));
    }
    Ok(ShowAnswer { record: None, guidance })
}

fn folder_names(surveyed: &[Surveyed], cx: &Context) -> String {
    let mut folders = vec![cx.config.feature_folder.as_str()];
    for (kind, folder) in [
        (Kind::Progress, &cx.config.progress_folder),
        (Kind::Plan, &cx.config.plan_folder),
        (Kind::Review, &cx.config.review_folder),
        (Kind::Loop, &cx.config.loop_folder),
    ] {
        // By default the reviews are within the features' folder.
        let is_covered =
            kind == Kind::Review && folder.starts_with(&names::join(&cx.config.feature_folder, ""));
        let has_any = surveyed.iter().any(|one| one.row.kind == kind);
        folders.extend((has_any && !is_covered).then_some(folder.as_str()));
    }

    folders.dedup();
    let named: Vec<_> =
        folders.into_iter().map(|folder| if folder.is_empty() { "." } else { folder }).collect();
    named.join(" and ")
}

/// Resolves every record before giving up on any, so that their questions go out in one batch.
pub fn survey(records: Vec<Source>, cx: &Context) -> Result<Vec<Surveyed>, Stop> {
    let surveyed: Vec<_> =
        records.into_iter().filter_map(|record| survey_one(record, cx).transpose()).collect();
    surveyed.into_iter().collect()
}

pub fn read_all(paths: impl IntoIterator<Item = String>, cx: &Context) -> Asked<Vec<Source>> {
    let read = |path: String| Ok(Source { text: cx.facts.read_file(&path)?, path });
    paths.into_iter().map(read).collect::<Vec<_>>().into_iter().collect()
}

fn records(cx: &Context) -> Asked<Vec<Source>> {
    let features = cx.facts.records(&cx.config.feature_folder);
    let (progress, plans) = (cx.progress_files(), cx.plan_files(&cx.config.plan_folder));
    let (reviews, ledgers) = (cx.review_files(&cx.config.review_folder), cx.ledgers());
    let mut seen = FxHashSet::default();
    let paths = [progress?, plans?, reviews?, ledgers?].into_iter().flatten();
    let others = read_all(
        paths.filter(|path| !cx.config.is_among_features(path) && seen.insert(path.clone())),
        cx,
    );
    let features = features?.into_iter().filter(|record| !names::is_companion(&record.path));
    Ok(features.chain(others?).collect())
}

fn survey_one(record: Source, cx: &Context) -> Result<Option<Surveyed>, Stop> {
    let kind = layout::kind_of(&record, cx.config);
    let resolved = show::resolve(kind, &record, Detail::Action, cx);
    let id = layout::id_of(kind, &record.path).to_owned();
    let row = ListRow { id, kind, position: "unknown".to_owned(), action: Action::StopAsk };
    let mut one = Surveyed {
        record,
        row,
        reason: String::new(),
        tally: None,
        via: None,
        branches: Vec::new(),
        brief: None,
        tasks: None,
        has_subject: false,
        is_finished: false,
        error: None,
    };
    match resolved {
        Ok(Resolved { guidance, summary: None }) if guidance.resolution.action == Action::Plan => {
            return Ok(None);
        }
        Ok(Resolved { guidance: Guidance { resolution, via, .. }, summary }) => {
            (one.row.action, one.reason, one.via) = (resolution.action, resolution.reason, via);
            if let Some(summary) = summary {
                (one.row.position, one.tally) = (summary.position, summary.tally);
                (one.branches, one.brief) = (summary.branches, summary.brief);
                (one.tasks, one.has_subject) =
                    (summary.tasks, summary.checkpoint.is_some_and(|checkpoint| checkpoint.holds));
                one.is_finished = resolution.finished.is_some() || summary.is_over;
            }
        }
        Err(Stop::Failure(failure)) if failure.is_about_no_record() => return Ok(None),
        Err(Stop::Failure(failure)) => {
            (one.row.position, one.error) =
                ("invalid".to_owned(), failure.issues.into_iter().next())
        }
        Err(Stop::Unavailable(why)) => one.reason = format!("could not verify: {}", why.reason),
        Err(Stop::Pending) => return Err(Stop::Pending),
    }
    Ok(Some(one))
}
