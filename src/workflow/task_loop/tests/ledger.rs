//! The ledger as text: what is read, what is written, and what is never rewritten.

use super::*;

#[test]
fn lines_are_stamped_and_appended_all_or_none() {
    let mut ledger = Loop::started(&[TASK]).ledger;
    ledger.host.reply("now", json!("2031-02-03T11:00:00+07:00"));
    let dispatch = "TASK-001: developer dispatched model=big";
    ledger.set(json!({ "line": [dispatch, "TASK-001: code-reviewer done status=clean"] })).check(
        expect![[r#"
            refused
            error seat-not-open: TASK-001 has no code-reviewer in flight, so none can be done
        "#]],
    );

    let written = ledger.set(json!({ "line": [dispatch, "Note TASK-001: a 'quoted' | remark"] }));
    expect![[r#"
        TASK-001: developer dispatched model=big @ 2031-02-03T11:00:00+07:00
        Note TASK-001: a 'quoted' | remark @ 2031-02-03T11:00:00+07:00
    "#]]
    .assert_eq(written.text().strip_prefix(&ledger.text).unwrap());
}

#[test]
fn a_line_that_is_not_exact_or_could_pass_for_two_is_refused() {
    let run = Loop::started(&[TASK]);
    for line in [
        "T1: developer dispatched",
        "T1: developer dispatched round=1 model=big",
        "T1: developer dispatched model=<model>",
        "T1: developr dispatched model=big",
        "T1: verify done exit=0 (fine)",
        "Note T1: fine\nT1: complete (review clean)",
        "Note T1: fine @ 2031-02-03T04:05:06Z",
        "Note T1: reopen — ci 1a2b3c4d",
        "hello",
    ] {
        assert_contains(&run.refusal(line), "invalid-line: ");
    }
    run.refuses(
        "TASK-1: developer dispatched model=big",
        expect!["unknown-task: the plan has no TASK-1; did you mean T1?"],
    );
    run.refuses(
        "T1: developer done status=DONE",
        expect!["seat-not-open: T1 has no developer in flight, so none can be done"],
    );
    run.refuses(
        "T1: verify done exit=0",
        expect!["seat-not-open: T1 has no `verify started` for this to answer"],
    );
}

#[test]
fn a_printed_command_outlives_other_tasks_lines_repeats_as_a_no_op_and_is_refused_when_late() {
    let mut run = Loop::started(&[TASK; 2]);
    let line = "TASK-001: developer dispatched model=big";
    let printed = json!({ "line": line, "if": run.show().guard("steps") });
    run.dispatch("T2");
    assert_eq!(run.set(printed.clone())["changed"], true);
    run.deliver("T2");
    assert_eq!(run.set(printed.clone())["changed"], false);
    run.say("T1: developer done status=BLOCKED");
    assert_eq!(run.set(printed).rules(), "stale-command");
}

#[test]
fn an_unambiguous_slip_is_read_with_a_warning_at_its_line() {
    for line in [
        "- TASK-001: developer done status=DONE @ 2031-02-03T05:00:00Z",
        "task-001: Developer done status=done @ 2031-02-03T05:00:00Z",
        "TASK-001: developer done @ 2031-02-03T05:00:00Z",
        "TASK-001: developer done status=DONE @ 2031-02-03T05:00:00Z @ 2031-02-03T05:00:00Z",
        "TASK-001: developer done status=DONE @ 05:00",
        "TASK-001: developer done status=DONE",
    ] {
        let mut run = Loop::started(&[TASK]);
        run.dispatch("T1");
        run.ledger.text += &format!("{line}\n");
        run.owes(expect!["T1 decide Commit missing"]);
        assert_eq!(
            run.show().places(),
            format!("{}:1 warning line-slip", run.last_line()),
            "{line}"
        );
    }
}

#[test]
fn an_unreadable_line_holds_only_its_own_task_until_a_repair_that_keeps_its_stamp_and_logs_it() {
    let mut run = Loop::started(&[TASK; 2]);
    run.develop("T1");
    run.verify("T1", 0);
    run.say("T1: code-reviewer dispatched model=big");
    run.append("T1: code-reviewer done status=mostly fine");
    assert_eq!(run.last_line(), 13);

    run.owes(expect!["T1 decide Unreadable line | T2 developer new"]);
    assert_eq!(run.show().commands("steps")[0], "handoff set demo --repair 13 <body>");
    assert_eq!(run.ledger.validate().places(), "13:1 error line-unreadable");
    run.refuses("T1: complete (review clean)", expect!["line-unreadable: T1 is held by line 13, which cannot be read; mend it with `set --repair 13`"]);
    run.dispatch("T2");

    let repair = json!({ "repair": 13, "line": "TASK-001: code-reviewer done status=clean" });
    run.set(repair.clone()).check(expect![[r#"
        - TASK-001: code-reviewer done status=mostly fine @ 2031-02-03T04:00:14Z
        + TASK-001: code-reviewer done status=clean @ 2031-02-03T04:00:14Z
        + Note repair: line 13 was: TASK-001: code-reviewer done status=mostly fine @ 2031-02-03T04:00:16Z
        next: advance TASK-001 (0 of 2 tasks complete; in flight: TASK-002 developer)
    "#]]);
    run.owes(expect!["T1 complete"]);
    assert_eq!(run.show().rules(), "");
    assert_eq!(run.set(repair)["changed"], false);
}

#[test]
fn a_repair_rewrites_no_sound_line_and_earns_no_completion() {
    let mut run = Loop::started(&[TASK]);
    run.append("T1: verify done exit=fine");
    for number in [1, 2, 99] {
        let answer = run.set(json!({ "repair": number, "line": "Scan: other" }));
        assert_eq!(answer.rules(), "not-repairable");
    }
    run.set(json!({ "repair": run.last_line(), "line": "TASK-001: complete (review clean)" }))
        .check(expect![[r#"
            refused
            error not-earned: TASK-001 has not earned its completion: it needs a developer for the task
        "#]]);
}

#[test]
fn a_repair_keeps_a_verdict_that_was_read_and_takes_an_exit_code_only_from_the_log() {
    let repair = |was: &str, line: &str| {
        let mut run = Loop::started(&[TASK]);
        run.develop("T1");
        run.say("T1: verify started");
        run.say("T1: code-reviewer dispatched model=big");
        run.log_run("T1", 1, "");
        run.append(was);
        run.set(json!({ "repair": run.last_line(), "line": long(line) }))
    };
    repair(
        "T1: code-reviewer done status=findings (2 HIGH)",
        "T1: code-reviewer done status=clean",
    )
    .check(expect![[r#"
        refused
        error not-repairable: line 11 is clear in what it says, so a repair may change only its form
    "#]]);
    repair("T1: verify done exit=1 (lint)", "T1: verify done exit=0")
        .check(expect![[r#"
            refused
            error not-repairable: line 11 is clear in what it says, so a repair may change only its form
            error not-logged: .works/implementation/demo_20310203_0405/loop/task-001-verify.log has exit=1 for this verify
        "#]]);
    repair("Note T1: reopened — CI failed", "Note T1: CI failed")
        .check(expect![[r#"
            refused
            error not-repairable: line 11 is clear in what it says, so a repair may change only its form
        "#]]);
    repair("T1: verify done exit=bad", "T1: verify done exit=0")
        .check(expect![[r#"
            refused
            error not-logged: .works/implementation/demo_20310203_0405/loop/task-001-verify.log has exit=1 for this verify
        "#]]);
}

#[test]
fn files_as_people_save_them_give_the_same_steps_and_a_write_keeps_their_bytes() {
    let mut clean = Loop::new(&[TASK, needs("T1")]).inline(&[2]).start();
    clean.develop("T1");
    clean.owes(expect!["T1 verify | T2 developer new inline | T1 code-reviewer new"]);
    let ways_to_save: [fn(&str) -> String; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "  \n"),
        |text| text.replace('\n', "\n\n"),
        |text| text.trim_end().to_owned(),
    ];
    for save in ways_to_save {
        let saved = save(&clean.ledger.text);
        let mut run = clean.clone();
        run.save(PLAN, &save(&clean.ledger.host.files[&in_item(PLAN)]));
        run.ledger.text = saved.clone();
        assert_eq!(run.steps(), clean.steps());
        assert_eq!(run.show().rules(), "");

        run.say("T1: verify started");
        assert!(run.ledger.text.starts_with(&saved));
        assert_eq!(run.ledger.text.ends_with("\r\n"), saved.contains('\r'));
        run.owes(expect!["T2 developer new inline | T1 code-reviewer new"]);
    }
}

#[test]
fn stats_add_up_the_seats_the_time_side_by_side_and_the_controllers_own() {
    let mut run = Loop::new(&[TASK; 2]);
    for (minute, line) in [
        (0, "T1: developer dispatched model=big"),
        (2, "T2: developer waits — 1 developers in flight"),
        (4, "T2: developer dispatched model=small"),
        (10, "T1: developer done status=DONE"),
        (12, "T2: developer done status=DONE"),
        (15, "T1: verify started"),
        (16, "T1: verify done exit=0"),
        (20, "T2: code-reviewer dispatched model=big"),
    ] {
        run.seconds = minute * 60;
        run.append(line);
    }
    let ask = |save: bool| {
        let query = json!({ "record": run.ledger.source(), "save": save });
        run.ledger.ask(json!({ "loop": { "stats": query } }))
    };
    let stats = ask(false);
    let expected = json!({
        "inProgress": true,
        "wallMinutes": 20.0,
        "seatMinutes": 18.0,
        "verifyMinutes": 1.0,
        "busyMinutes": 13.0,
        "savedMinutes": 6.0,
        "controllerMinutes": 7.0,
        "waitMinutes": 2.0,
        "developersPeak": 2,
        "developerOverlapMinutes": 6.0,
        "orphans": [9],
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(stats[key], *value, "{key}");
    }
    assert_eq!(stats["seats"]["developer"], json!({ "count": 2, "sum": 18.0, "median": 9.0 }));
    assert_eq!(stats["byModel"]["small"]["sum"], 8.0);
    ask(true).check(expect![[r#"
        refused
        error stats-unsound: only a whole run is recorded; not complete: TASK-001, TASK-002
        error stats-unsound: this has no `done`, and was not started again
        error stats-unsound: the verify log has no run with this exit code within 15 minutes
    "#]]);
}
