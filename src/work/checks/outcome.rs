//! What came of running one check.

use super::junit::{self, Project};
use crate::api::config::Config;
use crate::api::{CommandRun, Content};
use crate::words::named;
use crate::work::contract::is_test;

/// More failures than this are counted and not named, so only a waiver of their check excuses them.
const MAX_NAMED: usize = 2000;

/// The shell's exit codes for a program that it cannot find or start.
const NOT_STARTED: [i32; 2] = [126, 127];
const PROGRAM_MISSING: &str = "a program is missing";
const ERROR_LINES: &str = "error lines: ";

/// vitest leaves errors outside any test out of its report, where an inherited failure would hide them.
const UNHANDLED_ERRORS: &str = "Unhandled Errors";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub check: String,
    pub command: String,
    /// `None` if it was killed.
    pub exit: Option<i32>,
    pub tenths_of_a_second: u32,
    /// `None` if the check has no report.
    pub report: Option<Result<Counts, ReportFault>>,
    /// Whether the shell could not find a program. A package manager hides the exit code that says so.
    pub lacks_a_program: bool,
    /// How many lines of its output speak of errors, if it has failed with no report.
    pub error_lines: usize,
    pub failing: Vec<String>,
    /// The files with frozen tests that the report has nothing from.
    pub absent: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub tests: usize,
    pub failed: usize,
    pub skipped: usize,
}

named! {
    ReportFault {
        Missing = "no new report",
        Unreadable = "unreadable report",
    }
}

/// How a check has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Passed,
    /// The tests in `failing` have failed, and nothing else is known to have.
    TestsFailed,
    /// A check that has no report has failed.
    Failed,
    /// The run says nothing about the work, for this reason, so it is never debt.
    Broken(&'static str),
}

impl Outcome {
    /// `awaited` has the files whose tests must be in the report.
    pub fn of(
        check: &str,
        has_report: bool,
        awaited: &[&str],
        run: &CommandRun,
        config: &Config,
    ) -> Self {
        let is_test = &|path: &str| is_test(path, config);
        let project = Project { dir: run.dir.as_deref().unwrap_or_default(), is_test };
        let (mut failing, mut absent) = (Vec::new(), Vec::new());
        let report = has_report.then(|| {
            let mut report = read_report(run, &project)?;
            absent.extend(
                awaited
                    .iter()
                    .filter(|file| report.lacks(file, &project))
                    .map(|file| (*file).to_owned()),
            );
            if run.exit != Some(0) && run.output.contains(&format!("⎯ {UNHANDLED_ERRORS} ⎯")) {
                report.failing.push(UNHANDLED_ERRORS.to_owned());
            }
            let failed = report.failing.len();
            failing.extend(report.failing.into_iter().take(MAX_NAMED));
            Ok(Counts { tests: report.tests, failed, skipped: report.skipped })
        });
        // Runners report in the order in which their workers finish.
        failing.sort();
        let unexplained = if report.is_none() && run.exit != Some(0) { &run.output } else { "" };
        let lacks_a_program = unexplained.lines().any(is_not_found);
        let error_lines =
            unexplained.lines().filter(|line| !lacks_a_program && is_about_an_error(line));
        Self {
            check: check.to_owned(),
            command: run.command.clone(),
            exit: run.exit,
            tenths_of_a_second: run.ms.unwrap_or_default().div_ceil(100),
            lacks_a_program,
            error_lines: error_lines.count(),
            report,
            failing,
            absent,
        }
    }

    pub fn ending(&self) -> Ending {
        match (self.exit, self.report) {
            (None, _) => Ending::Broken("ran past its `timeout`, or was killed"),
            (Some(exit), _) if NOT_STARTED.contains(&exit) || self.lacks_a_program => {
                Ending::Broken("needs a program that is not installed, or cannot be run")
            }
            (_, Some(Err(ReportFault::Missing))) => Ending::Broken("wrote no new report"),
            (_, Some(Err(ReportFault::Unreadable))) => {
                Ending::Broken("wrote a report that is not JUnit XML in UTF-8, of up to 16 MiB")
            }
            (_, Some(Ok(counts))) if counts.failed > self.failing.len() => {
                Ending::Broken("has more failing tests than a record can name")
            }
            (_, Some(Ok(counts))) if counts.failed > 0 => Ending::TestsFailed,
            (Some(0), _) => Ending::Passed,
            (_, Some(Ok(_))) => Ending::Broken("failed, though its report has no failure"),
            (_, None) => Ending::Failed,
        }
    }

    pub fn counts(&self) -> Option<Counts> {
        self.report?.ok()
    }

    /// Whether it differs from another run in its time alone.
    pub fn repeats(&self, other: &Self) -> bool {
        *self == Self { tenths_of_a_second: self.tenths_of_a_second, ..other.clone() }
    }

