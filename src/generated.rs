//! The files that derive from the Rust types and tables. A test fails when one is stale;
//! `UPDATE_GENERATED=1 cargo test --lib` rewrites them.

use std::fmt::Write;

use ts_rs::TS;

use crate::api::flags::{Flag, Takes};
use crate::api::*;
use crate::facts::*;
use crate::issue::{Issue, RULES, Rule, Severity};
use crate::workflow::feature::fields::{self as feature, Key};
use crate::workflow::feature::values::{Shape, Status};
use crate::workflow::plan::{change as plan, views::WORDS};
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

#[test]
fn typescript_types_are_current() {
    let config = ts_rs::Config::new();
    let mut out = HEADER.to_owned();
    macro_rules! declare {
        ($($type:ty),*) => {$(
            writeln!(out, "\n{}export {}", <$type>::docs().unwrap_or_default(), <$type>::decl(&config)).unwrap();
        )*};
    }
    declare!(Request, crate::api::Write, ProjectFiles, Options, Shell, Source, Content, Unreadable);
    declare!(
        ShowAnswer,
        WriteAnswer,
        Resolution,
        Action,
        RecordRef,
        Kind,
        Hint,
        FieldChange,
        FeatureState
    );
    declare!(
        ListAnswer,
        ListRow,
        ValidateAnswer,
        Omitted,
        Layout,
        ForgeChoice,
        Failure,
        FailureCode
    );
    declare!(Issue, Severity, Rule, Skipped, Pattern, Comparison, CommitRange, Commit, ChangedFile);
    declare!(ProgressState, TaskState, TaskStatus, Gate, Step, StepKind, Review, ReviewedFile);
    declare!(PlanState, PlanBrief, PlanTask, PlanAttempt, PlanCriterion, ReadyTask, PlanRequest);
    declare!(PlansAnswer, PlanRow, ReadyAnswer, AgentsAnswer, StatusAnswer);
    declare!(ReviewState, MemberState, RaisedConcern, Briefs, Brief, ScopedMaterial);
    declare!(SelectQuery, Selection, Chosen, EscalateQuery, Escalation, DeltaQuery, MergeDelta);
    declare!(LoopState, LoopTask, LoopTaskStatus, InFlight, StepMode, Companion, LoopRequest);
    declare!(TasksAnswer, TaskRow, Overlap, Developers, GraphSummary, StatsAnswer, Figures);
    declare!(HistoryAnswer, VerifyQuery, VerifyOrder, CommandRun, VerifyAnswer);
    declare!(Overview, OverviewRow, Attention, Tally, TrackPhase, PhaseStanding);
    declare!(Diagnosis, Mark, Explanation, Term, TermRole, Place, Span, Position);
    declare!(Chronicle, Shift, Moment, CapChange, Ruling);
    for (name, words) in WORDS {
        writeln!(out, "\nexport type {name} = {};", union(words)).unwrap();
    }
    declare!(
        Repository,
        Branch,
        Copies,
        Version,
        Tip,
        Worktree,
        Deletion,
        Landing,
        Forge,
        PullRequest,
        PullRequestState
    );

    out += "\n/** Another kind's keys are declared absent, so that any key can be read without narrowing. */\n";
    out += "export type State = Alone<FeatureState> | Alone<ProgressState> | Alone<PlanState> | Alone<ReviewState> | Alone<LoopState>;\n";
    out += "\ntype Alone<Own> = Own & { [Key in Exclude<keyof FeatureState | keyof ProgressState | keyof PlanState | keyof ReviewState | keyof LoopState, keyof Own>]?: never };\n";
    out += "\n/** What the core may ask. A missing, throwing or timed-out callback answers \"unavailable\". */\nexport interface Host {\n";
    for Callback { name, doc, args, answer } in callbacks(&config) {
        let args: Vec<_> = args.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let question = if args.is_empty() {
            String::new()
        } else {
            format!("question: {{ {} }}", args.join("; "))
        };
        writeln!(out, "  /** {doc} */\n  {name}?: ({question}) => {answer} | Promise<{answer}>;")
            .unwrap();
    }
    out += "}\n\nexport interface FeatureFields {\n";
    for key in Key::ALL {
        let kind = match key.shape() {
            Shape::Count | Shape::Ordinal | Shape::Pr => "number".to_owned(),
            Shape::Text | Shape::Path | Shape::Branch | Shape::Commit => "string".to_owned(),
            Shape::Status => union(&Status::NAMES),
            Shape::Layers => "string[]".to_owned(),
            Shape::FinalPr => "number | \"local\"".to_owned(),
        };
        let null = if key.is_required() { "" } else { " | null" };
        let optional = if *key == Key::Tasks { "?" } else { "" };
        writeln!(out, "  /** {} */\n  {}{optional}: {kind}{null};", key.about(), key.name())
            .unwrap();
    }
    out += "}\n";
    let inputs = VERBS.into_iter().flat_map(|(_, noun, flags)| {
        Kind::ALL.into_iter().zip(flags).map(move |(kind, flags)| (kind, noun, flags))
    });
    for (record, noun, flags) in inputs {
        writeln!(out, "\nexport interface {record:?}{noun} {{").unwrap();
        for Flag { key, takes, about, .. } in flags {
            let kind = match takes {
                _ if *key == "kind" => union(&[record.name()]),
                Takes::Nothing => "boolean".to_owned(),
                Takes::Number => "number".to_owned(),
                Takes::Text | Takes::LongText => "string".to_owned(),
                Takes::File => "string | object".to_owned(),
                Takes::NumberOrText => "number | string".to_owned(),
                Takes::OneOf(words) => union(words),
                Takes::List => "string[]".to_owned(),
                Takes::OneOrMore => "string | string[]".to_owned(),
            };
            let is_required = *key == "decision"
                || (noun == "Init"
                    && record != Kind::Feature
                    && (matches!(*key, "kind" | "scope" | "mode") || record == Kind::Progress));
            let optional = if is_required { "" } else { "?" };
            writeln!(out, "  /** {about}. */\n  {key}{optional}: {kind};").unwrap();
        }
        out += "}\n";
    }
    let lines: Vec<_> = out.lines().map(str::trim_end).collect();
    expect_file("js/lib/types.generated.ts", |_| lines.join("\n") + "\n");
}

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

