//! What a write answers: the record's new text with its next action, or why there is none.

use super::{Stop, reference_to, show};
use crate::api::facts::{Asked, Source};
use crate::api::{
    Action, Content, Failure, FailureCode, FieldChange, Guidance, Hint, Kind, Resolution,
    WriteAnswer,
};
use crate::document::Document;
use crate::issue::Issue;
use crate::words;
use crate::workflow::{Context, Purpose};

pub fn answer(
    kind: Kind,
    path: &str,
    text: String,
    mut changes: Vec<FieldChange>,
    purpose: Purpose,
    cx: &Context,
) -> Result<WriteAnswer, Stop> {
    let source = Source { path: path.to_owned(), text: Some(Content::Text(text.clone())) };
    let files = kind.companions(&source, purpose, cx);
    let (record, guidance) = match show::guide(kind, &source, cx) {
        // The change is sound. What is wrong is a record that this one links to.
        Err(Stop::Failure(failure)) => {
            let Failure { error, issues, help, .. } = *failure;
            (
                reference_to(kind, path),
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

pub fn refusal(issues: Vec<Issue>, help: Vec<Hint>) -> Stop {
    Failure::refusal(issues, help).into()
}

pub fn where_it_stands(kind: Kind, path: &str, cx: &Context) -> Asked<Hint> {
    Ok(cx.shell.handoff(&["show", &kind.handle(path, cx)?]).why("see where the work stands"))
}

pub fn not_found(kind: Kind, path: &str, cx: &Context) -> Asked<Failure> {
    let mut help: Vec<_> =
        show::near_matches(kind, path, cx)?.iter().map(|id| show::show_hint(id, cx)).collect();
    help.push(where_it_stands(kind, path, cx)?);
    Ok(Failure {
        help,
        ..Failure::new(FailureCode::NotFound, format!("there is no record at {path}"))
    })
}

pub fn unchanged(kind: Kind, document: &Document, cx: &Context) -> Result<WriteAnswer, Stop> {
    answer(
        kind,
        document.text.path,
        document.text.content.to_owned(),
        Vec::new(),
        Purpose::Change,
        cx,
    )
}
