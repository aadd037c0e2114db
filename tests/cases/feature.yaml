- name: "feature checkEdit: rule hand-edit"
  request:
    checkEdit:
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
          phase_status: not_started
          ---

          ## Dev Log
      edited: |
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
        restarts: 1
        phase_status: not_started
        ---

        ## Dev Log
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts: []
  answer:
    error: "docs/handoffs/PAY-1.md is a record, and this edit breaks its rules"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: hand-edit
        message: "`restarts` counts a person's `decide restart`"
    help:
      - {run: handoff show PAY-1, why: "the next action, and the `set` for it", call: {verb: show, target: PAY-1, change: {}, blanks: []}}

- name: "feature decide: any"
  request:
    decide:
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
          phase_status: not_started
          ---

          ## Dev Log
      change: {decision: aprove}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts: []
  answer:
    error: "`aprove` is no decision for a feature; did you mean `approve`? Allowed: approve, changes, restart, drop, unlink, waive, cancel"
    code: usage
    issues: []
    help: []

- name: "feature init: rule record-exists"
  repository: {branch: main, committed: true}
  request:
    init:
      record:
        path: docs/handoffs/PAY-2.md
        text: |
          ---
          schema_version: 1
          id: PAY-2
          domain: null
          surface: null
          feature_branch: feature/PAY-2
          layers: [unit, integration, e2e]
          phase: 0
          round: 1
          phase_status: not_started
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # PAY-2

          ## Plan

          ## Dev Log
      change: {layers: [unit]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: branches, args: {}}, reply: {value: [main]}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-2.md
        line: 1
        column: 1
        severity: error
        rule: record-exists
        message: "this record exists with other settings or for other work, and `init` never overwrites"
    help: [{run: handoff show PAY-2, why: see where the work stands, call: {verb: show, target: PAY-2, change: {}, blanks: []}}]

