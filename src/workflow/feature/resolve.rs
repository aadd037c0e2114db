//! Chooses one of the seven actions from the latest copy and the facts.

use super::checks::are_tests_red;
use super::copies::{Git, Latest, RecordCopies};
use super::delivery::{Arrival, Delivery, Finding, Merge};
use super::location::phase_branch;
use super::next::{Awaited, Next, NextStep, WaysOut, finished, mending, merge_caption};
use super::readiness::Standing;
use super::state::{ActivePhase, Feature, PhaseStage, TESTS_PHASE, label};
use crate::api::facts::{Asked, Forge, ForgeKind, Tolerate};
use crate::api::{Action, Caption, Resolution};
use crate::issue::{Issue, Rule};
use crate::words::preview;
use crate::workflow::Context;

pub struct Resolver<'a> {
    pub latest: &'a Latest<'a>,
    pub record_copies: &'a RecordCopies<'a>,
    pub cx: &'a Context<'a>,
}

impl Resolver<'_> {
    pub fn next(&self) -> Asked<Next> {
        let Self { latest, record_copies, cx } = self;
        let feature = &latest.feature;
        let is_last = feature.is_in_last_phase(cx.config);
        let is_deleted = latest.place.is_deleted();
        if feature.stage == PhaseStage::Cancelled {
            let reason = format!("a person cancelled the feature in {}", self.phase());
            return Ok(finished(reason, None).with(NextStep::SaveCancel));
        }
        if record_copies.is_delivered(feature) {
            return Ok(finished(format!("the feature is in {}", self.default_branch()), None));
        }
        if let (Some((place, theirs)), Some(ours)) = (&latest.rival, feature.work()) {
            let phase = self.phase();
            let here = latest.place.describe();
            let there = place.describe();
            let reason = format!(
                "{phase} has two branches: the copy {here} names {}, the copy {there} names {theirs}",
                ours.branch
            );
            return Ok(self.stop(
                Action::StopAsk,
                reason,
                WaysOut { restart: true, ..WaysOut::default() },
            ));
        }
        let has_ended = is_deleted && record_copies.has_ended_on(&feature.feature_branch, feature);
        match &feature.stage {
            PhaseStage::Blocked { reason } => {
                let reason = if cx.full { reason.clone() } else { preview(reason, 300) };
                let reason = format!("{} is blocked: {reason}", self.phase());
                Ok(self.stop(
                    Action::Blocked,
                    reason,
                    WaysOut { restart: true, ..WaysOut::default() },
                ))
            }
            PhaseStage::InProgress(work) | PhaseStage::InReview(work) if is_last || !is_deleted => {
                self.under_way(work, has_ended)
            }
            PhaseStage::Complete if is_last => self.delivered(None),
            PhaseStage::NotStarted if is_last && has_ended => self.delivered(None),
            _ if is_deleted => {
                let reason = format!("the record is gone, but {} never ended", self.phase());
                Ok(self.stop(Action::StopAsk, reason, WaysOut::default()))
            }
            PhaseStage::Complete => {
                Ok(self.advance(format!("phase {} is complete", feature.attempt.phase), None))
            }
            _ => {
                let branch = phase_branch(&feature.id, feature.attempt, cx);
                let reason = format!("{} is not started", self.phase());
                Ok(self
                    .at(Action::Start, reason, &branch)
                    .with(NextStep::Begin { branch: branch.clone() }))
            }
        }
    }

    /// Resolves a phase that is under way. `has_ended` means that the record's deletion has reached
    /// the feature branch, which proves a merge.
    fn under_way(&self, work: &ActivePhase, has_ended: bool) -> Asked<Next> {
        let feature = &self.latest.feature;
        let branch = &work.branch;
        let into = &feature.feature_branch;
        if self.has_outlived_feature_branch(work)? {
            return Ok(finished(format!("the feature is in {}", self.default_branch()), None));
        }
        let Finding { verdict, forge_failure } =
            Delivery::of_phase(work, into, feature.attempt.restarts, self.record_copies, self.cx)
                .find()?;
        // A deleted record cannot be set to `in_review`: without a forge, the deletion says so.
        let is_deleted = self.latest.place.is_deleted();
        let is_handed_over = matches!(feature.stage, PhaseStage::InReview(_))
            || (is_deleted && !self.latest.place.is_uncommitted() && !self.cx.has_forge()?);
        let either = WaysOut { approve: true, restart: true, ..WaysOut::default() };
        let awaiting = |reason, awaited| {
            let next_step = NextStep::AwaitMerge { branch: branch.clone(), awaited };
            let caption = match awaited {
                Awaited::Nothing => {
                    Caption::new(format!("Phase {} has nothing to merge", feature.attempt.phase))
                }
                _ => merge_caption(
                    &format!("Phase {}", feature.attempt.phase),
                    &format!("{branch} goes into {into}"),
                ),
            };
            self.at(Action::ReportAndStop, reason, branch).saying(caption).with(next_step)
        };
        let is_sent_back = !is_handed_over && feature.attempt.returns > 0;
        let resuming = |has_pr| {
            let why = if is_sent_back { "; a person has asked for changes" } else { "" };
            self.at(Action::Resume, format!("{} is in progress{why}", self.phase()), branch)
                .with(NextStep::Work { branch: branch.clone(), has_pr })
        };

        let kind = self.cx.forge_kind()?;
        let (cause, noun) = (verdict.describe(kind), kind.noun());
        let mut next = match verdict {
            Arrival::Merged(merge) if is_deleted => self.delivered(Some(merge))?,
            Arrival::Merged(Merge { commit: None, pr: Some(pr), .. })
                if feature.attempt.phase == TESTS_PHASE =>
            {
                let name = kind.name_of(pr.number);
                let has_arrived =
                    |copy: &Feature| copy.work().is_some_and(|own| own.branch == *branch);
                if kind == ForgeKind::GitLab
                    && !self.record_copies.features_on(into).any(has_arrived)
                {
                    let reason = format!(
                        "{name} is merged; fetch it, so that its commit can be the baseline"
                    );
                    return Ok(self.advance(reason, None).with(NextStep::FetchMerge));
                }
                let reason = format!(
                    "{name} is merged, but the forge gave no merge commit to pin as the baseline"
                );
                self.stop(Action::StopAsk, reason, either)
            }
            Arrival::Merged(merge) => {
                let what =
                    merge.pr.as_ref().map_or_else(|| branch.clone(), |pr| kind.name_of(pr.number));
                let caveat = if is_sent_back {
                    ", though a person's request for changes is still open; say so"
                } else {
                    ""
                };
                self.advance(format!("{what} is merged{caveat}"), Some(merge))
            }
            Arrival::Open(pr) => {
                let standing = Standing::of(&pr, are_tests_red(feature, self.cx.config), self.cx)?;
                let cause = cause + &standing.describe(&pr.base);
                if !standing.troubles.is_empty() {
                    let mut next = mending(cause, pr, standing);
                    next.resolution.phase = Some(feature.attempt.phase);
                    next
                } else if is_sent_back && !is_deleted {
                    resuming(true).about(pr)
                } else {
                    let unrecorded = if is_handed_over { None } else { Some(pr.number) };
                    let reason = format!("{cause}; wait for its merge");
                    let caption =
                        merge_caption(&format!("Phase {}", feature.attempt.phase), &cause);
                    awaiting(reason, Awaited::PullRequest { unrecorded }).saying(caption).about(pr)
                }
            }
            Arrival::Closed(pr) => self.stop(Action::Blocked, cause, either).about(pr),
            Arrival::Mismatch(reason) => {
                self.stop(Action::StopAsk, reason, WaysOut { replace_pr: true, ..either })
            }
            Arrival::Unverified { .. } | Arrival::Unknown(_) | Arrival::Gone | Arrival::NoWork
                if has_ended =>
            {
                self.delivered(None)?
            }
            Arrival::Unverified { reason, fetch } => self.stop(
                Action::StopAsk,
                reason,
                WaysOut { ask_again: fetch.is_none(), fetch_pr: fetch, ..either },
            ),
            Arrival::Gone => {
                let reason = match self.record_copies.git {
                    Git::NoRepository => format!("there is no git repository to find {branch} in"),
                    _ => format!("{branch} is gone, and nothing shows that it was merged"),
                };
                self.stop(Action::StopAsk, reason, WaysOut { recreate_branch: true, ..either })
            }
            Arrival::Unknown(reason) if is_handed_over || !self.branch_exists(branch)? => self
                .stop(
                    Action::StopAsk,
                    format!("cannot tell whether {branch} is merged: {reason}"),
                    either,
                ),
            Arrival::Unmerged { is_branch_gone: true } if !is_handed_over => self.stop(
                Action::StopAsk,
                format!("{branch} is gone, and its work is not in {into}"),
                either,
            ),
            Arrival::Unmerged { is_branch_gone: true } => self.stop(
                Action::ReportAndStop,
                format!("{branch} is gone, and its work is not in {into} yet"),
                either,
            ),
            Arrival::Unmerged { .. } if is_handed_over => {
                let awaited = Awaited::Branch { may_have_pr: forge_failure.is_some() };
                let doubt = forge_failure.as_ref().map(|_| {
                    format!("; the forge gave no answer, so nothing is known of its {noun}")
                });
                awaiting(
                    format!("wait for its merge into {into}{}", doubt.unwrap_or_default()),
                    awaited,
                )
            }
            Arrival::NoWork if is_handed_over => awaiting(cause, Awaited::Nothing),
            Arrival::NoWork | Arrival::Unmerged { .. } | Arrival::Unknown(_) => resuming(false),
        };
        next.warnings.extend(forge_failure.map(|why| {
            let message = format!("could not look for the {noun}: {}", why.reason);
            Issue::new(self.record_copies.path, Rule::FactUnavailable, message).warning()
        }));
        Ok(next)
    }

    fn advance(&self, mut reason: String, merge: Option<Merge>) -> Next {
        let feature = &self.latest.feature;
        let config = self.cx.config;
        let phase = feature.next_phase(config).unwrap_or(feature.attempt.phase);
        let skipped: Vec<_> =
            (feature.attempt.phase + 1..phase).map(|phase| label(phase, config)).collect();
        if !skipped.is_empty() {
            reason += &format!("; skipping {} — not in this feature's layers", skipped.join(", "));
        }
        let branch =
            feature.next_attempt(config).map(|next| phase_branch(&feature.id, next, self.cx));
        let resolution =
            Resolution { phase: Some(phase), branch, ..Resolution::new(Action::Advance, reason) };
        Next::from(resolution).with(NextStep::Advance(merge))
    }

    /// Resolves a feature whose phases have all ended. `merge` is the last phase's, if the record
    /// was deleted in that phase.
    fn delivered(&self, merge: Option<Merge>) -> Asked<Next> {
        let Self { latest: Latest { feature, place, .. }, record_copies, cx } = self;
        let branch = &feature.feature_branch;
        let default = self.default_branch();
        let hand_over = |reason, merge| {
            let resolution = Resolution {
                branch: Some(branch.clone()),
                ..Resolution::new(Action::Start, reason)
            };
            Next::from(resolution).with(NextStep::HandOver(merge))
        };
        if record_copies.default_branch() == Some(branch) {
            return Ok(hand_over(
                format!("every phase has ended; bring the record to {branch}"),
                merge,
            ));
        }
        let Finding { verdict, forge_failure } = Delivery::of_feature(
            branch,
            feature.final_pr,
            feature.attempt.restarts,
            record_copies,
            cx,
        )
        .find()?;
        let awaiting = |reason, unrecorded, has_pr| {
            let next_step =
                NextStep::AwaitFinalMerge { unrecorded, has_pr, last_merge: merge.clone() };
            let caption = merge_caption("The feature", &format!("{branch} goes into {default}"));
            Next::from(Resolution::new(Action::ReportAndStop, reason))
                .saying(caption)
                .with(next_step)
        };
        let restart = WaysOut { restart: true, ..WaysOut::default() };
        let is_handed_over = feature.final_pr.is_some()
            || (place.is_deleted() && !self.has_steps_left(merge.as_ref())?);

        let kind = self.cx.forge_kind()?;
        let (cause, noun) = (verdict.describe(kind), kind.noun());
        Ok(match (verdict, forge_failure) {
            (Arrival::Merged(Merge { pr: Some(pr), .. }), _) => {
                finished(format!("the final {} is merged", kind.name_of(pr.number)), Some(pr.url))
            }
            (Arrival::Merged(_), _) => finished(format!("{branch} is merged into {default}"), None),
            (Arrival::Open(pr), _) => {
                let standing = Standing::of(&pr, false, cx)?;
                let cause = format!("the final {cause}{}", standing.describe(&pr.base));
                if !standing.troubles.is_empty() {
                    return Ok(mending(cause, pr, standing));
                }
                let unrecorded = if feature.final_pr.is_none() { Some(pr.number) } else { None };
                awaiting(format!("{cause}; wait for its merge"), unrecorded, true)
                    .saying(merge_caption("The feature", &cause))
                    .about(pr)
            }
            (Arrival::Closed(pr), _) => {
                self.stop(Action::Blocked, format!("the final {cause}"), restart).about(pr)
            }
            (Arrival::Mismatch(mut reason), _) => {
                // A number does not say which repository it is in.
                if let Some(Forge { url, fork: None, .. }) = cx.forge()? {
                    reason +=
                        &format!("; if {url} is a fork, add the original as the remote `upstream`");
                }
                self.stop(Action::StopAsk, reason, WaysOut { replace_pr: true, ..restart })
            }
            (Arrival::Unverified { reason, fetch }, _) => self.stop(
                Action::StopAsk,
                reason,
                WaysOut { ask_again: fetch.is_none(), fetch_pr: fetch, ..restart },
            ),
            (_, Some(why)) => self.stop(
                Action::StopAsk,
                format!("could not look for the final {noun}: {}", why.reason),
                WaysOut { ask_again: true, ..WaysOut::default() },
            ),
            (Arrival::Gone, _) if feature.final_pr.is_some() || place.is_deleted() => {
                let reason =
                    format!("{branch} is gone, and nothing shows that it reached {default}");
                self.stop(Action::StopAsk, reason, WaysOut::default())
            }
            (Arrival::Unknown(reason), _) if is_handed_over || !self.cx.has_forge()? => self.stop(
                Action::StopAsk,
                format!("cannot tell whether {branch} is merged: {reason}"),
                WaysOut::default(),
            ),
            _ if is_handed_over => {
                awaiting(format!("wait for the merge of {branch} into {default}"), None, false)
            }
            _ if self.cx.has_forge()? => hand_over(
                format!("every phase has ended; open the final {noun} into {default}"),
                merge,
            ),
            _ => hand_over(
                format!(
                    "every phase has ended; with no forge for a final {noun}, ask for the merge into {default}"
                ),
                merge,
            ),
        })
    }

    /// After a final squash, a leftover branch of the last phase may be all that remembers the record.
    fn has_outlived_feature_branch(&self, work: &ActivePhase) -> Asked<bool> {
        let Self { latest, record_copies, cx } = self;
        if !latest.place.is_deleted() {
            return Ok(false);
        }
        let Some(default) = record_copies.default_branch() else {
            return Ok(false);
        };
        Ok(!self.branch_exists(&latest.feature.feature_branch)?
            && matches!(
                Delivery::of_phase(work, default, 0, record_copies, cx).by_git()?,
                Arrival::Merged(_)
            ))
    }

    /// Whether a feature whose record is deleted still needs a command before its final merge.
    fn has_steps_left(&self, merge: Option<&Merge>) -> Asked<bool> {
        let Latest { feature, place, .. } = self.latest;
        let feature_branch = self.cx.facts.branch(&feature.feature_branch)?;
        let is_pulled =
            match (merge.and_then(|merge| merge.commit.as_deref()), &feature_branch.local) {
                (Some(commit), Some(local)) => self.cx.facts.contains(local, commit)? == Some(true),
                _ => true,
            };
        let copies = self.record_copies.on_branch(&feature.feature_branch);
        let has_ended = !place.is_uncommitted() && copies.is_empty();
        Ok(!has_ended || !is_pulled || self.cx.has_forge()?)
    }

    fn branch_exists(&self, name: &str) -> Asked<bool> {
        Ok(self.cx.facts.branch(name).tolerate()?.is_ok_and(|branch| !branch.tips().is_empty()))
    }

    fn phase(&self) -> String {
        format!("phase {}", label(self.latest.feature.attempt.phase, self.cx.config))
    }

    fn default_branch(&self) -> &str {
        self.record_copies.default_branch().unwrap_or("the default branch")
    }

    fn at(&self, action: Action, reason: String, branch: &str) -> Next {
        let phase = Some(self.latest.feature.attempt.phase);
        let branch = Some(branch.to_owned());
        Resolution { phase, branch, ..Resolution::new(action, reason) }.into()
    }

    fn stop(&self, action: Action, reason: String, options: WaysOut) -> Next {
        let feature = &self.latest.feature;
        let phase = Some(feature.attempt.phase);
        let branch = feature.work().map(|work| work.branch.clone());
        let mut resolution = Resolution { phase, branch, ..Resolution::new(action, reason) };
        if options.ask_again {
            resolution.say(Caption::unanswered(&resolution.reason));
        }
        Next::from(resolution).with(NextStep::Decide(options))
    }
}
