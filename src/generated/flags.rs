//! The flags of `init`, `set` and `decide`, for the command line and for MCP.

use std::fmt::Write;

use super::{HEADER, VERBS, expect_file};
use crate::api::flags::{Flag, KIND, Takes, Verb};
use crate::engine::catalogue::{DEFAULT, KINDS};

/// The command line takes this by its place, and not as a flag.
pub const DECISION: &str = "decision";

#[test]
fn command_line_flags_are_current() {
    let mut out = format!("{HEADER}\nimport type {{ Kind }} from \"../lib/types.generated.js\";\n");
    out += "import type { Flag } from \"./flag.js\";\n";
    for (verb, name, _) in VERBS {
        let name = name.to_uppercase();
        writeln!(out, "\nexport const {name}_FLAGS: Flag[] = [").unwrap();
        for (flag, about) in command_flags(verb) {
            writeln!(out, "  {},", literal(flag, &about)).unwrap();
        }
        writeln!(out, "];\n\nexport const {name}_FLAGS_BY_KIND: Record<Kind, Flag[]> = {{")
            .unwrap();
        for kind in KINDS {
            writeln!(out, "  {}: [", kind.name()).unwrap();
            for flag in kind.workflow.flags(verb).iter().filter(|flag| flag.key != DECISION) {
                writeln!(out, "    {},", literal(flag, &about(flag))).unwrap();
            }
            out += "  ],\n";
        }
        out += "};\n";
    }
    expect_file("js/hints/flags.generated.ts", |_| out.clone());
}

fn literal(flag: &Flag, about: &str) -> String {
    let (name, takes) = (flag.key.replace('_', "-"), command_line_form(flag.takes));
    format!("{{ name: {name:?}, takes: {takes:?}, value: {:?}, about: {about:?} }}", flag.value)
}

/// The core names an unknown key and suggests the nearest, so these schemas let one through. Each key
/// has one type, since Gemini models reject a list of them.
#[test]
fn mcp_schemas_are_current() {
    let mut out = format!(
        "{HEADER}\nimport type {{ JsonSchemaType }} from \"@modelcontextprotocol/server\";\n"
    );
    for (verb, name, _) in VERBS.into_iter().filter(|(verb, ..)| *verb != Verb::Decide) {
        writeln!(out, "\nexport const {}_SCHEMA: JsonSchemaType = {{", name.to_uppercase())
            .unwrap();
        out += "  type: \"object\",\n  properties: {\n";
        for (flag, _) in command_flags(verb) {
            let schema = match flag.takes {
                Takes::Nothing => r#"type: "boolean""#,
                Takes::Number => r#"type: "integer""#,
                Takes::Text
                | Takes::LongText
                | Takes::NumberOrText
                | Takes::OneOf(_)
                | Takes::File => r#"type: "string""#,
                Takes::List | Takes::OneOrMore => r#"type: "array", items: { type: "string" }"#,
            };
            writeln!(out, "    {}: {{ {schema} }},", flag.key).unwrap();
        }
        out += "  },\n};\n";
    }
    expect_file("js/mcp/schemas.generated.ts", |_| out.clone());
}

/// A verb's flags for all kinds, each once, with what it does for each. The decision is no flag there.
fn command_flags(verb: Verb) -> Vec<(&'static Flag, String)> {
    let tables: Vec<_> = KINDS.iter().map(|kind| kind.workflow.flags(verb)).collect();
    let mut merged: Vec<(&Flag, String)> = Vec::new();
    for flag in tables.iter().copied().flatten().filter(|flag| flag.key != DECISION) {
        let uses = KINDS.iter().zip(&tables).filter_map(|(kind, table)| {
            Some((kind, about(table.iter().find(|own| own.key == flag.key)?)))
        });
        let uses: Vec<_> = uses.collect();
        let is_common =
            uses.len() == tables.len() && uses.iter().all(|(_, own)| *own == about(flag));
        let each: Vec<_> =
            uses.iter().map(|(kind, about)| format!("({}) {about}", kind.name())).collect();
        match merged.iter().find(|(known, _)| known.key == flag.key) {
            Some((known, _)) => assert_eq!(
                command_line_form(known.takes),
                command_line_form(flag.takes),
                "{}",
                flag.key
            ),
            None => merged.push((flag, if is_common { about(flag) } else { each.join(". ") })),
        }
    }
    merged
}

fn command_line_form(takes: Takes) -> &'static str {
    match takes {
        Takes::Nothing => "nothing",
        Takes::LongText => "long-text",
        Takes::File => "file",
        Takes::List | Takes::OneOrMore => "list",
        _ => "text",
    }
}

pub fn about(flag: &Flag) -> String {
    match flag.takes {
        _ if flag.key == KIND.key => {
            let names: Vec<_> = KINDS.iter().map(|kind| kind.name()).collect();
            format!("{}: {} (default: {})", flag.about, names.join(", "), DEFAULT.name())
        }
        Takes::OneOf(words) if words.len() > 1 => format!("{}: {}", flag.about, words.join(", ")),
        _ => flag.about.to_owned(),
    }
}
