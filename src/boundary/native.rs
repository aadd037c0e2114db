//! The way in for Rust callers, such as the tests and the fuzz targets, who name the verb in the request.

use serde_json::{Value, json};

use super::verbs::{VERBS, Verb};
use crate::api::{Call, Failure, Outcome};
use crate::words::spells;

/// Runs one round of a request such as `{ "show": ... }` or `{ "plan": { "ready": ... } }`.
pub fn call(call: Call) -> Outcome {
    let Some((verb, request)) = verb_of(call.request) else {
        return malformed("the request names no verb".to_owned());
    };
    verb(Call { request, ..call }).unwrap_or_else(|error| malformed(error.to_string()))
}

/// The verb that a request's outer keys name, and what is inside them.
pub fn verb_of(mut request: Value) -> Option<(Verb, Value)> {
    let mut name = String::new();
    loop {
        let Value::Object(keys) = request else { return None };
        let (key, inside) = keys.into_iter().next()?;
        name += &key;
        if let Some((_, verb)) = VERBS.iter().find(|(known, _)| spells(&name, known)) {
            return Some((*verb, inside));
        }
        request = inside;
    }
}

fn malformed(message: String) -> Outcome {
    Outcome::Answer(json!(Failure::usage(message)))
}
