//! Selection, escalation and the merge delta, for workflow scripts that keep no record.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::cabinet::Cabinet;
use super::change::{self, DEFAULT_VERB};
use super::delta::{self, MergeDelta};
use super::escalation::{self, Escalation};
use super::selection::{self, Occasion};
use super::verdict;
use crate::api::Failure;
use crate::api::config::reviews::{Mode, Scope};
use crate::api::flags::text_of;
use crate::api::{Answer, Stop};
use crate::graph::paths::Pattern;
use crate::issue::{Issue, Rule};
use crate::words::{quote, suggest};
use crate::workflow::Context;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SelectQuery {
    /// Default: `pre-commit`. Only `file-group` chooses differently.
    #[cfg_attr(test, ts(type = r#"ReviewInit["scope"]"#, optional))]
    pub scope: Option<String>,
    /// Default: `execute`.
    pub verb: Option<String>,
    pub files: Option<Vec<String>>,
    /// The text to match topics against.
    pub about: Option<String>,
    pub members: Option<Vec<String>>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct EscalateQuery {
    #[cfg_attr(test, ts(type = r#"ReviewInit["mode"]"#))]
    pub mode: String,
    #[cfg_attr(test, ts(type = "string | object"))]
    pub verdicts: Value,
    /// Who was asked. Default: those who answered.
    pub members: Option<Vec<String>>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct DeltaQuery {
    #[cfg_attr(test, ts(type = "string | object | null", optional))]
    pub baseline: Option<Value>,
    #[cfg_attr(test, ts(type = "string | object"))]
    pub failures: Value,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Selection {
    pub members: Vec<Chosen>,
    /// The cabinet's files that could not be read.
    pub issues: Vec<Issue>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chosen {
    pub name: String,
    pub why: String,
    pub skill: Option<String>,
    pub directive: Option<String>,
}

pub fn select(query: &SelectQuery, cx: &Context) -> Result<Selection, Stop> {
    let scope =
        word(query.scope.as_deref().unwrap_or(Scope::PreCommit.name()), Scope::named, Scope::NAMES);
    let (scope, named) = (scope?, members(&query.members)?);
    let (cabinet, verb) = (Cabinet::read(cx)?, query.verb.as_deref().unwrap_or(DEFAULT_VERB));
    let files: Vec<_> =
        query.files.iter().flatten().map(|file| Pattern::new(file).as_str().to_owned()).collect();
    let occasion = Occasion {
        scope,
        verb,
        files: &files,
        description: query.about.as_deref().unwrap_or_default(),
        named: &named,
    };
    let members = selection::select(&cabinet, &occasion).into_iter().map(|member| {
        let candidate = cabinet.find(&member.name);
        let (skill, directive) = (
            candidate.and_then(|candidate| candidate.skill.clone()),
            candidate.and_then(|candidate| candidate.directive(verb)),
        );
        Chosen {
            name: member.name,
            why: member.why,
            skill,
            directive: directive.map(str::to_owned),
        }
    });
    Ok(Selection { members: members.collect(), issues: cabinet.warnings })
}

pub fn escalate(query: &EscalateQuery, _: &Context) -> Result<Escalation, Stop> {
    let (mode, asked) = (word(&query.mode, Mode::named, Mode::NAMES)?, members(&query.members)?);
    let asked: Vec<_> = asked.iter().map(String::as_str).collect();
    let reader = verdict::Reader {
        mode,
        members: query.members.is_some().then_some(&asked),
        unnamed: None,
        faults: Vec::new(),
    };
    let verdicts = reader
        .read(&text_of(&query.verdicts))
        .map_err(|faults| refusal("verdicts", Rule::InvalidVerdict, faults))?;
    Ok(escalation::escalate(mode, &asked, &verdicts.iter().collect::<Vec<_>>()))
}

pub fn merge_delta(query: &DeltaQuery, _: &Context) -> Result<MergeDelta, Stop> {
    let names = |what, list: &Value| {
        let names = if list.is_null() {
            Err("this must be a list".to_owned())
        } else {
            delta::names_in(&text_of(list))
        };
        names.map_err(|fault| refusal(what, Rule::InvalidValue, vec![fault]))
    };
    let baseline = query.baseline.as_ref().map(|list| names("baseline", list)).transpose()?;
    Ok(delta::compare(baseline.as_deref(), &names("failures", &query.failures)?))
}

fn word<T>(given: &str, read: fn(&str) -> Option<T>, legal: &[&str]) -> Result<T, Failure> {
    read(given).ok_or_else(|| {
        Failure::usage(format!("{} is not allowed here; {}", quote(given), suggest(given, legal)))
    })
}

fn members(names: &Option<Vec<String>>) -> Result<Vec<String>, Failure> {
    change::members(names.iter().flatten().map(String::as_str)).map_err(Failure::usage)
}

fn refusal(argument: &str, rule: Rule, faults: Vec<String>) -> Failure {
    Failure::refusal(
        faults.into_iter().map(|fault| Issue::new(argument, rule, fault)).collect(),
        Vec::new(),
    )
}

impl Answer for Selection {}
impl Answer for Escalation {}
impl Answer for MergeDelta {}
