//! `.handoff.yaml`. Every key is optional, and an unknown one is an error.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::document::mapping::Mapping;
use crate::document::text::Text;
use crate::document::yaml::Node;
use crate::document::{self, Content};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::{quote, suggest};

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

const KEYS: [&str; 8] = [
    "folders",
    "phases",
    "layers",
    "references",
    "aliases",
    "forge",
    "default_branch",
    "fingerprints",
];

pub struct Config {
    pub feature_folder: String,
    pub progress_folder: String,
    pub plan_folder: String,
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
            phases: phases.into(),
            layers: None,
            references: ".agents/skills/handoff/references".to_owned(),
            aliases: Vec::new(),
            forge: ForgeChoice::Github,
            default_branch: None,
            checks_fingerprints: true,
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
        let mut seen = BTreeSet::new();
        let mut layers_offset = 0;
        for entry in &mapping.entries {
            reader.offset = entry.offset;
            let node = &entry.node;
            match reader.key(&entry.key, &KEYS, &mut seen) {
                _ if *node == Node::Null => {}
                Some("folders") => {
                    for (kind, folder) in reader.map(node, &["feature", "progress", "plan"]) {
                        let folder = reader.path(folder).unwrap_or_default();
                        match kind {
                            "feature" => config.feature_folder = folder,
                            "progress" => config.progress_folder = folder,
                            _ => config.plan_folder = folder,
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
        if reader.issues.is_empty() { Ok(config) } else { Err(reader.issues) }
    }

    pub fn phase(&self, number: u32) -> Option<&Phase> {
        self.phases.get(usize::try_from(number).ok()?)
    }

    /// The layers that some phase runs, in phase order.
    pub fn all_layers(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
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

/// Turns nodes into settings, and notes what is wrong with them.
struct Reader<'a> {
    text: &'a Text<'a>,
    /// Where the current top-level key stands.
    offset: usize,
    issues: Vec<Issue>,
}

impl Reader<'_> {
    /// Nested nodes have no position, so the issue points at the first mention of `word`.
    fn report<T>(&mut self, word: &str, rule: Rule, message: String) -> Option<T> {
        let found = self.text.slice(self.offset..self.text.content.len()).find(word);
        self.issues.push(self.text.issue(self.offset + found.unwrap_or_default(), rule, message));
        None
    }

    fn key<'k>(
        &mut self,
        key: &str,
        legal: &[&'k str],
        seen: &mut BTreeSet<&'k str>,
    ) -> Option<&'k str> {
        match legal.iter().find(|name| name.eq_ignore_ascii_case(key)) {
            Some(name) if seen.insert(name) => Some(name),
            Some(name) => self.report(key, Rule::DuplicateKey, format!("`{name}` stands twice")),
            None => {
                let message = format!("unknown key {}; {}", quote(key), suggest(key, legal));
                self.report(key, Rule::UnknownKey, message)
            }
        }
    }

    fn expected<T>(&mut self, node: &Node, what: &str) -> Option<T> {
        match node {
            Node::Text(text) => {
                self.report(text, Rule::InvalidValue, format!("{} is not {what}", quote(text)))
            }
            _ => self.report("", Rule::InvalidValue, format!("expected {what} here")),
        }
    }

    fn scalar<T>(
        &mut self,
        node: &Node,
        what: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = if let Node::Text(text) = node { read(text.trim()) } else { None };
        value.or_else(|| self.expected(node, what))
    }

    fn word<'w>(&mut self, node: &Node, legal: &[&'w str]) -> Option<&'w str> {
        self.scalar(node, &format!("one of: {}", legal.join(", ")), |word| {
            legal.iter().copied().find(|name| name.eq_ignore_ascii_case(word))
        })
    }

    fn name(&mut self, node: &Node) -> Option<String> {
        self.scalar(node, "a name of up to 40 letters, digits, `-` and `_`", |name| {
            let is_name = (1..=40).contains(&name.chars().count()) && names::slug(name) == name;
            is_name.then(|| name.to_lowercase())
        })
    }

    fn path(&mut self, node: &Node) -> Option<String> {
        self.scalar(node, "a relative path inside the project", names::inside_project)
    }

    fn list<'n>(&mut self, node: &'n Node) -> &'n [Node] {
        match node {
            Node::List(items) => items,
            _ => self.expected(node, "a list").unwrap_or_default(),
        }
    }

    fn pairs<'n>(&mut self, node: &'n Node) -> &'n [(String, Node)] {
        match node {
            Node::Map(pairs) => pairs,
            _ => self.expected(node, "a mapping of `key: value` lines").unwrap_or_default(),
        }
    }

    fn map<'n, 'k>(&mut self, node: &'n Node, legal: &[&'k str]) -> Vec<(&'k str, &'n Node)> {
        let mut seen = BTreeSet::new();
        let pairs = self.pairs(node).iter();
        let known = pairs.filter_map(|(key, node)| Some((self.key(key, legal, &mut seen)?, node)));
        known.filter(|(_, node)| **node != Node::Null).collect()
    }

    fn phases(&mut self, node: &Node) -> Vec<Phase> {
        let items = self.list(node);
        if matches!(node, Node::List(_)) && !(1..=100).contains(&items.len()) {
            self.expected::<()>(node, "1 to 100 phases");
        }
        let phases: Vec<_> = items.iter().take(100).filter_map(|item| self.phase(item)).collect();
        if phases.iter().take(2).any(|phase| phase.layer.is_some()) {
            let message = "phases 0 and 1 take no layer: every feature starts in 0 and pins its baseline in 1";
            self.report::<()>("layer", Rule::InvalidValue, message.to_owned());
        }
        phases
    }

    fn phase(&mut self, node: &Node) -> Option<Phase> {
        if let Node::Text(_) = node {
            return Some(Phase { name: self.name(node)?, layer: None, reference: None });
        }
        let pairs = self.map(node, &["name", "layer", "reference"]);
        let get = |wanted| pairs.iter().find(|(key, _)| *key == wanted).map(|(_, node)| *node);
        let layer = get("layer").and_then(|layer| self.name(layer));
        let reference = get("reference").and_then(|reference| self.path(reference));
        let name = get("name").or_else(|| self.expected(node, "a `name` for each phase"))?;
        Some(Phase { name: self.name(name)?, layer, reference })
    }

    fn aliases(&mut self, node: &Node, record_keys: &[&str]) -> Vec<(String, String)> {
        let mut seen: BTreeSet<_> = record_keys.iter().map(|key| (*key).to_owned()).collect();
        let aliases = self.pairs(node).iter().filter_map(|(alias, key)| {
            if !seen.insert(alias.to_lowercase()) {
                let message = format!("{} already names a key", quote(alias));
                return self.report(alias, Rule::DuplicateKey, message);
            }
            Some((alias.to_lowercase(), self.word(key, record_keys)?.to_owned()))
        });
        aliases.collect()
    }
}
