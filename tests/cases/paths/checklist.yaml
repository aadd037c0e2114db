- name: "checklist: show job"
  request:
    show:
      path: specs/job/tasks.md
      text: |
        - [ ] T1 [P] Add src/a.js
        - [ ] T2 [P] Add src/b.js
        - [ ] T3 [P] Mend a.js

        **Checkpoint**: they work

        - [ ] T4 Add src/c.js
  options: {config: "", full: true}
  facts:
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/job.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/job-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/job-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: job, kind: checklist, path: specs/job/tasks.md}
    resolution: {action: start, tasks: [T1, T2], reference: specs/job/tasks.md, reason: "tasks T1, T2 are safe to run together"}
    steps: [{kind: work, task: T1, text: Add src/a.js}, {kind: work, task: T2, text: Add src/b.js}]
    help:
      - run: handoff set job --task T1 --status in-progress --if e0-5b8b
        why: claim the task
        call: {verb: set, target: job, change: {task: T1, status: in-progress, if: e0-5b8b}, blanks: []}
      - run: handoff set job --task T2 --status in-progress --if e0-492e
        why: claim the task
        call: {verb: set, target: job, change: {task: T2, status: in-progress, if: e0-492e}, blanks: []}
    caption: {headline: "Tasks T1, T2 are next", attention: agent}
    state:
      plan: specs/job/tasks.md
      format: spec-kit
      log: docs/handoffs/checklists/job.md
      gates: checkpoints
      tasks:
        - {id: T1, title: Add src/a.js, status: pending, line: 1, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T2, title: Add src/b.js, status: pending, line: 2, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T3, title: Mend a.js, status: pending, line: 3, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T4, title: Add src/c.js, status: pending, line: 7, parent: null, optional: false, parallel: false, checkpoint: 2}

- name: "checklist: set job --task T1 --status in-progress"
  request:
    set:
      record:
        path: specs/job/tasks.md
        text: |
          - [ ] T1 [P] Add src/a.js
          - [ ] T2 [P] Add src/b.js
          - [ ] T3 [P] Mend a.js

          **Checkpoint**: they work

          - [ ] T4 Add src/c.js
      change: {task: T1, status: in-progress}
  options: {config: "", full: true}
  facts:
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/job.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/job-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/job-Plan.md}}, reply: {value: false}}
    - question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
  answer:
    record: {id: job, kind: checklist, path: specs/job/tasks.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "task T1: in-progress"}]
    resolution: {action: resume, tasks: [T1], reference: specs/job/tasks.md, reason: "task T1 (Add src/a.js) is in progress"}
    steps: [{kind: work, text: Add src/a.js}]
    help:
      - run: handoff set job --task T1 --status done --if e1-5b8b
        why: once it is done
        call: {verb: set, target: job, change: {task: T1, status: done, if: e1-5b8b}, blanks: []}
    caption: {headline: Task T1 is with the agent, attention: agent}
    state:
      plan: specs/job/tasks.md
      format: spec-kit
      log: docs/handoffs/checklists/job.md
      gates: checkpoints
      tasks:
        - {id: T1, title: Add src/a.js, status: in-progress, line: 1, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T2, title: Add src/b.js, status: pending, line: 2, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T3, title: Mend a.js, status: pending, line: 3, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T4, title: Add src/c.js, status: pending, line: 7, parent: null, optional: false, parallel: false, checkpoint: 2}
    text: |
      - [ ] T1 [P] Add src/a.js
      - [ ] T2 [P] Add src/b.js
      - [ ] T3 [P] Mend a.js

      **Checkpoint**: they work

      - [ ] T4 Add src/c.js
    files:
      - path: docs/handoffs/checklists/job.md
        text: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca

- name: "checklist: set job --task T3 --status in-progress"
  request:
    set:
      record:
        path: specs/job/tasks.md
        text: |
          - [ ] T1 [P] Add src/a.js
          - [ ] T2 [P] Add src/b.js
          - [ ] T3 [P] Mend a.js

          **Checkpoint**: they work

          - [ ] T4 Add src/c.js
      change: {task: T3, status: in-progress}
  options: {config: "", full: true}
  facts:
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/job.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/job-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/job-Plan.md}}, reply: {value: false}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: specs/job/tasks.md
        line: 3
        column: 4
        severity: error
        rule: files-owned
        message: "task T3 must wait, since task T1 is in progress, and both name `a.js`"
    help: [{run: handoff show job, why: see where the work stands, call: {verb: show, target: job, change: {}, blanks: []}}]

