//! The next action for a review.

use super::answer::{LONG_LISTS, ReviewReport, ReviewStep};
use super::context::{Lack, ReviewContext, SubjectState};
use super::delta::MergeDelta;
use super::escalation::{self, Escalation, RaisedConcern};
use super::state::{Decision, SPENT};
use crate::api::OwnKeys;
use crate::api::UnitName;
use crate::api::command::Blank;
use crate::api::command::Invocation;
use crate::api::config::reviews::{Mode, Scope};
use crate::api::{Action, Guidance, Hint, Resolution, Step, StepKind};
use crate::words::clip;
use crate::work::checks::verify_hint;
use crate::workflow::Context;

/// What a review waits for, in the order that these come first.
pub enum Next {
    Cancelled,
    GivenUp(Decision),
    /// A new failure, or no baseline.
    Delta(MergeDelta),
    Addressing,
    /// The members are not asked about work whose checks have not passed.
    Checks,
    /// A verdict is owed, or a person must decide.
    Escalated(Escalation),
    /// It is required, and would pass with nothing reviewed.
    Hollow(Lack),
    Failures,
    Nothing(String),
}

impl Next {
    pub fn of(context: &ReviewContext) -> Self {
        let (escalation, delta) = (context.escalation(), context.delta());
        let is_due = context.is_required && context.subject_state == SubjectState::Ahead;
        match (context.decision(), delta) {
            (Some(Decision::Cancel), _) => Self::Cancelled,
            (Some(decision), _) if decision.ends_the_work() => Self::GivenUp(decision),
            (_, Some(delta)) if delta.action == Action::Blocked => Self::Delta(delta),
            (None, _) if escalation.action == Action::Blocked => Self::Escalated(escalation),
            (_, Some(delta)) if delta.action != Action::Advance => Self::Delta(delta),
            (Some(Decision::Address), _) => Self::Addressing,
            (None, _) if escalation.action == Action::Start && context.awaits_checks() => {
                Self::Checks
            }
            (None, _) if escalation.action != Action::Advance => Self::Escalated(escalation),
            (None, _) if is_due && let Some(lack) = context.lack() => Self::Hollow(lack),
            _ if context.owes_failures() => Self::Failures,
            (decision, delta) => {
                let mut summary = match decision {
                    Some(decision) => format!("a person decided: {}", decision.name()),
                    None => escalation.reason,
                };
                summary.extend(delta.map(|delta| format!("; {}", delta.reason)));
                Self::Nothing(summary)
            }
        }
    }

    pub fn resolution(&self) -> Resolution {
        match self {
            Self::Cancelled => Resolution {
                finished: Some(true),
                ..Resolution::new(Action::ReportAndStop, "a person cancelled the review")
            },
            Self::Hollow(lack) => {
                let lack = match lack {
                    Lack::Members => "no member was chosen",
                    Lack::Material => "there was nothing to look at",
                };
                let reason = format!("the configuration requires this review, and {lack}");
                Resolution::new(Action::StopAsk, reason)
            }
            Self::GivenUp(decision) => Resolution::new(
                Action::Blocked,
                format!("a person decided to {} this work", decision.name()),
            ),
            Self::Delta(MergeDelta { action, reason, .. }) => Resolution::new(*action, reason),
            Self::Escalated(escalation) => {
                Resolution::new(escalation.action, &escalation.reason).saying(escalation.caption())
            }
            Self::Addressing => Resolution::new(
                Action::Resume,
                "a person asked for these concerns to be addressed; then get new verdicts",
            ),
            Self::Checks => {
                Resolution::new(Action::Resume, "the members are asked once the checks have passed")
            }
            Self::Failures => Resolution::new(
                Action::Resume,
                "there is a baseline; run the same checks on the work, and record what fails",
            ),
            Self::Nothing(summary) => Resolution::new(Action::Advance, summary),
        }
    }

    /// The decisions that apply. A person can always give up, and can override a member who never answers.
    pub fn allows(&self, decision: Decision) -> bool {
        match (self, decision) {
            (Self::Cancelled, _) => false,
            (_, Decision::Cancel) => true,
            (Self::Nothing(_), _) => false,
            (Self::GivenUp(_), decision) => decision == Decision::Override,
            (_, Decision::Abort)
            | (
                Self::Addressing | Self::Checks | Self::Escalated(_) | Self::Hollow(_),
                Decision::Override,
            ) => true,
            (Self::Escalated(escalation), decision) => escalation.decisions.contains(&decision),
            _ => false,
        }
    }

    pub fn holds_subject(&self, context: &ReviewContext) -> bool {
        match self {
            _ if context.subject_state == SubjectState::Abandoned => false,
            Self::Delta(delta) if delta.action == Action::Blocked => true,
            _ if context.review.is_halted() => true,
            _ if context.subject_state == SubjectState::Moot => false,
            Self::Cancelled | Self::Nothing(_) => false,
            Self::Delta(_) | Self::Failures | Self::GivenUp(_) | Self::Hollow(_) => true,
            Self::Addressing | Self::Checks | Self::Escalated(_) => {
                context.review.mode != Mode::Advisory
                    || context.is_required
                    || context.owes_failures()
            }
        }
    }
}

