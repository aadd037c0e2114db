//! Two copies of a feature. Its position moves as a whole.

use super::*;
use crate::testing::changed_lines;

const IN_REVIEW: &str = "phase_status: in_review\nactive_branch: work";

fn at(lines: &str) -> Record {
    feature(&record(lines))
}

#[test]
fn an_approval_does_not_end_the_phase_that_the_other_side_has_moved_to() {
    let (base, approved, moved) = (at(""), at("phase_status: complete"), at("phase: 1"));
    assert_eq!(
        base.merged(&approved, &moved).show().next(),
        "start (phase 1 (tests) is not started)"
    );
}

#[test]
fn notes_and_settings_merge_beside_a_move() {
    let base = at("phase_status: in_progress\nactive_branch: work");
    let note =
        |record: &Record, minute, text| record.at_minute(minute).after(json!({ "note": text }));
    let ours = note(&note(&at(IN_REVIEW), 1, "First"), 3, "Third");
    let theirs = note(&base, 2, "Second").after(json!({ "layers": ["unit"] }));
    expect![[r#"
        - layers: [unit, e2e]
        + layers: [unit]
        - phase_status: in_progress
        + phase_status: in_review
        +
        + - 2031-03-04T06:01:00Z note: First
        + - 2031-03-04T06:02:00Z note: Second
        + - 2031-03-04T06:03:00Z note: Third
    "#]]
    .assert_eq(&changed_lines(&base.text, &base.merged(&ours, &theirs).text));
}

#[test]
fn two_branches_for_one_phase_or_a_block_that_would_be_passed_are_disputes() {
    let on = |branch| at(&format!("phase_status: in_progress\nactive_branch: {branch}"));
    expect!["one phase has two branches: ours is at phase 0 in_progress on one, and theirs at phase 0 in_progress on two"].assert_eq(&at("").disputed(&on("one"), &on("two")));
    let blocked = at("phase_status: blocked\nblocked_reason: No API");
    let restarted = blocked.decided(json!({ "decision": "restart" }));
    blocked.disputed(&blocked.replace("No API", "No budget"), &restarted);
    expect!["one side stopped the feature, and only a person lifts that: ours is at phase 0 blocked, and theirs at phase 1 not_started"].assert_eq(&at("").disputed(&blocked, &at("phase: 1")));
}

#[test]
fn a_revert_goes_back_unless_the_feature_has_gone_on_since() {
    let (before, reverted) = (at(IN_REVIEW), at("phase: 1"));
    let noted = reverted.after(json!({ "note": "Later" }));
    assert_eq!(
        reverted.merged(&noted, &before).text,
        before.after(json!({ "note": "Later" })).text
    );
    let further = at("phase: 1\nphase_status: in_progress\nactive_branch: tests");
    expect!["one side went back, and the other went on: ours is at phase 1 in_progress on tests, and theirs at phase 0 in_review on work"].assert_eq(&reverted.disputed(&further, &before));
}

#[test]
fn a_request_for_changes_outlasts_the_copy_that_is_still_in_review() {
    let returned =
        at(IN_REVIEW).decided(json!({ "decision": "changes", "reason": "Cover refunds" }));
    let merged = at("").merged(&at(IN_REVIEW), &returned);
    assert_eq!(merged.text, returned.text);
}
