//! Where a person approves, and what an approval covers.

use super::*;

const APPROVE: &str = "decide job approve";

fn files_under_review(project: &Project) -> String {
    let shown = show(project);
    items(&shown["review"]["files"]).iter().map(|file| text_of(&file["path"])).join(" ")
}

#[test]
fn a_review_covers_everything_since_the_last_committed_or_not() {
    let mut project = at_gate();
    expect!["report-and-stop T002 (task T002 (Add the service) waits for a person; present the review and the choices; it covers tasks T001, T002)"].assert_eq(&show(&project).next());
    assert_eq!(files_under_review(&project), "model.js service.js");
    project.ok(APPROVE);
    project.ok(&done("T002"));

    project.write("page.js", "page\n");
    project.ok(&done("T003"));
    project.ok(&present("T004"));
    assert_eq!(files_under_review(&project), "page.js");
    project.add("service.js", "more\n");
    project.ok(&present("T004"));
    assert_eq!(files_under_review(&project), "page.js service.js");
}

#[test]
fn commits_are_held_only_once_a_checkpoint_is_reached() {
    let mut project = tracked("");
    project.ok(&done("T001"));
    project.ok(&start("T002"));
    project.write("service.js", "service\n");
    assert_eq!(commit_refusal(&project), "ok");
    project.ok(&present("T002"));
    assert_eq!(commit_refusal(&project), "commit-before-review");
    project.ok("decide job changes --reason 'name it better'");
    assert_eq!(commit_refusal(&project), "commit-before-review");
    assert_eq!(show(&project).remarks(), ["changes: name it better"]);
    assert_eq!(project.refusal_of(&set("T002", "pending")), "decision-required");
    project.ok(&present("T002"));
    project.ok(APPROVE);
    assert_eq!(commit_refusal(&project), "ok");
}

#[test]
fn nothing_moves_while_a_review_waits() {
    let project = at_gate();
    for command in [done("T002"), start("T002"), set("T002", "pending"), start("T003")] {
        assert_eq!(project.refusal_of(&command), "decision-required", "{command}");
    }
}

#[test]
fn an_edit_outdates_a_review_and_an_approval() {
    let mut project = at_gate();
    let mut approved = project.clone();
    project.add("model.js", "more\n");
    assert_eq!(project.refusal_of(APPROVE), "unreviewed-file");
    assert_eq!(next(&project), "resume T002");

    approved.ok(APPROVE);
    approved.add("model.js", "more\n");
    assert_eq!(approved.refusal_of(&done("T002")), "unreviewed-file");
    assert_eq!(commit_refusal(&approved), "unreviewed-file");
}

#[test]
fn gates_are_at_checkpoints_at_tasks_or_nowhere() {
    let gated = |config| {
        let mut project = tracked(config);
        let is_gated = |task: &&str| {
            let is_gated = project.refusal_of(&done(task)) == "gate-skipped";
            if is_gated {
                project.ok(&present(task));
                project.ok(APPROVE);
            }
            project.ok(&done(task));
            is_gated
        };
        ["T001", "T002", "T003", "T004"].into_iter().filter(is_gated).join(" ")
    };
    assert_eq!(
        ["", "gates: tasks\n", NO_GATES].map(gated),
        ["T002 T004", "T001 T002 T003 T004", ""]
    );
}

#[test]
fn only_a_person_moves_the_gates_of_a_tracked_list() {
    let mut project = tracked("");
    project.write(CONFIG, NO_GATES);
    project.ok(&done("T001"));
    assert_eq!(project.refusal_of(&done("T002")), "gate-skipped");
    assert_eq!(show(&project).rules(), "markers-disagree");
    assert_eq!(project.refusal_of("init job --kind checklist --gates none"), "record-exists");
    project.ok("decide job gates --gates none");
    project.ok(&done("T002"));
}

#[test]
fn the_ticks_at_adoption_are_accepted_with_their_checkpoints() {
    let mut project = project(SPEC_KIT, TWO_STRETCHES, "checks: { test: 'true' }\n");
    tick(&mut project, &["T001", "T002"]);
    project.ok(&start("T003"));
    assert_eq!((next(&project), commit_refusal(&project)), ("resume T003".into(), "ok".into()));
}

#[test]
fn rewording_keeps_a_tick_and_a_list_that_is_made_anew_inherits_nothing() {
    let mut project = at_gate();
    project.ok(APPROVE);
    let mut reworded = project.clone();
    reworded.replace(SPEC_KIT, "Add the service", "Drop the table");
    assert_eq!(reworded.refusal_of(&done("T002")), "gate-skipped");

    project.ok(&done("T002"));
    project.save();
    let edited = |edits: &[(&str, &str)]| {
        let mut project = project.clone();
        edits.iter().for_each(|(old, new)| project.replace(SPEC_KIT, old, new));
        next(&project)
    };
    assert_eq!(edited(&[("Add the service", "Add the order service")]), "start T003");
    assert_eq!(edited(&[("T001", "T010"), ("T002", "T020")]), "start T003");
    assert_eq!(
        edited(&[("Add the model", "Drop it"), ("Add the service", "Sell it")]),
        "resume T002"
    );
}

#[test]
fn a_person_is_told_of_tasks_that_were_taken_out() {
    let mut project = tracked("");
    project.replace(SPEC_KIT, "- [ ] T001 Add the model\n", "");
    assert_contains(project.ok(&present("T002")).message(), "since the last review: T001");
}

