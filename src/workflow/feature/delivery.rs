//! Whether a branch's work has arrived: by its pull request, or else by local git.
//!
//! A phase's merge and the final merge are the same question about different branches.

use std::cell::Cell;

use rustc_hash::FxHashSet;

use super::copies::RecordCopies;
use super::location::KIND;
use super::state::{ActivePhase, Feature, FinalPr};
use crate::api::facts::{
    Asked, Branch, ForgeKind, PullRequest, PullRequestState, Tolerate, Unavailable, if_known,
};
use crate::words::short_hash;
use crate::work::Work;
use crate::work::landing::{self, Landing, WorkBranch};
use crate::workflow::Context;

pub struct Delivery<'a> {
    head: &'a str,
    /// `None` if the default branch is not known.
    base: Option<&'a str>,
    pr: Lookup,
    cut_at: Option<&'a str>,
    /// Stands in for the tip of a branch that is gone.
    last_tip: Option<&'a str>,
    restarts: u32,
    /// A phase must bring more than records. The feature's last merge may bring nothing else.
    is_phase: bool,
    record_copies: &'a RecordCopies<'a>,
    cx: &'a Context<'a>,
}

#[derive(Clone, Copy)]
enum Lookup {
    Number(u32),
    ByBranch,
    Never,
}

pub struct Finding {
    pub verdict: Arrival,
    /// Set if a search for a pull request failed, so that only local git has spoken.
    pub forge_failure: Option<Unavailable>,
}

pub enum Arrival {
    Merged(Merge),
    Open(PullRequest),
    Closed(PullRequest),
    Unmerged {
        is_branch_gone: bool,
    },
    NoWork,
    /// There is neither a branch nor a recorded tip to test.
    Gone,
    /// The pull request is missing, or is not this work.
    Mismatch(String),
    /// The forge cannot say. Fetching this pull request may help.
    Unverified {
        reason: String,
        fetch: Option<PullRequest>,
    },
    /// Local git cannot say.
    Unknown(String),
}

#[derive(Clone)]
pub struct Merge {
    pub commit: Option<String>,
    pub pr: Option<PullRequest>,
    /// A branch with changes to the record that the merge left behind.
    pub late_record: Option<String>,
}

impl Arrival {
    pub fn describe(&self, kind: ForgeKind) -> String {
        match self {
            Self::Merged(_) => "the branch is merged".to_owned(),
            Self::Open(pr) => format!("{} is open", kind.name_of(pr.number)),
            Self::Closed(pr) => {
                format!("{} was closed without being merged", kind.name_of(pr.number))
            }
            Self::Unmerged { .. } => "the branch is not merged".to_owned(),
            Self::NoWork => "the branch has no work of its own to merge".to_owned(),
            Self::Gone => "the branch is gone".to_owned(),
            Self::Mismatch(reason) | Self::Unverified { reason, .. } | Self::Unknown(reason) => {
                reason.clone()
            }
        }
    }
}

impl<'a> Delivery<'a> {
    pub fn of_phase(
        work: &'a ActivePhase,
        feature_branch: &'a str,
        restarts: u32,
        record_copies: &'a RecordCopies,
        cx: &'a Context,
    ) -> Self {
        Self {
            head: &work.branch,
            base: Some(feature_branch),
            pr: work.pr.map_or(Lookup::ByBranch, Lookup::Number),
            cut_at: work.base.as_deref(),
            last_tip: work.head.as_deref(),
            restarts,
            is_phase: true,
            record_copies,
            cx,
        }
    }

    pub fn of_feature(
        feature_branch: &'a str,
        final_pr: Option<FinalPr>,
        restarts: u32,
        record_copies: &'a RecordCopies,
        cx: &'a Context,
    ) -> Self {
        let pr = match final_pr {
            Some(FinalPr::Number(number)) => Lookup::Number(number),
            Some(FinalPr::Local) => Lookup::Never,
            None => Lookup::ByBranch,
        };
        let (head, base) = (feature_branch, record_copies.default_branch());
        Self {
            head,
            base,
            pr,
            cut_at: None,
            last_tip: None,
            restarts,
            is_phase: false,
            record_copies,
            cx,
        }
    }

