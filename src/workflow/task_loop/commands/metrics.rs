//! `loop-metrics.md`: one row for each loop that has been recorded.

use serde::Serialize;
use serde_json::{Map, Value};

use super::figures::StatsAnswer;
use crate::api::Answer;
use crate::api::budget::Budget;
use crate::api::command::Blank;
use crate::api::facts::Asked;
use crate::api::{Hint, Omitted};
use crate::names;
use crate::workflow::Context;
use crate::workflow::task_loop::item::text_of;
use crate::workflow::task_loop::ledger::event::Seat;
use crate::workflow::task_loop::location::{self, KIND};

const SEPARATOR: &str = " · ";
const COLUMNS: [&str; 16] = [
    "date",
    "feature",
    "tasks",
    "wall",
    "busy",
    "controller",
    "saved",
    "waits",
    "test-writer",
    "developer",
    "automation-writer",
    "code-reviewer",
    "verify",
    "rounds",
    "cascades",
    "untimed",
];
/// The columns that time can go to.
const COSTS: [&str; 7] = [
    "controller",
    "waits",
    "test-writer",
    "developer",
    "automation-writer",
    "code-reviewer",
    "verify",
];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct HistoryAnswer {
    pub count: String,
    /// The newest first.
    #[cfg_attr(test, ts(type = "Array<Record<string, string | number>>"))]
    pub history: Vec<Map<String, Value>>,
    /// Where most of the time went, over all of them.
    pub largest: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub omitted: Option<Box<Omitted>>,
    pub help: Vec<Hint>,
}

pub fn path(cx: &Context) -> String {
    names::join(cx.config.folder(KIND), location::METRICS)
}

pub fn read(cx: &Context) -> Asked<Option<String>> {
    text_of(&path(cx), cx)
}

pub fn history(cx: &Context) -> Asked<HistoryAnswer> {
    let text = read(cx)?.unwrap_or_default();
    let history: Vec<_> = text.lines().rev().filter_map(row).collect();
    let total =
        |column: &str| history.iter().filter_map(|row| row.get(column)?.as_f64()).sum::<f64>();
    let largest = COSTS
        .iter()
        .rev()
        .map(|column| (column, total(column)))
        .max_by(|one, other| one.1.total_cmp(&other.1));
    let largest = match largest {
        Some((column, minutes)) if !history.is_empty() => {
            format!("{column}, {} minutes", number((minutes * 10.0).round() / 10.0))
        }
        _ => "nothing is recorded".to_owned(),
    };
    let help = cx
        .shell
        .handoff("loop stats")
        .on_unknown(Blank::Id)
        .switch("record")
        .why("record a finished loop");
    Ok(HistoryAnswer {
        count: format!("{} in {}", history.len(), path(cx)),
        history,
        largest,
        omitted: None,
        help: vec![help],
    })
}

/// The history with this loop's row, in place of any earlier one.
pub fn with_row(history: Option<&str>, date: &str, stats: &StatsAnswer) -> String {
    let seats = Seat::ALL
        .iter()
        .map(|seat| stats.seats.get(seat.name()).map_or(0.0, |figures| figures.sum));
    let times = [
        stats.wall_minutes,
        stats.busy_minutes,
        stats.controller_minutes,
        stats.saved_minutes,
        stats.wait_minutes,
    ];
    let mut cells = vec![date.to_owned(), stats.feature.clone(), stats.tasks.to_string()];
    cells.extend(times.into_iter().chain(seats).chain([stats.verify_minutes]).map(number));
    cells.extend([stats.rounds.to_string(), stats.cascades.to_string(), stats.untimed.to_string()]);

    let fresh = format!("# Loop metrics\n\n{}\n", COLUMNS.join(SEPARATOR));
    let history = history.filter(|text| !text.trim().is_empty()).unwrap_or(&fresh);
    let eol = if history.contains("\r\n") { "\r\n" } else { "\n" };
    let is_own = |line: &str| {
        row(line).is_some_and(|row| row.get("feature").is_some_and(|own| *own == stats.feature))
    };
    let own = cells.join(SEPARATOR);
    let mut lines: Vec<_> =
        history.lines().map(|line| if is_own(line) { &own } else { line }).collect();
    if !lines.contains(&own.as_str()) {
        lines.push(&own);
    }
    lines.join(eol) + eol
}

/// A cell may carry its column's name or a unit beside the number.
fn row(line: &str) -> Option<Map<String, Value>> {
    let cells: Vec<_> =
        line.trim_start_matches(['-', '*', ' ']).trim_end().split(SEPARATOR).collect();
    let is_row =
        cells.len() == COLUMNS.len() && cells.first()?.starts_with(|c: char| c.is_ascii_digit());
    let value = |(at, (column, cell)): (usize, (&str, &&str))| {
        let figure =
            cell.trim_matches(|c: char| !c.is_ascii_digit()).parse::<serde_json::Number>().ok();
        let value = match figure {
            Some(figure) if at > 1 => Value::Number(figure),
            _ => (*cell).into(),
        };
        (column.to_owned(), value)
    };
    is_row.then(|| COLUMNS.into_iter().zip(&cells).enumerate().map(value).collect())
}

/// Formats a number through JSON, because the binary already has that printer of decimals.
fn number(value: f64) -> String {
    Value::from(value).to_string()
}

impl Answer for HistoryAnswer {
    fn shorten(&mut self) {
        let mut budget = Budget::of(self);
        budget.cut("records", &mut self.history, 1);
        budget.report(&mut self.omitted);
    }
}