- name: "checklist: set specs/job/tasks.md --task T1 --status done"
  request:
    set:
      record:
        path: specs/job/tasks.md
        text: |
          - [ ] T1 [P] Add src/a.js
          - [ ] T2 [P] Add src/b.js
          - [ ] T3 [P] Mend a.js

          **Checkpoint**: they work

          - [ ] T4 Add src/c.js
      change: {task: T1, status: done}
  options: {config: "", full: true}
  facts:
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/job.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/job-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/job-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: job, kind: checklist, path: specs/job/tasks.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "task T1: done"}, {field: file, from: null, to: specs/job/tasks.md}]
    resolution: {action: start, tasks: [T2, T3], reference: specs/job/tasks.md, reason: "tasks T2, T3 are safe to run together"}
    steps: [{kind: work, task: T2, text: Add src/b.js}, {kind: work, task: T3, text: Mend a.js}]
    help:
      - run: handoff set job --task T2 --status in-progress --if e0-492e
        why: claim the task
        call: {verb: set, target: job, change: {task: T2, status: in-progress, if: e0-492e}, blanks: []}
      - run: handoff set job --task T3 --status in-progress --if e0-3bcc
        why: claim the task
        call: {verb: set, target: job, change: {task: T3, status: in-progress, if: e0-3bcc}, blanks: []}
    caption: {headline: "Tasks T2, T3 are next", attention: agent}
    state:
      plan: specs/job/tasks.md
      format: spec-kit
      log: docs/handoffs/checklists/job.md
      gates: checkpoints
      tasks:
        - {id: T1, title: Add src/a.js, status: done, line: 1, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T2, title: Add src/b.js, status: pending, line: 2, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T3, title: Mend a.js, status: pending, line: 3, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T4, title: Add src/c.js, status: pending, line: 7, parent: null, optional: false, parallel: false, checkpoint: 2}
    text: |
      - [X] T1 [P] Add src/a.js
      - [ ] T2 [P] Add src/b.js
      - [ ] T3 [P] Mend a.js

      **Checkpoint**: they work

      - [ ] T4 Add src/c.js
    files:
      - path: docs/handoffs/checklists/job.md
        text: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>

- name: "checklist: decide job skip --task T2"
  request:
    decide:
      record:
        path: specs/job/tasks.md
        text: |
          - [X] T1 [P] Add src/a.js
          - [ ] T2 [P] Add src/b.js
          - [ ] T3 [P] Mend a.js

          **Checkpoint**: they work

          - [ ] T4 Add src/c.js
      change: {decision: skip, task: T2}
  options: {config: "", full: true}
  facts:
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/job.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/job-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/job-Plan.md}}, reply: {value: false}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
  answer:
    record: {id: job, kind: checklist, path: specs/job/tasks.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "task T2: skip"}]
    resolution:
      action: start
      tasks: [T3]
      gate: done
      reference: specs/job/tasks.md
      reason: "task T3 (Mend a.js) is next; stop at the gate after it"
    steps: [{kind: work, text: Mend a.js}]
    help:
      - run: handoff set job --task T3 --status in-progress --if e0-3bcc
        why: claim the task
        call: {verb: set, target: job, change: {task: T3, status: in-progress, if: e0-3bcc}, blanks: []}
    caption: {headline: Task T3 is next, attention: agent}
    state:
      plan: specs/job/tasks.md
      format: spec-kit
      log: docs/handoffs/checklists/job.md
      gates: checkpoints
      tasks:
        - {id: T1, title: Add src/a.js, status: done, line: 1, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T2, title: Add src/b.js, status: skipped, line: 2, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T3, title: Mend a.js, status: pending, line: 3, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T4, title: Add src/c.js, status: pending, line: 7, parent: null, optional: false, parallel: false, checkpoint: 2}
    text: |
      - [X] T1 [P] Add src/a.js
      - [ ] T2 [P] Add src/b.js
      - [ ] T3 [P] Mend a.js

      **Checkpoint**: they work

      - [ ] T4 Add src/c.js
    files:
      - path: docs/handoffs/checklists/job.md
        text: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>

