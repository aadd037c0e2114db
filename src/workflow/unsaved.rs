//! The command that commits a record. Until it has run, `git restore` would take a halt away, and no commit
//! may delete a record whose work has ended.

use crate::api::Hint;
use crate::api::command::{Command, HintRole};
use crate::api::config::commit_message::CommitType;
use crate::api::facts::{Asked, Tolerate};
use crate::document::text::Text;
use crate::work::{Context, changes};

pub fn commit_cancel(id: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    commit(&message("cancel", id, cx), record, cx)
}

/// Saves the answer to a halt that HEAD may have, or else that halt would go on to be merged alone.
pub fn commit_settlement(id: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    if !matches!(cx.facts.file_at(Some("HEAD"), record.path).tolerate()?, Ok(Some(_))) {
        return Ok(None);
    }
    commit(&message("settle", id, cx), record, cx)
}

pub fn commit_halt(id: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    commit(&message("halt", id, cx), record, cx)
}

/// The message of a commit that holds only records. The id follows the `deed`.
pub fn message(deed: &str, id: &str, cx: &Context) -> String {
    cx.config.commit_message.fill(CommitType::Records, id, &format!("{deed} {id}"))
}

/// Commits a record with its reviews. There is no command if HEAD has all of them as they are, or if git does
/// not see them.
pub fn commit(message: &str, record: &Text, cx: &Context) -> Asked<Option<Hint>> {
    let (path, reviews) = (record.path, reviews_of(&[record.path], cx));
    // A write answers before its text is saved, so git's list of changes may not have the file yet.
    let (is_changed, is_new) = match cx.facts.file_at(Some("HEAD"), path).tolerate()? {
        Ok(Some(committed)) => (!committed.lines().eq(record.content.lines()), false),
        _ => (!among(vec![path.to_owned()], cx)?.is_empty(), true),
    };
    let reviews = among(reviews?, cx)?;
    let mut paths: Vec<_> = reviews.iter().map(String::as_str).collect();
    if is_changed {
        paths.insert(0, path);
    }
    let command = match paths.as_slice() {
        [] => return Ok(None),
        [only] if *only == path && !is_new => {
            cx.shell.commit_only(&["-m", message], &[&cx.shell.pathspec(path)])
        }
        paths => save(message, paths, cx),
    };
    Ok(Some(command.why("save the record").in_role(HintRole::Save)))
}

/// The paths of these records' reviews.
pub fn reviews_of(records: &[&str], cx: &Context) -> Asked<Vec<String>> {
    let asked: Vec<_> =
        records.iter().map(|path| cx.records.reviews_of(path, cx).tolerate()).collect();
    let lists = asked.into_iter().collect::<Asked<Vec<_>>>()?;
    Ok(lists.into_iter().flat_map(Result::unwrap_or_default).collect())
}

/// Those of the paths that git lists as changed or new.
pub fn among(mut paths: Vec<String>, cx: &Context) -> Asked<Vec<String>> {
    if !paths.is_empty() {
        let changed = changes::uncommitted(cx.facts).tolerate()?.unwrap_or_default();
        paths.retain(|path| changed.iter().any(|file| file.path == *path));
    }
    Ok(paths)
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
