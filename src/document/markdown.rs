//! What one line of Markdown is, read on its own.
//!
//! All of the body is scanned by the line, because people leave fences open and nest them, and there
//! a CommonMark parser would hide rows without a word.

/// The first line of a list item.
pub struct ListItem<'a> {
    pub is_numbered: bool,
    pub text: &'a str,
}

pub fn list_item(line: &str) -> Option<ListItem<'_>> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = rest.len() < line.len();
    let marks: &[char] = if is_numbered { &['.', ')'] } else { &['-', '*', '+'] };
    let text = rest.strip_prefix(marks)?.strip_prefix(char::is_whitespace)?.trim();
    Some(ListItem { is_numbered, text })
}

/// The level and title of a `#` heading.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let line = line.trim();
    let rest = line.trim_start_matches('#');
    let level = line.len() - rest.len();
    ((1..=6).contains(&level) && rest.starts_with(char::is_whitespace))
        .then(|| (level, rest.trim()))
}

/// Whether a line is `---`, `* * *` or the like.
pub fn is_thematic_break(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    ['-', '*', '_'].into_iter().any(|mark| marks().all(|c| c == mark)) && marks().count() >= 3
}

/// Formatters leave a code span alone. What would break one is written as `\u0060`.
pub fn code_span(text: &str) -> String {
    let spell = |c: char| match c {
        _ if c.is_control() || matches!(c, '`' | '\\') => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("`{}`", text.chars().map(spell).collect::<String>())
}

pub fn from_code_span(span: &str) -> Option<String> {
    let mut rest = span.strip_prefix('`')?.strip_suffix('`')?;
    let mut text = String::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (code, after) = escape.strip_prefix('u')?.split_at_checked(4)?;
        text += plain;
        text.push(char::from_u32(u32::from_str_radix(code, 16).ok()?)?);
        rest = after;
    }
    Some(text + rest)
}
