//! Kiro's dependency graph: a block of JSON that lists the tasks of each wave.

use itertools::Itertools;
use serde_json::Value;

use crate::api::flags::text_of;
use crate::document::fences::{self, Fence, Zone};
use crate::document::markdown::heading;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};

pub struct Waves {
    pub offset: usize,
    /// The ids in each wave, as they are written.
    pub ids: Vec<Vec<String>>,
}

/// Fails with a warning if there is a graph that cannot be read.
pub fn find(text: &Text) -> Result<Option<Waves>, Issue> {
    let lines = fences::zones(text, text.whole());
    let mut is_under_title = false;
    let is_json = |zone: &Zone| matches!(zone, Zone::Sample { language } if language.to_lowercase().starts_with("json"));
    for (is_json, block) in &lines.iter().chunk_by(|(_, zone)| is_json(zone)) {
        let mut block = block.map(|(line, _)| line).peekable();
        if !is_json {
            if let Some((_, title)) = block.filter_map(|line| heading(line.content)).last() {
                is_under_title = title.to_lowercase().contains("dependency graph");
            }
            continue;
        }
        let offset = block.peek().map_or(0, |line| line.start);
        let json =
            block.filter(|line| Fence::on(line).is_none()).map(|line| line.content).join("\n");
        if !is_under_title && !json.contains("\"waves\"") {
            continue;
        }
        let message =
            "this graph of waves cannot be read, so the tasks go in the order of the file";
        let ids = ids_in(&json)
            .ok_or_else(|| text.issue(offset, Rule::InvalidValue, message).warning())?;
        return Ok(Some(Waves { offset, ids }));
    }
    Ok(None)
}

/// The graph and each wave may be a bare list, and an id may be a number.
fn ids_in(json: &str) -> Option<Vec<Vec<String>>> {
    let graph: Value = serde_json::from_str(json).ok()?;
    let ids = |wave: &Value| {
        Some(wave.get("tasks").unwrap_or(wave).as_array()?.iter().map(text_of).collect())
    };
    graph.get("waves").unwrap_or(&graph).as_array()?.iter().map(ids).collect()
}
