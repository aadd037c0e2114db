//! Records together: a feature, the tasks of its phase, and their reviews.

use expect_test::expect;
use serde_json::{Value, json};

use crate::testing::project::Project;
use crate::testing::{Record, assert_contains};

const FEATURE: &str = "docs/handoffs/F.md";
const TASKS: &str = "docs/plans/auth-progress.md";
const REVIEW: &str = "docs/handoffs/reviews/F/r.md";

/// A feature in progress whose one task has this status. The host knows of no merge.
fn feature(task: &str) -> Record {
    let text = format!(
        "---\nschema_version: 1\nid: F\nfeature_branch: f\nlayers: []\nphase: 0\nround: 1\n\
         phase_status: in_progress\nactive_branch: work\nphase_tasks: {TASKS}\n---\n\nA plan\n\n## Dev Log\n"
    );
    let tasks = format!("| # | Status | Task |\n|---|---|---|\n| 1 | {task} | One |\n");
    let mut feature = Record::new(FEATURE, text).with_file(TASKS, tasks);
    feature.host.reply("changedSince", json!([]));
    feature.host.reply("branch", json!({ "local": "abcdef0", "remote": null }));
    feature.host.reply("fileExists", json!(false));
    feature.beside(FEATURE)
}

fn review_of(feature: &Record, scope: &str, mode: &str, members: &[&str]) -> Record {
    let init = json!({ "kind": "review", "scope": scope, "mode": mode, "for": FEATURE, "members": members });
    feature.beside(REVIEW).init(init)
}

fn says(word: &str) -> Value {
    json!({ "verdict": { "cabinet_member": "ada", "verdict": word, "concerns": [] } })
}

fn stopped() -> Record {
    review_of(&feature("pending"), "pre-impl", "full", &["ada"]).after(says("stop"))
}

