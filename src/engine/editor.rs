//! An editor's questions: what exactly is at fault, and what stands at a position.

use std::ops::Range;

use super::{Stop, read_config, recognition, validate, with_workflow};
use crate::api::{
    Content, Diagnosis, Explanation, Mark, Position, ProjectFiles, Span, Term, TermRole,
};
use crate::document::text::Text;
use crate::facts::{Asked, Source};
use crate::issue::{Issue, Rule};
use crate::slots::Slot;
use crate::sort::Sort;
use crate::words::quote;
use crate::workflow::{Context, Workflow, feature};
use crate::{config, layout, names};

/// How many slots past its position the word that an issue quotes may be, as in a list.
const REACH: usize = 64;

#[inline(never)]
pub fn diagnose(file: &Source, cx: &Context) -> Result<Diagnosis, Stop> {
    let Some(content) = content_of(file, cx)? else {
        return Ok(Diagnosis { is_ours: false, marks: Vec::new() });
    };
    let issues = if file.path == config::FILE {
        read_config(file.text.as_ref()).err().unwrap_or_default()
    } else {
        let project = ProjectFiles { records: vec![file.clone()], ..ProjectFiles::default() };
        validate::errors_first(validate::check_project(&project, cx)?.findings.issues)
    };
    let text = Text::new(&file.path, &content);
    let slots = if issues.is_empty() { Vec::new() } else { slots(file, &text, cx)? };
    Ok(Diagnosis {
        is_ours: true,
        marks: issues.into_iter().map(|issue| mark(issue, &slots, &text)).collect(),
    })
}

#[inline(never)]
pub fn explain(file: &Source, at: Position, cx: &Context) -> Result<Explanation, Stop> {
    let Some(content) = content_of(file, cx)? else { return Ok(Explanation::default()) };
    let text = &Text::new(&file.path, &content);
    let (slots, offset) = (slots(file, text, cx)?, text.offset(at));
    let holds = |slot: &&Slot| (slot.range.start..=slot.range.end).contains(&offset);
    // A cell that is empty, or has an emoji alone, is as wide as its padding.
    let is_beside = |slot: &&Slot| {
        let gap = text.slice(offset.min(slot.range.end)..offset.max(slot.range.start));
        gap.bytes().all(|byte| byte == b' ')
            && text.slice(slot.range.clone()).chars().all(|c| !c.is_ascii() && !c.is_alphanumeric())
    };
    let Some(slot) = slots.iter().find(holds).or_else(|| slots.iter().find(is_beside)) else {
        return Ok(Explanation::default());
    };
    let range = match &slot.range {
        own if own.is_empty() => offset..offset,
        own => own.start.min(offset)..own.end.max(offset),
    };
    let term = slot.term(text);
    let own = term.filter(|term| !term.about.is_empty());
    Ok(Explanation {
        span: Some(span(range, text)),
        about: own.map_or(slot.about.clone(), |term| format!("`{}`: {}", term.word, term.about)),
        terms: slot.terms.to_vec(),
        place: term.and_then(|term| term.place.clone()).or(slot.place.clone()),
    })
}

/// With one more line ending, so that an empty last line is a line too.
fn content_of(file: &Source, cx: &Context) -> Asked<Option<String>> {
    let is_ours = file.path == config::FILE
        || (layout::is_record(&file.path, cx.config)
            && !names::is_companion(&file.path)
            && !recognition::is_foreign(file, cx)?);
    Ok(is_ours.then(|| match &file.text {
        Some(Content::Text(text)) => format!("{text}\n"),
        _ => String::new(),
    }))
}

/// In the order of the text.
fn slots(file: &Source, text: &Text, cx: &Context) -> Asked<Vec<Slot>> {
    let mut slots = if file.path == config::FILE {
        config::slots::of(
            text,
            &read_config(file.text.as_ref()).unwrap_or_default(),
            &feature::key_names(),
        )
    } else {
        with_workflow!(layout::kind_of(file, cx.config), W => W::slots(text, cx))?
    };
    slots.sort_on(|slot| slot.range.start);
    Ok(slots)
}

fn mark(issue: Issue, slots: &[Slot], text: &Text) -> Mark {
    let is_here = issue.file == text.path;
    let start = if is_here {
        text.offset(Position { line: issue.line, column: issue.column })
    } else {
        text.whole().start
    };
    let line_end = text
        .lines(start..text.content.len())
        .next()
        .map_or(start, |line| start + line.content.trim_end().len());
    let ahead = slots
        .get(slots.partition_point(|slot| slot.range.start < start)..)
        .filter(|_| is_here)
        .unwrap_or_default();
    let slot = at_fault(&issue, ahead, start..line_end, text);
    let fix = slot.and_then(|slot| match issue.rule {
        Rule::UnquotedPr | Rule::YamlSyntax if !issue.is_error() => slot.respelling.clone(),
        Rule::InvalidValue
        | Rule::InvalidLine
        | Rule::UnknownKey
        | Rule::UnknownLayer
        | Rule::UnknownTask
        | Rule::UnknownDependency => {
            let meant = slot.meant(text).filter(|term| !is_taken(term, issue.line, text));
            meant.map(|term| term.word.clone())
        }
        _ => None,
    });
    Mark { span: span(slot.map_or(start..line_end, |slot| slot.range.clone()), text), issue, fix }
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

/// `None` if the issue is about the rest of its `line`. `ahead` are the slots from there on.
fn at_fault<'s>(
    issue: &Issue,
    ahead: &'s [Slot],
    line: Range<usize>,
    text: &Text,
) -> Option<&'s Slot> {
    let filled = || ahead.iter().take(REACH).filter(|slot| !slot.range.is_empty());
    let is_unknown = |slot: &&Slot| !slot.terms.is_empty() && slot.term(text).is_none();
    let is_named = |slot: &&Slot| {
        let written = text.slice(slot.range.clone()).trim_matches(['"', '\'']);
        issue.message.contains(&quote(written))
            || (slot.range.end <= line.end && issue.message.contains(written))
    };
    if issue.rule == Rule::UnquotedPr {
        return filled().find(|slot| slot.respelling.is_some());
    }
    let is_inside = issue.column > 1 || issue.rule == Rule::DuplicateKey;
    let at_start = filled().next().filter(|slot| slot.range.start == line.start && is_inside);
    filled().filter(is_unknown).find(is_named).or(at_start)
}

fn span(range: Range<usize>, text: &Text) -> Span {
    Span { start: text.position(range.start), end: text.position(range.end) }
}