- name: "checklist: set job --task T3 --status done-review"
  request:
    set:
      record:
        path: specs/job/tasks.md
        text: |
          - [X] T1 [P] Add src/a.js
          - [ ] T2 [P] Add src/b.js
          - [ ] T3 [P] Mend a.js

          **Checkpoint**: they work

          - [ ] T4 Add src/c.js
      change: {task: T3, status: done-review}
  options: {config: "", full: true}
  facts:
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question:
        name: contains
        args: {tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", commit: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"}
      reply: {value: true}
    - question:
        name: commitsNaming
        args:
          text: "[X]"
          path: specs/job/tasks.md
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
      reply: {value: []}
    - question:
        name: commitsNaming
        args:
          text: "[x]"
          path: specs/job/tasks.md
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
      reply: {value: []}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: docs/handoffs/checklists/job.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: specs/job/tasks.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: src/a.js, change: added, isTracked: false, isStaged: false, isRepository: false}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z created"
          path: docs/handoffs/checklists/job.md
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
      reply:
        value:
          - id: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
            parents: ["9e3779b97f4a7c159e3779b97f4a7c159e3779b9"]
            paths: [docs/handoffs/checklists/job.md]
    - question:
        name: history
        args:
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
            parents: ["9e3779b97f4a7c159e3779b97f4a7c159e3779b9"]
            author: "Tester <tester@example.test>"
            files:
              - path: docs/handoffs/checklists/job.md
                blob: "10ff7d9863b3ca2e10ff7d9863b3ca2e10ff7d98"
                mode: "100644"
                added: 11
                removed: 0
    - question: {name: uncommitted, args: {paths: [src/a.js]}}
      reply:
        value:
          - {path: docs/handoffs/checklists/job.md, blob: f4b151fec5be41d4f4b151fec5be41d4f4b151fe, mode: "100644", added: 4, removed: 0}
          - {path: specs/job/tasks.md, blob: "9b8e817204ff6c889b8e817204ff6c889b8e8172", mode: "100644", added: 1, removed: 1}
          - {path: src/a.js, blob: "31f6062c6211a63c31f6062c6211a63c31f6062c", mode: "100644", added: 1, removed: 0}
    - {question: {name: readFile, args: {path: src/a.js}}, reply: {value: "work\n"}}
    - {question: {name: fileAt, args: {commit: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9", path: ".handoff.yaml"}}, reply: {value: ""}}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/job.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/job-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/job-Plan.md}}, reply: {value: false}}
    - question: {name: fileAt, args: {commit: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9", path: specs/job/tasks.md}}
      reply:
        value: |
          - [ ] T1 [P] Add src/a.js
          - [ ] T2 [P] Add src/b.js
          - [ ] T3 [P] Mend a.js

          **Checkpoint**: they work

          - [ ] T4 Add src/c.js
  answer:
    record: {id: job, kind: checklist, path: specs/job/tasks.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "task T3: done-review"}]
    resolution:
      action: report-and-stop
      tasks: [T3]
      gate: done
      reference: specs/job/tasks.md
      reason: "task T3 (Mend a.js) waits for a person; present the review and the choices; it covers tasks T1, T3"
    review: {task: T3, title: Mend a.js, gate: done, diff: "1 file changed: +1 -0", files: [{path: src/a.js, added: 1, removed: 0}]}
    unverified: "no checks are configured, so nothing shows that the work passes"
    choices:
      - run: handoff decide job approve --task T3 --if e1-3bcc
        why: let the work go on
        call: {verb: decide, target: job, change: {decision: approve, task: T3, if: e1-3bcc}, blanks: []}
      - run: "handoff decide job changes --task T3 --if e1-3bcc --reason <reason>"
        why: ask for changes
        call: {verb: decide, target: job, change: {decision: changes, task: T3, if: e1-3bcc, reason: "<reason>"}, blanks: [reason]}
    help: []
    caption: {headline: Task T3 awaits your review, detail: Mend a.js, attention: person}
    state:
      plan: specs/job/tasks.md
      format: spec-kit
      log: docs/handoffs/checklists/job.md
      gates: checkpoints
      tasks:
        - {id: T1, title: Add src/a.js, status: done, line: 1, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T2, title: Add src/b.js, status: skipped, line: 2, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T3, title: Mend a.js, status: done-review, line: 3, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T4, title: Add src/c.js, status: pending, line: 7, parent: null, optional: false, parallel: false, checkpoint: 2}
    text: |
      - [X] T1 [P] Add src/a.js
      - [ ] T2 [P] Add src/b.js
      - [ ] T3 [P] Mend a.js

      **Checkpoint**: they work

      - [ ] T4 Add src/c.js
    files:
      - path: docs/handoffs/checklists/job.md
        text: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): done-review
            - by: Tester <tester@example.test>
            - branch: main
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
            - at: checkpoint
            - covers: T1:5b8b8c727a10 T3:3bcca999581a
            - file: 31f6062c62 +1 -0 `src/a.js` 100644 3db6d25372

- name: "checklist: decide job approve"
  request:
    decide:
      record:
        path: specs/job/tasks.md
        text: |
          - [X] T1 [P] Add src/a.js
          - [ ] T2 [P] Add src/b.js
          - [ ] T3 [P] Mend a.js

          **Checkpoint**: they work

          - [ ] T4 Add src/c.js
      change: {decision: approve}
  options: {config: "", full: true}
  facts:
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): done-review
            - by: Tester <tester@example.test>
            - branch: main
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
            - at: checkpoint
            - covers: T1:5b8b8c727a10 T3:3bcca999581a
            - file: 31f6062c62 +1 -0 `src/a.js` 100644 3db6d25372
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - question:
        name: contains
        args: {tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", commit: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"}
      reply: {value: true}
    - question:
        name: commitsNaming
        args:
          text: "[X]"
          path: specs/job/tasks.md
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
      reply: {value: []}
    - question:
        name: commitsNaming
        args:
          text: "[x]"
          path: specs/job/tasks.md
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
      reply: {value: []}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: docs/handoffs/checklists/job.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: specs/job/tasks.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: src/a.js, change: added, isTracked: false, isStaged: false, isRepository: false}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z created"
          path: docs/handoffs/checklists/job.md
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
      reply:
        value:
          - id: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
            parents: ["9e3779b97f4a7c159e3779b97f4a7c159e3779b9"]
            paths: [docs/handoffs/checklists/job.md]
    - question:
        name: history
        args:
          base: "9e3779b97f4a7c159e3779b97f4a7c159e3779b9"
          tip: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"
            parents: ["9e3779b97f4a7c159e3779b97f4a7c159e3779b9"]
            author: "Tester <tester@example.test>"
            files:
              - path: docs/handoffs/checklists/job.md
                blob: "10ff7d9863b3ca2e10ff7d9863b3ca2e10ff7d98"
                mode: "100644"
                added: 11
                removed: 0
    - question: {name: uncommitted, args: {paths: [src/a.js]}}
      reply:
        value:
          - {path: docs/handoffs/checklists/job.md, blob: c05a49595f57883dc05a49595f57883dc05a4959, mode: "100644", added: 9, removed: 0}
          - {path: specs/job/tasks.md, blob: "9b8e817204ff6c889b8e817204ff6c889b8e8172", mode: "100644", added: 1, removed: 1}
          - {path: src/a.js, blob: "31f6062c6211a63c31f6062c6211a63c31f6062c", mode: "100644", added: 1, removed: 0}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/job.md}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/job.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/job-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/job-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: job, kind: checklist, path: specs/job/tasks.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "task T3: approve at done-review"}]
    resolution: {action: advance, tasks: [T3], reference: specs/job/tasks.md, reason: "task T3 (Mend a.js) is approved"}
    help:
      - run: handoff set job --task T3 --status done --if e2-3bcc
        why: tick it
        call: {verb: set, target: job, change: {task: T3, status: done, if: e2-3bcc}, blanks: []}
    caption: {headline: Task T3 is approved, detail: The agent still has to tick it, attention: agent}
    state:
      plan: specs/job/tasks.md
      format: spec-kit
      log: docs/handoffs/checklists/job.md
      gates: checkpoints
      tasks:
        - {id: T1, title: Add src/a.js, status: done, line: 1, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T2, title: Add src/b.js, status: skipped, line: 2, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T3, title: Mend a.js, status: in-progress, line: 3, parent: null, optional: false, parallel: true, checkpoint: 1}
        - {id: T4, title: Add src/c.js, status: pending, line: 7, parent: null, optional: false, parallel: false, checkpoint: 2}
    text: |
      - [X] T1 [P] Add src/a.js
      - [ ] T2 [P] Add src/b.js
      - [ ] T3 [P] Mend a.js

      **Checkpoint**: they work

      - [ ] T4 Add src/c.js
    files:
      - path: docs/handoffs/checklists/job.md
        text: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): done-review
            - by: Tester <tester@example.test>
            - branch: main
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
            - at: checkpoint
            - covers: T1:5b8b8c727a10 T3:3bcca999581a
            - file: 31f6062c62 +1 -0 `src/a.js` 100644 3db6d25372
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): approve at done-review
            - by: Tester <tester@example.test>
    remember: [src/a.js]

