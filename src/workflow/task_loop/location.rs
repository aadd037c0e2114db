//! A loop's record is the ledger in a work item's folder, `<stage>/<name>_<YYYYMMDD_HHMM>`.

use itertools::Itertools;

use super::ledger::{self, Ledger};
use crate::api::config::{Config, FolderSetting};
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Kind, Stop};
use crate::document::text::Text;
use crate::names;
use crate::workflow::location::{Description, Glance, Likeness, Role, only};
use crate::workflow::{Context, Location};

pub const KIND: Kind = Kind("loop");
pub const LOCATION: &dyn Location = &Ledgers;

/// The file in the loops' folder that has their history.
pub const METRICS: &str = "loop-metrics.md";
const LEDGER: &str = "loop/progress.md";
/// The stage that an item is in while its loop runs.
const STAGE: &str = "implementation";

struct Ledgers;

impl Location for Ledgers {
    fn description(&self) -> &'static Description {
        &Description {
            folder: FolderSetting {
                kind: KIND,
                default: ".works",
                about: "Every `*/*/loop/progress.md` in it is a loop's ledger.",
            },
            suffix: "/loop/progress.md",
            is_deep: true,
            after_id: "",
            marks: "a ledger's header, `# Task loop ledger`",
            // The ledger is its own log.
            log: ledger::TITLE,
            role: Role::Tasks,
        }
    }

    fn likeness(&self, file: &Glance, config: &Config) -> Option<Likeness> {
        let title = file.first_line.unwrap_or_default().replace(char::is_whitespace, " ");
        let is_titled = title.trim_start_matches(['#', ' ']).starts_with(ledger::TITLE);
        (is_titled || self.holds(file.path, config)).then_some(Likeness::Certain)
    }

    fn has_marks(&self, text: &Text, _: &Config) -> bool {
        Ledger::read(text).has_marks()
    }

    fn unformatted(&self, config: &Config) -> Vec<String> {
        let folder = config.folder(KIND);
        vec![names::join(folder, &format!("**/{LEDGER}")), names::join(folder, METRICS)]
    }

    #[cfg(test)]
    fn shared_folders(&self) -> &'static [&'static str] {
        &[".works", ".kf"]
    }

    fn holds(&self, path: &str, config: &Config) -> bool {
        ledger_for(path, config).is_some_and(|ledger| ledger == path)
    }

    fn list(&self, cx: &Context) -> Asked<Vec<String>> {
        let mut paths = cx.files_below(cx.config.folder(KIND), ".md")?;
        paths.retain(|path| self.holds(path, cx.config));
        Ok(paths)
    }

    fn id_in<'p>(&self, path: &'p str) -> Option<&'p str> {
        let id = self.id_of(path);
        (path.ends_with(LEDGER) && id != item_name(path)).then_some(id)
    }

    fn id_of<'p>(&self, path: &'p str) -> &'p str {
        without_stamp(item_name(path))
    }

    fn usual_path(&self, _: &str, _: &Config) -> Option<String> {
        None
    }

    /// The item may be yet to start, and so have no ledger.
    fn search(&self, id: &str, cx: &Context) -> Result<Option<String>, Stop> {
        only(id, named(id, items(cx)?))
    }

    /// A new item's folder is named as kanban-flow names it.
    fn path_for_init(&self, id: &str, cx: &Context) -> Result<String, Stop> {
        if let Some(path) = self.search(id, cx)? {
            return Ok(path);
        }
        let mut name = id.to_owned();
        if without_stamp(id) == id {
            let digits: String = cx.local_time()?.chars().filter(char::is_ascii_digit).collect();
            let part = |range| digits.get(range).unwrap_or_default();
            name = format!("{id}_{}_{}", part(0..8), part(8..12));
        }
        Ok(names::join(cx.config.folder(KIND), &format!("{STAGE}/{name}/{LEDGER}")))
    }

    /// The handle is the item's name if that is unique, else its folder's name, else the path.
    fn handle(&self, path: &str, cx: &Context) -> Asked<String> {
        let id = self.id_of(path);
        let is_contested = cx.records.is_id_contested(id, KIND, cx);
        let items = items(cx).tolerate();
        let (is_contested, mut items) = (is_contested?, items?.unwrap_or_default());
        if !items.iter().any(|item| item == path) {
            items.push(path.to_owned());
        }
        let finds_it = |name: &&str| {
            !(is_contested && *name == id)
                && names::id_fault(name).is_none()
                && self.holds(path, cx.config)
                && named(name, items.clone()) == [path]
        };
        let name = [id, item_name(path)].into_iter().find(finds_it);
        Ok(name.map_or_else(|| cx.shell.path(path), str::to_owned))
    }
}

/// The folder of the ledger's work item. If the ledger is not in a `loop` folder, this is the
/// ledger's own folder.
pub fn item_folder(ledger: &str) -> &str {
    let folder = ledger.rsplit_once('/').map_or("", |(folder, _)| folder);
    if folder == "loop" { "" } else { folder.strip_suffix("/loop").unwrap_or(folder) }
}

/// An item's name without the date and time at its end.
pub fn without_stamp(name: &str) -> &str {
    const SAMPLE: &str = "_20310203_0405";
    let fits = |(own, like): (char, char)| own == like || (own.is_ascii_digit() && like != '_');
    match name.split_at_checked(name.len().saturating_sub(SAMPLE.len())) {
        Some((id, stamp)) if !id.is_empty() && stamp.chars().zip(SAMPLE.chars()).all(fits) => id,
        _ => name,
    }
}

fn item_name(ledger: &str) -> &str {
    let name = item_folder(ledger).rsplit('/').next().filter(|name| !name.is_empty());
    name.unwrap_or("loop")
}

/// The path of each work item's ledger, whether or not it has one yet.
fn items(cx: &Context) -> Asked<Vec<String>> {
    let files = cx.files_below(cx.config.folder(KIND), ".md")?;
    Ok(files.iter().filter_map(|file| ledger_for(file, cx.config)).sorted().dedup().collect())
}

/// The ledger of the work item that a file belongs to.
fn ledger_for(file: &str, config: &Config) -> Option<String> {
    let folder = config.folder(KIND);
    let (stage, rest) = file.strip_prefix(&names::join(folder, ""))?.split_once('/')?;
    Some(names::join(folder, &format!("{stage}/{}/{LEDGER}", rest.split_once('/')?.0)))
}

/// The ledgers that a name could mean. One that is being implemented comes before its namesakes.
fn named(name: &str, mut ledgers: Vec<String>) -> Vec<String> {
    ledgers.retain(|ledger| [item_name(ledger), LOCATION.id_of(ledger)].contains(&name));
    let is_running = |ledger: &String| item_folder(ledger).rsplit('/').nth(1) == Some(STAGE);
    if ledgers.iter().any(is_running) {
        ledgers.retain(is_running);
    }
    ledgers
}
