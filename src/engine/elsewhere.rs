//! The gates and halts that wait in other worktrees, where nobody who looks at this one would see them.

use super::catalogue::{self, KINDS};
use super::erased::RecordKind;
use super::examine::examine;
use crate::api::facts::{Asked, Source, Tolerate, Worktree};
use crate::api::{Content, WaitingElsewhere};
use crate::names;
use crate::work::worktrees::{self, OtherCopy};
use crate::workflow::Context;
use crate::workflow::location::Role;

/// A worktree that cannot be read has none. A feature answers for its latest copy by itself, wherever that is.
pub fn waiting(cx: &Context) -> Asked<Vec<WaitingElsewhere>> {
    let worktrees = worktrees::all(cx).tolerate()?.unwrap_or_default();
    let mut asked = Vec::new();
    for worktree in &worktrees {
        let kinds = KINDS.iter().filter(|kind| kind.role() != Role::Phases);
        asked.extend(kinds.map(|kind| of_kind(*kind, worktree, cx).tolerate()));
    }
    let lists = asked.into_iter().collect::<Asked<Vec<_>>>()?;
    Ok(lists.into_iter().flat_map(Result::unwrap_or_default).collect())
}

/// Whether a record waits in another worktree, and has nothing of its own that waits.
pub fn is_only_there(record: &Source, waiting: &[WaitingElsewhere], cx: &Context) -> bool {
    let there = waiting.iter().find(|one| one.path == record.path);
    there.zip(record.text.as_ref()).is_some_and(|(there, text)| {
        awaited_in(catalogue::get(there.kind), &record.path, text, cx).is_none()
    })
}

fn awaited_in(kind: RecordKind, path: &str, text: &Content, cx: &Context) -> Option<String> {
    examine(kind, path, text, cx.config).valid()?.awaited()
}

fn of_kind(kind: RecordKind, worktree: &Worktree, cx: &Context) -> Asked<Vec<WaitingElsewhere>> {
    let (folder, suffix) = (cx.config.folder(kind.kind()), kind.description().suffix);
    let mut paths = cx.facts.worktree_files_below(&worktree.dir, folder, suffix)?;
    paths.retain(|path| kind.holds(path, cx.config) && !names::is_companion(path));
    let asked: Vec<_> = paths.iter().map(|path| in_record(kind, path, worktree, cx)).collect();
    asked.into_iter().filter_map(Result::transpose).collect()
}

fn in_record(
    kind: RecordKind,
    path: &str,
    worktree: &Worktree,
    cx: &Context,
) -> Asked<Option<WaitingElsewhere>> {
    let awaited = |text: &Content| awaited_in(kind, path, text, cx);
    let (own, theirs) = (cx.facts.read_file(path), cx.facts.worktree_file(&worktree.dir, path));
    let (own, theirs) = (own?, theirs?);
    let reason = theirs.as_ref().filter(|_| theirs != own).and_then(awaited);
    let Some(reason) =
        reason.filter(|reason| own.as_ref().and_then(awaited).as_ref() != Some(reason))
    else {
        return Ok(None);
    };
    // A worktree that was cut while the gate waited still has it, long after it was answered here.
    let Some(OtherCopy { place, base, .. }) = worktrees::copy_in(worktree, path, "", cx)? else {
        return Ok(None);
    };
    if base.as_ref().and_then(awaited).as_ref() == Some(&reason) {
        return Ok(None);
    }
    let (id, path) = (kind.id_of(path).to_owned(), path.to_owned());
    Ok(Some(WaitingElsewhere {
        id,
        kind: kind.kind(),
        path,
        dir: place.dir,
        branch: place.branch,
        reason,
    }))
}
