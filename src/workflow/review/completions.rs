//! A review's keys and values, for an editor.

use super::schema::Key;
use super::state::Decision;
use crate::api::completions::{CompletionSite, keys, values, yaml};
use crate::api::config::reviews::{Mode, Scope};
use crate::document::text::Text;

pub fn of(text: &Text) -> Vec<CompletionSite> {
    let schema = |under: &[&str]| match under.first().map(|key| Key::named(key)) {
        None => keys(&Key::ALL.iter().map(|key| (key.name(), about(*key))).collect::<Vec<_>>()),
        Some(Some(Key::Scope)) => values(Scope::NAMES),
        Some(Some(Key::Mode)) => values(Mode::NAMES),
        Some(Some(Key::Decision)) => values(Decision::NAMES),
        Some(_) => values(&[]),
    };
    let links = [Key::Subject, Key::Plan].map(Key::name);
    yaml::frontmatter(text, &schema)
        .into_iter()
        .map(|nested| nested.leading_to_file(&links, text))
        .collect()
}

fn about(key: Key) -> &'static str {
    match key {
        Key::Version => "The record format: 1.",
        Key::Scope => "What the members look at.",
        Key::Mode => "Who acts on the verdicts.",
        Key::Verb => "The verb of the standing mandates.",
        Key::Author => "Who made the review. A halt before a commit holds this person's commits.",
        Key::Subject => "The record that the review holds.",
        Key::Task => "The subject's task that it is for.",
        Key::Phase => "The subject's phase that it is for.",
        Key::Attempt => "Which attempt at that phase.",
        Key::Passes => "How often the subject had passed this checkpoint before.",
        Key::Plan => "The plan's text, where the subject has none.",
        Key::About => "What the work is about, to match topics against.",
        Key::Files => "The files under review.",
        Key::Base => "The commit that the diff starts from.",
        Key::ChosenFor => "The fingerprint of the material that the members were chosen for.",
        Key::Exact => "The fingerprint of that material's exact bytes.",
        Key::Round => "From 1. It rises with each decision but `proceed`.",
        Key::Decision => "What a person decided.",
        Key::DecisionCovers => "The fingerprint of the material that the decision is about.",
        Key::FailuresCover => "The fingerprint of the material that the failures are about.",
        Key::Lists => "The fingerprints of lists of failures, whose files are no part of the diff.",
    }
}