#[test]
fn a_halt_holds_the_tasks_under_its_subject_and_an_open_review_does_not() {
    let tasks = stopped().beside(TASKS);
    tasks.show().check(expect![[r#"
        next: blocked (review r: 1 stop (ada); halted until a person decides)
    "#]]);
    tasks.set(json!({ "task": 1, "status": "in-progress" })).check(expect![[r#"
        refused
        error review-open: the review docs/handoffs/reviews/F/r.md has halted the phase that these tasks are for: 1 stop (ada); halted until a person decides
    "#]]);
    tasks.after(json!({ "note": "Waiting" }));
    for review in [
        review_of(&feature("pending"), "pre-impl", "full", &["ada"]),
        stopped().decided(json!({ "decision": "cancel" })),
    ] {
        assert_eq!(review.beside(TASKS).show().action(), "start");
    }
}

#[test]
fn a_halt_holds_a_subject_that_has_moved_on_or_would_be_deleted() {
    let feature = stopped().beside(FEATURE);
    assert_eq!(feature.replace("phase: 0", "phase: 1").show().action(), "blocked");
    feature.commit_deletion().check(expect![[r#"
        error record-deleted: this deletes the record while the review docs/handoffs/reviews/F/r.md has halted the feature, and only a person ends that; put the file back, as with `git checkout HEAD -- docs/handoffs/F.md` before it is committed. Once a person has run `handoff decide F cancel` and that is committed, it may go
    "#]]);
    let cancelled = feature.decided(json!({ "decision": "cancel" }));
    assert_eq!(cancelled.commit_deletion().rules(), "");
    assert_eq!(cancelled.beside(REVIEW).commit_deletion().rules(), "");
    let open = review_of(&self::feature("pending"), "pre-impl", "full", &["ada"]);
    assert_eq!(open.commit_deletion().rules(), "record-deleted");
}

#[test]
fn finished_tasks_give_the_next_step_of_their_feature() {
    let tasks = feature("pending").beside(TASKS);
    let skip = json!({ "decision": "skip", "task": 1, "reason": "Not needed" });
    for answer in [tasks.decide(skip.clone()), tasks.decided(skip.clone()).show()] {
        assert_eq!(answer["via"]["id"], "F");
        assert_eq!(
            answer.next(),
            "resume (feature F: phase 0 (plan) is in progress; its tasks are finished)"
        );
    }
    let cancelled = feature("pending").decided(json!({ "decision": "cancel" }));
    assert_eq!(cancelled.beside(TASKS).decide(skip)["resolution"]["finished"], true);
}

#[test]
fn only_a_person_unlinks_unfinished_tasks() {
    let (open, clear) = (feature("pending"), json!({ "clear": "tasks" }));
    let refusal = open.set(clear.clone());
    refusal.check(expect![[r#"
        refused
        error decision-required: docs/plans/auth-progress.md is not finished, so only a person frees the phase from it, with `decide unlink`
    "#]]);
    let other = open.with_file("docs/plans/b-progress.md", &open.beside(TASKS).text);
    assert_eq!(
        other.set(json!({ "tasks": "docs/plans/b-progress.md" })).rules(),
        "decision-required"
    );
    let by_hand = open.replace("phase_tasks:", "x_tasks:");
    assert_eq!(open.commit_as(&by_hand).rules(), "decision-required");
    let unlinked = open.decided(refusal["choices"][0]["call"]["change"].clone());
    assert_eq!(open.commit_as(&unlinked).rules(), "");
    feature("skipped").after(clear);
}

#[test]
fn a_required_review_is_not_met_by_init_alone() {
    let to_review = |review: &Record| review.beside(FEATURE).set(json!({ "status": "in_review" }));
    let required = |scope: &str, mode: &str, members: &[&str]| {
        let config =
            format!("reviews: [{{ each: phase, before: end, scope: {scope}, mode: {mode} }}]");
        review_of(&feature("skipped").with_option("config", config), scope, mode, members)
    };
    let advisory = required("pre-impl", "advisory", &["ada"]);
    let nobody = required("pre-impl", "full", &[]);
    let nothing = required("pre-commit", "full", &["ada"]).after(says("continue"));
    expect![[r#"
        start (1 of 1 members owe a verdict)
        stop-ask (the configuration requires this review, and no member was chosen)
        stop-ask (the configuration requires this review, and there was nothing to look at)
    "#]]
    .assert_eq(&crate::testing::lines([&advisory, &nobody, &nothing], |review| {
        assert_eq!(to_review(review).rules(), "review-open");
        review.show().next()
    }));
    for met in [
        advisory.after(says("stop")),
        nobody.after(json!({ "members": "ada" })).after(says("continue")),
        nothing.decided(json!({ "decision": "override", "reason": "No code" })),
    ] {
        assert_eq!(to_review(&met)["changed"], true);
    }

    let passed_by = advisory.replace("passes: 1", "passes: 0");
    for mut void in [passed_by, advisory.decided(json!({ "decision": "cancel" }))] {
        let namesake = "docs/handoffs/reviews/F/F-r1p0-pre-impl-advisory.md";
        namesake.clone_into(&mut void.path);
        let refusal = to_review(&void);
        assert_eq!(refusal.rules(), "review-required");
        assert_contains(refusal.commands("help")[0], "init F-r1p0-pre-impl-advisory-2 ");
    }
}

#[test]
fn a_persons_reason_outlasts_the_review_that_it_was_given_at() {
    let settled = stopped().decided(json!({ "decision": "override", "reason": "Use no floats" }));
    let feature = settled.beside(FEATURE).after(json!({ "note": "Ours" }));
    assert_eq!(feature.show()["via"]["id"], "auth");
    assert_eq!(feature.show().remarks(), ["note: Ours", "override: Use no floats"]);
    assert_eq!(feature.replace("phase: 0", "phase: 1").show().remarks(), ["note: Ours"]);
}

#[test]
fn work_that_is_committed_after_a_required_review_outdates_it_and_the_record_is_saved_with_it() {
    let config = "reviews: [{ each: phase, before: end, members: [ada] }]\n";
    let mut project = Project::with(&[(".handoff.yaml", config)]);
    project.git.switch("feature/F");
    project.ok("init F");
    project.git.switch("work");
    project.ok("set F --status in_progress --branch work");
    project.write("a.js", "one\n");
    project.save();
    let init = project.ok("show F").commands("help")[0].replace("handoff ", "");
    let review = crate::testing::text_of(&project.ok(&init)["record"]["path"]).to_owned();
    project.ok(&format!("set {review} --verdict '{}'", says("continue")["verdict"]));
    let handed_over = project.ok("set F --status in_review");
    assert_contains(handed_over.commands("help")[0], &format!("{FEATURE} {review} && git commit"));
    project.save();
    assert_eq!(project.ok("show F").action(), "report-and-stop");

    project.write("a.js", "one\ntwo\n");
    project.save();
    expect!["start (review F-r1p0-pre-commit-full: the review is stale, since what it saw has changed: 1 of 1 members owe a verdict)"].assert_eq(&project.ok("show F").next());
    let new_round = "set F --phase 1 --round 2 --status not_started --clear-evidence";
    assert!(!project.refusal_of(new_round).contains("review-open"));
    project.git.switch("feature/F");
    assert_contains(&project.ok("show F").next(), "the review is stale");
    let move_on = "set F --phase 1 --status not_started --clear-evidence";
    assert_eq!(project.refusal_of(move_on), "review-open");
}

#[test]
fn work_that_waits_for_its_merge_is_approved_only_with_a_reason() {
    let mut project = Project::with(&[(".handoff.yaml", "commit_message: '[{id}] {subject}'\n")]);
    project.git.switch("feature/F");
    project.ok("init F");
    project.save();
    project.git.switch("work");
    assert_eq!(project.ok("set F --status in_progress --branch work")["uncommitted"], true);
    project.write("a.js", "one\n");
    project.save();
    let handed_over = project.ok("set F --status in_review");
    assert_contains(handed_over.commands("help")[0], "-m '[F] hand over phase 0 of F'");
    assert_eq!(
        handed_over.commands("choices"),
        ["handoff decide F changes --reason <reason> --if r1p0"]
    );
    project.save();
    assert_eq!(project.refusal_of("decide F approve"), "reason-missing");
    assert_eq!(project.refusal_of("decide F approve --reason Spike"), "ok");
}
