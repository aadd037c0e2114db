- name: "progress checkEdit: any"
  request:
    checkEdit:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress

          | # | Status | Task | Commit |
          |-|-|-|-|
          | 1 | pending | Login | |
          | 2 | pending | Logout | |
      edited: |
        # Progress

        | # | Status | Task | Commit |
        |-|-|-|-|
        | 1 | pending | Schema | |
        | 2 | pending | Login | |
        | 3 | pending | Logout | |
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts: []
  answer: {checked: 1, issues: []}

- name: "progress decide: action advance"
  request:
    decide:
      record:
        path: work/auth-progress.md
        text: |
          # Progress: auth

          Branch: main

          | # | Status | Task | Commit |
          |---|---|---|---|
          | 1 | done-review | T (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:53:21Z task 1: done-review
            - summary: Built
            - refactoring: none
            - lessons: none
            - head: 81d0f75d3bda6f812a07ad8ede99af06d0e42197
            - file: e69de29bb2 +0 -0 `../../lib/a.js`
      change: {task: "1", decision: approve}
  options:
    config: "folders: {progress: work}\n"
    full: false
    dryRun: false
    shell: {launcher: [handoff], dir: apps/shop}
    references: "../../../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:53:21Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "81d0f75d3bda6f812a07ad8ede99af06d0e42197", branch: main, remote: null, defaultBranch: main}}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: work/auth-progress.md, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: "../../lib/a.js", change: added, isTracked: false, isStaged: false, isRepository: false}
    - question: {name: uncommitted, args: {paths: ["../../lib/a.js"]}}
      reply: {value: [{path: "../../lib/a.js", blob: e69de29bb2d1d6434b8b29ae775ad8c2e48c5391, added: 0, removed: 0}]}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: work/auth-progress.md}
    changed: true
    uncommitted: true
    changes:
      - {field: task 1, from: done-review, to: in-progress}
      - field: log
        from: null
        to: |-
          task 1: approve at done-review
          - by: Tester <tester@example.test>
    resolution: {action: advance, tasks: ["1"], branch: main, reason: "task 1 (T) is approved; commit it"}
    help:
      - run: "git -C apps/shop add -- ../../lib/a.js work/auth-progress.md && git -C apps/shop commit -m 'feat: t'"
        why: commit what was approved
      - run: handoff -C apps/shop set auth --task 1 --status done --if e2 --commit HEAD
        why: record it
        call: {verb: set, target: auth, change: {task: "1", status: done, if: e2, commit: HEAD}, blanks: [], dir: apps/shop}
    text: |
      # Progress: auth

      Branch: main

      | # | Status | Task | Commit |
      |---|---|---|---|
      | 1 | in-progress | T (checkpoint: done) | — |

      ## Gate Log

      - 2026-12-28T23:53:21Z task 1: done-review
        - summary: Built
        - refactoring: none
        - lessons: none
        - head: 81d0f75d3bda6f812a07ad8ede99af06d0e42197
        - file: e69de29bb2 +0 -0 `../../lib/a.js`
      - 2026-12-28T23:53:21Z task 1: approve at done-review
        - by: Tester <tester@example.test>

- name: "progress decide: rule decision-not-applicable"
  repository: {branch: main, committed: true}
  request:
    decide:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Last updated: THEN

          | # | Status | Task | Commit |
          |---|---|---|---|
          | 1 | pending | T (checkpoint: test) | — |
      change: {decision: waive}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/auth-progress.md
        line: 3
        column: 7
        severity: error
        rule: decision-not-applicable
        message: "no plan is missing and no check stands in the way, so there is nothing to waive"
    help: [{run: handoff show auth, why: see where the work stands, call: {verb: show, target: auth, change: {}, blanks: []}}]

- name: "progress init: any"
  request: {init: {record: {path: docs/plans/x-progress.md, text: null}, change: {kind: progress}}}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts: []
  answer:
    error: "a progress file needs either --plan <file>, whose task headings become its rows, or --add-task <title>"
    code: usage
    issues: []
    help: []

- name: "progress inspect: any"
  repository: {branch: main, committed: true}
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: docs/plans/side-progress.md
            text: |
              # Progress: auth

              Branch: side

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | ⬜ pending | T (checkpoint: done) | — |
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer: {checked: 1, issues: []}

