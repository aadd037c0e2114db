//! Following a progress file's `Plan:` line.

use super::location::{self};
use super::plan::{Plan, Section};
use super::state::{Progress, Task};
use crate::api::facts::{Asked, Halt, Tolerate};
use crate::names;
use crate::words;
use crate::work::gate::Gates;
use crate::workflow::Context;

pub enum Link {
    Found(Plan),
    /// The record names no plan, or a person has waived the missing one.
    Unlinked,
    /// Why the plan cannot be read. Its gates are then unknown.
    Broken(String),
}

impl Link {
    pub fn follow(progress: &Progress, record: &str, cx: &Context) -> Asked<Self> {
        let Some(link) = &progress.plan else { return Ok(Self::Unlinked) };
        Ok(match open(&candidates(link, record), cx)? {
            Ok(plan) => Self::Found(plan),
            Err(_) if progress.is_waived() => Self::Unlinked,
            Err(why) => Self::Broken(format!("the plan {} {why}", words::preview(link, 120))),
        })
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let Self::Found(plan) = self { Some(plan) } else { None }
    }

    pub fn section(&self, task: &Task) -> Option<&Section> {
        self.plan()?.section(&task.id)
    }

    /// Every gate that the row or the plan gives a task.
    pub fn gates(&self, task: &Task) -> Gates {
        task.own_gates() | self.section(task).map_or(Gates::NONE, |section| section.gates())
    }

    /// The gates that the task has yet to pass.
    pub fn ahead(&self, task: &Task) -> Gates {
        // Before there was a log, a task under code review was one that had passed its gates.
        if task.status.is_committed() && task.trail.is_empty() {
            return Gates::NONE;
        }
        self.gates(task).without(task.trail.passed())
    }
}

/// The first of these paths that has a file, as a plan; or why there is none.
pub fn open(paths: &[String], cx: &Context) -> Asked<Result<Plan, String>> {
    let asked: Vec<_> = paths.iter().map(|path| cx.facts.read_file(path)).collect();
    // `validate` may be given a later file alone. A read that failed is another matter.
    let mut not_given = None;
    for (path, asked) in paths.iter().zip(asked) {
        match asked.tolerate()? {
            Ok(None) => {}
            Ok(Some(content)) => {
                let plan = content.open(path).map(|text| Plan::read(&text));
                return Ok(plan.map_err(|issue| format!("cannot be read: {}", issue.message)));
            }
            Err(why) if why.callback_is_missing => not_given = Some(why),
            Err(why) => return Err(Halt::Unavailable(why)),
        }
    }
    match not_given {
        Some(why) => Err(Halt::Unavailable(why)),
        None if paths.is_empty() => Ok(Err("is outside the project".to_owned())),
        None => Ok(Err("cannot be found".to_owned())),
    }
}

/// Looks from the project's root, then from the record's folder, then by name beside the record.
/// Finished plans are moved to the archive while their links stay as they were.
pub fn candidates(link: &str, record: &str) -> Vec<String> {
    let link = link.replace('\\', "/");
    let folder_of = |path: &'_ str| {
        path.rsplit_once('/').map_or(String::new(), |(folder, _)| folder.to_owned())
    };
    let (here, name) = (folder_of(record), names::file_name(&link));
    let mut paths = Vec::new();
    for folder in
        [names::resolve("", &folder_of(&link)), names::resolve(&here, &folder_of(&link)), here]
    {
        for path in [
            names::join(&folder, name),
            names::join(&folder, &format!("{}/{name}", location::ARCHIVE)),
        ] {
            paths.extend(
                names::inside_project(&path).filter(|path| !paths.contains(path) && path != record),
            );
        }
    }
    paths
}
