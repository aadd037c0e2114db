//! A review together with its subject and its material as they are now.

use super::cabinet::Cabinet;
use super::delta::{self, MergeDelta};
use super::escalation::{self, Escalation};
use super::fingerprint;
use super::material::{self, Material};
use super::selection::{self, Occasion};
use super::state::{Decision, Link, Member, Recorded, Review, SPENT, Verdict};
use crate::api::Action;
use crate::api::UnitName;
use crate::api::config::reviews::Scope;
use crate::api::facts::{Asked, Halt, Tolerate, if_known};
use crate::issue::Issue;
use crate::work::bookkeeping;
use crate::work::unit::{Failures, HandedOver, Intent, Stage, Subject, WorkUnits};
use crate::workflow::Context;

pub struct ReviewContext<'a> {
    pub review: &'a Review,
    pub subject_state: SubjectState,
    /// Whether the configuration requires it of its phase or task.
    pub is_required: bool,
    /// `None` once the checkpoint is behind, since later work outdates nothing.
    pub material: Option<Material>,
    /// The members on record, and any that changed material has brought in.
    pub members: Vec<Member>,
    /// What the subject's runs of the checks say. They stand in for lists that nobody has typed.
    pub runs: Option<Failures>,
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

#[derive(Clone, Copy)]
pub enum Lack {
    Members,
    Material,
}

impl<'a> ReviewContext<'a> {
    pub fn of(review: &'a Review, cx: &Context) -> Asked<Self> {
        if review.is_cancelled() {
            return Ok(Self::on_record(review));
        }
        let subject = review
            .link
            .as_ref()
            .map(|link| cx.records.subject(&link.subject, &link.unit, cx))
            .transpose()?;
        let is_required = is_required(review, cx)
            && matches!(&subject, Some(Ok(subject)) if !subject.units.reviews_own_tasks);
        let (subject_state, intent) = match review.link.as_ref().zip(subject) {
            None => (SubjectState::Ahead, Intent::default()),
            Some((link, Ok(Subject { units, intent }))) => {
                let is_of_the_work = is_required && review.scope != Scope::PreImpl;
                if is_of_the_work && has_work_since_handover(&link.unit, &units, cx)? {
                    (SubjectState::Ahead, intent)
                } else {
                    (SubjectState::of(link, review.scope, &units), intent)
                }
            }
            Some((_, Err(why))) => (SubjectState::Dangling(why), Intent::default()),
        };
        let mut context = Self {
            review,
            subject_state,
            is_required,
            material: None,
            members: review.members.clone(),
            runs: None,
            warnings: Vec::new(),
        };
        // A review that comes late still has to be got through, and its concerns mended.
        if context.subject_state == SubjectState::Passed && !context.is_settled() {
            context.subject_state = SubjectState::Ahead;
        }
        if context.subject_state != SubjectState::Ahead {
            return Ok(context);
        }
        let material = Material::of(review, intent, cx)
            .and_then(|material| material.map_err(|issue| Halt::unavailable(issue.message)));
        let material = match material.tolerate()? {
            Ok(material) => material,
            // A halt stands whatever has become of the work, and a person can still answer it.
            Err(_) if review.is_halted() => return Ok(context),
            Err(why) => return Err(Halt::Unavailable(why)),
        };
        if material.fingerprint != review.chosen_for {
            // With no subject, the commit is the checkpoint.
            let is_before_commit = review.link.is_none()
                && matches!(review.scope, Scope::FileGroup | Scope::PreCommit);
            if is_before_commit && context.is_settled() && material::is_committed(review, cx)? {
                return Ok(Self { subject_state: SubjectState::Passed, ..context });
            }
            let cabinet = Cabinet::read(cx)?;
            let chosen = choose(review, &material, &[], &cabinet).into_iter();
            context
                .members
                .extend(chosen.filter(|new| review.members.iter().all(|old| old.name != new.name)));
            context.warnings = cabinet.warnings;
        }
        Ok(Self { material: Some(material), runs: runs_of_subject(review, cx)?, ..context })
    }

