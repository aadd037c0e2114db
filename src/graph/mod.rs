//! Tasks that depend on each other and write to files: their order, and which may run together.
//!
//! A task is its index. Nothing here recurses, so a chain of any length is safe.

pub mod cell;
pub mod paths;
pub mod wave;

/// For each task, the tasks that it needs.
#[derive(Default)]
pub struct Graph(Vec<Vec<usize>>);

impl FromIterator<Vec<usize>> for Graph {
    fn from_iter<I: IntoIterator<Item = Vec<usize>>>(needs: I) -> Self {
        Self(needs.into_iter().collect())
    }
}

impl Graph {
    pub fn needs(&self, task: usize) -> impl Iterator<Item = usize> {
        self.0.get(task).into_iter().flatten().copied()
    }

    /// Orders the tasks so that each comes after all that it needs. Tasks in a cycle, or that
    /// depend on one, are left out.
    pub fn order(&self) -> Vec<usize> {
        let mut needed_by = vec![Vec::new(); self.0.len()];
        for (task, needs) in self.0.iter().enumerate() {
            for need in needs {
                if let Some(tasks) = needed_by.get_mut(*need) {
                    tasks.push(task);
                }
            }
        }
        let mut unmet: Vec<_> = self.0.iter().map(Vec::len).collect();
        let mut free: Vec<_> =
            (0..unmet.len()).filter(|task| unmet.get(*task) == Some(&0)).collect();
        let mut order = Vec::new();
        while let Some(task) = free.pop() {
            order.push(task);
            for next in needed_by.get(task).into_iter().flatten() {
                if let Some(count) = unmet.get_mut(*next) {
                    *count -= 1;
                    if *count == 0 {
                        free.push(*next);
                    }
                }
            }
        }
        order
    }

    /// The depth of each task, which is one more than that of its deepest dependency.
    pub fn depths(&self) -> Vec<usize> {
        let mut depths = vec![1; self.0.len()];
        for task in self.order() {
            let deepest = self.needs(task).filter_map(|need| depths.get(need).copied()).max();
            if let Some(depth) = depths.get_mut(task) {
                *depth += deepest.unwrap_or(0);
            }
        }
        depths
    }

    /// Finds cycles that share no task, and at least one if any exists. In each, a task needs the
    /// next and the last needs the first.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut is_stuck = vec![true; self.0.len()];
        for task in self.order() {
            if let Some(stuck) = is_stuck.get_mut(task) {
                *stuck = false;
            }
        }
        let mut is_unvisited = is_stuck.clone();
        let cycle_from = |mut task: usize| {
            let mut walk = Vec::new();
            while std::mem::take(is_unvisited.get_mut(task)?) {
                walk.push(task);
                task = self.needs(task).find(|need| is_stuck.get(*need) == Some(&true))?;
            }
            Some(walk.split_off(walk.iter().position(|visited| *visited == task)?))
        };
        (0..self.0.len()).filter_map(cycle_from).collect()
    }

    /// Explains why a task cannot start, as a chain of open tasks in which each needs the next.
    pub fn open_chain(&self, task: usize, is_open: impl Fn(usize) -> bool) -> Vec<usize> {
        let next = |task: &usize| self.needs(*task).find(|need| is_open(*need));
        std::iter::successors(next(&task), next).take(self.0.len()).collect()
    }
}
