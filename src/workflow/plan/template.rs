//! The name and the text of a new plan.

use super::change::Start;
use super::schema::{Key, Section};
use super::values::{self, Status, Verification};
use super::write::new_table;
use crate::api::facts::{Asked, Tolerate};
use crate::names;
use crate::words::one_line;
use crate::workflow::Context;

/// The local time to the minute, as plans have it.
pub fn now(cx: &Context) -> Asked<String> {
    Ok(cx.local_time()?.replacen('T', " ", 1).chars().take("2031-02-03 04:05".len()).collect())
}

/// Makes a plan's id from the time and the title, such as `20310203-040506-user-auth`.
pub fn id_for(title: &str, cx: &Context) -> Asked<String> {
    let digits: Vec<_> = cx.local_time()?.chars().filter(char::is_ascii_digit).collect();
    let part = |skip, take| digits.iter().skip(skip).take(take).collect::<String>();
    let slug = names::slug(&title.to_lowercase());
    let slug = slug.get(..slug.floor_char_boundary(60)).unwrap_or_default().trim_end_matches('-');
    Ok(format!("{}-{}-{}", part(0, 8), part(8, 6), if slug.is_empty() { "plan" } else { slug }))
}

pub fn text(id: &str, start: &Start, cx: &Context) -> Asked<String> {
    let here = cx.facts.repository().tolerate();
    let now = now(cx);
    let (here, now) = (here?.ok().flatten(), now?);
    let (branch, base) = here.map(|here| (here.branch, here.head)).unwrap_or_default();
    let title = one_line(start.title.as_deref().unwrap_or(names::without_timestamp(id)));
    let header = [
        (Key::PlanId, id),
        (Key::Title, &title),
        (Key::Goal, &start.goal),
        (Key::Status, Status::Active.name()),
        (Key::Verification, Verification::NotRun.name()),
        (Key::Owner, "main-agent"),
        (Key::RepoRoot, "."),
        (Key::Branch, branch.as_deref().unwrap_or("none")),
        (Key::Base, base.as_deref().unwrap_or("none")),
        (Key::Created, &now),
        (Key::Updated, &now),
        (Key::Supersedes, &start.supersedes),
    ];
    let header: String = header
        .iter()
        .map(|(key, value)| format!("{}: {}\n", key.name(), values::yaml(*key, value)))
        .collect();
    let sections = Section::ALL.iter().map(|section| {
        let table = if section.columns().is_empty() {
            String::new()
        } else {
            format!("\n{}\n", new_table(*section, &[], "\n"))
        };
        format!("\n## {}\n\n{}\n{table}", section.name(), guidance(*section))
    });
    Ok(format!("---\n{header}---\n\n# {title} - Plan\n{}", sections.collect::<String>()))
}

/// The template's advice for a section. It is in italics, so that it is never read as data.
fn guidance(section: Section) -> &'static str {
    match section {
        Section::Scope => "_What this work covers, and what it leaves alone._",
        Section::Criteria => "_One checkbox for each thing that must be true at the end._",
        Section::Assumptions => {
            "_What the plan takes for granted, and the limits that it works within._"
        }
        Section::Baseline => "_What passed and failed before any change._",
        Section::Diagram => {
            "_A Mermaid diagram of the design, or a sentence on why none would help._"
        }
        Section::Checklist => "_A task with no write scope never runs beside another._",
        Section::Registry => "_One row for each delegated attempt, added before its agent starts._",
        Section::Risks => {
            "| Risk | Likelihood / Impact | Mitigation | Rollback |\n| --- | --- | --- | --- |"
        }
        Section::Blockers => "_What the work is waiting for._",
        Section::Changes => "_One row for each piece of work, as it is finished._",
        Section::Evidence => "_The checks that were run, and what they gave._",
        Section::Bugs => "_Each bug, and what keeps it from coming back._",
        Section::Summary => "_What was built and checked, and why anything was not._",
        Section::Next => "_The first thing for whoever resumes to do._",
    }
}
