//! The flags of `init`, `set` and `decide`, decoded before any rule is applied.

use super::state::{Decision, is_member_name, member_name};
use crate::api::config::reviews::{Mode, Scope};
use crate::api::flags::{Arguments, COMMENTS, Flag, IF, KIND, TASK, Takes, no_decision};
use crate::graph::paths::Pattern;
use crate::names;
use crate::words::{one_line, quote};

pub const DEFAULT_VERB: &str = "execute";

const FILES: Flag = Flag::new(
    "files",
    Takes::OneOrMore,
    "paths",
    "The files under review. Default: the diff, or those that the subject declares",
);
const BASE: Flag = Flag::new("base", Takes::Text, "rev", "The commit that the diff starts from");

pub const INIT_FLAGS: &[Flag] = &[
    KIND,
    Flag::new("scope", Takes::OneOf(Scope::NAMES), "scope", "What is reviewed").required(),
    Flag::new("mode", Takes::OneOf(Mode::NAMES), "mode", "Who acts on the verdicts").required(),
    Flag::new("for", Takes::Text, "record", "The record that the review holds"),
    TASK,
    FILES,
    BASE,
    Flag::new("plan", Takes::Text, "file", "The plan's text, where the subject has none"),
    Flag::new("about", Takes::LongText, "text", "What the work is about, to match topics against"),
    Flag::new("verb", Takes::Text, "verb", "The verb of the standing mandates (default: execute)"),
    Flag::new(
        "members",
        Takes::OneOrMore,
        "names",
        "Reviewers to ask, besides any that the cabinet gives",
    ),
];

pub const SET_FLAGS: &[Flag] = &[
    Flag::new("verdict", Takes::File, "file", "One verdict or an array, as JSON"),
    Flag::new("member", Takes::Text, "name", "Whose verdict it is, if it does not say"),
    Flag::new(
        "baseline_failures",
        Takes::File,
        "file",
        "What failed before the work: names on lines, or JSON",
    ),
    Flag::new("failures", Takes::File, "file", "What fails now, in the same form"),
    FILES,
    BASE,
    Flag::new("members", Takes::OneOrMore, "names", "Reviewers to add"),
    Flag::new("note", Takes::LongText, "text", "Append to the Log"),
    IF,
];

pub const DECIDE_FLAGS: &[Flag] = &[
    Flag::new("decision", Takes::OneOf(Decision::NAMES), "decision", "What the person decided")
        .required(),
    Flag::new("reason", Takes::LongText, "text", "Why; an override needs it"),
    COMMENTS,
    IF,
];

pub struct Start {
    pub scope: Scope,
    pub mode: Mode,
    pub subject: Option<String>,
    pub task: Option<String>,
    pub files: Vec<String>,
    pub base: Option<String>,
    pub plan: Option<String>,
    pub about: Option<String>,
    pub verb: String,
    pub members: Vec<String>,
}

pub enum Change {
    Set(Update),
    Decide { decision: Decision, reason: Option<String> },
}

/// The texts are as they were given. What is wrong with them is a refusal, not wrong usage.
#[derive(Default, PartialEq)]
pub struct Update {
    pub verdicts: Option<String>,
    pub member: Option<String>,
    pub baseline: Option<String>,
    pub failures: Option<String>,
    pub files: Option<Vec<String>>,
    pub base: Option<String>,
    pub members: Vec<String>,
    pub note: Option<String>,
}

impl Start {
    pub fn decode(arguments: &Arguments) -> Result<Self, String> {
        let owned = |key| arguments.text(key).map(one_line).filter(|text| !text.is_empty());
        if owned("task").is_some() && owned("for").is_none() {
            return Err("--task needs --for, the record that has the task".to_owned());
        }
        Ok(Self {
            scope: required(arguments, "scope", Scope::named, Scope::NAMES)?,
            mode: required(arguments, "mode", Mode::named, Mode::NAMES)?,
            subject: arguments.text("for").map(str::to_owned),
            task: owned("task"),
            files: files(arguments)?.unwrap_or_default(),
            base: owned("base"),
            plan: arguments.file("plan")?,
            about: arguments
                .prose("about")?
                .as_deref()
                .map(one_line)
                .filter(|text| !text.is_empty()),
            verb: owned("verb").map_or(DEFAULT_VERB.to_owned(), |verb| verb.to_lowercase()),
            members: members(arguments.list("members").unwrap_or_default())?,
        })
    }
}

impl Change {
    pub fn set(arguments: &Arguments) -> Result<Self, String> {
        let owned = |key| arguments.text(key).map(str::to_owned);
        let update = Update {
            verdicts: owned("verdict"),
            member: owned("member"),
            baseline: owned("baseline_failures"),
            failures: owned("failures"),
            files: files(arguments)?,
            base: owned("base"),
            members: members(arguments.list("members").unwrap_or_default())?,
            note: arguments.prose("note")?.filter(|note| !note.is_empty()),
        };
        match update {
            Update { member: Some(_), verdicts: None, .. } => {
                Err("--member needs --verdict".to_owned())
            }
            _ if update == Update::default() => Err("there is nothing to set".to_owned()),
            _ => Ok(Self::Set(update)),
        }
    }

    pub fn decide(arguments: &Arguments) -> Result<Self, String> {
        let given = arguments.text("decision").unwrap_or_default();
        let decision = Decision::named(given)
            .ok_or_else(|| no_decision(given, "a review", Decision::NAMES))?;
        let reason = arguments.prose("reason")?.filter(|reason| !reason.is_empty());
        Ok(Self::Decide { decision, reason })
    }
}

pub fn members<'n>(names: impl IntoIterator<Item = &'n str>) -> Result<Vec<String>, String> {
    let check = |name: String| {
        if is_member_name(&name) {
            Ok(name)
        } else {
            Err(format!("{} is no member's name: use letters, digits and `-`", quote(&name)))
        }
    };
    names.into_iter().map(member_name).map(check).collect()
}

fn required<T>(
    arguments: &Arguments,
    key: &str,
    read: fn(&str) -> Option<T>,
    legal: &[&str],
) -> Result<T, String> {
    let word = arguments.word(key, read, legal)?;
    word.ok_or_else(|| format!("a review needs --{key}: {}", legal.join(", ")))
}

fn files(arguments: &Arguments) -> Result<Option<Vec<String>>, String> {
    let plain = |path: &str| match names::inside_project(path) {
        Some(path) => Ok(Pattern::new(&path).as_str().to_owned()),
        None => {
            Err(format!("--files takes paths from the project's root, and {} is none", quote(path)))
        }
    };
    let Some(paths) = arguments.list("files") else { return Ok(None) };
    let mut files = paths.into_iter().map(plain).collect::<Result<Vec<_>, _>>()?;
    files.sort();
    files.dedup();
    Ok(Some(files))
}
