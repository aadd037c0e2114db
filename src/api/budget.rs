//! Keeps default output under 2 KB. It cuts long lists, never an action, a command or a review's text.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::issue::Issue;

/// Measured as JSON, which is the longer form. The rest is left for `omitted` and the home view's header.
const BYTES: usize = 1700;

/// What a verb answers.
pub trait Answer: Serialize {
    /// Cuts the answer down for printing. An answer that is only for programs stays whole.
    fn shorten(&mut self) {}
}

impl<A: Answer> Answer for Option<A> {
    fn shorten(&mut self) {
        self.iter_mut().for_each(A::shorten);
    }
}

/// How many rows of each list were left out of a long answer. `--full` gives them all.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Omitted {
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    counts: BTreeMap<&'static str, usize>,
    see: &'static str,
}

/// What is still to be cut from an answer, and what has been.
pub(crate) struct Budget {
    /// The size of what would be printed now.
    size: usize,
    counts: BTreeMap<&'static str, usize>,
}

impl Omitted {
    /// `None` if no row was left out.
    pub(crate) fn of(list: &'static str, count: usize) -> Option<Box<Self>> {
        let mut budget = Budget { size: 0, counts: BTreeMap::new() };
        budget.count(list, count);
        let mut omitted = None;
        budget.report(&mut omitted);
        omitted
    }
}

impl Budget {
    pub fn of(answer: &impl Serialize) -> Self {
        Self { size: printed_size(answer), counts: BTreeMap::new() }
    }

    /// The same for an answer with issues. Each line of a record may have one, and measuring them all
    /// is costly, so those that cannot possibly fit go first.
    pub fn with_issues<A: Serialize>(
        answer: &mut A,
        issues: fn(&mut A) -> &mut Vec<Issue>,
    ) -> Self {
        let issues = issues(answer);
        let dropped = issues.drain(issues.len().min(BYTES)..).len();
        let mut budget = Self::of(answer);
        budget.count("issues", dropped);
        budget
    }

    /// Leaves out of the count a part of the answer that is for the caller to save, and is not printed.
    pub fn except(mut self, part: &impl Serialize) -> Self {
        self.size = self.size.saturating_sub(printed_size(part));
        self
    }

    pub fn beside(mut self, bytes: usize) -> Self {
        self.size += bytes;
        self
    }

    pub fn is_exceeded(&self) -> bool {
        self.size > BYTES
    }

    /// Drops rows from the end of a list until the answer fits, or only `keep` are left.
    pub fn cut(&mut self, list: &'static str, rows: &mut Vec<impl Serialize>, keep: usize) {
        while self.is_exceeded() && rows.len() > keep {
            self.size = self.size.saturating_sub(printed_size(&rows.pop()) + ",".len());
            self.count(list, 1);
        }
    }

    /// Adds what was cut to what the answer already says of that.
    pub fn report(mut self, omitted: &mut Option<Box<Omitted>>) {
        for (list, count) in omitted.take().into_iter().flat_map(|earlier| earlier.counts) {
            self.count(list, count);
        }
        if !self.counts.is_empty() {
            *omitted = Some(Box::new(Omitted { counts: self.counts, see: "--full" }));
        }
    }

    fn count(&mut self, list: &'static str, rows: usize) {
        if rows > 0 {
            *self.counts.entry(list).or_default() += rows;
        }
    }
}

fn printed_size(part: &impl Serialize) -> usize {
    let mut value = serde_json::to_value(part).unwrap_or_default();
    remove_calls(&mut value);
    value.to_string().len()
}

/// A command's `call` is for the library's users, and is never printed.
fn remove_calls(value: &mut Value) {
    match value {
        Value::Object(keys) => {
            keys.shift_remove("call");
            keys.values_mut().for_each(remove_calls);
        }
        Value::Array(rows) => rows.iter_mut().for_each(remove_calls),
        _ => {}
    }
}
