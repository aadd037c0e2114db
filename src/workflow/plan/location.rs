//! A plan is a `*-Plan.md` directly in its folder. The `plan` commands may name another folder.

use super::read;
use super::schema::Key;
use crate::api::Hint;
use crate::api::command::{Blank, Invocation};
use crate::api::config::{Config, FolderSetting};
use crate::api::facts::{Asked, Source};
use crate::api::{Content, Kind, Stop};
use crate::document::Document;
use crate::document::text::Text;
use crate::issue::Issue;
use crate::names;
use crate::workflow::location::{Description, Glance, Likeness, Role, only, only_record};
use crate::workflow::{Context, Location};

pub const KIND: Kind = Kind("plan");
pub const LOCATION: &dyn Location = &Plans;

const SUFFIX: &str = "-Plan.md";
/// The keys whose values users write without quotes, whatever is in them.
const FREE_TEXT: [&str; 3] = ["title", "goal", "repo_root"];

struct Plans;

impl Location for Plans {
    fn description(&self) -> &'static Description {
        &Description {
            folder: FolderSetting {
                kind: KIND,
                default: "plan",
                about: "Every `*-Plan.md` directly in it is a plan.",
            },
            suffix: SUFFIX,
            is_deep: false,
            after_id: "-Plan",
            marks: "a plan's frontmatter, with keys such as `plan_id`",
            log: "Change Log",
            role: Role::Tasks,
        }
    }

    fn likeness(&self, file: &Glance, config: &Config) -> Option<Likeness> {
        if file.keys.contains(&Key::PlanId.name()) {
            Some(Likeness::Key)
        } else if self.holds(file.path, config) {
            Some(Likeness::SharedPlace)
        } else {
            file.path.ends_with(SUFFIX).then_some(Likeness::Name)
        }
    }

    fn has_marks(&self, text: &Text, _: &Config) -> bool {
        read::has_marks(text)
    }

    fn way_to_begin(&self, init: Invocation) -> Hint {
        init.blank("goal", Blank::Goal).why("tasks that depend on each other, for several agents")
    }

    fn parse<'a>(&self, path: &'a str, content: &'a Content) -> Result<Document<'a>, Issue> {
        Document::parse_with(path, content, &FREE_TEXT)
    }

    fn search(&self, id: &str, cx: &Context) -> Result<Option<String>, Stop> {
        search_in(cx.config.folder(KIND), id, cx)
    }
}

pub fn list_in(folder: &str, cx: &Context) -> Asked<Vec<String>> {
    let mut paths = cx.files_below(folder, SUFFIX)?;
    paths.retain(|path| names::split_markdown(path).is_some_and(|(own, _)| own == folder));
    Ok(paths)
}

pub fn path_in(folder: &str, id: &str) -> String {
    names::join(folder, &format!("{}{SUFFIX}", id.strip_suffix("-Plan").unwrap_or(id)))
}

/// Searches by the file's name, then by the slug in that name, then by the `plan_id` inside the
/// file.
pub fn search_in(folder: &str, id: &str, cx: &Context) -> Result<Option<String>, Stop> {
    let paths = list_in(folder, cx)?;
    let usual = path_in(folder, id);
    if paths.contains(&usual) && !cx.records.is_note(&usual, cx)? {
        return Ok(Some(usual));
    }
    let has_slug = |path: &&String| names::without_timestamp(LOCATION.id_of(path)) == id;
    if let Some(path) = only_record(id, paths.iter().filter(has_slug).cloned().collect(), cx)? {
        return Ok(Some(path));
    }
    let records = cx.read_all(paths)?.into_iter();
    only(id, records.filter(|record| has_id(record, id)).map(|record| record.path).collect())
}

fn has_id(record: &Source, id: &str) -> bool {
    let document = record.text.as_ref().and_then(|text| LOCATION.parse(&record.path, text).ok());
    let plan = document.and_then(|document| read::read(&document).ok());
    plan.is_some_and(|plan| plan.get(Key::PlanId) == id)
}
