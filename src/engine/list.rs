//! The verbs that look at every record: `list`, `overview`, and `show` with no id.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::catalogue::{self, DEFAULT, KINDS, TO_BEGIN_WITH};
use super::erased::RecordKind;
use super::rebase;
use super::resolve::resolve;
use super::show::show;
use super::{elsewhere, task_files};
use crate::api::command::Blank;
use crate::api::facts::{Asked, Source};
use crate::api::{
    Action, Attention, Caption, EmptyRequest, Failure, FailureCode, Guidance, Hint, ListAnswer,
    ListRequest, ListRow, ListedTask, Overview, OverviewRow, RecordRef, Resolution, ShowAnswer,
    Stop, WaitingElsewhere,
};
use crate::names;
use crate::words::some_of;
use crate::work::Listed;
use crate::workflow::{Context, Detail, Resolved, Summary};

/// All that these verbs know of one record.
pub struct Surveyed {
    pub listed: Listed,
    reason: String,
    caption: Caption,
    tasks: Vec<ListedTask>,
    via: Option<RecordRef>,
    summary: Option<Summary>,
    is_untracked: bool,
}

pub fn list(&ListRequest { all }: &ListRequest, cx: &Context) -> Result<ListAnswer, Stop> {
    let elsewhere = elsewhere::waiting(cx);
    let (mut surveyed, elsewhere) = (survey(all_records(cx)?, cx)?, elsewhere?);
    let (folders, total) = (folder_names(&surveyed, cx)?, surveyed.len());
    surveyed.sort_by_key(|one| one.is_untracked);
    let is_untracked = |one: &&Surveyed| one.is_untracked && !one.listed.is_finished;
    let untracked = Some(surveyed.iter().filter(is_untracked).count()).filter(|count| *count > 0);
    let (mut listed, finished): (Vec<_>, Vec<_>) =
        surveyed.into_iter().map(|one| one.listed).partition(|one| !one.is_finished);
    let mut count = format!("{} open of {total} in {folders}", listed.len());
    let packages = cx.packages.to_vec();
    if !packages.is_empty() {
        count += &format!("; {} open in packages", packages.len());
    }
    let mut help = Vec::from_iter(match listed.as_slice() {
        [] => (elsewhere.is_empty() && packages.is_empty()).then(|| create_one(cx)),
        [only] => Some(show_hint(only, "its next commands", cx)?),
        _ => Some(cx.shell.handoff("show").on_unknown(Blank::Id).why("a record's next commands")),
    });
    let lead = |one: &WaitingElsewhere| {
        let shell = cx.shell.at(&one.dir);
        shell.handoff("show").on(&shell.path(&one.path)).why("what waits for a person there")
    };
    help.extend(elsewhere.iter().take(cx.limit(2)).map(lead));
    help.extend(into_packages(cx).take(cx.limit(2)));
    if all {
        listed.extend(finished);
    } else if !finished.is_empty() {
        help.push(cx.shell.handoff("list").switch("all").why("include finished records"));
    }
    let issues = listed.iter_mut().filter_map(|one| one.error.take()).collect();
    let records = listed.into_iter().map(|one| one.row).collect();
    Ok(ListAnswer { count, records, untracked, elsewhere, packages, issues, omitted: None, help })
}

pub fn overview(_: &EmptyRequest, cx: &Context) -> Result<Overview, Stop> {
    let elsewhere = elsewhere::waiting(cx);
    let (surveyed, elsewhere) = (survey(all_records(cx)?, cx)?, elsewhere?);
    let row = |Surveyed { listed, reason, caption, tasks, via, summary, .. }| {
        let Listed { record, row, is_finished, error } = listed;
        let path = task_files::known_path(&record, cx)?;
        let title = |text| catalogue::get(row.kind).parse(&record.path, text).ok()?.title();
        // A person is called once, to the worktree that has the gate.
        let attention = match Attention::of(row.action, is_finished) {
            Attention::Person if elsewhere::is_only_there(&record, &elsewhere, cx) => {
                Attention::Agent
            }
            attention => attention,
        };
        Ok(OverviewRow {
            title: if path == record.path { record.text.as_ref().and_then(title) } else { None },
            id: row.id,
            kind: row.kind,
            path,
            position: row.position,
            action: row.action,
            reason: error.map_or(reason, |error| error.message),
            attention,
            caption: if is_finished {
                Caption { attention, ..Caption::new("Finished") }
            } else {
                Caption { attention, ..caption }
            },
            tasks,
            tally: summary.and_then(|summary| summary.tally),
            via,
        })
    };
    let rows: Vec<_> = surveyed.into_iter().map(row).collect();
    Ok(Overview { records: rows.into_iter().collect::<Asked<_>>()?, elsewhere })
}

