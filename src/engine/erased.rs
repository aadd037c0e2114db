//! A [`Workflow`] with its types hidden, so that the engine's verbs are written, and compiled, once.

use std::marker::PhantomData;
use std::ops::Deref;

use crate::api::command::Invocation;
use crate::api::completions::CompletionSite;
use crate::api::config::Config;
use crate::api::config::reviews::Required;
use crate::api::facts::{Asked, Source};
use crate::api::flags::{Arguments, Flag, Verb};
use crate::api::{Act, Comparison, Failure, FieldChange, Stop, UnitName};
use crate::document::Document;
use crate::document::merge::{Referee, Sides, Tracks};
use crate::document::text::{Edit, Text};
use crate::issue::Issue;
use crate::work::checks::Occasion;
use crate::work::contract::Freeze;
use crate::work::unit::{Subject, Unit, WorkUnits};
use crate::workflow::hand_edit::InferredChanges;
use crate::workflow::location::Role;
use crate::workflow::{
    Applied, Context, Detail, Findings, HasCompanions, HasCopies, HasShortcuts, HasTaskFiles,
    Location, Resolved, Valid, Workflow,
};

/// One entry of the catalogue.
#[derive(Clone, Copy)]
pub struct RecordKind {
    location: &'static dyn Location,
    pub workflow: &'static dyn AnyWorkflow,
    pub has_checks: bool,
    pub copies: Option<&'static dyn HasCopies>,
    pub companions: Option<&'static dyn HasCompanions>,
    pub task_files: Option<&'static dyn HasTaskFiles>,
    pub shortcuts: Option<&'static dyn HasShortcuts>,
}

