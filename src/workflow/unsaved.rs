//! The command that commits a record. Until it has run, `git restore` would take a halt away, and no commit
//! may delete a record whose work has ended.

use crate::api::command::HintRole;
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Content, Hint};
use crate::document::text::Text;
use crate::work::{Context, changes};

pub fn commit_cancel(id: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    commit(&format!("Cancel {id}"), record, cx)
}

/// Saves the answer to a halt that HEAD may have, or else that halt would go on to be merged alone.
pub fn commit_settlement(id: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    if !matches!(cx.facts.file_at(Some("HEAD"), record.path).tolerate()?, Ok(Some(_))) {
        return Ok(None);
    }
    commit(&format!("Settle {id}"), record, cx)
}

pub fn commit_halt(id: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    commit(&format!("Halt {id}"), record, cx)
}

/// There is no command if HEAD has this text, or if git does not see the file.
pub fn commit(message: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    let (shell, path) = (cx.shell, cx.shell.pathspec(record.path));
    let commit = shell.commit_only(&["-m", message], &[&path]);
    // A write answers before its text is saved, so git's list of changes may not have the file yet.
    let command = match cx.facts.file_at(Some("HEAD"), record.path).tolerate()? {
        Ok(Some(Content::Text(committed))) if committed.lines().eq(record.content.lines()) => {
            return Ok(None);
        }
        Ok(Some(_)) => commit,
        _ => {
            let changed = changes::uncommitted(cx.facts).tolerate()?.unwrap_or_default();
            if changed.iter().all(|file| file.path != record.path) {
                return Ok(None);
            }
            shell.git(&["add", &path]).and(commit)
        }
    };
    Ok(Some(command.why("save the record").in_role(HintRole::Save)))
}
