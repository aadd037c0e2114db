//! A workflow is a typed state and a few plain functions. The engine writes each verb once over them.

mod context;
pub mod feature;
pub mod hand_edit;
pub mod plan;
pub mod progress;
pub mod review;
pub mod task_loop;

pub use context::Context;

use serde_json::Value;

use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{
    Companion, Comparison, Failure, FieldChange, Guidance, Hint, Kind, PlanBrief, Skipped, Tally,
};
use crate::document::text::{Edit, Text};
use crate::document::{Content, Document};
use crate::issue::Issue;
use crate::layout;
use crate::work::unit::{Checkpoint, Intent, UnitName, WorkUnits};
use hand_edit::InferredChanges;

pub const MAX_TASKS: usize = 100_000;

/// Why a command whose `--if` no longer holds is refused.
const MOVED_ON: &str =
    "the work has moved on since this command was printed, so it no longer applies";

/// A record that has no error.
pub type Valid<'a, W> = (Document<'a>, <W as Workflow>::State);

pub trait Workflow {
    const KIND: Kind;
    /// The title of the section that notes and decisions go to.
    const LOG: &'static str;
    /// What [`Self::has_marks`] looks for, as words that follow "it lacks".
    const MARKS: &'static str;
    /// Whether its grammar has room for a comment that keeps a formatter off a block.
    const TAKES_COMMENTS: bool = true;
    /// The frontmatter keys whose values users write without quotes, whatever is in them.
    const FREE_TEXT: &'static [&'static str] = &[];
    /// Whether another record may hold the tasks of this one's work.
    const LINKS_TASKS: bool = false;
    /// Whether a review may hold this record.
    const IS_REVIEWED: bool = true;

    /// The state as written. It may break rules, so that `set` can repair it.
    type State: PartialEq;
    type Change;

    /// The change that `set` asks for, or what is wrong with its arguments.
    fn set(arguments: &Value) -> Result<Self::Change, String>;

    /// The same for `decide`.
    fn decide(arguments: &Value) -> Result<Self::Change, String>;

    fn parse<'a>(path: &'a str, content: &'a Content) -> Result<Document<'a>, Issue> {
        Document::parse_with(path, content, Self::FREE_TEXT)
    }

    /// Whether a text is meant as a record of this kind, however damaged it is.
    fn has_marks(text: &Text, config: &Config) -> bool;

    /// Fails if the record is ambiguous, or is not one of this kind.
    fn read(document: &Document, config: &Config) -> Result<Self::State, Vec<Issue>>;

    /// Every broken rule. This needs no facts.
    fn check(state: &Self::State, document: &Document, config: &Config) -> Vec<Issue>;

    /// Asks what `resolve` is likely to, from the first lines alone. Every round of questions reads
    /// the record again, and for a long one this saves those rounds.
    fn prefetch(_record: &Document, _cx: &Context) {}

    /// The next action for a record that is valid or absent.
    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved>;

    /// For `full`, when the next action cannot be had: what the record says of itself.
    fn describe(
        _state: &Self::State,
        _document: &Document,
        _guidance: &mut Guidance,
        _cx: &Context,
    ) -> Asked<()> {
        Ok(())
    }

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

    /// For a `set` that takes in another copy of the record, which may not be here yet: the text of both.
    fn merge(
        _record: &Source,
        _arguments: &Value,
        _cx: &Context,
    ) -> Option<Asked<Result<String, Failure>>> {
        None
    }

    /// The `set`s that an edit by hand amounts to.
    fn infer_changes(
        before: (&Self::State, &Document),
        after: (&Self::State, &Document),
    ) -> InferredChanges;

    /// The text of a new record.
    fn template(path: &str, arguments: &Value, cx: &Context) -> Asked<Result<String, Failure>>;

    /// Whether the `init` that would make `fresh` asks for what `existing` already is.
    fn is_same_start(existing: &Self::State, fresh: &Self::State) -> bool {
        existing == fresh
    }

    /// The other files that must change for the record to have this text.
    fn companions(_record: &Source, _purpose: Purpose, _cx: &Context) -> Asked<Vec<Companion>> {
        Ok(Vec::new())
    }

    /// What a printed command calls the record. An id finds the kinds before this one first.
    fn handle(path: &str, cx: &Context) -> Asked<String> {
        let id = layout::id_of(Self::KIND, path);
        let earlier = Kind::ALL.into_iter().take_while(|kind| *kind != Self::KIND);
        let rivals: Vec<_> = earlier
            .map(|kind| cx.facts.file_exists(&layout::path_of(kind, id, cx.config)))
            .collect();
        for exists in rivals {
            if exists.tolerate()?.unwrap_or(false) {
                return Ok(cx.shell.path(path));
            }
        }
        Ok(cx.handle(Self::KIND, path, cx.shell))
    }

    /// The refusal to write, if the record's latest copy is somewhere else.
    fn elsewhere(_record: &Source, _purpose: Purpose, _cx: &Context) -> Asked<Option<Failure>> {
        Ok(None)
    }

    /// The command that repairs an invalid record, where the repair is certain.
    fn repair(_path: &str, _issues: &[Issue], _cx: &Context) -> Option<Hint> {
        None
    }

    /// Where the work stands, for the records that link to this one or that it links to.
    fn units(_state: &Self::State, _document: &Document) -> WorkUnits {
        WorkUnits::default()
    }

    /// What a unit of the work is meant to be, for a review of it.
    fn intent(
        _state: &Self::State,
        _unit: &UnitName,
        _document: &Document,
        _cx: &Context,
    ) -> Asked<Intent> {
        Ok(Intent::default())
    }

    /// For an editor: where the text holds what. It may not parse.
    fn completions(text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>>;

    /// For `validate`: the rules that need linked files.
    fn check_links(_state: &Self::State, _document: &Document, _cx: &Context) -> Asked<Findings> {
        Ok(Findings::default())
    }

    /// What is wrong with a commit that takes a record from one valid state to another.
    fn check_transition(
        _before: &Self::State,
        _after: &Self::State,
        _document: &Document,
        _cx: &Context,
    ) -> Asked<Vec<Issue>> {
        Ok(Vec::new())
    }

    /// What records of this kind have against a commit of other files.
    fn check_commit(_commit: &Comparison, _cx: &Context) -> Asked<Findings> {
        Ok(Findings::default())
    }
}

