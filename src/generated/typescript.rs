//! The TypeScript types. The build derives the JSON Schemas from them.

use ts_rs::TS;

use std::fmt::Write;

use ts_rs::Config;

use super::{Callback, HEADER, VERBS, expect_file};
use crate::api::config::reviews::{Edge, Level, Mode, Scope};
use crate::api::config::{self, keys as settings};
use crate::api::facts::*;
use crate::api::flags::{Flag, KIND, Takes};
use crate::api::typescript::{Declarations, declare, union};
use crate::api::*;
use crate::boundary::verbs;
use crate::engine::catalogue::{self, DEFAULT, KINDS};
use crate::issue::{Issue, Rule, Severity};

#[test]
fn typescript_types_are_current() {
    let mut types = Declarations { text: HEADER.to_owned(), ..Declarations::default() };
    for kind in KINDS {
        kind.workflow.declare_types(&mut types);
    }
    declare_requests(&mut types);
    declare_facts(&mut types);
    declare_answers(&mut types);
    declare_kinds(&mut types);
    let mut out = types.text;
    declare_host(&mut out, &Config::new());
    declare_changes(&mut out);
    declare_configuration(&mut out);
    let lines: Vec<_> = out.lines().map(str::trim_end).collect();
    expect_file("js/lib/types.generated.ts", |_| lines.join("\n") + "\n");
}

/// A host needs these before it has started the core.
#[test]
fn folders_are_current() {
    let config = config::Config::new(&catalogue::vocabulary());
    let folders: Vec<_> = KINDS.iter().map(|kind| config.folder(kind.kind())).collect();
    let shared: Vec<_> = KINDS.iter().flat_map(|kind| kind.shared_folders()).collect();
    let mut out = format!("{HEADER}\nexport const DEFAULT_FOLDERS: string[] = {folders:?};\n");
    out += "\n/** The top folders that git usually ignores, and that a linked worktree finds in the main one. */\n";
    writeln!(out, "export const SHARED_FOLDERS: string[] = {shared:?};").unwrap();
    expect_file("js/lib/folders.generated.ts", |_| out.clone());
}

fn declare_requests(types: &mut Declarations) {
    declare!(
        types,
        crate::api::Write,
        ProjectFiles,
        Comparison,
        CommitRange,
        Options,
        Shell,
        Source,
        Content,
        Unreadable
    );
    declare!(types, EmptyRequest, ListRequest, ExplainRequest, EditRequest, LocateRequest);
    declare!(types, Act, PackageRow, Syntax);
    let rows: Vec<_> =
        verbs::requests().iter().map(|(verb, request)| format!("  {verb}: {request};\n")).collect();
    types.line(&format!(
        "/** What each export of the core takes. */\nexport interface Requests {{\n{}}}",
        rows.concat()
    ));
}

fn declare_facts(types: &mut Declarations) {
    declare!(types, Commit, ChangedFile, ChangedPath, Change);
    declare!(
        types,
        Repository,
        Branch,
        Version,
        Tip,
        Worktree,
        CommitNode,
        CommitPaths,
        PatchId,
        ReflogEntry,
        Authorship,
        Forge,
        PullRequest,
        PullRequestState
    );
    declare!(types, ForgeKind, Readiness, ForgeChecks, ForgeReview);
}

