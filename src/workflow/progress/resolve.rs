//! The next action for a progress file as a whole. `guide` has it for the task in hand.

use super::bypass::{self, Bypass};
use super::commands::Commands;
use super::context::ProgressContext;
use super::guide::{Guide, about};
use super::leftovers;
use super::link::Link;
use super::location::LOCATION;
use super::pause_rules;
use super::state::{Progress, ProgressState, Task, TaskState};
use crate::api::command::Blank;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, Caption, Guidance, Resolution};
use crate::issue::{Issue, Rule};
use crate::words;
use crate::work::gate::log::{Decision, Event};
use crate::work::gate::{Gates, Status, remarks};
use crate::workflow::{Detail, unsaved};

pub fn guide(context: &ProgressContext, detail: Detail) -> Asked<Guidance> {
    let mut guidance = next(context, detail)?;
    check_branch(context, &mut guidance)?;
    let Progress { tasks, events, .. } = context.progress;
    let pending = || tasks.iter().find(|task| task.status == Status::Pending);
    let in_hand = context.progress.under_way().next().or_else(pending).map(|task| &task.trail);
    guidance.remarks = remarks::of(in_hand, tasks.iter().map(|task| &task.trail), events);
    Ok(guidance)
}

fn next(context: &ProgressContext, detail: Detail) -> Asked<Guidance> {
    let ProgressContext { progress, text, link, .. } = context;
    let commands = &context.commands()?;
    let with_status =
        |wanted: fn(Status) -> bool| progress.tasks.iter().find(|task| wanted(task.status));
    let bypasses = Bypass::all(progress, link);

    if !bypasses.is_empty() {
        let mut guidance = about(
            bypasses.iter().map(|bypass| bypass.task),
            Action::StopAsk,
            "a row was edited by hand past a gate".to_owned(),
        );
        guidance.issues.extend(bypasses.iter().map(|bypass| bypass.issue(text)));
        let restore = |bypass: &Bypass| {
            commands.set(bypass.task, bypass.logged).why("put the row back to what the log says")
        };
        guidance.help.extend(bypasses.iter().take(3).map(restore));
        return Ok(guidance);
    }
    if let Some(issue) = pause_rules::bypassed(context) {
        let reason = "the file was edited by hand past a stop for a person";
        return Ok(Guidance {
            issues: vec![issue],
            ..Resolution::new(Action::StopAsk, reason).into()
        });
    }
    if progress.is_finished() {
        return finished(context, commands, detail);
    }
    if progress.tasks.is_empty() {
        return Ok(Resolution::new(
            Action::Plan,
            "the table has no tasks; give each task of the plan a row",
        )
        .into());
    }
    if let Link::Broken(why) = link {
        let mut guidance: Guidance =
            Resolution::new(Action::StopAsk, format!("{why}, so the tasks' gates are unknown"))
                .into();
        guidance
            .help
            .push(commands.handoff("set").blank("plan", Blank::File).why("if the plan has moved"));
        guidance.choices.push(
            commands
                .handoff("decide")
                .decision("waive")
                .with("if", &super::change::plan_token(progress))
                .why("go by the rows' own labels"),
        );
        return Ok(guidance);
    }
    if let Some(pause) = progress.pause() {
        return Ok(pause_rules::waiting(pause, progress, commands));
    }
    if let Some(issue) = bypass::several_open(progress, text) {
        return Ok(several_open(context, commands, issue));
    }
    if let Some(task) = with_status(|status| status == Status::Failed) {
        return Ok(failed(
            task,
            with_status(Status::is_open).is_none(),
            commands,
            context.cx.limit(300),
        ));
    }
    match with_status(Status::is_open).or_else(|| with_status(|status| status == Status::Pending)) {
        Some(task) => Guide { task, context, commands, detail }.next(),
        None => Ok(pause_rules::reviewing(progress, commands)),
    }
}

fn finished(context: &ProgressContext, commands: &Commands, detail: Detail) -> Asked<Guidance> {
    let tasks = &context.progress.tasks;
    let skipped: Vec<_> = tasks
        .iter()
        .filter(|task| task.status == Status::Skipped)
        .map(|task| task.id.as_str())
        .collect();
    let mut reason =
        format!("{} of {} tasks are done", context.progress.ended() - skipped.len(), tasks.len());
    let is_cancelled = context.progress.is_cancelled();
    if is_cancelled {
        reason.insert_str(0, "a person has cancelled this work; ");
    }
    if !skipped.is_empty() {
        reason += &format!("; skipped: {}", words::some_of(skipped));
    }
    let mut guidance: Guidance =
        Resolution { finished: Some(true), ..Resolution::new(Action::ReportAndStop, reason) }
            .into();
    if detail == Detail::Commands {
        let verb = if is_cancelled { "cancel" } else { "finish" };
        let message = unsaved::message(verb, LOCATION.id_of(context.text.path), context.cx);
        let save = unsaved::commit(&message, context.text, context.cx);
        leftovers::mention(context, commands, &mut guidance)?;
        guidance.help.extend(save?);
    }
    Ok(guidance)
}