- name: "progress loop: callback modified"
  request:
    loop:
      stats:
        record:
          path: ".works/implementation/search_20261228_2352/loop/progress.md"
          text: |
            # Task loop ledger — search — plan: docs/search plan.md
            Scan: clean @ 2026-12-28T23:52:11Z
            Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2026-12-28T23:52:11Z
            TASK-001: test-writer dispatched model=big @ 2026-12-28T23:52:11Z
            TASK-002: test-writer dispatched model=big @ 2026-12-28T23:52:12Z
            TASK-001: test-writer done status=DONE @ 2026-12-28T23:52:12Z
            TASK-001: test hashes src/1/a.test.js=9daeafb9864cf43055ae93beb0afd6c7d144bfa4 @ 2026-12-28T23:52:12Z
            TASK-001: developer dispatched model=big @ 2026-12-28T23:52:12Z
            TASK-001: developer done status=DONE @ 2026-12-28T23:52:12Z
            Note TASK-001: commits 7e536e71c44b1200c1ddf4057dd7d98bea66206d @ 2026-12-28T23:52:12Z
            TASK-001: review package 7e536e7 @ 2026-12-28T23:52:13Z
            TASK-001: verify started @ 2026-12-28T23:52:13Z
            TASK-001: verify done exit=0 @ 2026-12-28T23:52:13Z
            TASK-001: code-reviewer dispatched model=big @ 2026-12-28T23:52:13Z
            TASK-001: code-reviewer done status=clean @ 2026-12-28T23:52:14Z
            TASK-001: complete (commits 7e536e7, review clean) @ 2026-12-28T23:52:14Z
            Note wave 1: no step-up — inline @ 2026-12-28T23:52:14Z
            TASK-002: test-writer done status=DONE @ 2026-12-28T23:52:14Z
            TASK-002: test hashes src/2/a.test.js=9daeafb9864cf43055ae93beb0afd6c7d144bfa4 @ 2026-12-28T23:52:15Z
            TASK-002: developer dispatched model=big @ 2026-12-28T23:52:15Z
            TASK-002: developer done status=DONE @ 2026-12-28T23:52:15Z
            Note TASK-002: commits 2a72bda1a6a7e1223ea03ff55ddb415b1b271532 @ 2026-12-28T23:52:15Z
            TASK-002: review package 2a72bda @ 2026-12-28T23:52:15Z
            TASK-002: verify started @ 2026-12-28T23:52:15Z
            TASK-002: verify done exit=0 @ 2026-12-28T23:52:16Z
            TASK-002: code-reviewer dispatched model=big @ 2026-12-28T23:52:16Z
            TASK-002: code-reviewer done status=clean @ 2026-12-28T23:52:16Z
            TASK-002: complete (commits 2a72bda, review clean) @ 2026-12-28T23:52:17Z
            Note wave 2: no step-up — inline @ 2026-12-28T23:52:17Z
        save: true
  options: {config: null, full: false, shell: {launcher: [handoff], root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/search.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply: {value: [".works/implementation/search_20261228_2352/loop/progress.md", ".works/implementation/search_20261228_2352/tasks.md"]}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/search_20261228_2352/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/search_20261228_2352/phase-1-spec-requirement.md"}}
      reply: {value: null}
    - question: {name: readFile, args: {path: ".works/implementation/search_20261228_2352/phase-2-implementation-plan.md"}}
      reply: {value: null}
    - {question: {name: readFile, args: {path: ".works/implementation/search_20261228_2352/phase-2-test-case.md"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/search_20261228_2352/tasks.md"}}
      reply:
        value: |
          # Tasks — search

          ## Baseline

          - HEAD: 328c6dcb2ed7377e33f61b6646261c8c2bce7b78
          - Pre-existing changes:
            - `README.md`
          - Plan: docs/search plan.md

          ## Tasks

          - [x] 1. TASK-001: Part 1
          - [x] 2. TASK-002: Part 2
    - question: {name: readFile, args: {path: docs/search plan.md}}
      reply:
        value: |
          # Plan

          ## Task Breakdown

          | Task | Description | Dependencies | FR / UC references | Files |
          |-|-|-|-|-|
          | TASK-001 | Part 1 | - | FR-9 | src/1 |
          | TASK-002 | Part 2 | TASK-001 | FR-9 | src/2 |
    - {question: {name: readFile, args: {path: docs/phase-1-spec-requirement.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/phase-2-test-case.md}}, reply: {value: null}}
    - question: {name: modified, args: {path: ".works/implementation/search_20261228_2352/loop/progress.md"}}
      reply: {value: "2026-12-28T23:52:17.373Z"}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:52:17Z"}}
    - question: {name: readFile, args: {path: ".works/implementation/search_20261228_2352/loop/task-001-verify.log"}}
      reply:
        value: "\
          \n\
          ## kf verify 2026-12-28T23:52:13Z exit=0\n\
          every change is within the task's Files; no command is configured\n"
    - question: {name: readFile, args: {path: ".works/implementation/search_20261228_2352/loop/task-002-verify.log"}}
      reply:
        value: "\
          \n\
          ## kf verify 2026-12-28T23:52:16Z exit=0\n\
          every change is within the task's Files; no command is configured\n"
    - {question: {name: readFile, args: {path: ".works/loop-metrics.md"}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2026-12-28T23:52:17Z"}}, reply: {value: "2026-12-28T23:52:17"}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    feature: search
    inProgress: false
    wallMinutes: 0.1
    seats:
      automation-writer: {count: 0, sum: 0.0, median: 0.0}
      code-reviewer: {count: 2, sum: 0.0, median: 0.0}
      developer: {count: 2, sum: 0.0, median: 0.0}
      test-writer: {count: 2, sum: 0.1, median: 0.0}
    verify: {count: 2, sum: 0.0, median: 0.0}
    seatMinutes: 0.1
    verifyMinutes: 0.0
    busyMinutes: 0.1
    savedMinutes: 0.0
    controllerMinutes: 0.0
    waitMinutes: 0.0
    rounds: 0
    cascades: 0
    tasks: 2
    byModel: {big: {count: 6, sum: 0.1, median: 0.0}}
    unparsed: []
    orphans: []
    openWaits: []
    otherTimed: 10
    untimed: 0
    developersPeak: 1
    developerOverlapMinutes: 0.0
    dispatchLag: {count: 2, sum: 0.0, median: 0.0}
    files:
      - path: ".works/loop-metrics.md"
        text: |
          # Loop metrics

          date · feature · tasks · wall · busy · controller · saved · waits · test-writer · developer · automation-writer · code-reviewer · verify · rounds · cascades · untimed
          2026-12-28 · search · 2 · 0.1 · 0.1 · 0.0 · 0.0 · 0.0 · 0.1 · 0.0 · 0.0 · 0.0 · 0.0 · 0 · 0 · 0
    recorded: ".works/loop-metrics.md"
    help: [{run: handoff show search, why: what to do next, call: {verb: show, target: search, change: {}, blanks: []}}]

- name: "progress loop: rule stats-unsound"
  request:
    loop:
      stats:
        record:
          path: ".works/implementation/demo_20310203_0405/loop/progress.md"
          text: |
            # Task loop ledger — demo
            TASK-001: developer dispatched model=big @ 2031-02-03T04:05:01Z
            TASK-002: developer waits — 1 developers in flight @ 2031-02-03T04:07:01Z
            TASK-002: developer dispatched model=small @ 2031-02-03T04:09:01Z
            TASK-001: developer done status=DONE @ 2031-02-03T04:15:01Z
            TASK-002: developer done status=DONE @ 2031-02-03T04:17:01Z
            TASK-001: verify started @ 2031-02-03T04:20:01Z
            TASK-001: verify done exit=0 @ 2031-02-03T04:21:01Z
            TASK-002: code-reviewer dispatched model=big @ 2031-02-03T04:25:01Z
        save: true
  options: {full: true}
  facts:
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: standard\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          # Plan

          ## Task Breakdown

          | Task | Description | Dependencies | FR / UC references | Files |
          |-|-|-|-|-|
          | TASK-001 | Part 1 | - | FR-9 | src/1 |
          | TASK-002 | Part 2 | - | FR-9 | src/2 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-0

          | Requirement reference | FR-1 |
          | Test type | Unit |

          ## TC-1

          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:25:02Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/loop-metrics.md"}}, reply: {value: null}}
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: modified, args: {path: ".works/implementation/demo_20310203_0405/loop/progress.md"}}, reply: missing}
    - {question: {name: localTime, args: {time: "2031-02-03T04:25:02Z"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: stats-unsound
        message: "only a whole run is recorded; not complete: TASK-001, TASK-002"
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 9
        column: 1
        severity: error
        rule: stats-unsound
        message: "this has no `done`, and was not started again"
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 8
        column: 1
        severity: error
        rule: stats-unsound
        message: the verify log has no run with this exit code within 15 minutes
    help: [{run: handoff show demo, why: what to do next, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "progress set: rule commit-missing"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Started: 2026-12-28T23:53:28Z
          Last updated: 2026-12-28T23:53:29Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | Part 1 (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:53:28Z created
          - 2026-12-28T23:53:28Z task 1: in-progress
            - head: e96584052fc16778897e3a590118917b94d0df74
          - 2026-12-28T23:53:28Z task 1: done-review
            - summary: Built
            - refactoring: none
            - lessons: none
            - head: e96584052fc16778897e3a590118917b94d0df74
            - file: 7898192261 +1 -0 `a.js`
            - file: 6178079822 +1 -0 `b.js`
          - 2026-12-28T23:53:29Z task 1: approve at done-review
            - by: Tester <tester@example.test>
      change: {status: done, task: "1"}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/auth-progress.md
        line: 10
        column: 7
        severity: error
        rule: commit-missing
        message: "done needs --commit <rev>: a task counts only once its work is committed"
    help: [{run: handoff show auth, why: see where the work stands, call: {verb: show, target: auth, change: {}, blanks: []}}]

- name: "progress set: rule decision-required"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress: auth

          Last updated: NOW

          | # | Status | Task | Commit |
          |---|---|---|---|
          | 1 | in-progress | T (checkpoint: done) | — |
          | 2 | pending | T (checkpoint: done) | — |
          | 3 | pending | T (checkpoint: done) | — |
      change: {status: pending, task: "1"}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/auth-progress.md
        line: 7
        column: 7
        severity: error
        rule: decision-required
        message: "task 1 may have unreviewed work, so only a person's `decide revert` puts it back to pending"
    help: [{run: handoff show auth, why: see where the work stands, call: {verb: show, target: auth, change: {}, blanks: []}}]

- name: "progress set: rule gate-skipped"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Last updated: THEN

          | # | Status | Task | Commit |
          |---|---|---|---|
          | 1 | pending | T (checkpoint: test) | — |
      change: {plan: my plans/new.md}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: my plans/new.md}}
      reply:
        value: |
          # Plan

          ## Task 1: Part 1

          1. Write a test
          2. Implement
          3. Refactor
          4. Lessons
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/auth-progress.md
        line: 3
        column: 7
        severity: error
        rule: gate-skipped
        message: the present plan gives task 1 a gate that my plans/new.md would drop
    help: [{run: handoff show auth, why: see where the work stands, call: {verb: show, target: auth, change: {}, blanks: []}}]

- name: "progress set: rule left-uncommitted"
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Started: 2026-12-28T23:53:03Z
          Last updated: 2026-12-28T23:53:05Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | ✅ done | Part 1 | b984c6c |
          | 2 | 🔄 in-progress | Part 2 (checkpoint: done) | — |
          | 3 | ⬜ pending | Part 3 (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:53:03Z created
          - 2026-12-28T23:53:04Z task 1: in-progress
            - head: 9547f96918e53a83b0397f6aa6e4eba4c8629543
          - 2026-12-28T23:53:04Z task 1: done
            - commit: b984c6cb80b8c365a5eb713086f2d446ae766051
          - 2026-12-28T23:53:04Z task 2: in-progress
            - head: b984c6cb80b8c365a5eb713086f2d446ae766051
          - 2026-12-28T23:53:05Z task 2: done-review
            - summary: Built
            - refactoring: none
            - lessons: none
            - head: b984c6cb80b8c365a5eb713086f2d446ae766051
            - file: 0cfbf08886 +1 -0 `late.js`
            - file: 0cfbf08886 +1 -0 `two.js`
          - 2026-12-28T23:53:05Z task 2: approve at done-review
            - by: Tester <tester@example.test>
      change: {status: done, task: "2", commit: [HEAD]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ## Task 2: Part 2\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n\
          \n\
          ## Task 3: Part 3\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: commit, args: {revision: HEAD}}, reply: {value: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8"}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8", branch: main, remote: null, defaultBranch: main}}
    - question:
        name: contains
        args: {tip: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8", commit: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8"}
      reply: {value: true}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - question: {name: contains, args: {tip: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8", commit: b984c6cb80b8c365a5eb713086f2d446ae766051}}
      reply: {value: true}
    - question:
        name: commitsNaming
        args:
          text: "2026-12-28T23:53:04Z task 2: in-progress"
          path: docs/plans/auth-progress.md
          tip: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8"
          base: b984c6cb80b8c365a5eb713086f2d446ae766051
      reply: {value: []}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question:
        name: history
        args:
          base: b984c6cb80b8c365a5eb713086f2d446ae766051
          tip: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8"
            files:
              - {path: docs/plans/auth-progress.md, blob: c18886874867708e19cdc17c1698f6d988166b23, added: 18, removed: 3}
              - {path: two.js, blob: "0cfbf08886fca9a91cb753ec8734c84fcbe52c9f", added: 1, removed: 0}
    - question:
        name: history
        args:
          base: "78887a29caba8865bb9cb3b2c85ea536f9c0c0b8"
          tip: b984c6cb80b8c365a5eb713086f2d446ae766051
          direct: false
          authors: null
      reply: {value: []}
    - question: {name: changesIn, args: {commits: [b984c6cb80b8c365a5eb713086f2d446ae766051]}}
      reply:
        value:
          - id: b984c6cb80b8c365a5eb713086f2d446ae766051
            files: [{path: one.js, blob: "1111111111111111111111111111111111111111", added: 1, removed: 0}]
    - question: {name: changedPaths, args: {base: null}}
      reply: {value: [{path: late.js, change: added, isTracked: false, isStaged: false, isRepository: false}]}
    - question: {name: uncommitted, args: {paths: [late.js]}}
      reply: {value: [{path: late.js, blob: "0cfbf08886fca9a91cb753ec8734c84fcbe52c9f", added: 1, removed: 0}]}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:53:06Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: docs/plans/auth-progress.md}
    changed: true
    uncommitted: true
    changes:
      - {field: task 2, from: in-progress, to: done}
      - {field: commit, from: "—", to: "78887a2"}
      - field: log
        from: null
        to: |-
          task 2: done
          - commit: 78887a29caba8865bb9cb3b2c85ea536f9c0c0b8
    resolution:
      action: start
      tasks: ["3"]
      gate: done
      branch: main
      reference: docs/plans/auth-implementation.md
      reason: "task 3 (Part 3) is next; stop at its done gate"
    steps:
      - {kind: work, text: Write a test}
      - {kind: work, text: Implement}
      - {kind: work, text: Refactor}
      - {kind: work, text: Lessons}
      - {kind: work, text: "Run the project's formatter"}
      - {kind: gate, text: done-review}
    unverified: "no checks are configured, so nothing shows that the work passes"
    issues:
      - file: docs/plans/auth-progress.md
        line: 11
        column: 7
        severity: warning
        rule: left-uncommitted
        message: "reviewed, but left uncommitted: late.js"
    help:
      - run: handoff set auth --task 3 --status in-progress --if e0
        why: claim the task
        call: {verb: set, target: auth, change: {task: "3", status: in-progress, if: e0}, blanks: []}
    text: |
      # Progress: auth

      Plan: docs/plans/auth-implementation.md
      Branch: main
      Started: 2026-12-28T23:53:03Z
      Last updated: 2026-12-28T23:53:06Z

      | # | Status | Task | Commit |
      |---|--------|------|--------|
      | 1 | ✅ done | Part 1 | b984c6c |
      | 2 | ✅ done | Part 2 (checkpoint: done) | 78887a2 |
      | 3 | ⬜ pending | Part 3 (checkpoint: done) | — |

      ## Gate Log

      - 2026-12-28T23:53:03Z created
      - 2026-12-28T23:53:04Z task 1: in-progress
        - head: 9547f96918e53a83b0397f6aa6e4eba4c8629543
      - 2026-12-28T23:53:04Z task 1: done
        - commit: b984c6cb80b8c365a5eb713086f2d446ae766051
      - 2026-12-28T23:53:04Z task 2: in-progress
        - head: b984c6cb80b8c365a5eb713086f2d446ae766051
      - 2026-12-28T23:53:05Z task 2: done-review
        - summary: Built
        - refactoring: none
        - lessons: none
        - head: b984c6cb80b8c365a5eb713086f2d446ae766051
        - file: 0cfbf08886 +1 -0 `late.js`
        - file: 0cfbf08886 +1 -0 `two.js`
      - 2026-12-28T23:53:05Z task 2: approve at done-review
        - by: Tester <tester@example.test>
      - 2026-12-28T23:53:06Z task 2: done
        - commit: 78887a29caba8865bb9cb3b2c85ea536f9c0c0b8

- name: "progress set: rule link-circular"
  repository: {branch: work, committed: true}
  request:
    set:
      record:
        path: docs/handoffs/PAY-1.md
        text: |
          ---
          schema_version: 1
          id: PAY-1
          feature_branch: feat/pay
          layers:
            - unit
            - integration
            - e2e
          phase: 0
          round: 1
          phase_status: in_progress
          active_branch: work
          active_base: "11ae647028df193861bac1f1ab032d96396cf2e1"
          ---

          ## Dev Log
      change: {tasks: PAY-1}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/PAY-1.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/PAY-1-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/PAY-1-Plan.md}}, reply: {value: false}}
    - question: {name: readFile, args: {path: docs/handoffs/PAY-1.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: PAY-1
          feature_branch: feat/pay
          layers:
            - unit
            - integration
            - e2e
          phase: 0
          round: 1
          phase_status: in_progress
          active_branch: work
          active_base: "11ae647028df193861bac1f1ab032d96396cf2e1"
          ---

          ## Dev Log
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers:
                - unit
                - integration
                - e2e
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: work
              active_base: "11ae647028df193861bac1f1ab032d96396cf2e1"
              ---

              ## Dev Log
            tips: [{remote: null, branch: work, commit: b6121ea27ee8481095392f16496bee2bd877c412}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: b6121ea27ee8481095392f16496bee2bd877c412, branch: work, remote: null, defaultBranch: null}}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/PAY-1.md}}, reply: {value: false}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: link-circular
        message: "the phase's tasks are in docs/handoffs/PAY-1.md, but a feature has no tasks, and could lead back here in a circle"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "progress set: rule other-branch"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/plans/topic/2031-02-03-auth-progress.md
        text: |
          # Progress: auth

          Branch: work (planning)

          | # | Status | Task | Commit |
          |---|---|---|---|
          | 1 | pending | T | — |
      change: {branch: elsewhere}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/2031-02-03-auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: ee9130f7073a97ce6a37946cc52b5eade979941b, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: fileExists, args: {path: docs/handoffs/2031-02-03-auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/topic/2031-02-03-auth-progress.md
        line: 3
        column: 9
        severity: error
        rule: other-branch
        message: "`elsewhere` is not checked out, and a record moves only to the branch that is"
    help:
      - run: handoff show docs/plans/topic/2031-02-03-auth-progress.md
        why: see where the work stands
        call: {verb: show, target: docs/plans/topic/2031-02-03-auth-progress.md, change: {}, blanks: []}

- name: "progress set: rule out-of-order"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |-
          | # | Risk | Status |
          |-|-|-|
          | 2 | outage | open |

          ```
          | # | Status | Task |
          |-|-|-|
          | 9 | done | sample |
          ```

          | Task | # | STATUS |
          |:--|--:|:-:|
          | accept yes\|no | 1.10 | done |

          | a | 1.1 | done |
          <!-- late -->
          | b | 3a | done |
          <!--
          | c | 8 | done |
          -->
          | d | — | done |
          | e | — | done |

          ## Later

          # | Status | Task
          --|--|--
          3b | pending | f
          2 | pending | g
      change: {status: in-progress, task: "2"}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: c5ba153af6c7f1f408caa9b8ca3e370bff510f18, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - question: {name: changesIn, args: {commits: [c5ba153af6c7f1f408caa9b8ca3e370bff510f18]}}
      reply:
        value:
          - id: c5ba153af6c7f1f408caa9b8ca3e370bff510f18
            files: [{path: docs/plans/auth-progress.md, blob: b96086ece49b9c121c4b6b6833ed7bba6ede62f0, added: 29, removed: 0}]
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: docs/plans/auth-progress.md}
    changed: true
    uncommitted: true
    changes: [{field: task 2, from: pending, to: in-progress}]
    resolution: {action: resume, tasks: ["2"], reason: "task 2 (g) is in progress; no gate lies ahead"}
    issues:
      - file: docs/plans/auth-progress.md
        line: 29
        column: 5
        severity: warning
        rule: out-of-order
        message: task 3b comes first and is still pending
    help:
      - {run: "handoff files auth | git add --pathspec-from-file=- && git commit -m 'feat: g'", why: once the steps are done}
      - run: handoff set auth --task 2 --status done --if e0 --commit HEAD
        why: record it
        call: {verb: set, target: auth, change: {task: "2", status: done, if: e0, commit: HEAD}, blanks: []}
    text: |-
      | # | Risk | Status |
      |-|-|-|
      | 2 | outage | open |

      ```
      | # | Status | Task |
      |-|-|-|
      | 9 | done | sample |
      ```

      | Task | # | STATUS |
      |:--|--:|:-:|
      | accept yes\|no | 1.10 | done |

      | a | 1.1 | done |
      <!-- late -->
      | b | 3a | done |
      <!--
      | c | 8 | done |
      -->
      | d | — | done |
      | e | — | done |

      ## Later

      # | Status | Task
      --|--|--
      3b | pending | f
      2 | in-progress | g

- name: "progress set: rule output-missing"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Started: 2026-12-28T23:53:24Z
          Last updated: 2026-12-28T23:53:24Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | Part 1 (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:53:24Z created
          - 2026-12-28T23:53:24Z task 1: in-progress
            - head: aa59bd23d3df6030b9cd222a7d32504dd56a845f
      change: {status: done-review, task: "1", summary: Built, lessons: " "}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "2c8cc2acf1a04bfb4531595a4bbab63d65a218a0", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question: {name: contains, args: {tip: "2c8cc2acf1a04bfb4531595a4bbab63d65a218a0", commit: aa59bd23d3df6030b9cd222a7d32504dd56a845f}}
      reply: {value: true}
    - question:
        name: commitsNaming
        args:
          text: "2026-12-28T23:53:24Z task 1: in-progress"
          path: docs/plans/auth-progress.md
          tip: "2c8cc2acf1a04bfb4531595a4bbab63d65a218a0"
          base: aa59bd23d3df6030b9cd222a7d32504dd56a845f
      reply: {value: []}
    - question:
        name: history
        args:
          base: aa59bd23d3df6030b9cd222a7d32504dd56a845f
          tip: "2c8cc2acf1a04bfb4531595a4bbab63d65a218a0"
          direct: false
          authors: ["tester@example.test"]
      reply: {value: []}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/auth-progress.md
        line: 10
        column: 7
        severity: error
        rule: output-missing
        message: "done-review needs --refactoring, --lessons: writing these is what keeps their steps from being skipped"
      - file: docs/plans/auth-progress.md
        line: 10
        column: 7
        severity: error
        rule: nothing-to-review
        message: "nothing has changed since the task was started, so there is nothing to review; if its work is in other commits, name them with --commit"
    help:
      - run: "handoff set auth --task 1 --status done-review --if e1 --summary <summary> --refactoring <refactoring> --lessons <lessons> --commit <rev>"
        why: present the review
        call:
          verb: set
          target: auth
          change:
            task: "1"
            status: done-review
            if: e1
            summary: "<summary>"
            refactoring: "<refactoring>"
            lessons: "<lessons>"
            commit: "<rev>"
          blanks: [summary, refactoring, lessons, commit]

- name: "progress set: rule second-branch"
  repository: {branch: main, committed: false}
  request:
    set:
      record:
        path: docs/handoffs/PAY-1.md
        text: |
          ---
          schema_version: 1
          id: PAY-1
          feature_branch: feat/pay
          layers:
            - unit
            - integration
            - e2e
          phase: 0
          round: 1
          phase_status: in_progress
          active_branch: claim-0
          active_base: "dbb7056e79f717fb1a33ef112df5a16e89477ee5"
          ---

          ## Dev Log
      change: {status: in_progress, branch: claim-1}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "61306a4acca2089155f8044f94c39cbed7a187c5", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: branch, args: {name: claim-1}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: "61306a4acca2089155f8044f94c39cbed7a187c5", remote: null}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 12
        column: 16
        severity: error
        rule: second-branch
        message: "this phase already has the branch claim-0; go on there, since a second one would split the work"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "progress set: rule spent-branch"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/handoffs/PAY-1.md
        text: |
          ---
          schema_version: 1
          id: PAY-1
          feature_branch: feat/pay
          layers:
            - unit
            - integration
            - e2e
          phase: 1
          round: 1
          phase_status: not_started
          active_branch: null
          active_base: null
          active_head: null
          ---

          ## Dev Log
      change: {status: in_progress, branch: main}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers:
                - unit
                - integration
                - e2e
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: work
              active_base: "c08830e95f165d6ecffa6af137f13d12e35efd9a"
              active_head: "963d937e2b9f5a75cc980925ced454f6b8e85cfa"
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: feat/pay, commit: e0e6d6fb9e1bddba6e2cfb2a18646dfef1fe9fb4}
              - {remote: null, branch: work, commit: "13e4929e0d671534beaa3098aad969606781739b"}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: e0e6d6fb9e1bddba6e2cfb2a18646dfef1fe9fb4, branch: feat/pay, remote: null, defaultBranch: main}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: e0e6d6fb9e1bddba6e2cfb2a18646dfef1fe9fb4, remote: null}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: daa3953d713dbc753b097f33bef9211361830b9a, remote: null}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: mergeBase, args: {tip: daa3953d713dbc753b097f33bef9211361830b9a, others: [e0e6d6fb9e1bddba6e2cfb2a18646dfef1fe9fb4]}}
      reply: {value: daa3953d713dbc753b097f33bef9211361830b9a}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 12
        column: 16
        severity: error
        rule: spent-branch
        message: "main is the default branch, so its merge would prove nothing; cut a new branch from feat/pay"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "progress set: rule tasks-open"
  repository: {branch: PAY-1-0-plan, committed: true}
  request:
    set:
      record:
        path: docs/handoffs/PAY-1.md
        text: |
          ---
          schema_version: 1
          id: PAY-1
          domain: null
          surface: null
          feature_branch: feature/PAY-1
          layers: []
          phase: 0
          round: 1
          phase_status: in_progress
          active_branch: PAY-1-0-plan
          active_pr: null
          active_base: "9ebf6738992e9fb752378daad178ed640e90d2c9"
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phase_tasks: docs/plans/auth-progress.md
          ---

          # PAY-1

          ## Plan

          ## Dev Log
      change: {status: in_review}
  options:
    config: |
      phases: [plan, tests]
      reviews:
        - { each: phase, before: start, phases: [tests], members: [ada] }
        - { each: task, before: end, members: [ada] }
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: PAY-1
              domain: null
              surface: null
              feature_branch: feature/PAY-1
              layers: []
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: PAY-1-0-plan
              active_pr: null
              active_base: "9ebf6738992e9fb752378daad178ed640e90d2c9"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phase_tasks: docs/plans/auth-progress.md
              ---

              # PAY-1

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: PAY-1-0-plan, commit: "3186c3b13525c55b55b07574c1dcbd43088a4aa3"}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "3186c3b13525c55b55b07574c1dcbd43088a4aa3", branch: PAY-1-0-plan, remote: null, defaultBranch: null}}
    - question: {name: branch, args: {name: PAY-1-0-plan}}
      reply: {value: {local: "3186c3b13525c55b55b07574c1dcbd43088a4aa3", remote: null}}
    - {question: {name: branch, args: {name: feature/PAY-1}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: PAY-1-0-plan
          Started: 2026-12-28T23:50:39Z
          Last updated: 2026-12-28T23:50:39Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | ⬜ pending | Part 1 (checkpoint: test) (checkpoint: done) | — |
          | 2 | ⬜ pending | Part 2 | — |

          ## Gate Log

          - 2026-12-28T23:50:39Z created
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: |
          # Plan

          ## Task 1: Part 1

          1. Write a test

          ⏸ **CHECKPOINT: test** — wait.

          2. Implement
          3. Refactor
          4. Lessons

          ⏸ **CHECKPOINT: done** — wait.


          ## Task 2: Part 2

          1. Write a test
          2. Implement
          3. Refactor
          4. Lessons
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: tasks-open
        message: "the phase goes to review only once its tasks are finished, and in docs/plans/auth-progress.md task 1 (Part 1) is next; stop at its test gate"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "progress set: rule unknown-task"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |-
          | # | Risk | Status |
          |-|-|-|
          | 2 | outage | open |

          ```
          | # | Status | Task |
          |-|-|-|
          | 9 | done | sample |
          ```

          | Task | # | STATUS |
          |:--|--:|:-:|
          | accept yes\|no | 1.10 | done |

          | a | 1.1 | done |
          <!-- late -->
          | b | 3a | done |
          <!--
          | c | 8 | done |
          -->
          | d | — | done |
          | e | — | done |

          ## Later

          # | Status | Task
          --|--|--
          3b | pending | f
          2 | pending | g
      change: {status: in-progress, task: "3"}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/auth-progress.md
        line: 13
        column: 27
        severity: error
        rule: unknown-task
        message: "there is no task `3`; did you mean 3a, 3b?"
    help: [{run: handoff show auth, why: see where the work stands, call: {verb: show, target: auth, change: {}, blanks: []}}]

- name: "progress show: action plan"
  repository: {branch: main, committed: true}
  request:
    show:
      path: docs/plans/auth-progress.md
      text: |
        # Progress: auth

        Last updated: THEN

        | # | Status | Task | Commit |
        |---|---|---|---|
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: ad4828030bd6d404a6cd5713af663f04ff7a4912, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: docs/plans/auth-progress.md}
    resolution: {action: plan, reason: "the table has no tasks; give each task of the plan a row"}
    help: []
    caption: {headline: Nothing is planned yet, attention: agent}
    state: {plan: null, branch: null, tasks: []}

- name: "progress show: action report-and-stop"
  repository: {branch: main, committed: true}
  request:
    show:
      path: docs/plans/auth-progress.md
      text: |
        # Progress: auth

        Last updated: THEN

        | # | Status | Task | Commit |
        |---|---|---|---|
        | 1 | ✅ | T | — |
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/plans/auth-progress.md}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: docs/plans/auth-progress.md}
    resolution: {action: report-and-stop, finished: true, reason: "1 of 1 tasks are done"}
    help: []
    caption: {headline: Finished, attention: nobody}
    state: {plan: null, branch: null, tasks: [{id: "1", title: T, status: done, gates: [], approved: [], commits: []}]}

