- name: "progress: the way to resume, call 1"
  request: {init: {record: {path: docs/plans/P-progress.md, text: null}, change: {kind: progress, plan: docs/plans/P-implementation.md}}}
  options: {config: "", full: true}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - question: {name: readFile, args: {path: docs/plans/P-implementation.md}}
      reply:
        value: |
          ## Task 1: One
          <!-- checkpoint: test -->
          <!-- checkpoint: done -->
          1. Work

          ## Task 2: Two
    - question: {name: repository, args: {}}
      reply: {value: {head: c000c000c000c000c000c000c000c000c000c000, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: [docs/plans/P-progress.md]}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: ignored, args: {path: docs/plans/P-progress.md}}, reply: {value: false}}
    - {question: {name: readFile, args: {path: docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: P, kind: progress, path: docs/plans/P-progress.md}
    changed: true
    uncommitted: true
    changes: [{field: record, from: null, to: docs/plans/P-progress.md}]
    resolution:
      action: start
      tasks: ["1"]
      gate: test
      branch: main
      reference: docs/plans/P-implementation.md
      reason: "task 1 (One) is next; stop at its test gate"
    steps: [{kind: work, text: Work}]
    help:
      - run: handoff set P --task 1 --status in-progress --if e0
        why: claim the task
        call: {verb: set, target: P, change: {task: "1", status: in-progress, if: e0}, blanks: []}
    caption: {headline: Task 1 is next, attention: agent}
    state:
      plan: docs/plans/P-implementation.md
      branch: main
      tasks:
        - {id: "1", title: "One (checkpoint: test) (checkpoint: done)", status: pending, gates: [test, done], approved: [], commits: []}
        - {id: "2", title: Two, status: pending, gates: [], approved: [], commits: []}
    text: |
      # Progress: P

      Plan: docs/plans/P-implementation.md
      Branch: main
      Started: 2031-01-01T00:00:00Z
      Last updated: 2031-01-01T00:00:00Z

      | # | Status | Task | Commit |
      |---|--------|------|--------|
      | 1 | ⬜ pending | One (checkpoint: test) (checkpoint: done) | — |
      | 2 | ⬜ pending | Two | — |

      ## Gate Log

      - 2031-01-01T00:00:00Z created

- name: "progress: the way to resume, call 2"
  request:
    set:
      record:
        path: docs/plans/P-progress.md
        text: |
          # Progress: P

          Plan: docs/plans/P-implementation.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | ⬜ pending | One (checkpoint: test) (checkpoint: done) | — |
          | 2 | ⬜ pending | Two | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
      change: {task: "2", status: in-progress}
  options: {config: "", full: true}
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/P-implementation.md}}
      reply:
        value: |
          ## Task 1: One
          <!-- checkpoint: test -->
          <!-- checkpoint: done -->
          1. Work

          ## Task 2: Two
    - {question: {name: readFile, args: {path: docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: c000c000c000c000c000c000c000c000c000c000, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - question: {name: changesIn, args: {commits: [c000c000c000c000c000c000c000c000c000c000]}}
      reply: {value: [{id: c000c000c000c000c000c000c000c000c000c000, parents: [], author: "Tester <tester@example.test>", files: []}]}
  answer:
    record: {id: P, kind: progress, path: docs/plans/P-progress.md}
    changed: true
    uncommitted: true
    changes:
      - {field: task 2, from: pending, to: in-progress}
      - field: log
        from: null
        to: |-
          task 2: in-progress
          - by: Tester <tester@example.test>
          - head: c000c000c000c000c000c000c000c000c000c000
    resolution:
      action: resume
      tasks: ["2"]
      branch: main
      reference: docs/plans/P-implementation.md
      reason: "task 2 (Two) is in progress; no gate lies ahead"
    issues:
      - file: docs/plans/P-progress.md
        line: 11
        column: 7
        severity: warning
        rule: out-of-order
        message: task 1 comes first and is still pending
    help:
      - {run: "handoff files P | git add --pathspec-from-file=- && git commit -m 'feat: two'", why: once the steps are done}
      - run: handoff set P --task 2 --status done --if e1 --commit HEAD
        why: record it
        call: {verb: set, target: P, change: {task: "2", status: done, if: e1, commit: HEAD}, blanks: []}
    caption: {headline: Task 2 is with the agent, attention: agent}
    state:
      plan: docs/plans/P-implementation.md
      branch: main
      tasks:
        - {id: "1", title: "One (checkpoint: test) (checkpoint: done)", status: pending, gates: [test, done], approved: [], commits: []}
        - {id: "2", title: Two, status: in-progress, gates: [], approved: [], commits: []}
    text: |
      # Progress: P

      Plan: docs/plans/P-implementation.md
      Branch: main
      Started: 2031-01-01T00:00:00Z
      Last updated: 2031-01-01T00:00:00Z

      | # | Status | Task | Commit |
      |---|--------|------|--------|
      | 1 | ⬜ pending | One (checkpoint: test) (checkpoint: done) | — |
      | 2 | 🔄 in-progress | Two | — |

      ## Gate Log

      - 2031-01-01T00:00:00Z created
      - 2031-01-01T00:00:00Z task 2: in-progress
        - by: Tester <tester@example.test>
        - head: c000c000c000c000c000c000c000c000c000c000

- name: "progress: the way to resume, call 3"
  request:
    show:
      path: docs/plans/P-progress.md
      text: |
        # Progress: P

        Plan: docs/plans/P-implementation.md
        Branch: main
        Started: 2031-01-01T00:00:00Z
        Last updated: 2031-01-01T00:00:00Z

        | # | Status | Task | Commit |
        |---|--------|------|--------|
        | 1 | ⬜ pending | One (checkpoint: test) (checkpoint: done) | — |
        | 2 | 🔄 in-progress | Two | — |

        ## Gate Log

        - 2031-01-01T00:00:00Z created
        - 2031-01-01T00:00:00Z task 2: in-progress
          - by: Tester <tester@example.test>
          - head: c000c000c000c000c000c000c000c000c000c000
  options: {config: "", full: true}
  facts:
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/P-implementation.md}}
      reply:
        value: |
          ## Task 1: One
          <!-- checkpoint: test -->
          <!-- checkpoint: done -->
          1. Work

          ## Task 2: Two
    - {question: {name: readFile, args: {path: docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - question: {name: repository, args: {}}
      reply: {value: {head: c000c000c000c000c000c000c000c000c000c000, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: changesIn, args: {commits: [c000c000c000c000c000c000c000c000c000c000]}}
      reply: {value: [{id: c000c000c000c000c000c000c000c000c000c000, parents: [], author: "Tester <tester@example.test>", files: []}]}
  answer:
    record: {id: P, kind: progress, path: docs/plans/P-progress.md}
    resolution:
      action: resume
      tasks: ["2"]
      branch: main
      reference: docs/plans/P-implementation.md
      reason: "task 2 (Two) is in progress; no gate lies ahead"
    help:
      - {run: "handoff files P | git add --pathspec-from-file=- && git commit -m 'feat: two'", why: once the steps are done}
      - run: handoff set P --task 2 --status done --if e1 --commit HEAD
        why: record it
        call: {verb: set, target: P, change: {task: "2", status: done, if: e1, commit: HEAD}, blanks: []}
    caption: {headline: Task 2 is with the agent, attention: agent}
    state:
      plan: docs/plans/P-implementation.md
      branch: main
      tasks:
        - {id: "1", title: "One (checkpoint: test) (checkpoint: done)", status: pending, gates: [test, done], approved: [], commits: []}
        - {id: "2", title: Two, status: in-progress, gates: [], approved: [], commits: []}

- name: "progress: the way to start, call 2"
  request:
    show:
      path: docs/plans/P-progress.md
      text: |
        # Progress: P

        Plan: docs/plans/P-implementation.md
        Branch: main
        Started: 2031-01-01T00:00:00Z
        Last updated: 2031-01-01T00:00:00Z

        | # | Status | Task | Commit |
        |---|--------|------|--------|
        | 1 | ⬜ pending | One (checkpoint: test) (checkpoint: done) | — |
        | 2 | ⬜ pending | Two | — |

        ## Gate Log

        - 2031-01-01T00:00:00Z created
  options: {config: "", full: true}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - question: {name: readFile, args: {path: docs/plans/P-implementation.md}}
      reply:
        value: |
          ## Task 1: One
          <!-- checkpoint: test -->
          <!-- checkpoint: done -->
          1. Work

          ## Task 2: Two
    - {question: {name: readFile, args: {path: docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/P-implementation.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/docs/plans/completed/P-implementation.md}}, reply: {value: null}}
    - question: {name: repository, args: {}}
      reply: {value: {head: c000c000c000c000c000c000c000c000c000c000, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: P, kind: progress, path: docs/plans/P-progress.md}
    resolution:
      action: start
      tasks: ["1"]
      gate: test
      branch: main
      reference: docs/plans/P-implementation.md
      reason: "task 1 (One) is next; stop at its test gate"
    steps: [{kind: work, text: Work}]
    help:
      - run: handoff set P --task 1 --status in-progress --if e0
        why: claim the task
        call: {verb: set, target: P, change: {task: "1", status: in-progress, if: e0}, blanks: []}
    caption: {headline: Task 1 is next, attention: agent}
    state:
      plan: docs/plans/P-implementation.md
      branch: main
      tasks:
        - {id: "1", title: "One (checkpoint: test) (checkpoint: done)", status: pending, gates: [test, done], approved: [], commits: []}
        - {id: "2", title: Two, status: pending, gates: [], approved: [], commits: []}
