//! What a harness gives each member that it runs.

use serde::Serialize;
use serde_json::Value;

use super::cabinet::{BRIEFING, Cabinet};
use super::context::ReviewContext;
use super::escalation::{self, RaisedConcern};
use super::read::parse;
use super::state::Word;
use super::verdict;
use crate::api::DiffQuery;
use crate::api::config::reviews::Scope;
use crate::api::facts::{Asked, Tolerate};
use crate::work::secrets;
use crate::workflow::Context;

/// Each member gets its own parts, and all that follow `members`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Briefs {
    pub members: Vec<Brief>,
    pub instruction: String,
    pub material: ScopedMaterial,
    /// To be weighed again: those of outdated verdicts, and of `continue` verdicts on the same subject.
    pub earlier_concerns: Vec<RaisedConcern>,
    /// The JSON Schema of the verdict to return.
    #[cfg_attr(test, ts(type = "object"))]
    pub schema: Value,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Brief {
    pub member: String,
    /// The path of its skill file. Null for a member that is only a name.
    pub skill: Option<String>,
    /// The paths of the project's briefing files.
    pub briefing: Vec<String>,
    pub directive: Option<String>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScopedMaterial {
    pub files: Vec<String>,
    pub plan_path: Option<String>,
    /// At `pre-impl`.
    pub plan: Option<String>,
    /// At any other scope, if git can give it. New files are included.
    pub diff: Option<String>,
    /// The files that the diff leaves out, since their names mark them as secrets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub withheld: Vec<String>,
}

pub fn briefs(owed: &[String], context: &ReviewContext, path: &str, cx: &Context) -> Asked<Briefs> {
    let review = context.review;
    let (cabinet, common) = (Cabinet::read(cx), cx.facts.file_exists(BRIEFING).tolerate());
    let (material, earlier) = (material(context, cx), earlier_concerns(context, path, cx));
    let (cabinet, common) = (cabinet?, common?.unwrap_or(false).then(|| BRIEFING.to_owned()));
    let brief = |member: &String| {
        let candidate = cabinet.find(member);
        let own = candidate
            .iter()
            .flat_map(|candidate| &candidate.briefing)
            .filter(|file| *file != BRIEFING)
            .cloned();
        Brief {
            member: member.clone(),
            skill: candidate.and_then(|candidate| candidate.skill.clone()),
            briefing: common.clone().into_iter().chain(own).collect(),
            directive: candidate
                .and_then(|candidate| candidate.directive(&review.verb))
                .map(str::to_owned),
        }
    };
    let instruction = match review.scope {
        Scope::PreImpl => {
            "Start from the plan. Say whether it is safe to begin; a risk that it handles, or that lies outside it, is no concern."
        }
        Scope::FileGroup => "Review this diff, and nothing around it.",
        Scope::PreCommit | Scope::Aggregate => {
            "Review the diff as a whole, for faults that show only together. Weigh each earlier concern again."
        }
    };
    Ok(Briefs {
        members: owed.iter().map(brief).collect(),
        instruction: format!("{instruction} Return one JSON object that fits the schema."),
        material: material?,
        earlier_concerns: earlier?,
        schema: verdict::schema(review.mode, &context.names()),
    })
}

fn material(context: &ReviewContext, cx: &Context) -> Asked<ScopedMaterial> {
    let Some(material) = &context.material else {
        return Ok(ScopedMaterial {
            files: context.review.files.clone(),
            ..ScopedMaterial::default()
        });
    };
    let is_plan = context.review.scope == Scope::PreImpl;
    let query = DiffQuery { base: context.review.base.clone(), paths: material.files.clone() };
    let diff =
        (!is_plan && !query.paths.is_empty()).then(|| secrets::diff(&query, cx.facts).tolerate());
    let (diff, withheld) = match diff.transpose()? {
        Some(Ok(secrets::Patch { text, withheld })) => (Some(text), withheld),
        _ => (None, Vec::new()),
    };
    Ok(ScopedMaterial {
        files: material.files.clone(),
        plan_path: material.plan.path.clone(),
        plan: is_plan.then(|| {
            [&material.plan.text, context.review.about.as_deref().unwrap_or_default()]
                .join("\n")
                .trim()
                .to_owned()
        }),
        diff,
        withheld,
    })
}

/// Collects what the review's own outdated verdicts raised, and what other reviews of the subject
/// let pass.
fn earlier_concerns(
    context: &ReviewContext,
    path: &str,
    cx: &Context,
) -> Asked<Vec<RaisedConcern>> {
    let review = context.review;
    let subject = review.link.as_ref().map(|link| &link.subject);
    let looks_back = matches!(review.scope, Scope::PreCommit | Scope::Aggregate);
    let paths = match subject {
        Some(subject) if looks_back => cx.records.reviews_of(subject, cx)?,
        _ => Vec::new(),
    };
    let paths: Vec<_> = paths.into_iter().filter(|other| other != path).collect();
    let texts: Vec<_> = paths.iter().map(|other| cx.facts.read_file(other)).collect();
    let mut verdicts: Vec<_> =
        review.verdicts.iter().filter(|own| own.covers != context.fingerprint()).cloned().collect();
    for (other, text) in paths.iter().zip(texts) {
        let other = text?.and_then(|text| parse(other, &text));
        let other = other.filter(|other| other.link.as_ref().map(|link| &link.subject) == subject);
        verdicts.extend(
            other
                .into_iter()
                .flat_map(|other| other.verdicts)
                .filter(|recorded| recorded.verdict.word == Word::Continue),
        );
    }
    Ok(escalation::worst_first(
        &verdicts.iter().map(|recorded| &recorded.verdict).collect::<Vec<_>>(),
    ))
}
