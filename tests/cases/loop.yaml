- name: "loop checkEdit: any"
  request:
    checkEdit:
      record:
        path: ".works/implementation/demo_20261228_2350/loop/progress.md"
        text: |
          # Task loop ledger — demo — plan: plan.md
          Scan: clean @ 2026-12-28T23:50:15Z
      edited: |
        # Task loop ledger — demo — plan: plan.md
        Scan: clean @ 2026-12-28T23:50:15Z
        Note: lunch @ 2031-02-03T04:05:06Z
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts: []
  answer: {checked: 1, issues: []}

- name: "loop decide: any"
  repository: {branch: main, committed: true}
  request:
    decide:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
          TASK-002: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:04Z
          TASK-001: developer dispatched model=big @ 2031-02-03T04:05:05Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:06Z
          Note TASK-001: commits c000001 @ 2031-02-03T04:05:07Z
          TASK-001: review package c000001 @ 2031-02-03T04:05:08Z
          TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:09Z
          TASK-001: code-reviewer done status=clean @ 2031-02-03T04:05:10Z
          TASK-001: verify started @ 2031-02-03T04:05:11Z
          TASK-001: verify done exit=2 @ 2031-02-03T04:05:13Z
      change: {decision: replanned}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "82e954ac8580b74dd84ef2048e3c0cb147c093ea", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: contains, args: {tip: "82e954ac8580b74dd84ef2048e3c0cb147c093ea", commit: c000001}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes:
      - {field: line 14, from: null, to: "Note TASK-001: replanned chosen by Tester <tester@example.test>"}
      - {field: line 15, from: null, to: "Note TASK-001: decided — the plan's Files are changed and approved"}
    resolution: {action: resume, tasks: [TASK-001, TASK-002], reason: "0 of 2 tasks complete"}
    steps:
      - kind: verify
        task: TASK-001
        text: run it in the background
        run: "handoff set demo --line 'TASK-001: verify started' --if 1 && handoff loop verify demo --task TASK-001 --commits c000001"
      - kind: dispatch
        task: TASK-002
        seat: developer
        mode: new
        text: implement and commit the task
        run: "handoff set demo --line 'TASK-002: developer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-002: developer dispatched model=<model>", if: "0"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: verify started' --line 'TASK-002: developer dispatched model=<model>' --if 1 && handoff loop verify demo --task TASK-001 --commits c000001"
        why: "steps 1 to 2, in one command; run it in the background"
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T04:05:01Z
      Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
      TASK-002: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:04Z
      TASK-001: developer dispatched model=big @ 2031-02-03T04:05:05Z
      TASK-001: developer done status=DONE @ 2031-02-03T04:05:06Z
      Note TASK-001: commits c000001 @ 2031-02-03T04:05:07Z
      TASK-001: review package c000001 @ 2031-02-03T04:05:08Z
      TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:09Z
      TASK-001: code-reviewer done status=clean @ 2031-02-03T04:05:10Z
      TASK-001: verify started @ 2031-02-03T04:05:11Z
      TASK-001: verify done exit=2 @ 2031-02-03T04:05:13Z
      Note TASK-001: replanned chosen by Tester <tester@example.test> @ 2031-02-03T04:05:06Z
      Note TASK-001: decided — the plan's Files are changed and approved @ 2031-02-03T04:05:06Z

- name: "loop init: any"
  request:
    init:
      record: {path: ".works/implementation/search_20261228_2352/loop/progress.md", text: null}
      change: {kind: loop, plan: "../plan.md"}
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts: []
  answer: {error: "--plan `../plan.md` is not a file inside the project", code: usage, issues: [], help: []}

- name: "loop inspect: any"
  repository: {branch: main, committed: true}
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: ".works/implementation/demo_20310203_0405/loop/progress.md"
            text: |
              # Task loop ledger — demo — plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md
              Scan: clean @ 2026-12-28T23:52:29Z
              Ruling: developer cap 2 — start — cost if wrong: none @ 2026-12-28T23:52:29Z
              TASK-001: no test-writer — glue @ 2001-01-01T00:00:00Z
              Note repair: line 4 was: TASK-001: no test-writer - glue @ 2026-12-28T23:52:29Z
              TASK-001: developer dispatched model=big @ 2026-12-28T23:52:29Z
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: null}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          # Plan

          ## Task Breakdown

          | Task | Description | Dependencies | FR / UC references | Files |
          |-|-|-|-|-|
          | TASK-001 | Part 1 | - | FR-9 | src/1 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-0

          | Requirement reference | FR-1 |
          | Test type | Unit |

          ## TC-1

          | Requirement reference | FR-2 |
          | Test type | UI |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}
      reply:
        value: |
          # Tasks — demo

          ## Baseline

          - HEAD: fd3b0cb35c0ae97077c04720bb2f6150ba3959a5
          - Pre-existing changes: none
          - Plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md

          ## Tasks

          - [ ] 1. TASK-001: Part 1
  answer: {checked: 1, issues: []}

