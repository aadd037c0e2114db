//! Reading a feature's frontmatter.

use super::*;

#[test]
fn a_hash_is_its_source_text() {
    for hash in ["0123456", "0089123", "12345e7", "1e10", "12e4567", "0b10110", &"1".repeat(40)] {
        assert_eq!(
            show(&record(&format!("test_baseline_commit: {hash}")))["state"]["test_baseline_commit"],
            hash
        );
    }
    assert_eq!(show(&record("id: 1.10"))["state"]["id"], "1.10");
}

#[test]
fn files_as_people_save_them_give_the_same_answer() {
    let clean = record("");
    let variants = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        format!("\n\n{clean}"),
        clean.trim_end().to_owned(),
        clean.replace('\n', "  \n"),
        clean.replace(": ", ":\t"),
        clean.replace("phase_status: not_started", "Phase_Status: Not Started"),
        clean.replace("id: PAY-1", "linear_id: 'PAY-1'"),
        clean.replace("id: PAY-1", "linear_id: PAY-1\n\"id\": PAY-1"),
        clean.replace("[unit, e2e]", "\n- E2E\n# between\n- unit"),
        clean.replace("[unit, e2e]", "unit, e2e"),
        clean.replace(
            "phase: 0",
            "phase: \"0\"\nactive_pr: ~\nactive_branch: ''\nfinal_pr:\nx: !tag [1, {a: b}]",
        ),
    ];
    for variant in variants {
        assert_eq!(*show(&variant), *show(&clean), "{variant:?}");
    }
}

#[test]
fn a_pull_request_is_a_number_a_hash_mark_or_a_url() {
    for pr in ["12", "'#12'", "https://github.com/acme/shop/pull/12/files", "#12"] {
        let answer = show(&record(&format!("final_pr: {pr}")));
        assert_eq!(answer["state"]["final_pr"], 12);
        assert_eq!(answer.places() == "9:1 warning unquoted-pr", pr == "#12");
    }
    assert_eq!(show(&record("final_pr: # 12 later"))["state"]["final_pr"], json!(null));
}

#[test]
fn an_unknown_key_warns_only_if_it_is_nearly_a_known_one() {
    let answer = show(&record("owner: team\nactive_brnch: x"));
    assert_eq!(answer.places(), "10:1 warning unknown-key");
    expect!["`active_brnch` is kept but not read; did you mean `active_branch`?"]
        .assert_eq(answer.message());
}

#[test]
fn every_fault_is_found_at_once_at_its_place() {
    let answer = show(&record(
        "phase_status: incomplete\nround: 0\nlayers: [unti]\nfeature_branch:\nphase: 7",
    ));
    let expected = [
        "7:16 error missing-key",
        "5:8 error invalid-value",
        "4:15 error invalid-value",
        "6:9 error unknown-layer",
        "8:8 error unknown-phase",
        "1:1 error baseline-missing",
    ];
    assert_eq!(answer.places(), expected.join(", "));
    assert_contains(&answer.summary(), "`incomplete`; it must be one of not_started, in_progress");
}

#[test]
fn columns_are_utf16_and_lines_count_crlf_once() {
    let text = record("x: [é, 😀, @]").replace('\n', "\r\n");
    assert_eq!(show(&format!("\u{feff}{text}")).places(), "9:12 error yaml-syntax");
}

#[test]
fn what_cannot_be_read_is_never_routed_or_written() {
    let cases = [
        (String::new(), "1:1 error not-a-record"),
        ("---\n- a\n---\n".to_owned(), "1:1 error not-a-record"),
        ("phase_status: complete\n---\n".to_owned(), "1:1 error frontmatter-missing"),
        ("---\nphase_status: complete\n".to_owned(), "1:1 error frontmatter-missing"),
        ("---\n- a\nphase_status: complete\n---\n".to_owned(), "3:1 error yaml-syntax"),
        (record("owner: @builder"), "9:8 error yaml-syntax"),
        (record("round: 2\nround: 3"), "9:1 error duplicate-key"),
        (record("Round: 2"), "9:1 error duplicate-key"),
        (record("linear_id: PAY-2"), "9:1 error duplicate-key"),
        (record("<<: {active_pr: 3}"), "9:1 error yaml-syntax"),
        (record("schema_version: 99\nphase: new"), "7:17 error schema-too-new"),
        (record("") + "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n", "12:1 error conflict-marker"),
        (record("") + "\0", "12:1 error not-utf8"),
    ];
    for (text, expected) in cases {
        assert_eq!(show(&text).places(), expected, "{text}");
        assert_eq!(set(&text, json!({ "note": "x" })).places(), expected, "{text}");
    }
    show(&record("schema_version: 2")).check(expect![[r#"
        invalid-record
        error schema-too-new: schema_version 2 is newer than this release reads (1); upgrade agent-handoff
    "#]]);
}

#[test]
fn a_conflict_marker_in_a_code_block_only_warns() {
    let answer = show(&(record("") + "~~~\n<<<<<<< HEAD\n~~~\n"));
    assert_eq!(answer.places(), "13:1 warning conflict-marker");
}
