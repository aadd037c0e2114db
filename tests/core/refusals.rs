use serde_json::{Value, json};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{KNOWN_COMMIT, PATH, answer, record, set};

const PHASE_2: &str = "phase: 2\ntest_baseline_commit: abcdef0\n";
const WORKING: &str = "phase_status: in_progress\nactive_branch: work\n";
const COMPLETE: &str = "phase_status: complete\n";
const BLOCKED: &str = "phase_status: blocked\nblocked_reason: stuck\n";

/// `rules` is every rule that the change breaks. None means that it is accepted.
#[track_caller]
fn check(state: &[&str], change: Value, rules: &[&str]) {
    expect(&set(&record(&state.concat()), change), rules);
}

#[track_caller]
fn decide(state: &[&str], change: Value, rules: &[&str]) -> Value {
    let record = json!({ "path": PATH, "text": record(&state.concat()) });
    let answer = answer(json!({ "decide": { "record": record, "change": change } }), None);
    expect(&answer, rules);
    answer
}

#[track_caller]
fn expect(answer: &Value, rules: &[&str]) {
    let errors = answer["issues"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|issue| issue["severity"] == "error");
    assert_eq!(
        errors.map(|issue| issue["rule"].as_str().unwrap()).collect::<Vec<_>>(),
        rules,
        "{answer}"
    );
    assert_eq!(answer.get("text").is_some(), rules.is_empty(), "{answer}");
}

fn to_phase(phase: u32) -> Value {
    json!({ "phase": phase, "status": "not_started" })
}

#[test]
fn the_baseline_is_pinned_before_phase_2_to_a_commit_that_git_has() {
    let state = ["phase: 1\n", COMPLETE];
    check(&state, to_phase(2), &["baseline-missing"]);
    check(
        &state,
        json!({ "phase": 2, "status": "not_started", "baseline": "badc0de" }),
        &["baseline-unknown"],
    );
    check(&state, json!({ "phase": 2, "status": "not_started", "baseline": KNOWN_COMMIT }), &[]);
    check(&[PHASE_2], json!({ "note": "a later clone may lack the baseline" }), &[]);
    check(&[PHASE_2], json!({ "clear": "test_baseline_commit" }), &["baseline-missing"]);
}

#[test]
fn phases_go_in_order_through_the_layers() {
    check(&[PHASE_2, COMPLETE], to_phase(3), &["phase-outside-layers"]);
    check(&[PHASE_2, COMPLETE], to_phase(4), &[]);
    check(&[PHASE_2, COMPLETE], to_phase(5), &["phase-skipped"]);
    check(&[PHASE_2, COMPLETE], to_phase(1), &["going-back"]);
    check(&[PHASE_2, COMPLETE], to_phase(7), &["phase-skipped", "unknown-phase"]);
}

#[test]
fn a_layer_can_be_dropped_mid_flight_but_not_from_under_its_work() {
    check(&[PHASE_2], json!({ "layers": ["e2e"] }), &["phase-outside-layers"]);
    check(&[PHASE_2], json!({ "layers": ["e2e"], "phase": 4 }), &[]);
    let change =
        json!({ "layers": ["e2e"], "phase": 4, "status": "not_started", "clear_evidence": true });
    check(&[PHASE_2, WORKING], change, &["unverified-end"]);
    check(&[], json!({ "layers": ["smoke"] }), &["unknown-layer"]);
}

#[test]
fn the_only_way_back_is_a_new_round() {
    let back =
        |phase: u32, round: u32| json!({ "phase": phase, "round": round, "clear": ["baseline"] });
    check(&[PHASE_2], back(1, 2), &[]);
    check(&[PHASE_2], back(1, 1), &["going-back"]);
    check(&[PHASE_2], back(1, 3), &["invalid-round"]);
    check(&[PHASE_2], back(0, 2), &["invalid-round"]);
    check(&[PHASE_2], json!({ "phase": 1, "round": 2 }), &["invalid-round"]);
    check(&[PHASE_2, WORKING], back(1, 2), &["evidence-left"]);
    check(
        &["phase: 1\n", WORKING],
        json!({ "round": 2, "status": "not_started", "clear_evidence": true }),
        &["invalid-round"],
    );
    check(&[WORKING], json!({ "status": "not_started", "clear_evidence": true }), &["going-back"]);
    check(&["restarts: 1"], json!({ "clear": ["restarts"] }), &["going-back"]);
}

