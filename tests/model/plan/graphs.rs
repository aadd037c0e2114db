//! Every graph of up to four tasks, with every set of them done.

use super::{Plan, Row, rules_of, tasks_of};

#[test]
fn every_small_graph_is_refused_for_its_cycle_or_gives_exactly_its_ready_tasks() {
    let (mut plans, mut acyclic) = (0, 0);
    for size in 1..=4 {
        // A task that needs itself is tried in the smaller graphs.
        let pairs = (0..size).flat_map(|task| (0..size).map(move |need| (task, need)));
        let edges: Vec<_> = pairs.filter(|(task, need)| task != need || size < 4).collect();
        for chosen in 0..1_u32 << edges.len() {
            for done in 0..1_u32 << size {
                let row = |at: usize| Row {
                    needs: (0..edges.len())
                        .filter(|edge| chosen >> edge & 1 == 1 && edges[*edge].0 == at)
                        .map(|edge| edges[edge].1)
                        .collect(),
                    scope: format!("src/{at}"),
                    is_main: false,
                    is_done: done >> at & 1 == 1,
                };
                let rows: Vec<_> = (0..size).map(row).collect();
                plans += 1;
                if has_cycle(&rows) {
                    check_cycle(&rows);
                } else {
                    acyclic += 1;
                    check_ready(&rows);
                }
            }
        }
    }
    println!("plan: {plans} graphs with completion sets, {acyclic} of them acyclic");
    // There are 1, 3, 25 and 543 acyclic graphs on one to four labelled nodes.
    assert_eq!(acyclic, 2 + 3 * 4 + 25 * 8 + 543 * 16);
}

fn has_cycle(rows: &[Row]) -> bool {
    let step =
        |tasks: Vec<usize>, _| tasks.iter().flat_map(|task| rows[*task].needs.clone()).collect();
    !(0..rows.len()).fold((0..rows.len()).collect::<Vec<_>>(), step).is_empty()
}

fn check_cycle(rows: &[Row]) {
    let plan = Plan::of(rows);
    let answer = plan.show(None);
    assert_eq!(answer["code"], "invalid-record", "{}", plan.0);
    for issue in answer["issues"].as_array().unwrap() {
        assert_eq!(issue["rule"], "dependency-cycle");
        let printed = issue["message"].as_str().unwrap().rsplit(": ").next().unwrap();
        let cycle: Vec<usize> =
            printed.split(" -> ").map(|id| id.trim_start_matches('T').parse().unwrap()).collect();
        let is_real = cycle.windows(2).all(|pair| rows[pair[0]].needs.contains(&pair[1]));
        assert!(
            is_real && cycle.len() > 1 && cycle.first() == cycle.last(),
            "{printed}\n{}",
            plan.0
        );
    }
}

fn check_ready(rows: &[Row]) {
    let plan = Plan::of(rows);
    let open = || (0..rows.len()).filter(|at| !rows[*at].is_done);
    let ready: Vec<_> =
        open().filter(|at| rows[*at].needs.iter().all(|need| rows[*need].is_done)).collect();
    assert_eq!(ready.is_empty(), open().next().is_none(), "a dead end");
    let shown = plan.show(None);
    assert_eq!(
        (&shown["resolution"]["action"], tasks_of(&shown)),
        (&"start".into(), ready.clone()),
        "{}",
        plan.0
    );
    assert_eq!(plan.ready(), ready, "{}", plan.0);
    for at in open() {
        let answer = plan.try_write(&format!("handoff set P --task T{at} --status done"));
        if ready.contains(&at) {
            let is_done = |task: usize| answer["state"]["tasks"][task]["status"] == "done";
            assert!(
                (0..rows.len()).all(|task| is_done(task) == (rows[task].is_done || task == at)),
                "{answer}"
            );
        } else {
            assert_eq!(rules_of(&answer), ["dependency-open"], "{}", plan.0);
        }
    }
}
