//! From a task file's lines to its tasks: which boxes count, their bodies, their parents and their names.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::marks::{self, BoxLine, Label};
use super::{Dialect, Task, TaskList, order};
use crate::api::Content;
use crate::document::markdown::{heading, list_item};
use crate::document::text::{Line, Text};
use crate::document::{conflict_markers, prose};
use crate::issue::{Issue, Rule};
use crate::names::portable;
use crate::words::{fingerprint, one_line, quote};
use crate::workflow::checklist::tool::{Place, Tool};
use crate::workflow::{MAX_TASKS, TOO_MANY_TASKS};

const MAX_ID_DEPTH: usize = 20;

impl TaskList {
    pub fn read(path: &str, content: &Content) -> Result<Self, Issue> {
        let text = &content.open(path)?;
        let mut warnings = Vec::from_iter(conflict_markers(text, text.whole())?);
        let tool = Place::at_any_depth(path).map(|place| place.tool);
        // To OpenSpec a box in a fence or a comment is a task, and its archive counts those too.
        let lines = match tool {
            Some(Tool::OpenSpec) => text.lines(text.whole()).collect(),
            _ => prose::lines(text, text.whole(), &marks::is_box)?,
        };
        let dialect = dialect_of(tool, &lines);
        let mut reader = Reader::new(dialect);
        for line in &lines {
            reader.take(line);
        }
        let Reader { mut tasks, checkpoints, .. } = reader;
        if let Some(task) = tasks.get(MAX_TASKS) {
            return Err(text.issue(task.mark.start, Rule::LimitExceeded, TOO_MANY_TASKS));
        }
        take_marks(&mut tasks, dialect);
        find_groups(&mut tasks);
        warnings.extend(name(&mut tasks, dialect, text));
        warnings.extend(passed_over(&tasks, text));

        let mut list = Self {
            path: path.to_owned(),
            content: text.content.to_owned(),
            dialect,
            tasks,
            sequence: Vec::new(),
            stretches: Vec::new(),
            is_ordered: false,
            has_waves: false,
            warnings,
        };
        order::arrange(&mut list, &checkpoints, text);
        Ok(list)
    }
}

/// A file is spec-kit's by its ids, wherever it lies.
fn dialect_of(tool: Option<Tool>, lines: &[Line]) -> Dialect {
    let boxes = || lines.iter().filter_map(BoxLine::on);
    let with_id = || boxes().filter(|found| found.label(Dialect::SpecKit).id.is_some()).count();
    match tool {
        Some(Tool::OpenSpec) => Dialect::OpenSpec,
        Some(Tool::Kiro) => Dialect::Kiro,
        Some(Tool::SpecKit) if with_id() > 0 => Dialect::SpecKit,
        None if 2 * with_id() > boxes().count() => Dialect::SpecKit,
        Some(Tool::SpecKit) | None => Dialect::Plain,
    }
}

struct Reader {
    dialect: Dialect,
    tasks: Vec<Task>,
    /// For each checkpoint that is a line of prose, how many tasks are above it.
    checkpoints: Vec<usize>,
    section: usize,
    /// The tasks whose items are still open, outermost first, each with its indent.
    open: Vec<(usize, usize)>,
    /// The latest task with each written id.
    by_id: FxHashMap<String, usize>,
    /// Where a line would go on with the last paragraph of the last task.
    paragraph_end: Option<usize>,
}

impl Reader {
    fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            tasks: Vec::new(),
            checkpoints: Vec::new(),
            section: 0,
            open: Vec::new(),
            by_id: FxHashMap::default(),
            paragraph_end: None,
        }
    }

    fn take(&mut self, line: &Line) {
        let content = line.content.trim();
        if content.is_empty() {
            return;
        }
        if let Some((found, label)) = self.task_on(line) {
            return self.add(line, &found, &label);
        }
        let item = list_item(content);
        let is_checkpoint = line.indent() < 2 && marks::opens_with_checkpoint(content);
        let is_heading = heading(content).is_some();
        let is_prose = item.is_none()
            && !is_checkpoint
            && !is_heading
            && !prose::is_rule_or_blank(content)
            && !content.starts_with("<!--");
        let is_wrapped = is_prose && self.paragraph_end == Some(line.start);
        if !is_wrapped {
            self.close(line);
        }
        self.section += usize::from(is_heading);
        if is_checkpoint {
            self.checkpoints.push(self.tasks.len());
        }
        let Some(task) = self.open.last().and_then(|(at, _)| self.tasks.get_mut(*at)) else {
            return;
        };
        if is_wrapped {
            task.details.last_mut().unwrap_or(&mut task.title).extend([" ", content]);
        } else {
            task.details.push(item.map_or(content, |item| item.text).to_owned());
        }
        self.paragraph_end = Some(line.next);
    }

    fn task_on<'a>(&self, line: &Line<'a>) -> Option<(BoxLine<'a>, Label<'a>)> {
        let found = BoxLine::on(line)?;
        let label = found.label(self.dialect);
        let counts = match self.dialect {
            Dialect::OpenSpec => true,
            Dialect::SpecKit => label.id.is_some(),
            Dialect::Kiro | Dialect::Plain => label.id.is_some() || !found.is_legend(),
        };
        counts.then_some((found, label))
    }

    fn add(&mut self, line: &Line, found: &BoxLine, label: &Label) {
        self.close(line);
        let at = self.tasks.len();
        let parent = match self.dialect {
            Dialect::SpecKit => None,
            _ => self.parent_by_id(label.id).or(self.open.last().map(|(at, _)| *at)),
        };
        self.tasks.push(Task {
            written_id: label.id.map(str::to_owned),
            title: label.text.to_owned(),
            mark: found.mark.clone(),
            is_ticked: found.is_ticked(),
            is_optional: label.is_optional,
            parent,
            end: at + 1,
            section: self.section,
            ..Task::default()
        });
        self.by_id.extend(label.id.map(|id| (id.to_owned(), at)));
        self.open.push((at, line.indent()));
        self.paragraph_end = Some(line.next);
    }

    /// Subtasks are often flush left, so `2.1` belongs to `2` as long as no other task has come between.
    fn parent_by_id(&self, id: Option<&str>) -> Option<usize> {
        let parent = *self.by_id.get(id?.rsplit_once('.')?.0)?;
        let last = self.tasks.len().checked_sub(1);
        let chain = std::iter::successors(last, |at| self.tasks.get(*at)?.parent);
        // An id has few parts, so its parent is near, however deep the list is.
        chain.take(MAX_ID_DEPTH).find(|at| *at == parent)
    }

    /// Ends the items that this line is not inside of.
    fn close(&mut self, line: &Line) {
        while self.open.pop_if(|(_, indent)| *indent >= line.indent()).is_some() {}
        self.paragraph_end = None;
    }
}

