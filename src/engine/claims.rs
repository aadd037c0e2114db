//! The tasks that other worktrees have taken. They are neither offered here, nor can they be moved.

use super::erased::{Record, RecordKind, Transition};
use super::examine::examine;
use crate::api::facts::Asked;
use crate::api::{Action, Caption, Guidance, Hint, Resolution, Step, StepKind, Stop, UnitName};
use crate::document::merge::Sides;
use crate::issue::{Issue, Rule};
use crate::work::checks::label;
use crate::work::unit::Stage;
use crate::work::worktrees::{self, Elsewhere, OtherCopy};
use crate::workflow::location::Role;
use crate::workflow::{Applied, Context};

struct Taken {
    task: String,
    place: Elsewhere,
    /// Where it stands there, in words that follow "is".
    now: String,
    has_ended: bool,
    /// Whether that worktree's record waits for a person.
    is_waiting: bool,
}

/// Asks what [`taken`] starts with, so that it shares a round.
pub fn prefetch(kind: RecordKind, cx: &Context) {
    if kind.role() == Role::Tasks {
        let _ = cx.facts.worktrees();
    }
}

/// Refuses a write about a task that another worktree has, or that must wait for one which is open there.
pub fn require_free(
    kind: RecordKind,
    before: &dyn Record,
    named: Option<&str>,
    applied: &Applied<Box<dyn Transition + '_>>,
    cx: &Context,
) -> Result<(), Stop> {
    let taken = taken(kind, before, cx)?;
    if taken.is_empty() {
        return Ok(());
    }
    let (was, is) = (before.tracks().positions, applied.state.tracks().positions);
    let has_moved = |unit: &String| was.get(unit) != is.get(unit);
    // What the kind has against it rests on a copy that is out of date.
    let is_refused = |one: &Taken| !applied.refusals.is_empty() && named == Some(&one.task);
    let units = before.units();
    let mut pending = units.all.iter().filter(|unit| unit.stage == Stage::Pending);
    let must_wait = units.is_serial && pending.any(|unit| has_moved(&label(&unit.name)));
    let own = taken.iter().find(|one| has_moved(&one.unit()) || is_refused(one));
    let Some(taken) = own.or(taken.iter().find(|one| must_wait && !one.has_ended)) else {
        return Ok(());
    };
    let rule = if own.is_some() {
        "a task moves in one worktree at a time"
    } else {
        "one task is open at a time"
    };
    let path = before.document().text.path;
    let message = format!("{}, and {rule}; {}", taken.describe(), taken.way_on());
    let issue = Issue::new(path, Rule::ClaimedElsewhere, message);
    Err(Stop::refusal(vec![issue], vec![taken.show(kind, path, cx)?]))
}

/// Takes those tasks out of an answer. If it has no others, it leads to the worktree that has the first.
pub fn direct(
    kind: RecordKind,
    record: &dyn Record,
    guidance: &mut Guidance,
    cx: &Context,
) -> Asked<()> {
    let Some(offered) = guidance.resolution.tasks.clone() else { return Ok(()) };
    let mut taken = taken(kind, record, cx)?;
    // Where tasks go one by one, a task that is open elsewhere stands in for any that would start here.
    let open = taken.iter().find(|one| !one.has_ended);
    let offered = match open {
        Some(open) if guidance.resolution.action == Action::Start && record.units().is_serial => {
            vec![open.task.clone()]
        }
        _ => offered,
    };
    taken.retain(|one| offered.contains(&one.task));
    taken.sort_by_key(|one| offered.iter().position(|id| *id == one.task));
    let Some(first) = taken.first() else { return Ok(()) };
    let is_taken = |id: &str| taken.iter().any(|one| one.task == id);
    let free: Vec<_> = offered.iter().filter(|id| !is_taken(id)).cloned().collect();

    if free.is_empty() {
        let action = if first.is_waiting { Action::ReportAndStop } else { Action::Resume };
        let reason = format!("{}; {}", first.describe(), first.way_on());
        let resolution = Resolution { tasks: Some(offered), ..Resolution::new(action, reason) };
        let resolution = resolution
            .saying(Caption::new("The work is in another worktree").with(&first.describe()));
        *guidance = Guidance {
            help: vec![first.show(kind, record.document().text.path, cx)?],
            description: std::mem::take(&mut guidance.description),
            ..resolution.into()
        };
        return Ok(());
    }
    let task_of = |hint: &Hint| Some(hint.call.as_ref()?.change.get("task")?.as_str()?.to_owned());
    let is_free = |hint: &Hint| task_of(hint).is_none_or(|id| !is_taken(&id));
    guidance.help.retain(is_free);
    guidance.choices.retain(is_free);
    guidance.steps.retain(|step| step.task.as_deref().is_none_or(|id| !is_taken(id)));
    let wait = |one: &Taken| Step {
        task: Some(one.task.clone()),
        ..Step::new(StepKind::Wait, one.describe())
    };
    guidance.steps.extend(taken.iter().map(wait));
    guidance.resolution.reason += &format!("; other worktrees have {} of them", taken.len());
    guidance.resolution.tasks = Some(free);
    Ok(())
}

fn taken(kind: RecordKind, record: &dyn Record, cx: &Context) -> Asked<Vec<Taken>> {
    if kind.role() != Role::Tasks
        || worktrees::all(cx)?.is_empty()
        || record.units().follows_worktrees
    {
        return Ok(Vec::new());
    }
    let text = &record.document().text;
    let ours = record.tracks().positions;
    let mut taken = Vec::new();
    for OtherCopy { place, text: copy, base } in
        worktrees::other_copies(text.path, text.content, cx)?
    {
        let Some(other) = examine(kind, text.path, &copy, cx.config).written else { continue };
        let base = base.as_ref().and_then(|base| examine(kind, text.path, base, cx.config).written);
        let base = base.map(|base| base.tracks().positions).unwrap_or_default();
        let (theirs, units) = (other.tracks().positions, other.units());
        let started =
            units.all.iter().filter(|unit| unit.stage != Stage::Pending && !units.is_abandoned);
        for unit in started {
            let UnitName::Task(task) = &unit.name else { continue };
            let name = label(&unit.name);
            let positions =
                Sides { base: &base, ours: &ours, theirs: &theirs }.map(|all| all.get(&name));
            if let Some(position) = positions.theirs.filter(|_| worktrees::is_ahead(positions)) {
                let has_ended = unit.stage == Stage::Ended;
                taken.push(Taken {
                    task: task.clone(),
                    place: place.clone(),
                    now: position.now.clone(),
                    has_ended,
                    is_waiting: !has_ended && other.awaited().is_some(),
                });
            }
        }
    }
    Ok(taken)
}

impl Taken {
    fn unit(&self) -> String {
        label(&UnitName::Task(self.task.clone()))
    }

    fn describe(&self) -> String {
        format!("{} is {} {}", self.unit(), self.now, self.place.describe())
    }

    fn way_on(&self) -> &'static str {
        if self.has_ended {
            "go on there, or merge that work"
        } else {
            "go on there if it is yours, and else leave it; if it is given up, put it back there or remove that worktree"
        }
    }

    fn show(&self, kind: RecordKind, path: &str, cx: &Context) -> Asked<Hint> {
        let shell = cx.shell.at(&self.place.dir);
        let handle = kind.handle(path, &Context { shell: &shell, ..*cx })?;
        Ok(shell.handoff("show").on(&handle).why("see where it stands there"))
    }
}
