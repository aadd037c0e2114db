//! The rules of progress files and their plans.

mod claims;
mod designs;
mod gates;
mod hand_edits;
mod merging;
mod plans;
mod reading;
mod remarks;
mod small_work;
mod writing;

use expect_test::expect;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::testing::{Answer, HEAD, Record, assert_contains, items, lines, text_of};

const PATH: &str = "docs/plans/auth-progress.md";
const PLAN: &str = "docs/plans/auth-implementation.md";

/// A progress file with this text, in a repository where `a.js` is new.
fn file(text: impl Into<String>) -> Record {
    let mut record = Record::new(PATH, text);
    record.host.add_git(&["a.js"]);
    record
}

/// A first-generation file with no plan, whose first row is at line 7. A row is `status | title`.
fn progress(rows: &[impl AsRef<str>]) -> Record {
    let rows = lines((1..).zip(rows), |(id, row)| format!("| {id} | {} | — |", row.as_ref()));
    let table = format!("| # | Status | Task | Commit |\n|---|---|---|---|\n{rows}");
    file(format!("# Progress: auth\n\nLast updated: THEN\n\n{table}"))
}

/// The same with a link to [`PLAN`], which the host does not have yet.
fn linked(rows: &[impl AsRef<str>]) -> Record {
    progress(rows).replace("Last updated", &format!("Plan: {PLAN}\nBranch: main\nLast updated"))
}

/// A plan with one task for each text, which names that task's gates.
fn plan(tasks: &[&str]) -> String {
    let task = |(number, gates): (u32, &&str)| {
        let pause = |gate: &str| {
            if gates.contains(gate) {
                format!("\n⏸ **CHECKPOINT: {gate}** — wait.\n\n")
            } else {
                String::new()
            }
        };
        format!(
            "## Task {number}: Part {number}\n\n1. Write a test\n{}2. Implement\n3. Refactor\n4. Lessons\n{}",
            pause("test"),
            pause("done")
        )
    };
    format!("# Plan\n\n{}", (1..).zip(tasks).map(task).join("\n"))
}

/// Each task's gates, with a `+` between them.
fn gates(record: &Record) -> Vec<String> {
    let gates = |task: &Value| items(&task["gates"]).iter().map(text_of).join("+");
    items(&record.show()["state"]["tasks"]).iter().map(gates).collect()
}

/// Each issue as `line severity rule`.
fn faults(answer: &Answer) -> String {
    let fault = |issue: &Value| {
        format!("{} {} {}", issue["line"], text_of(&issue["severity"]), text_of(&issue["rule"]))
    };
    items(&answer["issues"]).iter().map(fault).join(", ")
}

fn move_to(task: u32, status: &str) -> Value {
    json!({ "task": task, "status": status })
}