- name: "checklist: show specs/odd/tasks.md"
  request:
    show:
      path: specs/odd/tasks.md
      text: |
        - [ ] T1 One
        - [ ] T1 Two
        - [ ] No id
  options: {config: "", full: true}
  facts:
    - {question: {name: readFile, args: {path: docs/handoffs/checklists/odd.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: [specs/job/tasks.md, specs/odd/tasks.md]}}
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): done-review
            - by: Tester <tester@example.test>
            - branch: main
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
            - at: checkpoint
            - covers: T1:5b8b8c727a10 T3:3bcca999581a
            - file: 31f6062c62 +1 -0 `src/a.js` 100644 3db6d25372
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): approve at done-review
            - by: Tester <tester@example.test>
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/odd.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/odd.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/odd.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/odd-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/odd-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/odd, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
  answer:
    record: {id: odd, kind: checklist, path: specs/odd/tasks.md}
    resolution: {action: start, tasks: ["1"], reference: specs/odd/tasks.md, reason: "task 1 (One) is next"}
    steps: [{kind: work, text: One}]
    issues:
      - file: specs/odd/tasks.md
        line: 1
        column: 4
        severity: warning
        rule: task-by-position
        message: "several tasks have the id `T1`, so each goes by its position"
      - file: specs/odd/tasks.md
        line: 3
        column: 4
        severity: warning
        rule: box-passed-over
        message: "boxes that are no tasks, since they are in a code fence or a comment, or lack an id such as T001: 1"
    help:
      - run: handoff set odd --task 1 --status in-progress --if e0-97d2
        why: claim the task
        call: {verb: set, target: odd, change: {task: "1", status: in-progress, if: e0-97d2}, blanks: []}
    caption: {headline: Task 1 is next, attention: agent}
    state:
      plan: specs/odd/tasks.md
      format: spec-kit
      log: null
      gates: checkpoints
      tasks:
        - {id: "1", title: One, status: pending, line: 1, parent: null, optional: false, parallel: false, checkpoint: 1}
        - {id: "2", title: Two, status: pending, line: 2, parent: null, optional: false, parallel: false, checkpoint: 1}

