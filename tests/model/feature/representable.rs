//! Every combination of fields that a record can hold, in every world that it can meet.

use serde_json::{Value, json};

use super::FEATURE_BRANCH;
use super::git::{Git, Method, RECORD};
use super::invariants::{self, is_finished, runs};
use super::world::World;

const LAYERS: [&str; 3] = ["unit", "integration", "e2e"];
const STATUSES: [&str; 5] = ["not_started", "in_progress", "in_review", "complete", "blocked"];
const BRANCH: &str = "work";

#[derive(Clone, Copy, Debug)]
struct Fields {
    phase: usize,
    status: &'static str,
    /// One bit for each layer.
    layers: usize,
    has_branch: bool,
    has_pr: bool,
    has_baseline: bool,
    has_reason: bool,
    final_pr: &'static str,
    is_later_attempt: bool,
}

/// What has become of the branch under review, and of its pull request.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Gone,
    Empty,
    Unmerged,
    MergedLocally,
    Open,
    Merged,
    Closed,
    MergedElsewhere,
}

#[test]
fn validity_is_as_stated_and_an_invalid_record_is_never_routed() {
    let (mut valid, mut invalid) = (0, 0);
    for fields in all_fields() {
        let mut world = World { git: Git::new(false), config: "" };
        world.git.working = Some(fields.text());
        let project = json!({ "root": "", "records": [{ "path": RECORD, "text": fields.text() }] });
        let answer = world.call(json!({ "validate": [project] }), &|_| true).answer;
        let has_error =
            answer["issues"].as_array().unwrap().iter().any(|issue| issue["severity"] == "error");
        assert_eq!(!has_error, fields.is_valid(), "{fields:?}: {answer}");
        if has_error {
            assert_eq!(world.show(&|_| false).answer["code"], "invalid-record", "{fields:?}");
        }
        *(if has_error { &mut invalid } else { &mut valid }) += 1;
    }
    println!("{valid} valid and {invalid} invalid records");
    assert!(valid > 0 && invalid > 0);
}

#[test]
fn every_valid_record_has_the_stated_action_and_a_way_forward() {
    use Fate::*;
    let (mut count, mut followed) = (0, 0);
    for fields in all_fields().filter(Fields::is_valid) {
        let is_under_review = fields.has_work() || fields.is_done();
        let fates: &[_] = if is_under_review {
            &[Gone, Empty, Unmerged, MergedLocally, Open, Merged, Closed, MergedElsewhere]
        } else {
            &[Empty]
        };
        for fate in fates.iter().copied() {
            let Some(expected) = fields.action(fate) else { continue };
            let world = stage(fields, fate);
            let mut outcome = check_answer(&world.show(&|_| false).answer, expected);
            if fields.is_plain() {
                outcome = outcome.and_then(|()| follow(&world, &invariants::check(&world)?));
                followed += 1;
            }
            outcome.unwrap_or_else(|why| panic!("{why}\nfor {fields:?}, {fate:?}"));
            count += 1;
        }
    }
    println!("{count} pairs of a record and a world, {followed} of them followed through");
}

fn check_answer(answer: &Value, expected: &str) -> Result<(), String> {
    let action = if is_finished(answer) {
        "finished"
    } else {
        answer["resolution"]["action"].as_str().unwrap()
    };
    if action != expected {
        return Err(format!("expected {expected}: {answer}"));
    }
    let (help, choices) = (runs(&answer["help"]), runs(&answer["choices"]));
    let way_forward = if matches!(action, "blocked" | "stop-ask") { &choices } else { &help };
    if way_forward.is_empty() && !matches!(action, "finished" | "report-and-stop") {
        return Err(format!("a dead end: {answer}"));
    }
    Ok(())
}

fn follow(world: &World, answer: &Value) -> Result<(), String> {
    let (help, choices) = (runs(&answer["help"]), runs(&answer["choices"]));
    let mut following = world.clone();
    help.iter().try_for_each(|run| following.run(run).map(drop))?;
    choices
        .iter()
        .filter(|run| !run.contains('<'))
        .try_for_each(|run| world.clone().run(run).map(drop))
}

