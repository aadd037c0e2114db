//! A workflow is a typed state and a few plain functions. The engine writes each verb once over them.

pub mod feature;

use serde_json::Value;

use crate::api::{Failure, FieldChange, Guidance, Hint, Kind};
use crate::config::Config;
use crate::document::Document;
use crate::document::text::Edit;
use crate::facts::{Asked, Facts, Forge, Source, Tolerate};
use crate::issue::Issue;
use crate::names;
use crate::shell::Shell;

/// What a workflow may consult besides its record.
pub struct Context<'a> {
    pub config: &'a Config,
    pub facts: &'a Facts,
    pub shell: &'a Shell,
    /// The folder of the reference files that ship with the package.
    pub references: Option<&'a str>,
    pub full: bool,
}

impl Context<'_> {
    /// A forge that cannot be asked is one that no command can be printed for.
    pub fn forge(&self) -> Asked<Option<Forge>> {
        Ok(self.facts.forge().tolerate()?.ok().flatten())
    }

    pub fn has_forge(&self) -> Asked<bool> {
        Ok(self.forge()?.is_some())
    }

    /// What a printed command calls a record: its id where that finds it, else its path.
    pub fn handle(&self, path: &str, shell: &Shell) -> String {
        let id = names::id_of(path);
        let is_found = names::id_fault(id).is_none() && self.config.record_path(id) == path;
        if is_found { id.to_owned() } else { shell.path(path) }
    }
}

pub trait Workflow {
    const KIND: Kind;
    /// The title of the section that notes and decisions go to.
    const LOG: &'static str;

    /// The state as written. It may break rules, so that `set` can repair it.
    type State: PartialEq;
    type Change;

    /// Fails if the record is ambiguous, or is not one of this kind.
    fn read(document: &Document, config: &Config) -> Result<Self::State, Vec<Issue>>;

    /// Every broken rule. This needs no facts.
    fn check(state: &Self::State, document: &Document, config: &Config) -> Vec<Issue>;

    /// The next action for a record that is valid or absent.
    fn resolve(record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved>;

    /// The state that a change leads to, and the rules it breaks on the way.
    fn apply(
        state: &Self::State,
        change: &Self::Change,
        record: &Source,
        document: &Document,
        cx: &Context,
    ) -> Asked<Applied<Self::State>>;

    /// The edits that turn one state into the other.
    fn write(
        before: &Self::State,
        after: &Self::State,
        document: &Document,
        config: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue>;

    /// The text of a new record, or what is wrong with the arguments.
    fn template(id: &str, arguments: &Value, config: &Config) -> Result<String, String>;

    /// The refusal to write, if the record's latest copy is somewhere else.
    fn elsewhere(record: &Source, purpose: Purpose, cx: &Context) -> Asked<Option<Failure>>;

    /// Commands that repair an invalid record, where the repair is certain.
    fn repairs(path: &str, issues: &[Issue], cx: &Context) -> Vec<Hint>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// The action alone, which takes fewer questions.
    Action,
    Commands,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Create,
    Change,
}

pub struct Resolved {
    pub guidance: Guidance,
    /// `None` if there is no record anywhere.
    pub summary: Option<Summary>,
}

pub struct Summary {
    pub id: String,
    pub position: String,
    /// The branches that this work happens on.
    pub branches: Vec<String>,
}

pub struct Applied<State> {
    pub state: State,
    /// A line for the log, without its time.
    pub entry: Option<String>,
    pub refusals: Vec<Issue>,
    /// Raised unless the change turns out to be a repeat that alters nothing.
    pub unless_repeat: Option<Issue>,
}
