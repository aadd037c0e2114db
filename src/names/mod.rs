//! Names that users choose and that end up in paths, git arguments and printed commands.

mod generated;
pub mod portable;
mod secret;

pub use generated::is_generated;

pub use secret::is_secret;

/// Why a text cannot be a record's id, which is also its file name.
pub fn id_fault(id: &str) -> Option<&'static str> {
    if id.is_empty() || id.len() > 120 {
        Some("an id has 1 to 120 bytes")
    } else if !id.starts_with(char::is_alphanumeric)
        || id.ends_with([' ', '.'])
        || id.ends_with(".md")
    {
        Some("an id starts with a letter or digit, and does not end in a space, a dot or `.md`")
    } else if id.eq_ignore_ascii_case("readme") {
        Some("a README is never a record")
    } else if id.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c)) {
        Some(r#"an id is a file name, so it holds none of / \ : * ? " < > |"#)
    } else {
        None
    }
}

/// The rules of `git check-ref-format --branch`, and no leading `+`, which `git push` reads as force.
pub fn is_branch(name: &str) -> bool {
    let is_part =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.ends_with(".lock");
    name.len() <= 255
        && name.split('/').all(is_part)
        && !matches!(name, "HEAD" | "@")
        && !name.starts_with(['-', '+'])
        && !name.ends_with('.')
        && !name.contains("..")
        && !name.contains("@{")
        && !name.contains(|c: char| c.is_control() || r" ~^:?*[\".contains(c))
}

pub fn is_commit(text: &str) -> bool {
    (4..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A text as one part of a branch name.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// A path in its plain form, or `None` if it could leave the project. The root itself is "".
pub fn inside_project(path: &str) -> Option<String> {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let escapes = path.starts_with(['/', '\\'])
        || path.contains(char::is_control)
        || parts.first().is_some_and(|first| first.contains(':'))
        || parts.iter().any(|part| *part == ".." || part.eq_ignore_ascii_case(".git"));
    (!escapes).then(|| parts.join("/"))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// A path that starts from `folder`, with each `..` undone as far as that can be.
pub fn resolve(folder: &str, path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(path.split('/')).filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." || parts.pop_if(|last| *last != "..").is_none() {
            parts.push(part);
        }
    }
    parts.join("/")
}

/// A Markdown file's folder, and its name without `.md`.
pub fn split_markdown(path: &str) -> Option<(&str, &str)> {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    Some((folder, name.strip_suffix(".md")?))
}

/// The id that a record's path implies.
pub fn id_of(path: &str) -> &str {
    split_markdown(path).map_or(path, |(_, name)| name)
}

/// Whether a file among the records is there for people: a README, a template, a hidden file.
pub fn is_companion(path: &str) -> bool {
    let name = split_markdown(path).map(|(_, name)| name);
    name.is_some_and(|name| name.eq_ignore_ascii_case("readme") || name.starts_with(['_', '.']))
}

/// The slug of an id such as `20310203-040506-slug`.
pub fn without_timestamp(id: &str) -> &str {
    let is_number = |part: &str| part.len() >= 4 && part.bytes().all(|byte| byte.is_ascii_digit());
    match id.splitn(3, '-').collect::<Vec<_>>().as_slice() {
        [date, time, slug] if is_number(date) && is_number(time) => slug,
        _ => id,
    }
}

/// The topic of a name such as `2031-02-03-topic`.
pub fn without_date(name: &str) -> &str {
    let is_date = |date: &str| date.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    match name.split_at_checked("2031-02-03-".len()) {
        Some((date, topic)) if is_date(date) => topic,
        _ => name,
    }
}
