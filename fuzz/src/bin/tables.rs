//! Any plan or progress file and any text for a cell: a new row or a note costs no other line.

#![no_main]

use handoff_fuzz::{Scene, keeps_lines};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((scene, text, cell)) = Scene::read(input) else { return };
    for change in [json!({ "add_task": cell }), json!({ "note": cell })] {
        if let Some(written) = scene.set(text, change) {
            let is_stamp = |line: &str| line.to_lowercase().contains("updated");
            assert!(
                keeps_lines(text, &written, |line| is_stamp(line) || line.contains('_')),
                "{written}"
            );
        }
    }
    scene.set(text, json!({ "task": 1, "status": "failed", "reason": cell }));
    scene.set(text, json!({ "task": "T1", "status": "done", "note": cell }));
});
