//! The commands that answers print.
//!
//! One of the tool's own is an [`Invocation`]: a verb, a record and a change. It is spelt for the shell
//! only when it becomes a [`Hint`], which also carries it as a [`Call`] for callers that have no shell.

use serde::Serialize;
use serde_json::{Map, Value};

use super::syntax::Syntax;
use super::unit::UnitName;
use crate::words::named;

/// A whole shell command, and what it is for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub run: String,
    pub why: String,
    /// The same as data, if it is one `handoff` command and nothing else. The command line does not print it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub call: Option<Box<Call>>,
    /// The phase or task that this is a step towards ending.
    #[serde(skip)]
    pub(crate) ends: Option<UnitName>,
    #[serde(skip)]
    pub(crate) role: Option<HintRole>,
}

/// What the engine needs to know a command by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintRole {
    /// It commits a record.
    Save,
    /// A kind prints this and the next wherever they may be needed, and the engine takes out those that are not.
    Baseline,
    Verify,
}

/// A `handoff` command, as the library takes it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
    /// Such as `set`, or `loop verify`.
    pub verb: &'static str,
    /// The record's id or path. Null if the verb takes none, or if `blanks` has `target`.
    pub target: Option<String>,
    /// The flags, with `_` for `-`.
    #[cfg_attr(test, ts(type = "Record<string, string | string[] | true>"))]
    pub change: Map<String, Value>,
    /// The keys whose values have a `<placeholder>` that is still to be filled.
    pub blanks: Vec<&'static str>,
    /// The folder to run it in, if that is not the caller's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub dir: Option<String>,
}

named! {
    /// What a command calls a value that the tool cannot know.
    Blank {
        Agent = "agent",
        Agents = "agents",
        Body = "body",
        Branch = "branch",
        Cause = "cause",
        Change = "change",
        Command = "command",
        Commit = "commit",
        Expected = "expected",
        File = "file",
        Fix = "fix",
        Goal = "goal",
        Guard = "guard",
        Id = "id",
        Lessons = "lessons",
        Mode = "mode",
        Names = "names",
        Numbers = "numbers",
        Paths = "paths",
        Pr = "pr",
        Reason = "reason",
        Refactoring = "refactoring",
        Report = "report",
        Result = "result",
        Rev = "rev",
        Scope = "scope",
        Status = "status",
        Summary = "summary",
        Symptom = "symptom",
        Task = "task",
        Text = "text",
        Title = "title",
        Why = "why",
    }
}

/// One of the tool's own commands.
#[derive(Clone)]
pub struct Invocation {
    /// The words that launch the tool.
    launcher: Command,
    dir: Option<String>,
    verb: &'static str,
    arguments: Vec<Argument>,
}

#[derive(Clone)]
struct Argument {
    key: &'static str,
    value: Given,
    /// Whether the shell takes the value by its place, with no flag before it.
    is_positional: bool,
}

/// A flag's value.
#[derive(Clone)]
pub enum Given {
    /// The flag takes none.
    On,
    Text(String),
    /// Text with `<placeholders>` in it.
    Template(String),
    Blank(Blank),
}

/// Any shell command, spelt word by word.
#[derive(Clone)]
pub struct Command {
    line: String,
    syntax: Syntax,
}

const TARGET: &str = "target";

impl Hint {
    pub(crate) fn ending(self, unit: &UnitName) -> Self {
        Self { ends: Some(unit.clone()), ..self }
    }

    pub(crate) fn in_role(self, role: HintRole) -> Self {
        Self { role: Some(role), ..self }
    }
}

impl Blank {
    /// Fails if one of a flag's values is a placeholder that was left as it was printed.
    pub fn require_filled(key: &str, values: &[String]) -> Result<(), String> {
        let is_blank = |value: &&String| {
            let name = value.trim().strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
            name.is_some_and(|name| Self::NAMES.contains(&name))
        };
        let Some(left) = values.iter().find(is_blank) else { return Ok(()) };
        let flag = key.replace('_', "-");
        Err(format!("--{flag} is still the placeholder {left}; put the real value in its place"))
    }