    /// The exit code, the time and the counts, as the log and the answers give them.
    pub fn detail(&self) -> String {
        let exit = self.exit.map_or("killed".to_owned(), |exit| format!("exit {exit}"));
        let tenths = self.tenths_of_a_second;
        let counts = match self.report {
            None if self.lacks_a_program => format!("; {PROGRAM_MISSING}"),
            None if self.error_lines > 0 => format!("; {ERROR_LINES}{}", self.error_lines),
            None => String::new(),
            Some(Err(fault)) => format!("; {}", fault.name()),
            Some(Ok(Counts { tests, failed, skipped })) => {
                let noun = if tests == 1 { "test" } else { "tests" };
                format!("; {tests} {noun}; {failed} failed; {skipped} skipped")
            }
        };
        format!("{exit}; {}.{} s{counts}", tenths / 10, tenths % 10)
    }

    /// Reads what [`Self::detail`] has written.
    pub fn from_detail(check: &str, command: &str, detail: &str) -> Option<Self> {
        let parts: Vec<_> =
            detail.split(';').map(str::trim).filter(|part| !part.is_empty()).collect();
        let [exit, time, report @ ..] = parts.as_slice() else { return None };
        let count = |part: &str, noun: &str| part.strip_suffix(noun)?.trim().parse().ok();
        let error_lines = report.first().and_then(|part| part.strip_prefix(ERROR_LINES));
        Some(Self {
            check: check.to_owned(),
            command: command.to_owned(),
            exit: if *exit == "killed" {
                None
            } else {
                Some(exit.strip_prefix("exit ")?.parse().ok()?)
            },
            tenths_of_a_second: time.strip_suffix(" s")?.replace('.', "").parse().ok()?,
            report: match report {
                [] | [PROGRAM_MISSING] => None,
                [_] if error_lines.is_some() => None,
                [tests, failed, skipped] => Some(Ok(Counts {
                    tests: count(tests.trim_end_matches('s'), "test")?,
                    failed: count(failed, "failed")?,
                    skipped: count(skipped, "skipped")?,
                })),
                _ => Some(Err(ReportFault::named(&report.concat())?)),
            },
            lacks_a_program: report == [PROGRAM_MISSING],
            error_lines: error_lines.map_or(Some(0), |count| count.parse().ok())?,
            failing: Vec::new(),
            absent: Vec::new(),
        })
    }
}

fn read_report(run: &CommandRun, project: &Project) -> Result<junit::Report, ReportFault> {
    match &run.report {
        None => Err(ReportFault::Missing),
        Some(Content::Text(xml)) => junit::read(xml, project).ok_or(ReportFault::Unreadable),
        Some(Content::Unreadable(_)) => Err(ReportFault::Unreadable),
    }
}

/// A line such as `sh: 1: eslint: not found`.
fn is_not_found(line: &str) -> bool {
    let shell = line.split(':').next().unwrap_or_default();
    matches!(shell.rsplit('/').next(), Some("sh" | "bash"))
        && line.trim_end().ends_with(" not found")
}

/// Compilers, linters and test runners print such a line for each fault. A test that passes may have those words in its name.
fn is_about_an_error(line: &str) -> bool {
    let line = line.trim_start().to_lowercase();
    let has_passed = ["✓", "✔", "√", "ok ", "pass"].iter().any(|mark| line.starts_with(mark));
    !has_passed && ["error", "fail", "not ok", "✖", "✕"].iter().any(|word| line.contains(word))
}

/// The output without the frames of stack traces that are in Node itself or in a dependency.
pub fn without_foreign_frames(output: &str) -> String {
    let is_foreign = |line: &&str| {
        line.trim_start().starts_with("at ")
            && (line.contains("node:") || line.contains("node_modules"))
    };
    output.split_inclusive('\n').filter(|line| !is_foreign(line)).collect()
}

/// The last characters of what a command printed.
pub fn end_of(output: &str, characters: usize) -> &str {
    let text = output.trim_end();
    let start = text.char_indices().rev().nth(characters.saturating_sub(1)).map_or(0, |(at, _)| at);
    text.get(start..).unwrap_or(text)
}

/// The output up to where a tail of this many characters would start just before the last heading for a test.
pub fn cut_after<'o>(output: &'o str, test: &str, characters: usize) -> &'o str {
    let title = test.rsplit(junit::JOINT).next().unwrap_or(test);
    let Some(heading) = output.rfind(&format!("{title}\n")) else { return output };
    let mut ends = output.char_indices().map(|(end, _)| end).filter(|end| *end >= heading);
    ends.nth(characters * 9 / 10).and_then(|end| output.get(..end)).unwrap_or(output)
}
