//! Two copies of a plan.

use super::*;

fn base() -> Record {
    plan(&[open("T1"), open("T2"), open("T3")])
}

fn tick(task: &str) -> Value {
    json!({ "task": task, "status": "done", "note": format!("Built {task}") })
}

fn claim(task: &str, agent: &str) -> Value {
    json!({ "task": task, "agent": agent, "agent_status": "running" })
}

#[test]
fn different_tasks_merge_and_the_log_keeps_every_row_in_order_of_time() {
    let base = base();
    let ours = base.at_minute(1).after(tick("T1")).at_minute(3).after(claim("T3", "ada"));
    let theirs = base.at_minute(2).after(tick("T2")).replace("- Login", "- Login\n- Logout");
    expect![[r#"
        - updated: 2031-02-03 04:05 # bump
        + updated: 2031-03-04 06:03 # bump
        + - Logout
        - | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |
        - | T2 | Part T2 | [sub-agent] | - | src/T2 | [ ] |
        + | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |
        + | T2 | Part T2 | [sub-agent] | - | src/T2 | [x] |
        + | T3 | ada | running | pending | `src/T3` | - | 2031-03-04 06:03 |
        + | 2031-03-04 06:01 | T1 | Part T1 | Built T1 | main |
        + | 2031-03-04 06:02 | T2 | Part T2 | Built T2 | main |
    "#]]
    .assert_eq(&changed_lines(&base.text, &base.merged(&ours, &theirs).text));
}

#[test]
fn two_claims_on_one_task_are_a_dispute_and_the_side_that_loses_is_kept_aside() {
    let base = base();
    let ours = base.at_minute(1).after(claim("T1", "ada"));
    let theirs = base.at_minute(2).after(tick("T2")).after(claim("T1", "bob"));
    expect!["task T1 has two histories: in ours it is held by ada (running) (Part T1), and in theirs it is held by bob (running) (Part T1)"].assert_eq(&base.disputed(&ours, &theirs));
    expect![[r#"
        - updated: 2031-02-03 04:05 # bump
        + updated: 2031-03-04 06:02 # bump
        - | T2 | Part T2 | [sub-agent] | - | src/T2 | [ ] |
        + | T2 | Part T2 | [sub-agent] | - | src/T2 | [x] |
        + | T1 | ada | running | pending | `src/T1` | - | 2031-03-04 06:01 |
        + | 2031-03-04 06:02 | T2 | Part T2 | Built T2 | main |
        +
        + ## Set aside in a merge
        +
        + ```text
        + > | T1 | bob | running | pending | `src/T1` | - | 2031-03-04 06:02 |
        + ```
    "#]]
    .assert_eq(&changed_lines(&base.text, &base.taking(&ours, &theirs, "ours").text));
}

#[test]
fn a_revert_takes_back_its_own_change_and_no_later_one() {
    let before = base();
    let reverted = before.at_minute(1).after(tick("T1"));
    let head = reverted.at_minute(2).after(tick("T2"));
    assert_eq!(reverted.merged(&head, &before).text, before.at_minute(2).after(tick("T2")).text);
}

#[test]
fn after_a_squash_the_side_that_went_further_the_same_way_leads() {
    let base = base();
    let squashed = base.at_minute(1).after(claim("T1", "ada"));
    let further = squashed.at_minute(2).after(json!({ "task": "T1", "agent_status": "completed" }));
    assert_eq!(base.merged(&squashed, &further).text, further.text);
}

#[test]
fn a_column_that_one_side_adds_is_given_to_the_other_sides_rows() {
    let base = base();
    let with_branch =
        json!({ "task": "T1", "agent": "ada", "agent_status": "running", "agent_branch": "t1" });
    let merged =
        base.merged(&base.after(with_branch), &base.at_minute(2).after(claim("T2", "bob")));
    expect![[r#"
        - updated: 2031-02-03 04:05 # bump
        + updated: 2031-03-04 06:02 # bump
        - | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        - | --- | --- | --- | --- | --- | --- | --- |
        + | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated | Agent Branch |
        + | --- | --- | --- | --- | --- | --- | --- | --- |
        + | T1 | ada | running | pending | `src/T1` | - | 2031-03-04 05:06 | `t1` |
        + | T2 | bob | running | pending | `src/T2` | - | 2031-03-04 06:02 | - |
    "#]].assert_eq(&changed_lines(&base.text, &merged.text));
}

#[test]
fn a_formatter_or_other_line_ends_on_one_side_are_no_change() {
    let base = base();
    let (ours, theirs) = (base.at_minute(1).after(tick("T1")), base.at_minute(2).after(tick("T2")));
    let tasks = |merged: Record| merged.show()["state"]["tasks"].clone();
    let padded =
        ours.text.replace(" | ", "   | ").replace("| ---", "| -----").replace("- Login", "* Login");
    for saved in [padded, ours.text.replace('\n', "\r\n"), format!("\u{feff}{}", ours.text)] {
        assert_eq!(
            tasks(base.merged(&ours.with_text(saved), &theirs)),
            tasks(base.merged(&ours, &theirs))
        );
    }
}

#[test]
fn what_is_sound_on_each_side_and_not_together_is_a_dispute() {
    let base = base();
    let needs = |task, other| base.replace(&open(task), &row(task, other, ' '));
    expect!["each side is sound, but together they are not: these tasks wait for each other, so none can start: T1 -> T2 -> T1"].assert_eq(&base.disputed(&needs("T1", "T2"), &needs("T2", "T1")));
}

#[test]
fn two_new_tasks_with_one_id_are_both_kept_and_each_keeps_what_is_about_it() {
    let base = base();
    let add = |title, needs| json!({ "add_task": title, "scope": ["lib"], "deps": [needs] });
    let ours = base.after(add("Import", "T1")).after(add("After import", "T4"));
    let theirs = base.after(json!({ "add_task": "Export", "scope": ["out"] })).after(tick("T4"));
    let merged = base.merged(&ours, &theirs);
    expect![[r#"
        - updated: 2031-02-03 04:05 # bump
        + updated: 2031-03-04 05:06 # bump
        + | T4 | Export | [main] | - | `out` | [x] |
        + | T6 | Import | [main] | T1 | `lib` | [ ] |
        + | T5 | After import | [main] | T6 | `lib` | [ ] |
        + | 2031-03-04 05:06 | T4 | Export | Built T4 | main |
    "#]]
    .assert_eq(&changed_lines(&base.text, &merged.text));

    // Our branch goes on with the id that it knows, and is merged again.
    let later = ours.at_minute(5).after(json!({ "task": "T4", "note": "Halfway" }));
    assert_contains(&ours.merged(&merged, &later).text, "| T6 | Import | Halfway |");
    let retitled = base.replace("Part T1", "Cart");
    assert!(!base.merged(&retitled, &theirs).text.contains("Part T1"));
}

#[test]
fn a_pause_on_one_side_holds_the_merged_plan() {
    let base = base();
    let paused = base.at_minute(1).after(json!({ "status": "paused", "reason": "Lunch" }));
    let merged = base.merged(&paused, &base.at_minute(2).after(tick("T1")));
    assert_eq!(merged.show().action(), paused.show().action());
}

#[test]
fn a_tick_takes_no_task_or_cell_that_the_other_side_has_written() {
    let base = base();
    let add = |scope| base.after(json!({ "add_task": "Write tests", "scope": [scope] }));
    let merged = base.merged(&add("t/a").after(tick("T4")), &add("t/b"));
    assert_contains(&merged.text, "| T4 | Write tests | [main] | - | `t/a` | [x] |");
    assert_contains(&merged.text, "| T5 | Write tests | [main] | - | `t/b` | [ ] |");
    let scoped = |scope| base.replace("src/T1", scope);
    base.disputed(&scoped("one").after(tick("T1")), &scoped("two"));
}
