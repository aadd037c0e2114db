//! Adding entries to a record's Check Log.

use crate::api::{Content, FieldChange, Stop};
use crate::document::formatter::shield;
use crate::document::log::Log;
use crate::engine::erased::RecordKind;
use crate::issue::Issue;
use crate::work::checks::log::{CheckLog, Entry, TITLE};
use crate::workflow::Context;

/// The text with these entries, and a change for each.
pub fn append(
    kind: RecordKind,
    path: &str,
    mut text: String,
    entries: Vec<Entry>,
    cx: &Context,
) -> Result<(String, Vec<FieldChange>), Stop> {
    let mut changes = Vec::new();
    for entry in entries {
        let (longer, heading) = with_entry(kind, path, text, entry, &cx.now()?)
            .map_err(|issue| Stop::refusal(vec![issue], Vec::new()))?;
        changes.push(FieldChange { field: "check log".to_owned(), from: None, to: Some(heading) });
        text = longer;
    }
    Ok((text, changes))
}

fn with_entry(
    kind: RecordKind,
    path: &str,
    text: String,
    entry: Entry,
    now: &str,
) -> Result<(String, String), Issue> {
    let content = Content::Text(text);
    let document = kind.parse(path, &content)?;
    let (section, mut log) = (Log::find(&document, TITLE), CheckLog::read(&document.text));
    let spelt = entry.spell(&log);
    let edits = vec![section.append(&format!("{now} {spelt}"))];
    let text = shield::splice(&document.text, edits).unwrap_or_default();

    log.0.push(entry);
    let content = Content::Text(text.clone());
    if CheckLog::read(&kind.parse(path, &content)?.text) != log {
        return Err(section.takes_no_entry());
    }
    Ok((text, spelt.lines().next().unwrap_or_default().to_owned()))
}
