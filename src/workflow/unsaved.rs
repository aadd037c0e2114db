//! The command that commits a record. Until it has run, `git restore` would take a halt away, and no commit
//! may delete a record whose work has ended.

use crate::api::command::{Command, HintRole};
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

/// Whether HEAD has a file with this text.
pub fn is_committed(file: &Text, cx: &Context) -> Asked<bool> {
    let committed = cx.facts.file_at(Some("HEAD"), file.path).tolerate()?;
    Ok(committed.is_ok_and(|text| text.is_some_and(|text| text.lines().eq(file.content.lines()))))
}

/// Commits a record that no commit has yet, unless git ignores it. Its plan goes along if that is new too, since
/// without it the record is of no use in another clone.
pub fn commit_start(
    message: &str,
    record: &str,
    plan: Option<&str>,
    cx: &Context,
) -> Asked<Option<Command>> {
    let asked = plan.map(|plan| (plan, cx.facts.blob_at("HEAD", plan), cx.is_ignored(plan)));
    if cx.is_ignored(record)? {
        return Ok(None);
    }
    let mut paths = vec![record];
    if let Some((plan, blob, is_ignored)) = asked
        && blob?.is_none()
        && !is_ignored?
    {
        paths.push(plan);
    }
    Ok(Some(save(message, &paths, cx)))
}

/// Commits these files alone, whatever else is staged.
pub fn save(message: &str, paths: &[&str], Context { shell, .. }: &Context) -> Command {
    let pathspecs: Vec<_> = paths.iter().map(|path| shell.pathspec(path)).collect();
    let pathspecs: Vec<_> = pathspecs.iter().map(String::as_str).collect();
    shell.git(&["add"]).args(&pathspecs).and(shell.commit_only(&["-m", message], &pathspecs))
}
