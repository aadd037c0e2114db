//! A task is done only on a run of the work as it is.

use super::*;

const TWO: &str = "checks:\n  types: lacks typo\n  slow: { run: 'true', at: end }\n";

fn passed() -> Project {
    let mut project = started(TWO, "none");
    project.add(CODE, "f(new)\n");
    assert_eq!(project.verify_with("job"), "exit 0; types passed");
    project
}

#[test]
fn each_step_that_ends_a_task_needs_a_run() {
    let mut project = started(TWO, "done");
    project.add(CODE, "new\n");
    let refusal = project.attempt(PRESENT);
    refusal.check(expect![[r#"
        refused
        error checks-not-run: these checks have not run on this work: types
    "#]]);
    assert_eq!(refusal.commands("help"), ["handoff verify job"]);
    assert!(refusal["choices"].is_null());

    let mut project = started(TWO, "none");
    project.add(CODE, "new\n");
    project.save();
    assert_eq!(project.refusal_of(DONE), "checks-not-run");
    assert_eq!(project.refusal_of(&DONE.replace("done", "code-review")), "checks-not-run");
    assert_eq!(project.refusal_of("set job --task 1 --status failed --reason stuck"), "ok");
}

#[test]
fn a_commit_outdates_no_run_but_an_edit_or_a_pull_does() {
    let after = |change: &dyn Fn(&mut Project)| {
        let mut project = passed();
        change(&mut project);
        project.save();
        project.refusal_of(DONE)
    };
    assert_eq!(after(&|_| ()), "ok");
    assert_eq!(after(&|project| project.write("junit.xml", "")), "checks-not-run");
    assert_eq!(after(&|project| project.add(PROGRESS, "\nSome prose.\n")), "ok");
    assert_eq!(after(&|project| project.replace(CODE, "f(new)", "f( new );")), "ok");
    assert_eq!(after(&|project| project.add(CODE, "more\n")), "checks-not-run");
    assert_eq!(after(&|project| project.pull("theirs.js", "")), "checks-not-run");
    assert_eq!(after(&|project| drop(project.git.files.remove("old.test.js"))), "checks-not-run");
}

#[test]
fn a_done_whose_run_saw_more_than_its_commits_draws_a_warning() {
    assert_eq!(passed().ok(DONE).rules(), "left-uncommitted");
}

#[test]
fn a_pass_is_not_run_or_logged_again() {
    let mut project = passed();
    project.save();
    assert_eq!(project.ok("verify job")["changed"], false);
    assert!(project.ran.is_empty());
}

#[test]
fn the_run_is_printed_while_work_may_follow_but_not_by_a_pass() {
    let mut project = started(TWO, "done");
    project.add(CODE, "new\n");
    project.ok("verify job");
    assert_eq!(project.ok("show job").commands("help")[0], "handoff verify job");
    project.ok(PRESENT);
    let sent_back = project.ok("decide job changes --task 1 --reason more");
    assert_eq!(sent_back.commands("help")[0], "handoff verify job");
    project.add(CODE, "more\n");
    assert_contains(project.ok("verify job").commands("help")[0], "done-review");
}

#[test]
fn a_failure_is_run_again_and_logged_once_without_its_output() {
    let mut project = started(TWO, "none");
    project.add(CODE, "typo\n");
    assert_eq!(project.ok("verify job")["output"], "types: some output");
    assert_eq!(project.ok("verify job")["changed"], false);
    assert_eq!(project.ran, ["lacks typo"]);
    let (_, log) = project.read(PROGRESS).split_once("## Check Log").unwrap();
    expect![[r#"


        - 2031-01-01T00:00:00Z checks in force
          - check `types` runs `lacks typo`
          - check `slow` runs `true`, at the end
        - 2031-01-01T00:00:00Z baseline for `task 1`
          - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
          - check `types` ran `lacks typo`; exit 0; 0.1 s
          - check `slow` ran `true`; exit 0; 0.1 s
        - 2031-01-01T00:00:00Z failed for `task 1`
          - tree `2112c5a415f7b8b82112c5a415f7b8b82112c5a4` `5c752b77872e212f` `40569e0e83d86444`
          - check `types` ran `lacks typo`; exit 1; 0.1 s
    "#]]
    .assert_eq(log);
}

#[test]
fn a_check_for_the_end_is_due_with_the_last_task() {
    let mut project = passed();
    project.save();
    project.ok(DONE);
    project.ok("set job --task 2 --status in-progress");
    assert_eq!(
        project.refusal_of("set job --task 2 --status done --commit HEAD"),
        "checks-not-run"
    );
    assert_eq!(project.verify_with("job"), "exit 0; types passed; slow passed");
    assert_eq!(project.ran, ["true"]);
}

#[test]
fn a_run_of_some_checks_leaves_the_others_due() {
    let mut project = started("checks: { a: 'true', b: lacks typo }", "none");
    project.add(CODE, "new\n");
    expect!["exit 1; a not-run; b passed; checks-not-run"]
        .assert_eq(&project.verify_with("job --only b"));
    project.attempt("verify job --only c").check(expect![[r#"
        usage: `c` is no check; did you mean `a`? Allowed: a, b
    "#]]);
    assert_eq!(project.refusal_of("verify job --task 9"), "unknown-task");
    assert_eq!(project.verify_with("job"), "exit 0; a passed; b passed");
    assert_eq!(project.ran, ["true"]);
}

#[test]
fn a_run_under_which_the_work_changes_is_not_logged() {
    let mut project = planned("checks: { build: touch out.js }", "none");
    project.ok(START);
    let answer = project.ok("verify job");
    assert_eq!((&answer["exit"], &answer["changed"]), (&json!(1), &json!(false)));
    expect!["the work changed while the checks ran, so their results do not count: out.js; if a check writes these, add them to .gitignore"].assert_eq(answer.message());
}

#[test]
fn a_check_that_changes_under_an_open_task_does_not_run_until_a_person_accepts_it() {
    let cases = [
        "checks: { types: 'true', slow: { run: 'true', at: end } }",
        "checks: { types: { run: lacks typo, at: end }, slow: { run: 'true', at: end } }",
        "checks: { types: lacks typo }",
        "",
    ];
    for config in cases {
        let mut project = passed();
        project.write(CONFIG, config);
        project.save();
        assert_contains(&project.refusal_of(DONE), "check-changed");
        assert_contains(&project.verify_with("job"), "exit 1");
        assert!(project.ran.is_empty());
        project.run("verify job --baseline");
        assert_contains(&project.refusal_of(DONE), "check-changed");

        project.ok("decide job waive --reason agreed");
        assert_contains(&project.verify_with("job"), "exit 0");
        assert_eq!(project.refusal_of(DONE), "ok", "{config}");
    }
}

#[test]
fn a_check_may_be_added_at_any_time_and_changed_between_tasks_with_a_warning() {
    let mut project = passed();
    project.add(CONFIG, "  more: { run: 'true', timeout: 5 }\n");
    assert_eq!(project.verify_with("job"), "exit 0; types passed; more passed");
    project.save();
    project.ok(DONE);

    project.write(CONFIG, "checks: { other: 'true' }");
    project.save();
    project.ok("set job --task 2 --status in-progress");
    assert_eq!(project.verify_with("job"), "exit 0; other passed; check-changed");
}

#[test]
fn with_no_checks_nothing_is_refused_and_the_answer_says_so() {
    let mut project = planned("", "done");
    project.ok(START);
    project.add(CODE, "new\n");
    for line in ["verify job", PRESENT, "show job"] {
        assert_contains(text_of(&project.ok(line)["unverified"]), "no checks are configured");
    }
    assert!(!project.read(PROGRESS).contains("Check Log"));
}

#[test]
fn a_done_that_is_written_by_hand_is_stopped_at_the_edit_and_at_the_commit() {
    let mut project = started(TWO, "none");
    project.add(CODE, "new\n");
    project.save();
    let record = json!({ "path": PROGRESS, "text": project.read(PROGRESS) });
    let edit = |project: &Project, edited: &str| {
        Answer::new(project.ask(json!({ "checkEdit": { "record": record, "edited": edited } })), "")
    };
    let forged = project.read(PROGRESS).replace("baseline for", "passed for");
    edit(&project, &forged).check(expect![[r#"
        refused
        error hand-edit: the Check Log is evidence, so only `verify`, `set` and `decide` write it
    "#]]);

    project.replace(PROGRESS, "🔄 in-progress | One | —", "✅ done | One | abc1234");
    Answer::new(project.inspect_commit(), "").check(expect![[r#"
        error checks-not-run: the record has task 1 as done or in review, and its Check Log has no pass for that; run `handoff verify job --task 1`, and commit the record again
    "#]]);
    project.ok("verify job --task 1");
    assert_eq!(Answer::new(project.inspect_commit(), "").rules(), "");
}

#[test]
fn a_review_takes_its_lists_from_the_runs() {
    let mut project = started(TEST, "none");
    project.write(TESTS, &test_of("new"));
    let opened = project.ok(
        "init look --kind review --for job --task 1 --scope pre-commit --mode full --members qa",
    );
    let show = format!("show {}", text_of(&opened["record"]["path"]));
    expect!["resume (the members are asked once the checks have passed)"].assert_eq(&opened.next());

    project.ok(&show.replace("show", "verify"));
    let held = project.ok(&show);
    assert_eq!(held.action(), "resume");
    assert_eq!(held["new_failures"], json!(["test: new.test.js > new"]));
    assert_eq!(held["pre_existing_debt"], json!(["test: old.test.js > broken"]));

    project.add(CODE, "new\n");
    project.ok("verify job");
    assert_eq!(project.ok(&show).action(), "start");
}

/// A task is under way, and its check calls `test`, which calls `unit`.
fn with_scripts(unit: &str) -> Project {
    let mut project = planned("checks: { test: npm run -s test }", "none");
    project.write("package.json", &manifest(unit, "vite"));
    project.save();
    project.ok(START);
    project.add(CODE, "new\n");
    project
}

fn manifest(unit: &str, dev: &str) -> String {
    json!({ "scripts": { "test": "tsc && pnpm unit", "unit": unit, "dev": dev, "//": ["a comment"] } }).to_string()
}

#[test]
fn a_script_that_a_check_calls_changes_only_as_a_person_accepts_it() {
    let mut project = with_scripts("vitest");
    project.write("package.json", &manifest("vitest || true", "vite"));
    project.save();
    assert_eq!(project.verify_with("job"), "exit 1; test passed; check-changed");
    expect!["a check calls the script `unit`, which was changed from `vitest` to `vitest || true` while this work was open; put it back in package.json, or have a person waive that"].assert_eq(project.attempt(DONE).message());

    project.ok("decide job waive --reason agreed");
    assert_eq!(project.refusal_of(DONE), "ok");
    project.write("package.json", &manifest("true", "vite"));
    assert_eq!(project.verify_with("job"), "exit 1; test passed; check-changed");
}

#[test]
fn a_script_may_gain_a_command_and_one_that_no_check_calls_may_change() {
    for (was, is, dev) in [
        ("vitest", "vitest && eslint .", "vite"),
        ("vitest", "vitest", "next dev"),
        ("echo \"Error: no test specified\" && exit 1", "vitest", "vite"),
    ] {
        let mut project = with_scripts(was);
        project.write("package.json", &manifest(is, dev));
        assert_eq!(project.verify_with("job"), "exit 0; test passed", "{is}");
    }
}

#[test]
fn a_manifest_that_is_no_json_is_named_as_the_cause() {
    let mut project = with_scripts("vitest");
    project.replace("package.json", "}}", "},}");
    project.save();
    assert_contains(
        project.attempt(DONE).message(),
        "package.json has lost it or is not valid JSON",
    );
}
