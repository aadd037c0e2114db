//! The tests that a `test` gate has approved.

use super::*;

const APPROVE: &str = "decide job approve --task 1";

/// The tests `one` and `two` are approved and not committed, and the code passes them.
fn approved(config: &str) -> Project {
    let mut project = started(config, "full");
    project.write(TESTS, &(test_of("one") + &test_of("two")));
    project.ok("verify job");
    project.ok(PRESENT_TESTS);
    project.ok(APPROVE);
    project.add(CODE, "one two\n");
    project
}

#[test]
fn a_test_gate_needs_a_run_and_shows_its_failures_as_the_aim() {
    let mut project = started(TEST, "full");
    project.write(TESTS, &test_of("one"));
    assert_eq!(project.refusal_of(PRESENT_TESTS), "checks-not-run");
    expect!["exit 0; test expected; failing [test: new.test.js > one]; debt [test: old.test.js > broken]"].assert_eq(&project.verify_with("job"));
    assert_eq!(project.ok(PRESENT_TESTS)["keep"], json!([TESTS]));
    project.ok(APPROVE);
    assert_eq!(project.refusal_of(PRESENT), "checks-not-run");
}

#[test]
fn new_tests_that_all_pass_draw_a_warning() {
    let mut project = started(TEST, "full");
    project.write(TESTS, &test_of("old"));
    project.ok("verify job");
    assert_eq!(project.ok(PRESENT_TESTS).rules(), "nothing-fails");
}

#[test]
fn they_are_frozen_with_no_configuration() {
    let after = |change: &dyn Fn(&mut Project)| {
        let mut project = approved("");
        change(&mut project);
        let answer = project.attempt(PRESENT);
        if answer["error"].is_null() { "ok".to_owned() } else { answer.message().to_owned() }
    };
    let results = [
        after(&|project| project.add(TESTS, &test_of("three"))),
        after(&|project| project.write(TESTS, &project.read(TESTS).replace('"', "'"))),
        after(&|project| project.write("old.test.js", "")),
        after(&|project| project.replace(TESTS, "has(\"one\")", "true")),
        after(&|project| project.replace(TESTS, "test(", "test.skip(")),
        after(&|project| drop(project.git.files.remove(TESTS))),
        after(&|project| {
            project.write(CONFIG, "tests: [other]");
            project.write(TESTS, "");
        }),
        after(&|project| {
            project.git.loose.clear();
            project.add(TESTS, &test_of("three"));
        }),
    ];
    expect![[r#"
        ok
        ok
        ok
        the accepted tests are frozen, and new.test.js has lines removed or rewritten
        the accepted tests are frozen, and new.test.js skips more tests
        the accepted tests are frozen, and new.test.js is deleted
        the accepted tests are frozen, and new.test.js has lines removed or rewritten
        the accepted tests are frozen, and new.test.js cannot be compared, since git no longer has it as it was frozen
    "#]].assert_eq(&lines(results, |result| result));
}

#[test]
fn a_report_may_not_lose_tests_from_any_file() {
    let mut project = approved(TEST);
    project.replace("old.test.js", "test(\"old", "test.skip(\"old");
    project.ok("verify job");
    project.attempt(PRESENT).check(expect![[r#"
        refused
        error tests-dropped: the accepted tests are frozen, and the check `test` has gone from 0 skipped tests to 1
    "#]]);
    project.write("old.test.js", "");
    project.ok("verify job");
    project.attempt(PRESENT).check(expect![[r#"
        refused
        error tests-dropped: the accepted tests are frozen, and the check `test` has gone from 4 tests to 2
    "#]]);
    project.ok("decide job waive --reason obsolete");
    assert_eq!(project.refusal_of(PRESENT), "ok");
}

#[test]
fn a_teammate_may_remove_tests() {
    let mut project = approved(TEST);
    project.pull("old.test.js", "");
    assert_eq!(project.verify_with("job"), "exit 0; test passed");
}

#[test]
fn changed_tests_go_through_the_gate_again_by_the_printed_commands() {
    let mut project = approved(TEST);
    project.write(TESTS, &test_of("three"));
    let mut printed = Vec::new();
    for _ in 0..2 {
        let shown = project.ok("show job");
        let command = shown.commands("help")[0].strip_prefix("handoff ").unwrap();
        project.ok(command);
        printed.push(command.to_owned());
    }
    expect![[r#"
        verify job
        set job --task 1 --status test-review --if e3 --expected <expected>"#]]
    .assert_eq(&printed.join("\n"));
    project.ok(APPROVE);
    project.add(CODE, "three\n");
    assert_contains(&project.verify_with("job"), "exit 0");
    assert_eq!(project.refusal_of(PRESENT), "ok");
}

#[test]
fn they_thaw_when_the_task_ends() {
    let mut project = approved("");
    project.ok(PRESENT);
    project.ok(APPROVE);
    project.save();
    project.ok(DONE);
    project.ok("set job --task 2 --status in-progress");
    project.git.files.remove(TESTS);
    project.save();
    assert_eq!(project.refusal_of("set job --task 2 --status done --commit HEAD"), "ok");
}

/// The same tests, approved while the module that they import was missing.
fn approved_unloaded() -> Project {
    let mut project = started(TEST, "full");
    project.write(TESTS, &format!("import 'module.js';\n{}{}", test_of("one"), test_of("two")));
    project.ok("verify job");
    project.ok(PRESENT_TESTS);
    project.ok(APPROVE);
    project.write("module.js", "");
    project
}

#[test]
fn the_tests_of_a_file_that_did_not_load_are_counted_from_its_text() {
    let mut project = approved_unloaded();
    project.add(CODE, "one two\n");
    assert_contains(&project.verify_with("job"), "exit 0");
    project.write("old.test.js", &test_of("broken"));
    project.ok("verify job");
    project.attempt(PRESENT).check(expect![[r#"
        refused
        error tests-dropped: the accepted tests are frozen, and the check `test` has gone from 4 tests to 3
    "#]]);
}

#[test]
fn new_tests_do_not_make_up_for_a_frozen_file_that_no_longer_runs() {
    let mut project = approved_unloaded();
    project.write("excluded", TESTS);
    project.write("other.test.js", &test_of("old").repeat(5));
    project.ok("verify job");
    project.attempt(PRESENT).check(expect![[r#"
        refused
        error tests-dropped: the accepted tests are frozen, and the check `test` no longer runs new.test.js
    "#]]);
}

#[test]
fn a_waiver_that_was_printed_for_lost_tests_does_not_switch_the_check_off() {
    let mut project = approved(TEST);
    project.write("old.test.js", "");
    let shown = project.ok("verify job");
    assert_eq!(shown["choices"][0]["why"], "accept the loss of tests");
    project.add(CODE, "crash\n");
    assert_eq!(
        project.ok("verify job")["choices"][0]["why"],
        "accept that `test` fails and stop running it for this record"
    );
    let late = format!("decide job waive --reason obsolete --if {}", shown.guard("choices"));
    assert_eq!(project.refusal_of(&late), "stale-command");
}

#[test]
fn the_skips_of_a_file_that_did_not_load_are_no_new_ones_once_it_does() {
    let mut project = started(TEST, "full");
    let skipped = test_of("one").replace("test(", "test.skip(");
    project.write(TESTS, &format!("import 'module.js';\n{skipped}"));
    project.ok("verify job");
    project.ok(PRESENT_TESTS);
    project.ok(APPROVE);
    project.write("module.js", "");
    assert_contains(&project.verify_with("job"), "exit 0");
}
