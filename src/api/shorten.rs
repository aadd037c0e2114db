//! Keeps default output under 2 KB. It cuts lists of records and issues, never an action or a command.

use std::collections::BTreeSet;

use serde::Serialize;

use super::answer::*;
use crate::issue::Issue;

/// Measured as JSON, which is the longer form. The rest is left for `omitted` and the home view's header.
const BUDGET: usize = 1700;

impl Answer {
    pub(crate) fn shorten(&mut self) {
        // A written record's text is not output.
        let text = if let Self::Write(answer) = self { size(&answer.text) } else { 0 };
        let mut excess = size(self).saturating_sub(BUDGET + text);
        let excess = &mut excess;
        let (issues, records, omitted) = match self {
            Self::Show(ShowAnswer { guidance, .. }) | Self::Write(WriteAnswer { guidance, .. }) => {
                (cut(&mut guidance.issues, 1, excess), None, &mut guidance.omitted)
            }
            Self::List(ListAnswer { issues, records, omitted, .. }) => {
                (cut(issues, 2, excess), cut(records, 1, excess), omitted)
            }
            Self::Validate(ValidateAnswer { issues, omitted, .. }) => {
                (cut(issues, 1, excess), None, omitted)
            }
            Self::Failure(Failure { code, issues, omitted, .. }) => {
                let is_long_refusal = *code == FailureCode::Refused && *excess > 0;
                let keep = if is_long_refusal { each_rule_first(issues) } else { 1 };
                (cut(issues, keep, excess), None, omitted)
            }
            Self::Layout(_) => return,
        };
        if records.or(issues).is_some() {
            *omitted = Some(Omitted { records, issues, see: "--full".to_owned() });
        }
    }
}

/// Drops rows from the end until the excess is gone, and says how many if any.
fn cut(rows: &mut Vec<impl Serialize>, keep: usize, excess: &mut usize) -> Option<usize> {
    let before = rows.len();
    while *excess > 0 && rows.len() > keep {
        *excess = excess.saturating_sub(size(&rows.pop()) + 1);
    }
    Some(before - rows.len()).filter(|dropped| *dropped > 0)
}

/// A refusal names every broken rule, so only repeats may go. Returns how many issues must stay.
fn each_rule_first(issues: &mut Vec<Issue>) -> usize {
    let mut seen = BTreeSet::new();
    let (firsts, repeats): (Vec<_>, Vec<_>) =
        issues.drain(..).partition(|issue| seen.insert(issue.rule));
    issues.extend(firsts.into_iter().chain(repeats));
    seen.len()
}

fn size(value: &impl Serialize) -> usize {
    serde_json::to_value(value).map_or(0, |value| value.to_string().len())
}
