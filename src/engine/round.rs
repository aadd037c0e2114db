//! One round of the conversation with the host.

use super::catalogue;
use super::services::AllRecords;
use crate::api::command::Blank;
use crate::api::facts::{Fact, Facts};
use crate::api::{Answer, Failure, FailureCode, Options, Outcome, Stop};
use crate::workflow::Context;

/// Runs a verb on the facts so far. It answers, fails, or asks for the facts that it lacks.
pub fn round<A: Answer>(
    options: &Options,
    facts: Vec<Fact>,
    verb: impl FnOnce(&Context) -> Result<A, Stop>,
) -> Outcome<Result<A, Failure>> {
    let facts = Facts::new(facts);
    let mut answer = match perform(options, &facts, verb) {
        Ok(answer) => Ok(answer),
        Err(Stop::Failure(failure)) => Err(*failure),
        Err(Stop::Unavailable(why)) => {
            let error = format!("could not verify, so nothing was done: {}", why.reason);
            Err(Failure::new(FailureCode::Unavailable, error))
        }
        Err(Stop::Pending) => return Outcome::Questions(facts.into_questions()),
    };
    if options.full != Some(true) {
        match &mut answer {
            Ok(answer) => answer.shorten(),
            Err(failure) => failure.shorten(),
        }
    }
    Outcome::Answer(answer)
}

fn perform<A>(
    options: &Options,
    facts: &Facts,
    verb: impl FnOnce(&Context) -> Result<A, Stop>,
) -> Result<A, Stop> {
    Blank::require_filled("live", options.live.as_deref().unwrap_or_default())
        .map_err(Stop::usage)?;
    let config = catalogue::read_config(options.config.as_ref()).map_err(|issues| Failure {
        issues,
        ..Failure::new(FailureCode::InvalidConfig, "the configuration is invalid")
    })?;
    verb(&Context {
        config: &config.with_links(options.links.iter().flatten()),
        facts,
        shell: &options.shell.clone().unwrap_or_default(),
        references: options.references.as_deref(),
        live: options.live.as_deref(),
        packages: options.packages.as_deref().unwrap_or_default(),
        full: options.full == Some(true),
        is_resumed: options.resume == Some(true),
        is_dry_run: options.dry_run == Some(true),
        compares_versions: false,
        in_hand: None,
        records: &AllRecords,
    })
}
