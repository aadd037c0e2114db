//! The check at commit: no gate is passed by hand, and no work goes in ahead of its review.
//!
//! A false refusal costs more than a miss, since `done` checks again. Where the two are in doubt,
//! the commit goes through.

use std::collections::{BTreeMap, BTreeSet};

use super::bypass::{self, Bypass};
use super::gates::Gates;
use super::log::{Decision, Event};
use super::read::parse;
use super::scene::Scene;
use super::state::{Progress, Task};
use super::status::Status;
use super::work::{self, File};
use crate::api::{CommitRange, Comparison, Kind};
use crate::facts::{Asked, Halt, Source, Tolerate};
use crate::issue::{Issue, Rule};
use crate::workflow::{Context, Findings};
use crate::{layout, names};

const CHECK: &str = "gates at commit";

/// The rows that went past a gate by hand since `before`, and that the log alone does not give away.
pub fn hand_edits(before: &Progress, scene: &Scene) -> Vec<Issue> {
    let by_id: BTreeMap<_, _> = before.tasks.iter().map(|task| (task.id.as_str(), task)).collect();
    let finished =
        before.tasks.iter().filter(|task| task.status.is_committed() || task.status.is_finished());
    let settled: BTreeSet<_> = finished.map(|task| task.title.as_str()).collect();
    let hand_edit = |task: &Task| {
        let old = by_id.get(task.id.as_str());
        let was = old.map_or(Status::Pending, |old| old.status);
        let is_renumbered =
            old.is_none_or(|old| old.title != task.title) && settled.contains(task.title.as_str());
        if was == task.status
            || was.is_committed()
            || is_renumbered
            || Bypass::of(task, scene.progress, &scene.link).is_some()
        {
            return None;
        }
        let gates = scene.link.gates(task) | old.map_or(Gates::NONE, |old| old.own_gates());
        let gate = gates.without(task.passed()).first()?;
        let is_decided = task
            .trail
            .last()
            .is_some_and(|last| matches!(last.event, Event::Decided(Decision::Skip, _)));
        match task.status {
            Status::CodeReview | Status::Done => {
                Some(bypass::unapproved(task, gate, was, scene.text))
            }
            Status::Skipped if !is_decided => {
                let message = format!(
                    "task {} is gated and was edited to skipped, which is a person's to decide with `decide skip`",
                    task.id
                );
                Some(scene.text.issue(task.offset(), Rule::GateBypassed, message).warning())
            }
            _ => None,
        }
    };
    scene.progress.tasks.iter().filter_map(hand_edit).collect()
}

/// What the progress files of this branch have against a commit's other files.
pub fn guard(commit: &Comparison, cx: &Context) -> Asked<Findings> {
    let mut findings = Findings::default();
    if commit.changed.iter().all(|file| layout::is_record(&file.path, cx.config)) {
        return Ok(findings);
    }
    let folder = &cx.config.progress_folder;
    let paths =
        cx.facts.files_below(folder, layout::PROGRESS_SUFFIX).tolerate()?.unwrap_or_else(|why| {
            findings.skip(folder, CHECK, why.reason);
            Vec::new()
        });
    let records = paths.iter().filter(|path| !names::is_companion(path));
    for (path, objections) in
        records.map(|path| (path, objections(path, commit, cx).tolerate())).collect::<Vec<_>>()
    {
        match objections? {
            Ok(issues) => findings.issues.extend(issues),
            Err(why) => findings.skip(path, CHECK, why.reason),
        }
    }
    Ok(findings)
}

/// The work tree has the record's true state, whether or not the commit includes it.
fn objections(path: &str, commit: &Comparison, cx: &Context) -> Asked<Vec<Issue>> {
    let (text, staged) = match &commit.range {
        Some(range) => (cx.facts.file_at(Some(&range.tip), path), None),
        None => (cx.facts.read_file(path), Some(cx.facts.file_at(None, path))),
    };
    let here = cx.facts.repository();
    let record = Source { path: path.to_owned(), text: text? };
    let Some(content) =
        record.text.as_ref().filter(|_| layout::kind_of(&record, cx.config) == Kind::Progress)
    else {
        return Ok(Vec::new());
    };
    let (document, progress) = parse(path, content).ok_or_else(|| {
        Halt::unavailable("the record is invalid; `validate` says why".to_owned())
    })?;

    let is_on_this_branch = match (&progress.branch, here?.and_then(|here| here.branch)) {
        (None, _) => true,
        (Some(own), Some(here)) => *own == here,
        // CI checks out no branch. The records of the one it tests are those that it changes.
        (Some(_), None) => {
            commit.range.is_some() && commit.before.iter().any(|old| old.path == path)
        }
    };
    let is_relic =
        layout::is_archived(path) && progress.tasks.iter().all(|task| task.trail.is_empty());
    let unstaged_from = staged.transpose()?.filter(|staged| staged.as_ref() != Some(content));
    if !is_on_this_branch
        || is_relic
        || (progress.under_way().next().is_none() && unstaged_from.is_none())
    {
        return Ok(Vec::new());
    }

    let scene = &Scene::new(&progress, &document.text, cx)?;
    let files = scene.work().among(&commit.changed);
    let mut issues = Vec::new();
    if files.is_empty() {
        return Ok(issues);
    }
    if let Some(staged) = &unstaged_from {
        issues.extend(
            Bypass::all(&progress, &scene.link).iter().map(|bypass| bypass.issue(scene.text)),
        );
        let staged = staged.as_ref().and_then(|staged| parse(path, staged));
        issues.extend(staged.map(|(_, staged)| hand_edits(&staged, scene)).unwrap_or_default());
    }
    // A failure from before the log says nothing of what is being committed today.
    for task in
        progress.under_way().filter(|task| task.status != Status::Failed || !task.trail.is_empty())
    {
        issues.extend(hold(task, &files, commit.range.as_ref(), scene)?);
    }
    issues.extend(scene.plan_missing().filter(|_| !progress.is_finished()).map(Issue::warning));
    Ok(issues)
}

