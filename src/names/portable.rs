//! Names that must also work on a teammate's macOS or Windows.

use unicode_normalization::UnicodeNormalization;

/// Two names with one fold are one file on those systems.
pub fn fold(name: &str) -> String {
    name.to_lowercase().nfd().collect()
}

/// Windows keeps these names for devices, whatever extension follows.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&stem.as_str())
        || port.is_some_and(|port| port.chars().count() == 1 && port.chars().all(char::is_numeric))
}

/// Whether git could not have both branches. It keeps each as a file, so one cannot be the other's folder.
pub fn branches_clash(one: &str, other: &str) -> bool {
    if one == other {
        return false;
    }
    let mut shared = one.split('/').zip(other.split('/'));
    match shared.find(|(ours, theirs)| ours != theirs) {
        Some((ours, theirs)) => fold(ours) == fold(theirs),
        None => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_do_not_tell_files_apart() {
        assert_eq!(fold("Caf\u{e9}-1"), fold("cafe\u{301}-1"));
        assert_ne!(fold("café"), fold("cafe"));
    }

    #[test]
    fn devices_are_known_with_any_extension() {
        assert!(["CON", "nul.v2", "Com1", "lpt¹"].into_iter().all(is_device));
        assert!(!["console", "com10", "aux-1"].into_iter().any(is_device));
    }

    #[test]
    fn a_branch_clashes_with_its_folders_and_its_files() {
        for other in ["feature", "feature/a/b", "Feature/b", "feature/A"] {
            assert!(branches_clash("feature/a", other), "{other}");
        }
        for other in ["feature/a", "feature/b", "features", "main"] {
            assert!(!branches_clash("feature/a", other), "{other}");
        }
    }
}
