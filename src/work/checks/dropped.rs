//! A test that no longer runs cannot fail, so each report is compared with the one at which the tests were frozen.

use itertools::Itertools;

use super::judge::{Judge, Standing};
use super::junit::{JOINT, file_of};
use super::log::Waiver;
use super::obstacle::Obstacle;
use super::outcome::{Counts, Outcome};
use crate::api::facts::Asked;
use crate::issue::Rule;
use crate::words::{preview, some_of};
use crate::work::contract::{Freeze, Origin, Tally};

impl Judge<'_> {
    /// The files whose new tests failed when they were frozen, and that a check's report must still have.
    pub fn awaited_files(&self, check: &str) -> Vec<&str> {
        let inherited = self.home().baseline(check).map_or(&[][..], |one| &one.outcome.failing);
        let runs = self.binding_freezes().filter_map(|freeze| self.at_freeze(freeze, check));
        let new = runs
            .flat_map(|then| &then.failing)
            .filter(|test| inherited.binary_search(test).is_err());
        new.map(|test| file_of(test)).unique().collect()
    }

    pub(super) fn find_dropped_tests(&self, now: &Outcome, standing: &mut Standing) -> Asked<()> {
        let check = &now.check;
        let mut is_frozen = false;
        for freeze in self.binding_freezes() {
            let Some(then) = self.at_freeze(freeze, check) else { continue };
            is_frozen = true;
            if let Some(how) = self.loss_since(freeze, then, now)? {
                standing.obstacles.push(Obstacle::Dropped {
                    check: check.clone(),
                    how,
                    freeze: freeze.id(),
                });
            }
        }
        if !is_frozen
            && !self.occasion.aims_to_fail()
            && let Some((then, now)) = self.counts_at_baseline(check).zip(now.counts())
            && let Some(how) = fewer(then, now).or_else(|| more_skipped(then, now))
        {
            let message = format!("since the baseline, the check `{check}` {how}");
            standing.warnings.push(self.warning(Rule::TestsDropped, message));
        }
        Ok(())
    }

    fn at_freeze(&self, freeze: &Freeze, check: &str) -> Option<&Outcome> {
        let log =
            if matches!(freeze.origin, Origin::Merge { .. }) { self.home() } else { &self.log };
        Some(log.at_tests_first(check)?.outcome).filter(|outcome| outcome.counts().is_some())
    }

    fn counts_at_baseline(&self, check: &str) -> Option<Counts> {
        self.home().baseline(check)?.outcome.counts()
    }

    fn loss_since(&self, freeze: &Freeze, then: &Outcome, now: &Outcome) -> Asked<Option<String>> {
        let id = freeze.id();
        // A person who lets a frozen file change has accepted what that does to the counts.
        let is_waived = self.waivers().any(|waiver| match waiver {
            Waiver::Counts { check, freeze } => *check == now.check && *freeze == id,
            Waiver::File { freeze, .. } => *freeze == id,
            _ => false,
        });
        let (Some(mut promised), Some(counts), false) = (then.counts(), now.counts(), is_waived)
        else {
            return Ok(None);
        };
        // A run that a missing module cut short has not come to the tests that were skipped before.
        let skipped_before = self.counts_at_baseline(&now.check).map_or(0, |counts| counts.skipped);
        promised.skipped = promised.skipped.max(skipped_before);
        add_unloaded(&mut promised, then, &freeze.tallies(self.work)?);

        let absent = some_of(now.absent.iter().map(String::as_str));
        let lost = if absent.is_empty() {
            fewer(promised, counts)
        } else {
            Some(format!("no longer runs {}", preview(&absent, 200)))
        };
        let skipped = more_skipped(promised, counts);
        if lost.is_none() && skipped.is_none() {
            return Ok(None);
        }
        let theirs = freeze.changes_by_others(self.work)?;
        if lost.is_some() && theirs.iter().all(|(_, file)| file.removed == 0) {
            return Ok(lost);
        }
        Ok(if theirs.is_empty() { skipped } else { None })
    }
}

/// A file that did not load, as one whose code is yet to be written will not, stands in a report as a failure of its
/// own. Its tests are counted from its text in place of that.
fn add_unloaded(counts: &mut Counts, then: &Outcome, frozen: &[Tally]) {
    let mut whole_files =
        then.failing.iter().filter(|test| !test.contains(JOINT)).map(|test| file_of(test)).counts();
    for tally in frozen {
        let name = whole_files.keys().copied().find(|name| tally.is_named(name));
        let Some(failures) = name.and_then(|name| whole_files.remove(name)) else { continue };
        counts.tests = (counts.tests + tally.tests).saturating_sub(failures);
        // One mark may switch off a whole group.
        if tally.skips > 0 {
            counts.skipped += tally.tests.max(tally.skips);
        }
    }
}

fn fewer(then: Counts, now: Counts) -> Option<String> {
    (now.tests < then.tests).then(|| format!("has gone from {} tests to {}", then.tests, now.tests))
}

fn more_skipped(then: Counts, now: Counts) -> Option<String> {
    (now.skipped > then.skipped)
        .then(|| format!("has gone from {} skipped tests to {}", then.skipped, now.skipped))
}
