//! Reading one record, and finding what is wrong with it on its own.

use super::catalogue;
use super::erased::{Record, RecordKind};
use crate::api::Content;
use crate::api::config::Config;
use crate::issue::{Issue, Rule};
use crate::names;

pub struct Examined<'a> {
    /// Errors come first.
    pub issues: Vec<Issue>,
    /// The state as written, whatever rules it breaks. `None` if it could not be read.
    pub written: Option<Box<dyn Record + 'a>>,
}

pub fn examine<'a>(
    kind: RecordKind,
    path: &'a str,
    text: &'a Content,
    config: &Config,
) -> Examined<'a> {
    let mut document = match kind.parse(path, text) {
        Ok(document) => document,
        Err(issue) => return Examined { issues: vec![issue], written: None },
    };
    let warnings = std::mem::take(&mut document.warnings);
    let (mut issues, written) = match kind.workflow.read(document, config) {
        Ok(record) => (record.check(config), Some(record)),
        Err(issues) => (issues, None),
    };
    issues.extend(written.as_ref().and_then(|record| misplaced(path, record.subject()?, config)));
    issues.extend(warnings);
    Examined { issues: errors_first(issues), written }
}

impl<'a> Examined<'a> {
    pub fn has_errors(&self) -> bool {
        self.issues.iter().any(Issue::is_error)
    }

    pub fn valid(&self) -> Option<&(dyn Record + 'a)> {
        if self.has_errors() { None } else { self.written.as_deref() }
    }
}

/// A record finds its reviews by their folder.
pub fn misplaced(review: &str, subject: &str, config: &Config) -> Option<Issue> {
    let folder = catalogue::reviews_folder(subject, config);
    if review.starts_with(&names::join(&folder, "")) {
        return None;
    }
    let message = format!(
        "its subject looks for reviews in {folder}, so here it would hold nothing; move it there"
    );
    Some(Issue::new(review, Rule::LinkDangling, message))
}

pub fn errors_first(issues: Vec<Issue>) -> Vec<Issue> {
    let (mut errors, warnings): (Vec<_>, _) = issues.into_iter().partition(Issue::is_error);
    errors.extend(warnings);
    errors
}
