//! Progress files that have no plan.

use super::*;
use crate::testing::project::Project;

fn titles(record: &Record) -> Vec<String> {
    let line = |task: &Value| format!("{} {}", text_of(&task["id"]), text_of(&task["title"]));
    items(&record.show()["state"]["tasks"]).iter().map(line).collect()
}

#[test]
fn a_title_is_enough_to_begin_and_more_can_be_added() {
    let record = file("").init(json!({ "kind": "progress", "add_task": "Mend the typo" }));
    record.validate().check(expect!["ok"]);
    assert_eq!(record.show().action(), "start");
    let record = record.after(json!({ "add_task": "Split a | b\nin two (checkpoint: done)" }));
    assert_eq!(titles(&record), ["1 Mend the typo", "2 Split a | b in two (checkpoint: done)"]);
    assert_eq!(gates(&record), ["", "done"]);
    assert_eq!(titles(&record.after(json!({ "add_task": r"a \\| b" })))[2], r"3 a \\| b");
}

#[test]
fn a_new_task_opens_a_finished_file_and_takes_no_number_of_its_plan() {
    let record = linked(&["done | Part 1"]).with_file(PLAN, plan(&["", "done"]));
    let record = record.after(json!({ "add_task": "Part 1" }));
    assert_eq!(titles(&record), ["1 Part 1", "3 Part 1"]);
    assert_eq!((record.show().action(), gates(&record)), ("start", vec![String::new(); 2]));
}

#[test]
fn a_record_begins_with_a_plan_or_a_title() {
    for mut change in
        [json!({}), json!({ "add_task": " " }), json!({ "add_task": "A", "plan": PLAN })]
    {
        change["kind"] = json!("progress");
        let init = json!({ "init": { "record": { "path": PATH }, "change": change } });
        assert_eq!(file("").ask(init)["code"], "usage");
    }
}

#[test]
fn a_title_for_a_record_that_is_not_there_leads_to_its_init() {
    let answer = Project::with(&[]).attempt("set fix --add-task Mend");
    assert_eq!(answer.commands("help"), ["handoff init fix --kind progress --add-task <title>"]);
}

#[test]
fn show_on_a_plan_offers_its_init_and_then_answers_for_its_record() {
    let plan = "docs/superpowers/plans/2031-01-01-export.md";
    let mut project = Project::with(&[(plan, "### Task 1: Writer\n")]);
    let init = project.ok(&format!("show {plan}")).commands("help")[0].replace("handoff ", "");
    project.ok(&init);
    assert_eq!(project.ok(&format!("show {plan}"))["record"]["id"], "export");
}
