//! What a task waits for, and which tasks run together.

use super::*;

/// The waves in which `show` goes through a list.
fn waves(path: &str, text: &str) -> String {
    let mut project = project(path, text, NO_GATES);
    let mut waves = Vec::new();
    while let shown = show(&project)
        && shown.action() == "start"
    {
        let wave = items(&shown["resolution"]["tasks"]).iter().map(text_of);
        for command in wave.clone().map(start).chain(wave.clone().map(done)) {
            project.ok(&command);
        }
        waves.push(wave.into_iter().join(" "));
    }
    waves.push(next(&project));
    waves.join(" | ")
}

#[test]
fn spec_kits_marked_tasks_go_together_unless_they_name_one_path() {
    let text = "\
- [ ] T001 Create src/
- [ ] T002 [P] Add src/a.js
- [ ] T003 [P] Add `src/b.js`
- [ ] T004 [P] Extend a.js
- [ ] T005 [P] Add src/c.js (depends on T002)
- [ ] T006 [P] Tidy up

## Next
- [ ] T007 [P] Add src/d.js
- [ ] T008 [P] Add src/e.js
- [ ] T009 Add src/f.js
";
    expect!["T001 | T002 T003 | T004 T005 | T006 | T007 T008 | T009 | report-and-stop, finished"]
        .assert_eq(&waves(SPEC_KIT, text));
}

#[test]
fn a_path_is_the_same_however_it_is_spelt() {
    let pairs = [
        ("src/a.js", "src/b.js"),
        ("src/a.js", "./src/a.js."),
        ("src/a.js", "**SRC/A.js**"),
        ("src/a.js", r"src\a.js"),
        ("src/a.js", "`src/`"),
        ("src/a.js", "`src/*.js`"),
        ("app/src/a.js", "src/a.js:12"),
        ("src/__init__.py", r"src/\_\_init\_\_.py"),
        ("Makefile", "the Makefile"),
        ("a.js, e.g. first", "b.js, e.g. next"),
    ];
    let first_wave = |(one, other)| {
        let text = format!("- [ ] T001 [P] Edit {one}\n- [ ] T002 [P] Edit {other}\n");
        format!("{one} and {other}: {}", next(&project(SPEC_KIT, &text, "")))
    };
    expect![[r#"
        src/a.js and src/b.js: start T001 T002
        src/a.js and ./src/a.js.: start T001
        src/a.js and **SRC/A.js**: start T001
        src/a.js and src\a.js: start T001
        src/a.js and `src/`: start T001
        src/a.js and `src/*.js`: start T001
        app/src/a.js and src/a.js:12: start T001
        src/__init__.py and src/\_\_init\_\_.py: start T001
        Makefile and the Makefile: start T001
        a.js, e.g. first and b.js, e.g. next: start T001 T002
    "#]]
    .assert_eq(&lines(pairs, first_wave));
}

#[test]
fn kiro_goes_by_its_graph_and_its_checkpoints() {
    let list = "\
- [ ] 1. Models
  - [ ] 1.1 User
  - [ ] 1.2 Order
  - [ ]* 1.3 Property test
- [ ] 2. Store
- [ ] 3. Checkpoint - all tests pass
- [ ] 4. Page
";
    let graph = |json: &str| format!("{list}\n## Task Dependency Graph\n\n```json\n{json}\n```\n");
    let by_graph = r#"{ "waves": [{ "tasks": ["1.1", 2] }, { "tasks": ["1.2", "1.3"] }, ["4"]] }"#;
    let texts = [list.to_owned(), graph(by_graph), graph("{ broken")];
    expect![[r#"
        1.1 | 1.2 | 2 | 3 | 4 | report-and-stop, finished
        1.1 2 | 1.2 | 3 | 4 | report-and-stop, finished
        1.1 | 1.2 | 2 | 3 | 4 | report-and-stop, finished
    "#]]
    .assert_eq(&lines(&texts, |text| waves(KIRO, text)));
    assert_eq!(show(&project(KIRO, &texts[2], "")).rules(), "invalid-value");
}

#[test]
fn cc_sdd_goes_by_its_marks_and_boundaries() {
    let text = "\
- [ ] 1. Core
- [ ] 1.1 Types
  - _Boundary: Types_
- [ ] 1.2 (P) Store
  - _Boundary: Store_
- [ ] 1.3 (P) Cache
  - _Boundary: Cache, Store_
- [ ] 1.4 (P) Queue
  - _Boundary: Queue_
  - _Depends: 1.3_
- [ ] 2. Page
  - _Blocked: no design_
- [ ] 3. Manual
";
    expect!["1.1 1.2 | 1.3 | 1.4 | 3 | blocked 2"].assert_eq(&waves(KIRO, text));
}

#[test]
fn a_wave_has_at_most_six_tasks() {
    let text = lines(1..=8, |number| format!("- [ ] T{number} [P] Add src/{number}.js"));
    expect!["T1 T2 T3 T4 T5 T6 | T7 T8 | report-and-stop, finished"]
        .assert_eq(&waves(SPEC_KIT, &text));
}

#[test]
fn a_task_is_refused_ahead_of_its_turn_and_only_a_person_skips_one() {
    let mut project = tracked(NO_GATES);
    for command in [start("T002"), done("T002"), done("T003")] {
        assert_eq!(project.refusal_of(&command), "dependency-open");
    }
    assert_eq!(project.refusal_of(&set("T001", "skipped")), "decision-required");
    project.ok("decide job skip --task T001");
    project.ok(&done("T002"));
    assert_eq!(changed_lines(TWO_STRETCHES, project.read(SPEC_KIT)).lines().count(), 2);
}

#[test]
fn openspec_has_no_order_of_its_own() {
    let project = project(OPENSPEC, "- [ ] 1.1 A\n- [ ] 1.2 B\n", "");
    let answer = project.attempt(&done("1.2"));
    assert_eq!((&answer["changed"], answer.rules().as_str()), (&json!(true), "out-of-order"));
}

#[test]
fn a_second_task_cannot_start_on_the_files_of_an_open_one() {
    let text =
        "- [ ] T1 [P] Add a.js\n- [ ] T2 [P] Add b.js\n- [ ] T3 [P] Mend a.js\n- [ ] T4 [P] Tidy\n";
    let refusals = |config| {
        let mut project = project(SPEC_KIT, text, config);
        project.ok(&start("T1"));
        ["T2", "T3", "T4"].map(|task| project.refusal_of(&start(task)))
    };
    assert_eq!(refusals(""), ["ok", "files-owned", "second-task"]);
    assert_eq!(refusals("gates: tasks\n"), ["second-task"; 3]);
}

#[test]
fn a_dependency_that_cannot_be_met_is_left_out_with_a_warning() {
    for (named, rule) in [("T002", "dependency-cycle"), ("T009", "unknown-dependency")] {
        let text = format!("- [ ] T001 A (depends on {named})\n- [ ] T002 B\n");
        let project = project(SPEC_KIT, &text, "");
        assert_eq!((next(&project), show(&project).rules()), ("start T001".into(), rule.into()));
    }
}

#[test]
fn a_failed_task_waits_for_a_person() {
    let mut project = tracked("");
    assert_eq!(project.refusal_of(&set("T001", "failed")), "reason-missing");
    let answer = project.ok(&set("T001", "failed --reason 'no database'"));
    assert_eq!(answer.next(), "stop-ask T001 (task T001 (Add the model) failed: no database)");
    assert_eq!(project.refusal_of(&start("T002")), "dependency-open");
}