- name: "feature init: rule stale-copy"
  request: {init: {record: {path: docs/handoffs/PAY-1.md, text: null}, change: {}}}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: branches, args: {}}, reply: {value: [main]}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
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
              phase_status: not_started
              ---

              ## Dev Log
            tips: [{remote: null, branch: feat/pay, commit: "5abd6c0292f21d6a7f0badbf341f146af067141e"}]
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
              active_base: "5abd6c0292f21d6a7f0badbf341f146af067141e"
              ---

              ## Dev Log
            tips: [{remote: null, branch: work, commit: "242f32aba53b5a2a2d9592e0c72a82ce8703632b"}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "4d29d65f16fd5430f11cfaafaf78bd3416398fb6", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: branch, args: {name: work}}, reply: {value: {local: "242f32aba53b5a2a2d9592e0c72a82ce8703632b", remote: null}}}
    - {question: {name: obstacles, args: {revision: "242f32aba53b5a2a2d9592e0c72a82ce8703632b"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    error: "the latest copy is on work; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: stale-copy
        message: "the record's latest copy is on work (phase 0 (plan) in_progress); a change here would split it in two"
    help:
      - {run: git switch work, why: go there}
      - {run: handoff show PAY-1, why: go on from there, call: {verb: show, target: PAY-1, change: {}, blanks: []}}

- name: "feature init: rule unknown-layer"
  repository: {branch: main, committed: true}
  request: {init: {record: {path: docs/handoffs/PAY-2.md, text: null}, change: {layers: [typo]}}}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: branches, args: {}}, reply: {value: [main]}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-2.md
        line: 7
        column: 9
        severity: error
        rule: unknown-layer
        message: "no phase runs the layer `typo`; allowed: unit, integration, e2e"
    help: []

- name: "feature init: rule yaml-syntax"
  repository: {branch: main, committed: true}
  request:
    init:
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
          owner: @builder
          phase: 0
          round: 1
          phase_status: not_started
          ---

          ## Dev Log
      change: {}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: branches, args: {}}, reply: {value: [main]}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    error: docs/handoffs/PAY-1.md is invalid
    code: invalid-record
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 9
        column: 8
        severity: error
        rule: yaml-syntax
        message: "the YAML does not parse: found character that cannot start any token, while scanning for the next token"
    help:
      - run: handoff validate docs/handoffs/PAY-1.md
        why: check the repair
        call: {verb: validate, target: docs/handoffs/PAY-1.md, change: {}, blanks: []}

- name: "feature inspect: rule commit-before-review"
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
      reply: {value: {head: e143622b47b2b2be1581faa2ec53297930804c93, branch: main, remote: null, defaultBranch: main}}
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

- name: "feature inspect: rule evidence-left"
  repository: {branch: main, committed: true}
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: docs/handoffs/PAY-1.md
            text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers:
                - unit
                - integration
                - e2e
              phase: 6
              round: 1
              phase_status: complete
              final_pr: 9
              active_branch: old
              ---

              ## Dev Log
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: warning
        rule: baseline-missing
        message: "phase 6 (docs) needs `test_baseline_commit`: later work is measured against the merged tests of phase 1"
      - file: docs/handoffs/PAY-1.md
        line: 13
        column: 16
        severity: warning
        rule: evidence-left
        message: "a complete phase cannot keep `active_branch`: a later run would resume work that is over; use --clear-evidence"

- name: "feature inspect: rule file-unreadable"
  repository: {branch: main, committed: true}
  request: {inspect: [{root: "", config: null, records: [{path: plan/20310203-040506-user-auth-Plan.md, text: null}]}]}
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: plan/20310203-040506-user-auth-Plan.md
        line: 1
        column: 1
        severity: error
        rule: file-unreadable
        message: there is no such file

- name: "feature inspect: rule going-back"
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: docs/handoffs/PAY-1.md
            text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers:
                - unit
                - integration
                - e2e
              phase: 2
              round: 2
              phase_status: not_started
              test_baseline_commit: abc1234
              ---

              ## Dev Log
        commit:
          changed: [{path: docs/handoffs/PAY-1.md, blob: b8dd7dcf4ccc53cc7d17c06f812632ce1b2a3657, added: 0, removed: 0}]
          before:
            - path: docs/handoffs/PAY-1.md
              text: |
                ---
                schema_version: 1
                id: PAY-1
                feature_branch: feat/pay
                layers:
                  - unit
                  - integration
                  - e2e
                phase: 3
                round: 2
                phase_status: not_started
                test_baseline_commit: abc1234
                ---

                ## Dev Log
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: readFile, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: null}}
    - {question: {name: fileAt, args: {commit: null, path: docs/handoffs/PAY-1.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 9
        column: 8
        severity: error
        rule: going-back
        message: "this goes back from phase 3 (integration) of round 2 to phase 2 (unit) of round 2, so finished work would look undone; restore the record, and go back with a new round: `set --phase 1 --round 3`"

- name: "feature inspect: rule not-utf8"
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: docs/handoffs/PAY-1.md
            text:
              unreadable: not-utf8
              bytes:
                - 255
                - 254
                - 45
                - 0
                - 45
                - 0
                - 45
                - 0
                - 10
                - 0
                - 115
                - 0
                - 99
                - 0
                - 104
                - 0
                - 101
                - 0
                - 109
                - 0
                - 97
                - 0
                - 95
                - 0
                - 118
                - 0
                - 101
                - 0
                - 114
                - 0
                - 115
                - 0
                - 105
                - 0
                - 111
                - 0
                - 110
                - 0
                - 58
                - 0
                - 32
                - 0
                - 49
                - 0
                - 10
                - 0
                - 112
                - 0
                - 104
                - 0
                - 97
                - 0
                - 115
                - 0
                - 101
                - 0
                - 95
                - 0
                - 115
                - 0
                - 116
                - 0
                - 97
                - 0
                - 116
                - 0
                - 117
                - 0
                - 115
                - 0
                - 58
                - 0
                - 32
                - 0
                - 120
                - 0
                - 10
                - 0
                - 45
                - 0
                - 45
                - 0
                - 45
                - 0
                - 10
                - 0
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts: [{question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}]
  answer:
    checked: 1
    issues:
      - {file: docs/handoffs/PAY-1.md, line: 1, column: 1, severity: error, rule: not-utf8, message: "the file is UTF-16; save it as UTF-8"}

- name: "feature inspect: rule phase-skipped"
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: docs/handoffs/PAY-1.md
            text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers:
                - unit
                - integration
                - e2e
              phase: 6
              round: 2
              phase_status: not_started
              test_baseline_commit: abc1234
              ---

              ## Dev Log
        commit:
          changed: [{path: docs/handoffs/PAY-1.md, blob: "094358e91ca65714e8f5d86340426a8e38ece1fd", added: 0, removed: 0}]
          before:
            - path: docs/handoffs/PAY-1.md
              text: |
                ---
                schema_version: 1
                id: PAY-1
                feature_branch: feat/pay
                layers:
                  - unit
                  - integration
                  - e2e
                phase: 3
                round: 2
                phase_status: not_started
                test_baseline_commit: abc1234
                ---

                ## Dev Log
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: readFile, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: null}}
    - question: {name: fileAt, args: {commit: null, path: docs/handoffs/PAY-1.md}}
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
          phase: 6
          round: 2
          phase_status: not_started
          test_baseline_commit: abc1234
          ---

          ## Dev Log
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 9
        column: 8
        severity: warning
        rule: phase-skipped
        message: "this jumps over phase 4 (e2e), and nothing shows that the feature was ever in it; restore the record, and end each phase with `set`, or a person's `decide approve`"

- name: "feature inspect: rule unreviewed-file"
  request:
    inspect:
      - root: ""
        config: null
        records: []
        commit: {changed: [{path: a.js, blob: "7663aa741bec2b1328630882586fb7a2cbc8a255", added: 0, removed: 0}], before: []}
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
          Last updated: 2026-12-28T23:52:50Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | ⏸ test-review | Part 1 (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:52:49Z created
          - 2026-12-28T23:52:50Z task 1: in-progress
            - head: e143622b47b2b2be1581faa2ec53297930804c93
          - 2026-12-28T23:52:50Z task 1: test-review
            - expected: It logs in
    - question: {name: readFile, args: {path: docs/plans/auth-progress.md}}
      reply:
        value: |
          # Progress: auth

          Plan: docs/plans/auth-implementation.md
          Branch: main
          Started: 2026-12-28T23:52:49Z
          Last updated: 2026-12-28T23:52:53Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | Part 1 (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2026-12-28T23:52:49Z created
          - 2026-12-28T23:52:50Z task 1: in-progress
            - head: e143622b47b2b2be1581faa2ec53297930804c93
          - 2026-12-28T23:52:50Z task 1: test-review
            - expected: It logs in
          - 2026-12-28T23:52:51Z task 1: approve at test-review
            - by: Tester <tester@example.test>
          - 2026-12-28T23:52:52Z task 1: done-review
            - summary: Built
            - refactoring: none
            - lessons: none
            - head: 22cdcb46ba28394856a9184a49a49e9a9b564abc
            - file: 9daeafb986 +1 -0 `a.js`
          - 2026-12-28T23:52:53Z task 1: approve at done-review
            - by: Tester <tester@example.test>
    - question: {name: repository, args: {}}
      reply: {value: {head: "22cdcb46ba28394856a9184a49a49e9a9b564abc", branch: main, remote: null, defaultBranch: main}}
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
    - question: {name: contains, args: {tip: "22cdcb46ba28394856a9184a49a49e9a9b564abc", commit: e143622b47b2b2be1581faa2ec53297930804c93}}
      reply: {value: true}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question:
        name: commitsNaming
        args:
          text: "2026-12-28T23:52:50Z task 1: in-progress"
          path: docs/plans/auth-progress.md
          tip: "22cdcb46ba28394856a9184a49a49e9a9b564abc"
          base: e143622b47b2b2be1581faa2ec53297930804c93
      reply: {value: []}
    - question:
        name: history
        args:
          base: "22cdcb46ba28394856a9184a49a49e9a9b564abc"
          tip: e143622b47b2b2be1581faa2ec53297930804c93
          direct: false
          authors: null
      reply: {value: []}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: trackedBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
  answer:
    checked: 0
    issues:
      - file: docs/plans/auth-progress.md
        line: 10
        column: 7
        severity: error
        rule: unreviewed-file
        message: "task 1 was approved without the change to a.js; leave that out, or present a new review with `set --task 1 --status done-review`, as `handoff show auth` spells out"

- name: "feature set: action blocked"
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
          phase: 0
          round: 1
          phase_status: not_started
          ---

          ## Dev Log
      change: {status: blocked, reason: x, note: x}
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
              phase_status: not_started
              ---

              ## Dev Log
            tips: [{remote: null, branch: main, commit: "94542d4646ba498e5db8dbc741fbc99d97786512"}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "94542d4646ba498e5db8dbc741fbc99d97786512", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    changed: true
    changes:
      - {field: phase_status, from: not_started, to: blocked}
      - {field: blocked_reason, from: null, to: x}
      - {field: log, from: null, to: "note: x"}
    resolution: {action: blocked, phase: 0, reason: "phase 0 (plan) is blocked: x"}
    remarks: [{with: note, text: x}]
    choices:
      - run: handoff decide PAY-1 restart --if r1p0
        why: redo the phase on a new branch
        call: {verb: decide, target: PAY-1, change: {decision: restart, if: r1p0}, blanks: []}
    help: [{run: "git commit -m 'chore: block PAY-1' docs/handoffs/PAY-1.md && git reset -q -- docs/handoffs/PAY-1.md", why: save it}]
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
      phase_status: blocked
      blocked_reason: x
      ---

      ## Dev Log

      - 2031-02-03T04:05:06Z note: x

- name: "feature set: reply failed"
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
          phase_status: complete
          ---

          ## Dev Log
      change: {phase: "1", status: not_started}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {failed: "git failed: fatal: broken"}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {failed: "git failed: fatal: broken"}}
    - {question: {name: worktrees, args: {}}, reply: {failed: "git failed: fatal: broken"}}
    - {question: {name: repository, args: {}}, reply: {failed: "git failed: fatal: broken"}}
  answer: {error: "could not verify, so nothing was done: git failed: fatal: broken", code: unavailable, issues: [], help: []}

- name: "feature set: rule baseline-unknown"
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
          phase_status: in_review
          active_branch: work
          active_base: "f9ef7dc6986215b17f71692168e84b5d059af195"
          active_pr: 1
          active_head: "d57ae50de642221e538d821f5b427872ed39a276"
          ---

          ## Dev Log
      change: {baseline: "489dd5fd8862cf29e12b0910b02f135821c04d90"}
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
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: work
              active_base: "f9ef7dc6986215b17f71692168e84b5d059af195"
              active_pr: 1
              active_head: "d57ae50de642221e538d821f5b427872ed39a276"
              ---

              ## Dev Log
            tips: [{remote: null, branch: main, commit: a7af04f200cfa185c87b632f2dc4682734848f08}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: a7af04f200cfa185c87b632f2dc4682734848f08, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: commit, args: {revision: "489dd5fd8862cf29e12b0910b02f135821c04d90"}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: baseline-unknown
        message: "git has no commit `489dd5fd8862cf29e12b0910b02f135821c04d90`, so nothing could be measured against it; pull first"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "feature set: rule foreign-pr"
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
          phase_status: in_review
          active_branch: work
          active_base: "6002a49955cc2dcf7b247d84901505cbd4dec57c"
          active_pr: 1
          active_head: "e92faa31dc0b4663fd665ad29d4171e2b683cf48"
          ---

          ## Dev Log
      change: {pr: "https://github.test/other/repo/pull/1"}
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
              phase_status: not_started
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: feat/pay, commit: "6002a49955cc2dcf7b247d84901505cbd4dec57c"}
              - {remote: origin, branch: feat/pay, commit: "6002a49955cc2dcf7b247d84901505cbd4dec57c"}
              - {remote: origin, branch: spike/x, commit: "6002a49955cc2dcf7b247d84901505cbd4dec57c"}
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
              active_base: "6002a49955cc2dcf7b247d84901505cbd4dec57c"
              active_pr: 1
              active_head: "e92faa31dc0b4663fd665ad29d4171e2b683cf48"
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: work, commit: "5287093976247a0b035c30f21b263c85d37cc7a6"}
              - {remote: origin, branch: work, commit: "5287093976247a0b035c30f21b263c85d37cc7a6"}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "5287093976247a0b035c30f21b263c85d37cc7a6", branch: work, remote: origin, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://github.test/acme/shop", hasGh: false}}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 14
        column: 12
        severity: error
        rule: foreign-pr
        message: "that PR is not in https://github.test/acme/shop, where its number would be looked up"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "feature set: rule unverified-end"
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
          phase_status: not_started
          ---

          ## Dev Log

          - 2026-12-28T23:54:10Z note: one
      change: {phase: "1"}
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
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 11
        column: 15
        severity: error
        rule: unverified-end
        message: "a phase ends only on a verified merge or a person's `decide approve`, and this phase has no branch"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "feature show: action plan"
  repository: {branch: main, committed: false}
  request: {show: {path: docs/handoffs/PAY-1.md, text: null}}
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "61306a4acca2089155f8044f94c39cbed7a187c5", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution: {action: plan, reason: there is no record at docs/handoffs/PAY-1.md}
    help: [{run: handoff init PAY-1, why: create the record, call: {verb: init, target: PAY-1, change: {}, blanks: []}}]
    caption: {headline: Nothing is planned yet, attention: agent}

- name: "feature show: action report-and-stop"
  repository: {branch: main, committed: true}
  request:
    show:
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
        phase: 6
        round: 1
        phase_status: complete
        final_pr: 9
        active_branch: old
        ---

        ## Dev Log
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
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
              phase: 6
              round: 1
              phase_status: complete
              final_pr: 9
              active_branch: old
              ---

              ## Dev Log
            tips: [{remote: null, branch: main, commit: c86c996bd6efdf0d6f5653a9b054c7d172275644}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: c86c996bd6efdf0d6f5653a9b054c7d172275644, branch: main, remote: null, defaultBranch: main}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution: {action: report-and-stop, finished: true, reason: the feature is in main}
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: warning
        rule: baseline-missing
        message: "phase 6 (docs) needs `test_baseline_commit`: later work is measured against the merged tests of phase 1"
      - file: docs/handoffs/PAY-1.md
        line: 13
        column: 16
        severity: warning
        rule: evidence-left
        message: "a complete phase cannot keep `active_branch`: a later run would resume work that is over; use --clear-evidence"
    help: []

- name: "feature show: action resume"
  request: {show: {path: docs/handoffs/PAY-1.md, text: null}}
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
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
              phase_status: not_started
              ---

              ## Dev Log
            tips: [{remote: null, branch: feat/pay, commit: "11ae647028df193861bac1f1ab032d96396cf2e1"}]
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
              phase_tasks: plan/20310203-040506-auth-Plan.md
              ---

              ## Dev Log
            tips: [{remote: null, branch: work, commit: cef466eddacf26fec80a9d1be553523c4ba001d7}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: f468a79287eb0fc932b04e032dc54dafd75d82fc, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: "11ae647028df193861bac1f1ab032d96396cf2e1", remote: null}}}
    - {question: {name: branch, args: {name: work}}, reply: {value: {local: cef466eddacf26fec80a9d1be553523c4ba001d7, remote: null}}}
    - {question: {name: pullRequestsFrom, args: {branch: work}}, reply: {value: []}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: f468a79287eb0fc932b04e032dc54dafd75d82fc, remote: null}}}
    - question: {name: commit, args: {revision: "11ae647028df193861bac1f1ab032d96396cf2e1"}}
      reply: {value: "11ae647028df193861bac1f1ab032d96396cf2e1"}
    - question: {name: commit, args: {revision: cef466eddacf26fec80a9d1be553523c4ba001d7}}
      reply: {value: cef466eddacf26fec80a9d1be553523c4ba001d7}
    - question: {name: forkPoint, args: {line: "11ae647028df193861bac1f1ab032d96396cf2e1", tip: cef466eddacf26fec80a9d1be553523c4ba001d7}}
      reply: {value: "11ae647028df193861bac1f1ab032d96396cf2e1"}
    - question: {name: forkPoint, args: {line: f468a79287eb0fc932b04e032dc54dafd75d82fc, tip: cef466eddacf26fec80a9d1be553523c4ba001d7}}
      reply: {value: f468a79287eb0fc932b04e032dc54dafd75d82fc}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question:
        name: commitsBeyond
        args:
          tip: cef466eddacf26fec80a9d1be553523c4ba001d7
          others: ["11ae647028df193861bac1f1ab032d96396cf2e1", f468a79287eb0fc932b04e032dc54dafd75d82fc]
      reply:
        value:
          - id: cef466eddacf26fec80a9d1be553523c4ba001d7
            parents: ["11ae647028df193861bac1f1ab032d96396cf2e1"]
            paths: [docs/handoffs/PAY-1.md, src/pay.js]
    - question:
        name: mergeBase
        args: {tip: cef466eddacf26fec80a9d1be553523c4ba001d7, others: ["11ae647028df193861bac1f1ab032d96396cf2e1"]}
      reply: {value: "11ae647028df193861bac1f1ab032d96396cf2e1"}
    - question:
        name: changedBetween
        args: {from: "11ae647028df193861bac1f1ab032d96396cf2e1", to: cef466eddacf26fec80a9d1be553523c4ba001d7}
      reply: {value: [docs/handoffs/PAY-1.md, src/pay.js]}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: null}}
    - {question: {name: obstacles, args: {revision: cef466eddacf26fec80a9d1be553523c4ba001d7}}, reply: {value: []}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: resume
      phase: 0
      branch: work
      reference: "../node_modules/agent-handoff/pkg/references/phase-0-plan.md"
      reason: "phase 0 (plan) is in progress (record on work)"
    help:
      - {run: git switch work, why: go there}
      - {run: handoff show PAY-1, why: go on from there, call: {verb: show, target: PAY-1, change: {}, blanks: []}}

- name: "feature show: action start"
  repository: {branch: main, committed: true}
  request:
    show:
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
        phase_status: not_started
        ---

        ## Dev Log
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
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
              phase_status: not_started
              ---

              ## Dev Log
            tips: [{remote: null, branch: main, commit: "94542d4646ba498e5db8dbc741fbc99d97786512"}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "94542d4646ba498e5db8dbc741fbc99d97786512", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: branch, args: {name: PAY-1-0-plan}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: commit, args: {revision: HEAD}}, reply: {value: "94542d4646ba498e5db8dbc741fbc99d97786512"}}
    - {question: {name: obstacles, args: {revision: "94542d4646ba498e5db8dbc741fbc99d97786512"}}, reply: {value: []}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: start
      phase: 0
      branch: PAY-1-0-plan
      reference: "../node_modules/agent-handoff/pkg/references/phase-0-plan.md"
      reason: "phase 0 (plan) is not started"
    help:
      - {run: git branch feat/pay, why: "the feature's branch"}
      - {run: git switch -c PAY-1-0-plan feat/pay, why: "the phase's branch"}
      - run: handoff set PAY-1 --status in_progress --branch PAY-1-0-plan --if r1p0
        why: claim the phase
        call: {verb: set, target: PAY-1, change: {status: in_progress, branch: PAY-1-0-plan, if: r1p0}, blanks: []}

- name: "feature show: action stop-ask"
  request:
    show:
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
        phase_status: complete
        ---

        ## Dev Log
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {failed: "git failed: fatal: broken"}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {failed: "git failed: fatal: broken"}}
    - {question: {name: worktrees, args: {}}, reply: {failed: "git failed: fatal: broken"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {failed: "git failed: fatal: broken"}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution: {action: stop-ask, reason: "could not verify: git failed: fatal: broken"}
    help: []

- name: "feature show: callback pullRequest"
  request:
    show:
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
        phase_status: in_review
        active_branch: work
        active_pr: 4
        ---

        ## Dev Log
  options: {}
  facts:
    - {question: {name: pullRequest, args: {number: 4}}, reply: {value: {state: merged}}}
    - {question: {name: ignored, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: false}}
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: missing}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: missing}
    - {question: {name: worktrees, args: {}}, reply: missing}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: missing}
    - {question: {name: repository, args: {}}, reply: missing}
    - {question: {name: branch, args: {name: feat/pay}}, reply: missing}
    - {question: {name: branch, args: {name: work}}, reply: missing}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://github.test/acme/shop", hasGh: false}}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: stop-ask
      phase: 0
      branch: work
      reason: "could not verify PR #4: the host's `pullRequest` gave a malformed answer: missing field `number`"
    choices:
      - run: handoff decide PAY-1 approve --if r1p0
        why: end the phase unverified
        call: {verb: decide, target: PAY-1, change: {decision: approve, if: r1p0}, blanks: []}
      - run: handoff decide PAY-1 restart --if r1p0
        why: redo the phase on a new branch
        call: {verb: decide, target: PAY-1, change: {decision: restart, if: r1p0}, blanks: []}
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: warning
        rule: fact-unavailable
        message: "the host offers no git, so other copies of the record were not checked"
    help: [{run: handoff show PAY-1, why: "ask again, if the fault may pass", call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "feature show: action advance, with lines on both branches"
  request:
    show:
      path: docs/handoffs/PAY-1.md
      text: "\
        \n\
        ---\n\
        schema_version: 1\n\
        id: PAY-1\n\
        feature_branch: feat/pay\n\
        layers:\n\
        \  - unit\n\
        \  - integration\n\
        \  - e2e\n\
        phase: 0\n\
        round: 1\n\
        phase_status: not_started\n\
        ---\n\
        \n\
        ## Plan\n\
        \n\
        Written here.\n\
        \n\
        ## Dev Log\n"
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}
      reply:
        value:
          - text: "\
              \n\
              ---\n\
              schema_version: 1\n\
              id: PAY-1\n\
              feature_branch: feat/pay\n\
              layers:\n\
              \  - unit\n\
              \  - integration\n\
              \  - e2e\n\
              phase: 0\n\
              round: 1\n\
              phase_status: not_started\n\
              ---\n\
              \n\
              ## Plan\n\
              \n\
              Written here.\n\
              \n\
              ## Dev Log\n"
            tips: [{remote: null, branch: feat/pay, commit: "061ffef727178bee3c32d2292288018865b015eb"}]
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
              phase_status: complete
              active_branch: null
              active_base: null
              ---

              ## Dev Log

              - 2026-12-28T23:50:12Z decision: approve phase 0 (plan), round 1, active_branch work, by Tester <tester@example.test>
            tips: [{remote: null, branch: work, commit: dbbc4796c3749af3423483e41b2f0f64e0f5098d}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "061ffef727178bee3c32d2292288018865b015eb", branch: feat/pay, remote: null, defaultBranch: main}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: "061ffef727178bee3c32d2292288018865b015eb", remote: null}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: branch, args: {name: PAY-1-1-tests}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: obstacles, args: {revision: "061ffef727178bee3c32d2292288018865b015eb"}}, reply: {value: []}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: advance
      phase: 1
      branch: PAY-1-1-tests
      reference: "../node_modules/agent-handoff/pkg/references/phase-1-tests.md"
      reason: "phase 0 is complete (record on work)"
    help:
      - {run: git switch -c PAY-1-1-tests feat/pay, why: "the phase's branch"}
      - run: handoff set PAY-1 --from work --if r1p0
        why: bring the record along
        call: {verb: set, target: PAY-1, change: {from: work, if: r1p0}, blanks: []}
      - run: handoff set PAY-1 --phase 1 --status in_progress --branch PAY-1-1-tests --if r1p0
        why: "move on, and claim the phase"
        call: {verb: set, target: PAY-1, change: {phase: "1", status: in_progress, branch: PAY-1-1-tests, if: r1p0}, blanks: []}

