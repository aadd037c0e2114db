//! Questions for the host, and its answers.
//!
//! The core never calls the host. It notes a question that has no answer yet and halts; the
//! wrapper calls again with more facts. To ask several at once, ask them all before the first `?`.

mod forge;
mod questions;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::document::Content;
pub use forge::*;
pub use questions::*;

/// A host callback to run, and its argument.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub name: String,
    pub args: Value,
    /// In a call that covers several projects, the one whose host must answer.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub root: String,
}

/// A question and what came of it.
#[derive(Clone, Debug, Deserialize)]
pub struct Fact {
    pub question: Question,
    pub reply: Reply,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Value(Value),
    /// The callback threw or timed out, for this reason.
    Failed(String),
    /// The host has no such callback.
    Missing,
}

/// Why a fact could not be had. This is never a "no".
#[derive(Clone, Debug)]
pub struct Unavailable {
    pub reason: String,
    pub callback_is_missing: bool,
}

/// Why a computation cannot go on.
#[derive(Clone)]
pub enum Halt {
    /// A question is waiting for the host.
    Pending,
    Unavailable(Unavailable),
}

pub type Asked<T> = Result<T, Halt>;

pub trait Tolerate<T> {
    /// Hands an unavailable fact to the caller, where `?` alone would halt on it.
    fn tolerate(self) -> Asked<Result<T, Unavailable>>;
}

impl<T> Tolerate<T> for Asked<T> {
    fn tolerate(self) -> Asked<Result<T, Unavailable>> {
        match self {
            Ok(value) => Ok(Ok(value)),
            Err(Halt::Unavailable(why)) => Ok(Err(why)),
            Err(Halt::Pending) => Err(Halt::Pending),
        }
    }
}

/// A host without the callback has no such fact, which reads as none, no or empty. One whose callback fails may have.
pub fn if_known<T: Default>(asked: Asked<T>) -> Asked<T> {
    match asked.tolerate()? {
        Err(why) if why.callback_is_missing => Ok(T::default()),
        answer => answer.map_err(Halt::Unavailable),
    }
}

#[derive(Clone)]
pub struct Facts {
    known: Rc<FxHashMap<String, Reply>>,
    /// `None` if there is no host to ask.
    pending: Option<Rc<RefCell<BTreeMap<String, Question>>>>,
    root: String,
    /// The files that are to be read as having these texts, whatever the host has.
    assumed: Vec<Rc<(String, Content)>>,
}

impl Facts {
    pub fn new(facts: Vec<Fact>) -> Self {
        let known = facts.into_iter().map(|fact| (fact.question.key(), fact.reply)).collect();
        Self {
            known: Rc::new(known),
            pending: Some(Rc::default()),
            root: String::new(),
            assumed: Vec::new(),
        }
    }

    /// These files' texts, and no host for anything else.
    pub fn of_files<'a>(files: impl Iterator<Item = (&'a String, &'a Value)>) -> Self {
        let fact = |(path, text): (&String, &Value)| Fact {
            question: Question {
                name: "readFile".to_owned(),
                args: json!({ "path": path }),
                root: String::new(),
            },
            reply: Reply::Value(text.clone()),
        };
        Self { pending: None, ..Self::new(files.map(fact).collect()) }
    }

    /// The same conversation, with the host of another project.
    pub fn within(&self, root: &str) -> Self {
        Self { root: root.to_owned(), assumed: Vec::new(), ..self.clone() }
    }

    /// The facts that have been asked for already, and no host for any other.
    pub fn known_so_far(&self) -> Self {
        Self { pending: None, ..self.clone() }
    }

    /// The same conversation, in which a file has a text that may not be saved yet.
    pub fn assuming(&self, path: &str, content: Content) -> Self {
        let mut facts = self.clone();
        facts.assumed.push(Rc::new((path.to_owned(), content)));
        facts
    }

    fn assumed(&self, path: &str) -> Option<&Content> {
        self.assumed.iter().rfind(|file| file.0 == path).map(|file| &file.1)
    }

    /// Ends the round if a question is waiting.
    pub fn wait(&self) -> Asked<()> {
        let is_waiting = self.pending.as_ref().is_some_and(|pending| !pending.borrow().is_empty());
        if is_waiting { Err(Halt::Pending) } else { Ok(()) }
    }

    pub fn into_questions(self) -> Vec<Question> {
        self.pending.map(|pending| pending.take().into_values().collect()).unwrap_or_default()
    }

    fn ask<T: DeserializeOwned>(&self, name: &str, args: Value) -> Asked<T> {
        let value =
            self.reply(Question { name: name.to_owned(), args, root: self.root.clone() })?;
        T::deserialize(value).map_err(|error| {
            Halt::unavailable(format!("the host's `{name}` gave a malformed answer: {error}"))
        })
    }

    fn reply(&self, question: Question) -> Asked<&Value> {
        let key = question.key();
        match (self.known.get(&key), &self.pending) {
            (Some(Reply::Value(value)), _) => Ok(value),
            (Some(Reply::Failed(reason)), _) => {
                Err(Halt::unavailable(crate::words::preview(reason, 200)))
            }
            (Some(Reply::Missing), _) | (None, None) => {
                let reason = format!("the host has no `{}` callback", question.name);
                Err(Halt::Unavailable(Unavailable { reason, callback_is_missing: true }))
            }
            (None, Some(pending)) => {
                pending.borrow_mut().insert(key, question);
                Err(Halt::Pending)
            }
        }
    }
}

impl Question {
    fn key(&self) -> String {
        format!("{}{}{}", self.name, self.args, self.root)
    }
}

impl Halt {
    pub fn unavailable(reason: String) -> Self {
        Self::Unavailable(Unavailable { reason, callback_is_missing: false })
    }
}
