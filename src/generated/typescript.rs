//! The TypeScript types. The build derives the JSON Schemas from them.

use std::fmt::Write;

use ts_rs::{Config, TS};

use super::{Callback, HEADER, VERBS, expect_file};
use crate::api::config::completions as settings;
use crate::api::config::reviews::{Edge, Level, Mode, Scope};
use crate::api::facts::*;
use crate::api::flags::{Flag, Takes};
use crate::api::*;
use crate::issue::{Issue, Rule, Severity};
use crate::workflow::feature::fields::Key;
use crate::workflow::feature::values::{Shape, Status};
use crate::workflow::plan::views::WORDS;

#[test]
fn typescript_types_are_current() {
    let (config, mut out) = (Config::new(), HEADER.to_owned());
    declare_types(&mut out, &config);
    declare_host(&mut out, &config);
    declare_feature_fields(&mut out);
    declare_changes(&mut out);
    declare_configuration(&mut out);
    let lines: Vec<_> = out.lines().map(str::trim_end).collect();
    expect_file("js/lib/types.generated.ts", |_| lines.join("\n") + "\n");
}

#[test]
fn default_folders_are_current() {
    let patterns = crate::layout::patterns(&crate::api::config::Config::default());
    let folders: Vec<_> = patterns.iter().map(|pattern| &pattern.folder).collect();
    let out = format!("{HEADER}\nexport const DEFAULT_FOLDERS: string[] = {folders:?};\n");
    expect_file("js/harness/hook/folders.generated.ts", |_| out.clone());
}

fn declare_types(out: &mut String, config: &Config) {
    macro_rules! declare {
        ($($type:ty),*) => {$(
            writeln!(out, "\n{}export {}", <$type>::docs().unwrap_or_default(), <$type>::decl(config)).unwrap();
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
    declare!(ChangedPath, Change, FilesAnswer, DiffQuery, DiffAnswer);
    declare!(ProgressState, TaskState, TaskStatus, Gate, Step, StepKind, GateReview, ReviewedFile);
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

    *out += "\n/** A write's answer, once its text is in the file. */\n";
    *out += "export type SavedAnswer = Omit<WriteAnswer, \"text\" | \"files\">;\n";
    *out += "\n/** A verify's answer, once its block is in the log. */\n";
    *out += "export type LoggedVerifyAnswer = Omit<VerifyAnswer, \"block\">;\n";
    *out += "\n/** Whatever a verb may answer. */\n";
    *out += "export type Answer = ShowAnswer | WriteAnswer | SavedAnswer | ValidateAnswer | ListAnswer | Overview | PlansAnswer | ReadyAnswer | AgentsAnswer | StatusAnswer | TasksAnswer | StatsAnswer | HistoryAnswer | VerifyOrder | VerifyAnswer | LoggedVerifyAnswer | Chronicle | Selection | Escalation | MergeDelta | Layout | FilesAnswer | DiffAnswer | Diagnosis | Explanation | Failure;\n";
    *out += "\n/** Another kind's keys are declared absent, so that any key can be read without narrowing. */\n";
    *out += "export type State = Alone<FeatureState> | Alone<ProgressState> | Alone<PlanState> | Alone<ReviewState> | Alone<LoopState>;\n";
    *out += "\ntype Alone<Own> = Own & { [Key in Exclude<keyof FeatureState | keyof ProgressState | keyof PlanState | keyof ReviewState | keyof LoopState, keyof Own>]?: never };\n";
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

fn declare_feature_fields(out: &mut String) {
    *out += "\nexport interface FeatureFields {\n";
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
    *out += "}\n";
}

fn declare_changes(out: &mut String) {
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
        *out += "}\n";
    }
}

fn declare_configuration(out: &mut String) {
    let shapes = [
        (
            "Configuration",
            "`.handoff.yaml`. An empty value leaves the default.",
            &settings::KEYS[..],
        ),
        ("Folders", "Each is a path from the project root.", &settings::FOLDERS),
        ("PhaseSetting", "A phase that has more than a name.", &settings::PHASE),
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
                "layers" | "phases" | "members" => "string[]".to_owned(),
                "references" | "default_branch" | "name" | "layer" | "reference" => {
                    "string".to_owned()
                }
                "aliases" => "Record<string, keyof FeatureFields>".to_owned(),
                "forge" => "ForgeChoice".to_owned(),
                "fingerprints" => "boolean".to_owned(),
                "reviews" => "RequiredReview[]".to_owned(),
                "each" => union(Level::NAMES),
                "before" => union(Edge::NAMES),
                "scope" => union(Scope::NAMES),
                "mode" => union(Mode::NAMES),
                _ => panic!("the setting `{key}` has no type"),
            };
            let is_required = matches!(*key, "name" | "each" | "before");
            let (optional, null) = if is_required { ("", "") } else { ("?", " | null") };
            let about = about.replace("*/*/", "<stage>/<item>/");
            writeln!(out, "  /** {about} */\n  {key}{optional}: {kind}{null};").unwrap();
        }
        *out += "}\n";
    }
}

fn union(words: &[&str]) -> String {
    words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" | ")
}
