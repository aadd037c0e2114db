//! `set --from`: takes in the copy of the record that another branch has.
//!
//! A checkout of that copy would replace the file, and with it whatever a teammate has written since.

use super::copies::RecordCopies;
use super::fields::SET_FLAGS;
use super::record;
use super::state::{Attempt, Feature};
use crate::api::config::Config;
use crate::api::facts::Source;
use crate::api::flags::Arguments;
use crate::api::{Content, MergeVersions, Stop};
use crate::document::Document;
use crate::document::merge::Side;
use crate::issue::{Issue, Rule};
use crate::words::{quote, some_of};
use crate::workflow::{Applied, Context, Revision};

/// The value of `--from`, or `None` if this is some other `set`.
pub fn revision_in(arguments: &Arguments) -> Result<Option<String>, Stop> {
    let Some(revision) = arguments.text("from") else { return Ok(None) };
    let is_other = |key: &str| !["from", "if"].contains(&key) && arguments.is_on(key);
    if SET_FLAGS.iter().any(|flag| is_other(flag.key)) {
        return Err(Stop::usage("--from stands alone; make the other changes with a second `set`"));
    }
    Ok(Some(revision.to_owned()))
}

/// Merges this copy with the one at `revision`, and returns the text.
pub fn take_in(
    revision: &str,
    token: Option<&str>,
    record: &Source,
    cx: &Context,
) -> Result<Applied<String>, Stop> {
    let path = &record.path;
    let refuse = |rule, message: String| {
        Err(Stop::refusal(vec![Issue::new(path, rule, message)], Vec::new()))
    };
    let commit = cx.facts.commit(revision);
    let record_copies = RecordCopies::ask(record, cx);
    let (commit, record_copies) = (commit?, record_copies?);
    // The command is printed for the latest copy, which may be one that this is about to take in.
    let now = record_copies.search(cx)?.latest.map(|latest| latest.feature.attempt);
    if let Some(now) =
        now.filter(|now| token.is_some_and(|token| Attempt::from_token(token) < Some(*now)))
    {
        let revision = Revision { token: now.token(), may_be_repeat: false, offset: 0 };
        return Ok(Applied { revision: Some(revision), ..Applied::new(String::new()) });
    }
    let Some(commit) = commit else {
        return refuse(Rule::BaseUnknown, format!("{} is no commit that git has", quote(revision)));
    };
    let committed = cx.facts.file_at(Some(&commit), path);
    let fork = cx.facts.merge_base("HEAD", &[&commit]);
    let (committed, fork) = (committed?, fork?);
    let base = fork.map(|fork| cx.facts.file_at(Some(&fork), path)).transpose()?.flatten();
    // A worktree's copy stands in for the branch that it has checked out.
    let mut others = record_copies.checkouts.iter().filter(|checkout| checkout.dir.is_some());
    let holder = others.find(|other| other.branch.as_deref() == Some(revision));
    let theirs = holder.and_then(|holder| holder.text.clone()).or(committed);
    let is_deleted = theirs.is_none();
    let theirs = match theirs {
        Some(theirs) => Some(theirs),
        None => cx.facts.file_at(Some(&format!("{commit}~1")), path)?,
    };
    let theirs = match theirs {
        Some(theirs) if !is_deleted || record.text.is_some() => theirs,
        _ => {
            let message = format!("{} has no copy of the record", quote(revision));
            return refuse(Rule::FileUnreadable, message);
        }
    };
    let merged = match &record.text {
        Some(ours) if is_deleted => {
            ready_for_deletion(path, ours, base.as_ref(), &theirs, cx.config)
        }
        Some(ours) => return merged(path, ours.clone(), base, theirs, cx).map(Applied::new),
        None => theirs.open(path).map(|text| text.content.to_owned()),
    };
    merged.map(Applied::new).map_err(|issue| Stop::refusal(vec![issue], Vec::new()))
}

/// The later copy gives the position, whatever the two started from.
fn merged(
    path: &str,
    ours: Content,
    base: Option<Content>,
    theirs: Content,
    cx: &Context,
) -> Result<String, Stop> {
    let rank = |text: &Content| {
        let fields = record::read(&Document::parse(path, text).ok()?, cx.config).ok()?;
        Some(Feature::new(&fields)?.rank())
    };
    let (own, other) = (rank(&ours), rank(&theirs));
    let later = if own > other { Side::Ours } else { Side::Theirs };
    // Against a base that is ahead of one side, going back would count as that side's change.
    let base = base.filter(|base| rank(base) <= own.min(other));
    let versions = MergeVersions { base, ours: Some(ours), theirs: Some(theirs) };
    cx.records.merged(path, &versions, later, cx)
}

/// The copy as it is, if deleting it would take no line that the deleted copy lacked.
fn ready_for_deletion(
    path: &str,
    ours: &Content,
    base: Option<&Content>,
    deleted: &Content,
    config: &Config,
) -> Result<String, Issue> {
    let known: Vec<_> = base.into_iter().chain([deleted]).collect();
    let gained = record::lines_beyond(ours, &known, config);
    if gained.is_empty() {
        return Ok(ours.open(path)?.content.to_owned());
    }
    let message = format!(
        "the record was deleted there, and this copy has gained lines since: {}; move them to where they belong, then take them out here",
        some_of(gained)
    );
    Err(Issue::new(path, Rule::LinesReplaced, message))
}
