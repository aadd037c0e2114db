//! The live cap: how many developers may work at once, and what moves that number.

use super::*;

/// A plan with waves of these widths. Each task needs the first of the wave before.
fn waves(widths: &[usize]) -> Loop {
    let mut dependencies = Vec::new();
    let mut first_of_last_wave = "-".to_owned();
    for &width in widths {
        let first = format!("T{}", dependencies.len() + 1);
        dependencies.extend(vec![first_of_last_wave; width]);
        first_of_last_wave = first;
    }
    Loop::new(&dependencies.iter().map(|task| needs(task)).collect::<Vec<_>>())
}

/// The owed lines that are about the cap, without their cost.
fn cap_lines(run: &Loop) -> Vec<String> {
    let is_about_cap = |line: &String| {
        ["developer cap", "step-up", "rerun"].iter().any(|word| line.contains(word))
    };
    let lines = run.owed_lines().into_iter().filter(is_about_cap);
    lines.map(|line| line.replace(" — cost if wrong: <…>", "")).collect()
}

/// A loop with the cap at 4, and these tasks committed.
fn at_four(committed: &[&str]) -> Loop {
    let mut run = Loop::started(&[TASK; 8]);
    run.append("Ruling: developer cap 2 → 4 — wave 9 clean — cost if wrong: none");
    for task in committed {
        run.develop(task);
    }
    run
}

#[test]
fn the_cap_starts_at_two_or_at_a_lower_ceiling() {
    assert_eq!(cap_lines(&Loop::new(&[TASK; 3]).ceiling(1)), ["Ruling: developer cap 1 — start"]);
    Loop::new(&[TASK; 3]).ceiling(16).start().owes(expect!["T1 developer new | T2 developer new"]);
}

#[test]
fn a_dispatch_past_the_cap_is_refused_and_so_is_an_unearned_step_up() {
    let mut run = Loop::new(&[TASK; 3]).ceiling(16).start();
    run.dispatch("T1");
    run.dispatch("T2");
    run.refuses(
        "T3: developer dispatched model=big",
        expect!["cap-exceeded: T3 must wait: 2 developers in flight"],
    );
    run.refuses(
        "Ruling: developer cap 2 → 3 — wave 1 clean — cost if wrong: none",
        expect!["not-due: the cap's rulings follow from the run, and none is owed"],
    );
}

#[test]
fn an_invalid_configuration_makes_the_ceiling_one_and_needs_a_ruling_that_quotes_it() {
    for max in [json!(0), json!(17), json!(2.5), json!("4")] {
        let mut run = Loop::new(&[TASK; 2]).settings(json!({ "developers": { "max": max } }));
        run.say("Scan: clean");
        run.say("Ruling: carry on — no reason — cost if wrong: none");
        run.catch_up();
        run.owes(expect!["decide Invalid config"]);
        let answer = run.show();
        assert_eq!([&answer["state"]["cap"], &answer["state"]["ceiling"]], [1, 1]);
        run.say(text_of(&answer["steps"][0]["closes"]));
        run.catch_up();
        run.owes(expect!["T1 developer new"]);
    }
}

#[test]
fn an_invalid_configuration_that_is_mended_before_its_ruling_leaves_the_cap() {
    let mut run = Loop::started(&[TASK; 2]);
    run.ledger = run.ledger.with_file(SETTINGS, "{");
    run.owes(expect!["decide Invalid config"]);
    let run = run.settings(json!({ "developers": { "max": 4.0 } }));
    run.owes(expect!["T1 developer new | T2 developer new"]);
    run.refuses(
        "Ruling: developer cap 2 → 1 — ETIMEDOUT in T1 verify — cost if wrong: none",
        expect!["not-due: the cap's rulings follow from the run, and none is owed"],
    );
}

#[test]
fn a_clean_parallel_wave_steps_the_cap_up_by_one() {
    let mut run = waves(&[2, 3]).start();
    run.finish(&["T1"]);
    assert!(cap_lines(&run).is_empty());
    run.finish(&["T2"]);
    assert_eq!(cap_lines(&run), ["Ruling: developer cap 2 → 3 — wave 1 clean"]);
    run.catch_up();
    run.owes(expect!["T3 developer new | T4 developer new | T5 developer new"]);
}

#[test]
fn step_ups_are_decided_in_wave_order_whichever_wave_ends_first() {
    let mut run = waves(&[2, 2, 4]).start();
    run.finish(&["T1", "T3", "T4"]);
    assert!(cap_lines(&run).is_empty());
    run.refuses("Note wave 2: no step-up — inline", expect!["not-due: the step-up of wave 2 is decided once, when it and every earlier wave are complete"]);
    run.finish(&["T2"]);
    assert_eq!(
        cap_lines(&run),
        [
            "Ruling: developer cap 2 → 3 — wave 1 clean",
            "Ruling: developer cap 3 → 4 — wave 2 clean"
        ]
    );
}

