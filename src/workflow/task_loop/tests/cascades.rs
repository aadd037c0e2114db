//! The re-reviews that a fix owes to the tasks that were built on it.

use super::*;

/// T2 is built on T1, whose review then finds something.
fn built_on_a_fault(tasks: &[Task]) -> Loop {
    let mut run = Loop::started(tasks);
    run.develop("T1");
    run.develop("T2");
    run.check("T1", "findings");
    run
}

/// T1 is fixed in one round and completed, and the re-review of T2 then finds something.
fn cascade_with_findings(run: &mut Loop) {
    let fix = run.round("T1", 1, "clean");
    run.complete("T1");
    run.catch_up();
    run.say(&format!("T2: code-reviewer dispatched model=big round=1 cascade={fix}"));
    run.say("T2: code-reviewer done status=findings");
}

#[test]
fn a_fix_owes_a_re_review_to_what_was_built_on_it_however_distantly_and_to_nothing_else() {
    let mut run = built_on_a_fault(&[TASK, needs("T1"), needs("T2"), TASK, needs("T1")]);
    run.develop("T3");
    run.develop("T4");
    let fix = run.fix("T1", 1);
    run.develop("T5");
    let owed =
        ["T2", "T3"].map(|task| format!("{task}: cascade re-review owed — after {fix} of T1"));
    assert_eq!(run.owed_lines(), owed);
}

#[test]
fn a_task_has_one_reviewer_at_a_time_for_its_own_review_and_then_each_cascade_oldest_first() {
    let mut run = built_on_a_fault(&[TASK, needs("T1")]);
    let fixes = [run.round("T1", 1, "findings"), run.round("T1", 2, "clean")];
    run.complete("T1");
    run.catch_up();
    run.verify("T2", 0);
    run.owes(expect!["T2 code-reviewer new"]);
    run.say("T2: code-reviewer dispatched model=big");
    run.refuses(
        &format!("T2: code-reviewer dispatched model=big round=1 cascade={}", fixes[0]),
        expect!["not-due: T2 has a code-reviewer in flight on other work, and has one at a time"],
    );
    run.say("T2: code-reviewer done status=clean");
    for (round, fix) in (1..).zip(fixes) {
        assert_eq!(run.steps(), format!("T2 code-reviewer new round={round} cascade={fix}"));
        let refusal = run.refusal("T2: complete (commits c000002, review clean)");
        assert!(refusal.starts_with("not-earned: ") && refusal.contains("cascade"), "{refusal}");
        run.say(&format!("T2: code-reviewer dispatched model=big round={round} cascade={fix}"));
        run.say("T2: code-reviewer done status=clean");
    }
    run.owes(expect!["T2 complete"]);
}

#[test]
fn a_cascades_findings_are_a_round_of_the_task_which_its_next_clean_review_clears() {
    let mut run = built_on_a_fault(&[TASK, needs("T1")]);
    run.check("T2", "clean");
    cascade_with_findings(&mut run);
    run.owes(expect!["T2 developer resume round=1"]);
    run.round("T2", 1, "clean");
    run.owes(expect!["T2 complete"]);
}

#[test]
fn a_cascades_findings_after_the_fifth_round_give_the_breaker() {
    let mut run = Loop::started(&[TASK, needs("T1")]);
    run.develop("T1");
    run.spend_rounds("T2", "clean");
    run.check("T1", "findings");
    cascade_with_findings(&mut run);
    run.owes(expect!["T2 decide Breaker"]);
}

#[test]
fn a_complete_task_is_owed_no_cascade() {
    let mut run = Loop::started(&[TASK, needs("T1")]);
    run.finish(&["T1", "T2"]);
    run.catch_up();
    run.say(REOPENED);
    run.round("T1", 1, "clean");
    run.owes(expect!["T1 complete"]);
}