- name: "checklist: show specs/empty/tasks.md"
  request: {show: {path: specs/empty/tasks.md, text: "# Tasks\n"}}
  options: {config: "", full: true}
  facts:
    - {question: {name: readFile, args: {path: docs/handoffs/checklists/empty.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}
      reply: {value: [specs/empty/tasks.md, specs/job/tasks.md, specs/odd/tasks.md]}
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): done-review
            - by: Tester <tester@example.test>
            - branch: main
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
            - at: checkpoint
            - covers: T1:5b8b8c727a10 T3:3bcca999581a
            - file: 31f6062c62 +1 -0 `src/a.js` 100644 3db6d25372
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): approve at done-review
            - by: Tester <tester@example.test>
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/empty.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/empty.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/empty.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/empty-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/empty-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/empty, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
  answer:
    record: {id: empty, kind: checklist, path: specs/empty/tasks.md}
    resolution:
      action: plan
      reference: specs/empty/tasks.md
      reason: "specs/empty/tasks.md has no tasks, so nothing in it is done; give each task a box, as in `- [ ] 1. Add the writer`"
    help: []
    caption: {headline: Nothing is planned yet, attention: agent}
    state: {plan: specs/empty/tasks.md, format: plain, log: null, gates: checkpoints, tasks: []}

