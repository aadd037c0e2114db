//! Following a progress file's `Plan:` line.

use super::gates::Gates;
use super::plan::Plan;
use super::state::{Progress, Task};
use crate::facts::Asked;
use crate::workflow::Context;
use crate::{layout, names, words};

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

    /// Every gate that the row or the plan gives a task.
    pub fn gates(&self, task: &Task) -> Gates {
        let section = self.plan().and_then(|plan| plan.section(&task.id));
        task.own_gates() | section.map_or(Gates::NONE, |section| section.gates())
    }

    /// The gates that the task has yet to pass.
    pub fn ahead(&self, task: &Task) -> Gates {
        // Before there was a log, a task under code review was one that had passed its gates.
        if task.status.is_committed() && task.trail.is_empty() {
            return Gates::NONE;
        }
        self.gates(task).without(task.passed())
    }
}

/// The first of these paths that has a file, as a plan; or why there is none.
pub fn open(paths: &[String], cx: &Context) -> Asked<Result<Plan, String>> {
    let asked: Vec<_> = paths.iter().map(|path| cx.facts.read_file(path)).collect();
    let Some((path, content)) = paths
        .iter()
        .zip(&asked)
        .find_map(|(path, asked)| Some((path, asked.as_ref().ok()?.as_ref()?)))
    else {
        asked.into_iter().collect::<Asked<Vec<_>>>()?;
        return Ok(Err(if paths.is_empty() {
            "is outside the project"
        } else {
            "cannot be found"
        }
        .to_owned()));
    };
    Ok(match content.open(path) {
        Ok(text) => Ok(Plan::read(&text)),
        Err(issue) => Err(format!("cannot be read: {}", issue.message)),
    })
}

/// From the project's root, then from the record's folder, then by its name beside the record.
/// Finished plans are moved to the archive while their links stay as they were.
pub fn candidates(link: &str, record: &str) -> Vec<String> {
    let link = link.replace('\\', "/");
    let folder_of = |path: &'_ str| {
        path.rsplit_once('/').map_or(String::new(), |(folder, _)| folder.to_owned())
    };
    let (here, name) = (folder_of(record), link.rsplit('/').next().unwrap_or_default());
    let mut paths = Vec::new();
    for folder in
        [names::resolve("", &folder_of(&link)), names::resolve(&here, &folder_of(&link)), here]
    {
        for path in [
            names::join(&folder, name),
            names::join(&folder, &format!("{}/{name}", layout::ARCHIVE)),
        ] {
            paths.extend(
                names::inside_project(&path).filter(|path| !paths.contains(path) && path != record),
            );
        }
    }
    paths
}