/// What a workflow does without a state. Each method stands for the workflow's own of that name.
pub trait AnyWorkflow {
    fn decode(&self, verb: Verb, arguments: &Arguments) -> Result<(), String>;
    fn template(
        &self,
        path: &str,
        arguments: &Arguments,
        cx: &Context,
    ) -> Asked<Result<String, Failure>>;
    fn read<'a>(
        &self,
        document: Document<'a>,
        config: &Config,
    ) -> Result<Box<dyn Record + 'a>, Vec<Issue>>;
    fn resolve_absent(&self, record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved>;
    fn completions(&self, text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>>;
    fn check_commit(&self, commit: &Comparison, cx: &Context) -> Asked<Findings>;
    fn init_review(
        &self,
        id: &str,
        required: &Required,
        subject: &str,
        unit: &UnitName,
        cx: &Context,
    ) -> Option<Invocation>;
    fn flags(&self, verb: Verb) -> &'static [Flag];
    /// The edits that give each copy its aligned state. There may be no base.
    fn alignment(
        &self,
        copies: Sides<Option<&Document>>,
        referee: &mut Referee,
        config: &Config,
    ) -> Result<Sides<Vec<Edit>>, Issue>;
    #[cfg(test)]
    fn declare_types(&self, types: &mut crate::api::typescript::Declarations);
}

/// A record that could be read, with its state. A second state is given as its document, and read again.
pub trait Record {
    fn document(&self) -> &Document<'_>;
    fn check(&self, config: &Config) -> Vec<Issue>;
    fn check_links(&self, cx: &Context) -> Asked<Findings>;
    fn resolve(&self, record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved>;
    fn apply(
        &self,
        verb: Verb,
        arguments: &Arguments,
        token: Option<&str>,
        record: &Source,
        cx: &Context,
    ) -> Result<Applied<Box<dyn Transition + '_>>, Stop>;
    fn units(&self) -> WorkUnits;
    fn planned(&self, cx: &Context) -> Asked<Vec<Unit>>;
    /// The record as a review of that unit sees it.
    fn as_subject(&self, unit: &UnitName, cx: &Context) -> Asked<Subject>;
    fn subject(&self) -> Option<&str>;
    fn is_same_start(&self, fresh: &Document, config: &Config) -> bool;
    fn check_transition(&self, earlier: &Document, cx: &Context) -> Asked<Vec<Issue>>;
    fn hold(&self, cx: &Context) -> Asked<Option<String>>;
    fn step_ahead(&self, task: Option<&str>, cx: &Context) -> Asked<Option<Occasion>>;
    fn steps_since(&self, earlier: &Document, config: &Config) -> Vec<Occasion>;
    fn own_file(&self) -> Option<&str>;
    fn freeze(&self, cx: &Context) -> Asked<Option<Freeze>>;
    fn infer_changes(&self, edited: &Document, config: &Config) -> InferredChanges;
    fn tracks(&self) -> Tracks;
    fn awaited(&self) -> Option<String>;
    fn may_hold(&self, act: &Act, cx: &Context) -> Asked<bool>;
}

/// A record's states before and after a change.
pub trait Transition {
    fn is_idle(&self) -> bool;
    /// The rules that the later state breaks.
    fn check(&self, config: &Config) -> Vec<Issue>;
    /// The subject of the later state.
    fn subject(&self) -> Option<&str>;
    /// The units of the later state.
    fn units(&self) -> WorkUnits;
    /// Where the later state has each task. Its offsets are of no use.
    fn tracks(&self) -> Tracks;
    /// The steps that need the checks.
    fn steps(&self, config: &Config) -> Vec<Occasion>;
    fn write(&self, config: &Config) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue>;
    /// Whether a document has the later state.
    fn ends_in(&self, document: &Document, config: &Config) -> bool;
}

impl RecordKind {
    pub const fn of<W: Workflow>() -> Self {
        Self {
            location: W::LOCATION,
            workflow: &Erased::<W>(PhantomData),
            has_checks: W::CHECKS.is_some(),
            copies: W::COPIES,
            companions: W::COMPANIONS,
            task_files: W::TASK_FILES,
            shortcuts: W::SHORTCUTS,
        }
    }

    pub fn name(&self) -> &'static str {
        self.kind().name()
    }

    pub fn role(&self) -> Role {
        self.description().role
    }

    /// Whether its grammar has room for a comment that keeps a formatter off a block.
    pub fn takes_comments(&self, config: &Config) -> bool {
        self.unformatted(config).is_empty()
    }
}

impl Deref for RecordKind {
    type Target = dyn Location;

    fn deref(&self) -> &Self::Target {
        self.location
    }
}

struct Erased<W>(PhantomData<fn() -> W>);

impl<W: Workflow> AnyWorkflow for Erased<W> {
    fn decode(&self, verb: Verb, arguments: &Arguments) -> Result<(), String> {
        W::decode(verb, arguments).map(drop)
    }

    fn template(
        &self,
        path: &str,
        arguments: &Arguments,
        cx: &Context,
    ) -> Asked<Result<String, Failure>> {
        W::template(path, arguments, cx)
    }

    fn read<'a>(
        &self,
        document: Document<'a>,
        config: &Config,
    ) -> Result<Box<dyn Record + 'a>, Vec<Issue>> {
        let state = W::read(&document, config)?;
        Ok(Box::new(Typed::<W>((document, state))))
    }

    fn resolve_absent(&self, record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved> {
        W::resolve(record, None, detail, cx)
    }

    fn completions(&self, text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>> {
        W::completions(text, cx)
    }

    fn check_commit(&self, commit: &Comparison, cx: &Context) -> Asked<Findings> {
        W::COMMITS.map_or(Ok(Findings::default()), |commits| commits.check_commit(commit, cx))
    }

    fn init_review(
        &self,
        id: &str,
        required: &Required,
        subject: &str,
        unit: &UnitName,
        cx: &Context,
    ) -> Option<Invocation> {
        Some(W::REVIEWS?.init(id, required, subject, unit, cx))
    }

    fn flags(&self, verb: Verb) -> &'static [Flag] {
        W::flags(verb)
    }

    fn alignment(
        &self,
        copies: Sides<Option<&Document>>,
        referee: &mut Referee,
        config: &Config,
    ) -> Result<Sides<Vec<Edit>>, Issue> {
        let states = copies.map(|document| W::read(document?, config).ok());
        let states = states.as_ref().map(Option::as_ref);
        let edits = copies.zip(states).map(|(document, state)| {
            let Some((document, state)) = document.zip(state) else { return Ok(Vec::new()) };
            let Some(aligned) = W::aligned(state, states, referee) else { return Ok(Vec::new()) };
            Ok(W::write(state, &aligned, document, config)?.0)
        });
        edits.transpose()
    }

    #[cfg(test)]
    fn declare_types(&self, types: &mut crate::api::typescript::Declarations) {
        W::declare_types(types);
    }
}

struct Typed<'a, W: Workflow>(Valid<'a, W>);

impl<W: Workflow> Typed<'_, W> {
    fn state(&self) -> &W::State {
        &self.0.1
    }

    fn units_of(&self, state: &W::State) -> WorkUnits {
        W::UNITS.map(|units| units.units(state, self.document())).unwrap_or_default()
    }
}

