//! YAML values. This is the only module that knows `serde_yaml`, so that it can be swapped.
//!
//! Every scalar is kept as its source text: `12e4567` is a commit, not infinity.

use std::cell::Cell;
use std::fmt::{self, Write};

use serde::de::{self, DeserializeSeed, IgnoredAny, VariantAccess};
use serde::{Deserialize, Deserializer};

use crate::issue::Rule;

pub const MAX_DEPTH: usize = 64;
/// Aliases repeat their anchor's content, so the expanded size needs a limit of its own.
const MAX_EXPANDED_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Node {
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

pub struct Error {
    pub offset: usize,
    pub rule: Rule,
    pub message: String,
}

/// The parser gives a scalar's source text only when asked for a string, which fails on a
/// collection. So one pass learns the shape, and a second one follows it.
pub fn parse(yaml: &str) -> Result<Node, Error> {
    let pass = |shape| {
        let budget = Cell::new(Some(MAX_EXPANDED_BYTES));
        let reader = Reader { shape, depth: 0, budget: &budget };
        reader.deserialize(serde_yaml::Deserializer::from_str(yaml)).map_err(|error| {
            let message = without_positions(&error.to_string());
            let offset = error.location().map_or(0, |location| location.index());
            if budget.get().is_none() || message.contains("limit exceeded") {
                return over_limit(offset);
            }
            let message = format!("the YAML does not parse: {message}");
            Error { offset, rule: Rule::YamlSyntax, message }
        })
    };
    let shape = pass(None)?;
    pass(Some(&shape))
}

pub fn over_limit(offset: usize) -> Error {
    let message =
        format!("the YAML nests deeper than {MAX_DEPTH}, or its aliases expand past 2 MiB");
    Error { offset, rule: Rule::LimitExceeded, message }
}

/// The parser counts lines from the start of the YAML, which is not the start of the file.
fn without_positions(message: &str) -> String {
    let clauses = message.split(", ").map(|clause| clause.split(" at line ").next());
    clauses.flatten().collect::<Vec<_>>().join(", ")
}

/// A scalar that every YAML reader takes as this text.
pub fn scalar(text: &str) -> String {
    const KEYWORDS: [&str; 9] = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"];
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_alphanumeric() || "_-./ ".contains(c))
        && !KEYWORDS.iter().any(|keyword| text.eq_ignore_ascii_case(keyword));
    if is_plain { text.to_owned() } else { quoted(text) }
}

pub fn quoted(text: &str) -> String {
    let mut result = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => result.extend(['\\', c]),
            '\n' => result.push_str("\\n"),
            _ if c.is_control() || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(c) => {
                let _ = write!(result, "\\u{:04x}", u32::from(c));
            }
            _ => result.push(c),
        }
    }
    result + "\""
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    /// This node as the first pass saw it.
    shape: Option<&'a Node>,
    depth: usize,
    /// Bytes left, or `None` once a limit is passed.
    budget: &'a Cell<Option<usize>>,
}

impl<'a> Reader<'a> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let left = if self.depth <= MAX_DEPTH { self.budget.get() } else { None };
        self.budget.set(left.and_then(|left| left.checked_sub(bytes + 1)));
        self.budget.get().map(drop).ok_or_else(|| E::custom("over a limit"))
    }

    fn child(self, index: usize) -> Self {
        let shape = match self.shape {
            Some(Node::List(items)) => items.get(index),
            Some(Node::Map(entries)) => entries.get(index).map(|(_, node)| node),
            _ => None,
        };
        Self { shape, depth: self.depth + 1, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        self.spend(0)?;
        match self.shape {
            None => yaml.deserialize_any(self),
            Some(Node::Null) => IgnoredAny::deserialize(yaml).map(|_| Node::Null),
            Some(Node::Text(_)) => yaml.deserialize_str(self),
            Some(Node::List(_)) => yaml.deserialize_seq(self),
            Some(Node::Map(_)) => yaml.deserialize_map(self),
        }
    }
}

macro_rules! text_comes_later {
    ($($visit:ident($type:ty))*) => {$(
        fn $visit<E: de::Error>(self, _: $type) -> Result<Node, E> {
            Ok(Node::Text(String::new()))
        }
    )*};
}

impl<'de> de::Visitor<'de> for Reader<'_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a YAML value")
    }

    text_comes_later! {
        visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_i128(i128) visit_u128(u128) visit_f64(f64)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.spend(text.len())?;
        Ok(Node::Text(text.to_owned()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.child(items.len()))? {
            items.push(item);
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            self.spend(key.len())?;
            entries.push((key, map.next_value_seed(self.child(entries.len()))?));
        }
        Ok(Node::Map(entries))
    }

    /// A tagged value is read without its tag.
    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<Node, A::Error> {
        tagged.variant::<IgnoredAny>()?.1.newtype_variant_seed(self)
    }
}
