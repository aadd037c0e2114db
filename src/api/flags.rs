//! The inputs of a writing verb. One table gives the command's flags, the keys of the library's
//! change object, `--help` and the manual.

use serde_json::Value;

use super::command::Blank;
use crate::document::log;
use crate::names;
use crate::words::{quote, suggest};

#[cfg_attr(
    not(test),
    expect(dead_code, reason = "the descriptions reach users through generated files")
)]
pub struct Flag {
    /// The key in a change. The flag has `-` for `_`.
    pub key: &'static str,
    pub takes: Takes,
    /// What `--help` calls the value.
    pub value: &'static str,
    pub about: &'static str,
    /// Whether every call needs it.
    pub is_required: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Takes {
    Nothing,
    Number,
    Text,
    /// Text that the command line can also read from a file or stdin.
    LongText,
    /// A file's text, or data that stands for its JSON. The command line takes the file's path.
    File,
    NumberOrText,
    OneOf(&'static [&'static str]),
    List,
    /// A list that mostly has one item.
    OneOrMore,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verb {
    Init,
    Set,
    Decide,
}

pub const KIND: Flag = Flag::new("kind", Takes::Text, "kind", "The kind of record");

pub const TASK: Flag = Flag::new("task", Takes::NumberOrText, "id", "The task's id");

pub const IF: Flag = Flag::new(
    "if",
    Takes::Text,
    "token",
    "Refuse if the work has moved on since this command was printed",
);

pub const COMMENTS: Flag = Flag::new(
    "comments",
    Takes::File,
    "file",
    "For changes or address: comments on lines, as a JSON array of file, line and text",
);

pub const ONLY: Flag = Flag::new(
    "only",
    Takes::OneOrMore,
    "names",
    "For waive: the checks, tests or files to cover. Default: all that stand in the way",
);

/// A change whose keys are all known, and whose values have the right outer form.
pub struct Arguments(Vec<(&'static str, Vec<String>)>);

impl Flag {
    pub const fn new(
        key: &'static str,
        takes: Takes,
        value: &'static str,
        about: &'static str,
    ) -> Self {
        Self { key, takes, value, about, is_required: false }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    fn decode(&self, value: &Value) -> Option<Vec<String>> {
        match (self.takes, value) {
            (Takes::Nothing, Value::Bool(on)) => Some(on.then(String::new).into_iter().collect()),
            (Takes::Nothing, _) => None,
            (Takes::File, Value::Array(_) | Value::Object(_)) => Some(vec![text_of(value)]),
            (Takes::List | Takes::OneOrMore, Value::Array(items)) => {
                items.iter().map(|item| item.as_str().map(str::to_owned)).collect()
            }
            (Takes::Number | Takes::NumberOrText, Value::Number(number)) => {
                Some(vec![number.to_string()])
            }
            (_, Value::String(text)) => Some(vec![text.clone()]),
            _ => None,
        }
    }
}

pub fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub fn no_decision(word: &str, record: &str, legal: &[&str]) -> String {
    format!("{} is no decision for {record}; {}", quote(word), suggest(word, legal))
}

impl Arguments {
    pub fn decode(change: &Value, flags: &[Flag]) -> Result<Self, String> {
        let change = change.as_object().ok_or("the change must be an object")?;
        let arguments = change.iter().map(|(key, value)| {
            // JavaScript callers may write `finalPr` for `final_pr`.
            let is_named = |flag: &&Flag| {
                flag.key == key || flag.key.replace('_', "").eq_ignore_ascii_case(key)
            };
            let flag = flags.iter().find(is_named).ok_or_else(|| {
                let keys: Vec<_> = flags.iter().map(|flag| flag.key).collect();
                format!("unknown key {} in the change; {}", quote(key), suggest(key, &keys))
            })?;
            let values = flag.decode(value).ok_or_else(|| {
                format!("`{}` cannot take {}", flag.key, quote(&value.to_string()))
            })?;
            Blank::require_filled(flag.key, &values)?;
            Ok((flag.key, values))
        });
        arguments.collect::<Result<_, String>>().map(Self)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    /// Fails if a flag is given that only one decision takes.
    pub fn forbid(&self, flag: &Flag, decision: &str) -> Result<(), String> {
        if self.is_on(flag.key) {
            return Err(format!("--{} goes only with `{decision}`", flag.key));
        }
        Ok(())
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.values(key)?.first().map(String::as_str)
    }

    /// Reads a flag whose value is one of some words, as `read` understands them.
    pub fn word<T>(
        &self,
        key: &str,
        read: fn(&str) -> Option<T>,
        legal: &[&str],
    ) -> Result<Option<T>, String> {
        let unknown = |word: &str| {
            let flag = key.replace('_', "-");
            format!("--{flag} cannot be {} here; {}", quote(word), suggest(word, legal))
        };
        self.text(key).map(|word| read(word).ok_or_else(|| unknown(word))).transpose()
    }

    /// Free text, as the log will give it back.
    pub fn prose(&self, key: &str) -> Result<Option<String>, String> {
        match self.text(key).map(log::normalize) {
            Some(text) if text.contains('\0') => {
                Err(format!("--{} holds a NUL byte, which is not text", key.replace('_', "-")))
            }
            text => Ok(text),
        }
    }

    /// Free text for a Gate Log. An empty one is none, and the rules say where one is needed.
    pub fn passage(&self, key: &str) -> Result<Option<String>, String> {
        let tidy = |text: String| text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        Ok(self.prose(key)?.filter(|text| !text.is_empty()).map(tidy))
    }

    /// The path of a file that a record is to link to.
    pub fn file(&self, key: &str) -> Result<Option<String>, String> {
        let Some(path) = self.text(key) else { return Ok(None) };
        match names::inside_project(path) {
            Some(inside) if !inside.is_empty() && !inside.contains('`') => Ok(Some(inside)),
            _ => Err(format!("--{key} {} is not a file inside the project", quote(path))),
        }
    }

    /// Items may be given one by one, or joined with commas.
    pub fn list(&self, key: &str) -> Option<Vec<&str>> {
        let items = self.values(key)?.iter().flat_map(|value| value.split(','));
        Some(items.map(str::trim).filter(|item| !item.is_empty()).collect())
    }

    /// Gives a flag's values as they were typed, without splitting them at commas.
    pub fn values(&self, key: &str) -> Option<&[String]> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, values)| values.as_slice())
    }
}
