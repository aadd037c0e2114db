//! A feature's types and its table of keys, for TypeScript and for the manual.

use std::fmt::Write;

use super::fields::Key;
use super::state::FeatureState;
use super::track::{FeatureDescription, OpenRequest, PhaseStanding, TrackPhase};
use super::values::{Shape, Status};
use crate::api::typescript::{Declarations, declare, union};
use crate::generated::expect_table;

pub fn declare(types: &mut Declarations) {
    declare!(types, FeatureState, TrackPhase, PhaseStanding, OpenRequest);
    types.answer_keys::<FeatureDescription>();
    declare_feature_fields(&mut types.text);
}

fn declare_feature_fields(out: &mut String) {
    *out += "\nexport interface FeatureFields {\n";
    for key in Key::ALL {
        let kind = match key.shape() {
            Shape::Count | Shape::Ordinal | Shape::Pr => "number".to_owned(),
            Shape::Text | Shape::Path | Shape::Branch | Shape::Commit => "string".to_owned(),
            Shape::Status => {
                union(&[Status::NAMES.as_slice(), &[Status::Cancelled.name()]].concat())
            }
            Shape::Layers => "string[]".to_owned(),
            Shape::Phases => "number[]".to_owned(),
            Shape::FinalPr => "number | \"local\"".to_owned(),
        };
        let null = if key.is_required() { "" } else { " | null" };
        let optional = if key.is_usual() { "" } else { "?" };
        writeln!(out, "  /** {} */\n  {}{optional}: {kind}{null};", key.about(), key.name())
            .unwrap();
    }
    *out += "}\n";
}

#[test]
fn the_manuals_table_of_keys_is_current() {
    let row = |key: &Key| {
        let is_required = if key.is_required() { "yes" } else { "no" };
        format!("| `{}` | {is_required} | {} |", key.name(), key.about())
    };
    expect_table("docs/feature.md", "| Key | Required | Meaning |", Key::ALL.iter().map(row));
}
