//! What a complete plan has. `validate` warns of each breach, and `close` refuses it.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::record::Row;
use super::schema::{Field, Key, Section};
use super::state::Plan;
use super::values::{Status, Verification};
use crate::document::prose::is_italic;
use crate::graph::paths::Claims;
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, letters, one_line, quote, some_of};
use crate::work::checks::log::CheckLog;

const REQUIRED: [Key; 8] = [
    Key::PlanId,
    Key::Title,
    Key::Goal,
    Key::Status,
    Key::Verification,
    Key::Owner,
    Key::Created,
    Key::Updated,
];

pub fn breaches(plan: &Plan) -> Vec<Issue> {
    let mut issues = form(plan);
    issues.extend(if plan.status == Status::Completed {
        unfinished(plan)
    } else {
        incoherent(plan)
    });
    issues.into_iter().map(Issue::warning).collect()
}

/// The rules that a change would newly break. Unticking a task that a checked one needs only warns,
/// since the checked one may be unticked next.
pub fn new_breaches(before: &Plan, after: &Plan) -> Vec<Issue> {
    let of = |plan: &Plan| {
        if plan.status == Status::Completed {
            [form(plan), unfinished(plan)].concat()
        } else {
            incoherent(plan)
        }
    };
    let mut new = of(after);
    let old = of(before);
    let old: FxHashSet<_> = old.iter().map(|issue| (issue.rule, issue.line)).collect();
    new.retain(|issue| !old.contains(&(issue.rule, issue.line)));
    let is_untick =
        before.tasks.iter().zip(&after.tasks).any(|(old, new)| old.is_done && !new.is_done);
    let is_under_way = after.attempts().any(|(task, attempt)| {
        attempt.status.is_live() && after.needs(task).any(|need| !need.is_done)
    });
    new.into_iter()
        .map(|issue| if is_untick && !is_under_way { issue.warning() } else { issue })
        .collect()
}

/// Why the plan cannot be closed as completed.
pub fn obstacles(plan: &Plan) -> Vec<Issue> {
    let faults = plan.faults.iter().filter(|fault| fault.is_error()).cloned();
    faults.chain(unfinished(plan)).chain(form(plan)).collect()
}

/// Reports unmet criteria. They do not stop a close, since the verification status says how much
/// was checked.
pub fn unmet_criteria(plan: &Plan) -> Option<Issue> {
    let unmet =
        || plan.record.criteria.iter().enumerate().filter(|(_, criterion)| !criterion.is_met);
    let numbers: Vec<_> = unmet().map(|(at, _)| (at + 1).to_string()).collect();
    let message =
        format!("acceptance criteria not ticked: {}", some_of(numbers.iter().map(String::as_str)));
    let (_, first) = unmet().next()?;
    Some(plan.text.issue(first.label.offset.0, Rule::CriterionUnmet, message).warning())
}

/// The rows of checks that were run.
pub fn evidence<'p>(plan: &Plan<'p>) -> impl Iterator<Item = &'p Row> + use<'p> {
    plan.record.rows(Section::Evidence).iter().filter(|row| {
        let result = row.word(Field::Result).to_lowercase().replace('-', " ");
        !is_unfilled(&result)
            && !is_placeholder(result.trim())
            && !["not run", "skipped", "deferred"].iter().any(|word| result.starts_with(word))
    })
}

/// Warns if all the evidence predates a reopening, since it then says nothing about the fix.
pub fn outdated_evidence(plan: &Plan) -> Option<Issue> {
    if plan.verification != Some(Verification::Verified) {
        return None;
    }
    let since = plan.value(Key::Reopened)?;
    let message = "the plan was reopened, and all its evidence is older";
    let issue =
        plan.text.issue(plan.record.offset(Key::Verification), Rule::EvidenceMissing, message);
    (evidence(plan).all(|row| row.is_older_than(since)) && !has_runs(plan)).then(|| issue.warning())
}

/// Why the plan cannot be `verified`, if it says that it is.
pub fn lacks_evidence(plan: &Plan) -> Option<Issue> {
    if plan.verification != Some(Verification::Verified) {
        return None;
    }
    let message = match failed_evidence(plan) {
        Some(row) => format!(
            "the latest result of {} is a failure, so the plan is not `verified`; record that command again once it passes, or say partial",
            quote(row.word(Field::Command))
        ),
        None if evidence(plan).next().is_some() || has_runs(plan) => return None,
        None => {
            "`verified` needs a row of Verification Evidence; add one with --evidence and --result"
                .to_owned()
        }
    };
    Some(plan.text.issue(plan.record.offset(Key::Verification), Rule::EvidenceMissing, message))
}

/// A row that has the latest result of its command, and that result begins with FAIL.
pub fn failed_evidence<'p>(plan: &Plan<'p>) -> Option<&'p Row> {
    let rows: Vec<_> = evidence(plan).collect();
    let mut latest = rows.into_iter().rev().unique_by(|row| one_line(row.word(Field::Command)));
    latest.find(|row| letters(row.get(Field::Result)).take(4).eq("fail".chars()))
}

/// A run of the configured checks is evidence that nobody has to type. The engine says whether it passes.
fn has_runs(plan: &Plan) -> bool {
    CheckLog::read(plan.text).runs().any(|run| !run.outcomes.is_empty())
}

