//! Any frontmatter and any value: an edit sets its own keys, and moves nothing else.

#![no_main]

use handoff_fuzz::Case;
use serde_json::json;
use serde_yaml::Mapping;

const BODY: &str = "---\n\nProse.\n";

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((case, yaml, reason)) = Case::read(input) else { return };
    let change = json!({ "status": "blocked", "reason": reason, "layers": "unit,e2e" });
    let Some(written) = case.set(&format!("---\n{yaml}\n{BODY}"), change) else { return };
    assert!(written.contains(BODY), "{written}");

    let others = |yaml: &str| {
        let mut keys: Mapping = serde_yaml::from_str(yaml).ok()?;
        // A key is ours however it is capitalised or joined.
        keys.retain(|key, _| {
            let letters =
                key.as_str().unwrap_or_default().replace(['_', '-', ' '], "").to_lowercase();
            !["phasestatus", "blockedreason", "layers"].contains(&letters.as_str())
        });
        Some(keys)
    };
    let closes_early =
        yaml.split(['\n', '\r']).any(|line| line.starts_with("---") || line.starts_with("..."));
    if let (Some(before), false) = (others(&format!("{yaml}\n")), closes_early) {
        let after =
            written.strip_prefix("---\n").and_then(|rest| rest.split_once(&format!("\n{BODY}")));
        assert_eq!(
            after.and_then(|(yaml, _)| others(&format!("{yaml}\n"))),
            Some(before),
            "{written}"
        );
    }
});
