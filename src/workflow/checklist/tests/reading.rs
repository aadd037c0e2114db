//! Which boxes are tasks, and what each is called.

use super::*;

/// A line for each task, and one for each warning.
fn read(path: &str, text: &str) -> String {
    let project = project(path, text, "");
    let describe = |task: Value| {
        let [id, status, title] = ["id", "status", "title"].map(|key| text_of(&task[key]));
        let mut line = format!("{id} {status} {title:?}");
        for mark in ["optional", "parallel"].into_iter().filter(|mark| task[mark] == true) {
            line += &format!(" {mark}");
        }
        line + &task["parent"].as_str().map_or(String::new(), |parent| format!(" under {parent}"))
    };
    lines(tasks(&project), describe) + &show(&project).places()
}

#[test]
fn spec_kit_counts_the_boxes_that_have_its_ids() {
    let text = "\
- [P] tasks touch different files
- [X] T001 Create the package
- [x] **T002** [P] [US1] Add the model
* [ ] T002a: Split it,
  over two lines
  - [ ] a step with no id
- [ ] T003 [P1] Is urgent
- [~] T004 Is half done
- [T005](link.md) is a link

```
- [ ] T006 An example
```
<!-- - [ ] T007 Dropped -->
";
    expect![[r#"
        T001 done "Create the package"
        T002 done "[US1] Add the model" parallel
        T002a pending "Split it, over two lines"
        T003 pending "[P1] Is urgent"
        T004 pending "Is half done"
        6:6 warning box-passed-over"#]]
    .assert_eq(&read(SPEC_KIT, text));
}

#[test]
fn openspec_counts_every_box() {
    let text = "\
## 1. Export
- [x] 1.1 Add the writer
  - [ ] with quotes
1. [X] 1.2 Numbered
+ [] 1.3 [P] No marks here
- [ ]* 1.4 Nor stars

```
- [ ] 2.1 In a fence
```
";
    expect![[r#"
        1.1 done "Add the writer"
        2 pending "with quotes" under 1.1
        1.2 done "Numbered"
        1.3 pending "[P] No marks here"
        1.4 pending "Nor stars"
        2.1 pending "In a fence ```"
        2:4 warning out-of-order"#]]
    .assert_eq(&read(OPENSPEC, text));
}

#[test]
fn kiro_has_subtasks_and_optional_tasks() {
    let text = r"- [ ] 1. Models
  - [x] 1.1 User
    - _Requirements: 1.2_
  - [ ]* 1.2 Property test
- [-] 2. Services
- [ ] 2.1 (P) Flush left
- [ ]\* 2.2 As Prettier leaves it
- [ ] 2.3* Starred id
- [ ]* 3. Extras
  - [ ] 3.1 Inside an optional task
";
    expect![[r#"
        1 done "Models"
        1.1 done "User" under 1
        1.2 pending "Property test" optional under 1
        2 pending "Services"
        2.1 pending "Flush left" parallel under 2
        2.2 pending "As Prettier leaves it" optional under 2
        2.3 pending "Starred id" optional under 2
        3 pending "Extras" optional
        3.1 pending "Inside an optional task" optional under 3
    "#]]
    .assert_eq(&read(KIRO, text));
}

#[test]
fn a_task_with_no_id_of_its_own_goes_by_its_position() {
    expect![[r#"
        1 pending "A"
        T002 pending "B"
        3 pending "C"
        1:4 warning task-by-position"#]]
    .assert_eq(&read(SPEC_KIT, "- [ ] T001 A\n- [ ] T002 B\n- [ ] T001 C\n"));
    expect![[r#"
        2 pending "A"
        #2 pending "3 ways to B"
    "#]]
    .assert_eq(&read(KIRO, "- [ ] 2. A\n- [ ] 3 ways to B\n"));
    let shared = project(SPEC_KIT, "- [ ] T001 A\n- [ ] T001 B\n", "");
    shared.attempt(&start("T001")).check(expect![[r#"
        refused
        error unknown-task: several tasks have the id `T001`; name one by its position: 1, 2
    "#]]);
}

#[test]
fn a_checkpoint_is_a_label_and_not_a_word_in_a_sentence() {
    let checkpoints = |between: &str| {
        let text = format!("- [ ] T001 A\n\n{between}\n\n- [ ] T002 B\n");
        format!("{} {between}", tasks(&project(SPEC_KIT, &text, ""))[1]["checkpoint"])
    };
    let texts = [
        "**Checkpoint**: it works",
        "**Checkpoint:** it works",
        "> ✅ CHECKPOINT 1 - it works",
        "### Checkpoint",
        "**检查点**：可用",
        "Checkpoint files are kept",
        "checkpoint.py has them",
        "Stop at any checkpoint: it helps",
        "<!-- **Checkpoint**: no -->",
    ];
    expect![[r#"
        2 **Checkpoint**: it works
        2 **Checkpoint:** it works
        2 > ✅ CHECKPOINT 1 - it works
        2 ### Checkpoint
        2 **检查点**：可用
        1 Checkpoint files are kept
        1 checkpoint.py has them
        1 Stop at any checkpoint: it helps
        1 <!-- **Checkpoint**: no -->
    "#]]
    .assert_eq(&lines(texts, checkpoints));
}

#[test]
fn a_file_with_no_tasks_is_never_finished() {
    for text in ["", "# Tasks\n\n### T001 A heading\n"] {
        let shown = show(&project(SPEC_KIT, text, ""));
        assert_eq!((shown.action(), &shown["resolution"]["finished"]), ("plan", &Value::Null));
    }
}

#[test]
fn a_conflict_is_named_and_no_side_is_taken() {
    let text = "<<<<<<< ours\n- [X] T001 A\n=======\n- [ ] T001 A\n>>>>>>> theirs\n";
    let project = project(SPEC_KIT, text, "");
    for command in ["show job".to_owned(), done("T001")] {
        assert_eq!(project.refusal_of(&command), "conflict-marker");
    }
    assert_eq!(show(&project)["error"], "specs/job/tasks.md is invalid");
}

#[test]
fn a_finished_list_still_warns_of_a_box_that_is_no_task() {
    let project = project(SPEC_KIT, "- [X] T001 A\n- [ ] Mend what the review found\n", "");
    assert_eq!(show(&project).rules(), "box-passed-over");
}
