//! What a record means: tasks, their graph and the attempts on them.
//!
//! A value that cannot be read gives a fault and its most cautious meaning, so that `set` can still
//! repair it. Nothing is resolved from an open plan that has a fault.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::record::{Record, Row};
use super::schema::{Field, Key, Section};
use super::values::{self, AgentStatus, Integration, Owner, Status, Verification};
use crate::document::text::Text;
use crate::graph::Graph;
use crate::graph::cell;
use crate::graph::paths::{Claims, Scope};
use crate::issue::{Issue, Rule};
use crate::names;
use crate::words::{self, is_placeholder, quote, suggest};
use crate::work::worktrees::Elsewhere;

/// The tool reads back the Change Log rows that begin with these prefixes.
pub const STATUS_CHANGE: &str = "status: ";
pub const REOPENED: &str = "reopened";
pub const RESUMED: &str = "attempt resumed: ";
pub const EXCEPTION: &str = "barrier exception for attempt ";

/// Each suggestion reads every id, so only the first few faults get one.
const MAX_SUGGESTIONS: usize = 20;

pub struct Plan<'a> {
    pub record: &'a Record,
    pub text: &'a Text<'a>,
    pub status: Status,
    /// `None` for an unknown word, which never counts as verified.
    pub verification: Option<Verification>,
    pub tasks: Vec<Task<'a>>,
    pub graph: Graph,
    pub faults: Vec<Issue>,
    index: FxHashMap<String, usize>,
}

pub struct Task<'a> {
    /// Its place in the checklist, and in the graph.
    pub at: usize,
    pub row: &'a Row,
    pub id: &'a str,
    pub is_done: bool,
    pub owner: Owner,
    /// The scope is read lazily, because few answers need it and it costs as much to read as the
    /// rest of the task.
    scope: OnceCell<Scope>,
    pub wave: Option<u32>,
    /// Oldest first.
    pub attempts: Vec<Attempt<'a>>,
    pub times_reopened: usize,
    pub times_resumed: usize,
    /// Whether its latest attempt's output may be integrated while the wave runs.
    pub has_exception: bool,
}

pub struct Attempt<'a> {
    /// Its place in the registry.
    pub at: usize,
    pub row: &'a Row,
    pub agent: &'a str,
    pub status: AgentStatus,
    pub integration: Integration,
    pub files: Scope,
}

impl<'a> Plan<'a> {
    pub fn of(record: &'a Record, text: &'a Text<'a>) -> Self {
        let mut plan = Self {
            record,
            text,
            status: Status::Paused,
            verification: None,
            tasks: Vec::new(),
            graph: Graph::default(),
            faults: record.source.0.faults.clone(),
            index: FxHashMap::default(),
        };
        plan.read_header();
        record.rows(Section::Checklist).iter().for_each(|row| plan.read_task(row));
        plan.graph =
            record.rows(Section::Checklist).iter().map(|row| plan.read_deps(row)).collect();
        plan.check_cycles();
        record
            .rows(Section::Registry)
            .iter()
            .enumerate()
            .for_each(|(at, row)| plan.read_attempt(at, row));
        for row in record.rows(Section::Changes) {
            if let Some(task) =
                plan.position(row.word(Field::Task)).and_then(|at| plan.tasks.get_mut(at))
            {
                let change = row.get(Field::Change);
                task.times_reopened += usize::from(change.split(':').next() == Some(REOPENED));
                task.times_resumed += usize::from(change.starts_with(RESUMED));
                task.has_exception |= change.starts_with(&exception_for(task.attempts.len()));
            }
        }
        plan
    }

