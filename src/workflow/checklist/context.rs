//! A task file together with its log and its project: what every rule looks at.

use rustc_hash::{FxHashMap, FxHashSet};

use super::commands::Commands;
use super::history::{History, Track};
use super::list::{Task, TaskList};
use super::log::Log;
use super::rewording::{self, Match};
use super::standing::{Demands, Lack, Owed, Standing};
use super::{finding, spec, tool, versions, work};
use crate::api::Tally;
use crate::api::config::Gating;
use crate::api::facts::{Asked, if_known};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::work::Work;
use crate::work::checks::log::{CheckLog, Verdict};
use crate::work::claim::Claim;
use crate::work::gate::log::{Entry, Key};
use crate::work::gate::{Status, TaskWork};
use crate::workflow::Context;

pub struct Checklist<'a> {
    /// The log's text.
    pub record: &'a Text<'a>,
    pub list: TaskList,
    pub history: History<'a>,
    pub standing: Standing,
    pub gating: Gating,
    /// Why cc-sdd's `spec.json` holds the work, if it does.
    pub unapproved_spec: Option<String>,
    pub cx: &'a Context<'a>,
}

/// Why a log has no list to go with it.
pub enum NoList {
    Missing,
    Unreadable(Issue),
}

/// Which version of the task file is being judged.
#[derive(Clone, Copy)]
pub enum Version<'a> {
    WorkTree,
    Staged,
    /// The tip of a range of commits that starts at `base`.
    Committed {
        base: &'a str,
    },
}

impl<'a> Checklist<'a> {
    pub fn open(
        log: &'a Log,
        record: &'a Text<'a>,
        cx: &'a Context<'a>,
    ) -> Asked<Result<Self, NoList>> {
        let Some((path, content)) = finding::open(&log.file, cx)? else {
            return Ok(Err(NoList::Missing));
        };
        match TaskList::read(&path, &content) {
            Ok(list) => Self::new(list, Version::WorkTree, log, record, cx).map(Ok),
            Err(issue) => Ok(Err(NoList::Unreadable(issue))),
        }
    }

    pub fn new(
        list: TaskList,
        version: Version,
        log: &'a Log,
        record: &'a Text<'a>,
        cx: &'a Context<'a>,
    ) -> Asked<Self> {
        let history = History::of(log);
        let unapproved_spec = spec::objection(&list, log, cx)?;
        let gating = history
            .gating()
            .map(|(gating, _)| gating)
            .or(cx.config.gates)
            .unwrap_or(Gating::Checkpoints);
        let base = if let Version::Committed { base } = version { base } else { "HEAD" };
        let matches = covered(&list, &history, base, cx)?;

        // Work that was done before the project had checks owes them nothing.
        let check_log = CheckLog::read(record);
        let has_had_checks = check_log.checks().is_some_and(|checks| !checks.is_empty())
            || log.adoption().is_some_and(|entry| entry.get(Key::Checks).is_some());
        let owes_checks = !cx.config.checks.is_empty()
            && (has_had_checks
                || (!matches!(version, Version::WorkTree)
                    && !cx.config_at(base)?.checks.is_empty()));
        let demands = Demands { gating, passed: owes_checks.then(|| passed_tasks(&check_log)) };

        let standing = Standing::of(&list, &history, &matches, &demands);
        let mut checklist = Self { record, list, history, standing, gating, unapproved_spec, cx };
        if !matches!(version, Version::Committed { .. }) && checklist.has_come_to_its_end() {
            checklist.standing.owed = checklist.outdated_end(owes_checks.then_some(&check_log))?;
        }
        Ok(checklist)
    }

    pub fn is_tracked(&self) -> bool {
        self.history.log.adoption().is_some()
    }

    /// An archive closes what is open in it, but not a gate that the work has reached.
    pub fn is_finished(&self) -> bool {
        let has_ended = !self.list.tasks.is_empty()
            && self.standing.first_open.is_none()
            && self.unticked_group().is_none();
        let is_held = self.standing.owed.is_some() || self.history.reached().is_some();
        self.history.log.is_cancelled()
            || (!is_held && (has_ended || tool::is_archived(&self.list.path)))
    }

