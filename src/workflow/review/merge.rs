//! The review that two copies make together. Each member's verdict follows the side that gave it.

use itertools::Itertools;

use super::state::{Decision, Recorded, Review, Word};
use crate::document::merge::{Referee, Side, Sides};

pub fn review(copies: Sides<Option<&Review>>, referee: &mut Referee) -> Option<Review> {
    let merged = together(copies);
    merged.map_or_else(|reason| copies.of(referee.dispute(reason)).cloned(), Some)
}

/// Fails with what the sides disagree about.
fn together(copies: Sides<Option<&Review>>) -> Result<Review, String> {
    let lead = leader(copies)?;
    let Some(first) = copies.of(lead.unwrap_or(Side::Ours)) else { return Err(String::new()) };
    let mut merged = first.clone();
    let subject = |one: &Review| {
        let (link, files, base) = (one.link.clone(), one.files.clone(), one.base.clone());
        (
            one.scope,
            one.mode,
            one.verb.clone(),
            link,
            one.plan.clone(),
            one.about.clone(),
            files,
            base,
        )
    };
    (
        merged.scope,
        merged.mode,
        merged.verb,
        merged.link,
        merged.plan,
        merged.about,
        merged.files,
        merged.base,
    ) = changed("what the review is of", copies, subject)?;
    merged.baseline = changed("the baseline's failures", copies, |one| one.baseline.clone())?;
    merged.failures = changed("the failures", copies, |one| one.failures.clone())?;
    merged.author = copies.part(|one| one.author.clone()).changed_or_greater();
    if lead.is_none() {
        merged.exact = copies.part(|one| one.exact.clone()).changed_or_greater();
    }
    merged.lists = by_name(copies.part(|one| Some(&one.lists)), |list| list, |_| Ok(Side::Ours))?;
    let members = copies.part(|one| Some(&one.members));
    merged.members = by_name(
        members,
        |member| &member.name,
        |members| Ok(members.part(|member| Some(&member.why)).greater()),
    )?;
    let verdicts = copies.part(|one| Some(&one.verdicts));
    merged.verdicts = by_name(
        verdicts,
        |one| &one.verdict.member,
        |versions| {
            let member = versions.ours.or(versions.theirs).map_or("", |one| &one.verdict.member);
            // A verdict on later material takes the place of one on earlier.
            let covers = versions.part(|one| Some(&one.covers));
            lead.filter(|_| covers.ours != covers.theirs)
                .ok_or_else(|| format!("{member} has given each side another verdict"))
        },
    )?;
    Ok(merged)
}

/// The side on which a person has decided, or the material has changed. `None` if they are level.
fn leader(copies: Sides<Option<&Review>>) -> Result<Option<Side>, String> {
    let rounds = copies.part(|one| Some((one.round, &one.decided, &one.chosen_for)));
    if rounds.ours == rounds.theirs {
        return Ok(None);
    }
    // After a squash there is no base, and the side that has decided has seen all that the other has.
    let has_decided = |side: &Side| {
        copies.base.is_none()
            && copies.of(*side).zip(copies.of(side.other())).is_some_and(|(own, other)| {
                own.decided.is_some() && other.decided.is_none() && own.round >= other.round
            })
    };
    let side = rounds.changed().or_else(|| Side::BOTH.into_iter().find(has_decided));
    let side = side.ok_or("each side has decided, or has reviewed other work")?;
    let has = |copy: Option<&Review>, one: &Recorded| {
        copy.is_some_and(|copy| copy.verdicts.iter().any(|own| own.verdict == one.verdict))
    };
    let mut verdicts = copies.of(side.other()).into_iter().flat_map(|other| &other.verdicts);
    let unseen = verdicts.find(|one| {
        one.verdict.word != Word::Continue && !has(copies.base, one) && !has(copies.of(side), one)
    });
    let has_proceeded = |one: &Review| matches!(one.decided, Some((Decision::Proceed, _)));
    let seen = copies.part(|one| Some((one.round, &one.chosen_for)));
    let is_same_round = seen.ours == seen.theirs;
    match unseen {
        None => Ok(Some(side)),
        // The person has accepted other concerns than this one, so they are asked again.
        Some(_) if copies.of(side).is_some_and(has_proceeded) && is_same_round => {
            Ok(Some(side.other()))
        }
        Some(Recorded { verdict, .. }) => Err(format!(
            "{} moved the review on without {}'s verdict, which is {}",
            side.name(),
            verdict.member,
            verdict.word.name()
        )),
    }
}

fn changed<T: PartialEq>(
    what: &str,
    copies: Sides<Option<&Review>>,
    part: impl Fn(&Review) -> T,
) -> Result<T, String> {
    let values = copies.part(|one| Some(part(one)));
    let value = values.changed().and_then(|side| values.of(side));
    value.ok_or_else(|| format!("both sides changed {what}"))
}

/// Merges lists item by item. New items follow the base's, in the order of their names.
fn by_name<T: Clone + PartialEq>(
    lists: Sides<Option<&Vec<T>>>,
    name_of: fn(&T) -> &String,
    contested: impl Fn(Sides<Option<&T>>) -> Result<Side, String>,
) -> Result<Vec<T>, String> {
    if let Some(side) = lists.changed() {
        return Ok(lists.of(side).cloned().unwrap_or_default());
    }
    let [base, ours, theirs] = lists.all().map(|list| list.into_iter().flatten().map(name_of));
    let mut merged = Vec::new();
    for name in base.chain(ours.chain(theirs).sorted()).unique() {
        let items = lists.part(|list| list.iter().find(|item| name_of(item) == name));
        let side = items.changed().map_or_else(|| contested(items), Ok)?;
        merged.extend(items.of(side).cloned());
    }
    Ok(merged)
}
