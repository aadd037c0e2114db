//! The loop's part of `.kf/config.json`. Other keys belong to kanban-flow.

use serde_json::Value;

use crate::api::facts::{Asked, if_known};
use crate::document::Content;
use crate::workflow::Context;

pub const FILE: &str = ".kf/config.json";
const DEFAULT_CEILING: usize = 6;
const HIGHEST_CEILING: usize = 16;

#[derive(Default)]
pub struct Settings {
    pub developers: Option<usize>,
    pub task_commands: Vec<String>,
    pub stage_commands: Vec<String>,
    /// Why the file cannot be used. It then sets nothing.
    pub error: Option<String>,
}

impl Settings {
    pub fn read(cx: &Context) -> Asked<Self> {
        let content = if_known(cx.facts.read_file(FILE))?;
        let settings = content.as_ref().map(Self::parse).transpose();
        Ok(settings.map_or_else(
            |error| Self { error: Some(error), ..Self::default() },
            Option::unwrap_or_default,
        ))
    }

    /// The most developers that the live cap may reach.
    pub fn ceiling(&self) -> usize {
        if self.error.is_some() { 1 } else { self.developers.unwrap_or(DEFAULT_CEILING) }
    }

    fn parse(content: &Content) -> Result<Self, String> {
        let text = content.open(FILE).map_err(|_| format!("{FILE} cannot be read"))?;
        let json: Value = serde_json::from_str(text.slice(text.whole()))
            .map_err(|error| format!("{FILE} is not JSON at line {}", error.line()))?;
        let value = |key: &'static str| {
            key.split('.').try_fold(Some(&json), |parent, name| match parent {
                None => Ok(None),
                Some(Value::Object(keys)) => Ok(keys.get(name).filter(|value| !value.is_null())),
                Some(_) => Err(format!("what holds {key} must be an object")),
            })
        };
        let commands = |key| {
            let commands = match value(key)? {
                Some(Value::Array(commands)) => commands.iter().collect(),
                one => Vec::from_iter(one),
            };
            let commands = commands.iter().map(|command| command.as_str().map(str::to_owned));
            commands
                .collect::<Option<_>>()
                .ok_or_else(|| format!("{key} must be a list of commands"))
        };
        let developers = value("harness.developers.max")?.map(|max| {
            (1..=HIGHEST_CEILING)
                .find(|ceiling| max.as_f64() == Some(*ceiling as f64))
                .ok_or("harness.developers.max must be an integer from 1 to 16")
        });
        Ok(Self {
            developers: developers.transpose()?,
            task_commands: commands("harness.verify.task")?,
            stage_commands: commands("harness.verify.stage")?,
            error: None,
        })
    }
}
