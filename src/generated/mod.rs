//! The files that derive from the Rust types and tables. A test fails when one is stale;
//! `UPDATE_GENERATED=1 cargo test --lib` rewrites them.

mod flags;
mod manual;
mod typescript;
mod wit;

pub use manual::expect_table;

use crate::api::flags::Verb;

const HEADER: &str =
    "// Generated from the Rust source by `UPDATE_GENERATED=1 cargo test --lib`.\n";
/// Each writing verb, with its name and what its input is called.
const VERBS: [(Verb, &str, &str); 3] = [
    (Verb::Init, "init", "Init"),
    (Verb::Set, "set", "Change"),
    (Verb::Decide, "decide", "Decision"),
];

pub struct Callback {
    pub name: &'static str,
    pub doc: &'static str,
    pub args: Vec<(&'static str, String)>,
    pub answer: String,
}

fn expect_file(path: &str, generate: impl Fn(&str) -> String) {
    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    let current = std::fs::read_to_string(&file).unwrap_or_default();
    let expected = generate(&current);
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(file, expected).unwrap();
    } else {
        assert!(current == expected, "{path} is stale; run `UPDATE_GENERATED=1 cargo test --lib`");
    }
}
