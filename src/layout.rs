//! Where each kind of record lives, and what its path says about it.

use serde::Serialize;

use crate::api::config::Config;
use crate::api::facts::Source;
use crate::api::{Content, Kind};
use crate::names;

pub const PROGRESS_SUFFIX: &str = "progress.md";
pub const PLAN_SUFFIX: &str = "-Plan.md";
pub const LEDGER_TITLE: &str = "Task loop ledger";

/// Within a work item's folder, which is `<stage>/<name>_<YYYYMMDD_HHMM>`.
const LEDGER: &str = "loop/progress.md";
pub const LOOP_METRICS: &str = "loop-metrics.md";
const LOOP_STAGE: &str = "implementation";

/// The folder beside a plan or a progress file that finished ones are moved to.
pub const ARCHIVE: &str = "completed";

/// The files in `folder` whose names end in `suffix`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pattern {
    pub folder: String,
    pub suffix: String,
    /// Whether subfolders count.
    pub deep: bool,
}

pub fn patterns(config: &Config) -> Vec<Pattern> {
    let pattern = |folder: &String, suffix: &str, deep| Pattern {
        folder: folder.clone(),
        suffix: suffix.to_owned(),
        deep,
    };
    vec![
        pattern(&config.feature_folder, ".md", false),
        pattern(&config.progress_folder, PROGRESS_SUFFIX, true),
        pattern(&config.plan_folder, PLAN_SUFFIX, false),
        pattern(&config.review_folder, ".md", true),
        pattern(&config.loop_folder, &format!("/{LEDGER}"), true),
    ]
}

/// The files that a formatter must leave alone, as lines of an ignore file.
pub fn unformatted(config: &Config) -> Vec<String> {
    let in_loops = |name: &str| names::join(&config.loop_folder, name);
    vec![in_loops(&format!("**/{LEDGER}")), in_loops(LOOP_METRICS)]
}

pub fn is_record(path: &str, config: &Config) -> bool {
    config.is_among_features(path)
        || is_among_progress(path, config)
        || is_plan_in(&config.plan_folder, path)
        || is_among_reviews(path, config)
        || is_ledger_in(&config.loop_folder, path)
}

/// A write's lock or temporary file. One that was killed leaves them behind.
pub fn is_scaffolding(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let guards_our_file =
        name.starts_with('.') && [".md.", ".log."].iter().any(|own| name.contains(own));
    guards_our_file && [".lock", ".lock.recovery", ".tmp"].iter().any(|end| name.ends_with(end))
}

/// The ledger of the work item that a file belongs to.
pub fn ledger_for(folder: &str, file: &str) -> Option<String> {
    let (stage, rest) = file.strip_prefix(&names::join(folder, ""))?.split_once('/')?;
    Some(names::join(folder, &format!("{stage}/{}/{LEDGER}", rest.split_once('/')?.0)))
}

pub fn is_ledger_in(folder: &str, path: &str) -> bool {
    ledger_for(folder, path).is_some_and(|ledger| ledger == path)
}

/// For a ledger that is not in a `loop` folder, the folder that it is in.
pub fn item_folder(ledger: &str) -> &str {
    let folder = ledger.rsplit_once('/').map_or("", |(folder, _)| folder);
    if folder == "loop" { "" } else { folder.strip_suffix("/loop").unwrap_or(folder) }
}

pub fn item_name(ledger: &str) -> &str {
    let name = item_folder(ledger).rsplit('/').next().filter(|name| !name.is_empty());
    name.unwrap_or("loop")
}

pub fn ledger_id(ledger: &str) -> &str {
    without_item_stamp(item_name(ledger))
}

pub fn without_item_stamp(name: &str) -> &str {
    let is_stamp = |stamp: &str| {
        stamp
            .chars()
            .zip("_20310203_0405".chars())
            .all(|(own, like)| own == like || (own.is_ascii_digit() && like != '_'))
    };
    let split = name.split_at_checked(name.len().saturating_sub("_20310203_0405".len()));
    split.filter(|(id, stamp)| !id.is_empty() && is_stamp(stamp)).map_or(name, |(id, _)| id)
}

/// Those that a name could mean. One that is being implemented comes before its namesakes.
pub fn ledgers_named(name: &str, mut ledgers: Vec<String>) -> Vec<String> {
    ledgers.retain(|ledger| [item_name(ledger), ledger_id(ledger)].contains(&name));
    let is_running = |ledger: &String| item_folder(ledger).rsplit('/').nth(1) == Some(LOOP_STAGE);
    if ledgers.iter().any(is_running) {
        ledgers.retain(is_running);
    }
    ledgers
}

fn is_among_reviews(path: &str, config: &Config) -> bool {
    path.ends_with(".md") && path.starts_with(&names::join(&config.review_folder, ""))
}