/// Shows the record that is named, else that of the current branch, else the only open one.
pub fn show_named_or_current(record: &Option<Source>, cx: &Context) -> Result<ShowAnswer, Stop> {
    if let Some(record) = record {
        return show(record, cx);
    }
    // Asked early, so that it shares a round.
    let _ = cx.facts.repository();
    let surveyed = survey(all_records(cx)?, cx)?;
    let candidates = candidates(&surveyed, cx)?;
    let mut answer = show_one_of(&candidates, cx)?;
    // Most projects have a task file that somebody gave up long ago.
    if candidates.iter().any(|one| one.is_untracked) {
        answer.guidance.resolution.reason += "; this list is not started, so ignore it for unrelated work; if it is stale, a person can end it with `decide <id> cancel`";
    }
    rebase::put_first(&mut answer.guidance, cx)?;
    Ok(answer)
}

fn show_one_of(candidates: &[&Surveyed], cx: &Context) -> Result<ShowAnswer, Stop> {
    let guidance = match candidates {
        [only] => return show(&only.listed.record, cx),
        [] if !cx.packages.is_empty() => {
            let ids = some_of(cx.packages.iter().map(|row| row.id.as_str()));
            let reason = format!("the open records are in packages, and any could be meant: {ids}");
            let choices = into_packages(cx).take(cx.limit(5)).collect();
            let help =
                vec![cx.shell.handoff("show").on_unknown(Blank::Id).why("once you know which")];
            Guidance { choices, help, ..Resolution::new(Action::StopAsk, reason).into() }
        }
        [] => {
            let reason = "nothing is tracked, and small work needs no record; to track some, run one of these";
            let begin = |kind: &RecordKind| kind.way_to_begin(kind.init_as("", cx));
            let help = TO_BEGIN_WITH.iter().map(begin).collect();
            Guidance { help, ..Resolution::new(Action::Plan, reason).into() }
        }
        several => ask_which(several, cx)?,
    };
    Ok(ShowAnswer { record: None, guidance })
}

/// The record that a verb with no id is for: the one that `show` would choose.
pub fn current(cx: &Context) -> Result<Source, Stop> {
    let surveyed = survey(all_records(cx)?, cx)?;
    match candidates(&surveyed, cx)?.as_slice() {
        [only] => Ok(only.listed.record.clone()),
        [] => {
            let error = format!("there is no open record in {}", folder_names(&surveyed, cx)?);
            Err(Failure {
                help: vec![create_one(cx)],
                ..Failure::new(FailureCode::NotFound, error)
            }
            .into())
        }
        several => {
            let ids = some_of(several.iter().map(|one| one.listed.row.id.as_str()));
            Err(Stop::usage(format!("several open records could be meant: {ids}; name one")))
        }
    }
}

/// Resolves every record before giving up on any, so that their questions go out in one batch.
pub fn survey(records: Vec<Source>, cx: &Context) -> Result<Vec<Surveyed>, Stop> {
    let surveyed: Vec<_> =
        records.into_iter().filter_map(|record| survey_one(record, cx).transpose()).collect();
    surveyed.into_iter().collect()
}

/// The records that `show` could mean when it is given none.
fn candidates<'s>(surveyed: &'s [Surveyed], cx: &Context) -> Asked<Vec<&'s Surveyed>> {
    let branch = cx.current_branch()?;

    // A record that another one answers for is no rival to it.
    let summaries = surveyed.iter().filter_map(|one| one.summary.as_ref());
    let linked: FxHashSet<_> =
        summaries.filter_map(|one| Some(cx.config.real_path(one.tasks.as_ref()?))).collect();
    let own = surveyed
        .iter()
        .filter(|one| !one.holds_subject() && !linked.contains(&one.listed.record.path));
    let mut open: Vec<_> = own.filter(|one| !one.listed.is_finished).collect();
    if open.iter().any(|one| !one.is_untracked) {
        open.retain(|one| !one.is_untracked);
    }

    let here: Vec<_> = open.iter().copied().filter(|one| one.is_on(branch.as_ref())).collect();
    let has_rivals = |one: &Surveyed| {
        one.goal().is_some() && open.iter().filter(|other| other.goal().is_some()).count() > 1
    };
    Ok(match here.as_slice() {
        [] => open,
        [only] if has_rivals(only) => open,
        _ => here,
    })
}

fn ask_which(candidates: &[&Surveyed], cx: &Context) -> Asked<Guidance> {
    let ids = some_of(candidates.iter().map(|one| one.listed.row.id.as_str()));
    let reason = format!("{} open records could be meant: {ids}", candidates.len());
    let mut guidance = Guidance::from(Resolution::new(Action::StopAsk, reason));
    let with_goals = candidates.iter().filter_map(|one| Some((&one.listed, one.goal()?)));
    for (listed, goal) in with_goals.take(cx.limit(4)) {
        let goal = if goal.is_empty() { "no goal can be read" } else { goal };
        guidance.choices.push(show_hint(listed, goal, cx)?);
    }
    guidance.help.push(cx.shell.handoff("show").on_unknown(Blank::Id).why("once you know which"));
    Ok(guidance)
}

