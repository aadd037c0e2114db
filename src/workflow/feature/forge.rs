//! The commands and pages of each kind of forge. Every command names its repository, since `gh` and `glab` would
//! otherwise choose one by rules of their own.

use super::readiness::Trouble;
use super::values::split_pr_url;
use crate::api::command::Command;
use crate::api::facts::{Forge, ForgeKind, PullRequest};
use crate::api::{Hint, Shell};

/// A pull request that is yet to be opened.
pub struct Opening<'a> {
    kind: ForgeKind,
    /// The web address of the repository that takes it.
    repository: &'a str,
    /// That of the fork that it comes from, if that is another.
    fork: Option<&'a str>,
    head: &'a str,
    base: Option<&'a str>,
}

impl<'a> Opening<'a> {
    /// A pull request goes to the repository that has its base, which for a phase is usually the user's fork.
    pub fn new(
        forge: &'a Forge,
        head: &'a str,
        base: Option<&'a str>,
        is_base_upstream: bool,
    ) -> Self {
        let (repository, fork) = match forge.fork.as_deref() {
            Some(fork) if !is_base_upstream => (fork, None),
            fork => (forge.url.as_str(), fork),
        };
        Self { kind: forge.kind.unwrap_or_default(), repository, fork, head, base }
    }

    pub fn command(&self, shell: &Shell) -> Command {
        let create = match self.kind {
            ForgeKind::GitHub => shell
                .command(&["gh", "pr", "create", "--fill"])
                .option("-B", self.base)
                .args(&["-H", &self.qualified_head()]),
            ForgeKind::GitLab => shell
                .command(&["glab", "mr", "create", "--fill", "--yes", "-s", self.head])
                .option("-b", self.base)
                .args(&["-H", self.source()]),
        };
        in_repository(create, self.kind, self.repository).inside(shell.dir.as_deref())
    }

    /// The page that opens it, for a user who lacks the command.
    pub fn page(&self) -> String {
        match self.kind {
            ForgeKind::GitHub => {
                let base =
                    self.base.map(|base| format!("{}...", escaped(base))).unwrap_or_default();
                let head = escaped(&self.qualified_head());
                format!("{}/compare/{base}{head}?expand=1", self.repository)
            }
            ForgeKind::GitLab => {
                let field =
                    |name, branch| format!("merge_request%5B{name}_branch%5D={}", escaped(branch));
                let target =
                    self.base.map(|base| format!("&{}", field("target", base))).unwrap_or_default();
                let source = self.source();
                format!("{source}/-/merge_requests/new?{}{target}", field("source", self.head))
            }
        }
    }

    fn source(&self) -> &str {
        self.fork.unwrap_or(self.repository)
    }

    fn qualified_head(&self) -> String {
        match self.fork.and_then(|fork| fork.rsplit('/').nth(1)) {
            Some(owner) => format!("{owner}:{}", self.head),
            None => self.head.to_owned(),
        }
    }
}

/// The commands that say more of a trouble. Git itself shows a conflict.
pub fn details(trouble: Trouble, pr: &PullRequest, forge: &Forge, shell: &Shell) -> Vec<Hint> {
    let (kind, number) = (forge.kind.unwrap_or_default(), &pr.number.to_string());
    let own = repository_of(pr, forge);
    let about = |repository, words: &[&str]| in_repository(shell.command(words), kind, repository);
    let (failed, review) = ("see what failed", "read the review");
    match (trouble, kind) {
        _ if !forge.has_gh => Vec::new(),
        (Trouble::Conflict, _) => Vec::new(),
        // Without `--json`, a failed check fails the command too.
        (Trouble::FailedChecks, ForgeKind::GitHub) => {
            vec![
                about(own, &["gh", "pr", "checks", number, "--json", "name,state,link"])
                    .why(failed),
            ]
        }
        // A fork runs its own pipelines.
        (Trouble::FailedChecks, ForgeKind::GitLab) => {
            let source = forge.fork.as_deref().unwrap_or(own);
            vec![about(source, &["glab", "ci", "get", "-b", &pr.head]).why(failed)]
        }
        (Trouble::RequestedChanges, ForgeKind::GitHub) => {
            let reviews = about(own, &["gh", "pr", "view", number, "--json", "reviews"]);
            [reviews.why(review)].into_iter().chain(comments_on_lines(own, number, shell)).collect()
        }
        (Trouble::RequestedChanges, ForgeKind::GitLab) => {
            vec![about(own, &["glab", "mr", "view", number, "--comments"]).why(review)]
        }
    }
}

/// No form of `gh pr view` shows these.
fn comments_on_lines(url: &str, number: &str, shell: &Shell) -> Option<Hint> {
    let (host, repository) = url.split_once("://")?.1.split_once('/')?;
    let path = format!("repos/{repository}/pulls/{number}/comments");
    let api = shell.command(&["gh", "api", &path, "--hostname", host, "--paginate"]);
    Some(api.args(&["--jq", ".[]|{path,line,body}"]).why("read its comments on lines"))
}

/// The ref under which the forge keeps a pull request's head.
pub fn head_ref(kind: ForgeKind, number: u32) -> String {
    match kind {
        ForgeKind::GitHub => format!("pull/{number}/head"),
        ForgeKind::GitLab => format!("merge-requests/{number}/head"),
    }
}

fn repository_of<'a>(pr: &'a PullRequest, forge: &'a Forge) -> &'a str {
    let named = split_pr_url(&pr.url).map(|(repository, _)| repository);
    let is_named = |fork: &&str| named.is_some_and(|named| named.eq_ignore_ascii_case(fork));
    forge.fork.as_deref().filter(is_named).unwrap_or(&forge.url)
}

/// Only a whole address tells GitLab's host from a group.
fn in_repository(command: Command, kind: ForgeKind, url: &str) -> Command {
    match (kind, url.split_once("://")) {
        (ForgeKind::GitHub, Some((_, place))) => command.args(&["--repo", place]),
        _ => command.args(&["--repo", url]),
    }
}

/// Escapes the characters of a branch's name that mean something in an address.
fn escaped(branch: &str) -> String {
    branch.replace('%', "%25").replace('#', "%23").replace('&', "%26").replace('+', "%2B")
}
