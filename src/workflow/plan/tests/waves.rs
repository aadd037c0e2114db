//! Which tasks may run side by side.

use super::*;

/// The tasks that start together, of those that write these scopes.
fn wave(scopes: &[&str]) -> String {
    let task = |(number, scope)| format!("T{number} | W | [sub-agent] | - | {scope} | [ ]");
    let answer = plan(&(1..).zip(scopes).map(task).collect_vec()).show();
    items(&answer["resolution"]["tasks"]).iter().map(text_of).join(" ")
}

#[test]
fn paths_overlap_by_whole_segments_whatever_their_spelling() {
    assert_eq!(wave(&["src\\pay.ts", "./src/pay.ts"]), "T1");
    assert_eq!(wave(&["`src/pay/`", "src/payments", "src/pay/a.ts (new)"]), "T1 T2");
    assert_eq!(wave(&["src/*.ts", "src/a/b.rs", "docs/**"]), "T1 T3");
    assert_eq!(wave(&["app/[id]/a.ts", "app/i/a.ts", "app/[id]"]), "T1 T2");
    assert_eq!(wave(&["a.ts; b.ts", "`c d.ts`, b.ts", "e.ts<br>`c d.ts`"]), "T1 T3");
    assert_eq!(wave(&["a", "x/../a/b"]), "T1");
    assert_eq!(wave(&["-", "a", "none (read-only)"]), "T1 T3");
}

#[test]
fn a_scope_that_is_no_plain_path_overlaps_everything() {
    let patterns = ["`src/{a,b}`", "D:\\shop\\b", "*.md", "**", "."];
    let placeholders = ["-", "TBD", "TBD.", "...", "<paths>"];
    let prose = ["the front end", "b (and a)", "none (except a)", "所有文件", "all"];
    let decorated = ["[b](a)", "\"a\"", "a(new)", "a（新）", "a.", "a#L1", "`b, a`"];
    for scope in [&patterns[..], &placeholders, &prose, &decorated].concat() {
        assert_eq!(wave(&["a", scope]), "T1", "{scope}");
    }
}

#[test]
fn the_main_agent_takes_one_task_and_a_wave_column_holds_later_ones_back() {
    let answer = plan(&[
        "T1 | A | `[main]` | - | a | [ ]",
        "T2 | B | main + reviewer | - | b | [ ]",
        &open("T3"),
        &open("T4"),
        &row("T5", "T1", ' '),
    ])
    .after(json!({ "task": "T3", "wave": 1 }))
    .after(json!({ "task": "T4", "wave": 2 }))
    .show();
    assert_eq!(answer["resolution"]["tasks"], json!(["T1", "T3"]));
    let waits = items(&answer["steps"]).iter().filter(|step| step["kind"] == "wait");
    expect![[r#"
        T2: the main agent does T1 first
        T4: it is in wave 2, and wave 1 comes first
    "#]]
    .assert_eq(&lines(waits, |wait| {
        format!("{}: {}", text_of(&wait["task"]), text_of(&wait["text"]))
    }));
}
