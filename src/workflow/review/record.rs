//! The text of each part of a review's file. `read` is the inverse.

use super::context::ReviewContext;
use super::resolve::Next;
use super::schema::{Key, LOG, NO_FAILURES, NO_MEMBERS, Section, VERSION};
use super::state::{Recorded, Review};
use crate::api::UnitName;
use crate::document::mapping::Yaml;
use crate::document::{prose, yaml};

impl Key {
    pub fn value(self, review: &Review) -> Option<Yaml> {
        let (link, unit) = (review.link.as_ref(), review.link.as_ref().map(|link| &link.unit));
        let text = |text: Option<&String>| text.map(|text| yaml::scalar(text));
        let scalar = match (self, unit) {
            (Self::Version, _) => Some(VERSION.to_string()),
            (Self::Scope, _) => Some(review.scope.name().to_owned()),
            (Self::Mode, _) => Some(review.mode.name().to_owned()),
            (Self::Verb, _) => text(Some(&review.verb)),
            (Self::Author, _) => text(review.author.as_ref()),
            (Self::Subject, _) => text(link.map(|link| &link.subject)),
            (Self::Task, Some(UnitName::Task(id))) => text(Some(id)),
            (Self::Phase, Some(UnitName::Phase { number, .. })) => Some(number.to_string()),
            (Self::Attempt, Some(UnitName::Phase { attempt, .. })) => text(Some(attempt)),
            (Self::Task | Self::Phase | Self::Attempt, _) => None,
            (Self::Passes, _) => link.map(|link| link.passes.to_string()),
            (Self::Plan, _) => text(review.plan.as_ref()),
            (Self::About, _) => text(review.about.as_ref()),
            (Self::Files, _) => {
                return (!review.files.is_empty()).then(|| Yaml::List(review.files.clone()));
            }
            (Self::Lists, _) => {
                return (!review.lists.is_empty()).then(|| Yaml::List(review.lists.clone()));
            }
            (Self::FailuresCover, _) => {
                review.failures.as_ref().map(|(_, covers)| yaml::quoted(covers))
            }
            (Self::Base, _) => review.base.as_deref().map(yaml::quoted),
            (Self::ChosenFor, _) => Some(yaml::quoted(&review.chosen_for)),
            (Self::Exact, _) => review.exact.as_deref().map(yaml::quoted),
            (Self::Round, _) => Some(review.round.to_string()),
            (Self::Decision, _) => {
                review.decided.as_ref().map(|(decision, _)| decision.name().to_owned())
            }
            (Self::DecisionCovers, _) => {
                review.decided.as_ref().map(|(_, covers)| yaml::quoted(covers))
            }
        };
        scalar.map(Yaml::Scalar)
    }
}

impl Section {
    pub fn is_derived(self) -> bool {
        matches!(self, Self::Outcome | Self::NewFailures | Self::Debt)
    }

    pub fn lines(self, review: &Review) -> Vec<String> {
        let context = ReviewContext::on_record(review);
        let names = |names: Option<&Vec<String>>| match names {
            Some(names) if names.is_empty() => vec![format!("- {NO_FAILURES}")],
            names => {
                names.into_iter().flatten().map(|name| format!("- {}", escape(name))).collect()
            }
        };
        let delta = || if review.baseline.is_some() { context.delta() } else { None };
        match self {
            Self::Outcome => {
                vec![format!("- {}", prose::escape(&Next::of(&context).resolution().reason))]
            }
            Self::NewFailures => names(delta().as_ref().map(|delta| &delta.new_failures)),
            Self::Debt => names(delta().as_ref().map(|delta| &delta.pre_existing_debt)),
            Self::Members if review.members.is_empty() => vec![format!("- {NO_MEMBERS}")],
            Self::Members => review
                .members
                .iter()
                .map(|member| format!("- {}: {}", member.name, member.why))
                .collect(),
            Self::Verdicts => review.verdicts.iter().flat_map(verdict_lines).collect(),
            Self::Baseline => names(review.baseline.as_ref()),
            Self::Failures => names(review.failures.as_ref().map(|(names, _)| names)),
        }
    }
}

fn verdict_lines(Recorded { verdict, covers }: &Recorded) -> Vec<String> {
    let mut lines =
        vec![format!("- {}: {} (covers {covers})", verdict.member, verdict.word.name())];
    lines.extend(verdict.addressed.iter().map(|risk| format!("  - addressed by the plan: {risk}")));
    for concern in &verdict.concerns {
        lines.push(format!(
            "  - {}: {}",
            concern.weight.map_or("concern", |weight| weight.name()),
            concern.description
        ));
        if !concern.evidence.is_empty() {
            lines.push(format!("    - evidence: {}", concern.evidence));
        }
    }
    lines
}

/// A name that does not begin with a letter or a digit could be taken for markup.
fn escape(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphanumeric) && name != NO_FAILURES;
    if is_plain { name.to_owned() } else { format!("\\{name}") }
}

pub fn template(id: &str, review: &Review) -> String {
    let keys = Key::ALL
        .iter()
        .filter_map(|key| Some(format!("{}: {}\n", key.name(), key.value(review)?.inline())));
    let sections = Section::ALL
        .iter()
        .map(|section| (section, section.lines(review)))
        .filter(|(_, lines)| !lines.is_empty());
    let sections = sections
        .map(|(section, lines)| format!("\n## {}\n\n{}\n", section.name(), lines.join("\n")));
    format!(
        "---\n{}---\n\n# Review: {id}\n{}\n## {LOG}\n",
        keys.collect::<String>(),
        sections.collect::<String>()
    )
}