    /// A parent whose own box is all that is left of it.
    pub fn unticked_group(&self) -> Option<&Task> {
        let mut groups = self
            .with_status(Status::Pending)
            .filter(|(_, task)| task.is_group && !task.is_optional);
        groups
            .rfind(|(at, task)| self.standing.first_open_in(*at..task.end).is_none())
            .map(|(_, task)| task)
    }

    /// An optional task counts only once it has ended.
    pub fn tally(&self) -> Tally {
        let has_ended = |at: usize| self.standing.status(at).is_finished();
        Tally {
            done: self.tasks().filter(|(at, _)| has_ended(*at)).count(),
            total: self.tasks().filter(|(at, task)| has_ended(*at) || !task.is_optional).count(),
        }
    }

    pub fn task(&self, at: usize) -> Option<&Task> {
        self.list.tasks.get(at)
    }

    pub fn tasks(&self) -> impl DoubleEndedIterator<Item = (usize, &Task)> + Clone {
        self.list.tasks.iter().enumerate()
    }

    pub fn task_of(&self, track: &Track) -> Option<(usize, &Task)> {
        self.tasks().find(|(_, task)| track.is_of(task))
    }

    pub fn with_status(
        &self,
        wanted: Status,
    ) -> impl DoubleEndedIterator<Item = (usize, &Task)> + Clone {
        self.tasks().filter(move |(at, _)| self.standing.status(*at) == wanted)
    }

    /// Whether the work comes to a checkpoint with this task, since it is the last of its stretch to be open.
    pub fn closes(&self, at: usize, task: &Task) -> bool {
        let is_open = !self.standing.status(at).is_finished();
        let is_owed = self.standing.owed.is_some_and(|owed| owed.task == at);
        task.is_required()
            && (is_open || is_owed)
            && self.standing.open_in(task.stretch) == usize::from(is_open)
    }

    /// Whether that checkpoint is the last.
    pub fn ends(&self, at: usize, task: &Task) -> bool {
        let mut later = task.stretch + 1..self.list.stretches.len();
        self.closes(at, task) && later.all(|stretch| self.standing.open_in(stretch) == 0)
    }

    pub fn is_gated(&self, at: usize, task: &Task) -> bool {
        match self.gating {
            Gating::Tasks => !task.is_group,
            Gating::Checkpoints => self.closes(at, task),
            Gating::None => false,
        }
    }

    pub fn is_approved(&self, task: &Task) -> bool {
        self.history.track_of(task).is_some_and(Track::is_approved)
    }

    pub fn issue(&self, task: &Task, rule: Rule, message: String) -> Issue {
        self.list.text().issue(task.mark.start, rule, message)
    }

