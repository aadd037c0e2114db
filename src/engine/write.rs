//! The one path by which a record's text comes about: `init`, `set` and `decide`.

use serde_json::Value;

use super::transition::{self, States};
use super::validate::{errors_first, issues_of};
use super::written::{answer, not_found, refusal, unchanged, where_it_stands};
use super::{Stop, check_id, creation, links, recognition, show, usage, with_workflow};
use crate::api::facts::Source;
use crate::api::{Content, Failure, FailureCode, FieldChange, Kind, Write, WriteAnswer};
use crate::document::formatter::shield;
use crate::document::text::Text;
use crate::document::{Document, body_range};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::{Context, Purpose, Workflow};

#[derive(Clone, Copy)]
pub enum Verb {
    Set,
    Decide,
}

impl Verb {
    fn decode<W: Workflow>(self, arguments: &Value) -> Result<W::Change, String> {
        match self {
            Self::Set => W::set(arguments),
            Self::Decide => W::decide(arguments),
        }
    }

    fn fits_some_kind(self, arguments: &Value) -> bool {
        Kind::ALL
            .into_iter()
            .any(|kind| with_workflow!(kind, W => self.decode::<W>(arguments).is_ok()))
    }
}

pub fn init(kind: Kind, write: &Write, cx: &Context) -> Result<WriteAnswer, Stop> {
    create(kind, write, cx).map_err(|stop| recognition::explain(stop, &write.record, cx))
}

fn create(kind: Kind, write: &Write, cx: &Context) -> Result<WriteAnswer, Stop> {
    let Source { path, text: existing } = &write.record;
    check_id(names::id_of(path))?;
    let mut text = with_workflow!(kind, W => W::template(path, &write.change, cx))??;
    creation::check_name(kind, path, cx)?;
    if kind.takes_comments() {
        let template = Text::new(path, &text);
        text =
            template.splice(shield::for_new(&template, body_range(&template))).unwrap_or_default();
    }
    let content = Content::Text(text.clone());
    let issues = issues_of(kind, path, &content, cx.config);
    if issues.iter().any(Issue::is_error) {
        return Err(refusal(issues, Vec::new()));
    }
    let Some(existing) = existing else {
        if let Some(refusal) = kind.elsewhere(&write.record, Purpose::Create, cx)? {
            return Err(refusal.into());
        }
        let created =
            FieldChange { field: "record".to_owned(), from: None, to: Some(path.clone()) };
        let ignored = creation::warn_if_ignored(path, cx);
        let mut answer = answer(kind, path, text, vec![created], Purpose::Create, cx)?;
        answer.guidance.issues.splice(0..0, ignored?);
        return Ok(answer);
    };

    // Never overwrite. Asking for what is already there is a no-op; asking for anything else is refused.
    let (document, fresh) = (parse(kind, path, existing, cx)?, parse(kind, path, &content, cx)?);
    let is_same = with_workflow!(kind, W => W::is_same_start(&read::<W>(&document, cx)?, &read::<W>(&fresh, cx)?));
    let asks_for_nothing =
        write.change.as_object().is_some_and(|named| named.keys().all(|key| key == "kind"));
    if asks_for_nothing || is_same {
        return unchanged(kind, &document, cx);
    }
    let message =
        "this record exists with other settings or for other work, and `init` never overwrites";
    Err(refusal(
        vec![Issue::new(path, Rule::RecordExists, message)],
        vec![where_it_stands(kind, path, cx)?],
    ))
}

pub fn change(kind: Kind, write: &Write, verb: Verb, cx: &Context) -> Result<WriteAnswer, Stop> {
    with_workflow!(kind, W => change_as::<W>(write, verb, cx))
        .map_err(|stop| recognition::explain(stop, &write.record, cx))
}

/// Gives the record the text that two of its copies make together.
fn replace(kind: Kind, record: &Source, text: String, cx: &Context) -> Result<WriteAnswer, Stop> {
    let content = Content::Text(text.clone());
    let mut errors = issues_of(kind, &record.path, &content, cx.config);
    errors.retain(Issue::is_error);
    if !errors.is_empty() {
        let error =
            "the two copies disagree, and would make an invalid record; nothing was written";
        return Err(Failure { issues: errors, ..Failure::new(FailureCode::Refused, error) }.into());
    }
    let mut changes = Vec::new();
    if record.text.as_ref() != Some(&content) {
        changes.push(FieldChange {
            field: "record".to_owned(),
            from: None,
            to: Some("merged".to_owned()),
        });
    }
    answer(kind, &record.path, text, changes, Purpose::Change, cx)
}

fn change_as<W: Workflow>(write: &Write, verb: Verb, cx: &Context) -> Result<WriteAnswer, Stop> {
    let (kind, record, path) = (W::KIND, &write.record, &write.record.path);
    if matches!(verb, Verb::Set)
        && let Some(merged) = W::merge(record, &write.change, cx)
    {
        return replace(kind, record, merged??, cx);
    }
    let change = &match verb.decode::<W>(&write.change) {
        Ok(change) => change,
        // An id that no record has leads to a feature's path, whatever kind was meant.
        Err(_) if record.text.is_none() && verb.fits_some_kind(&write.change) => {
            return Err(not_found(kind, path, cx)?.into());
        }
        Err(message) => return Err(usage(message)),
    };
    show::prefetch(kind, record, cx, &|| drop(cx.local_time()))?;
    let Some(text) = &record.text else {
        must_be_here(kind, record, cx)?;
        return Err(not_found(kind, path, cx)?.into());
    };
    let document = parse(kind, path, text, cx)?;
    let before = read::<W>(&document, cx)?;
    must_be_here(kind, record, cx)?;

    // Asked early, so that it shares a round.
    let _ = links::review_files(kind, path, cx);
    let (after, applied) = W::apply(&before, change, record, &document, cx)?.split();
    transition::complete(&States::<W> { before, after }, applied, verb, record, &document, cx)
}

fn must_be_here(kind: Kind, record: &Source, cx: &Context) -> Result<(), Stop> {
    kind.elsewhere(record, Purpose::Change, cx)?.map_or(Ok(()), |refusal| Err(refusal.into()))
}

fn parse<'a>(
    kind: Kind,
    path: &'a str,
    text: &'a Content,
    cx: &Context,
) -> Result<Document<'a>, Stop> {
    kind.parse(path, text).map_err(|issue| show::invalid(kind, path, vec![issue], cx))
}

fn read<W: Workflow>(document: &Document, cx: &Context) -> Result<W::State, Stop> {
    W::read(document, cx.config)
        .map_err(|issues| show::invalid(W::KIND, document.text.path, errors_first(issues), cx))
}
