//! How the caller runs commands: what launches the tool, and how its paths reach git.

use serde::Deserialize;

use super::command::{Command, Hint, Invocation};
use super::syntax::Syntax;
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
    /// Default: `sh`.
    pub syntax: Option<Syntax>,
}

impl Shell {
    /// The same caller, aiming its commands at the project's root in another worktree.
    pub(crate) fn at(&self, dir: &str) -> Self {
        Self { dir: Some(dir.to_owned()), root: None, prefix: None, ..self.clone() }
    }

    pub(crate) fn command(&self, words: &[&str]) -> Command {
        Command::new(self.syntax.unwrap_or_default(), words)
    }

    pub(crate) fn chain(&self, hints: &[Hint], why: &str) -> Option<Hint> {
        Command::chain(self.syntax.unwrap_or_default(), hints, why)
    }

    pub(crate) fn handoff(&self, verb: &'static str) -> Invocation {
        let launcher = match &self.launcher {
            Some(words) => words.iter().map(String::as_str).collect(),
            None => vec!["handoff"],
        };
        Invocation::new(self.command(&launcher), self.dir.clone(), verb)
    }

    pub(crate) fn git(&self, words: &[&str]) -> Command {
        self.command(&["git"]).option("-C", self.dir.as_deref()).args(words)
    }

    /// Commits these files alone. If a hook formats one, git leaves the unformatted text in the index,
    /// where it would stop the next switch or commit. So the index is then put right.
    pub(crate) fn commit_only(&self, flags: &[&str], pathspecs: &[&str]) -> Command {
        let commit = self.git(&["commit"]).args(flags).args(pathspecs);
        commit.and(self.git(&["reset", "-q", "--"]).args(pathspecs))
    }

    /// Runs git at the top of the repository, for a command that passes over whatever is outside
    /// its folder.
    pub(crate) fn git_at_top(&self, words: &[&str]) -> Command {
        let top = self.git(&["rev-parse", "--show-toplevel"]);
        self.command(&["git", "-C"]).output_of(&top).args(words)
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