    pub fn task(&self, id: &str) -> Option<&Task<'a>> {
        self.tasks.get(self.position(id)?)
    }

    /// Every attempt with its task.
    pub fn attempts(&self) -> impl Iterator<Item = (&Task<'a>, &Attempt<'a>)> {
        self.tasks.iter().flat_map(|task| task.attempts.iter().map(move |attempt| (task, attempt)))
    }

    pub fn needs(&self, task: &Task) -> impl Iterator<Item = &Task<'a>> {
        self.graph.needs(task.at).filter_map(|at| self.tasks.get(at))
    }

    /// Unchecked, with its dependencies done and no attempt unresolved.
    pub fn is_ready(&self, task: &Task) -> bool {
        let is_free =
            !task.is_done && task.done_elsewhere().is_none() && task.unresolved().is_none();
        is_free && self.needs(task).all(|need| need.is_done)
    }

    /// The attempts that hold the wave's barrier: those that run in this work tree, whose ground an integration
    /// would change.
    pub fn running_here(&self) -> impl Iterator<Item = (&Task<'a>, &Attempt<'a>)> {
        self.running().filter(|(_, attempt)| !attempt.is_apart())
    }

    pub fn running(&self) -> impl Iterator<Item = (&Task<'a>, &Attempt<'a>)> {
        self.attempts().filter(|(_, attempt)| attempt.status == AgentStatus::Running)
    }

    /// The files of unresolved attempts, each under its task's place. The registry's row `except`
    /// is left out.
    pub fn held(&self, except: Option<usize>) -> Claims<'_> {
        let mut claims = Claims::default();
        for task in &self.tasks {
            let holding = task
                .attempts
                .iter()
                .filter(|attempt| attempt.is_unresolved() && Some(attempt.at) != except);
            let (own, inherited): (Vec<_>, Vec<_>) =
                holding.partition(|attempt| attempt.names_files());
            own.into_iter()
                .chain(inherited.first().copied())
                .for_each(|attempt| claims.add(task.at, &attempt.files));
        }
        claims
    }

    /// A key's value, unless it says that there is none.
    pub fn value(&self, key: Key) -> Option<&'a str> {
        Some(self.record.get(key)).filter(|value| !is_placeholder(value))
    }

    pub fn id_at(&self, at: usize) -> &'a str {
        self.tasks.get(at).map_or("", |task| task.id)
    }

    /// Spells out a chain of tasks in which each needs the next.
    pub fn chain(&self, tasks: &[usize]) -> String {
        let ids = |tasks: &[usize]| {
            tasks.iter().map(|at| self.id_at(*at)).collect::<Vec<_>>().join(" -> ")
        };
        match tasks.split_at_checked(8) {
            Some((first, [.., _, _, last])) => {
                format!("{} -> ... -> {} ({} in all)", ids(first), self.id_at(*last), tasks.len())
            }
            _ => ids(tasks),
        }
    }

    /// The suggestion that follows an unknown task id in a message.
    pub fn nearest(&self, id: &str) -> String {
        let ids = || self.tasks.iter().map(|task| task.id);
        let number =
            |id: &str| id.trim_start_matches(|c: char| !c.is_ascii_digit() || c == '0').to_owned();
        let wanted = number(id);
        let alike = ids().filter(|known| {
            !wanted.is_empty() && number(known).trim_end_matches(char::is_alphabetic) == wanted
        });
        match (alike.collect::<Vec<_>>(), words::near(id, ids()).first()) {
            (alike, _) if !alike.is_empty() => format!("did you mean {}?", words::some_of(alike)),
            (_, Some(nearest)) => format!("did you mean {nearest}?"),
            _ if self.tasks.is_empty() => "the checklist is empty".to_owned(),
            _ => format!("the tasks are {}", words::some_of(ids())),
        }
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.index.get(&words::strip(id, b"`* ").to_lowercase()).copied()
    }

    fn fault(&mut self, offset: usize, rule: Rule, message: String) {
        self.faults.push(self.text.issue(offset, rule, message));
    }

    fn unknown_word(&mut self, offset: usize, word: &str, what: &str, legal: &[&str]) {
        let found = if word.is_empty() { "there".to_owned() } else { quote(word) };
        self.fault(
            offset,
            Rule::InvalidValue,
            format!("{found} is no {what}; {}", suggest(word, legal)),
        );
    }

    fn unknown_task(&mut self, offset: usize, rule: Rule, who: &str, id: &str) {
        let hint = if self.faults.len() < MAX_SUGGESTIONS {
            format!("; {}", self.nearest(id))
        } else {
            String::new()
        };
        self.fault(offset, rule, format!("{who} {}, and there is no such task{hint}", quote(id)));
    }

    fn read_header(&mut self) {
        let record = self.record;
        match Status::read(record.get(Key::Status)) {
            Some(status) => self.status = status,
            None => self.unknown_word(
                record.offset(Key::Status),
                record.get(Key::Status),
                "`status` of a plan",
                Status::NAMES,
            ),
        }
        let word = record.get(Key::Verification);
        self.verification =
            if word.is_empty() { Some(Verification::NotRun) } else { Verification::named(word) };
        if self.verification.is_none() {
            self.unknown_word(
                record.offset(Key::Verification),
                word,
                "`verification_status`, and does not count as verified",
                Verification::NAMES,
            );
            // A plan that was closed with this word must be able to reopen.
            let kept = self.faults.pop_if(|_| !record.get(Key::Reopened).is_empty());
            self.faults.extend(kept.map(Issue::warning));
        }
    }

    fn read_task(&mut self, row: &'a Row) {
        let at = self.tasks.len();
        let id = row.word(Field::Task);
        let first = *self.index.entry(id.to_lowercase()).or_insert(at);
        if id.is_empty() {
            self.fault(
                row.offset,
                Rule::InvalidValue,
                "this task has no id, so nothing can name it".to_owned(),
            );
        } else if let Some(first) = self.tasks.get(first) {
            let line = self.text.issue(first.row.offset, Rule::DuplicateTask, "").line;
            self.fault(
                row.offset_of(Field::Task),
                Rule::DuplicateTask,
                format!("task {} is on line {line} too; give one of them another id", quote(id)),
            );
        }
        let is_done = values::checkbox(row.get(Field::Done));
        if is_done.is_none() {
            self.unknown_word(
                row.offset_of(Field::Done),
                row.get(Field::Done),
                "checkbox",
                &["[ ]", "[x]"],
            );
        }
        self.tasks.push(Task {
            at,
            row,
            id,
            is_done: is_done == Some(true),
            owner: Owner::read(row.get(Field::Owner)),
            scope: OnceCell::new(),
            wave: row
                .word(Field::Wave)
                .split(|c: char| !c.is_ascii_digit())
                .find_map(|digits| digits.parse().ok()),
            attempts: Vec::new(),
            times_reopened: 0,
            times_resumed: 0,
            has_exception: false,
        });
    }

    fn read_deps(&mut self, row: &Row) -> Vec<usize> {
        let mut needs = Vec::new();
        for item in cell::items(&row.text(Field::Deps).replace('`', "")) {
            let is_joint = |c: char| c.is_whitespace() || "/+&".contains(c);
            if !is_placeholder(item)
                && item != "and"
                && let Some(need) = self.position(item)
            {
                needs.push(need);
                continue;
            }
            let is_whole = is_placeholder(item);
            let ids = item.split(|c| !is_whole && is_joint(c));
            for id in ids.filter(|id| !is_placeholder(id) && *id != "and") {
                match self.position(id) {
                    Some(need) => needs.push(need),
                    None => {
                        let who = format!("{} needs", row.word(Field::Task));
                        self.unknown_task(
                            row.offset_of(Field::Deps),
                            Rule::UnknownDependency,
                            &who,
                            id,
                        );
                    }
                }
            }
        }
        needs
    }

    fn check_cycles(&mut self) {
        for mut cycle in self.graph.cycles() {
            let Some(first) = cycle.first().and_then(|at| self.tasks.get(*at)) else { continue };
            cycle.push(first.at);
            let message = format!(
                "these tasks wait for each other, so none can start: {}",
                self.chain(&cycle)
            );
            self.fault(first.row.offset_of(Field::Deps), Rule::DependencyCycle, message);
        }
    }

    fn read_attempt(&mut self, at: usize, row: &'a Row) {
        let status = row.word(Field::Status);
        let integration = row.word(Field::Integration);
        let known = (AgentStatus::read(status), Integration::named(integration));
        if known.0.is_none() {
            self.unknown_word(
                row.offset_of(Field::Status),
                status,
                "status of an attempt",
                AgentStatus::NAMES,
            );
        }
        if known.1.is_none() && !integration.is_empty() {
            self.unknown_word(
                row.offset_of(Field::Integration),
                integration,
                "state of integration",
                Integration::NAMES,
            );
        }
        let Some(task) = self.position(row.word(Field::Task)).and_then(|at| self.tasks.get_mut(at))
        else {
            return self.unknown_task(
                row.offset_of(Field::Task),
                Rule::UnknownTask,
                "this attempt is on",
                row.word(Field::Task),
            );
        };
        let files = match row.get(Field::Files) {
            "" => task.scope().clone(),
            _ => cell::scope(&row.text(Field::Files)),
        };
        let unsaid = if task.is_done { Integration::NotApplicable } else { Integration::Pending };
        let status = known.0.unwrap_or(AgentStatus::Interrupted);
        let integration = known.1.unwrap_or(unsaid);
        task.attempts.push(Attempt {
            at,
            row,
            agent: Some(row.word(Field::Agent))
                .filter(|agent| !is_placeholder(agent))
                .unwrap_or("unnamed"),
            status,
            integration,
            files,
        });
    }
}

