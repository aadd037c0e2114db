//! The check at commit: no tick goes past a gate or ahead of its turn, and no work goes in while its review is due.

use super::context::{Checklist, NoList, Version};
use super::history::{History, Track};
use super::list::TaskList;
use super::location::LOCATION;
use super::log::Log;
use super::standing::Lack;
use super::{finding, rewording, ticks, versions};
use crate::api::Act;
use crate::api::config::Gating;
use crate::api::facts::{Asked, Halt};
use crate::api::{Comparison, Content};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::work::claim::Claim;
use crate::work::gate::Status;
use crate::work::gate::TaskWork;
use crate::work::gate::hold::Reach;
use crate::work::gate::log::{Event, Key};
use crate::work::snapshot;
use crate::workflow::{Context, Findings, committed};

/// A commit with more faulty ticks than this is told of the first.
const MAX_FAULTS: usize = 5;

pub fn guard(commit: &Comparison, cx: &Context) -> Asked<Findings> {
    committed::ask_each(LOCATION, commit, cx, |path, copies| objections(path, copies, commit, cx))
}

fn objections(
    path: &str,
    copies: &[Content],
    commit: &Comparison,
    cx: &Context,
) -> Asked<Vec<Issue>> {
    let mut readable = copies.iter().filter_map(|copy| Log::parse(path, copy));
    let Some((document, log)) = readable.find(|(_, log)| log.adoption().is_some()) else {
        if copies.iter().any(|copy| Log::parse(path, copy).is_some())
            || copies.is_empty()
            || cx.records.is_note(path, cx)?
        {
            return Ok(Vec::new());
        }
        return Err(Halt::unavailable("the log is invalid; `validate` says why".to_owned()));
    };
    let kept: Vec<_> = commit
        .changed
        .iter()
        .filter(|file| file.blob.is_some())
        .map(|file| file.path.clone())
        .collect();
    let file = if kept.contains(&log.file) {
        Some(log.file.clone())
    } else {
        finding::moved_to(&log.file, &kept)
    };
    if log.is_cancelled() || (file.is_none() && History::of(&log).has_ended()) {
        return Ok(Vec::new());
    }

    let record = &document.text;
    let mut issues = Vec::new();
    if let Some(file) = file {
        issues = faulty_ticks(&file, &log, record, commit, cx)?;
    }
    match Checklist::open(&log, record, cx)? {
        Ok(checklist) => issues.extend(hold(&checklist, commit)?),
        // The log alone knows of a review that waits, so taking the task file away frees nothing.
        Err(NoList::Missing | NoList::Unreadable(_)) => {
            let Ok(empty) = TaskList::read(&log.file, &Content::Text(String::new())) else {
                return Ok(issues);
            };
            issues.extend(hold(
                &Checklist::new(empty, Version::WorkTree, &log, record, cx)?,
                commit,
            )?);
        }
    }
    Ok(issues)
}

