//! Catching up with the remote on the branch that a route has reached.

use super::{Freshness, Route};
use crate::api::command::Command;
use crate::api::facts::{Asked, Branch, Tolerate, if_known};
use crate::words::{short_hash, some_of};
use crate::work::changes;

impl Route<'_> {
    pub(super) fn must_update(
        &self,
        branch: &Branch,
        must_switch: bool,
        freshness: Freshness,
    ) -> Asked<bool> {
        let (Some(_), Some(tip)) = (self.remote(), branch.tips().first().copied()) else {
            return Ok(false);
        };
        let lacks =
            |commit: &str| Ok(commit != tip && self.cx.facts.contains(tip, commit)? != Some(true));
        let is_shared = branch.remote.is_some();
        Ok(branch.remote.as_deref().map_or(Ok(false), lacks)?
            || match freshness {
                Freshness::Known => false,
                Freshness::Pulled => is_shared,
                Freshness::Containing(merge) => {
                    (must_switch && is_shared) || merge.commit.as_deref().map_or(Ok(true), lacks)?
                }
            })
    }

    pub(super) fn update(
        &mut self,
        name: &str,
        branch: &Branch,
        freshness: Freshness,
    ) -> Asked<()> {
        let Some(remote) = &self.remote_of(branch) else { return Ok(()) };
        let has_own_commits = match branch.tips().as_slice() {
            [local, pushed] if self.cx.facts.contains(pushed, local)? != Some(true) => true,
            _ => self.has_committed,
        };
        if has_own_commits && let Some(shared) = self.replaced_up_to(name, branch, remote)? {
            let onto = format!("{remote}/{name}");
            let rebase = ["rebase", "--autostash", "--onto", &onto, short_hash(&shared)];
            self.git(&rebase, "somebody has rewritten the branch; keep only what you never pushed");
            self.has_committed |= branch.local != Some(shared);
            return Ok(());
        }
        let how = if has_own_commits { "--no-edit" } else { "--ff-only" };
        let command = match freshness {
            Freshness::Known => self.shell().git(&["merge", how, &format!("{remote}/{name}")]),
            _ if has_own_commits => self.shell().git(&["pull", "--no-rebase", how, remote, name]),
            _ => self.shell().git(&["pull", how, remote, name]),
        };
        self.step(if has_own_commits { self.or_resolve(command) } else { command }, "catch up");
        self.has_committed |= has_own_commits;
        Ok(())
    }

    /// The last commit that was pushed, if the remote no longer has it. A merge would bring back what was taken out.
    fn replaced_up_to(&self, name: &str, branch: &Branch, remote: &str) -> Asked<Option<String>> {
        let [_, pushed] = branch.tips()[..] else { return Ok(None) };
        let Some(shared) = if_known(self.cx.facts.last_shared(name, remote))? else {
            return Ok(None);
        };
        Ok((self.cx.facts.contains(pushed, &shared)? == Some(false)).then_some(shared))
    }

    /// Merges in the branch that a pull request goes into. It stops at a conflict in the work, for the agent to resolve.
    pub fn merge_base(&mut self, base: &str) -> Asked<()> {
        let Some(remote) = self.remote_of(&self.cx.facts.branch(base)?) else { return Ok(()) };
        let changed = changes::uncommitted(self.cx.facts).tolerate()?.unwrap_or_default();
        let unmerged =
            some_of(changed.iter().filter(|file| file.is_unmerged).map(|file| file.path.as_str()));
        if !unmerged.is_empty() {
            self.git(
                &["commit", "--no-edit"],
                &format!("once you have resolved and added {unmerged}"),
            );
            return Ok(());
        }
        self.commit("save");
        let pull = self.shell().git(&["pull", "--no-rebase", "--no-edit", &remote, base]);
        self.step(self.or_resolve(pull), "if it stops at a conflict, resolve that and commit");
        Ok(())
    }

    /// A clone without the merge driver stops at a conflict in the record, which need not stop the work.
    pub(super) fn or_resolve(&self, merge: Command) -> Command {
        let shell = self.shell();
        let resolve = shell.handoff("resolve").on(&shell.path(self.record_copies.path));
        merge.or(resolve.and(self.add()).and(shell.git(&["commit", "--no-edit"])))
    }
}
