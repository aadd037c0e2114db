//! A checklist's record is its log, which is any Markdown file in the logs' folder.

use super::log::KIND;
use super::tool::{FILE_NAME, Place};
use super::{finding, list, log};
use crate::api::command::{Blank, Invocation};
use crate::api::config::{Config, FolderSetting};
use crate::api::facts::{Asked, Source, if_known};
use crate::api::{Hint, Stop};
use crate::document::keys;
use crate::document::text::Text;
use crate::names;
use crate::work::gate;
use crate::workflow::location::{Description, Glance, Likeness, Role, id_or_path};
use crate::workflow::{Context, Location};

pub const LOCATION: &dyn Location = &Logs;

struct Logs;

impl Location for Logs {
    fn description(&self) -> &'static Description {
        &Description {
            folder: FolderSetting {
                kind: KIND,
                default: "docs/handoffs/checklists",
                about: "Every `.md` file in it is the log of a checklist.",
            },
            suffix: ".md",
            is_deep: false,
            after_id: "",
            marks: "a checklist log's frontmatter, with `checklist_version`",
            log: gate::log::TITLE,
            role: Role::Tasks,
        }
    }

    fn likeness(&self, file: &Glance, config: &Config) -> Option<Likeness> {
        if Place::of(file.path).is_some() {
            Some(Likeness::Certain)
        } else if file.keys.contains(&log::VERSION_KEY) {
            Some(Likeness::Version)
        } else {
            self.holds(file.path, config).then_some(Likeness::SharedPlace)
        }
    }

    fn has_marks(&self, text: &Text, _: &Config) -> bool {
        let is_ours = |key: &String| key.eq_ignore_ascii_case(log::VERSION_KEY);
        Place::of(text.path).is_some() || keys::in_frontmatter(text).iter().any(is_ours)
    }

    fn holds(&self, path: &str, config: &Config) -> bool {
        finding::is_log_path(path, config)
    }

    fn list(&self, cx: &Context) -> Asked<Vec<String>> {
        Ok(self.read_all(cx)?.into_iter().map(|log| log.path).collect())
    }

    fn read_all(&self, cx: &Context) -> Asked<Vec<Source>> {
        Ok(finding::all(None, cx)?.into_iter().map(|pair| pair.log).collect())
    }

    /// A task file that has no log yet answers to its id too.
    fn search(&self, id: &str, cx: &Context) -> Result<Option<String>, Stop> {
        Ok(self.list(cx)?.into_iter().find(|path| names::id_of(path) == id))
    }

    fn may_answer_to(&self, id: &str, cx: &Context) -> Asked<bool> {
        Ok(self.list(cx)?.iter().any(|path| names::id_of(path) == id))
    }

    fn way_to_begin(&self, init: Invocation) -> Hint {
        init.blank("plan", Blank::File).why("a Markdown list of boxes that you have")
    }

    fn way_to_track(&self, file: &Text, cx: &Context) -> Option<Hint> {
        if !file.lines(file.whole()).any(|line| list::is_box(line.content)) {
            return None;
        }
        // Many task files have one name, and their folders tell them apart.
        let name = file.path.strip_suffix(FILE_NAME).unwrap_or(names::id_of(file.path));
        let init = LOCATION.init_as(&names::slug(name).to_lowercase(), cx);
        Some(init.with("plan", &cx.shell.path(file.path)).why("track its boxes"))
    }

    /// Until its log is saved, only a search finds it, and another kind's comes first.
    fn handle(&self, path: &str, cx: &Context) -> Asked<String> {
        let id = self.id_of(path);
        let (is_taken, is_saved) =
            (cx.records.is_id_taken(id, KIND, cx), cx.facts.file_exists(path));
        let is_saved = if_known(is_saved.map(Some))?.unwrap_or(true);
        if !is_taken? && (is_saved || !cx.records.is_id_contested(id, KIND, cx)?) {
            return Ok(id_or_path(self, path, cx.shell, cx.config));
        }
        let own = finding::all(None, cx)?.into_iter().find(|pair| pair.log.path == path);
        Ok(cx.shell.path(own.and_then(|pair| pair.file).as_deref().unwrap_or(path)))
    }
}
