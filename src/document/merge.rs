//! A three-way merge of lines that never conflicts: where both sides added lines, both stay.

use similar::{Algorithm, DiffTag, capture_diff_slices};

/// What one side has made of the base.
struct Side<'t, 'a> {
    /// For each line of the base, whether it is still there.
    keeps: Vec<bool>,
    /// The lines added before each line of the base, and lastly those after its end.
    adds: Vec<&'t [&'a str]>,
}

/// A line goes only if it was in `base` and one side took it out.
pub fn keeping_both<'a>(base: &[&'a str], ours: &[&'a str], theirs: &[&'a str]) -> Vec<&'a str> {
    let (ours, theirs) = (Side::of(base, ours), Side::of(base, theirs));
    let mut merged = Vec::new();
    for (at, (our_lines, their_lines)) in ours.adds.iter().zip(&theirs.adds).enumerate() {
        merged.extend(union(our_lines, their_lines));
        if ours.keeps.get(at) == Some(&true) && theirs.keeps.get(at) == Some(&true) {
            merged.extend(base.get(at));
        }
    }
    merged
}

impl<'t, 'a> Side<'t, 'a> {
    fn of(base: &[&'a str], lines: &'t [&'a str]) -> Self {
        let mut side = Self { keeps: Vec::new(), adds: Vec::new() };
        let mut taken = 0;
        for operation in capture_diff_slices(Algorithm::Myers, base, lines) {
            let (tag, old, new) = operation.as_tag_tuple();
            for offset in 0..old.len() {
                if tag == DiffTag::Equal {
                    side.adds.push(lines.get(taken..new.start + offset).unwrap_or_default());
                    taken = new.start + offset + 1;
                } else {
                    side.adds.push(&[]);
                }
                side.keeps.push(tag == DiffTag::Equal);
            }
        }
        side.adds.push(lines.get(taken..).unwrap_or_default());
        side
    }
}

/// Both sides' lines in their order, with those that they share given once.
fn union<'a>(ours: &[&'a str], theirs: &[&'a str]) -> Vec<&'a str> {
    if ours.is_empty() || theirs.is_empty() {
        return [ours, theirs].concat();
    }
    let mut lines = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, ours, theirs) {
        let (tag, our_range, their_range) = operation.as_tag_tuple();
        lines.extend(ours.get(our_range).unwrap_or_default());
        if tag != DiffTag::Equal {
            lines.extend(theirs.get(their_range).unwrap_or_default());
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::keeping_both;

    /// Each letter stands for a line.
    fn merge(base: &str, ours: &str, theirs: &str) -> String {
        fn lines(text: &str) -> Vec<&str> {
            text.split_inclusive(|_| true).collect()
        }
        keeping_both(&lines(base), &lines(ours), &lines(theirs)).concat()
    }

    #[test]
    fn what_either_side_added_stays() {
        assert_eq!(merge("ab", "xab", "aby"), "xaby");
        assert_eq!(merge("ab", "abx", "aby"), "abxy");
        assert_eq!(merge("abc", "axc", "ayc"), "axyc");
        assert_eq!(merge("", "ax", "ay"), "axy");
    }

    #[test]
    fn what_both_added_is_there_once() {
        assert_eq!(merge("a", "asx", "asy"), "asxy");
        assert_eq!(merge("ab", "aSb", "aSb"), "aSb");
    }

    #[test]
    fn only_a_line_of_the_base_can_be_taken_out() {
        assert_eq!(merge("abc", "ac", "abcx"), "acx");
        assert_eq!(merge("abc", "abxc", "a"), "ax");
    }
}
