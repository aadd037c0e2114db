//! Comparing and reading text that a formatter may have respelt.

use crate::document::markdown::{heading, list_item};

/// What stays the same in a line of text, however a formatter spells its emphasis, its code spans and its spaces.
pub fn line_key(text: &str) -> String {
    let kept = text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '\\' | '`'));
    kept.map(|c| if c == '*' { '_' } else { c }).collect()
}

/// Reduces a passage to what a formatter leaves alone, its lists, tables and code samples included.
pub fn passage_key(text: &str) -> String {
    let mut key = String::new();
    for line in text.lines() {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>').trim_end();
        let is_ruled = line.chars().all(|c| "-=*_|:`~ ".contains(c));
        if is_ruled || line.starts_with("<!-- prettier-ignore") {
            continue;
        }
        let words = heading(line).map(|(_, title)| title).or(list_item(line).map(|item| item.text));
        key.extend(line_key(words.unwrap_or(line)).chars().filter(|c| !"_|~\"';,".contains(*c)));
    }
    key
}

/// A path or a glob that stood outside a code span, as it was before a formatter ran.
pub fn path_as_typed(path: &str) -> String {
    // Where no `/` divides two names, a backslash is more likely to divide those of a Windows path.
    let is_divided = path.trim_start_matches("./").trim_end_matches('/').contains('/');
    let unescaped =
        if is_divided { path.replace("\\*", "*").replace("\\_", "_") } else { path.to_owned() };
    unescaped.split('/').map(part_as_typed).collect::<Vec<_>>().join("/")
}

fn part_as_typed(part: &str) -> String {
    let bold = part.strip_prefix("**").and_then(|rest| rest.split_once("**"));
    if let Some((name, rest)) = bold.filter(|(name, _)| name.starts_with(char::is_alphanumeric)) {
        return format!("__{name}__{rest}");
    }
    let (stem, rest) = part.split_at(part.find('.').unwrap_or(part.len()));
    match stem {
        "_" => format!("*{rest}"),
        "*_" | "_*" => format!("**{rest}"),
        _ => part.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn respelt_lines_have_one_key() {
        assert_eq!(
            line_key("src/__tests__/a.js  > 2 * 3"),
            line_key("src/**tests**/a.js > 2\n\\* 3")
        );
        assert_eq!(line_key("see ```a``` here"), line_key("see `a` here"));
        assert_ne!(line_key("a > b"), line_key("a < b"));
    }

    #[test]
    fn a_passage_keeps_its_key_in_another_layout() {
        let typed = "Title\n=====\n* one *two*\n  three\n1) four\n\n|a|b|\n|-|-|\n|1|2|\n";
        let formatted = "# Title\n\n- one _two_ three\n\n1. four\n\n| a   | b   |\n| --- | --- |\n| 1   | 2   |\n";
        assert_eq!(passage_key(typed), passage_key(formatted));
        assert_ne!(passage_key("retry -1 times"), passage_key("retry 1 times"));
    }

    #[test]
    fn paths_get_their_underscores_and_stars_back() {
        for (formatted, typed) in [
            ("src/**tests**/a.js", "src/__tests__/a.js"),
            ("pkg/**init**.py", "pkg/__init__.py"),
            ("src/_.ts", "src/*.ts"),
            ("src/\\*_/_.ts", "src/**/*.ts"),
            ("src/\\_app.tsx", "src/_app.tsx"),
            ("src/**/*.ts", "src/**/*.ts"),
            ("./b\\**\\a/", "./b\\**\\a/"),
            ("src\\_gen\\*.ts", "src\\_gen\\*.ts"),
        ] {
            assert_eq!(path_as_typed(formatted), typed);
        }
    }
}