/// The folder that has a record's reviews, so that finding them takes no scan.
pub fn reviews_of(path: &str, config: &Config) -> String {
    names::join(&config.review_folder, bare_id(path))
}

/// The id that a path gives, whatever its kind.
pub fn bare_id(path: &str) -> &str {
    if path.ends_with(LEDGER) && ledger_id(path) != item_name(path) {
        return ledger_id(path);
    }
    let name = names::id_of(path);
    name.strip_suffix("-progress").or(name.strip_suffix("-Plan")).unwrap_or(name)
}

pub fn is_plan_in(folder: &str, path: &str) -> bool {
    path.ends_with(PLAN_SUFFIX) && names::split_markdown(path).is_some_and(|(own, _)| own == folder)
}

fn is_among_progress(path: &str, config: &Config) -> bool {
    path.ends_with(PROGRESS_SUFFIX) && path.starts_with(&names::join(&config.progress_folder, ""))
}

/// A record's place gives its kind. Where it could be either, or is in neither, its text does.
pub fn kind_of(Source { path, text }: &Source, config: &Config) -> Kind {
    let lines = || {
        let lines = text.iter().flat_map(Content::lines);
        lines.map(|line| line.trim_start_matches('\u{feff}').trim()).filter(|line| !line.is_empty())
    };
    let first = lines().next().unwrap_or_default();
    let mentions_progress = |text: &str| text.to_ascii_lowercase().contains("progress");
    let has_key = |key: &str| {
        let is_it = |line: &str| {
            line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(':'))
        };
        first == "---" && lines().skip(1).take_while(|line| *line != "---").any(is_it)
    };
    let title = first.replace(char::is_whitespace, " ");
    let is_titled_ledger = title.trim_start_matches(['#', ' ']).starts_with(LEDGER_TITLE);
    if is_titled_ledger || is_ledger_in(&config.loop_folder, path) {
        return Kind::Loop;
    }
    let has_other_place = config.is_among_features(path)
        || is_among_progress(path, config)
        || is_plan_in(&config.plan_folder, path);
    if has_key("review_version")
        || (is_among_reviews(path, config) && !has_other_place && !has_key("schema_version"))
    {
        return Kind::Review;
    }
    let looks_like_plan =
        has_key("plan_id") || (path.ends_with(PLAN_SUFFIX) && !config.is_among_features(path));
    if looks_like_plan && !has_key("schema_version") && !is_among_progress(path, config) {
        return Kind::Plan;
    }
    let is_progress = match (config.is_among_features(path), is_among_progress(path, config)) {
        (true, false) => false,
        (true, true) => text.is_some() && first != "---",
        (false, true) => !has_key("schema_version"),
        (false, false) => {
            first != "---" && (mentions_progress(names::id_of(path)) || mentions_progress(first))
        }
    };
    if is_progress { Kind::Progress } else { Kind::Feature }
}

pub fn path_of(kind: Kind, id: &str, config: &Config) -> String {
    match kind {
        Kind::Feature => config.feature_path(id),
        Kind::Progress => {
            let topic = id.strip_suffix("-progress").unwrap_or(id);
            names::join(&config.progress_folder, &format!("{topic}-{PROGRESS_SUFFIX}"))
        }
        Kind::Plan => plan_path(&config.plan_folder, id),
        Kind::Review => names::join(&config.review_folder, &format!("{id}.md")),
        Kind::Loop => names::join(&config.loop_folder, &format!("{LOOP_STAGE}/{id}/{LEDGER}")),
    }
}

pub fn plan_path(folder: &str, id: &str) -> String {
    names::join(folder, &format!("{}{PLAN_SUFFIX}", id.strip_suffix("-Plan").unwrap_or(id)))
}

pub fn id_of(kind: Kind, path: &str) -> &str {
    let name = names::id_of(path);
    match kind {
        Kind::Feature | Kind::Review => name,
        Kind::Progress => name.strip_suffix("-progress").unwrap_or(name),
        Kind::Plan => name.strip_suffix("-Plan").unwrap_or(name),
        Kind::Loop => ledger_id(path),
    }
}

/// The slug of a plan's id, such as `20310203-040506-slug`.
pub fn without_timestamp(id: &str) -> &str {
    let is_number = |part: &str| part.len() >= 4 && part.bytes().all(|byte| byte.is_ascii_digit());
    match id.splitn(3, '-').collect::<Vec<_>>().as_slice() {
        [date, time, slug] if is_number(date) && is_number(time) => slug,
        _ => id,
    }
}

pub fn is_archived(path: &str) -> bool {
    path.split('/').any(|part| part == ARCHIVE)
}
