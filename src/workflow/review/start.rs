//! A new review: what it is tied to, where its diff starts, and who is asked.

use super::cabinet::Cabinet;
use super::change::Start;
use super::context;
use super::material::Material;
use super::state::{Link, Review, member_name};
use crate::api::Failure;
use crate::api::UnitName;
use crate::api::config::reviews::Scope;
use crate::api::facts::Asked;
use crate::issue::{Issue, Rule};
use crate::words::{quote, some_of};
use crate::work::unit::{Intent, Subject, WorkUnits};
use crate::work::{flood, person};
use crate::workflow::Context;

/// A group's files are listed in the frontmatter, which has a limit.
const MAX_GROUP_BYTES: usize = 200_000;

pub fn review(start: Start, path: &str, cx: &Context) -> Asked<Result<Review, Failure>> {
    // Asked early, so that they share a round with the subject.
    let (cabinet, user, _) = (Cabinet::read(cx), cx.user(), cx.facts.repository());
    let (link, own_base, intent) = match &start.subject {
        Some(subject) => match link(subject, &start, path, cx)? {
            Ok(found) => found,
            Err(issue) => return Ok(Err(Failure::refusal(vec![issue], Vec::new()))),
        },
        None => (None, None, Intent::default()),
    };
    let base = match &start.base {
        Some(revision) => match commit(revision, path, cx)? {
            Ok(commit) => Some(commit),
            Err(issue) => return Ok(Err(Failure::refusal(vec![issue], Vec::new()))),
        },
        None => default_base(start.scope, own_base, cx)?,
    };
    let Start { scope, mode, mut files, plan, about, verb, members: mut named, .. } = start;
    let unit = link.as_ref().map_or(&UnitName::Whole, |link| &link.unit);
    let required = unit
        .requirements(cx.config)
        .into_iter()
        .filter(|required| (required.scope, required.mode) == (scope, mode));
    named.extend(required.flat_map(|required| &required.members).map(|name| member_name(name)));
    // Other tasks may be at work beside it.
    if files.is_empty()
        && matches!((unit, scope), (UnitName::Task(_), Scope::PreCommit | Scope::Aggregate))
    {
        files.clone_from(&intent.files);
    }
    let (chosen_for, members, verdicts) = Default::default();
    let mut review = Review {
        scope,
        mode,
        verb,
        author: Some(user?).filter(|user| person::address(user).is_some()),
        link,
        plan,
        about,
        files,
        base,
        chosen_for,
        exact: None,
        round: 1,
        decided: None,
        members,
        verdicts,
        baseline: None,
        failures: None,
        lists: Vec::new(),
    };
    let refuse = |issue| {
        Ok(Err(Failure::refusal(vec![Issue { file: path.to_owned(), ..issue }], Vec::new())))
    };
    let material = match Material::of(&review, intent, cx)? {
        Ok(material) => material,
        Err(issue) => return refuse(issue),
    };
    review.members = context::choose(&review, &material, &named, &cabinet?);
    // A group is the files that it has now. The next group's are no change to it.
    if scope == Scope::FileGroup && review.files.is_empty() {
        if material.files.iter().map(|file| file.len() + "'', ".len()).sum::<usize>()
            > MAX_GROUP_BYTES
        {
            let paths: Vec<_> = material.files.iter().map(String::as_str).collect();
            return refuse(flood::refusal(&paths, path));
        }
        review.files = material.files;
    }
    Ok(Ok(Review { chosen_for: material.fingerprint, exact: material.exact, ..review }))
}

pub fn commit(revision: &str, path: &str, cx: &Context) -> Asked<Result<String, Issue>> {
    let unknown = || {
        Issue::new(
            path,
            Rule::BaseUnknown,
            format!("{} is no commit that git has", quote(revision)),
        )
    };
    Ok(cx.facts.commit(revision)?.ok_or_else(unknown))
}

type Linked = (Option<Link>, Option<String>, Intent);

/// The link, the commit that the subject's work started from, and what it is meant to be.
fn link(subject: &str, start: &Start, path: &str, cx: &Context) -> Asked<Result<Linked, Issue>> {
    let units = match cx.records.subject(subject, &UnitName::Whole, cx)? {
        Ok(Subject { units, .. }) => units,
        Err(issue) => return Ok(Err(Issue { file: path.to_owned(), ..issue })),
    };
    let unit = match unit_of(&units, start.task.as_deref()) {
        Ok(unit) => unit,
        Err(message) => return Ok(Err(Issue::new(subject, Rule::UnknownTask, message))),
    };
    let intent =
        cx.records.subject(subject, &unit, cx)?.map(|subject| subject.intent).unwrap_or_default();
    let first = if start.scope == Scope::Aggregate { units.all.first() } else { None };
    let base = units.unit(&unit).or(first).and_then(|unit| unit.claim.clone()?.commit);
    let passes = units.passes(&unit, start.scope);
    Ok(Ok((Some(Link { subject: subject.to_owned(), unit, passes }), base, intent)))
}

/// The task that is named, else a feature's phase in hand, else the whole record.
fn unit_of(units: &WorkUnits, task: Option<&str>) -> Result<UnitName, String> {
    let mut names = units.all.iter().map(|unit| &unit.name);
    let Some(task) = task else {
        return Ok(names
            .find(|name| matches!(name, UnitName::Phase { .. }))
            .cloned()
            .unwrap_or(UnitName::Whole));
    };
    let ids = names
        .filter_map(|name| if let UnitName::Task(id) = name { Some(id.as_str()) } else { None });
    match ids.clone().find(|id| id.eq_ignore_ascii_case(task)) {
        Some(id) => Ok(UnitName::Task(id.to_owned())),
        None if ids.clone().next().is_none() => {
            Err("this record has no tasks of its own".to_owned())
        }
        None => Err(format!("there is no task {}; the tasks are {}", quote(task), some_of(ids))),
    }
}

fn default_base(scope: Scope, own: Option<String>, cx: &Context) -> Asked<Option<String>> {
    if scope == Scope::PreImpl {
        return Ok(None);
    }
    let here = cx.checkout()?;
    let Some(head) = here.as_ref().and_then(|here| here.head.clone()) else { return Ok(None) };
    // After a rebase the diff from there would hold other people's work.
    if scope != Scope::FileGroup
        && let Some(own) = own
        && cx.facts.contains(&head, &own)? == Some(true)
    {
        return cx.facts.commit(&own);
    }
    if scope != Scope::Aggregate {
        return Ok(Some(head));
    }
    let Some(default) = cx.config.trunk(here.as_ref()) else {
        return Ok(Some(head));
    };
    let default = cx.facts.branch(default)?;
    // On the default branch itself, the group's work is what has not been pushed.
    let tips: Vec<_> = default.tips().into_iter().filter(|tip| *tip != head).collect();
    let fork = (!tips.is_empty()).then(|| cx.facts.merge_base(&head, &tips)).transpose()?;
    Ok(fork.flatten().or(Some(head)))
}
