//! Reads a line word by word, and notes where it strays from the exact spelling.

use std::str::FromStr;

use super::event::{is_sha, task_id};
use crate::words::{near, spells};

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub has_slipped: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.trim(), has_slipped: false }
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        (!word.is_empty()).then_some(word)
    }

    /// Moves past these words, or stays where it is.
    pub fn eat(&mut self, phrase: &str) -> Option<()> {
        let mut ahead = *self;
        for wanted in phrase.split(' ') {
            let word = ahead.word()?;
            if word != wanted {
                ahead.has_slipped = true;
                stands_for(word, wanted).then_some(())?;
            }
        }
        *self = ahead;
        Some(())
    }

    /// Moves past a punctuation mark. The mark carries no meaning, so leaving it out is only a
    /// slip.
    pub fn mark(&mut self, mark: &str) {
        self.has_slipped |= self.eat(mark).is_none();
    }

    pub fn number<N: FromStr>(&mut self) -> Option<N> {
        self.word()?.trim_end_matches(':').parse().ok()
    }

    /// Reads a task's id that has exactly `before` and `after` around it.
    pub fn task(&mut self, before: &str, after: &str) -> Option<String> {
        let word = self.word()?;
        let id = task_id(word)?;
        let bare = word.strip_prefix(before).and_then(|word| word.strip_suffix(after));
        self.has_slipped |= bare != Some(&id);
        Some(id)
    }

    pub fn sha(&mut self, word: &str) -> Option<String> {
        let sha = Some(word.trim_matches('`')).filter(|sha| is_sha(sha))?.to_ascii_lowercase();
        self.has_slipped |= sha != word;
        Some(sha)
    }

    /// Reads comma-separated hashes to the end of the line.
    pub fn shas(&mut self) -> Option<Vec<String>> {
        let list = self.before_remark();
        self.has_slipped |= list.contains(' ');
        let words = list.split([',', ' ']).filter(|word| !word.is_empty());
        words.map(|word| self.sha(word)).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }

    /// Reads the values of `key=value` words to the end of the line. A key that belongs elsewhere
    /// is a slip. A key that is repeated, or may be a misspelling of one of `keys`, makes the line
    /// ambiguous.
    pub fn fields<const N: usize>(&mut self, keys: [&str; N]) -> Option<[Option<&'a str>; N]> {
        let mut values = [None; N];
        let mut last = 0;
        for word in self.before_remark().split_whitespace() {
            let (key, value) = word.split_once('=')?;
            let Some(at) = keys.iter().position(|known| known.eq_ignore_ascii_case(key)) else {
                self.has_slipped = true;
                near(key, keys).is_empty().then_some(())?;
                continue;
            };
            self.has_slipped |= at < last || keys.get(at) != Some(&key);
            values.get_mut(at)?.replace(value).is_none().then_some(())?;
            last = at;
        }
        Some(values)
    }

    /// Reads the free text after a dash. An empty one is a slip.
    pub fn reason(&mut self) -> Option<&'a str> {
        self.mark("—");
        self.has_slipped |= self.rest.is_empty();
        Some(std::mem::take(&mut self.rest))
    }

    /// Reads the rest of the line, which must be in brackets.
    pub fn bracketed(&mut self) -> Option<&'a str> {
        let rest = std::mem::take(&mut self.rest);
        self.has_slipped |= !(rest.starts_with('(') && rest.ends_with(')'));
        (rest.is_empty() || rest.starts_with(['(', '—', '–', '-'])).then_some(rest)
    }

    pub fn end(&mut self) -> Option<()> {
        self.before_remark().is_empty().then_some(())
    }

    /// The rest of the line, without a remark in brackets or after a dash.
    fn before_remark(&mut self) -> &'a str {
        let rest = std::mem::take(&mut self.rest);
        let marks = [rest.find(['(', '—', '–']), rest.find(" - ")];
        let remark = marks.into_iter().flatten().min();
        self.has_slipped |= remark.is_some();
        remark.and_then(|at| rest.get(..at)).unwrap_or(rest).trim_end()
    }
}

fn stands_for(word: &str, wanted: &str) -> bool {
    match wanted {
        "—" => ["-", "--", "–", "---"].contains(&word),
        "→" => ["->", "=>", "to"].contains(&word),
        _ => spells(word, wanted),
    }
}
