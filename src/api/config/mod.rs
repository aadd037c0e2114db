//! `.handoff.yaml`. Every key is optional, and an unknown one is an error.

mod checks;
pub mod commit_message;
pub mod completions;
pub mod keys;
mod phase;
mod reader;
pub mod reviews;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::kind::Kind;
use crate::api::config::reviews::Required;
use crate::api::facts::Repository;
use crate::document::mapping::Mapping;
use crate::document::yaml::Node;
use crate::document::{self, Content};
use crate::issue::Issue;
use crate::names;
use crate::words::named;
pub use checks::Check;
use commit_message::MessageForm;
pub use phase::Phase;
use reader::Reader;

pub const FILE: &str = ".handoff.yaml";

/// Each default phase's name, and whether it runs only for the layer of that name.
pub const DEFAULT_PHASES: [(&str, bool); 7] = [
    ("plan", false),
    ("tests", false),
    ("unit", true),
    ("integration", true),
    ("e2e", true),
    ("qa", false),
    ("docs", false),
];

pub struct Config {
    /// Whether the project has a configuration at all.
    pub is_from_file: bool,
    folders: Vec<(Kind, String)>,
    pub reviews: Vec<Required>,
    pub checks: Vec<Check>,
    /// The globs of the test files, in place of the usual names.
    pub tests: Option<Vec<String>>,
    /// Where a person approves the work of a checklist, if the configuration says so.
    pub gates: Option<Gating>,
    pub phases: Vec<Phase>,
    /// The layers that `init` gives a feature. Default: all.
    pub layers: Option<Vec<String>>,
    /// The folder of the repository's own reference files.
    pub references: String,
    /// Other spellings of frontmatter keys, each with the key it stands for.
    pub aliases: Vec<(String, String)>,
    pub forge: ForgeChoice,
    pub default_branch: Option<String>,
    pub commit_message: MessageForm,
    /// Whether committed files must be the ones that were approved.
    pub checks_fingerprints: bool,
    /// Each folder that a symbolic link puts elsewhere in the project, with its real path.
    links: Vec<(String, String)>,
}

/// What the kinds of record add to the words that a configuration may use.
pub struct Vocabulary {
    pub folders: Vec<FolderSetting>,
    /// The frontmatter keys that an alias may stand for.
    pub record_keys: Vec<&'static str>,
}

#[derive(Clone, Copy)]
pub struct FolderSetting {
    pub kind: Kind,
    pub default: &'static str,
    /// Which files there are records, in a sentence.
    pub about: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ForgeChoice {
    /// Whichever forge the remote is on.
    Github,
    Gitlab,
    None,
}

named! {
    /// Where a person approves the work of a list that marks no gates of its own.
    Gating {
        Checkpoints = "checkpoints",
        Tasks = "tasks",
        None = "none",
    }
}

impl Default for Config {
    fn default() -> Self {
        let phases = DEFAULT_PHASES.map(|(name, is_layer)| Phase {
            name: name.to_owned(),
            layer: is_layer.then(|| name.to_owned()),
            reference: None,
        });
        Self {
            is_from_file: false,
            folders: Vec::new(),
            reviews: Vec::new(),
            checks: Vec::new(),
            tests: None,
            gates: None,
            phases: phases.into(),
            layers: None,
            references: ".agents/skills/handoff/references".to_owned(),
            aliases: Vec::new(),
            forge: ForgeChoice::Github,
            default_branch: None,
            commit_message: MessageForm::default(),
            checks_fingerprints: true,
            links: Vec::new(),
        }
    }
}

impl Config {
    /// The configuration of a project that has none.
    pub fn new(vocabulary: &Vocabulary) -> Self {
        let folders =
            vocabulary.folders.iter().map(|folder| (folder.kind, folder.default.to_owned()));
        Self { folders: folders.collect(), ..Self::default() }
    }

    /// The default branch: the one that is configured, or else git's.
    pub fn trunk<'a>(&'a self, git: Option<&'a Repository>) -> Option<&'a str> {
        self.default_branch.as_deref().or_else(|| git?.default_branch.as_deref())
    }

