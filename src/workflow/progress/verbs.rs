//! The verb that only progress files have.

use serde::Serialize;

use super::context::ProgressContext;
use super::location::KIND;
use super::read;
use crate::api::facts::Source;
use crate::api::{Answer, Failure, FailureCode, Stop};
use crate::issue::{Issue, Rule};
use crate::work::flood;
use crate::work::gate::staging::Staging;
use crate::workflow::Context;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FilesAnswer {
    /// Spelt for git, from the folder that commands run in.
    pub pathspecs: Vec<String>,
}

impl Answer for FilesAnswer {}

/// What the commit of the open task takes, as things stand.
pub fn files(record: &Source, cx: &Context) -> Result<FilesAnswer, Stop> {
    let (path, kind) = (&record.path, cx.records.kind_of(record, cx.config));
    cx.records.require(kind, record, cx)?;
    let parsed = record.text.as_ref().and_then(|text| read::parse(path, text));
    let (KIND, Some((document, progress))) = (kind, parsed) else {
        return Err(Failure::new(
            FailureCode::NotFound,
            format!("there is no progress file at {path}"),
        )
        .into());
    };
    let refusal = |issue| Stop::refusal(vec![issue], Vec::new());
    let context = ProgressContext::new(&progress, &document.text, cx)?;
    let Some(task) = progress.under_way().find(|task| task.status.is_open()) else {
        return Err(refusal(Issue::new(
            path,
            Rule::InvalidTransition,
            "no task is open, so none has work to commit",
        )));
    };
    if let Some(gate) = context.link.ahead(task).first() {
        let message = format!(
            "task {}'s {} gate is not approved, so its work cannot be committed yet",
            task.id,
            gate.name()
        );
        return Err(refusal(Issue::new(path, Rule::CommitBeforeReview, message)));
    }
    let staging = Staging::of(&task.trail, context.work())?;
    flood::check(&staging.work, path).map_err(refusal)?;
    Ok(FilesAnswer {
        pathspecs: staging.to_add().into_iter().map(|path| cx.shell.pathspec(path)).collect(),
    })
}
