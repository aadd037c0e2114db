//! Ids, archives, and what a file that is only read may and may not do.

use super::*;

const ARCHIVED: &str = "openspec/changes/archive/2031-01-02-job/tasks.md";
const ONE_TASK: &str = "- [ ] 1.1 Add the writer\n";

fn listed(project: &Project) -> String {
    let answer = project.answer_to(json!({ "list": { "all": true } }));
    let row = |row: &Value| ["id", "position", "action"].map(|key| text_of(&row[key])).join(", ");
    lines(items(&answer["records"]), row)
}

fn current(project: &Project) -> Answer {
    project.answer_to(json!({ "show": null }))
}

#[test]
fn each_file_has_an_id_of_its_own() {
    let paths = [
        SPEC_KIT,
        OPENSPEC,
        ARCHIVED,
        ".kiro/specs/completed/old/tasks.md",
        "specs/team/002-pay/tasks.md",
        "openspec/changes/job/specs/api/tasks.md",
        "specs/tasks.md",
        "docs/tasks.md",
    ];
    expect![[r#"
        job, 0/1 untracked, start
        002-pay, 0/1 untracked, start
        openspec-changes-job, 0/1 untracked, start
        2031-01-02-job, finished, report-and-stop
        old, finished, report-and-stop
    "#]]
    .assert_eq(&listed(&Project::with(&paths.map(|path| (path, ONE_TASK)))));
}

#[test]
fn the_id_and_the_log_survive_archiving() {
    let mut project = project(OPENSPEC, ONE_TASK, NO_GATES);
    project.ok(&done("1.1"));
    project.save();
    assert_eq!(show(&project).commands("help"), ["openspec archive --yes job"]);
    project.rename(OPENSPEC, ARCHIVED);
    assert_eq!(commit_refusal(&project), "ok");
    let shown = show(&project);
    assert_eq!((&shown["record"]["path"], &shown["state"]["log"]), (&json!(ARCHIVED), &json!(LOG)));
    assert_eq!(shown.next(), "report-and-stop, finished (it is archived; 1 of 1 tasks are done)");
    assert!(shown.commands("help").iter().all(|run| !run.contains("openspec archive")));
}

#[test]
fn an_archive_closes_open_tasks_and_no_gate() {
    let mut project = project(OPENSPEC, ONE_TASK, "");
    project.ok(&start("1.1"));
    project.save();
    let mut abandoned = project.clone();
    abandoned.rename(OPENSPEC, ARCHIVED);
    assert_eq!(next(&abandoned), "report-and-stop, finished");

    project.replace(OPENSPEC, "[ ]", "[x]");
    project.rename(OPENSPEC, ARCHIVED);
    assert_eq!(
        (next(&project), commit_refusal(&project)),
        ("resume 1.1".into(), "gate-bypassed".into())
    );
}

#[test]
fn a_file_that_is_only_read_holds_nothing() {
    let mut project = project(SPEC_KIT, TWO_STRETCHES, "checks: { test: 'true' }\n");
    assert!(project.ok("show job")["text"].is_null());
    tick(&mut project, &["T002", "T004"]);
    project.write(CODE, "new\n");
    assert_eq!(commit_refusal(&project), "ok");
    project.write(SPEC_KIT, "<<<<<<< ours\n- [X] T001 A\n=======\n>>>>>>> theirs\n");
    assert_eq!(commit_refusal(&project), "ok");
}

#[test]
fn a_bare_show_prefers_what_is_tracked_and_never_answers_for_what_is_finished() {
    let mut project = project(OPENSPEC, ONE_TASK, NO_GATES);
    assert_eq!(current(&project)["record"]["id"], "job");
    let mut busy = project.clone();
    busy.ok("init fix --kind progress --add-task Mend");
    assert_eq!(current(&busy)["record"]["id"], "fix");

    project.ok(&done("1.1"));
    let shown = current(&project);
    expect![[r#"
        plan (nothing is tracked, and small work needs no record; to track some, run one of these)
        handoff init <id> --kind progress --add-task <title>
        handoff init <id> --kind checklist --plan <file>
        handoff init <id> --kind plan --goal <goal>
        handoff init <id>
    "#]]
    .assert_eq(&format!("{}\n{}", shown.next(), lines(shown.commands("help"), str::to_owned)));
}

#[test]
fn any_list_of_boxes_can_be_adopted_once() {
    let mut project = project("TODO.md", "- [x] Buy milk\n- [ ] Bake\n", "");
    project.write("notes.md", "Nothing to do.\n");
    let offered = project.attempt("show TODO.md");
    assert_eq!(offered.commands("help"), ["handoff init todo --kind checklist --plan TODO.md"]);
    project.ok("init job --kind checklist --plan TODO.md");
    assert_eq!(project.attempt("show TODO.md").next(), show(&project).next());
    assert_eq!(next(&project), "start 2");

    let init = |file| project.refusal_of(&format!("init other --kind checklist --plan {file}"));
    let refusals = ["TODO.md", "notes.md", "none.md", LOG].map(init);
    assert_eq!(refusals, ["record-exists", "plan-empty", "plan-missing", "link-circular"]);
}

#[test]
fn a_file_that_has_moved_is_linked_again() {
    let mut project = tracked("");
    project.write("other.md", "- [x] Nothing\n");
    assert_eq!(project.refusal_of("set job --plan other.md"), "invalid-transition");
    project.rename(SPEC_KIT, "moved.md");
    assert_eq!(show(&project).commands("help"), ["handoff set job --plan <file>"]);
    project.ok("set job --plan moved.md");
    assert_eq!(next(&project), "start T001");
}

#[test]
fn a_list_in_a_package_is_read_by_its_tools_rules_under_an_id_of_its_own() {
    let path = "packages/api/.kiro/specs/login/tasks.md";
    let mut project = project(path, "- [ ] 1. A\n", "");
    project.write("packages/api/.kiro/specs/login/spec.json", "{}");
    let init = project.ok(&format!("show {path}")).commands("help")[0].replace("handoff ", "");
    let answer = project.ok(&init);
    expect!["packages-api-kiro-specs-login"].assert_eq(text_of(&answer["record"]["id"]));
    assert_eq!(answer.action(), "stop-ask");
}

#[test]
fn a_tracked_list_that_was_emptied_can_be_let_go() {
    let mut project = tracked("");
    project.write(SPEC_KIT, "# Tasks\n");
    assert_eq!(show(&project).commands("choices"), ["handoff decide job cancel"]);
}

#[test]
fn the_first_printed_command_begins_to_track_a_file() {
    let mut project = project(OPENSPEC, ONE_TASK, "checks: { test: 'true' }\n");
    let shown = current(&project);
    assert_contains(&shown.next(), "ignore it for unrelated work");
    let [claim, baseline] = shown.commands("help")[..] else { panic!("{}", *shown) };
    assert_eq!(project.ok(&claim.replace("handoff ", ""))["state"]["log"], LOG);
    project.ok(&baseline.replace("handoff ", ""));
}

#[test]
fn a_list_is_tracked_once_a_phase_has_it_as_its_tasks() {
    let mut project = project(OPENSPEC, ONE_TASK, "");
    project.git.switch("feature/F");
    project.ok("init F");
    project.ok("set F --tasks job");
    project.replace(OPENSPEC, "[ ]", "[x]");
    assert_contains(&commit_refusal(&project), "gate-bypassed");
}
