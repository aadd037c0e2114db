//! Which lines are samples in a code fence, for files whose fences may be broken.
//!
//! Authors nest fences of one length and forget to close them, and either mistake turns the rest
//! of a file inside out. So the file is read twice, as CommonMark does and as if fences nested,
//! and a line is certain only where the two readings agree.

use std::ops::Range;

use super::markdown::list_item;
use super::text::{Line, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Zone<'a> {
    Prose,
    /// In a cleanly closed fence.
    Sample {
        language: &'a str,
    },
    /// `fence` is the offset of the fence that leaves the doubt.
    Doubtful {
        fence: usize,
    },
}

#[derive(Clone, Copy)]
pub struct Fence<'a> {
    start: usize,
    indent: usize,
    /// The run of backticks or tildes.
    mark: &'a str,
    language: &'a str,
    is_clean: bool,
    /// The fence that closed last before this one opened.
    previous: Option<usize>,
}

pub fn zones<'a>(text: &Text<'a>, range: Range<usize>) -> Vec<(Line<'a>, Zone<'a>)> {
    let lines: Vec<_> = text.lines(range).collect();
    if !["```", "~~~"].iter().any(|mark| text.content.contains(mark)) {
        return lines.into_iter().map(|line| (line, Zone::Prose)).collect();
    }
    let (flat, nested) = (Reading::new(&lines, false), Reading::new(&lines, true));
    let zone = |at| match (flat.around(at), nested.around(at)) {
        (None, None) => Zone::Prose,
        (Some(one), Some(other)) if one.is_clean && other.is_clean => {
            Zone::Sample { language: one.language }
        }
        (_, Some(fence)) | (Some(fence), None) => Zone::Doubtful { fence: fence.start },
    };
    lines.iter().enumerate().map(|(at, line)| (*line, zone(at))).collect()
}

struct Reading<'a> {
    fences: Vec<Fence<'a>>,
    /// For each line, the innermost fence that it is in.
    innermost: Vec<Option<usize>>,
}

impl<'a> Reading<'a> {
    fn new(lines: &[Line<'a>], nests: bool) -> Self {
        let (mut fences, mut innermost) = (Vec::<Fence>::new(), Vec::with_capacity(lines.len()));
        let (mut open, mut previous) = (Vec::new(), None);
        for line in lines {
            let mut inside = open.last().copied();
            match (Fence::on(line), inside.and_then(|at| fences.get_mut(at))) {
                (Some(fence), Some(outer)) if fence.could_close(outer) => {
                    outer.is_clean = true;
                    previous = open.pop();
                }
                (Some(fence), outer)
                    if outer.as_ref().is_none_or(|outer| nests && fence.matches(outer)) =>
                {
                    inside = Some(fences.len());
                    open.extend(inside);
                    fences.push(Fence { previous, ..fence });
                }
                _ => {}
            }
            innermost.push(inside);
        }
        // A bare fence that never closes may itself be a closer, and the closer before it an opener.
        for at in (0..fences.len()).rev() {
            if let Some(fence) = fences.get(at).copied().filter(|fence| !fence.is_clean)
                && let Some(earlier) = fence.previous.and_then(|at| fences.get_mut(at))
                && fence.could_close(earlier)
            {
                earlier.is_clean = false;
            }
        }
        Self { fences, innermost }
    }

    fn around(&self, line: usize) -> Option<&Fence<'a>> {
        self.fences.get((*self.innermost.get(line)?)?)
    }
}

impl<'a> Fence<'a> {
    pub fn on(line: &Line<'a>) -> Option<Self> {
        let rest = line.content.trim_start();
        let rest = list_item(rest).map_or(rest, |item| item.text);
        let sign = rest.chars().next().filter(|sign| matches!(sign, '`' | '~'))?;
        let info = rest.trim_start_matches(sign);
        let mark = rest.strip_suffix(info).filter(|mark| mark.len() >= 3 && !info.contains('`'))?;
        Some(Self {
            start: line.start,
            indent: line.content.trim_end().len().saturating_sub(rest.trim_end().len()),
            mark,
            language: info.split_whitespace().next().unwrap_or_default(),
            is_clean: false,
            previous: None,
        })
    }

    pub fn is_closed_by(&self, line: &Line) -> bool {
        let is_bare = list_item(line.content.trim_start()).is_none();
        is_bare && Fence::on(line).is_some_and(|fence| fence.could_close(self))
    }

    fn matches(&self, outer: &Self) -> bool {
        self.mark.starts_with(outer.mark) && self.indent < outer.indent + 4
    }

    fn could_close(&self, outer: &Self) -> bool {
        self.matches(outer) && self.language.is_empty()
    }
}
