//! A case as the Rust tests read and write it. `README.md` describes the files.

use std::fmt::Write;

use serde_json::Value;

/// Fails if the file is not these cases. With `UPDATE_CASES` set, makes it so.
pub fn expect_file(name: &str, cases: &[Value]) {
    let file = format!("{}/tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_CASES").is_some() {
        return std::fs::write(file, layout(cases)).unwrap();
    }
    let is_current = std::fs::read_to_string(&file).is_ok_and(|text| text == layout(cases));
    assert!(is_current, "{file} is stale; run the test with UPDATE_CASES=1, and read the diff");
}

/// One line for each key and each fact, so that a diff shows what has changed.
fn layout(cases: &[Value]) -> String {
    let mut out = String::new();
    for case in cases {
        let fields = case.as_object().unwrap().iter().map(|(key, value)| match value.as_array() {
            Some(facts) if !facts.is_empty() => {
                let lines: Vec<_> = facts.iter().map(|fact| format!("      {fact}")).collect();
                format!("    {key:?}: [\n{}\n    ]", lines.join(",\n"))
            }
            _ => format!("    {key:?}: {value}"),
        });
        write!(out, ",\n  {{\n{}\n  }}", fields.collect::<Vec<_>>().join(",\n")).unwrap();
    }
    format!("[{}\n]\n", out.trim_start_matches(','))
}
