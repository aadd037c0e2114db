//! What must hold in every state, whichever way it was reached.

use serde_json::Value;

use super::FEATURE_BRANCH;
use super::world::World;

pub fn runs(hints: &Value) -> Vec<&str> {
    hints.as_array().into_iter().flatten().map(|hint| hint["run"].as_str().unwrap()).collect()
}

pub fn is_finished(answer: &Value) -> bool {
    answer["resolution"]["finished"] == true
}

/// Returns the answer of `show`.
pub fn check(world: &World) -> Result<Value, String> {
    let shown = world.show(&|_| false);
    let (in_outages, answer) = (world.in_each_outage(&shown), shown.answer);
    if answer.get("error").is_some() {
        return Err(format!("a reachable record is invalid: {answer}"));
    }
    if runs(&answer["help"]).iter().any(|run| run.contains(" decide ")) {
        return Err(format!("invariant 7: help holds a decision: {answer}"));
    }
    let state = &answer["state"];
    require_grounds(world, state, &answer)?;
    require_recognition(world, state, &answer)?;

    // Invariant 4. Each callback fails alone, then all do.
    for in_outage in &in_outages {
        require_grounds(world, state, in_outage)?;
    }
    let blind = world.show(&|_| true).answer;
    if blind["resolution"]["action"] != "stop-ask" {
        return Err(format!("invariant 4: with the host down, {blind}"));
    }
    if state["phase_status"] != "complete" && !has_phase_landed(world, state) {
        let end = ["handoff", "set", "F", "--status", "complete", "--clear-evidence"];
        let tried = world.try_write(&end, &|_| false);
        let mut answers = world.in_each_outage(&tried).into_iter().chain([tried.answer]);
        if let Some(accepted) = answers.find(|answer| answer.get("error").is_none()) {
            return Err(format!("invariant 4: `set` ended an unmerged phase: {accepted}"));
        }
    }
    Ok(answer)
}

/// An answer may move on only from what has really happened, and may not start a phase twice.
fn require_grounds(world: &World, state: &Value, answer: &Value) -> Result<(), String> {
    let is_complete = state["phase_status"] == "complete";
    let is_grounded = match answer["resolution"]["action"].as_str() {
        _ if is_finished(answer) => is_complete && has_feature_landed(world),
        Some("advance") => is_complete || has_phase_landed(world, state),
        Some("start") => is_complete || state["phase_status"] == "not_started",
        _ => true,
    };
    if is_grounded { Ok(()) } else { Err(format!("invariant 4: nothing supports {answer}")) }
}

/// With git alone, a phase whose work is in the feature branch must be seen as merged.
fn require_recognition(world: &World, state: &Value, answer: &Value) -> Result<(), String> {
    let is_under_way = matches!(state["phase_status"].as_str(), Some("in_progress" | "in_review"));
    let has_branch =
        state["active_branch"].as_str().is_some_and(|name| world.git.local.contains_key(name));
    let is_left_to_git = !world.git.has_forge && state["active_pr"].is_null();
    let is_provable =
        is_left_to_git && is_under_way && has_branch && has_phase_landed(world, state);
    if is_provable && answer["resolution"]["action"] != "advance" {
        return Err(format!("the merge is not recognised: {answer}"));
    }
    Ok(())
}

/// A pull request that changes only the record does not count, even once it is merged.
fn has_phase_landed(world: &World, state: &Value) -> bool {
    state["active_branch"].as_str().is_some_and(|branch| {
        let mut targets = [&world.git.server, &world.git.local]
            .into_iter()
            .filter_map(|all| all.get(FEATURE_BRANCH));
        targets.any(|tip| tip.work.contains(branch))
    })
}

fn has_feature_landed(world: &World) -> bool {
    let main = world.git.server.get("main").unwrap_or(&world.git.local["main"]);
    main.record.is_some() || is_merged_on_forge(world, FEATURE_BRANCH, "main")
}

fn is_merged_on_forge(world: &World, head: &str, base: &str) -> bool {
    world
        .git
        .pulls
        .iter()
        .any(|pull| pull.state == "merged" && pull.head == head && pull.base == base)
}