- name: "loop inspect: rule ledger-rewritten"
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: ".works/implementation/demo_20310203_0405/loop/progress.md"
            text: |
              # Task loop ledger — demo — plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md
              Scan: clean @ 2026-12-28T23:52:29Z
              Ruling: developer cap 2 — start — cost if wrong: none @ 2026-12-28T23:52:29Z
              TASK-001: no test-writer — glue @ 2001-01-01T00:00:00Z
              TASK-001: developer dispatched model=big @ 2026-12-28T23:52:29Z
        commit:
          changed:
            - path: ".works/implementation/demo_20310203_0405/loop/progress.md"
              blob: "8a62ba7dc4020d1ed89769ff7df7550b9928cfb2"
              added: 0
              removed: 0
          before:
            - path: ".works/implementation/demo_20310203_0405/loop/progress.md"
              text: |
                # Task loop ledger — demo — plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md
                Scan: clean @ 2026-12-28T23:52:29Z
                Ruling: developer cap 2 — start — cost if wrong: none @ 2026-12-28T23:52:29Z
                TASK-001: no test-writer - glue @ 2001-01-01T00:00:00Z
  options: {shell: {root: ""}}
  facts:
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/progress.md"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: null}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          # Plan

          ## Task Breakdown

          | Task | Description | Dependencies | FR / UC references | Files |
          |-|-|-|-|-|
          | TASK-001 | Part 1 | - | FR-9 | src/1 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-0

          | Requirement reference | FR-1 |
          | Test type | Unit |

          ## TC-1

          | Requirement reference | FR-2 |
          | Test type | UI |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}
      reply:
        value: |
          # Tasks — demo

          ## Baseline

          - HEAD: fd3b0cb35c0ae97077c04720bb2f6150ba3959a5
          - Pre-existing changes: none
          - Plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md

          ## Tasks

          - [ ] 1. TASK-001: Part 1
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
  answer:
    checked: 1
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 4
        column: 1
        severity: error
        rule: ledger-rewritten
        message: "line 4 was changed or removed; a ledger only grows, so restore it, and mend a faulty line with `set --repair`"

