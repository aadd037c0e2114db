//! Which files are tests.

use crate::api::config::Config;
use crate::graph::paths::Pattern;
use crate::names;

const FOLDERS: [&str; 5] = ["test", "tests", "__tests__", "spec", "e2e"];
/// How a test's name ends before its extension.
const ENDINGS: [&str; 7] = ["_test", "_tests", "_spec", "-test", "-spec", "Test", "Tests"];

/// A secret is never read, so it is no test wherever it lies.
pub fn is_test(path: &str, config: &Config) -> bool {
    if names::is_secret(path) || config.is_report(path) {
        return false;
    }
    match &config.tests {
        Some(globs) => globs.iter().any(|glob| matches(glob, path)),
        None => has_a_usual_name(path),
    }
}

/// As in an ignore file, a glob with no `/` applies at any depth.
fn matches(glob: &str, path: &str) -> bool {
    let anywhere = if glob.contains('/') { "" } else { "**/" };
    Pattern::new(&format!("{anywhere}{glob}")).allows(path)
}

fn has_a_usual_name(path: &str) -> bool {
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", path));
    let (stem, extensions) = name.split_once('.').unwrap_or((name, ""));
    // These have `test` in their names, and only say how tests are run or what they are about.
    if name.ends_with(".md") || matches!(stem, "" | "package" | "tsconfig" | "docker-compose") {
        return false;
    }
    folders.split('/').any(|folder| FOLDERS.contains(&folder))
        || extensions
            .split(['.', '-'])
            .rev()
            .skip(1)
            .any(|part| matches!(part, "test" | "spec" | "cy"))
        || matches!(stem, "test" | "tests")
        || stem.starts_with("test_")
        || ENDINGS.iter().any(|ending| stem.ends_with(ending))
}
