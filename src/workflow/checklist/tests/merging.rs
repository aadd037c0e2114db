//! Two copies of a task file, and of its log.

use super::*;
use crate::testing::Record;

fn copy(project: &Project, path: &str) -> Record {
    Record::new(path, project.read(path)).with_file(SPEC_KIT, project.read(SPEC_KIT))
}

fn after(project: &Project, line: &str) -> Project {
    let mut next = project.clone();
    next.ok(line);
    next
}

#[test]
fn ticks_of_neighbouring_boxes_merge_with_their_entries() {
    let mut base = project(OPENSPEC, "- [ ] 1.1 One\n- [ ] 1.2 Two\n- [ ] 1.3 Three\n", NO_GATES);
    base.ok("init job --kind checklist");
    let (ours, theirs) = (after(&base, &done("1.1")), after(&base, &done("1.2")));
    let mut merged = base.clone();
    for path in [OPENSPEC, LOG] {
        let [base, ours, theirs] = [&base, &ours, &theirs].map(|side| copy(side, path));
        let answer = base.merge(&ours, &theirs);
        assert_eq!(answer.text(), base.merge(&theirs, &ours).text());
        merged.write(path, answer.text());
    }
    assert_eq!(merged.read(OPENSPEC), "- [x] 1.1 One\n- [x] 1.2 Two\n- [ ] 1.3 Three\n");
    expect![[r#"
        + - 2031-01-01T00:00:00Z task 1.1 (97d22e52eea4): done
        +   - by: Tester <tester@example.test>
        + - 2031-01-01T00:00:00Z task 1.2 (5fe9a56d17bf): done
        +   - by: Tester <tester@example.test>
    "#]]
    .assert_eq(&changed_lines(base.read(LOG), merged.read(LOG)));
    assert_eq!(next(&merged), "start 1.3");
}

#[test]
fn two_answers_at_one_gate_are_a_dispute() {
    let gate = at_gate();
    let approved = after(&gate, "decide job approve --task T002");
    let returned = after(&gate, "decide job changes --task T002 --reason More");
    expect!["task T002 has two histories: in ours it is in-progress, by Tester <tester@example.test> after `2031-01-01T00:00:00Z task T002 (1b9bda1b998c): approve at done-review`, and in theirs it is in-progress, by Tester <tester@example.test> after `2031-01-01T00:00:00Z task T002 (1b9bda1b998c): changes at done-review`"].assert_eq(&copy(&gate, LOG).disputed(&copy(&approved, LOG), &copy(&returned, LOG)));
}

#[test]
fn a_tick_follows_its_task_through_a_renumbering_and_a_dispute_adds_nothing_to_the_file() {
    let list = |text: &str| Record::new(OPENSPEC, text);
    let base = list("- [ ] 1.1 Flag\n- [ ] 1.2 Docs\n");
    let ticked = list("- [x] 1.1 Flag\n- [ ] 1.2 Docs\n");
    let longer = list("- [ ] 1.1 New\n- [ ] 1.2 Flag\n- [ ] 1.3 Docs\n");
    assert_eq!(
        base.merged(&ticked, &longer).text,
        "- [ ] 1.1 New\n- [x] 1.2 Flag\n- [ ] 1.3 Docs\n"
    );
    let shorter = list("- [ ] 1.2 Docs\n");
    assert_eq!(base.taking(&ticked, &shorter, "theirs").text, shorter.text);

    let twins = list("- [ ] 1.1 Test\n- [ ] 1.2 Test\n");
    twins.disputed(&twins.replace("[ ] 1.1", "[x] 1.1"), &list("- [ ] 1.2 Test\n"));
}

#[test]
fn two_clones_that_each_begin_the_log_merge_unless_their_gates_differ() {
    let base = project(SPEC_KIT, TWO_STRETCHES, "");
    let mut later = base.clone();
    later.write("other.js", "other\n");
    later.save();
    let (ours, theirs) = (after(&base, &start("T001")), after(&later, "init job --kind checklist"));
    let none = copy(&base, LOG);
    let merged = none.merged(&copy(&ours, LOG), &copy(&theirs, LOG));
    assert_eq!(merged.text.matches("created").count(), 2);
    for mut side in [ours.clone(), theirs] {
        side.save();
        side.write(LOG, &merged.text);
        assert_eq!(commit_refusal(&side), "ok");
    }
    let ungated = after(&project(SPEC_KIT, TWO_STRETCHES, NO_GATES), "init job --kind checklist");
    expect!["the first choice of gates has two histories: in ours it is checkpoints, and in theirs it is none"].assert_eq(&none.disputed(&copy(&ours, LOG), &copy(&ungated, LOG)));
}

#[test]
fn a_gate_that_falls_to_a_finished_task_is_presented_with_no_fault() {
    let mut project = project(OPENSPEC, "- [ ] 1.1 One\n- [ ] 1.2 Two\n", "");
    project.ok("init job --kind checklist");
    project.write("one.js", "one\n");
    project.ok(&done("1.1"));
    project.ok("decide job skip --task 1.2 --reason No");
    let presented = project.ok(&present("1.1"));
    assert_eq!((presented.action(), presented.rules().as_str()), ("report-and-stop", ""));
    assert_ne!(commit_refusal(&project), "ok");
}