/// A formatter may have wrapped a title, so its marks are read only once it is whole.
fn take_marks(tasks: &mut [Task], dialect: Dialect) {
    for task in tasks {
        (task.parallel, task.title) = match dialect {
            Dialect::OpenSpec => (None, one_line(&task.title)),
            _ => marks::take_parallel(&task.title),
        };
        task.is_checkpoint = marks::opens_with_checkpoint(&task.title);
    }
}

fn find_groups(tasks: &mut [Task]) {
    for at in (0..tasks.len()).rev() {
        let Some(&Task { parent: Some(parent), end, is_optional, .. }) = tasks.get(at) else {
            continue;
        };
        if let Some(parent) = tasks.get_mut(parent) {
            parent.end = parent.end.max(end);
            parent.is_group |= !is_optional;
        }
    }
    for at in 0..tasks.len() {
        let parent = tasks.get(at).and_then(|task| tasks.get(task.parent?));
        if parent.is_some_and(|parent| parent.is_optional)
            && let Some(task) = tasks.get_mut(at)
        {
            task.is_optional = true;
        }
    }
}

/// Gives each task its id and the fingerprint of its words, and warns of ids that are not the file's.
fn name(tasks: &mut [Task], dialect: Dialect, text: &Text) -> Option<Issue> {
    let uses = tasks
        .iter()
        .filter_map(|task| task.written_id.as_ref())
        .map(|id| id.to_lowercase())
        .counts();
    // A position must not pass for another task's number.
    let sign = if uses.keys().any(|id| id.parse::<usize>().is_ok()) { "#" } else { "" };
    let mut namesakes: FxHashMap<String, usize> = FxHashMap::default();
    for (position, task) in (1..).zip(tasks.iter_mut()) {
        let own = task.written_id.clone().filter(|id| uses.get(&id.to_lowercase()) == Some(&1));
        task.id = own.unwrap_or_else(|| format!("{sign}{position}"));
        let mut letters = portable::fold(&task.title);
        letters.retain(char::is_alphanumeric);
        let earlier = namesakes.entry(letters.clone()).or_default();
        task.words =
            format!("{:.12}", fingerprint([earlier.to_string().as_str(), &letters].into_iter()));
        *earlier += 1;
    }

    let shared = tasks
        .iter()
        .filter(|task| task.is_positional())
        .find_map(|task| Some((task, task.written_id.as_ref()?)));
    let (task, message) = match (shared, tasks.first()) {
        (Some((task, id)), _) => {
            (task, format!("several tasks have the id {}, so each goes by its position", quote(id)))
        }
        (None, Some(first)) if dialect == Dialect::Kiro && uses.is_empty() => {
            (first, "no box has a number, so each task goes by its position".to_owned())
        }
        _ => return None,
    };
    Some(text.issue(task.mark.start, Rule::TaskByPosition, message).warning())
}

/// No box is left out without a word.
fn passed_over(tasks: &[Task], text: &Text) -> Option<Issue> {
    let is_task = |found: &BoxLine| {
        tasks.binary_search_by_key(&found.mark.start, |task| task.mark.start).is_ok()
    };
    let boxes = text.lines(text.whole()).filter_map(|line| BoxLine::on(&line));
    let mut others = boxes.filter(|found| !found.is_legend() && !is_task(found));
    let first = others.next()?;
    let message = format!(
        "boxes that are no tasks, since they are in a code fence or a comment, or lack an id such as T001: {}",
        others.count() + 1
    );
    Some(text.issue(first.mark.start, Rule::BoxPassedOver, message).warning())
}
