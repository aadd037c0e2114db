//! The manual's reference tables, and the rules as an editor explains them.

use std::fmt::Write;

use super::flags::{DECISION, about};
use super::{Callback, HEADER, VERBS, expect_file};
use crate::api::facts::callbacks;
use crate::api::flags::{Flag, KIND};
use crate::engine::catalogue::KINDS;
use crate::issue::RULES;

#[test]
fn reference_tables_are_current() {
    for kind in KINDS {
        let rows = VERBS.into_iter().flat_map(|(verb, name, _)| {
            let flags = kind.workflow.flags(verb).iter();
            flags.filter(|flag| flag.key != KIND.key).map(move |flag| flag_row(name, flag))
        });
        let header = format!("| Command | Flag of a `{}` record | Effect |", kind.name());
        expect_table("docs/commands.md", &header, rows);
    }

    let rules =
        RULES.iter().map(|(rule, summary)| format!("| `{}` | {} |", rule.code(), summary.trim()));
    expect_table("docs/rules.md", "| Rule | Raised when |", rules);

    let callbacks =
        callbacks(&ts_rs::Config::new()).into_iter().map(|Callback { name, doc, args, .. }| {
            let args: Vec<_> = args.iter().map(|(name, _)| *name).collect();
            let question =
                if args.is_empty() { String::new() } else { format!("{{ {} }}", args.join(", ")) };
            format!("| `{name}({question})` | {doc} |")
        });
    expect_table("docs/library.md", "| Callback | Gives |", callbacks);
}

fn flag_row(verb: &str, flag: &Flag) -> String {
    let name = flag.key.replace('_', "-");
    let spelt = match flag.value {
        _ if flag.key == DECISION => format!("<{DECISION}>"),
        "" => format!("--{name}"),
        value => format!("--{name} <{value}>"),
    };
    format!("| `{verb}` | `{spelt}` | {} |", about(flag).replace('<', "\\<"))
}

#[test]
fn rule_summaries_are_current() {
    let mut out = format!("{HEADER}\nimport type {{ Rule }} from \"../lib/types.generated.js\";\n");
    out += "\nexport const RULES: Record<Rule, string> = {\n";
    for (rule, summary) in RULES {
        writeln!(out, "  {:?}: {:?},", rule.code(), summary.trim()).unwrap();
    }
    expect_file("js/lsp/rules.generated.ts", |_| out.clone() + "};\n");
}

/// Replaces the rows under a table's header.
pub fn expect_table(path: &str, header: &str, rows: impl Iterator<Item = String>) {
    let rule = "|---".repeat(header.matches('|').count() - 1) + "|";
    let rows: Vec<_> = rows.collect();
    expect_file(path, |page| {
        let (before, table) =
            page.split_once(header).unwrap_or_else(|| panic!("{path} lacks {header}"));
        let after =
            table.split_once("\n\n").map_or(String::new(), |(_, after)| format!("\n{after}"));
        format!("{before}{header}\n{rule}\n{}\n{after}", rows.join("\n"))
    });
}
