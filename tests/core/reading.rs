use serde_json::json;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{first_message, issues, record, set, show};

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
        assert_eq!(show(&variant), show(&clean), "{variant:?}");
    }
}

#[test]
fn a_pull_request_is_a_number_a_hash_mark_or_a_url() {
    for pr in ["12", "'#12'", "https://github.com/acme/shop/pull/12/files", "#12"] {
        let answer = show(&record(&format!("final_pr: {pr}")));
        assert_eq!(answer["state"]["final_pr"], 12);
        assert_eq!(issues(&answer) == ["9:1 warning unquoted-pr"], pr == "#12");
    }
    assert_eq!(show(&record("final_pr: # 12 later"))["state"]["final_pr"], json!(null));
}

#[test]
fn an_unknown_key_warns_only_if_it_is_nearly_a_known_one() {
    let answer = show(&record("owner: team\nactive_brnch: x"));
    assert_eq!(issues(&answer), ["10:1 warning unknown-key"]);
    assert!(first_message(&answer).contains("did you mean `active_branch`"));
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
    assert_eq!(issues(&answer), expected);
    assert!(
        answer.to_string().contains("`incomplete`; it must be one of not_started, in_progress")
    );
}

#[test]
fn columns_are_utf16_and_lines_count_crlf_once() {
    let text = record("x: [é, 😀, @]").replace('\n', "\r\n");
    assert_eq!(issues(&show(&format!("\u{feff}{text}"))), ["9:12 error yaml-syntax"]);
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
        assert_eq!(issues(&show(&text)), [expected], "{text}");
        assert_eq!(issues(&set(&text, json!({ "note": "x" }))), [expected], "{text}");
    }
    assert!(first_message(&show(&record("schema_version: 2"))).contains("upgrade"));
}

#[test]
fn a_conflict_marker_in_a_code_block_only_warns() {
    let answer = show(&(record("") + "~~~\n<<<<<<< HEAD\n~~~\n"));
    assert_eq!(issues(&answer), ["13:1 warning conflict-marker"]);
}

#[test]
fn limits_are_refused() {
    let nested = |depth| format!("x: {}{}", "[".repeat(depth), "]".repeat(depth));
    let laughs: String =
        (1..12).map(|n| format!("\nk{n}: &k{n} [{}]", format!("*k{},", n - 1).repeat(9))).collect();
    let cases = [
        record(&nested(65)),
        record(&nested(100_000)),
        record(&format!("x: {}", "[ ']',".repeat(40_000))),
        record(&format!("x:\n{}a", "- ".repeat(1000))),
        record(&format!("k0: &k0 x{laughs}")),
        record(&format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(1000))),
        record(&format!("x: {}", "y".repeat(256 << 10))),
        record("") + &"z".repeat(16 << 20),
    ];
    for text in cases {
        assert_eq!(show(&text)["issues"][0]["rule"], "limit-exceeded", "{:.200}", text);
    }
    assert_eq!(show(&record(&nested(63)))["resolution"]["action"], "start");
}

#[test]
fn too_many_lines_or_too_deep_a_list_is_refused() {
    let with = |body: String| show(&(record("") + &body))["issues"][0]["rule"].clone();
    for opening in [">", "> ", "- ", "1. ", ">- "] {
        assert_eq!(with(opening.repeat(1_001)), "limit-exceeded", "{opening}");
    }
    for ending in ["\n", "\r"] {
        assert_eq!(with(ending.repeat(1_000_000)), "limit-exceeded");
    }
    for ruled in [">".repeat(1_000), "-".repeat(5_000), "a > ".repeat(5_000)] {
        assert_ne!(with(ruled), "limit-exceeded");
    }
}