#[test]
fn rule_summaries_are_current() {
    let mut out = format!("{HEADER}\nimport type {{ Rule }} from \"../lib/types.generated.js\";\n");
    out += "\nexport const RULES: Record<Rule, string> = {\n";
    for (rule, summary) in RULES {
        writeln!(out, "  {:?}: {:?},", rule.code(), summary.trim()).unwrap();
    }
    expect_file("js/lsp/rules.generated.ts", |_| out.clone() + "};\n");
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

#[test]
fn reference_tables_are_current() {
    let keys = Key::ALL.iter().map(|key| {
        format!(
            "| `{}` | {} | {} |",
            key.name(),
            if key.is_required() { "yes" } else { "no" },
            key.about()
        )
    });
    expect_table("docs/feature.md", "| Key | Required | Meaning |", keys);

    let flags = VERBS.into_iter().flat_map(|(verb, _, flags)| {
        command_flags(flags).into_iter().map(move |(flag, about)| {
            let value =
                if flag.value.is_empty() { String::new() } else { format!(" <{}>", flag.value) };
            let about = about.replace('<', "\\<");
            format!("| `{verb}` | `--{}{value}` | {about} |", flag.key.replace('_', "-"))
        })
    });
    expect_table("docs/commands.md", "| Command | Flag | Effect |", flags);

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

/// A verb's flags for all kinds, each once, with what it does for each. The decision is no flag there.
fn command_flags(tables: [&[Flag]; Kind::ALL.len()]) -> Vec<(&Flag, String)> {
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

fn union(words: &[&str]) -> String {
    words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" | ")
}

/// Replaces the rows under a table's header.
fn expect_table(path: &str, header: &str, rows: impl Iterator<Item = String>) {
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
