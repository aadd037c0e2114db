//! A progress file together with its plan and its project: what every rule looks at.

use super::commands::Commands;
use super::link::Link;
use super::state::{Progress, Task};
use crate::api::facts::Asked;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::work::Work;
use crate::work::claim::Claim;
use crate::work::gate::{Earlier, Status, TaskWork};
use crate::workflow::Context;

pub struct ProgressContext<'a> {
    pub progress: &'a Progress,
    pub text: &'a Text<'a>,
    pub link: Link,
    pub cx: &'a Context<'a>,
}

impl<'a> ProgressContext<'a> {
    pub fn new(progress: &'a Progress, text: &'a Text<'a>, cx: &'a Context<'a>) -> Asked<Self> {
        Ok(Self { link: Link::follow(progress, text.path, cx)?, progress, text, cx })
    }

    /// Goes by the rows' own labels.
    pub fn without_plan(progress: &'a Progress, text: &'a Text<'a>, cx: &'a Context<'a>) -> Self {
        Self { link: Link::Unlinked, progress, text, cx }
    }

    pub fn work(&self) -> Work<'_> {
        let plan = [self.progress.plan.as_deref(), self.link.plan().map(|plan| plan.path.as_str())];
        Work { record: self.text.path, plan, cx: self.cx }
    }

    pub fn work_of<'s>(&'s self, task: &'s Task) -> TaskWork<'s> {
        // A row that was started by hand has only its own text to be found by.
        let by_hand = || {
            let status = task.source.0.status.end;
            let row = self.text.slice(0..status).rsplit(['\n', '\r']).next();
            Claim { mark: row.map(str::to_owned), ..Claim::default() }
        };
        let claim = Claim {
            branch: self.progress.branch.clone(),
            ..task.trail.claim().unwrap_or_else(by_hand)
        };
        let mut earlier = Earlier { approved: Vec::new(), commits: Vec::new() };
        for done in self.progress.tasks.iter().filter(|task| task.status == Status::Done) {
            let entries = done.trail.approvals().into_iter().chain(done.trail.last());
            earlier.approved.extend(entries.flat_map(|entry| &entry.files));
            earlier.commits.extend(done.commits());
        }
        TaskWork { trail: &task.trail, claim, earlier, work: self.work() }
    }

    pub fn commands(&self) -> Asked<Commands<'a>> {
        Commands::new(self.text.path, self.cx)
    }

    pub fn plan_missing(&self) -> Option<Issue> {
        let Link::Broken(why) = &self.link else { return None };
        let remedy = if self.progress.is_finished() {
            ""
        } else {
            ", so its gates are unknown; `set --plan` links it again, or a person's `decide waive` goes by the rows' labels"
        };
        Some(self.text.issue(
            self.progress.plan_offset(),
            Rule::PlanMissing,
            format!("{why}{remedy}"),
        ))
    }
}
