//! When a member is convened: the lists that its authors write as prose, and what matches them.

use crate::document::markdown::heading;
use crate::document::{Document, prose};
use crate::graph::paths::Pattern;
use crate::words::{one_line, spells};

/// A member asks for this in words.
const ANY_CODE: &str = "any code file";
const CODE: &str = "c cc cjs cpp cs cts dart ex exs go h hpp java js jsx kt lua mjs mts php py rb rs scala sh sql svelte swift ts tsx vue zig";

/// Each `- **key:** text` under Convening Criteria.
pub fn in_body(document: &Document) -> Vec<(String, String)> {
    let text = &document.text;
    let lines = prose::lines(text, document.body_range(), &|_| false).unwrap_or_default();
    let is_start =
        |line: &str| heading(line).is_some_and(|(_, title)| spells(title, "Convening Criteria"));
    let section = lines.into_iter().skip_while(|line| !is_start(line.content)).skip(1);
    let section: Vec<_> = section.take_while(|line| heading(line.content).is_none()).collect();
    let read = |item: prose::Paragraph| {
        let (key, rest) = item.text(text).strip_prefix("**")?.split_once("**")?;
        Some((key.trim_end_matches(':').to_owned(), one_line(rest.trim_start_matches(':'))))
    };
    prose::paragraphs(&section).into_iter().filter_map(read).collect()
}

/// The items of a list in prose, without quotes, and without remarks in brackets or after a dash.
pub fn items(text: &str) -> Vec<String> {
    let bare = |item: String| item.trim_matches(['"', '\'', '`', ' ']).to_owned();
    split(text).into_iter().map(bare).filter(|item| !item.is_empty()).collect()
}

/// Reads a list item as file patterns. If the item is a description, only what is in backticks
/// counts.
pub fn patterns(text: &str) -> Vec<String> {
    let of = |item: String| match item.trim() {
        item if item.contains('`') => {
            item.split('`').skip(1).step_by(2).map(str::to_owned).collect()
        }
        item if item.is_empty() || (item.contains(' ') && !spells(item, ANY_CODE)) => Vec::new(),
        item => vec![item.trim_matches(['"', '\'']).to_owned()],
    };
    split(text).into_iter().flat_map(of).collect()
}

fn split(text: &str) -> Vec<String> {
    let (mut items, mut item) = (Vec::new(), String::new());
    let (mut remarks, mut braces, mut is_in_code) = (0_usize, 0_usize, false);
    for c in text.chars() {
        is_in_code ^= c == '`';
        match c {
            '(' if !is_in_code => remarks += 1,
            ')' if !is_in_code => remarks = remarks.saturating_sub(1),
            _ if remarks > 0 => {}
            ',' | ';' if !is_in_code && braces == 0 => items.push(std::mem::take(&mut item)),
            _ => {
                braces = (braces + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
                item.push(c);
            }
        }
    }
    let without_remark = |item: String| {
        item.split(" — ").flat_map(|item| item.split(" -- ")).next().unwrap_or_default().to_owned()
    };
    items.into_iter().chain([item]).map(without_remark).collect()
}

/// The first of the files that a pattern matches. One with no folder in it matches in any folder.
pub fn matching_file<'f>(pattern: &str, files: &'f [String]) -> Option<&'f String> {
    if spells(pattern, ANY_CODE) {
        return files.iter().find(|file| {
            file.rsplit_once('.')
                .is_some_and(|(_, extension)| CODE.split(' ').any(|known| known == extension))
        });
    }
    let choice =
        pattern.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)));
    let spelt = match choice {
        Some((before, (options, after))) => {
            options.split(',').map(|option| format!("{before}{option}{after}")).collect()
        }
        None => vec![pattern.to_owned()],
    };
    let anchor = |pattern: String| {
        Pattern::new(&if pattern.trim_end_matches('/').contains('/') {
            pattern
        } else {
            format!("**/{pattern}")
        })
    };
    let patterns: Vec<_> = spelt.into_iter().map(anchor).collect();
    files.iter().find(|file| patterns.iter().any(|pattern| pattern.allows(file)))
}

/// A text's words, to look for topics in.
pub struct Words(String);

impl Words {
    pub fn of(text: &str) -> Self {
        let lower = text.to_lowercase();
        let words = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        // `token` and `tokens` are one topic.
        let singular =
            words.map(|word| word.strip_suffix('s').filter(|stem| stem.len() > 3).unwrap_or(word));
        Self(singular.fold(" ".to_owned(), |all, word| all + word + " "))
    }

    /// Looks for the topic as whole words, so that `auth` is not found in `author`.
    pub fn mention(&self, topic: &str) -> bool {
        let Self(topic) = Self::of(topic);
        topic.len() > 1 && self.0.contains(&topic)
    }
}
