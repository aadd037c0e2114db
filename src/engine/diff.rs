//! `diff`: what a person has before them at the record's gate, or at that of a linked record that it waits for.

use super::parents::resolve_within;
use super::{catalogue, task_files};
use crate::api::facts::{Source, Tolerate};
use crate::api::{DiffAnswer, DiffFile, DiffQuery, Stop, UnderReview};
use crate::names::{is_generated, is_secret};
use crate::work::secrets;
use crate::workflow::Context;

pub fn diff(file: &Source, cx: &Context) -> Result<Option<DiffAnswer>, Stop> {
    let cx = &Context { compares_versions: true, ..*cx };
    let resolved = task_files::on_record(file, cx, |record, cx| {
        resolve_within(catalogue::kind_of(record, cx.config), record, cx)
    })?;
    let Some(under_review) = resolved.guidance.under_review else { return Ok(None) };
    let marked = cx.facts.generated(&under_review.paths().collect::<Vec<_>>());
    let UnderReview { queries, since_last_look, frozen } = under_review;
    let patches: Vec<_> = queries.iter().map(|query| secrets::diff(query, cx.facts)).collect();
    let marked = marked.tolerate()?.unwrap_or_default();

    let mut answer = DiffAnswer { since_last_look, frozen, ..DiffAnswer::default() };
    for (DiffQuery { base, paths }, patch) in queries.into_iter().zip(patches) {
        let patch = patch?;
        answer.patch += &patch.text;
        answer.withheld.extend(patch.withheld);
        answer.files.extend(paths.into_iter().filter(|path| !is_secret(path)).map(|path| {
            DiffFile {
                base: base.as_deref().unwrap_or("HEAD").to_owned(),
                generated: is_generated(&path) || marked.contains(&path),
                path,
            }
        }));
    }
    Ok(Some(answer))
}