    pub fn find(&self) -> Asked<Finding> {
        // Asked now only so that they share a round with the forge's question.
        let _ = (self.branches(), self.cx.forge());
        let mut forge_failure = None;
        let by_forge = match self.pr {
            Lookup::Number(number) => Some(self.by_number(number)?),
            Lookup::ByBranch => self.by_branch().tolerate()?.unwrap_or_else(|why| {
                if !why.callback_is_missing {
                    forge_failure = Some(why);
                }
                None
            }),
            Lookup::Never => None,
        };
        let verdict = match by_forge {
            Some(verdict) => verdict,
            None => self.by_git().tolerate()?.unwrap_or_else(|why| Arrival::Unknown(why.reason)),
        };
        Ok(Finding { verdict, forge_failure })
    }

    fn by_number(&self, number: u32) -> Asked<Arrival> {
        let (found, kind) = (self.with_number(number), self.cx.forge_kind()?);
        let name = kind.name_of(number);
        let judged = found.and_then(|found| match found {
            Some(pr) if pr.number == number => self.judge(pr),
            Some(pr) => Ok(Arrival::Mismatch(format!(
                "asked for {name}, the forge gave {}",
                kind.name_of(pr.number)
            ))),
            None => Ok(Arrival::Mismatch(format!("{name} does not exist"))),
        });
        Ok(judged.tolerate()?.unwrap_or_else(|why| Arrival::Unverified {
            reason: format!("could not verify {name}: {}", why.reason),
            fetch: None,
        }))
    }

    /// A fork counts its own pull requests, so there a number may name two.
    fn with_number(&self, number: u32) -> Asked<Option<PullRequest>> {
        let found = self.cx.facts.pull_request(number)?;
        let is_other = found.as_ref().is_some_and(|pr| pr.head != self.head);
        if !is_other || self.cx.forge()?.is_none_or(|forge| forge.fork.is_none()) {
            return Ok(found);
        }
        let own = self.cx.facts.pull_requests_from(self.head)?;
        Ok(own.into_iter().find(|pr| pr.number == number).or(found))
    }

    fn by_branch(&self) -> Asked<Option<Arrival>> {
        let found = self.cx.facts.pull_requests_from(self.head)?;
        let (live, closed): (Vec<_>, Vec<_>) =
            found.iter().partition(|pr| pr.state != PullRequestState::Closed);
        let (open, merged): (Vec<_>, Vec<_>) =
            live.into_iter().partition(|pr| pr.state == PullRequestState::Open);
        let (right_base, wrong_base): (Vec<_>, Vec<_>) =
            [open, merged].concat().into_iter().partition(|pr| self.base == Some(&pr.base));
        let mut mismatch = None;
        for pr in [right_base, wrong_base, closed].concat() {
            let is_open = pr.state == PullRequestState::Open;
            if !is_open && self.predates_branch(pr)? {
                continue;
            }
            match self.judge(pr.clone())? {
                Arrival::Closed(_) | Arrival::Mismatch(_)
                    if !is_open && self.is_restarted_since(pr)? => {}
                // A pull request for the record's last commit may have followed the one that had the work.
                Arrival::Mismatch(why) if !is_open => mismatch = mismatch.or(Some(why)),
                verdict @ Arrival::Merged(_) => return Ok(Some(verdict)),
                verdict => return Ok(Some(mismatch.map_or(verdict, Arrival::Mismatch))),
            }
        }
        Ok(mismatch.map(Arrival::Mismatch))
    }