- name: "checklist: show held"
  request:
    show:
      path: ".kiro/specs/held/tasks.md"
      text: |
        - [ ] 1. One
          - _Blocked: no design_
  options: {config: "", full: true}
  facts:
    - {question: {name: readFile, args: {path: docs/handoffs/checklists/held.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: [".kiro/specs/held/tasks.md"]}}
    - question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}
      reply: {value: [specs/empty/tasks.md, specs/job/tasks.md, specs/odd/tasks.md]}
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): done-review
            - by: Tester <tester@example.test>
            - branch: main
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
            - at: checkpoint
            - covers: T1:5b8b8c727a10 T3:3bcca999581a
            - file: 31f6062c62 +1 -0 `src/a.js` 100644 3db6d25372
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): approve at done-review
            - by: Tester <tester@example.test>
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/held.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/held.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/held.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/held-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/held-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/held, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".kiro/specs/held/spec.json"}}, reply: {value: null}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
  answer:
    record: {id: held, kind: checklist, path: ".kiro/specs/held/tasks.md"}
    resolution:
      action: blocked
      tasks: ["1"]
      reference: ".kiro/specs/held/tasks.md"
      reason: "task 1 (One) is blocked: no design; once that is resolved, take the note out"
    choices:
      - run: handoff decide held skip --task 1 --if e0-97d2
        why: leave task 1 out
        call: {verb: decide, target: held, change: {decision: skip, task: "1", if: e0-97d2}, blanks: []}
    help: []
    caption:
      headline: Task 1 is blocked
      detail: "Task 1 (One) is blocked: no design; once that is resolved, take the note out"
      attention: person
    state:
      plan: ".kiro/specs/held/tasks.md"
      format: kiro
      log: null
      gates: checkpoints
      tasks: [{id: "1", title: One, status: pending, line: 1, parent: null, optional: false, parallel: false, checkpoint: 1}]

- name: "checklist: show .kiro/specs/held/tasks.md"
  request:
    show:
      path: ".kiro/specs/held/tasks.md"
      text: |
        - [ ] 1. One
          - _Blocked: no design_
  options: {config: "", full: true}
  facts:
    - {question: {name: readFile, args: {path: docs/handoffs/checklists/held.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: [".kiro/specs/held/tasks.md"]}}
    - question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}
      reply: {value: [specs/empty/tasks.md, specs/job/tasks.md, specs/odd/tasks.md]}
    - question: {name: readFile, args: {path: docs/handoffs/checklists/job.md}}
      reply:
        value: |
          ---
          checklist_version: 1
          task_file: specs/job/tasks.md
          ---

          # Checklist log: job

          ## Gate Log

          - 2031-01-01T00:00:00Z created
            - by: Tester <tester@example.test>
            - branch: main
            - head: 9e3779b97f4a7c159e3779b97f4a7c159e3779b9
            - gates: checkpoints
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): in-progress
            - by: Tester <tester@example.test>
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
          - 2031-01-01T00:00:00Z task T1 (5b8b8c727a10): done
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T2 (492e9e3cfe48): skip
            - by: Tester <tester@example.test>
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): done-review
            - by: Tester <tester@example.test>
            - branch: main
            - head: 8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca
            - at: checkpoint
            - covers: T1:5b8b8c727a10 T3:3bcca999581a
            - file: 31f6062c62 +1 -0 `src/a.js` 100644 3db6d25372
          - 2031-01-01T00:00:00Z task T3 (3bcca999581a): approve at done-review
            - by: Tester <tester@example.test>
    - question: {name: repository, args: {}}
      reply: {value: {head: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", branch: main, remote: null, defaultBranch: main}}
    - question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}
      reply: {value: [docs/handoffs/checklists/job.md]}
    - {question: {name: fileExists, args: {path: docs/handoffs/checklists/held.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/held.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/reviews/held.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/held-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/held-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: [docs/handoffs/checklists/job.md]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/held, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".kiro/specs/held/spec.json"}}, reply: {value: "{}"}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
  answer:
    record: {id: held, kind: checklist, path: ".kiro/specs/held/tasks.md"}
    resolution:
      action: stop-ask
      reference: ".kiro/specs/held/tasks.md"
      reason: ".kiro/specs/held/spec.json does not have the tasks as approved; a person approves them, in cc-sdd or here, before any begins"
    choices:
      - run: handoff decide held approve
        why: let the tasks begin
        call: {verb: decide, target: held, change: {decision: approve}, blanks: []}
    help: []
    caption:
      headline: The work needs you
      detail: ".kiro/specs/held/spec.json does not have the tasks as approved; a person approves them, in cc-sdd or here, before any begins"
      attention: person
    state:
      plan: ".kiro/specs/held/tasks.md"
      format: kiro
      log: null
      gates: checkpoints
      tasks: [{id: "1", title: One, status: pending, line: 1, parent: null, optional: false, parallel: false, checkpoint: 1}]
