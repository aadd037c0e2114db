//! The keys that a file's frontmatter is meant to have, however damaged it is.

use super::text::Text;
use crate::words::quote;

/// A title or a conflict marker may have come to stand above the frontmatter.
const MAX_LINES_ABOVE: usize = 3;
const MAX_LINES: usize = 200;

/// Lists the frontmatter's keys in lower case, or none if the file does not begin with anything
/// like frontmatter.
pub fn in_frontmatter(text: &Text) -> Vec<String> {
    let lines: Vec<_> =
        text.lines(text.whole()).filter(|line| !line.is_blank()).take(MAX_LINES).collect();
    let is_fence = |line: &str| line.trim() == "---";
    let first = lines.iter().take(MAX_LINES_ABOVE + 1).position(|line| key(line.content).is_some());
    let start =
        if lines.first().is_some_and(|line| is_fence(line.content)) { Some(1) } else { first };
    if !lines.iter().any(|line| is_fence(line.content)) {
        return Vec::new();
    }
    let Some(start) = start else {
        return Vec::new();
    };
    let is_sample = |line: &str| line.starts_with("```") || line.starts_with("~~~");
    if lines.iter().take(start).any(|line| is_sample(line.content)) {
        return Vec::new();
    }
    let block = lines.iter().skip(start).take_while(|line| {
        !is_fence(line.content) && !is_sample(line.content) && !line.content.starts_with("## ")
    });
    let entries: Vec<_> =
        block.filter_map(|line| Some((line.indent(), key(line.content)?))).collect();
    let outermost = entries.iter().map(|(indent, _)| *indent).min();
    entries
        .into_iter()
        .filter(|(indent, _)| Some(*indent) == outermost)
        .map(|(_, key)| key.to_lowercase())
        .collect()
}

pub fn stands_twice(key: &str) -> String {
    format!("{} stands twice, so neither value can be trusted; keep one", quote(key))
}

pub fn too_new(key: &str, version: u32, known: u32) -> String {
    format!("{key} {version} is newer than this release reads ({known}); upgrade agent-handoff")
}

fn key(line: &str) -> Option<&str> {
    let (key, _) = line.split_once(':')?;
    let key = key.trim_matches(|c: char| c.is_whitespace() || "{\"'".contains(c));
    let is_word = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
    is_word.then_some(key)
}

/// Whether the keys are a kind's. A key that only it has is proof. One that other tools use too
/// counts where most of the keys are the kind's own.
pub fn are_marks(keys: &[&str], proofs: &[&str], signs: &[&str], own: &[&str]) -> bool {
    let count = |among: &[&str]| keys.iter().filter(|key| among.contains(key)).count();
    count(proofs) > 0 || (count(signs) > 0 && 2 * count(own) > keys.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<String> {
        in_frontmatter(&Text::new("a.md", text))
    }

    #[test]
    fn damaged_frontmatter_still_has_keys() {
        for text in [
            "---\nId: 1\nowner: @builder\n---\nbody: no\n",
            "\u{feff}---\r\n\"id\": 1\r\n  nested: 2\r\nowner: x\r\n\r\n## Never closed\r\nbody: no",
            "id: 1\nowner: x\n---\n",
            "# Title\n\n---\nid: 1\nowner: x\n---\n",
            "<<<<<<< HEAD\n---\nid: 1\nowner: x\n---\n",
        ] {
            assert_eq!(keys(text), ["id", "owner"], "{text}");
        }
    }

    #[test]
    fn prose_and_samples_have_none() {
        for text in ["# Notes\n\nid: 1\n", "# Notes\n```yaml\n---\nid: 1\n---\n```\n", ""] {
            assert!(keys(text).is_empty(), "{text}");
        }
    }
}
