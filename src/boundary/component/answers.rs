//! From the core's answers to the component's results.

use serde::Serialize;

use super::all;
use super::wit::envelope as wit;
use crate::api::{
    Action, Companion, Failure, FailureCode, Gate, Guidance, Hint, Kind, RecordRef, Resolution,
    ShowAnswer, Skipped, ValidateAnswer, WriteAnswer,
};
use crate::engine::catalogue;
use crate::issue::{Issue, Severity};

/// Converts between enums that have the same variants.
macro_rules! mirror {
    ($($name:ident { $($variant:ident),* })*) => {$(
        impl From<$name> for wit::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$variant => Self::$variant,)*
                }
            }
        }
    )*};
}

mirror! {
    Action { Plan, Start, Resume, ReportAndStop, Advance, Blocked, StopAsk }
    Gate { Test, Done }
    Severity { Error, Warning }
    FailureCode { Usage, NotFound, InvalidRecord, InvalidConfig, Refused, Unavailable, Locked, Io, Internal }
}

/// In the order of the catalogue, so that a kind which the interface lacks does not compile.
const KINDS: [wit::Kind; catalogue::KINDS.len()] = [
    wit::Kind::Feature,
    wit::Kind::Progress,
    wit::Kind::Plan,
    wit::Kind::Review,
    wit::Kind::Loop,
    wit::Kind::Checklist,
];

impl From<Kind> for wit::Kind {
    fn from(kind: Kind) -> Self {
        let mut pairs = catalogue::KINDS.iter().zip(KINDS);
        pairs.find(|(own, _)| own.kind() == kind).map_or(Self::Feature, |(_, mirrored)| mirrored)
    }
}

fn json(answer: &impl Serialize) -> String {
    serde_json::to_value(answer).unwrap_or_default().to_string()
}

impl From<ShowAnswer> for wit::Guidance {
    fn from(answer: ShowAnswer) -> Self {
        guidance(json(&answer), answer.record, answer.guidance)
    }
}

impl From<WriteAnswer> for wit::Written {
    fn from(answer: WriteAnswer) -> Self {
        Self {
            guidance: guidance(json(&answer), Some(answer.record), answer.guidance),
            changed: answer.changed,
            text: answer.text,
            files: all(answer.files),
            keep: answer.keep,
        }
    }
}

fn guidance(answer: String, record: Option<RecordRef>, guidance: Guidance) -> wit::Guidance {
    wit::Guidance {
        record: record.map(Into::into),
        resolution: guidance.resolution.into(),
        help: all(guidance.help),
        choices: all(guidance.choices),
        issues: all(guidance.issues),
        answer,
    }
}

impl From<ValidateAnswer> for wit::Report {
    fn from(answer: ValidateAnswer) -> Self {
        Self {
            answer: json(&answer),
            checked: answer.checked as u32,
            issues: all(answer.issues),
            skipped: all(answer.skipped),
        }
    }
}

impl From<Failure> for wit::Failure {
    fn from(failure: Failure) -> Self {
        Self {
            answer: json(&failure),
            error: failure.error,
            code: failure.code.into(),
            issues: all(failure.issues),
            help: all(failure.help),
        }
    }
}

impl From<Resolution> for wit::Resolution {
    fn from(resolution: Resolution) -> Self {
        Self {
            action: resolution.action.into(),
            reason: resolution.reason,
            phase: resolution.phase,
            tasks: resolution.tasks.unwrap_or_default(),
            gate: resolution.gate.map(Into::into),
            branch: resolution.branch,
            url: resolution.url,
            reference: resolution.reference,
            finished: resolution.finished == Some(true),
        }
    }
}

impl From<Issue> for wit::Issue {
    fn from(Issue { file, line, column, severity, rule, message }: Issue) -> Self {
        let (line, column) = (line as u32, column as u32);
        Self { file, line, column, severity: severity.into(), rule: rule.code(), message }
    }
}

impl From<RecordRef> for wit::RecordRef {
    fn from(RecordRef { id, kind, path }: RecordRef) -> Self {
        Self { id, kind: kind.into(), path }
    }
}

impl From<Hint> for wit::Hint {
    fn from(Hint { run, why, .. }: Hint) -> Self {
        Self { run, why }
    }
}

impl From<Companion> for wit::File {
    fn from(Companion { path, text }: Companion) -> Self {
        Self { path, text }
    }
}

impl From<Skipped> for wit::Skipped {
    fn from(Skipped { file, check, reason }: Skipped) -> Self {
        Self { file, check, reason }
    }
}
