//! The files that derive from the Rust types and tables. A test fails when one is stale;
//! `UPDATE_GENERATED=1 cargo test --lib` rewrites them.

mod flags;
mod manual;
mod typescript;
mod wit;

use crate::api::Kind;
use crate::api::flags::Flag;
use crate::workflow::feature::fields as feature;
use crate::workflow::plan::flags as plan;
use crate::workflow::progress::change as progress;
use crate::workflow::review::change as review;
use crate::workflow::task_loop::change as task_loop;

const HEADER: &str =
    "// Generated from the Rust source by `UPDATE_GENERATED=1 cargo test --lib`.\n";
/// Each verb, what its input is called, and its flags for each kind.
const VERBS: [(&str, &str, [&[Flag]; Kind::ALL.len()]); 3] = [
    (
        "init",
        "Init",
        [
            feature::INIT_FLAGS,
            progress::INIT_FLAGS,
            plan::INIT_FLAGS,
            review::INIT_FLAGS,
            task_loop::INIT_FLAGS,
        ],
    ),
    (
        "set",
        "Change",
        [
            feature::SET_FLAGS,
            progress::SET_FLAGS,
            plan::SET_FLAGS,
            review::SET_FLAGS,
            task_loop::SET_FLAGS,
        ],
    ),
    (
        "decide",
        "Decision",
        [
            feature::DECIDE_FLAGS,
            progress::DECIDE_FLAGS,
            plan::DECIDE_FLAGS,
            review::DECIDE_FLAGS,
            task_loop::DECIDE_FLAGS,
        ],
    ),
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
