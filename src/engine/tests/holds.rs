//! Which edits, and which commits that skip the check, wait for a person.

use serde_json::{Value, json};

use crate::testing::TEAMMATE;
use crate::testing::project::{CODE, CONFIG, Project};

const PROGRESS: &str = "docs/plans/auth-progress.md";
const PLAN: &str = "plan/auth-Plan.md";
const FEATURE: &str = "docs/handoffs/PAY-1.md";
const PRESENT: &str = "--status done-review --summary Built --refactoring none --lessons none";

fn edit(project: &Project, path: &str) -> Value {
    project.ask(json!({ "hold": { "act": "edit", "paths": [path] } }))
}

/// Whether an edit of the code is held, and whether a commit that skips the check is.
fn held(project: &Project) -> [bool; 2] {
    let commit = project.ask(json!({ "hold": { "act": "unchecked-commit" } }));
    [edit(project, CODE), commit].map(|answer| {
        assert!(answer["error"].is_null(), "{answer}");
        !answer.is_null()
    })
}

fn gated(config: &str) -> Project {
    let plan = "## Task 1: Login (checkpoint: done)\n## Task 2: Logout\n";
    let mut project = Project::with(&[("auth.md", plan), (CONFIG, config)]);
    project.ok("init auth --kind progress --plan auth.md");
    project.save();
    project
}

fn at_the_gate(config: &str) -> Project {
    let mut project = gated(config);
    project.ok("set auth --task 1 --status in-progress");
    project.write(CODE, "login");
    if !config.is_empty() {
        project.ok("verify auth");
    }
    project.ok(&format!("set auth --task 1 {PRESENT}"));
    project
}

#[test]
fn a_gate_holds_commits_from_the_claim_and_edits_from_the_review_until_a_person_answers() {
    let mut project = gated("");
    assert_eq!(held(&project), [false, false]);
    project.ok("set auth --task 1 --status in-progress");
    assert_eq!(held(&project), [false, true]);

    let project = at_the_gate("");
    assert_eq!(held(&project), [true, true]);
    let hold = edit(&project, "auth.md");
    assert_eq!(hold["record"]["path"], PROGRESS);
    assert_eq!(hold["choices"], project.attempt("show auth")["choices"]);
    assert!(edit(&project, PROGRESS).is_null());

    for (decision, after) in [("approve", [false, false]), ("changes", [false, true])] {
        let mut project = project.clone();
        project.ok(&format!("decide auth --decision {decision} --task 1 --reason Seen"));
        assert_eq!(held(&project), after, "{decision}");
    }
}

#[test]
fn work_beyond_an_approval_needs_the_check_at_commit() {
    let mut project = at_the_gate("");
    project.ok("decide auth --decision approve --task 1");
    project.write(CODE, "login and more");
    assert_eq!(held(&project), [false, true]);
}

#[test]
fn work_that_is_the_agents_to_mend_is_not_held() {
    let mut project = at_the_gate("checks:\n  lint: lacks bug\n");
    assert_eq!(held(&project), [true, true]);
    project.write(CODE, "login bug");
    assert_eq!(held(&project), [true, true]);
    project.run("verify auth");
    project.write(CODE, "login bug, half mended");
    assert_eq!(held(&project), [false, true]);

    let mut project = gated("");
    project.ok("set auth --task 1 --status in-progress");
    project.ok("set auth --task 1 --status failed --reason Stuck");
    assert_eq!(held(&project), [false, true]);

    let mut project = at_the_gate("");
    project.replace(PROGRESS, "| 2 |", "| 1 |");
    assert_eq!(held(&project), [false, false]);
}

#[test]
fn a_paused_gate_whose_work_has_changed_still_has_choices() {
    let mut project = at_the_gate("checks:\n  lint: lacks bug\n");
    project.ok("decide auth --decision stop --task 1");
    project.write(CODE, "login bug");
    project.run("verify auth");
    let choices = edit(&project, CODE)["choices"].take();
    let decisions = choices.as_array().unwrap().iter();
    let decisions: Vec<_> = decisions.map(|one| &one["call"]["change"]["decision"]).collect();
    assert_eq!(decisions, ["changes", "revert", "skip"]);
    project.ok("decide auth --decision changes --task 1 --reason Mend");
    assert_eq!(held(&project), [false, true]);
}

