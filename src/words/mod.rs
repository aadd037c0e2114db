//! Comparing and quoting the words that people type.

mod named;

pub(crate) use named::named;

/// The candidates that `word` is probably a slip for, nearest first.
pub fn near<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let word = word.to_lowercase();
    let allowed = if word.chars().count() < 6 { 1 } else { 2 };
    let mut found: Vec<_> = candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= 4 * allowed)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .collect();
    found.sort();
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

/// What to say after an unknown word: the nearest legal one, and all of them.
pub fn suggest(word: &str, legal: &[&str]) -> String {
    let all = if legal.is_empty() { "nothing".to_owned() } else { legal.join(", ") };
    match near(word, legal.iter().copied()).first() {
        Some(nearest) => format!("did you mean `{nearest}`? Allowed: {all}"),
        None => format!("allowed: {all}"),
    }
}

/// The first `limit` characters of a text, with its size if that is not all of it.
pub fn preview(text: &str, limit: usize) -> String {
    let total = text.chars().count();
    if total <= limit {
        return text.to_owned();
    }
    let start: String = text.chars().take(limit).collect();
    format!("{start}... (truncated, {total} chars total)")
}

/// A user's text as it stands in a message.
pub fn quote(text: &str) -> String {
    format!("`{}`", preview(text, 60))
}

pub fn short_hash(commit: &str) -> &str {
    commit.get(..7).unwrap_or(commit)
}

/// The first few of some names, and how many more there are.
pub fn some_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter().fuse();
    let first: Vec<_> = names.by_ref().take(5).map(|name| preview(name, 100)).collect();
    match names.count() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}

/// What files write for "nothing".
pub fn is_placeholder(text: &str) -> bool {
    is_dash(text) || text.eq_ignore_ascii_case("none") || text.eq_ignore_ascii_case("n/a")
}

pub fn is_dash(text: &str) -> bool {
    text.chars().all(|c| matches!(c, '-' | '–' | '—'))
}

/// A text without these ASCII marks at its ends. This and [`has_any`] run on every cell of a table,
/// where going by bytes is several times as fast as a `str` pattern.
pub fn strip<'a>(text: &'a str, marks: &[u8]) -> &'a str {
    let is_mark = |byte: &u8| !byte.is_ascii_alphanumeric() && marks.contains(byte);
    let start = text.bytes().take_while(is_mark).count();
    let end = text.len() - text.bytes().rev().take_while(is_mark).count();
    text.get(start..end).unwrap_or_default()
}

pub fn has_any(text: &str, &[one, other]: &[u8; 2]) -> bool {
    text.as_bytes().iter().any(|byte| *byte == one || *byte == other)
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A [`preview`] whose limit is in bytes, for an answer that has many.
pub fn clip(text: &str, bytes: usize) -> String {
    preview(text, text.char_indices().take_while(|(at, _)| *at < bytes).count())
}

/// Whether two texts are the same but for case, spacing and punctuation.
pub fn spells(text: &str, name: &str) -> bool {
    letters(text).eq(letters(name))
}

pub fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| c.is_alphanumeric() || *c == '#').map(|c| c.to_ascii_lowercase())
}

/// Sixteen hex digits (FNV-1a) that tell one list of texts from another. It stops accidents, not forgery.
pub fn fingerprint<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    let bytes = parts.flat_map(|part| part.bytes().chain([0xff]));
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{:016x}", hash ^ (hash << 32))
}
