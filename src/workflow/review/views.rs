//! A review as `--full` gives it.

use serde::Serialize;

use super::context::ReviewContext;
use super::escalation::{RaisedConcern, escalate};
use super::state::Verdict;
use crate::api::UnitName;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewState {
    #[cfg_attr(test, ts(type = r#"ReviewInit["scope"]"#))]
    pub scope: &'static str,
    #[cfg_attr(test, ts(type = r#"ReviewInit["mode"]"#))]
    pub mode: &'static str,
    pub verb: String,
    /// The path of the record that it is for.
    pub subject: Option<String>,
    pub task: Option<String>,
    pub files: Vec<String>,
    /// The commit that the diff starts from. Null for HEAD.
    pub base: Option<String>,
    pub members: Vec<MemberState>,
    #[cfg_attr(test, ts(type = r#"ReviewDecision["decision"] | null"#))]
    pub decision: Option<&'static str>,
    /// Whether some verdict is about material that has since changed.
    pub stale: bool,
    /// Those of the members' `earlier` verdicts, worst first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub earlier_concerns: Vec<RaisedConcern>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemberState {
    pub name: String,
    pub why: String,
    /// Null while it owes one.
    #[cfg_attr(test, ts(type = r#"RaisedConcern["verdict"] | null"#))]
    pub verdict: Option<&'static str>,
    /// While it owes one: what it said of other material, or of a diff that there is no git to compare.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = r#"RaisedConcern["verdict"]"#, optional))]
    pub earlier: Option<&'static str>,
}

pub fn state(context: &ReviewContext) -> ReviewState {
    let (review, verdicts) = (context.review, context.verdicts());
    let owes = |old: &&Verdict| verdicts.iter().all(|verdict| verdict.member != old.member);
    let earlier: Vec<_> = review.verdicts.iter().map(|old| &old.verdict).filter(owes).collect();
    let members = context.members.iter().map(|member| {
        let verdict = verdicts.iter().find(|verdict| verdict.member == member.name);
        MemberState {
            earlier: earlier
                .iter()
                .rfind(|old| old.member == member.name)
                .map(|old| old.word.name()),
            name: member.name.clone(),
            why: member.why.clone(),
            verdict: verdict.map(|verdict| verdict.word.name()),
        }
    });
    ReviewState {
        scope: review.scope.name(),
        mode: review.mode.name(),
        verb: review.verb.clone(),
        subject: review.link.as_ref().map(|link| link.subject.clone()),
        task: review.link.as_ref().and_then(|link| {
            if let UnitName::Task(id) = &link.unit { Some(id.clone()) } else { None }
        }),
        files: context.material.as_ref().map_or(&review.files, |material| &material.files).clone(),
        base: review.base.clone(),
        members: members.collect(),
        decision: context.decision().map(|decision| decision.name()),
        stale: context.is_stale(),
        earlier_concerns: escalate(review.mode, &context.names(), &earlier).concerns,
    }
}
