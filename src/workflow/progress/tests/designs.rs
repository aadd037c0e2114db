//! The third generation: a design in place of a plan, bare cells, and two stops for the whole file.

use super::*;

const DESIGN: &str = "# Design\n\n## Setup\n\nInstall it.\n\n## Requirements\n\n\
                      ### R1: Add an item\n\nOne more.\n\n### Review: skip\n### Checkpoints: full\n\n\
                      ### R2: Remove it\n\nOne less.\n\n## Risks\n\n<!-- checkpoint: done -->\n";

fn created() -> Record {
    file("").with_file(PLAN, DESIGN).init(json!({ "kind": "progress", "plan": PLAN }))
}

fn decided(record: &Record, decision: Value) -> Record {
    let next = record.with_text(record.decide(decision.clone()).text());
    assert_eq!(next.decide(decision)["changed"], false);
    next
}

fn set_up() -> Record {
    decided(&created(), json!({ "decision": "approve" }))
}

#[test]
fn init_makes_its_header_and_its_table_from_a_design() {
    expect![[r#"
        # Progress: auth

        Design: docs/plans/auth-implementation.md
        Branch: main
        Setup: pending
        Started: NOW
        Last updated: NOW
        Feature phase: implementing (0/2)

        ## Requirements

        | # | Done | Requirement | Per-req ceremony | Commit |
        |---|---|---|---|---|
        | 1 | ⬜ | Add an item | ⏸ full | — |
        | 2 | ⬜ | Remove it | — | — |

        ## Gate Log

        - NOW created
    "#]]
    .assert_eq(&created().text);
    assert_eq!(gates(&created()), ["test+done", ""]);
    assert_eq!(gates(&created().replace("⏸ full", "—")), ["test+done", ""]);
}

#[test]
fn beside_tasks_a_heading_with_an_r_is_no_task() {
    let plan = "## Task 1: One\n\n### R1: A risk\n\n<!-- checkpoint: done -->\n";
    let record = file("").with_file(PLAN, plan).init(json!({ "kind": "progress", "plan": PLAN }));
    assert_eq!(gates(&record), ["done"]);
}

#[test]
fn no_task_starts_until_a_person_has_approved_the_setup() {
    let record = created();
    assert_eq!(record.show().action(), "report-and-stop");
    record.set(move_to(1, "in-progress")).check(expect![[r#"
        refused
        error decision-required: the setup waits for a person's `decide`, and no task starts before that
    "#]]);
    record.denies(record.replace("Setup: pending", "Setup: done"), expect![[r#"
        error gate-bypassed: the file was edited past its setup with no approval on record, and only a person's `decide` passes a gate; put the line back
        help: handoff show auth
    "#]]);
    let edited = record.replace("Setup: pending", "Setup: n/a");
    assert_eq!(
        (edited.show().action(), &*edited.set(move_to(1, "in-progress")).rules()),
        ("stop-ask", "gate-bypassed")
    );
    let asked = decided(&record, json!({ "decision": "changes", "reason": "Pin it" }));
    assert_eq!(asked.show()["remarks"], json!([{ "with": "changes", "text": "Pin it" }]));
    asked.decide(json!({ "decision": "approve" })).check(expect![[r#"
        - Setup: pending
        + Setup: done
        + - NOW approve
        +   - at: setup
        +   - by: Tester
        next: start 1 (task 1 (Add an item) is next; stop at its test gate)
    "#]]);
}

#[test]
fn a_cell_stays_bare_at_a_gate_and_the_log_has_the_status() {
    let at_gate = set_up()
        .after(move_to(1, "in-progress"))
        .after(json!({ "task": 1, "status": "test-review", "expected": "e" }));
    assert_contains(&at_gate.text, "| 1 | 🔄 | Add an item |");
    assert_eq!(at_gate.show()["resolution"]["gate"], "test");
    assert_eq!(at_gate.replace("🔄", "✅").validate().rules(), "gate-bypassed");
}

#[test]
fn the_phase_follows_the_rows_and_only_a_person_ends_it() {
    let record = set_up();
    let one = decided(&record, json!({ "decision": "skip", "task": 1 }));
    assert_contains(&one.text, "Feature phase: implementing (1/2)\n");
    let ship = json!({ "feature_phase": "ship-paused" });
    assert_eq!(one.set(ship.clone()).rules(), "invalid-transition");

    let both = one
        .after(move_to(2, "in-progress"))
        .after(json!({ "task": 2, "status": "done", "commit": "HEAD" }));
    assert_contains(&both.text, "Feature phase: reviewing\n");
    assert_eq!(both.show().action(), "resume");
    both.allows(both.replace("reviewing", "ship-paused"));
    both.denies(both.replace("reviewing", "done"), expect![[r#"
        error gate-bypassed: the file was edited past its feature review with no approval on record, and only a person's `decide` passes a gate; put the line back
        help: handoff show auth
    "#]]);

    let paused = both.after(ship.clone());
    paused.show().check(expect![[r#"
        next: report-and-stop (the whole feature waits for a person; present its review and the choices)
    "#]]);
    assert_eq!(paused.replace("ship-paused", "done").show().action(), "stop-ask");
    let again = decided(&paused, json!({ "decision": "changes", "reason": "Not yet" })).after(ship);
    let shipped = decided(&again, json!({ "decision": "approve" }));
    assert_contains(&shipped.text, "Feature phase: done\n");
    assert_eq!(shipped.show()["resolution"]["finished"], true);
}

#[test]
fn a_decision_that_is_no_repeat_of_the_setups_is_not_taken_for_one() {
    let another_reason = json!({ "decision": "approve", "reason": "Use the new one" });
    assert_eq!(set_up().decide(another_reason).rules(), "decision-not-applicable");
    let at_gate = set_up()
        .after(move_to(1, "in-progress"))
        .after(json!({ "task": 1, "status": "test-review", "expected": "It fails" }));
    assert_contains(at_gate.decide(json!({ "decision": "approve" })).message(), "needs --task");
}

#[test]
fn a_nested_key_does_not_make_a_file_another_kind() {
    let nested = format!("---\nmeta:\n  schema_version: 1\n---\n\n{}", set_up().text);
    assert_eq!(set_up().with_text(nested).show()["record"]["kind"], "progress");
}
