//! How the loop reads its tasks from a plan, or from a bug's checklist.

use super::*;

/// The number of tasks that are read, or else the rules that the plan breaks.
fn read(plan: &str) -> String {
    let answer = Loop::with_plan(plan).tasks();
    match answer["tasks"].as_array() {
        Some(tasks) => format!("{} tasks", tasks.len()),
        None => answer.rules(),
    }
}

/// A bug's item, which has a checklist and no plan.
fn bug(checklist: &str) -> Loop {
    let mut run = Loop::new(&[]);
    run.delete(PLAN);
    run.save("tasks.md", &long(checklist));
    run
}

#[test]
fn a_bad_graph_is_refused_at_its_row_by_every_verb() {
    for (rule, plan) in [
        ("unknown-dependency", plan(&[needs("T7")])),
        ("dependency-cycle", plan(&[needs("T2"), needs("T1")])),
        ("duplicate-task", plan(&[TASK; 2]).replace("TASK-002", "TASK-001")),
    ] {
        let ledger = Loop::with_plan(&plan).ledger;
        let written = ledger.set(json!({ "line": "Scan: clean" }));
        for answer in [ledger.show(), ledger.validate(), written] {
            let issue = &answer["issues"][0];
            assert_eq!([&issue["rule"], &issue["file"]], [rule, &in_item(PLAN)]);
            assert!(issue["line"].as_u64().unwrap() > 6, "{issue}");
        }
    }
}

#[test]
fn an_empty_plan_or_a_missing_ledger_is_still_to_be_planned() {
    assert_eq!(Loop::new(&[]).show().action(), "plan");
    let ledger = Loop::new(&[TASK]).ledger;
    let missing = ledger.ask(json!({ "show": { "path": ledger.path } }));
    assert_eq!(missing.action(), "plan");
    assert_eq!(missing.commands("help")[0], "handoff init demo --kind loop");
}

#[test]
fn the_task_list_has_the_rows_their_overlaps_and_the_graph() {
    let unknown_files = Task { files: Some("-"), ..needs("T2") };
    let mut run =
        Loop::started(&[writes("src/*.ts, `docs`"), needs("T1"), writes("lib"), unknown_files]);
    run.dispatch("T1");
    let answer = run.tasks();
    let first = json!({
        "id": "TASK-001",
        "description": "Part 1",
        "dependencies": [],
        "files": ["src/*.ts", "docs"],
        "refs": ["FR-9"],
        "expectedOutput": "",
        "wave": 1,
        "overlaps": [
            { "task": "TASK-002", "entries": ["src/*.ts", "src/2"] },
            { "task": "TASK-004", "entries": null },
        ],
        "state": "open",
    });
    assert_eq!(answer["tasks"][0], first);
    assert_eq!(answer["tasks"][3].get("files"), Some(&json!(null)));
    assert_eq!(answer["developers"], json!({ "max": 6, "source": "default" }));

    let graph = &answer["graph"];
    assert_eq!(graph["criticalPath"], json!(["TASK-001", "TASK-002", "TASK-004"]));
    assert_eq!([&graph["length"], &graph["maxWidth"]], [3, 2]);
    assert_eq!(graph["maxWidthExact"], true);
    let starts = json!({ "TASK-001": 1, "TASK-002": 2, "TASK-003": 1, "TASK-004": 3 });
    assert_eq!(graph["earliestStart"], starts);
}

#[test]
fn no_dependency_is_dropped_in_silence() {
    let needing = |cell| plan(&[TASK, TASK, TASK, needs(cell)]);
    for cell in ["T1–T3", "T1..T3", "T1 - T3", "T1 to T3", "T1-003", "T1, 002", "T1, TASK 2"] {
        assert_eq!(read(&needing(cell)), "unknown-dependency", "{cell}");
    }
    for cell in ["T1, T2", "T1 (the 404 page) and T2", "T1 — its API", "T1<br>T2"] {
        assert_eq!(read(&needing(cell)), "4 tasks", "{cell}");
    }
    assert_eq!(read(&needing("T1").replace("Dependencies", "Blocked by")), "unknown-dependency");
}

#[test]
fn no_task_is_dropped_in_silence() {
    let table = |title| format!("\n| {title} | Files |\n|-|-|\n| TASK-002 | b |\n");
    let second_breakdown = format!("\n## Risks\n\n## Task Breakdown\n{}", table("Task"));
    assert_eq!(read(&(plan(&[TASK]) + &second_breakdown)), "2 tasks");
    assert_eq!(read(&(plan(&[TASK]) + &table("Step"))), "table-missing");
    assert_eq!(read(&(plan(&[TASK; 2]) + &table("Step"))), "2 tasks");
}

#[test]
fn files_that_are_prose_overlap_everything() {
    for files in ["`src/1` (new)", "lib; src/1", "TBD", "whatever it takes", "none", "-"] {
        let mut run = Loop::started(&[writes(files), writes("src/1/a.ts")]);
        run.dispatch("T1");
        assert_contains(&run.refusal("T2: developer dispatched model=big"), "files-owned: ");
    }
}

#[test]
fn a_bugs_tasks_go_one_at_a_time_and_only_the_regression_gets_a_test_writer() {
    let mut run = bug("- [ ] 1. T2: Add the regression test\n- [ ] 2. T1: Fix the sum\n").start();
    run.owes(expect!["T2 test-writer new"]);
    run.say("T2: test-writer dispatched model=small");
    run.say("T2: test-writer done status=DONE");
    run.say("T2: test hashes a.test.ts=abcdef0");
    run.finish(&["T2"]);
    run.owes(expect!["T1 developer new"]);
}

#[test]
fn a_bugs_tasks_are_its_numbered_boxes_and_each_needs_an_id() {
    let answer = bug("- [~] 1. T1: Fix\n- [ ] 2. T2: Tidy\n- [ ] lint\n").tasks();
    assert_eq!(items(&answer["tasks"]).len(), 2);
    assert_eq!(bug("- [ ] 1. T1: Fix\n- [ ] 2. Tidy\n").show().places(), "2:4 error invalid-value");
    bug("- [ ] Fix the sum\n").show().check(expect![[r#"
        invalid-record
        error plan-empty: a bug's tasks are lines such as `- [ ] 1. TASK-001: Fix it`, and there is none
    "#]]);
}

#[test]
fn a_task_that_the_plan_no_longer_has_gets_a_ruling_and_takes_no_seat() {
    let mut run = Loop::started(&[TASK; 3]);
    run.dispatch("T2");
    run.dispatch("T3");
    run.save(PLAN, &plan(&[TASK; 2]));
    run.owes(expect!["T3 decide Removed task | T1 developer new"]);
    assert_eq!(
        run.show()["state"]["in_flight"],
        json!([{ "task": "TASK-002", "seat": "developer" }])
    );
    run.refuses(
        "T3: code-reviewer dispatched model=big",
        expect!["unknown-task: the plan has no T3; did you mean T1?"],
    );
    run.say("Note T3: decided — dropped with the new plan");
    run.owes(expect!["T1 developer new"]);
}