/// What is wrong with the ticks that the commit brings in.
fn faulty_ticks(
    file: &str,
    log: &Log,
    record: &Text,
    commit: &Comparison,
    cx: &Context,
) -> Asked<Vec<Issue>> {
    let (version, base, tip) = match &commit.range {
        Some(range) => (
            Version::Committed { base: &range.base },
            range.base.as_str(),
            Some(range.tip.as_str()),
        ),
        None => (Version::Staged, "HEAD", None),
    };
    let Some(content) = cx.facts.file_at(tip, file)? else { return Ok(Vec::new()) };
    let list = match TaskList::read(file, &content) {
        Ok(list) => list,
        Err(issue) => {
            let was_unreadable = cx
                .facts
                .file_at(Some(base), file)?
                .is_some_and(|old| TaskList::read(file, &old).is_err());
            return Ok(vec![if was_unreadable { issue.warning() } else { issue }]);
        }
    };
    let parents = std::iter::once(base).chain(commit.merged.iter().flatten().map(String::as_str));
    let parents: Vec<_> = parents.map(|parent| versions::at(parent, &list, log, cx)).collect();
    let mut new: Vec<_> = (0..list.tasks.len()).collect();
    for parent in parents {
        let since = rewording::new_ticks(parent?.as_ref(), &list);
        new.retain(|at| since.binary_search(at).is_ok());
    }
    if new.is_empty() {
        return Ok(Vec::new());
    }

    let checklist = &Checklist::new(list, version, log, record, cx)?;
    // Whichever tick completes a stretch brings it to its checkpoint, though an older one may be the last in it.
    let is_completed = |owing: &usize| {
        let stretch_of = |at: &usize| {
            checklist.task(*at).filter(|task| task.is_required()).map(|task| task.stretch)
        };
        new.iter().any(|at| stretch_of(at) == stretch_of(owing))
    };
    let owing = checklist
        .standing
        .owed
        .map(|owed| owed.task)
        .filter(|owing| !new.contains(owing) && is_completed(owing));
    let show = checklist.commands()?.handoff("show").why("").run;
    let issue = |at: usize| {
        let (task, (rule, what)) = checklist.task(at).zip(ticks::fault(at, checklist))?;
        Some(checklist.issue(
            task,
            rule,
            format!("task {} {what}; clear the box, or follow `{show}`", task.id),
        ))
    };
    Ok(owing.into_iter().chain(new.iter().copied()).filter_map(issue).take(MAX_FAULTS).collect())
}

/// The task whose gate holds the work.
struct Holder<'c> {
    id: &'c str,
    track: Option<&'c Track<'c>>,
}

fn holder<'c>(checklist: &'c Checklist) -> Option<Holder<'c>> {
    let history = &checklist.history;
    if let Some(track) = history.waiting() {
        return Some(Holder { id: track.id, track: Some(track) });
    }
    if checklist.is_finished() {
        return None;
    }
    let owing = checklist
        .standing
        .owed
        .filter(|owed| owed.lack == Lack::Approval)
        .and_then(|owed| checklist.task(owed.task));
    let open =
        checklist.with_status(Status::InProgress).chain(checklist.with_status(Status::Failed));
    let mut at_gate = open.filter(|(at, task)| {
        let is_reached = checklist.gating == Gating::Tasks
            || history.track_of(task).is_some_and(Track::is_presented);
        is_reached && checklist.is_gated(*at, task)
    });
    match owing.or_else(|| at_gate.next().map(|(_, task)| task)) {
        Some(task) => Some(Holder { id: &task.id, track: history.track_of(task) }),
        None => history.reached().map(|(id, _)| Holder { id, track: None }),
    }
}

fn hold(checklist: &Checklist, commit: &Comparison) -> Asked<Option<Issue>> {
    let Some(Holder { id, track }) = holder(checklist) else { return Ok(None) };
    let is_approved = track.is_some_and(Track::is_approved);
    let changed = checklist.work().among(&commit.changed)?;
    if changed.is_empty() || (is_approved && !checklist.cx.config.checks_fingerprints) {
        return Ok(None);
    }
    let (files, reach) = with_work_at_the_gate(track, checklist, |mut work| {
        let Some(range) = &commit.range else {
            return Ok((work.unapproved_in_index(changed, !is_approved), work.reach()?));
        };
        // Commits are free until the gate is reached, so only the later ones are held against it.
        let own = track.and_then(|track| track.reached(checklist.gating));
        let Some(reached) = own.or(checklist.history.reached().map(|(_, entry)| entry)) else {
            return Ok((Ok(Vec::new()), Reach::Passes));
        };
        work.claim =
            Claim { people: work.claim.people, branch: work.claim.branch, ..reached.as_claim() };
        Ok((work.unapproved_in(range, &changed), Reach::Holds))
    })?;
    let files = if reach == Reach::Passes { Vec::new() } else { files? };
    if files.is_empty() {
        return Ok(None);
    }

    let (names, show) =
        (snapshot::names(&files), checklist.commands()?.handoff("show").why("").run);
    let issue = |rule, message: String| Some(Issue::new(&checklist.list.path, rule, message));
    Ok(if reach == Reach::Warns {
        let branch = checklist.history.branch().unwrap_or_default();
        let message = format!(
            "task {id} is at its gate on the branch {branch}, and nobody has reviewed {names}"
        );
        issue(Rule::OtherBranch, message).map(Issue::warning)
    } else if is_approved {
        issue(
            Rule::UnreviewedFile,
            format!(
                "task {id} was approved without the change to {names}; leave that out, or follow `{show}`"
            ),
        )
    } else {
        issue(
            Rule::CommitBeforeReview,
            format!(
                "task {id}'s gate is not approved, so {names} cannot be committed yet; `{show}` gives the next step"
            ),
        )
    })
}

