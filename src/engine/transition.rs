//! From a change that a workflow has applied to the record's new text, or to a refusal.

use std::ops::Range;

use super::write::Verb;
use super::written::{answer, refusal, unchanged, where_it_stands};
use super::{Stop, links, moves};
use crate::api::config::Config;
use crate::api::facts::Source;
use crate::api::{Content, FieldChange, Kind, WriteAnswer};
use crate::document::formatter::shield;
use crate::document::log::Log;
use crate::document::text::{Edit, Text, written_ranges};
use crate::document::{Document, body_range};
use crate::issue::{Issue, Rule};
use crate::words::one_line;
use crate::work::unit::WorkUnits;
use crate::workflow::{Applied, Context, Purpose, Workflow};

/// A record's state before and after a change.
pub struct States<W: Workflow> {
    pub before: W::State,
    pub after: W::State,
}

/// The same for any workflow.
pub trait Transition {
    fn kind(&self) -> Kind;
    fn is_idle(&self) -> bool;
    fn check(&self, document: &Document, config: &Config) -> Vec<Issue>;
    fn units(&self, document: &Document) -> (WorkUnits, WorkUnits);
    fn write(
        &self,
        document: &Document,
        config: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue>;
    fn ends_in(&self, document: &Document, config: &Config) -> bool;
}

impl<W: Workflow> Transition for States<W> {
    fn kind(&self) -> Kind {
        W::KIND
    }

    fn is_idle(&self) -> bool {
        self.after == self.before
    }

    fn check(&self, document: &Document, config: &Config) -> Vec<Issue> {
        W::check(&self.after, document, config)
    }

    fn units(&self, document: &Document) -> (WorkUnits, WorkUnits) {
        (W::units(&self.before, document), W::units(&self.after, document))
    }

    fn write(
        &self,
        document: &Document,
        config: &Config,
    ) -> Result<(Vec<Edit>, Vec<FieldChange>), Issue> {
        W::write(&self.before, &self.after, document, config)
    }

    fn ends_in(&self, document: &Document, config: &Config) -> bool {
        W::read(document, config).is_ok_and(|state| state == self.after)
    }
}

pub fn complete(
    transition: &dyn Transition,
    applied: Applied<()>,
    verb: Verb,
    record: &Source,
    document: &Document,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let (kind, path) = (transition.kind(), &record.path);
    let log = applied.entry.as_ref().map(|entry| (Log::find(document, kind.log()), entry));
    let is_repeat =
        transition.is_idle() && log.as_ref().is_none_or(|(log, entry)| ends_with(log, entry));

    let mut refusals = applied.refusals;
    refusals.extend(applied.unless_repeat.filter(|_| !is_repeat));
    let mut broken = transition.check(document, cx.config);
    broken.retain(|issue| issue.is_error() && !refusals.contains(issue));
    refusals.extend(broken);
    let (mut remedies, mut warnings) = (applied.remedies, applied.warnings);
    // A person's decision is held by nothing.
    let may_be_held = matches!(verb, Verb::Set) && !links::stands_alone(kind, path, cx);
    if refusals.is_empty() && !is_repeat && may_be_held {
        let (from, to) = transition.units(document);
        let (issues, way_on) = moves::objections(kind, record, &from, &to, cx)?;
        let (errors, doubts): (_, Vec<_>) = issues.into_iter().partition(Issue::is_error);
        (refusals, remedies) = (errors, way_on);
        warnings.extend(doubts);
    }
    if !refusals.is_empty() {
        let help =
            if remedies.is_empty() { vec![where_it_stands(kind, path, cx)?] } else { remedies };
        return Err(refusal(refusals, help));
    }
    if is_repeat {
        return unchanged(kind, document, cx);
    }

    let uneditable = |issue| refusal(vec![issue], Vec::new());
    let (mut edits, mut changes) = transition.write(document, cx.config).map_err(uneditable)?;
    if let Some((log, entry)) = &log {
        edits.push(log.append(&format!("{} {entry}", cx.now()?)));
        changes.push(FieldChange {
            field: "log".to_owned(),
            from: None,
            to: Some((*entry).clone()),
        });
    }
    let removed: Vec<_> =
        edits.iter().filter(|edit| edit.text.is_empty()).map(|edit| edit.range.clone()).collect();
    let written = written_ranges(&edits);
    let mut text = document.text.splice(edits).unwrap_or_default();
    if kind.takes_comments() {
        let edited = Text::new(path, &text);
        let comments = shield::for_written(&edited, body_range(&edited), &written);
        text = edited.splice(comments).unwrap_or_default();
    }
    read_back(transition, document, &removed, &text, applied.entry.as_deref(), cx)
        .map_err(uneditable)?;
    let mut answer = answer(kind, path, text, changes, Purpose::Change, cx)?;
    answer.guidance.issues.splice(0..0, warnings);
    Ok(answer)
}

/// Requires that the new text says what was intended, and that no other key's meaning has moved.
fn read_back(
    transition: &dyn Transition,
    old: &Document,
    removed: &[Range<usize>],
    text: &str,
    entry: Option<&str>,
    cx: &Context,
) -> Result<(), Issue> {
    let misread = || {
        let message = "the edit would not read back as intended; write the frontmatter as plain `key: value` lines, without anchors";
        Issue::new(old.text.path, Rule::Uneditable, message)
    };
    let (kind, content) = (transition.kind(), Content::Text(text.to_owned()));
    let new = kind
        .parse(old.text.path, &content)
        .map_err(|issue| if issue.rule == Rule::LimitExceeded { issue } else { misread() })?;
    if !new.keeps_unedited_values_of(old, removed) {
        return Err(misread());
    }
    if !transition.ends_in(&new, cx.config) {
        let message = "the edit would not read back as intended; look for an anchor, an open fence or comment, or a short row where it goes";
        return Err(Issue::new(old.text.path, Rule::Uneditable, message));
    }
    let log = kind.log();
    if entry.is_some() && without_time(&Log::find(&new, log)).as_deref() != entry {
        let message = format!(
            "a new entry would not be part of the {log}: close the code fence or HTML block that is open here"
        );
        return Err(old.text.issue(Log::find(old, log).end(), Rule::Uneditable, message));
    }
    Ok(())
}

/// A formatter may have wrapped the entry since it was written.
fn ends_with(log: &Log, entry: &str) -> bool {
    without_time(log).is_some_and(|last| one_line(&last) == one_line(entry))
}

fn without_time(log: &Log) -> Option<String> {
    Some(log.last_entry()?.split_once(char::is_whitespace)?.1.to_owned())
}
