//! The shared cases, natively through `call` and as wasm through the JavaScript boundary.

use serde_json::{Value, json};

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../cases/", $name, ".yaml")))),*]
    };
}

const RECORDED: [(&str, &str); 5] = files!("feature", "progress", "plan", "review", "loop");
const PATHS: [(&str, &str); 8] = files!(
    "paths/checklist",
    "paths/checks",
    "paths/feature-forge",
    "paths/feature-git",
    "paths/progress",
    "paths/plan",
    "paths/review",
    "paths/loop"
);

#[cfg_attr(not(target_arch = "wasm32"), test)]
#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
fn every_case_gets_its_answer() {
    for (file, text) in RECORDED.into_iter().chain(PATHS) {
        let mut cases: Vec<Value> = serde_yaml::from_str(text).unwrap();
        assert!(!cases.is_empty(), "{file}");
        for case in &mut cases {
            let answer = replay(case);
            if std::env::var_os("UPDATE_CASES").is_none() {
                assert_eq!(answer, expected(case), "{file}: {}", case["name"]);
            }
            case["answer"] = answer;
        }
        #[cfg(not(target_arch = "wasm32"))]
        if !file.starts_with("paths/") {
            crate::case::expect_file(file, &cases);
        }
    }
}

/// The core gets only the facts that it asks for, and may ask for no other.
fn replay(case: &Value) -> Value {
    let mut call = json!({ "request": case["request"], "options": case["options"], "facts": [] });
    loop {
        let mut outcome = round(&call);
        let Some(questions) = outcome["questions"].as_array() else {
            return outcome["answer"].take();
        };
        for question in questions {
            let mut facts = case["facts"].as_array().unwrap().iter();
            let fact = facts.find(|fact| fact["question"] == *question);
            let fact = fact.unwrap_or_else(|| panic!("{} lacks {question}", case["name"]));
            call["facts"].as_array_mut().unwrap().push(fact.clone());
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn round(call: &Value) -> Value {
    json!(handoff::call(serde_json::from_value(call.clone()).unwrap()))
}

#[cfg(target_arch = "wasm32")]
fn round(call: &Value) -> Value {
    crate::boundary::through_json(&crate::boundary::call(call).unwrap())
}

#[cfg(not(target_arch = "wasm32"))]
fn expected(case: &Value) -> Value {
    case["answer"].clone()
}

/// JavaScript does not tell `0.0` from `0`.
#[cfg(target_arch = "wasm32")]
fn expected(case: &Value) -> Value {
    use crate::boundary::{through_json, to_js};
    through_json(&to_js(&case["answer"]))
}
