//! The plan that supersedes another must exist, or the work would end with nobody to take it up.

use super::location::{self, KIND, LOCATION};
use super::schema::Key;
use super::state::Plan;
use crate::api::Stop;
use crate::api::facts::{Asked, Halt};
use crate::issue::Rule;
use crate::names;
use crate::words::quote;
use crate::workflow::Context;

pub fn objection(successor: &str, plan: &Plan, cx: &Context) -> Asked<Option<(Rule, String)>> {
    let itself = || Ok(Some((Rule::InvalidValue, "a plan cannot supersede itself".to_owned())));
    if successor == plan.record.get(Key::PlanId) {
        return itself();
    }
    match find(successor, plan.text.path, cx) {
        Ok(Some(path)) if path == plan.text.path => itself(),
        Ok(Some(_)) => Ok(None),
        Ok(None) => {
            let message = format!(
                "there is no plan {}, so nothing would take this work over; create it first, or cancel this one",
                quote(successor)
            );
            Ok(Some((Rule::LinkDangling, message)))
        }
        Err(Stop::Failure(failure)) => Ok(Some((Rule::InvalidValue, failure.error))),
        Err(Stop::Pending) => Err(Halt::Pending),
        Err(Stop::Unavailable(why)) => Err(Halt::Unavailable(why)),
    }
}

/// Looks beside the plan at `own`, and then in the configured folder.
fn find(successor: &str, own: &str, cx: &Context) -> Result<Option<String>, Stop> {
    let id = if successor.ends_with(".md") { LOCATION.id_of(successor) } else { successor };
    if names::id_fault(id).is_some() {
        return Ok(None);
    }
    let beside = names::split_markdown(own).unwrap_or_default().0;
    for folder in [beside, cx.config.folder(KIND)] {
        if let Some(path) = location::search_in(folder, id, cx)? {
            return Ok(Some(path));
        }
        // A host need not be able to list a folder.
        let path = location::path_in(folder, id);
        if cx.facts.read_file(&path)?.is_some() && !cx.records.is_note(&path, cx)? {
            return Ok(Some(path));
        }
    }
    Ok(None)
}