fn hold(
    task: &Task,
    files: &[File],
    range: Option<&CommitRange>,
    scene: &Scene,
) -> Asked<Option<Issue>> {
    let gate = scene.link.ahead(task).first();
    if gate.is_none() && (task.approvals().is_empty() || !scene.cx.config.checks_fingerprints) {
        return Ok(None);
    }
    let mut files = match range {
        Some(range) => committed_during(task, files, range, scene)?,
        None => files.to_vec(),
    };
    let approved = task.approved();
    files.retain(|file| gate.is_some() || !approved.covers(file));
    let files = without_finished_work(files, scene)?;
    if files.is_empty() {
        return Ok(None);
    }
    let (id, names) = (&task.id, work::names(&files));
    let show = scene.commands()?.handoff("show", &[]).why("").run;
    let (rule, message) = match (gate, task.status.gate()) {
        (_, Some(gate)) => (
            Rule::CommitBeforeReview,
            format!(
                "task {id} waits at its {} gate, and the review comes before the commit of {names}; a person must decide first, and `{show}` gives the choices",
                gate.name()
            ),
        ),
        (Some(gate), None) => (
            Rule::CommitBeforeReview,
            format!(
                "task {id}'s {} gate is not approved, and the review comes before the commit of {names}; present it with `set --task {id} --status {}`, as `{show}` spells out",
                gate.name(),
                gate.status().name()
            ),
        ),
        (None, None) => (
            Rule::UnreviewedFile,
            format!(
                "task {id}'s approval covers what was shown, and not this: {names}; leave that out, or present a new review with `set --task {id} --status done-review`, as `{show}` spells out"
            ),
        ),
    };
    Ok(Some(scene.text.issue(task.offset(), rule, message)))
}

/// A squash stages the work of finished tasks again, and a reviewed file may be committed late.
fn without_finished_work(mut files: Vec<File>, scene: &Scene) -> Asked<Vec<File>> {
    if files.is_empty() {
        return Ok(files);
    }
    let done = || scene.progress.tasks.iter().filter(|task| task.status == Status::Done);
    let commits: Vec<_> = done().rev().flat_map(Task::commits).take(200).collect();
    let committed = scene.work().in_commits(&scene.work().changes_in(&commits)?);
    let approved = done().flat_map(Task::approvals).flat_map(|review| &review.files);
    // Each file's latest version alone, since going back to an older one is new work.
    for settled in [
        approved.map(File::version).collect::<BTreeMap<_, _>>(),
        committed.iter().map(File::version).collect(),
    ] {
        files.retain(|file| settled.get(file.path.as_str()) != Some(&file.fingerprint.as_str()));
    }
    Ok(files)
}

/// Those of a range's `files` that were committed while the record had the task under way.
fn committed_during(
    task: &Task,
    files: &[File],
    range: &CommitRange,
    scene: &Scene,
) -> Asked<Vec<File>> {
    let (facts, path) = (scene.cx.facts, scene.text.path);
    let commits = facts.history(Some(&range.base), &range.tip, false)?.unwrap_or_default();
    let status_at = |commit: &str| -> Asked<BTreeMap<String, Status>> {
        let text = facts.file_at(Some(commit), path)?;
        let tasks =
            text.as_ref().and_then(|text| parse(path, text)).map(|(_, progress)| progress.tasks);
        Ok(tasks.into_iter().flatten().map(|task| (task.id, task.status)).collect())
    };
    let versions: Vec<_> = commits
        .iter()
        .map(|commit| (status_at(&commit.id), status_at(&format!("{}~", commit.id))))
        .collect();
    let done = scene.progress.tasks.iter().filter(|task| task.status == Status::Done);
    let is_rewritten = |task: &Task| Ok(scene.work().still_here(&task.commits())?.is_empty());
    let rewritten: Vec<(_, Asked<bool>)> =
        done.map(|task| (&task.id, is_rewritten(task))).collect();
    let rewritten = rewritten
        .into_iter()
        .filter_map(|(id, is)| is.map(|is| is.then_some(id)).transpose())
        .collect::<Asked<Vec<_>>>()?;

    let mut during = Vec::new();
    for (commit, (after, before)) in commits.iter().zip(versions) {
        let (after, before) = (after?, before?);
        let is_under_way =
            after.get(&task.id).is_some_and(|status| status.is_open() || *status == Status::Failed);
        // An amend or a squash has folded another task's work into this commit.
        let ends_another = |id: &&String| {
            after.get(*id) == Some(&Status::Done) && before.get(*id) != Some(&Status::Done)
        };
        if is_under_way && !rewritten.iter().any(ends_another) {
            during.extend(&commit.files);
        }
    }
    let lasting: BTreeSet<_> = files.iter().map(|file| &file.path).collect();
    Ok(scene.work().among(during.into_iter().filter(|file| lasting.contains(&file.path))))
}
