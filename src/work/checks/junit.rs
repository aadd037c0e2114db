//! Reading a JUnit XML report, as vitest, jest-junit, `node --test` and pytest write it.
//!
//! The totals in its attributes differ from one runner to the next, so the test cases are counted.

use itertools::Itertools;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::words::{one_line, preview};

/// What stands between the parts of a test's name.
pub const JOINT: &str = " > ";

/// A record lists the failing tests, and must stay small.
const MAX_NAME_CHARACTERS: usize = 300;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub tests: usize,
    pub skipped: usize,
    /// Each name begins with the test's file, if the report tells it. A file that did not load has that alone.
    pub failing: Vec<String>,
    /// How the names of the other tests begin.
    others: FxHashSet<String>,
}

#[derive(Default)]
struct Case {
    name: String,
    class: String,
    file: Option<String>,
    has_failed: bool,
    is_skipped: bool,
}

/// Where the tests ran, and which of the files there are tests.
pub struct Project<'a> {
    pub dir: &'a str,
    pub is_test: &'a dyn Fn(&str) -> bool,
}

/// `None` if the text is not a whole report.
pub fn read(xml: &str, project: &Project) -> Option<Report> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut report = Report::default();
    let mut suites = Vec::new();
    let mut case: Option<Case> = None;
    let mut depth = 0_usize;
    let mut is_junit = false;
    loop {
        match (reader.read_event().ok()?, &mut case) {
            (Event::Start(tag), open) => {
                depth += 1;
                match (tag.local_name().as_ref(), open) {
                    ("testsuites", _) => is_junit = true,
                    ("testsuite", _) => {
                        is_junit = true;
                        suites.push(project.relative(&attribute(&tag, "name")));
                    }
                    ("testcase", open) => *open = Some(Case::of(&tag, project)),
                    ("failure" | "error", Some(case)) => case.has_failed = true,
                    ("skipped", Some(case)) => case.is_skipped = true,
                    _ => {}
                }
            }
            (Event::Text(text), Some(case)) if case.has_failed && case.file.is_none() => {
                case.file = project.file_in_stack(&text);
            }
            (Event::End(tag), open) => {
                depth = depth.checked_sub(1)?;
                match tag.local_name().as_ref() {
                    "testsuite" => drop(suites.pop()),
                    "testcase" => report.add(open.take()?, &suites),
                    _ => {}
                }
            }
            (Event::Eof, _) => break,
            _ => {}
        }
    }
    number_namesakes(&mut report.failing);
    (is_junit && depth == 0).then_some(report)
}

impl Report {
    /// A `todo` test of Node's may fail without failing the run.
    fn add(&mut self, case: Case, suites: &[String]) {
        self.tests += 1;
        self.skipped += usize::from(case.is_skipped);
        let name = preview(&case.full_name(suites), MAX_NAME_CHARACTERS);
        if case.has_failed && !case.is_skipped {
            self.failing.push(name);
        } else {
            self.others.insert(file_of(&name).to_owned());
        }
    }

    /// Whether no test comes from this file or Python module. Some runners name a file only where a test fails.
    pub fn lacks(&self, file: &str, project: &Project) -> bool {
        let names_files = self.others.iter().any(|other| (project.is_test)(other));
        let would_be_named = is_module(file) || (names_files && (project.is_test)(file));
        let is_from_it = |name: &String| {
            name.strip_prefix(file)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', ' ']))
        };
        would_be_named && !self.failing.iter().chain(&self.others).any(is_from_it)
    }
}

/// Whether a name is that of a Python module of tests, or of a class in one.
pub fn is_module(name: &str) -> bool {
    name.split('.').any(|part| part.starts_with("test_"))
}

/// The first part of a test's name, which is its file if the report tells that.
pub fn file_of(test: &str) -> &str {
    let first = test.split(JOINT).next().unwrap_or(test);
    let numbered = first.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    numbered.filter(|(_, number)| number.parse::<usize>().is_ok()).map_or(first, |(file, _)| file)
}

impl Case {
    fn of(tag: &BytesStart, project: &Project) -> Self {
        let [name, class, file] =
            ["name", "classname", "file"].map(|key| project.relative(&attribute(tag, key)));
        // Python's class is its module's path already.
        let is_telling = !file.is_empty() && !file.ends_with(".py");
        Self { name, class, file: is_telling.then_some(file), ..Self::default() }
    }

    fn full_name(&self, suites: &[String]) -> String {
        let is_whole_file = self.name.contains('.')
            && (suites.last() == Some(&self.name) || self.file.as_ref() == Some(&self.name));
        if is_whole_file {
            return self.name.clone();
        }
        // A function may have its module's name, and must not pass for the whole module.
        if self.class == self.name && is_module(&self.class) {
            return [self.class.as_str(), &self.name].join(JOINT);
        }
        // Node gives every test the class `test`, or its innermost suite.
        let is_class_idle = self.class == "test" || suites.last() == Some(&self.class);
        let groups = if is_class_idle { suites } else { std::slice::from_ref(&self.class) };
        let parts = self.file.iter().chain(groups).chain([&self.name]);
        parts.filter(|part| !part.is_empty()).dedup().join(JOINT)
    }
}

impl Project<'_> {
    /// A name without the folder that the run happened to be in, so that it means the same in any clone.
    fn relative(&self, name: &str) -> String {
        let inside = name.strip_prefix(self.dir).and_then(|rest| rest.strip_prefix(['/', '\\']));
        match inside {
            Some(path) if !self.dir.is_empty() => path.replace('\\', "/"),
            _ => name.to_owned(),
        }
    }

    /// The test file in a JavaScript stack trace. Jest and older versions of Node name it nowhere else.
    fn file_in_stack(&self, stack: &str) -> Option<String> {
        if self.dir.is_empty() {
            return None;
        }
        let paths = stack.lines().filter_map(|line| {
            let (before, rest) = line.split_once(self.dir)?;
            let is_frame = before.trim_start().starts_with("at ") || before.contains('(');
            is_frame.then(|| rest.split(':').next())?
        });
        let mut paths = paths.map(|path| path.trim_start_matches(['/', '\\']).replace('\\', "/"));
        paths.rfind(|path| !path.contains("node_modules/") && (self.is_test)(path))
    }
}

fn attribute(tag: &BytesStart, key: &str) -> String {
    let Ok(Some(attribute)) = tag.try_get_attribute(key) else { return String::new() };
    let raw = attribute.value;
    one_line(&unescape(&raw).unwrap_or(raw.as_ref().into()).replace(char::is_control, " "))
}

/// One failure of a name on record must not excuse two.
fn number_namesakes(names: &mut [String]) {
    let mut seen = FxHashMap::<String, usize>::default();
    for name in names {
        let count = seen.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            *name += &format!(" ({count})");
        }
    }
}
