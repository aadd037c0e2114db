//! `resolve`, and the prose of any record in a merge.

use expect_test::expect;
use serde_json::{Value, json};

use crate::testing::{Answer, Record, assert_contains, changed_lines, text_of};

const PATH: &str = "docs/handoffs/F.md";

fn feature(body: &str) -> Record {
    let keys = "schema_version: 1\nid: F\nfeature_branch: f\nlayers: []\nphase: 0\nround: 1";
    Record::new(
        PATH,
        format!("---\n{keys}\nphase_status: not_started\n---\n\n{body}\n## Dev Log\n"),
    )
}

/// The text that git leaves where two sides have added these lines at the end.
fn marked(ours: &str, theirs: &str) -> Record {
    feature("").append(&format!("\n<<<<<<< HEAD\n{ours}\n=======\n{theirs}\n>>>>>>> other\n"))
}

fn resolve(file: &Record, versions: Value) -> Answer {
    file.ask(json!({ "resolve": { "files": [{ "path": file.path, "text": file.text, "versions": versions }] } }))
}

#[test]
fn neighbouring_lines_and_new_sections_merge_and_one_line_changed_twice_does_not() {
    let base = feature("One\nTwo\n");
    let ours = feature("First\nTwo\n\n## Risks\n\nFew\n");
    let theirs = feature("One\nSecond\n\n## Costs\n\nLow\n");
    expect![[r#"
        - One
        - Two
        + First
        + Second
        +
        + ## Costs
        +
        + Low
        +
        + ## Risks
        +
        + Few
    "#]]
    .assert_eq(&changed_lines(&base.text, &base.merged(&ours, &theirs).text));
    expect!["both sides changed `One`"].assert_eq(&base.disputed(&ours, &feature("Uno\nTwo\n")));
    assert_contains(&base.taking(&ours, &feature("Uno\nTwo\n"), "ours").text, "> Uno");
}

#[test]
fn show_prints_resolve_which_merges_from_the_markers_alone() {
    let conflicted = marked("- 2031-02-04T00:00:00Z Later", "- 2031-02-03T00:00:00Z Earlier");
    assert_eq!(conflicted.show().commands("help"), [format!("handoff resolve {PATH}")]);
    let answer = resolve(&conflicted, Value::Null);
    let text = text_of(&answer["files"][0]["text"]);
    assert!(text.ends_with("Earlier\n- 2031-02-04T00:00:00Z Later\n"), "{text}");
    assert_eq!((&answer["resolved"], answer.commands("help").len()), (&json!([PATH]), 0));
}

#[test]
fn the_line_ends_of_the_work_tree_stay() {
    let (base, side) = (feature(""), |line: &str| feature("").append(&format!("\n{line}\n")));
    let conflicted = marked("Ours", "Theirs");
    let conflicted = conflicted.with_text(conflicted.text.replace('\n', "\r\n"));
    let answer = resolve(&conflicted, base.versions(&side("Ours"), &side("Theirs")));
    let text = text_of(&answer["files"][0]["text"]);
    assert_eq!(text.matches("\r\n").count(), text.matches('\n').count());
    assert_eq!(answer.commands("help"), [format!("git add {PATH}")]);
}

#[test]
fn a_side_is_a_persons_choice_and_nothing_is_written_before_it() {
    let (base, ours, theirs) = (feature("One\n"), feature("First\n"), feature("Uno\n"));
    let conflicted = base.with_text(base.merge(&ours, &theirs).text());
    let answer = resolve(&conflicted, base.versions(&ours, &theirs));
    assert_eq!((answer.rules().as_str(), &answer["files"]), ("sides-disagree", &json!([])));
    expect![[r#"
        handoff resolve docs/handoffs/F.md --take ours
        handoff resolve docs/handoffs/F.md --take theirs"#]]
    .assert_eq(&answer.commands("choices").join("\n"));
    let deleted = resolve(&ours, json!({ "base": base.text, "ours": ours.text }));
    assert_eq!(deleted.commands("choices"), [format!("git add {PATH}"), format!("git rm {PATH}")]);
}

#[test]
fn our_side_that_a_failed_driver_left_with_no_markers_is_merged_and_not_taken_for_the_result() {
    let (base, ours, theirs) =
        (feature("One\n\nTwo\n"), feature("1\n\nTwo\n"), feature("One\n\n2\n"));
    let answer = resolve(&ours, base.versions(&ours, &theirs));
    assert_eq!(answer["files"][0]["text"], feature("1\n\n2\n").text);
    let by_hand = resolve(&feature("Mine\n"), base.versions(&ours, &theirs));
    assert_eq!((&by_hand["resolved"], &by_hand["files"]), (&json!([PATH]), &json!([])));
}

#[test]
fn a_note_or_a_sample_of_markers_is_left_alone_and_an_unreadable_side_is_not_merged() {
    let note = Record::new("docs/handoffs/note.md", "<<<<<<< a\n1\n=======\n2\n>>>>>>> b\n");
    assert_eq!(resolve(&note, Value::Null).rules(), "not-a-record");
    let sample = feature(&format!("```\n{}```\n", note.text));
    assert_eq!(resolve(&sample, Value::Null)["files"], json!([]));
    let broken = feature("").replace("phase: 0", "phase: [");
    assert_eq!(feature("").merge(&feature("One\n"), &broken)["code"], "invalid-record");
}

#[test]
fn a_marker_of_any_length_is_a_conflict_and_one_that_is_left_over_is_not_called_resolved() {
    let marked = marked("Ours", "Theirs");
    let long = marked.replace("<<<<<<<", &"<".repeat(32)).replace(">>>>>>>", &">".repeat(32));
    assert_eq!(long.validate().rules(), "conflict-marker");

    let answer =
        resolve(&marked.replace("=======\n", "").replace(">>>>>>> other\n", ""), Value::Null);
    assert_eq!(answer["resolved"], json!([]));
    expect![
        "the conflict marker on line 14 has lost the others that go with it; remove it by hand"
    ]
    .assert_eq(answer.message());
}
