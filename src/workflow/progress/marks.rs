//! What tells a progress file from other notes about progress.

use super::header::Header;
use super::markers::markers_in_title;
use super::tables::{self, Columns};
use crate::document::fences::{self, Zone};
use crate::document::markdown::heading;
use crate::document::table;
use crate::document::text::Text;
use crate::words::spells;
use crate::work::gate::Status;
use crate::work::gate::log;

pub fn are_in(text: &Text) -> bool {
    let zones = fences::zones(text, text.whole()).into_iter();
    let lines: Vec<_> = zones
        .filter(|(_, zone)| !matches!(zone, Zone::Sample { .. }))
        .map(|(line, _)| line)
        .collect();
    let mut titles = lines.iter().filter_map(|line| heading(line.content));
    if titles.any(|(_, title)| spells(title, log::TITLE)) {
        return true;
    }
    table::tables(&lines).iter().any(|table| {
        let Some(columns) = Columns::of(table, true) else { return false };
        let statuses: Vec<_> = table
            .rows
            .iter()
            .filter_map(|row| tables::status_in(&table::cells(row), &columns))
            .collect();
        let has_gates = || table.rows.iter().any(|row| !markers_in_title(row.content).is_empty());
        let has_plan =
            || Header::read(&lines, table.head[0].start, text, &mut Vec::new()).plan.is_some();
        // Any list of things to do says `done`, so beside other people's words that proves nothing.
        let is_in_our_words = statuses.len() == table.rows.len()
            || (2 * statuses.len() > table.rows.len()
                && statuses.iter().any(|status| *status != Status::Done));
        let has_our_columns = columns.id.is_some() && Columns::of(table, false).is_some();
        // With a gate, a plan or a column for commits, one misspelt status of two does not hide the file.
        (has_our_columns && is_in_our_words)
            || (2 * statuses.len() >= table.rows.len()
                && (has_gates() || has_plan() || columns.commit.is_some()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_marked(text: &str) -> bool {
        are_in(&Text::new("progress.md", text))
    }

    #[test]
    fn a_log_or_a_table_of_our_statuses_is_a_mark() {
        assert!(is_marked("# A\n\n## Gate Log\n"));
        assert!(is_marked(
            "| # | Status | Task |\n|-|-|-|\n| 1 | done | a |\n| 2 | signoff | b |\n| 3 | pending | c |\n"
        ));
        assert!(is_marked("Plan: a.md\n\n| Status | Task |\n|-|-|\n| done | a |\n"));
    }

    #[test]
    fn other_tables_and_samples_are_not() {
        assert!(!is_marked("# Q3\n\nAll good.\n"));
        assert!(!is_marked(
            "| # | Status | Task |\n|-|-|-|\n| 1 | shipped | a |\n| 2 | at risk | b |\n"
        ));
        assert!(!is_marked("| # | Status | Risk |\n|-|-|-|\n| 1 | done | a |\n| 2 | open | b |\n"));
        assert!(!is_marked(
            "| # | Task | Status |\n|-|-|-|\n| 1 | a | Done |\n| 2 | b | Done |\n| 3 | c | Todo |\n"
        ));
        assert!(!is_marked("```\n## Gate Log\n```\n"));
    }
}
