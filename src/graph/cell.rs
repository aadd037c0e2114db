//! Lists and scopes, as a table's cell has them.

use super::paths::{Pattern, Scope};
use crate::document::formatter::respelling::path_as_typed;
use crate::document::prose::is_italic;
use crate::words::spells;

pub const READ_ONLY: &str = "none (read-only)";

/// Splits a cell into its items. Text inside backticks is never split.
pub fn items(cell: &str) -> Vec<&str> {
    let mut is_in_code = false;
    let divides = |c: char| {
        is_in_code ^= c == '`';
        !is_in_code && matches!(c, ',' | ';' | '，' | '；' | '、' | '\n')
    };
    cell.split(divides).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// A cell that is not plainly a list of paths gives an unknown scope: prose cannot be compared.
pub fn scope(cell: &str) -> Scope {
    if ["none", "read-only", READ_ONLY].iter().any(|word| spells(cell, word))
        && !cell.contains(['/', '`'])
    {
        return Scope::Paths([].into());
    }
    let patterns: Option<Vec<_>> = items(cell).iter().map(|item| pattern_in(item)).collect();
    patterns
        .filter(|patterns| !patterns.is_empty())
        .map_or(Scope::Unknown, |patterns| Scope::Paths(patterns.into()))
}

/// Outside a code span, a formatter may have taken a path's `*` and `_` for emphasis.
fn pattern_in(item: &str) -> Option<Pattern> {
    if item.contains('`') || !item.contains(['/', '.']) {
        return path_in(item).map(Pattern::new);
    }
    path_in(&path_as_typed(item)).map(Pattern::new)
}

/// Returns the path if the item is a single relative path, with at most a one-word remark such as
/// `(new)`.
fn path_in(item: &str) -> Option<&str> {
    const VAGUE: &str =
        "all any everything various multiple several misc etc none tbd tbc todo unknown n/a ?";
    let remarked = item.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let item = remarked
        .filter(|(_, remark)| remark.chars().all(char::is_alphabetic))
        .map_or(item, |(path, _)| path);
    let quoted = item.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
    let is_plain = || {
        let is_bold = item.len() > 4
            && item.starts_with("**")
            && item.ends_with("**")
            && !item.starts_with("**/");
        let is_prose = !item.is_ascii() && !item.contains(['/', '\\', '.']);
        item.chars().all(|c| c.is_alphanumeric() || "/\\._-*?[]()@+$".contains(c))
            && !(is_bold
                || is_prose
                || item.ends_with(')')
                || item.starts_with('_') && is_italic(item))
    };
    let path = quoted.or(is_plain().then_some(item))?;
    let is_vague = VAGUE.split(' ').any(|word| word.eq_ignore_ascii_case(path))
        || (path.len() > 1 && path.ends_with('.'));
    let is_absolute = path.starts_with(['/', '\\', '~']) || path.contains(':');
    (!is_vague && !is_absolute && !path.contains(['`', '{', '}', ',', ';', '<'])).then_some(path)
}

/// Writes a scope as a cell that [`scope`] reads back.
pub fn spell_scope(scope: &Scope) -> String {
    match scope {
        Scope::Unknown => String::new(),
        Scope::Paths(patterns) if patterns.is_empty() => READ_ONLY.to_owned(),
        Scope::Paths(patterns) => patterns
            .iter()
            .map(|pattern| format!("`{}`", pattern.as_str()))
            .collect::<Vec<_>>()
            .join(", "),
    }
}
