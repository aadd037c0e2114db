//! From a line's body to its event. The grammar is kanban-flow's.

use super::cursor::Cursor;
use super::event::*;
use crate::words::near;

/// How a body departs from the grammar, with the form that it should have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// The line is misspelt, but can mean only one thing.
    Slip(&'static str),
    Unreadable(&'static str),
    /// It is about a task, and opens like no line that is known.
    Unknown,
    /// It is about no task, and of no kind that is known. Other tools may write such lines.
    Foreign,
}

/// A kind of line about a task: how it opens, its form, and the reader of the rest.
type Form = (&'static str, &'static str, fn(&mut Cursor) -> Option<TaskEvent>);

const DISPATCHED: &str = "<task>: <seat> dispatched model=<word>[ round=<n>][ cascade=<sha>]";
const DONE: &str = "<task>: <seat> done status=<DONE|DONE_WITH_CONCERNS|NEEDS_CONTEXT|BLOCKED>";
const REVIEWED: &str =
    "<task>: code-reviewer done status=<clean|findings|DONE_WITH_CONCERNS|NEEDS_CONTEXT|BLOCKED>";
const SEAT: &str = "<task>: <seat> dispatched model=<word>, or <task>: <seat> done status=<word>";
const VERIFY: &str = "<task>: verify started, or <task>: verify done exit=<n>";
const CAP: &str = "Ruling: developer cap <old> → <new> — <cause> — cost if wrong: <text>";
const NO_STEP_UP: &str = "Note wave <w>: no step-up — <reason>";
const FREE: &str = "<subject>: <text>";

const LINES: [Form; 15] = [
    ("verify started", "<task>: verify started", |rest| {
        rest.fields([]).map(|[]| TaskEvent::VerifyStarted)
    }),
    ("verify done", "<task>: verify done exit=<n>", |rest| {
        let [exit] = rest.fields(["exit"])?;
        exit?.parse().ok().map(TaskEvent::VerifyDone)
    }),
    ("developer waits", "<task>: developer waits — <reason>", |rest| {
        let is_overlap = rest.reason()?.starts_with("Files");
        Some(TaskEvent::Waits(if is_overlap { Wait::Overlap } else { Wait::Cap }))
    }),
    ("fix queued", "<task>: fix queued — developer <task> in flight", |rest| {
        rest.reason().map(|_| TaskEvent::Waits(Wait::Cap))
    }),
    ("fix round", "<task>: fix round <n>/5 (<summary>)", |rest| {
        let round = rest.word()?;
        rest.has_slipped |= !round.ends_with("/5");
        rest.bracketed()?;
        round.split('/').next()?.parse().ok().map(TaskEvent::FixRound)
    }),
    ("cascade re-review owed", "<task>: cascade re-review owed — after <sha> of <task>", |rest| {
        rest.mark("—");
        rest.eat("after")?;
        let commit = rest.word().and_then(|word| rest.sha(word))?;
        rest.eat("of")?;
        let of = rest.task("", "")?;
        rest.end().map(|()| TaskEvent::CascadeOwed { commit, of })
    }),
    ("complete", "<task>: complete (<summary>)", |rest| {
        Some(TaskEvent::Complete(match rest.bracketed()?.split_once("superseded by ") {
            Some((_, by)) => Ending::Superseded(tokens(by).next().and_then(task_id)),
            None => Ending::Reviewed,
        }))
    }),
    ("implemented,", "<task>: implemented, test-writer seat: none, review seat: none", |rest| {
        rest.eat("test-writer seat: none, review seat: none")?;
        rest.end().map(|()| TaskEvent::Complete(Ending::Unreviewed))
    }),
    ("no test-writer", "<task>: no test-writer — <why>", |rest| {
        rest.reason().map(|_| TaskEvent::NoTestWriter)
    }),
    ("test hashes", "<task>: test hashes <file>=<git hash-object> ...", hashes),
    ("review package", "<task>: review package <sha>,<sha>", |rest| {
        rest.shas().map(TaskEvent::Package)
    }),
    ("parked", "<task>: parked — <finding> — Ruling: <why>", |rest| {
        rest.has_slipped |= !rest.reason()?.contains("Ruling: ");
        Some(TaskEvent::Parked)
    }),
    ("brief written", FREE, |_| Some(TaskEvent::Remark)),
    ("minor (deferred):", FREE, |_| Some(TaskEvent::Remark)),
    ("test dispute", FREE, |_| Some(TaskEvent::Remark)),
];

const NOTES: [Form; 8] = [
    ("commits", "Note <task>: commits <sha>,<sha>", |rest| rest.shas().map(TaskEvent::Commits)),
    ("decided", "Note <task>: decided — <what>", |rest| {
        let is_minimal_fix = Cursor::new(rest.reason()?).eat(MINIMAL_FIX).is_some();
        Some(if is_minimal_fix { TaskEvent::MinimalFix } else { TaskEvent::Decided })
    }),
    ("verify routed", "Note <task>: verify routed — <task>", |rest| {
        rest.mark("—");
        rest.has_slipped |= rest.eat("to").is_some();
        let to = rest.task("", "")?;
        rest.end().map(|()| TaskEvent::Routed(to))
    }),
    ("verify waits", "Note <task>: verify waits — <file> (<task>)", |rest| {
        let mut last = Cursor::new(rest.reason()?.rsplit(' ').next()?);
        let task = last.task("(", ")")?;
        rest.has_slipped |= last.has_slipped;
        Some(TaskEvent::VerifyWaits(task))
    }),
    ("verify rerun", "Note <task>: verify rerun — contention <signature>", |rest| {
        rest.has_slipped |= !rest.reason()?.starts_with("contention ");
        Some(TaskEvent::Rerun)
    }),
    ("reopened", "Note <task>: reopened — <testing|review|ci> <execution id>", |rest| {
        let origin = rest.reason()?.split_once(' ').map(|(origin, _)| origin);
        rest.has_slipped |= !matches!(origin, Some("testing" | "review" | "ci"));
        Some(TaskEvent::Reopened)
    }),
    ("cap reached", "Note <task>: cap reached — <failure>", |rest| {
        rest.reason().map(|_| TaskEvent::CapReached)
    }),
    ("developer seat inline", "Note <task>: developer seat inline", |rest| {
        rest.end().map(|()| TaskEvent::Inline)
    }),
];

pub fn read(body: &str) -> (Event, Option<Fault>) {
    let mut line = Cursor::new(body);
    if line.eat(CANCELLED).is_some() {
        return (Event::Cancelled, None);
    }
    let is_note = line.eat("Note").is_some();
    let mut ahead = line;
    match ahead.task("", ":") {
        Some(task) => {
            let (fact, fault) = if is_note { note(ahead) } else { fact(ahead) };
            (Event::Task(task, fact), fault)
        }
        None if is_note => item_note(line),
        None => item_line(line),
    }
}

fn note(line: Cursor) -> (TaskEvent, Option<Fault>) {
    if let Some(layouts) = layouts(line) {
        return (TaskEvent::Layouts(layouts), None);
    }
    // Free text may open with any word, so only one that a dash follows is taken for a misspelling.
    let opening = line.rest.split_once(" — ").or(line.rest.split_once(" - ")).unwrap_or_default().0;
    let meant = NOTES
        .iter()
        .find(|(own, ..)| !opening.is_empty() && strsim::osa_distance(opening.trim(), own) <= 2);
    let misspelt = meant.map(|(_, form, _)| (TaskEvent::Unreadable, Some(Fault::Unreadable(form))));
    shaped(line, &NOTES).or(misspelt).unwrap_or((TaskEvent::Remark, None))
}

fn fact(mut line: Cursor) -> (TaskEvent, Option<Fault>) {
    let without_note = Cursor { has_slipped: true, ..line };
    if let Some(read) =
        seat_line(line).or_else(|| shaped(line, &LINES)).or_else(|| shaped(without_note, &NOTES))
    {
        return read;
    }
    let first = line.word().unwrap_or_default();
    let openings = LINES.iter().filter(|(_, form, _)| *form != FREE);
    let openings =
        openings.filter_map(|(opening, form, _)| Some((opening.split(' ').next()?, *form)));
    let mut openings = Seat::NAMES
        .iter()
        .map(|seat| (*seat, SEAT))
        .chain([("reviewer", SEAT), ("verify", VERIFY)])
        .chain(openings);
    match openings.find(|(word, _)| word.len() > 4 && !near(first, [*word]).is_empty()) {
        _ if first == "unverified" => (TaskEvent::Remark, None),
        Some((_, form)) => (TaskEvent::Unreadable, Some(Fault::Unreadable(form))),
        None => (TaskEvent::Remark, Some(Fault::Unknown)),
    }
}

fn shaped(mut line: Cursor, shapes: &[Form]) -> Option<(TaskEvent, Option<Fault>)> {
    let (_, form, read) = shapes.iter().find(|(opening, ..)| line.eat(opening).is_some())?;
    Some(judged(read(&mut line), line, form, TaskEvent::Unreadable))
}

fn judged<T>(read: Option<T>, line: Cursor, form: &'static str, lost: T) -> (T, Option<Fault>) {
    match read {
        Some(read) => (read, line.has_slipped.then_some(Fault::Slip(form))),
        None => (lost, Some(Fault::Unreadable(form))),
    }
}

fn seat_line(mut line: Cursor) -> Option<(TaskEvent, Option<Fault>)> {
    let seat = Seat::ALL.iter().copied().find(|seat| line.eat(seat.name()).is_some())?;
    if line.eat("dispatched").is_some() {
        return Some(judged(dispatched(seat, &mut line), line, DISPATCHED, TaskEvent::Unreadable));
    }
    line.eat("done")?;
    let form = if seat == Seat::Reviewer { REVIEWED } else { DONE };
    Some(judged(done(seat, &mut line), line, form, TaskEvent::Unreadable))
}

fn dispatched(seat: Seat, rest: &mut Cursor) -> Option<TaskEvent> {
    let [model, round, cascade] = rest.fields(["model", "round", "cascade"])?;
    let model = model.filter(|model| !model.is_empty());
    rest.has_slipped |= model.is_none();
    let round = round.map(str::parse).transpose().ok()?;
    let cascade = match cascade {
        Some(commit) => {
            let sha = rest.sha(commit)?;
            if seat != Seat::Reviewer {
                return None;
            }
            Some(sha)
        }
        None => None,
    };
    let model = model.unwrap_or("unknown").to_owned();
    Some(TaskEvent::Dispatched(Dispatch { seat, model, round, cascade }))
}

/// Reads a `done` line. Without a status, a writer counts as done and a reviewer as having given no
/// verdict.
fn done(seat: Seat, rest: &mut Cursor) -> Option<TaskEvent> {
    let has_remark = rest.rest.contains(['(', '—', '–']) || rest.rest.contains(" - ");
    let [word] = rest.fields(["status"])?;
    let status = word.map_or((!has_remark).then_some(Status::Done), Status::named)?;
    rest.has_slipped |= word != Some(status.name());
    seat.statuses().contains(&status).then_some(TaskEvent::Done(seat, status))
}

/// A file's name may hold spaces, so each hash ends an entry.
fn hashes(rest: &mut Cursor) -> Option<TaskEvent> {
    let mut entries = Vec::new();
    let mut name = String::new();
    while let Some(word) = rest.word() {
        match word.rsplit_once('=').filter(|(_, hash)| is_sha(hash)) {
            Some((end, hash)) => entries.push((std::mem::take(&mut name) + end, rest.sha(hash)?)),
            None => name.extend([word, " "]),
        }
    }
    (name.is_empty() && !entries.is_empty()).then_some(TaskEvent::Hashes(entries))
}

/// Only the tool writes this note, so one in any other form is somebody's free text.
fn layouts(mut line: Cursor) -> Option<Vec<(String, String)>> {
    line.eat(LAYOUTS)?;
    let read = |word: &str| {
        let (hash, layout) = word.split_once('=')?;
        (is_sha(hash) && is_sha(layout)).then(|| (hash.to_owned(), layout.to_owned()))
    };
    let pairs: Option<Vec<_>> = line.rest.split_whitespace().map(read).collect();
    pairs.filter(|pairs| !pairs.is_empty())
}

fn item_note(mut line: Cursor) -> (Event, Option<Fault>) {
    if line.eat("stage:").is_some() {
        let exit =
            line.rest.split_once("verify --stage exit=").and_then(|(_, rest)| tokens(rest).next());
        return (exit.and_then(|exit| exit.parse().ok()).map_or(Event::Remark, Event::Stage), None);
    }
    match line.eat("wave").and_then(|()| line.number()) {
        Some(wave) if line.eat("no step-up").is_some() => {
            judged(line.reason().map(|_| Event::NoStepUp(wave)), line, NO_STEP_UP, Event::Remark)
        }
        _ => (Event::Remark, None),
    }
}

fn item_line(mut line: Cursor) -> (Event, Option<Fault>) {
    if line.eat("Ruling: developer cap").is_some() {
        return judged(cap(&mut line).map(Event::Cap), line, CAP, Event::Ruling);
    }
    let openings = [("Ruling:", Event::Ruling), ("Scan:", Event::Scan), ("wave", Event::Remark)];
    match openings.into_iter().find(|(opening, _)| line.eat(opening).is_some()) {
        Some((_, event)) => judged(Some(event), line, FREE, Event::Remark),
        // The scan's older form is a table.
        None if line.rest.starts_with('|') => (Event::Scan, None),
        None if line.rest.starts_with("Note:") => (Event::Remark, None),
        None => (Event::Remark, Some(Fault::Foreign)),
    }
}

fn cap(rest: &mut Cursor) -> Option<CapRuling> {
    let first = rest.number()?;
    let to = if rest.eat("→").is_some() { rest.number()? } else { first };
    rest.mark("—");
    let cause = if rest.eat("start").is_some() {
        Cause::Start
    } else if rest.eat("ceiling lowered").is_some() {
        Cause::Ceiling
    } else if rest.eat("wave").is_some() {
        Cause::CleanWave(rest.number()?)
    } else {
        let (signature, task) = rest.rest.split_once(" in ")?;
        Cause::Contention { signature: signature.to_owned(), task: task_ids(task).next()? }
    };
    (to > 0).then_some(CapRuling { to, cause })
}
