//! The text between JSX tags, which is a string without quotes.

/// A formatter writes this where a line break would swallow a space.
const SPACES: [&str; 2] = ["{\" \"}", "{' '}"];

/// Whether a `<` that stands where a value does opens a tag.
pub fn starts_a_tag(source: &str) -> bool {
    source
        .strip_prefix('<')
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() || c == '>'))
}

/// The text up to the next tag or expression as a page shows it, and what follows. JSX drops the white
/// space around a line break, and joins the lines with one space.
pub fn text(source: &str) -> (String, &str) {
    let (mut shown, mut rest) = (String::new(), source);
    loop {
        let (piece, after) = rest.split_at(rest.find(['<', '{']).unwrap_or(rest.len()));
        let last = piece.matches('\n').count();
        let lines = piece.split('\n').enumerate().map(|(at, line)| {
            let line = if at > 0 { line.trim_ascii_start() } else { line };
            if at < last { line.trim_ascii_end() } else { line }
        });
        shown += &lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
        match SPACES.iter().find_map(|space| after.strip_prefix(space)) {
            Some(more) => (shown, rest) = (shown + " ", more),
            None => return (shown, after),
        }
    }
}
