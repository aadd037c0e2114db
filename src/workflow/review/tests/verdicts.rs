//! Reading what a member returns.

use super::*;
use crate::testing::Answer;

fn escalate(mode: &str, verdicts: Value) -> Answer {
    let query = json!({ "mode": mode, "verdicts": verdicts, "members": ["ada", "bob"] });
    review().ask(json!({ "escalate": query }))
}

/// The message of the only issue.
fn fault(mode: &str, verdicts: Value) -> String {
    let answer = escalate(mode, verdicts);
    assert_eq!(items(&answer["issues"]).len(), 1, "{}", *answer);
    answer.message().to_owned()
}

fn ada() -> Value {
    verdict("ada", "pause", &["No auth"])
}

fn ada_with(key: &str, value: Value) -> Value {
    let mut verdict = ada();
    verdict[key] = value;
    verdict
}

#[test]
fn a_bad_verdict_is_refused_with_the_path_of_its_field() {
    let verdicts = [
        verdict("eve", "continue", &[]),
        json!([ada(), verdict("bob", "do not continue", &[])]),
        json!({ "cabinet_member": "ada", "verdict": "" }),
        json!({ "cabinet_member": "ada" }),
        json!({ "verdict": "stop" }),
        ada_with("concerns", json!([{ "description": "x", "severity": "high" }])),
        json!([ada_with("concerns", json!(["x"]))]),
        json!([ada(), ada()]),
        json!({ "cabinet_member": "ada", "verdict": "stop", "concern": [] }),
    ];
    expect![[r#"
        cabinet_member: `eve` is no member of this review; allowed: ada, bob
        [1].verdict: `do not continue` is not allowed; allowed: stop, pause, continue
        verdict: `` is not allowed; allowed: stop, pause, continue
        verdict: it is missing; allowed: stop, pause, continue
        cabinet_member: this must be text that is not empty
        concerns[0].severity: `high` is not allowed; allowed: blocking, advisory
        [0].concerns[0].description: this must be text that is not empty
        cabinet_member: `ada` gives two verdicts
        concern: these would be lost; did you mean `concerns`?
    "#]]
    .assert_eq(&lines(verdicts, |verdicts| fault("full", verdicts)));
}

#[test]
fn an_interactive_verdict_says_what_the_plan_addresses_and_raises_none_of_that() {
    let verdicts = [ada(), ada_with("addressed_by_plan", json!(["no auth."]))];
    expect![[r#"
        addressed_by_plan: an interactive review requires the risks that the plan already handles, even if there are none
        concerns[0].description: `No auth` is listed in addressed_by_plan, so it cannot also be a concern
    "#]]
        .assert_eq(&lines(verdicts, |verdicts| fault("interactive", verdicts)));
}

#[test]
fn a_text_must_hold_one_whole_verdict() {
    let texts = [
        r#"{"cabinet_member": "ada", "verdict": "stop", "verdict": "continue"}"#.to_owned(),
        format!("~~~json\n{}\n~~~\n{}", ada(), verdict("bob", "stop", &[])),
        r#"{"verdict": "#.to_owned(),
    ];
    expect![[r#"
        verdict: the key stands 2 times, and 1 can be read; give each once, and all in fences or none
        verdict: the key stands 2 times, and 1 can be read; give each once, and all in fences or none
        the verdict is not JSON: EOF while parsing a value at line 1 column 12
    "#]]
        .assert_eq(&lines(texts, |text| fault("full", json!(text))));
}

#[test]
fn a_good_verdict_is_read_in_any_wrapping() {
    let json = format!("{:#}", ada());
    for text in [
        format!("\u{feff}{json}"),
        format!("[{json}]"),
        format!("See:\n```js\n{{ a }}\n```\n\n```JSON\r\n{json}\r\n```\nDone"),
        format!("~~~\n{json}\n~~~"),
    ] {
        assert_eq!(escalate("full", json!(text))["owed"], json!(["bob"]), "{text}");
    }
}
