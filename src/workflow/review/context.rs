//! A review together with its subject and its material as they are now.

use super::cabinet::Cabinet;
use super::delta::{self, MergeDelta};
use super::escalation::{self, Escalation};
use super::material::{self, Material};
use super::selection::{self, Occasion};
use super::state::{Decision, Link, Member, Recorded, Review, SPENT, Verdict};
use crate::api::Action;
use crate::api::UnitName;
use crate::api::config::reviews::Scope;
use crate::api::facts::{Asked, Halt};
use crate::issue::Issue;
use crate::work::unit::{Intent, Stage, Subject, WorkUnits};
use crate::workflow::Context;

pub struct ReviewContext<'a> {
    pub review: &'a Review,
    pub subject_state: SubjectState,
    /// `None` once the checkpoint is behind, since later work outdates nothing.
    pub material: Option<Material>,
    /// The members on record, and any that changed material has brought in.
    pub members: Vec<Member>,
    pub warnings: Vec<Issue>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum SubjectState {
    /// The subject has yet to pass the checkpoint, or there is no subject.
    Ahead,
    Passed,
    /// Its phase or task has moved on, with it or some other way.
    Moot,
    Abandoned,
    /// Why the subject cannot be found.
    Dangling(Issue),
}

impl<'a> ReviewContext<'a> {
    pub fn of(review: &'a Review, cx: &Context) -> Asked<Self> {
        let subject = review
            .link
            .as_ref()
            .map(|link| cx.records.subject(&link.subject, &link.unit, cx))
            .transpose()?;
        let (subject_state, intent) = match review.link.as_ref().zip(subject) {
            None => (SubjectState::Ahead, Intent::default()),
            Some((link, Ok(Subject { units, intent }))) => {
                (SubjectState::of(link, review.scope, &units), intent)
            }
            Some((_, Err(why))) => (SubjectState::Dangling(why), Intent::default()),
        };
        let mut context = Self {
            review,
            subject_state,
            material: None,
            members: review.members.clone(),
            warnings: Vec::new(),
        };
        // A review that comes late still has to be got through, and its concerns mended.
        if context.subject_state == SubjectState::Passed && !context.is_settled() {
            context.subject_state = SubjectState::Ahead;
        }
        if context.subject_state != SubjectState::Ahead {
            return Ok(context);
        }
        let material =
            Material::of(review, intent, cx)?.map_err(|issue| Halt::unavailable(issue.message))?;
        if material.fingerprint != review.chosen_for {
            // With no subject, the commit is the checkpoint.
            let is_before_commit = review.link.is_none()
                && matches!(review.scope, Scope::FileGroup | Scope::PreCommit);
            if is_before_commit
                && context.is_settled()
                && material::is_committed(review, &review.chosen_for, cx)?
            {
                return Ok(Self { subject_state: SubjectState::Passed, ..context });
            }
            let cabinet = Cabinet::read(cx)?;
            let chosen = choose(review, &material, &[], &cabinet).into_iter();
            context
                .members
                .extend(chosen.filter(|new| review.members.iter().all(|old| old.name != new.name)));
            context.warnings = cabinet.warnings;
        }
        Ok(Self { material: Some(material), ..context })
    }

    /// Takes the review as its record has it, whatever has happened since.
    pub fn on_record(review: &'a Review) -> Self {
        Self {
            review,
            subject_state: SubjectState::Passed,
            material: None,
            members: review.members.clone(),
            warnings: Vec::new(),
        }
    }

    pub fn fingerprint(&self) -> &str {
        self.material.as_ref().map_or(&self.review.chosen_for, |material| &material.fingerprint)
    }

    /// The value of `--if`.
    pub fn token(&self) -> String {
        format!("{}r{}", self.fingerprint().get(..8).unwrap_or_default(), self.review.round)
    }

    pub fn names(&self) -> Vec<&str> {
        self.members.iter().map(|member| member.name.as_str()).collect()
    }

    /// The verdicts that cover the material.
    pub fn verdicts(&self) -> Vec<&'a Verdict> {
        let current =
            self.review.verdicts.iter().filter(|recorded| recorded.covers == self.fingerprint());
        current.map(|recorded| &recorded.verdict).collect()
    }

    pub fn is_stale(&self) -> bool {
        let is_outdated =
            |Recorded { covers, .. }: &Recorded| covers != self.fingerprint() && covers != SPENT;
        self.review.verdicts.iter().any(is_outdated)
    }

    pub fn decision(&self) -> Option<Decision> {
        let stands = |(decision, covers): &&(Decision, String)| {
            decision.ends_the_work() || covers == self.fingerprint()
        };
        self.review.decided.as_ref().filter(stands).map(|(decision, _)| *decision)
    }

    pub fn escalation(&self) -> Escalation {
        escalation::escalate(self.review.mode, &self.names(), &self.verdicts())
    }

    /// A list from before the material changed can still block, and can no longer pass.
    pub fn delta(&self) -> Option<MergeDelta> {
        let (failures, covers) = self.review.failures.as_ref()?;
        let delta = delta::compare(self.review.baseline.as_deref(), failures);
        (delta.action != Action::Advance || self.material.is_none() || covers == self.fingerprint())
            .then_some(delta)
    }

    pub fn owes_failures(&self) -> bool {
        self.review.baseline.is_some() && self.delta().is_none()
    }

    /// Whether the verdicts, or a person, let the work go on.
    pub fn is_settled(&self) -> bool {
        match self.decision() {
            Some(decision) => matches!(decision, Decision::Proceed | Decision::Override),
            None => self.escalation().action == Action::Advance,
        }
    }
}

impl SubjectState {
    fn of(Link { unit, passes, .. }: &Link, scope: Scope, units: &WorkUnits) -> Self {
        let has_moved = units.passes(unit, scope) > *passes;
        match unit {
            _ if units.is_abandoned => Self::Abandoned,
            UnitName::Phase { .. } | UnitName::Task(_)
                if has_moved || units.unit(unit).is_none() =>
            {
                Self::Moot
            }
            _ if has_moved
                || (units.under(unit).next().is_some()
                    && units.under(unit).all(|unit| unit.stage == Stage::Ended)) =>
            {
                Self::Passed
            }
            _ => Self::Ahead,
        }
    }
}

pub fn choose(
    review: &Review,
    material: &Material,
    named: &[String],
    cabinet: &Cabinet,
) -> Vec<Member> {
    let description =
        format!("{}\n{}", material.plan.text, review.about.as_deref().unwrap_or_default());
    let occasion = Occasion {
        scope: review.scope,
        verb: &review.verb,
        files: &material.files,
        description: &description,
        named,
    };
    selection::select(cabinet, &occasion)
}
