//! The record travels on branches. This finds the copy that counts: the greatest by round, phase,
//! restarts and status, wherever it is.

use std::borrow::Cow;

use super::copies_in_git::{self, CopiesInGit};
use super::fields::Key;
use super::location::LOCATION;
use super::place::{Checkout, Place, descends, supersedes};
use super::record::{self, Fields};
use super::state::{self, Attempt, Feature, PhaseStage};
use super::values::Status;
use crate::api::Content;
use crate::api::config::Config;
use crate::api::facts::{Asked, Halt, Repository, Source, Tip, Tolerate};
use crate::document::Document;
use crate::document::text::Text;
use crate::issue::{Issue, Rule};
use crate::workflow::Context;

pub enum Git {
    Repository(Repository),
    NoRepository,
    /// The host has no git callbacks, so the record is all there is to go by.
    Unchecked,
}

/// Everywhere that the record may be.
pub struct RecordCopies<'a> {
    pub path: &'a str,
    pub git: Git,
    /// The worktrees, this one first.
    pub checkouts: Vec<Checkout>,
    copies: CopiesInGit,
    /// Each distinct text, read once.
    readings: Vec<(Content, Reading)>,
    config: &'a Config,
}

pub struct Latest<'a> {
    pub place: Place<'a>,
    pub fields: Fields,
    pub feature: Feature,
    /// An equal copy that names another branch: where it is, and that branch.
    pub rival: Option<(Place<'a>, String)>,
}

pub struct Search<'a> {
    pub latest: Option<Latest<'a>>,
    /// Whether some branch or worktree still has a valid copy.
    pub is_alive: bool,
    /// Copies that cannot be read, and might be later than `latest`.
    pub unreadable: Vec<Place<'a>>,
}

enum Reading {
    Valid(Fields, Box<Feature>),
    Invalid(Option<(Attempt, Status)>),
    /// Prose from before the repository adopted the tool, or a record that has lost its marks.
    NoRecord,
}

impl<'a> RecordCopies<'a> {
    pub fn ask(record: &'a Source, cx: &Context<'a>) -> Asked<Self> {
        copies_in_git::prefetch(&record.path, cx.facts);
        let git = match cx.facts.repository().tolerate()? {
            Ok(Some(repository)) => Git::Repository(repository),
            Ok(None) => Git::NoRepository,
            Err(why) if why.callback_is_missing => Git::Unchecked,
            Err(why) => return Err(Halt::Unavailable(why)),
        };
        let (copies, checkouts) = match &git {
            Git::Repository(repository) => copies_in_git::find(record, repository, cx.facts)?,
            Git::NoRepository | Git::Unchecked => {
                let text = record.text.clone();
                let here = Checkout { dir: None, branch: None, head: None, text, committed: None };
                (CopiesInGit::default(), vec![here])
            }
        };
        let mut readings: Vec<(Content, Reading)> = Vec::new();
        let texts =
            (checkouts.iter().filter_map(|one| one.text.as_ref().or(one.committed.as_ref())))
                .chain(copies.versions.iter().map(|version| &version.text))
                .chain(copies.deletions.iter().map(|deletion| &deletion.text));
        for text in texts {
            if !readings.iter().any(|(known, _)| known == text) {
                readings.push((text.clone(), Reading::of(&record.path, text, cx.config)));
            }
        }
        Ok(Self { path: &record.path, git, checkouts, copies, readings, config: cx.config })
    }

    pub fn repository(&self) -> Option<&Repository> {
        if let Git::Repository(repository) = &self.git { Some(repository) } else { None }
    }

    pub fn default_branch(&self) -> Option<&str> {
        self.config.trunk(self.repository())
    }

    /// Whether this is the path of this feature's record, or of another's.
    pub fn is_record(&self, path: &str) -> bool {
        path == self.path || LOCATION.holds(path, self.config)
    }

    /// Whether a commit that `tip` has and `other` lacks changes this record.
    pub fn changes_beyond(&self, tip: &str, other: &str, cx: &Context) -> Asked<bool> {
        let changed = cx.facts.changed_beyond(tip, &[other])?.unwrap_or_default();
        Ok(changed.iter().any(|path| path == self.path))
    }

    /// Whether git has, or once had, any copy.
    pub fn is_in_git(&self) -> bool {
        !self.copies.versions.is_empty()
            || !self.copies.deletions.is_empty()
            || self.checkouts.iter().any(|checkout| checkout.committed.is_some())
    }

    pub fn is_held_by_lost_worktree(&self, branch: &str) -> bool {
        self.copies.orphaned.iter().any(|held| held == branch)
    }

    /// The committed copies on the branches of this name, the local one first.
    pub fn on_branch(&self, branch: &str) -> Vec<(&Tip, &Content)> {
        let (local, remote): (Vec<_>, Vec<_>) = self
            .tips()
            .filter(|(tip, _)| tip.branch == branch)
            .partition(|(tip, _)| tip.remote.is_none());
        [local, remote].concat()
    }

