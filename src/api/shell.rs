//! Spelling the commands that answers print.

use serde::Deserialize;

use crate::api::Hint;
use crate::names;

/// How the caller runs commands, so that printed ones work as they stand.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Shell {
    /// The words that launch the tool. Default: `handoff`.
    pub launcher: Option<Vec<String>>,
    /// A folder to pass to every command as `-C`.
    pub dir: Option<String>,
    /// The project root, as seen from where commands run. Default: that folder itself.
    pub root: Option<String>,
    /// The project's folder within the work tree, for a caller that may be in any subfolder. Git's
    /// paths then start from the top.
    pub prefix: Option<String>,
}

/// A shell command, built word by word.
#[derive(Clone)]
pub struct Command(String);

impl Shell {
    /// The same caller, aiming its commands at the project's root in another worktree.
    pub(crate) fn at(&self, dir: &str) -> Self {
        Self { launcher: self.launcher.clone(), dir: Some(dir.to_owned()), ..Self::default() }
    }

    pub(crate) fn handoff(&self, words: &[&str]) -> Command {
        let launcher = match &self.launcher {
            Some(words) => words.iter().map(String::as_str).collect(),
            None => vec!["handoff"],
        };
        Command::new(&launcher).option("-C", self.dir.as_deref()).args(words)
    }

    pub(crate) fn git(&self, words: &[&str]) -> Command {
        Command("git".to_owned()).option("-C", self.dir.as_deref()).args(words)
    }

    /// Commits these files alone. If a hook formats one, git leaves the unformatted text in the index,
    /// where it would stop the next switch or commit. So the index is then put right.
    pub(crate) fn commit_only(&self, flags: &[&str], pathspecs: &[&str]) -> Command {
        let commit = self.git(&["commit"]).args(flags).args(pathspecs);
        commit.and(self.git(&["reset", "-q", "--"]).args(pathspecs))
    }

    /// For a command that passes over whatever is outside the folder it runs in.
    pub(crate) fn git_at_top(&self, words: &[&str]) -> Command {
        let top = self.git(&["rev-parse", "--show-toplevel"]);
        Command(format!("git -C \"$({})\"", top.0)).args(words)
    }

    /// A path in the project, as an argument to git.
    pub(crate) fn pathspec(&self, path: &str) -> String {
        match &self.prefix {
            Some(prefix) if !path.contains(['*', '?', '[']) => {
                format!(":/{}", names::resolve(prefix, path))
            }
            None if !path.contains(['*', '?', '[']) => self.path(path),
            _ => self.magic_pathspec("literal", path),
        }
    }

    /// An argument to git that leaves a path out.
    pub(crate) fn excluding(&self, path: &str) -> String {
        self.magic_pathspec("exclude,literal", path)
    }

    fn magic_pathspec(&self, magic: &str, path: &str) -> String {
        match &self.prefix {
            Some(prefix) => format!(":(top,{magic}){}", names::resolve(prefix, path)),
            None => format!(":({magic}){}", self.path(path)),
        }
    }

    /// A path in the project, as an argument.
    pub(crate) fn path(&self, path: &str) -> String {
        let path = names::join(self.root.as_deref().unwrap_or_default(), path);
        if path.starts_with(['-', ':']) { format!("./{path}") } else { path }
    }
}

impl Command {
    pub fn new(words: &[&str]) -> Self {
        Self(words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" "))
    }

    pub fn args(self, words: &[&str]) -> Self {
        words.iter().fold(self, |command, word| command.raw(&quote(word)))
    }

    pub fn option(self, flag: &str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.args(&[flag, value]),
            None => self,
        }
    }

    /// A value that the tool cannot know.
    pub fn placeholder(self, name: &str) -> Self {
        self.raw(&format!("<{name}>"))
    }

    pub fn fill(self, flag: &str, placeholder: &str) -> Self {
        self.args(&[flag]).placeholder(placeholder)
    }

    pub fn and(self, next: Self) -> Self {
        self.raw("&&").raw(&next.0)
    }

    pub fn pipe(self, next: Self) -> Self {
        self.raw("|").raw(&next.0)
    }

    /// For a program that has no `-C`. The subshell leaves the caller's folder as it is.
    pub fn inside(self, dir: Option<&str>) -> Self {
        match dir {
            Some(dir) => Self(format!("({})", Self::new(&["cd", "--", dir]).and(self).0)),
            None => self,
        }
    }

    pub fn why(self, why: impl Into<String>) -> Hint {
        Hint { run: self.0, why: why.into(), ends: None }
    }

    fn raw(self, text: &str) -> Self {
        Self(format!("{} {text}", self.0))
    }
}

/// One word for a POSIX shell.
fn quote(word: &str) -> String {
    let is_safe = |c: char| {
        c.is_alphanumeric() || "_-./,:@+%".contains(c) || (c == '=' && word.starts_with("--"))
    };
    if !word.is_empty() && word.chars().all(is_safe) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
