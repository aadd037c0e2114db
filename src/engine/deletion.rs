//! A record that holds work back cannot be deleted, since its gate or its halt would go with it.

use super::examine::examine;
use super::range::Versions;
use super::{catalogue, inherited};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{Comparison, Content};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::{Context, Findings};

/// `kept` are the records that the commit adds or changes, and `versions` those that its range does.
pub fn check(
    commit: &Comparison,
    kept: &[Source],
    versions: &[Versions],
    cx: &Context,
) -> Asked<Findings> {
    let mut findings = Findings::default();
    let mut deleted: Vec<_> = commit
        .before
        .iter()
        .filter(|old| inherited::is_deleted(&old.path, commit))
        .cloned()
        .collect();
    // A range may have ended the work first, or have both made and deleted the record.
    for Versions { last, deleted: text, .. } in versions.iter().filter(|one| one.deleted.is_some())
    {
        deleted.retain(|old| old.path != last.path);
        deleted.push(Source { path: last.path.clone(), text: text.clone() });
    }
    let is_moved = |old: &Source| {
        let name = catalogue::bare_id(&old.path);
        kept.iter().any(|new| {
            let is_new = commit.before.iter().any(|it| it.path == new.path && it.text.is_none());
            is_new
                && !names::is_companion(&new.path)
                && (catalogue::bare_id(&new.path) == name || new.text == old.text)
        })
    };
    let asked: Vec<_> = deleted
        .iter()
        .filter(|old| !names::is_companion(&old.path) && !is_moved(old))
        .filter_map(|old| Some((old, objection(old, old.text.as_ref()?, cx).tolerate())))
        .collect();
    for (old, objection) in asked {
        match objection? {
            Ok(issue) => findings.issues.extend(issue),
            Err(why) => findings.skip(&old.path, "deleted records", why.reason),
        }
    }
    Ok(findings)
}

fn objection(old: &Source, text: &Content, cx: &Context) -> Asked<Option<Issue>> {
    let kind = catalogue::kind_of(old, cx.config);
    let Some(record) = examine(kind, &old.path, text, cx.config).written else { return Ok(None) };
    let Some(hold) = record.hold(cx)? else { return Ok(None) };
    let cancel =
        cx.shell.handoff("decide").on(kind.id_of(&old.path)).decision("cancel").why("").run;
    let restore =
        cx.shell.git(&["checkout", "HEAD", "--", &cx.shell.pathspec(&old.path)]).why("").run;
    let message = format!(
        "this deletes the record while {hold}, and only a person ends that; put the file back, as with `{restore}` before it is committed. Once a person has run `{cancel}` and that is committed, it may go"
    );
    Ok(Some(Issue::new(&old.path, Rule::RecordDeleted, message)))
}