fn declare_answers(types: &mut Declarations) {
    let optional = |names: &[String]| {
        names.iter().map(|name| format!(" & Partial<{name}>")).collect::<String>()
    };
    let (answer_keys, step_keys) = (optional(&types.answer_keys), optional(&types.step_keys));
    types.line(&format!("/** The keys that only some kinds' answers have. */\nexport type OwnKeys = {{ state?: State }}{answer_keys};"));
    declare!(types, CheckRow, CheckState, ChecksQuery, CheckOrder, CommandRun, TreeInHand);
    declare!(types, ChecksRequest, ChecksOutcome);
    types.answer::<ChecksOrder>();
    types.extended::<ShowAnswer>(" & OwnKeys").extended::<Step>(&step_keys);
    types.extended::<Omitted>(" & Record<string, number | undefined>");
    // The schema's generator misreads an `Omit` of an intersection, so the shared keys get a name.
    let shared_keys = WriteAnswer::inline(&ts_rs::Config::new());
    types.line(&format!(
        "/** The keys that the answer to any write has. */\nexport type WriteKeys = {shared_keys};"
    ));
    types.line("export type WriteAnswer = WriteKeys & OwnKeys;");
    types.line("/** A write's answer, once its text is in the file. */\nexport type SavedAnswer = Omit<WriteKeys, \"text\" | \"files\" | \"keep\" | \"remember\"> & OwnKeys;");
    declare!(types, RunKeys);
    types.line("export type ChecksAnswer = WriteAnswer & RunKeys;");
    types.line("/** What `verify` answers, once its results are in the record. */\nexport type SavedChecksAnswer = SavedAnswer & RunKeys;");
    types.answers.extend(["ChecksAnswer", "SavedChecksAnswer"].map(str::to_owned));
    types.answers.extend(["ShowAnswer", "WriteAnswer", "SavedAnswer"].map(str::to_owned));
    types.answer::<ValidateAnswer>().answer::<ListAnswer>().answer::<Overview>().answer::<Layout>();
    types
        .answer::<Recognition>()
        .answer::<DiffAnswer>()
        .answer::<Diagnosis>()
        .answer::<Explanation>();
    types.answer::<Hold>().answer::<Failure>().answer::<MergeAnswer>().answer::<ResolveAnswer>();
    declare!(types, MergeRequest, MergeVersions, ResolveRequest, ConflictedFile);
    declare!(types, crate::document::merge::Side);
    declare!(
        types,
        Resolution,
        Action,
        Gate,
        StepKind,
        RecordRef,
        Hint,
        Remark,
        command::Call,
        FieldChange,
        Companion
    );
    declare!(types, ListRow, ForgeChoice, FailureCode, Issue, Severity, Rule, Skipped, Pattern);
    declare!(
        types,
        WaitingElsewhere,
        ListedTask,
        Caption,
        MissingChoice,
        LineComment,
        DiffFile,
        Revised
    );
    declare!(types, OverviewRow, Attention, Tally, Mark, Term, TermRole, Place, Span, Position);
    let answers = types.answers.join(" | ");
    types.line(&format!("/** Whatever a verb may answer. */\nexport type Answer = {answers};"));
}

fn declare_kinds(types: &mut Declarations) {
    let names: Vec<_> = KINDS.iter().map(|kind| kind.name()).collect();
    let each = |spell: fn(&str) -> String, between| {
        names.iter().map(|name| spell(name)).collect::<Vec<_>>().join(between)
    };
    types.line(&format!("export type Kind = {};", union(&names)));
    let rows = each(
        |name| {
            format!(
                "  {name}: {{ state: {0}State; init: {0}Init; change: {0}Change; decision: {0}Decision }};",
                title(name)
            )
        },
        "\n",
    );
    types.line(&format!("/** What differs between the kinds of record, by the name of the kind. */\nexport interface Kinds {{\n{rows}\n}}"));
    let (states, keys) = (
        each(|name| format!("Alone<{}State>", title(name)), " | "),
        each(|name| format!("keyof {}State", title(name)), " | "),
    );
    types.line(&format!("/** Another kind's keys are declared absent, so that any key can be read without narrowing. */\nexport type State = {states};"));
    types.line(&format!(
        "type Alone<Own> = Own & {{ [Key in Exclude<{keys}, keyof Own>]?: never }};"
    ));
}

/// A kind's name as its types' names begin.
fn title(name: &str) -> String {
    let (first, rest) = name.split_at(1);
    first.to_uppercase() + rest
}