/// A repository whose checked-out branch has the record, and in which `fate` has come about.
fn stage(fields: Fields, fate: Fate) -> World {
    let mut git = Git::new(fate != Fate::MergedLocally && fields.final_pr != "local");
    let run =
        |git: &mut Git, command: &str| git.run(&command.split(' ').collect::<Vec<_>>()).unwrap();
    let push = |git: &mut Git| {
        if git.has_forge {
            run(git, &format!("git push -u origin {}", git.head));
        }
    };
    run(&mut git, &format!("git switch -c {FEATURE_BRANCH}"));
    push(&mut git);
    let (head, base) =
        if fields.has_work() { (BRANCH, FEATURE_BRANCH) } else { (FEATURE_BRANCH, "main") };
    if fields.has_work() && fate != Fate::Gone {
        run(&mut git, "git switch -c work");
    }
    git.working = Some(fields.text());
    git.commit(
        git.working.clone(),
        (!matches!(fate, Fate::Gone | Fate::Empty)).then(|| BRANCH.to_owned()),
    );
    push(&mut git);
    match fate {
        Fate::Gone | Fate::Empty | Fate::Unmerged => {}
        Fate::MergedLocally => git.land(head, base, Method::Squash).unwrap(),
        Fate::Open | Fate::Merged | Fate::Closed | Fate::MergedElsewhere => {
            git.open_pull(head, base).unwrap();
            match fate {
                Fate::Merged => git.land(head, base, Method::Squash).unwrap(),
                Fate::Closed => git.pulls[0].state = "closed",
                Fate::MergedElsewhere => {
                    (git.pulls[0].state, git.pulls[0].base) = ("merged", "spike".to_owned())
                }
                _ => {}
            }
        }
    }
    World { git, config: "" }
}

fn all_fields() -> impl Iterator<Item = Fields> {
    (0..8 * 5 * 8 * 3 * 32).map(|mut index: usize| {
        let mut pick = |choices: usize| {
            let digit = index % choices;
            index /= choices;
            digit
        };
        Fields {
            phase: pick(8),
            status: STATUSES[pick(5)],
            layers: pick(8),
            final_pr: ["null", "1", "local"][pick(3)],
            has_branch: pick(2) == 1,
            has_pr: pick(2) == 1,
            has_baseline: pick(2) == 1,
            has_reason: pick(2) == 1,
            is_later_attempt: pick(2) == 1,
        }
    })
}

impl Fields {
    fn text(&self) -> String {
        let layers: Vec<_> =
            (0..3).filter(|bit| self.layers & 1 << bit != 0).map(|bit| LAYERS[bit]).collect();
        let optional = [
            (self.has_branch, "active_branch: work\n"),
            (self.has_pr, "active_pr: 1\n"),
            (self.has_baseline, "test_baseline_commit: c0000000\n"),
            (self.has_reason, "blocked_reason: stuck\n"),
        ];
        let optional: String =
            optional.into_iter().filter(|(is_set, _)| *is_set).map(|(_, line)| line).collect();
        let Self { phase, status, final_pr, .. } = self;
        let restarts = u32::from(self.is_later_attempt);
        format!(
            "---\nschema_version: 1\nid: F\nfeature_branch: {FEATURE_BRANCH}\nlayers: [{}]\nphase: {phase}\nround: {}\n\
             phase_status: {status}\n{optional}final_pr: {final_pr}\nrestarts: {restarts}\n---\n",
            layers.join(", "),
            restarts + 1,
        )
    }

    fn has_work(&self) -> bool {
        matches!(self.status, "in_progress" | "in_review")
    }

    fn is_done(&self) -> bool {
        self.phase == 6 && self.status == "complete"
    }

    /// Outages and commands cost twenty calls more, so they leave out what cannot change a command:
    /// a stray reason or final PR, and mixtures of layers.
    fn is_plain(&self) -> bool {
        matches!(self.layers, 0 | 7)
            && self.has_reason == (self.status == "blocked")
            && (self.final_pr == "null" || self.is_done())
    }

    /// The rules, stated a second time and without the production code.
    fn is_valid(&self) -> bool {
        let is_run = self.phase <= 6
            && (!(2..=4).contains(&self.phase) || self.layers & 1 << (self.phase - 2) != 0);
        let fits_status = match self.status {
            "not_started" | "complete" => !self.has_branch && !self.has_pr,
            "blocked" => self.has_reason,
            _ => self.has_branch,
        };
        self.is_done() || (is_run && fits_status && (self.phase <= 1 || self.has_baseline))
    }

    /// The routing table, likewise. `None` where the record and the fate cannot go together.
    fn action(&self, fate: Fate) -> Option<&'static str> {
        use Fate::*;
        let names_pr = if self.is_done() { self.final_pr == "1" } else { self.has_pr };
        let has_pull = matches!(fate, Open | Merged | Closed | MergedElsewhere);
        let merged = if self.is_done() { "finished" } else { "advance" };
        Some(match (self.status, fate) {
            ("not_started", _) => "start",
            ("blocked", _) => "blocked",
            ("complete", _) if !self.is_done() => "advance",
            _ if has_pull && self.final_pr == "local" => return None,
            ("complete", MergedLocally) => merged,
            _ if names_pr && !has_pull => "stop-ask",
            (_, Open) => "report-and-stop",
            (_, Closed) => "blocked",
            (_, MergedElsewhere) => "stop-ask",
            (_, Merged | MergedLocally) => merged,
            ("complete", _) if self.final_pr == "null" => "start",
            ("complete", _) => "report-and-stop",
            (_, Gone) => "stop-ask",
            ("in_progress", _) => "resume",
            _ => "report-and-stop",
        })
    }
}