#[test]
fn a_gate_holds_neither_a_teammate_nor_another_branch() {
    let mut theirs = at_the_gate("");
    theirs.write(PROGRESS, &theirs.read(PROGRESS).replace("@example.test", "@other.test"));
    assert_eq!(held(&theirs), [false, false]);

    let mut project = at_the_gate("");
    project.git.switch("other");
    assert_eq!(held(&project), [false, false]);
}

#[test]
fn a_checklists_gate_holds_the_code_and_leaves_its_list_free() {
    let list = "todo/login.md";
    let mut project = Project::with(&[(list, "- [ ] 1 Login\n- [ ] 2 Logout\n")]);
    project.ok("init login --kind checklist --plan todo/login.md --gates tasks");
    project.ok("set login --task 1 --status in-progress");
    assert_eq!(held(&project), [false, true]);
    project.write(CODE, "login");
    project.ok("set login --task 1 --status done-review --summary Built");
    assert_eq!(held(&project), [true, true]);
    assert!(edit(&project, list).is_null());
}

#[test]
fn a_halt_holds_those_who_had_a_hand_in_the_record_on_its_own_branch() {
    let halts = [
        (PLAN, "init auth --kind plan --goal Login", "set auth --status paused --reason Wait"),
        (PLAN, "init auth --kind plan --goal Login", "set auth --status blocked --reason Wait"),
        (FEATURE, "init PAY-1 --feature-branch main", "set PAY-1 --status blocked --reason Wait"),
    ];
    for (path, init, halt) in halts {
        let mut project = Project::with(&[]);
        project.ok(init);
        assert_eq!(held(&project), [false, false], "{init}");
        project.ok(halt);
        assert_eq!(held(&project), [true, true], "{halt}");

        let mut theirs = project.clone();
        theirs.git.commit(TEAMMATE, |changed| changed == path);
        theirs.add(path, "\nA note on why it is blocked.\n");
        assert_eq!(held(&theirs), [false, false], "{halt}");
        theirs.save();
        assert_eq!(held(&theirs), [false, false], "{halt}");

        project.save();
        assert_eq!(held(&project), [true, true], "{halt}");
        project.git.switch("other");
        assert_eq!(held(&project), [false, false], "{halt}");
    }
}

#[test]
fn a_review_holds_while_a_person_is_asked_and_not_while_its_concerns_are_addressed() {
    let mut project = Project::with(&[]);
    project.write(CODE, "login");
    project.ok("init r --kind review --scope pre-commit --mode full --members ada");
    assert_eq!(held(&project), [false, false]);
    let verdict = r#"{"cabinet_member": "ada", "verdict": "stop", "concerns": []}"#;
    project.ok(&format!("set r --verdict '{verdict}'"));
    assert_eq!(held(&project), [true, true]);
    project.ok("decide r --decision address");
    assert_eq!(held(&project), [false, true]);
}

#[test]
fn a_review_holds_its_subjects_claimant_whoever_made_it_and_after_an_abort() {
    let mut project = gated("");
    project.ok("set auth --task 1 --status in-progress");
    project.ok("init r --kind review --scope aggregate --mode full --members ada --for auth");
    project.ok(r#"set r --verdict '{"cabinet_member": "ada", "verdict": "stop", "concerns": []}'"#);
    let is_held_if_others_made = |project: &Project, path: &str| {
        let mut project = project.clone();
        project.write(path, &project.read(path).replace("@example.test", "@other.test"));
        held(&project)[0]
    };
    assert!(is_held_if_others_made(&project, "docs/handoffs/reviews/auth/r.md"));
    assert!(!is_held_if_others_made(&project, PROGRESS));
    project.ok("decide r --decision abort");
    assert!(held(&project)[0]);
}

#[test]
fn an_edit_whose_result_is_unknown_is_refused_only_in_a_sound_record() {
    let mut project = gated("");
    let rules = |project: &Project, path: &str| {
        let record = json!({ "path": path, "text": project.read(path) });
        project.answer_to(json!({ "checkEdit": { "record": record, "edited": null } })).rules()
    };
    assert_eq!([rules(&project, PROGRESS), rules(&project, "auth.md")], ["hand-edit", ""]);
    project.replace(PROGRESS, "| 2 |", "| 1 |");
    assert_eq!(rules(&project, PROGRESS), "");
}
