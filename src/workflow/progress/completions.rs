//! A progress file's rows and its link, for an editor.

use super::header::Header;
use super::link;
use super::plan::Plan;
use super::status::spell;
use super::tables::{Columns, task_tables};
use crate::api::completions::{CompletionSite, Terms, cells, values};
use crate::api::facts::{Asked, Tolerate};
use crate::api::{Place, Term, TermRole};
use crate::document::prose;
use crate::document::table;
use crate::document::text::Text;
use crate::work::gate::Status;
use crate::workflow::Context;

pub fn of(text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>> {
    let lines = prose::lines(text, text.whole(), &|_| false).unwrap_or_default();
    let tables = table::tables(&lines);
    let tables = task_tables(&tables, text).unwrap_or_default();
    let start = tables.first().map_or(text.content.len(), |(table, _)| table.head[0].start + 1);
    let header = Header::read(&lines, start, text, &mut Vec::new());
    let paths = header.plan.clone().map(|link| link::candidates(text.slice(link), text.path));
    let plan = link::open(&paths.unwrap_or_default(), cx).tolerate()?.ok().and_then(Result::ok);

    let (none, tasks) = (values(&[]), plan.as_ref().map_or(values(&[]), tasks_of));
    let mut completions = Vec::from_iter(header.plan.map(|link| CompletionSite {
        place: plan.as_ref().map(|plan| Place { path: plan.path.clone(), line: 1 }),
        ..CompletionSite::new(
            link,
            "The plan whose headings give these tasks their steps and gates.",
            &none,
        )
    }));
    completions.extend(header.branch.map(|branch| {
        CompletionSite::new(branch, "The branch that the tasks are done on.", &none)
    }));
    let mut number = 0;
    for (table, columns) in tables {
        let rows: Vec<_> = table.rows.iter().map(cells).collect();
        let written = rows.iter().filter_map(|cells| Some(cells.get(columns.status)?.source));
        let written = written.filter(|source| !source.is_empty());
        let status = |status: Status| {
            Term::new(
                TermRole::Value,
                &spell(status, columns.generation(table), written.clone()),
                about(status),
            )
        };
        let statuses: Terms = Status::ALL.map(status).into();
        let Columns { id, status, title, commit, .. } = columns;
        for cells in &rows {
            number += 1;
            let own = id
                .and_then(|at| cells.get(at))
                .map_or(number.to_string(), |cell| cell.bare().to_owned());
            let section = plan.as_ref().and_then(|plan| plan.position(own.trim_end_matches('.')));
            let place = section.and_then(|at| tasks.get(at)?.place.clone());
            let parts = [
                (id, "The number of the task's heading in the plan.", &tasks),
                (Some(status), "", &statuses),
                (Some(title), "", &none),
                (commit, "The commits that hold the task's work.", &none),
            ];
            completions.extend(parts.into_iter().filter_map(|(at, about, terms)| {
                Some(CompletionSite {
                    place: place.clone(),
                    ..CompletionSite::new(cells.get(at?)?.range(), about, terms)
                })
            }));
        }
    }
    Ok(completions)
}

fn tasks_of(plan: &Plan) -> Terms {
    let text = Text::new(&plan.path, &plan.content);
    plan.sections
        .iter()
        .map(|section| Term::task(&section.id, &section.title, Place::at(&text, section.offset)))
        .collect()
}

fn about(status: Status) -> &'static str {
    match status {
        Status::Pending => "Not started.",
        Status::InProgress => "The task in hand. Only one is open at a time.",
        Status::TestReview => "Its failing test waits for a person.",
        Status::DoneReview => "Its work waits for a person, before it is committed.",
        Status::CodeReview => "Committed, and being read by a reviewer.",
        Status::Done => "Committed, past every gate.",
        Status::Failed => "It holds up the next task until a person decides.",
        Status::Skipped => "A person has left it out.",
    }
}
