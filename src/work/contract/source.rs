//! What a test file promises: its code, less its imports and the marks that switch a test off.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::document::text::BYTE_ORDER_MARK;
use crate::words::one_line;
use crate::work::layout::Statements;

const IMPORTS: [&str; 9] = [
    "import ",
    "import{",
    "from ",
    "use ",
    "pub use ",
    "using ",
    "#include",
    "require ",
    "require_relative ",
];

/// A statement that starts with one of these does nothing but switch a test off.
const SKIPPING_STATEMENTS: [&str; 16] = [
    "@pytest.mark.skip",
    "@pytest.mark.xfail",
    "pytest.skip(",
    "pytestmark = pytest.mark.skip",
    "@unittest.skip",
    "@unittest.expectedFailure",
    "@skip",
    "self.skipTest(",
    "#[ignore",
    "t.Skip",
    "t.skip(",
    "this.skip(",
    "ctx.skip(",
    "context.skip(",
    "@Disabled",
    "@Ignore",
];

/// The functions that declare tests in JavaScript, and what may follow them to switch tests off.
const DECLARATIONS: [&str; 5] = ["test", "it", "describe", "suite", "context"];
const MODIFIERS: [&str; 6] = [".skip", ".only", ".todo", ".fails", ".failing", ".fixme"];
/// The arguments that do the same, in JavaScript's options and in a case of pytest's.
const OPTIONS: [&str; 2] = ["skip:", "todo:"];
const CASE_MARKS: [&str; 2] = ["marks=pytest.mark.xfail", "marks=pytest.mark.skip"];

pub struct TestSource {
    lines: Vec<String>,
    code: Statements,
    /// How many marks switch tests off.
    pub skips: usize,
}

/// Statements, each with how often it occurs.
pub type Counted = FxHashMap<String, usize>;

impl TestSource {
    pub fn read(path: &str, text: &str) -> Self {
        let mut lines = text.trim_start_matches(BYTE_ORDER_MARK).lines();
        let mut kept = Vec::new();
        let mut skips = 0;
        while let Some(line) = lines.next() {
            let start = line.trim_start();
            let is_skip = SKIPPING_STATEMENTS.iter().any(|mark| start.starts_with(mark))
                || start.contains("pytest.importorskip(");
            if is_skip || is_placeholder(start) || may_be_import(line) {
                let mut rest = lines.clone();
                let statement = whole_statement(start, &mut rest);
                if is_skip || is_left_out(&statement) {
                    skips += usize::from(is_skip || is_placeholder(start));
                    lines = rest;
                    continue;
                }
            }
            let (plain, marks) = without_marks(line, path);
            skips += marks;
            kept.push(plain);
        }
        Self {
            code: Statements::of(path, &kept.join("\n")),
            lines: kept.iter().map(|line| one_line(line)).filter(|line| !line.is_empty()).collect(),
            skips,
        }
    }

    /// Whether a later version only adds to this one, line by line or else statement by statement.
    pub fn is_kept_in(&self, later: &Self) -> bool {
        is_subsequence(&self.code.statements, &later.code.statements)
            // Two added lines can make a comment of those between them, so the code must be there too.
            || (is_subsequence(&self.lines, &later.lines)
                && is_subsequence(&self.code.tokens, &later.code.tokens))
    }

    /// How many tests it has at the least. Those that are made in a loop or from a table are not counted.
    pub fn tests(&self) -> usize {
        let starts = ["test ( ", "it ( ", "def test_", "async def test_"];
        let declares =
            |statement: &&String| starts.iter().any(|start| statement.starts_with(start));
        self.code.statements.iter().filter(declares).count()
    }

    /// The statements that a later version lacks.
    pub fn lost_in(&self, later: &Self) -> Counted {
        let mut lost = Counted::default();
        for statement in &self.code.statements {
            *lost.entry(statement.clone()).or_default() += 1;
        }
        for statement in &later.code.statements {
            if let Some(count) = lost.get_mut(statement) {
                *count = count.saturating_sub(1);
            }
        }
        lost.retain(|_, count| *count > 0);
        lost
    }
}

fn is_subsequence(part: &[String], whole: &[String]) -> bool {
    let mut whole = whole.iter();
    part.iter().all(|wanted| whole.any(|item| item == wanted))
}

