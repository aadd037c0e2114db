//! Keeps default output under 2 KB. It cuts long lists, never an action, a command or a review's text.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::*;
use crate::issue::Issue;

/// Measured as JSON, which is the longer form. The rest is left for `omitted` and the home view's header.
const BUDGET: usize = 1700;

impl Answer {
    pub(crate) fn shorten(&mut self) {
        let unmeasured = self.drop_far_issues();
        // What is for the caller to save is not output.
        let text = match self {
            Self::Write(answer) if answer.files.is_empty() => size(&answer.text),
            Self::Write(answer) => size(&answer.text) + size(&answer.files),
            Self::Stats(answer) => size(&answer.files),
            Self::Verify(answer) => size(&answer.block),
            _ => 0,
        };
        let mut excess = size(self).saturating_sub(BUDGET + text);
        let excess = &mut excess;
        let mut counts = Omitted::default();
        let omitted = match self {
            Self::Show(ShowAnswer { guidance, .. }) | Self::Write(WriteAnswer { guidance, .. }) => {
                let steps = guidance.steps.len();
                counts.pre_existing_debt = cut(&mut guidance.pre_existing_debt, 1, excess);
                counts.rulings = cut(&mut guidance.rulings, 1, excess);
                counts.new_failures = cut(&mut guidance.new_failures, 1, excess);
                counts.concerns = cut(&mut guidance.concerns, 1, excess);
                // A wave's steps can be many, and must not crowd out what git has against the plan.
                if guidance.steps.iter().any(|step| step.task.is_some()) {
                    cut(&mut guidance.steps, 4, excess);
                }
                counts.tasks =
                    guidance.resolution.tasks.as_mut().and_then(|tasks| cut(tasks, 20, excess));
                counts.issues = cut(&mut guidance.issues, 1, excess);
                cut(&mut guidance.steps, 1, excess);
                counts.steps = Some(steps - guidance.steps.len()).filter(|dropped| *dropped > 0);
                counts.files =
                    guidance.review.as_mut().and_then(|review| cut(&mut review.files, 5, excess));
                &mut guidance.omitted
            }
            Self::List(ListAnswer { issues, records, omitted, .. }) => {
                counts.issues = cut(issues, 2, excess);
                counts.records = cut(records, 1, excess);
                omitted
            }
            Self::Validate(ValidateAnswer { issues, skipped, omitted, .. }) => {
                counts.skipped = cut(skipped, 1, excess);
                counts.issues = cut(issues, 1, excess);
                omitted
            }
            Self::Failure(Failure { code, issues, omitted, .. }) => {
                let is_long_refusal = *code == FailureCode::Refused && *excess > 0;
                let keep = if is_long_refusal { each_rule_first(issues) } else { 1 };
                counts.issues = cut(issues, keep, excess);
                omitted
            }
            Self::Plans(PlansAnswer { issues, records, omitted, .. }) => {
                counts.issues = cut(issues, 2, excess);
                counts.records = cut(records, 1, excess);
                omitted
            }
            Self::Ready(ReadyAnswer { tasks, omitted, .. }) => {
                counts.tasks = cut(tasks, 1, excess);
                omitted
            }
            Self::Agents(AgentsAnswer { attempts, omitted, .. }) => {
                counts.attempts = cut(attempts, 1, excess);
                omitted
            }
            Self::Tasks(TasksAnswer { tasks, omitted, .. }) => {
                let earlier = omitted.as_ref().and_then(|omitted| omitted.tasks);
                counts.tasks = earlier
                    .into_iter()
                    .chain(cut(tasks, 1, excess))
                    .reduce(|one, other| one + other);
                omitted
            }
            Self::Stats(answer) => {
                let lists = [&mut answer.unparsed, &mut answer.orphans, &mut answer.open_waits];
                counts.lines = lists
                    .into_iter()
                    .filter_map(|lines| cut(lines, 5, excess))
                    .reduce(|one, other| one + other);
                &mut answer.omitted
            }
            Self::History(HistoryAnswer { history, omitted, .. }) => {
                counts.records = cut(history, 1, excess);
                omitted
            }
            Self::Verify(VerifyAnswer { outside, omitted, .. }) => {
                counts.files = cut(outside, 1, excess);
                omitted
            }
            Self::Layout(_) | Self::Status(_) | Self::Order(_) => return,
            // These are for programs, and are never printed.
            Self::Selection(_) | Self::Escalation(_) | Self::MergeDelta(_) => return,
            Self::Overview(_) | Self::Chronicle(_) | Self::Files(_) | Self::Diff(_) => return,
            Self::Diagnosis(_) | Self::Explanation(_) => return,
        };
        counts.issues = counts.issues.map(|dropped| dropped + unmeasured);
        if counts != Omitted::default() {
            *omitted = Some(Box::new(Omitted { see: "--full".to_owned(), ..counts }));
        }
    }

    /// Each line of a record may have an issue, and measuring a million takes gigabytes.
    fn drop_far_issues(&mut self) -> usize {
        let issues = match self {
            Self::Failure(Failure { code: FailureCode::Refused, issues, .. })
                if issues.len() > BUDGET =>
            {
                each_rule_first(issues);
                issues
            }
            Self::Show(ShowAnswer { guidance, .. }) | Self::Write(WriteAnswer { guidance, .. }) => {
                &mut guidance.issues
            }
            Self::List(ListAnswer { issues, .. })
            | Self::Plans(PlansAnswer { issues, .. })
            | Self::Validate(ValidateAnswer { issues, .. })
            | Self::Failure(Failure { issues, .. }) => issues,
            _ => return 0,
        };
        issues.drain(issues.len().min(BUDGET)..).len()
    }
}

/// Drops rows from the end until the excess is gone, and says how many if any.
fn cut(rows: &mut Vec<impl Serialize>, keep: usize, excess: &mut usize) -> Option<usize> {
    let before = rows.len();
    while *excess > 0 && rows.len() > keep {
        *excess = excess.saturating_sub(size(&rows.pop()) + 1);
    }
    Some(before - rows.len()).filter(|dropped| *dropped > 0)
}

/// A refusal names every broken rule, so only repeats may go. Returns how many issues must stay.
fn each_rule_first(issues: &mut Vec<Issue>) -> usize {
    let mut seen = FxHashSet::default();
    let (firsts, repeats): (Vec<_>, Vec<_>) =
        issues.drain(..).partition(|issue| seen.insert(issue.rule));
    issues.extend(firsts.into_iter().chain(repeats));
    seen.len()
}

fn size(value: &impl Serialize) -> usize {
    serde_json::to_value(value).map_or(0, |value| value.to_string().len())
}