fn declare_host(out: &mut String, config: &Config) {
    *out += "\n/** What the core may ask. A missing, throwing or timed-out callback answers \"unavailable\". */\nexport interface Host {\n";
    for Callback { name, doc, args, answer } in callbacks(config) {
        let args: Vec<_> = args.iter().map(|(name, kind)| format!("{name}: {kind}")).collect();
        let question = if args.is_empty() {
            String::new()
        } else {
            format!("question: {{ {} }}", args.join("; "))
        };
        writeln!(out, "  /** {doc} */\n  {name}?: ({question}) => {answer} | Promise<{answer}>;")
            .unwrap();
    }
    *out += "}\n";
}

fn declare_changes(out: &mut String) {
    let inputs = VERBS
        .into_iter()
        .flat_map(|(verb, _, noun)| KINDS.iter().map(move |kind| (kind, noun, verb)));
    for (record, noun, verb) in inputs {
        writeln!(out, "\nexport interface {}{noun} {{", title(record.name())).unwrap();
        for Flag { key, takes, about, is_required, .. } in record.workflow.flags(verb) {
            let kind = match takes {
                _ if *key == "kind" => union(&[record.name()]),
                _ if *key == crate::api::flags::COMMENTS.key => "LineComment[] | string".to_owned(),
                Takes::Nothing => "boolean".to_owned(),
                Takes::Number => "number".to_owned(),
                Takes::Text | Takes::LongText => "string".to_owned(),
                Takes::File => "string | object".to_owned(),
                Takes::NumberOrText => "number | string".to_owned(),
                Takes::OneOf(words) => union(words),
                Takes::List => "string[]".to_owned(),
                Takes::OneOrMore => "string | string[]".to_owned(),
            };
            let is_required = *is_required || (*key == KIND.key && record.kind() != DEFAULT.kind());
            let optional = if is_required { "" } else { "?" };
            writeln!(out, "  /** {about}. */\n  {key}{optional}: {kind};").unwrap();
        }
        *out += "}\n";
    }
}

fn declare_configuration(out: &mut String) {
    let folders: Vec<_> =
        KINDS.iter().map(|kind| (kind.name(), kind.description().folder.about)).collect();
    let shapes = [
        (
            "Configuration",
            "`.handoff.yaml`. An empty value leaves the default.",
            &settings::KEYS[..],
        ),
        ("Folders", "Each is a path from the project root.", &folders),
        ("PhaseSetting", "A phase that has more than a name.", &settings::PHASE),
        ("CheckSetting", "A check that has more than a command.", &settings::CHECK),
        (
            "RequiredReview",
            "A review without which work cannot start, or cannot end.",
            &settings::REQUIRED,
        ),
    ];
    for (name, about, keys) in shapes {
        writeln!(out, "\n/** {about} */\nexport interface {name} {{").unwrap();
        for (key, about) in keys {
            let kind = match *key {
                _ if name == "Folders" => "string".to_owned(),
                "folders" => "Folders".to_owned(),
                "phases" if name == "Configuration" => "Array<string | PhaseSetting>".to_owned(),
                "layers" | "phases" | "members" | "tests" => "string[]".to_owned(),
                "references" | "default_branch" | "name" | "layer" | "reference" | "run"
                | "report" | "commit_message" => "string".to_owned(),
                "aliases" => "Record<string, keyof FeatureFields>".to_owned(),
                "forge" => "ForgeChoice".to_owned(),
                "fingerprints" => "boolean".to_owned(),
                "reviews" => "RequiredReview[]".to_owned(),
                "checks" => "Record<string, string | CheckSetting>".to_owned(),
                "at" => union(&["end"]),
                "gates" => union(config::Gating::NAMES),
                "timeout" => "number".to_owned(),
                "each" => union(Level::NAMES),
                "before" => union(Edge::NAMES),
                "scope" => union(Scope::NAMES),
                "mode" => union(Mode::NAMES),
                _ => panic!("the setting `{key}` has no type"),
            };
            let is_required = matches!(*key, "name" | "each" | "before" | "run");
            let (optional, null) = if is_required { ("", "") } else { ("?", " | null") };
            let about = about.replace("*/*/", "<stage>/<item>/");
            writeln!(out, "  /** {about} */\n  {key}{optional}: {kind}{null};").unwrap();
        }
        *out += "}\n";
    }
}
