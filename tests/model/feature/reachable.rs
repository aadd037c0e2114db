//! Breadth first through everything that an agent, a person and the forge can do after `init`.
//!
//! A failure prints the shortest way to it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use serde_json::Value;

use super::git::{Branches, Git, Method};
use super::invariants::{self, is_finished, runs};
use super::world::World;
use super::{FEATURE_BRANCH, commits, readiness};
use crate::paths::Shortest;

/// One phase of each sort: first, baseline, a layer that runs, one that is skipped, and last.
pub const CONFIG: &str =
    "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]";

const MAX_MOVES: usize = 45;

#[derive(Clone)]
struct Node {
    world: World,
    trail: Vec<String>,
    /// Every write so far, with the attempt that it led to.
    writes: Vec<(String, String)>,
}

/// A move's name, whether it makes progress as opposed to trouble, and its commands.
struct Move(String, bool, Vec<String>);

#[test]
fn with_a_forge() {
    explore(true);
}

#[test]
fn with_git_alone() {
    explore(false);
}

fn beginning(has_forge: bool) -> Node {
    let mut world = World { git: Git::new(has_forge), config: CONFIG };
    world.run("handoff init F --layers unit").unwrap();
    Node { world, trail: Vec::new(), writes: Vec::new() }
}

fn explore(has_forge: bool) {
    let mut ids = HashMap::from([(key(&beginning(has_forge).world), 0)]);
    let (mut queue, mut shortest) = (VecDeque::from([(0, beginning(has_forge))]), Shortest::new());
    let (mut trails, mut finished) = (BTreeMap::new(), Vec::new());
    let mut leads_here: HashMap<usize, Vec<usize>> = HashMap::new();
    let (mut actions, mut replayed) = (BTreeSet::new(), HashSet::new());
    let (first, mut judged) = (beginning(has_forge).world.git.working.unwrap(), HashSet::new());
    let (mut waited, mut has_tried_readiness) = (HashSet::new(), false);

    while let Some((id, node)) = queue.pop_front() {
        let answer = invariants::check(&node.world).unwrap_or_else(|why| fail(&node, &why));
        refuse_late_replays(&node, &answer, &mut replayed).unwrap_or_else(|why| fail(&node, &why));
        let record = masked(node.world.git.working.as_deref());
        if is_at_latest(&answer) && !is_finished(&answer) && judged.insert(record) {
            commits::check(&node.world, &answer, &first).unwrap_or_else(|why| fail(&node, &why));
        }
        if waited.insert((waiting_at(&node.world, &answer), runs(&answer["help"]).len())) {
            has_tried_readiness |=
                readiness::check(&node.world, &answer).unwrap_or_else(|why| fail(&node, &why));
        }
        actions.insert(answer["resolution"]["action"].as_str().unwrap().to_owned());
        shortest.offer(&answer, || node.trail.clone());
        finished.extend(is_finished(&answer).then_some(id));
        for Move(name, is_progress, commands) in moves(&node.world, &answer) {
            let mut next = node.clone();
            next.trail.push(format!("{name}: {}", commands.join("\n  ")));
            for command in &commands {
                play(&mut next, command).unwrap_or_else(|why| fail(&next, &why));
            }
            let fresh = ids.len();
            let to = *ids.entry(key(&next.world)).or_insert(fresh);
            leads_here.entry(to).or_default().extend(is_progress.then_some(id));
            queue.extend((to == fresh).then_some((to, next)));
        }
        if node.trail.len() > MAX_MOVES {
            fail(&node, "the space does not close: some move can be made again and again");
        }
        trails.insert(id, node.trail);
    }

    assert_eq!(has_tried_readiness, has_forge);
    println!("{} states, {} finished, {} late replays", ids.len(), finished.len(), replayed.len());
    while let Some(id) = finished.pop() {
        if trails.remove(&id).is_some() {
            finished.extend(leads_here.remove(&id).unwrap_or_default());
        }
    }
    if let Some(trail) = trails.values().next() {
        panic!("a dead end after:\n{}", trail.join("\n"));
    }
    assert_eq!(
        Vec::from_iter(actions),
        ["advance", "blocked", "report-and-stop", "resume", "start", "stop-ask"]
    );
    shortest.publish(if has_forge { "feature-forge" } else { "feature-git" }, |trail| {
        let mut node = beginning(has_forge);
        for command in trail.iter().flat_map(|step| step.split_once(": ").unwrap().1.lines()) {
            play(&mut node, command.trim_start()).unwrap();
        }
        node.world.show(&|_| false);
    });
}