    pub fn read(content: Option<&Content>, vocabulary: &Vocabulary) -> Result<Self, Vec<Issue>> {
        let mut config = Self::new(vocabulary);
        let Some(content) = content else { return Ok(config) };
        config.is_from_file = true;
        let text = content.open(FILE).map_err(|issue| vec![issue])?;
        let mapping = document::conflict_markers(&text, 0..0)
            .and_then(|_| Mapping::parse(&text, text.whole()))
            .map_err(|issue| vec![issue])?;

        let mut reader = Reader { text: &text, offset: 0, issues: Vec::new() };
        let mut seen = FxHashSet::default();
        let mut layers_offset = 0;
        let mut reviews = None;
        let mut checks = None;
        for entry in &mapping.entries {
            reader.offset = entry.offset;
            let node = &entry.node;
            match reader.key(&entry.key, &keys::names(keys::KEYS), &mut seen) {
                _ if *node == Node::Null => {}
                Some("folders") => {
                    let kinds: Vec<_> =
                        config.folders.iter().map(|(kind, _)| kind.name()).collect();
                    for (name, node) in reader.map(node, &kinds) {
                        for (_, folder) in
                            config.folders.iter_mut().filter(|(kind, _)| kind.name() == name)
                        {
                            *folder = reader.path(node).unwrap_or_default();
                        }
                    }
                }
                Some("phases") => config.phases = reader.phases(node),
                Some("layers") => {
                    layers_offset = entry.offset;
                    config.layers = Some(
                        reader.list(node).iter().filter_map(|layer| reader.name(layer)).collect(),
                    );
                }
                Some("reviews") => reviews = Some(entry),
                Some("checks") => checks = Some(entry),
                Some("tests") => {
                    let globs = reader.list(node).iter().filter_map(|glob| reader.path(glob));
                    config.tests = Some(globs.collect());
                }
                Some("gates") => {
                    config.gates = reader.word(node, Gating::NAMES).and_then(Gating::named);
                }
                Some("references") => config.references = reader.path(node).unwrap_or_default(),
                Some("aliases") => config.aliases = reader.aliases(node, &vocabulary.record_keys),
                Some("forge") => {
                    config.forge = match reader.word(node, &["github", "gitlab", "none"]) {
                        Some("none") => ForgeChoice::None,
                        Some("gitlab") => ForgeChoice::Gitlab,
                        _ => ForgeChoice::Github,
                    };
                }
                Some("fingerprints") => {
                    config.checks_fingerprints =
                        reader.word(node, &["true", "false"]) != Some("false");
                }
                Some("commit_message") => {
                    let form = reader.scalar(node, commit_message::EXPECTED, MessageForm::read);
                    config.commit_message = form.unwrap_or_default();
                }
                Some("default_branch") => {
                    config.default_branch = reader.scalar(node, "a branch name", |name| {
                        names::is_branch(name).then(|| name.to_owned())
                    });
                }
                _ => {}
            }
        }
        reader.offset = layers_offset;
        for layer in config.layers.iter().flatten() {
            reader.word(&Node::Text(layer.clone()), &config.all_layers());
        }
        // These come last, since they name layers and phases.
        if let Some(entry) = checks {
            reader.offset = entry.offset;
            config.checks = reader.checks(&entry.node, &config.all_layers());
        }
        if let Some(entry) = reviews {
            reader.offset = entry.offset;
            config.reviews = reader
                .list(&entry.node)
                .iter()
                .filter_map(|item| reader.required(item, &config.phases))
                .collect();
        }
        if reader.issues.is_empty() { Ok(config) } else { Err(reader.issues) }
    }

    /// Git knows a file only by its real path, so the folders go by theirs.
    pub fn with_links<'l>(mut self, links: impl Iterator<Item = (&'l String, &'l String)>) -> Self {
        let inside = |(folder, real): (&String, &String)| {
            Some((folder.clone(), names::inside_project(real)?))
        };
        self.links = links.filter_map(inside).collect();
        self.folders =
            self.folders.iter().map(|(kind, folder)| (*kind, self.real_path(folder))).collect();
        self
    }

    /// A path as git knows it, where a record may have written it by way of a link.
    pub fn real_path(&self, path: &str) -> String {
        let followed = self.links.iter().filter_map(|(folder, real)| {
            let rest = path.strip_prefix(folder)?;
            (rest.is_empty() || rest.starts_with('/'))
                .then(|| (folder.len(), names::resolve(real, rest)))
        });
        followed.max().map_or_else(|| path.to_owned(), |(_, real)| real)
    }

    /// Whether a check writes its report to this path.
    pub fn is_report(&self, path: &str) -> bool {
        self.checks.iter().any(|check| check.report.as_deref() == Some(path))
    }

    pub fn phase(&self, number: u32) -> Option<&Phase> {
        self.phases.get(usize::try_from(number).ok()?)
    }

    /// The layers that some phase runs, in phase order.
    pub fn all_layers(&self) -> Vec<&str> {
        let mut seen = FxHashSet::default();
        let layers = self.phases.iter().filter_map(|phase| phase.layer.as_deref());
        layers.filter(|layer| seen.insert(*layer)).collect()
    }

    /// Where the records of a kind are.
    pub fn folder(&self, kind: Kind) -> &str {
        self.folders.iter().find(|(own, _)| *own == kind).map_or("", |(_, folder)| folder)
    }
}