- name: "feature show: rule unknown-key"
  repository: {branch: main, committed: true}
  request:
    show:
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
        phase_status: complete
        ---

        ## Dev Log
  options: {config: "phase: []", shell: {launcher: [handoff], root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts: []
  answer:
    error: the configuration is invalid
    code: invalid-config
    issues:
      - file: ".handoff.yaml"
        line: 1
        column: 1
        severity: error
        rule: unknown-key
        message: "unknown key `phase`; did you mean `phases`? Allowed: folders, phases, layers, references, aliases, forge, default_branch, fingerprints, reviews, checks, tests, gates, commit_message"
    help: []

- name: "feature show: via feature"
  repository: {branch: feature/PAY-1, committed: true}
  request:
    show:
      path: docs/handoffs/PAY-1.md
      text: |
        ---
        schema_version: 1
        id: PAY-1
        domain: null
        surface: null
        feature_branch: feature/PAY-1
        layers: []
        phase: 1
        round: 1
        phase_status: not_started
        active_branch: null
        active_pr: null
        active_base: null
        active_head: null
        test_baseline_commit: null
        final_pr: null
        blocked_reason: null
        restarts: 0
        phase_tasks: null
        ---

        # PAY-1

        ## Plan

        ## Dev Log
  options:
    config: |
      phases: [plan, tests]
      reviews:
        - { each: phase, before: start, phases: [tests], members: [ada] }
        - { each: task, before: end, members: [ada] }
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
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
              phase: 1
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phase_tasks: null
              ---

              # PAY-1

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/PAY-1, commit: "76d3e3861ceb2d5ccab3e602829d21b56e6e42ae"}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}
      reply: {value: [docs/handoffs/reviews/PAY-1/PAY-1-r1p1-pre-impl-full.md]}
    - question: {name: repository, args: {}}
      reply: {value: {head: "76d3e3861ceb2d5ccab3e602829d21b56e6e42ae", branch: feature/PAY-1, remote: null, defaultBranch: null}}
    - {question: {name: branch, args: {name: PAY-1-1-tests}}, reply: {value: {local: null, remote: null}}}
    - question: {name: branch, args: {name: feature/PAY-1}}
      reply: {value: {local: "76d3e3861ceb2d5ccab3e602829d21b56e6e42ae", remote: null}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - question: {name: readFile, args: {path: docs/handoffs/reviews/PAY-1/PAY-1-r1p1-pre-impl-full.md}}
      reply:
        value: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          for: docs/handoffs/PAY-1.md
          phase: 1
          attempt: r1p1
          passes: 0
          chosen_for: "5b382aa5bc6475bf"
          round: 1
          ---

          # Review: PAY-1-r1p1-pre-impl-full

          ## Outcome

          - 1 of 1 members owe a verdict

          ## Members

          - ada: named

          ## Log
    - {question: {name: fileExists, args: {path: docs/handoffs/PAY-1-r1p1-pre-impl-full.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/PAY-1-r1p1-pre-impl-full-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/PAY-1-r1p1-pre-impl-full-Plan.md}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: "76d3e3861ceb2d5ccab3e602829d21b56e6e42ae"}}, reply: {value: []}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    via: {id: PAY-1-r1p1-pre-impl-full, kind: review, path: docs/handoffs/reviews/PAY-1/PAY-1-r1p1-pre-impl-full.md}
    resolution: {action: start, phase: 1, branch: PAY-1-1-tests, reason: "review PAY-1-r1p1-pre-impl-full: 1 of 1 members owe a verdict"}
    steps: [{kind: review, member: ada, text: named}]
    help:
      - run: handoff show docs/handoffs/reviews/PAY-1/PAY-1-r1p1-pre-impl-full.md --full
        why: "the briefs; run the members at the same time"
        call: {verb: show, target: docs/handoffs/reviews/PAY-1/PAY-1-r1p1-pre-impl-full.md, change: {full: true}, blanks: []}
      - run: "handoff set docs/handoffs/reviews/PAY-1/PAY-1-r1p1-pre-impl-full.md --if 5b382aa5r1 --verdict <file>"
        why: "record what they return, one or all; - reads stdin"
        call:
          verb: set
          target: docs/handoffs/reviews/PAY-1/PAY-1-r1p1-pre-impl-full.md
          change: {if: "5b382aa5r1", verdict: "<file>"}
          blanks: [verdict]

- name: "feature validate: any"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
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
              phase_status: not_started
              ---

              ## Dev Log
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer: {checked: 1, issues: []}

- name: "feature validate: rule limit-exceeded"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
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
              deep: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
              phase_status: not_started
              ---

              ## Dev Log
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 11
        column: 70
        severity: error
        rule: limit-exceeded
        message: "the YAML nests deeper than 64, or its aliases expand past 2 MiB"

- name: "feature validate: rule frontmatter-missing"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
            text: |
              # PAY-1

              ---
              phase_status: not_started
              ---
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: frontmatter-missing
        message: "a feature record starts with frontmatter between `---` lines, which holds its state"

- name: "feature validate: rule id-mismatch"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
            text: |
              ---
              schema_version: 1
              id: PAY-2
              feature_branch: feat/pay
              layers:
                - unit
                - integration
                - e2e
              phase: 0
              round: 1
              phase_status: not_started
              ---

              ## Dev Log
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 3
        column: 5
        severity: warning
        rule: id-mismatch
        message: "the id is `PAY-2`, but commands find a record by its file name"

- name: "feature validate: rule unquoted-pr"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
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
              phase_status: in_review
              active_branch: plan
              active_pr: #12
              ---

              ## Dev Log
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 13
        column: 1
        severity: warning
        rule: unquoted-pr
        message: "other YAML readers take #12 for a comment; write 12"

- name: "feature validate: rule unknown-phase"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
            text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers:
                - unit
                - integration
                - e2e
              phase: 9
              round: 1
              phase_status: not_started
              ---

              ## Dev Log
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 9
        column: 8
        severity: error
        rule: unknown-phase
        message: "there is no phase 9; the phases are 0 to 6"
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: baseline-missing
        message: "phase 9 needs `test_baseline_commit`: later work is measured against the merged tests of phase 1"

- name: "feature validate: rule phase-outside-layers"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
            text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers:
                - unit
                - e2e
              phase: 3
              round: 1
              phase_status: not_started
              ---

              ## Dev Log
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 8
        column: 8
        severity: error
        rule: phase-outside-layers
        message: "phase 3 (integration) is not in this feature's layers, so it never runs; add the layer or move on with --phase"
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: baseline-missing
        message: "phase 3 (integration) needs `test_baseline_commit`: later work is measured against the merged tests of phase 1"

- name: "feature validate: rule branch-missing"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/PAY-1.md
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
              ---

              ## Dev Log
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: branch-missing
        message: "an in_progress phase needs `active_branch`, or a later run could not find the work"

- name: "feature set: rule invalid-round"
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
          phase: 0
          round: 1
          phase_status: not_started
          ---

          ## Dev Log
      change: {round: 3}
  options: {shell: {launcher: [handoff], root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "94542d4646ba498e5db8dbc741fbc99d97786512", branch: main, remote: null, defaultBranch: main}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 10
        column: 8
        severity: error
        rule: invalid-round
        message: "rounds go up by one, so only round 2 can follow 1"
      - file: docs/handoffs/PAY-1.md
        line: 9
        column: 8
        severity: error
        rule: invalid-round
        message: "a new round is a return to phase 1 after it has ended, to correct the tests"
    help: [{run: handoff show PAY-1, why: see where the work stands, call: {verb: show, target: PAY-1, change: {}, blanks: []}}]

- name: "feature set: rule uneditable"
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
          phase: 0
          round: 1
          phase_status: not_started
          ---

          ## Dev Log

          ```
          open
      change: {note: Noted}
  options: {shell: {launcher: [handoff], root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "94542d4646ba498e5db8dbc741fbc99d97786512", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 17
        column: 5
        severity: error
        rule: uneditable
        message: "a new entry would not be part of the Dev Log: close the code fence or HTML block that is open here"
    help: []

- name: "feature show: rule copy-unreadable"
  request:
    show:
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
        phase_status: blocked
        blocked_reason: No keys
        ---

        ## Dev Log
  options: {}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}
      reply:
        value:
          - text: |
              ---
              phase_status: [
              ---
            tips: [{remote: null, branch: other, commit: "1111111111111111111111111111111111111111"}]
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
              phase_status: not_started
              ---

              ## Dev Log
            tips: [{remote: null, branch: main, commit: "94542d4646ba498e5db8dbc741fbc99d97786512"}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "94542d4646ba498e5db8dbc741fbc99d97786512", branch: main, remote: null, defaultBranch: main}}
    - question:
        name: contains
        args: {tip: "94542d4646ba498e5db8dbc741fbc99d97786512", commit: "1111111111111111111111111111111111111111"}
      reply: {value: false}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution: {action: blocked, phase: 0, reason: "phase 0 (plan) is blocked: No keys"}
    choices:
      - run: handoff decide PAY-1 restart --if r1p0
        why: redo the phase on a new branch
        call: {verb: decide, target: PAY-1, change: {decision: restart, if: r1p0}, blanks: []}
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: warning
        rule: copy-unreadable
        message: "the copy on other is invalid, and may be later than this one"
    help: [{run: "git commit -m 'chore: block PAY-1' docs/handoffs/PAY-1.md && git reset -q -- docs/handoffs/PAY-1.md", why: save it}]

- name: "feature validate: rule not-a-record"
  repository: {branch: main, committed: true}
  request: {validate: [{root: "", records: [{path: docs/handoffs/PAY-1.md, text: "# PAY-1\n"}]}]}
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 0
    passed_over: 1
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: warning
        rule: not-a-record
        message: "this is no record, and is left alone: it lacks a feature's frontmatter, with keys such as `phase_status`"

- name: "feature set: rule lines-replaced"
  request:
    set:
      record:
        path: docs/handoffs/PAY-1.md
        text: |
          ---
          schema_version: 1
          id: PAY-1
          feature_branch: feat/pay
          layers: [unit]
          phase: 0
          round: 1
          phase_status: not_started
          ---

          Written since.
      change: {from: work}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: commit, args: {revision: work}}, reply: {value: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}}
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: PAY-1
              feature_branch: feat/pay
              layers: [unit]
              phase: 0
              round: 1
              phase_status: not_started
              ---

              Written since.
            tips: [{remote: null, branch: main, commit: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, branch: main, remote: null, defaultBranch: main}}
    - question: {name: fileAt, args: {commit: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb, path: docs/handoffs/PAY-1.md}}
      reply: {value: null}
    - question: {name: mergeBase, args: {tip: HEAD, others: [bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb]}}
      reply: {value: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}
    - question: {name: fileAt, args: {commit: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, path: docs/handoffs/PAY-1.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: PAY-1
          feature_branch: feat/pay
          layers: [unit]
          phase: 0
          round: 1
          phase_status: not_started
          ---
    - question: {name: fileAt, args: {commit: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb~1", path: docs/handoffs/PAY-1.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: PAY-1
          feature_branch: feat/pay
          layers: [unit]
          phase: 0
          round: 1
          phase_status: not_started
          ---
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: lines-replaced
        message: "the record was deleted there, and this copy has gained lines since: Written since.; move them to where they belong, then take them out here"
    help: []

- name: "feature init: rule branch-clash, callback branches"
  request: {init: {record: {path: docs/handoffs/PAY-1.md, text: null}, change: {feature_branch: main/pay}}}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts: [{question: {name: branches, args: {}}, reply: {value: [main]}}]
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: branch-clash
        message: "git cannot have the branch main/pay beside main; give another --feature-branch"
    help: []

- name: "feature init: rule record-ignored, callback ignored"
  request: {init: {record: {path: docs/handoffs/PAY-1.md, text: null}, change: {}}}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: branches, args: {}}, reply: {value: [main]}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: ignored, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: true}}
    - {question: {name: branch, args: {name: PAY-1-0-plan}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feature/PAY-1}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, remote: null}}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: HEAD}}, reply: {value: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
    - {question: {name: obstacles, args: {revision: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}, reply: {value: []}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    changed: true
    uncommitted: true
    changes: [{field: record, from: null, to: docs/handoffs/PAY-1.md}]
    resolution:
      action: start
      phase: 0
      branch: PAY-1-0-plan
      reference: "../node_modules/agent-handoff/pkg/references/phase-0-plan.md"
      reason: "phase 0 (plan) is not started"
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: warning
        rule: record-ignored
        message: "git ignores this record, so it stays on this machine: no printed command commits it, and teammates and CI do not see it. To share it, take its pattern out of .gitignore"
    help:
      - {run: git branch feature/PAY-1, why: "the feature's branch"}
      - {run: git switch -c PAY-1-0-plan feature/PAY-1, why: "the phase's branch"}
      - run: handoff set PAY-1 --status in_progress --branch PAY-1-0-plan --if r1p0
        why: claim the phase
        call: {verb: set, target: PAY-1, change: {status: in_progress, branch: PAY-1-0-plan, if: r1p0}, blanks: []}
    text: |
      ---
      schema_version: 1
      id: PAY-1
      domain: null
      surface: null
      feature_branch: feature/PAY-1
      layers: [unit, integration, e2e]
      round: 1
      phase: 0
      phase_status: not_started
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      ---

      # PAY-1

      ## Plan

      ## Dev Log

- name: "feature show: a merge, callback ancestry"
  request:
    show:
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
        phase_status: in_review
        active_branch: work
        active_base: "79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee"
        active_head: "8c5d563b4630e8f7cc810881e41c1651c4687682"
        ---

        ## Dev Log
  options: {config: null, full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "24432415e5962507b13087631407dfe15e7a89bd", branch: feat/pay, remote: null, defaultBranch: main}}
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
              active_base: "79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee"
              active_head: "8c5d563b4630e8f7cc810881e41c1651c4687682"
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: feat/pay, commit: "24432415e5962507b13087631407dfe15e7a89bd"}
              - {remote: null, branch: work, commit: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: "24432415e5962507b13087631407dfe15e7a89bd", remote: null}}}
    - {question: {name: branch, args: {name: work}}, reply: {value: {local: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace", remote: null}}}
    - {question: {name: pullRequestsFrom, args: {branch: work}}, reply: {value: []}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: "21b01ac0c52488915f03243fe456211f04644720", remote: null}}}
    - question: {name: commit, args: {revision: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"}}
      reply: {value: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"}
    - question: {name: commit, args: {revision: "79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee"}}
      reply: {value: "79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee"}
    - question: {name: forkPoint, args: {line: "21b01ac0c52488915f03243fe456211f04644720", tip: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"}}
      reply: {value: "21b01ac0c52488915f03243fe456211f04644720"}
    - question: {name: forkPoint, args: {line: "24432415e5962507b13087631407dfe15e7a89bd", tip: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"}}
      reply: {value: "79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee"}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question:
        name: commitsBeyond
        args:
          tip: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"
          others:
            - "24432415e5962507b13087631407dfe15e7a89bd"
            - "79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee"
            - "21b01ac0c52488915f03243fe456211f04644720"
      reply: {value: []}
    - question:
        name: mergeBase
        args: {tip: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace", others: ["24432415e5962507b13087631407dfe15e7a89bd"]}
      reply: {value: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"}
    - question:
        name: commitsBeyond
        args:
          tip: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"
          others: ["79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee", "21b01ac0c52488915f03243fe456211f04644720"]
      reply:
        value:
          - id: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"
            parents: ["8c5d563b4630e8f7cc810881e41c1651c4687682"]
            paths: [docs/handoffs/PAY-1.md]
          - {id: "8c5d563b4630e8f7cc810881e41c1651c4687682", parents: ["41f78ccf230c494440df45d4e232f32c131b788e"], paths: [src/pay.js]}
          - id: "41f78ccf230c494440df45d4e232f32c131b788e"
            parents: ["79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee"]
            paths: [docs/handoffs/PAY-1.md]
    - question:
        name: ancestry
        args: {tip: "24432415e5962507b13087631407dfe15e7a89bd", others: ["8c5d563b4630e8f7cc810881e41c1651c4687682"]}
      reply:
        value:
          - id: "24432415e5962507b13087631407dfe15e7a89bd"
            parents: ["79e4c3e62d3fded7e5d0bf4895dd63ff073e42ee", "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"]
          - {id: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace", parents: ["8c5d563b4630e8f7cc810881e41c1651c4687682"]}
    - question:
        name: changedBeyond
        args:
          tip: "3ba68df5ff0594dfe2cbaa1fa331371a58c53ace"
          others: ["24432415e5962507b13087631407dfe15e7a89bd", "21b01ac0c52488915f03243fe456211f04644720"]
      reply: {value: []}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: branch, args: {name: PAY-1-1-tests}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: obstacles, args: {revision: "24432415e5962507b13087631407dfe15e7a89bd"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: null}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: advance
      phase: 1
      branch: PAY-1-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: work is merged
    help:
      - {run: git switch -c PAY-1-1-tests feat/pay, why: "the phase's branch"}
      - run: handoff set PAY-1 --phase 1 --status in_progress --branch PAY-1-1-tests --clear-evidence --if r1p0
        why: "move on, and claim the phase"
        call:
          verb: set
          target: PAY-1
          change: {phase: "1", status: in_progress, branch: PAY-1-1-tests, clear_evidence: true, if: r1p0}
          blanks: []

- name: "feature show: a squash, callback patchIds"
  request:
    show:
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
        phase_status: in_review
        active_branch: work
        active_base: "07eef0cebbf463de55dff6eeb1666ec051b0ba22"
        active_head: "80f923242981932e3fedfef6cc9268146bb7a6f2"
        ---

        ## Dev Log
  options: {config: null, full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7, branch: feat/pay, remote: null, defaultBranch: main}}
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
              active_base: "07eef0cebbf463de55dff6eeb1666ec051b0ba22"
              active_head: "80f923242981932e3fedfef6cc9268146bb7a6f2"
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: feat/pay, commit: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7}
              - {remote: null, branch: work, commit: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7, remote: null}}}
    - {question: {name: branch, args: {name: work}}, reply: {value: {local: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a, remote: null}}}
    - {question: {name: pullRequestsFrom, args: {branch: work}}, reply: {value: []}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: b5cd9445b8d815c291aa0a77e4d165914072e56e, remote: null}}}
    - question: {name: commit, args: {revision: "07eef0cebbf463de55dff6eeb1666ec051b0ba22"}}
      reply: {value: "07eef0cebbf463de55dff6eeb1666ec051b0ba22"}
    - question: {name: commit, args: {revision: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a}}
      reply: {value: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a}
    - question: {name: forkPoint, args: {line: b5cd9445b8d815c291aa0a77e4d165914072e56e, tip: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a}}
      reply: {value: b5cd9445b8d815c291aa0a77e4d165914072e56e}
    - question: {name: forkPoint, args: {line: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7, tip: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a}}
      reply: {value: "07eef0cebbf463de55dff6eeb1666ec051b0ba22"}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question:
        name: commitsBeyond
        args:
          tip: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a
          others:
            - cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7
            - "07eef0cebbf463de55dff6eeb1666ec051b0ba22"
            - b5cd9445b8d815c291aa0a77e4d165914072e56e
      reply:
        value:
          - id: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a
            parents: ["80f923242981932e3fedfef6cc9268146bb7a6f2"]
            paths: [docs/handoffs/PAY-1.md]
          - {id: "80f923242981932e3fedfef6cc9268146bb7a6f2", parents: ["5afd83f7b58bdb1b30b75aab0f627c779fee000a"], paths: [src/pay.js]}
          - id: "5afd83f7b58bdb1b30b75aab0f627c779fee000a"
            parents: ["07eef0cebbf463de55dff6eeb1666ec051b0ba22"]
            paths: [docs/handoffs/PAY-1.md]
    - question: {name: mergeBase, args: {tip: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a, others: [cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7]}}
      reply: {value: "07eef0cebbf463de55dff6eeb1666ec051b0ba22"}
    - question:
        name: changedBetween
        args: {from: "07eef0cebbf463de55dff6eeb1666ec051b0ba22", to: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a}
      reply: {value: [docs/handoffs/PAY-1.md, src/pay.js]}
    - question:
        name: commitsBeyond
        args: {tip: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7, others: ["07eef0cebbf463de55dff6eeb1666ec051b0ba22"]}
      reply:
        value:
          - id: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7
            parents: ["96b5f714bda862723cc665a919cd548595d7f1fb"]
            paths: [docs/handoffs/PAY-1.md, src/pay.js]
          - {id: "96b5f714bda862723cc665a919cd548595d7f1fb", parents: ["07eef0cebbf463de55dff6eeb1666ec051b0ba22"], paths: [other.js]}
    - question: {name: patchIds, args: {from: "07eef0cebbf463de55dff6eeb1666ec051b0ba22", to: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a}}
      reply:
        value:
          - {path: docs/handoffs/PAY-1.md, id: cd9f7b42774547181fd8a649ac8f98598bcc0bd926dc6b2f51aeced06b9ae66d}
          - {path: src/pay.js, id: d47e82b7290c19671e63dfd40cc4978e42e8167aaff364e1fcbd3cb553b99ff7}
    - question: {name: patchIds, args: {from: "96b5f714bda862723cc665a919cd548595d7f1fb", to: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7}}
      reply:
        value:
          - {path: docs/handoffs/PAY-1.md, id: cd9f7b42774547181fd8a649ac8f98598bcc0bd926dc6b2f51aeced06b9ae66d}
          - {path: src/pay.js, id: d47e82b7290c19671e63dfd40cc4978e42e8167aaff364e1fcbd3cb553b99ff7}
    - question:
        name: changedBeyond
        args:
          tip: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a
          others: [cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7, b5cd9445b8d815c291aa0a77e4d165914072e56e]
      reply: {value: [docs/handoffs/PAY-1.md, src/pay.js]}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - question: {name: blobAt, args: {commit: b5cd9445b8d815c291aa0a77e4d165914072e56e, path: docs/handoffs/PAY-1.md}}
      reply: {value: null}
    - question: {name: blobAt, args: {commit: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7, path: docs/handoffs/PAY-1.md}}
      reply: {value: f69b9614b9b26c043a6b84627ffed7adf5754f1c}
    - question: {name: blobAt, args: {commit: da7375bc38d2a9fd1a9aa82ab5d11fb55ded9d5a, path: docs/handoffs/PAY-1.md}}
      reply: {value: f69b9614b9b26c043a6b84627ffed7adf5754f1c}
    - {question: {name: branch, args: {name: PAY-1-1-tests}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: obstacles, args: {revision: cadf7be7b389e7a0e0ab08d2efe3d62f1b7f68b7}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: null}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: advance
      phase: 1
      branch: PAY-1-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: work is merged
    help:
      - {run: git switch -c PAY-1-1-tests feat/pay, why: "the phase's branch"}
      - run: handoff set PAY-1 --phase 1 --status in_progress --branch PAY-1-1-tests --clear-evidence --if r1p0
        why: "move on, and claim the phase"
        call:
          verb: set
          target: PAY-1
          change: {phase: "1", status: in_progress, branch: PAY-1-1-tests, clear_evidence: true, if: r1p0}
          blanks: []

- name: "feature show: a fast-forward, callbacks commitsNaming, reflog and authorship"
  request:
    show:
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
        phase_status: in_review
        active_branch: work
        active_base: "405c10635ab21f44898b6554aec6d5f602365571"
        active_head: "405c10635ab21f44898b6554aec6d5f602365571"
        ---

        ## Dev Log
  options: {config: null, full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "0002c11a17767206ea1f0f6d36eca55a29d6b818", branch: feat/pay, remote: null, defaultBranch: main}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: "0002c11a17767206ea1f0f6d36eca55a29d6b818", remote: null}}}
    - {question: {name: branch, args: {name: work}}, reply: {value: {local: "0002c11a17767206ea1f0f6d36eca55a29d6b818", remote: null}}}
    - {question: {name: pullRequestsFrom, args: {branch: work}}, reply: {value: []}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: "405c10635ab21f44898b6554aec6d5f602365571", remote: null}}}
    - question: {name: commit, args: {revision: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}}
      reply: {value: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}
    - question: {name: commit, args: {revision: "405c10635ab21f44898b6554aec6d5f602365571"}}
      reply: {value: "405c10635ab21f44898b6554aec6d5f602365571"}
    - question: {name: forkPoint, args: {line: "0002c11a17767206ea1f0f6d36eca55a29d6b818", tip: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}}
      reply: {value: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}
    - question: {name: forkPoint, args: {line: "405c10635ab21f44898b6554aec6d5f602365571", tip: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}}
      reply: {value: "405c10635ab21f44898b6554aec6d5f602365571"}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question:
        name: commitsBeyond
        args: {tip: "0002c11a17767206ea1f0f6d36eca55a29d6b818", others: ["405c10635ab21f44898b6554aec6d5f602365571"]}
      reply:
        value: [{id: "0002c11a17767206ea1f0f6d36eca55a29d6b818", parents: ["405c10635ab21f44898b6554aec6d5f602365571"], paths: [ours.js]}]
    - question:
        name: mergeBase
        args: {tip: "0002c11a17767206ea1f0f6d36eca55a29d6b818", others: ["0002c11a17767206ea1f0f6d36eca55a29d6b818"]}
      reply: {value: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}
    - question:
        name: commitsNaming
        args:
          text: work
          path: docs/handoffs/PAY-1.md
          tip: "0002c11a17767206ea1f0f6d36eca55a29d6b818"
          base: "405c10635ab21f44898b6554aec6d5f602365571"
      reply: {value: []}
    - question: {name: reflog, args: {branch: work}}
      reply:
        value:
          - {commit: "0002c11a17767206ea1f0f6d36eca55a29d6b818", action: "commit: change ours.js"}
          - {commit: "405c10635ab21f44898b6554aec6d5f602365571", action: "branch: Created from HEAD"}
    - question: {name: authorship, args: {commit: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}}
      reply: {value: {time: "2026-12-31T12:43:00Z", subject: change ours.js}}
    - question: {name: authorship, args: {commit: "405c10635ab21f44898b6554aec6d5f602365571"}}
      reply: {value: {time: "2026-12-31T12:42:59Z", subject: change README.md}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: ignored, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: false}}
    - question:
        name: changedBeyond
        args:
          tip: "0002c11a17767206ea1f0f6d36eca55a29d6b818"
          others: ["0002c11a17767206ea1f0f6d36eca55a29d6b818", "405c10635ab21f44898b6554aec6d5f602365571"]
      reply: {value: []}
    - {question: {name: branch, args: {name: PAY-1-1-tests}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: obstacles, args: {revision: "0002c11a17767206ea1f0f6d36eca55a29d6b818"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: null}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: advance
      phase: 1
      branch: PAY-1-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: work is merged
    help:
      - {run: git switch -c PAY-1-1-tests feat/pay, why: "the phase's branch"}
      - run: handoff set PAY-1 --phase 1 --status in_progress --branch PAY-1-1-tests --clear-evidence --if r1p0
        why: "move on, and claim the phase"
        call:
          verb: set
          target: PAY-1
          change: {phase: "1", status: in_progress, branch: PAY-1-1-tests, clear_evidence: true, if: r1p0}
          blanks: []
      - run: "git add docs/handoffs/PAY-1.md && git commit -m 'chore: start phase 1 of PAY-1' docs/handoffs/PAY-1.md && git reset -q -- docs/handoffs/PAY-1.md"
        why: save it

- name: "feature show: a claim in a worktree, callback worktreeFile"
  request:
    show:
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
        phase_status: not_started
        ---

        ## Dev Log
  options: {config: null, full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: fba0ce7116d48d87a94802e63606620b464ff1b9, branch: feat/pay, remote: null, defaultBranch: main}}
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
              phase_status: not_started
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: feat/pay, commit: fba0ce7116d48d87a94802e63606620b464ff1b9}
              - {remote: null, branch: work, commit: fba0ce7116d48d87a94802e63606620b464ff1b9}
    - question: {name: worktrees, args: {}}
      reply: {value: [{dir: "../side", head: fba0ce7116d48d87a94802e63606620b464ff1b9, branch: work, exists: true}]}
    - question: {name: worktreeFile, args: {dir: "../side", path: docs/handoffs/PAY-1.md}}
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
          active_base: "fba0ce7116d48d87a94802e63606620b464ff1b9"
          ---

          ## Dev Log
    - {question: {name: branch, args: {name: feat/pay}}, reply: {value: {local: fba0ce7116d48d87a94802e63606620b464ff1b9, remote: null}}}
    - {question: {name: branch, args: {name: work}}, reply: {value: {local: fba0ce7116d48d87a94802e63606620b464ff1b9, remote: null}}}
    - {question: {name: pullRequestsFrom, args: {branch: work}}, reply: {value: []}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: "4990d2c4e71fb106fa9adc0f0645296d92115186", remote: null}}}
    - question: {name: commit, args: {revision: fba0ce7116d48d87a94802e63606620b464ff1b9}}
      reply: {value: fba0ce7116d48d87a94802e63606620b464ff1b9}
    - question: {name: forkPoint, args: {line: "4990d2c4e71fb106fa9adc0f0645296d92115186", tip: fba0ce7116d48d87a94802e63606620b464ff1b9}}
      reply: {value: "4990d2c4e71fb106fa9adc0f0645296d92115186"}
    - question: {name: forkPoint, args: {line: fba0ce7116d48d87a94802e63606620b464ff1b9, tip: fba0ce7116d48d87a94802e63606620b464ff1b9}}
      reply: {value: fba0ce7116d48d87a94802e63606620b464ff1b9}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: null}}
    - question: {name: mergeBase, args: {tip: fba0ce7116d48d87a94802e63606620b464ff1b9, others: [fba0ce7116d48d87a94802e63606620b464ff1b9]}}
      reply: {value: fba0ce7116d48d87a94802e63606620b464ff1b9}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution:
      action: resume
      phase: 0
      branch: work
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is in progress (record on work in worktree ../side)"
    help:
      - run: handoff -C ../side set PAY-1 --status in_review --if r1p0
        why: once the work is committed
        call: {verb: set, target: PAY-1, change: {status: in_review, if: r1p0}, blanks: [], dir: "../side"}
      - run: "git -C ../side commit -m 'chore: hand over phase 0 of PAY-1' docs/handoffs/PAY-1.md && git -C ../side reset -q -- docs/handoffs/PAY-1.md"
        why: save it

- name: "feature show: a deleted record, callback branchesContaining"
  request: {show: {path: docs/handoffs/PAY-1.md, text: null}}
  options: {config: null, full: false, shell: {launcher: [handoff], root: ""}}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: [b472e92ce9098560abaa6e63ce67c94487d88115]}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: b472e92ce9098560abaa6e63ce67c94487d88115, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: versions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: branchesContaining, args: {commit: b472e92ce9098560abaa6e63ce67c94487d88115}}
      reply: {value: [{remote: null, branch: main, commit: b472e92ce9098560abaa6e63ce67c94487d88115}]}
    - question: {name: fileAt, args: {commit: "b472e92ce9098560abaa6e63ce67c94487d88115^", path: docs/handoffs/PAY-1.md}}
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
          phase_status: not_started
          ---

          ## Dev Log
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution: {action: stop-ask, phase: 0, reason: "the record is gone, but phase 0 (plan) never ended (record deleted in b472e92)"}
    choices:
      - run: "handoff set PAY-1 --from 'b472e92~1' --if r1p0 && git add -f docs/handoffs/PAY-1.md"
        why: "restore the record, then show again"
    help: []

- name: "feature show: a rewritten branch, callback lastShared"
  request:
    show:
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
        phase_status: in_review
        active_branch: work
        active_base: "3e860c399b570753881e4919ff302fed7442e56a"
        active_head: "a27e64c43221c0da08a3a5e1a87dc9755a987cb0"
        ---

        ## Dev Log
  options: {}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/PAY-1.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/PAY-1, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "20a532c8f0de6520e39fa89f9fa30070a38f69a8", branch: work, remote: origin, defaultBranch: main}}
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
              phase_status: not_started
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: feat/pay, commit: "3e860c399b570753881e4919ff302fed7442e56a"}
              - {remote: origin, branch: feat/pay, commit: "3e860c399b570753881e4919ff302fed7442e56a"}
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
              active_base: "3e860c399b570753881e4919ff302fed7442e56a"
              active_head: "a27e64c43221c0da08a3a5e1a87dc9755a987cb0"
              ---

              ## Dev Log
            tips:
              - {remote: null, branch: work, commit: "20a532c8f0de6520e39fa89f9fa30070a38f69a8"}
              - {remote: origin, branch: work, commit: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: branch, args: {name: feat/pay}}
      reply: {value: {local: "3e860c399b570753881e4919ff302fed7442e56a", remote: "3e860c399b570753881e4919ff302fed7442e56a"}}
    - question: {name: branch, args: {name: work}}
      reply: {value: {local: "20a532c8f0de6520e39fa89f9fa30070a38f69a8", remote: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}}
    - {question: {name: forge, args: {}}, reply: {value: null}}
    - {question: {name: pullRequestsFrom, args: {branch: work}}, reply: {value: []}}
    - question:
        name: contains
        args: {tip: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef", commit: "20a532c8f0de6520e39fa89f9fa30070a38f69a8"}
      reply: {value: false}
    - question:
        name: contains
        args: {tip: "20a532c8f0de6520e39fa89f9fa30070a38f69a8", commit: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}
      reply: {value: false}
    - question: {name: branch, args: {name: main}}
      reply: {value: {local: "9a2a45631e642a37a6a06952d4fd2c11d28f6853", remote: "9a2a45631e642a37a6a06952d4fd2c11d28f6853"}}
    - question: {name: commit, args: {revision: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}}
      reply: {value: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}
    - question: {name: commit, args: {revision: "3e860c399b570753881e4919ff302fed7442e56a"}}
      reply: {value: "3e860c399b570753881e4919ff302fed7442e56a"}
    - question: {name: forkPoint, args: {line: "3e860c399b570753881e4919ff302fed7442e56a", tip: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}}
      reply: {value: "3e860c399b570753881e4919ff302fed7442e56a"}
    - question: {name: forkPoint, args: {line: "9a2a45631e642a37a6a06952d4fd2c11d28f6853", tip: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}}
      reply: {value: "9a2a45631e642a37a6a06952d4fd2c11d28f6853"}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question:
        name: commitsBeyond
        args:
          tip: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"
          others: ["3e860c399b570753881e4919ff302fed7442e56a", "9a2a45631e642a37a6a06952d4fd2c11d28f6853"]
      reply:
        value:
          - {id: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef", parents: [f1e6e10076a67e059d38d80d2a2c1a6d3af1486f], paths: []}
          - id: f1e6e10076a67e059d38d80d2a2c1a6d3af1486f
            parents: [a27e64c43221c0da08a3a5e1a87dc9755a987cb0]
            paths: [docs/handoffs/PAY-1.md]
          - {id: a27e64c43221c0da08a3a5e1a87dc9755a987cb0, parents: ["21867472821a2da067ffabf4542376c0a227b739"], paths: [src/pay.js]}
          - id: "21867472821a2da067ffabf4542376c0a227b739"
            parents: ["3e860c399b570753881e4919ff302fed7442e56a"]
            paths: [docs/handoffs/PAY-1.md]
    - question:
        name: mergeBase
        args: {tip: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef", others: ["3e860c399b570753881e4919ff302fed7442e56a"]}
      reply: {value: "3e860c399b570753881e4919ff302fed7442e56a"}
    - question:
        name: changedBetween
        args: {from: "3e860c399b570753881e4919ff302fed7442e56a", to: "0a0c243c17d9e7ffcff4eff7b0623fc49f06dcef"}
      reply: {value: [docs/handoffs/PAY-1.md, src/pay.js]}
    - {question: {name: lastShared, args: {branch: work, remote: origin}}, reply: {value: "20a532c8f0de6520e39fa89f9fa30070a38f69a8"}}
  answer:
    record: {id: PAY-1, kind: feature, path: docs/handoffs/PAY-1.md}
    resolution: {action: report-and-stop, phase: 0, branch: work, reason: wait for its merge into feat/pay}
    choices:
      - run: "handoff decide PAY-1 changes --reason <reason> --if r1p0"
        why: send it back to the agent
        call: {verb: decide, target: PAY-1, change: {decision: changes, reason: "<reason>", if: r1p0}, blanks: [reason]}
    help:
      - {run: git rebase --autostash --onto origin/work 20a532c, why: "somebody has rewritten the branch; keep only what you never pushed"}
      - {run: git fetch origin, why: so that show can see a merge}
