//! What the engine needs of a kind: [`Workflow`] of every one, and the other traits of those that they suit.

use super::hand_edit::InferredChanges;
use super::location::Location;
use super::outcome::{Applied, Detail, Findings, Purpose, Resolved};
use crate::api::command::Invocation;
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::config::reviews::Required;
use crate::api::facts::{Asked, Source};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{
    Act, Companion, Comparison, Content, Failure, FieldChange, Hint, Pattern, Stop, UnitName,
};
use crate::document::Document;
use crate::document::merge::{Referee, Sides, Tracks};
use crate::document::text::{Edit, Text};
use crate::issue::Issue;
use crate::work::Context;
use crate::work::checks::Occasion;
use crate::work::contract::Freeze;
use crate::work::unit::{Intent, Unit, WorkUnits};

pub const MAX_TASKS: usize = 20_000;
pub const TOO_MANY_TASKS: &str = "there are over 20,000 tasks";

/// A record that has no error.
pub type Valid<'a, W> = (Document<'a>, <W as Workflow>::State);

pub trait Workflow: 'static {
    /// The state as written. It may break rules, so that `set` can repair it.
    type State: PartialEq;
    /// What `set` or `decide` asks for.
    type Change;

    const LOCATION: &'static dyn Location;

    // What only some kinds do.
    const UNITS: Option<&'static dyn HasUnits<Self::State>> = None;
    const COMMITS: Option<&'static dyn ChecksCommits<Self::State>> = None;
    const CHECKS: Option<&'static dyn HasChecks<Self::State>> = None;
    const REVIEWS: Option<&'static dyn Reviews<Self::State>> = None;
    const COPIES: Option<&'static dyn HasCopies> = None;
    const COMPANIONS: Option<&'static dyn HasCompanions> = None;
    const TASK_FILES: Option<&'static dyn HasTaskFiles> = None;
    const SHORTCUTS: Option<&'static dyn HasShortcuts> = None;

    /// One table gives a verb's flags, the keys of its change, `--help` and the manual.
    fn flags(verb: Verb) -> &'static [Flag];

    /// The change that `set` or `decide` asks for, or what is wrong with its arguments.
    fn decode(verb: Verb, arguments: &Arguments) -> Result<Self::Change, String>;

    /// The text of a new record.
    fn template(path: &str, arguments: &Arguments, cx: &Context) -> Asked<Result<String, Failure>>;

    /// Whether the `init` that would make `fresh` asks for what `existing` already is.
    fn is_same_start(existing: &Self::State, fresh: &Self::State) -> bool;

    /// Fails if the record is ambiguous, or is not one of this kind.
    fn read(document: &Document, config: &Config) -> Result<Self::State, Vec<Issue>>;

    /// Every broken rule that needs no facts.
    fn check(state: &Self::State, document: &Document, config: &Config) -> Vec<Issue>;

    /// For `validate`: the rules that need linked files.
    fn check_links(state: &Self::State, document: &Document, cx: &Context) -> Asked<Findings>;

    /// The next action for a record that is valid or absent.
    fn resolve(
        record: &Source,
        valid: Option<&Valid<Self>>,
        detail: Detail,
        cx: &Context,
    ) -> Asked<Resolved>;

    /// The state that a change leads to, and the rules that it breaks on the way. `token` is the value
    /// of `--if`, which the engine holds against [`Applied::revision`].
    fn apply(
        before: &Valid<Self>,
        change: &Self::Change,
        token: Option<&str>,
        record: &Source,
        cx: &Context,
    ) -> Asked<Applied<Self::State>>;

    /// The edits that turn one state into the other.
    fn write(
        before: &Self::State,
        after: &Self::State,
        document: &Document,
        config: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue>;

    /// The `set`s that an edit by hand amounts to.
    fn infer_changes(
        before: (&Self::State, &Document),
        after: (&Self::State, &Document),
    ) -> InferredChanges;

    /// For a merge: which rows and entries belong together, and where each task stands.
    fn tracks(_state: &Self::State, _document: &Document) -> Tracks {
        Tracks::default()
    }

    /// For a merge: one copy's state, with the merged values of whatever cannot be merged as text. All
    /// three copies are given those first. `None` if there is nothing of the sort.
    fn aligned(
        _own: &Self::State,
        _copies: Sides<Option<&Self::State>>,
        _referee: &mut Referee,
    ) -> Option<Self::State> {
        None
    }

    /// What a person has to answer before the work can go on, as far as the record alone shows.
    fn awaited(_state: &Self::State) -> Option<String> {
        None
    }

    /// Whether the user's own work on this branch is at a stop that this act would go past. The engine then
    /// finds out whose turn it is.
    fn may_hold(state: &Self::State, act: &Act, document: &Document, cx: &Context) -> Asked<bool>;

    /// For an editor: where the text holds what. It may not parse.
    fn completions(text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>>;

    /// Declares the kind's types for TypeScript. The one of its state is named `<Kind>State`.
    #[cfg(test)]
    fn declare_types(types: &mut crate::api::typescript::Declarations);
}

/// A kind whose work starts and ends, so that other records can link to it or review it.
pub trait HasUnits<State> {
    fn units(&self, state: &State, document: &Document) -> WorkUnits;

    /// The units that another file foresees, which the record may not mention yet.
    fn planned(&self, _state: &State, _document: &Document, _cx: &Context) -> Asked<Vec<Unit>> {
        Ok(Vec::new())
    }

    /// What a unit is meant to be, for a review of it.
    fn intent(
        &self,
        state: &State,
        unit: &UnitName,
        document: &Document,
        cx: &Context,
    ) -> Asked<Intent>;
}

/// A kind that has rules about commits, besides that they leave its records valid.
pub trait ChecksCommits<State> {
    /// What is wrong with a commit that takes a record from one valid state to another.
    fn check_transition(
        &self,
        _before: &State,
        _after: &State,
        _document: &Document,
        _cx: &Context,
    ) -> Asked<Vec<Issue>> {
        Ok(Vec::new())
    }

    /// What the record holds back, in words that follow "while". Such a record cannot be deleted
    /// until a person cancels it. Its text may be from an earlier commit.
    fn hold(&self, _state: &State, _document: &Document, _cx: &Context) -> Asked<Option<String>> {
        Ok(None)
    }

    /// What its records have against a commit of other files.
    fn check_commit(&self, _commit: &Comparison, _cx: &Context) -> Asked<Findings> {
        Ok(Findings::default())
    }
}

/// A kind whose work needs the project's checks. The engine keeps their log, and enforces them.
pub trait HasChecks<State> {
    /// The step that the work in hand comes to next, or that of the task with this id.
    fn ahead(
        &self,
        state: &State,
        task: Option<&str>,
        document: &Document,
        cx: &Context,
    ) -> Asked<Option<Occasion>>;

    /// The steps that lie between two states.
    fn taken(
        &self,
        before: &State,
        after: &State,
        document: &Document,
        config: &Config,
    ) -> Vec<Occasion>;

    /// A file that moves with the record, and so is no part of the tree that a run covers.
    fn own_file<'s>(&self, _state: &'s State) -> Option<&'s str> {
        None
    }

    /// The tests that the work in hand must leave as they are.
    fn freeze(&self, _state: &State, _document: &Document, _cx: &Context) -> Asked<Option<Freeze>> {
        Ok(None)
    }
}

