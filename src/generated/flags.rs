//! The flags of `init`, `set` and `decide`, for the command line and for MCP.

use std::fmt::Write;

use super::{HEADER, VERBS, expect_file};
use crate::api::Kind;
use crate::api::flags::{Flag, Takes};

#[test]
fn command_line_flags_are_current() {
    let mut out = format!("{HEADER}\nimport type {{ Flag }} from \"./flags.js\";\n");
    for (verb, _, flags) in VERBS {
        writeln!(out, "\nexport const {}_FLAGS: Flag[] = [", verb.to_uppercase()).unwrap();
        for (flag, about) in command_flags(flags) {
            let takes = command_line_form(flag.takes);
            let (name, value) = (flag.key.replace('_', "-"), flag.value);
            writeln!(
                out,
                "  {{ name: {name:?}, takes: {takes:?}, value: {value:?}, about: {about:?} }},"
            )
            .unwrap();
        }
        out += "];\n";
    }
    expect_file("js/cli/flags.generated.ts", |_| out.clone());
}

/// The core names an unknown key and suggests the nearest, so these schemas let one through.
#[test]
fn mcp_schemas_are_current() {
    let mut out = format!(
        "{HEADER}\nimport type {{ JsonSchemaType }} from \"@modelcontextprotocol/server\";\n"
    );
    for (verb, _, flags) in VERBS.into_iter().filter(|(verb, ..)| *verb != "decide") {
        writeln!(out, "\nexport const {}_SCHEMA: JsonSchemaType = {{", verb.to_uppercase())
            .unwrap();
        out += "  type: \"object\",\n  properties: {\n";
        for (flag, _) in command_flags(flags) {
            let schema = match flag.takes {
                Takes::Nothing => r#"type: "boolean""#,
                Takes::Number | Takes::NumberOrText => r#"type: ["string", "integer"]"#,
                Takes::Text | Takes::LongText | Takes::OneOf(_) => r#"type: "string""#,
                Takes::File => r#"type: ["string", "object"]"#,
                Takes::List | Takes::OneOrMore => {
                    r#"type: ["string", "array"], items: { type: "string" }"#
                }
            };
            writeln!(out, "    {}: {{ {schema} }},", flag.key).unwrap();
        }
        out += "  },\n};\n";
    }
    expect_file("js/mcp/schemas.generated.ts", |_| out.clone());
}

/// A verb's flags for all kinds, each once, with what it does for each. The decision is no flag there.
pub fn command_flags(tables: [&[Flag]; Kind::ALL.len()]) -> Vec<(&Flag, String)> {
    let mut merged: Vec<(&Flag, String)> = Vec::new();
    for flag in tables.into_iter().flatten().filter(|flag| flag.key != "decision") {
        let uses = Kind::ALL.into_iter().zip(tables).filter_map(|(kind, table)| {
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

fn about(flag: &Flag) -> String {
    match flag.takes {
        Takes::OneOf(words) if words.len() > 1 => format!("{}: {}", flag.about, words.join(", ")),
        _ => flag.about.to_owned(),
    }
}