#[test]
fn deleting_the_list_or_its_log_lifts_no_gate() {
    let mut project = at_gate();
    project.git.commit(crate::testing::repository::USER, |path| path == LOG);
    for path in [SPEC_KIT, LOG] {
        let mut project = project.clone();
        project.git.files.remove(path);
        assert_contains(&commit_refusal(&project), "commit-before-review");
    }
    project.ok("decide job cancel");
    assert_eq!(
        (next(&project), commit_refusal(&project)),
        ("report-and-stop, finished".into(), "ok".into())
    );
}

#[test]
fn cc_sdds_tasks_wait_for_their_approval() {
    let with_spec = |json: &str| {
        let mut project = project(KIRO, "- [ ] 1. A\n- [ ] 2. B\n", "");
        project.write(".kiro/specs/job/spec.json", json);
        project
    };
    assert_eq!(
        next(&with_spec(r#"{ "approvals": { "tasks": { "approved": true } } }"#)),
        "start 1"
    );
    for json in [r#"{ "approvals": { "tasks": { "approved": false } } }"#, "{}", "{"] {
        let mut project = with_spec(json);
        assert_eq!(next(&project), "stop-ask");
        assert_eq!(project.refusal_of(&start("1")), "decision-required");
        assert_eq!(project.ok(APPROVE).action(), "start");
    }
}

#[test]
fn work_that_was_sent_back_is_held_whatever_becomes_of_the_list() {
    let mut project = at_gate();
    project.ok("decide job changes --reason more");
    let edited = |old, new| {
        let mut project = project.clone();
        project.replace(SPEC_KIT, old, new);
        assert_eq!(commit_refusal(&project), "commit-before-review", "{old}");
        project
    };
    edited("**Checkpoint**: the service works\n", "");
    edited("Add the service", "Write something else");
    assert_eq!(next(&edited(TWO_STRETCHES.split_once("model\n").unwrap().1, "")), "resume T001");
    assert_eq!(next(&edited(project.read(SPEC_KIT), "")), "stop-ask");

    let mut longer = edited("service\n", "service\n- [ ] T005 Add more\n");
    longer.ok(&done("T002"));
    assert_eq!(commit_refusal(&longer), "commit-before-review");
    longer.ok(&present("T005"));
    longer.ok(APPROVE);
    assert_eq!(commit_refusal(&longer), "ok");

    project.rename(SPEC_KIT, "specs/archive/job/tasks.md");
    assert_eq!(commit_refusal(&project), "commit-before-review");
    for command in [present("T002"), APPROVE.to_owned()] {
        project.ok(&command);
    }
    assert_eq!(
        (next(&project), commit_refusal(&project)),
        ("report-and-stop, finished".into(), "ok".into())
    );
}

#[test]
fn a_teammate_who_ticks_a_task_has_a_part_in_the_work_and_one_who_rewords_it_has_none() {
    let reviewed = |old, new| {
        let mut project = tracked("");
        project.pull("model.js", "model\n");
        project.pull(SPEC_KIT, &TWO_STRETCHES.replace(old, new));
        project.ok(&done("T001"));
        project.write("service.js", "service\n");
        project.ok(&present("T002"));
        files_under_review(&project)
    };
    assert_eq!(reviewed("[ ] T001", "[x] T001"), "model.js service.js");
    assert_eq!(reviewed("the page", "the [x] button"), "service.js");
}

#[test]
fn planning_the_next_change_is_no_part_of_this_one() {
    let outdates = |own: &str, path: &str| {
        let mut project = project(own, "- [ ] T1 A\n", "");
        project.ok(&present("T1"));
        project.write(path, "more\n");
        (next(&project) == "resume T1", commit_refusal(&project) != "ok")
    };
    assert_eq!(outdates(OPENSPEC, "openspec/changes/job-2/proposal.md"), (false, false));
    assert_eq!(outdates(SPEC_KIT, "specs/002-next/spec.md"), (false, false));
    assert_eq!(outdates(OPENSPEC, "openspec/changes/job/design.md"), (true, true));
    assert_eq!(outdates(SPEC_KIT, "specs/api/users.md"), (true, true));
    assert_eq!(outdates(SPEC_KIT, "specs/002-next/login.test.js"), (true, true));
}

#[test]
fn what_the_last_gate_approved_must_be_what_is_first_committed() {
    let mut project = project(OPENSPEC, "- [ ] 1.1 A\n", "");
    project.write("a.js", "a\n");
    project.write("openspec/changes/job/design.md", "why\n");
    for command in [present("1.1"), APPROVE.to_owned(), done("1.1")] {
        project.ok(&command);
    }
    let mut innocent = project.clone();
    innocent.write("other.js", "other work\n");
    for name in ["tasks.md", "design.md"] {
        innocent.rename(
            &format!("openspec/changes/job/{name}"),
            &format!("openspec/changes/archive/job/{name}"),
        );
    }
    assert_eq!(commit_refusal(&innocent), "ok");
    innocent.save();
    innocent.add("a.js", "later\n");
    assert_eq!(commit_refusal(&innocent), "ok");

    project.add("a.js", "unseen\n");
    assert_eq!(
        (next(&project), commit_refusal(&project)),
        ("resume 1.1".into(), "commit-before-review".into())
    );
    for command in [present("1.1"), APPROVE.to_owned(), done("1.1")] {
        project.ok(&command);
    }
    assert_eq!(
        (next(&project), commit_refusal(&project)),
        ("report-and-stop, finished".into(), "ok".into())
    );
}

#[test]
fn a_small_edit_of_every_task_keeps_every_tick() {
    let mut project = at_gate();
    project.ok(APPROVE);
    project.ok(&done("T002"));
    project.save();
    project.write(SPEC_KIT, &project.read(SPEC_KIT).replace("Add the", "Add the new"));
    assert_eq!((next(&project), commit_refusal(&project)), ("start T003".into(), "ok".into()));
    project.save();
    assert_eq!(next(&project), "start T003");
}
