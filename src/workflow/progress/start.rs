//! A new progress file: from a plan, or from one task.

use super::change::Start;
use super::location::LOCATION;
use super::plan::Plan;
use super::{link, lint, write};
use crate::api::Failure;
use crate::api::facts::{Asked, Tolerate};
use crate::issue::{Issue, Rule};
use crate::workflow::Context;

pub fn template(path: &str, start: &Start, cx: &Context) -> Asked<Result<String, Failure>> {
    let (here, now) = (cx.facts.repository().tolerate(), cx.now());
    if let Start::Plan(plan) = start {
        // Asked early, so that it shares a round.
        let _ = cx.facts.read_file(plan);
    }
    let (branch, now) = (here?.ok().flatten().and_then(|here| here.branch), now?);
    let body = match start {
        Start::Task(title) => write::from_task(title, branch.as_deref(), &now),
        Start::Plan(plan) => match open(plan, cx)? {
            Ok(plan) => write::from_plan(&plan, branch.as_deref(), &now),
            Err(issue) => return Ok(Err(Failure::refusal(vec![issue], Vec::new()))),
        },
    };
    Ok(Ok(write::template(LOCATION.id_of(path), &body, &now)))
}

/// The plan, if each of its tasks can have a row.
fn open(path: &str, cx: &Context) -> Asked<Result<Plan, Issue>> {
    let plan = match link::open(&[path.to_owned()], cx)? {
        Ok(plan) => plan,
        Err(why) => return Ok(Err(Issue::new(path, Rule::PlanMissing, format!("the plan {why}")))),
    };
    let repeated = plan.sections.iter().find_map(|section| Some((section, section.repeated_at?)));
    if let Some((section, at)) = repeated {
        return Ok(Err(lint::repeated(section, at, &plan.text())));
    }
    if plan.sections.is_empty() {
        let message =
            "the plan has no heading such as `## Task 1: title`, so there would be no rows";
        return Ok(Err(Issue::new(path, Rule::PlanEmpty, message)));
    }
    Ok(Ok(plan))
}
