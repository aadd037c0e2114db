//! The tools whose task files are found with no configuration, and where each keeps them.

use crate::names;

pub const FILE_NAME: &str = "/tasks.md";

/// People move finished specs to folders of these names.
const ARCHIVES: [&str; 5] = ["archive", "archives", "archived", "completed", "done"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tool {
    SpecKit,
    OpenSpec,
    /// cc-sdd shares its folder and its grammar.
    Kiro,
}

/// What the path of a task file says of it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub tool: Tool,
    pub folder_name: &'a str,
    pub is_archived: bool,
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::SpecKit, Self::OpenSpec, Self::Kiro];

    pub fn folder(self) -> &'static str {
        match self {
            Self::SpecKit => "specs",
            Self::OpenSpec => "openspec/changes",
            Self::Kiro => ".kiro/specs",
        }
    }
}

impl<'a> Place<'a> {
    pub fn of(path: &'a str) -> Option<Self> {
        let folder = path.strip_suffix(FILE_NAME)?;
        let (tool, inside) = Tool::ALL.into_iter().find_map(|tool| {
            Some((tool, folder.strip_prefix(tool.folder())?.strip_prefix('/')?))
        })?;
        let (above, folder_name) = inside.rsplit_once('/').unwrap_or(("", inside));
        // Deeper down, a change has its specs, and no tasks.
        if tool == Tool::OpenSpec && !matches!(above, "" | "archive") {
            return None;
        }
        let is_archive = |name: &str| {
            ARCHIVES.iter().any(|known| name.trim_matches(['_', '.']).eq_ignore_ascii_case(known))
        };
        Some(Self { tool, folder_name, is_archived: above.split('/').any(is_archive) })
    }

    /// The same for a file of a package further down, which is not found by itself, and is its tool's all the same.
    pub fn at_any_depth(path: &'a str) -> Option<Self> {
        let tails = path.match_indices('/').filter_map(|(at, _)| path.get(at + 1..));
        std::iter::once(path).chain(tails).find_map(Self::of)
    }

    /// The folder's name as it was before archiving put a date on it.
    pub fn name(self) -> &'a str {
        if self.is_archived && self.tool == Tool::OpenSpec {
            return names::without_date(self.folder_name);
        }
        self.folder_name
    }
}

pub fn is_archived(path: &str) -> bool {
    Place::of(path).is_some_and(|place| place.is_archived)
}

/// Whether a file is one of those with which its tool plans other work than that of the task file `own`.
pub fn plans_other_work(path: &str, own: &str) -> bool {
    let Some(Place { tool, .. }) = Place::of(own) else { return false };
    let inside = path.strip_prefix(tool.folder()).and_then(|rest| rest.strip_prefix('/'));
    let Some((folder, _)) = inside.and_then(|inside| inside.split_once('/')) else { return false };
    // Other things than spec-kit keep files in `specs`, and its own folders are numbered.
    let is_tools = tool != Tool::SpecKit
        || (folder.starts_with(|c: char| c.is_ascii_digit()) && path.ends_with(".md"));
    is_tools && !is_beside(path, own)
}

/// Whether a file lies in the folder that a tool has made for this task file.
pub fn is_beside(path: &str, task_file: &str) -> bool {
    let folder = Place::of(task_file).and(task_file.strip_suffix(FILE_NAME));
    folder.and_then(|folder| path.strip_prefix(folder)).is_some_and(|rest| rest.starts_with('/'))
}
