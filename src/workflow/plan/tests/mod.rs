//! The plan's rules, on plans as another tool writes them.

mod attempts;
mod closing;
mod halts;
mod hand_edits;
mod merging;
mod reading;
mod remarks;
mod waves;
mod worktrees;
mod writing;

use expect_test::expect;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::testing::{Record, assert_contains, changed_lines, items, lines, text_of};

const PATH: &str = "plan/20310203-040506-auth-Plan.md";

const TEMPLATE: &str = "\
---
plan_id: 20310203-040506-auth # stable
title: Auth
goal: Users can log in
status: active # active | paused
verification_status: not-run
owner: main-agent
branch: none
base_sha: none
created: 2031-02-03 04:05
updated: 2031-02-03 04:05 # bump
---

# Auth - Plan

## Scope & Non-Goals

- Login

## Acceptance Criteria

- [ ] Login works

## Assumptions & Constraints

- None

## Baseline Tests

Not run.

## Task Checklist

| ID | Task | Owner | Deps | Write Scope | Done |
| --- | --- | --- | --- | --- | --- |
TASKS
## Sub-agent Registry

| Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
| --- | --- | --- | --- | --- | --- | --- |
ATTEMPTS
## Risks & Rollback

None.

## Blockers

- _e.g. a decision._

## Change Log

| Time | Task ID | File / Task | Change | By |
| --- | --- | --- | --- | --- |

## Verification Evidence

| Time | Command | Result | Notes |
| --- | --- | --- | --- |

## Bug & Fix Log

| Time | Symptom | Root cause | Fix (files) | Guard added |
| --- | --- | --- | --- | --- |

## Completion Summary

_Leave empty
until the end._

## Next Steps

- Start
";

/// Each task is `id | title | owner | deps | scope | box`.
fn plan(tasks: &[impl AsRef<str>]) -> Record {
    plan_with_attempts(tasks, &[])
}

/// Each attempt has the registry's first six cells.
fn plan_with_attempts(tasks: &[impl AsRef<str>], attempts: &[&str]) -> Record {
    let text = TEMPLATE
        .replace("TASKS", &lines(tasks, |task| format!("| {} |", task.as_ref())))
        .replace("ATTEMPTS", &lines(attempts, |attempt| format!("| {attempt} | 2031-02-03 |")));
    let mut record = Record::new(PATH, text);
    record.host.reply("now", json!("2031-03-04T05:06:07Z"));
    record
}

/// A sub-agent's task that writes a folder of its own.
fn row(id: &str, needs: &str, mark: char) -> String {
    format!("{id} | Part {id} | [sub-agent] | {needs} | src/{id} | [{mark}]")
}

fn open(id: &str) -> String {
    row(id, "-", ' ')
}

fn done(id: &str) -> String {
    row(id, "-", 'x')
}

/// Each issue that `validate` finds, as `severity rule`.
fn faults(plan: &Record) -> String {
    let fault =
        |issue: &Value| format!("{} {}", text_of(&issue["severity"]), text_of(&issue["rule"]));
    items(&plan.validate()["issues"]).iter().map(fault).join(", ")
}

/// One change of each sort, in an order that a plan with the open task T1 takes.
fn every_change() -> Vec<Value> {
    vec![
        json!({ "add_task": "More", "owner": "sub-agent", "deps": ["T1"], "scope": ["lib/**"], "wave": 2 }),
        json!({ "task": "T1", "agent": "ada", "agent_status": "running", "files": ["src/T1/a.js"] }),
        json!({ "task": "T1", "checkpoint": "Half" }),
        json!({ "task": "T1", "agent_status": "completed", "integration": "integrated", "status": "done", "note": "Built" }),
        json!({ "add_criterion": "Logout works", "blocker": "No database", "next": "Deploy" }),
        json!({ "criterion": ["1"] }),
        json!({ "baseline": "npm test", "item": "Tests", "result": "3 pass" }),
        json!({ "evidence": "npm test", "result": "4 pass", "note": "One is new" }),
        json!({ "bug": "Crash", "cause": "Null", "fix": "a.js", "guard": "A test" }),
        json!({ "summary": "Built.\n\nChecked.", "verification_status": "verified" }),
        json!({ "status": "paused", "reason": "Lunch" }),
        json!({ "decision": "resume" }),
    ]
}

/// The plan after a decision, which must be a no-op when it is repeated.
#[track_caller]
fn decided(plan: &Record, decision: Value) -> Record {
    let next = plan.with_text(plan.decide(decision.clone()).text());
    assert_ne!(next.text, plan.text);
    assert_eq!(next.decide(decision)["changed"], false);
    next
}

#[track_caller]
fn after_all(mut plan: Record, changes: Vec<Value>) -> Record {
    for change in changes {
        plan =
            if change["decision"].is_null() { plan.after(change) } else { decided(&plan, change) };
    }
    plan
}