fn moves(world: &World, answer: &Value) -> Vec<Move> {
    let (git, state) = (&world.git, &answer["state"]);
    let help: Vec<String> = runs(&answer["help"]).into_iter().map(str::to_owned).collect();
    let mut moves = Vec::new();
    let mut add = |name: &str, is_progress, commands: &[String]| {
        moves.push(Move(name.to_owned(), is_progress, commands.to_vec()))
    };
    if is_finished(answer) {
        return moves;
    }

    add("follow help", true, &help);
    for cut in 1..help.len() {
        add("lose the session", false, &help[..cut]);
    }
    // A pull request without work can be merged in every attempt, and is restarted from only once.
    let is_idle_again = answer["resolution"]["reason"].as_str().unwrap().contains("only records")
        && (state["restarts"] != 0 || state["round"] != 1);
    for choice in runs(&answer["choices"]).into_iter().filter(|choice| !choice.contains('<')) {
        if !(is_idle_again && choice.contains(" restart ")) {
            add("choose", true, &[choice.to_owned()]);
        }
    }
    let branch = state["active_branch"].as_str();
    if branch == Some(&git.head) && !git.tip().work.contains(&git.head) {
        match answer["resolution"]["action"].as_str() {
            Some("resume") => add("work", true, &["!work".to_owned()]),
            Some("advance") if state["restarts"] == 0 && state["round"] == 1 => {
                add("work after the merge", false, &["!work".to_owned()])
            }
            _ => {}
        }
    }

    let is_final = state["phase"] == 4 && state["phase_status"] == "complete";
    let delivery = if is_final {
        Some((FEATURE_BRANCH, "main"))
    } else {
        branch.map(|branch| (branch, FEATURE_BRANCH))
    };
    let has_open_pull =
        |head| git.pulls.iter().any(|pull| pull.head == head && pull.state == "open");
    if let Some((head, base)) = delivery {
        let is_new = |tip: &std::rc::Rc<super::git::Commit>| match is_final {
            true => tip.record.as_ref().is_some_and(|text| text.contains("status: complete")),
            false => tip.work.contains(head) && !git.local[base].work.contains(head),
        };
        let can_merge = if git.has_forge {
            has_open_pull(head)
        } else {
            git.is_clean() && git.local.get(head).is_some_and(is_new)
        };
        if can_merge {
            for method in ["merge", "squash", "rebase"] {
                add("a person merges", true, &[format!("!{method} {head} {base}")]);
            }
        }
    }

    if git.is_clean() {
        let old =
            git.local.keys().find(|name| name.starts_with("F-") && Some(name.as_str()) != branch);
        for name in ["main", FEATURE_BRANCH].into_iter().chain(old.map(String::as_str)) {
            if git.local.contains_key(name) && name != git.head {
                add("wander", false, &[format!("git switch {name}")]);
            }
        }
    }
    // Trouble that needs a restart comes once, and a new round once, so that the space is finite.
    let is_at_latest = is_at_latest(answer);
    if state["restarts"] == 0 && state["round"] == 1 {
        if let Some((head, _)) = delivery.filter(|(head, _)| has_open_pull(head)) {
            add("a person closes the PR", false, &[format!("!close {head}")]);
        }
        // Until phase 0 is merged its branch has the only copy, and without that the feature would begin anew.
        let is_kept = |gone: &str| {
            git.local
                .iter()
                .chain(&git.server)
                .any(|(name, tip)| name != gone && tip.record.is_some())
        };
        if let Some(branch) = branch.filter(|branch| {
            *branch != git.head
                && git.local.contains_key(*branch)
                && !has_open_pull(branch)
                && is_kept(branch)
        }) {
            add("the branch vanishes", false, &[format!("!vanish {branch}")]);
        }
        let changes =
            runs(&answer["choices"]).into_iter().find(|choice| choice.contains(" changes "));
        if let Some(choice) =
            changes.filter(|_| state["phase"] == 0 && state["changes_requested"].is_null())
        {
            add("a person asks for changes", false, &[choice.to_owned()]);
        }
        if is_at_latest && answer["resolution"]["action"] == "resume" {
            add("block", false, &["handoff set F --status blocked --reason stuck".to_owned()]);
        }
        if is_at_latest
            && state["phase"] == 2
            && matches!(answer["resolution"]["action"].as_str(), Some("start" | "resume"))
        {
            let command = "handoff set F --phase 1 --round 2 --status not_started --clear baseline --clear-evidence --if r1p2";
            add("new round", false, &[command.to_owned()]);
        }
    }
    moves
}

