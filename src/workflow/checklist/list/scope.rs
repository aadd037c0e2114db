//! The files that a task's text names. They are a hint, so any doubt makes two tasks overlap.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Task, TaskList};
use crate::graph::paths::{Pattern, Scope};
use crate::names;
use crate::words::is_placeholder;

/// What each of these tasks may write, as far as that matters between them.
pub fn scopes_of(tasks: &[&Task], list: &TaskList) -> Vec<Scope> {
    let named: Vec<_> = tasks.iter().map(|task| names_in(task)).collect();
    // One task may call a file `cli.ts`, or `app/cli.ts`, where another gives its whole path.
    let all: FxHashSet<_> = named.iter().flatten().map(String::as_str).collect();
    let spellings = |path: &String| {
        let tails = path.match_indices('/').filter_map(|(at, _)| path.get(at + 1..));
        let shorter = tails.filter(|tail| all.contains(tail));
        shorter.chain([path.as_str()]).map(Pattern::new).collect_vec()
    };
    let scope = |paths: &Vec<String>| {
        // A graph of waves says of these very tasks that they go together.
        if paths.is_empty() && !list.has_waves {
            return Scope::Unknown;
        }
        Scope::Paths(paths.iter().flat_map(spellings).collect::<Rc<_>>())
    };
    named.iter().map(scope).collect()
}

/// Its paths, and the components that cc-sdd's `_Boundary:` names.
fn names_in(task: &Task) -> Vec<String> {
    let mut names = task.paths();
    let boundary = task.annotation("boundary").unwrap_or_default();
    let components = boundary.split([',', '/', '、', '+', '&']).map(|name| {
        name.split(['(', '（'])
            .next()
            .unwrap_or_default()
            .trim()
            .trim_matches(['`', '_'])
            .to_owned()
    });
    names.extend(components.filter(|name| !is_placeholder(name)));
    names.iter().map(|name| name.to_lowercase()).unique().collect()
}

impl Task {
    pub fn paths(&self) -> Vec<String> {
        let is_in_path = |c: char| {
            c.is_ascii_alphanumeric()
                || "._-/\\*@+[]$".contains(c)
                || (c.is_alphabetic() && c < '\u{2e80}')
        };
        let mut paths = Vec::new();
        for passage in std::iter::once(&self.title).chain(&self.details) {
            for (at, part) in passage.split('`').enumerate() {
                let is_code = at % 2 == 1;
                let words =
                    part.split(|c: char| !(is_in_path(c) || (is_code && c.is_alphabetic())));
                paths.extend(words.filter_map(|word| as_path(word, is_code)));
            }
        }
        paths.into_iter().unique().collect()
    }
}

fn as_path(word: &str, is_code: bool) -> Option<String> {
    const WITHOUT_EXTENSION: [&str; 6] =
        ["Makefile", "Dockerfile", "Gemfile", "Justfile", "README", "LICENSE"];
    // Outside a code span, stars and underscores around a word are emphasis, and a formatter escapes those inside it.
    let unescaped = word.replace("\\_", "_").replace("\\*", "*").replace('\\', "/");
    let word = unescaped.trim_end_matches(['.', '-']);
    let word = if is_code {
        word
    } else {
        word.trim_end_matches(['*', '_', ']', '.']).trim_start_matches(['*', '['])
    };
    let path = word.trim_start_matches("./");
    let name = names::file_name(path);
    let has_extension = name.rsplit_once('.').is_some_and(|(stem, extension)| {
        let is_abbreviation = stem.len() == 1 && extension.len() == 1 && !is_code && name == path;
        (1..=10).contains(&extension.len())
            && extension.starts_with(|c: char| c.is_ascii_lowercase())
            && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !is_abbreviation
    });
    let is_folder = path.contains('/') && (is_code || name.is_empty() || path.starts_with("src/"));
    let is_path = has_extension || is_folder || WITHOUT_EXTENSION.contains(&name);
    let is_address = path.starts_with("//");
    (is_path && !is_address && path.contains(char::is_alphabetic))
        .then(|| path.trim_matches('/').to_owned())
}