fn several_open(context: &ProgressContext, commands: &Commands, issue: Issue) -> Guidance {
    let open = || context.progress.tasks.iter().filter(|task| task.status.is_open());
    let put_back = |task: &Task| match task.status {
        Status::InProgress => {
            commands.set(task, Status::Pending).why("if this is not the task in hand")
        }
        _ => commands.choice(task, Decision::Revert),
    };
    let guidance = about(open(), Action::StopAsk, "more than one task is open".to_owned());
    Guidance { issues: vec![issue], choices: open().take(4).map(put_back).collect(), ..guidance }
}

fn failed(task: &Task, may_retry: bool, commands: &Commands, limit: usize) -> Guidance {
    let reason = words::preview(task.reason().unwrap_or("no reason is on record"), limit);
    let mut guidance = about([task], Action::StopAsk, format!("task {} failed: {reason}", task.id));
    let mut caption = Caption::new(format!("Task {} has failed", task.id)).with(&reason);
    if may_retry {
        guidance.choices.push(commands.set(task, Status::InProgress).why("try again"));
    } else {
        caption = caption.without("try again", "another task is open");
    }
    guidance.resolution.say(caption);
    guidance
        .choices
        .extend([Decision::Revert, Decision::Skip].map(|decision| commands.choice(task, decision)));
    guidance
}

/// Says so if the checked-out branch is not the record's.
fn check_branch(context: &ProgressContext, guidance: &mut Guidance) -> Asked<()> {
    if context.progress.is_finished() {
        return Ok(());
    }
    let Some(own) = context.progress.branch.as_deref() else {
        return Ok(());
    };
    guidance.resolution.branch = Some(words::preview(own, 255));
    let issue = |rule, message: String| {
        context.text.issue(context.progress.branch_offset(), rule, message).warning()
    };
    let here = match context.cx.facts.repository().tolerate()? {
        Ok(Some(here)) if here.branch.as_deref() != Some(own) => here.branch,
        Ok(_) => return Ok(()),
        Err(why) => {
            guidance.issues.push(issue(
                Rule::FactUnavailable,
                format!("the branch was not checked: {}", why.reason),
            ));
            return Ok(());
        }
    };
    let (own, state) = (
        words::preview(own, 100),
        here.as_ref()
            .map_or("HEAD is detached".to_owned(), |here| format!("{here} is checked out")),
    );
    guidance.resolution.reason += &format!("; {state}, but the record's branch is {own}");
    let other_way = here
        .map(|here| format!(", or move the record with `set --branch {here}`"))
        .unwrap_or_default();
    guidance.issues.insert(
        0,
        issue(
            Rule::OtherBranch,
            match context.progress.under_way().next() {
                Some(task) => format!("commits here count as the work of task {}, though the hook only warns of them; switch to {own}{other_way}", task.id),
                None => format!("a task that starts here is claimed on this branch; if that is not meant, switch to {own}"),
            },
        ),
    );
    Ok(())
}

pub fn state(context: &ProgressContext) -> ProgressState {
    let task = |task: &Task| {
        let gates = context.link.gates(task);
        let is_decided = task
            .trail
            .attempt()
            .iter()
            .any(|entry| matches!(entry.event, Event::Decided(Decision::Approve, _)));
        let passed = if is_decided { task.trail.passed() } else { Gates::NONE };
        TaskState {
            id: task.id.clone(),
            title: task.title.clone(),
            status: task.status,
            gates: gates.iter().collect(),
            approved: gates.iter().filter(|gate| passed.has(*gate)).collect(),
            files: context
                .link
                .section(task)
                .map(|section| section.files.clone())
                .unwrap_or_default(),
            commits: task.commits().into_iter().map(str::to_owned).collect(),
        }
    };
    let progress = context.progress;
    ProgressState {
        plan: progress.plan.clone(),
        branch: progress.branch.clone(),
        tasks: progress.tasks.iter().map(task).collect(),
    }
}