pub fn guide(next: &Next, context: &ReviewContext, handle: &str, cx: &Context) -> Guidance {
    let (mut guidance, token) = (Guidance::from(next.resolution()), context.token());
    let set = || cx.shell.handoff("set").on(handle);
    let record = set().with("if", &token).blank("verdict", Blank::File);
    let choice = |decision: Decision| {
        choice(
            decision,
            cx.shell.handoff("decide").on(handle).decision(decision.name()).with("if", &token),
        )
    };
    let mut concerns = context.escalation().concerns;
    match next {
        Next::Cancelled => {
            concerns.clear();
            guidance.help.extend(back_to_subject(context, cx));
        }
        Next::Hollow(lack) => {
            let mend = match lack {
                Lack::Members => set().blank("members", Blank::Names).why("name the reviewers"),
                Lack::Material if context.review.scope == Scope::PreImpl => {
                    set().blank("files", Blank::Paths).why("name the files that will change")
                }
                Lack::Material => set().blank("base", Blank::Rev).why("if the work is committed"),
            };
            guidance.choices.extend([mend, choice(Decision::Override)]);
        }
        Next::GivenUp(_) => {
            if context
                .review
                .link
                .as_ref()
                .is_some_and(|link| matches!(link.unit, UnitName::Task(_)))
            {
                guidance.resolution.reason += "; the other tasks go on once a person skips this one with `decide skip`, or takes its row out of a plan";
            }
            guidance.choices.extend([Decision::Override, Decision::Cancel].map(choice));
        }
        Next::Delta(delta) => {
            let fix = match delta.action {
                Action::Blocked => set()
                    .blank("failures", Blank::File)
                    .why("once they are mended, and the checks have run again"),
                _ => set()
                    .blank("baseline_failures", Blank::File)
                    .why("what failed before this work"),
            };
            guidance.choices.extend([fix, choice(Decision::Abort)]);
        }
        Next::Addressing => {
            let spent = context.review.verdicts.iter().filter(|recorded| recorded.covers == SPENT);
            concerns = escalation::worst_first(
                &spent.map(|recorded| &recorded.verdict).collect::<Vec<_>>(),
            );
            guidance.help.push(cx.shell.handoff("show").on(handle).why("once the work has changed; if none is needed, give the members your reasons, and record their new verdicts"));
        }
        Next::Escalated(Escalation { action: Action::Start, owed, .. }) => {
            if context.is_stale() {
                guidance
                    .resolution
                    .reason
                    .insert_str(0, "the review is stale, since what it saw has changed: ");
            }
            let members = context.members.iter().filter(|member| owed.contains(&member.name));
            guidance.steps.extend(members.map(|member| Step {
                details: OwnKeys::of(&ReviewStep { member: member.name.clone() }),
                ..Step::new(StepKind::Review, clip(&member.why, cx.limit(200)))
            }));
            if !cx.full {
                guidance.help.push(
                    cx.shell
                        .handoff("show")
                        .on(handle)
                        .switch("full")
                        .why("the briefs; run the members at the same time"),
                );
            }
            guidance.help.push(record.why("record what they return, one or all; - reads stdin"));
            concerns.clear();
        }
        Next::Escalated(escalation) => {
            guidance.choices.extend(escalation.decisions.iter().copied().map(choice))
        }
        Next::Checks => {
            concerns.clear();
            guidance.help.extend(verify_hint(cx.shell.handoff("verify").on(handle), cx.config));
        }
        Next::Failures => guidance.help.push(
            set()
                .with("if", &token)
                .blank("failures", Blank::File)
                .why("one name on each line, or JSON; empty if nothing fails"),
        ),
        Next::Nothing(_) => guidance.help.extend(back_to_subject(context, cx)),
    }
    if !cx.full {
        concerns = concerns.into_iter().map(RaisedConcern::cut).collect();
    }
    let mut report = ReviewReport { concerns, ..ReviewReport::default() };
    let cut = |names: &[String]| names.iter().map(|name| clip(name, cx.limit(120))).collect();
    if let Some(delta) = context.delta() {
        report.new_failures = cut(&delta.new_failures);
        report.pre_existing_debt = cut(&delta.pre_existing_debt);
    } else if let Some(runs) = &context.runs {
        report.new_failures = cut(&runs.new);
        report.pre_existing_debt = cut(&runs.debt);
    }
    guidance.report = OwnKeys::of(&report);
    guidance.long_lists = LONG_LISTS;
    guidance
}

fn back_to_subject(context: &ReviewContext, cx: &Context) -> Option<Hint> {
    if matches!(context.subject_state, SubjectState::Dangling(_)) {
        return None;
    }
    let subject = cx.shell.path(&context.review.link.as_ref()?.subject);
    Some(cx.shell.handoff("show").on(&subject).why("go on with the work"))
}

fn choice(decision: Decision, decide: Invocation) -> Hint {
    match decision {
        Decision::Proceed => decide.why("go on as it is"),
        Decision::Address => decide.why("have the concerns dealt with first"),
        Decision::Drop => decide.why("leave this piece of work out"),
        Decision::Override => decide.blank("reason", Blank::Reason).why("go on in spite of this"),
        Decision::Abort => decide.why("give the work up"),
        Decision::Cancel => decide.why("end the review, which then holds nothing"),
    }
}
