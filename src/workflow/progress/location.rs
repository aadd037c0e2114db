//! A progress file is any `*progress.md` below its folder.

use super::plan::Plan;
use super::{marks, read};
use crate::api::command::{Blank, Invocation};
use crate::api::config::{Config, FolderSetting};
use crate::api::facts::{Asked, Source};
use crate::api::{Hint, Kind, Stop};
use crate::document::text::Text;
use crate::names;
use crate::work::gate::log;
use crate::workflow::location::{Description, Glance, Likeness, Role, only_record};
use crate::workflow::{Context, Location};

pub const KIND: Kind = Kind("progress");
pub const LOCATION: &dyn Location = &ProgressFiles;

/// The folder beside a progress file or its plan that finished ones are moved to.
pub const ARCHIVE: &str = "completed";

struct ProgressFiles;

impl Location for ProgressFiles {
    fn description(&self) -> &'static Description {
        &Description {
            folder: FolderSetting {
                kind: KIND,
                default: "docs/plans",
                about: "Every `*progress.md` below it is a progress file.",
            },
            suffix: "progress.md",
            is_deep: true,
            after_id: "-progress",
            marks: "a Gate Log, or a table with `#`, Status and Task columns and statuses such as `pending` and `done`",
            log: log::TITLE,
            role: Role::Tasks,
        }
    }

    fn likeness(&self, file: &Glance, config: &Config) -> Option<Likeness> {
        if self.holds(file.path, config) {
            let exists = file.first_line.is_some();
            return Some(if exists { Likeness::NameAndPlace } else { Likeness::SharedPlace });
        }
        let title = file.first_line.unwrap_or_default();
        let says_progress = |text: &str| text.to_ascii_lowercase().contains("progress");
        let is_named =
            title != "---" && (says_progress(names::id_of(file.path)) || says_progress(title));
        is_named.then_some(Likeness::Name)
    }

    fn has_marks(&self, text: &Text, _: &Config) -> bool {
        marks::are_in(text)
    }

    fn way_to_begin(&self, init: Invocation) -> Hint {
        init.blank("add_task", Blank::Title).why("a task or a few, with no plan")
    }

    fn tracker_of(&self, path: &str, cx: &Context) -> Asked<Option<Source>> {
        let plan_of = |record: &Source| {
            read::read(&self.parse(&record.path, record.text.as_ref()?).ok()?).ok()?.plan
        };
        Ok(self.read_all(cx)?.into_iter().find(|record| plan_of(record).as_deref() == Some(path)))
    }

    fn way_to_track(&self, file: &Text, cx: &Context) -> Option<Hint> {
        if Plan::read(file).sections.is_empty() {
            return None;
        }
        let init = LOCATION.init_as(names::without_date(names::id_of(file.path)), cx);
        Some(init.with("plan", &cx.shell.path(file.path)).why("give each of its tasks a row"))
    }

    /// It may be in a subfolder, or have a date before its id. An archived one comes last.
    fn search(&self, id: &str, cx: &Context) -> Result<Option<String>, Stop> {
        let is_named = |path: &String| {
            let own = self.id_of(path);
            [names::id_of(path), own, names::without_date(own)].contains(&id)
        };
        let matches = self.list(cx)?.into_iter().filter(is_named);
        let (archived, current): (Vec<_>, _) = matches.partition(|path| is_archived(path));
        only_record(id, if current.is_empty() { archived } else { current }, cx)
    }
}

pub fn is_archived(path: &str) -> bool {
    path.split('/').any(|part| part == ARCHIVE)
}
