//! What CI says of each record that honest commands can make, and what a cancel does to it.

use handoff::api::facts::Question;
use serde_json::{Value, json};

use super::git::RECORD;
use super::invariants::{is_finished, runs};
use super::world::World;
use crate::host::converse;

/// `world` has the latest copy in its work tree, and `first` is the text that `init` wrote.
pub fn check(world: &World, answer: &Value, first: &str) -> Result<(), String> {
    let Some(text) = world.git.working.as_deref() else { return Ok(()) };
    let expect = |what: &str, before: &str, after: Option<&str>, expected: &[&str]| {
        let rules = broken_by_squash(world, before, after);
        if rules == expected { Ok(()) } else { Err(format!("{what} breaks {rules:?}:\n{text}")) }
    };
    let state = &answer["state"];
    expect("a squash of honest moves", first, Some(text), &[])?;
    if state["phase"] == 1 && state["phase_status"] == "not_started" {
        let jumped =
            text.replace("phase: 1", "phase: 4").replace("commit: null", "commit: c0000000");
        expect("a jump by hand", first, Some(&jumped), &["phase-skipped"])?;
    }
    let is_blocked = state["phase_status"] == "blocked";
    expect("a deletion", text, None, if is_blocked { &["record-deleted"] } else { &[] })?;

    let mut cancelled = world.clone();
    cancelled.run("handoff decide F cancel --reason Dropped")?;
    let answer = cancelled.show(&|_| false).answer;
    runs(&answer["help"]).into_iter().try_for_each(|run| cancelled.run(run).map(drop))?;
    let keeps_branches = cancelled.git.local.keys().eq(world.git.local.keys());
    let has_reason = answer["remarks"].to_string().contains("Dropped");
    if !(is_finished(&answer) && cancelled.git.is_clean() && keeps_branches && has_reason) {
        return Err(format!("a cancel does not end the feature and save it: {answer}"));
    }
    expect("a deletion after a cancel", cancelled.git.working.as_deref().unwrap(), None, &[])
}

/// The rules that a range of one commit breaks, which takes the record from one text to the other.
fn broken_by_squash(world: &World, before: &str, after: Option<&str>) -> Vec<String> {
    let file = json!({ "path": RECORD, "blob": after.map(|_| "b"), "added": 1, "removed": 1 });
    let fact = |Question { name, args, .. }: &Question| match name.as_str() {
        "fileAt" if args["commit"] == "tip" => json!(after),
        "fileAt" => json!(before),
        "readFile" => json!(after),
        "history" => json!([{ "id": "tip", "files": [file] }]),
        "filesBelow" | "trackedBelow" => json!([]),
        _ => panic!("the model has no {name}"),
    };
    let source = |text: &str| json!({ "path": RECORD, "text": text });
    let range = json!({ "base": "base", "tip": "tip" });
    let commit = json!({ "changed": [file], "before": [source(before)], "range": range });
    let records = Vec::from_iter(after.map(source));
    let project =
        json!({ "root": "", "config": world.config, "records": records, "commit": commit });
    let answer = converse(json!({ "inspect": [project] }), world.config, &fact, &|_| false).answer;
    let issues = answer["issues"].as_array().unwrap();
    issues.iter().map(|issue| issue["rule"].as_str().unwrap().to_owned()).collect()
}