    fn judge(&self, pr: PullRequest) -> Asked<Arrival> {
        let name = self.cx.forge_kind()?.name_of(pr.number);
        let mismatch = |what| Ok(Arrival::Mismatch(format!("{name} {what}")));
        match (pr.state, self.base) {
            _ if pr.head != self.head => {
                mismatch(format!("comes from {}, not {}", pr.head, self.head))
            }
            (PullRequestState::Closed, _) => Ok(Arrival::Closed(pr)),
            (_, Some(base)) if pr.base != base => {
                mismatch(format!("goes into {}, not {base}", pr.base))
            }
            (PullRequestState::Open, _) => Ok(Arrival::Open(pr)),
            _ if self.predates_branch(&pr)? => {
                mismatch(format!("is older than this {}", self.head))
            }
            _ if self.has_only_records(&pr)? => {
                mismatch("changes only records, and those end no phase".to_owned())
            }
            (PullRequestState::Merged, _) => self.judge_merged(pr, &name),
        }
    }

    /// Where git lacks the pull request's commits, the forge's word that it was merged has to do.
    fn has_only_records(&self, pr: &PullRequest) -> Asked<bool> {
        let Some(cut_at) = self.cut_at else { return Ok(false) };
        if if_known(self.cx.facts.contains(&pr.head_commit, cut_at))? != Some(true) {
            return Ok(false);
        }
        let commits = if_known(self.cx.facts.commits_beyond(&pr.head_commit, &[cut_at]).map(Some))?;
        let Some(commits) = commits else { return Ok(false) };
        let has_work = commits.iter().flat_map(|one| &one.paths).any(|path| self.is_work(path));
        if !has_work {
            self.cx.facts.wait()?;
        }
        Ok(!has_work)
    }

    /// A merged pull request ends the work only if the branch holds nothing beyond it.
    fn judge_merged(&self, pr: PullRequest, request: &str) -> Asked<Arrival> {
        let (head, base) = self.branches()?;
        let arrived = [vec![pr.head_commit.as_str()], base.tips()].concat();
        let mut late_record = None;
        for tip in head.tips().into_iter().filter(|tip| *tip != pr.head_commit) {
            let name = self.name_of(tip, &head);
            let Some(changed) = self.cx.facts.changed_beyond(tip, &arrived)? else {
                let reason = format!(
                    "{request} is merged at {}, which git here lacks, so {name} may hold more than was merged",
                    short_hash(&pr.head_commit)
                );
                return Ok(Arrival::Unverified { reason, fetch: Some(pr.clone()) });
            };
            if changed.iter().any(|path| self.must_land(path))
                && !self.was_rewritten(tip, &pr, &base)?
            {
                let at = short_hash(&pr.head_commit);
                return Ok(Arrival::Mismatch(format!(
                    "{name} has commits beyond {at}, the merged head of {request}"
                )));
            }
            if changed.iter().any(|path| path == self.record_copies.path) {
                late_record.get_or_insert(name);
            }
        }
        let found = self.landed_as(&pr, &base).tolerate()?.unwrap_or_default();
        let commit = found.or_else(|| pr.merge_commit.clone());
        Ok(Arrival::Merged(Merge { commit, pr: Some(pr), late_record }))
    }

