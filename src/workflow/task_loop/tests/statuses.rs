//! What follows from the status and the commits that a seat reports.

use super::*;

#[test]
fn needs_context_and_blocked_are_the_agents_to_rule_on_and_a_new_dispatch_closes_them() {
    for status in ["NEEDS_CONTEXT", "BLOCKED"] {
        let mut run = Loop::started(&[TASK; 2]);
        run.dispatch("T1");
        run.say(&format!("T1: developer done status={status}"));
        assert_eq!(run.steps(), format!("T1 decide {status} | T2 developer new"));
        assert_eq!(run.show().action(), "resume");
        run.dispatch("T1");
        run.owes(expect!["T2 developer new"]);
    }
}

#[test]
fn concerns_go_on_as_done_after_a_decided_note_and_blocked_after_a_commits_note() {
    let mut run = Loop::started(&[TASK; 2]);
    run.dispatch("T1");
    run.dispatch("T2");
    run.say("T1: developer done status=DONE_WITH_CONCERNS");
    run.say("Note T1: commits c000001");
    run.say("T2: developer done status=BLOCKED");
    run.owes(expect!["T1 decide DONE_WITH_CONCERNS | T2 decide BLOCKED"]);
    run.say("Note T1: decided — an observation");
    run.say("Note T2: commits c000002");
    run.catch_up();
    run.owes(expect!["T1 verify | T2 verify | T1 code-reviewer new | T2 code-reviewer new"]);
}

#[test]
fn a_reviewer_whose_doubt_a_note_closes_is_dispatched_again() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.check("T1", "BLOCKED");
    run.say("Note T1: decided — the package was empty");
    run.owes(expect!["T1 code-reviewer new"]);
}

#[test]
fn commits_come_from_a_note_else_a_review_package_else_the_report() {
    let commits = |run: &Loop| run.show()["state"]["tasks"][0]["commits"].clone();
    let mut run = Loop::started(&[TASK]);
    run.dispatch("T1");
    run.say("T1: developer done status=DONE");
    run.owes(expect!["T1 decide Commit missing"]);
    run.save(
        "loop/task-001-report.md",
        "## Commits created\n\n- `aaaaaa1` Add it\n\nSee bbbbbb2.\n",
    );
    assert_eq!(commits(&run), json!(["aaaaaa1"]));

    let mut packaged = run.clone();
    packaged.say("T1: review package bbbbbb2");
    assert_eq!(commits(&packaged), json!(["bbbbbb2"]));

    run.say("Note T1: commits cccccc3");
    run.say("T1: review package bbbbbb2");
    assert_eq!(commits(&run), json!(["cccccc3"]));
}

#[test]
fn a_round_that_names_only_old_commits_has_none_of_its_own() {
    let mut run = Loop::started(&[TASK]);
    let old = run.develop("T1");
    run.check("T1", "findings");
    run.dispatch_fix("T1", 1);
    run.say("T1: developer done status=DONE");
    run.say(&format!("Note T1: commits {old}"));
    run.owes(expect!["T1 decide Commit missing"]);
}

#[test]
fn a_reviewers_concerns_are_ruled_on_and_it_is_dispatched_again() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.check("T1", "DONE_WITH_CONCERNS");
    run.owes(expect!["T1 decide DONE_WITH_CONCERNS"]);
    assert_eq!(run.ledger.validate().summary(), "ok");
    run.refuses(COMPLETE, expect!["not-earned: T1 has not earned its completion: it has a DONE_WITH_CONCERNS report of its code-reviewer to rule on"]);

    let mut at_once = run.clone();
    at_once.review("T1", "clean");
    at_once.owes(expect!["T1 complete"]);

    run.say("Note T1: decided — the package is the right one");
    run.owes(expect!["T1 code-reviewer new"]);
    run.refuses(
        COMPLETE,
        expect![
            "not-earned: T1 has not earned its completion: it has no review of its latest commit"
        ],
    );
}

#[test]
fn a_status_that_is_not_the_seats_is_refused_with_those_that_are() {
    let run = Loop::started(&[TASK]);
    run.refuses("T1: code-reviewer done status=DONE", expect!["invalid-line: `T1: code-reviewer done status=DONE` cannot be read as `<task>: code-reviewer done status=<clean|findings|DONE_WITH_CONCERNS|NEEDS_CONTEXT|BLOCKED>`"]);
    run.refuses("T1: developer done status=clean", expect!["invalid-line: `T1: developer done status=clean` cannot be read as `<task>: <seat> done status=<DONE|DONE_WITH_CONCERNS|NEEDS_CONTEXT|BLOCKED>`"]);
}
