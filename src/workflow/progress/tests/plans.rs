//! The plan that a progress file links to.

use super::*;

const ARCHIVED: &str = "docs/plans/completed/auth-implementation.md";

const FAULTY: &str = "\
## Task 1: A
<!-- checkpoint: test -->
1. Refactor
2. Run `git commit`
⏸ **CHECKPOINT: done**
## Task 2: B
- Never use `git commit`
```sh
git add . && git commit
```
## Task 3: C
";

/// An open record whose plan is nowhere.
fn orphan() -> Record {
    linked(&["pending | T (checkpoint: test)"])
}

#[test]
fn the_plan_is_linted_while_the_record_is_open() {
    let open = linked(&["pending | A", "pending | B"]);
    expect![[r#"
        2 warning markers-disagree
        1 warning steps-missing
        4 warning plan-commits
        9 warning plan-commits
        11 warning row-missing
    "#]]
    .assert_eq(&lines(faults(&open.with_file(PLAN, FAULTY).validate()).split(", "), str::to_owned));
    assert_eq!(faults(&open.with_file(PLAN, "").validate()), "1 warning plan-empty");
    linked(&["done | A", "done | B"]).with_file(PLAN, FAULTY).validate().check(expect!["ok"]);

    let sound = open.with_file(PLAN, plan(&["", "test done"])).validate();
    assert_eq!(*sound, json!({ "checked": 1, "issues": [] }));
}

#[test]
fn validating_without_the_plans_text_lists_the_check_as_skipped() {
    let answer = linked(&["pending | A", "pending | B"]).validate();
    let [skipped] = items(&answer["skipped"]) else { panic!("{}", *answer) };
    assert_eq!([&skipped["file"], &skipped["check"]], [PATH, "plan"]);
}

#[test]
fn a_missing_plan_stops_an_open_record_and_no_finished_one() {
    let answer = orphan().show();
    assert_eq!(answer.action(), "stop-ask");
    assert_eq!(answer.commands("choices"), ["handoff decide auth waive --if p0-123b"]);
    orphan().set(move_to(1, "in-progress")).check(expect![[r#"
        refused
        error plan-missing: the plan docs/plans/auth-implementation.md cannot be found, so its gates are unknown; `set --plan` links it again, or a person's `decide waive` goes by the rows' labels
    "#]]);
    assert_eq!(orphan().replace("pending", "done").show()["resolution"]["finished"], true);
}

#[test]
fn a_host_with_no_callbacks_stops_a_record_that_has_a_plan() {
    let mut record = orphan();
    record.host = crate::testing::Host::without_callbacks();
    assert_eq!(record.show().action(), "stop-ask");
}

#[test]
fn a_plan_is_found_in_the_archive() {
    assert_eq!(gates(&orphan().with_file(ARCHIVED, plan(&["done"]))), ["test+done"]);
}

#[test]
fn a_plan_that_cannot_be_read_does_not_give_way_to_its_namesake_in_the_archive() {
    let mut record = linked(&["pending | T"]).with_file(ARCHIVED, plan(&[""]));
    record.host.unreadable.insert(PLAN.to_owned(), "the disk is away".to_owned());
    record.show().check(expect![[r#"
        next: stop-ask (could not verify: the disk is away)
    "#]]);
}

#[test]
fn a_plan_can_be_linked_again_unless_that_takes_a_gate_away() {
    let link = json!({ "plan": "my plans/new.md" });
    let moved = orphan().with_file("my plans/new.md", plan(&[""]));
    moved.replace(PLAN, &format!("{PLAN} (first draft)")).set(link.clone()).check(expect![[r#"
            - Plan: docs/plans/auth-implementation.md (first draft)
            + Plan: my plans/new.md (first draft)
            - Last updated: THEN
            + Last updated: NOW
            next: start 1 (task 1 (T) is next; stop at its test gate)
        "#]]);
    moved.with_file(ARCHIVED, plan(&["done"])).set(link).check(expect![[r#"
            refused
            error gate-skipped: the present plan gives task 1 a gate that my plans/new.md would drop
        "#]]);
}

#[test]
fn a_plan_outside_the_project_is_neither_linked_nor_read() {
    orphan().set(json!({ "plan": "../out.md" })).check(expect![[r#"
        usage: --plan `../out.md` is not a file inside the project
    "#]]);
    let outside = orphan().replace(PLAN, "../../../x.md").with_file("../x.md", plan(&[""]));
    assert_eq!(outside.show().action(), "stop-ask");
}

#[test]
fn a_person_can_waive_a_plan_only_if_it_is_missing() {
    let waive = json!({ "decision": "waive" });
    let waived = orphan().decide(waive.clone());
    assert_eq!(waived.action(), "start");
    assert_eq!(waived["resolution"]["gate"], "test");
    assert_eq!(file(waived.text()).decide(waive.clone())["changed"], false);
    orphan().with_file(ARCHIVED, plan(&["done"])).decide(waive).check(expect![[r#"
        refused
        error decision-not-applicable: no plan is missing and no check stands in the way, so there is nothing to waive
    "#]]);
}

#[test]
fn a_plan_of_superpowers_gives_its_ids_steps_and_files() {
    let text = "\
### Task 1: Writer

**Files:**
- Create: `src/csv.py`
- Modify: `src/cli.py:10-40` (in `main`)
- Read: `docs/format.md`

- [x] **Step 1: Write the failing test**

```python
### Task 9: Not a task
```

- [ ] **Step 2: Make it pass**

### Task 2a: Flag

### Task 3.1: Manual
";
    let record = file("").with_file(PLAN, text).init(json!({ "kind": "progress", "plan": PLAN }));
    let shown = record.show();
    let task = |task: &Value| format!("{} {} {}", task["id"], task["status"], task["files"]);
    let steps = lines(items(&shown["steps"]), |step| text_of(&step["text"]).to_owned());
    expect![[r#"
        "1" "pending" ["src/csv.py","src/cli.py"]
        "2a" "pending" null
        "3.1" "pending" null
        Files: src/csv.py, src/cli.py
        Step 1: Write the failing test
        Step 2: Make it pass
    "#]]
    .assert_eq(&(lines(items(&shown["state"]["tasks"]), task) + &steps));
}
