//! `set --from`: takes in the copy of the record that another branch has.
//!
//! A checkout of that copy would replace the file, and with it whatever a teammate has written since.

use super::copies::RecordCopies;
use super::fields::{Key, SET_FLAGS};
use super::record::{self, Fields};
use super::state::{Attempt, Feature};
use crate::api::config::Config;
use crate::api::facts::Source;
use crate::api::flags::Arguments;
use crate::api::{Content, Stop};
use crate::document::formatter::respelling::line_key;
use crate::document::log::Log;
use crate::document::mapping::Entry;
use crate::document::text::Text;
use crate::document::yaml::Node;
use crate::document::{Document, merge};
use crate::issue::{Issue, Rule};
use crate::words::{quote, some_of};
use crate::workflow::{Applied, Context, Revision};

/// The keys that are no part of a position, so that each follows whichever side changed it.
const SETTINGS: [Key; 3] = [Key::Domain, Key::Surface, Key::Layers];

const DISPLACED: &str = "note: two copies changed one key, and this value gave way:";

/// One side of the merge.
struct Copy<'a> {
    document: Document<'a>,
    fields: Fields,
}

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
    let sides = Sides { path, base: base.as_ref(), ours: record.text.as_ref(), theirs: &theirs };
    let merged =
        if is_deleted { sides.ready_for_deletion(cx.config) } else { sides.merged(cx.config) };
    merged.map(Applied::new).map_err(|issue| Stop::refusal(vec![issue], Vec::new()))
}

/// `ours` is the work tree's copy. `base` is the one where the two branches parted.
struct Sides<'a> {
    path: &'a str,
    base: Option<&'a Content>,
    ours: Option<&'a Content>,
    theirs: &'a Content,
}

impl Sides<'_> {
    fn merged(&self, config: &Config) -> Result<String, Issue> {
        let theirs = Copy::read(self.path, self.theirs, config)?;
        let Some(ours) = self.ours else { return Ok(theirs.document.text.content.to_owned()) };
        let ours = Copy::read(self.path, ours, config)?;
        let base = self.base.and_then(|base| Copy::read(self.path, base, config).ok());
        let fields =
            merged_fields(base.as_ref().map(|base| &base.fields), &ours.fields, &theirs.fields);

        let (their_rest, mut displaced) = without_rival_keys(base.as_ref(), &ours, &theirs, config);
        let theirs = Copy::read(self.path, &their_rest, config)?;
        for side in [&ours, &theirs] {
            displaced.extend(side.settings_lost(base.as_ref(), &fields, config));
        }

        // With the same state written into all three, only prose and other people's keys differ.
        let respelt = spelt_differently(&ours, &theirs, &fields, config)?;
        let aligned = |copy: &Copy| copy.with(&fields, &respelt, config);
        let base = base.as_ref().map(aligned).transpose()?.unwrap_or_default();
        let (our_text, their_text) = (aligned(&ours)?, aligned(&theirs)?);
        let merged = merge::keeping_both(&lines(&base), &lines(&our_text), &lines(&their_text));

        let text = if merged == lines(&our_text) {
            ours.with(&fields, &[], config)?
        } else {
            let original = &ours.document.text;
            let eol = original.line_ending();
            format!("{}{}{eol}", original.slice(0..original.whole().start), merged.join(eol))
        };
        displaced.iter().try_fold(text, |text, line| logged(self.path, text, line))
    }

    /// The copy as it is, if deleting it would take no line that the deleted copy lacked.
    fn ready_for_deletion(&self, config: &Config) -> Result<String, Issue> {
        let Some(ours) = self.ours else { return Ok(String::new()) };
        let known: Vec<_> = self.base.into_iter().chain([self.theirs]).collect();
        let gained = record::lines_beyond(ours, &known, config);
        if gained.is_empty() {
            return Ok(ours.open(self.path)?.content.to_owned());
        }
        let message = format!(
            "the record was deleted there, and this copy has gained lines since: {}; move them to where they belong, then take them out here",
            some_of(gained)
        );
        Err(Issue::new(self.path, Rule::LinesReplaced, message))
    }
}

