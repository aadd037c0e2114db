//! Any task file and any task: a write changes what is in the boxes, and no other byte.

#![no_main]

use handoff_fuzz::Case;
use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((case, text, task)) = Case::read(input) else { return };
    for status in ["in-progress", "done"] {
        if let Some(written) = case.set(text, json!({ "task": task, "status": status })) {
            assert_eq!(without_marks(&written), without_marks(text));
        }
    }
});

/// Empties each pair of brackets that holds one character, with or without spaces around it.
fn without_marks(text: &str) -> String {
    let emptied = |piece: &str| {
        let is_box = |at: &usize| piece[at + 1..].trim().chars().count() <= 1;
        let opening = piece.match_indices('[').map(|(at, _)| at).find(is_box);
        piece[..opening.map_or(piece.len(), |at| at + 1)].to_owned()
    };
    text.split(']').map(emptied).collect::<Vec<_>>().join("]")
}
