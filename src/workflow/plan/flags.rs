//! The flags of `init`, `set` and `decide`.

use super::values::{AgentStatus, Integration, Owner, Verification};
use crate::api::flags::{Flag, IF, KIND, ONLY, TASK, Takes};

pub(super) const TASK_STATUSES: [&str; 2] = ["done", "pending"];
const STATUSES: [&str; 8] =
    ["done", "pending", "active", "paused", "blocked", "completed", "cancelled", "superseded"];
pub(super) const DECISIONS: [&str; 3] = ["resume", "waive", "cancel"];

const GOAL: Flag = text("goal", "text", "One sentence on what done looks like");

const fn text(key: &'static str, value: &'static str, about: &'static str) -> Flag {
    Flag::new(key, Takes::Text, value, about)
}

const fn long_text(key: &'static str, about: &'static str) -> Flag {
    Flag::new(key, Takes::LongText, "text", about)
}

pub const INIT_FLAGS: &[Flag] = &[
    KIND,
    text("title", "text", "The plan's title"),
    GOAL,
    text("supersedes", "id", "The plan that this one replaces"),
];

pub const SET_FLAGS: &[Flag] = &[
    Flag::new(
        "status",
        Takes::OneOf(&STATUSES),
        "status",
        "The task's status with --task, else the plan's",
    ),
    TASK,
    text("add_task", "title", "Add a task. Its id is --task, or the next free one"),
    text("title", "text", "The task's title"),
    Flag::new("owner", Takes::OneOf(Owner::NAMES), "owner", "Who does the task"),
    Flag::new("deps", Takes::OneOrMore, "ids", "The tasks that it needs, or none"),
    Flag::new(
        "scope",
        Takes::OneOrMore,
        "paths",
        "The files, folders or globs that it writes; none if it only reads",
    ),
    Flag::new(
        "wave",
        Takes::Number,
        "n",
        "Hold the task back while one of an earlier wave is ready",
    ),
    long_text("note", "A row for the Change Log, or a note on --evidence"),
    text("agent", "ref", "The attempt's agent. Default: the task's latest"),
    Flag::new("agent_status", Takes::OneOf(AgentStatus::NAMES), "status", "The attempt's status"),
    text("agent_branch", "branch", "The branch that the attempt works on, or none"),
    Flag::new(
        "files",
        Takes::OneOrMore,
        "paths",
        "The files that the attempt owns. Default: the task's scope",
    ),
    long_text("checkpoint", "What the attempt has done, and what is left"),
    Flag::new(
        "integration",
        Takes::OneOf(Integration::NAMES),
        "state",
        "What became of its output",
    ),
    text("replaces", "ref", "The attempt that the new one takes over from"),
    text("exception", "text", "Why the task's output may be integrated while the wave runs"),
    text("add_criterion", "text", "Add an acceptance criterion"),
    Flag::new("criterion", Takes::OneOrMore, "n", "Tick acceptance criteria, by number"),
    text("blocker", "text", "Add a blocker"),
    text("baseline", "command", "Add a baseline row, with --result"),
    text("item", "text", "What the baseline command checks"),
    text("evidence", "command", "Add an evidence row, with --result"),
    text("result", "text", "What the command gave"),
    text("bug", "symptom", "Add a bug row, with --cause, --fix and --guard"),
    text("cause", "text", "The bug's root cause"),
    text("fix", "text", "The fix, and its files"),
    text("guard", "text", "What keeps the bug from coming back"),
    long_text("summary", "The Completion Summary"),
    text("next", "text", "The next step"),
    Flag::new(
        "verification_status",
        Takes::OneOf(Verification::NAMES),
        "status",
        "How far the work was checked",
    ),
    GOAL,
    text("branch", "branch", "The plan's branch, or none"),
    text("base", "rev", "The commit that the plan started from, or none"),
    long_text("reason", "Why the plan is paused, blocked or cancelled"),
    text("by", "id", "The plan that supersedes this one"),
    Flag::new("force", Takes::Nothing, "", "Close in spite of what is wrong, and record that"),
    IF,
];

pub const DECIDE_FLAGS: &[Flag] = &[
    Flag::new("decision", Takes::OneOf(&DECISIONS), "decision", "What the person decided")
        .required(),
    long_text("reason", "Why, for the Change Log"),
    ONLY,
    IF,
];

/// The first flags of each pair mean nothing without at least one of the second.
pub(super) const COMPANIONS: [(&[&str], &[&str]); 10] = [
    (
        &[
            "title",
            "agent",
            "agent_status",
            "agent_branch",
            "files",
            "checkpoint",
            "integration",
            "exception",
        ],
        &["task"],
    ),
    (&["owner", "deps", "scope", "wave"], &["task", "add_task"]),
    (&["replaces"], &["agent"]),
    (&["baseline", "evidence"], &["result"]),
    (&["result"], &["baseline", "evidence"]),
    (&["item"], &["baseline"]),
    (&["cause", "fix", "guard"], &["bug"]),
    (&["bug"], &["fix"]),
    (&["reason", "by", "force"], &["status"]),
    (
        &["agent"],
        &["agent_status", "agent_branch", "files", "checkpoint", "integration", "replaces"],
    ),
];
