//! What workflows may ask the engine about records that are not their own.

use super::catalogue::{self, KINDS};
use super::checks::linked::judge_ahead;
use super::examine::examine;
use super::links::LinkedReview;
use super::merge::Copies;
use super::{failures, links, list, recognition, resolve};
use crate::api::config::Config;
use crate::api::facts::{Asked, Halt, Source, Tolerate};
use crate::api::{Content, Kind, Layout, MergeVersions, Stop, UnitName};
use crate::document::merge::Side;
use crate::issue::Issue;
use crate::work::checks::Obstacle;
use crate::work::unit::{Failures, Subject, WorkUnits};
use crate::work::{Context, Listed, Records};
use crate::workflow::Detail;

pub struct AllRecords;

impl Records for AllRecords {
    fn default_kind(&self) -> Kind {
        catalogue::DEFAULT.kind()
    }

    fn kind_of(&self, file: &Source, config: &Config) -> Kind {
        catalogue::kind_of(file, config).kind()
    }

    fn is_record_path(&self, path: &str, config: &Config) -> bool {
        catalogue::is_record_path(path, config)
    }

    fn is_plainly_record(&self, file: &Source, config: &Config) -> bool {
        catalogue::is_plainly_record(file, config)
    }

    fn is_task_file_path(&self, path: &str) -> bool {
        catalogue::is_task_file_path(path)
    }

    fn plans_other_work(&self, path: &str, own: &str) -> bool {
        let mut task_files = catalogue::KINDS.iter().filter_map(|kind| kind.task_files);
        task_files.any(|files| files.plans_other_work(path, own))
    }

    fn is_path_of(&self, kind: Kind, path: &str, config: &Config) -> bool {
        catalogue::get(kind).holds(path, config)
    }

    fn is_note(&self, path: &str, cx: &Context) -> Asked<bool> {
        recognition::is_note_at(path, cx)
    }

    fn is_id_taken(&self, id: &str, kind: Kind, cx: &Context) -> Asked<bool> {
        let earlier = KINDS.iter().take_while(|other| other.kind() != kind);
        let paths = earlier.filter_map(|other| other.usual_path(id, cx.config));
        any_is_true(paths.map(|path| cx.facts.file_exists(&path)).collect())
    }

    fn is_id_contested(&self, id: &str, kind: Kind, cx: &Context) -> Asked<bool> {
        let others = KINDS.iter().filter(|other| other.kind() != kind);
        any_is_true(others.map(|other| other.may_answer_to(id, cx)).collect())
    }

    fn reviews_of(&self, path: &str, cx: &Context) -> Asked<Vec<String>> {
        links::reviews_in_folder_of(path, cx)
    }

    fn subject(&self, path: &str, unit: &UnitName, cx: &Context) -> Asked<Result<Subject, Issue>> {
        links::subject(path, unit, cx)
    }

    fn units_in(&self, record: &Source, config: &Config) -> WorkUnits {
        let kind = catalogue::kind_of(record, config);
        let written =
            record.text.as_ref().and_then(|text| examine(kind, &record.path, text, config).written);
        written.map(|written| written.units()).unwrap_or_default()
    }

    fn failures_of(&self, path: &str, cx: &Context) -> Asked<Option<Failures>> {
        let source = links::read(path, cx)?;
        let kind = catalogue::kind_of(&source, cx.config);
        let examined = source.text.as_ref().map(|text| examine(kind, path, text, cx.config));
        let Some(record) = examined.as_ref().and_then(|examined| examined.valid()) else {
            return Ok(None);
        };
        // Until a phase's tasks are finished, the runs are theirs.
        if let Some(tasks) = record.units().tasks
            && self.has_open_tasks(&tasks, cx)?
        {
            return Ok(None);
        }
        let judge = judge_ahead(kind, record, None, cx)?;
        let Some(judge) =
            judge.filter(|judge| !judge.occasion.aims_to_fail() && !judge.due().is_empty())
        else {
            return Ok(None);
        };
        let standing = judge.standing()?;
        let is_complete = !standing.needs_a_run();
        let failed_wholly = standing.obstacles.into_iter().filter_map(|obstacle| match obstacle {
            Obstacle::Fails { check, .. } => Some(check),
            _ => None,
        });
        let report = standing.report;
        let new = failed_wholly.chain(report.failing).collect();
        Ok(Some(Failures { new, debt: report.debt, is_complete }))
    }

    fn config_in(&self, content: Option<&Content>) -> Config {
        catalogue::read_config(content).unwrap_or_default()
    }

    fn halting_review(&self, record: &Source, cx: &Context) -> Asked<Option<String>> {
        let kind = catalogue::kind_of(record, cx.config);
        let reviews = unless_invalid(resolve::reviews_of(kind, record, Detail::Action, cx))?;
        Ok(reviews.into_iter().flatten().find(LinkedReview::halts).map(|review| review.path))
    }

    fn has_open_tasks(&self, path: &str, cx: &Context) -> Asked<bool> {
        let Ok((kind, record)) = links::linked(path, path, cx)? else { return Ok(false) };
        let resolved = unless_invalid(resolve::resolve(kind, &record, Detail::Action, cx))?;
        Ok(resolved.is_none_or(|resolved| resolved.guidance.resolution.finished.is_none()))
    }

    fn survey(&self, records: Vec<Source>, cx: &Context) -> Result<Vec<Listed>, Stop> {
        Ok(list::survey(records, cx)?.into_iter().map(|one| one.listed).collect())
    }

    fn require(&self, kind: Kind, record: &Source, cx: &Context) -> Result<(), Stop> {
        let kind = catalogue::get(kind);
        resolve::resolve(kind, record, Detail::Action, cx)?;
        if record.text.is_none() {
            return Err(failures::not_found(kind, &record.path, cx)?.into());
        }
        Ok(())
    }

    fn merged(
        &self,
        path: &str,
        versions: &MergeVersions,
        side: Side,
        cx: &Context,
    ) -> Result<String, Stop> {
        Copies::read(path, versions, cx)?.taking(side, cx)
    }

    fn layout(&self, kind: Kind, path: String, config: &Config) -> Layout {
        catalogue::layout(Some((kind, path)), config)
    }
}

fn unless_invalid<T>(answer: Result<T, Stop>) -> Asked<Option<T>> {
    match answer {
        Ok(answer) => Ok(Some(answer)),
        Err(Stop::Failure(_)) => Ok(None),
        Err(Stop::Pending) => Err(Halt::Pending),
        Err(Stop::Unavailable(why)) => Err(Halt::Unavailable(why)),
    }
}

/// A rival that the host cannot speak for changes only how a command spells its record.
fn any_is_true(asked: Vec<Asked<bool>>) -> Asked<bool> {
    for answer in asked {
        if answer.tolerate()?.unwrap_or(false) {
            return Ok(true);
        }
    }
    Ok(false)
}