/// Two states wait alike if they have the same reason, phase, status and checked-out branch. With `STRESS`, the rest of
/// the record counts too.
fn waiting_at(world: &World, answer: &Value) -> String {
    let reason = answer["resolution"]["reason"].as_str().unwrap().replace(char::is_numeric, "");
    let (phase, status) = (&answer["state"]["phase"], &answer["state"]["phase_status"]);
    let rest = std::env::var_os("STRESS").map(|_| masked(world.git.working.as_deref()));
    format!("{reason} {phase} {status} {} {rest:?}", world.git.head)
}

fn is_at_latest(answer: &Value) -> bool {
    !answer["resolution"]["reason"].as_str().unwrap().contains("(record ")
}

/// A command that starts with `!` is something that happens, not something printed.
fn play(node: &mut Node, command: &str) -> Result<(), String> {
    let git = &mut node.world.git;
    match command.split(' ').collect::<Vec<_>>().as_slice() {
        ["!work"] => git.commit(git.tip().record.clone(), Some(git.head.clone())),
        ["!merge", head, base] => git.land(head, base, Method::Merge)?,
        ["!squash", head, base] => git.land(head, base, Method::Squash)?,
        ["!rebase", head, base] => git.land(head, base, Method::Rebase)?,
        ["!close", head] => {
            git.pulls
                .iter_mut()
                .filter(|pull| pull.head == *head && pull.state == "open")
                .for_each(|pull| pull.state = "closed");
        }
        ["!vanish", branch] => {
            for branches in [&mut git.local, &mut git.fetched, &mut git.server] {
                branches.remove(*branch);
            }
            // A clone notices through `git fetch --prune`, which brings the other branches too.
            git.run(&["git", "fetch", "origin"])?;
        }
        _ => {
            let writes = node.world.run(command)?;
            let led_to = attempt(node.world.git.working.as_deref().unwrap_or_default());
            node.writes.extend(writes.into_iter().map(|write| (write, led_to.clone())));
        }
    }
    Ok(())
}

