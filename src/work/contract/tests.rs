//! What a frozen test file may become, and which files are tests.

use super::is_test;
use super::source::TestSource;
use crate::api::config::Config;

const JS: &str = "\
import { a } from './a.js';

test('adds', () => {
  expect(a(1, 2)).toBe(3);
  expect(a(0, 0)).toBe(0);
});

test.skip('waits', () => {
  expect(a(1)).toBe(1);
});
";

fn verdict(path: &str, old: &str, part: &str, replacement: &str) -> &'static str {
    assert!(old.contains(part), "{part}");
    let new = old.replacen(part, replacement, 1);
    let (old, new) = (TestSource::read(path, old), TestSource::read(path, &new));
    if !old.is_kept_in(&new) {
        return "rewritten";
    }
    if new.skips > old.skips { "skipped" } else { "kept" }
}

#[track_caller]
fn check(path: &str, old: &str, cases: &[(&str, &str, &str)]) {
    for (part, replacement, expected) in cases {
        assert_eq!(verdict(path, old, part, replacement), *expected, "{part} -> {replacement}");
    }
}

#[test]
fn lines_imports_comments_and_layout_may_come_and_a_skip_may_go() {
    check(
        "a.test.js",
        JS,
        &[
            ("});\n", "  expect(a(2, 2)).toBe(4);\n});\n", "kept"),
            ("test('adds'", "test('first', () => {});\ntest('adds'", "kept"),
            ("import { a } from './a.js';", "import {\n  a,\n  b,\n} from '../src/a.js';", "kept"),
            ("import { a } from './a.js';", "const { a } = require('./a.js');", "kept"),
            ("import", "\u{feff}import", "kept"),
            ("toBe(3);", "toBe(3); // why", "kept"),
            ("expect(a(1, 2)).toBe(3);", "expect(\n    a(1,2),\n  ).toBe(3)\r", "kept"),
            ("'adds'", "\"adds\"", "kept"),
            ("test.skip", "test", "kept"),
        ],
    );
}

#[test]
fn a_line_may_not_go_change_or_become_a_comment() {
    check(
        "a.test.js",
        JS,
        &[
            ("  expect(a(0, 0)).toBe(0);\n", "", "rewritten"),
            ("toBe(3)", "toBe(4)", "rewritten"),
            (".toBe(3)", ".not.toBe(3)", "rewritten"),
            ("'adds'", "'sums'", "rewritten"),
            ("expect(a(0, 0))", "// expect(a(0, 0))", "rewritten"),
            (
                "  expect(a(0, 0)).toBe(0);\n",
                "  /*\n  expect(a(0, 0)).toBe(0);\n  */\n",
                "rewritten",
            ),
        ],
    );
}

#[test]
fn every_way_to_switch_a_test_off_counts() {
    for mark in ["test.skip(", "test.only(", "test.todo(", "test.fails(", "xtest("] {
        assert_eq!(verdict("a.test.js", JS, "test(", mark), "skipped", "{mark}");
    }
    check(
        "a.test.js",
        JS,
        &[
            ("'adds', ", "'adds', { skip: true }, ", "skipped"),
            ("  expect(a(1, 2))", "  t.skip();\n  expect(a(1, 2))", "skipped"),
        ],
    );
}

#[test]
fn a_skip_that_is_an_argument_may_come_off_too() {
    let marked = [
        ("a.test.js", "test('a', { skip: 'later, (maybe' }, () => {});", "test('a', () => {});"),
        ("a.test.js", "test('a', { skip: true, timeout: 5 }, f);", "test('a', { timeout: 5 }, f);"),
        (
            "a.test.js",
            "test('a', { timeout: 5, todo: is(a, b) }, f);",
            "test('a', { timeout: 5 }, f);",
        ),
        (
            "test_a.py",
            "a = [pytest.param(2, marks=pytest.mark.xfail(reason='x')), 3]",
            "a = [pytest.param(2), 3]",
        ),
        ("test_a.py", "calc = pytest.importorskip('calc')", "import calc"),
    ];
    for (path, with, without) in marked {
        assert_eq!(verdict(path, with, with, without), "kept", "{with}");
        assert_eq!(verdict(path, without, without, with), "skipped", "{with}");
    }
}

