//! What a write changes in a plan's text, and what it leaves.

use super::*;

#[test]
fn a_tick_changes_its_box_and_the_time_and_adds_one_row() {
    let before = plan(&[&open("T1"), "T2 | Two | `[main]` | - | - | `[ ]`"]);
    let after = before.after(json!({ "task": "t2", "status": "done", "note": "$& $1 a|b\nc" }));
    expect![[r#"
        - updated: 2031-02-03 04:05 # bump
        + updated: 2031-03-04 05:06 # bump
        - | T2 | Two | `[main]` | - | - | `[ ]` |
        + | T2 | Two | `[main]` | - | - | `[x]` |
        + <!-- prettier-ignore -->
        + | 2031-03-04 05:06 | T2 | Two | $& $1 a\|b<br>c | main |
    "#]]
    .assert_eq(&changed_lines(&before.text, &after.text));
}

#[test]
fn a_new_summary_or_next_step_leaves_comments_and_subsections() {
    let before = plan(&[open("T1")])
        .replace("the end._", "the end._\n\nOld. <!-- keep -->\n\n### Risk\n\nSome.")
        .append("\n### Appendix\n\nMore.\n");
    let after = before.after(json!({ "summary": "New", "next": "On" }));
    expect![[r#"
        - updated: 2031-02-03 04:05 # bump
        + updated: 2031-03-04 05:06 # bump
        - Old. <!-- keep -->
        + New
        + <!-- keep -->
        - - Start
        + - On
    "#]]
    .assert_eq(&changed_lines(&before.text, &after.text));
}

#[test]
fn every_change_touches_only_its_own_lines() {
    let before = plan(&[open("T1")]);
    let after = after_all(before.clone(), every_change());
    expect![[r#"
        - verification_status: not-run
        + verification_status: verified
        - updated: 2031-02-03 04:05 # bump
        + updated: 2031-03-04 05:06 # bump
        - - [ ] Login works
        + - [x] Login works
        + - [ ] Logout works
        + | Item | Command | Baseline result |
        + | --- | --- | --- |
        + | Tests | npm test | 3 pass |
        +
        - | ID | Task | Owner | Deps | Write Scope | Done |
        - | --- | --- | --- | --- | --- | --- |
        - | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |
        + | ID | Task | Owner | Deps | Write Scope | Done | Wave |
        + | --- | --- | --- | --- | --- | --- | --- |
        + | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] | - |
        + | T2 | More | [sub-agent] | T1 | `lib/**` | [ ] | 2 |
        + | T1 | ada | completed | integrated | `src/T1/a.js` | Half | 2031-03-04 05:06 |
        + - No database
        +
        + | 2031-03-04 05:06 | T1 | Part T1 | Built | ada |
        + | 2031-03-04 05:06 | - | plan | status: paused; Lunch | main |
        + | 2031-03-04 05:06 | - | plan | status: active; decided by Tester | Tester |
        + | 2031-03-04 05:06 | npm test | 4 pass | One is new |
        + | 2031-03-04 05:06 | Crash | Null | a.js | A test |
        + Built.
        +
        + Checked.
        +
        - - Start
        + - Deploy
    "#]]
    .assert_eq(&changed_lines(&before.text, &after.text));
    assert_contains(&after.text, "Not run.\n\n| Item | Command | Baseline result |\n");
    assert_contains(&after.text, "| Tests | npm test | 3 pass |\n\n## Task");
    let end = "until the end._\n\nBuilt.\n\nChecked.\n\n## Next Steps\n\n- Deploy\n";
    assert!(after.text.ends_with(end), "{}", after.text);
    assert_eq!(faults(&after), "");
}

#[test]
fn every_change_gives_the_same_text_with_crlf_a_byte_order_mark_or_no_final_newline() {
    let clean = plan(&[open("T1")]);
    let expected = after_all(clean.clone(), every_change()).text;
    let ways_to_save: [fn(&str) -> String; 3] = [
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.trim_end().to_owned(),
    ];
    for save in ways_to_save {
        let saved = clean.with_text(save(&clean.text));
        assert_eq!(after_all(saved, every_change()).text, save(&expected));
    }
}

#[test]
fn a_users_text_stays_text_wherever_it_goes() {
    let awkward = [
        "## Task Checklist",
        "```",
        "<!-- open",
        "_all italic_",
        "*so*",
        "- - -",
        "- [ ] T9",
        "a | b\\",
        "<<<<<<< x",
        "x: y # z",
        "'\"決済",
        "none",
    ];
    let joined = [awkward.join("\n"), awkward.join("\n\n\n")];
    for text in awkward.map(str::to_owned).into_iter().chain(joined) {
        let keys = ["summary", "next", "blocker", "add_criterion", "goal", "note"];
        let answer = plan(&[open("T1")])
            .after(keys.into_iter().map(|key| (key, text.as_str())).collect())
            .after(json!({ "task": "T1", "agent": "a", "agent_status": "running", "checkpoint": text }))
            .after(json!({ "summary": "Replaced" }))
            .show();
        let state = &answer["state"];
        let counts = ["tasks", "criteria", "blockers"].map(|list| items(&state[list]).len());
        assert_eq!(counts, [1, 2, 1], "{text}");
        assert_eq!(state["summary"], "Replaced", "{text}");
        assert_eq!(state["attempts"][0]["checkpoint"], text);
        assert_eq!(state["goal"], text.split_whitespace().join(" "));
    }
}

#[test]
fn set_repairs_a_value_that_cannot_be_read_and_no_other_write_touches_it() {
    for (broken, repair) in [
        (plan(&[row("T1", "-", '~')]), json!({ "task": "T1", "status": "pending" })),
        (
            plan(&[open("T1")]).replace("active # active | paused", "wip"),
            json!({ "status": "active" }),
        ),
        (
            plan_with_attempts(&[open("T1")], &["T1 | a | idle | pending | - | -"]),
            json!({ "task": "T1", "agent_status": "interrupted" }),
        ),
    ] {
        assert_eq!(broken.set(json!({ "next": "On" })).rules(), "invalid-value");
        assert_eq!(faults(&broken.after(repair)), "");
    }
}
