//! What only exists in wasm: the values that cross to JavaScript.

use handoff::boundary::javascript::{converse, toon};
use handoff::boundary::verb_of;
use js_sys::{JSON, TypeError};
use serde_json::{Value, json};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{PATH, record};

pub fn to_js(value: &Value) -> JsValue {
    JSON::parse(&value.to_string()).unwrap()
}

/// A `Map` or an `undefined` would not survive this.
pub fn through_json(value: &JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(value).unwrap())).unwrap()
}

/// One round through the export that the request names.
pub fn call(call: &Value) -> Result<JsValue, js_sys::Error> {
    let (verb, request) = verb_of(call["request"].clone()).unwrap();
    let mut call = call.clone();
    call["request"] = request;
    converse(verb, to_js(&call))
}

#[test]
fn questions_and_answers_are_plain_data() {
    let mut request = json!({ "request": { "show": { "path": PATH, "text": record("") } }, "options": { "full": true }, "facts": [] });
    let answer = loop {
        let outcome = through_json(&call(&request).unwrap());
        let Some(questions) = outcome["questions"].as_array() else {
            break outcome["answer"].clone();
        };
        let facts =
            questions.iter().map(|question| json!({ "question": question, "reply": "missing" }));
        request["facts"].as_array_mut().unwrap().extend(facts);
    };
    assert_eq!(
        request["facts"][0]["question"],
        json!({ "name": "deletions", "args": { "path": PATH } })
    );
    assert_eq!(answer["resolution"]["action"], "start");
    assert_eq!(answer["state"].get("active_pr"), Some(&Value::Null));
}

#[test]
fn a_malformed_call_is_a_type_error() {
    for malformed in
        [json!({ "request": { "show": 1 } }), json!({ "request": { "show": null }, "facts": 1 })]
    {
        assert!(call(&malformed).unwrap_err().is_instance_of::<TypeError>());
    }
}

#[test]
fn toon_quotes_what_would_read_as_a_number() {
    let answer = to_js(&json!({ "phase": 2, "commits": ["12e4567", "abc1234"] }));
    assert_eq!(toon(answer).unwrap(), "phase: 2\ncommits[2]: \"12e4567\",abc1234");
}
