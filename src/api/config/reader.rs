use rustc_hash::FxHashSet;

use super::{Phase, keys};
use crate::api::config::reviews::{Edge, Level, Mode, Required, Scope};
use crate::document::text::Text;
use crate::document::yaml::Node;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::{quote, suggest};

/// Turns nodes into settings, and notes what is wrong with them.
pub struct Reader<'a> {
    pub text: &'a Text<'a>,
    /// Where the current top-level key stands.
    pub offset: usize,
    pub issues: Vec<Issue>,
}

impl Reader<'_> {
    /// Nested nodes have no position, so the issue points at the first mention of `word`.
    pub fn report<T>(&mut self, word: &str, rule: Rule, message: String) -> Option<T> {
        let rest = self.text.slice(self.offset..self.text.content.len());
        let is_key = matches!(rule, Rule::UnknownKey | Rule::DuplicateKey);
        let found =
            is_key.then(|| rest.find(&format!("{word}:"))).flatten().or_else(|| rest.find(word));
        self.issues.push(self.text.issue(self.offset + found.unwrap_or_default(), rule, message));
        None
    }

    pub fn key<'k>(
        &mut self,
        key: &str,
        legal: &[&'k str],
        seen: &mut FxHashSet<&'k str>,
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

    pub fn expected<T>(&mut self, node: &Node, what: &str) -> Option<T> {
        match node {
            Node::Text(text) => {
                self.report(text, Rule::InvalidValue, format!("{} is not {what}", quote(text)))
            }
            _ => self.report("", Rule::InvalidValue, format!("expected {what} here")),
        }
    }

    pub fn scalar<T>(
        &mut self,
        node: &Node,
        what: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = if let Node::Text(text) = node { read(text.trim()) } else { None };
        value.or_else(|| self.expected(node, what))
    }

    pub fn word<'w>(&mut self, node: &Node, legal: &[&'w str]) -> Option<&'w str> {
        self.scalar(node, &format!("one of: {}", legal.join(", ")), |word| {
            legal.iter().copied().find(|name| name.eq_ignore_ascii_case(word))
        })
    }

    pub fn name(&mut self, node: &Node) -> Option<String> {
        self.scalar(
            node,
            "a name of up to 40 letters, digits and `_`, with single `-` between words",
            |name| {
                let is_name = (1..=40).contains(&name.chars().count()) && names::slug(name) == name;
                is_name.then(|| name.to_lowercase())
            },
        )
    }

    pub fn path(&mut self, node: &Node) -> Option<String> {
        self.scalar(node, "a relative path inside the project", names::inside_project)
    }

    pub fn list<'n>(&mut self, node: &'n Node) -> &'n [Node] {
        match node {
            Node::List(items) => items,
            _ => self.expected(node, "a list").unwrap_or_default(),
        }
    }

    pub fn pairs<'n>(&mut self, node: &'n Node) -> &'n [(String, Node)] {
        match node {
            Node::Map(pairs) => pairs,
            _ => self.expected(node, "a mapping of `key: value` lines").unwrap_or_default(),
        }
    }

    pub fn map<'n, 'k>(&mut self, node: &'n Node, legal: &[&'k str]) -> Vec<(&'k str, &'n Node)> {
        let mut seen = FxHashSet::default();
        let pairs = self.pairs(node).iter();
        let known = pairs.filter_map(|(key, node)| Some((self.key(key, legal, &mut seen)?, node)));
        known.filter(|(_, node)| **node != Node::Null).collect()
    }

    pub fn phases(&mut self, node: &Node) -> Vec<Phase> {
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
        let pairs = self.map(node, &keys::names(keys::PHASE));
        let get = |wanted| pairs.iter().find(|(key, _)| *key == wanted).map(|(_, node)| *node);
        let layer = get("layer").and_then(|layer| self.name(layer));
        let reference = get("reference").and_then(|reference| self.path(reference));
        let name = get("name").or_else(|| self.expected(node, "a `name` for each phase"))?;
        Some(Phase { name: self.name(name)?, layer, reference })
    }

    pub fn required(&mut self, node: &Node, phases: &[Phase]) -> Option<Required> {
        let pairs = self.map(node, &keys::names(keys::REQUIRED));
        let get = |wanted| pairs.iter().find(|(key, _)| *key == wanted).map(|(_, node)| *node);
        let (each, before) = get("each")
            .zip(get("before"))
            .or_else(|| self.expected(node, "`each` and `before` for each review"))?;
        let (each, before) = (
            self.word(each, Level::NAMES).and_then(Level::named),
            self.word(before, Edge::NAMES).and_then(Edge::named),
        );
        let scope = get("scope").and_then(|scope| Scope::named(self.word(scope, Scope::NAMES)?));
        let mode = get("mode").and_then(|mode| Mode::named(self.word(mode, Mode::NAMES)?));
        let known: Vec<_> = phases.iter().map(|phase| phase.name.as_str()).collect();
        let phases = get("phases").map(|only| {
            self.list(only)
                .iter()
                .filter_map(|phase| Some(self.word(phase, &known)?.to_owned()))
                .collect()
        });
        if phases.is_some() && each == Some(Level::Task) {
            self.report::<()>(
                "phases",
                Rule::InvalidValue,
                "`phases` goes with `each: phase`".to_owned(),
            );
        }
        let members = get("members").map(|members| {
            self.list(members).iter().filter_map(|member| self.name(member)).collect()
        });
        let usual = if before == Some(Edge::Start) { Scope::PreImpl } else { Scope::PreCommit };
        Some(Required {
            each: each?,
            before: before?,
            phases,
            scope: scope.unwrap_or(usual),
            mode: mode.unwrap_or(Mode::Full),
            members: members.unwrap_or_default(),
        })
    }

    pub fn aliases(&mut self, node: &Node, record_keys: &[&str]) -> Vec<(String, String)> {
        let mut seen: FxHashSet<_> = record_keys.iter().map(|key| (*key).to_owned()).collect();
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
