//! A file as a row of statements, which are the same however a formatter wraps them.

use super::code;
use super::tokens::Language;
use crate::words::one_line;

pub struct Statements {
    /// The tokens, without comments.
    pub tokens: Vec<String>,
    pub statements: Vec<String>,
}

impl Statements {
    /// In a language that is not known, each line is a statement.
    pub fn of(path: &str, text: &str) -> Self {
        let extension = path.rsplit('.').next().unwrap_or_default().to_ascii_lowercase();
        let read = |language| Some((code::bare_essence(text, language)?, language));
        match Language::of(&extension).and_then(read) {
            Some((tokens, language)) => Self { statements: split(&tokens, language), tokens },
            None => {
                let lines = text.lines().map(one_line).filter(|line| !line.is_empty());
                Self { tokens: Vec::new(), statements: lines.collect() }
            }
        }
    }
}

fn split(tokens: &[String], language: Language) -> Vec<String> {
    let mut statements = vec![String::new()];
    let mut previous = "";
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).map_or("", String::as_str);
        let parts_rows = token == "," && is_closer(previous) && is_opener(next);
        let is_separator = parts_rows || token == ";" || token.starts_with('\n');
        if is_separator || is_boundary(previous, token, language) {
            statements.push(String::new());
        }
        if !is_separator && let Some(statement) = statements.last_mut() {
            statement.extend([token, " "]);
        }
        previous = token;
    }
    statements.retain(|statement| !statement.is_empty());
    statements
}

/// A block's braces stand alone, and so does each row of a table of cases.
fn is_boundary(previous: &str, token: &str, language: Language) -> bool {
    let starts_a_value = |text: &str| text.starts_with(is_part_of_a_value);
    let ends_a_value = |text: &str| text.ends_with(is_part_of_a_value) || is_closer(text);
    // These languages need no semicolon, so two values side by side are in two statements.
    let runs_on = matches!(language, Language::Script | Language::Go)
        && ends_a_value(previous)
        && starts_a_value(token);
    runs_on
        || previous == "{"
        || token == "}"
        || (previous == "}" && starts_a_value(token))
        || (previous == "[" && is_opener(token))
        || (is_closer(previous) && token == "]")
}

fn is_part_of_a_value(c: char) -> bool {
    c.is_alphanumeric() || "_$\"'`".contains(c)
}

fn is_opener(token: &str) -> bool {
    matches!(token, "(" | "[" | "{")
}

fn is_closer(token: &str) -> bool {
    matches!(token, ")" | "]" | "}")
}
