//! Every list of verdicts from up to five members, in each mode, against the rules stated afresh. Then
//! every short history of one review in a work tree that keeps changing.

mod halts;

use handoff::api::facts::Question;
use serde_json::{Value, json};

use crate::host::{converse, runs, write_request};
use crate::paths::Shortest;

/// A member may also not have answered.
const ANSWERS: [Option<&str>; 4] = [Some("continue"), Some("pause"), Some("stop"), None];
const DECISIONS: [&str; 6] = ["proceed", "address", "drop", "override", "abort", "cancel"];

fn expected(mode: &str, answers: &[Option<&str>]) -> (&'static str, &'static [&'static str]) {
    let count = |word| answers.iter().filter(|answer| **answer == word).count();
    match mode {
        _ if count(None) > 0 => ("start", &[]),
        _ if answers.is_empty() => ("advance", &[]),
        "advisory" => ("advance", &[]),
        "interactive" => ("stop-ask", &["proceed", "drop", "override", "abort"]),
        _ if count(Some("stop")) > 0 || count(Some("pause")) >= 3 => {
            ("blocked", &["override", "address", "abort"])
        }
        _ if count(Some("pause")) > 0 => ("stop-ask", &["proceed", "address", "abort"]),
        _ => ("advance", &[]),
    }
}

#[test]
fn every_list_of_verdicts_escalates_as_the_rules_say_with_a_record_and_without() {
    let (mut lists, mut shortest) = (0, Shortest::new());
    for (mode, size) in ["full", "interactive", "advisory"]
        .into_iter()
        .flat_map(|mode| (0..=5).map(move |size| (mode, size)))
    {
        let members: Vec<_> = (0..size).map(|at| format!("m{at}")).collect();
        let fresh = begin(mode, &members);
        for choice in 0..ANSWERS.len().pow(size) {
            let answers: Vec<_> = (0..size)
                .map(|at| ANSWERS[choice / ANSWERS.len().pow(at) % ANSWERS.len()])
                .collect();
            let answer = check(mode, &members, &answers, &fresh);
            shortest.offer(&answer, || (mode, members.clone(), answers, answer["text"].clone()));
            lists += 1;
        }
    }
    println!("review: {lists} lists of verdicts");
    shortest.publish("review", |(mode, members, answers, text)| {
        check(mode, members, answers, &begin(mode, members));
        call(json!({ "show": record(text) }));
    });
}

fn begin(mode: &str, members: &[String]) -> Value {
    let init = json!({ "kind": "review", "scope": "pre-impl", "mode": mode, "members": members, "about": "Work" });
    call(json!({ "init": { "record": record(&Value::Null), "change": init } }))
}

fn check(mode: &str, members: &[String], answers: &[Option<&str>], fresh: &Value) -> Value {
    let verdict = |(member, answer): (&String, &Option<&str>)| {
        Some(
            json!({ "cabinet_member": member, "verdict": (*answer)?, "addressed_by_plan": [], "concerns": [{ "description": "A risk" }] }),
        )
    };
    let verdicts: Vec<_> = members.iter().zip(answers).filter_map(verdict).collect();
    let owed: Vec<_> = members
        .iter()
        .zip(answers)
        .filter(|(_, answer)| answer.is_none())
        .map(|(member, _)| member)
        .collect();
    let ((action, decisions), context) = (expected(mode, answers), format!("{mode} {answers:?}"));

    let plain =
        call(json!({ "escalate": { "mode": mode, "verdicts": verdicts, "members": members } }));
    assert_eq!(
        json!([plain["action"], plain["decisions"], plain["owed"]]),
        json!([action, decisions, owed]),
        "{context}"
    );
    let order: Vec<_> = each(&plain["concerns"], "verdict");
    let worst_first = ["stop", "pause", "continue"]
        .map(|word| answers.iter().flatten().filter(move |answer| **answer == word));
    assert_eq!(
        json!(order),
        json!(worst_first.into_iter().flatten().collect::<Vec<_>>()),
        "{context}"
    );

    let recorded = call(
        json!({ "set": { "record": record(&fresh["text"]), "change": { "verdict": verdicts } } }),
    );
    let answer = if verdicts.is_empty() { fresh } else { &recorded };
    assert_eq!(
        json!([answer["resolution"]["action"], each(&answer["steps"], "member")]),
        json!([action, owed]),
        "{context}"
    );
    let choices = runs(&answer["choices"]);
    assert_eq!(
        choices.iter().map(|run| run.split(' ').nth(3).unwrap()).collect::<Vec<_>>(),
        decisions,
        "{context}"
    );
    assert!(runs(&answer["help"]).iter().all(|run| !run.contains(" decide ")), "{context}");
    let count = |word| answers.iter().filter(|answer| **answer == Some(word)).count();
    if mode == "full" && (count("stop") > 0 || count("pause") >= 3) {
        let rescope = json!({ "record": record(&answer["text"]), "change": { "files": "a.js" } });
        assert_eq!(call(json!({ "set": rescope }))["resolution"]["action"], "blocked", "{context}");
    }
    if owed.is_empty() {
        DECISIONS
            .into_iter()
            .for_each(|decision| check_decision(decision, action, decisions, &answer["text"]));
    }
    answer.clone()
}

/// What is offered works once. Of the rest a cancel does, and an override where something is in the way.
fn check_decision(decision: &str, action: &str, offered: &[&str], text: &Value) {
    let decide = |text| {
        call(write_request(&["handoff", "decide", "R", decision, "--reason", "why"], record(text)))
    };
    let answer = decide(text);
    let is_unlisted = decision == "cancel" || (decision == "override" && action != "advance");
    if !offered.contains(&decision) && !is_unlisted {
        return assert_eq!(
            answer["issues"][0]["rule"], "decision-not-applicable",
            "{decision}: {text}"
        );
    }
    let outcome = match decision {
        "proceed" | "override" => "advance",
        "address" => "resume",
        "cancel" => "report-and-stop",
        _ => "blocked",
    };
    assert_eq!(answer["resolution"]["action"], outcome, "{decision}: {text}");
    assert_eq!(decide(&answer["text"])["changed"], false, "{decision}: {text}");
}

fn each(rows: &Value, key: &str) -> Vec<Value> {
    rows.as_array().into_iter().flatten().map(|row| row[key].clone()).collect()
}

fn record(text: &Value) -> Value {
    json!({ "path": "docs/handoffs/reviews/R.md", "text": text })
}

fn call(request: Value) -> Value {
    let fact = |Question { name, .. }: &Question| match name.as_str() {
        "now" => json!("2031-01-01T00:00:00Z"),
        "user" => json!("Tester"),
        "fileExists" | "ignored" => json!(false),
        "filesBelow" | "records" => json!([]),
        "readFile" | "fileAt" | "repository" | "changedPaths" => Value::Null,
        _ => panic!("the model has no {name}"),
    };
    converse(request, "", &fact, &|_| false).answer
}
