//! Every status that a plan of one task can reach. In each, every change of status, tick, decision,
//! edit by hand and deletion is tried.

use std::collections::{BTreeSet, HashSet, VecDeque};

use handoff::api::facts::{Fact, Question, Reply};
use handoff::api::{Call, Outcome};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{PATH, Plan, Row, rules_of};

const STATUSES: [&str; 6] = ["active", "paused", "blocked", "completed", "cancelled", "superseded"];
const NEWER: &str = "plan/newer-Plan.md";

#[test]
fn only_a_decision_lifts_a_halt_and_cancel_ends_every_open_plan() {
    let start = Plan::of(&[Row { scope: "src".to_owned(), ..Row::default() }]).0;
    let mut queue = VecDeque::from([start]);
    let (mut seen, mut refused) = (HashSet::new(), BTreeSet::new());
    while let Some(text) = queue.pop_front() {
        let (status, is_done) = (status_of(&text), text.contains("[x]"));
        // The way to a state counts too, since a commit is judged by the Change Log.
        let log = text.lines().rev().filter_map(|line| line.split_once("| status: "));
        let latest: Vec<_> = log.take(2).map(|(_, entry)| entry.to_owned()).collect();
        if !seen.insert((status.to_owned(), is_done, latest)) {
            continue;
        }
        check_by_hand(&text);
        for (verb, change) in changes() {
            let answer = write(verb, &text, &change);
            let is_cancel = change["decision"] == "cancel";
            if answer["changed"] != true {
                assert!(!is_cancel || is_closed(status), "{change} is held: {answer}\n{text}");
                refused.extend(rules_of(&answer).into_iter().map(str::to_owned));
                continue;
            }
            let next = answer["text"].as_str().unwrap();
            check_move(&text, verb, &change, &answer);
            assert_eq!(write(verb, next, &change)["changed"], false, "a repeat of {change}");
            queue.push_back(next.to_owned());
        }
    }
    println!("plan: {} states of status", seen.len());
    for rule in ["decision-required", "plan-not-active", "link-dangling", "invalid-value"] {
        assert!(refused.contains(rule), "nothing was refused as {rule}");
    }
    assert!(STATUSES.iter().all(|status| seen.iter().any(|(own, ..)| own == status)));
}

fn changes() -> Vec<(&'static str, Value)> {
    let mut changes = vec![
        ("set", json!({ "status": "active" })),
        ("set", json!({ "status": "completed", "force": true })),
        ("decide", json!({ "decision": "resume", "reason": "Go on" })),
        ("decide", json!({ "decision": "cancel" })),
    ];
    for status in ["paused", "blocked", "cancelled"] {
        changes.push(("set", json!({ "status": status, "reason": format!("It is {status}") })));
    }
    for by in ["newer", "nope", "P"] {
        changes.push(("set", json!({ "status": "superseded", "by": by })));
    }
    for status in ["done", "pending"] {
        changes.push(("set", json!({ "task": "T0", "status": status })));
    }
    changes
}

fn check_move(text: &str, verb: &str, change: &Value, answer: &Value) {
    let next = answer["text"].as_str().unwrap();
    let (from, to) = (status_of(text), status_of(next));
    let require = |holds: bool, what: &str| assert!(holds, "{what}: {change}\n{text}");
    let decisions = |text: &str| text.matches("decided by Tester").count();
    require(!lifts(from, to) || verb == "decide", "`set` lifted a halt");
    require(decisions(next) == decisions(text) + usize::from(verb == "decide"), "the log is wrong");
    let is_tick = next.contains("[x]") && !text.contains("[x]");
    require(from != "blocked" || !(is_tick || to == "completed"), "work went on under a block");
    require(change["by"].is_null() || change["by"] == "newer", "no plan takes the work over");
    require((answer["resolution"]["finished"] == true) == is_closed(to), "`finished` is wrong");
    require(!commit_fails(text, Some(next)), "an innocent commit was refused");
    if let Some(reason) = change["reason"].as_str() {
        let remarks = answer["remarks"].as_array().unwrap();
        require(remarks.iter().any(|remark| remark["text"] == reason), "the reason is lost");
    }
}

fn check_by_hand(text: &str) {
    let from = status_of(text);
    assert_eq!(commit_fails(text, None), is_halt(from), "the deletion of\n{text}");
    let is_denied = |edited: &str| {
        let edit = json!({ "record": { "path": PATH, "text": text }, "edited": edited });
        ask(json!({ "checkEdit": edit }))["code"] == "refused"
    };
    for to in STATUSES.into_iter().filter(|to| *to != from) {
        let edited = text.replacen(&format!("status: {from}"), &format!("status: {to}"), 1);
        assert!(!lifts(from, to) || is_denied(&edited), "{to} by hand\n{text}");
        assert_eq!(commit_fails(text, Some(&edited)), from == "blocked", "{to} by hand\n{text}");
    }
    if from == "blocked" && text.contains("[ ]") {
        assert!(is_denied(&text.replace("[ ]", "[x]")), "a tick by hand\n{text}");
    }
}

fn status_of(text: &str) -> &str {
    text.lines().find_map(|line| line.strip_prefix("status: ")).unwrap()
}

fn is_halt(status: &str) -> bool {
    ["paused", "blocked"].contains(&status)
}

fn is_closed(status: &str) -> bool {
    STATUSES[3..].contains(&status)
}

fn lifts(from: &str, to: &str) -> bool {
    is_halt(from) && to != from && to != "blocked"
}

fn write(verb: &str, text: &str, change: &Value) -> Value {
    ask(json!({ verb: { "record": { "path": PATH, "text": text }, "change": change } }))
}

/// Whether the hook refuses a commit that changes the plan so, or else deletes it.
fn commit_fails(before: &str, after: Option<&str>) -> bool {
    let changed = json!({ "path": PATH, "blob": after.map(|_| "b"), "added": 1, "removed": 1 });
    let commit = json!({ "changed": [changed], "before": [{ "path": PATH, "text": before }] });
    let records = Vec::from_iter(after.map(|text| json!({ "path": PATH, "text": text })));
    let answer = ask(json!({ "inspect": [{ "root": "", "records": records, "commit": commit }] }));
    answer["issues"].as_array().unwrap().iter().any(|issue| issue["severity"] == "error")
}

fn ask(request: Value) -> Value {
    let asked = json!({ "request": request, "options": { "full": true } });
    let mut call = Call::deserialize(&asked).unwrap();
    loop {
        match handoff::call(call.clone()) {
            Outcome::Answer(answer) => return json!(answer),
            Outcome::Questions(questions) => call.facts.extend(
                questions.into_iter().map(|question| Fact { reply: reply(&question), question }),
            ),
        }
    }
}

fn reply(Question { name, args, .. }: &Question) -> Reply {
    Reply::Value(match name.as_str() {
        "now" => json!("2031-01-01T00:00:00"),
        "user" => json!("Tester"),
        "filesBelow" if args["folder"] == "plan" => json!([PATH, NEWER]),
        "readFile" if args["path"] == PATH || args["path"] == NEWER => {
            json!(Plan::of(&[Row::default()]).0)
        }
        "readFile" => Value::Null,
        _ => return Reply::Missing,
    })
}
