//! An edit by hand, told as the `set`s that would have made it.

use serde_json::Value;

use crate::api::Hint;
use crate::api::shell::Command;

/// Empty if the edit leaves the state as it is.
#[derive(Default)]
pub struct InferredChanges {
    pub sets: Vec<Flags>,
    /// What the edit does that no `set` would write as it stands.
    pub objection: Option<String>,
}

/// The flags of one `set`.
#[derive(Default)]
pub struct Flags(Vec<(&'static str, Given)>);

enum Given {
    Text(String),
    /// What the edit does not say, by the name of its placeholder.
    Unknown(&'static str),
}

impl InferredChanges {
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty() && self.objection.is_none()
    }

    pub fn object(&mut self, objection: impl Into<String>) {
        self.objection.get_or_insert(objection.into());
    }
}

impl Flags {
    pub fn of(key: &'static str, text: &str) -> Self {
        Self::default().with(key, text)
    }

    pub fn with(mut self, key: &'static str, text: &str) -> Self {
        self.0.push((key, Given::Text(text.to_owned())));
        self
    }

    pub fn asking(mut self, key: &'static str, placeholder: &'static str) -> Self {
        self.0.push((key, Given::Unknown(placeholder)));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A placeholder's name stands in for its text.
    pub fn change(&self) -> Value {
        let entry = |(key, given): &(&str, Given)| match given {
            Given::Text(text) => ((*key).to_owned(), Value::from(text.as_str())),
            Given::Unknown(name) => ((*key).to_owned(), Value::from(*name)),
        };
        Value::Object(self.0.iter().map(entry).collect())
    }

    pub fn hint(&self, set: Command, why: &str) -> Hint {
        let add = |command: Command, (key, given): &(&str, Given)| {
            let flag = format!("--{}", key.replace('_', "-"));
            match given {
                Given::Text(text) => command.args(&[&flag, text]),
                Given::Unknown(name) => command.fill(&flag, name),
            }
        };
        self.0.iter().fold(set, add).why(why)
    }
}
