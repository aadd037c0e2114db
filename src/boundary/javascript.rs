//! The wasm-bindgen exports.

use js_sys::{Error, TypeError};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::api::Call;

#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Runs one round of a call. Throws only if the call itself is malformed.
#[wasm_bindgen]
pub fn call(call: JsValue) -> Result<JsValue, Error> {
    let call = Call::deserialize(&from_js(call)?).map_err(misuse)?;
    let outcome = serde_json::to_value(crate::call(call)).map_err(misuse)?;
    outcome.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(misuse)
}

/// Encodes an answer as TOON.
#[wasm_bindgen]
pub fn toon(answer: JsValue) -> Result<String, Error> {
    toon_format::encode_default(&from_js(answer)?).map_err(misuse)
}

/// Going through a generic value keeps unknown keys visible, and compiles each decoder only once.
fn from_js(value: JsValue) -> Result<Value, Error> {
    serde_wasm_bindgen::from_value(value).map_err(misuse)
}

fn misuse(error: impl ToString) -> Error {
    TypeError::new(&error.to_string()).into()
}
