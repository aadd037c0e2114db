//! The commands that get past what stands in a step's way: the agent's, and a person's.

use itertools::Itertools;

use crate::api::Hint;
use crate::api::command::{Blank, HintRole};
use crate::words::fingerprint;
use crate::work::checks::log::{CheckLog, Waiver};
use crate::work::checks::{Judge, Obstacle, Standing, verify_hint};
use crate::work::contract::{Freeze, Origin};

/// A waiver's `--if` begins with this.
pub const WAIVER_MARK: char = 'w';

#[derive(Default)]
pub struct WaysOn {
    pub help: Vec<Hint>,
    pub choices: Vec<Hint>,
}

impl WaysOn {
    pub fn of(standing: &Standing, judge: &Judge, handle: &str) -> Self {
        let cx = judge.work.cx;
        let mut ways = Self::default();
        let is_broken = |freeze: &&Freeze| {
            standing.obstacles.iter().any(|obstacle| obstacle.freeze() == Some(&freeze.id()))
        };
        for Freeze { origin, amend } in judge.freezes.iter().filter(is_broken) {
            // A new round gives up the phase in hand, and so is no command to run as a matter of course.
            match origin {
                Origin::Merge { .. } => ways.choices.push(amend.clone()),
                Origin::Gate { .. } => ways.help.push(amend.clone()),
            }
        }
        let is_changed =
            standing.obstacles.iter().any(|one| matches!(one, Obstacle::Changed { .. }));
        if !is_changed && (ways.help.is_empty() || standing.needs_a_run()) {
            ways.help =
                Vec::from_iter(verify_hint(cx.shell.handoff("verify").on(handle), cx.config));
        }
        if !standing.waivers().is_empty() {
            let waive = cx.shell.handoff("decide").on(handle).decision("waive");
            let waive = waive.with("if", &waiver_token(standing, &judge.log));
            ways.choices
                .push(waive.blank("reason", Blank::Reason).why(scope_of(&standing.waivers())));
        }
        ways
    }

    /// Whether the next step is to present changed tests, in place of the step that was ahead.
    pub fn amends_tests(&self) -> bool {
        self.help.iter().any(|hint| hint.role != Some(HintRole::Verify))
    }
}

/// What a person agrees to with these waivers.
fn scope_of(waivers: &[Waiver]) -> String {
    let scope = |waiver: &Waiver| match waiver {
        Waiver::Check(check) => {
            format!("accept that `{check}` fails and stop running it for this record")
        }
        Waiver::Test { .. } => "let these tests fail for this record".to_owned(),
        Waiver::Counts { .. } => "accept the loss of tests".to_owned(),
        Waiver::File { .. } => "let these test files change".to_owned(),
        Waiver::Change(_) => "accept the checks as they are now".to_owned(),
        Waiver::Script { name, .. } => format!("accept the script `{name}` as it is now"),
    };
    waivers.iter().map(scope).unique().join("; ")
}

/// It marks what the person was shown, so that a later failure is not waived unseen.
pub fn waiver_token(standing: &Standing, log: &CheckLog) -> String {
    let waivers: Vec<_> = standing.waivers().iter().map(Waiver::spell).collect();
    let names = fingerprint(waivers.iter().map(String::as_str));
    format!("{WAIVER_MARK}{}-{names:.4}", log.waivers().count())
}