    /// Each local branch that has a valid copy, with that copy.
    pub fn local_copies(&self) -> impl Iterator<Item = (&str, &Feature)> {
        let local = self.tips().filter(|(tip, _)| tip.remote.is_none());
        local.filter_map(|(tip, text)| Some((tip.branch.as_str(), self.feature_in(text)?)))
    }

    /// The copy at a commit that is the tip of some branch.
    pub fn text_at(&self, commit: &str) -> Option<&Content> {
        self.tips().find(|(tip, _)| tip.commit == commit).map(|(_, text)| text)
    }

    /// The text of a copy, unless it is deleted.
    pub fn text_in<'p>(&'p self, place: Place<'p>) -> Option<&'p Content> {
        match place {
            Place::Checkout(checkout) => checkout.text.as_ref(),
            Place::Tip(tip) => self.text_at(&tip.commit),
            Place::Deleted(_) => None,
        }
    }

    /// The valid copies on the branches of this name, the local one first.
    pub fn features_on(&self, branch: &str) -> impl Iterator<Item = &Feature> {
        self.on_branch(branch).into_iter().filter_map(|(_, text)| self.feature_in(text))
    }

    /// Whether this branch contains the deletion of the record in the last phase of this round.
    pub fn has_ended_on(&self, branch: &str, feature: &Feature) -> bool {
        let on_branch = self
            .copies
            .deletions
            .iter()
            .filter(|one| one.tips.iter().any(|tip| tip.branch == branch));
        on_branch.filter_map(|deletion| self.feature_in(&deletion.text)).any(|deleted| {
            deleted.is_in_last_phase(self.config) && deleted.attempt.round == feature.attempt.round
        })
    }

    /// Whether the finished record, or its deletion, has reached the default branch.
    pub fn is_delivered(&self, feature: &Feature) -> bool {
        let Some(default) = self.default_branch() else { return false };
        if !feature.is_in_last_phase(self.config) {
            return false;
        }
        let mut arrived = self.features_on(default);
        self.has_ended_on(default, feature)
            || arrived
                .any(|copy| copy.stage == PhaseStage::Complete && copy.rank() == feature.rank())
    }

    pub fn search(&self, cx: &Context) -> Asked<Search<'_>> {
        let (mut valid, mut invalid, mut unmarked) = (Vec::new(), Vec::new(), Vec::new());
        for (text, places) in self.places() {
            match self.read(text) {
                Reading::Valid(fields, feature) => valid.push((places, fields, &**feature)),
                Reading::Invalid(rank) => {
                    invalid.extend(places.into_iter().map(|place| (place, *rank)))
                }
                Reading::NoRecord => unmarked.extend(places),
            }
        }
        // Deleting the record early on some side branch says nothing about the feature.
        let is_alive =
            valid.iter().any(|(places, ..)| places.iter().any(|place| !place.is_deleted()));
        valid.retain(|(places, _, feature)| {
            !is_alive || places.iter().all(|place| self.counts(*place, feature))
        });

        let top = valid.iter().map(|(.., feature)| feature.rank()).max();
        let mut equals: Vec<_> = (valid.iter().filter(|(.., feature)| Some(feature.rank()) == top))
            .filter_map(|&(ref places, fields, feature)| {
                Some((
                    places.iter().copied().min_by_key(|place| place.precedence(feature))?,
                    fields,
                    feature,
                ))
            })
            .collect();
        equals.sort_by_key(|(place, _, feature)| place.precedence(feature));

        let mut latest = None;
        if let Some((first, others)) = equals.split_first() {
            let (mut place, mut fields, mut feature) = *first;
            let mut rival = None;
            for (other, its_fields, its_feature) in others.iter().copied() {
                match (feature.work(), its_feature.work()) {
                    (Some(ours), Some(theirs)) if ours.branch != theirs.branch => {
                        rival = Some((other, theirs.branch.clone()));
                    }
                    _ if its_feature != feature && supersedes(other, place, feature, cx)? => {
                        (place, fields, feature) = (other, its_fields, its_feature);
                    }
                    _ => {}
                }
            }
            latest =
                Some(Latest { place, fields: fields.clone(), feature: feature.clone(), rival });
        }

