//! What a key may hold, read the same way from a record and from a flag.

use std::fmt;

use crate::document::mapping::Yaml;
use crate::document::yaml::{self, Node};
use crate::names;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Count,
    Ordinal,
    Text,
    Path,
    Branch,
    Commit,
    Status,
    Layers,
    Phases,
    Pr,
    FinalPr,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(u32),
    Text(String),
    Commit(String),
    Status(Status),
    /// The layers are sorted, so that equal sets compare equal.
    Layers(Vec<String>),
    /// Sorted likewise.
    Phases(Vec<u32>),
    /// An invalid value is kept as written until someone replaces it.
    Invalid(String),
}

/// The statuses are in the order by which copies of a record are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    NotStarted,
    InProgress,
    InReview,
    Complete,
    Blocked,
    Cancelled,
}

/// Stands for the final pull request where the merge is made with git alone.
pub const LOCAL: &str = "local";

impl Shape {
    /// Returns `None` for null, and for an empty text, since people write that for null.
    pub fn read(self, node: &Node) -> Option<Value> {
        Some(match node {
            Node::Null => return None,
            Node::Text(text) if text.trim().is_empty() => return None,
            Node::Text(text) => self.parse(text).unwrap_or_else(|| Value::Invalid(text.clone())),
            Node::List(items) if self == Self::Layers => {
                let texts = items.iter().map(|item| match item {
                    Node::Text(text) => Some(text.as_str()),
                    _ => None,
                });
                let texts: Option<Vec<_>> = texts.collect();
                texts.map_or_else(|| Value::Invalid("[...]".to_owned()), Value::layers)
            }
            Node::List(items) if self == Self::Phases => {
                let phases: Option<Vec<_>> =
                    items.iter().map(|item| number(item.text()?)).collect();
                phases.map_or_else(|| Value::Invalid("[...]".to_owned()), Value::phases)
            }
            Node::List(_) => Value::Invalid("[...]".to_owned()),
            Node::Map(_) => Value::Invalid("{...}".to_owned()),
        })
    }

    pub fn parse(self, text: &str) -> Option<Value> {
        let word = text.trim();
        match self {
            Self::Count => number(word).map(Value::Number),
            Self::Ordinal => number(word).filter(|number| *number > 0).map(Value::Number),
            Self::Text => (!word.is_empty()).then(|| Value::Text(word.to_owned())),
            Self::Path => {
                names::inside_project(word).filter(|path| !path.is_empty()).map(Value::Text)
            }
            Self::Branch => names::is_branch(word).then(|| Value::Text(word.to_owned())),
            Self::Commit => names::is_commit(word).then(|| Value::Commit(word.to_lowercase())),
            Self::Status => Status::parse(word).map(Value::Status),
            Self::Layers => Some(Value::layers(word.split(',').collect())),
            Self::Phases => None,
            Self::FinalPr if word.eq_ignore_ascii_case(LOCAL) => {
                Some(Value::Text(LOCAL.to_owned()))
            }
            Self::Pr | Self::FinalPr => {
                let digits = split_pr_url(word)
                    .map_or(word.trim_start_matches(['#', '!']), |(_, digits)| digits);
                Self::Ordinal.parse(digits)
            }
        }
    }

    pub fn expected(self) -> String {
        match self {
            Self::Count => "a whole number".to_owned(),
            Self::Ordinal => "a whole number from 1".to_owned(),
            Self::Text => "text".to_owned(),
            Self::Path => "a path inside the project".to_owned(),
            Self::Branch => "a name that git allows for a branch".to_owned(),
            Self::Commit => "a commit hash".to_owned(),
            Self::Status => format!("one of {}", Status::NAMES.join(", ")),
            Self::Layers => "a list of layer names".to_owned(),
            Self::Phases => "a list of phase numbers".to_owned(),
            Self::Pr => "a pull or merge request: a number, \"#12\", \"!12\" or a URL".to_owned(),
            Self::FinalPr => format!("{}, or `{LOCAL}`", Self::Pr.expected()),
        }
    }
}

/// Parses a number that is small enough for GitHub to accept, and for adding one not to overflow.
fn number(text: &str) -> Option<u32> {
    let is_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|number| is_digits && *number < 1 << 31)
}

/// A pull request's URL as its repository's URL and its number.
pub fn split_pr_url(url: &str) -> Option<(&str, &str)> {
    let (repository, rest) =
        url.rsplit_once("/pull/").or_else(|| url.rsplit_once("/-/merge_requests/"))?;
    let is_web = url.starts_with("https://") || url.starts_with("http://");
    if !is_web {
        return None;
    }
    Some((repository, rest.split(['/', '#', '?']).next()?))
}

impl Value {
    pub fn layers(names: Vec<&str>) -> Self {
        let names = names.into_iter().map(|name| name.trim().to_lowercase());
        Self::Layers(names.filter(|name| !name.is_empty()).sorted().dedup().collect::<Vec<_>>())
    }

    pub fn phases(numbers: Vec<u32>) -> Self {
        Self::Phases(numbers.into_iter().sorted().dedup().collect())
    }

    /// Layers are written in the order that they run.
    pub fn yaml(value: Option<&Self>, layer_order: &[&str]) -> Yaml {
        Yaml::Scalar(match value {
            None => "null".to_owned(),
            Some(Self::Layers(layers)) => {
                let known =
                    layer_order.iter().filter(|layer| layers.iter().any(|own| own == *layer));
                let unknown = layers.iter().filter(|layer| !layer_order.contains(&layer.as_str()));
                return Yaml::List(
                    known.map(|layer| (*layer).to_owned()).chain(unknown.cloned()).collect(),
                );
            }
            Some(Self::Phases(phases)) => format!("[{}]", phases.iter().join(", ")),
            Some(Self::Number(number)) => number.to_string(),
            // The hash is quoted, because other YAML readers would take some hashes for numbers.
            Some(Self::Commit(hash)) => yaml::quoted(hash),
            Some(other) => yaml::scalar(&other.to_string()),
        })
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) | Self::Commit(text) | Self::Invalid(text) => text.fmt(formatter),
            Self::Status(status) => status.name().fmt(formatter),
            Self::Layers(layers) => layers.join(" ").fmt(formatter),
            Self::Phases(phases) => phases.iter().join(" ").fmt(formatter),
        }
    }
}

impl Status {
    const ALL: [Self; 6] = [
        Self::NotStarted,
        Self::InProgress,
        Self::InReview,
        Self::Complete,
        Self::Blocked,
        Self::Cancelled,
    ];
    /// The statuses that `set` may give. Only a person cancels.
    pub const NAMES: [&str; 5] = [
        Self::NotStarted.name(),
        Self::InProgress.name(),
        Self::InReview.name(),
        Self::Complete.name(),
        Self::Blocked.name(),
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::NotStarted => "not_started",
            Self::InProgress => "in_progress",
            Self::InReview => "in_review",
            Self::Complete => "complete",
            Self::Blocked => "blocked",
            Self::Cancelled => "cancelled",
        }
    }

    fn parse(word: &str) -> Option<Self> {
        let word = word.replace(['-', ' '], "_");
        Self::ALL.into_iter().find(|status| status.name().eq_ignore_ascii_case(&word))
    }

    pub fn has_work(self) -> bool {
        matches!(self, Self::InProgress | Self::InReview)
    }
}