    pub fn work(&self) -> Work<'_> {
        Work {
            record: self.record.path,
            plan: [Some(&self.history.log.file), Some(&self.list.path)],
            cx: self.cx,
        }
    }

    /// Gives `with` all the work since the last review, as the gate of this task sees it.
    pub fn with_work<T>(
        &self,
        track: Option<&Track>,
        presenter: Option<&str>,
        with: impl FnOnce(TaskWork) -> Asked<T>,
    ) -> Asked<T> {
        let (trail, claim) = (work::trail(&self.history, track), self.claim(track, presenter)?);
        with(work::since_last_review(&self.history, track, &trail, claim, self.work()))
    }

    /// The claim on that work. Whoever has ticked a box by hand has a part in it, though the log does not know them.
    pub fn claim(&self, track: Option<&Track>, presenter: Option<&str>) -> Asked<Claim> {
        let mut claim = work::claim(&self.history, track, presenter);
        if let Some(start) = &claim.commit {
            let tickers = versions::tickers_since(start, &self.list, self.history.log, self.work());
            claim.people.extend(if_known(tickers)?);
        }
        Ok(claim)
    }

    /// The files that are not as a review showed them. There are none where the configuration does not compare.
    pub fn changes_since(&self, review: &Entry, track: Option<&Track>) -> Asked<Vec<String>> {
        if !self.cx.config.checks_fingerprints {
            return Ok(Vec::new());
        }
        Ok(self.with_work(track, None, |work| work.compare_with(review))?.differing)
    }

    pub fn commands(&self) -> Asked<Commands<'_>> {
        Commands::new(self.record.path, &self.history, self.cx)
    }

    fn has_come_to_its_end(&self) -> bool {
        self.is_tracked()
            && !self.history.log.is_cancelled()
            && self.standing.first_open.is_none()
            && self.standing.owed.is_none()
            && self.history.waiting().is_none()
    }

    /// What changes after any other checkpoint falls to the next. After the last there is none, so until a commit has
    /// its tick, the approval or the run that let it through must still cover the work.
    fn outdated_end(&self, check_log: Option<&CheckLog>) -> Asked<Option<Owed>> {
        let approved = self.history.last_presented().filter(|_| self.history.reached().is_none());
        let approved = approved.filter(|track| track.is_approved() || self.history.has_ended());
        let check_log = check_log.filter(|_| !self.history.has_ended());
        let last_run = check_log.and_then(|log| log.runs().rev().find_map(|run| run.tree.as_ref()));
        if approved.is_none() && (self.gating != Gating::None || last_run.is_none()) {
            return Ok(None);
        }
        let Some(committed) = versions::at("HEAD", &self.list, self.history.log, self.cx)? else {
            return Ok(None);
        };
        let uncommitted = rewording::new_ticks(Some(&committed), &self.list);
        let mut ticks = uncommitted.into_iter().filter_map(|at| Some((at, self.task(at)?)));
        if let Some((track, review)) = approved.and_then(|track| Some((track, track.review()?))) {
            let Some((task, _)) = ticks.find(|(_, task)| track.is_of(task)) else {
                return Ok(None);
            };
            // Once `set` has ended the list, other work may begin, and its archive moves the tool's own files.
            let counts = |path: &String| {
                let is_shown = review.files.iter().any(|file| file.path == *path);
                !self.history.has_ended()
                    || (is_shown && !tool::is_beside(path, &self.history.log.file))
            };
            let is_outdated = self.changes_since(review, Some(track))?.iter().any(counts);
            return Ok(is_outdated.then_some(Owed { task, lack: Lack::Approval }));
        }
        let is_new = |(_, task): &(usize, &Task)| {
            task.is_required() && !self.history.accepted.contains(task.words.as_str())
        };
        let (Some((task, _)), Some(tree)) = (ticks.rfind(is_new), last_run) else {
            return Ok(None);
        };
        Ok((!tree.is_current(self.work())?).then_some(Owed { task, lack: Lack::Checks }))
    }
}

/// How each task answers to those that the log covers. Until a file is tracked, all its ticks are taken as they stand.
fn covered(list: &TaskList, history: &History, base: &str, cx: &Context) -> Asked<Vec<Match>> {
    if history.log.adoption().is_none() {
        return Ok(list
            .tasks
            .iter()
            .map(|task| if task.is_ticked { Match::Words } else { Match::None })
            .collect());
    }
    let mut matches = rewording::match_with(&history.covered, list);
    for (task, one) in list.tasks.iter().zip(&mut matches) {
        // The log has seen it open in these words.
        if *one == Match::Id && history.track_of(task).is_some() {
            *one = Match::None;
        }
    }
    let is_new = |(task, one): (&Task, &Match)| task.is_ticked && *one == Match::None;
    if list.tasks.iter().zip(&matches).any(is_new)
        && rewording::has_lost_words(&history.covered, list)
    {
        let reviewed = history
            .boundaries_before(None)
            .next_back()
            .and_then(|(_, logged)| logged.entry.get(Key::Head));
        for commit in reviewed.into_iter().chain([base]) {
            if let Some(earlier) = versions::at(commit, list, history.log, cx)? {
                rewording::with_near_words(&history.covered, &earlier, list, &mut matches);
            }
        }
    }
    if matches.contains(&Match::Id)
        && let Some(earlier) = versions::at(base, list, history.log, cx)?
    {
        rewording::without_open_in(&earlier, list, &mut matches);
    }
    Ok(matches)
}

fn passed_tasks(log: &CheckLog) -> FxHashSet<&str> {
    let verdicts =
        log.runs().flat_map(|run| run.units.iter().map(|unit| (unit.as_str(), run.verdict)));
    let latest: FxHashMap<_, _> = verdicts.collect();
    let passed = latest.into_iter().filter(|(_, verdict)| *verdict == Verdict::Passed);
    passed.filter_map(|(unit, _)| unit.strip_prefix("task ")).collect()
}
