//! `.handoff.yaml`. Every key is optional, and an unknown one is an error.

pub mod completions;
mod reader;
pub mod reviews;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::api::config::reviews::Required;
use crate::document::mapping::Mapping;
use crate::document::yaml::Node;
use crate::document::{self, Content};
use crate::issue::Issue;
use crate::names;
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
    pub feature_folder: String,
    pub progress_folder: String,
    pub plan_folder: String,
    pub review_folder: String,
    pub loop_folder: String,
    pub reviews: Vec<Required>,
    pub phases: Vec<Phase>,
    /// The layers that `init` gives a feature. Default: all.
    pub layers: Option<Vec<String>>,
    /// The folder of the repository's own reference files.
    pub references: String,
    /// Other spellings of frontmatter keys, each with the key it stands for.
    pub aliases: Vec<(String, String)>,
    pub forge: ForgeChoice,
    pub default_branch: Option<String>,
    /// Whether committed files must be the ones that were approved.
    pub checks_fingerprints: bool,
    /// Each folder that a symbolic link puts elsewhere in the project, with its real path.
    links: Vec<(String, String)>,
}

pub struct Phase {
    pub name: String,
    pub layer: Option<String>,
    pub reference: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ForgeChoice {
    Github,
    None,
}

impl Default for Config {
    fn default() -> Self {
        let phases = DEFAULT_PHASES.map(|(name, is_layer)| Phase {
            name: name.to_owned(),
            layer: is_layer.then(|| name.to_owned()),
            reference: None,
        });
        Self {
            feature_folder: "docs/handoffs".to_owned(),
            progress_folder: "docs/plans".to_owned(),
            plan_folder: "plan".to_owned(),
            review_folder: "docs/handoffs/reviews".to_owned(),
            loop_folder: ".works".to_owned(),
            reviews: Vec::new(),
            phases: phases.into(),
            layers: None,
            references: ".agents/skills/handoff/references".to_owned(),
            aliases: Vec::new(),
            forge: ForgeChoice::Github,
            default_branch: None,
            checks_fingerprints: true,
            links: Vec::new(),
        }
    }
}

impl Config {
    /// `record_keys` are what an alias may stand for.
    pub fn read(content: Option<&Content>, record_keys: &[&str]) -> Result<Self, Vec<Issue>> {
        let mut config = Self::default();
        let Some(content) = content else { return Ok(config) };
        let text = content.open(FILE).map_err(|issue| vec![issue])?;
        let mapping = document::conflict_markers(&text, 0..0)
            .and_then(|_| Mapping::parse(&text, text.whole()))
            .map_err(|issue| vec![issue])?;

        let mut reader = Reader { text: &text, offset: 0, issues: Vec::new() };
        let mut seen = FxHashSet::default();
        let (mut layers_offset, mut reviews) = (0, None);
        for entry in &mapping.entries {
            reader.offset = entry.offset;
            let node = &entry.node;
            match reader.key(&entry.key, &completions::names(completions::KEYS), &mut seen) {
                _ if *node == Node::Null => {}
                Some("folders") => {
                    for (kind, folder) in
                        reader.map(node, &completions::names(completions::FOLDERS))
                    {
                        let folder = reader.path(folder).unwrap_or_default();
                        match kind {
                            "feature" => config.feature_folder = folder,
                            "progress" => config.progress_folder = folder,
                            "plan" => config.plan_folder = folder,
                            "loop" => config.loop_folder = folder,
                            _ => config.review_folder = folder,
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
                Some("references") => config.references = reader.path(node).unwrap_or_default(),
                Some("aliases") => config.aliases = reader.aliases(node, record_keys),
                Some("forge") => {
                    config.forge = match reader.word(node, &["github", "none"]) {
                        Some("none") => ForgeChoice::None,
                        _ => ForgeChoice::Github,
                    };
                }
                Some("fingerprints") => {
                    config.checks_fingerprints =
                        reader.word(node, &["true", "false"]) != Some("false");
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
        // Last, since they name phases.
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
        self.feature_folder = self.real_path(&self.feature_folder);
        self.progress_folder = self.real_path(&self.progress_folder);
        self.plan_folder = self.real_path(&self.plan_folder);
        self.review_folder = self.real_path(&self.review_folder);
        self.loop_folder = self.real_path(&self.loop_folder);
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

    pub fn phase(&self, number: u32) -> Option<&Phase> {
        self.phases.get(usize::try_from(number).ok()?)
    }

    /// The layers that some phase runs, in phase order.
    pub fn all_layers(&self) -> Vec<&str> {
        let mut seen = FxHashSet::default();
        let layers = self.phases.iter().filter_map(|phase| phase.layer.as_deref());
        layers.filter(|layer| seen.insert(*layer)).collect()
    }

    pub fn feature_path(&self, id: &str) -> String {
        names::join(&self.feature_folder, &format!("{id}.md"))
    }

    pub fn is_among_features(&self, path: &str) -> bool {
        names::split_markdown(path).is_some_and(|(folder, _)| folder == self.feature_folder)
    }
}
