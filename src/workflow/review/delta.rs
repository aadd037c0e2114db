//! The merge delta: only failures that the work brought in count against it.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use serde_json::Value;

use crate::api::Action;
use crate::document::formatter::respelling::line_key;
use crate::words::{self, clip, one_line, some_of};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MergeDelta {
    /// `blocked` for a new failure, `stop-ask` with no baseline, else `advance`.
    pub action: Action,
    pub reason: String,
    pub new_failures: Vec<String>,
    pub pre_existing_debt: Vec<String>,
}

pub fn compare(baseline: Option<&[String]>, failures: &[String]) -> MergeDelta {
    let Some(baseline) = baseline else {
        let reason =
            "there is no baseline, so new failures cannot be told from old ones".to_owned();
        return MergeDelta {
            action: Action::StopAsk,
            reason,
            new_failures: Vec::new(),
            pre_existing_debt: Vec::new(),
        };
    };
    let old: FxHashSet<_> = baseline.iter().collect();
    let now: FxHashSet<_> = failures.iter().collect();
    // A formatter may have respelt a name on record. Each old name excuses one failure at most.
    let mut unmatched = FxHashMap::<String, usize>::default();
    for name in old.difference(&now) {
        *unmatched.entry(line_key(name)).or_default() += 1;
    }
    let is_old = |name: &String| {
        old.contains(name)
            || unmatched
                .get_mut(&line_key(name))
                .filter(|count| **count > 0)
                .map(|count| *count -= 1)
                .is_some()
    };
    let (pre_existing_debt, new_failures): (Vec<_>, Vec<_>) =
        failures.iter().cloned().partition(is_old);
    let (action, reason) = match new_failures.as_slice() {
        [] => (
            Action::Advance,
            format!("no new failure, and {} from before", pre_existing_debt.len()),
        ),
        new => (
            Action::Blocked,
            format!(
                "failures that are not in the baseline: {}",
                clip(&some_of(new.iter().map(String::as_str)), 200)
            ),
        ),
    };
    MergeDelta { action, reason, new_failures, pre_existing_debt }
}

/// Eight digits that tell a list, however its file spells it.
pub fn fingerprint(names: &[String]) -> String {
    format!("{:.8}", words::fingerprint(names.iter().map(String::as_str)))
}

/// Names on lines, or a JSON array of names or of objects with a `name`, bare or under `failures`.
pub fn names_in(text: &str) -> Result<Vec<String>, String> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let names: Vec<String> = match serde_json::from_str::<Value>(text) {
        Ok(json) if json.is_array() || json.is_object() => {
            let items = json
                .get("failures")
                .unwrap_or(&json)
                .as_array()
                .ok_or("the JSON must be an array, or have one under `failures`")?;
            let name = |(at, item): (usize, &Value)| {
                let name = item.get("name").unwrap_or(item).as_str().map(one_line);
                name.ok_or_else(|| {
                    format!("[{at}]: a failure is a name, or an object with a `name`")
                })
            };
            items.iter().enumerate().map(name).collect::<Result<_, _>>()?
        }
        Err(error)
            if text.starts_with('{')
                || text
                    .strip_prefix('[')
                    .is_some_and(|rest| rest.trim_start().starts_with(['"', '{'])) =>
        {
            return Err(format!("this begins as JSON, and is not: {error}"));
        }
        _ => text.split(['\n', '\r']).map(one_line).collect(),
    };
    if names.iter().any(|name| name.contains('\0')) {
        return Err("a name holds a NUL byte; save the list as UTF-8".to_owned());
    }
    let mut seen = FxHashSet::default();
    Ok(names.iter().filter(|name| !name.is_empty() && seen.insert(*name)).cloned().collect())
}