/// Invariant 6: once the work is in another attempt, an old command is refused wherever it is run.
fn refuse_late_replays(
    node: &Node,
    answer: &Value,
    seen: &mut HashSet<String>,
) -> Result<(), String> {
    let state = &answer["state"];
    let now = format!("{} {} {}", state["phase"], state["round"], state["restarts"]);
    let here = masked(node.world.git.working.as_deref());
    let is_late = |led_to: &String| {
        let order = |attempt: &str| attempt.split(' ').map(str::to_owned).collect::<Vec<_>>();
        let (then, now) = (order(led_to), order(&now));
        // A vanished branch can take the only copy of a later attempt with it.
        (&then[1], &then[0], &then[2]) < (&now[1], &now[0], &now[2])
    };
    for (write, _) in
        node.writes.iter().filter(|(write, led_to)| write.contains("--if") && is_late(led_to))
    {
        let shape: Vec<_> = write
            .split(' ')
            .filter(|word| !word.starts_with("c0") && word.parse::<u32>().is_err())
            .collect();
        if seen.insert(format!("{shape:?}{here}{now}")) {
            let replay =
                node.world.try_write(&write.split(' ').collect::<Vec<_>>(), &|_| false).answer;
            if replay.get("error").is_none() {
                return Err(format!(
                    "invariant 6: the late replay of `{write}` was accepted: {replay}"
                ));
            }
        }
    }
    Ok(())
}

fn attempt(record: &str) -> String {
    let value =
        |key: &str| record.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
    format!("{} {} {}", value("phase: "), value("round: "), value("restarts: "))
}

/// Two worlds are one state if they differ only in hashes, PR numbers, logs and finished attempts.
fn key(world: &World) -> String {
    let git = &world.git;
    let records =
        git.local.values().chain(git.fetched.values()).filter_map(|tip| tip.record.as_ref());
    let order = |record: &&String| {
        let parts: Vec<_> = attempt(record).split(' ').map(str::to_owned).collect();
        (parts[1].clone(), parts[0].clone(), parts[2].clone())
    };
    let (round, phase, restarts) =
        records.chain(&git.working).map(|record| order(&record)).max().unwrap_or_default();
    let suffix = |mark: &str, count: &str, first: &str| {
        if count == first { String::new() } else { format!("-{mark}{count}") }
    };
    let name = ["plan", "tests", "unit", "e2e", "docs"][phase.parse::<usize>().unwrap_or_default()];
    let current =
        format!("F-{phase}-{name}{}{}", suffix("r", &round, "1"), suffix("t", &restarts, "0"));
    let now = format!("{phase} {round} {restarts}");
    let brief = |record: Option<&str>| match record {
        Some(record) if attempt(record) != now => "older".to_owned(),
        record => masked(record),
    };

    let names = ["main", FEATURE_BRANCH, &current];
    let describe = |branches: &Branches| {
        names.map(|name| {
            branches
                .get(name)
                .map(|tip| (brief(tip.record.as_deref()), tip.work.contains(&current)))
        })
    };
    let in_step = names.map(|name| {
        let (local, server) = git.local.get(name).zip(git.server.get(name))?;
        Some((
            local.contains(server),
            server.contains(local),
            git.fetched.get(name).map(|tip| tip.id == server.id),
        ))
    });
    let pulls: Vec<_> = git
        .pulls
        .iter()
        .filter(|pull| names.contains(&pull.head.as_str()))
        .map(|pull| (&pull.head, pull.state))
        .collect();
    let head = names.iter().position(|name| *name == git.head);
    let branches = [&git.local, &git.server].map(describe);
    // Each method leaves other evidence, and without a forge that is all there is to go by.
    let methods = if git.has_forge { [None; 3] } else { names.map(|name| git.merged_by.get(name)) };
    format!(
        "{now} {head:?} {} {} {branches:?} {in_step:?} {pulls:?} {methods:?}",
        git.is_clean(),
        brief(git.working.as_deref())
    )
}

fn masked(record: Option<&str>) -> String {
    let frontmatter = record.and_then(|record| record.split("---").nth(1)).unwrap_or_default();
    let is_opaque =
        |line: &str| !line.ends_with("null") && (line.ends_with('"') || line.contains("_pr: "));
    frontmatter
        .lines()
        .map(|line| if is_opaque(line) { line.split(':').next().unwrap() } else { line })
        .collect()
}

fn fail(node: &Node, why: &str) -> ! {
    panic!("{why}\nafter:\n{}", node.trail.join("\n"))
}