#[test]
fn other_languages_have_the_same_rules() {
    let python = "from a import add\n\n@pytest.mark.xfail(\n  reason='soon')\ndef test_a():\n    assert add(1) == 1\n\ndef test_b():\n    assert add(2) == 2\n";
    check(
        "test_a.py",
        python,
        &[
            ("from a import add", "from b import (\n    add,\n)", "kept"),
            ("@pytest.mark.xfail(\n  reason='soon')\n", "", "kept"),
            ("def test_b", "@pytest.mark.skip\ndef test_b", "skipped"),
            ("assert add(2) == 2", "pass", "rewritten"),
            ("assert add(2)", "# assert add(2)", "rewritten"),
        ],
    );
    let rust = "use a::add;\n\n#[test]\nfn adds() {\n    assert_eq!(add(1), 1);\n}\n";
    check(
        "tests/a.rs",
        rust,
        &[
            ("use a::add;", "use a::{add, sub};", "kept"),
            ("#[test]\n", "#[test]\n#[ignore]\n", "skipped"),
            ("#[test]\n", "", "rewritten"),
        ],
    );
    let go = "import \"testing\"\n\nfunc TestA(t *testing.T) {\n\tcheck(t, 1)\n}\n";
    check(
        "a_test.go",
        go,
        &[
            ("import \"testing\"", "import (\n\t\"fmt\"\n\t\"testing\"\n)", "kept"),
            ("\tcheck", "\tt.Skip()\n\tcheck", "skipped"),
        ],
    );
    check(
        "tests/rows.csv",
        "a,1\nb,2\n",
        &[("b,2", "c,3\nb,2", "kept"), ("b,2", "b,3", "rewritten")],
    );
}

#[test]
fn only_the_tests_that_are_sure_to_run_are_counted() {
    let more = "describe('a', () => {\n  it('b', () => {})\n  // it('c', () => {})\n  it.each(rows)('d', () => {})\n})\ntest.todo('e')\n";
    assert_eq!(TestSource::read("a.test.js", &format!("{JS}{more}")).tests(), 3);
    let python = "def test_a():\n    pass\nclass TestB:\n    async def test_c(self):\n        pass\ndef helper():\n    pass\n";
    assert_eq!(TestSource::read("test_a.py", python).tests(), 2);
}

#[test]
fn the_usual_names_are_tests_until_globs_replace_them() {
    let tests = [
        "src/a.test.ts",
        "a.spec.jsx",
        "a.cy.ts",
        "a.test-d.ts",
        "test_a.py",
        "a_test.go",
        "src/ATest.java",
        "tests/data/a.json",
        "src/__tests__/a.js",
        "src/tests.rs",
    ];
    let others = [
        "src/a.ts",
        "latest.js",
        "contest/a.js",
        "tests/README.md",
        "tsconfig.test.json",
        "tests/.env",
        ".env.test",
    ];
    let usual = Config::default();
    for path in tests.iter().chain(&others) {
        assert_eq!(is_test(path, &usual), tests.contains(path), "{path}");
    }
    let mut own = usual;
    own.tests = Some(vec!["*.check.ts".into(), "qa/**".into()]);
    let paths = ["deep/a.check.ts", "qa/deep/a.ts", "src/qa/a.ts", "a.test.ts"];
    assert_eq!(paths.map(|path| is_test(path, &own)), [true, true, false, false]);
}

#[test]
fn fit_is_a_focused_test_only_outside_python() {
    let (js, python) = ("test('a', f);\n", "def test_a():\n    model = 1\n");
    assert_eq!(verdict("a.test.js", js, "f);\n", "f);\nfit('b', f);\n"), "skipped");
    assert_eq!(verdict("test_a.py", python, "1\n", "1\n    fit(model)\n"), "kept");
}
