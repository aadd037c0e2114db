//! The commands that say whether a project's code works.

use rustc_hash::FxHashSet;

use super::keys;
use super::reader::Reader;
use crate::document::yaml::Node;
use crate::issue::Rule;
use crate::names;
use crate::words::quote;

const MAX_CHECKS: usize = 50;
const DAY_SECONDS: u32 = 86_400;

/// One entry under `checks`.
#[derive(Clone, Debug)]
pub struct Check {
    pub name: String,
    pub run: String,
    /// The JUnit XML file that the command writes.
    pub report: Option<String>,
    /// Whether it is due only where a phase or a record ends.
    pub is_at_end: bool,
    /// In a feature, it is due from this layer's phase on.
    pub layer: Option<String>,
    /// In seconds.
    pub timeout: Option<u32>,
}

/// Another time limit does not make it another check.
impl PartialEq for Check {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.run, &self.report, self.is_at_end, &self.layer)
            == (&other.name, &other.run, &other.report, other.is_at_end, &other.layer)
    }
}

impl Check {
    pub fn new(name: String, run: String) -> Self {
        Self { name, run, report: None, is_at_end: false, layer: None, timeout: None }
    }
}

impl Reader<'_> {
    pub fn checks(&mut self, node: &Node, layers: &[&str]) -> Vec<Check> {
        let pairs = self.pairs(node);
        if pairs.len() > MAX_CHECKS {
            self.expected::<()>(node, "at most 50 checks");
        }
        let mut seen = FxHashSet::default();
        let mut checks = Vec::new();
        for (name, node) in pairs.iter().take(MAX_CHECKS) {
            if !seen.insert(name.to_lowercase()) {
                self.report::<()>(
                    name,
                    Rule::DuplicateKey,
                    format!("{} stands twice", quote(name)),
                );
            }
            checks.extend(self.check(name, node, layers));
        }
        checks
    }

    fn check(&mut self, name: &str, node: &Node, layers: &[&str]) -> Option<Check> {
        let name = self.name(&Node::Text(name.to_owned()))?;
        let pairs = match node {
            Node::Map(_) => self.map(node, &keys::names(keys::CHECK)),
            Node::Null => Vec::new(),
            _ => vec![("run", node)],
        };
        let get = |wanted| pairs.iter().find(|(key, _)| *key == wanted).map(|(_, node)| *node);
        let Some(run) = get("run") else {
            let message = format!("the check `{name}` has no command to `run`");
            return self.report(&name, Rule::InvalidValue, message);
        };
        let run = self.scalar(run, "a command", |run| (!run.is_empty()).then(|| run.to_owned()));
        // A report is not work, so a source file must not pass for one.
        let report = get("report").and_then(|report| {
            self.scalar(report, "the path of one .xml file inside the project", |path| {
                let is_one_report = |path: &String| path.ends_with(".xml") && !path.contains('*');
                names::inside_project(path).filter(is_one_report)
            })
        });
        let timeout = get("timeout").and_then(|timeout| {
            self.scalar(timeout, "a number of seconds, up to a day", |seconds| {
                seconds.parse().ok().filter(|seconds| (1..=DAY_SECONDS).contains(seconds))
            })
        });
        let is_at_end = get("at").and_then(|at| self.word(at, &["end"])).is_some();
        let layer = get("layer").and_then(|layer| self.word(layer, layers)).map(str::to_owned);
        Some(Check { name, run: run?, report, is_at_end, layer, timeout })
    }
}
