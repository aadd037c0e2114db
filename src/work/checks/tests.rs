//! Reading a report, judging one run, and the Check Log as text. `engine/tests/checks` has what they hold up.

use serde_json::json;

use super::log::{CheckLog, Entry, Run, Verdict, Waiver, Waivers};
use super::outcome::{Ending, Outcome};
use super::tree::Tree;
use crate::api::config::{Check, Config};
use crate::document::text::Text;

fn outcome(exit: Option<i32>, report: Option<&str>) -> Outcome {
    let run = json!({ "command": "a `b` | c_", "exit": exit, "output": "", "ms": 1234, "dir": "/app", "report": report });
    Outcome::of(
        "test",
        true,
        &["test_gone"],
        &serde_json::from_value(run).unwrap(),
        &Config::default(),
    )
}

fn failing(cases: &str) -> Vec<String> {
    outcome(Some(1), Some(&format!("<testsuites>{cases}</testsuites>"))).failing
}

#[test]
fn cases_are_counted_and_the_totals_are_not_believed() {
    let report = r#"<?xml version="1.0"?><testsuite name="s" tests="99" failures="0">
        <testcase name="a"/><testcase name="b"><error/></testcase><testcase name="c"><skipped/></testcase>
        <testcase name="todo"><skipped/><failure/></testcase><system-out><![CDATA[<testcase name="x"/>]]></system-out>
    </testsuite>"#;
    for report in [report.to_owned(), format!("\u{feff}{}", report.replace('\n', "\r\n"))] {
        assert_eq!(
            outcome(Some(0), Some(&report)).detail(),
            "exit 0; 1.3 s; 4 tests; 1 failed; 2 skipped"
        );
    }
}