    fn placeholder(self) -> String {
        format!("<{}>", self.name())
    }
}

impl Invocation {
    pub fn new(launcher: Command, dir: Option<String>, verb: &'static str) -> Self {
        Self { launcher, dir, verb, arguments: Vec::new() }
    }

    pub fn on(self, target: &str) -> Self {
        self.positional(TARGET, Given::Text(target.to_owned()))
    }

    pub fn on_unknown(self, target: Blank) -> Self {
        self.positional(TARGET, Given::Blank(target))
    }

    pub fn decision(self, word: &str) -> Self {
        self.positional("decision", Given::Text(word.to_owned()))
    }

    pub fn with(self, key: &'static str, text: &str) -> Self {
        self.flag(key, Given::Text(text.to_owned()))
    }

    pub fn with_any(self, key: &'static str, text: Option<&str>) -> Self {
        match text {
            Some(text) => self.with(key, text),
            None => self,
        }
    }

    pub fn switch(self, key: &'static str) -> Self {
        self.flag(key, Given::On)
    }

    pub fn blank(self, key: &'static str, blank: Blank) -> Self {
        self.flag(key, Given::Blank(blank))
    }

    pub fn flag(mut self, key: &'static str, value: Given) -> Self {
        self.arguments.push(Argument { key, value, is_positional: false });
        self
    }

    pub fn positional(mut self, key: &'static str, value: Given) -> Self {
        self.arguments.push(Argument { key, value, is_positional: true });
        self
    }

    pub fn and(self, next: impl Into<Command>) -> Command {
        Command::from(self).and(next)
    }

    pub fn pipe(self, next: Command) -> Command {
        Command::from(self).pipe(next)
    }

    pub fn why(self, why: impl Into<String>) -> Hint {
        Hint { call: Some(Box::new(self.call())), ..Command::from(self).why(why) }
    }

    fn call(&self) -> Call {
        let mut call = Call {
            verb: self.verb,
            target: None,
            change: Map::new(),
            blanks: Vec::new(),
            dir: self.dir.clone(),
        };
        for Argument { key, value, .. } in &self.arguments {
            if matches!(value, Given::Template(_) | Given::Blank(_)) && !call.blanks.contains(key) {
                call.blanks.push(key);
            }
            match value {
                Given::Text(target) if *key == TARGET => call.target = Some(target.clone()),
                _ if *key == TARGET => {}
                Given::On => add(&mut call.change, key, true.into()),
                Given::Text(text) | Given::Template(text) => {
                    add(&mut call.change, key, text.as_str().into())
                }
                // The library takes the live agents only as a list.
                Given::Blank(blank @ Blank::Agents) => {
                    add(&mut call.change, key, vec![blank.placeholder()].into())
                }
                Given::Blank(blank) => add(&mut call.change, key, blank.placeholder().into()),
            }
        }
        call
    }
}

/// A flag that is given again makes a list.
fn add(change: &mut Map<String, Value>, key: &str, value: Value) {
    match change.get_mut(key) {
        None => {
            change.insert(key.to_owned(), value);
        }
        Some(Value::Array(earlier)) => earlier.push(value),
        Some(earlier) => *earlier = Value::Array(vec![earlier.take(), value]),
    }
}

impl From<Invocation> for Command {
    fn from(Invocation { launcher, dir, verb, arguments }: Invocation) -> Self {
        let mut command = launcher.option("-C", dir.as_deref()).raw(verb);
        for Argument { key, value, is_positional } in arguments {
            if !is_positional {
                command = command.raw(&format!("--{}", key.replace('_', "-")));
            }
            command = match value {
                Given::On => command,
                Given::Text(text) | Given::Template(text) => command.args(&[&text]),
                Given::Blank(blank) => command.blank(blank),
            };
        }
        command
    }
}

