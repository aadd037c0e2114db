//! A person's comments on single lines. A log keeps them in the decision's reason, so every kind has them alike:
//!
//! ```text
//! Nearly there.
//!
//! `src/tax.ts:12`: Round this down.
//!
//! `src/old.ts:-3`: Keep this line.
//! ```
//!
//! Each begins a paragraph, since a formatter may wrap the lines anywhere else. A `-` marks a line that was removed.
//! A paragraph of a comment that looks like the start of another gets a backslash.

use std::num::NonZeroU32;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::flags::{COMMENTS, text_of};
use super::remark::Remark;
use crate::document::log::normalize;
use crate::document::markdown::{code_span, from_code_span};

/// The decisions that send work back, each with those that accept it later.
const REQUESTS: [(&str, &[&str]); 2] =
    [("changes", &["approve"]), ("address", &["proceed", "override"])];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct LineComment {
    /// From the project's root.
    pub file: String,
    /// In the file as it was presented.
    pub line: NonZeroU32,
    pub text: String,
    /// Whether the work has removed the line. It is then counted in the file as it was before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub removed: bool,
}

impl LineComment {
    /// Gives a decision whose comments have become part of its reason.
    pub(crate) fn fold_into_reason(decision: &Value) -> Result<Value, String> {
        let mut decision = decision.clone();
        let Some(keys) = decision.as_object_mut() else { return Ok(decision) };
        let Some(given) = keys.remove(COMMENTS.key) else { return Ok(decision) };
        let comments = Self::parse(&text_of(&given))?;
        if comments.is_empty() {
            return Ok(decision);
        }
        if !keys.get("decision").and_then(Value::as_str).is_some_and(|word| {
            REQUESTS.iter().any(|(request, _)| request.eq_ignore_ascii_case(word))
        }) {
            return Err("--comments goes only with `changes` or `address`".to_owned());
        }
        let reason = keys
            .get("reason")
            .filter(|reason| !reason.is_null())
            .map(|reason| normalize(&text_of(reason)));
        let parts = reason
            .into_iter()
            .filter(|reason| !reason.is_empty())
            .chain(comments.iter().map(Self::spell));
        keys.insert("reason".to_owned(), parts.collect_vec().join("\n\n").into());
        Ok(decision)
    }

    /// Takes the comments out of the requests for changes that are still open. Earlier ones are about lines that have moved.
    pub(crate) fn take_from(remarks: &mut [Remark]) -> Vec<Self> {
        let mut comments = Vec::new();
        for (request, acceptances) in REQUESTS {
            let is_answer = |remark: &&mut Remark| {
                remark.with == request || acceptances.contains(&remark.with.as_str())
            };
            let latest =
                remarks.iter_mut().rfind(is_answer).filter(|remark| remark.with == request);
            comments.extend(latest.into_iter().flat_map(Self::take_out_of));
        }
        comments
    }

    fn take_out_of(request: &mut Remark) -> Vec<Self> {
        let (mut general, mut comments) = (Vec::new(), Vec::<Self>::new());
        for paragraph in request.text.split("\n\n") {
            let unescaped = paragraph.strip_prefix('\\').filter(|rest| Self::needs_escape(rest));
            match (Self::read(paragraph), comments.last_mut()) {
                (Some(comment), _) => comments.push(comment),
                (None, Some(last)) => last.text.extend(["\n\n", unescaped.unwrap_or(paragraph)]),
                (None, None) => general.push(paragraph),
            }
        }
        request.text = general.join("\n\n");
        comments
            .into_iter()
            .map(|comment| Self { text: normalize(&comment.text), ..comment })
            .collect()
    }

    fn needs_escape(paragraph: &str) -> bool {
        Self::read(paragraph.trim_start_matches('\\')).is_some()
    }

    fn parse(json: &str) -> Result<Vec<Self>, String> {
        let form =
            r#"--comments takes JSON such as [{"file": "src/a.ts", "line": 12, "text": "…"}]"#;
        let comments: Vec<Self> = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| format!("{form}: {error}"))?;
        for (number, Self { file, text, .. }) in (1..).zip(&comments) {
            if file.is_empty() || text.trim().is_empty() {
                return Err(format!("{form}: comment {number} has no file or no text"));
            }
            if file.starts_with('/') {
                return Err(format!(
                    "{form}: the file of comment {number} must start from the project's root"
                ));
            }
        }
        Ok(comments)
    }

    fn spell(&self) -> String {
        let (sign, text) = (if self.removed { "-" } else { "" }, normalize(&self.text));
        let place = code_span(&format!("{}:{sign}{}", self.file, self.line));
        if !text.contains('\n') {
            return format!("{place}: {text}");
        }
        // A fence or a list counts only at the start of a line, so longer text begins on one of its own.
        let escaped = |part: &str| {
            if Self::needs_escape(part) { format!("\\{part}") } else { part.to_owned() }
        };
        format!("{place}:\n\n{}", text.split("\n\n").map(escaped).join("\n\n"))
    }

    fn read(paragraph: &str) -> Option<Self> {
        let (span, text) = paragraph.split_at_checked(paragraph.find("`:")? + 1)?;
        let place =
            from_code_span(&span.replace('\n', " ")).filter(|_| span.matches('`').count() == 2)?;
        let (file, line) = place.rsplit_once(':')?;
        Some(Self {
            file: file.to_owned(),
            line: line.trim_start_matches('-').parse().ok()?,
            text: text.strip_prefix(':')?.to_owned(),
            removed: line.starts_with('-'),
        })
    }
}