#[test]
fn a_wave_that_earns_no_step_up_owes_a_note_with_the_reason() {
    for (reason, run, first_wave) in [
        ("inline", waves(&[1, 3]).ceiling(2), ["T1"].as_slice()),
        ("ceiling", waves(&[2]).ceiling(2), &["T1", "T2"]),
        ("last wave", waves(&[2]), &["T1", "T2"]),
        ("widest incomplete wave", waves(&[2, 2]), &["T1", "T2"]),
    ] {
        let mut run = run.start();
        run.finish(first_wave);
        assert_eq!(cap_lines(&run), [format!("Note wave 1: no step-up — {reason}")]);
        assert_eq!(run.cap(), 2);
        run.catch_up();
        assert!(cap_lines(&run).is_empty(), "{reason}");
    }
}

#[test]
fn a_wave_with_contention_is_not_clean_even_though_the_rerun_passed() {
    let mut run = waves(&[1, 3]).start();
    run.develop("T1");
    run.verify_printing("T1", 1, "EADDRINUSE");
    run.catch_up();
    run.check("T1", "clean");
    run.complete("T1");
    assert_eq!(cap_lines(&run), ["Note wave 1: no step-up — not clean"]);
}

#[test]
fn a_step_up_goes_by_the_waves_that_were_incomplete_when_its_wave_ended() {
    let mut run = waves(&[2, 3]).start();
    run.finish(&["T1", "T2", "T3", "T4", "T5"]);
    assert_eq!(
        cap_lines(&run),
        ["Ruling: developer cap 2 → 3 — wave 1 clean", "Note wave 2: no step-up — last wave"]
    );
}

#[test]
fn contention_halves_the_cap_and_is_named_by_the_first_signature_of_the_list() {
    let mut run = at_four(&["T1"]);
    run.verify_printing("T1", 1, "Test timed out\nexpected 1\nError: database is locked");
    assert_eq!(
        cap_lines(&run),
        [
            "Ruling: developer cap 4 → 2 — database is locked in T1 verify",
            "Note T1: verify rerun — contention database is locked",
        ]
    );
    run.refuses(
        "T1: verify started",
        expect!["not-due: T1 failed on contention, so its `verify rerun` note comes first"],
    );
    run.refuses(
        "Note T1: verify rerun — contention database is locked",
        expect!["not-due: T1 halves the cap, so that ruling comes first"],
    );
}

#[test]
fn one_contention_event_halves_the_cap_once_and_each_of_its_verifies_gets_a_rerun() {
    for is_written_between in [false, true] {
        let mut run = at_four(&["T1", "T2"]);
        run.say("T1: verify started");
        run.say("T2: verify started");
        run.end_verify("T1", 1, "EADDRINUSE");
        if is_written_between {
            run.catch_up();
        }
        run.end_verify("T2", 1, "SQLITE_BUSY");
        run.catch_up();
        assert_eq!(run.cap(), 2);
        assert_eq!(run.ledger.text.matches("verify rerun").count(), 2);
        run.refuses(
            "T2: verify started",
            expect![
                "cap-exceeded: the re-run of T2 must wait: the verify of T1 must run again first"
            ],
        );
        run.verify("T1", 0);
        run.verify("T2", 0);
    }
}

#[test]
fn a_task_halves_the_cap_once_for_a_signature_until_one_of_its_verifies_passes() {
    let mut run = at_four(&["T1"]);
    run.review("T1", "findings");
    run.verify_printing("T1", 1, "EADDRINUSE");
    run.catch_up();
    run.verify_printing("T1", 1, "EADDRINUSE");
    run.fix("T1", 1);
    run.verify_printing("T1", 1, "EADDRINUSE");
    assert_eq!(cap_lines(&run), ["Note T1: verify rerun — contention EADDRINUSE"]);
    run.catch_up();
    run.check("T1", "findings");
    run.fix("T1", 2);
    run.verify_printing("T1", 1, "EADDRINUSE");
    assert_eq!(run.cap(), 1);
}

#[test]
fn at_a_cap_of_one_contention_owes_its_rerun_and_no_ruling() {
    let mut run = Loop::new(&[TASK]).ceiling(1).start();
    run.develop("T1");
    run.verify_printing("T1", 1, "ETIMEDOUT");
    assert_eq!(cap_lines(&run), ["Note T1: verify rerun — contention ETIMEDOUT"]);
}

