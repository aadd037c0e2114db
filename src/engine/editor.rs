//! An editor's questions: what exactly is at fault, and what stands at a position.

use std::ops::Range;

use super::catalogue::{self, read_config};
use super::examine::errors_first;
use super::{recognition, task_files, validate};
use crate::api::completions::CompletionSite;
use crate::api::config::{self, Config};
use crate::api::facts::{Asked, Source};
use crate::api::{
    Content, Diagnosis, ExplainRequest, Explanation, Mark, Position, ProjectFiles, Span, Stop,
    Term, TermRole,
};
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::quote;
use crate::workflow::Context;

/// How many sites past its position the word that an issue quotes may be, as in a list.
const REACH: usize = 64;

pub fn diagnose(file: &Source, cx: &Context) -> Result<Diagnosis, Stop> {
    let Some(content) = content_of(file, cx)? else {
        return Ok(Diagnosis { is_ours: false, marks: Vec::new() });
    };
    let issues = if file.path == config::FILE {
        read_config(file.text.as_ref()).err().unwrap_or_default()
    } else {
        let project = ProjectFiles { records: vec![file.clone()], ..ProjectFiles::default() };
        errors_first(validate::check_project(&project, cx)?.findings.issues)
    };
    let text = Text::new(&file.path, &content);
    let completions = if issues.is_empty() { Vec::new() } else { completions(file, &text, cx)? };
    Ok(Diagnosis {
        is_ours: true,
        marks: issues.into_iter().map(|issue| mark(issue, &completions, &text)).collect(),
    })
}

pub fn explain(request: &ExplainRequest, cx: &Context) -> Result<Explanation, Stop> {
    let (file, at) = (&request.record, request.at);
    let Some(content) = content_of(file, cx)? else { return Ok(Explanation::default()) };
    let text = &Text::new(&file.path, &content);
    let (completions, offset) = (completions(file, text, cx)?, text.offset(at));
    let holds = |site: &&CompletionSite| (site.range.start..=site.range.end).contains(&offset);
    // A cell that is empty, or has an emoji alone, is as wide as its padding.
    let is_beside = |site: &&CompletionSite| {
        let gap = text.slice(offset.min(site.range.end)..offset.max(site.range.start));
        gap.bytes().all(|byte| byte == b' ')
            && text.slice(site.range.clone()).chars().all(|c| !c.is_ascii() && !c.is_alphanumeric())
    };
    let Some(site) = completions.iter().find(holds).or_else(|| completions.iter().find(is_beside))
    else {
        return Ok(Explanation::default());
    };
    let range = match &site.range {
        own if own.is_empty() => offset..offset,
        own => own.start.min(offset)..own.end.max(offset),
    };
    let term = site.term(text);
    let own = term.filter(|term| !term.about.is_empty());
    Ok(Explanation {
        span: Some(span(range, text)),
        about: own.map_or(site.about.clone(), |term| format!("`{}`: {}", term.word, term.about)),
        terms: site.terms.to_vec(),
        place: term.and_then(|term| term.place.clone()).or(site.place.clone()),
    })
}

/// Gives the text with one more line ending, so that an empty last line is a line too.
fn content_of(file: &Source, cx: &Context) -> Asked<Option<String>> {
    let is_ours = file.path == config::FILE
        || task_files::record_for(file, cx)?.is_some()
        || (catalogue::is_record_path(&file.path, cx.config)
            && !names::is_companion(&file.path)
            && !recognition::is_note(file, cx)?);
    Ok(is_ours.then(|| match &file.text {
        Some(Content::Text(text)) => format!("{text}\n"),
        _ => String::new(),
    }))
}

/// Lists the places that can be completed, in the order of the text.
fn completions(file: &Source, text: &Text, cx: &Context) -> Asked<Vec<CompletionSite>> {
    let mut completions = if file.path == config::FILE {
        let vocabulary = catalogue::vocabulary();
        let config = read_config(file.text.as_ref()).unwrap_or_else(|_| Config::new(&vocabulary));
        config::completions::of(text, &config, &vocabulary)
    } else if task_files::record_for(file, cx)?.is_some() {
        Vec::new()
    } else {
        catalogue::kind_of(file, cx.config).workflow.completions(text, cx)?
    };
    completions.sort_by_key(|site| site.range.start);
    Ok(completions)
}

fn mark(issue: Issue, completions: &[CompletionSite], text: &Text) -> Mark {
    let is_here = issue.file == text.path;
    let start = if is_here {
        text.offset(Position { line: issue.line, column: issue.column })
    } else {
        // The issue is in a linked file, so it is marked where this one names that.
        let name = names::file_name(&issue.file);
        let link = text.lines(text.whole()).find(|line| line.content.contains(name));
        link.map_or(text.whole().start, |line| line.start)
    };
    let line_end = text
        .lines(start..text.content.len())
        .next()
        .map_or(start, |line| start + line.content.trim_end().len());
    let ahead = completions
        .get(completions.partition_point(|site| site.range.start < start)..)
        .filter(|_| is_here)
        .unwrap_or_default();
    let site = at_fault(&issue, ahead, start..line_end, text);
    let fix = site.and_then(|site| match issue.rule {
        Rule::UnquotedPr | Rule::YamlSyntax if !issue.is_error() => site.respelling.clone(),
        Rule::InvalidValue
        | Rule::InvalidLine
        | Rule::UnknownKey
        | Rule::UnknownLayer
        | Rule::UnknownTask
        | Rule::UnknownDependency => {
            let meant = site.meant(text).filter(|term| !is_taken(term, issue.line, text));
            meant.map(|term| term.word.clone())
        }
        _ => None,
    });
    Mark { span: span(site.map_or(start..line_end, |site| site.range.clone()), text), issue, fix }
}

/// Whether the term would then stand twice: a key in the file, or a task in the row that names it.
fn is_taken(term: &Term, line: usize, text: &Text) -> bool {
    let mut lines = text.lines(text.whole()).map(|line| line.content);
    match term.role {
        TermRole::Key => lines.any(|line| line.split(':').next() == Some(&term.word)),
        TermRole::Task => {
            let start = text.offset(Position { line, column: 1 });
            let row = text.lines(start..text.content.len()).next().map_or("", |row| row.content);
            row.split(['|', ',']).any(|cell| cell.trim() == term.word)
        }
        TermRole::Value => false,
    }
}

/// `None` if the issue is about the rest of its `line`. `ahead` are the sites from there on.
fn at_fault<'s>(
    issue: &Issue,
    ahead: &'s [CompletionSite],
    line: Range<usize>,
    text: &Text,
) -> Option<&'s CompletionSite> {
    let filled = || ahead.iter().take(REACH).filter(|site| !site.range.is_empty());
    let is_unknown = |site: &&CompletionSite| !site.terms.is_empty() && site.term(text).is_none();
    let is_named = |site: &&CompletionSite| {
        let written = text.slice(site.range.clone()).trim_matches(['"', '\'']);
        issue.message.contains(&quote(written))
            || (site.range.end <= line.end && issue.message.contains(written))
    };
    if issue.rule == Rule::UnquotedPr {
        return filled().find(|site| site.respelling.is_some());
    }
    let is_inside = issue.column > 1 || issue.rule == Rule::DuplicateKey;
    let at_start = filled().next().filter(|site| site.range.start == line.start && is_inside);
    filled().filter(is_unknown).find(is_named).or(at_start)
}

fn span(range: Range<usize>, text: &Text) -> Span {
    Span { start: text.position(range.start), end: text.position(range.end) }
}
