//! The Check Log as text. Users' words stand in code spans, which a formatter leaves alone.
//!
//! ```text
//! - 2031-02-03T04:05:06Z checks in force
//!   - check `test` runs `pnpm test`, report `junit.xml`
//! - 2031-02-03T04:05:09Z failed for `task 2`
//!   - tree `3b18e512db…` `9f3a1c2b7d…` `0c4e77a1f2…`
//!   - check `test` ran `pnpm test`; exit 1; 2.4 s; 12 tests; 1 failed; 0 skipped
//!     - failing `src/a.test.ts > adds`
//! ```
//!
//! A line that cannot be read is passed over. A check with no outcome has to
//! run, and one that counts more failures than it names is broken.

use itertools::Itertools;

use super::log::{CheckLog, Entry, Run, TITLE, Verdict, Waiver, Waivers};
use super::outcome::Outcome;
use super::tree::Tree;
use crate::api::config::Check;
use crate::document::blocks;
use crate::document::body_range;
use crate::document::markdown::{code_span, from_code_span, list_item};
use crate::document::text::Text;
use crate::words::{one_line, spells};

/// This stands for all the failures of the baseline, which every run would otherwise list again.
const AS_AT_BASELINE: &str = "failing as at the baseline";
const IN_FORCE: &str = "checks in force";
const NO_HEAD: &str = "none";

impl CheckLog {
    pub fn read(text: &Text) -> Self {
        let mut log = Self::default();
        // Most records have no such section, and need not be parted into blocks.
        if !text.content.lines().any(|line| spells(line.trim_matches(['#', ' ']), TITLE)) {
            return log;
        }
        let mut open: Option<Entry> = None;
        for (indent, item) in items(text) {
            if indent < 2 {
                log.0.extend(open.take());
                open = Entry::from_heading(&item);
            } else if let Some(entry) = &mut open {
                entry.read_detail(&item, &log);
            }
        }
        log.0.extend(open);
        log
    }
}

/// Each item of the section's lists on one line, with its indent.
fn items(text: &Text) -> Vec<(usize, String)> {
    let blocks = blocks::of(text, body_range(text));
    let section = blocks::section(&blocks, TITLE).unwrap_or_default();
    let lists = section.iter().filter(|block| matches!(block.kind, blocks::BlockKind::List { .. }));
    let mut items: Vec<(usize, String)> = Vec::new();
    for line in lists.flat_map(|list| text.lines(list.range.clone())) {
        match (list_item(line.content.trim()), items.last_mut()) {
            (Some(item), _) => items.push((line.indent(), item.text.to_owned())),
            (None, Some((_, item))) if line.indent() >= 2 => {
                item.extend([" ", line.content.trim()])
            }
            (None, _) => {}
        }
    }
    items
}

/// A line's words with `_` in place of each code span, and what those spans hold.
fn parts(line: &str) -> Option<(String, Vec<String>)> {
    let words = one_line(&line.split('`').step_by(2).join("_"));
    let spans = line.split('`').skip(1).step_by(2).map(|span| from_code_span(&format!("`{span}`")));
    Some((words, spans.collect::<Option<_>>()?))
}

impl Entry {
    /// The entry without its time. `log` has the entries before it.
    pub fn spell(&self, log: &CheckLog) -> String {
        let (heading, details) = match self {
            Self::Checks(checks) => (IN_FORCE.to_owned(), checks.iter().map(spell_check).collect()),
            Self::Run(run) => (heading(run.verdict.name(), &run.units), spell_run(run, log)),
            Self::Waived(Waivers { units, by, reason, items }) => {
                let signature = [format!("by: {by}"), format!("reason: {reason}")];
                let details = signature.into_iter().chain(items.iter().map(Waiver::spell));
                (heading("waived", units), details.collect())
            }
        };
        details.iter().fold(heading, |text, detail| format!("{text}\n- {detail}"))
    }

    fn from_heading(item: &str) -> Option<Self> {
        let (words, units) = parts(item.split_once(' ')?.1)?;
        Some(match words.split(" for _").next()? {
            IN_FORCE => Self::Checks(Vec::new()),
            "waived" => Self::Waived(Waivers {
                units,
                by: String::new(),
                reason: String::new(),
                items: Vec::new(),
            }),
            verdict => Self::Run(Run::without_commands(Verdict::named(verdict)?, units)),
        })
    }

    fn read_detail(&mut self, item: &str, log: &CheckLog) -> Option<()> {
        match self {
            Self::Checks(checks) => checks.push(read_check(item)?),
            Self::Run(run) => read_run_detail(item, run, log)?,
            Self::Waived(waivers) => match item.split_once(": ") {
                Some(("by", by)) => waivers.by = one_line(by),
                Some(("reason", reason)) => waivers.reason = one_line(reason),
                _ => waivers.items.push(Waiver::read(item)?),
            },
        }
        Some(())
    }
}