- name: "progress show: action stop-ask"
  repository: {branch: main, committed: true}
  request:
    show:
      path: docs/plans/auth-progress.md
      text: |
        # Progress: auth

        Last updated: THEN

        | # | Status | Task | Commit |
        |---|---|---|---|
        | 1 | ❌ failed | T | — |
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "8edce9de9244ac8c1a2213a7a56d53cea56a823f", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: docs/plans/auth-progress.md}
    resolution: {action: stop-ask, tasks: ["1"], reason: "task 1 failed: no reason is on record"}
    choices:
      - run: handoff set auth --task 1 --status in-progress --if e0
        why: try again
        call: {verb: set, target: auth, change: {task: "1", status: in-progress, if: e0}, blanks: []}
      - run: handoff decide auth revert --task 1 --if e0
        why: undo the task
        call: {verb: decide, target: auth, change: {decision: revert, task: "1", if: e0}, blanks: []}
      - run: handoff decide auth skip --task 1 --if e0
        why: leave the task out
        call: {verb: decide, target: auth, change: {decision: skip, task: "1", if: e0}, blanks: []}
    help: []
    caption: {headline: Task 1 has failed, detail: No reason is on record, attention: person}
    state: {plan: null, branch: null, tasks: [{id: "1", title: T, status: failed, gates: [], approved: [], commits: []}]}

