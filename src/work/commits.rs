//! Which commits are a unit's own, wherever a rebase has moved them.

use rustc_hash::FxHashSet;

use super::Work;
use crate::api::facts::{Asked, Commit};

impl Work<'_> {
    pub fn head(self) -> Asked<Option<String>> {
        Ok(self.cx.facts.repository()?.and_then(|here| here.head))
    }

    /// This branch's own commits after `base`. If git has lost `base`, none can be told.
    pub fn commits_since(self, base: Option<&str>) -> Asked<Vec<Commit>> {
        let Some(head) = self.head()?.filter(|head| Some(head.as_str()) != base) else {
            return Ok(Vec::new());
        };
        let since = |base| self.cx.facts.history(base, &head, true, None);
        let (commits, trunk) = (since(base), self.trunk());
        let (mut commits, trunk) = (commits?.unwrap_or_default(), trunk?);
        // A rebase puts the default branch's commits among them.
        for own in trunk.iter().map(|tip| since(Some(tip))).collect::<Vec<_>>() {
            let own: FxHashSet<_> = own?.into_iter().flatten().map(|commit| commit.id).collect();
            commits.retain(|commit| own.contains(&commit.id));
        }
        Ok(commits)
    }

    /// The tips of the default branch, unless the work is done on it.
    fn trunk(self) -> Asked<Vec<String>> {
        let Some(here) = self.cx.facts.repository()? else { return Ok(Vec::new()) };
        let default = self.cx.config.default_branch.clone().or(here.default_branch);
        match default.filter(|default| here.branch.as_ref().is_some_and(|own| own != default)) {
            Some(name) => {
                Ok(self.cx.facts.branch(&name)?.tips().into_iter().map(str::to_owned).collect())
            }
            None => Ok(Vec::new()),
        }
    }

    /// Keeps the commits that this branch still has.
    pub fn still_here<'c>(self, commits: &[&'c str]) -> Asked<Vec<&'c str>> {
        let Some(head) = (!commits.is_empty()).then(|| self.head()).transpose()?.flatten() else {
            return Ok(Vec::new());
        };
        let is_here = |commit: &&'c str| {
            Ok((self.cx.facts.contains(&head, commit)? == Some(true)).then_some(*commit))
        };
        let asked: Vec<_> = commits.iter().map(is_here).collect();
        asked.into_iter().filter_map(Result::transpose).collect()
    }

    pub fn changes_in(self, commits: &[&str]) -> Asked<Vec<Commit>> {
        if commits.is_empty() { Ok(Vec::new()) } else { self.cx.facts.changes_in(commits) }
    }
}
