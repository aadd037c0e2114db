//! The `set` that an edit of the frontmatter amounts to.

use super::change::ASSIGNED;
use super::fields::Key;
use super::record::Fields;
use crate::workflow::hand_edit::{Flags, InferredChanges};

pub fn of(before: &Fields, after: &Fields) -> InferredChanges {
    let mut inferred = InferredChanges::default();
    let mut set = Flags::default();
    let mut cleared = Vec::new();
    let flags =
        ASSIGNED.into_iter().chain([("baseline", Key::Baseline), ("reason", Key::BlockedReason)]);
    let has_changed = |key: Key| before.get(key) != after.get(key);
    for key in Key::ALL.iter().copied().filter(|key| has_changed(*key)) {
        let flag = flags.clone().find(|(_, own)| *own == key).map(|(flag, _)| flag);
        match (key, after.get(key), flag) {
            // No flag of `set` has these, so an edit is the way to change them.
            (
                Key::SchemaVersion | Key::Id | Key::Domain | Key::Surface | Key::FeatureBranch,
                ..,
            ) => {}
            // One move by hand is allowed, and is no jump.
            (Key::Reached, ..) => {}
            (Key::Restarts, ..)
                if before.number(key).unwrap_or(0) == after.number(key).unwrap_or(0) => {}
            (Key::Restarts, ..) => inferred.object("`restarts` counts a person's `decide restart`"),
            (Key::Returns, Some(_), _) => {
                inferred.object("`changes_requested` counts a person's `decide changes`")
            }
            (_, None, _) => cleared.push(key.name()),
            (Key::Layers, _, Some(flag)) => {
                set = set.with(flag, &after.layers().unwrap_or_default().join(","))
            }
            (_, Some(value), Some(flag)) => set = set.with(flag, &value.to_string()),
            _ if has_changed(Key::ActiveBranch) || has_changed(Key::PhaseStatus) => {}
            _ => inferred.object(format!("`{}` is what `set` has read from git", key.name())),
        }
    }
    if !cleared.is_empty() {
        set = set.with("clear", &cleared.join(","));
    }
    inferred.sets.extend(Some(set).filter(|set| !set.is_empty()));
    inferred
}