fn form(plan: &Plan) -> Vec<Issue> {
    let Plan { record, text, .. } = plan;
    let mut issues = Vec::new();
    for key in Key::ALL.iter().copied() {
        let name = key.name();
        let value = record.get(key);
        if value.is_empty() && REQUIRED.contains(&key) {
            issues.push(text.issue(
                record.offset(key),
                Rule::MissingKey,
                format!("`{name}` is empty, and whoever resumes the plan needs it"),
            ));
        } else if !value.is_empty() && is_unfilled(value) {
            issues.push(text.issue(
                record.offset(key),
                Rule::PlaceholderLeft,
                format!("`{name}` still holds the placeholder {}", quote(value)),
            ));
        }
    }
    for task in plan.tasks.iter().filter(|task| is_unfilled(task.row.get(Field::Title))) {
        let message =
            format!("task {} does not say what is to be done; give it a --title", task.id);
        issues.push(text.issue(task.row.offset_of(Field::Title), Rule::PlaceholderLeft, message));
    }
    let title = text
        .lines(text.whole())
        .find(|line| line.content.starts_with("# {"))
        .map(|line| line.start);
    let left = title.iter().chain(&record.source.0.placeholders);
    issues.extend(
        left.map(|offset| {
            text.issue(*offset, Rule::PlaceholderLeft, "this is still a placeholder")
        }),
    );

    // Work with no flow to draw may leave the diagram out.
    let missing = Section::ALL.iter().filter(|section| {
        **section != Section::Diagram && record.section_offset(**section).is_none()
    });
    let missing = missing.map(|section| section.name()).collect::<Vec<_>>().join("; ");
    if !missing.is_empty() {
        issues.push(Issue::new(
            text.path,
            Rule::SectionMissing,
            format!("these sections are missing: {missing}"),
        ));
    }
    if plan.tasks.is_empty() {
        issues.push(text.issue(
            record.section_offset(Section::Checklist).unwrap_or_default(),
            Rule::PlanEmpty,
            "the checklist has no tasks",
        ));
    }
    issues
}

/// Finds the states that `set` would have refused.
fn incoherent(plan: &Plan) -> Vec<Issue> {
    let mut issues = Vec::from_iter(lacks_evidence(plan));
    let mut claims = Claims::default();
    for task in &plan.tasks {
        let issue = |rule, message| plan.text.issue(task.row.offset, rule, message);
        let id = task.id;
        let mut unresolved = task.attempts.iter().filter(|attempt| attempt.is_unresolved());
        let is_begun = task.is_done || task.attempts.iter().any(|attempt| attempt.status.is_live());
        if let Some(need) = plan.needs(task).find(|need| is_begun && !need.is_done) {
            issues.push(issue(
                Rule::DependencyOpen,
                format!(
                    "{id} is checked or under way, but {} is not done, which it needs",
                    need.id
                ),
            ));
        }
        if let Some(live) = task.attempts.iter().find(|attempt| attempt.status.is_live()) {
            let rival = claims.overlapping(&live.files).map(|claim| plan.id_at(claim.holder));
            issues.extend(rival.map(|rival| {
                issue(
                    Rule::FilesOwned,
                    format!("the live attempts on {rival} and {id} could write the same files"),
                )
            }));
            claims.add(task.at, &live.files);
            if live.is_judged() {
                issues.push(issue(
                    Rule::InvalidTransition,
                    format!(
                        "an attempt on {id} has not ended, yet its output is {}",
                        live.integration.name()
                    ),
                ));
            }
        }
        match (unresolved.next(), unresolved.next()) {
            (Some(one), _) if task.is_done => {
                issues.push(issue(
                    Rule::AttemptUnresolved,
                    format!("{id} is checked, but still held by {}", one.agent),
                ));
            }
            (Some(one), Some(other)) => {
                issues.push(issue(
                    Rule::SecondAttempt,
                    format!("{id} is held by both {} and {}", one.agent, other.agent),
                ));
            }
            _ => {}
        }
    }
    issues
}

fn unfinished(plan: &Plan) -> Vec<Issue> {
    let Plan { record, text, .. } = plan;
    let mut issues = Vec::from_iter(lacks_evidence(plan));
    let unchecked = || plan.tasks.iter().filter(|task| !task.is_done);
    issues.extend(unchecked().next().map(|first| {
        let message = format!(
            "a completed plan has every task checked, and these are not: {}",
            some_of(unchecked().map(|task| task.id))
        );
        text.issue(first.row.offset_of(Field::Done), Rule::TaskOpen, message)
    }));
    issues.extend(plan.attempts().filter(|(_, attempt)| attempt.is_unresolved()).map(
        |(task, attempt)| {
            text.issue(
                attempt.row.offset,
                Rule::AttemptUnresolved,
                format!("{} is still held by {}", task.id, attempt.describe()),
            )
        },
    ));
    if plan.verification != Some(Verification::Verified)
        && (is_unfilled(&record.summary) || is_placeholder(&record.summary))
        && !record.source.0.has_subsummary
    {
        let message = "work that is not `verified` needs a --summary that gives the reason and the risk that is left";
        issues.push(text.issue(
            record.section_offset(Section::Summary).unwrap_or_default(),
            Rule::SummaryMissing,
            message,
        ));
    }
    issues
}

/// Whether the text is empty or still a template's placeholder.
fn is_unfilled(text: &str) -> bool {
    let is_enclosed = |open, close| text.starts_with(open) && text.ends_with(close);
    is_italic(text)
        || is_enclosed('{', '}')
        || is_enclosed('<', '>')
        || text.starts_with("YYYY")
        || ["", "tbd", "todo", "..."].contains(&text.to_lowercase().as_str())
}
