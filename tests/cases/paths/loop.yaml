- name: "loop: the way to finished, call 1"
  request:
    set:
      record: {path: ".works/implementation/demo_20310203_0405/loop/progress.md", text: "# Task loop ledger — demo\n"}
      change: {line: ["Scan: clean", "Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:02Z"}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes:
      - {field: line 2, from: null, to: "Scan: clean"}
      - {field: line 3, from: null, to: "Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start"}
    resolution: {action: advance, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: write
        task: TASK-001
        line: "TASK-001: no test-writer — no Unit or Integration case"
        text: it needs no tests written first
        run: "handoff set demo --line 'TASK-001: no test-writer — no Unit or Integration case' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: no test-writer — no Unit or Integration case", if: "0"}, blanks: []}
      - kind: dispatch
        task: TASK-001
        seat: developer
        mode: new
        text: implement and commit the task
        run: "handoff set demo --line 'TASK-001: developer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: developer dispatched model=<model>", if: "0"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: no test-writer — no Unit or Integration case' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: no test-writer — no Unit or Integration case", if: "0"}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: []
      tasks: [{id: TASK-001, title: "", status: pending, deps: [], wave: 1, rounds: 0, commits: []}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z

- name: "loop: the way to finished, call 2"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      change: {line: ["TASK-001: no test-writer — no Unit or Integration case"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:03Z"}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 4, from: null, to: "TASK-001: no test-writer — no Unit or Integration case"}]
    resolution: {action: start, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: dispatch
        task: TASK-001
        seat: developer
        mode: new
        text: implement and commit the task
        run: "handoff set demo --line 'TASK-001: developer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: developer dispatched model=<model>", if: "0"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: developer dispatched model=<model>' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: developer dispatched model=<model>", if: "0"}, blanks: [line]}
    caption: {headline: Task TASK-001 is next, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: []
      tasks: [{id: TASK-001, title: "", status: pending, deps: [], wave: 1, rounds: 0, commits: []}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z

- name: "loop: the way to finished, call 3"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      change: {line: ["TASK-001: developer dispatched model=x3"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:04Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 5, from: null, to: "TASK-001: developer dispatched model=x3"}]
    resolution:
      action: resume
      reason: "0 of 1 tasks complete; in flight: TASK-001 developer; wait for a report, or ask with --resume if they are lost"
    help:
      - run: "handoff set demo --line 'TASK-001: developer done status=<status>' --line 'TASK-001: review package <shas>' --if 0"
        why: "when it reports DONE, DONE_WITH_CONCERNS, NEEDS_CONTEXT, BLOCKED; with no commit, drop the second line"
        call:
          verb: set
          target: demo
          change: {line: ["TASK-001: developer done status=<status>", "TASK-001: review package <shas>"], if: "0"}
          blanks: [line]
    caption: {headline: The work is with the agent, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: [{task: TASK-001, seat: developer}]
      tasks: [{id: TASK-001, title: "", status: open, deps: [], wave: 1, rounds: 0, commits: []}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z

- name: "loop: the way to finished, call 4"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
          TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      change: {line: ["TASK-001: developer done status=DONE", "TASK-001: review package a000004"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:05Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes:
      - {field: line 6, from: null, to: "TASK-001: developer done status=DONE"}
      - {field: line 7, from: null, to: "TASK-001: review package a000004"}
    resolution: {action: resume, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: verify
        task: TASK-001
        text: run it in the background
        run: "handoff set demo --line 'TASK-001: verify started' --if 0 && handoff loop verify demo --task TASK-001 --commits a000004"
      - kind: dispatch
        task: TASK-001
        seat: code-reviewer
        mode: new
        text: review the package
        run: "handoff set demo --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer dispatched model=<model>", if: "0"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: verify started' --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0 && handoff loop verify demo --task TASK-001 --commits a000004"
        why: "steps 1 to 2, in one command; run it in the background"
    caption: {headline: Task TASK-001 is with the agent, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: []
      tasks: [{id: TASK-001, title: "", status: open, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
      TASK-001: review package a000004 @ 2031-02-03T00:00:05Z

- name: "loop: the way to finished, call 5"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
          TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
          TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
      change: {line: ["TASK-001: verify started"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:06Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 8, from: null, to: "TASK-001: verify started"}]
    resolution: {action: resume, tasks: [TASK-001], reason: "0 of 1 tasks complete; in flight: TASK-001 verify"}
    steps:
      - kind: dispatch
        task: TASK-001
        seat: code-reviewer
        mode: new
        text: review the package
        run: "handoff set demo --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer dispatched model=<model>", if: "0"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer dispatched model=<model>", if: "0"}, blanks: [line]}
    caption: {headline: Task TASK-001 is with the agent, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: [{task: TASK-001, seat: verify}]
      tasks: [{id: TASK-001, title: "", status: open, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
      TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
      TASK-001: verify started @ 2031-02-03T00:00:06Z

- name: "loop: the way to finished, call 6"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
          TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
          TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
          TASK-001: verify started @ 2031-02-03T00:00:06Z
      change: {line: ["TASK-001: code-reviewer dispatched model=x6"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:07Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 9, from: null, to: "TASK-001: code-reviewer dispatched model=x6"}]
    resolution:
      action: resume
      reason: "0 of 1 tasks complete; in flight: TASK-001 verify, TASK-001 code-reviewer; wait for a report, or ask with --resume if they are lost"
    help:
      - run: "handoff set demo --line 'TASK-001: verify done exit=<exit>' --if 0"
        why: when its verify ends
        call: {verb: set, target: demo, change: {line: "TASK-001: verify done exit=<exit>", if: "0"}, blanks: [line]}
      - run: "handoff set demo --line 'TASK-001: code-reviewer done status=<status>' --if 0"
        why: "when it reports clean, findings, DONE_WITH_CONCERNS, NEEDS_CONTEXT, BLOCKED"
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer done status=<status>", if: "0"}, blanks: [line]}
    caption: {headline: The work is with the agent, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: [{task: TASK-001, seat: verify}, {task: TASK-001, seat: code-reviewer}]
      tasks: [{id: TASK-001, title: "", status: open, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
      TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
      TASK-001: verify started @ 2031-02-03T00:00:06Z
      TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z

- name: "loop: the way to finished, call 7"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
          TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
          TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
          TASK-001: verify started @ 2031-02-03T00:00:06Z
          TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
      change: {line: ["TASK-001: verify done exit=0"]}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:09Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log"}}
      reply:
        value: |
          ## kf verify 2031-02-03T00:00:08Z exit=0
          passed
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 10, from: null, to: "TASK-001: verify done exit=0"}]
    resolution:
      action: resume
      reason: "0 of 1 tasks complete; in flight: TASK-001 code-reviewer; wait for a report, or ask with --resume if they are lost"
    help:
      - run: "handoff set demo --line 'TASK-001: code-reviewer done status=<status>' --if 0"
        why: "when it reports clean, findings, DONE_WITH_CONCERNS, NEEDS_CONTEXT, BLOCKED"
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer done status=<status>", if: "0"}, blanks: [line]}
    caption: {headline: The work is with the agent, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: [{task: TASK-001, seat: code-reviewer}]
      tasks: [{id: TASK-001, title: "", status: open, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
      TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
      TASK-001: verify started @ 2031-02-03T00:00:06Z
      TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
      TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z

- name: "loop: the way to finished, call 8"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
          TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
          TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
          TASK-001: verify started @ 2031-02-03T00:00:06Z
          TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
          TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z
      change: {line: ["TASK-001: code-reviewer done status=clean"]}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:10Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log"}}
      reply:
        value: |
          ## kf verify 2031-02-03T00:00:08Z exit=0
          passed
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 11, from: null, to: "TASK-001: code-reviewer done status=clean"}]
    resolution: {action: advance, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: complete
        task: TASK-001
        text: it is verified and reviewed
        run: "handoff set demo --line 'TASK-001: complete (commits a000004, review clean)' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: complete (commits a000004, review clean)", if: "0"}, blanks: []}
    help:
      - run: "handoff set demo --line 'TASK-001: complete (commits a000004, review clean)' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: complete (commits a000004, review clean)", if: "0"}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: []
      tasks: [{id: TASK-001, title: "", status: open, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
      TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
      TASK-001: verify started @ 2031-02-03T00:00:06Z
      TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
      TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z
      TASK-001: code-reviewer done status=clean @ 2031-02-03T00:00:10Z

- name: "loop: the way to finished, call 9"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
          TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
          TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
          TASK-001: verify started @ 2031-02-03T00:00:06Z
          TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
          TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z
          TASK-001: code-reviewer done status=clean @ 2031-02-03T00:00:10Z
      change: {line: ["TASK-001: complete (commits a000004, review clean)"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:11Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log"}}
      reply:
        value: |
          ## kf verify 2031-02-03T00:00:08Z exit=0
          passed
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 12, from: null, to: "TASK-001: complete (commits a000004, review clean)"}]
    resolution: {action: advance, reason: "1 of 1 tasks complete"}
    steps:
      - kind: write
        line: "Note wave 1: no step-up — inline"
        text: "the cap stays, since this wave had no developers side by side"
        run: "handoff set demo --line 'Note wave 1: no step-up — inline' --if 0"
        call: {verb: set, target: demo, change: {line: "Note wave 1: no step-up — inline", if: "0"}, blanks: []}
    help:
      - run: "handoff set demo --line 'Note wave 1: no step-up — inline' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "Note wave 1: no step-up — inline", if: "0"}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: []
      tasks: [{id: TASK-001, title: "", status: complete, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
      TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
      TASK-001: verify started @ 2031-02-03T00:00:06Z
      TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
      TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z
      TASK-001: code-reviewer done status=clean @ 2031-02-03T00:00:10Z
      TASK-001: complete (commits a000004, review clean) @ 2031-02-03T00:00:11Z

- name: "loop: the way to finished, call 10"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T00:00:02Z
          Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
          TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
          TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
          TASK-001: verify started @ 2031-02-03T00:00:06Z
          TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
          TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z
          TASK-001: code-reviewer done status=clean @ 2031-02-03T00:00:10Z
          TASK-001: complete (commits a000004, review clean) @ 2031-02-03T00:00:11Z
      change: {line: ["Note wave 1: no step-up — inline"], if: "0"}
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:12Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log"}}
      reply:
        value: |
          ## kf verify 2031-02-03T00:00:08Z exit=0
          passed
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 13, from: null, to: "Note wave 1: no step-up — inline"}]
    resolution: {action: report-and-stop, finished: true, reason: "1 of 1 tasks complete"}
    steps: [{kind: finished, text: "run the full build and suite; report the rulings and the statistics"}]
    rulings: ["Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start"]
    help:
      - run: handoff loop stats demo --record
        why: record where the time went
        call: {verb: loop stats, target: demo, change: {record: true}, blanks: []}
      - run: handoff loop stats --all
        why: "the history, and its largest cost"
        call: {verb: loop stats, target: null, change: {all: true}, blanks: []}
    caption: {headline: Finished, attention: nobody}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: []
      tasks: [{id: TASK-001, title: "", status: complete, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T00:00:02Z
      Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
      TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
      TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
      TASK-001: verify started @ 2031-02-03T00:00:06Z
      TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
      TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z
      TASK-001: code-reviewer done status=clean @ 2031-02-03T00:00:10Z
      TASK-001: complete (commits a000004, review clean) @ 2031-02-03T00:00:11Z
      Note wave 1: no step-up — inline @ 2031-02-03T00:00:12Z

- name: "loop: the way to finished, call 11"
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo
        Scan: clean @ 2031-02-03T00:00:02Z
        Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start @ 2031-02-03T00:00:02Z
        TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T00:00:03Z
        TASK-001: developer dispatched model=x3 @ 2031-02-03T00:00:04Z
        TASK-001: developer done status=DONE @ 2031-02-03T00:00:05Z
        TASK-001: review package a000004 @ 2031-02-03T00:00:05Z
        TASK-001: verify started @ 2031-02-03T00:00:06Z
        TASK-001: code-reviewer dispatched model=x6 @ 2031-02-03T00:00:07Z
        TASK-001: verify done exit=0 @ 2031-02-03T00:00:09Z
        TASK-001: code-reviewer done status=clean @ 2031-02-03T00:00:10Z
        TASK-001: complete (commits a000004, review clean) @ 2031-02-03T00:00:11Z
        Note wave 1: no step-up — inline @ 2031-02-03T00:00:12Z
  options: {full: true, resume: false}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: missing}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"developers\":{\"max\":3}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: "- Level: full\n"}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          ## Task Breakdown

          | Task | Dependencies | FR / UC references | Files |
          |-|-|-|-|
          | TASK-001 |  | FR-3 | src/70, src/58 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-1
          | Requirement reference | FR-1, FR-2 |
          | Test type | Unit |
          ## TC-2
          | Requirement reference | FR-2 |
          | Test type | UI |
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T00:00:14Z"}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: missing}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log"}}
      reply:
        value: |
          ## kf verify 2031-02-03T00:00:08Z exit=0
          passed
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: report-and-stop, finished: true, reason: "1 of 1 tasks complete"}
    steps: [{kind: finished, text: "run the full build and suite; report the rulings and the statistics"}]
    rulings: ["Ruling: developer cap 2 — start — cost if wrong: a slower or a more contended start"]
    help:
      - run: handoff loop stats demo --record
        why: record where the time went
        call: {verb: loop stats, target: demo, change: {record: true}, blanks: []}
      - run: handoff loop stats --all
        why: "the history, and its largest cost"
        call: {verb: loop stats, target: null, change: {all: true}, blanks: []}
    caption: {headline: Finished, attention: nobody}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 3
      in_flight: []
      tasks: [{id: TASK-001, title: "", status: complete, deps: [], wave: 1, rounds: 0, commits: [a000004]}]