- name: "progress show: rule invalid-value"
  repository: {branch: main, committed: true}
  request:
    show:
      path: docs/plans/auth-progress.md
      text: |
        # Progress: auth

        Last updated: THEN

        | # | Status | Task | Commit |
        |---|---|---|---|
        | 1 |   | T | — |
        | 2 | ⬜ pending | U | — |
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts: []
  answer:
    error: docs/plans/auth-progress.md is invalid
    code: invalid-record
    record: {id: auth, kind: progress, path: docs/plans/auth-progress.md}
    issues:
      - file: docs/plans/auth-progress.md
        line: 7
        column: 7
        severity: error
        rule: invalid-value
        message: "`` is no status; allowed: pending, in-progress, test-review, done-review, code-review, done, failed, skipped"
    help:
      - run: handoff validate docs/plans/auth-progress.md
        why: check the repair
        call: {verb: validate, target: docs/plans/auth-progress.md, change: {}, blanks: []}

- name: "progress show: via progress"
  repository: {branch: main, committed: true}
  request:
    show:
      path: docs/plans/auth-progress.md
      text: |
        # Progress: auth

        Plan: docs/plans/auth-implementation.md
        Branch: main
        Started: 2026-12-28T23:51:40Z
        Last updated: 2026-12-28T23:51:42Z

        | # | Status | Task | Commit |
        |---|--------|------|--------|
        | 1 | ✅ done | Part 1 | 0e78f1d |
        | 2 | ⬜ pending | Part 2 | — |

        ## Gate Log

        - 2026-12-28T23:51:40Z created
        - 2026-12-28T23:51:41Z task 1: in-progress
          - head: 2c853ccb0a2a6d8efdee5d1ba81285afaea35737
        - 2026-12-28T23:51:42Z task 1: done
          - commit: 0e78f1dc65b5813390bd097341baeaafea1b3258
  options:
    config: "reviews: [{ each: task, before: end, members: [eve] }]\n"
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}
      reply: {value: [docs/handoffs/reviews/auth/late.md, docs/handoffs/reviews/auth/r.md]}
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: |
          # Plan

          ## Task 1: Part 1

          1. Write a test
          2. Implement
          3. Refactor
          4. Lessons

          ## Task 2: Part 2

          1. Write a test
          2. Implement
          3. Refactor
          4. Lessons
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "68e52ec77231fff72aae094b8a79932e068329bf", branch: main, remote: null, defaultBranch: main}}
    - question: {name: readFile, args: {path: docs/handoffs/reviews/auth/late.md}}
      reply:
        value: |
          ---
          review_version: 1
          scope: aggregate
          mode: full
          verb: execute
          for: docs/plans/auth-progress.md
          task: "1"
          passes: 2
          base: "2c853ccb0a2a6d8efdee5d1ba81285afaea35737"
          chosen_for: "9cdcd02cf487e61e"
          round: 1
          ---

          # Review: late

          ## Outcome

          - 1 continue; go on

          ## Members

          - ada: named

          ## Verdicts

          - ada: continue (covers 9cdcd02cf487e61e)

          ## Log

          - 2026-12-28T23:51:43Z ada: stop
          - 2026-12-28T23:51:44Z ada: continue
    - question: {name: readFile, args: {path: docs/handoffs/reviews/auth/r.md}}
      reply:
        value: |
          ---
          review_version: 1
          scope: pre-commit
          mode: full
          verb: execute
          for: docs/plans/auth-progress.md
          task: "1"
          passes: 0
          base: "2c853ccb0a2a6d8efdee5d1ba81285afaea35737"
          chosen_for: "3287f427349397b4"
          round: 1
          failures_cover: "3287f427349397b4"
          lists_given: ["4fd0bfc1", "4572b4b0"]
          ---

          # Review: r

          ## Outcome

          - failures that are not in the baseline: new

          ## New Failures

          - new

          ## Pre-existing Debt

          - none

          ## Members

          - eve: named

          ## Verdicts

          - eve: continue (covers 3287f427349397b4)

          ## Failures at the Baseline

          - none

          ## Failures Now

          - new

          ## Log

          - 2026-12-28T23:51:42Z eve: continue
          - 2026-12-28T23:51:44Z baseline failures: 0; failures: 1
    - {question: {name: fileExists, args: {path: docs/handoffs/late.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/r.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/late-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/r-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/late-Plan.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/r-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: docs/plans/auth-progress.md}
    via: {id: r, kind: review, path: docs/handoffs/reviews/auth/r.md}
    resolution: {action: blocked, branch: main, reason: "review r: failures that are not in the baseline: new"}
    new_failures: [new]
    choices:
      - run: "handoff set docs/handoffs/reviews/auth/r.md --failures <file>"
        why: "once they are mended, and the checks have run again"
        call: {verb: set, target: docs/handoffs/reviews/auth/r.md, change: {failures: "<file>"}, blanks: [failures]}
      - run: handoff decide docs/handoffs/reviews/auth/r.md abort --if 3287f427r1
        why: give the work up
        call: {verb: decide, target: docs/handoffs/reviews/auth/r.md, change: {decision: abort, if: "3287f427r1"}, blanks: []}
    help: []

- name: "progress validate: rule broken-fence"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | ✅ done | T | — |
              ```
              | 2 | ⬜ pending | U | — |
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 8
        column: 1
        severity: error
        rule: broken-fence
        message: "this code fence is not cleanly closed, so the rows or log after it could be samples; close it"

- name: "progress validate: rule cell-count"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | ✅ done | T | — |
              | 2 | ⬜ pending | a|b | — |
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 8
        column: 1
        severity: error
        rule: cell-count
        message: "this row has 5 cells and its table 4 columns, so its status could be misread; write a `|` in text as `\\|`"

- name: "progress validate: rule conflict-marker"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | ✅ done | T | — |
              <<<<<<< HEAD
              | 2 | ⬜ pending | U | — |
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 8
        column: 1
        severity: error
        rule: conflict-marker
        message: "a merge conflict: neither side can be trusted until it is resolved"

- name: "progress validate: rule duplicate-key"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Plan: a.md
              Plan: b.md

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | ✅ done | T | — |
              | 2 | ⬜ pending | U | — |
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 4
        column: 1
        severity: error
        rule: duplicate-key
        message: "`Plan` stands twice, with different values"

- name: "progress validate: rule duplicate-task"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | ✅ done | T | — |
              | 1 | ⬜ pending | U | — |
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 8
        column: 1
        severity: error
        rule: duplicate-task
        message: "the id `1` is also on line 7, so a change could reach the wrong row"

- name: "progress validate: rule gate-bypassed"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: NOW

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | done | T (checkpoint: test) | — |
              | 2 | pending | U | — |

              ## Gate Log

              - NOW task 1: test-review
                - expected: e
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 7
        column: 7
        severity: error
        rule: gate-bypassed
        message: "task 1 was edited to done with no approval of its test gate on record, and only a person's `decide` passes a gate; put it back to test-review"

- name: "progress validate: rule not-a-hash"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | ✅ done | T | a1b2c3d¹ |
              | 2 | ⬜ pending | U | — |
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 7
        column: 20
        severity: warning
        rule: not-a-hash
        message: "`a1b2c3d¹` is no hash, so task 1's work cannot be traced"

- name: "progress validate: rule plan-empty"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Plan: docs/plans/auth-implementation.md
              Branch: main
              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | pending | A | — |
              | 2 | pending | B | — |
        files: {docs/plans/auth-implementation.md: ""}
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-implementation.md
        line: 1
        column: 1
        severity: warning
        rule: plan-empty
        message: "the plan has no task headings, so only the rows' own labels give gates"

- name: "progress validate: rule second-task"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | in-progress | T (checkpoint: done) | — |
              | 2 | in-progress | T (checkpoint: done) | — |
              | 3 | in-progress | T (checkpoint: done) | — |
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 8
        column: 7
        severity: error
        rule: second-task
        message: "tasks 1, 2, 3 are open at once, so a review could not tell their work apart; put all but one back to pending"

- name: "progress validate: rule steps-missing"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Plan: docs/plans/auth-implementation.md
              Branch: main
              Last updated: THEN

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | pending | A | — |
              | 2 | pending | B | — |
        files:
          docs/plans/auth-implementation.md: |
            ## Task 1: A
            <!-- checkpoint: test -->
            1. Refactor
            2. Run `git commit`
            ⏸ **CHECKPOINT: done**
            ## Task 2: B
            - Never use `git commit`
            ```sh
            git add . && git commit
            ```
            ## Task 3: C
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-implementation.md
        line: 2
        column: 1
        severity: warning
        rule: markers-disagree
        message: "task 1's checkpoint is test by its comment and done by its gate line; every one named gates it"
      - file: docs/plans/auth-implementation.md
        line: 1
        column: 1
        severity: warning
        rule: steps-missing
        message: "task 1 is gated but lacks a lessons step; agents skip what is not a numbered step"
      - file: docs/plans/auth-implementation.md
        line: 4
        column: 1
        severity: warning
        rule: plan-commits
        message: "task 1 has a `git commit` step, and agents skip ahead to it; take it out"
      - file: docs/plans/auth-implementation.md
        line: 9
        column: 1
        severity: warning
        rule: plan-commits
        message: "task 2 has a `git commit` step, and agents skip ahead to it; take it out"
      - file: docs/plans/auth-implementation.md
        line: 11
        column: 1
        severity: warning
        rule: row-missing
        message: "task 3 has no row in the progress table, so it will never be done"

- name: "progress validate: rule table-missing"
  repository: {branch: main, committed: true}
  request: {validate: [{root: "", records: [{path: docs/plans/auth-progress.md, text: "## Gate Log\n"}]}]}
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 1
        column: 1
        severity: error
        rule: table-missing
        message: "there is no table of tasks: it needs a row `| # | Status | Task | Commit |` and a row of dashes under it"

- name: "progress validate: rule log-unreadable"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/plans/auth-progress.md
            text: |
              # Progress: auth

              Last updated: NOW

              | # | Status | Task | Commit |
              |---|---|---|---|
              | 1 | pending | T (checkpoint: test) | — |
              | 2 | pending | U | — |

              ## Gate Log

              - NOW task 1: aproved
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/plans/auth-progress.md
        line: 12
        column: 1
        severity: warning
        rule: log-unreadable
        message: "this line is not one that the tool wrote, so it approves and undoes nothing"

- name: "progress decide: rule secret-file, callback changedPaths"
  request:
    decide:
      record:
        path: work/auth-progress.md
        text: |
          # Progress: auth

          Branch: main

          | # | Status | Task | Commit |
          |---|---|---|---|
          | 1 | done-review | T (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:53:21Z task 1: done-review
            - summary: Built
            - refactoring: none
            - lessons: none
            - head: 81d0f75d3bda6f812a07ad8ede99af06d0e42197
            - file: e69de29bb2 +0 -0 `../../lib/a.js`
      change: {task: "1", decision: approve}
  options:
    config: "folders: {progress: work}\n"
    full: false
    dryRun: false
    shell: {launcher: [handoff], dir: apps/shop}
    references: "../../../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "81d0f75d3bda6f812a07ad8ede99af06d0e42197", branch: main, remote: null, defaultBranch: main}}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: work/auth-progress.md, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: "../../lib/a.js", change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: ".env", change: added, isTracked: false, isStaged: false, isRepository: false}
    - question: {name: uncommitted, args: {paths: ["../../lib/a.js"]}}
      reply: {value: [{path: "../../lib/a.js", blob: e69de29bb2d1d6434b8b29ae775ad8c2e48c5391, added: 0, removed: 0}]}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:53:21Z"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: auth, kind: progress, path: work/auth-progress.md}
    changed: true
    uncommitted: true
    changes:
      - {field: task 1, from: done-review, to: in-progress}
      - field: log
        from: null
        to: |-
          task 1: approve at done-review
          - by: Tester <tester@example.test>
    resolution: {action: advance, tasks: ["1"], branch: main, reason: "task 1 (T) is approved; commit it"}
    issues:
      - file: work/auth-progress.md
        line: 1
        column: 1
        severity: warning
        rule: secret-file
        message: "named like a secret, so left out of the commit: .env; add it to .gitignore, or have a person commit it"
    help:
      - run: "git -C apps/shop add -- ../../lib/a.js work/auth-progress.md && git -C apps/shop commit -m 'feat: t'"
        why: commit what was approved
      - run: handoff -C apps/shop set auth --task 1 --status done --if e2 --commit HEAD
        why: record it
        call: {verb: set, target: auth, change: {task: "1", status: done, if: e2, commit: HEAD}, blanks: [], dir: apps/shop}
    text: |
      # Progress: auth

      Branch: main

      | # | Status | Task | Commit |
      |---|---|---|---|
      | 1 | in-progress | T (checkpoint: done) | — |

      ## Gate Log

      - 2026-12-28T23:53:21Z task 1: done-review
        - summary: Built
        - refactoring: none
        - lessons: none
        - head: 81d0f75d3bda6f812a07ad8ede99af06d0e42197
        - file: e69de29bb2 +0 -0 `../../lib/a.js`
      - 2026-12-28T23:53:21Z task 1: approve at done-review
        - by: Tester <tester@example.test>

- name: "progress inspect: callback isRebasing"
  request:
    inspect:
      - root: ""
        config: null
        records: []
        commit: {changed: [{path: a.js, blob: "9daeafb9864cf43055ae93beb0afd6c7d144bfa4", added: 0, removed: 0}], before: []}
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: [docs/plans/auth-progress.md]}}
    - question: {name: fileAt, args: {commit: null, path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Started: 2026-12-28T23:52:49Z
          Last updated: 2026-12-28T23:52:49Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | ⬜ pending | Part 1 (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:52:49Z created
    - question: {name: readFile, args: {path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Started: 2026-12-28T23:52:49Z
          Last updated: 2026-12-28T23:52:50Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | Part 1 (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:52:49Z created
          - 2026-12-28T23:52:50Z task 1: in-progress
            - head: e143622b47b2b2be1581faa2ec53297930804c93
    - question: {name: repository, args: {}}
      reply: {value: {head: e143622b47b2b2be1581faa2ec53297930804c93, branch: null, remote: null, defaultBranch: main}}
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          \n\
          ⏸ **CHECKPOINT: test** — wait.\n\
          \n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - question: {name: contains, args: {tip: e143622b47b2b2be1581faa2ec53297930804c93, commit: e143622b47b2b2be1581faa2ec53297930804c93}}
      reply: {value: true}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question:
        name: commitsNaming
        args:
          text: "2026-12-28T23:52:50Z task 1: in-progress"
          path: docs/plans/auth-progress.md
          tip: e143622b47b2b2be1581faa2ec53297930804c93
          base: e143622b47b2b2be1581faa2ec53297930804c93
      reply: {value: []}
    - {question: {name: isRebasing, args: {}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
  answer:
    checked: 0
    issues:
      - file: docs/plans/auth-progress.md
        line: 10
        column: 7
        severity: error
        rule: commit-before-review
        message: "task 1's test gate is not approved, so a.js cannot be committed yet; present it with `set --task 1 --status test-review`, as `handoff show auth` spells out"

- name: "progress inspect: rule record-deleted"
  request:
    inspect:
      - root: ""
        config: null
        records: []
        commit:
          changed: [{path: docs/plans/auth-progress.md, blob: null, added: 0, removed: 0}]
          before:
            - path: docs/plans/auth-progress.md
              text: |
                # Progress: auth

                Plan: docs/plans/auth-implementation.md
                Branch: main
                Started: 2026-12-28T23:52:49Z
                Last updated: 2026-12-28T23:52:50Z

                | # | Status | Task | Commit |
                |---|--------|------|--------|
                | 1 | 🔄 in-progress | Part 1 (checkpoint: test) (checkpoint: done) | — |

                ## Gate Log

                - 2026-12-28T23:52:49Z created
                - 2026-12-28T23:52:50Z task 1: in-progress
                  - head: e143622b47b2b2be1581faa2ec53297930804c93
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          \n\
          ⏸ **CHECKPOINT: test** — wait.\n\
          \n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/auth-progress.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: fileAt, args: {commit: null, path: docs/plans/auth-progress.md}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
  answer:
    checked: 0
    issues:
      - file: docs/plans/auth-progress.md
        line: 1
        column: 1
        severity: error
        rule: record-deleted
        message: "this deletes the record while task 1's test gate is open, and only a person ends that; put the file back, as with `git checkout HEAD -- docs/plans/auth-progress.md` before it is committed. Once a person has run `handoff decide auth cancel` and that is committed, it may go"

- name: "progress set: rule claimed-elsewhere"
  request:
    set:
      record:
        path: docs/plans/auth-progress.md
        text: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⬜ pending | One (checkpoint: done) |
      change: {task: "1", status: in-progress}
  options: {}
  facts:
    - question: {name: worktrees, args: {}}
      reply: {value: [{dir: "../side", branch: side, head: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, exists: true}]}
    - question: {name: worktreeFile, args: {dir: "../side", path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⏸ done-review | One (checkpoint: done) |

          ## Gate Log

          - 2031-02-03T04:05:06Z task 1: in-progress
            - by: Tester
          - 2031-02-03T04:06:06Z task 1: done-review
            - summary: Built
    - question: {name: mergeBase, args: {tip: HEAD, others: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]}}
      reply: {value: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - question: {name: fileAt, args: {commit: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⬜ pending | One (checkpoint: done) |
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T05:00:00Z"}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - question: {name: repository, args: {}}
      reply: {value: {head: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - {question: {name: uncommitted, args: {paths: []}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changesIn, args: {commits: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]}}, reply: missing}
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: missing}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/auth-progress.md
        line: 1
        column: 1
        severity: error
        rule: claimed-elsewhere
        message: "task 1 is done-review (One, started by Tester) on side in worktree ../side, and a task moves in one worktree at a time; go on there if it is yours, and else leave it; if it is given up, put it back there or remove that worktree"
    help:
      - run: handoff -C ../side show auth
        why: see where it stands there
        call: {verb: show, target: auth, change: {}, blanks: [], dir: "../side"}

- name: "progress list: callback worktreeFilesBelow"
  request: {list: {all: false}}
  options: {}
  facts:
    - question: {name: worktrees, args: {}}
      reply: {value: [{dir: "../side", branch: side, head: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, exists: true}]}
    - question: {name: worktreeFile, args: {dir: "../side", path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⏸ done-review | One (checkpoint: done) |

          ## Gate Log

          - 2031-02-03T04:05:06Z task 1: in-progress
            - by: Tester
          - 2031-02-03T04:06:06Z task 1: done-review
            - summary: Built
    - question: {name: mergeBase, args: {tip: HEAD, others: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]}}
      reply: {value: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - question: {name: fileAt, args: {commit: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⬜ pending | One (checkpoint: done) |
    - question: {name: worktreeFilesBelow, args: {dir: "../side", folder: docs/plans, suffix: progress.md}}
      reply: {value: [docs/plans/auth-progress.md]}
    - {question: {name: worktreeFilesBelow, args: {dir: "../side", folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: worktreeFilesBelow, args: {dir: "../side", folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktreeFilesBelow, args: {dir: "../side", folder: ".works", suffix: "/loop/progress.md"}}, reply: {value: []}}
    - {question: {name: worktreeFilesBelow, args: {dir: "../side", folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: docs/plans/auth-progress.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
  answer:
    count: "0 open of 0 in docs/handoffs"
    records: []
    elsewhere:
      - id: auth
        kind: progress
        path: docs/plans/auth-progress.md
        dir: "../side"
        branch: side
        reason: "task 1 awaits a person's review"
    help:
      - run: handoff -C ../side show docs/plans/auth-progress.md
        why: what waits for a person there
        call: {verb: show, target: docs/plans/auth-progress.md, change: {}, blanks: [], dir: "../side"}

- name: "progress merge: a conflict"
  request:
    merge:
      path: docs/plans/auth-progress.md
      versions:
        base: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⬜ pending | One (checkpoint: done) |

          A note.
        ours: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⬜ pending | One (checkpoint: done) |

          Our note.
        theirs: |
          # Progress: auth

          | # | Status | Task |
          |---|---|---|
          | 1 | ⬜ pending | One (checkpoint: done) |

          Their note.
  options: {}
  facts: []
  answer:
    text: |
      # Progress: auth

      | # | Status | Task |
      |---|---|---|
      | 1 | ⬜ pending | One (checkpoint: done) |

      <<<<<<< ours
      Our note.
      =======
      Their note.
      >>>>>>> theirs
    conflicts: ["both sides changed `A note.`"]

- name: "progress resolve: rule sides-disagree"
  request:
    resolve:
      files:
        - path: docs/plans/auth-progress.md
          text: |
            # Progress: auth

            | # | Status | Task |
            |---|---|---|
            | 1 | ⬜ pending | One (checkpoint: done) |

            Our note.
          versions:
            base: |
              # Progress: auth

              | # | Status | Task |
              |---|---|---|
              | 1 | ⬜ pending | One (checkpoint: done) |

              A note.
            ours: |
              # Progress: auth

              | # | Status | Task |
              |---|---|---|
              | 1 | ⬜ pending | One (checkpoint: done) |

              Our note.
            theirs: |
              # Progress: auth

              | # | Status | Task |
              |---|---|---|
              | 1 | ⬜ pending | One (checkpoint: done) |

              Their note.
  options: {}
  facts: []
  answer:
    resolved: []
    issues:
      - file: docs/plans/auth-progress.md
        line: 1
        column: 1
        severity: error
        rule: sides-disagree
        message: "both sides changed `A note.`"
    choices:
      - run: handoff resolve docs/plans/auth-progress.md --take ours
        why: "let ours win these; the rest is merged"
        call: {verb: resolve, target: docs/plans/auth-progress.md, change: {take: ours}, blanks: []}
      - run: handoff resolve docs/plans/auth-progress.md --take theirs
        why: "let theirs win these; the rest is merged"
        call: {verb: resolve, target: docs/plans/auth-progress.md, change: {take: theirs}, blanks: []}
    help: []
    files: []

- name: "progress diff: a second look, callback generated"
  request:
    diff:
      path: docs/plans/auth-progress.md
      text: |
        # Progress: auth

        Plan: docs/plans/auth-implementation.md
        Branch: main
        Started: 2027-01-01T11:34:40Z
        Last updated: 2027-01-01T11:34:41Z

        | # | Status | Task | Commit |
        |---|--------|------|--------|
        | 1 | ⏸ done-review | Part 1 (checkpoint: done) | — |

        ## Gate Log

        - 2027-01-01T11:34:40Z created
        - 2027-01-01T11:34:40Z task 1: in-progress
          - by: Tester <tester@example.test>
          - head: a7a360e1e6d4328b90b1edab2722bbf8e9511bbb
          - gates: done
          - earlier: e394280f
        - 2027-01-01T11:34:41Z task 1: done-review
          - summary: Built
          - refactoring: none
          - lessons: none
          - head: a7a360e1e6d4328b90b1edab2722bbf8e9511bbb
          - file: 5626abf0f7 +1 -0 `a.js` 100644 6dcf83446a
          - file: c5f1b8eaf8 +1 -0 `b.js` 100644 01db91804e
        - 2027-01-01T11:34:41Z task 1: changes at done-review
          - by: Tester <tester@example.test>
          - reason: More
        - 2027-01-01T11:34:41Z task 1: done-review
          - summary: Built
          - refactoring: none
          - lessons: none
          - head: a7a360e1e6d4328b90b1edab2722bbf8e9511bbb
          - file: f719efd430 +1 -0 `a.js` 100644 2b4c9eed5f
          - file: c5f1b8eaf8 +1 -0 `b.js` 100644 01db91804e
  options: {}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/auth.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/auth-implementation.md}}
      reply:
        value: "\
          # Plan\n\
          \n\
          ## Task 1: Part 1\n\
          \n\
          1. Write a test\n\
          2. Implement\n\
          3. Refactor\n\
          4. Lessons\n\
          \n\
          ⏸ **CHECKPOINT: done** — wait.\n\
          \n"
    - {question: {name: readFile, args: {path: docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/auth-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/auth-implementation.md}}, reply: {value: null}}
    - question: {name: repository, args: {}}
      reply: {value: {head: a7a360e1e6d4328b90b1edab2722bbf8e9511bbb, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - path: docs/plans/auth-progress.md
            change: modified
            isTracked: true
            isStaged: false
            isRepository: false
            isUnmerged: false
            isInSubmodule: false
          - {path: a.js, change: added, isTracked: false, isStaged: false, isRepository: false, isInSubmodule: false}
          - {path: b.js, change: added, isTracked: false, isStaged: false, isRepository: false, isInSubmodule: false}
    - question: {name: uncommitted, args: {paths: [a.js, b.js]}}
      reply:
        value:
          - {path: a.js, blob: f719efd430d52bcfc8566a43b2eb655688d38871, mode: "100644", added: 1, removed: 0}
          - {path: b.js, blob: c5f1b8eaf85917b894fea0c18c228e380290308a, mode: "100644", added: 1, removed: 0}
    - {question: {name: blob, args: {id: "5626abf0f7", path: a.js}}, reply: {value: "one\n"}}
    - {question: {name: readFile, args: {path: a.js}}, reply: {value: "two\n"}}
    - question: {name: diffSince, args: {base: null, paths: [a.js, b.js]}}
      reply:
        value: |
          diff --git a/a.js b/a.js
          new file mode 100644
          index 0000000..f719efd
          --- /dev/null
          +++ b/a.js
          @@ -0,0 +1 @@
          +two
          diff --git a/b.js b/b.js
          new file mode 100644
          index 0000000..c5f1b8e
          --- /dev/null
          +++ b/b.js
          @@ -0,0 +1 @@
          +made
    - {question: {name: generated, args: {paths: [a.js, b.js]}}, reply: {value: [b.js]}}
  answer:
    patch: |
      diff --git a/a.js b/a.js
      new file mode 100644
      index 0000000..f719efd
      --- /dev/null
      +++ b/a.js
      @@ -0,0 +1 @@
      +two
      diff --git a/b.js b/b.js
      new file mode 100644
      index 0000000..c5f1b8e
      --- /dev/null
      +++ b/b.js
      @@ -0,0 +1 @@
      +made
    withheld: []
    files: [{path: a.js, base: HEAD, generated: false}, {path: b.js, base: HEAD, generated: true}]
    since_last_look: [{path: a.js, before: "one\n", after: "two\n"}]
    frozen: []