fn may_be_import(line: &str) -> bool {
    IMPORTS.iter().any(|word| line.trim_start().starts_with(word))
        || ["const ", "let ", "var "].iter().any(|word| line.starts_with(word))
}

fn is_placeholder(line: &str) -> bool {
    line.starts_with("test.todo(") || line.starts_with("it.todo(")
}

/// Whether a statement is an import, or the name of a test that has no body yet.
fn is_left_out(statement: &str) -> bool {
    if is_placeholder(statement) {
        return !statement.contains("=>") && !statement.contains("function");
    }
    if statement.starts_with("using ") {
        return !statement.contains('(');
    }
    IMPORTS.iter().any(|word| statement.starts_with(word))
        || statement.split_once('=').is_some_and(|(_, value)| {
            ["require(", "await import("].iter().any(|call| value.trim_start().starts_with(call))
        })
}

/// A line with those that it takes to close its brackets. An import or a mark is never long.
fn whole_statement<'t>(first: &'t str, rest: &mut impl Iterator<Item = &'t str>) -> String {
    const MAX_LINES: usize = 100;
    let opened = |line: &str| {
        line.matches(['(', '[', '{']).count() as isize
            - line.matches([')', ']', '}']).count() as isize
    };
    let mut depth = opened(first);
    let mut lines = vec![first];
    while depth > 0
        && lines.len() < MAX_LINES
        && let Some(line) = rest.next()
    {
        depth += opened(line);
        lines.push(line);
    }
    lines.iter().join(" ")
}

/// A line that declares a test as if it were switched on, and how many marks it had.
fn without_marks(line: &str, path: &str) -> (String, usize) {
    let start = line.trim_start();
    let start = start.strip_prefix("await ").unwrap_or(start);
    let name = start.split(['(', '.']).next().unwrap_or_default();
    // In Python, `fit` is an ordinary call.
    let is_crossed_out = !path.ends_with(".py")
        && name.strip_prefix(['x', 'f']).is_some_and(|name| DECLARATIONS.contains(&name));
    if !is_crossed_out && !DECLARATIONS.contains(&name) {
        return without_arguments(line.to_owned(), &CASE_MARKS);
    }
    let mut plain = line.to_owned();
    let mut marks =
        usize::from(is_crossed_out) + usize::from(start.starts_with(&format!("{name}.skipIf(")));
    if is_crossed_out {
        plain = plain.replacen(name, name.get(1..).unwrap_or_default(), 1);
    }
    let callee = start.split('(').next().unwrap_or_default();
    let modifiers =
        MODIFIERS.iter().filter(|mark| format!("{callee}.").contains(&format!("{mark}.")));
    for mark in modifiers {
        plain = plain.replacen(mark, "", 1);
        marks += 1;
    }
    let (plain, options) = without_arguments(plain, &OPTIONS);
    (if options > 0 { plain.replacen("{},", "", 1) } else { plain }, marks + options)
}

/// A line without the arguments or properties that begin in one of these ways, and how many it had.
fn without_arguments(mut line: String, starts: &[&str]) -> (String, usize) {
    let mut count = 0;
    // No real line has more, and each one takes a pass over it.
    while count < 100
        && let Some((before, rest)) = starts.iter().find_map(|start| {
            line.split_once(start).filter(|(before, _)| before.trim_end().ends_with(['{', ',']))
        })
    {
        let (before, after) = (before.trim_end(), after_value(rest));
        line = match after.strip_prefix(',') {
            Some(after) => format!("{before}{after}"),
            None => format!("{}{after}", before.trim_end_matches(',')),
        };
        count += 1;
    }
    (line, count)
}

/// The text from the comma or the closing bracket that ends the value at its start.
fn after_value(text: &str) -> &str {
    let (mut depth, mut quote) = (0_usize, None);
    let is_end = |&(_, c): &(usize, char)| {
        match (c, quote) {
            (_, Some(open)) => quote = Some(open).filter(|open| *open != c),
            ('"' | '\'' | '`', _) => quote = Some(c),
            (',' | ')' | ']' | '}', _) if depth == 0 => return true,
            ('(' | '[' | '{', _) => depth += 1,
            (')' | ']' | '}', _) => depth -= 1,
            _ => {}
        }
        false
    };
    text.char_indices().find(is_end).and_then(|(at, _)| text.get(at..)).unwrap_or_default()
}
