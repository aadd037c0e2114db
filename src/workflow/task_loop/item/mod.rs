//! The work item: the files around a ledger that its answers depend on.

mod boxes;
mod cases;
pub mod checklist;
pub mod plan;
mod rows;
pub mod settings;
pub mod task;
pub mod verify_log;

use super::ledger::Ledger;
use super::ledger::event::tokens;
use crate::api::facts::{Asked, Halt, if_known};
use crate::document::Content;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::preview;
use crate::workflow::Context;
use crate::workflow::task_loop::location::{self, LOCATION};
use plan::Plan;
use settings::Settings;

pub const PLAN: &str = "phase-2-implementation-plan.md";
const CASES: &str = "phase-2-test-case.md";
const SPEC: &str = "phase-1-spec-requirement.md";
const ITEM_STATE: &str = ".kfw.json";
const TRAVEL: &str = ".kf/travel/progress.md";

pub const OWNED_BY_TRAVEL: &str =
    "a travel session owns this item, and no other session runs its loop";

pub struct Item<'a> {
    /// The path of the ledger.
    pub path: &'a str,
    pub plan: Plan,
    pub settings: Settings,
    /// Whether a travel session owns it, and this session is another.
    pub is_owned_by_travel: bool,
}

impl<'a> Item<'a> {
    /// Fails with what is wrong with the plan.
    pub fn read(path: &'a str, ledger: &Ledger, cx: &Context) -> Asked<Result<Self, Vec<Issue>>> {
        let plan = find_plan(path, ledger.plan(), cx);
        let settings = Settings::read(cx);
        let is_owned_by_travel = is_owned_by_travel(LOCATION.id_of(path), cx);
        let (plan, settings, is_owned_by_travel) = (plan?, settings?, is_owned_by_travel?);
        Ok(plan.map(|plan| Self { path, plan, settings, is_owned_by_travel }))
    }

    /// Asks for the facts that [`Item::read`] will need if the plan is in the item's folder.
    pub fn prefetch(path: &str, cx: &Context) {
        let _ = [PLAN, CASES, SPEC].map(|name| cx.facts.read_file(&file_in(path, name)));
        let _ = (Settings::read(cx), is_owned_by_travel(LOCATION.id_of(path), cx));
    }

    pub fn id(&self) -> &'a str {
        LOCATION.id_of(self.path)
    }

    /// One of a task's files beside the ledger, such as its `report.md`.
    pub fn file_of(&self, task: &str, name: &str) -> String {
        let folder = names::split_markdown(self.path).unwrap_or_default().0;
        names::join(folder, &format!("{}-{name}", task.to_ascii_lowercase()))
    }
}

/// A file in the folder of the item that has this ledger.
pub fn file_in(ledger: &str, name: &str) -> String {
    names::join(location::item_folder(ledger), name)
}

/// Reads an optional file. It is an error if the file exists and cannot be read.
pub fn text_of(path: &str, cx: &Context) -> Asked<Option<String>> {
    let content = if_known(cx.facts.read_file(path))?;
    let text = content.as_ref().map(|content| content.open(path)).transpose();
    let text = text.map_err(|issue| Halt::unavailable(format!("{path}: {}", issue.message)))?;
    Ok(text.map(|text| text.slice(text.whole()).to_owned()))
}

