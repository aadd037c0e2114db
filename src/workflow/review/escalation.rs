//! What follows from a full set of verdicts.

use serde::Serialize;

use super::state::{Decision, Verdict, Weight, Word, amount_to_a_halt};
use crate::api::config::reviews::Mode;
use crate::api::{Action, Caption};
use crate::words::{clip, some_of};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Escalation {
    pub action: Action,
    pub reason: String,
    /// The members that have given no verdict. While there are any, the action is `start`.
    pub owed: Vec<String>,
    /// What a person may decide.
    #[cfg_attr(test, ts(type = r#"ReviewDecision["decision"][]"#))]
    #[serde(serialize_with = "names")]
    pub decisions: Vec<Decision>,
    /// Worst first.
    pub concerns: Vec<RaisedConcern>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaisedConcern {
    pub member: String,
    #[cfg_attr(test, ts(type = r#""stop" | "pause" | "continue""#))]
    pub verdict: &'static str,
    #[cfg_attr(test, ts(type = r#""blocking" | "advisory" | null"#))]
    pub severity: Option<&'static str>,
    pub description: String,
    pub evidence: String,
}

pub fn escalate(mode: Mode, members: &[&str], verdicts: &[&Verdict]) -> Escalation {
    use Decision::*;
    let by = |word| {
        verdicts
            .iter()
            .filter(move |verdict| verdict.word == word)
            .map(|verdict| verdict.member.as_str())
    };
    let owed: Vec<_> = members
        .iter()
        .filter(|member| verdicts.iter().all(|verdict| verdict.member != **member))
        .map(|member| (*member).to_owned())
        .collect();
    let tally =
        Word::ALL.iter().filter(|word| by(**word).next().is_some()).map(|word| match word {
            Word::Continue => format!("{} continue", by(*word).count()),
            _ => format!("{} {} ({})", by(*word).count(), word.name(), some_of(by(*word))),
        });
    let tally = tally.collect::<Vec<_>>().join(", ");

    let (action, decisions, reason): (_, &[_], _) = match mode {
        _ if !owed.is_empty() => (
            Action::Start,
            &[],
            format!("{} of {} members owe a verdict", owed.len(), members.len()),
        ),
        _ if verdicts.is_empty() => {
            (Action::Advance, &[], "no member was chosen, so the checkpoint is skipped".to_owned())
        }
        Mode::Advisory => {
            (Action::Advance, &[], format!("{tally}; advisory, so the concerns are only recorded"))
        }
        Mode::Interactive => (
            Action::StopAsk,
            &[Proceed, Drop, Override, Abort],
            format!("{tally}; present the concerns, and a person decides"),
        ),
        Mode::Full if amount_to_a_halt(verdicts) => (
            Action::Blocked,
            &[Override, Address, Abort],
            format!("{tally}; halted until a person decides"),
        ),
        Mode::Full if by(Word::Pause).next().is_some() => (
            Action::StopAsk,
            &[Proceed, Address, Abort],
            format!("{tally}; present the concerns, and a person decides"),
        ),
        Mode::Full => (Action::Advance, &[], format!("{tally}; go on")),
    };
    Escalation {
        action,
        reason,
        owed,
        decisions: decisions.to_vec(),
        concerns: worst_first(verdicts),
    }
}

pub fn worst_first(verdicts: &[&Verdict]) -> Vec<RaisedConcern> {
    let mut raised = Vec::new();
    for word in Word::ALL {
        // A concern of no stated severity could be either.
        for weight in [Some(Weight::Blocking), None, Some(Weight::Advisory)] {
            for verdict in verdicts.iter().filter(|verdict| verdict.word == *word) {
                raised.extend(
                    verdict.concerns.iter().filter(|concern| concern.weight == weight).map(
                        |concern| RaisedConcern {
                            member: verdict.member.clone(),
                            verdict: word.name(),
                            severity: weight.map(Weight::name),
                            description: concern.description.clone(),
                            evidence: concern.evidence.clone(),
                        },
                    ),
                );
            }
        }
    }
    raised
}

impl Escalation {
    pub fn caption(&self) -> Caption {
        let (tally, _) = self.reason.split_once("; ").unwrap_or((&self.reason, ""));
        let lacks = |decision| !self.decisions.contains(&decision);
        let asked = Caption::new("The reviewers' verdicts await your decision").with(tally);
        match self.action {
            Action::Start => Caption::new("The reviewers are next").with(tally),
            _ if lacks(Decision::Proceed) => {
                Caption::new("The reviewers have stopped the work").with(tally).without(
                    Decision::Proceed.name(),
                    "only an override, with a reason, passes a stop",
                )
            }
            _ if lacks(Decision::Address) => asked.without(
                Decision::Address.name(),
                "this review is interactive, so it has no second round",
            ),
            _ => asked,
        }
    }
}

impl RaisedConcern {
    pub fn cut(self) -> Self {
        Self {
            description: clip(&self.description, 240),
            evidence: clip(&self.evidence, 100),
            ..self
        }
    }
}

fn names<S: serde::Serializer>(decisions: &[Decision], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(decisions.iter().map(|decision| decision.name()))
}