#[test]
fn a_phase_has_one_branch_while_it_is_under_way_and_none_otherwise() {
    check(&[], json!({ "status": "in_progress" }), &["branch-missing"]);
    check(&[], json!({ "status": "in_progress", "branch": "feat/pay" }), &["branch-missing"]);
    check(&[], json!({ "branch": "work" }), &["evidence-left"]);
    check(&[WORKING], json!({ "branch": "other" }), &["second-branch"]);
    check(&[WORKING], json!({ "branch": "other", "clear_evidence": true }), &["second-branch"]);
}

#[test]
fn a_phase_never_ends_unverified() {
    check(&[], json!({ "status": "complete" }), &["unverified-end"]);
    check(&[], json!({ "phase": 1 }), &["unverified-end"]);
    check(&[COMPLETE], json!({ "phase": 1 }), &["unverified-end"]);
    check(&["phase_status: done\n"], json!({ "status": "complete" }), &["unverified-end"]);
    check(&["phase: 9\n", COMPLETE], json!({ "phase": 6, "baseline": KNOWN_COMMIT }), &[]);
}

#[test]
fn only_a_person_lifts_a_block() {
    check(&[], json!({ "status": "blocked" }), &["reason-missing"]);
    check(&[], json!({ "status": "blocked", "reason": " " }), &["reason-missing"]);
    check(&[BLOCKED], json!({ "status": "not_started" }), &["decision-required"]);
    check(&[BLOCKED], json!({ "phase": 1 }), &["decision-required"]);
    decide(&[BLOCKED], json!({ "decision": "approve" }), &["decision-not-applicable"]);
    decide(&[], json!({ "decision": "restart" }), &["decision-not-applicable"]);
    let lifted = decide(&[BLOCKED], json!({ "decision": "restart", "reason": "fixed" }), &[]);
    assert_eq!(
        [&lifted["state"]["restarts"], &lifted["state"]["blocked_reason"]],
        [&json!(1), &Value::Null]
    );
    let entry = "- NOW decision: restart phase 0 (plan), round 1, blocked_reason stuck, by an unknown user: fixed\n";
    assert!(lifted["text"].as_str().unwrap().ends_with(entry), "{lifted}");
}

#[test]
fn one_refusal_lists_every_broken_rule() {
    let rules = [
        "phase-skipped",
        "unverified-end",
        "phase-outside-layers",
        "baseline-missing",
        "evidence-left",
    ];
    check(&[WORKING], to_phase(3), &rules);
}

#[test]
fn a_printed_command_repeats_as_a_no_op_and_is_refused_later() {
    let printed = || json!({ "phase": 2, "status": "not_started", "if": "r1p1" });
    assert_eq!(set(&record(PHASE_2), printed())["changed"], false);
    check(&[PHASE_2, "round: 2\n"], printed(), &["stale-command"]);
    check(&[PHASE_2, WORKING], printed(), &["going-back", "stale-command", "evidence-left"]);
    decide(&[PHASE_2], json!({ "decision": "approve", "if": "r1p1" }), &["stale-command"]);
    decide(
        &[BLOCKED, "restarts: 1"],
        json!({ "decision": "restart", "if": "r1p0" }),
        &["stale-command"],
    );
}

#[test]
fn an_invalid_record_is_repaired_only_by_naming_the_repair() {
    let unknown = "phase_status: needs-signoff\n";
    check(&[unknown], json!({ "note": "x" }), &["invalid-value"]);
    check(&[unknown], json!({ "status": "not_started" }), &[]);
    check(&[COMPLETE, "active_pr: 3"], json!({ "clear_evidence": true }), &[]);
    check(&["phase_status: in_progress"], json!({ "status": "not_started" }), &[]);
    check(&["phase: two\nround: 0"], json!({ "phase": 1, "round": 1 }), &[]);
}