/// Looks for the plan in the item's folder, then where the header says. A bug has a checklist
/// instead.
pub fn find_plan(
    ledger: &str,
    named: Option<&str>,
    cx: &Context,
) -> Asked<Result<Plan, Vec<Issue>>> {
    let [own_path, list_path] = [PLAN, checklist::FILE].map(|name| file_in(ledger, name));
    let own = cx.facts.read_file(&own_path);
    let [list, spec, state, _] =
        [checklist::FILE, SPEC, ITEM_STATE, CASES].map(|name| text_of(&file_in(ledger, name), cx));
    let (own, list, spec, state) = (own?, list?, spec?, state?);
    let kind = kind_of(spec.as_deref(), state.as_deref());
    let is_bug = kind.as_deref() == Some("bug");

    let found = match (own, named) {
        _ if is_bug => None,
        (Some(own), _) => Some((own_path, own)),
        (None, Some(named)) => elsewhere(named, cx)?.filter(|(path, _)| *path != list_path),
        (None, None) => None,
    };
    // A checklist that was made from a plan has lost the dependencies and the Files.
    let list = list.filter(|list| is_bug || (kind.is_none() && !checklist::is_from_a_plan(list)));
    let of_list = |list: &str| Plan::of_bug(&Text::new(&list_path, list));
    let Some((path, content)) = found else {
        let message = format!(
            "the loop has no {}: there is no {}{}",
            if is_bug { "tasks" } else { "plan" },
            file_in(ledger, if is_bug { checklist::FILE } else { PLAN }),
            match named {
                Some(named) if !is_bug =>
                    format!(", and {} is no file in this project", preview(named, 200)),
                _ => String::new(),
            }
        );
        let missing = || Err(vec![Issue::new(ledger, Rule::PlanMissing, message)]);
        return Ok(list.as_deref().map_or_else(missing, of_list));
    };
    let mut plan = match (Plan::read(&path, &content), list) {
        (Ok(plan), Some(list)) if plan.tasks.is_empty() && !path.ends_with(PLAN) => {
            return Ok(of_list(&list));
        }
        (Ok(plan), _) => plan,
        (faults, _) => return Ok(faults),
    };
    let [cases, spec] = [CASES, SPEC].map(|name| match text_of(&file_in(ledger, name), cx)? {
        None => text_of(&names::resolve(&path, &format!("../{name}")), cx),
        own => Ok(own),
    });
    cases::assign_seats(&mut plan, cases?.as_deref(), spec?.as_deref());
    Ok(Ok(plan))
}

fn elsewhere(named: &str, cx: &Context) -> Asked<Option<(String, Content)>> {
    let is_absolute = named.starts_with(['/', '\\']) || named.get(1..2) == Some(":");
    let path =
        if is_absolute { if_known(cx.facts.project_path(named))? } else { Some(named.to_owned()) };
    let Some(path) = path.and_then(|path| names::inside_project(&path)) else { return Ok(None) };
    Ok(cx.facts.read_file(&path)?.map(|content| (path, content)))
}

/// Returns `feature` or `bug`, if the item's state file or its requirement says which.
fn kind_of(spec: Option<&str>, state: Option<&str>) -> Option<String> {
    let state = state.and_then(|state| serde_json::from_str::<serde_json::Value>(state).ok());
    let in_state = state.as_ref().and_then(|state| state.get("kind")?.as_str());
    let in_spec = spec.and_then(|spec| value_of("kind", spec));
    in_state.or(in_spec).map(str::to_ascii_lowercase)
}

/// The word after the first `key:` that starts a line, whatever the bullet or emphasis.
fn value_of<'t>(key: &str, text: &'t str) -> Option<&'t str> {
    text.lines().find_map(|line| {
        let (own, value) = line.split_once(':')?;
        crate::words::spells(own, key).then(|| tokens(value).next())?
    })
}

fn is_owned_by_travel(id: &str, cx: &Context) -> Asked<bool> {
    let journal = text_of(TRAVEL, cx)?.unwrap_or_default();
    fn words(line: &str) -> impl Iterator<Item = &str> {
        line.split(|c: char| !c.is_alphanumeric() && !"-_=.".contains(c))
            .map(|word| word.trim_end_matches('.'))
    }
    let is_about_it = |line: &&str| {
        words(line).any(|word| location::without_stamp(word) == id)
            && words(line).any(|word| ["driving", "blocked", "done"].contains(&word))
    };
    let is_held = journal.lines().rfind(is_about_it).is_some_and(|line| {
        words(line).any(|word| word == "owner=travel")
            && words(line).any(|word| ["driving", "blocked"].contains(&word))
    });
    Ok(is_held && if_known(cx.facts.session())?.as_deref() != Some("travel"))
}
