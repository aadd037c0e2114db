//! Which changes `set` and `decide` take.

use super::*;

const PHASE_2: &str = "phase: 2\ntest_baseline_commit: abcdef0\n";
const WORKING: &str = "phase_status: in_progress\nactive_branch: work\n";
const COMPLETE: &str = "phase_status: complete\n";
const BLOCKED: &str = "phase_status: blocked\nblocked_reason: stuck\n";

fn at(state: &[&str]) -> Record {
    feature(&record(&state.concat()))
}

fn to_phase(phase: u32) -> Value {
    json!({ "phase": phase, "status": "not_started" })
}

#[test]
fn the_baseline_is_pinned_before_phase_2_to_a_commit_that_git_has() {
    let state = ["phase: 1\n", COMPLETE];
    at(&state).set(to_phase(2)).check(expect![[r#"
        refused
        error baseline-missing: phase 2 (unit) needs `test_baseline_commit`: later work is measured against the merged tests of phase 1
    "#]]);
    at(&state)
        .set(json!({ "phase": 2, "status": "not_started", "baseline": "badc0de" }))
        .check(expect![[r#"
            refused
            error baseline-unknown: git has no commit `badc0de`, so nothing could be measured against it; pull first
        "#]]);
    at(&state).set(json!({ "phase": 2, "status": "not_started", "baseline": KNOWN_COMMIT })).check(
        expect![[r#"
            - phase: 1
            - phase_status: complete
            + phase: 2
            + phase_status: not_started
            + test_baseline_commit: "1234567"
            + phases_reached: [1, 2]
            next: start (phase 2 (unit) is not started)
        "#]],
    );
    at(&[PHASE_2]).set(json!({ "note": "a later clone may lack the baseline" })).check(expect![[
        r#"
            +
            + - NOW note: a later clone may lack the baseline
            next: start (phase 2 (unit) is not started)
        "#
    ]]);
    at(&[PHASE_2])
        .set(json!({ "clear": "test_baseline_commit" }))
        .check(expect![[r#"
            refused
            error baseline-missing: phase 2 (unit) needs `test_baseline_commit`: later work is measured against the merged tests of phase 1
        "#]]);
}

#[test]
fn phases_go_in_order_through_the_layers() {
    at(&[PHASE_2, COMPLETE])
        .set(to_phase(3))
        .check(expect![[r#"
            refused
            error phase-outside-layers: phase 3 (integration) is not in this feature's layers, so it never runs; add the layer or move on with --phase
        "#]]);
    at(&[PHASE_2, COMPLETE]).set(to_phase(4)).check(expect![[r#"
        - phase: 2
        + phase: 4
        - phase_status: complete
        + phase_status: not_started
        + phases_reached: [2, 4]
        next: start (phase 4 (e2e) is not started)
    "#]]);
    at(&[PHASE_2, COMPLETE]).set(to_phase(5)).check(expect![[r#"
        refused
        error phase-skipped: this jumps over phase 4 (e2e), which the feature runs; phases go in order
    "#]]);
    at(&[PHASE_2, COMPLETE]).set(to_phase(1)).check(expect![[r#"
        refused
        error going-back: phase 2 cannot go back to 1; the one way back is phase 1, with --round 2 and --clear test_baseline_commit
    "#]]);
    at(&[PHASE_2, COMPLETE])
        .set(to_phase(7))
        .check(expect![[r#"
            refused
            error phase-skipped: this jumps over phase 4 (e2e), which the feature runs; phases go in order
            error unknown-phase: there is no phase 7; the phases are 0 to 6
        "#]]);
}

#[test]
fn a_layer_can_be_dropped_mid_flight_but_not_from_under_its_work() {
    at(&[PHASE_2])
        .set(json!({ "layers": ["e2e"] }))
        .check(expect![[r#"
            refused
            error phase-outside-layers: phase 2 (unit) is not in this feature's layers, so it never runs; add the layer or move on with --phase
        "#]]);
    at(&[PHASE_2]).set(json!({ "layers": ["e2e"], "phase": 4 })).check(expect![[r#"
        - layers: [unit, e2e]
        + layers: [e2e]
        - phase: 2
        + phase: 4
        + phases_reached: [2, 4]
        next: start (phase 4 (e2e) is not started)
    "#]]);
    let change =
        json!({ "layers": ["e2e"], "phase": 4, "status": "not_started", "clear_evidence": true });
    at(&[PHASE_2, WORKING]).set(change).check(expect![[r#"
        refused
        error unverified-end: a phase ends only on a verified merge or a person's `decide approve`, and the host has no `branch` callback
    "#]]);
    at(&[]).set(json!({ "layers": ["smoke"] })).check(expect![[r#"
        refused
        error unknown-layer: no phase runs the layer `smoke`; allowed: unit, integration, e2e
    "#]]);
}

#[test]
fn the_only_way_back_is_a_new_round() {
    let back =
        |phase: u32, round: u32| json!({ "phase": phase, "round": round, "clear": ["baseline"] });
    at(&[PHASE_2]).set(back(1, 2)).check(expect![[r#"
        - round: 1
        + round: 2
        - phase: 2
        - test_baseline_commit: abcdef0
        + phase: 1
        + test_baseline_commit: null
        + phases_reached: [1]
        next: start (phase 1 (tests) is not started)
    "#]]);
    at(&[PHASE_2]).set(back(1, 1)).check(expect![[r#"
        refused
        error going-back: phase 2 cannot go back to 1; the one way back is phase 1, with --round 2 and --clear test_baseline_commit
    "#]]);
    at(&[PHASE_2]).set(back(1, 3)).check(expect![[r#"
        refused
        error invalid-round: rounds go up by one, so only round 2 can follow 1
    "#]]);
    at(&[PHASE_2]).set(back(0, 2)).check(expect![[r#"
        refused
        error invalid-round: a new round is a return to phase 1 after it has ended, to correct the tests
    "#]]);
    at(&[PHASE_2]).set(json!({ "phase": 1, "round": 2 })).check(expect![[r#"
            refused
            error invalid-round: a new round pins a new baseline; use --clear test_baseline_commit
        "#]]);
    at(&[PHASE_2, WORKING]).set(back(1, 2)).check(expect![[r#"
        refused
        error evidence-left: `active_branch` belongs to the phase being left; use --clear-evidence
    "#]]);
    at(&["phase: 1\n", WORKING])
        .set(json!({ "round": 2, "status": "not_started", "clear_evidence": true }))
        .check(expect![[r#"
            refused
            error invalid-round: a new round is a return to phase 1 after it has ended, to correct the tests
        "#]]);
    at(&[WORKING])
        .set(json!({ "status": "not_started", "clear_evidence": true }))
        .check(expect![[r#"
            refused
            error going-back: in_progress cannot go back to not_started: the work would be started twice
        "#]]);
    at(&["restarts: 1"]).set(json!({ "clear": ["restarts"] })).check(expect![[r#"
        refused
        error going-back: `restarts` cannot be lowered: it tells this attempt from the abandoned ones on other branches
    "#]]);
}

#[test]
fn a_phase_has_one_branch_while_it_is_under_way_and_none_otherwise() {
    at(&[])
        .set(json!({ "status": "in_progress" }))
        .check(expect![[r#"
            refused
            error branch-missing: an in_progress phase needs `active_branch`, or a later run could not find the work
        "#]]);
    at(&[])
        .set(json!({ "status": "in_progress", "branch": "feat/pay" }))
        .check(expect![[r#"
            refused
            error branch-missing: `active_branch` cannot be the feature branch: a phase ends by merging into that
        "#]]);
    at(&[]).set(json!({ "branch": "work" })).check(expect![[r#"
        refused
        error evidence-left: a not_started phase cannot keep `active_branch`: a later run would resume work that is over; use --clear-evidence
    "#]]);
    at(&[WORKING])
        .set(json!({ "branch": "other" }))
        .check(expect![[r#"
            refused
            error second-branch: this phase already has the branch work; go on there, since a second one would split the work
        "#]]);
    at(&[WORKING])
        .set(json!({ "branch": "other", "clear_evidence": true }))
        .check(expect![[r#"
            refused
            error second-branch: this phase already has the branch work; go on there, since a second one would split the work
        "#]]);
}

#[test]
fn a_phase_never_ends_unverified() {
    at(&[]).set(json!({ "status": "complete" })).check(expect![[r#"
        refused
        error unverified-end: a phase ends only on a verified merge or a person's `decide approve`, and this phase has no branch
    "#]]);
    at(&[]).set(json!({ "phase": 1 })).check(expect![[r#"
        refused
        error unverified-end: a phase ends only on a verified merge or a person's `decide approve`, and this phase has no branch
    "#]]);
    at(&[COMPLETE]).set(json!({ "phase": 1 })).check(expect![[r#"
        refused
        error unverified-end: a phase cannot be complete before it has run; use --status not_started
    "#]]);
    at(&["phase_status: done\n"])
        .set(json!({ "status": "complete" }))
        .check(expect![[r#"
            refused
            error unverified-end: a phase ends only on a verified merge or a person's `decide approve`, and this phase has no branch
        "#]]);
    at(&["phase: 9\n", COMPLETE])
        .set(json!({ "phase": 6, "baseline": KNOWN_COMMIT }))
        .check(expect![[r#"
            - phase: 9
            + phase: 6
            + test_baseline_commit: "1234567"
            next: stop-ask (cannot tell whether feat/pay is merged: the host has no `branch` callback)
        "#]]);
}

#[test]
fn only_a_person_lifts_a_block() {
    at(&[]).set(json!({ "status": "blocked" })).check(expect![[r#"
        refused
        error reason-missing: a blocked feature needs `blocked_reason`, so that a person knows what to lift; use --reason
    "#]]);
    at(&[])
        .set(json!({ "status": "blocked", "reason": " " }))
        .check(expect![[r#"
            refused
            error reason-missing: a blocked feature needs `blocked_reason`, so that a person knows what to lift; use --reason
        "#]]);
    at(&[BLOCKED])
        .set(json!({ "status": "not_started" }))
        .check(expect![[r#"
            refused
            error decision-required: the feature is blocked, and only a person lifts that, with `decide restart`
        "#]]);
    at(&[BLOCKED]).set(json!({ "phase": 1 })).check(expect![[r#"
        refused
        error decision-required: the feature is blocked, and only a person lifts that, with `decide restart`
    "#]]);
    at(&[BLOCKED])
        .decide(json!({ "decision": "approve" }))
        .check(expect![[r#"
            refused
            error decision-not-applicable: a blocked phase cannot be approved; `decide restart` lifts the block
        "#]]);
    at(&[])
        .decide(json!({ "decision": "restart" }))
        .check(expect![[r#"
            refused
            error decision-not-applicable: nothing is blocked or abandoned; to give up sound work, first use --status blocked
        "#]]);
    let lifted = at(&[BLOCKED]).decide(json!({ "decision": "restart", "reason": "fixed" }));
    assert_eq!(
        [&lifted["state"]["restarts"], &lifted["state"]["blocked_reason"]],
        [&json!(1), &Value::Null]
    );
    let entry = "- NOW decision: restart phase 0 (plan), round 1, blocked_reason stuck, by an unknown user: fixed\n";
    assert!(lifted.text().ends_with(entry), "{}", lifted.text());
}

#[test]
fn one_refusal_lists_every_broken_rule() {
    at(&[WORKING]).set(to_phase(3)).check(expect![[r#"
        refused
        error phase-skipped: this jumps over phase 1 (tests), which the feature runs; phases go in order
        error unverified-end: a phase ends only on a verified merge or a person's `decide approve`, and the host has no `branch` callback
        error phase-outside-layers: phase 3 (integration) is not in this feature's layers, so it never runs; add the layer or move on with --phase
        error baseline-missing: phase 3 (integration) needs `test_baseline_commit`: later work is measured against the merged tests of phase 1
        error evidence-left: a not_started phase cannot keep `active_branch`: a later run would resume work that is over; use --clear-evidence
    "#]]);
}

#[test]
fn a_printed_command_repeats_as_a_no_op_and_is_refused_later() {
    let printed = || json!({ "phase": 2, "status": "not_started", "if": "r1p1" });
    assert_eq!(set(&record(PHASE_2), printed())["changed"], false);
    at(&[PHASE_2, "round: 2\n"]).set(printed()).check(expect![[r#"
        refused
        error stale-command: the work has moved on since this command was printed, so it no longer applies
    "#]]);
    at(&[PHASE_2, WORKING])
        .set(printed())
        .check(expect![[r#"
            refused
            error stale-command: the work has moved on since this command was printed, so it no longer applies
        "#]]);
    at(&[PHASE_2])
        .decide(json!({ "decision": "approve", "if": "r1p1" }))
        .check(expect![[r#"
            refused
            error stale-command: the work has moved on since this command was printed, so it no longer applies
        "#]]);
    at(&[BLOCKED, "restarts: 1"])
        .decide(json!({ "decision": "restart", "if": "r1p0" }))
        .check(expect![[r#"
            refused
            error stale-command: the work has moved on since this command was printed, so it no longer applies
        "#]]);
}

#[test]
fn an_invalid_record_is_repaired_only_by_naming_the_repair() {
    let unknown = "phase_status: needs-signoff\n";
    at(&[unknown]).set(json!({ "note": "x" })).check(expect![[r#"
        refused
        error invalid-value: `phase_status` is `needs-signoff`; it must be one of not_started, in_progress, in_review, complete, blocked
    "#]]);
    at(&[unknown]).set(json!({ "status": "not_started" })).check(expect![[r#"
        - phase_status: needs-signoff
        + phase_status: not_started
        next: start (phase 0 (plan) is not started)
    "#]]);
    at(&[COMPLETE, "active_pr: 3"]).set(json!({ "clear_evidence": true })).check(expect![[r#"
            - active_pr: 3
            + active_pr: null
            next: advance (phase 0 is complete)
        "#]]);
    at(&["phase_status: in_progress"]).set(json!({ "status": "not_started" })).check(expect![[
        r#"
            - phase_status: in_progress
            + phase_status: not_started
            next: start (phase 0 (plan) is not started)
        "#
    ]]);
    at(&["phase: two\nround: 0"]).set(json!({ "phase": 1, "round": 1 })).check(expect![[r#"
            - phase: two
            - round: 0
            + phase: 1
            + round: 1
            next: start (phase 1 (tests) is not started)
        "#]]);
}
