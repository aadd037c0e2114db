//! `decide waive`: a person lets work go on in spite of a failure, a changed check or a changed test.

use super::checks::append::append;
use super::checks::linked::judge_ahead;
use super::checks::ways_on::{WAIVER_MARK, waiver_token};
use super::erased::{Record, RecordKind};
use super::failures::where_it_stands;
use super::written::{answer, unchanged};
use crate::api::flags::{Arguments, IF, ONLY, TASK, Verb};
use crate::api::{Stop, WriteAnswer};
use crate::issue::{Issue, Rule};
use crate::words::{one_line, quote, some_of};
use crate::work::checks::Judge;
use crate::work::checks::log::{Entry, Waiver, Waivers};
use crate::workflow::{Context, Purpose};

pub fn is_asked_for(kind: RecordKind, verb: Verb, arguments: &Arguments) -> bool {
    let decision = arguments.text("decision").unwrap_or_default();
    kind.has_checks && verb == Verb::Decide && decision.eq_ignore_ascii_case("waive")
}

/// `None` if nothing of the checks is meant, and the kind has a `waive` of its own.
pub fn waive(
    kind: RecordKind,
    record: &dyn Record,
    arguments: &Arguments,
    cx: &Context,
) -> Result<Option<WriteAnswer>, Stop> {
    let (document, token) = (record.document(), arguments.text(IF.key));
    let path = document.text.path;
    let refuse = |rule, message: String| {
        Err(Stop::refusal(
            vec![Issue::new(path, rule, message)],
            vec![where_it_stands(kind, path, cx)?],
        ))
    };
    let reason = arguments
        .prose("reason")
        .map_err(Stop::usage)?
        .as_deref()
        .map(one_line)
        .unwrap_or_default();
    let names = arguments.values(ONLY.key).unwrap_or_default();
    let judge = judge_ahead(kind, record, arguments.text(TASK.key), cx)?;
    let standing = judge.as_ref().map(Judge::standing).transpose()?.unwrap_or_default();
    let in_the_way = standing.waivers();

    let last = judge.as_ref().and_then(|judge| judge.log.waivers().next_back());
    let current = judge.as_ref().map(|judge| waiver_token(&standing, &judge.log));
    let is_late = token.is_some() && token != current.as_deref();
    if let Some(last) = last.filter(|last| last.reason == reason)
        && (is_late || in_the_way.is_empty() || !names.is_empty())
        && chosen(names, &last.items, cx)
            .is_ok_and(|items| items.iter().all(|item| last.items.contains(item)))
    {
        return unchanged(kind, document, cx).map(Some);
    }
    let is_the_kinds_own = names.is_empty()
        && token.map_or(in_the_way.is_empty(), |token| !token.starts_with(WAIVER_MARK))
        && kind.workflow.decode(Verb::Decide, arguments).is_ok();
    if is_the_kinds_own {
        return Ok(None);
    }
    if is_late {
        let message = "what stands in the way has changed since this command was printed, so it no longer applies";
        return refuse(Rule::StaleCommand, message.to_owned());
    }
    let items = match chosen(names, &in_the_way, cx) {
        Ok(items) => items,
        Err(message) => return refuse(Rule::DecisionNotApplicable, message),
    };
    let Some(judge) = judge.filter(|_| !items.is_empty()) else {
        let message = "no failure, changed check or changed test stands in the way, so there is nothing to waive";
        return refuse(Rule::DecisionNotApplicable, message.to_owned());
    };
    if reason.is_empty() {
        return refuse(
            Rule::ReasonMissing,
            "a waiver needs --reason, since it sets evidence aside".to_owned(),
        );
    }

    let accepts_changes = items.iter().any(|item| matches!(item, Waiver::Change(_)));
    let waivers =
        Waivers { units: judge.occasion.labels(), by: one_line(&cx.user()?), reason, items };
    let mut entries = vec![Entry::Waived(waivers)];
    if accepts_changes {
        entries.push(Entry::Checks(cx.config.checks.clone()));
    }
    let (text, changes) = append(kind, path, document.text.content.to_owned(), entries, cx)?;
    answer(kind, path, text, changes, Purpose::Change, cx).map(Some)
}

/// The waivers that these names ask for, or all that stand in the way if there are no names.
fn chosen(names: &[String], in_the_way: &[Waiver], cx: &Context) -> Result<Vec<Waiver>, String> {
    if names.is_empty() {
        return Ok(in_the_way.to_vec());
    }
    let named = |name: &str| {
        let is_meant = |waiver: &&Waiver| match waiver {
            Waiver::Test { check, name: test } => {
                name == test || name == format!("{check}: {test}")
            }
            _ => waiver.name() == name,
        };
        let mut found: Vec<_> = in_the_way.iter().filter(is_meant).cloned().collect();
        if found.is_empty() && cx.config.checks.iter().any(|check| check.name == name) {
            found.push(Waiver::Check(name.to_owned()));
        }
        Some(found).filter(|found| !found.is_empty())
    };
    let mut items = Vec::new();
    for name in names {
        // A test's name may hold a comma, so it is tried whole first.
        let listed = || name.split(',').map(|part| named(part.trim())).collect::<Option<Vec<_>>>();
        let Some(found) = named(name.trim()).or_else(|| listed().map(|all| all.concat())) else {
            let known = some_of(in_the_way.iter().map(Waiver::name));
            let known =
                if known.is_empty() { known } else { format!("; these can be waived: {known}") };
            return Err(format!("{} names no check and no failure{known}", quote(name)));
        };
        items.extend(found);
    }
    let is_change = |item: &&Waiver| matches!(item, Waiver::Change(_));
    let changes = items.iter().filter(is_change).count();
    if changes > 0 && changes < in_the_way.iter().filter(is_change).count() {
        return Err(
            "several checks have changed; name them all, or put the others back first".to_owned()
        );
    }
    Ok(items)
}
