//! `resolve`: merges the records that git has left in conflict.

use rustc_hash::FxHashSet;

use super::merge::{Copies, is_ours};
use crate::api::{
    Companion, ConflictedFile, Content, Hint, MergeVersions, ResolveAnswer, ResolveRequest, Stop,
};
use crate::document::Document;
use crate::document::merge::{Side, markers};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::workflow::Context;

pub fn resolve_conflicts(request: &ResolveRequest, cx: &Context) -> Result<ResolveAnswer, Stop> {
    let mut answer = ResolveAnswer::default();
    let mut to_stage = Vec::new();
    for file in &request.files {
        let ConflictedFile { path, text, versions } = file;
        let sides = versions.iter().flat_map(|one| [&one.ours, &one.theirs]);
        let mut texts = sides.chain([text]).flatten();
        if !texts.any(|text| is_ours(path, text, cx)) {
            let message = "this is no record, so its conflict is yours to resolve by hand";
            answer.issues.push(Issue::new(path, Rule::NotARecord, message));
            continue;
        }
        match outcome(file, request.take, cx)? {
            Outcome::Untouched if versions.is_none() => continue,
            Outcome::Untouched => {}
            Outcome::Merged(merged) => answer
                .files
                .push(Companion { path: path.clone(), text: as_checked_out(merged, file) }),
            Outcome::Disputed { reasons, choices } => {
                let issue = |reason| Issue::new(path, Rule::SidesDisagree, reason);
                answer.issues.extend(reasons.into_iter().map(issue));
                answer.choices.extend(choices);
                continue;
            }
        }
        answer.resolved.push(path.clone());
        to_stage.extend(versions.as_ref().map(|_| cx.shell.pathspec(path)));
    }
    if answer.resolved.is_empty() && answer.issues.is_empty() {
        answer.note = Some("no record has a conflict".to_owned());
    }
    if !to_stage.is_empty() {
        let add = to_stage.iter().fold(cx.shell.git(&["add"]), |add, path| add.args(&[path]));
        answer.help.push(add.why("tell git, then go on with what it was doing"));
    }
    Ok(answer)
}

enum Outcome {
    /// It has no markers, so somebody has resolved it already.
    Untouched,
    Merged(String),
    Disputed {
        reasons: Vec<String>,
        choices: Vec<Hint>,
    },
}

fn outcome(file: &ConflictedFile, take: Option<Side>, cx: &Context) -> Result<Outcome, Stop> {
    let path = &file.path;
    if let Some(MergeVersions { ours, theirs, .. }) = &file.versions
        && ours.is_some() != theirs.is_some()
    {
        return Ok(deleted_by(if ours.is_some() { Side::Theirs } else { Side::Ours }, path, cx));
    }
    // Markers that only a code block has are a sample, unless git has put them there.
    let fault = file.text.as_ref().and_then(|text| Document::parse(path, text).err());
    if file.versions.is_none() && fault.is_none() {
        return Ok(Outcome::Untouched);
    }
    let Some(versions) = versions_of(file) else {
        let Some(marker) = fault.filter(|fault| fault.rule == Rule::ConflictMarker) else {
            return Ok(Outcome::Untouched);
        };
        let reason = format!(
            "the conflict marker on line {} has lost the others that go with it; remove it by hand",
            marker.line
        );
        return Ok(Outcome::Disputed { reasons: vec![reason], choices: Vec::new() });
    };
    let copies = Copies::read(path, &versions, cx)?;
    if let Some(side) = take {
        return Ok(Outcome::Merged(copies.taking(side, cx)?));
    }
    let merged = copies.merged(markers::USUAL_SIZE, cx)?;
    if merged.conflicts.is_empty() {
        return Ok(Outcome::Merged(merged.text));
    }
    let choice = |side: Side| {
        let resolve = cx.shell.handoff("resolve").on(&cx.shell.path(path));
        resolve
            .with("take", side.name())
            .why(format!("let {} win these; the rest is merged", side.name()))
    };
    Ok(Outcome::Disputed { reasons: merged.conflicts, choices: Side::BOTH.map(choice).into() })
}

/// The index may have LF where the work tree has CRLF.
fn as_checked_out(merged: String, file: &ConflictedFile) -> String {
    match &file.text {
        Some(Content::Text(own)) if !merged.contains('\r') => {
            merged.replace('\n', Text::new("", own).line_ending())
        }
        _ => merged,
    }
}

fn deleted_by(side: Side, path: &str, cx: &Context) -> Outcome {
    let reason = format!("{} deleted it, and {} changed it", side.name(), side.other().name());
    let pathspec = cx.shell.pathspec(path);
    let choices = vec![
        cx.shell.git(&["add", &pathspec]).why("keep it, with the changes"),
        cx.shell.git(&["rm", &pathspec]).why("delete it"),
    ];
    Outcome::Disputed { reasons: vec![reason], choices }
}

/// The index has each side whole, where git's markers have mixed them. But the file counts once it has a
/// line that the index lacks, since somebody has begun to resolve it.
fn versions_of(ConflictedFile { text, versions, .. }: &ConflictedFile) -> Option<MergeVersions> {
    let Some(Content::Text(text)) = text else { return versions.clone() };
    let Some(marked) = markers::sides_in(text) else {
        // Where a merge driver could not be run, git leaves our side alone, with no markers.
        let is_ours =
            |one: &MergeVersions| one.ours.iter().flat_map(Content::lines).eq(text.lines());
        return versions.clone().filter(is_ours);
    };
    let staged = versions.iter().flat_map(|one| [&one.base, &one.ours, &one.theirs]).flatten();
    let known: FxHashSet<_> = staged.flat_map(Content::lines).collect();
    let mut lines = marked.ours.lines().chain(marked.theirs.lines());
    if versions.is_some() && lines.all(|line| line.is_empty() || known.contains(line)) {
        return versions.clone();
    }
    let marked = marked.map(|text| Some(Content::Text(text)));
    let base = versions.as_ref().map_or(marked.base, |staged| staged.base.clone());
    Some(MergeVersions { base, ours: marked.ours, theirs: marked.theirs })
}
