//! The files that a task may write, and whether two tasks could write the same one.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::names;

/// A file, a folder or a glob, with everything below it. Only `*`, `**` and `?` are special.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The task may write any file.
    Unknown,
    /// With no patterns, the task only reads.
    Paths(Rc<[Pattern]>),
}

static EVERYTHING: [Pattern; 1] = [Pattern(String::new())];

impl Pattern {
    pub fn new(entry: &str) -> Self {
        Self(names::resolve("", &entry.replace('`', "").trim().replace('\\', "/")))
    }

    pub fn as_str(&self) -> &str {
        if self.0.is_empty() { "." } else { &self.0 }
    }

    fn segments(&self) -> impl Iterator<Item = &str> {
        self.0.split('/').filter(|segment| !segment.is_empty())
    }

    /// The segments before the first glob.
    fn fixed(&self) -> impl Iterator<Item = &str> {
        self.segments().take_while(|segment| !segment.contains(['*', '?']))
    }

    /// The segments before the first glob, each followed by a `/`.
    fn stem(&self) -> String {
        self.fixed().flat_map(|segment| [segment, "/"]).collect()
    }

    pub fn allows(&self, path: &str) -> bool {
        // Thousands of globs may share a folder, and most differ before their first wildcard.
        let literal = self.0.bytes().take_while(|byte| !matches!(byte, b'*' | b'?'));
        if literal.zip(path.bytes()).any(|(own, other)| own != other) {
            return false;
        }
        let letters = |text: &str| text.chars().collect::<Vec<_>>();
        let fits = |glob: &&str, name: &&str| {
            matches(&letters(glob), &letters(name), &'*', |own, other| own == other || *own == '?')
        };
        let globs: Vec<_> = self.segments().chain(["**"]).collect();
        matches(&globs, &path.split('/').collect::<Vec<_>>(), &"**", fits)
    }
}

/// Wildcard matching, of letters or of segments: `any` stands for any run of items.
fn matches<T: PartialEq>(glob: &[T], items: &[T], any: &T, fits: impl Fn(&T, &T) -> bool) -> bool {
    let mut in_glob = 0;
    let mut in_items = 0;
    let mut retry = None;
    while let Some(item) = items.get(in_items) {
        (in_glob, in_items, retry) = match (glob.get(in_glob), retry) {
            (Some(own), _) if own == any => (in_glob + 1, in_items, Some((in_glob + 1, in_items))),
            (Some(own), _) if fits(own, item) => (in_glob + 1, in_items + 1, retry),
            (_, Some((after, from))) => (after, from + 1, Some((after, from + 1))),
            (_, None) => return false,
        };
    }
    glob.iter().skip(in_glob).all(|own| own == any)
}

impl Scope {
    pub fn patterns(&self) -> &[Pattern] {
        match self {
            Self::Unknown => &EVERYTHING,
            Self::Paths(patterns) => patterns,
        }
    }

    /// The first two patterns that overlap, by the rule of [`Claims::overlapping`].
    pub fn first_overlap<'s>(&'s self, other: &'s Self) -> Option<(&'s Pattern, &'s Pattern)> {
        let mut pairs = self
            .patterns()
            .iter()
            .flat_map(|own| other.patterns().iter().map(move |theirs| (own, theirs)));
        pairs.find(|(own, theirs)| {
            own.fixed().zip(theirs.fixed()).all(|(own, theirs)| own == theirs)
        })
    }
}

/// Who may write where. A lookup sees only the claims on its path and on the folders above it.
#[derive(Default)]
pub struct Claims<'a>(BTreeMap<String, Vec<PathClaim<'a>>>);

#[derive(Clone, Copy)]
pub struct PathClaim<'a> {
    pub holder: usize,
    pub pattern: &'a Pattern,
}

impl<'a> Claims<'a> {
    pub fn add(&mut self, holder: usize, scope: &'a Scope) {
        for pattern in scope.patterns() {
            self.0.entry(pattern.stem()).or_default().push(PathClaim { holder, pattern });
        }
    }

    /// A claim that could cover a file of this scope: the stem of one starts with the other's. So
    /// `src/*.ts` overlaps `src/a/b.rs`, which errs on the safe side.
    pub fn overlapping(&self, scope: &Scope) -> Option<PathClaim<'a>> {
        scope.patterns().iter().map(Pattern::stem).find_map(|stem| {
            let below =
                self.0.range(stem.clone()..).next().filter(|(own, _)| own.starts_with(&stem));
            self.above(&stem)
                .chain(below.into_iter().flat_map(|(_, claims)| claims))
                .next()
                .copied()
        })
    }

    /// The holders whose patterns allow this file.
    pub fn allowing(&self, path: &str) -> Vec<usize> {
        let stem = format!("{path}/");
        let claims = self.above(&stem).filter(|claim| claim.pattern.allows(path));
        claims.map(|claim| claim.holder).collect()
    }

    fn above(&self, stem: &str) -> impl Iterator<Item = &PathClaim<'a>> {
        let ends = std::iter::once(0).chain(stem.match_indices('/').map(|(at, _)| at + 1));
        ends.filter_map(|end| self.0.get(stem.get(..end)?)).flatten()
    }
}
