//! What may fail: that which failed at the baseline, and that which a person has waived.

use super::*;

const WAIVE: &str = "decide job waive --reason flaky";

/// The tests `one` and `two` fail anew.
fn failing() -> Project {
    let mut project = started(TEST, "done");
    project.write(TESTS, &(test_of("one") + &test_of("two")));
    project.ok("verify job");
    project
}

#[test]
fn the_baseline_is_printed_before_the_work_and_refused_after_it() {
    let mut project = planned(TEST, "none");
    assert_eq!(project.ok("show job").commands("help")[0], "handoff verify job --baseline");
    project.write("notes.md", "A note is no work.\n");
    assert_eq!(project.refusal_of("verify job --baseline"), "ok");

    project.add(CODE, "new\n");
    project.attempt("verify job --baseline").check(expect![[r#"
        refused
        error baseline-late: a baseline excuses what fails in it, so it comes before the work, and there is work already: code.js; if none of it is committed, stash those files alone, with `git stash push -u -- <paths>`, take the baseline, and pop the stash
    "#]]);
    assert_eq!(project.ok("show job").rules(), "baseline-late");
    project.ok(START);
    project.save();
    assert_eq!(project.refusal_of("verify job --baseline"), "baseline-late");
    expect!["exit 1; test failed; failing [test: old.test.js > broken]; baseline-late"]
        .assert_eq(&project.verify_with("job"));
}

#[test]
fn only_a_new_failure_stands_in_the_way() {
    let mut project = failing();
    expect!["exit 1; test failed; failing [test: new.test.js > one, test: new.test.js > two]; debt [test: old.test.js > broken]"].assert_eq(&project.verify_with("job"));
    assert_eq!(project.refusal_of(PRESENT), "check-failed");
    project.add(CODE, "one two\n");
    expect!["exit 0; test debt; debt [test: old.test.js > broken]"]
        .assert_eq(&project.verify_with("job"));
    assert_eq!(project.ok(PRESENT)["debt"], json!(["test: old.test.js > broken"]));
}

#[test]
fn a_second_test_of_an_excused_name_is_not_excused() {
    let mut project = started(TEST, "none");
    project.add("old.test.js", &test_of("broken"));
    expect!["exit 1; test failed; failing [test: old.test.js > broken (2)]; debt [test: old.test.js > broken]"].assert_eq(&project.verify_with("job"));
}

#[test]
fn a_check_with_no_report_is_debt_until_it_first_passes() {
    let mut project = started("checks: { lint: lacks old }", "none");
    project.add(CODE, "new\n");
    assert_eq!(project.verify_with("job"), "exit 0; lint debt; debt [lint]");
    project.write(CODE, "new\n");
    assert_eq!(project.verify_with("job"), "exit 0; lint passed");
    project.write(CODE, "new old\n");
    assert_eq!(project.verify_with("job"), "exit 1; lint failed; check-failed");
}

#[test]
fn a_check_that_cannot_start_is_never_debt_and_may_be_mended_before_the_work() {
    let mut project = planned("checks: { lint: missing }", "none");
    let baseline = project.ok("verify job --baseline");
    assert_eq!(baseline["exit"], 1);
    expect!["the check `lint` needs a program that is not installed, or cannot be run, which cannot be recorded as a failure from before the work; mend it, and take the baseline again"].assert_eq(baseline.message());

    let mut careless = project.clone();
    careless.ok(START);
    assert_eq!(careless.verify_with("job"), "exit 1; lint failed; check-failed");

    project.write(CONFIG, "checks: { lint: 'true' }");
    assert_eq!(project.verify_with("job --baseline"), "exit 0; lint passed");
}

#[test]
fn a_waiver_covers_what_stood_in_the_way_until_the_record_ends() {
    let mut project = failing();
    assert_eq!(project.refusal_of("decide job waive"), "reason-missing");
    assert_eq!(project.ok(WAIVE).remarks(), ["waive: flaky"]);
    assert_eq!(project.ok(WAIVE)["changed"], false);
    project.ok(PRESENT);
    project.ok("decide job approve --task 1");
    project.save();
    project.ok(DONE);

    project.ok("set job --task 2 --status in-progress");
    project.add(TESTS, &test_of("three"));
    expect!["exit 1; test failed; failing [test: new.test.js > three]; debt [test: new.test.js > one, test: new.test.js > two, test: old.test.js > broken]"].assert_eq(&project.verify_with("job"));
}

#[test]
fn a_waiver_may_name_a_test_or_a_whole_check() {
    let mut project = failing();
    project.attempt(&format!("{WAIVE} --only nothing")).check(expect![[r#"
        refused
        error decision-not-applicable: `nothing` names no check and no failure; these can be waived: new.test.js > one, new.test.js > two
    "#]]);
    project.ok(&format!("{WAIVE} --only 'test: new.test.js > one'"));
    assert_eq!(project.ok("show job")["failing"], json!(["test: new.test.js > two"]));
    project.ok("decide job waive --reason retired --only test");
    project.add(TESTS, &test_of("three"));
    assert_eq!(project.verify_with("job"), "exit 0; test waived");
    assert!(project.ran.is_empty());
}

#[test]
fn a_printed_waiver_does_not_cover_a_later_failure() {
    let mut project = failing();
    let shown = project.ok("show job");
    assert!(shown.commands("help").iter().all(|run| !run.contains("decide")));
    let printed = format!("{WAIVE} --if {}", shown.guard("choices"));
    assert_eq!(project.refusal_of(&printed), "ok");
    project.add(TESTS, &test_of("three"));
    project.ok("verify job");
    assert_eq!(project.refusal_of(&printed), "stale-command");
}

#[test]
fn a_check_that_has_not_run_is_nothing_to_waive() {
    let mut project = started(TEST, "none");
    project.add(CODE, "new\n");
    assert_eq!(project.refusal_of(WAIVE), "decision-not-applicable");
}

#[test]
fn a_plain_run_before_the_work_does_not_cost_the_baseline() {
    let mut project = planned(TEST, "none");
    assert_eq!(project.ok("verify job").commands("help")[0], "handoff verify job --baseline");
    assert_eq!(project.ok("verify job --baseline")["changed"], true);
    assert_eq!(project.ok("verify job --baseline")["changed"], false);
    project.ok(START);
    project.add(CODE, "new\n");
    assert_contains(&project.verify_with("job"), "exit 0");

    project.save();
    project.ok(DONE);
    assert_eq!(project.refusal_of("verify job --baseline"), "baseline-late");
}

#[test]
fn a_baseline_that_does_not_count_is_printed_again() {
    let mut project = planned("checks: { build: touch out.js }", "none");
    assert_eq!(
        project.ok("verify job --baseline").commands("help"),
        ["handoff verify job --baseline"]
    );
}

#[test]
fn a_check_with_no_report_is_no_debt_once_it_prints_more_errors() {
    let mut project = planned("checks: { types: lacks old }", "none");
    project.write("output.log", "a.ts(1,1): error TS2322\n");
    project.ok("verify job --baseline");
    project.ok(START);
    project.add(CODE, "new\n");
    project.add("output.log", "  ✓ throws an error\n");
    assert_eq!(project.verify_with("job"), "exit 0; types debt; debt [types]");

    project.add("output.log", "b.ts(2,2): error TS2304\n");
    assert_eq!(project.verify_with("job"), "exit 1; types failed; check-failed");
    project.save();
    expect!["the check `types` prints more errors than it did before the work; it has no report that would tell the new from the old"].assert_eq(project.attempt(DONE).message());
}

#[test]
fn debt_excuses_no_check_that_it_has_cut_short() {
    for (options, is_cut_short) in [
        ("--bail=1", true),
        ("--out junit.xml && lint", true),
        ("--bail=0", false),
        ("--build && again --out junit.xml", false),
    ] {
        let config = TEST.replace("run-tests", &format!("run-tests {options}"));
        let mut project = planned(&config, "none");
        assert_eq!(
            project.ok("verify job --baseline")["exit"],
            u8::from(is_cut_short),
            "{options}"
        );
        project.ok(START);
        project.add(CODE, "new\n");
        assert_eq!(project.ok("verify job")["exit"], u8::from(is_cut_short), "{options}");
    }
}

#[test]
fn a_script_that_stops_at_its_first_failure_is_no_debt() {
    for (script, exit) in
        [("mocha --bail", 1), ("mocha && node smoke.js", 1), ("cd app && mocha", 0)]
    {
        let mut project = planned("checks: { test: npm test }", "none");
        project.write("package.json", &json!({ "scripts": { "test": script } }).to_string());
        project.add(CODE, "unloved\n");
        project.save();
        assert_eq!(project.ok("verify job --baseline")["exit"], exit, "{script}");
        project.ok(START);
        project.add(CODE, "new\n");
        assert_eq!(project.ok("verify job")["exit"], exit, "{script}");
    }
}
