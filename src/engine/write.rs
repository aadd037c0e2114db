//! The one path by which a record's text comes about: `init`, `set` and `decide`.

use std::ops::Range;

use serde_json::Value;

use super::validate::{errors_first, issues_of};
use super::{Stop, check_id, links, moves, reference_to, show, usage, with_workflow};
use crate::api::{
    Action, Content, Failure, FailureCode, FieldChange, Guidance, Hint, Kind, Resolution, Write,
    WriteAnswer,
};
use crate::document::Document;
use crate::document::log::Log;
use crate::facts::{Asked, Source};
use crate::issue::{Issue, Rule};
use crate::workflow::{Context, Purpose, Workflow};
use crate::{names, words};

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

#[inline(never)]
pub fn init<W: Workflow>(write: &Write, cx: &Context) -> Result<WriteAnswer, Stop> {
    let Source { path, text: existing } = &write.record;
    check_id(names::id_of(path))?;
    let text = W::template(path, &write.change, cx)??;
    let content = Content::Text(text.clone());
    let issues = issues_of::<W>(path, &content, cx.config);
    if issues.iter().any(Issue::is_error) {
        return Err(refusal(issues, Vec::new()));
    }
    let Some(existing) = existing else {
        if let Some(refusal) = W::elsewhere(&write.record, Purpose::Create, cx)? {
            return Err(refusal.into());
        }
        let created =
            FieldChange { field: "record".to_owned(), from: None, to: Some(path.clone()) };
        return answer::<W>(path, text, vec![created], Purpose::Create, cx);
    };

    // Never overwrite. Asking for what is already there is a no-op; asking for anything else is refused.
    let (document, state) = open::<W>(path, existing, cx)?;
    let asks_for_nothing =
        write.change.as_object().is_some_and(|named| named.keys().all(|key| key == "kind"));
    if asks_for_nothing || W::is_same_start(&state, &open::<W>(path, &content, cx)?.1) {
        return unchanged::<W>(path, &document, cx);
    }
    let message =
        "this record exists with other settings or for other work, and `init` never overwrites";
    Err(refusal(
        vec![Issue::new(path, Rule::RecordExists, message)],
        vec![where_it_stands::<W>(path, cx)?],
    ))
}

#[inline(never)]
pub fn change<W: Workflow>(write: &Write, verb: Verb, cx: &Context) -> Result<WriteAnswer, Stop> {
    let (record, path) = (&write.record, &write.record.path);
    let change = &match verb.decode::<W>(&write.change) {
        Ok(change) => change,
        // An id that no record has leads to a feature's path, whatever kind was meant.
        Err(_) if record.text.is_none() && verb.fits_some_kind(&write.change) => {
            return Err(not_found::<W>(path, cx)?.into());
        }
        Err(message) => return Err(usage(message)),
    };
    show::foresee::<W>(record, cx, &|| drop(cx.local_time()))?;
    let opened = record.text.as_ref().map(|text| open::<W>(path, text, cx)).transpose()?;
    if let Some(refusal) = W::elsewhere(record, Purpose::Change, cx)? {
        return Err(refusal.into());
    }
    let Some((document, before)) = opened else { return Err(not_found::<W>(path, cx)?.into()) };

    // Asked early, so that it shares a round.
    let _ = links::review_files::<W>(path, cx);
    let applied = W::apply(&before, change, record, &document, cx)?;
    let log = applied.entry.as_ref().map(|entry| (Log::find(&document, W::LOG), entry));
    let is_repeat = applied.state == before
        && log.as_ref().is_none_or(|(log, entry)| without_time(log).as_ref() == Some(entry));

    let mut refusals = applied.refusals;
    refusals.extend(applied.unless_repeat.filter(|_| !is_repeat));
    let broken = W::check(&applied.state, &document, cx.config).into_iter().filter(Issue::is_error);
    refusals.extend(broken.filter(|issue| !refusals.contains(issue)).collect::<Vec<_>>());
    let (mut remedies, mut warnings) = (applied.remedies, applied.warnings);
    // A person's decision is held by nothing.
    let may_be_held = matches!(verb, Verb::Set) && !links::stands_alone::<W>(path, cx);
    if refusals.is_empty() && !is_repeat && may_be_held {
        let [from, to] = [&before, &applied.state].map(|state| W::stance(state, &document));
        let (issues, way_on) = moves::objections::<W>(record, &from, &to, cx)?;
        let (errors, doubts): (_, Vec<_>) = issues.into_iter().partition(Issue::is_error);
        (refusals, remedies) = (errors, way_on);
        warnings.extend(doubts);
    }
    if !refusals.is_empty() {
        let help =
            if remedies.is_empty() { vec![where_it_stands::<W>(path, cx)?] } else { remedies };
        return Err(refusal(refusals, help));
    }
    if is_repeat {
        return unchanged::<W>(path, &document, cx);
    }

    let (mut edits, mut changes) = W::write(&before, &applied.state, &document, cx.config)
        .map_err(|issue| refusal(vec![issue], Vec::new()))?;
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
    let text = document.text.splice(edits).unwrap_or_default();
    read_back::<W>(&document, &removed, &text, &applied.state, applied.entry.as_deref(), cx)
        .map_err(|issue| refusal(vec![issue], Vec::new()))?;
    let mut answer = answer::<W>(path, text, changes, Purpose::Change, cx)?;
    answer.guidance.issues.splice(0..0, warnings);
    Ok(answer)
}

