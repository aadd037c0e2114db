//! What a write changes in a feature's text, and what it leaves.

use super::*;

/// Requires that the change turns `old` into `new` and touches nothing else, whatever the line ends.
fn check(text: &str, change: Value, old: &str, new: &str) {
    assert_eq!(text.matches(old).count(), 1, "{old:?} must stand once");
    for eol in ["\n", "\r\n"] {
        let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', eol));
        let after = saved(&text.replace(old, new));
        let answer = set(&saved(text), change.clone());
        assert_eq!(answer.text(), after);
        assert_eq!(set(&after, change.clone())["changed"], false);
    }
}

#[test]
fn comments_and_unknown_keys_keep_their_bytes() {
    let text = record(
        "# agreed at standup\nphase:   0  # flaky runner\nphase_status: complete\nphases_reached: [0]\nx_links: [{kind: design, ref: \"00489\"}]\n\
         due: 2031-02-03\nwhy: |\n  phase: 9\n\n  # kept\nquote: \"a\nphase: 8\"",
    );
    let change = json!({ "phase": 1, "status": "not_started" });
    check(
        &text,
        change,
        "0  # flaky runner\nphase_status: complete\nphases_reached: [0]",
        "1  # flaky runner\nphase_status: not_started\nphases_reached: [0, 1]",
    );
}

#[test]
fn a_value_is_replaced_in_any_form() {
    let forms = [
        "old # note",
        "'it''s # old' # note",
        "\"a \\\" #\n  b\" # note",
        ">-\n  folded # text\n  # more",
        "plain\n  more # note",
    ];
    for form in forms {
        let old = form.trim_end_matches(" # note");
        check(
            &record(&format!("domain: {form}\nz: 1")),
            json!({ "clear": ["domain"] }),
            old,
            "null",
        );
    }
    check(&record("final_pr:  # later"), json!({ "final_pr": "#4" }), "final_pr:", "final_pr: 4");
    check(&record("final_pr: #3 # first try"), json!({ "final_pr": 4 }), "#3", "4");
    check(&record("final_pr: #3 was closed"), json!({ "final_pr": 4 }), "#3", "4 #3");
}

#[test]
fn a_key_in_another_case_is_edited_in_place_and_keeps_its_spelling() {
    check(
        &record("phase_status: complete").replace("phase_status", "phase_staTus"),
        json!({ "phase": 1, "status": "not_started" }),
        "0\nround: 1\nphase_staTus: complete",
        "1\nround: 1\nphase_staTus: not_started\nphases_reached: [0, 1]",
    );
}

#[test]
fn a_list_keeps_its_form_and_its_comments() {
    let block = record("layers: # which\n  - unit # fast\n  # slow\n  - e2e\nz: 1");
    check(&block, json!({ "layers": ["unit", "integration"] }), "  - e2e\n", "  - integration\n");
    check(
        &block,
        json!({ "layers": [] }),
        "layers: # which\n  - unit # fast\n  # slow\n  - e2e",
        "layers: [] # which\n  # slow",
    );
    check(&record("layers: [e2e] # x"), json!({ "layers": "e2e,unit" }), "[e2e]", "[unit, e2e]");
    assert_eq!(set(&block, json!({ "layers": ["e2e", "unit"] }))["changed"], false);
}

#[test]
fn a_missing_key_is_added_and_a_hash_is_quoted() {
    let change = json!({ "baseline": KNOWN_COMMIT });
    check(
        &record(""),
        change.clone(),
        "not_started\n",
        "not_started\ntest_baseline_commit: \"1234567\"\n",
    );
    let indented = record("").replace('\n', "\n  ").replace("  ---", "---");
    check(&indented, change, "not_started\n", "not_started\n  test_baseline_commit: \"1234567\"\n");
}

#[test]
fn a_note_goes_to_the_end_of_the_dev_log() {
    let note = || json!({ "note": "hello" });
    let with_body = |body: &str| record("").replace("\n## Dev Log\n", body);
    check(&record(""), note(), "Dev Log\n", "Dev Log\n\n- NOW note: hello\n");
    check(&with_body("# dev log\n* old\n\n# Next\n"), note(), "* old", "* old\n* NOW note: hello");
    check(
        &with_body("Dev Log\n-------\n\nProse."),
        note(),
        "Prose.",
        "Prose.\n\n- NOW note: hello",
    );
    check(
        &with_body("```\n## Dev Log\n```\n"),
        note(),
        "Log\n```\n",
        "Log\n```\n\n## Dev Log\n\n- NOW note: hello\n",
    );
    check(
        &with_body(""),
        note(),
        "started\n---\n",
        "started\n---\n\n## Dev Log\n\n- NOW note: hello\n",
    );
}

#[test]
fn nothing_in_a_note_escapes_its_entry() {
    let change = json!({ "note": "a\r\n\r\n## Plan\n---\n<<<<<<< x\n- b\n```" });
    let entry = "Dev Log\n\n<!-- prettier-ignore -->\n- NOW note: a\n\n  ## Plan\n  ---\n  <<<<<<< x\n  - b\n  ```\n";
    check(&record(""), change.clone(), "Dev Log\n", entry);
    let text = set(&record(""), change).text().to_owned();
    check(&text, json!({ "note": "next" }), "```\n", "```\n- NOW note: next\n");
}

#[test]
fn an_edit_that_would_not_read_back_is_refused() {
    let flow = "---\n{schema_version: 1, id: PAY-1, feature_branch: f, layers: [], phase: 0, round: 1, phase_status: not_started}\n---\n";
    let cases = [
        (flow.to_owned(), json!({ "layers": ["unit"] })),
        (flow.to_owned(), json!({ "final_pr": 1 })),
        (record("final_pr: &pr 3\nmirror: *pr"), json!({ "final_pr": 4 })),
        (record("first: &pr 1\nfinal_pr: &pr 3\nmirror: *pr"), json!({ "final_pr": 4 })),
        (record("") + "```\nnever closed\n", json!({ "note": "x" })),
    ];
    for (text, change) in cases {
        let answer = set(&text, change);
        assert!(answer.places().ends_with("error uneditable"), "{text}: {}", answer.summary());
    }
}
