//! The scripts of `package.json` that a check calls. Whoever rewrites one of them has changed the check.

use std::collections::BTreeMap;

use serde_json::Value;

use super::judge::Judge;
use super::log::Waiver;
use super::obstacle::{NO_SCRIPT, Obstacle};
use crate::api::Content;
use crate::api::facts::{Asked, if_known};
use crate::words::one_line;

const MANIFEST: &str = "package.json";
const RUN_ONE: [&str; 4] = ["npm", "pnpm", "yarn", "bun"];
const RUN_SEVERAL: [&str; 3] = ["run-s", "run-p", "npm-run-all"];
/// What `npm init` writes, which is there to be replaced.
const PLACEHOLDER: &str = "no test specified";

impl Judge<'_> {
    /// The texts of the scripts that a command calls.
    pub(super) fn scripts_of(&self, command: &str) -> Asked<Vec<String>> {
        if names_in(command).next().is_none() {
            return Ok(Vec::new());
        }
        let scripts = Scripts::read(self.work.cx.facts.read_file(MANIFEST)?);
        Ok(scripts.called_by([command].into_iter()).into_values().map(str::to_owned).collect())
    }

    /// The scripts that no longer do what they did when the work was started.
    pub(super) fn changed_scripts(&self) -> Asked<Vec<Obstacle>> {
        let cx = self.work.cx;
        let claim = self.occasion.claim.as_ref().filter(|_| !self.occasion.is_planning());
        let commands = cx.config.checks.iter().map(|check| check.run.as_str());
        let Some(commit) = claim.and_then(|claim| claim.commit.as_deref()) else {
            return Ok(Vec::new());
        };
        if commands.clone().flat_map(names_in).next().is_none() {
            return Ok(Vec::new());
        }
        let (before, now) =
            (cx.facts.file_at(Some(commit), MANIFEST), cx.facts.read_file(MANIFEST));
        let (before, now) = (Scripts::read(if_known(before)?), Scripts::read(now?));
        let change = |(name, was): (&str, &str)| {
            let is = now.0.get(name).map_or(NO_SCRIPT.to_owned(), |text| one_line(text));
            let was = one_line(was);
            // A command that is added at the end can only fail more work.
            let is_kept = is.strip_prefix(&was).is_some_and(|rest| {
                rest.is_empty() || (rest.starts_with(" && ") && !rest.contains(['|', ';']))
            });
            let waiver = Waiver::Script { name: name.to_owned(), text: is.clone() };
            (!is_kept && !was.contains(PLACEHOLDER) && !self.is_waived(&waiver))
                .then(|| Obstacle::ScriptChanged { name: name.to_owned(), was, is })
        };
        Ok(before.called_by(commands).into_iter().filter_map(change).collect())
    }
}

struct Scripts(BTreeMap<String, String>);

impl Scripts {
    /// A file that is no JSON has no scripts, for a package manager too.
    fn read(manifest: Option<Content>) -> Self {
        let text = manifest.as_ref().and_then(Content::legible).unwrap_or_default();
        let manifest: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
        let scripts = manifest.get("scripts").and_then(Value::as_object).into_iter().flatten();
        Self(
            scripts
                .filter_map(|(name, text)| Some((name.clone(), text.as_str()?.to_owned())))
                .collect(),
        )
    }

    /// The name and text of each script that these commands reach, directly or through another.
    fn called_by<'s>(
        &'s self,
        commands: impl Iterator<Item = &'s str>,
    ) -> BTreeMap<&'s str, &'s str> {
        let mut found = BTreeMap::new();
        let mut commands: Vec<_> = commands.collect();
        while let Some(command) = commands.pop() {
            for called in names_in(command) {
                for hook in ["pre", "", "post"] {
                    if let Some((name, text)) = self.0.get_key_value(&format!("{hook}{called}"))
                        && found.insert(name.as_str(), text.as_str()).is_none()
                    {
                        commands.push(text);
                    }
                }
            }
        }
        found
    }
}

/// The words of a command that may name a script.
fn names_in(command: &str) -> impl Iterator<Item = &str> {
    command.split(['&', '|', ';']).flat_map(|part| {
        let mut words = part.split_whitespace().map(|word| word.trim_matches(['"', '\'']));
        let count = match words.find(|word| RUN_ONE.contains(word) || RUN_SEVERAL.contains(word)) {
            Some(runner) if RUN_ONE.contains(&runner) => 1,
            _ => usize::MAX,
        };
        words
            .filter(|word| !word.starts_with('-') && !matches!(*word, "run" | "run-script"))
            .take(count)
    })
}

#[test]
fn a_script_is_named_after_a_program_that_runs_scripts() {
    let command =
        "CI=1 npm run -s lint && pnpm playwright test; run-s 'test:unit' types | tee build";
    assert_eq!(Vec::from_iter(names_in(command)), ["lint", "playwright", "test:unit", "types"]);
}
