use super::validate::examine;
use super::{Stop, links, recognition, with_workflow};
use crate::api::config::Config;
use crate::api::facts::{Asked, Source, Tolerate, Unavailable};
use crate::api::{
    Action, Content, Failure, FailureCode, Guidance, Hint, Kind, RecordRef, Resolution, ShowAnswer,
};
use crate::issue::Issue;
use crate::layout;
use crate::names;
use crate::words;
use crate::work::unit::WorkUnits;
use crate::workflow::{Context, Detail, Resolved, Valid, Workflow};

/// Beyond this, reading a record costs more than a question that turns out not to matter.
const LONG_BYTES: usize = 8 << 10;

pub fn show(record: &Source, cx: &Context) -> Result<ShowAnswer, Stop> {
    let (reference, guidance) = guide(layout::kind_of(record, cx.config), record, cx)?;
    Ok(ShowAnswer { record: Some(reference), guidance })
}

pub fn guide(kind: Kind, record: &Source, cx: &Context) -> Result<(RecordRef, Guidance), Stop> {
    let Resolved { mut guidance, summary } = resolve(kind, record, Detail::Commands, cx)?;
    if guidance.resolution.action == Action::Plan && summary.is_none() {
        let near = near_matches(kind, &record.path, cx)?;
        if !near.is_empty() {
            guidance.resolution.reason += &format!("; did you mean {}?", near.join(" or "));
        }
        guidance.help.splice(0..0, near.iter().map(|id| show_hint(id, cx)));
    }
    let id =
        summary.map_or_else(|| layout::id_of(kind, &record.path).to_owned(), |summary| summary.id);
    Ok((RecordRef { id, kind, path: record.path.clone() }, guidance))
}

/// Fails on an invalid record. A fact that the action needs and cannot have makes it `stop-ask`.
pub fn resolve(
    kind: Kind,
    record: &Source,
    detail: Detail,
    cx: &Context,
) -> Result<Resolved, Stop> {
    if detail == Detail::Commands {
        prefetch(kind, record, cx, &|| {})?;
    }
    let (issues, examined) = with_workflow!(kind, W => Examined::<W>::of(record, cx.config));
    if issues.iter().any(Issue::is_error) {
        return Err(recognition::explain(invalid(kind, &record.path, issues, cx), record, cx));
    }
    // Asked early, so that it shares a round.
    let _ = links::review_files(kind, &record.path, cx);
    let unverified = |why| unverified(&*examined, why, cx);
    let mut resolved = examined.resolve(record, detail, cx).tolerate()?.or_else(unverified)?;
    let faults = resolved.summary.as_mut().map(|summary| std::mem::take(&mut summary.faults));
    if let Some(faults) = faults.filter(|faults| !faults.is_empty()) {
        return Err(invalid(kind, &record.path, faults, cx));
    }
    if let Some(at) = resolved
        .guidance
        .issues
        .iter()
        .position(|issue| issue.is_error() && issue.rule.is_about_a_link())
    {
        return Err(Failure::broken_link(resolved.guidance.issues.swap_remove(at)).into());
    }
    match links::follow(kind, record, &|| examined.units(), &mut resolved, detail, cx) {
        Err(Stop::Unavailable(why)) => resolved = unverified(why)?,
        followed => followed?,
    }
    resolved.guidance.issues.extend(issues);
    Ok(resolved)
}

/// A record's state, if it has a valid one.
struct Examined<'a, W: Workflow>(Option<Valid<'a, W>>);

/// The same for any workflow.
trait Resolvable {
    fn resolve(&self, record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved>;
    fn describe(&self, guidance: &mut Guidance, cx: &Context) -> Asked<()>;
    fn units(&self) -> Option<WorkUnits>;
}

impl<'a, W: Workflow + 'a> Examined<'a, W> {
    fn of(record: &'a Source, config: &Config) -> (Vec<Issue>, Box<dyn Resolvable + 'a>) {
        let examined = record.text.as_ref().map(|text| examine::<W>(&record.path, text, config));
        let (issues, valid) = examined.unwrap_or_default();
        (issues, Box::new(Self(valid)))
    }
}

impl<W: Workflow> Resolvable for Examined<'_, W> {
    fn resolve(&self, record: &Source, detail: Detail, cx: &Context) -> Asked<Resolved> {
        W::resolve(record, self.0.as_ref(), detail, cx)
    }

    fn describe(&self, guidance: &mut Guidance, cx: &Context) -> Asked<()> {
        self.0
            .as_ref()
            .map_or(Ok(()), |(document, state)| W::describe(state, document, guidance, cx))
    }

    fn units(&self) -> Option<WorkUnits> {
        self.0.as_ref().map(|(document, state)| W::units(state, document))
    }
}

/// Before a long record is read, has the host answer what is likely to be asked about it, and `more`.
pub fn prefetch(kind: Kind, record: &Source, cx: &Context, more: &dyn Fn()) -> Asked<()> {
    let is_long = |text: &&Content| matches!(text, Content::Text(text) if text.len() > LONG_BYTES);
    let Some(text) = record.text.as_ref().filter(is_long) else { return Ok(()) };
    if let Ok(document) = kind.parse(&record.path, text) {
        let _ = (kind.handle(&record.path, cx), links::review_files(kind, &record.path, cx));
        kind.prefetch(&document, cx);
        more();
    }
    cx.facts.wait()
}

fn unverified(examined: &dyn Resolvable, why: Unavailable, cx: &Context) -> Asked<Resolved> {
    let reason = format!("could not verify: {}", why.reason);
    let mut guidance = Resolution::new(Action::StopAsk, reason).into();
    if cx.full {
        examined.describe(&mut guidance, cx).tolerate()?.ok();
    }
    Ok(Resolved { guidance, summary: None })
}

pub fn invalid(kind: Kind, path: &str, issues: Vec<Issue>, cx: &Context) -> Stop {
    let check = || cx.shell.handoff(&["validate", &cx.shell.path(path)]).why("check the repair");
    let help = vec![kind.repair(path, &issues, cx).unwrap_or_else(check)];
    Failure {
        issues,
        help,
        ..Failure::new(FailureCode::InvalidRecord, format!("{path} is invalid"))
    }
    .into()
}

/// The ids that a missing record's id may be a slip for.
pub fn near_matches(kind: Kind, path: &str, cx: &Context) -> Asked<Vec<String>> {
    let (features, progress) =
        (cx.facts.records(&cx.config.feature_folder).tolerate(), cx.progress_files().tolerate());
    let (plans, ledgers) =
        (cx.plan_files(&cx.config.plan_folder).tolerate(), cx.ledgers().tolerate());
    let (plans, ledgers) = (plans?.unwrap_or_default(), ledgers?.unwrap_or_default());
    let (features, progress) = (features?.unwrap_or_default(), progress?.unwrap_or_default());
    let others = (features.iter().map(|record| (Kind::Feature, &record.path)))
        .chain(progress.iter().map(|path| (Kind::Progress, path)))
        .chain(plans.iter().map(|path| (Kind::Plan, path)))
        .chain(ledgers.iter().map(|path| (Kind::Loop, path)))
        .filter(|(_, other)| *other != path && !names::is_companion(other));
    let near = words::near(
        layout::id_of(kind, path),
        others.map(|(kind, other)| layout::id_of(kind, other)),
    );
    Ok(near.into_iter().take(3).map(str::to_owned).collect())
}

pub fn show_hint(id: &str, cx: &Context) -> Hint {
    cx.shell.handoff(&["show", id]).why("if this is the record you want")
}
