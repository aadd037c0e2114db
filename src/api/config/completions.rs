//! The configuration's keys, for an editor.

use super::{Config, Vocabulary};
use crate::api::completions::{CompletionSite, keys, values, yaml};
use crate::api::config::reviews::{Edge, Level, Mode, Scope};
use crate::document::text::Text;

pub const KEYS: [(&str, &str); 9] = [
    ("folders", "Where each kind of record lives."),
    ("phases", "A feature's phases, numbered from 0."),
    ("layers", "The layers that `init` gives a feature. Default: all."),
    ("references", "The folder of your own `phase-<number>-<name>.md` files."),
    ("aliases", "Other names for a feature's keys, each with the key that it stands for."),
    ("forge", "`none` turns off every request to GitHub."),
    ("default_branch", "Where the final merge goes. Default: the remote's `HEAD`."),
    ("fingerprints", "Whether committed files must be the ones that were approved."),
    ("reviews", "The reviews that are required."),
];

pub const PHASE: [(&str, &str); 3] = [
    ("name", "The phase's name."),
    ("layer", "The phase runs only for a feature that has this layer."),
    ("reference", "The file with the phase's instructions."),
];

pub const REQUIRED: [(&str, &str); 6] = [
    ("each", "What is reviewed each time."),
    ("before", "Whether the review comes before its start or its end."),
    ("phases", "The phases that it is for. Default: all."),
    ("scope", "What the reviewers look at."),
    ("mode", "Who acts on the verdicts."),
    ("members", "Reviewers to ask, besides the cabinet's."),
];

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
        ["forge"] => values(&["github", "none"]),
        ["fingerprints"] => values(&["true", "false"]),
        ["reviews"] => keys(&REQUIRED),
        ["reviews", "each"] => values(Level::NAMES),
        ["reviews", "before"] => values(Edge::NAMES),
        ["reviews", "phases"] => values(&phases),
        ["reviews", "scope"] => values(Scope::NAMES),
        ["reviews", "mode"] => values(Mode::NAMES),
        _ => values(&[]),
    };
    yaml::nested(text, text.whole(), &schema).into_iter().map(|nested| nested.site).collect()
}

pub fn names<const COUNT: usize>(keys: [(&'static str, &str); COUNT]) -> [&'static str; COUNT] {
    keys.map(|(name, _)| name)
}
