//! Random plans, with their overlaps worked out apart from the core.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::item::FOLDER;

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}

pub struct Plan {
    pub tasks: Vec<Task>,
    pub ceiling: usize,
    is_bug: bool,
    has_inline_waves: bool,
}

pub struct Task {
    pub needs: Vec<usize>,
    /// The folders that it writes in. None means unknown.
    folders: Vec<usize>,
    wave: usize,
    requirement: usize,
}

pub fn id(task: usize) -> String {
    format!("TASK-{:03}", task + 1)
}

impl Plan {
    pub fn random(random: &mut Random) -> Self {
        let count = if random.percent(8) { 6 + random.below(4) } else { 1 + random.below(4) };
        let (is_bug, density) = (random.percent(5), [0, 25, 50, 100][random.below(4)]);
        let folders = [count + 1, 3 * count, 100][random.below(3)];
        // Dependencies follow a shuffled order, so that plan order is not wave order.
        let mut order: Vec<_> = (0..count).collect();
        (1..count).for_each(|at| order.swap(at, random.below(at + 1)));
        let mut tasks: BTreeMap<usize, Task> = BTreeMap::new();
        for (at, task) in order.iter().enumerate() {
            let needs: Vec<_> = order[..at]
                .iter()
                .copied()
                .filter(|_| !is_bug && random.percent(density))
                .collect();
            let wave = 1 + needs.iter().map(|need| tasks[need].wave).max().unwrap_or(0);
            let own = if is_bug || random.percent(5) { 0 } else { 1 + random.below(2) };
            let folders = (0..own).map(|_| random.below(folders)).collect();
            tasks.insert(
                *task,
                Task { needs, folders, wave, requirement: [1, 1, 2, 3, 3][random.below(5)] },
            );
        }
        let (ceiling, has_inline_waves) =
            ([1, 2, 3, 6][random.below(4)], !is_bug && random.percent(40));
        Self { tasks: tasks.into_values().collect(), ceiling, is_bug, has_inline_waves }
    }

    pub fn overlap(&self, one: usize, other: usize) -> bool {
        let (own, theirs) = (&self.tasks[one].folders, &self.tasks[other].folders);
        own.is_empty() || theirs.is_empty() || own.iter().any(|folder| theirs.contains(folder))
    }

    pub fn files(&self) -> BTreeMap<String, String> {
        let mut plan = "## Task Breakdown\n\n| Task | Dependencies | FR / UC references | Files |\n|-|-|-|-|\n".to_owned();
        let (mut list, mut inline) = (String::new(), String::new());
        for (at, task) in self.tasks.iter().enumerate() {
            let needs: Vec<_> = task.needs.iter().map(|need| id(*need)).collect();
            let spell = |folder| format!("src/{folder}{}", ["", "/**", "/*.ts"][at % 3]);
            let files: Vec<_> = task.folders.iter().map(spell).collect();
            writeln!(
                plan,
                "| {} | {} | FR-{} | {} |",
                id(at),
                needs.join(", "),
                task.requirement,
                files.join(", ")
            )
            .unwrap();
            writeln!(list, "- [ ] {}: {}", id(at), ["Fix it", "Add a regression test"][at % 2])
                .unwrap();
            if self.has_inline_waves
                && self.tasks.iter().filter(|other| other.wave == task.wave).count() == 1
            {
                writeln!(inline, "\nExecution: wave {} inline", task.wave).unwrap();
            }
        }
        let cases = "## TC-1\n| Requirement reference | FR-1, FR-2 |\n| Test type | Unit |\n## TC-2\n| Requirement reference | FR-2 |\n| Test type | UI |\n";
        let in_item = match self.is_bug {
            true => vec![("tasks.md", list)],
            false => vec![
                ("phase-2-implementation-plan.md", plan + &inline),
                ("phase-2-test-case.md", cases.to_owned()),
                ("phase-1-spec-requirement.md", "- Level: full\n".to_owned()),
            ],
        };
        let config = format!(r#"{{"harness":{{"developers":{{"max":{}}}}}}}"#, self.ceiling);
        let in_item = in_item.into_iter().map(|(name, text)| (format!("{FOLDER}/{name}"), text));
        in_item.chain([(".kf/config.json".to_owned(), config)]).collect()
    }
}
