//! The parts of a plan: its frontmatter keys, its sections and their columns.

use crate::words::named;
use crate::words::spells;

named! {
    Key {
        PlanId = "plan_id",
        Title = "title",
        Goal = "goal",
        Status = "status",
        Verification = "verification_status",
        Owner = "owner",
        RepoRoot = "repo_root",
        Branch = "branch",
        Base = "base_sha",
        Created = "created",
        Updated = "updated",
        Supersedes = "supersedes",
        Reason = "status_reason",
        SupersededBy = "superseded_by",
        Reopened = "reopened",
        Forced = "forced",
        Closed = "closed",
    }
}

named! {
    /// The sections are listed in the order that a plan has them.
    Section {
        Scope = "Scope & Non-Goals",
        Criteria = "Acceptance Criteria",
        Assumptions = "Assumptions & Constraints",
        Baseline = "Baseline Tests",
        Diagram = "Diagram",
        Checklist = "Task Checklist",
        Registry = "Sub-agent Registry",
        Risks = "Risks & Rollback",
        Blockers = "Blockers",
        Changes = "Change Log",
        Evidence = "Verification Evidence",
        Bugs = "Bug & Fix Log",
        Summary = "Completion Summary",
        Next = "Next Steps",
    }
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Task,
    Title,
    Owner,
    Deps,
    Files,
    Wave,
    Done,
    Agent,
    Status,
    Integration,
    Checkpoint,
    Branch,
    Commits,
    Change,
    Item,
    Command,
    Result,
    Notes,
    Symptom,
    Cause,
    Fix,
    Guard,
    Time,
    Subject,
    By,
}

pub struct Column {
    pub field: Field,
    pub title: &'static str,
    /// Other titles, in order of preference.
    aliases: &'static [&'static str],
}

const fn column(field: Field, title: &'static str, aliases: &'static [&'static str]) -> Column {
    Column { field, title, aliases }
}

const TIME: Column = column(Field::Time, "Time", &["date", "when"]);
const COMMAND: Column = column(Field::Command, "Command", &["check"]);

const BASELINE: &[Column] = &[
    column(Field::Item, "Item", &[]),
    COMMAND,
    column(Field::Result, "Baseline result", &["result"]),
];

const CHECKLIST: &[Column] = &[
    column(Field::Task, "ID", &["taskid", "#"]),
    column(Field::Title, "Task", &["title", "description"]),
    column(Field::Owner, "Owner", &[]),
    column(
        Field::Deps,
        "Deps",
        &["dependencies", "dependson", "depends", "needs", "requires", "blockedby", "after"],
    ),
    column(Field::Files, "Write Scope", &["exactwritescope", "scope", "ownedfiles", "files"]),
    column(Field::Wave, "Wave", &[]),
    column(Field::Done, "Done", &["status"]),
];

const REGISTRY: &[Column] = &[
    column(Field::Task, "Task ID", &["task", "id"]),
    column(Field::Agent, "Agent Ref", &["agent"]),
    column(Field::Status, "Status", &[]),
    column(Field::Integration, "Integration", &[]),
    column(Field::Files, "Owned Files", &["files"]),
    column(Field::Checkpoint, "Checkpoint / Next Action", &["nextaction"]),
    column(Field::Time, "Updated", &["time"]),
    column(Field::Branch, "Agent Branch", &[]),
    column(Field::Commits, "Agent Commits", &[]),
];

const CHANGES: &[Column] = &[
    TIME,
    column(Field::Task, "Task ID", &["task", "id"]),
    column(Field::Subject, "File / Task", &["files"]),
    column(Field::Change, "Change", &["changes", "whatchanged"]),
    column(Field::By, "By", &["who"]),
];

const EVIDENCE: &[Column] = &[
    TIME,
    COMMAND,
    column(Field::Result, "Result", &[]),
    column(Field::Notes, "Notes", &["note"]),
];

const BUGS: &[Column] = &[
    TIME,
    column(Field::Symptom, "Symptom", &["bug"]),
    column(Field::Cause, "Root cause", &["cause"]),
    column(Field::Fix, "Fix", &[]),
    column(Field::Guard, "Guard added", &["guard"]),
];

impl Section {
    /// A heading may be numbered, may spell out `&`, and may go on after a bracket, a colon or a dash.
    pub fn titled(heading: &str) -> Option<Self> {
        let title = heading.trim_start_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let title = title.split(['(', ':', '—']).next()?.split(" - ").next()?;
        Self::named(&title.replace(" and ", " "))
    }

    /// The columns of the section's table. The list is empty if the tool reads no table there.
    pub fn columns(self) -> &'static [Column] {
        match self {
            Self::Baseline => BASELINE,
            Self::Checklist => CHECKLIST,
            Self::Registry => REGISTRY,
            Self::Changes => CHANGES,
            Self::Evidence => EVIDENCE,
            Self::Bugs => BUGS,
            _ => &[],
        }
    }

    /// The columns that a table must have to count as this section's.
    pub fn essentials(self) -> &'static [Field] {
        match self {
            Self::Checklist => &[Field::Task, Field::Done],
            Self::Registry => &[Field::Task, Field::Agent, Field::Status],
            Self::Changes => &[Field::Change],
            Self::Bugs => &[Field::Symptom],
            _ => &[Field::Result],
        }
    }

    /// Whether its rows decide the next action, so that none may be misread.
    pub fn is_state(self) -> bool {
        matches!(self, Self::Checklist | Self::Registry)
    }
}

impl Field {
    /// Whether the field is filled in only where a table already has its column.
    pub fn is_incidental(self) -> bool {
        matches!(self, Self::Time | Self::Subject | Self::By)
    }
}

impl Column {
    /// The column's place among a table's titles. What follows a `(` or `/` is a remark.
    pub fn among(&self, titles: &[&str]) -> Option<usize> {
        let mut names =
            [self.title].into_iter().chain(self.aliases.iter().copied()).map(without_remark);
        names.find_map(|name| titles.iter().position(|title| spells(without_remark(title), name)))
    }

    /// Waves are computed and few attempts have a branch, so a table has no such column until it needs one.
    pub fn is_usual(&self) -> bool {
        !matches!(self.field, Field::Wave | Field::Branch | Field::Commits)
    }
}

fn without_remark(title: &str) -> &str {
    title.split(['(', '（', '/']).next().unwrap_or_default()
}
