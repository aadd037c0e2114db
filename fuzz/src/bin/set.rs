//! Any record and any change: no panic, and what is written opens again.

#![no_main]

use handoff_fuzz::Scene;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((scene, text, change)) = Scene::read(input) else { return };
    if let Ok(change) = serde_json::from_str(change) {
        scene.set(text, change);
    }
});
