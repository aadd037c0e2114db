//! A record that holds work back cannot be deleted, since its gate or its halt would go with it.

use itertools::Itertools;

use super::examine::examine;
use super::{catalogue, inherited};
use crate::api::facts::{Asked, Source, Tolerate};
use crate::api::{CommitRange, Comparison, Content};
use crate::issue::{Issue, Rule};
use crate::workflow::{Context, Findings};

/// `kept` are the records that the commit adds or changes.
pub fn check(commit: &Comparison, kept: &[Source], cx: &Context) -> Asked<Findings> {
    let mut findings = Findings::default();
    let mut deleted: Vec<_> = commit
        .before
        .iter()
        .filter(|old| inherited::is_deleted(&old.path, commit))
        .cloned()
        .collect();
    if let Some(range) = &commit.range {
        match last_versions(range, cx).tolerate()? {
            Ok(last) => {
                deleted.retain(|old| last.iter().all(|later| later.path != old.path));
                deleted.extend(last);
            }
            Err(why) => findings.skip("", "deleted records", why.reason),
        }
    }
    let is_moved = |old: &Source| {
        let name = catalogue::bare_id(&old.path);
        kept.iter().any(|new| {
            let is_new = commit.before.iter().any(|it| it.path == new.path && it.text.is_none());
            is_new && (catalogue::bare_id(&new.path) == name || new.text == old.text)
        })
    };
    let asked: Vec<_> = deleted
        .iter()
        .filter(|old| !is_moved(old))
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

/// Each record that a range deletes for good, as it was just before. The range may have ended its work
/// first, or have both made and deleted it, so the range's base cannot tell.
fn last_versions(CommitRange { base, tip }: &CommitRange, cx: &Context) -> Asked<Vec<Source>> {
    let commits = cx.facts.history(Some(base), tip, false, None)?.unwrap_or_default();
    let changes = commits.iter().rev().flat_map(|commit| {
        commit.files.iter().map(move |file| (&file.path, file.blob.is_none(), &commit.id))
    });
    let asked: Vec<_> = changes
        .filter(|(path, ..)| catalogue::is_record_path(path, cx.config))
        .unique_by(|(path, ..)| *path)
        .filter(|(_, is_deleted, _)| *is_deleted)
        .map(|(path, _, commit)| (path, cx.facts.file_at(Some(&format!("{commit}~")), path)))
        .collect();
    asked.into_iter().map(|(path, text)| Ok(Source { path: path.clone(), text: text? })).collect()
}

fn objection(old: &Source, text: &Content, cx: &Context) -> Asked<Option<Issue>> {
    let kind = catalogue::kind_of(old, cx.config);
    let Some(record) = examine(kind, &old.path, text, cx.config).written else { return Ok(None) };
    let Some(hold) = record.hold(cx)? else { return Ok(None) };
    let cancel =
        cx.shell.handoff("decide").on(kind.id_of(&old.path)).decision("cancel").why("").run;
    let message = format!(
        "this deletes the record while {hold}, and only a person ends that; put the file back. Once a person has run `{cancel}` and that is committed, it may go"
    );
    Ok(Some(Issue::new(&old.path, Rule::RecordDeleted, message)))
}
