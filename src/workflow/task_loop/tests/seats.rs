//! Who may start, and when.

use super::*;

/// A loop whose first lines another tool wrote, and in which no task has a test-writer.
fn without_test_writers(tasks: &[Task]) -> Loop {
    let mut run = Loop::new(tasks);
    run.append("Scan: clean");
    run.append(START);
    for number in 1..=tasks.len() {
        run.append(&format!("T{number}: no test-writer — glue"));
    }
    run
}

#[test]
fn no_seat_starts_before_the_conflict_scan() {
    let run = Loop::new(&[UNIT_TESTED]);
    run.owes(expect!["decide Conflict scan | write Ruling: developer cap 2 — start"]);
    assert_eq!(run.show().action(), "resume");
    assert_eq!(run.show()["steps"][0]["closes"], "Scan: …");
    run.refuses(
        "T1: test-writer dispatched model=small",
        expect!["loop-held: T1 must wait: no seat starts before the conflict scan"],
    );
}

#[test]
fn any_scan_line_or_the_older_table_closes_the_conflict_scan() {
    for scan in ["Scan: clean", "Scan: T1 contradicts a constraint", "| Conflict | Ruling |"] {
        let mut run = Loop::new(&[UNIT_TESTED]);
        run.append(scan);
        run.append(START);
        run.owes(expect!["T1 test-writer new"]);
        assert_eq!(run.show().action(), "start");
    }
}

#[test]
fn the_order_is_test_writer_hashes_developer_then_verify_beside_the_reviewer() {
    let mut run = Loop::started(&[UNIT_TESTED]);
    run.refuses("T1: developer dispatched model=big", expect!["not-due: no developer is dispatched now: T1 needs its test-writer, or a `no test-writer` line"]);
    run.say("T1: test-writer dispatched model=small");
    run.owes(expect!["nothing"]);
    run.say("T1: test-writer done status=DONE");
    run.owes(expect!["write T1: test hashes <file>=<hash>"]);
    run.refuses(
        "T1: developer dispatched model=big",
        expect!["not-due: no developer is dispatched now: T1 needs its `test hashes` line"],
    );
    run.say("T1: test hashes a.test.ts=abcdef0");
    run.owes(expect!["T1 developer new"]);
    run.refuses(
        "T1: code-reviewer dispatched model=big",
        expect!["not-due: no code-reviewer is dispatched now: T1 needs a developer for the task"],
    );
    run.dispatch("T1");
    run.say("T1: developer done status=DONE");
    run.say("Note T1: commits c000001");
    run.owes(expect!["write T1: review package c000001 | T1 verify | T1 code-reviewer new"]);
    run.catch_up();
    run.check("T1", "clean");
    run.owes(expect!["T1 complete"]);
    assert_eq!(run.show().action(), "advance");
}

#[test]
fn a_task_with_no_unit_or_integration_case_owes_a_line_in_place_of_its_test_writer() {
    let mut run = Loop::new(&[TASK]);
    run.say("Scan: clean");
    run.say(START);
    run.owes(expect!["write T1: no test-writer — no Unit or Integration case | T1 developer new"]);
}

