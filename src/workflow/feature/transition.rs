//! What `set` may do. The rules about the resulting state alone are in `state`.
//!
//! The old fields may be invalid. A rule that needs a value which is not there does not apply, so
//! that a record can be repaired; but nothing ends a phase without a verdict.

use super::change::Update;
use super::copies::RecordCopies;
use super::delivery::{Arrival, Delivery};
use super::fields::Key;
use super::record::{Fields, Problem};
use super::state::{self, ActivePhase, FinalPr, TESTS_PHASE, label};
use super::values::{Status, Value};
use crate::api::facts::{Asked, Forge, Tolerate, if_known};
use crate::issue::Rule;
use crate::names;
use crate::words::quote;
use crate::workflow::Context;

pub struct PhaseMove<'a> {
    pub before: &'a Fields,
    pub after: Fields,
    pub problems: Vec<Problem>,
    pub record_copies: &'a RecordCopies<'a>,
    pub cx: &'a Context<'a>,
}

impl PhaseMove<'_> {
    /// Applies the update, and returns the entry for the log. A repeat has had its effect before.
    pub fn set(&mut self, update: &Update, is_repeat: bool) -> Asked<Option<String>> {
        for key in &update.clear {
            self.after.put(*key, None);
        }
        for key in Key::ALL.iter().copied().filter(|key| update.values.get(*key).is_some()) {
            self.after.put(key, update.values.get(key).cloned());
        }
        if self.has_moved() && update.values.get(Key::Tasks).is_none() {
            self.after.put(Key::Tasks, None);
        }
        if self.has_moved() {
            self.after.put(Key::Returns, None);
            self.record_phases_reached();
        }
        let mut notes = Vec::new();
        match &update.reason {
            Some(reason) if self.after.status() == Some(Status::Blocked) => {
                self.after.put(Key::BlockedReason, Some(Value::Text(reason.clone())));
            }
            reason => notes.extend(reason.as_deref()),
        }
        notes.extend(update.note.as_deref());

        let looked_up = [
            self.pin_baseline(update, is_repeat),
            self.record_branch(update),
            self.check_pr_urls(update),
        ];
        looked_up.into_iter().collect::<Asked<()>>()?;
        if self.after != *self.before {
            self.check_move(update)?;
        }
        Ok((!notes.is_empty()).then(|| format!("note: {}", notes.join("\n"))))
    }

    /// What git and the forge say of the work that the old fields name.
    pub fn verdict(&self) -> Asked<Option<Arrival>> {
        let fields = self.before;
        let restarts = self.before.number(Key::Restarts).unwrap_or_default();
        let (Some(feature_branch), work) =
            (fields.text(Key::FeatureBranch), ActivePhase::new(fields))
        else {
            return Ok(None);
        };
        let delivery = match (fields.status(), &work) {
            (Some(Status::Complete), _) if self.was_in_last_phase() => Delivery::of_feature(
                feature_branch,
                FinalPr::new(fields),
                restarts,
                self.record_copies,
                self.cx,
            ),
            (Some(Status::Complete | Status::NotStarted), _) | (_, None) => return Ok(None),
            (_, Some(work)) => {
                Delivery::of_phase(work, feature_branch, restarts, self.record_copies, self.cx)
            }
        };
        Ok(Some(delivery.find()?.verdict))
    }

    pub fn was_in_last_phase(&self) -> bool {
        let known = self.before.number(Key::Phase).zip(self.before.layers());
        known.is_some_and(|(phase, layers)| {
            state::next_phase(phase, layers, self.cx.config).is_none()
        })
    }

    /// Notes both ends of a move between phases.
    pub fn record_phases_reached(&mut self) {
        let known = |fields: &Fields| {
            fields.number(Key::Phase).filter(|phase| self.cx.config.phase(*phase).is_some())
        };
        let Some((from, to)) = known(self.before).zip(known(&self.after)) else { return };
        let reached = if self.changes(Key::Round) {
            vec![to]
        } else {
            self.before.phases_reached().iter().copied().chain([from, to]).collect()
        };
        self.after.put(Key::Reached, Some(Value::phases(reached)));
    }

    pub fn refuse(&mut self, key: Key, rule: Rule, message: impl Into<String>) {
        self.problems.push(Problem::new(key, rule, message));
    }

    fn pin_baseline(&mut self, update: &Update, is_repeat: bool) -> Asked<()> {
        let Some(revision) = &update.baseline else { return Ok(()) };
        let pinned = self.before.text(Key::Baseline);
        // A branch name may point to another commit by the time its command is repeated.
        if pinned == Some(revision)
            || (is_repeat && pinned.is_some() && !names::is_commit(revision))
        {
            return Ok(());
        }
        let commit = self.cx.facts.commit(revision).tolerate()?;
        let (rule, message) = match commit {
            Ok(Some(commit)) => {
                self.after.put(Key::Baseline, Some(Value::Commit(commit)));
                return Ok(());
            }
            Ok(None) => (
                Rule::BaselineUnknown,
                format!(
                    "git has no commit {}, so nothing could be measured against it; pull first",
                    quote(revision)
                ),
            ),
            Err(why) => {
                (Rule::FactUnavailable, format!("could not check the baseline: {}", why.reason))
            }
        };
        // The revision stands in for the baseline, so that a missing baseline is not reported as
        // well.
        self.after.put(Key::Baseline, Some(Value::Commit(revision.clone())));
        self.refuse(Key::Baseline, rule, message);
        Ok(())
    }

    /// Records where a new branch was cut, and its tip when it goes to review.
    fn record_branch(&mut self, update: &Update) -> Asked<()> {
        let Some(name) = self.after.text(Key::ActiveBranch).map(str::to_owned) else {
            return Ok(());
        };
        let is_new = self.has_moved() || self.changes(Key::ActiveBranch);
        if !is_new
            && update.values.get(Key::ActiveBranch).is_some()
            && update.clear.contains(&Key::ActiveBranch)
        {
            // The command is a repeat, so what it recorded the first time stands.
            for key in [Key::ActiveBase, Key::ActiveHead] {
                self.after.put(key, self.before.get(key).cloned());
            }
        }
        let enters_review = self.after.status() == Some(Status::InReview)
            && (is_new || self.changes(Key::PhaseStatus));
        if !(is_new || enters_review) || self.record_copies.repository().is_none() {
            return Ok(());
        }
        let bases = [self.after.text(Key::FeatureBranch), self.record_copies.default_branch()];
        let bases: Vec<_> =
            bases.into_iter().flatten().map(|base| self.cx.facts.branch(base)).collect();
        let branch = self.cx.facts.branch(&name)?;
        let bases = bases.into_iter().collect::<Asked<Vec<_>>>()?;
        let base_tips =
            bases.iter().map(|base| base.tips()).find(|tips| !tips.is_empty()).unwrap_or_default();
        let tip = branch.tips().first().copied();
        if is_new {
            let cut_at = match tip {
                Some(tip) if !base_tips.is_empty() => self.cx.facts.merge_base(tip, &base_tips)?,
                _ => tip.or(base_tips.first().copied()).map(str::to_owned),
            };
            self.after.put(Key::ActiveBase, cut_at.map(Value::Commit));
        }
        if enters_review && let Some(tip) = tip {
            self.after.put(Key::ActiveHead, Some(Value::Commit(tip.to_owned())));
        }
        if is_new && update.values.get(Key::ActiveBranch).is_some() {
            self.require_unspent_branch()
        } else {
            Ok(())
        }
    }

    /// Refuses a branch that was already merged, since an earlier phase's merge must not pass for
    /// this one's.
    fn require_unspent_branch(&mut self) -> Asked<()> {
        let (Some(work), Some(into)) =
            (ActivePhase::new(&self.after), self.after.text(Key::FeatureBranch))
        else {
            return Ok(());
        };
        let is_default =
            self.record_copies.default_branch() == Some(&work.branch) && work.branch != into;
        let delivery = Delivery::of_phase(&work, into, 0, self.record_copies, self.cx);
        if is_default || matches!(delivery.by_git()?, Arrival::Merged(_)) {
            let what = if is_default { "is the default branch" } else { "is merged already" };
            let message = format!(
                "{} {what}, so its merge would prove nothing; cut a new branch from {into}",
                work.branch
            );
            self.refuse(Key::ActiveBranch, Rule::SpentBranch, message);
        }
        Ok(())
    }

    /// Only the number is kept, so a URL from elsewhere would come to mean another pull request.
    fn check_pr_urls(&mut self, update: &Update) -> Asked<()> {
        for (key, repository) in &update.pr_repositories {
            let forge = if_known(self.cx.facts.forge())?;
            let is_foreign = |forge: &Forge| {
                forge
                    .fork
                    .iter()
                    .chain([&forge.url])
                    .all(|url| !url.eq_ignore_ascii_case(repository))
            };
            if let Some(Forge { url, kind, .. }) = forge.filter(is_foreign) {
                let noun = kind.unwrap_or_default().noun();
                let message =
                    format!("that {noun} is not in {url}, where its number would be looked up");
                self.refuse(*key, Rule::ForeignPr, message);
            }
        }
        Ok(())
    }

    fn check_move(&mut self, update: &Update) -> Asked<()> {
        let before = self.before;
        let config = self.cx.config;
        let from = before.number(Key::Phase).filter(|phase| config.phase(*phase).is_some());
        let phases = from.zip(self.after.number(Key::Phase));
        let (was, is) = (before.status(), self.after.status());
        let is_new_round = before.number(Key::Round).is_some() && self.changes(Key::Round);

        if was == Some(Status::Cancelled) || is == Some(Status::Cancelled) {
            let message = if was == Some(Status::Cancelled) {
                "the feature is cancelled, and only a person takes it up again, with `decide restart`"
            } else {
                "only a person cancels a feature, with `decide cancel`"
            };
            self.refuse(Key::PhaseStatus, Rule::DecisionRequired, message);
            return Ok(());
        }
        if was == Some(Status::Blocked) && (is != was || self.has_moved()) {
            self.refuse(
                Key::PhaseStatus,
                Rule::DecisionRequired,
                "the feature is blocked, and only a person lifts that, with `decide restart`",
            );
        }
        for key in [Key::Restarts, Key::Returns] {
            let is_over = key == Key::Returns && self.has_moved();
            if before.number(key) > Some(0) && self.changes(key) && !is_over {
                let message = format!(
                    "`{}` cannot be lowered: it tells this attempt from the abandoned ones on other branches",
                    key.name()
                );
                self.refuse(key, Rule::GoingBack, message);
            }
        }
        self.problems.extend(state::moved_baseline(before, &self.after));
        let replaces_pr = self.changes(Key::ActivePr) || self.changes(Key::FinalPr);
        match phases {
            _ if is_new_round => self.check_new_round(phases),
            Some((from, to)) if to < from => {
                let message = format!(
                    "phase {from} cannot go back to {to}; the one way back is phase 1, with --round {} and --clear test_baseline_commit",
                    before.number(Key::Round).unwrap_or(1) + 1
                );
                self.refuse(Key::Phase, Rule::GoingBack, message);
            }
            Some((from, to)) if to > from => self.check_next_phase(from, to)?,
            _ => self.check_same_phase(),
        }
        if is == Some(Status::Complete) && self.has_moved() {
            self.refuse(
                Key::PhaseStatus,
                Rule::UnverifiedEnd,
                "a phase cannot be complete before it has run; use --status not_started",
            );
        } else if is == Some(Status::Complete) && was != is {
            self.require_merge()?;
        } else if (is_new_round || (replaces_pr && !self.has_moved()))
            && is != Some(Status::Blocked)
        {
            self.require_no_abandoned_pr()?;
        }
        if self.has_moved() && is.is_some_and(Status::has_work) {
            let is_kept = |key: &Key| {
                before.get(*key).is_some()
                    && !update.clear.contains(key)
                    && update.values.get(*key).is_none()
            };
            if let Some(key) = Key::EVIDENCE.into_iter().find(is_kept) {
                self.refuse(
                    key,
                    Rule::EvidenceLeft,
                    format!(
                        "`{}` belongs to the phase being left; use --clear-evidence",
                        key.name()
                    ),
                );
            }
        }
        // What only warns in an old record is refused in a new state.
        if self.has_moved() || was != is {
            self.problems.extend(state::errors_and_warnings(&self.after, config).1);
        }
        Ok(())
    }

    fn check_new_round(&mut self, phases: Option<(u32, u32)>) {
        let round = self.before.number(Key::Round).unwrap_or(1);
        let from = phases.map(|(from, _)| from);
        let has_tests = from > Some(TESTS_PHASE)
            || (from == Some(TESTS_PHASE) && self.before.status() == Some(Status::Complete));
        if self.after.number(Key::Round) != Some(round + 1) {
            let rule = if self.after.number(Key::Round) < Some(round) {
                Rule::GoingBack
            } else {
                Rule::InvalidRound
            };
            self.refuse(
                Key::Round,
                rule,
                format!("rounds go up by one, so only round {} can follow {round}", round + 1),
            );
        }
        if !has_tests || self.after.number(Key::Phase) != Some(TESTS_PHASE) {
            self.refuse(
                Key::Phase,
                Rule::InvalidRound,
                "a new round is a return to phase 1 after it has ended, to correct the tests",
            );
        }
        if self.after.get(Key::Baseline).is_some() {
            self.refuse(
                Key::Baseline,
                Rule::InvalidRound,
                "a new round pins a new baseline; use --clear test_baseline_commit",
            );
        }
    }

    fn check_next_phase(&mut self, from: u32, to: u32) -> Asked<()> {
        let config = self.cx.config;
        let layers = self.after.layers().unwrap_or_default();
        let is_dropped = state::runs(from, layers, config) == Some(false);
        if let Some(skipped) = state::next_phase(from, layers, config).filter(|next| *next < to) {
            let message = format!(
                "this jumps over phase {}, which the feature runs; phases go in order",
                label(skipped, config)
            );
            self.refuse(Key::Phase, Rule::PhaseSkipped, message);
        }
        match self.before.status() {
            Some(Status::Complete | Status::Blocked) => Ok(()),
            Some(Status::NotStarted) if is_dropped => Ok(()),
            _ => self.require_merge(),
        }
    }

    fn check_same_phase(&mut self) {
        if let (Some(was), Some(is)) = (self.before.status(), self.after.status()) {
            // Without its branch the old status was never true, so it may be taken back.
            let was_sound = was != Status::Blocked
                && (!was.has_work() || self.before.get(Key::ActiveBranch).is_some());
            if is < was && was_sound {
                let message = format!(
                    "{} cannot go back to {}: the work would be started twice",
                    was.name(),
                    is.name()
                );
                self.refuse(Key::PhaseStatus, Rule::GoingBack, message);
            }
        }
        let had_work =
            self.before.status().is_none_or(|was| was.has_work() || was == Status::Blocked);
        match (self.before.text(Key::ActiveBranch), self.after.text(Key::ActiveBranch)) {
            (Some(first), Some(second))
                if first != second
                    && had_work
                    && self.before.text(Key::FeatureBranch) != Some(first) =>
            {
                let message = format!(
                    "this phase already has the branch {first}; go on there, since a second one would split the work"
                );
                self.refuse(Key::ActiveBranch, Rule::SecondBranch, message);
            }
            _ => {}
        }
    }

    fn require_merge(&mut self) -> Asked<()> {
        let cause = match self.verdict()? {
            Some(Arrival::Merged(_)) => return Ok(()),
            Some(verdict) => verdict.describe(self.cx.forge_kind()?),
            None => "this phase has no branch".to_owned(),
        };
        let message = format!(
            "a phase ends only on a verified merge or a person's `decide approve`, and {cause}"
        );
        self.refuse(Key::PhaseStatus, Rule::UnverifiedEnd, message);
        Ok(())
    }

    fn require_no_abandoned_pr(&mut self) -> Asked<()> {
        let is_kept = |number| {
            [Key::ActivePr, Key::FinalPr]
                .into_iter()
                .any(|key| self.after.number(key) == Some(number))
        };
        let cause = match self.verdict()? {
            Some(Arrival::Closed(pr)) if is_kept(pr.number) => return Ok(()),
            Some(verdict @ Arrival::Closed(_)) => verdict.describe(self.cx.forge_kind()?),
            // Without a forge, no pull request was ever seen closed.
            Some(Arrival::Unverified { reason, fetch: None })
                if if_known(self.cx.facts.forge())?.is_some() =>
            {
                reason
            }
            _ => return Ok(()),
        };
        let noun = self.cx.forge_kind()?.noun();
        let message = format!(
            "only a person gives up an abandoned {noun}, with `decide restart`, and {cause}"
        );
        self.refuse(Key::ActivePr, Rule::DecisionRequired, message);
        Ok(())
    }

    fn changes(&self, key: Key) -> bool {
        self.before.get(key) != self.after.get(key)
    }

    /// Whether the change replaces a valid phase or round with another.
    fn has_moved(&self) -> bool {
        let was_in_a_phase =
            self.before.number(Key::Phase).and_then(|phase| self.cx.config.phase(phase)).is_some();
        (was_in_a_phase && self.changes(Key::Phase))
            || (self.before.number(Key::Round).is_some() && self.changes(Key::Round))
    }
}
