//! What the wasm-bindgen exports share.

use js_sys::{Error, TypeError};
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::verbs::Verb;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Runs one round of a verb. Throws only if the call itself is malformed.
pub fn converse(verb: Verb, call: JsValue) -> Result<JsValue, Error> {
    let call = serde_json::from_value(from_js(call)?).map_err(misuse)?;
    let outcome = verb(call).map_err(misuse)?;
    outcome.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(misuse)
}

/// Encodes an answer as TOON.
#[wasm_bindgen]
pub fn toon(answer: JsValue) -> Result<String, Error> {
    toon_format::encode_default(&from_js(answer)?).map_err(misuse)
}

/// Going through a generic value keeps unknown keys visible.
fn from_js(value: JsValue) -> Result<Value, Error> {
    serde_wasm_bindgen::from_value(value).map_err(misuse)
}

fn misuse(error: impl ToString) -> Error {
    TypeError::new(&error.to_string()).into()
}
