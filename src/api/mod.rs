//! What goes into a call and what comes out.

mod answer;
pub(crate) mod completions;
pub(crate) mod config;
mod editor;
pub mod facts;
mod failure;
pub(crate) mod flags;
mod guidance;
mod kind;
mod loops;
mod overview;
mod plans;
mod request;
pub(crate) mod shell;
mod shorten;
mod step;

pub use answer::*;
pub use editor::*;
pub use failure::*;
pub use guidance::*;
pub use kind::*;
pub use loops::*;
pub use overview::*;
pub use plans::*;
pub use request::*;
pub use step::*;

pub use crate::api::config::ForgeChoice;
pub use crate::api::shell::Shell;
pub use crate::document::{Content, Unreadable};
pub use crate::layout::Pattern;
pub use crate::workflow::feature::FeatureState;
pub use crate::workflow::feature::track::{PhaseStanding, TrackPhase};
pub use crate::workflow::plan::views::{
    PlanAttempt, PlanBrief, PlanCriterion, PlanState, PlanTask, ReadyTask,
};
pub use crate::workflow::progress::{
    Gate, GateReview, ProgressState, ReviewedFile, TaskState, TaskStatus,
};
pub use crate::workflow::review::brief::{Brief, Briefs, ScopedMaterial};
pub use crate::workflow::review::delta::MergeDelta;
pub use crate::workflow::review::escalation::{Escalation, RaisedConcern};
pub use crate::workflow::review::functions::{
    Chosen, DeltaQuery, EscalateQuery, SelectQuery, Selection,
};
pub use crate::workflow::review::views::{MemberState, ReviewState};
pub use crate::workflow::task_loop::commands::chronicle::{
    CapChange, Chronicle, Moment, Ruling, Shift,
};
pub use crate::workflow::task_loop::commands::conclude::{CommandRun, VerifyAnswer};
pub use crate::workflow::task_loop::commands::metrics::HistoryAnswer;
pub use crate::workflow::task_loop::commands::order::{VerifyOrder, VerifyQuery};
pub use crate::workflow::task_loop::commands::stats::{Figures, StatsAnswer};
pub use crate::workflow::task_loop::commands::tasks::{
    Developers, GraphSummary, Overlap, TaskRow, TasksAnswer,
};
pub use crate::workflow::task_loop::views::{InFlight, LoopState, LoopTask, LoopTaskStatus};