- name: "loop set: callback blobAt"
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo — plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md
          Scan: clean @ 2026-12-28T23:52:27Z
          Ruling: developer cap 2 — start — cost if wrong: none @ 2026-12-28T23:52:27Z
          TASK-001: test-writer dispatched model=small @ 2026-12-28T23:52:27Z
          TASK-001: test-writer done status=DONE @ 2026-12-28T23:52:27Z
          TASK-001: test hashes src/1/a test.js=d8d945f9dd6f8be8d9e9ee1f6872a969d162fda8 @ 2026-12-28T23:52:27Z
          TASK-001: developer dispatched model=big @ 2026-12-28T23:52:27Z
          TASK-001: developer done status=DONE @ 2026-12-28T23:52:27Z
          Note TASK-001: commits cdf465409f8bf6868753e09b042fc5175073d062 @ 2026-12-28T23:52:27Z
          Note TASK-001: commits ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c @ 2026-12-28T23:52:27Z
      change: {line: "TASK-001: test hashes src/1/a test.js=abcdef0"}
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
          - ".works/implementation/demo_20310203_0405/tasks.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:52:27Z"}}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"verify\":{}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: null}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          # Plan

          ## Task Breakdown

          | Task | Description | Dependencies | FR / UC references | Files |
          |-|-|-|-|-|
          | TASK-001 | Part 1 | - | FR-1 | src/1 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-0

          | Requirement reference | FR-1 |
          | Test type | Unit |

          ## TC-1

          | Requirement reference | FR-2 |
          | Test type | UI |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}
      reply:
        value: |
          # Tasks — demo

          ## Baseline

          - HEAD: 277060b5d90ec4dfd630dceacb3a0712917781f4
          - Pre-existing changes: none
          - Plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md

          ## Tasks

          - [ ] 1. TASK-001: Part 1
    - question: {name: repository, args: {}}
      reply: {value: {head: ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c, branch: main, remote: null, defaultBranch: main}}
    - question: {name: changesIn, args: {commits: [cdf465409f8bf6868753e09b042fc5175073d062, ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c]}}
      reply:
        value:
          - id: cdf465409f8bf6868753e09b042fc5175073d062
            files: [{path: src/1/a.js, blob: "0d78496b226c6798752408df5fd8ec011e3da22d", added: 1, removed: 0}]
          - id: ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c
            files: [{path: src/1/a test.js, blob: "63e3320e3197e6cc6bb10e4cf7e2859cfddbcf52", added: 1, removed: 0}]
    - question: {name: contains, args: {tip: ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c, commit: ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c}}
      reply: {value: true}
    - question: {name: contains, args: {tip: ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c, commit: cdf465409f8bf6868753e09b042fc5175073d062}}
      reply: {value: true}
    - question: {name: blobAt, args: {commit: ca2adceb0a00124a62fe7fc16f13d1b8c49d4b2c, path: src/1/a test.js}}
      reply: {value: "63e3320e3197e6cc6bb10e4cf7e2859cfddbcf52"}
    - {question: {name: fileExists, args: {path: src/1/a test.js}}, reply: {value: true}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: not-due
        message: "TASK-001 has tests that its developer changed, and only the test-writer's changes are hashed"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule cap-exceeded"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-002: test-writer dispatched model=small @ 2031-02-03T04:05:03Z
          TASK-003: test-writer dispatched model=small @ 2031-02-03T04:05:04Z
          TASK-004: test-writer dispatched model=small @ 2031-02-03T04:05:05Z
          TASK-005: test-writer dispatched model=small @ 2031-02-03T04:05:06Z
      change: {line: ["TASK-006: test-writer dispatched model=small"]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
          | TASK-001 | Part 1 | TASK-002 | FR-1 | src/1 |
          | TASK-002 | Part 2 | - | FR-1 | src/2 |
          | TASK-003 | Part 3 | - | FR-1 | src/3 |
          | TASK-004 | Part 4 | - | FR-1 | src/4 |
          | TASK-005 | Part 5 | - | FR-1 | src/5 |
          | TASK-006 | Part 6 | - | FR-1 | src/6 |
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: cap-exceeded
        message: "TASK-006 must wait: 4 test-writers in flight"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule files-owned"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
      change: {line: ["TASK-002: test-writer dispatched model=small"]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
          | TASK-001 | Part 1 | - | FR-9 | - |
          | TASK-002 | Part 2 | - | FR-1 | src/2 |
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: files-owned
        message: "TASK-002 must wait: Files overlap src/2 / . (TASK-001)"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule invalid-line"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
      change: {line: [hello]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: invalid-line
        message: "`hello` starts with none of `TASK-<n>:`, `Note`, `Ruling:`, `Scan:` and `wave`"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule loop-held"
  repository: {branch: main, committed: true}
  request:
    set:
      record: {path: ".works/implementation/demo_20310203_0405/loop/progress.md", text: "# Task loop ledger — demo\n"}
      change: {line: ["TASK-001: test-writer dispatched model=small"]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
          | TASK-001 | Part 1 | - | FR-1 | src/1 |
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: loop-held
        message: "TASK-001 must wait: no seat starts before the conflict scan"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule not-earned"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
          TASK-001: verify done exit=fine @ 2031-02-03T04:05:04Z
      change: {line: ["TASK-001: complete (review clean)"], repair: "5"}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: not-earned
        message: "TASK-001 has not earned its completion: it needs a developer for the task"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule not-logged"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
          TASK-001: developer dispatched model=big @ 2031-02-03T04:05:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:05Z
          Note TASK-001: commits c000001 @ 2031-02-03T04:05:06Z
          TASK-001: review package c000001 @ 2031-02-03T04:05:07Z
          TASK-001: verify started @ 2031-02-03T04:05:08Z
      change: {line: ["TASK-001: verify done exit=0"]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"verify\":{\"task\":[\"make\"]}}}"}}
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
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log"}}
      reply:
        value: |
          ## kf verify 2031-02-03T04:05:08Z exit=3
          ## kf verify 2031-02-03T04:05:08Z exit=1
          ## kf verify 2031-02-03T04:05:08Z exit=0
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    changed: true
    uncommitted: true
    changes: [{field: line 10, from: null, to: "TASK-001: verify done exit=0"}]
    resolution: {action: resume, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: dispatch
        task: TASK-001
        seat: code-reviewer
        mode: new
        text: review the package
        run: "handoff set demo --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer dispatched model=<model>", if: "0"}, blanks: [line]}
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: warning
        rule: not-logged
        message: ".works/implementation/demo_20310203_0405/loop/task-001-verify.log has no run for this verify, and no other command's pass stands in for `loop verify`"
    help:
      - run: "handoff set demo --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer dispatched model=<model>", if: "0"}, blanks: [line]}
    text: |
      # Task loop ledger — demo
      Scan: clean @ 2031-02-03T04:05:01Z
      Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
      TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
      TASK-001: developer dispatched model=big @ 2031-02-03T04:05:04Z
      TASK-001: developer done status=DONE @ 2031-02-03T04:05:05Z
      Note TASK-001: commits c000001 @ 2031-02-03T04:05:06Z
      TASK-001: review package c000001 @ 2031-02-03T04:05:07Z
      TASK-001: verify started @ 2031-02-03T04:05:08Z
      TASK-001: verify done exit=0 @ 2031-02-03T04:05:06Z

- name: "loop set: rule not-repairable"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
          TASK-001: verify done exit=fine @ 2031-02-03T04:05:04Z
      change: {line: ["Scan: other"], repair: "1"}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: not-repairable
        message: line 1 is no entry of the ledger
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule other-owner"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
      change: {line: ["TASK-001: developer dispatched model=big"]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".kf/travel/progress.md"}}
      reply:
        value: |
          - demo: driving owner=travel
          - other: blocked owner=human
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
    - {question: {name: session, args: {}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: other-owner
        message: "a travel session owns this item, and no other session runs its loop"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule round-limit"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
          TASK-001: developer dispatched model=big @ 2031-02-03T04:05:04Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:05Z
          Note TASK-001: commits c000001 @ 2031-02-03T04:05:06Z
          TASK-001: review package c000001 @ 2031-02-03T04:05:07Z
          TASK-001: verify started @ 2031-02-03T04:05:08Z
          TASK-001: verify done exit=0 @ 2031-02-03T04:05:10Z
          TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:11Z
          TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:12Z
          TASK-001: developer dispatched model=big round=1 @ 2031-02-03T04:05:15Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:16Z
          Note TASK-001: commits c000002 @ 2031-02-03T04:05:17Z
          TASK-001: review package c000002 @ 2031-02-03T04:05:18Z
          TASK-001: verify started @ 2031-02-03T04:05:19Z
          TASK-001: verify done exit=0 @ 2031-02-03T04:05:21Z
          TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:22Z
          TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:23Z
          TASK-001: fix round 1/5 (1 addressed, 1 open — 1; commits c000002) @ 2031-02-03T04:05:24Z
          TASK-001: developer dispatched model=big round=2 @ 2031-02-03T04:05:25Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:26Z
          Note TASK-001: commits c000003 @ 2031-02-03T04:05:27Z
          TASK-001: review package c000003 @ 2031-02-03T04:05:28Z
          TASK-001: verify started @ 2031-02-03T04:05:29Z
          TASK-001: verify done exit=0 @ 2031-02-03T04:05:31Z
          TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:32Z
          TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:33Z
          TASK-001: fix round 2/5 (1 addressed, 1 open — 1; commits c000003) @ 2031-02-03T04:05:34Z
          TASK-001: developer dispatched model=big round=3 @ 2031-02-03T04:05:35Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:36Z
          Note TASK-001: commits c000004 @ 2031-02-03T04:05:37Z
          TASK-001: review package c000004 @ 2031-02-03T04:05:38Z
          TASK-001: verify started @ 2031-02-03T04:05:39Z
          TASK-001: verify done exit=0 @ 2031-02-03T04:05:41Z
          TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:42Z
          TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:43Z
          TASK-001: fix round 3/5 (1 addressed, 1 open — 1; commits c000004) @ 2031-02-03T04:05:44Z
          TASK-001: developer dispatched model=big round=4 @ 2031-02-03T04:05:45Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:46Z
          Note TASK-001: commits c000005 @ 2031-02-03T04:05:47Z
          TASK-001: review package c000005 @ 2031-02-03T04:05:48Z
          TASK-001: verify started @ 2031-02-03T04:05:49Z
          TASK-001: verify done exit=0 @ 2031-02-03T04:05:51Z
          TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:52Z
          TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:53Z
          TASK-001: fix round 4/5 (1 addressed, 1 open — 1; commits c000005) @ 2031-02-03T04:05:54Z
          TASK-001: developer dispatched model=big round=5 @ 2031-02-03T04:05:55Z
          TASK-001: developer done status=DONE @ 2031-02-03T04:05:56Z
          Note TASK-001: commits c000006 @ 2031-02-03T04:05:57Z
          TASK-001: review package c000006 @ 2031-02-03T04:05:58Z
          TASK-001: verify started @ 2031-02-03T04:05:59Z
          TASK-001: verify done exit=0 @ 2031-02-03T04:06:01Z
          TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:06:02Z
          TASK-001: code-reviewer done status=findings @ 2031-02-03T04:06:03Z
          TASK-001: fix round 5/5 (1 addressed, 1 open — 1; commits c000006) @ 2031-02-03T04:06:04Z
      change: {line: ["TASK-001: developer dispatched model=big round=6"]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: round-limit
        message: "five rounds are all that TASK-001 has, reopened or not"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop set: rule seat-not-open"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: ".works/implementation/demo_20310203_0405/loop/progress.md"
        text: |
          # Task loop ledger — demo
          Scan: clean @ 2031-02-03T04:05:01Z
          Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
          TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
      change: {line: ["TASK-001: verify done exit=0"]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: seat-not-open
        message: "TASK-001 has no `verify started` for this to answer"
    help: [{run: handoff show demo, why: see where the work stands, call: {verb: show, target: demo, change: {}, blanks: []}}]

- name: "loop show: action advance"
  repository: {branch: main, committed: true}
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo
        Scan: clean @ 2031-02-03T04:05:01Z
        Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
        TASK-001: test-writer dispatched model=small @ 2031-02-03T04:05:04Z
        TASK-001: test-writer done status=DONE @ 2031-02-03T04:05:05Z
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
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
          | TASK-001 | Part 1 | - | FR-1 | src/1 |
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: advance, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: write
        task: TASK-001
        line: "TASK-001: test hashes <file>=<hash>"
        text: "give each test file's `git hash-object`"
        run: "handoff set demo --line 'TASK-001: test hashes <file>=<hash>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: test hashes <file>=<hash>", if: "0"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: test hashes <file>=<hash>' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: test hashes <file>=<hash>", if: "0"}, blanks: [line]}
    caption: {headline: The agent can move on, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 6
      in_flight: []
      tasks: [{id: TASK-001, title: Part 1, status: open, deps: [], wave: 1, rounds: 0, commits: []}]

- name: "loop show: action blocked"
  repository: {branch: main, committed: true}
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo
        Scan: clean @ 2031-02-03T04:05:01Z
        Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
        TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
        TASK-002: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:04Z
        TASK-001: developer dispatched model=big @ 2031-02-03T04:05:05Z
        TASK-001: developer done status=DONE @ 2031-02-03T04:05:06Z
        Note TASK-001: commits c000001 @ 2031-02-03T04:05:07Z
        TASK-001: review package c000001 @ 2031-02-03T04:05:08Z
        TASK-001: verify started @ 2031-02-03T04:05:09Z
        TASK-001: verify done exit=0 @ 2031-02-03T04:05:11Z
        TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:12Z
        TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:13Z
        TASK-001: developer dispatched model=big round=1 @ 2031-02-03T04:05:14Z
        TASK-001: developer done status=DONE @ 2031-02-03T04:05:15Z
        Note TASK-001: commits c000002 @ 2031-02-03T04:05:16Z
        TASK-001: review package c000002 @ 2031-02-03T04:05:17Z
        TASK-001: verify started @ 2031-02-03T04:05:18Z
        TASK-001: verify done exit=0 @ 2031-02-03T04:05:20Z
        TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:21Z
        TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:22Z
        TASK-001: fix round 1/5 (1 addressed, 0 open — done; commits c000002) @ 2031-02-03T04:05:23Z
        TASK-001: developer dispatched model=big round=2 @ 2031-02-03T04:05:24Z
        TASK-001: developer done status=DONE @ 2031-02-03T04:05:25Z
        Note TASK-001: commits c000003 @ 2031-02-03T04:05:26Z
        TASK-001: review package c000003 @ 2031-02-03T04:05:27Z
        TASK-001: verify started @ 2031-02-03T04:05:28Z
        TASK-001: verify done exit=0 @ 2031-02-03T04:05:30Z
        TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:31Z
        TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:32Z
        TASK-001: fix round 2/5 (1 addressed, 0 open — done; commits c000003) @ 2031-02-03T04:05:33Z
        TASK-001: developer dispatched model=big round=3 @ 2031-02-03T04:05:34Z
        TASK-001: developer done status=DONE @ 2031-02-03T04:05:35Z
        Note TASK-001: commits c000004 @ 2031-02-03T04:05:36Z
        TASK-001: review package c000004 @ 2031-02-03T04:05:37Z
        TASK-001: verify started @ 2031-02-03T04:05:38Z
        TASK-001: verify done exit=0 @ 2031-02-03T04:05:40Z
        TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:41Z
        TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:42Z
        TASK-001: fix round 3/5 (1 addressed, 0 open — done; commits c000004) @ 2031-02-03T04:05:43Z
        TASK-001: developer dispatched model=big round=4 @ 2031-02-03T04:05:44Z
        TASK-001: developer done status=DONE @ 2031-02-03T04:05:45Z
        Note TASK-001: commits c000005 @ 2031-02-03T04:05:46Z
        TASK-001: review package c000005 @ 2031-02-03T04:05:47Z
        TASK-001: verify started @ 2031-02-03T04:05:48Z
        TASK-001: verify done exit=0 @ 2031-02-03T04:05:50Z
        TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:51Z
        TASK-001: code-reviewer done status=findings @ 2031-02-03T04:05:52Z
        TASK-001: fix round 4/5 (1 addressed, 0 open — done; commits c000005) @ 2031-02-03T04:05:53Z
        TASK-001: developer dispatched model=big round=5 @ 2031-02-03T04:05:54Z
        TASK-001: developer done status=DONE @ 2031-02-03T04:05:55Z
        Note TASK-001: commits c000006 @ 2031-02-03T04:05:56Z
        TASK-001: review package c000006 @ 2031-02-03T04:05:57Z
        TASK-001: verify started @ 2031-02-03T04:05:58Z
        TASK-001: verify done exit=0 @ 2031-02-03T04:06:00Z
        TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:06:01Z
        TASK-001: code-reviewer done status=clean @ 2031-02-03T04:06:02Z
        TASK-001: fix round 5/5 (1 addressed, 0 open — done; commits c000006) @ 2031-02-03T04:06:03Z
        TASK-001: complete (commits c000001, review clean) @ 2031-02-03T04:06:04Z
        Note TASK-001: reopened — ci 1a2b3c4d @ 2031-02-03T04:06:05Z
        Note TASK-001: cap reached — 1 @ 2031-02-03T04:06:06Z
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution:
      action: blocked
      tasks: [TASK-001]
      reason: "TASK-001: it was reopened and its five rounds are spent: let the seats in flight finish, and report the failure"
    steps:
      - kind: stop
        task: TASK-001
        reason: "it was reopened and its five rounds are spent: let the seats in flight finish, and report the failure"
        text: ask a person
      - {kind: wait, task: TASK-002, reason: nothing new starts while TASK-001 waits for a person, text: leave it}
    choices:
      - run: "handoff decide demo minimal-fix --task TASK-001 --if 1 --reason <change>"
        why: allow one fix past the cap
        call: {verb: decide, target: demo, change: {decision: minimal-fix, task: TASK-001, if: "1", reason: "<change>"}, blanks: [reason]}
      - run: "handoff decide demo supersede --task TASK-001 --if 1 --by <task>"
        why: a new plan gives the work to this task
        call: {verb: decide, target: demo, change: {decision: supersede, task: TASK-001, if: "1", by: "<task>"}, blanks: [by]}
      - run: handoff decide demo supersede --task TASK-001 --if 1
        why: the contract no longer requires what failed
        call: {verb: decide, target: demo, change: {decision: supersede, task: TASK-001, if: "1"}, blanks: []}
      - {run: handoff decide demo cancel, why: give the loop up, call: {verb: decide, target: demo, change: {decision: cancel}, blanks: []}}
    help: []
    caption:
      headline: Task TASK-001 is blocked
      detail: "TASK-001: it was reopened and its five rounds are spent: let the seats in flight finish, and report the failure"
      attention: person
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 6
      in_flight: []
      tasks:
        - id: TASK-001
          title: Part 1
          status: held
          deps: []
          wave: 1
          rounds: 5
          commits: [c000001, c000002, c000003, c000004, c000005, c000006]
        - {id: TASK-002, title: Part 2, status: pending, deps: [], wave: 1, rounds: 0, commits: []}

- name: "loop show: action plan"
  repository: {branch: main, committed: true}
  request: {show: {path: ".works/implementation/demo_20310203_0405/loop/progress.md", text: null}}
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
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
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: plan, reason: there is no ledger at .works/implementation/demo_20310203_0405/loop/progress.md}
    help: [{run: handoff init demo --kind loop, why: start the ledger, call: {verb: init, target: demo, change: {kind: loop}, blanks: []}}]
    caption: {headline: Nothing is planned yet, attention: agent}

- name: "loop show: action report-and-stop"
  repository: {branch: main, committed: true}
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo — plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md
        Scan: clean @ 2026-12-28T23:52:26Z
        Ruling: developer cap 2 — start — cost if wrong: none @ 2026-12-28T23:52:26Z
        TASK-001: implemented, test-writer seat: none, review seat: none @ 2026-12-28T23:52:26Z
        Note wave 1: no step-up — inline @ 2026-12-28T23:52:26Z
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
          - ".works/implementation/demo_20310203_0405/tasks.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: ".kf/config.json"}}
      reply: {value: "{\"harness\":{\"verify\":{\"stage\":\"cat uncommitted\"}}}"}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: null}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          # Plan

          ## Task Breakdown

          | Task | Description | Dependencies | FR / UC references | Files |
          |-|-|-|-|-|
          | TASK-001 | Part 1 | - | FR-9 | src/1 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-0

          | Requirement reference | FR-1 |
          | Test type | Unit |

          ## TC-1

          | Requirement reference | FR-2 |
          | Test type | UI |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}
      reply:
        value: |
          # Tasks — demo

          ## Baseline

          - HEAD: 7ac4ee30b61bf64d54b6b095a58010d924d1ab40
          - Pre-existing changes: none
          - Plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md

          ## Tasks

          - [x] 1. TASK-001: Part 1
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/stage-verify.log"}}
      reply:
        value: "\
          \n\
          ## kf verify 2026-12-28T23:52:26Z exit=1\n\
          verify command failed (exit 1): cat uncommitted\n\
          cat: uncommitted: No such file or directory\n\
          \n\
          ## kf verify 2026-12-28T23:52:26Z exit=0\n\
          1 of 1 commands passed\n"
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: report-and-stop, finished: true, reason: "1 of 1 tasks complete"}
    steps: [{kind: finished, text: report the rulings and the statistics}]
    rulings: ["Ruling: developer cap 2 — start — cost if wrong: none"]
    help:
      - {run: handoff loop stats demo, why: where the time went, call: {verb: loop stats, target: demo, change: {}, blanks: []}}
      - {run: handoff show demo --full, why: "every ruling, whole", call: {verb: show, target: demo, change: {full: true}, blanks: []}}

- name: "loop show: action start"
  repository: {branch: main, committed: true}
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo
        Scan: clean @ 2031-02-03T04:05:02Z
        Ruling: developer cap 2 — start — cost if wrong: none @ 2031-02-03T04:05:03Z
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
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
          | TASK-001 | Part 1 | - | FR-1 | src/1 |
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
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: start, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: dispatch
        task: TASK-001
        seat: test-writer
        mode: new
        text: "write the task's failing tests"
        run: "handoff set demo --line 'TASK-001: test-writer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: test-writer dispatched model=<model>", if: "0"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: test-writer dispatched model=<model>' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: test-writer dispatched model=<model>", if: "0"}, blanks: [line]}
    caption: {headline: Task TASK-001 is next, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 6
      in_flight: []
      tasks: [{id: TASK-001, title: Part 1, status: pending, deps: [], wave: 1, rounds: 0, commits: []}]

- name: "loop show: action stop-ask"
  repository: {branch: main, committed: true}
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo
        Scan: clean @ 2031-02-03T04:05:01Z
        Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
        TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".kf/travel/progress.md"}}
      reply:
        value: |
          - demo: driving owner=travel
          - other: blocked owner=human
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
    - {question: {name: session, args: {}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: stop-ask, reason: "a travel session owns this item, and no other session runs its loop"}
    steps: [{kind: stop, reason: "a travel session owns this item, and no other session runs its loop", text: ask a person}]
    help: []
    caption:
      headline: The work needs you
      detail: "A travel session owns this item, and no other session runs its loop"
      attention: person
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 6
      in_flight: []
      tasks: [{id: TASK-001, title: Part 1, status: pending, deps: [], wave: 1, rounds: 0, commits: []}]

- name: "loop show: callback commitTime"
  repository: {branch: main, committed: true}
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo — plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md
        Scan: clean @ 2026-12-28T23:52:28Z
        Ruling: developer cap 2 — start — cost if wrong: none @ 2026-12-28T23:52:28Z
        TASK-001: no test-writer — glue @ 2026-12-28T23:52:28Z
        TASK-001: developer dispatched model=big @ 2026-12-28T23:52:28Z
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: true
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/loop/task-001-report.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
          - ".works/implementation/demo_20310203_0405/tasks.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: "{\"harness\":{\"verify\":{}}}"}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: null}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply:
        value: |
          # Plan

          ## Task Breakdown

          | Task | Description | Dependencies | FR / UC references | Files |
          |-|-|-|-|-|
          | TASK-001 | Part 1 | - | FR-9 | src/1 |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}
      reply:
        value: |
          ## TC-0

          | Requirement reference | FR-1 |
          | Test type | Unit |

          ## TC-1

          | Requirement reference | FR-2 |
          | Test type | UI |
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}
      reply:
        value: |
          # Tasks — demo

          ## Baseline

          - HEAD: 491047d2f3eb58e7e7b6ba098b0502fab03743cd
          - Pre-existing changes: none
          - Plan: .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md

          ## Tasks

          - [ ] 1. TASK-001: Part 1
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}
      reply: {value: "Commits created: 99633aa\n"}
    - {question: {name: commitTime, args: {revision: "99633aa"}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: resume, tasks: [TASK-001], reason: "0 of 1 tasks complete; lost: TASK-001 developer"}
    steps:
      - kind: dispatch
        task: TASK-001
        seat: developer
        mode: new
        text: "its agent is gone: brief a new one, to go on from what the work tree has"
        run: "handoff set demo --line 'TASK-001: developer dispatched model=<model>' --if 1"
        call: {verb: set, target: demo, change: {line: "TASK-001: developer dispatched model=<model>", if: "1"}, blanks: [line]}
    help:
      - run: "handoff set demo --line 'TASK-001: developer dispatched model=<model>' --if 1"
        why: the first step
        call: {verb: set, target: demo, change: {line: "TASK-001: developer dispatched model=<model>", if: "1"}, blanks: [line]}

- name: "loop show: callback projectPath"
  repository: {branch: main, committed: true}
  request:
    show: {path: ".works/implementation/demo_20310203_0405/loop/progress.md", text: "# Task loop ledger — demo — plan: /home/outside.md\n"}
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply: {value: [".works/implementation/demo_20310203_0405/loop/progress.md"]}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".kf/config.json"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".kf/travel/progress.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/.kfw.json"}}, reply: {value: null}}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"}}
      reply: {value: null}
    - question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"}}
      reply: {value: null}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/phase-2-test-case.md"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/tasks.md"}}, reply: {value: null}}
    - {question: {name: projectPath, args: {absolute: "/home/outside.md"}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: ".works/implementation/demo_20310203_0405/loop/progress.md is invalid"
    code: invalid-record
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 1
        column: 1
        severity: error
        rule: plan-missing
        message: "the loop has no plan: there is no .works/implementation/demo_20310203_0405/phase-2-implementation-plan.md, and /home/outside.md is no file in this project"
    help:
      - run: handoff validate .works/implementation/demo_20310203_0405/loop/progress.md
        why: check the repair
        call: {verb: validate, target: ".works/implementation/demo_20310203_0405/loop/progress.md", change: {}, blanks: []}

- name: "loop show: rule line-slip"
  repository: {branch: main, committed: true}
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo
        Scan: clean @ 2031-02-03T04:05:01Z
        Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
        TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
        TASK-001: developer dispatched model=big @ 2031-02-03T04:05:04Z
        TASK-001: developer done status=DONE
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}
      reply:
        value:
          - ".works/implementation/demo_20310203_0405/loop/progress.md"
          - ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md"
          - ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
          - ".works/implementation/demo_20310203_0405/phase-2-test-case.md"
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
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
    - {question: {name: readFile, args: {path: ".works/implementation/demo_20310203_0405/loop/task-001-report.md"}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: resume, tasks: [TASK-001], reason: "TASK-001: Commit missing needs your ruling; 0 of 1 tasks complete"}
    steps:
      - kind: decide
        task: TASK-001
        rule: Commit missing
        reason: "the developer is done and no commit is on record; name its commits, or send it back"
        closes: "Note TASK-001: commits <shas>, or TASK-001: developer dispatched model=<model>"
        text: rule on it yourself
        run: "handoff set demo --line 'Note TASK-001: commits <shas>' --if 0"
        call: {verb: set, target: demo, change: {line: "Note TASK-001: commits <shas>", if: "0"}, blanks: [line]}
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 6
        column: 1
        severity: warning
        rule: line-slip
        message: "line 6 has no ` @ <time>` at its end; mend it with `set --repair 6`"
    help:
      - run: "handoff set demo --line 'Note TASK-001: commits <shas>' --if 0"
        why: the first step
        call: {verb: set, target: demo, change: {line: "Note TASK-001: commits <shas>", if: "0"}, blanks: [line]}
    caption: {headline: Task TASK-001 is with the agent, attention: agent}
    state:
      plan: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
      cap: 2
      ceiling: 6
      in_flight: []
      tasks: [{id: TASK-001, title: Part 1, status: open, deps: [], wave: 1, rounds: 0, commits: []}]

- name: "loop validate: any"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records: [{path: ".works/implementation/demo_20310203_0405/loop/progress.md", text: "# Task loop ledger — demo\n"}]
        files:
          ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md": |
            # Plan

            ## Task Breakdown

            | Task | Description | Dependencies | FR / UC references | Files |
            |-|-|-|-|-|
            | TASK-001 | Part 1 | TASK-007 | FR-9 | src/1 |
          ".works/implementation/demo_20310203_0405/phase-2-test-case.md": |
            ## TC-0

            | Requirement reference | FR-1 |
            | Test type | Unit |

            ## TC-1

            | Requirement reference | FR-2 |
            | Test type | UI |
          ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md": "- Level: standard\n"
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
        line: 7
        column: 1
        severity: error
        rule: unknown-dependency
        message: "TASK-001 needs TASK-007, which the plan does not have"

- name: "loop validate: rule dependency-cycle"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records: [{path: ".works/implementation/demo_20310203_0405/loop/progress.md", text: "# Task loop ledger — demo\n"}]
        files:
          ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md": |
            # Plan

            ## Task Breakdown

            | Task | Description | Dependencies | FR / UC references | Files |
            |-|-|-|-|-|
            | TASK-001 | Part 1 | TASK-002 | FR-9 | src/1 |
            | TASK-002 | Part 2 | TASK-001 | FR-9 | src/2 |
          ".works/implementation/demo_20310203_0405/phase-2-test-case.md": |
            ## TC-0

            | Requirement reference | FR-1 |
            | Test type | Unit |

            ## TC-1

            | Requirement reference | FR-2 |
            | Test type | UI |
          ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md": "- Level: standard\n"
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md"
        line: 7
        column: 1
        severity: error
        rule: dependency-cycle
        message: "TASK-001, TASK-002 need each other, so none can start"

- name: "loop validate: rule line-unreadable"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: ".works/implementation/demo_20310203_0405/loop/progress.md"
            text: |
              # Task loop ledger — demo
              Scan: clean @ 2031-02-03T04:05:01Z
              Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
              TASK-001: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:03Z
              TASK-002: no test-writer — no Unit or Integration case @ 2031-02-03T04:05:04Z
              TASK-001: developer dispatched model=big @ 2031-02-03T04:05:05Z
              TASK-001: developer done status=DONE @ 2031-02-03T04:05:06Z
              Note TASK-001: commits c000001 @ 2031-02-03T04:05:07Z
              TASK-001: review package c000001 @ 2031-02-03T04:05:08Z
              TASK-001: verify started @ 2031-02-03T04:05:09Z
              TASK-001: verify done exit=0 @ 2031-02-03T04:05:11Z
              TASK-001: code-reviewer dispatched model=big @ 2031-02-03T04:05:12Z
              TASK-001: code-reviewer done status=mostly fine @ 2031-02-03T04:05:13Z
        files:
          ".works/implementation/demo_20310203_0405/phase-2-implementation-plan.md": |
            # Plan

            ## Task Breakdown

            | Task | Description | Dependencies | FR / UC references | Files |
            |-|-|-|-|-|
            | TASK-001 | Part 1 | - | FR-9 | src/1 |
            | TASK-002 | Part 2 | - | FR-9 | src/2 |
          ".works/implementation/demo_20310203_0405/phase-2-test-case.md": |
            ## TC-0

            | Requirement reference | FR-1 |
            | Test type | Unit |

            ## TC-1

            | Requirement reference | FR-2 |
            | Test type | UI |
          ".works/implementation/demo_20310203_0405/phase-1-spec-requirement.md": "- Level: standard\n"
          ".works/implementation/demo_20310203_0405/loop/task-001-verify.log": |
            ## kf verify 2031-02-03T04:05:10Z exit=0
            expected 1
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 13
        column: 1
        severity: error
        rule: line-unreadable
        message: "TASK-001 is held: line 13 cannot be read as `<task>: code-reviewer done status=<clean|findings|DONE_WITH_CONCERNS|NEEDS_CONTEXT|BLOCKED>`; mend it with `set --repair 13`"

- name: "loop show: rule test-missing"
  request:
    show:
      path: ".works/implementation/demo_20310203_0405/loop/progress.md"
      text: |
        # Task loop ledger — demo
        Scan: clean @ 2031-02-03T04:05:01Z
        Ruling: developer cap 2 — start — cost if wrong: 1 @ 2031-02-03T04:05:02Z
        TASK-001: test-writer dispatched model=big @ 2031-02-03T04:05:03Z
        TASK-001: test-writer done status=DONE @ 2031-02-03T04:05:04Z
        TASK-001: test hashes a.test.ts=abcdef0 @ 2031-02-03T04:05:05Z
        TASK-001: developer dispatched model=big @ 2031-02-03T04:05:06Z
        TASK-001: developer done status=DONE @ 2031-02-03T04:05:07Z
        Note TASK-001: commits c000001 @ 2031-02-03T04:05:08Z
        TASK-001: review package c000001 @ 2031-02-03T04:05:09Z
  options: {}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/demo.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/demo, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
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
          | TASK-001 | Part 1 | - | FR-1 | src/1 |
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
    - question: {name: repository, args: {}}
      reply: {value: {head: "94542d4646ba498e5db8dbc741fbc99d97786512", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: contains, args: {tip: "94542d4646ba498e5db8dbc741fbc99d97786512", commit: c000001}}, reply: {value: true}}
    - {question: {name: blobAt, args: {commit: c000001, path: a.test.ts}}, reply: {value: null}}
    - {question: {name: fileExists, args: {path: a.test.ts}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: demo, kind: loop, path: ".works/implementation/demo_20310203_0405/loop/progress.md"}
    resolution: {action: resume, tasks: [TASK-001], reason: "0 of 1 tasks complete"}
    steps:
      - kind: verify
        task: TASK-001
        text: run it in the background
        run: "handoff set demo --line 'TASK-001: verify started' --if 0 && handoff loop verify demo --task TASK-001 --commits c000001"
      - kind: dispatch
        task: TASK-001
        seat: code-reviewer
        mode: new
        text: review the package
        run: "handoff set demo --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0"
        call: {verb: set, target: demo, change: {line: "TASK-001: code-reviewer dispatched model=<model>", if: "0"}, blanks: [line]}
    issues:
      - file: ".works/implementation/demo_20310203_0405/loop/progress.md"
        line: 6
        column: 1
        severity: warning
        rule: test-missing
        message: "a.test.ts was hashed for TASK-001, and is in neither its commit nor the work tree"
    help:
      - run: "handoff set demo --line 'TASK-001: verify started' --line 'TASK-001: code-reviewer dispatched model=<model>' --if 0 && handoff loop verify demo --task TASK-001 --commits c000001"
        why: "steps 1 to 2, in one command; run it in the background"