fn into_packages(cx: &Context) -> impl Iterator<Item = Hint> {
    let dirs = cx.packages.iter().map(|row| row.dir.as_str()).unique();
    dirs.map(|dir| cx.shell.at(dir).handoff("show").why("that package's next commands"))
}

fn create_one(cx: &Context) -> Hint {
    cx.shell.handoff("init").on_unknown(Blank::Id).why("create a record")
}

fn show_hint(listed: &Listed, why: &str, cx: &Context) -> Asked<Hint> {
    let handle = catalogue::get(listed.row.kind).handle(&listed.record.path, cx)?;
    Ok(cx.shell.handoff("show").on(&handle).why(why))
}

/// The default kind's folder, and those outside it that have any records or task files.
fn folder_names(surveyed: &[Surveyed], cx: &Context) -> Asked<String> {
    let first = cx.config.folder(DEFAULT.kind());
    let mut others = Vec::new();
    for kind in KINDS {
        let own = surveyed.iter().filter(|one| one.listed.row.kind == kind.kind());
        let paths: Vec<_> = own.map(|one| task_files::known_path(&one.listed.record, cx)).collect();
        let paths = paths.into_iter().collect::<Asked<Vec<_>>>()?;
        if !paths.is_empty() {
            others.push(cx.config.folder(kind.kind()).to_owned());
        }
        let folders =
            kind.task_files.into_iter().flat_map(|own| own.patterns()).map(|one| one.folder);
        others.extend(folders.filter(|folder| paths.iter().any(|path| path.starts_with(folder))));
    }
    others.retain(|folder| first.is_empty() || !folder.starts_with(&names::join(first, "")));
    let all = std::iter::once(first).chain(others.iter().map(String::as_str)).dedup();
    Ok(all.map(|folder| if folder.is_empty() { "." } else { folder }).join(" and "))
}

fn all_records(cx: &Context) -> Asked<Vec<Source>> {
    let asked: Vec<_> = KINDS.iter().map(|kind| kind.read_all(cx)).collect();
    let records: Vec<_> = asked.into_iter().flatten_ok().collect::<Asked<_>>()?;
    Ok(records.into_iter().unique_by(|record| record.path.clone()).collect())
}

/// `None` for a note, and for a record that is nowhere.
fn survey_one(record: Source, cx: &Context) -> Result<Option<Surveyed>, Stop> {
    let kind = catalogue::kind_of(&record, cx.config);
    let resolved = resolve(kind, &record, Detail::Action, cx);
    let id = kind.id_of(&record.path).to_owned();
    let row =
        ListRow { id, kind: kind.kind(), position: "unknown".to_owned(), action: Action::StopAsk };
    let is_untracked = task_files::is_untracked(&record, cx);
    let mut listed = Listed { record, row, is_finished: false, error: None };
    let Resolved { guidance: Guidance { resolution, via, mut description, .. }, summary } =
        match resolved {
            Ok(resolved) => resolved,
            Err(Stop::Pending) => return Err(Stop::Pending),
            Err(Stop::Unavailable(why)) => Resolved::unverified(&why),
            Err(Stop::Failure(failure)) if failure.is_about_no_record() => return Ok(None),
            Err(Stop::Failure(failure)) => {
                listed.row.position = "invalid".to_owned();
                listed.error = failure.issues.into_iter().next();
                let error = listed.error.as_ref().map_or("", |error| &error.message);
                return Ok(Some(Surveyed {
                    caption: Caption::new("The record has an error").with(error),
                    tasks: Vec::new(),
                    listed,
                    reason: String::new(),
                    via: None,
                    summary: None,
                    is_untracked,
                }));
            }
        };
    listed.row.action = resolution.action;
    match &summary {
        Some(summary) => {
            listed.row.position.clone_from(&summary.position);
            listed.is_finished = resolution.finished.is_some() || summary.is_over;
        }
        None if resolution.action == Action::Plan => return Ok(None),
        None => {}
    }
    // Every kind that has tasks gives each of them these keys in its state.
    let tasks = description.list_at(&["state", "tasks"]).map(std::mem::take).unwrap_or_default();
    let tasks = tasks.into_iter().filter_map(|task| serde_json::from_value(task).ok()).collect();
    let caption = resolution.caption();
    Ok(Some(Surveyed {
        listed,
        caption,
        tasks,
        reason: resolution.reason,
        via,
        summary,
        is_untracked,
    }))
}

impl Surveyed {
    fn is_on(&self, branch: Option<&String>) -> bool {
        self.summary
            .as_ref()
            .zip(branch)
            .is_some_and(|(summary, branch)| summary.branches.contains(branch))
    }

    /// Whether it is a review that its subject's `show` gives.
    fn holds_subject(&self) -> bool {
        self.summary
            .as_ref()
            .and_then(|summary| summary.checkpoint.as_ref())
            .is_some_and(|checkpoint| checkpoint.holds)
    }

    fn goal(&self) -> Option<&str> {
        self.summary.as_ref()?.goal.as_deref()
    }
}
