//! Converts between a feature's frontmatter and its fields.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::fields::{Key, key_names};
use super::values::{Shape, Status, Value};
use crate::api::config::Config;
use crate::api::{Content, FieldChange};
use crate::document::mapping::Entry;
use crate::document::text::{Edit, Line, Text};
use crate::document::{Document, body_range, keys};
use crate::issue::{Issue, Rule};
use crate::words::{near, quote};

pub const SCHEMA_VERSION: u32 = 1;
pub const LOG: &str = "Dev Log";

/// The known keys as written. An absent key and a null one are the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(BTreeMap<Key, Value>);

/// A broken rule, and the key to point at.
pub struct Problem {
    pub key: Key,
    pub rule: Rule,
    pub message: String,
}

impl Fields {
    pub fn get(&self, key: Key) -> Option<&Value> {
        self.0.get(&key)
    }

    pub fn put(&mut self, key: Key, value: Option<Value>) {
        match value {
            Some(value) => self.0.insert(key, value),
            None => self.0.remove(&key),
        };
    }

    pub fn number(&self, key: Key) -> Option<u32> {
        if let Value::Number(number) = self.get(key)? { Some(*number) } else { None }
    }

    pub fn text(&self, key: Key) -> Option<&str> {
        if let Value::Text(text) | Value::Commit(text) = self.get(key)? { Some(text) } else { None }
    }

    pub fn status(&self) -> Option<Status> {
        if let Value::Status(status) = self.get(Key::PhaseStatus)? { Some(*status) } else { None }
    }

    pub fn phases_reached(&self) -> &[u32] {
        if let Some(Value::Phases(phases)) = self.get(Key::Reached) { phases } else { &[] }
    }

    pub fn layers(&self) -> Option<&[String]> {
        if let Value::Layers(layers) = self.get(Key::Layers)? { Some(layers) } else { None }
    }
}

impl Problem {
    pub fn new(key: Key, rule: Rule, message: impl Into<String>) -> Self {
        Self { key, rule, message: message.into() }
    }

    pub fn locate(self, document: &Document, config: &Config) -> Issue {
        let offset = entry_of(self.key, document, config).map_or(0, Entry::value_offset);
        document.text.issue(offset, self.rule, self.message)
    }
}

pub fn has_marks(text: &Text, config: &Config) -> bool {
    let written = keys::in_frontmatter(text);
    let names: Vec<_> =
        written.iter().map(|key| key_spelt(key, config).map_or("", Key::name)).collect();
    let proofs = [Key::PhaseStatus, Key::Baseline].map(Key::name);
    let signs = [Key::SchemaVersion, Key::FeatureBranch].map(Key::name);
    keys::are_marks(&names, &proofs, &signs, &key_names())
}

/// The lines that people wrote in one copy, and that none of the others has.
pub fn lines_beyond<'a>(copy: &'a Content, others: &[&Content], config: &Config) -> Vec<&'a str> {
    let known: FxHashSet<_> =
        others.iter().flat_map(|other| other.lines()).map(str::trim).collect();
    let Content::Text(content) = copy else { return Vec::new() };
    let text = Text::new("", content);
    let body = body_range(&text);
    let is_state = |line: &Line| {
        let key = line.content.split_once(':').and_then(|(key, _)| key_spelt(key, config));
        line.start < body.start && (key.is_some() || line.indent() > 0)
    };
    let prose = text.lines(text.whole()).filter(|line| !line.is_blank() && !is_state(line));
    prose.map(|line| line.content.trim()).filter(|line| !known.contains(line)).collect()
}

pub fn read(document: &Document, config: &Config) -> Result<Fields, Vec<Issue>> {
    let text = &document.text;
    if document.frontmatter.is_none() {
        let message =
            "a feature record starts with frontmatter between `---` lines, which holds its state";
        return Err(vec![Issue::new(text.path, Rule::FrontmatterMissing, message)]);
    }
    let mut fields = Fields::default();
    let mut issues = Vec::new();
    let mut seen = FxHashSet::default();
    for entry in document.entries() {
        let key = key_of(entry, config);
        let value = key.and_then(|key| match unquoted_pr(key, entry, document) {
            Some((_, number)) => Some(number),
            None => key.shape().read(&entry.node),
        });
        // `id` and `linear_id` may both stand, as long as they do not disagree.
        let disagrees =
            key.and_then(|key| fields.get(key)).zip(value.as_ref()).is_some_and(|(a, b)| a != b);
        if !seen.insert(&entry.key) || disagrees {
            let message = keys::stands_twice(key.map_or(&entry.key, |key| key.name()));
            issues.push(text.issue(entry.offset, Rule::DuplicateKey, message));
        } else if entry.key == "<<" {
            let message =
                "merge keys are not read, since they would hide state; write the keys out";
            issues.push(text.issue(entry.offset, Rule::YamlSyntax, message));
        } else if let Some((key, value)) = key.zip(value) {
            fields.put(key, Some(value));
        }
    }
    if let Some(version) =
        fields.number(Key::SchemaVersion).filter(|version| *version > SCHEMA_VERSION)
    {
        let message = keys::too_new(Key::SchemaVersion.name(), version, SCHEMA_VERSION);
        issues = vec![
            Problem::new(Key::SchemaVersion, Rule::SchemaTooNew, message).locate(document, config),
        ];
    }
    if issues.is_empty() { Ok(fields) } else { Err(issues) }
}