/// Requires that the new text says what was intended, and that no other key's meaning has moved.
fn read_back<W: Workflow>(
    old: &Document,
    removed: &[Range<usize>],
    text: &str,
    intended: &W::State,
    entry: Option<&str>,
    cx: &Context,
) -> Result<(), Issue> {
    let misread = || {
        let message = "the edit would not read back as intended; write the frontmatter as plain `key: value` lines, without anchors";
        Issue::new(old.text.path, Rule::Uneditable, message)
    };
    let content = Content::Text(text.to_owned());
    let new = W::parse(old.text.path, &content)
        .map_err(|issue| if issue.rule == Rule::LimitExceeded { issue } else { misread() })?;
    if !new.keeps_unedited_values_of(old, removed) {
        return Err(misread());
    }
    if W::read(&new, cx.config).ok().as_ref() != Some(intended) {
        let message = "the edit would not read back as intended; look for an anchor, an open fence or comment, or a short row where it goes";
        return Err(Issue::new(old.text.path, Rule::Uneditable, message));
    }
    if entry.is_some() && without_time(&Log::find(&new, W::LOG)).as_deref() != entry {
        let message = format!(
            "a new entry would not be part of the {}: close the code fence or HTML block that is open here",
            W::LOG
        );
        return Err(old.text.issue(Log::find(old, W::LOG).end(), Rule::Uneditable, message));
    }
    Ok(())
}

fn without_time(log: &Log) -> Option<String> {
    Some(log.last_entry()?.split_once(' ')?.1.to_owned())
}

fn open<'a, W: Workflow>(
    path: &'a str,
    text: &'a Content,
    cx: &Context,
) -> Result<(Document<'a>, W::State), Stop> {
    let invalid = |issues| show::invalid::<W>(path, errors_first(issues), cx);
    let document = W::parse(path, text).map_err(|issue| invalid(vec![issue]))?;
    let state = W::read(&document, cx.config).map_err(invalid)?;
    Ok((document, state))
}

fn answer<W: Workflow>(
    path: &str,
    text: String,
    mut changes: Vec<FieldChange>,
    purpose: Purpose,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let source = Source { path: path.to_owned(), text: Some(Content::Text(text.clone())) };
    let files = W::companions(&source, purpose, cx);
    let (record, guidance) = match show::guide::<W>(&source, cx) {
        // The change is sound. What is wrong is a record that this one links to.
        Err(Stop::Failure(failure)) => {
            let Failure { error, issues, help, .. } = *failure;
            (
                reference_to(W::KIND, path),
                Guidance { issues, help, ..Resolution::new(Action::StopAsk, error).into() },
            )
        }
        guided => guided?,
    };
    let files = files?;
    changes.extend(files.iter().map(|file| FieldChange {
        field: "file".to_owned(),
        from: None,
        to: Some(file.path.clone()),
    }));
    if !cx.full {
        let values = changes.iter_mut().flat_map(|change| [&mut change.from, &mut change.to]);
        values.flatten().for_each(|value| *value = words::preview(value, 80));
    }
    Ok(WriteAnswer {
        record,
        changed: !changes.is_empty(),
        dry_run: None,
        changes,
        guidance,
        text,
        files,
    })
}

fn refusal(issues: Vec<Issue>, help: Vec<Hint>) -> Stop {
    Failure::refusal(issues, help).into()
}

fn where_it_stands<W: Workflow>(path: &str, cx: &Context) -> Asked<Hint> {
    Ok(cx.shell.handoff(&["show", &W::handle(path, cx)?]).why("see where the work stands"))
}

pub fn not_found<W: Workflow>(path: &str, cx: &Context) -> Asked<Failure> {
    let mut help: Vec<_> =
        show::near_matches(W::KIND, path, cx)?.iter().map(|id| show::show_hint(id, cx)).collect();
    help.push(where_it_stands::<W>(path, cx)?);
    Ok(Failure {
        help,
        ..Failure::new(FailureCode::NotFound, format!("there is no record at {path}"))
    })
}

fn unchanged<W: Workflow>(
    path: &str,
    document: &Document,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    answer::<W>(path, document.text.content.to_owned(), Vec::new(), Purpose::Change, cx)
}
