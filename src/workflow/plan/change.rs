//! What `init`, `set` and `decide` ask for, decoded before any rule is applied.

use super::flags::{COMPANIONS, DECISIONS, TASK_STATUSES};
use super::record::{Row, cell_source};
use super::schema::{Field, Key, Section};
use super::state::STATUS_CHANGE;
use super::values::{AgentStatus, Integration, Owner, Status, Verification};
use crate::api::flags::{Arguments, ONLY, no_decision};
use crate::document::prose;
use crate::graph::cell;
use crate::graph::paths::Scope;
use crate::names;
use crate::words::{is_placeholder, one_line, quote};

pub struct Start {
    pub title: Option<String>,
    pub goal: String,
    pub supersedes: String,
}

/// What one command asks of a plan. The parts are applied in this order, and either all apply or
/// none does.
#[derive(Default, PartialEq)]
pub struct Change {
    pub task: Option<TaskChange>,
    pub entries: Vec<Entry>,
    pub transition: Option<StatusChange>,
}

#[derive(PartialEq)]
pub struct TaskChange {
    pub target: Target,
    pub cells: Vec<(Field, String)>,
    pub exception: Option<String>,
    pub attempt: Option<AttemptChange>,
    pub is_done: Option<bool>,
    pub note: Option<String>,
}

#[derive(PartialEq)]
pub enum Target {
    Existing(String),
    New { id: Option<String> },
}

#[derive(Default, PartialEq)]
pub struct AttemptChange {
    pub agent: Option<String>,
    pub status: Option<AgentStatus>,
    pub integration: Option<Integration>,
    /// Empty for an attempt that is to have none.
    pub branch: Option<String>,
    pub files: Option<Scope>,
    pub checkpoint: Option<String>,
    pub replaces: Option<String>,
}

/// A change to the plan's own keys and sections.
#[derive(PartialEq)]
pub enum Entry {
    Key(Key, String),
    Base(String),
    Row(Section, Row),
    AddCriterion(String),
    Meet(usize),
    Blocker(String),
    Summary(String),
    Next(String),
}

#[derive(PartialEq)]
pub struct StatusChange {
    pub status: Status,
    pub reason: Option<String>,
    pub successor: Option<String>,
    pub is_forced: bool,
    pub is_decision: bool,
}

impl Start {
    pub fn decode(arguments: &Arguments) -> Result<Self, String> {
        let given = Given(arguments);
        let goal = given.0.prose("goal")?.unwrap_or_default();
        Ok(Self {
            title: given.line("title")?,
            goal: one_line(&goal),
            supersedes: given.line("supersedes")?.unwrap_or_default(),
        })
    }
}

impl Change {
    pub fn set(arguments: &Arguments) -> Result<Self, String> {
        let given = Given(arguments);
        let flag = |key: &&str| format!("--{}", key.replace('_', "-"));
        for (keys, others) in COMPANIONS {
            if let Some(key) = keys.iter().find(|key| given.has(&[key]) && !given.has(others)) {
                return Err(format!(
                    "{} needs {}",
                    flag(key),
                    others.iter().map(flag).collect::<Vec<_>>().join(" or ")
                ));
            }
        }
        let task = given.task()?;
        let transition = if task.is_some() { None } else { given.transition()? };
        if task.is_some() && given.has(&["reason", "by", "force"]) {
            return Err(
                "--reason, --by and --force are about the plan's status; a task takes --note"
                    .to_owned(),
            );
        }
        let change = Self { entries: given.entries(task.is_none())?, task, transition };
        if change == Self::default() {
            return Err("there is nothing to set".to_owned());
        }
        Ok(change)
    }

    pub fn decide(arguments: &Arguments) -> Result<Self, String> {
        arguments.forbid(&ONLY, "waive")?;
        let given = Given(arguments);
        let status = match given.0.text("decision").unwrap_or_default().to_lowercase().as_str() {
            "resume" => Status::Active,
            "cancel" => Status::Cancelled,
            word => {
                return Err(no_decision(word, "a plan", &DECISIONS));
            }
        };
        let transition = StatusChange {
            status,
            reason: given.reason()?,
            successor: None,
            is_forced: false,
            is_decision: true,
        };
        Ok(Self { transition: Some(transition), ..Self::default() })
    }
}

struct Given<'a>(&'a Arguments);

