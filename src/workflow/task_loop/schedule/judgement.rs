//! What the controller must rule on, and the lines that close each question.

use crate::words::{short_hash, some_of};
use crate::workflow::task_loop::ledger::event::{MINIMAL_FIX, Seat, Status};
use crate::workflow::task_loop::ledger::{At, Entry};

pub struct Judgement {
    pub rule: &'static str,
    pub reason: String,
    pub closes: String,
    /// The usual way to close it.
    pub closing: Closing,
}

pub enum Closing {
    Lines(Vec<String>),
    /// The question is closed by dispatching this seat, once the gate allows it.
    Dispatch(Seat),
    Repair(At),
    /// The line depends on the ruling.
    Open,
}

impl Judgement {
    fn new(rule: &'static str, reason: impl Into<String>, line: String) -> Self {
        Self {
            rule,
            reason: reason.into(),
            closes: line.clone(),
            closing: Closing::Lines(vec![line]),
        }
    }

    fn or(self, line: &str) -> Self {
        Self { closes: format!("{}, or {line}", self.closes), ..self }
    }

    fn by_dispatch(rule: &'static str, reason: impl Into<String>, task: &str, seat: Seat) -> Self {
        Self { closing: Closing::Dispatch(seat), ..Self::new(rule, reason, dispatched(task, seat)) }
    }

    pub fn scan() -> Self {
        let reason = "look for tasks that contradict each other or any Global Constraints in the plan; write `Scan: clean`, or a `Scan:` line and a `Ruling:` for each conflict";
        Self {
            closes: "Scan: …".to_owned(),
            ..Self::new("Conflict scan", reason, "Scan: clean".to_owned())
        }
    }

    pub fn config(error: &str) -> Self {
        let reason = "the configuration is invalid, so the ceiling reads 1; mend it, or quote the error in a ruling and tell the person";
        let line =
            format!("Ruling: one developer at a time — {error} — cost if wrong: a slower run");
        Self::new("Invalid config", reason, line)
    }

    pub fn removed(task: &str) -> Self {
        Self::new(
            "Removed task",
            "the plan no longer has this task; say what became of its work",
            decided(task),
        )
    }

    pub fn unreadable(entry: &Entry) -> Self {
        let at = entry.at;
        let flaw = entry.flaw.map(|flaw| flaw.describe()).unwrap_or_default();
        let closes = format!("line {at}, repaired");
        Self {
            rule: "Unreadable line",
            reason: format!("line {at} {flaw}"),
            closes,
            closing: Closing::Repair(at),
        }
    }

    pub fn doubt(task: &str, seat: Seat, status: Status) -> Self {
        let rule = status.name();
        let name = seat.name();
        let again = |reason| Self::by_dispatch(rule, reason, task, seat);
        match status {
            Status::Concerns if seat == Seat::Reviewer => {
                let reason = "the code-reviewer has concerns and no verdict; rule on them, and it is then dispatched again";
                Self::new(rule, reason, decided(task)).or(&dispatched(task, seat))
            }
            Status::Concerns => {
                let reason = format!("read the {name}'s concerns; one about correctness or scope goes back to it, and a note goes on as DONE");
                Self::new(rule, reason, decided(task)).or(&dispatched(task, seat))
            }
            Status::Blocked if seat == Seat::Developer => {
                again("change the context, the model or the task, and dispatch it again; a test dispute goes to the test-writer, and a commit that it made is noted".to_owned())
                    .or(&commits(task))
                    .or(&decided(task))
            }
            _ => again(format!("give the {name} what it lacks and dispatch it again, never unchanged")).or(&decided(task)),
        }
    }

    pub fn commit_missing(task: &str, is_fix: bool) -> Self {
        let reason =
            "the developer is done and no commit is on record; name its commits, or send it back";
        let judgement = Self::new("Commit missing", reason, commits(task))
            .or(&dispatched(task, Seat::Developer));
        if is_fix { judgement.or(&decided(task)) } else { judgement }
    }

    pub fn drift(task: &str, commit: &str) -> Self {
        let reason = format!(
            "the lost developer reported {}, which is newer than its dispatch; see whether the work is whole",
            short_hash(commit)
        );
        Self::new("Drift", reason, format!("{task}: developer done status=DONE"))
            .or(&dispatched(task, Seat::Developer))
    }

    pub fn tampered(task: &str, files: &[String]) -> Self {
        let files = some_of(files.iter().map(String::as_str));
        let reason = format!(
            "the task's commit does not have {files} as hashed; that is a test dispute, for the test-writer"
        );
        Self::by_dispatch("Test hashes", reason, task, Seat::TestWriter).or(&decided(task))
    }

    pub fn bad_call(task: &str, code: u32, lacking: &[String]) -> Self {
        let mut reason = format!(
            "verify exited {code}, so nothing was checked; mend the call, or report an error of the tool to the person"
        );
        if !lacking.is_empty() {
            reason += &format!("; git's log lacks {}", some_of(lacking.iter().map(String::as_str)));
        }
        Self::new("Exit 3", reason, decided(task))
    }

    pub fn breaker(task: &str, has_minimal_fix: bool) -> Self {
        let lines = vec![format!("{task}: parked — <finding> — Ruling: <why>"), decided(task)];
        let reason =
            "five rounds have left findings open; park each with a ruling, and discard none";
        let parking = Self {
            rule: "Breaker",
            reason: reason.to_owned(),
            closes: lines.join(" with "),
            closing: Closing::Lines(lines),
        };
        if has_minimal_fix {
            parking.or(&format!("Note {task}: decided — {MINIMAL_FIX}: <change>"))
        } else {
            parking
        }
    }

    pub fn stage_failed() -> Self {
        let reason = "the stage gate failed; reopen the task whose Files hold the failure, or if the cause lay outside the work, run the gate again";
        Self::new("Stage gate", reason, "Note <task>: reopened — testing stage-01".to_owned())
    }
}

fn decided(task: &str) -> String {
    format!("Note {task}: decided — <what>")
}

pub fn commits(task: &str) -> String {
    format!("Note {task}: commits <shas>")
}

pub fn hashes(task: &str) -> String {
    format!("{task}: test hashes <file>=<hash>")
}

fn dispatched(task: &str, seat: Seat) -> String {
    format!("{task}: {} dispatched model=<model>", seat.name())
}
