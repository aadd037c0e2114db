//! A small list of each tool, with its rules written out by hand.

pub struct List {
    pub path: &'static str,
    pub text: &'static str,
    /// The tasks that have no subtasks.
    pub tasks: &'static [Task],
}

pub struct Task {
    pub id: &'static str,
    /// Every task that must be done, or skipped, before it.
    pub after: &'static [&'static str],
    pub writes: &'static str,
    /// How many checkpoints are above it, or `None` if it is optional.
    pub stretch: Option<usize>,
}

const fn task(
    id: &'static str,
    after: &'static [&'static str],
    writes: &'static str,
    stretch: usize,
) -> Task {
    Task { id, after, writes, stretch: Some(stretch) }
}

pub const SPEC_KIT: List = List {
    path: "specs/job/tasks.md",
    text: "\
- [ ] T1 [P] Add src/a.js
- [ ] T2 [P] Add src/b.js
- [ ] T3 [P] Mend a.js

**Checkpoint**: they work

- [ ] T4 Add src/c.js
",
    tasks: &[
        task("T1", &[], "a.js", 0),
        task("T2", &[], "b.js", 0),
        task("T3", &[], "a.js", 0),
        task("T4", &["T1", "T2", "T3"], "c.js", 1),
    ],
};

pub const KIRO: List = List {
    path: ".kiro/specs/job/tasks.md",
    text: r#"- [ ] 1. Models
  - [ ] 1.1 Add a.js
  - [ ]* 1.2 Add b.js
  - [ ] 1.3 Add c.js
- [ ] 2. Add d.js

## Task Dependency Graph

```json
{ "waves": [{ "tasks": ["1.1", "2"] }, { "tasks": ["1.2", "1.3"] }] }
```
"#,
    tasks: &[
        task("1.1", &[], "a.js", 0),
        Task { id: "1.2", after: &["1.1", "2"], writes: "b.js", stretch: None },
        task("1.3", &["1.1", "2"], "c.js", 0),
        task("2", &[], "d.js", 0),
    ],
};

pub const CC_SDD: List = List {
    path: ".kiro/specs/job/tasks.md",
    text: "\
- [ ] 1.1 Add a.js
- [ ] 1.2 (P) Add b.js
  - _Depends: 1.1_
- [ ] 1.3 (P) Add c.js
",
    tasks: &[
        task("1.1", &[], "a.js", 0),
        task("1.2", &["1.1"], "b.js", 0),
        task("1.3", &[], "c.js", 0),
    ],
};

pub const OPENSPEC: List = List {
    path: "openspec/changes/job/tasks.md",
    text: "- [ ] 1.1 Add a.js\n- [ ] 1.2 Add b.js\n- [ ] 1.3 Mend a.js\n",
    tasks: &[task("1.1", &[], "a.js", 0), task("1.2", &[], "b.js", 0), task("1.3", &[], "a.js", 0)],
};