#[test]
fn a_name_is_one_line_that_means_the_same_in_any_clone() {
    let cases = [
        (r#"<testcase classname="test_a" name="test_a"><failure/></testcase>"#, "test_a > test_a"),
        (
            r#"<testcase classname="a.test.ts" name="x &gt; y&#10;z"><failure/></testcase>"#,
            "a.test.ts > x > y z",
        ),
        (
            r#"<testcase classname="test" name="/app/a.test.js" file="/app/a.test.js"><failure/></testcase>"#,
            "a.test.js",
        ),
        (
            r#"<testcase classname="tests.test_a" name="test_b" file="tests/test_a.py"><error/></testcase>"#,
            "tests.test_a > test_b",
        ),
        (
            "<testcase classname=\"x\" name=\"x\"><failure>no\n at f (/app/a.js:1:1)\n at /app/a.test.js:2:2</failure></testcase>",
            "a.test.js > x",
        ),
    ];
    for (case, name) in cases {
        assert_eq!(failing(case), [name]);
    }
}

#[test]
fn only_a_whole_clean_report_with_exit_0_is_a_pass() {
    let clean = r#"<testsuite><testcase name="a"/></testsuite>"#;
    assert!(outcome(Some(0), Some(clean)).ending() == Ending::Passed);
    let too_many = format!(
        "<testsuite>{}</testsuite>",
        "<testcase name=\"a\"><failure/></testcase>".repeat(2001)
    );
    let cases = [
        (Some(0), None),
        (Some(0), Some("")),
        (Some(0), Some("<html></html>")),
        (Some(0), Some(r#"<testsuite><testcase name="a"/>"#)),
        (Some(0), Some("<testsuite></testcase>")),
        (Some(1), Some(clean)),
        (Some(1), Some(&too_many)),
        (Some(127), Some(clean)),
        (None, Some(clean)),
    ];
    for (exit, report) in cases {
        assert!(matches!(outcome(exit, report).ending(), Ending::Broken(_)), "{exit:?} {report:?}");
    }
}

/// A log with each kind of entry, whose names have what Markdown would take for marks.
fn log() -> CheckLog {
    let run = |verdict, names: &[&str]| {
        let case = |name: &&str| format!("<testcase name=\"{name}\"><failure/></testcase>");
        let report =
            format!("<testsuite>{}</testsuite>", names.iter().map(case).collect::<String>());
        Entry::Run(Run {
            verdict,
            units: vec!["task 1".into(), "task `2`".into()],
            tree: Some(Tree { head: None, exact: "aa".into(), layout: "bb".into() }),
            outcomes: vec![outcome(Some(1), Some(&report))],
        })
    };
    let check = Check {
        report: Some("a b.xml".into()),
        layer: Some("e2e".into()),
        is_at_end: true,
        ..Check::new("test".into(), "one\n  two `3`".into())
    };
    let items = vec![
        Waiver::Check("lint".into()),
        Waiver::Change("test".into()),
        Waiver::Script { name: "test:unit".into(), text: "echo `a`; b".into() },
        Waiver::Test { check: "test".into(), name: "a: `b` of _".into() },
        Waiver::Counts { check: "test".into(), freeze: "abc".into() },
        Waiver::File { path: "__tests__/a  b.js".into(), freeze: "abc".into() },
    ];
    CheckLog(vec![
        Entry::Checks(vec![check]),
        run(Verdict::Baseline, &["*old*"]),
        run(Verdict::Failed, &["*old*", "- `new` &lt;b>", "100%"]),
        Entry::Run(Run {
            outcomes: vec![outcome(None, None)],
            ..Run::without_commands(Verdict::Partial, Vec::new())
        }),
        Entry::Waived(Waivers {
            units: Vec::new(),
            by: "A <a@example.test>".into(),
            reason: "it is `flaky".into(),
            items,
        }),
    ])
}

fn spelt(log: &CheckLog) -> String {
    let entry = |(at, entry): (usize, &Entry)| {
        format!("- NOW {}\n", entry.spell(&CheckLog(log.0[..at].to_vec())).replace('\n', "\n  "))
    };
    format!("## Check Log\n\n{}", log.0.iter().enumerate().map(entry).collect::<String>())
}

#[test]
fn the_log_is_read_as_it_was_written_however_it_is_saved() {
    let text = spelt(&log());
    let saved = [
        text.clone(),
        text.replace('\n', "\r\n"),
        text.replace("\n  - ", "\n    * "),
        text.replace("; exit", ";\n    exit"),
        text.replace("\n- NOW", "\n\n- NOW"),
    ];
    for text in saved {
        assert_eq!(CheckLog::read(&Text::new("a.md", &text)).0, log().0, "{text}");
    }
}

#[test]
fn a_line_that_is_lost_makes_no_failure_a_pass() {
    let text = spelt(&log());
    for line in text.lines().skip(2) {
        let damaged =
            CheckLog::read(&Text::new("a.md", &text.replacen(&format!("{line}\n"), "", 1)));
        assert!(
            damaged.outcomes("test").all(|one| one.outcome.ending() != Ending::Passed),
            "{line}"
        );
    }
}

fn with_output(awaited: Option<&[&str]>, output: &str, report: &str) -> Outcome {
    let report = format!("<testsuite>{report}</testsuite>");
    let run = json!({ "command": "a", "exit": 1, "output": output, "report": report });
    Outcome::of(
        "test",
        awaited.is_some(),
        awaited.unwrap_or_default(),
        &serde_json::from_value(run).unwrap(),
        &Config::default(),
    )
}

#[test]
fn a_program_that_is_missing_behind_a_package_manager_is_no_ordinary_failure() {
    for output in ["> eslint .\nsh: 1: eslint: not found\n", "/bin/bash: eslint: command not found"]
    {
        let outcome = with_output(None, output, "");
        assert!(matches!(outcome.ending(), Ending::Broken(_)));
        assert_eq!(Outcome::from_detail("test", "a", &outcome.detail()), Some(outcome));
    }
    assert!(with_output(None, "a.ts: module not found", "").ending() == Ending::Failed);
}

#[test]
fn an_error_that_vitest_keeps_out_of_its_report_is_a_failure_of_its_own() {
    let outcome = with_output(
        Some(&[]),
        "⎯⎯⎯ Unhandled Errors ⎯⎯⎯",
        r#"<testcase name="old"><failure/></testcase>"#,
    );
    assert_eq!(outcome.failing, ["Unhandled Errors", "old"]);
}

#[test]
fn a_file_is_absent_only_from_a_report_that_names_files() {
    let absent = |file, class: &str| {
        !with_output(Some(&[file]), "", &format!(r#"<testcase classname="{class}" name="x"/>"#))
            .absent
            .is_empty()
    };
    assert!(absent("a.test.js", "b.test.js"));
    assert!(!absent("a.test.js", "a.test.js"));
    assert!(!absent("a.test.js", "a group of Jest's"));
    assert!(absent("tests.test_a", "tests.test_b"));
    assert!(!absent("tests.test_a", "tests.test_a.TestSum"));
}

#[test]
fn the_frames_of_node_and_of_dependencies_make_room_for_the_message() {
    let output = "3 !== 4\n    at a.test.js:1:2\n    at Test.run (node:internal/test:7:2)\n    at node_modules/a/b.js:1:1\n}\n";
    assert_eq!(
        super::outcome::without_foreign_frames(output),
        "3 !== 4\n    at a.test.js:1:2\n}\n"
    );
}

#[test]
fn a_longer_name_is_another_test_and_another_module() {
    let tests = ["a.test.ts > rounds 1", "tests.test_a"].into_iter().collect();
    let excuses = super::excuses::Excuses { tests, error_lines: None };
    assert!(excuses.covers("tests.test_a.Class > test_b"));
    assert!(!excuses.covers("a.test.ts > rounds 1.5"));

    let absent = |module: &str| {
        let report =
            format!(r#"<testsuite><testcase classname="{module}" name="test_b"/></testsuite>"#);
        outcome(Some(0), Some(&report)).absent
    };
    assert_eq!(
        (absent("test_gone_too"), absent("test_gone.Class")),
        (vec!["test_gone".to_owned()], vec![])
    );
    assert_eq!(super::junit::file_of("a.test.ts (13)"), "a.test.ts");
}

#[test]
fn the_log_is_found_under_any_spelling_of_its_heading() {
    for heading in ["## Check Log", "## check Log", "### Check-Log:", "Check Log\n---"] {
        let text =
            format!("# Work\n\n{heading}\n\n- NOW checks in force\n  - check `a` runs `b`\n");
        assert_eq!(CheckLog::read(&Text::new("", &text)).0.len(), 1, "{heading}");
    }
}
