//! Git's conflict markers, written and read back.

use similar::DiffTag;

use super::order::diff_keys;
use super::sides::Sides;
use crate::document::text::Text;

/// The length of a marker, unless an attribute sets another.
pub const USUAL_SIZE: usize = 7;

/// One text with a conflict wherever these two differ.
pub fn between(ours: &str, theirs: &str, size: usize) -> String {
    let eol = Text::new("", ours).line_ending();
    let [ours, theirs] = [ours, theirs].map(|text| text.lines().collect::<Vec<_>>());
    let [open, middle, close] = ["<", "=", ">"].map(|sign| sign.repeat(size));
    let (open, close) = (open + " ours", close + " theirs");
    let mut lines = Vec::new();
    for (tag, own, other) in diff_keys(&ours, &theirs) {
        let own = ours.get(own).unwrap_or_default();
        if tag == DiffTag::Equal {
            lines.extend(own);
        } else {
            let other = theirs.get(other).unwrap_or_default();
            lines.extend([&[open.as_str()], own, &[&middle], other, &[&close]].concat());
        }
    }
    lines.join(eol) + eol
}

/// The versions that a text with conflicts stands for. Unless git has written the base's lines too, the
/// base has only what the sides share. `None` if there is no conflict, or its markers do not pair up.
pub fn sides_in(content: &str) -> Option<Sides<String>> {
    let mut sides = Sides { base: String::new(), ours: String::new(), theirs: String::new() };
    let (mut open, mut has_conflict) = (None, false);
    for line in content.split_inclusive('\n') {
        match (open, sign_of(line)) {
            (None, Some('<')) => (open, has_conflict) = (Some('<'), true),
            (Some('<'), sign @ Some('|')) | (Some('<' | '|'), sign @ Some('=')) => open = sign,
            (Some('='), Some('>')) => open = None,
            (Some(_), Some('<' | '>')) => return None,
            (Some('<'), _) => sides.ours += line,
            (Some('|'), _) => sides.base += line,
            (Some(_), _) => sides.theirs += line,
            (None, _) => {
                for side in [&mut sides.base, &mut sides.ours, &mut sides.theirs] {
                    *side += line;
                }
            }
        }
    }
    (has_conflict && open.is_none()).then_some(sides)
}

/// The character of the marker that this line is, if it is one.
pub fn sign_of(line: &str) -> Option<char> {
    let sign = line.chars().next().filter(|sign| "<|=>".contains(*sign))?;
    let marker = line.trim_end().split(' ').next()?;
    (marker.len() >= USUAL_SIZE && marker.chars().all(|c| c == sign)).then_some(sign)
}