fn heading(word: &str, units: &[String]) -> String {
    if units.is_empty() {
        return word.to_owned();
    }
    format!("{word} for {}", units.iter().map(|unit| code_span(unit)).join(", "))
}

fn spell_check(check: &Check) -> String {
    let mut line = format!("check {} runs {}", code_span(&check.name), code_span(&check.run));
    for (key, value) in [("report", &check.report), ("layer", &check.layer)] {
        line.extend(value.iter().map(|value| format!(", {key} {}", code_span(value))));
    }
    if check.is_at_end {
        line += ", at the end";
    }
    line
}

fn read_check(item: &str) -> Option<Check> {
    let (words, spans) = parts(item)?;
    let mut spans = spans.into_iter();
    let mut check = Check::new(spans.next()?, spans.next()?);
    for option in words.strip_prefix("check _ runs _")?.split(", ") {
        match option {
            "report _" => check.report = spans.next(),
            "layer _" => check.layer = spans.next(),
            "at the end" => check.is_at_end = true,
            _ => {}
        }
    }
    Some(check)
}

fn spell_run(run: &Run, log: &CheckLog) -> Vec<String> {
    let tree = run.tree.iter().map(|Tree { head, exact, layout }| {
        format!("tree `{}` `{exact}` `{layout}`", head.as_deref().unwrap_or(NO_HEAD))
    });
    tree.chain(run.outcomes.iter().map(|outcome| spell_outcome(outcome, log))).collect()
}

fn spell_outcome(outcome: &Outcome, log: &CheckLog) -> String {
    let Outcome { check, command, failing, .. } = outcome;
    let mut text =
        format!("check {} ran {}; {}", code_span(check), code_span(command), outcome.detail());
    let mut inherited = failing_at_baseline(check, log);
    if !inherited.is_empty() && inherited.iter().all(|name| failing.binary_search(name).is_ok()) {
        text += &format!("\n  - {AS_AT_BASELINE}");
    } else {
        inherited = &[];
    }
    for name in failing.iter().filter(|name| inherited.binary_search(name).is_err()) {
        text += &format!("\n  - failing {}", code_span(name));
    }
    for file in &outcome.absent {
        text += &format!("\n  - no tests from {}", code_span(file));
    }
    text
}

fn failing_at_baseline<'l>(check: &str, log: &'l CheckLog) -> &'l [String] {
    log.baseline(check).map_or(&[], |baseline| &baseline.outcome.failing)
}

fn read_run_detail(item: &str, run: &mut Run, log: &CheckLog) -> Option<()> {
    let (words, spans) = parts(item)?;
    match (words.as_str(), spans.as_slice()) {
        ("tree _ _ _", [head, exact, layout]) => {
            let head = Some(head.clone()).filter(|head| head != NO_HEAD);
            if head.as_deref().is_none_or(crate::names::is_commit) {
                run.tree = Some(Tree { head, exact: exact.clone(), layout: layout.clone() });
            }
        }
        ("failing _", [name]) => {
            let failing = &mut run.outcomes.last_mut()?.failing;
            failing.insert(failing.binary_search(name).err()?, name.clone());
        }
        ("no tests from _", [file]) => run.outcomes.last_mut()?.absent.push(file.clone()),
        (AS_AT_BASELINE, []) => {
            let outcome = run.outcomes.last_mut()?;
            outcome.failing.extend_from_slice(failing_at_baseline(&outcome.check, log));
            outcome.failing.sort();
        }
        (words, [check, command]) => {
            let detail = words.strip_prefix("check _ ran _")?;
            run.outcomes.push(Outcome::from_detail(check, command, detail)?);
        }
        _ => {}
    }
    Some(())
}

impl Waiver {
    pub fn spell(&self) -> String {
        let two = |one: &str, other: &str| (code_span(one), code_span(other));
        match self {
            Self::Check(check) => format!("check {}", code_span(check)),
            Self::Change(check) => format!("change to check {}", code_span(check)),
            Self::Script { name, text } => {
                let (name, text) = two(name, text);
                format!("script {name} as {text}")
            }
            Self::Test { check, name } => {
                let (name, check) = two(name, check);
                format!("test {name} of {check}")
            }
            Self::Counts { check, freeze } => {
                let (check, freeze) = two(check, freeze);
                format!("counts of {check} since {freeze}")
            }
            Self::File { path, freeze } => {
                let (path, freeze) = two(path, freeze);
                format!("file {path} since {freeze}")
            }
        }
    }

    fn read(item: &str) -> Option<Self> {
        let (words, spans) = parts(item)?;
        let mut spans = spans.into_iter();
        let first = spans.next()?;
        Some(match words.as_str() {
            "check _" => Self::Check(first),
            "change to check _" => Self::Change(first),
            "script _ as _" => Self::Script { name: first, text: spans.next()? },
            "test _ of _" => Self::Test { name: first, check: spans.next()? },
            "counts of _ since _" => Self::Counts { check: first, freeze: spans.next()? },
            "file _ since _" => Self::File { path: first, freeze: spans.next()? },
            _ => return None,
        })
    }
}