impl<'a> Copy<'a> {
    fn read(path: &'a str, content: &'a Content, config: &Config) -> Result<Self, Issue> {
        let document = Document::parse(path, content)?;
        match record::read(&document, config) {
            Ok(fields) => Ok(Self { document, fields }),
            Err(issues) => Err(issues.into_iter().next().unwrap_or_else(|| {
                Issue::new(path, Rule::InvalidValue, "a copy of the record cannot be read")
            })),
        }
    }

    /// The settings that this side changed, and that the merge gives another value.
    fn settings_lost(&self, base: Option<&Copy>, merged: &Fields, config: &Config) -> Vec<String> {
        let is_lost = |key: &Key| {
            let own = self.fields.get(*key);
            own.is_some()
                && own != merged.get(*key)
                && own != base.and_then(|base| base.fields.get(*key))
        };
        let lost = SETTINGS.into_iter().filter(is_lost);
        let entries = lost.filter_map(|key| record::entry_of(key, &self.document, config));
        entries.map(|entry| self.line_of(entry)).collect()
    }

    fn line_of(&self, entry: &Entry) -> String {
        format!("{}: {}", entry.key, entry.source(&self.document.text).unwrap_or_default())
    }

    fn node_of(&self, key: &str) -> Option<&Node> {
        self.document.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.node)
    }

    /// Its text with these fields. The keys in `respelt` are written afresh even if their values stay.
    fn with(&self, fields: &Fields, respelt: &[Key], config: &Config) -> Result<String, Issue> {
        let mut before = self.fields.clone();
        for key in respelt.iter().filter(|key| fields.get(**key).is_some()) {
            before.put(*key, None);
        }
        let (edits, _) = record::write(&before, fields, &self.document, config)?;
        Ok(self.document.text.splice(edits).unwrap_or_default())
    }
}

/// Removes from their text the other tools' keys that both sides changed. Also returns the lines of
/// the keys on which the sides disagree.
fn without_rival_keys(
    base: Option<&Copy>,
    ours: &Copy,
    theirs: &Copy,
    config: &Config,
) -> (Content, Vec<String>) {
    let text = &theirs.document.text;
    let mut removals = Vec::new();
    let mut displaced = Vec::new();
    for entry in theirs.document.entries() {
        let old = base.and_then(|base| base.node_of(&entry.key));
        let Some(own) = ours.node_of(&entry.key) else { continue };
        let is_foreign = record::key_spelt(&entry.key, config).is_none();
        if is_foreign && old != Some(own) && old != Some(&entry.node) {
            removals.extend(entry.remove(text));
            if *own != entry.node {
                displaced.push(theirs.line_of(entry));
            }
        }
    }
    (Content::Text(text.splice(removals).unwrap_or_default()), displaced)
}

/// Adds a displaced value to the log, since its key has room for only one.
fn logged(path: &str, text: String, line: &str) -> Result<String, Issue> {
    if line_key(&text).contains(&line_key(&format!("{DISPLACED} {line}"))) {
        return Ok(text);
    }
    let content = Content::Text(text);
    let document = Document::parse(path, &content)?;
    let entry = Log::find(&document, record::LOG).append(&format!("{DISPLACED} {line}"));
    Ok(document.text.splice(vec![entry]).unwrap_or_default())
}

/// A position moves as a whole, so the later side gives all of it.
fn merged_fields(base: Option<&Fields>, ours: &Fields, theirs: &Fields) -> Fields {
    let rank = |fields: &Fields| Feature::new(fields).map(|feature| feature.rank());
    let is_level = rank(ours) == rank(theirs);
    let mut merged = if rank(ours) > rank(theirs) { ours.clone() } else { theirs.clone() };
    let Some(base) = base else { return merged };
    for key in Key::ALL.iter().copied().filter(|key| is_level || SETTINGS.contains(key)) {
        if theirs.get(key) == base.get(key) {
            merged.put(key, ours.get(key).cloned());
        } else if ours.get(key) == base.get(key) {
            merged.put(key, theirs.get(key).cloned());
        }
    }
    merged
}

