//! What a merge commit does itself, beyond what git made of its two sides.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Work;
use crate::api::facts::{Asked, Commit, if_known};
use crate::document::Content;

impl Work<'_> {
    /// Takes out of a merge the files that git made. What is left was put into it by hand, by an amend
    /// or in resolving a conflict.
    pub fn without_merged(self, mut commit: Commit) -> Asked<Commit> {
        let Some([ours, theirs, ..]) = commit.parents.as_deref() else { return Ok(commit) };
        if commit.files.is_empty() {
            return Ok(commit);
        }
        let Some(base) = self.cx.facts.merge_base(ours, &[theirs])? else { return Ok(commit) };
        let commits = [&base, ours, theirs, &commit.id].map(String::as_str);
        let [ours, theirs] = [ours, theirs].map(|side| self.cx.facts.changed_between(&base, side));
        let (ours, theirs) = (FxHashSet::from_iter(ours?), FxHashSet::from_iter(theirs?));
        // One side's change to a file that the other renamed arrives under the new name.
        let listed: FxHashSet<_> = commit.files.iter().map(|file| &file.path).collect();
        let may_be_renamed = ours.intersection(&theirs).any(|path| !listed.contains(path));
        let is_by_hand = |path: &String| match (ours.contains(path), theirs.contains(path)) {
            (true, true) => self.is_resolved_by_hand(path, commits),
            (false, false) => Ok(true),
            _ => Ok(!may_be_renamed),
        };
        let asked: Vec<_> = commit.files.iter().map(|file| is_by_hand(&file.path)).collect();
        let mut by_hand = asked.into_iter().collect::<Asked<Vec<_>>>()?.into_iter();
        commit.files.retain(|_| by_hand.next() == Some(true));
        Ok(commit)
    }

    /// `commits` are the merge base, the two parents and the merge. Both parents have changed the file.
    fn is_resolved_by_hand(self, path: &str, commits: [&str; 4]) -> Asked<bool> {
        let [base, ours, theirs, merged] =
            commits.map(|commit| if_known(self.cx.facts.file_at(Some(commit), path)));
        // A file that both sides added has no base.
        let base = base?.unwrap_or(Content::Text(String::new()));
        // A file that one of the others lacks was renamed or deleted, which git follows by itself.
        let (Some(ours), Some(theirs), Some(merged)) = (ours?, theirs?, merged?) else {
            return Ok(false);
        };
        Ok(match [&base, &ours, &theirs, &merged] {
            [
                Content::Text(base),
                Content::Text(ours),
                Content::Text(theirs),
                Content::Text(merged),
            ] => !has_only_both_changes([base, ours, theirs, merged]),
            // Git merges nothing but text.
            _ => true,
        })
    }
}

/// Whether the last text adds and removes just the lines that the two sides do. The order of lines is
/// not compared, so a conflict that is resolved by keeping both sides counts as git's own work.
fn has_only_both_changes(texts: [&str; 4]) -> bool {
    let mut counts: FxHashMap<&str, [i64; 4]> = FxHashMap::default();
    for (version, text) in texts.into_iter().enumerate() {
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if let Some(count) = counts.entry(line).or_default().get_mut(version) {
                *count += 1;
            }
        }
    }
    counts.into_values().all(|[base, ours, theirs, merged]| {
        let (ours, theirs, merged) = (ours - base, theirs - base, merged - base);
        // A change that both sides made is made once.
        let shared =
            if ours.signum() == theirs.signum() { ours.abs().min(theirs.abs()) } else { 0 };
        let missing = (ours + theirs - merged) * if ours < 0 { -1 } else { 1 };
        (0..=shared).contains(&missing)
    })
}

#[cfg(test)]
mod tests {
    use super::has_only_both_changes;

    /// Each letter is a line.
    fn is_gits_own(versions: [&str; 4]) -> bool {
        let texts =
            versions.map(|text| text.chars().flat_map(|line| [line, '\n']).collect::<String>());
        has_only_both_changes(texts.each_ref().map(String::as_str))
    }

    #[test]
    fn a_merge_of_both_changes_is_gits_own() {
        assert!(is_gits_own(["abc", "Abc", "abC", "AbC"]));
        assert!(is_gits_own(["abc", "Abcx", "AbC", "AbCx"]));
        assert!(is_gits_own(["ab", "xab", "abx", "xabx"]));
        assert!(is_gits_own(["xaxb", "axb", "xab", "ab"]));
    }

    #[test]
    fn a_new_line_or_a_lost_one_is_by_hand() {
        assert!(!is_gits_own(["abc", "aBc", "aXc", "aYc"]));
        assert!(!is_gits_own(["abc", "aBcd", "aXc", "aXcd"]));
        assert!(!is_gits_own(["abc", "Abc", "abC", "AC"]));
        assert!(!is_gits_own(["abc", "Abc", "abC", "AbCb"]));
    }
}
