//! What a commit, or a range of them, may do to a feature.

use super::*;

const BASELINE: &str = "test_baseline_commit: abcdef0";

fn in_phase(phase: u32) -> Record {
    feature(&record(&format!("phase: {phase}\n{BASELINE}")))
}

/// What `validate --since` says of commits that leave the record in these versions.
fn since(base: Option<&Record>, versions: &[Record]) -> Answer {
    let mut tip = versions.last().unwrap().clone();
    let file = json!({ "path": PATH, "blob": "b", "added": 1, "removed": 1 });
    let commits = (0..versions.len()).map(|at| json!({ "id": at.to_string(), "files": [file] }));
    tip.host.reply("history", commits.collect());
    let texts: Vec<_> = versions.iter().map(|version| version.text.clone()).collect();
    tip.host.reply_with("fileAt", move |query| {
        json!(query["commit"].as_str().unwrap().parse().ok().and_then(|at: usize| texts.get(at)))
    });
    let before = json!([{ "path": PATH, "text": base.map(|base| &base.text) }]);
    let range = json!({ "base": "base", "tip": (versions.len() - 1).to_string() });
    tip.inspect_commit(&[&tip], json!({ "changed": [file], "before": before, "range": range }))
}

fn moved(from: &Record, phase: u32) -> Record {
    let approved = from.decided(json!({ "decision": "approve" }));
    approved.after(json!({ "phase": phase, "status": "not_started" }))
}

#[test]
fn a_jump_by_hand_fails_a_range_and_only_warns_in_the_hook() {
    let start = in_phase(0);
    since(Some(&start), &[in_phase(4)]).check(expect![[r#"
        error phase-skipped: this jumps over phase 1 (tests), and nothing shows that the feature was ever in it; restore the record, and end each phase with `set`, or a person's `decide approve`
    "#]]);
    for answer in [
        since(None, &[start.clone(), in_phase(2)]),
        since(Some(&start), &[moved(&in_phase(4), 5)]),
        since(Some(&in_phase(2)), &[in_phase(4).replace("round: 1", "round: 2")]),
    ] {
        assert!(answer.summary().starts_with("error phase-skipped"), "{}", answer.summary());
    }
    assert!(start.commit_as(&in_phase(4)).summary().starts_with("warning phase-skipped"));
}

#[test]
fn honest_moves_pass_one_by_one_or_squashed() {
    let start = in_phase(0);
    let squashed = [1, 2, 4, 5].into_iter().fold(start.clone(), |at, phase| moved(&at, phase));
    assert_eq!(start.commit_as(&squashed).summary(), "ok");
    assert_eq!(since(Some(&start), &[squashed]).summary(), "ok");
    // An older release kept no list, so its commits are all that there is to go by.
    assert_eq!(since(Some(&start), &[1, 2, 4, 5].map(in_phase)).summary(), "ok");
    assert_eq!(since(None, &[in_phase(5)]).summary(), "ok");
}

#[test]
fn a_blocked_feature_is_deleted_only_once_it_is_cancelled() {
    let blocked = in_phase(2).after(json!({ "status": "blocked", "reason": "stuck" }));
    blocked.commit_deletion().check(expect![[r#"
        error record-deleted: this deletes the record while the feature is blocked, and only a person ends that; put the file back, as with `git checkout HEAD -- docs/handoffs/PAY-1.md` before it is committed. Once a person has run `handoff decide PAY-1 cancel` and that is committed, it may go
    "#]]);
    let cancelled = blocked.decided(json!({ "decision": "cancel" }));
    assert_eq!(blocked.commit_as(&cancelled).summary(), "ok");
    assert_eq!(cancelled.commit_deletion().summary(), "ok");
    assert_eq!(in_phase(6).commit_deletion().summary(), "ok");
    let by_hand = blocked.replace("status: blocked", "status: cancelled");
    assert_eq!(blocked.commit_as(&by_hand).rules(), "decision-required");
}
