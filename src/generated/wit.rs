//! The host's callbacks, as the component's imports.

use std::fmt::Write;

use super::{Callback, expect_file};
use crate::api::facts::callbacks;

const MARK: &str = "  // Generated from the Rust source, to the end of this interface.\n";
const KEYWORDS: [&str; 1] = ["from"];

#[test]
fn component_imports_are_current() {
    let mut imports = MARK.to_owned();
    for Callback { name, doc, args, answer } in callbacks(&ts_rs::Config::new()) {
        let args: Vec<_> = args
            .iter()
            .map(|(name, kind)| format!("{}: {}", identifier(name), type_of(kind)))
            .collect();
        let (name, args, answer) = (identifier(name), args.join(", "), type_of(&answer));
        let doc = doc.replace("null", "none").replace("Null", "None");
        writeln!(
            imports,
            "\n  /// {doc}\n  {name}: func({args}) -> result<{answer}, unavailable>;"
        )
        .unwrap();
    }
    expect_file("src/boundary/component/handoff.wit", |wit| {
        let (before, rest) = wit.split_once(MARK).unwrap();
        format!("{before}{imports}}}\n\nworld{}", rest.split_once("}\n\nworld").unwrap().1)
    });
}

fn identifier(name: &str) -> String {
    let kebab =
        |c: char| if c.is_uppercase() { format!("-{}", c.to_lowercase()) } else { c.into() };
    let escape = if KEYWORDS.contains(&name) { "%" } else { "" };
    format!("{escape}{}", name.chars().map(kebab).collect::<String>())
}

/// From a TypeScript type. A type in WIT cannot share the name of a function.
fn type_of(kind: &str) -> String {
    if let Some(some) = kind.strip_suffix(" | null") {
        return format!("option<{}>", type_of(some));
    }
    if let Some(item) = kind.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>')) {
        return format!("list<{}>", type_of(item));
    }
    let name = match kind {
        "string" => "string",
        "boolean" => "bool",
        "number" => "u32",
        "Authorship" => "authorship-info",
        "Branch" => "branch-tips",
        "ChangedFile" => "changed-file",
        "ChangedPath" => "changed-path",
        "Commit" => "commit-changes",
        "CommitNode" => "commit-node",
        "CommitPaths" => "commit-paths",
        "Content" => "content",
        "Forge" => "forge-info",
        "PatchId" => "patch-id",
        "PullRequest" => "pull-request-info",
        "ReflogEntry" => "reflog-entry",
        "Repository" => "checkout",
        "Source" => "document",
        "Tip" => "tip",
        "Version" => "version",
        "Worktree" => "worktree",
        _ => panic!("{kind} has no type in the component"),
    };
    name.to_owned()
}
