//! A feature is a Markdown file directly in its folder, here or on any branch.

use super::fields::{Key, key_names};
use super::record;
use super::state::Attempt;
use crate::api::Hint;
use crate::api::Kind;
use crate::api::command::Invocation;
use crate::api::config::{Config, FolderSetting};
use crate::api::facts::{Asked, Source};
use crate::document::text::Text;
use crate::names::{self, portable};
use crate::workflow::location::{Description, Glance, Likeness, Role};
use crate::workflow::{Context, Location};

pub const KIND: Kind = Kind("feature");
pub const LOCATION: &dyn Location = &Features;

struct Features;

impl Location for Features {
    fn description(&self) -> &'static Description {
        &Description {
            folder: FolderSetting {
                kind: KIND,
                default: "docs/handoffs",
                about: "Every `.md` file directly in it is a feature.",
            },
            suffix: ".md",
            is_deep: false,
            after_id: "",
            marks: "a feature's frontmatter, with keys such as `phase_status`",
            log: record::LOG,
            role: Role::Phases,
        }
    }

    fn likeness(&self, file: &Glance, config: &Config) -> Option<Likeness> {
        if file.keys.iter().any(|key| record::key_spelt(key, config) == Some(Key::SchemaVersion)) {
            return Some(Likeness::Version);
        }
        self.holds(file.path, config).then_some(Likeness::Place)
    }

    fn has_marks(&self, text: &Text, config: &Config) -> bool {
        record::has_marks(text, config)
    }

    fn way_to_begin(&self, init: Invocation) -> Hint {
        init.why("a feature in phases, each with its branch and pull request")
    }

    fn aliased_keys(&self) -> Vec<&'static str> {
        key_names()
    }

    fn list(&self, cx: &Context) -> Asked<Vec<String>> {
        Ok(self.read_all(cx)?.into_iter().map(|record| record.path).collect())
    }

    fn read_all(&self, cx: &Context) -> Asked<Vec<Source>> {
        let mut records = cx.facts.records(cx.config.folder(KIND))?;
        records.retain(|record| !names::is_companion(&record.path));
        Ok(records)
    }

    /// There is no search for a feature, so the branches need not be listed.
    fn may_answer_to(&self, id: &str, cx: &Context) -> Asked<bool> {
        self.usual_path(id, cx.config).map_or(Ok(false), |path| cx.facts.file_exists(&path))
    }

    fn clash(&self, id: &str, other_id: &str) -> Option<&'static str> {
        let in_branches = |id| portable::fold(&names::slug(id));
        (in_branches(id) == in_branches(other_id)).then_some("the two would have the same branches")
    }
}

/// Each attempt gets a name of its own, so that no earlier branch or pull request is taken for it.
pub fn phase_branch(id: &str, attempt: Attempt, cx: &Context) -> String {
    let name = cx.config.phase(attempt.phase).map_or("", |phase| &phase.name);
    let round = if attempt.round > 1 { format!("-r{}", attempt.round) } else { String::new() };
    let restarts =
        if attempt.restarts > 0 { format!("-t{}", attempt.restarts) } else { String::new() };
    format!("{}-{}-{name}{round}{restarts}", names::slug(id), attempt.phase)
}
