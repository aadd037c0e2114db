//! From a kind to its workflow. Code that names a workflow's types is compiled five times, so the
//! engine goes by [`Kind`] wherever it needs no state.

use crate::api::facts::{Asked, Source};
use crate::api::{Companion, Content, Failure, Hint, Kind};
use crate::document::Document;
use crate::issue::Issue;
use crate::workflow::{Context, Purpose, Workflow};

/// Evaluates an expression with a name standing for the workflow of a kind.
macro_rules! with_workflow {
    ($kind:expr, $workflow:ident => $body:expr) => {
        match $kind {
            $crate::api::Kind::Feature => {
                type $workflow = $crate::workflow::feature::FeatureWorkflow;
                $body
            }
            $crate::api::Kind::Progress => {
                type $workflow = $crate::workflow::progress::ProgressWorkflow;
                $body
            }
            $crate::api::Kind::Plan => {
                type $workflow = $crate::workflow::plan::PlanWorkflow;
                $body
            }
            $crate::api::Kind::Review => {
                type $workflow = $crate::workflow::review::ReviewWorkflow;
                $body
            }
            $crate::api::Kind::Loop => {
                type $workflow = $crate::workflow::task_loop::LoopWorkflow;
                $body
            }
        }
    };
}
pub(super) use with_workflow;

/// Each is the [`Workflow`]'s item of the same name.
impl Kind {
    pub(super) fn log(self) -> &'static str {
        with_workflow!(self, W => W::LOG)
    }

    pub(super) fn takes_comments(self) -> bool {
        with_workflow!(self, W => W::TAKES_COMMENTS)
    }

    pub(super) fn links_tasks(self) -> bool {
        with_workflow!(self, W => W::LINKS_TASKS)
    }

    pub(super) fn is_reviewed(self) -> bool {
        with_workflow!(self, W => W::IS_REVIEWED)
    }

    pub(super) fn parse<'a>(self, path: &'a str, text: &'a Content) -> Result<Document<'a>, Issue> {
        with_workflow!(self, W => W::parse(path, text))
    }

    pub(super) fn prefetch(self, record: &Document, cx: &Context) {
        with_workflow!(self, W => W::prefetch(record, cx));
    }

    pub(super) fn handle(self, path: &str, cx: &Context) -> Asked<String> {
        with_workflow!(self, W => W::handle(path, cx))
    }

    pub(super) fn companions(
        self,
        record: &Source,
        purpose: Purpose,
        cx: &Context,
    ) -> Asked<Vec<Companion>> {
        with_workflow!(self, W => W::companions(record, purpose, cx))
    }

    pub(super) fn elsewhere(
        self,
        record: &Source,
        purpose: Purpose,
        cx: &Context,
    ) -> Asked<Option<Failure>> {
        with_workflow!(self, W => W::elsewhere(record, purpose, cx))
    }

    pub(super) fn repair(self, path: &str, issues: &[Issue], cx: &Context) -> Option<Hint> {
        with_workflow!(self, W => W::repair(path, issues, cx))
    }
}
