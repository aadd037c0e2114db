//! Which members a review needs, and why.

use super::cabinet::{Cabinet, Candidate};
use super::criteria::{self, Words};
use super::state::Member;
use crate::api::config::reviews::Scope;
use crate::words::{one_line, preview};

/// Why a member is asked that the cabinet did not choose.
pub const NAMED: &str = "named";

pub struct Occasion<'a> {
    pub scope: Scope,
    pub verb: &'a str,
    pub files: &'a [String],
    pub description: &'a str,
    /// Members that are wanted whatever the cabinet says.
    pub named: &'a [String],
}

pub fn select(cabinet: &Cabinet, occasion: &Occasion) -> Vec<Member> {
    let words = Words::of(occasion.description);
    let chosen = cabinet.candidates.iter().filter_map(|candidate| {
        Some(Member { name: candidate.name.clone(), why: why(candidate, occasion, &words)? })
    });
    let mut members: Vec<_> = chosen.collect();
    for name in occasion.named {
        if members.iter().all(|member| member.name != *name) {
            members.push(Member { name: name.clone(), why: NAMED.to_owned() });
        }
    }
    members
}

fn why(
    candidate: &Candidate,
    Occasion { scope, verb, files, .. }: &Occasion,
    words: &Words,
) -> Option<String> {
    let file = candidate.files.iter().find_map(|pattern| {
        Some(format!(
            "file {} matches `{}`",
            preview(criteria::matching_file(pattern, files)?, 80),
            preview(pattern, 60)
        ))
    });
    let mandate = candidate
        .mandates
        .iter()
        .any(|own| own.eq_ignore_ascii_case(verb))
        .then(|| format!("standing mandate for {verb}"));
    let topic = candidate
        .topics
        .iter()
        .find(|topic| words.mention(topic))
        .map(|topic| format!("topic `{}`", preview(topic, 60)));
    // A member that is missed costs more than one too many.
    let doubt = candidate.is_unreadable.then(|| "its criteria cannot be read".to_owned());
    let reasons = if *scope == Scope::FileGroup {
        vec![file, doubt]
    } else {
        vec![mandate, file, topic, doubt]
    };
    let reasons: Vec<_> = reasons.into_iter().flatten().collect();
    (!reasons.is_empty()).then(|| one_line(&reasons.join("; ")))
}
