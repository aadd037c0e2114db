//! A feature's keys and values, for an editor.

use super::fields::Key;
use super::record;
use super::values::{LOCAL, Shape, Status};
use crate::api::completions::{CompletionSite, Terms, keys, values, yaml};
use crate::api::config::Config;
use crate::document::text::Text;

pub fn of(text: &Text, config: &Config) -> Vec<CompletionSite> {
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
    let completions = yaml::frontmatter(text, &schema).into_iter().map(|mut nested| {
        let written = text.slice(nested.site.range.clone());
        if matches!(shape(&nested.under), Some(Shape::Pr | Shape::FinalPr)) {
            nested.site.respelling = written.strip_prefix('#').map(str::to_owned);
        }
        let phase = written.parse().ok().and_then(|number| config.phase(number));
        if let Some(phase) = phase
            && nested.under == [Key::Phase.name()]
        {
            nested.site.about += &format!(" This is `{}`.", phase.name);
        }
        nested.leading_to_file(&[Key::Tasks.name()], text)
    });
    completions.collect()
}

fn all_keys(config: &Config) -> Terms {
    let aliases =
        config.aliases.iter().filter_map(|(alias, key)| Some((alias.as_str(), Key::named(key)?)));
    let own = Key::ALL.iter().map(|key| (key.name(), *key));
    keys(&own.chain(aliases).map(|(name, key)| (name, key.about())).collect::<Vec<_>>())
}
