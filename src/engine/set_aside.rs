//! The section that keeps what a side has lost in a merge. It is also the trace of the person's choice.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::erased::Record;
use crate::api::facts::Asked;
use crate::document::Document;
use crate::document::formatter::respelling::passage_key;
use crate::document::text::Text;
use crate::issue::Issue;
use crate::workflow::Context;

const TITLE: &str = "Set aside in a merge";

/// Appends the lines that only the other outcome has. In a code block they are read as no state.
pub fn append(text: String, other: &str, base: &str) -> String {
    let known: FxHashSet<_> = text.lines().chain(base.lines()).map(passage_key).collect();
    let is_lost = |line: &&str| !line.trim().is_empty() && !known.contains(&passage_key(line));
    let lost: Vec<_> = other.lines().filter(is_lost).collect();
    if lost.is_empty() {
        return text;
    }
    let runs = lost.iter().flat_map(|line| line.split(|c| c != '`')).map(str::len);
    let fence = "`".repeat(runs.max().unwrap_or_default().max(2) + 1);
    // The sign before each line keeps a formatter's comment, or a heading, from counting as one.
    let lines = lost.iter().map(|line| format!("> {line}")).join("\n");
    let section = format!("\n## {TITLE}\n\n{fence}text\n{lines}\n{fence}\n");
    let section = section.replace('\n', Text::new("", &text).line_ending());
    text + &section
}

/// What a record's kind has against commits that lead from `earlier` to it. It has nothing if a person has since
/// picked the other side of a merge, for then a gate or a halt of `earlier` is rightly gone.
pub fn check_commits(later: &dyn Record, earlier: &Document, cx: &Context) -> Asked<Vec<Issue>> {
    let (old, known) = (earlier.text.content, lines_in(earlier.text.content));
    let mut new = lines_in(later.document().text.content);
    new.retain(|line| !known.contains(line));
    if !new.is_empty() && old.lines().any(|line| new.contains(&passage_key(line))) {
        return Ok(Vec::new());
    }
    later.check_transition(earlier, cx)
}

fn lines_in(text: &str) -> FxHashSet<String> {
    let section = text.split_once(&format!("## {TITLE}")).map_or("", |(_, rest)| rest);
    section.lines().filter_map(|line| line.strip_prefix("> ")).map(passage_key).collect()
}
