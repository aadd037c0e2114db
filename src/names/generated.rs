//! The files that a program writes, as far as their names tell.

const LOCK_FILES: [&str; 6] = [
    "package-lock.json",
    "npm-shrinkwrap.json",
    "pnpm-lock.yaml",
    "packages.lock.json",
    "package.resolved",
    "go.sum",
];
const ENDINGS: [&str; 9] = [
    ".lock",
    ".lockb",
    ".lockfile",
    ".min.js",
    ".min.css",
    ".js.map",
    ".css.map",
    ".pb.go",
    "_pb2.py",
];

pub fn is_generated(path: &str) -> bool {
    let name = super::file_name(path).to_ascii_lowercase();
    LOCK_FILES.contains(&name.as_str())
        || name.contains(".generated.")
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}