impl Command {
    pub fn new(syntax: Syntax, words: &[&str]) -> Self {
        let (program, arguments) = words.split_first().unwrap_or((&"", &[]));
        Self { line: syntax.program(program), syntax }.args(arguments)
    }

    pub fn args(self, words: &[&str]) -> Self {
        let syntax = self.syntax;
        words.iter().fold(self, |command, word| command.raw(&syntax.word(word)))
    }

    pub fn option(self, flag: &str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.args(&[flag, value]),
            None => self,
        }
    }

    pub fn blank(self, blank: Blank) -> Self {
        self.raw(&blank.placeholder())
    }

    /// Adds what another command prints, as one word.
    pub fn output_of(self, other: &Self) -> Self {
        self.raw(&format!("\"$({})\"", other.line))
    }

    pub fn and(self, next: impl Into<Self>) -> Self {
        Self { line: self.syntax.and(&self.line, &next.into().line), ..self }
    }

    /// Runs the other command if this one fails.
    pub fn or(self, otherwise: Self) -> Self {
        Self { line: self.syntax.or(&self.line, &otherwise.line), ..self }
    }

    pub fn pipe(self, next: Self) -> Self {
        self.raw("|").raw(&next.line)
    }

    /// Runs the command in that folder, for a program that has no `-C`.
    pub fn inside(self, dir: Option<&str>) -> Self {
        match dir {
            Some(dir) => Self { line: self.syntax.inside(dir, &self.line), ..self },
            None => self,
        }
    }

    /// One command that runs these in order, and stops at the first that fails.
    pub fn chain(syntax: Syntax, hints: &[Hint], why: &str) -> Option<Hint> {
        match hints {
            [only] => Some(Hint { why: why.to_owned(), ..only.clone() }),
            _ => hints
                .iter()
                .map(|hint| Self { line: hint.run.clone(), syntax })
                .reduce(Self::and)
                .map(|all| all.why(why)),
        }
    }

    pub fn why(self, why: impl Into<String>) -> Hint {
        Hint { run: self.line, why: why.into(), call: None, ends: None, role: None }
    }

    fn raw(self, text: &str) -> Self {
        Self { line: format!("{} {text}", self.line), ..self }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn handoff(verb: &'static str) -> Invocation {
        Invocation::new(Command::new(Syntax::Sh, &["pnpm", "handoff"]), None, verb)
    }

    #[test]
    fn a_command_is_given_as_words_and_as_data() {
        let decide = handoff("decide").on("my plan").decision("changes").with("task", "1");
        let hint = decide.blank("reason", Blank::Reason).why("ask for changes");
        assert_eq!(hint.run, "pnpm handoff decide 'my plan' changes --task 1 --reason <reason>");
        assert_eq!(
            json!(hint.call),
            json!({
                "verb": "decide",
                "target": "my plan",
                "change": { "decision": "changes", "task": "1", "reason": "<reason>" },
                "blanks": ["reason"],
            })
        );
    }

    #[test]
    fn a_repeated_flag_is_a_list_and_a_users_brackets_are_no_blank() {
        let hint = handoff("set")
            .on("a")
            .with("line", "<b>")
            .with("line", "two")
            .switch("dry_run")
            .why("");
        let call = hint.call.unwrap();
        assert_eq!(json!(call.change), json!({ "line": ["<b>", "two"], "dry_run": true }));
        assert!(call.blanks.is_empty());
    }

    #[test]
    fn a_chain_has_no_call_since_one_link_alone_may_be_wrong() {
        let steps =
            [Command::new(Syntax::Sh, &["git", "switch", "b"]).why(""), handoff("show").why("")];
        assert!(Command::chain(Syntax::Sh, &steps, "").unwrap().call.is_none());
        assert!(Command::chain(Syntax::Sh, &steps[1..], "").unwrap().call.is_some());
    }
}
