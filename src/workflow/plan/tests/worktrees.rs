//! A plan beside other worktrees. What needs history is left to the tests with real git.

use super::*;

fn base() -> Record {
    let mut base = plan(&[open("T1"), open("T2"), row("T3", "T1", ' ')]);
    base.host.add_git(&[] as &[&str]);
    base.host.reply("ignored", json!(false));
    base
}

fn claim(task: &str, agent: &str) -> Value {
    json!({ "task": task, "agent": agent, "agent_status": "running" })
}

#[test]
fn a_task_that_another_worktree_has_claimed_is_neither_offered_nor_won_here() {
    let base = base();
    let here = base.beside_worktree(&base, &base.after(claim("T1", "ada")));
    here.show().check(expect![[r#"
        next: start T2 (T2 is ready)
    "#]]);
    here.set(claim("T1", "bob")).check(expect![[r#"
        refused
        error second-attempt: T1 is held by ada (running), and a task has one attempt at a time; to take over, add --replaces
    "#]]);
    assert!(!here.after(claim("T2", "bob")).text.contains("ada"));
}

#[test]
fn a_worktree_that_is_only_behind_holds_nothing() {
    let old = base().after(claim("T1", "ada"));
    let here =
        old.after(json!({ "task": "T1", "agent_status": "failed", "integration": "rejected" }));
    here.beside_worktree(&old, &old).after(claim("T1", "bob"));
}

#[test]
fn a_new_task_takes_no_id_that_another_worktree_has_used() {
    let base = base();
    let add = |title| json!({ "add_task": title, "scope": ["lib"] });
    let here = base.beside_worktree(&base, &base.after(add("Export")));
    assert_contains(&here.after(add("Import")).text, "| T5 | Import |");
}

#[test]
fn on_its_own_branch_a_sub_agent_is_shown_its_task_alone() {
    let with_branch =
        json!({ "task": "T2", "agent": "bob", "agent_status": "running", "agent_branch": "t2" });
    let mut there = base().after(claim("T1", "ada")).after(with_branch);
    let repository = json!({ "head": crate::testing::HEAD, "branch": "t2", "remote": null, "defaultBranch": "main" });
    there.host.reply("repository", repository);
    let shown = there.show();
    shown.check(expect![[r#"
        next: resume T2 (T2 is yours, on this branch; leave the other tasks alone)
    "#]]);
    expect![[r#"
        handoff set 20310203-040506-auth --task T2 --if tef6f --agent bob --agent-status completed --checkpoint <report>
        git add plan/20310203-040506-auth-Plan.md && git commit -m 'chore: report T2 of 20310203-040506-auth' plan/20310203-040506-auth-Plan.md && git reset -q -- plan/20310203-040506-auth-Plan.md"#]].assert_eq(&shown.commands("help").join("\n"));
}

#[test]
fn a_branch_has_one_attempt_at_work() {
    let on_x = |task, agent| json!({ "task": task, "agent": agent, "agent_status": "running", "agent_branch": "x" });
    base().after(on_x("T1", "ada")).set(on_x("T2", "bob")).check(expect![[r#"
        refused
        error second-attempt: ada (running) works on x, for T1; give each attempt a branch of its own
    "#]]);
}
