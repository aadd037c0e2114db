//! What a write answers: the record's new text with its next action.

use super::erased::RecordKind;
use super::show;
use crate::api::command::HintRole;
use crate::api::facts::Source;
use crate::api::{Action, Content, Failure, FieldChange, Guidance, Resolution, Stop, WriteAnswer};
use crate::document::Document;
use crate::words;
use crate::workflow::{Context, Purpose};

pub fn answer(
    kind: RecordKind,
    path: &str,
    text: String,
    mut changes: Vec<FieldChange>,
    purpose: Purpose,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let source = Source { path: path.to_owned(), text: Some(Content::Text(text.clone())) };
    let files = kind.companions.map_or(Ok(Vec::new()), |own| own.companions(&source, purpose, cx));
    let (record, mut guidance) = match show::guide(kind, &source, cx) {
        // The change is sound. What is wrong is a record that this one links to.
        Err(Stop::Failure(failure)) => {
            let Failure { error, issues, help, .. } = *failure;
            (
                kind.reference(path),
                Guidance { issues, help, ..Resolution::new(Action::StopAsk, error).into() },
            )
        }
        guided => guided?,
    };
    let files = files?;
    changes.extend(files.iter().map(FieldChange::of_file));
    if !cx.full {
        let values = changes.iter_mut().flat_map(|change| [&mut change.from, &mut change.to]);
        values.flatten().for_each(|value| *value = words::preview(value, 80));
    }
    if cx.is_dry_run {
        // These commands would follow a write that is not going to happen.
        guidance.help.clear();
        guidance.choices.clear();
    }
    let is_saved_next = guidance.help.first().is_some_and(|hint| hint.role == Some(HintRole::Save));
    let is_uncommitted = !changes.is_empty() && !cx.is_dry_run && !is_saved_next;
    Ok(WriteAnswer {
        uncommitted: is_uncommitted.then_some(true),
        record,
        changed: !changes.is_empty(),
        dry_run: cx.is_dry_run.then_some(true),
        changes,
        guidance,
        text,
        files,
        keep: Vec::new(),
        remember: Vec::new(),
    })
}

pub fn unchanged(kind: RecordKind, document: &Document, cx: &Context) -> Result<WriteAnswer, Stop> {
    answer(
        kind,
        document.text.path,
        document.text.content.to_owned(),
        Vec::new(),
        Purpose::Change,
        cx,
    )
}
