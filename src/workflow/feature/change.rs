//! The arguments of `init`, `set` and `decide`, decoded before any rule is applied.

use super::fields::{DECISIONS, Key};
use super::record::{Fields, SCHEMA_VERSION};
use super::values::{Status, Value, split_pr_url};
use crate::api::config::Config;
use crate::api::flags::{Arguments, ONLY, no_decision};
use crate::words::named;
use crate::words::{quote, suggest};

pub enum Change {
    Set(Update),
    Decide { decision: Decision, layer: Option<String>, reason: Option<String> },
}

pub struct Update {
    pub values: Fields,
    /// The keys to clear, which happens before `values` is applied.
    pub clear: Vec<Key>,
    /// The baseline may be any revision, which git later turns into a hash.
    pub baseline: Option<String>,
    /// The repository of each pull request that was given as a URL.
    pub pr_repositories: Vec<(Key, String)>,
    pub reason: Option<String>,
    pub note: Option<String>,
}

named! {
    Decision {
        Approve = "approve",
        Changes = "changes",
        Restart = "restart",
        Drop = "drop",
        Unlink = "unlink",
        Cancel = "cancel",
    }
}

/// The flags of `set` that simply give a key its value.
pub const ASSIGNED: [(&str, Key); 8] = [
    ("phase", Key::Phase),
    ("status", Key::PhaseStatus),
    ("round", Key::Round),
    ("branch", Key::ActiveBranch),
    ("pr", Key::ActivePr),
    ("final_pr", Key::FinalPr),
    ("layers", Key::Layers),
    ("tasks", Key::Tasks),
];

impl Change {
    pub fn set(arguments: &Arguments) -> Result<Self, String> {
        let mut update = Update {
            values: Fields::default(),
            clear: Vec::new(),
            baseline: prose(arguments, "baseline")?,
            pr_repositories: Vec::new(),
            reason: prose(arguments, "reason")?,
            note: prose(arguments, "note")?,
        };
        assign(&mut update.values, arguments, &ASSIGNED)?;
        for (flag, key) in [("pr", Key::ActivePr), ("final_pr", Key::FinalPr)] {
            let url = arguments.text(flag).and_then(split_pr_url);
            update.pr_repositories.extend(url.map(|(repository, _)| (key, repository.to_owned())));
        }
        for name in arguments.list("clear").unwrap_or_default() {
            let key = clearable(name)?;
            if update.values.get(key).is_some()
                || (key == Key::Baseline && update.baseline.is_some())
            {
                return Err(format!("`{}` cannot be both set and cleared", key.name()));
            }
            update.clear.push(key);
        }
        if arguments.is_on("clear_evidence") {
            update.clear.extend(Key::EVIDENCE);
        }
        let texts = [&update.baseline, &update.reason, &update.note];
        if update.values == Fields::default()
            && update.clear.is_empty()
            && texts.iter().all(|text| text.is_none())
        {
            return Err("nothing to set: name at least one change".to_owned());
        }
        Ok(Self::Set(update))
    }

    pub fn decide(arguments: &Arguments) -> Result<Self, String> {
        let word = arguments.text("decision").unwrap_or_default();
        let decision =
            Decision::named(word).ok_or_else(|| no_decision(word, "a feature", &DECISIONS))?;
        arguments.forbid(&ONLY, "waive")?;
        let layer = arguments.text("layer").map(|layer| layer.trim().to_lowercase());
        if layer.is_some() != (decision == Decision::Drop) {
            return Err("`drop` needs --layer, and no other decision takes it".to_owned());
        }
        Ok(Self::Decide { decision, layer, reason: prose(arguments, "reason")? })
    }
}

/// The fields of a new record. It has a branch only if the arguments name one.
pub fn initial(id: &str, arguments: &Arguments, config: &Config) -> Result<Fields, String> {
    let configured =
        config.layers.as_ref().map(|layers| layers.iter().map(String::as_str).collect());
    let mut fields = Fields::default();
    for (key, value) in [
        (Key::SchemaVersion, Value::Number(SCHEMA_VERSION)),
        (Key::Id, Value::Text(id.to_owned())),
        (Key::Layers, Value::layers(configured.unwrap_or_else(|| config.all_layers()))),
        (Key::Phase, Value::Number(0)),
        (Key::Round, Value::Number(1)),
        (Key::PhaseStatus, Value::Status(Status::NotStarted)),
        (Key::Restarts, Value::Number(0)),
    ] {
        fields.put(key, Some(value));
    }
    let named =
        [Key::FeatureBranch, Key::Layers, Key::Domain, Key::Surface].map(|key| (key.name(), key));
    assign(&mut fields, arguments, &named)?;
    Ok(fields)
}

fn assign(fields: &mut Fields, arguments: &Arguments, flags: &[(&str, Key)]) -> Result<(), String> {
    for (flag, key) in flags.iter().copied() {
        let text = match key {
            Key::Layers => arguments.list(flag).map(|layers| layers.join(",")),
            _ => arguments.text(flag).map(str::to_owned),
        };
        let Some(text) = text else { continue };
        let value = key.shape().parse(&text).ok_or_else(|| {
            format!(
                "--{} is {}; it must be {}",
                flag.replace('_', "-"),
                quote(&text),
                key.shape().expected()
            )
        })?;
        fields.put(key, Some(value));
    }
    Ok(())
}

/// A key may be cleared by its own name or by its flag's.
fn clearable(name: &str) -> Result<Key, String> {
    let spelling = name.to_lowercase().replace('-', "_");
    let mut flags =
        ASSIGNED.into_iter().chain([("baseline", Key::Baseline), ("reason", Key::BlockedReason)]);
    let key = Key::named(&spelling)
        .or_else(|| flags.find(|(flag, _)| *flag == spelling).map(|(_, key)| key));
    key.filter(|key| !key.is_required()).ok_or_else(|| {
        let optional: Vec<_> =
            Key::ALL.iter().filter(|key| !key.is_required()).map(|key| key.name()).collect();
        format!("{} cannot be cleared; {}", quote(name), suggest(name, &optional))
    })
}

fn prose(arguments: &Arguments, flag: &str) -> Result<Option<String>, String> {
    match arguments.prose(flag)? {
        // An empty reason counts as absent, so that the rules report it as missing.
        Some(text) if text.is_empty() && flag == "reason" => Ok(None),
        Some(text) if text.is_empty() => Err(format!("--{flag} is empty")),
        text => Ok(text),
    }
}
