//! The configuration's keys, for an editor.

use super::keys::{CHECK, KEYS, PHASE, REQUIRED};
use super::{Config, Gating, Vocabulary};
use crate::api::completions::{CompletionSite, keys, values, yaml};
use crate::api::config::reviews::{Edge, Level, Mode, Scope};
use crate::document::text::Text;

/// `config` is what the text says, or the default while it says nothing valid.
pub fn of(text: &Text, config: &Config, vocabulary: &Vocabulary) -> Vec<CompletionSite> {
    let phases: Vec<_> = config.phases.iter().map(|phase| phase.name.as_str()).collect();
    let folders: Vec<_> =
        vocabulary.folders.iter().map(|folder| (folder.kind.name(), folder.about)).collect();
    let schema = |under: &[&str]| match under {
        [] => keys(&KEYS),
        ["folders"] => keys(&folders),
        ["phases"] => keys(&PHASE),
        ["layers"] => values(&config.all_layers()),
        ["aliases", _] => values(&vocabulary.record_keys),
        ["forge"] => values(&["github", "gitlab", "none"]),
        ["fingerprints"] => values(&["true", "false"]),
        ["gates"] => values(Gating::NAMES),
        ["reviews"] => keys(&REQUIRED),
        ["reviews", "each"] => values(Level::NAMES),
        ["reviews", "before"] => values(Edge::NAMES),
        ["reviews", "phases"] => values(&phases),
        ["reviews", "scope"] => values(Scope::NAMES),
        ["reviews", "mode"] => values(Mode::NAMES),
        ["checks", _] => keys(&CHECK),
        ["checks", _, "at"] => values(&["end"]),
        ["checks", _, "layer"] => values(&config.all_layers()),
        _ => values(&[]),
    };
    yaml::nested(text, text.whole(), &schema).into_iter().map(|nested| nested.site).collect()
}
