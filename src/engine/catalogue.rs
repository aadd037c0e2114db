//! The kinds of record. Nothing else in the engine names one.

use super::erased::RecordKind;
use crate::api::config::{Config, Vocabulary};
use crate::api::facts::Source;
use crate::api::{Content, Kind, Layout, Stop};
use crate::issue::Issue;
use crate::workflow::location::{Glance, Likeness, Role};
use crate::workflow::{checklist, feature, plan, progress, review, task_loop};
use crate::{names, words};

/// Every kind, in the order in which an id is looked for.
pub const KINDS: &[RecordKind] = &[
    DEFAULT,
    PROGRESS,
    PLAN,
    RecordKind::of::<review::ReviewWorkflow>(),
    RecordKind::of::<task_loop::LoopWorkflow>(),
    CHECKLIST,
];

/// The kinds that new work can begin with, lightest first.
pub const TO_BEGIN_WITH: &[RecordKind] = &[PROGRESS, CHECKLIST, PLAN, DEFAULT];

const PROGRESS: RecordKind = RecordKind::of::<progress::ProgressWorkflow>();
const PLAN: RecordKind = RecordKind::of::<plan::PlanWorkflow>();
const CHECKLIST: RecordKind = RecordKind::of::<checklist::ChecklistWorkflow>();

/// What `init` makes when no kind is named, and what a file is read as when nothing says otherwise.
pub const DEFAULT: RecordKind = RecordKind::of::<feature::FeatureWorkflow>();

pub fn get(kind: Kind) -> RecordKind {
    KINDS.iter().copied().find(|each| each.kind() == kind).unwrap_or(DEFAULT)
}

pub fn named(name: &str) -> Result<RecordKind, Stop> {
    KINDS.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| {
        let names: Vec<_> = KINDS.iter().map(RecordKind::name).collect();
        let legal = words::suggest(name, &names);
        Stop::usage(format!("{} is no kind of record; {legal}", words::quote(name)))
    })
}

/// The kind whose records hold others.
pub fn reviewer() -> Option<RecordKind> {
    KINDS.iter().copied().find(|kind| kind.role() == Role::Review)
}

/// Of two kinds that a file is equally like, the later in the catalogue reads it.
pub fn kind_of(file: &Source, config: &Config) -> RecordKind {
    let glance = Glance::of(file);
    let candidates = KINDS.iter().filter_map(|kind| Some((kind.likeness(&glance, config)?, *kind)));
    candidates.max_by_key(|(likeness, _)| *likeness).map_or(DEFAULT, |(_, kind)| kind)
}

pub fn is_record_path(path: &str, config: &Config) -> bool {
    KINDS.iter().any(|kind| kind.holds(path, config))
}

/// Whether other tools keep their task files at such a path.
pub fn is_task_file_path(path: &str) -> bool {
    KINDS.iter().filter_map(|kind| kind.task_files).any(|files| files.is_usual_place(path))
}

/// Whether what a file says of itself, or its name and its place together, make it a record.
pub fn is_plainly_record(file: &Source, config: &Config) -> bool {
    let glance = Glance::of(file);
    !is_task_file_path(&file.path)
        && KINDS.iter().any(|kind| kind.likeness(&glance, config) >= Some(Likeness::Key))
}

/// The id that a path gives, whatever its kind.
pub fn bare_id(path: &str) -> &str {
    KINDS.iter().find_map(|kind| kind.id_in(path)).unwrap_or(names::id_of(path))
}

/// The folder that has a record's reviews, so that finding them takes no scan.
pub fn reviews_folder(path: &str, config: &Config) -> String {
    names::join(reviewer().map_or("", |kind| config.folder(kind.kind())), bare_id(path))
}

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        folders: KINDS.iter().map(|kind| kind.description().folder).collect(),
        record_keys: KINDS.iter().flat_map(|kind| kind.aliased_keys()).collect(),
    }
}

pub fn read_config(content: Option<&Content>) -> Result<Config, Vec<Issue>> {
    Config::read(content, &vocabulary())
}

/// The settings that a host needs, and the record that it asked for.
pub fn layout(found: Option<(Kind, String)>, config: &Config) -> Layout {
    let (kind, path) = found.unzip();
    let task_files = KINDS.iter().filter_map(|kind| kind.task_files).flat_map(|own| own.patterns());
    Layout {
        folder: config.folder(DEFAULT.kind()).to_owned(),
        patterns: KINDS.iter().map(|kind| kind.pattern(config)).chain(task_files).collect(),
        unformatted: KINDS.iter().flat_map(|kind| kind.unformatted(config)).collect(),
        forge: config.forge,
        checks: config.checks.iter().map(|check| check.name.clone()).collect(),
        path,
        kind,
    }
}