/// Spellings that are safe to read, but probably not what was meant.
pub fn slips(document: &Document, config: &Config) -> Vec<Issue> {
    let slips = document.entries().iter().filter_map(|entry| {
        let (rule, message) = match key_of(entry, config) {
            Some(key) => {
                let (range, number) = unquoted_pr(key, entry, document)?;
                let written = document.text.slice(range);
                let taken = if written.starts_with('!') { "a tag" } else { "a comment" };
                (
                    Rule::UnquotedPr,
                    format!("other YAML readers take {written} for {taken}; write {number}"),
                )
            }
            None => {
                let known = *near(&entry.key, key_names()).first()?;
                (
                    Rule::UnknownKey,
                    format!("{} is kept but not read; did you mean `{known}`?", quote(&entry.key)),
                )
            }
        };
        Some(document.text.issue(entry.offset, rule, message).warning())
    });
    slips.collect()
}

pub fn write(
    before: &Fields,
    after: &Fields,
    document: &Document,
    config: &Config,
) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
    let text = &document.text;
    let mut edits = Vec::new();
    let mut changes = Vec::new();
    for key in Key::ALL.iter().copied().filter(|key| before.get(*key) != after.get(*key)) {
        let yaml = Value::yaml(after.get(key), &config.all_layers());
        let entries = document.entries().iter().filter(|entry| key_of(entry, config) == Some(key));
        if entries.clone().next().is_none() {
            edits.extend(
                document.frontmatter.iter().map(|mapping| mapping.add(text, key.name(), &yaml)),
            );
        }
        for entry in entries {
            let edit = match unquoted_pr(key, entry, document) {
                Some((range, _)) => Some(vec![Edit { range, text: yaml.inline() }]),
                None => entry.replace(text, &yaml),
            };
            edits.extend(edit.ok_or_else(|| {
                let message =
                    "only frontmatter with one `key: value` on each line can be edited in place";
                text.issue(entry.offset, Rule::Uneditable, message)
            })?);
        }
        let [from, to] = [before, after].map(|fields| fields.get(key).map(Value::to_string));
        changes.push(FieldChange { field: key.name().to_owned(), from, to });
    }
    Ok((edits, changes))
}

/// A new record. Every usual key has its line from the start, so that later edits touch only values.
pub fn template(fields: &Fields, config: &Config) -> String {
    let mut keys: Vec<_> = Key::ALL.iter().filter(|key| key.is_usual()).collect();
    // A forge merges by the line. It reports a conflict for lines that touch, and else could give one side's phase the
    // other's status.
    keys.sort_by_key(|key| {
        (if **key == Key::Round { Key::Phase } else { **key }, **key != Key::Round)
    });
    let lines = keys.into_iter().map(|key| {
        let alias = config.aliases.iter().find(|(_, name)| name == key.name());
        let name = alias.map_or(key.name(), |(alias, _)| alias);
        let value = Value::yaml(fields.get(*key), &config.all_layers());
        format!("{}: {}\n", crate::document::yaml::scalar(name), value.inline())
    });
    let id = fields.text(Key::Id).unwrap_or_default();
    format!("---\n{}---\n\n# {id}\n\n## Plan\n\n## {LOG}\n", lines.collect::<String>())
}

fn key_of(entry: &Entry, config: &Config) -> Option<Key> {
    key_spelt(&entry.key, config)
}

pub fn key_spelt(spelling: &str, config: &Config) -> Option<Key> {
    let name = spelling.to_lowercase();
    let alias = config.aliases.iter().find(|(alias, _)| *alias == name);
    Key::named(alias.map_or(&name, |(_, key)| key))
}

pub fn entry_of<'d>(key: Key, document: &'d Document, config: &Config) -> Option<&'d Entry<'d>> {
    document.entries().iter().find(|entry| key_of(entry, config) == Some(key))
}

/// `active_pr: #12` and `!12` are null to YAML, but dropping the pull request would be a silent misread.
fn unquoted_pr(key: Key, entry: &Entry, document: &Document) -> Option<(Range<usize>, Value)> {
    let is_pr = matches!(key.shape(), Shape::Pr | Shape::FinalPr);
    let (range, word) = is_pr.then(|| entry.comment_for_value(&document.text))??;
    Some((range, Shape::Pr.parse(word)?))
}
