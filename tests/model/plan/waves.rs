//! Random plans of up to 40 tasks, run wave by wave. The seeds are fixed.

use super::{Plan, Row, number, tasks_of};

const SEGMENTS: [&str; 9] = ["a", "ab", "b", "c", "d", "[id]", "*.ts", "**", "x?"];

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    /// A path's segments, and one of the ways to spell it.
    fn path(&mut self) -> (Vec<&'static str>, String) {
        let mut segments = vec![SEGMENTS[self.below(6)]];
        segments.extend((0..self.below(3)).map(|_| SEGMENTS[self.below(SEGMENTS.len())]));
        let path = segments.join(["/", "\\"][self.below(2)]);
        let spelt = [format!("`{path}`"), format!("./{path}"), format!("{path}/"), path];
        (segments, spelt[self.below(4)].clone())
    }
}

/// `None` is an unknown scope.
type Scope = Option<Vec<Vec<&'static str>>>;

fn overlap(one: &Scope, other: &Scope) -> bool {
    let fixed = |path: &[&'static str]| {
        path.iter().copied().take_while(|part| !part.contains(['*', '?'])).collect::<Vec<_>>()
    };
    let nests = |one: &[_], other: &[_]| fixed(one).iter().zip(fixed(other)).all(|(a, b)| *a == b);
    let paths = |scope: &Scope| scope.clone().unwrap_or(vec![Vec::new()]);
    paths(one).iter().any(|path| paths(other).iter().any(|rival| nests(path, rival)))
}

#[test]
fn a_wave_holds_no_overlap_and_no_unmet_dependency_and_leaves_out_no_task_without_cause() {
    let (mut waves, mut widest) = (0, 0);
    for seed in 0..150 {
        let random = &mut Random(seed);
        let size = 5 + random.below(36);
        // Dependencies follow a hidden order, and so point both up and down the table.
        let rank: Vec<_> = (0..size).map(|_| random.below(1000)).collect();
        let (mut rows, mut scopes) = (Vec::new(), Vec::<Scope>::new());
        for at in 0..size {
            let (paths, spelt): (Vec<_>, Vec<_>) =
                (0..[0, 1, 1, 1, 1, 1, 2, 3][random.below(8)]).map(|_| random.path()).unzip();
            let needs = (0..random.below(4))
                .map(|_| random.below(size))
                .filter(|need| rank[*need] < rank[at])
                .collect();
            rows.push(Row {
                needs,
                scope: spelt.join(", "),
                is_main: random.below(4) == 0,
                is_done: false,
            });
            scopes.push(Some(paths).filter(|paths| !paths.is_empty()));
        }
        // In some plans a blocked attempt holds its task's files throughout.
        let blocked = (0..size).find(|at| seed % 3 == 0 && rows[*at].needs.is_empty());

        loop {
            let mut plan = Plan::of(&rows);
            blocked.iter().for_each(|at| {
                plan.run(&format!("handoff set P --task T{at} --agent a --agent-status blocked"))
            });
            let (answer, context) = (plan.show(None), format!("seed {seed}\n{}", plan.0));
            let wave = if answer["resolution"]["action"] == "start" {
                tasks_of(&answer)
            } else {
                Vec::new()
            };
            let steps = answer["steps"].as_array().into_iter().flatten();
            let waiting: Vec<_> = steps
                .filter(|step| step["kind"] == "wait")
                .map(|step| number(&step["task"]))
                .collect();
            for at in 0..size {
                let is_ready = !rows[at].is_done
                    && rows[at].needs.iter().all(|need| rows[*need].is_done)
                    && Some(at) != blocked;
                let mut others = wave.iter().filter(|other| **other != at);
                let clashes = blocked.is_some_and(|held| overlap(&scopes[at], &scopes[held]))
                    || others.any(|other| {
                        overlap(&scopes[at], &scopes[*other])
                            || (rows[at].is_main && rows[*other].is_main)
                    });
                assert_eq!(wave.contains(&at), is_ready && !clashes, "T{at}: {context}");
                assert_eq!(
                    waiting.contains(&at),
                    (is_ready && clashes) || Some(at) == blocked,
                    "T{at}: {context}"
                );
            }
            if wave.is_empty() {
                assert_eq!(
                    answer["resolution"]["action"] == "blocked",
                    blocked.is_some(),
                    "{context}"
                );
                assert!(blocked.is_some() || rows.iter().all(|row| row.is_done), "{context}");
                break;
            }
            (waves, widest) = (waves + 1, widest.max(wave.len()));
            wave.iter().for_each(|at| rows[*at].is_done = true);
        }
    }
    println!("plan: {waves} random waves, of up to {widest} tasks");
    assert!(widest > 4);
}
