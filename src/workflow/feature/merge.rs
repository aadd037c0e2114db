//! The frontmatter that two copies of a feature make together. A position moves as a whole.

use super::fields::Key;
use super::record::Fields;
use super::state::{Feature, PhaseStage};
use super::values::Status;
use crate::document::merge::{Referee, Side, Sides};

/// The keys that are no part of a position, so that each follows whichever side changed it.
const SETTINGS: [Key; 6] =
    [Key::SchemaVersion, Key::Id, Key::Domain, Key::Surface, Key::FeatureBranch, Key::Layers];

pub fn fields(copies: Sides<Option<&Fields>>, referee: &mut Referee) -> Fields {
    let mut merged = position(copies, referee);
    for key in SETTINGS {
        let value = referee.settle(&format!("`{}`", key.name()), copies.part(|own| own.get(key)));
        merged.put(key, value.cloned());
    }
    merged
}

fn position(copies: Sides<Option<&Fields>>, referee: &mut Referee) -> Fields {
    let positions = copies.part(|fields| Some(without_settings(fields)));
    let features = copies.part(Feature::new);
    let side = match (positions.changed(), later(features.as_ref().map(Option::as_ref))) {
        (Some(side), _) => side,
        (None, Err(reason)) => referee.dispute(reason),
        (None, Ok(side)) if is_same_work(&features) => return key_by_key(copies, side, referee),
        (None, Ok(Some(side))) => side,
        (None, Ok(None)) => return key_by_key(copies, None, referee),
    };
    positions.of(side).unwrap_or_default()
}

/// The side that is further on, or `None` if they are level. Fails if going by that would undo what one has done.
fn later(features: Sides<Option<&Feature>>) -> Result<Option<Side>, String> {
    let Some((ours, theirs)) = features.ours.zip(features.theirs) else {
        return Err("both sides moved the feature, and one left it invalid".to_owned());
    };
    let parted = |how: &str| {
        Err(format!("{how}: ours is at {}, and theirs at {}", describe(ours), describe(theirs)))
    };
    let (earlier, further) =
        if ours.rank() <= theirs.rank() { (ours, theirs) } else { (theirs, ours) };
    if features.base.is_some_and(|base| earlier.rank() < base.rank()) {
        return parted("one side went back, and the other went on");
    }
    if let Some((own, other)) = ours.work().zip(theirs.work())
        && ours.attempt.is_same_phase(theirs.attempt)
        && own.branch != other.branch
    {
        return parted("one phase has two branches");
    }
    let is_stopped = matches!(earlier.stage, PhaseStage::Blocked { .. } | PhaseStage::Cancelled);
    // A restart on the other side was an answer to some other block, or else only that side would have changed.
    let is_answered = further.status() == Status::Cancelled;
    if is_stopped && !is_answered && earlier.rank() != further.rank() {
        return parted("one side stopped the feature, and only a person lifts that");
    }
    let ranks = features.part(|feature| Some(feature.rank()));
    Ok((ranks.ours != ranks.theirs).then(|| ranks.greater()))
}

/// Whether both are under way on one branch, so that each may have recorded something about it.
fn is_same_work(features: &Sides<Option<Feature>>) -> bool {
    let work = |side| {
        Some(features.as_ref().of(side).as_ref().filter(|own| own.work().is_some())?.attempt)
    };
    work(Side::Ours).is_some() && work(Side::Ours) == work(Side::Theirs)
}

fn key_by_key(copies: Sides<Option<&Fields>>, lead: Option<Side>, referee: &mut Referee) -> Fields {
    // What the base says of an earlier attempt is nothing that either side started this one with.
    let attempts = copies.part(|fields| Some(Feature::new(fields)?.attempt));
    let copies = Sides { base: copies.base.filter(|_| attempts.base == attempts.ours), ..copies };
    let mut merged = Fields::default();
    for key in Key::ALL.iter().copied().filter(|key| !SETTINGS.contains(key)) {
        let values = copies.part(|fields| fields.get(key));
        let value = match values.changed().or(lead) {
            Some(side) => values.of(side),
            None => referee.settle(&format!("`{}`", key.name()), values),
        };
        merged.put(key, value.cloned());
    }
    merged
}

fn without_settings(fields: &Fields) -> Fields {
    let mut position = fields.clone();
    for key in SETTINGS {
        position.put(key, None);
    }
    position
}

fn describe(feature: &Feature) -> String {
    let branch = feature.work().map(|work| format!(" on {}", work.branch)).unwrap_or_default();
    format!("phase {} {}{branch}", feature.attempt.phase, feature.status().name())
}
