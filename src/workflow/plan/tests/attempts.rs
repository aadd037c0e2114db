//! Sub-agents' attempts at tasks.

use super::*;

fn register(task: &str, agent: &str) -> Value {
    json!({ "task": task, "agent": agent, "agent_status": "running" })
}

/// Agents are at T1 and at T2, which needs T0. A note on T1 looks like an exception, but is none.
fn running_wave() -> Record {
    plan(&[done("T0"), open("T1"), row("T2", "T0", ' '), open("T3")])
        .after(register("T1", "a"))
        .after(register("T2", "b (big, slow)"))
        .after(json!({ "task": "T1", "note": "exception: null" }))
}

fn blocked() -> Record {
    plan(&[open("T1")])
        .after(register("T1", "a"))
        .after(json!({ "task": "T1", "agent_status": "blocked" }))
}

#[test]
fn nothing_is_integrated_while_its_wave_runs_and_an_exception_is_for_one_attempt() {
    let integrate =
        json!({ "task": "T1", "agent_status": "completed", "integration": "integrated" });
    let wave = running_wave();
    wave.set(integrate.clone()).check(expect![[r#"
        refused
        error wave-running: the wave is still running (T2), and integrating part of it changes the ground under the rest; wait, or record why not with --exception
    "#]]);

    let mut excepted = integrate.clone();
    excepted["exception"] = json!("T3 needs it");
    let again = wave.after(excepted).after(register("T1", "c"));
    assert_eq!(again.set(integrate).rules(), "wave-running");
}

#[test]
fn no_change_gets_round_a_dependency() {
    let wave = running_wave();
    wave.set(json!({ "task": "T0", "status": "pending" })).check(expect![[r#"
            refused
            error dependency-open: T2 is checked or under way, but T0 is not done, which it needs
        "#]]);
    wave.set(json!({ "task": "T1", "deps": "T3" })).check(expect![[r#"
            refused
            error dependency-open: T1 is checked or under way, but T3 is not done, which it needs
        "#]]);
    wave.set(json!({ "task": "T0", "deps": "T3" })).check(expect![[r#"
            refused
            error dependency-open: T0 is checked or under way, but T3 is not done, which it needs
        "#]]);
}

#[test]
fn a_printed_command_lifts_a_block_only_once() {
    let blocked = blocked();
    let lift = json!({ "task": "T1", "agent_status": "interrupted", "if": blocked.show().guard("choices") });
    let again =
        blocked.after(lift.clone()).after(json!({ "task": "T1", "agent_status": "blocked" }));
    assert_eq!(again.set(lift).rules(), "stale-command");
}

#[test]
fn an_agent_whose_attempt_has_failed_gets_another_only_by_the_printed_command() {
    let failed = blocked().after(json!({ "task": "T1", "agent_status": "failed" }));
    failed.set(register("T1", "a")).check(expect![[r#"
        refused
        error attempt-ended: this attempt on T1 ended as failed, and an ended attempt is never revived; register a new one with --replaces
    "#]]);

    let mut printed = register("T1", "a");
    printed["if"] = json!(failed.show().guard("help"));
    assert_eq!(items(&failed.after(printed).show()["state"]["attempts"]).len(), 2);
}

#[test]
fn an_attempt_left_on_a_checked_task_is_never_resumed_but_keeps_its_files_until_it_is_ended() {
    let plan = plan_with_attempts(
        &[&done("T1"), "T2 | B | main | - | src | [ ]"],
        &["T1 | a | running | pending | - | -"],
    );
    assert_eq!(faults(&plan), "warning attempt-unresolved");
    let answer = plan.show();
    assert_eq!(answer.action(), "stop-ask");
    expect![
        "handoff set 20310203-040506-auth --task T1 --if te544 --agent a --agent-status cancelled"
    ]
    .assert_eq(answer.commands("help")[0]);

    let unfinished = json!({ "record": plan.source(), "unfinished": true });
    assert_eq!(plan.ask(json!({ "plan": { "agents": unfinished } }))["attempts"], json!([]));
    let ended = plan.set(json!({ "task": "T1", "agent_status": "cancelled" }));
    assert_eq!(ended["resolution"]["tasks"], json!(["T2"]));
}

#[test]
fn a_note_on_a_task_that_was_never_ticked_does_not_reopen_it() {
    let noted =
        plan(&[open("T1")]).after(json!({ "task": "T1", "status": "pending", "note": "Later" }));
    assert_contains(&noted.text, "| Later |");
}
