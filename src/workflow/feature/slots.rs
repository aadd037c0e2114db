//! A feature's keys and values, for an editor.

use super::fields::Key;
use super::record;
use super::values::{LOCAL, Shape, Status};
use crate::config::Config;
use crate::document::text::Text;
use crate::slots::{Slot, Terms, keys, values, yaml};

pub fn of(text: &Text, config: &Config) -> Vec<Slot> {
    let shape = |under: &[&str]| match under {
        [key] => record::key_spelt(key, config).map(Key::shape),
        _ => None,
    };
    let schema = |under: &[&str]| match shape(under) {
        None if under.is_empty() => all_keys(config),
        Some(Shape::Status) => values(&Status::NAMES),
        Some(Shape::Layers) => values(&config.all_layers()),
        Some(Shape::FinalPr) => values(&[LOCAL]),
        _ => values(&[]),
    };
    let slots = yaml::frontmatter(text, &schema).into_iter().map(|mut nested| {
        let written = text.slice(nested.slot.range.clone());
        if matches!(shape(&nested.under), Some(Shape::Pr | Shape::FinalPr)) {
            nested.slot.respelling = written.strip_prefix('#').map(str::to_owned);
        }
        let phase = written.parse().ok().and_then(|number| config.phase(number));
        if let Some(phase) = phase.filter(|_| nested.under == [Key::Phase.name()]) {
            nested.slot.about += &format!(" This is `{}`.", phase.name);
        }
        nested.leading_to_file(&[Key::Tasks.name()], text)
    });
    slots.collect()
}

fn all_keys(config: &Config) -> Terms {
    let aliases =
        config.aliases.iter().filter_map(|(alias, key)| Some((alias.as_str(), Key::named(key)?)));
    let own = Key::ALL.iter().map(|key| (key.name(), *key));
    keys(&own.chain(aliases).map(|(name, key)| (name, key.about())).collect::<Vec<_>>())
}