    /// Whether the work at this tip was merged as other commits, after a rebase on the forge or by the merge itself.
    fn was_rewritten(&self, tip: &str, pr: &PullRequest, base: &Branch) -> Asked<bool> {
        let merged_head = Branch { local: Some(pr.head_commit.clone()), ..Branch::default() };
        for target in [base, &merged_head] {
            if let Landing::Merged { .. } = self.land(tip, target, &|path| self.must_land(path))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds the commit that a merge made, where the forge's word may not do. GitLab names none for a fast-forward, and
    /// may have rebased the one that it names.
    fn landed_as(&self, pr: &PullRequest, base: &Branch) -> Asked<Option<String>> {
        let has_arrived = |commit: &str| {
            let asked: Vec<_> =
                base.tips().iter().map(|tip| self.cx.facts.contains(tip, commit)).collect();
            Ok(asked.into_iter().collect::<Asked<Vec<_>>>()?.contains(&Some(true)))
        };
        if let Some(named) = &pr.merge_commit
            && (self.cx.forge_kind()? == ForgeKind::GitHub || has_arrived(named)?)
        {
            return Ok(None);
        }
        let (any_file, work) = (|_: &str| true, |path: &str| self.must_land(path));
        for counts in [&any_file as &dyn Fn(&str) -> bool, &work] {
            if let Landing::Merged { commit } = self.land(&pr.head_commit, base, counts)? {
                return Ok(Some(commit));
            }
        }
        Ok(has_arrived(&pr.head_commit)?.then(|| pr.head_commit.clone()))
    }

    pub fn by_git(&self) -> Asked<Arrival> {
        let (head, base) = self.branches()?;
        let mut tips = head.tips();
        if let [local, remote] = tips[..] {
            match (self.cx.facts.contains(local, remote), self.cx.facts.contains(remote, local)?) {
                (_, Some(true)) => tips = vec![remote],
                (is_ahead, _) => tips.truncate(if is_ahead? == Some(true) { 1 } else { 2 }),
            }
        }
        let is_branch_gone = tips.is_empty();
        if is_branch_gone {
            tips.extend(self.last_tip);
        }

        // Where the branch here and on the remote have diverged, the work of both must have landed.
        let mut verdict = if is_branch_gone { Arrival::Gone } else { Arrival::NoWork };
        for tip in tips.into_iter().rev() {
            match self.land_work(tip, &base)? {
                Landing::Merged { commit } => {
                    let late_record = self.adds_to_record(tip).then(|| self.name_of(tip, &head));
                    verdict =
                        Arrival::Merged(Merge { commit: Some(commit), pr: None, late_record });
                }
                Landing::NoWork => {}
                Landing::Unmerged if self.has_come_with_other_work(tip, &head)? => {
                    let reason = "its record has arrived, but with other work than git here knows of, as after a squash of later commits; a clone that has those can tell";
                    return Ok(Arrival::Unknown(reason.to_owned()));
                }
                Landing::Unmerged => return Ok(Arrival::Unmerged { is_branch_gone }),
                Landing::Unknown { reason } => return Ok(Arrival::Unknown(reason)),
            }
        }
        Ok(verdict)
    }

    fn must_land(&self, path: &str) -> bool {
        Work::of(self.record_copies.path, self.cx).must_land(path, KIND)
    }

    /// A note among the records is work. While that question waits for the host, the answer is no.
    fn is_work(&self, path: &str) -> bool {
        let records = self.cx.records;
        self.must_land(path)
            && (!records.is_record_path(path, self.cx.config)
                || matches!(records.is_note(path, self.cx), Ok(true)))
    }

    /// The hand-over travels with the work, so where it has arrived, the branch was merged in some form. That does not
    /// go for work that was committed since, unless the remote has deleted the branch that had it.
    fn has_come_with_other_work(&self, tip: &str, head: &Branch) -> Asked<bool> {
        let Some((base, handed_over)) = self.base.zip(self.last_tip) else { return Ok(false) };
        let mut arrived = self.record_copies.features_on(base).filter_map(Feature::work);
        if !arrived
            .any(|work| work.branch == self.head && work.head.as_deref() == Some(handed_over))
        {
            return Ok(false);
        }
        let has_remote = self.record_copies.repository().is_some_and(|here| here.remote.is_some());
        if has_remote && head.remote.is_none() {
            return Ok(true);
        }
        let since = self.cx.facts.changed_beyond(tip, &[handed_over])?.unwrap_or_default();
        Ok(!since.iter().any(|path| self.is_work(path)))
    }

    /// Other kinds' records must land too, or they would be stranded. Alone they are no work.
    fn land_work(&self, tip: &str, base: &Branch) -> Asked<Landing> {
        let has_records = Cell::new(false);
        let landing = self.land(tip, base, &|path| {
            let must_land = self.must_land(path);
            if must_land && self.cx.records.is_record_path(path, self.cx.config) {
                has_records.set(true);
            }
            must_land
        })?;
        if self.is_phase
            && has_records.get()
            && matches!(landing, Landing::Merged { .. })
            && self.land(tip, base, &|path| self.is_work(path))? == Landing::NoWork
        {
            self.cx.facts.wait()?;
            return Ok(Landing::NoWork);
        }
        Ok(landing)
    }

    /// The work has landed if it is in the base branch here or on the remote.
    fn land(&self, tip: &str, base: &Branch, is_work: &dyn Fn(&str) -> bool) -> Asked<Landing> {
        let default = self.record_copies.default_branch().filter(|name| self.base != Some(name));
        let trunk = default.map(|name| self.cx.facts.branch(name)).transpose()?;
        let trunk = trunk.as_ref().map(Branch::tips).unwrap_or_default();
        let branch = WorkBranch {
            name: self.head,
            cut_at: self.cut_at,
            tip,
            trunk: &trunk,
            record: Some(self.record_copies.path),
            is_work,
        };
        let find = |target| landing::find(&branch, target, self.cx.facts);
        let landings: Vec<_> = base.tips().into_iter().map(find).collect();
        let landings = landings.into_iter().collect::<Asked<Vec<_>>>()?;
        let most_telling = landings.into_iter().min_by_key(|landing| match landing {
            Landing::Merged { .. } => 0,
            Landing::Unknown { .. } => 1,
            Landing::Unmerged => 2,
            Landing::NoWork => 3,
        });
        Ok(most_telling.unwrap_or_else(|| Landing::Unknown {
            reason: match self.base {
                Some(base) => format!("git has no branch {base}"),
                None => "the default branch is not known; set `default_branch` in .handoff.yaml"
                    .to_owned(),
            },
        }))
    }

    fn branches(&self) -> Asked<(Branch, Branch)> {
        let (head, base) =
            (self.cx.facts.branch(self.head), self.base.map(|base| self.cx.facts.branch(base)));
        Ok((head?, base.transpose()?.unwrap_or_default()))
    }

    fn name_of(&self, tip: &str, head: &Branch) -> String {
        let remote =
            self.record_copies.repository().and_then(|repository| repository.remote.as_ref());
        match head.upstream.as_ref().or(remote) {
            Some(remote) if head.local.as_deref() != Some(tip) => format!("{remote}/{}", self.head),
            _ => self.head.to_owned(),
        }
    }

    /// A branch name can be used again. A pull request from its earlier life lacks the commit that
    /// the branch was cut at, or was merged with nothing after that commit.
    fn predates_branch(&self, pr: &PullRequest) -> Asked<bool> {
        let (facts, head) = (self.cx.facts, pr.head_commit.as_str());
        let Some(cut_at) = self.cut_at else { return Ok(false) };
        if let Some(merge) = pr.merge_commit.as_deref().filter(|merge| *merge != head)
            && facts.contains(cut_at, head)? == Some(true)
            && facts.contains(merge, head)? == Some(true)
        {
            return Ok(true);
        }
        Ok(!self.branches()?.0.tips().contains(&head)
            && facts.contains(head, cut_at)? == Some(false))
    }

    /// A restart is written to the record, so it follows the pull request that it gave up on.
    fn is_restarted_since(&self, pr: &PullRequest) -> Asked<bool> {
        if self.restarts == 0 {
            return Ok(false);
        }
        let (head, _) = self.branches()?;
        // The restart may not even have reached the branch yet.
        let mut is_changed = self
            .record_copies
            .features_on(self.head)
            .all(|copy| copy.attempt.restarts < self.restarts);
        for tip in head.tips() {
            is_changed |= self.record_copies.changes_beyond(tip, &pr.head_commit, self.cx)?;
        }
        Ok(is_changed)
    }

    /// Whether the record at this tip has a line that no copy on the base branch has.
    fn adds_to_record(&self, tip: &str) -> bool {
        let arrived = self.base.map(|base| self.record_copies.on_branch(base)).unwrap_or_default();
        let lines: FxHashSet<_> = arrived.iter().flat_map(|(_, text)| text.lines()).collect();
        let copies = self.record_copies.on_branch(self.head);
        let own = copies.iter().filter(|(copy, _)| copy.commit == tip);
        own.flat_map(|(_, text)| text.lines()).any(|line| !lines.contains(line))
    }
}
