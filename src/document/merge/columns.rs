//! Giving a table the columns that another copy has added to it, so that their rows line up.

use crate::document::grid::Grid;
use crate::document::table::{self, Table};
use crate::document::text::Text;
use crate::document::{body_range, prose};

pub fn widened(content: &str, others: [&str; 2]) -> String {
    let text = Text::new("", content);
    let others = others.map(|other| Text::new("", other));
    let others = others.each_ref().map(tables_in);
    let mut edits = Vec::new();
    for table in tables_in(&text) {
        let own = titles(&table);
        // A copy that still has these very columns has the wider table besides, and not instead.
        let changed = others.iter().filter(|tables| tables.iter().all(|one| titles(one) != own));
        let wider = changed.flatten().map(titles).filter(|other| other.starts_with(&own));
        let mut grid = Grid::new(&table);
        for title in wider.max_by_key(Vec::len).into_iter().flatten().skip(own.len()) {
            grid.add_column(title);
        }
        edits.extend(grid.into_edits(text.line_ending()));
    }
    text.splice(edits).unwrap_or_else(|| content.to_owned())
}

fn tables_in<'a>(text: &Text<'a>) -> Vec<Table<'a>> {
    table::tables(&prose::lines(text, body_range(text), &|_| false).unwrap_or_default())
}

fn titles<'a>(table: &Table<'a>) -> Vec<&'a str> {
    table.header.iter().map(|cell| cell.source).collect()
}
