//! An answer during a stopped rebase. The work tree then has the record and the work of an earlier commit, and a command
//! that stashes or switches would take away a conflict's resolution.

use crate::api::facts::{Asked, Tolerate};
use crate::api::{Action, Guidance, Resolution};
use crate::workflow::Context;

/// Puts the rebase ahead of whatever the answer would have the agent do. A stop for a person stays one.
pub fn put_first(guidance: &mut Guidance, cx: &Context) -> Asked<()> {
    // An answer that has not looked at what is checked out does not depend on it, and need not start git.
    let here = cx.facts.known_so_far().repository().tolerate()?.ok().flatten();
    if here.is_none_or(|here| here.branch.is_some()) || !cx.is_rebasing()? {
        return Ok(());
    }
    let resolution = &guidance.resolution;
    let is_stop =
        matches!(resolution.action, Action::ReportAndStop | Action::StopAsk | Action::Blocked);
    if is_stop && resolution.finished.is_none() {
        guidance.help.clear();
    } else {
        let reason = "a rebase is under way, so the records may not be the latest; finish or abort it, and then run `show`";
        let description = std::mem::take(&mut guidance.description);
        *guidance = Guidance { description, ..Resolution::new(Action::Resume, reason).into() };
    }
    Ok(())
}
