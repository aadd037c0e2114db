//! A plan's keys, statuses and task ids, for an editor.

use super::outline;
use super::schema::{Field, Key, Section};
use super::values::{AgentStatus, Integration, Status, Verification};
use crate::api::completions::{self, CompletionSite, Terms, keys, runs, values, yaml};
use crate::api::{Place, Term};
use crate::document::table::{Cell, Table};
use crate::document::text::Text;
use crate::document::yaml::quoted;

pub fn of(text: &Text) -> Vec<CompletionSite> {
    let tables = completions::tables(text);
    let rows: Vec<_> = tables.iter().flat_map(rows).collect();
    let task = |(section, cells): &(Section, Vec<(Field, Cell)>)| {
        let cell = |wanted| cells.iter().find(|(field, _)| *field == wanted).map(|(_, cell)| cell);
        let id = cell(Field::Task)
            .filter(|id| *section == Section::Checklist && !id.bare().is_empty())?;
        Some(Term::task(
            id.bare(),
            &cell(Field::Title).map(Cell::text).unwrap_or_default(),
            Place::at(text, id.start),
        ))
    };
    let tasks: Terms = rows.iter().filter_map(task).collect();
    let [none, owners, boxes, statuses, integrations] = [
        &[],
        &["[main]", "[sub-agent]"][..],
        &["[ ]", "[x]"],
        AgentStatus::NAMES,
        Integration::NAMES,
    ]
    .map(values);

    let mut completions = header(text);
    for (section, field, cell) in rows
        .iter()
        .flat_map(|(section, cells)| cells.iter().map(move |(field, cell)| (section, field, cell)))
    {
        let (about, terms) = match (section, field) {
            (_, Field::Deps) => {
                let ids =
                    runs(text, cell.range(), &|c| !c.is_whitespace() && !",;/+&`".contains(c));
                completions.extend(
                    ids.into_iter().map(|id| {
                        CompletionSite::new(id, "A task that must be done first.", &tasks)
                    }),
                );
                continue;
            }
            (Section::Checklist, Field::Task) => {
                ("The id that dependencies and attempts name.", &none)
            }
            (_, Field::Task) => ("The task that this row is about.", &tasks),
            (_, Field::Owner) => ("Who does the task.", &owners),
            (_, Field::Done) => ("Ticked once the task's output is integrated.", &boxes),
            (_, Field::Wave) => {
                ("Holds the task back while one of an earlier wave is ready.", &none)
            }
            (_, Field::Files) => {
                ("The paths or globs that it writes. Tasks that overlap never run together.", &none)
            }
            (_, Field::Status) => ("Where the attempt stands.", &statuses),
            (_, Field::Integration) => ("What became of the attempt's output.", &integrations),
            _ => continue,
        };
        completions.push(CompletionSite::new(cell.range(), about, terms));
    }
    completions
}

fn header(text: &Text) -> Vec<CompletionSite> {
    let key = |under: &[&str]| if let [key] = under { Key::named(key) } else { None };
    let schema = |under: &[&str]| match key(under) {
        None if under.is_empty() => {
            keys(&Key::ALL.iter().map(|key| (key.name(), about(*key))).collect::<Vec<_>>())
        }
        Some(Key::Status) => values(Status::NAMES),
        Some(Key::Verification) => values(Verification::NAMES),
        _ => values(&[]),
    };
    let completions = yaml::frontmatter(text, &schema).into_iter().map(|nested| {
        let is_prose = matches!(key(&nested.under), Some(Key::Title | Key::Goal));
        let written = text.slice(nested.site.range.clone());
        let is_whole = text.slice(0..nested.site.range.start).trim_end_matches(' ').ends_with(':');
        let is_plain = is_prose && is_whole && !written.starts_with(['"', '\'']);
        CompletionSite { respelling: is_plain.then(|| quoted(written)), ..nested.site }
    });
    completions.collect()
}

/// A table is known by its columns here, since its heading may be what is being typed.
fn rows<'a>(table: &Table<'a>) -> Vec<(Section, Vec<(Field, Cell<'a>)>)> {
    let mut sections = [Section::Registry, Section::Changes, Section::Checklist].into_iter();
    let found = sections.find_map(|section| Some((section, outline::columns(table, section)?)));
    let Some((section, columns)) = found else { return Vec::new() };
    let rows = table.rows.iter().map(completions::cells);
    rows.map(|cells| {
        (
            section,
            columns.iter().filter_map(|(field, at)| Some((*field, *cells.get(*at)?))).collect(),
        )
    })
    .collect()
}

fn about(key: Key) -> &'static str {
    match key {
        Key::PlanId => "The plan's id, which never changes.",
        Key::Title => "The plan's title.",
        Key::Goal => "One sentence on what done looks like.",
        Key::Status => "Only an `active` plan takes work.",
        Key::Verification => "How far the work was checked.",
        Key::Owner => "The agent that keeps the plan.",
        Key::RepoRoot => "The repository that the plan is for.",
        Key::Branch => "The branch that the work is on.",
        Key::Base => "The commit that the plan started from, which drift is measured against.",
        Key::Created => "When the plan was written.",
        Key::Updated => "When the plan last changed.",
        Key::Supersedes => "The plan that this one replaces.",
        Key::Reason => "Why the plan is not active.",
        Key::SupersededBy => "The plan that replaces this one.",
        Key::Reopened => "When the plan was reopened.",
        Key::Forced => "Whether it was closed in spite of what was wrong.",
        Key::Closed => "When the plan was closed.",
    }
}
