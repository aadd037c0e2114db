//! A feature's phases, and the tests of its phase 1.

use super::*;

const FEATURE: &str = "docs/handoffs/F.md";
const PHASES: &str =
    "phases: [plan, tests, { name: unit, layer: unit }, { name: e2e, layer: e2e }, docs]\n";
const REVIEW: &str = "set F --status in_review";

impl Project {
    fn claim_phase(&mut self, number: u32) {
        self.save();
        self.git.switch(&format!("phase-{number}"));
        self.ok(&format!("set F --status in_progress --branch phase-{number}"));
    }

    /// Has the checks run, ends the phase in hand, and claims the one with this number.
    #[track_caller]
    fn go_on_to(&mut self, number: u32) {
        self.save();
        self.ok("verify F");
        self.ok(REVIEW);
        self.ok("decide F approve --reason Unmerged");
        self.save();
        self.git.switch("feature/F");
        let pin = if number == 2 { "--baseline HEAD" } else { "" };
        self.ok(&format!("set F --phase {number} --status not_started {pin}"));
        if number == 1 {
            self.ok("verify F --baseline");
        }
        self.claim_phase(number);
    }
}

/// A feature in this phase. Its phase 1 has added the tests `one` and `two`.
fn in_phase(checks: &str, number: u32) -> Project {
    let mut project = project(&format!("{PHASES}{checks}"));
    project.git.switch("feature/F");
    project.ok("init F");
    project.claim_phase(0);
    for next in 1..=number {
        match next {
            2 => project.write(TESTS, &(test_of("one") + &test_of("two"))),
            3 => project.add(CODE, "one\n"),
            4 => project.add(CODE, "two\n"),
            _ => project.write("design.md", "# Design\n"),
        }
        project.go_on_to(next);
    }
    project
}

#[test]
fn phase_0_needs_no_run() {
    let mut project = in_phase(TEST, 0);
    project.write("design.md", "# Design\n");
    project.save();
    assert_eq!(project.refusal_of(REVIEW), "ok");
    project.ok("verify F");
    assert!(project.ran.is_empty());
}

