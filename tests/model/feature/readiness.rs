//! Each thing that a forge can say of an open pull request, in each kind of state that waits for one.
//!
//! None of them is kept in the record, and a push ends each. So they are side trips, and the search need not grow.

use serde_json::{Value, json};

use super::git::Method;
use super::invariants::{self, runs};
use super::world::World;

/// Returns whether this state waits for an open pull request.
pub fn check(world: &World, answer: &Value) -> Result<bool, String> {
    let Some(at) = awaited(world, answer) else { return Ok(false) };
    // In the model's configuration, only the tests of phase 1 are meant to fail.
    let are_tests_red = answer["state"]["phase"] == 1;
    for (key, value, is_trouble) in [
        ("checks", json!("failed"), !are_tests_red),
        ("review", json!("changes-requested"), true),
        ("conflicts", json!(true), true),
        ("checks", json!("passed"), false),
        ("checks", json!("pending"), false),
        ("review", json!("approved"), false),
        ("draft", json!(true), false),
        ("queued", json!(true), false),
    ] {
        let mut world = world.clone();
        let what = format!("with {key} {value}");
        let pull = &mut world.git.pulls[at];
        pull.readiness = Some((key, value, pull.head_commit.id.clone()));
        let shown = world.show(&|_| false).answer;
        let outcome = match shown["resolution"]["action"].as_str() {
            Some("resume") if is_trouble => mend(world, at),
            Some("report-and-stop") if !is_trouble && shown["help"] == answer["help"] => Ok(()),
            _ => Err(format!("the answer is {shown}")),
        };
        outcome.map_err(|why| format!("{what}: {why}"))?;
    }
    Ok(true)
}

fn awaited(world: &World, answer: &Value) -> Option<usize> {
    let reason = answer["resolution"]["reason"].as_str()?;
    let number = reason.split_once(" is open; wait")?.0.rsplit_once('#')?.1;
    number.parse::<usize>().ok().map(|number| number - 1).filter(|at| *at < world.git.pulls.len())
}

/// The printed commands lead to the branch and push the fix, and then only a merge moves on.
fn mend(mut world: World, at: usize) -> Result<(), String> {
    let answer = invariants::check(&world)?;
    let (head, base) = (world.git.pulls[at].head.clone(), world.git.pulls[at].base.clone());
    for command in runs(&answer["help"]) {
        if command.starts_with("git push") {
            if world.git.head != head {
                return Err(format!("the commands do not lead to {head}: {answer}"));
            }
            world.git.commit(world.git.tip().record.clone(), Some(head.clone()));
        }
        world.run(command)?;
    }
    let mended = world.show(&|_| false).answer;
    if awaited(&world, &mended) != Some(at) {
        return Err(format!("after the fix, {mended}"));
    }
    world.git.land(&head, &base, Method::Squash)?;
    let merged = world.show(&|_| false).answer;
    let has_moved_on =
        merged["resolution"]["action"] == "advance" || invariants::is_finished(&merged);
    if has_moved_on { Ok(()) } else { Err(format!("after the merge, {merged}")) }
}
