//! What a complete plan has. `validate` warns of each breach, and `close` refuses it.

use super::schema::{Field, Key, Section};
use super::state::Plan;
use super::values::{Status, Verification};
use crate::document::prose::is_italic;
use crate::issue::{Issue, Rule};
use crate::words::{is_placeholder, quote, some_of};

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

/// Why the plan cannot be closed as completed.
pub fn obstacles(plan: &Plan) -> Vec<Issue> {
    let faults = plan.faults.iter().filter(|fault| fault.is_error()).cloned();
    faults.chain(unfinished(plan)).chain(form(plan)).collect()
}

/// These do not stop a close: the verification status says how much was checked.
pub fn unmet_criteria(plan: &Plan) -> Option<Issue> {
    let unmet =
        || plan.record.criteria.iter().enumerate().filter(|(_, criterion)| !criterion.is_met);
    let numbers: Vec<_> = unmet().map(|(at, _)| (at + 1).to_string()).collect();
    let message =
        format!("acceptance criteria not ticked: {}", some_of(numbers.iter().map(String::as_str)));
    let (_, first) = unmet().next()?;
    Some(plan.text.issue(first.label.offset.0, Rule::CriterionUnmet, message).warning())
}

pub fn lacks_evidence(plan: &Plan) -> Option<Issue> {
    let has_evidence =
        plan.record.rows(Section::Evidence).iter().any(|row| {
            !is_unfilled(row.get(Field::Result)) && !is_placeholder(row.get(Field::Result))
        });
    let message =
        "`verified` needs a row of Verification Evidence; add one with --evidence and --result";
    let is_claimed = plan.verification == Some(Verification::Verified);
    (is_claimed && !has_evidence).then(|| {
        plan.text.issue(plan.record.offset(Key::Verification), Rule::EvidenceMissing, message)
    })
}

fn form(plan: &Plan) -> Vec<Issue> {
    let Plan { record, text, .. } = plan;
    let mut issues = Vec::new();
    for key in Key::ALL.iter().copied() {
        let (name, value) = (key.name(), record.get(key));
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
    let title = text.lines(text.whole()).find(|line| line.content.starts_with("# {"));
    issues.extend(title.map(|line| {
        text.issue(line.start, Rule::PlaceholderLeft, "the heading still holds a placeholder")
    }));

    // Work with no flow to draw may leave the diagram out.
    let missing = Section::ALL.iter().filter(|section| {
        **section != Section::Diagram && record.section_offset(**section).is_none()
    });
    let missing = missing.map(|section| section.name()).collect::<Vec<_>>().join("; ");
    issues.extend((!missing.is_empty()).then(|| {
        Issue::new(
            text.path,
            Rule::SectionMissing,
            format!("these sections are missing: {missing}"),
        )
    }));
    if plan.tasks.is_empty() {
        issues.push(text.issue(
            record.section_offset(Section::Checklist).unwrap_or_default(),
            Rule::PlanEmpty,
            "the checklist has no tasks",
        ));
    }
    issues
}

/// What `set` would not have let happen.
fn incoherent(plan: &Plan) -> Vec<Issue> {
    let mut issues = Vec::from_iter(lacks_evidence(plan));
    for task in &plan.tasks {
        let issue = |rule, message| plan.text.issue(task.row.offset, rule, message);
        let (id, mut unresolved) =
            (task.id, task.attempts.iter().filter(|attempt| attempt.is_unresolved()));
        if let Some(need) = plan.needs(task).find(|need| task.is_done && !need.is_done) {
            issues.push(issue(
                Rule::DependencyOpen,
                format!("{id} is checked, but {} is not, which it needs", need.id),
            ));
        }
        match (unresolved.next(), unresolved.next()) {
            (Some(one), _) if task.is_done => {
                issues.push(issue(
                    Rule::AttemptUnresolved,
                    format!("{id} is checked, but still held by {}", one.describe()),
                ));
            }
            (Some(one), Some(other)) => {
                issues.push(issue(
                    Rule::SecondAttempt,
                    format!("{id} is held by both {} and {}", one.describe(), other.describe()),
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

/// Empty, or as a template left it.
fn is_unfilled(text: &str) -> bool {
    let is_enclosed = |open, close| text.starts_with(open) && text.ends_with(close);
    is_italic(text)
        || is_enclosed('{', '}')
        || is_enclosed('<', '>')
        || text.starts_with("YYYY")
        || ["", "tbd", "todo", "..."].contains(&text.to_lowercase().as_str())
}