#[derive(Default)]
pub struct Findings {
    pub issues: Vec<Issue>,
    pub skipped: Vec<Skipped>,
}

impl Findings {
    pub fn skip(&mut self, file: &str, check: &str, reason: String) {
        self.skipped.push(Skipped { file: file.to_owned(), check: check.to_owned(), reason });
    }

    pub fn absorb(&mut self, other: Self) {
        self.issues.extend(other.issues);
        self.skipped.extend(other.skipped);
    }
}

impl From<Vec<Issue>> for Findings {
    fn from(issues: Vec<Issue>) -> Self {
        Self { issues, skipped: Vec::new() }
    }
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
    pub tally: Option<Tally>,
    /// The branches that this work happens on.
    pub branches: Vec<String>,
    pub brief: Option<PlanBrief>,
    /// Whether the answer is about the work tree's copy, so that its links are here too.
    pub is_here: bool,
    /// The linked record whose work is in hand.
    pub tasks: Option<String>,
    pub checkpoint: Option<Checkpoint>,
    /// Whether it is left out of lists though it is not `finished`.
    pub is_over: bool,
    /// What is wrong with a file that the record cannot do without. The record is then invalid.
    pub faults: Vec<Issue>,
}

impl Summary {
    pub fn new(id: &str, position: String) -> Self {
        let (tally, branches, brief, tasks, checkpoint, is_over, faults) = Default::default();
        Self {
            id: id.to_owned(),
            position,
            tally,
            branches,
            brief,
            is_here: true,
            tasks,
            checkpoint,
            is_over,
            faults,
        }
    }
}

pub struct Applied<State> {
    pub state: State,
    /// A line for the log, without its time.
    pub entry: Option<String>,
    pub refusals: Vec<Issue>,
    /// Raised unless the change turns out to be a repeat that alters nothing.
    pub unless_repeat: Option<Issue>,
    /// Commands that get past the refusals.
    pub remedies: Vec<Hint>,
    pub warnings: Vec<Issue>,
}

impl<State> Applied<State> {
    pub fn new(state: State) -> Self {
        let (refusals, remedies, warnings) = Default::default();
        Self { state, entry: None, refusals, unless_repeat: None, remedies, warnings }
    }

    pub fn split(self) -> (State, Applied<()>) {
        let Self { state, entry, refusals, unless_repeat, remedies, warnings } = self;
        (state, Applied { state: (), entry, refusals, unless_repeat, remedies, warnings })
    }
}

/// What was found while reading. An edit moves it, so it takes no part in equality.
#[derive(Clone, Default)]
pub struct IgnoredInEq<T>(pub T);

impl<T> PartialEq for IgnoredInEq<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for IgnoredInEq<T> {}