impl Given<'_> {
    fn has(&self, keys: &[&str]) -> bool {
        keys.iter()
            .any(|key| self.0.list(key).is_some_and(|_| *key != "force" || self.0.is_on(key)))
    }

    fn text(&self, key: &str) -> Result<Option<String>, String> {
        match self.0.prose(key)? {
            Some(text) if text.is_empty() => Err(format!("--{} is empty", key.replace('_', "-"))),
            Some(text) if key == "note" && text.starts_with(STATUS_CHANGE) => Err(format!(
                "--note begins with {}, which the Change Log keeps for a change of status; reword it, or use --status",
                quote(STATUS_CHANGE.trim())
            )),
            text => Ok(text),
        }
    }

    fn line(&self, key: &str) -> Result<Option<String>, String> {
        Ok(self.text(key)?.as_deref().map(one_line))
    }

    /// Reads the reason, if one is given. The rules decide later whether the change needs one.
    fn reason(&self) -> Result<Option<String>, String> {
        Ok(self.0.prose("reason")?.as_deref().map(one_line).filter(|reason| !reason.is_empty()))
    }

    /// An id or an agent's reference, which must read back from a cell and from a list.
    fn name(&self, key: &str) -> Result<Option<String>, String> {
        match self.line(key)? {
            Some(name)
                if name.contains(['|', '`', '*'])
                    || (key == "task" && name.contains([',', ';']))
                    || name.contains("<br>")
                    || is_placeholder(&name) =>
            {
                Err(format!(
                    "--{key} {} is no name: it must say something, and hold no markup or list",
                    quote(&name)
                ))
            }
            name => Ok(name),
        }
    }

    fn branch(&self, key: &str) -> Result<Option<String>, String> {
        let read = |name: &str| names::is_branch(name).then(|| name.to_owned());
        self.0.word(key, read, &["a branch's name", "none"])
    }

    fn scope(&self, key: &str) -> Result<Option<Scope>, String> {
        let Some(paths) = self.0.list(key) else { return Ok(None) };
        let cell = match paths.as_slice() {
            [] => return Ok(Some(Scope::Unknown)),
            ["none" | cell::READ_ONLY] => cell::READ_ONLY.to_owned(),
            paths => paths
                .iter()
                .map(|path| format!("`{}`", path.trim_matches('`')))
                .collect::<Vec<_>>()
                .join(", "),
        };
        match cell::scope(&cell) {
            Scope::Paths(patterns) if !cell.contains(char::is_control) => {
                Ok(Some(Scope::Paths(patterns)))
            }
            _ => Err(format!(
                "--{key} takes plain paths from the project's root; only *, ** and ? are globs"
            )),
        }
    }

    fn task(&self) -> Result<Option<TaskChange>, String> {
        let id = self.name("task")?;
        let new_title = self.text("add_task")?;
        let target = match (id, &new_title) {
            (id, Some(_)) => Target::New { id },
            (Some(id), None) => Target::Existing(id),
            (None, None) => return Ok(None),
        };
        let wave = self.0.word("wave", |word| word.parse::<u32>().ok(), &["1", "2", "3", "..."])?;
        let deps = self
            .0
            .list("deps")
            .map(|ids| one_line(&ids.join(",")))
            .map(|ids| if is_placeholder(&ids) { String::new() } else { ids });
        let cells = [
            (Field::Title, new_title.or(self.text("title")?)),
            (
                Field::Owner,
                self.0
                    .word("owner", Owner::named, Owner::NAMES)?
                    .map(|owner| format!("[{}]", owner.name())),
            ),
            (Field::Deps, deps),
            (Field::Files, self.scope("scope")?.as_ref().map(cell::spell_scope)),
            (Field::Wave, wave.map(|wave| wave.to_string())),
        ];
        let attempt = AttemptChange {
            agent: self.name("agent")?,
            status: self.0.word("agent_status", AgentStatus::read, AgentStatus::NAMES)?,
            integration: self.0.word("integration", Integration::named, Integration::NAMES)?,
            branch: self
                .branch("agent_branch")?
                .map(|name| if name == "none" { String::new() } else { name }),
            files: self.scope("files")?,
            checkpoint: self.text("checkpoint")?,
            replaces: self.name("replaces")?,
        };
        let is_done = |word: &str| {
            TASK_STATUSES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(word))
                .map(|at| at == 0)
        };
        let change = TaskChange {
            target,
            cells: cells
                .into_iter()
                .filter_map(|(field, text)| Some((field, cell_source(&text?))))
                .collect(),
            exception: self.0.word(
                "exception",
                |why| Some(one_line(why)).filter(|why| !is_placeholder(why)),
                &["a reason"],
            )?,
            attempt: Some(attempt).filter(|attempt| *attempt != AttemptChange::default()),
            is_done: self.0.word("status", is_done, &TASK_STATUSES)?,
            note: self.text("note")?,
        };
        if change.cells.is_empty()
            && change.attempt.is_none()
            && !self.has(&["status", "note", "exception"])
        {
            return Err("--task needs something to set, such as --status done".to_owned());
        }
        Ok(Some(change))
    }

    fn transition(&self) -> Result<Option<StatusChange>, String> {
        if self.0.text("status").is_some_and(|word| TASK_STATUSES.contains(&word)) {
            return Err("that is a task's status, and needs --task; a plan is closed with --status completed".to_owned());
        }
        let Some(status) = self.0.word("status", Status::read, Status::NAMES)? else {
            return Ok(None);
        };
        let successor = self.line("by")?;
        let is_forced = self.0.is_on("force");
        if (successor.is_some() && status != Status::Superseded)
            || (is_forced && status != Status::Completed)
        {
            return Err("--by goes with --status superseded, and --force with --status completed"
                .to_owned());
        }
        Ok(Some(StatusChange {
            status,
            reason: self.reason()?,
            successor,
            is_forced,
            is_decision: false,
        }))
    }

    fn entries(&self, may_take_note: bool) -> Result<Vec<Entry>, String> {
        if self.has(&["baseline"]) && self.has(&["evidence"]) {
            return Err("--result cannot serve both --baseline and --evidence".to_owned());
        }
        let row = |section, columns: &[(Field, &str)]| -> Result<Entry, String> {
            let add = |row: Row, (field, key): &(Field, &str)| {
                Ok(row.with(*field, &self.text(key)?.unwrap_or_default()))
            };
            columns.iter().try_fold(Row::default(), add).map(|row| Entry::Row(section, row))
        };
        let item = |key| Ok::<_, String>(self.line(key)?.map(|text| prose::escape(&text)));
        let mut entries = Vec::new();
        if self.has(&["baseline"]) {
            entries.push(row(
                Section::Baseline,
                &[(Field::Item, "item"), (Field::Command, "baseline"), (Field::Result, "result")],
            )?);
        }
        if self.has(&["evidence"]) {
            let note = if may_take_note { "note" } else { "" };
            entries.push(row(
                Section::Evidence,
                &[(Field::Command, "evidence"), (Field::Result, "result"), (Field::Notes, note)],
            )?);
        } else if may_take_note && self.has(&["note"]) {
            entries.push(row(Section::Changes, &[(Field::Change, "note")])?);
        }
        if self.has(&["bug"]) {
            entries.push(row(
                Section::Bugs,
                &[
                    (Field::Symptom, "bug"),
                    (Field::Cause, "cause"),
                    (Field::Fix, "fix"),
                    (Field::Guard, "guard"),
                ],
            )?);
        }
        entries.extend(item("add_criterion")?.map(Entry::AddCriterion));
        for number in self.0.list("criterion").unwrap_or_default() {
            let parsed = number.parse().map_err(|_| {
                format!("--criterion {} is no number; they count from 1", quote(number))
            });
            entries.push(Entry::Meet(parsed?));
        }
        entries.extend(item("blocker")?.map(Entry::Blocker));
        entries.extend(self.text("summary")?.map(|text| Entry::Summary(prose::escape(&text))));
        entries.extend(item("next")?.map(Entry::Next));
        entries.extend(self.line("goal")?.map(|goal| Entry::Key(Key::Goal, goal)));
        entries.extend(self.line("base")?.map(Entry::Base));
        entries.extend(self.branch("branch")?.map(|name| Entry::Key(Key::Branch, name)));
        let verification =
            self.0.word("verification_status", Verification::named, Verification::NAMES)?;
        entries
            .extend(verification.map(|word| Entry::Key(Key::Verification, word.name().to_owned())));
        Ok(entries)
    }
}