#[test]
fn skipping_the_test_writer_of_a_task_that_has_a_unit_case_warns() {
    Loop::started(&[UNIT_TESTED]).set(json!({ "line": "TASK-001: no test-writer — glue" })).check(
        expect![[r#"
            + TASK-001: no test-writer — glue @ 2031-02-03T04:00:04Z
            warning not-due: TASK-001 has a Unit or Integration case, which is a test-writer's
            next: start TASK-001 (0 of 1 tasks complete)
        "#]],
    );
}

#[test]
fn test_writers_run_four_ahead_earliest_first_and_those_in_flight_count() {
    let mut tasks = [UNIT_TESTED; 6];
    tasks[0].needs = "T2";
    let mut run = Loop::started(&tasks);
    run.owes(expect![
        "T2 test-writer new | T3 test-writer new | T4 test-writer new | T5 test-writer new"
    ]);
    for task in ["T2", "T3", "T4", "T5"] {
        run.say(&format!("{task}: test-writer dispatched model=small"));
    }
    run.refuses(
        "T6: test-writer dispatched model=small",
        expect!["cap-exceeded: T6 must wait: 4 test-writers in flight"],
    );
    run.say("T2: test-writer done status=DONE");
    run.say("T2: test hashes a=abcdef0");
    run.owes(expect!["T2 developer new | T6 test-writer new"]);
}

#[test]
fn a_developer_starts_once_each_dependency_is_committed_though_not_yet_reviewed() {
    let mut run = Loop::started(&[TASK, needs("T1")]);
    run.dispatch("T1");
    run.waits("T2", expect!["depends on T1, which has no commit yet"]);
    run.refuses(
        "T2: developer dispatched model=big",
        expect!["dependency-open: T2 must wait: depends on T1, which has no commit yet"],
    );
    run.deliver("T1");
    run.owes(expect!["T1 verify | T2 developer new | T1 code-reviewer new"]);
}

#[test]
fn a_task_whose_files_overlap_an_open_one_waits_until_that_is_complete() {
    let mut run = Loop::started(&[writes("src/*.ts"), writes("src/a/b.rs")]);
    run.develop("T1");
    run.check("T1", "clean");
    run.waits("T2", expect!["Files overlap src/a/b.rs / src/*.ts (T1)"]);
    run.refuses(
        "T2: developer dispatched model=big",
        expect!["files-owned: T2 must wait: Files overlap src/a/b.rs / src/*.ts (T1)"],
    );
    run.complete("T1");
    run.owes(expect!["T2 developer new"]);
}

#[test]
fn unknown_files_overlap_everything() {
    let run = Loop::started(&[writes("-"), UNIT_TESTED]);
    run.owes(expect!["T1 developer new"]);
    run.refuses(
        "T2: test-writer dispatched model=small",
        expect!["files-owned: T2 must wait: Files overlap src/2 / . (T1)"],
    );
}

#[test]
fn overlapping_tasks_open_in_wave_order_and_not_in_plan_order() {
    let run = Loop::started(&[
        Task { needs: "T2", files: Some("lib"), ..UNIT_TESTED },
        TASK,
        Task { files: Some("lib/x"), ..UNIT_TESTED },
    ]);
    run.owes(expect!["T2 developer new | T3 test-writer new"]);
    run.refuses(
        "T1: test-writer dispatched model=small",
        expect!["files-owned: T1 must wait: Files overlap lib / lib/x (T3)"],
    );
}

#[test]
fn a_wait_is_written_once_and_only_if_the_cap_alone_or_an_overlap_alone_holds_the_developer() {
    let mut run = without_test_writers(&[TASK, TASK, TASK, writes("src/1"), needs("T1")]);
    run.dispatch("T1");
    run.dispatch("T2");
    run.owes(expect!["write T3: developer waits — 2 developers in flight"]);
    run.say("T3: developer waits — 2 developers in flight");
    run.say("Note T1: slow");
    run.owes(expect!["nothing"]);
    run.refuses(
        "T3: developer waits — 2 developers in flight",
        expect!["not-due: T3 has that wait on record already"],
    );

    let mut run = without_test_writers(&[TASK, writes("src/1")]);
    run.dispatch("T1");
    run.owes(expect!["write T2: developer waits — Files overlap src/1 / src/1 (T1)"]);
}

#[test]
fn a_freed_seat_goes_to_a_fix_round_before_a_new_task() {
    let mut run = Loop::new(&[TASK; 2]).ceiling(1).start();
    run.develop("T2");
    run.check("T2", "findings");
    run.owes(expect![
        "T2 developer resume round=1 | write T1: developer waits — 1 developers in flight"
    ]);
}

#[test]
fn in_an_inline_wave_the_controller_develops_outside_the_cap_and_the_reviewer_stays_a_seat() {
    let mut run = Loop::new(&[TASK, needs("T1")]).inline(&[2]).ceiling(1).start();
    run.refuses("T1: developer dispatched model=inline", expect!["not-due: the controller fills only the developer's seat, and only in a wave that the plan marks inline"]);
    run.develop("T1");
    run.check("T1", "findings");
    run.dispatch_fix("T1", 1);
    run.owes(expect!["T2 developer new inline"]);
    let step = &run.show()["steps"][0];
    assert_contains(
        text_of(&step["run"]),
        "model=inline' --line 'Note TASK-002: developer seat inline'",
    );
    assert_contains(text_of(&step["text"]), "commit only once the review of TASK-001 is back");

    run.say("T2: developer dispatched model=inline");
    run.owes(expect!["write Note T2: developer seat inline"]);
    run.catch_up();
    run.deliver("T2");
    run.refuses("T2: code-reviewer dispatched model=inline", expect!["not-due: the controller fills only the developer's seat, and only in a wave that the plan marks inline"]);
    run.check("T2", "findings");
    run.owes(expect!["T2 developer resume round=1 inline"]);
}

#[test]
fn a_chain_of_more_than_five_inline_tasks_goes_to_one_subagent_which_counts_against_the_cap() {
    let chain = ["-", "T1", "T2", "T3", "T4", "T5"].map(needs);
    let waves = [1, 2, 3, 4, 5, 6];
    Loop::new(&chain[..5]).inline(&waves).start().owes(expect!["T1 developer new inline"]);

    let mut run = Loop::new(&chain).inline(&waves).ceiling(1).start();
    run.owes(expect!["T1 developer new"]);
    run.dispatch("T1");
    run.owes(expect!["write Ruling: chain T1..T6 runs in chain subagent <…>"]);
    run.catch_up();
    run.deliver("T1");
    run.owes(expect!["T1 verify | T2 developer resume | T1 code-reviewer new"]);
    run.dispatch("T2");
    run.check("T1", "findings");
    run.refuses(
        "T1: developer dispatched model=big round=1",
        expect!["cap-exceeded: T1 must wait: 1 developers in flight"],
    );
}

#[test]
fn a_ruling_gives_a_shorter_chain_to_a_subagent() {
    let mut run = Loop::new(&[TASK, needs("T1")]).inline(&[1, 2]).start();
    run.say("Ruling: chain T1..T2 runs in chain subagent a7 — large diffs — cost if wrong: none");
    run.owes(expect!["T1 developer new"]);
}

#[test]
fn at_level_full_the_automation_writer_follows_a_ui_tasks_commit_and_its_specs_are_committed() {
    let mut run = Loop::new(&[UI_TESTED]).level("full").start();
    run.develop("T1");
    run.owes(expect!["T1 automation-writer new"]);
    run.refuses(
        "T1: code-reviewer dispatched model=big",
        expect!["not-due: no code-reviewer is dispatched now: T1 needs its automation-writer"],
    );
    run.say("T1: automation-writer dispatched model=big");
    run.say("T1: automation-writer done status=DONE");
    run.owes(expect!["T1 developer resume"]);
    run.develop("T1");
    run.owes(expect!["T1 verify | T1 code-reviewer new"]);
    expect!["handoff set demo --line 'TASK-001: verify started' --if 0 && handoff loop verify demo --task TASK-001 --commits c000001,c000002"].assert_eq(run.show().commands("steps")[0]);
}

#[test]
fn at_level_standard_a_ui_task_has_no_automation_writer() {
    let mut run = Loop::started(&[UI_TESTED]);
    run.develop("T1");
    run.owes(expect!["T1 verify | T1 code-reviewer new"]);
}

#[test]
fn specs_that_were_written_ahead_of_the_screen_are_still_a_second_commit() {
    let mut run = Loop::new(&[UI_TESTED]).level("full").start();
    run.say("T1: automation-writer dispatched model=big");
    run.say("T1: automation-writer done status=DONE");
    run.owes(expect!["T1 developer new"]);
    run.develop("T1");
    run.owes(expect!["T1 developer resume"]);
}

#[test]
fn only_a_travel_session_runs_the_loop_of_an_item_that_travel_owns() {
    let path = ".kf/travel/progress.md";
    let journal = "- demo: driving owner=travel\n- other: blocked owner=human\n";
    let mut run = Loop::started(&[TASK]);
    run.ledger = run.ledger.with_file(path, journal);
    run.owes(expect!["stop"]);
    assert_eq!(run.show().action(), "stop-ask");
    run.refuses(
        "T1: developer dispatched model=big",
        expect!["other-owner: a travel session owns this item, and no other session runs its loop"],
    );

    run.ledger.host.reply("session", json!("travel"));
    run.owes(expect!["T1 developer new"]);

    run.ledger.host.reply("session", json!(null));
    run.ledger = run.ledger.with_file(path, format!("{journal}- demo: blocked owner=human\n"));
    run.owes(expect!["T1 developer new"]);
}