#[test]
fn the_rerun_waits_for_a_free_seat_and_no_developer_starts_until_it_has_ended() {
    let mut run = Loop::started(&[TASK; 3]);
    run.develop("T1");
    run.review("T1", "clean");
    run.dispatch("T2");
    run.verify_printing("T1", 1, "EADDRINUSE");
    run.catch_up();
    run.waits("T1", expect!["its re-run is held: 1 developers in flight"]);
    run.refuses(
        "T1: verify started",
        expect!["cap-exceeded: the re-run of T1 must wait: 1 developers in flight"],
    );
    run.deliver("T2");
    run.owes(expect!["T1 verify rerun | T2 verify | T2 code-reviewer new"]);
    run.say("T1: verify started");
    run.refuses(
        "T3: developer dispatched model=big",
        expect!["cap-exceeded: T3 must wait: the verify of T1 must run again first"],
    );
    run.end_verify("T1", 0, "passed");
    run.owes(expect!["T1 complete | T2 verify | T3 developer new | T2 code-reviewer new"]);
}

#[test]
fn a_reviewers_doubt_hides_neither_a_step_down_nor_the_hold_of_its_rerun() {
    let mut run = Loop::started(&[TASK; 2]);
    run.develop("T1");
    run.review("T1", "NEEDS_CONTEXT");
    run.verify_printing("T1", 1, "EADDRINUSE");
    run.catch_up();
    assert_eq!(run.cap(), 1);
    run.waits("T2", expect!["the verify of T1 must run again first"]);
}

#[test]
fn a_failed_rerun_leaves_the_cap_alone_and_goes_to_a_fix_round() {
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.review("T1", "clean");
    run.verify_printing("T1", 1, "EADDRINUSE");
    run.catch_up();
    run.verify_printing("T1", 1, "ECONNREFUSED");
    run.owes(expect!["T1 developer resume round=1"]);
    run.refuses(
        "Note T1: verify rerun — contention ECONNREFUSED",
        expect!["not-due: T1 has had its one re-run"],
    );
}

#[test]
fn on_resume_the_cap_is_the_latest_rulings_under_a_ceiling_that_was_lowered_since() {
    let mut run = at_four(&[]);
    for task in ["T1", "T2", "T3", "T4"] {
        run.dispatch(task);
    }
    run.ceiling(3).resumed().owes(expect!["write Ruling: developer cap 4 → 3 — ceiling lowered to 3 | T1 developer new | T2 developer new | T3 developer new | T4 developer new"]);
}

#[test]
fn on_resume_a_lost_rerun_keeps_its_hold_and_is_no_fix_round() {
    let mut run = Loop::started(&[TASK; 2]);
    run.develop("T1");
    run.review("T1", "clean");
    run.dispatch("T2");
    run.verify_printing("T1", 1, "EADDRINUSE");
    run.catch_up();
    run.append("T1: verify started");
    run.resumed().owes(expect!["T2 developer new"]);
    run.deliver("T2");
    run.resumed().owes(expect!["T1 verify rerun | T2 verify | T2 code-reviewer new"]);
}

#[test]
fn only_a_runs_own_output_shows_contention_and_a_failure_with_none_is_verified_again_once() {
    let fail_unlogged = |run: &mut Loop| {
        run.say("T1: verify started");
        run.say("T1: verify done exit=1");
    };
    let mut run = Loop::started(&[TASK]);
    run.develop("T1");
    run.review("T1", "findings");
    run.verify_printing("T1", 0, "EADDRINUSE was handled");
    run.fix("T1", 1);
    run.review("T1", "clean");
    run.catch_up();
    fail_unlogged(&mut run);
    run.owes(expect!["T1 verify"]);

    let mut twice = run.clone();
    fail_unlogged(&mut twice);
    twice.owes(expect!["T1 developer resume round=2"]);

    run.verify_printing("T1", 1, "index.lock");
    assert_eq!(run.cap(), 1);
}

#[test]
fn every_complete_wave_gets_exactly_one_decision_on_the_cap() {
    let mut run = waves(&[2, 2, 4]);
    run.append("Scan: clean");
    run.append(START);
    run.append("T1: complete (commits c000001, review clean)");
    run.append("T2: complete (commits c000001, review clean)");
    run.append("Note wave 1: no step-up — not clean");
    run.append("T3: complete (commits c000001, review clean)");
    run.append("T4: complete (commits c000001, review clean)");
    assert_eq!(cap_lines(&run), ["Ruling: developer cap 2 → 3 — wave 2 clean"]);
}
