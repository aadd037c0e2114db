use super::read_config;
use crate::api::{Content, ProjectFiles, ValidateAnswer};
use crate::config::Config;
use crate::document::Document;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::workflow::Workflow;
use crate::workflow::feature::FeatureWorkflow;

pub fn validate(projects: &[ProjectFiles]) -> ValidateAnswer {
    let (mut checked, mut issues) = (0, Vec::new());
    for project in projects {
        let found = match read_config(project.config.as_ref()) {
            Err(issues) => issues,
            Ok(config) => {
                let records =
                    project.records.iter().filter(|record| !names::is_companion(&record.path));
                checked += records.clone().count();
                let issues = records.flat_map(|record| match &record.text {
                    Some(text) => issues_of::<FeatureWorkflow>(&record.path, text, &config),
                    None => vec![Issue::new(
                        &record.path,
                        Rule::FileUnreadable,
                        "there is no such file",
                    )],
                });
                issues.collect()
            }
        };
        let from_root =
            |issue: Issue| Issue { file: names::join(&project.root, &issue.file), ..issue };
        issues.extend(found.into_iter().map(from_root));
    }
    ValidateAnswer { checked, issues: errors_first(issues), omitted: None }
}

/// Everything that is wrong with a record, errors first.
pub fn issues_of<W: Workflow>(path: &str, text: &Content, config: &Config) -> Vec<Issue> {
    let document = match Document::parse(path, text) {
        Ok(document) => document,
        Err(issue) => return vec![issue],
    };
    let mut issues = match W::read(&document, config) {
        Ok(state) => W::check(&state, &document, config),
        Err(issues) => issues,
    };
    issues.extend(document.warnings);
    errors_first(issues)
}

pub fn errors_first(issues: Vec<Issue>) -> Vec<Issue> {
    let (mut errors, warnings): (Vec<_>, _) = issues.into_iter().partition(Issue::is_error);
    errors.extend(warnings);
    errors
}