/// The kind whose records hold others until they are settled.
pub trait Reviews<State> {
    /// The path of the record that this one holds.
    fn subject<'s>(&self, state: &'s State) -> Option<&'s str>;

    /// The command that creates a review which the configuration requires of `subject`.
    fn init(
        &self,
        id: &str,
        required: &Required,
        subject: &str,
        unit: &UnitName,
        cx: &Context,
    ) -> Invocation;
}

/// A kind whose record travels on branches, so that the work tree's copy may not be the one that counts.
pub trait HasCopies {
    /// The refusal to write, if the latest copy is somewhere else.
    fn elsewhere(&self, record: &Source, purpose: Purpose, cx: &Context) -> Asked<Option<Failure>>;

    /// For a `set` that takes another copy in: the text of both. `None` for any other `set`.
    fn merge(
        &self,
        record: &Source,
        arguments: &Arguments,
        token: Option<&str>,
        cx: &Context,
    ) -> Result<Option<Applied<String>>, Stop>;
}

/// A kind that keeps other files in step with its record.
pub trait HasCompanions {
    /// The files that must change for the record to have this text.
    fn companions(&self, record: &Source, purpose: Purpose, cx: &Context) -> Asked<Vec<Companion>>;
}

/// A kind whose tasks are in a file of another tool's. Its record is a log beside that file, and people know it by
/// the file.
pub trait HasTaskFiles {
    /// Where such files are found with no record of them.
    fn patterns(&self) -> Vec<Pattern>;

    fn is_usual_place(&self, path: &str) -> bool;

    /// Whether a file is one of those with which its tool plans other work than that of the task file `own`.
    fn plans_other_work(&self, path: &str, own: &str) -> bool;

    /// The record of a task file, or the one that a path with no file stands for. One that has not been written yet
    /// comes with the text that it would start from.
    fn record_for(&self, file: &Source, cx: &Context) -> Asked<Option<Source>>;

    /// Where a record's task file is now, if it can be found.
    fn task_file(&self, record: &Source, cx: &Context) -> Asked<Option<String>>;

    /// Whether anything has been set or decided in it. Until then its task file is only read.
    fn is_tracked(&self, record: &Source) -> bool;

    /// The `set`s that an edit of the task file amounts to, and the edited text without what those would write.
    fn infer_ticks(
        &self,
        record: &Source,
        edited: &Content,
        cx: &Context,
    ) -> Asked<Option<(InferredChanges, Content)>>;
}

/// What saves time, and changes no action.
pub trait HasShortcuts {
    /// Asks what `resolve` is likely to, from the first lines alone. Every round of questions reads
    /// the record again, and for a long one this saves those rounds.
    fn prefetch(&self, _document: &Document, _cx: &Context) {}

    /// The command that repairs an invalid record, where the repair is certain.
    fn repair(&self, _path: &str, _issues: &[Issue], _cx: &Context) -> Option<Hint> {
        None
    }
}
