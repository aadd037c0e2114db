//! What a write changes, in the task file and in the log.

use super::*;

fn after(path: &str, text: &str, commands: &[String]) -> String {
    let mut project = project(path, text, NO_GATES);
    for command in commands {
        project.ok(command);
        assert_eq!(project.attempt(command)["changed"], false, "{command}");
    }
    project.read(path).to_owned()
}

#[test]
fn a_tick_is_one_character_in_the_files_own_case() {
    let cases = [
        (SPEC_KIT, "- [ ] T2 B", "- [X] T2 B"),
        (SPEC_KIT, "- [x] T1 A\n- [ ] T2 B\n", "- [x] T1 A\n- [x] T2 B\n"),
        (
            SPEC_KIT,
            "\u{feff}* [X] T1 A  \r\n*\t[-] T2 B\r\n",
            "\u{feff}* [X] T1 A  \r\n*\t[X] T2 B\r\n",
        ),
        (KIRO, "- [ ] T2 [ ] B\n", "- [x] T2 [ ] B\n"),
        (OPENSPEC, "- [] T2 B\n", "- [x] T2 B\n"),
        (OPENSPEC, "- [✗] T2 B\n", "- [x] T2 B\n"),
    ];
    for (path, before, expected) in cases {
        assert_eq!(after(path, before, &[done("T2")]), expected);
    }
}

#[test]
fn a_parent_follows_its_required_subtasks() {
    let text = "- [ ] 1. A\n  - [ ] 1.1 B\n    - [ ] 1.1.1 C\n  - [ ] 1.2 D\n  - [ ]* 1.3 E\n";
    let boxes = |commands: &[String]| {
        after(KIRO, text, commands).split('[').skip(1).flat_map(|rest| rest.chars().next()).join("")
    };
    assert_eq!(boxes(&[done("1.1.1")]), " xx  ");
    assert_eq!(boxes(&[done("1.1.1"), done("1.2")]), "xxxx ");
    assert_eq!(boxes(&[done("1.1.1"), done("1.2"), set("1.2", "pending")]), " xx  ");
    assert_eq!(project(KIRO, text, NO_GATES).refusal_of(&done("1")), "dependency-open");
}

#[test]
fn claims_and_approvals_go_in_the_log_alone() {
    let mut project = at_gate();
    project.ok("decide job approve --reason 'reads well'");
    project.ok(&done("T002"));
    project.ok(&start("T003"));
    expect![[r#"
        - - [ ] T001 Add the model
        - - [ ] T002 Add the service
        + - [X] T001 Add the model
        + - [X] T002 Add the service
    "#]]
    .assert_eq(&changed_lines(TWO_STRETCHES, project.read(SPEC_KIT)));
    expect![[r#"
        ---
        checklist_version: 1
        task_file: specs/job/tasks.md
        ---

        # Checklist log: job

        ## Gate Log

        - 2031-01-01T00:00:00Z created
          - by: Tester <tester@example.test>
          - branch: main
          - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
          - gates: checkpoints
          - at: configuration
        - 2031-01-01T00:00:00Z task T001 (4c6ca48dbab2): done
          - by: Tester <tester@example.test>
        - 2031-01-01T00:00:00Z task T002 (1b9bda1b998c): done-review
          - by: Tester <tester@example.test>
          - branch: main
          - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
          - at: checkpoint
          - covers: T001:4c6ca48dbab2 T002:1b9bda1b998c
          - committed before review: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
          - file: 4eacbe8d78 +1 -0 `model.js` 100644 aeab068c15
          - file: 3a0e611d11 +1 -0 `service.js` 100644 2d90dd2764
        - 2031-01-01T00:00:00Z task T002 (1b9bda1b998c): approve at done-review
          - by: Tester <tester@example.test>
          - reason: reads well
        - 2031-01-01T00:00:00Z task T002 (1b9bda1b998c): done
          - at: checkpoint
        - 2031-01-01T00:00:00Z task T003 (18cd41e0d634): in-progress
          - by: Tester <tester@example.test>
          - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
    "#]]
    .assert_eq(project.read(LOG));
}

#[test]
fn a_printed_command_is_not_replayed_on_another_task_with_its_id() {
    let mut project = tracked("");
    let claim = show(&project).commands("help")[0].replace("handoff ", "");
    project.replace(SPEC_KIT, "Add the model", "Drop the table");
    assert_eq!(project.refusal_of(&claim), "stale-command");
}

#[test]
fn a_finished_list_opens_again_with_a_new_task() {
    let mut project = project(OPENSPEC, "- [ ] 1.1 A\n", "");
    for command in [present("1.1"), "decide job approve".to_owned(), done("1.1")] {
        project.ok(&command);
    }
    project.save();
    assert_eq!(next(&project), "report-and-stop, finished");
    project.add(OPENSPEC, "- [ ] 1.2 B\n");
    assert_eq!(next(&project), "start 1.2");
    assert_eq!(project.refusal_of(&done("1.2")), "gate-skipped");
}

#[test]
fn an_entry_is_read_whatever_spaces_it_was_pasted_with() {
    let mut project = at_gate();
    project.ok("decide job approve");
    project.replace(LOG, "approve at done-review", "approve\u{a0} at\u{a0}done-review");
    assert_eq!(next(&project), "advance T002");
}