pub fn may_hold(act: &Act, log: &Log, record: &Text, cx: &Context) -> Asked<bool> {
    if *act != Act::UncheckedCommit && History::of(log).waiting().is_none() {
        return Ok(false);
    }
    let Ok(checklist) = Checklist::open(log, record, cx)? else { return Ok(false) };
    let Some(Holder { track, .. }) = holder(&checklist) else { return Ok(false) };
    with_work_at_the_gate(track, &checklist, |work| {
        let is_open = !track.is_some_and(Track::is_approved) || work.has_outgrown_approval()?;
        Ok(is_open && work.holds_user()?)
    })
}

/// The work, as claimed by those who have started or presented the task with the gate. A teammate who did an earlier
/// task is not held by it, though the review shows their commits.
fn with_work_at_the_gate<T>(
    track: Option<&Track>,
    checklist: &Checklist,
    with: impl FnOnce(TaskWork) -> Asked<T>,
) -> Asked<T> {
    let own = track.into_iter().flat_map(|track| track.trail.iter());
    let entries = own.chain(checklist.history.reached().map(|(_, entry)| entry));
    let moves = entries.filter(|entry| matches!(entry.event, Event::Moved(_)));
    let people: Vec<_> = moves.filter_map(|entry| entry.get(Key::By)).map(str::to_owned).collect();
    checklist.with_work(track, None, |mut work| {
        if !people.is_empty() {
            work.claim.people = people;
        }
        with(work)
    })
}

/// What would be let through if the log were deleted, in words that follow "while".
pub fn held_back(log: &Log, record: &Text, cx: &Context) -> Asked<Option<String>> {
    if let Some((id, _)) = History::of(log).reached() {
        return Ok(Some(format!("task {id} is at its gate")));
    }
    let Ok(checklist) = Checklist::open(log, record, cx)? else { return Ok(None) };
    let has_gates =
        checklist.is_tracked() && checklist.gating != Gating::None && !checklist.is_finished();
    Ok(has_gates.then(|| format!("{} has a gate ahead", checklist.list.path)))
}

/// The log only grows. A later version that lacks its start, or a review that waits, has had a gate edited away.
pub fn edited_away(before: &Log, after: &Log, record: &Text) -> Option<Issue> {
    if before.is_cancelled() || after.is_cancelled() {
        return None;
    }
    let history = History::of(before);
    let review = history.waiting().and_then(Track::review);
    // Two clones may each have begun the log, and their merge has both beginnings.
    let is_kept = |first| after.entries.iter().any(|logged| &logged.entry == first);
    let what = if before.adoption().is_some_and(|first| !is_kept(first)) {
        "its first entry"
    } else if review.is_some_and(|review| {
        after.entries.iter().all(|logged| logged.entry.heading != review.heading)
    }) {
        "the review that waits for a person"
    } else {
        return None;
    };
    let message = format!(
        "the log has lost or changed {what}, which would free its work unseen; put that back, or have a person `decide` to cancel it"
    );
    Some(Issue::new(record.path, Rule::GateBypassed, message))
}