/// The prefix of the Change Log row that grants an exception to the latest attempt, or to the first
/// if there is none yet.
pub fn exception_for(attempts: usize) -> String {
    format!("{EXCEPTION}{}: ", attempts.max(1))
}

impl<'a> Task<'a> {
    pub fn title(&self) -> String {
        self.row.text(Field::Title)
    }

    pub fn scope(&self) -> &Scope {
        self.scope.get_or_init(|| cell::scope(&self.row.text(Field::Files)))
    }

    /// The worktree in which it is done, while that work is not here.
    pub fn done_elsewhere(&self) -> Option<&'a Elsewhere> {
        self.row.elsewhere.as_ref()
    }

    /// The attempt that must be dealt with before the task is done or tried again.
    pub fn unresolved(&self) -> Option<&Attempt<'a>> {
        self.attempts.iter().find(|attempt| attempt.is_unresolved())
    }
}

impl<'a> Attempt<'a> {
    /// Whether its output has been taken or refused.
    pub fn is_judged(&self) -> bool {
        matches!(self.integration, Integration::Integrated | Integration::Rejected)
    }

    pub fn branch(&self) -> Option<&'a str> {
        Some(self.row.word(Field::Branch))
            .filter(|name| names::is_branch(name) && !is_placeholder(name))
    }

    /// Where its commits are: on the branch that it names, or else on that of the worktree which has it.
    pub fn work_branch(&self) -> Option<&'a str> {
        self.branch().or(self.row.elsewhere.as_ref().and_then(|place| place.branch.as_deref()))
    }

    /// Whether it works on a branch or in a worktree of its own, and so belongs to no wave.
    pub fn is_apart(&self) -> bool {
        self.branch().is_some() || self.row.elsewhere.is_some()
    }

    /// Whether the attempt names its own files. One that does not has its task's scope.
    pub fn names_files(&self) -> bool {
        !self.row.get(Field::Files).is_empty()
    }

    pub fn awaits_integration(&self) -> bool {
        (self.status, self.integration) == (AgentStatus::Completed, Integration::Pending)
    }

    pub fn is_unresolved(&self) -> bool {
        self.status.is_live() || self.awaits_integration()
    }

    /// Names the attempt for a message, as in "scout (running)".
    pub fn describe(&self) -> String {
        let state = if self.awaits_integration() {
            "its output awaits integration"
        } else {
            self.status.name()
        };
        format!("{} ({state})", words::preview(self.agent, 80))
    }
}
