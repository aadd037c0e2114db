//! Verifying a plan, closing it and reopening it.

use super::*;

fn close() -> Value {
    json!({ "status": "completed" })
}

/// A plan that has all that closing asks for.
fn summarized() -> Record {
    plan(&[done("T1")])
        .after(json!({ "summary": "No test database", "verification_status": "partial" }))
}

/// A plan that another tool closed, with a verification status that is none of ours.
fn closed_elsewhere() -> Record {
    plan(&[done("T1")])
        .replace("active # active | paused", "complete")
        .replace("not-run", "passed-mostly")
        .after(json!({ "summary": "Fine" }))
}

#[test]
fn a_verification_needs_a_check_that_ran() {
    let plan = plan(&[done("T1")]);
    plan.set(json!({ "verification_status": "verified" }))
        .check(expect![[r#"
            refused
            error evidence-missing: `verified` needs a row of Verification Evidence; add one with --evidence and --result
        "#]]);
    let not_run =
        json!({ "evidence": "npm test", "result": "Not run", "verification_status": "verified" });
    assert_eq!(plan.set(not_run).rules(), "evidence-missing");
    assert_eq!(plan.replace("not-run", "verified").set(close()).rules(), "evidence-missing");
}

#[test]
fn a_verification_stands_in_for_the_summary_and_is_outdated_by_a_reopening() {
    let closed = plan(&[done("T1")])
        .after(
            json!({ "evidence": "npm test", "result": "pass", "verification_status": "verified" }),
        )
        .after(close());
    assert_eq!(closed.set(json!({ "verification_status": "not-run" })).rules(), "summary-missing");

    let fixed = closed
        .replace("| 2031-03-04 05:06 | npm", "| 2031-01-01 | npm")
        .after(json!({ "status": "active" }))
        .after(json!({ "bug": "B", "fix": "F" }));
    assert_eq!(fixed.show().action(), "start");
    let checked = fixed.after(json!({ "evidence": "npm test", "result": "pass" }));
    assert_eq!(checked.show().action(), "advance");
}

#[test]
fn closing_needs_every_task_done_and_a_summary() {
    plan(&[done("T1")]).set(close()).check(expect![[r#"
        refused
        error summary-missing: work that is not `verified` needs a --summary that gives the reason and the risk that is left
    "#]]);
    let unfinished = summarized().replace("[x]", "[ ]");
    unfinished.set(close()).check(expect![[r#"
        refused
        error task-open: a completed plan has every task checked, and these are not: T1
    "#]]);
    assert_eq!(faults(&unfinished), "");
}

#[test]
fn what_only_warns_in_an_open_plan_stops_its_closing() {
    for (old, new, rule) in [
        ("goal: Users can log in", "goal:", "missing-key"),
        ("title: Auth", "title: {Title}", "placeholder-left"),
        ("Part T1", "_describe the task_", "placeholder-left"),
        ("- Login\n", "- **In scope:** {describe it}\n", "placeholder-left"),
        ("## Blockers", "## Other", "section-missing"),
    ] {
        let plan = summarized().replace(old, new);
        assert_eq!(faults(&plan), format!("warning {rule}"));
        let answer = plan.set(close());
        assert_eq!(answer["code"], "refused", "{new}");
        assert_eq!(answer.rules(), rule);
    }
}

#[test]
fn an_unmet_criterion_only_warns_and_a_needless_force_leaves_no_mark() {
    let answer = summarized().set(json!({ "status": "complete", "force": true }));
    assert_eq!(answer["resolution"]["finished"], true);
    assert_eq!(answer.rules(), "criterion-unmet");
    assert!(!answer.text().contains("forced"));
}

#[test]
fn a_forced_close_is_recorded_until_the_plan_is_reopened() {
    let forced = plan(&[open("T1")]).after(json!({ "status": "completed", "force": true }));
    assert_contains(&forced.text, "\nforced: true\nclosed: 2031-03-04 05:06\n---");
    assert_contains(
        &forced.text,
        "status: completed, forced in spite of task-open, summary-missing",
    );
    expect!["report-and-stop, finished (the plan is completed; 0 of 1 tasks are checked; verification: not-run; the close was forced)"].assert_eq(&forced.show().next());
    forced
        .set(json!({ "task": "T1", "status": "done" }))
        .check(expect![[r#"
            refused
            error plan-not-active: the plan is completed, so its tasks stay as they are; reopen it with --status active
        "#]]);
    forced
        .set(json!({ "status": "paused", "reason": "x" }))
        .check(expect![[r#"
            refused
            error invalid-transition: the plan is completed; reopen it with --status active before it is paused
        "#]]);

    let reopened = forced.after(json!({ "status": "active" }));
    let frontmatter = reopened.text.split("---\n").nth(1).unwrap();
    assert!(!frontmatter.contains("forced") && !frontmatter.contains("closed"), "{frontmatter}");
}

#[test]
fn a_closed_plans_faults_only_warn() {
    let closed = closed_elsewhere();
    assert_eq!(faults(&closed), "warning invalid-value");
    assert_contains(&closed.show().next(), "not verified");
    assert_eq!(
        faults(&closed.replace("status: complete", "status: active")),
        "error invalid-value"
    );
}

#[test]
fn a_plan_reopens_for_a_fix_and_its_printed_close_cannot_be_replayed() {
    let reopened = closed_elsewhere().after(json!({ "status": "active" }));
    assert_eq!(reopened.show().action(), "resume");
    let fixed = reopened.after(json!({ "bug": "Crash", "fix": "a.js" }));
    assert_eq!(fixed.show().action(), "advance");

    let printed = json!({ "status": "completed", "if": fixed.show().guard("help") });
    let closed = fixed.after(printed.clone());
    assert_contains(&closed.text, "passed-mostly");
    assert_eq!(closed.after(json!({ "status": "active" })).set(printed).rules(), "stale-command");
}

#[test]
fn a_closed_plan_with_a_bad_graph_reopens_once_that_is_repaired() {
    let broken = closed_elsewhere().replace("| - | src/T1", "| T5 | src/T1");
    assert_eq!(broken.set(json!({ "status": "active" })).rules(), "unknown-dependency");
    let repaired = broken.after(json!({ "task": "T1", "deps": "none" }));
    assert_contains(&repaired.after(json!({ "status": "active" })).text, "\nstatus: active\n");
}

#[test]
fn a_plan_is_superseded_only_by_another_that_exists() {
    const NEWER: &str = "plan/20310301-090000-sso-Plan.md";
    let old = plan(&[open("T1")]);
    let mut old = old
        .with_file(PATH, &old.text)
        .with_file(NEWER, old.text.replace("20310203-040506-auth", "single-sign-on"))
        .with_file("plan/lunch-Plan.md", "# Where to eat\n");
    let paths: Vec<_> = old.host.files.keys().cloned().collect();
    old.host.reply_with("filesBelow", move |asked| {
        json!(if asked["folder"] == "plan" { paths.clone() } else { Vec::new() })
    });
    let by = |successor| old.set(json!({ "status": "superseded", "by": successor }));

    for newer in ["20310301-090000-sso", "sso", "single-sign-on", NEWER] {
        assert_eq!(by(newer)["resolution"]["finished"], true, "{newer}");
    }
    by("nope").check(expect![[r#"
        refused
        error link-dangling: there is no plan `nope`, so nothing would take this work over; create it first, or cancel this one
    "#]]);
    for other in ["lunch", "../sso"] {
        assert_eq!(by(other).rules(), "link-dangling", "{other}");
    }
    for itself in ["20310203-040506-auth", "auth", PATH] {
        assert_eq!(by(itself).message(), "a plan cannot supersede itself");
    }
}