#[test]
fn the_tests_of_phase_1_may_fail_until_the_last_layer_ends() {
    let verify = |number| in_phase(TEST, number).verify_with("F");
    expect![[r#"
        exit 0; test debt; debt [test: old.test.js > broken]; nothing-fails
        exit 0; test debt; debt [test: new.test.js > one, test: new.test.js > two, test: old.test.js > broken]
        exit 1; test failed; failing [test: new.test.js > two]; debt [test: old.test.js > broken]
        exit 0; test debt; debt [test: old.test.js > broken]
    "#]].assert_eq(&lines(1..=4, verify));
    let mut project = in_phase(TEST, 3);
    project.ok("verify F");
    assert_eq!(project.refusal_of(REVIEW), "check-failed");
}

#[test]
fn a_check_with_no_report_that_phase_1_breaks_is_debt_as_long() {
    let mut project = in_phase("checks: { types: lacks typo }", 1);
    project.add(CODE, "typo\n");
    project.go_on_to(2);
    assert_eq!(project.verify_with("F"), "exit 0; types debt; debt [types]");
    project.go_on_to(3);
    assert_eq!(project.verify_with("F"), "exit 1; types failed; check-failed");
}

#[test]
fn a_layers_check_is_due_from_its_phase_on() {
    let checks = "checks: { types: 'true', browser: { run: lacks typo, at: end, layer: e2e } }";
    expect![[r#"
        exit 0; types passed
        exit 0; types passed; browser passed
        exit 0; types passed; browser passed
    "#]]
    .assert_eq(&lines(2..=4, |number| in_phase(checks, number).verify_with("F")));
}

#[test]
fn a_changed_test_holds_every_later_phase_and_offers_a_new_round() {
    for number in 2..=4 {
        let mut project = in_phase("", number);
        project.write(TESTS, &test_of("one"));
        project.save();
        let refusal = project.attempt(REVIEW);
        assert_eq!(refusal.rules(), "test-changed");
        let [round, waive] = refusal.commands("choices")[..] else { panic!("{}", *refusal) };
        project.clone().ok(round.strip_prefix("handoff ").unwrap());
        project.ok(waive.strip_prefix("handoff ").unwrap());
        assert_eq!(project.refusal_of(REVIEW), "ok");
    }
}

#[test]
fn a_teammates_change_to_a_frozen_test_excuses_no_other() {
    let mut project = in_phase("", 2);
    project.pull(TESTS, &(test_of("uno") + &test_of("two")));
    project.add(CODE, "uno\n");
    project.save();
    assert_eq!(project.refusal_of(REVIEW), "ok");
    project.write(TESTS, &test_of("uno"));
    assert_eq!(project.refusal_of(REVIEW), "test-changed");
}

#[test]
fn the_pinned_baseline_moves_only_with_a_new_round() {
    let mut project = in_phase("", 2);
    let pinned = project
        .read(FEATURE)
        .lines()
        .find(|line| line.starts_with("test_baseline"))
        .unwrap()
        .to_owned();
    project.save();
    project.attempt("set F --baseline HEAD").check(expect![[r#"
        refused
        error baseline-moved: the baseline is what freezes the tests of phase 1, so it moves only with a new round
    "#]]);

    let head = project.git.fact("commit", &json!({ "revision": "HEAD" }));
    project.replace(FEATURE, &pinned, &format!("test_baseline_commit: {head}"));
    assert_eq!(Answer::new(project.inspect_commit(), "").rules(), "baseline-moved");
}

#[test]
fn a_phases_tasks_go_by_its_baseline_and_its_frozen_tests_and_lend_it_their_run() {
    let mut project = in_phase(&format!("{TEST}  types: 'true'\n"), 2);
    project.write("job.md", "## Task 1: One\n");
    project.ok("init job --kind progress --plan job.md");
    project.ok("set F --tasks job");
    assert_eq!(project.refusal_of("verify job --baseline"), "baseline-late");
    project.ok(START);

    let mut cheat = project.clone();
    cheat.write(TESTS, "");
    cheat.save();
    assert_contains(&cheat.refusal_of(DONE), "test-changed");

    project.add(CODE, "one two broken\n");
    project.save();
    assert_eq!(project.ok("verify F")["record"]["path"], PROGRESS);
    project.ok(DONE);
    project.save();
    assert_eq!(project.verify_with("F"), "exit 0; test passed; types passed");
    assert!(project.ran.is_empty());
    assert_eq!(project.refusal_of(REVIEW), "ok");
}

#[test]
fn whoever_takes_a_phase_over_answers_for_the_tests_that_its_claimant_changed() {
    let mut project = in_phase("", 2);
    project.git.commit(TEAMMATE, |path| path == FEATURE);
    project.pull(TESTS, &test_of("one"));
    assert_eq!(project.refusal_of(REVIEW), "test-changed");
}

#[test]
fn a_squash_is_this_work_but_its_author_is_still_another_person() {
    let squashed = |tests: &str| {
        let mut project = in_phase("", 2);
        project.add(CODE, "one\n");
        project.write(TESTS, tests);
        project.git.commit(TEAMMATE, |_| true);
        project
    };
    assert_eq!(squashed("").refusal_of(REVIEW), "test-changed");
    let mut project = squashed(&(test_of("one") + &test_of("two")));
    project.pull(TESTS, &test_of("one"));
    assert_eq!(project.refusal_of(REVIEW), "ok");
}

#[test]
fn a_baseline_after_phase_1_excuses_only_older_files_for_good() {
    let mut project = in_phase("", 2);
    project.add(CONFIG, TEST);
    project.save();
    project.ok("verify F --baseline");
    project.add(CODE, "one\n");
    project.go_on_to(3);
    expect![
        "exit 1; test failed; failing [test: new.test.js > two]; debt [test: old.test.js > broken]"
    ]
    .assert_eq(&project.verify_with("F"));
}

#[test]
fn a_commit_during_the_review_needs_a_run_before_the_phase_ends() {
    let mut project = in_phase(TEST, 2);
    project.add(CODE, "one\n");
    project.save();
    project.ok("verify F");
    project.ok(REVIEW);
    project.save();
    assert!(project.ok("show F")["help"].to_string().matches("verify").count() == 0);

    project.write(CODE, "one\n");
    project.save();
    assert_eq!(project.ok("show F").commands("help")[0], "handoff verify F");
    project.git.switch("feature/F");
    project.save();
    let steps = project.ok("show F");
    assert_eq!(
        steps.commands("help")[..2],
        ["git switch -c F-3-e2e feature/F", "handoff verify F"]
    );
    project.git.switch("F-3-e2e");
    let merged = project.ok("show F");
    assert_eq!((merged.action(), merged.commands("help")[0]), ("advance", "handoff verify F"));
    let move_on = merged.commands("help")[1].strip_prefix("handoff ").unwrap();
    assert_eq!(project.refusal_of(move_on), "checks-not-run");

    let failed = project.ok("verify F");
    expect!["resume (phase 2 (r1p2) cannot end as it is; first mend what fails in the checks)"]
        .assert_eq(&failed.next());
    assert_eq!(failed["resolution"]["phase"], 2);
    assert_eq!(failed.commands("help"), ["handoff verify F"]);
    assert_contains(text_of(&failed["help"][0]["why"]), "on this branch");
    project.add(CODE, "old\n");
    project.save();
    project.ok("verify F");
    assert_eq!(project.refusal_of(move_on), "ok");
}