        for place in unmarked {
            if latest.as_ref().map_or(Ok(false), |latest| self.was_record(place, latest, cx))? {
                invalid.push((place, None));
            }
        }
        let mut unreadable = Vec::new();
        for (place, rank) in invalid {
            let is_settled = match (&latest, rank) {
                _ if place.is_here() => true,
                (Some(latest), Some(rank)) if rank <= latest.feature.rank() => true,
                (Some(latest), _) => place.is_deleted() || descends(latest.place, place, cx)?,
                (None, _) => false,
            };
            if !is_settled {
                unreadable.push(place);
            }
        }
        Ok(Search { latest, is_alive, unreadable })
    }

    /// Whether `latest` is ahead of this worktree's copy, which need not be valid.
    pub fn is_stale_here(&self, latest: &Latest) -> bool {
        let here = self.checkouts.first().and_then(|here| here.text.as_ref());
        match here.map(|text| self.read(text)) {
            None => true,
            Some(Reading::Valid(_, feature)) if latest.rival.is_none() => {
                **feature != latest.feature
            }
            Some(Reading::Valid(_, feature)) => feature.rank() < latest.feature.rank(),
            Some(Reading::Invalid(rank)) => rank.is_some_and(|rank| rank < latest.feature.rank()),
            Some(Reading::NoRecord) => false,
        }
    }

    pub fn unreadable_warning(&self, place: Place) -> Issue {
        let message =
            format!("the copy {} is invalid, and may be later than this one", place.describe());
        Issue::new(self.path, Rule::CopyUnreadable, message).warning()
    }

    /// Whether a copy with no marks had them where its history left that of the latest.
    fn was_record(&self, place: Place, latest: &Latest, cx: &Context) -> Asked<bool> {
        let Some((own, other)) = place.commit().zip(latest.place.commit()) else {
            return Ok(false);
        };
        let Some(fork) = cx.facts.merge_base(own, &[other])? else { return Ok(false) };
        let text = cx.facts.file_at(Some(&fork), self.path)?;
        let reading = text.map(|text| Reading::of(self.path, &text, self.config));
        Ok(reading.is_some_and(|reading| !matches!(reading, Reading::NoRecord)))
    }

    fn tips(&self) -> impl Iterator<Item = (&Tip, &Content)> {
        self.copies
            .versions
            .iter()
            .flat_map(|version| version.tips.iter().map(|tip| (tip, &version.text)))
    }

    /// Each text with the places that hold it. A worktree speaks for the branch it has checked out.
    fn places(&self) -> Vec<(&Content, Vec<Place<'_>>)> {
        let checkouts = self.checkouts.iter().filter_map(|checkout| {
            match (&checkout.text, &checkout.committed) {
                (Some(text), _) => Some((text, vec![Place::Checkout(checkout)])),
                (None, committed) => Some((committed.as_ref()?, vec![Place::Deleted(None)])),
            }
        });
        let is_checked_out = |tip: &Tip| {
            tip.remote.is_none()
                && self
                    .checkouts
                    .iter()
                    .any(|checkout| checkout.branch.as_ref() == Some(&tip.branch))
        };
        let versions = self.copies.versions.iter().map(|version| {
            (
                &version.text,
                version.tips.iter().filter(|tip| !is_checked_out(tip)).map(Place::Tip).collect(),
            )
        });
        let deletions = self
            .copies
            .deletions
            .iter()
            .map(|one| (&one.text, vec![Place::Deleted(Some(&one.commit))]));
        let mut places: Vec<(_, Vec<_>)> = checkouts.chain(versions).chain(deletions).collect();
        places.retain(|(_, places)| !places.is_empty());
        places
    }

    fn counts(&self, place: Place, feature: &Feature) -> bool {
        let Place::Deleted(Some(commit)) = place else { return true };
        let current = self.repository().and_then(|repository| repository.branch.as_deref());
        let own = [
            Some(feature.feature_branch.as_str()),
            feature.work().map(|work| work.branch.as_str()),
            current,
        ];
        let deletion = self.copies.deletions.iter().filter(|deletion| deletion.commit == commit);
        feature.is_in_last_phase(self.config)
            || feature.stage == PhaseStage::Cancelled
            || deletion
                .flat_map(|deletion| &deletion.tips)
                .any(|tip| own.contains(&Some(&tip.branch)))
    }

    pub fn feature_in(&self, text: &Content) -> Option<&Feature> {
        if let Reading::Valid(_, feature) = self.read(text) { Some(feature) } else { None }
    }

    fn read(&self, text: &Content) -> &Reading {
        let known = self.readings.iter().find(|(known, _)| known == text);
        known.map_or(&Reading::Invalid(None), |(_, reading)| reading)
    }
}

impl Reading {
    fn of(path: &str, text: &Content, config: &Config) -> Self {
        let is_marked = |text: Cow<str>| record::has_marks(&Text::new(path, &text), config);
        let not_valid = |rank| {
            if text.legible().is_none_or(is_marked) { Self::Invalid(rank) } else { Self::NoRecord }
        };
        let fields = match Document::parse(path, text) {
            Ok(document) => record::read(&document, config).ok(),
            Err(_) => None,
        };
        let Some(fields) = fields else { return not_valid(None) };
        let is_valid = state::errors_and_warnings(&fields, config).0.is_empty();
        match Feature::new(&fields).filter(|_| is_valid) {
            Some(feature) => Self::Valid(fields, Box::new(feature)),
            None => {
                let phase = fields.number(Key::Phase).and_then(|phase| config.phase(phase));
                not_valid(phase.and(Attempt::new(&fields).zip(fields.status())))
            }
        }
    }
}
