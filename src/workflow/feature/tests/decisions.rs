//! What only a person may do to a feature, and what becomes of their words.

use super::*;

const UNIT_IS_REVIEWED: &str = "reviews: [{ each: phase, before: end, phases: [unit] }]";

fn reviewed(lines: &str) -> Record {
    feature(&record(lines)).with_option("config", UNIT_IS_REVIEWED)
}

#[test]
fn only_a_person_drops_a_layer_that_has_a_required_review() {
    let early = reviewed("");
    early.after(json!({ "layers": ["unit"] }));
    let refusal = early.set(json!({ "layers": ["e2e"] }));
    refusal.check(expect![[r#"
        refused
        error decision-required: the configuration requires a review of phase 2 (unit), so only a person drops the layer `unit`, with `decide drop`
    "#]]);
    assert_eq!(refusal.commands("choices"), ["handoff decide PAY-1 drop --layer unit --if r1p0"]);
    assert_eq!(refusal.commands("help"), ["handoff show PAY-1"]);

    let by_hand = early.replace("[unit, e2e]", "[e2e]");
    early.denies(by_hand.clone(), expect![[r#"
        error decision-required: the configuration requires a review of phase 2 (unit), so only a person drops the layer `unit`, with `decide drop`
        help: handoff set PAY-1 --layers e2e
    "#]]);
    assert_eq!(early.commit_as(&by_hand).rules(), "decision-required");
    let dropped = early.decided(refusal["choices"][0]["call"]["change"].clone());
    assert_contains(&dropped.text, "layers: [e2e]");
    assert_eq!(early.commit_as(&dropped).summary(), "ok");

    let due = reviewed("phase: 2\ntest_baseline_commit: abcdef0\nphases_reached: [1, 2]");
    let skipped = due.replace("[unit, e2e]", "[e2e]").replace("phase: 2", "phase: 4");
    assert_eq!(due.commit_as(&skipped).rules(), "decision-required");
    reviewed("phase: 4\ntest_baseline_commit: abcdef0").after(json!({ "layers": ["e2e"] }));
}

#[test]
fn dropping_the_layer_of_the_phase_in_hand_moves_on_unless_that_is_under_way() {
    let drop = json!({ "decision": "drop", "layer": "unit", "if": "r1p2", "reason": "No logic" });
    let phase = "phase: 2\ntest_baseline_commit: abcdef0";
    let answer = reviewed(phase).decided(drop.clone()).show();
    assert_eq!(answer.next(), "start (phase 4 (e2e) is not started)");
    assert_eq!(answer.remarks(), ["drop: No logic"]);
    let working = reviewed(&format!("{phase}\nphase_status: in_progress\nactive_branch: work"));
    assert_eq!(working.decide(drop).rules(), "decision-not-applicable");
}

#[test]
fn a_cancel_ends_a_feature_in_any_status_and_keeps_its_branch() {
    for lines in [
        "",
        "phase_status: in_review\nactive_branch: work\nactive_pr: 7",
        "phase_status: blocked\nblocked_reason: stuck",
        "phase: 2",
    ] {
        let cancelled = feature(&record(lines)).decided(json!({ "decision": "cancel" }));
        assert_eq!(cancelled.show()["resolution"]["finished"], true, "{lines}");
        assert_eq!(cancelled.text.contains("active_branch: work"), lines.contains("work"));
        assert_contains(
            &cancelled.set(json!({ "status": "not_started" })).rules(),
            "decision-required",
        );
    }
    let open = feature(&record(""));
    assert_eq!(open.set(json!({ "status": "cancelled" })).rules(), "decision-required");
    let cancelled = open.decided(json!({ "decision": "cancel" }));
    assert_eq!(cancelled.decided(json!({ "decision": "restart" })).show().action(), "start");
}

#[test]
fn the_reasons_of_the_phase_and_the_latest_notes_are_given_whole() {
    let mut blocked =
        feature(&record("phase_status: blocked\nblocked_reason: 'Held, by law: tax'"));
    blocked.host.reply("user", json!("Tess <tess@example.test>"));
    let long = format!("Use no floats, by any means: {}\n\nNone.", "ever ".repeat(900).trim());
    let approved = blocked
        .decided(json!({ "decision": "restart", "reason": long }))
        .after(json!({ "note": "See the ticket" }))
        .decided(json!({ "decision": "approve", "reason": "Fine" }))
        .with_option("full", false);
    let expected = [&format!("restart: {long}"), "note: See the ticket", "approve: Fine"];
    assert_eq!(approved.show().remarks(), expected);
    let next = approved.after(json!({ "phase": 1, "status": "not_started" }));
    assert_eq!(next.show().remarks(), ["note: See the ticket"]);
}

#[test]
fn changes_returns_a_phase_in_review_to_its_branch_with_the_persons_words() {
    let in_review = feature(&record("phase_status: in_review\nactive_branch: work\nactive_pr: 7"));
    assert_eq!(in_review.decide(json!({ "decision": "changes" })).rules(), "reason-missing");
    let changes = json!({ "decision": "changes", "reason": "Cover refunds", "if": "r1p0" });
    let returned = in_review.decided(changes.clone());
    expect![[r#"
        - phase_status: in_review
        + phase_status: in_progress
        + changes_requested: 1
        +
        + - NOW decision: changes phase 0 (plan), round 1, active_branch work, active_pr 7, by an unknown user: Cover refunds
    "#]].assert_eq(&crate::testing::changed_lines(&in_review.text, &returned.text));
    assert_eq!(returned.show().remarks(), ["changes: Cover refunds"]);
    // The command that handed it over the first time does not do so again, and nor does the decision return it again.
    assert_eq!(
        returned.set(json!({ "status": "in_review", "if": "r1p0" })).rules(),
        "stale-command"
    );
    let again = returned.after(json!({ "status": "in_review" }));
    assert_eq!(again.decide(changes).rules(), "stale-command");
    let early = feature(&record("")).decide(json!({ "decision": "changes", "reason": "More" }));
    assert_eq!(early.rules(), "decision-not-applicable");
}