/// The keys whose one value the sides would spell in two ways, as after a formatter has run on one.
fn spelt_differently(
    ours: &Copy,
    theirs: &Copy,
    fields: &Fields,
    config: &Config,
) -> Result<Vec<Key>, Issue> {
    let spellings = |copy: &Copy| -> Result<Vec<Option<String>>, Issue> {
        let content = Content::Text(copy.with(fields, &[], config)?);
        let document = Document::parse(copy.document.text.path, &content)?;
        let spelling = |key: &Key| {
            let source = record::entry_of(*key, &document, config)?.source(&document.text)?;
            Some(source.replace('\r', ""))
        };
        Ok(Key::ALL.iter().map(spelling).collect())
    };
    let pairs = spellings(ours)?.into_iter().zip(spellings(theirs)?);
    let differing = Key::ALL.iter().zip(pairs).filter(|(_, (one, other))| one != other);
    Ok(differing.map(|(key, _)| *key).collect())
}

fn lines(content: &str) -> Vec<&str> {
    let text = Text::new("", content);
    text.lines(text.whole()).map(|line| line.content).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(state: &str, body: &str) -> Content {
        let head = "schema_version: 1\nid: F\nfeature_branch: f\nlayers: [unit]\nround: 1";
        Content::Text(format!("---\n{head}\n{state}\n---\n{body}"))
    }

    fn merge(base: &Content, ours: &Content, theirs: &Content) -> Content {
        let sides = Sides { path: "F.md", base: Some(base), ours: Some(ours), theirs };
        Content::Text(sides.merged(&Config::default()).unwrap())
    }

    const STARTED: &str = "phase: 0\nphase_status: in_progress\nactive_branch: w";
    const IN_REVIEW: &str = "phase: 0\nphase_status: in_review\nactive_branch: w";

    #[test]
    fn the_later_state_comes_with_both_sides_lines() {
        let merged = merge(
            &record(STARTED, "Plan\n"),
            &record(&format!("{STARTED}\nowner: pm"), "Plan\nTheir line\n"),
            &record(IN_REVIEW, "Plan\nOur note\n"),
        );
        assert_eq!(
            merged,
            record(&format!("{IN_REVIEW}\nowner: pm"), "Plan\nTheir line\nOur note\n")
        );
    }

    #[test]
    fn an_earlier_copy_gives_only_its_lines() {
        let merged =
            merge(&record(STARTED, ""), &record(IN_REVIEW, ""), &record(STARTED, "Late\n"));
        assert_eq!(merged, record(IN_REVIEW, "Late\n"));
    }

    #[test]
    fn a_formatters_quotes_make_no_second_key() {
        let with = |domain: &str, body| record(&format!("{IN_REVIEW}\ndomain: {domain}"), body);
        let merged =
            merge(&record(STARTED, ""), &with("'a, b'", "One\n"), &with("a,\n  b", "Two\n"));
        assert_eq!(merged, with("\"a, b\"", "One\nTwo\n"));
    }

    #[test]
    fn where_both_sides_changed_a_key_the_log_keeps_the_other_value() {
        let with = |keys: &str| record(&format!("{IN_REVIEW}\n{keys}"), "\n## Dev Log\n");
        let base = with("domain: a");
        let theirs = with("team: x\nowner: me\ndomain: c");
        let merged = merge(&base, &with("domain: b\nowner: mate\nteam: x"), &theirs);
        let log = format!("\n## Dev Log\n\n- {DISPLACED} owner: me\n- {DISPLACED} domain: b\n");
        assert_eq!(merged, record(&format!("{IN_REVIEW}\ndomain: c\nowner: mate\nteam: x"), &log));
        assert_eq!(merge(&base, &merged, &theirs), merged);
    }

    #[test]
    fn a_deletion_waits_for_lines_that_it_never_saw() {
        let deleted = record(IN_REVIEW, "Plan\n");
        let config = Config::default();
        let check = |ours: &Content| {
            Sides { path: "F.md", base: None, ours: Some(ours), theirs: &deleted }
                .ready_for_deletion(&config)
        };
        assert!(check(&record(STARTED, "Plan\n")).is_ok());
        assert_eq!(check(&record(STARTED, "Plan\nNew\n")).unwrap_err().rule, Rule::LinesReplaced);
    }
}
