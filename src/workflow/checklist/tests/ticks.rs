//! Ticks by hand, as the agent's hook and the check at commit judge them.

use super::*;

/// What the hook says of ticking these boxes, and what the check at commit does.
fn judge(project: &Project, ids: &[&str]) -> String {
    let mut edited = project.clone();
    tick(&mut edited, ids);
    let record = json!({ "path": SPEC_KIT, "text": project.read(SPEC_KIT) });
    let edit = json!({ "record": record, "edited": edited.read(SPEC_KIT) });
    let answer = project.answer_to(json!({ "checkEdit": edit }));
    let short = |run: &str| run.split(" --if").next().unwrap().replace("handoff set job ", "");
    let command =
        answer.commands("help").into_iter().map(short).reduce(|all, run| all + "; " + &run);
    let hook =
        command.as_ref().map_or("ok".to_owned(), |run| format!("{} ({run})", answer.rules()));
    assert_eq!(answer["error"].is_null(), command.is_none());
    format!("{}: {hook}; at commit: {}", ids.join(" "), commit_refusal(&edited))
}

#[test]
fn a_tick_passes_in_its_turn_and_up_to_a_gate() {
    let cases: [&[&str]; 4] = [&["T001"], &["T002"], &["T001", "T002"], &["T001", "T002", "T003"]];
    let judged = |project: &Project| lines(cases, |ids| judge(project, ids));
    expect![[r#"
        T001: ok; at commit: ok
        T002: dependency-open (handoff show job); at commit: dependency-open
        T001 T002: gate-skipped (--task T001 --status done; --task T002 --status done-review); at commit: gate-bypassed
        T001 T002 T003: gate-skipped (--task T001 --status done; --task T002 --status done-review); at commit: gate-bypassed
    "#]]
    .assert_eq(&judged(&tracked("")));
    expect![[r#"
        T001: gate-skipped (--task T001 --status done-review); at commit: gate-bypassed
        T002: dependency-open (handoff show job); at commit: gate-bypassed
        T001 T002: gate-skipped (--task T001 --status done-review); at commit: gate-bypassed
        T001 T002 T003: gate-skipped (--task T001 --status done-review); at commit: gate-bypassed
    "#]]
    .assert_eq(&judged(&tracked("gates: tasks\n")));
    expect![[r#"
        T001: ok; at commit: ok
        T002: dependency-open (handoff show job); at commit: dependency-open
        T001 T002: ok; at commit: ok
        T001 T002 T003: ok; at commit: ok
    "#]]
    .assert_eq(&judged(&tracked(NO_GATES)));
    assert!(
        judged(&project(SPEC_KIT, TWO_STRETCHES, ""))
            .lines()
            .all(|line| line.ends_with(": ok; at commit: ok"))
    );
}

#[test]
fn a_tick_crosses_a_gate_once_it_is_approved() {
    let mut project = at_gate();
    expect![
        "T002: decision-required (handoff show job); at commit: gate-bypassed, commit-before-review"
    ]
    .assert_eq(&judge(&project, &["T002"]));
    project.ok("decide job approve");
    assert_eq!(judge(&project, &["T002", "T003"]), "T002 T003: ok; at commit: ok");
    tick(&mut project, &["T002", "T003"]);
    assert_eq!(next(&project), "start T004");
}

#[test]
fn ticks_that_got_past_a_gate_owe_its_review_and_need_not_be_cleared() {
    let mut project = tracked("");
    tick(&mut project, &["T001", "T002", "T003"]);
    project.write("model.js", "model\n");
    project.save();
    expect![[r#"
        error gate-bypassed: task T002 is ticked past a gate that is not approved, and only a person's `decide` passes a gate
        next: resume T002 (task T002 (Add the service) has brought the work to a gate that is not approved)
    "#]].assert_eq(&show(&project).summary());
    assert_eq!(project.refusal_of(&start("T004")), "gate-skipped");
    assert_eq!(project.ok(&present("T002"))["review"]["files"][0]["path"], "model.js");
    project.ok("decide job approve");
    assert_eq!(next(&project), "start T004");
}

#[test]
fn the_log_is_not_edited_by_hand() {
    let project = at_gate();
    let record = json!({ "path": LOG, "text": project.read(LOG) });
    let edited = project.read(LOG).replace("done-review", "done");
    let answer = project.answer_to(json!({ "checkEdit": { "record": record, "edited": edited } }));
    assert_eq!(answer.rules(), "hand-edit");
}

#[test]
fn a_task_that_comes_ticked_must_be_added_first() {
    let project = tracked("");
    let record = json!({ "path": SPEC_KIT, "text": TWO_STRETCHES });
    let edit = json!({ "record": record, "edited": format!("{TWO_STRETCHES}- [x] T005 More\n") });
    let answer = project.answer_to(json!({ "checkEdit": edit }));
    assert_contains(&answer.summary(), "first make the rest of this edit");
}