    /// Takes the review as its record has it, whatever has happened since.
    pub fn on_record(review: &'a Review) -> Self {
        Self {
            review,
            subject_state: SubjectState::Passed,
            is_required: false,
            material: None,
            members: review.members.clone(),
            runs: None,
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

    /// The verdicts that count: those of a halt, or else those that cover the material.
    pub fn verdicts(&self) -> Vec<&'a Verdict> {
        let review = self.review;
        review.verdicts_on(if review.is_halted() { &review.chosen_for } else { self.fingerprint() })
    }

    /// Whether a new verdict can be recorded. At a halt it can only be about what the others saw.
    pub fn takes_verdicts(&self) -> bool {
        let is_as_seen = self.material.is_some() && self.fingerprint() == self.review.chosen_for;
        is_as_seen || !self.review.is_halted()
    }

    pub fn is_stale(&self) -> bool {
        let is_outdated =
            |Recorded { covers, .. }: &Recorded| covers != self.fingerprint() && covers != SPENT;
        self.review.verdicts.iter().any(is_outdated)
    }

    pub fn decision(&self) -> Option<Decision> {
        self.review.decision_on(self.fingerprint())
    }

    pub fn escalation(&self) -> Escalation {
        // Every verdict is collected before a halt goes to a person, for as long as that can be done.
        let asked = if self.takes_verdicts() { self.names() } else { Vec::new() };
        escalation::escalate(self.review.mode, &asked, &self.verdicts())
    }

    /// Why nobody has reviewed anything, even with every verdict in.
    pub fn lack(&self) -> Option<Lack> {
        let is_empty = match &self.material {
            Some(material) => material.is_empty,
            None => self.review.scope != Scope::PreImpl && fingerprint::was_empty(self.review),
        };
        if self.members.is_empty() {
            return Some(Lack::Members);
        }
        is_empty.then_some(Lack::Material)
    }

    /// A list from before the material changed can still block, and can no longer pass.
    pub fn delta(&self) -> Option<MergeDelta> {
        let (failures, covers) = self.review.failures.as_ref()?;
        let delta = delta::compare(self.review.baseline.as_deref(), failures);
        (delta.action != Action::Advance || self.material.is_none() || covers == self.fingerprint())
            .then_some(delta)
    }

    /// Whether the subject's checks have yet to run, or have a new failure.
    pub fn awaits_checks(&self) -> bool {
        self.runs.as_ref().is_some_and(|runs| !runs.is_complete || !runs.new.is_empty())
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

    /// Whether it is settled by members who saw something, or by a person.
    pub fn is_carried_out(&self) -> bool {
        self.is_settled() && (self.decision().is_some() || self.lack().is_none())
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

/// Whether work has been committed on the unit's branch since it was handed over. The work tree then has to tell
/// what the review still covers, on that branch and wherever it was merged.
fn has_work_since_handover(name: &UnitName, units: &WorkUnits, cx: &Context) -> Asked<bool> {
    let Some(HandedOver { branch, commit }) =
        units.unit(name).and_then(|unit| unit.handed_over.as_ref())
    else {
        return Ok(false);
    };
    let Some(branch) = if_known(cx.facts.branch(branch).map(Some))? else { return Ok(false) };
    for tip in branch.tips() {
        // If git has lost that commit, the material has to tell too.
        let Some(changed) = cx.facts.changed_beyond(tip, &[commit])? else { return Ok(true) };
        if !bookkeeping::without(changed, |path| path, cx)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A review of a plan, or of some of the files, comes before the work can be expected to pass.
fn runs_of_subject(review: &Review, cx: &Context) -> Asked<Option<Failures>> {
    let is_of_finished_work = matches!(review.scope, Scope::PreCommit | Scope::Aggregate);
    let has_typed_lists = review.baseline.is_some() || review.failures.is_some();
    match &review.link {
        Some(link) if is_of_finished_work && !has_typed_lists && !cx.config.checks.is_empty() => {
            cx.records.failures_of(&link.subject, cx)
        }
        _ => Ok(None),
    }
}

fn is_required(review: &Review, cx: &Context) -> bool {
    let required = review.link.iter().flat_map(|link| link.unit.requirements(cx.config));
    required.map(|one| (one.scope, one.mode)).any(|one| one == (review.scope, review.mode))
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
