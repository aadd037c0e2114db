//! Any record and any change: no panic, and what is written opens again.

#![no_main]

use handoff_fuzz::Case;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((case, text, change)) = Case::read(input) else { return };
    if let Ok(change) = serde_json::from_str(change) {
        case.set(text, change);
    }
});
