//! A verify log: one block for each run, and the signs of contention in it.

use super::Item;
use crate::api::facts::{Asked, if_known};
use crate::document::Content;
use crate::workflow::Context;
use crate::workflow::task_loop::ledger::stamp::{self, Instant};

/// The stage gate's log has this name in place of a task's id.
pub const STAGE: &str = "stage";
const HEADING: &str = "## kf verify ";

/// The first of these that an output holds is its signature.
const SIGNATURES: [&str; 9] = [
    "EADDRINUSE",
    "index.lock",
    "database is locked",
    "SQLITE_BUSY",
    "Lock wait timeout exceeded",
    "ETIMEDOUT",
    "ECONNREFUSED",
    "Test timed out",
    "Hook timed out",
];

#[derive(Clone, Copy)]
pub struct Block {
    pub time: Instant,
    pub exit: u32,
    /// An index into the signatures.
    sign: Option<usize>,
}

impl Block {
    pub fn signature(&self) -> Option<&'static str> {
        SIGNATURES.get(self.sign?).copied()
    }
}

impl Item<'_> {
    pub fn log_of(&self, task: &str) -> String {
        self.file_of(task, "verify.log")
    }

    /// A log that cannot be read has no blocks, which makes a failed verify run again.
    pub fn verify_runs(&self, task: &str, cx: &Context) -> Asked<Vec<Block>> {
        let log = if_known(cx.facts.read_file(&self.log_of(task)))?;
        let mut blocks = Vec::new();
        for line in log.iter().flat_map(Content::lines) {
            match (heading(line), blocks.last_mut()) {
                (Some(block), _) => blocks.push(block),
                (None, Some(Block { sign, .. })) => {
                    *sign = sign.iter().copied().chain(sign_in(line)).min()
                }
                (None, None) => {}
            }
        }
        Ok(blocks)
    }
}

fn heading(line: &str) -> Option<Block> {
    let (time, exit) =
        line.trim_start_matches('\u{feff}').strip_prefix(HEADING)?.split_once(" exit=")?;
    Some(Block { time: stamp::parse(time)?, exit: exit.trim().parse().ok()?, sign: None })
}

fn sign_in(line: &str) -> Option<usize> {
    SIGNATURES.iter().position(|signature| line.contains(signature))
}

pub fn shows_contention(line: &str) -> bool {
    sign_in(line).is_some()
}

/// Finds the block of the run between two ledger lines, which is the first one timed after the
/// start. A block from the same second as the start may belong to the previous run, so it counts
/// only if no other fits.
pub fn block_of(blocks: &[Block], start: Option<Instant>, end: Option<Instant>) -> Option<Block> {
    let Some(start) = start else { return blocks.last().copied() };
    let later = blocks.iter().find(|block| block.time > start);
    let in_time = later.filter(|block| end.is_none_or(|end| block.time <= end));
    in_time.or_else(|| blocks.iter().rfind(|block| block.time == start)).or(later).copied()
}

/// Renders a block so that no line of a command's output can pass for a heading.
pub fn render(now: &str, exit: u32, lines: &[String]) -> String {
    let mut block = format!("{HEADING}{now} exit={exit}\n");
    for line in lines.iter().flat_map(|text| text.lines()) {
        let indent = if line.contains(HEADING) { "  " } else { "" };
        block.extend([indent, &line.replace('\0', ""), "\n"]);
    }
    block
}
