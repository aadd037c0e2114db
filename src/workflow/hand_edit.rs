//! An edit by hand, told as the `set`s that would have made it.

use serde_json::Value;

use crate::api::command::{Blank, Given, Invocation};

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

    pub fn asking(mut self, key: &'static str, blank: Blank) -> Self {
        self.0.push((key, Given::Blank(blank)));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A placeholder's name stands in for its text.
    pub fn change(&self) -> Value {
        let entry = |(key, given): &(&str, Given)| {
            let value = match given {
                Given::On => Value::from(true),
                Given::Text(text) | Given::Template(text) => Value::from(text.as_str()),
                Given::Blank(blank) => Value::from(blank.name()),
            };
            ((*key).to_owned(), value)
        };
        Value::Object(self.0.iter().map(entry).collect())
    }

    /// The command with these flags.
    pub fn on(&self, set: Invocation) -> Invocation {
        self.0.iter().fold(set, |set, (key, given)| set.flag(key, given.clone()))
    }
}