impl<W: Workflow> Record for Typed<'_, W> {
    fn document(&self) -> &Document<'_> {
        &self.0.0
    }

    fn check(&self, config: &Config) -> Vec<Issue> {
        W::check(self.state(), self.document(), config)
    }

    fn check_links(&self, cx: &Context) -> Asked<Findings> {
        W::check_links(self.state(), self.document(), cx)
    }

    fn resolve(&self, record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved> {
        W::resolve(record, Some(&self.0), detail, cx)
    }

    fn apply(
        &self,
        verb: Verb,
        arguments: &Arguments,
        token: Option<&str>,
        record: &Source,
        cx: &Context,
    ) -> Result<Applied<Box<dyn Transition + '_>>, Stop> {
        let change = W::decode(verb, arguments).map_err(Stop::usage)?;
        let applied = W::apply(&self.0, &change, token, record, cx)?;
        Ok(applied.map(|after| -> Box<dyn Transition> { Box::new(States { before: self, after }) }))
    }

    fn units(&self) -> WorkUnits {
        self.units_of(self.state())
    }

    fn planned(&self, cx: &Context) -> Asked<Vec<Unit>> {
        W::UNITS.map_or(Ok(Vec::new()), |kind| kind.planned(self.state(), self.document(), cx))
    }

    fn as_subject(&self, unit: &UnitName, cx: &Context) -> Asked<Subject> {
        let Some(kind) = W::UNITS else { return Ok(Subject::default()) };
        let intent = kind.intent(self.state(), unit, self.document(), cx)?;
        let mut units = self.units();
        units.add_planned(self.planned(cx)?);
        Ok(Subject { units, intent })
    }

    fn subject(&self) -> Option<&str> {
        W::REVIEWS?.subject(self.state())
    }

    fn is_same_start(&self, fresh: &Document, config: &Config) -> bool {
        W::read(fresh, config).is_ok_and(|fresh| W::is_same_start(self.state(), &fresh))
    }

    fn check_transition(&self, earlier: &Document, cx: &Context) -> Asked<Vec<Issue>> {
        let Some(commits) = W::COMMITS else { return Ok(Vec::new()) };
        let Ok(before) = W::read(earlier, cx.config) else { return Ok(Vec::new()) };
        commits.check_transition(&before, self.state(), self.document(), cx)
    }

    fn hold(&self, cx: &Context) -> Asked<Option<String>> {
        W::COMMITS.map_or(Ok(None), |commits| commits.hold(self.state(), self.document(), cx))
    }

    fn step_ahead(&self, task: Option<&str>, cx: &Context) -> Asked<Option<Occasion>> {
        W::CHECKS.map_or(Ok(None), |checks| checks.ahead(self.state(), task, self.document(), cx))
    }

    fn steps_since(&self, earlier: &Document, config: &Config) -> Vec<Occasion> {
        let (Some(checks), Ok(before)) = (W::CHECKS, W::read(earlier, config)) else {
            return Vec::new();
        };
        checks.taken(&before, self.state(), self.document(), config)
    }

    fn own_file(&self) -> Option<&str> {
        W::CHECKS?.own_file(self.state())
    }

    fn freeze(&self, cx: &Context) -> Asked<Option<Freeze>> {
        W::CHECKS.map_or(Ok(None), |checks| checks.freeze(self.state(), self.document(), cx))
    }

    fn infer_changes(&self, edited: &Document, config: &Config) -> InferredChanges {
        let Ok(after) = W::read(edited, config) else { return InferredChanges::default() };
        W::infer_changes((self.state(), self.document()), (&after, edited))
    }

    fn tracks(&self) -> Tracks {
        W::tracks(self.state(), self.document())
    }

    fn awaited(&self) -> Option<String> {
        W::awaited(self.state())
    }

    fn may_hold(&self, act: &Act, cx: &Context) -> Asked<bool> {
        W::may_hold(self.state(), act, self.document(), cx)
    }
}

struct States<'r, 'a, W: Workflow> {
    before: &'r Typed<'a, W>,
    after: W::State,
}

impl<W: Workflow> Transition for States<'_, '_, W> {
    fn is_idle(&self) -> bool {
        self.after == *self.before.state()
    }

    fn check(&self, config: &Config) -> Vec<Issue> {
        W::check(&self.after, self.before.document(), config)
    }

    fn subject(&self) -> Option<&str> {
        W::REVIEWS?.subject(&self.after)
    }

    fn units(&self) -> WorkUnits {
        self.before.units_of(&self.after)
    }

    fn tracks(&self) -> Tracks {
        W::tracks(&self.after, self.before.document())
    }

    fn steps(&self, config: &Config) -> Vec<Occasion> {
        let Some(checks) = W::CHECKS else { return Vec::new() };
        checks.taken(self.before.state(), &self.after, self.before.document(), config)
    }

    fn write(&self, config: &Config) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        W::write(self.before.state(), &self.after, self.before.document(), config)
    }

    fn ends_in(&self, document: &Document, config: &Config) -> bool {
        W::read(document, config).is_ok_and(|state| state == self.after)
    }
}
