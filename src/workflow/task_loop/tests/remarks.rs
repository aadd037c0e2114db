//! The reasons and notes that `show` passes on.

use super::*;

fn remarks(run: &Loop) -> String {
    let answer = run.ledger.with_option("full", false).show();
    short(&lines(items(&answer["remarks"]), |one| {
        format!("{}: {}", text_of(&one["with"]), text_of(&one["text"]))
    }))
}

#[test]
fn a_reason_is_given_whole_until_its_task_is_complete() {
    let long = "word — ".repeat(400) + "end";
    let mut run = Loop::started(&[TASK; 2]);
    run.develop("T1");
    run.verify("T1", 2);
    run.decide(json!({ "decision": "replanned", "reason": long }));
    assert_eq!(remarks(&run), format!("replanned: T1: {long}\n"));
    run.finish(&["T2"]);
    assert_eq!(remarks(&run), format!("replanned: T1: {long}\n"));
    run.check("T1", "clean");
    run.complete("T1");
    assert_eq!(remarks(&run), "");
}

#[test]
fn a_minimal_fix_and_a_supersession_say_what_was_asked_for() {
    let mut run = Loop::started(&[TASK; 2]);
    run.spend_rounds("T1", "clean");
    run.complete("T1");
    run.say(REOPENED);
    let mut fixed = run.clone();
    fixed.decide(json!({ "decision": "minimal-fix", "reason": "Rename it" }));
    assert_eq!(remarks(&fixed), "minimal-fix: T1: Rename it\n");
    run.decide(json!({ "decision": "supersede", "by": "TASK-002", "reason": "Start small" }));
    assert_eq!(remarks(&run), "supersede: T1: Start small\n");
}

#[test]
fn the_latest_free_notes_are_given_but_not_those_of_a_complete_task() {
    let mut run = Loop::started(&[TASK; 2]);
    for note in ["Note: first", "Note: second", "Note T2: keep the old route", "Note: third"] {
        run.say(note);
    }
    run.say("Note T1: mind the cache");
    run.finish(&["T1"]);
    assert_eq!(remarks(&run), "note: second\nnote: T2: keep the old route\nnote: third\n");
}
