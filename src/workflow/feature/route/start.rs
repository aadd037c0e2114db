//! Cutting a phase's branch from the feature branch, which need not be checked out for that.

use super::travel::Destination;
use super::{Freshness, Route};
use crate::api::command::Command;
use crate::api::facts::{Asked, Branch};
use crate::work::Work;
use crate::workflow::feature::copies::Git;
use crate::workflow::feature::delivery::Merge;
use crate::workflow::feature::location::KIND;

/// The freshest version of the feature branch.
struct Base {
    /// What git calls it, once it is fetched.
    revision: String,
    /// Its commit, as far as this clone knows.
    tip: Option<String>,
    fetch: Option<Command>,
}

impl Route<'_> {
    /// Goes to a branch that has all of the feature branch, and makes either if it does not exist.
    pub fn start(&mut self, name: &str, merge: Option<&Merge>) -> Asked<()> {
        let feature_branch = &self.latest.feature.feature_branch;
        if !matches!(self.record_copies.git, Git::Repository(_)) {
            if matches!(self.record_copies.git, Git::NoRepository) {
                self.git(&["init"], "phases need a repository");
                self.commit("track");
                self.git(&["branch", feature_branch], "the feature's branch");
            }
            self.git(&["switch", "-c", name], "the phase's branch");
            return Ok(());
        }
        let (own, feature) = (self.cx.facts.branch(name), self.cx.facts.branch(feature_branch));
        let (own, feature) = (own?, feature?);
        if let Some(tip) = own.tips().first() {
            self.go(name, Freshness::Known)?;
            return self.catch_up(tip, &feature, merge);
        }
        // A merge tells which version of the feature branch has the earlier phases. Without one, take both.
        if merge.is_none() && self.has_diverged(&feature)? {
            self.go(feature_branch, Freshness::Known)?;
            self.git(&["switch", "-c", name], "the phase's branch");
            self.site.branch = Some(name.to_owned());
            self.has_committed = false;
            return Ok(());
        }
        let Base { revision, tip, fetch } = self.base(&feature, merge)?;
        let destination = Destination {
            branch: name,
            like: feature_branch,
            tip: Some(tip.as_deref().unwrap_or("HEAD")),
            copy: tip.as_deref().and_then(|tip| self.record_copies.text_at(tip)),
            gets_more: fetch.is_some(),
            merge,
        };
        self.travel(&destination, |route| {
            let mut switch = route.shell().git(&["switch"]);
            if name != feature_branch {
                switch = switch.args(&["-c", name]);
            }
            // A branch that tracked the feature branch would be pushed there by a bare `git push`.
            if revision != *feature_branch {
                switch = switch.args(&["--no-track"]);
            }
            route.step(after(fetch, switch.args(&[&revision])), "the phase's branch");
            route.has_committed = false;
            Ok(())
        })
    }

    /// A branch that somebody made ahead of time lacks the phase before it.
    fn catch_up(&mut self, tip: &str, feature: &Branch, merge: Option<&Merge>) -> Asked<()> {
        let Some(commit) = merge.and_then(|merge| merge.commit.as_deref()) else { return Ok(()) };
        if self.cx.facts.contains(tip, commit)? != Some(true) {
            self.commit("save");
            let Base { revision, fetch, .. } = self.base(feature, merge)?;
            let merge = self.shell().git(&["merge", "--no-edit", &revision]);
            self.step(after(fetch, self.or_resolve(merge)), "take in the last phase");
        }
        Ok(())
    }

    fn base(&mut self, feature: &Branch, merge: Option<&Merge>) -> Asked<Base> {
        let name = &self.latest.feature.feature_branch;
        let local = Base { revision: name.clone(), tip: feature.local.clone(), fetch: None };
        let merged = merge.and_then(|merge| merge.commit.as_deref());
        let has = |tip: &Option<String>, commit: Option<&str>| match tip.as_deref().zip(commit) {
            Some((tip, commit)) => {
                Ok(tip == commit || self.cx.facts.contains(tip, commit)? == Some(true))
            }
            None => Ok(false),
        };
        let (is_merged_here, is_fetched) =
            (has(&feature.local, merged), has(&feature.remote, merged));
        let is_ahead =
            has(&feature.local, feature.remote.as_deref())? && self.has_unpushed_work(feature)?;
        let (is_merged_here, is_fetched) = (is_merged_here?, is_fetched?);
        let is_on_forge = merge.is_some_and(|merge| merge.pr.is_some()) && !is_merged_here;

        let Some(remote) = &self.remote_of(feature) else {
            return if feature.local.is_some() { Ok(local) } else { self.create() };
        };
        Ok(match &feature.remote {
            Some(_) if (is_merged_here && !is_fetched) || (is_ahead && !is_on_forge) => local,
            Some(tip) => Base {
                revision: format!("{remote}/{name}"),
                tip: Some(tip.clone()),
                fetch: (!is_fetched).then(|| self.shell().git(&["fetch", remote])),
            },
            // A clone of a single branch keeps no copy of the remote's others.
            None if is_on_forge && self.site.branch.as_ref() == Some(name) => Base {
                fetch: Some(self.shell().git(&["pull", "--ff-only", remote, name])),
                ..local
            },
            None if is_on_forge => {
                let fetch = self.shell().git(&["fetch", remote, &format!("{name}:{name}")]);
                Base { fetch: Some(fetch), ..local }
            }
            None if feature.local.is_none() => self.create()?,
            None => {
                self.push_anyway(name, "share the feature's branch");
                local
            }
        })
    }

    /// Whether the local branch and the remote's each have something that the other lacks.
    fn has_diverged(&self, feature: &Branch) -> Asked<bool> {
        let [local, pushed] = feature.tips()[..] else { return Ok(false) };
        Ok(self.cx.facts.contains(local, pushed)? == Some(false)
            && self.has_unpushed_work(feature)?)
    }

    /// Commits of records alone are no reason to do without what the remote has got since.
    fn has_unpushed_work(&self, feature: &Branch) -> Asked<bool> {
        let [local, pushed] = feature.tips()[..] else { return Ok(false) };
        let changed = self.cx.facts.changed_beyond(local, &[pushed])?.unwrap_or_default();
        let work = Work::of(self.record_copies.path, self.cx);
        Ok(changed.iter().any(|path| work.must_land(path, KIND)))
    }

    /// Makes the feature branch, and shares it, so that a pull request can go into it.
    fn create(&mut self) -> Asked<Base> {
        let name = &self.latest.feature.feature_branch;
        if self.site.head.is_none() {
            // A branch needs a commit.
            self.commit("track");
        }
        let start = self.feature_start()?;
        let tip = self.cx.facts.commit(start.as_deref().unwrap_or("HEAD"))?;
        let mut create = self.shell().git(&["branch"]);
        create = match &start {
            Some(start) => create.args(&["--no-track", name, start]),
            None => create.args(&[name]),
        };
        if let Some(remote) = self.remote() {
            create = create.and(self.shell().git(&["push", "-u", remote, name]));
        }
        self.step(create, "the feature's branch");
        Ok(Base { revision: name.clone(), tip, fetch: None })
    }

    /// A feature starts where its record was committed. A new one starts from the default branch, not from whatever
    /// is checked out. `None` stands for HEAD.
    fn feature_start(&self) -> Asked<Option<String>> {
        if !self.site.holds_latest {
            return Ok(self.source.clone());
        }
        let default = self.record_copies.default_branch().filter(|_| !self.site.is_tracked);
        let Some(default) = default else { return Ok(None) };
        let branch = self.cx.facts.branch(default)?;
        let is_there = branch.tips().first().copied() == self.site.head.as_deref();
        // Nothing keeps a fork's own default branch current.
        let is_behind = match (&branch.upstream, &branch.tips()[..]) {
            (Some(_), [local, original]) => self.cx.facts.contains(original, local)? == Some(true),
            _ => false,
        };
        let remote = self.remote_of(&branch);
        Ok(match (branch.local.filter(|_| !is_behind), branch.remote.and(remote)) {
            _ if (is_there && !is_behind) || !self.record_copies.on_branch(default).is_empty() => {
                None
            }
            (Some(_), _) => Some(default.to_owned()),
            (None, remote) => remote.map(|remote| format!("{remote}/{default}")),
        })
    }
}

fn after(first: Option<Command>, then: Command) -> Command {
    match first {
        Some(first) => first.and(then),
        None => then,
    }
}
