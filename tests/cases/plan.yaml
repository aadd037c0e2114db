- name: "plan checkEdit: any"
  request:
    checkEdit:
      record:
        path: plan/auth-Plan.md
        text: |
          ---
          plan_id: auth
          title: auth
          goal: Users log in
          status: active
          verification_status: not-run
          owner: main-agent
          repo_root: "."
          branch: main
          base_sha: c79e582ed913ebd26d804b50ffeda362e17014cd
          created: 2026-12-28 23:50
          updated: 2026-12-28 23:50
          supersedes: ""
          ---

          # auth - Plan

          ## Scope & Non-Goals

          _What this work covers, and what it leaves alone._

          ## Acceptance Criteria

          _One checkbox for each thing that must be true at the end._

          ## Assumptions & Constraints

          _What the plan takes for granted, and the limits that it works within._

          ## Baseline Tests

          _What passed and failed before any change._

          | Item | Command | Baseline result |
          | --- | --- | --- |

          ## Diagram

          _A Mermaid diagram of the design, or a sentence on why none would help._

          ## Task Checklist

          _A task with no write scope never runs beside another._

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Sessions | [sub-agent] | - | `src` | [ ] |
          | T2 | Form | [main] | T1 | - | [ ] |

          ## Sub-agent Registry

          _One row for each delegated attempt, added before its agent starts._

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          | Risk | Likelihood / Impact | Mitigation | Rollback |
          | --- | --- | --- | --- |

          ## Blockers

          _What the work is waiting for._

          ## Change Log

          _One row for each piece of work, as it is finished._

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |

          ## Verification Evidence

          _The checks that were run, and what they gave._

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          _Each bug, and what keeps it from coming back._

          | Time | Symptom | Root cause | Fix | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _What was built and checked, and why anything was not._

          ## Next Steps

          _The first thing for whoever resumes to do._
      edited: |
        ---
        plan_id: auth
        title: auth
        goal: Users log in
        status: active
        verification_status: not-run
        owner: main-agent
        repo_root: "."
        branch: main
        base_sha: c79e582ed913ebd26d804b50ffeda362e17014cd
        created: 2026-12-28 23:50
        updated: 2026-12-28 23:50
        supersedes: ""
        ---

        # auth - Plan

        ## Scope & Non-Goals

        _What this work covers, and what it leaves alone._

        ## Acceptance Criteria

        _One checkbox for each thing that must be true at the end._

        ## Assumptions & Constraints

        _What the plan takes for granted, and the limits that it works within._

        ## Baseline Tests

        _What passed and failed before any change._

        | Item | Command | Baseline result |
        | --- | --- | --- |

        ## Diagram

        _A Mermaid diagram of the design, or a sentence on why none would help._

        ## Task Checklist

        _A task with no write scope never runs beside another._

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Store sessions | [sub-agent] | - | `src` | [ ] |
        | T2 | Form | [main] | T1 | - | [ ] |

        ## Sub-agent Registry

        _One row for each delegated attempt, added before its agent starts._

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        | Risk | Likelihood / Impact | Mitigation | Rollback |
        | --- | --- | --- | --- |

        ## Blockers

        _What the work is waiting for._

        ## Change Log

        _One row for each piece of work, as it is finished._

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |

        ## Verification Evidence

        _The checks that were run, and what they gave._

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        _Each bug, and what keeps it from coming back._

        | Time | Symptom | Root cause | Fix | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _What was built and checked, and why anything was not._

        ## Next Steps

        _The first thing for whoever resumes to do._
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts: []
  answer: {checked: 1, issues: []}

- name: "plan decide: any"
  repository: {branch: main, committed: true}
  request:
    decide:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: inside
          title: Auth
          goal: Users can log in
          status: paused # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2026-12-28 23:53 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |
          | 2026-12-28 23:52 | - | plan | status: paused; Lunch | main |
          | 2026-12-28 23:52 | - | plan | status: blocked; No database | main |
          | 2026-12-28 23:52 | - | plan | status: active; decided by Tester <tester@example.test> | Tester <tester@example.test> |
          | 2026-12-28 23:53 | - | plan | status: paused | main |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {if: s2, decision: resume}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 5
        column: 9
        severity: error
        rule: stale-command
        message: "the work has moved on since this command was printed, so it no longer applies"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan init: any"
  repository: {branch: main, committed: true}
  request:
    init:
      record:
        path: plan/fixed-Plan.md
        text: |
          ---
          plan_id: fixed
          title: fixed
          goal: g
          status: active
          verification_status: not-run
          owner: main-agent
          repo_root: "."
          branch: none
          base_sha: none
          created: 2026-12-28 23:52
          updated: 2026-12-28 23:52
          supersedes: ""
          ---

          # fixed - Plan

          ## Scope & Non-Goals

          _What this work covers, and what it leaves alone._

          ## Acceptance Criteria

          _One checkbox for each thing that must be true at the end._

          ## Assumptions & Constraints

          _What the plan takes for granted, and the limits that it works within._

          ## Baseline Tests

          _What passed and failed before any change._

          | Item | Command | Baseline result |
          | --- | --- | --- |

          ## Diagram

          _A Mermaid diagram of the design, or a sentence on why none would help._

          ## Task Checklist

          _A task with no write scope never runs beside another._

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |

          ## Sub-agent Registry

          _One row for each delegated attempt, added before its agent starts._

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          | Risk | Likelihood / Impact | Mitigation | Rollback |
          | --- | --- | --- | --- |

          ## Blockers

          _What the work is waiting for._

          ## Change Log

          _One row for each piece of work, as it is finished._

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |

          ## Verification Evidence

          _The checks that were run, and what they gave._

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          _Each bug, and what keeps it from coming back._

          | Time | Symptom | Root cause | Fix | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _What was built and checked, and why anything was not._

          ## Next Steps

          _The first thing for whoever resumes to do._
      change: {kind: plan, goal: other}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:52:58Z"}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2026-12-28T23:52:58Z"}}, reply: {value: "2026-12-28T23:52:58"}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: docs/handoffs/fixed.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/fixed-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/fixed-Plan.md
        line: 1
        column: 1
        severity: error
        rule: record-exists
        message: "this record exists with other settings or for other work, and `init` never overwrites"
    help: [{run: handoff show fixed, why: see where the work stands, call: {verb: show, target: fixed, change: {}, blanks: []}}]

- name: "plan inspect: any"
  repository: {branch: main, committed: true}
  request:
    inspect:
      - root: ""
        config: null
        records:
          - path: plan/20310203-040506-auth-Plan.md
            text: |
              ---
              plan_id: inside
              title: Auth
              goal: Users can log in
              status: completed # active | paused
              verification_status: not-run
              owner: main-agent
              branch: none
              base_sha: none
              created: 2031-02-03 04:05
              updated: 2026-12-28 23:53 # bump
              forced: true
              closed: 2026-12-28 23:53
              ---

              # Auth - Plan

              ## Scope & Non-Goals

              - Login

              ## Acceptance Criteria

              - [ ] Login works

              ## Assumptions & Constraints

              - None

              ## Baseline Tests

              Not run.

              ## Task Checklist

              | ID | Task | Owner | Deps | Write Scope | Done |
              | --- | --- | --- | --- | --- | --- |
              | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

              ## Sub-agent Registry

              | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
              | --- | --- | --- | --- | --- | --- | --- |

              ## Risks & Rollback

              None.

              ## Blockers

              - _e.g. a decision._

              ## Change Log

              | Time | Task ID | File / Task | Change | By |
              | --- | --- | --- | --- | --- |
              | 2026-12-28 23:52 | - | plan | status: paused; Lunch | main |
              | 2026-12-28 23:52 | - | plan | status: blocked; No database | main |
              | 2026-12-28 23:52 | - | plan | status: active; decided by Tester <tester@example.test> | Tester <tester@example.test> |
              | 2026-12-28 23:53 | - | plan | status: paused | main |
              | 2026-12-28 23:53 | - | plan | status: active | main |
              | 2026-12-28 23:53 | - | plan | status: superseded by newer | main |
              | 2026-12-28 23:53 | - | plan | status: active | main |
              | 2026-12-28 23:53 | - | plan | status: cancelled; Dropped | main |
              | 2026-12-28 23:53 | - | plan | status: active | main |
              | 2026-12-28 23:53 | - | plan | status: completed, forced in spite of task-open, summary-missing | main |

              ## Verification Evidence

              | Time | Command | Result | Notes |
              | --- | --- | --- | --- |

              ## Bug & Fix Log

              | Time | Symptom | Root cause | Fix (files) | Guard added |
              | --- | --- | --- | --- | --- |

              ## Completion Summary

              _Leave empty
              until the end._

              ## Next Steps

              - Start
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 38
        column: 45
        severity: warning
        rule: task-open
        message: "a completed plan has every task checked, and these are not: T1"
      - file: plan/20310203-040506-auth-Plan.md
        line: 78
        column: 1
        severity: warning
        rule: summary-missing
        message: "work that is not `verified` needs a --summary that gives the reason and the risk that is left"

- name: "plan set: rule attempt-ended"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-03-04 05:06 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |
          | T1 | a | failed | n/a | `src/T1` | - | 2031-03-04 05:06 |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {task: T1, agent: a, agent_status: running}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 42
        column: 1
        severity: error
        rule: attempt-ended
        message: "this attempt on T1 ended as failed, and an ended attempt is never revived; register a new one with --replaces"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule base-unknown"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: main
          base_sha: da9cad0372dd01f0ad361d9406861fa4bb6bf15f
          created: 2031-02-03 04:05
          updated: 2031-02-03 04:05 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |
          | T2 | Part T2 | [sub-agent] | - | src/T2 | [x] |
          | T3 | C | main | - | docs\*.md | [x] |
          | T4 | Part T4 | [sub-agent] | - | src/T4 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {base: nowhere}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: commit, args: {revision: nowhere}}, reply: {value: null}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 9
        column: 11
        severity: error
        rule: base-unknown
        message: "`nowhere` is no commit that git has"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule dependency-open"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-03-04 05:06 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T0 | Part T0 | [sub-agent] | - | src/T0 | [x] |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |
          | T2 | Part T2 | [sub-agent] | T0 | src/T2 | [ ] |
          | T3 | Part T3 | [sub-agent] | - | src/T3 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |
          | T1 | a | running | pending | `src/T1` | - | 2031-03-04 05:06 |
          | T2 | b (big, slow) | running | pending | `src/T2` | - | 2031-03-04 05:06 |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |
          | 2031-03-04 05:06 | T1 | Part T1 | exception: null | main |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {task: T1, deps: [T3]}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 37
        column: 1
        severity: error
        rule: dependency-open
        message: "T1 is checked or under way, but T3 is not done, which it needs"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule evidence-missing"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: verified
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-02-03 04:05 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {status: completed}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 6
        column: 22
        severity: error
        rule: evidence-missing
        message: "`verified` needs a row of Verification Evidence; add one with --evidence and --result"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule invalid-transition"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: completed # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-03-04 05:06 # bump
          forced: true
          closed: 2031-03-04 05:06
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |
          | 2031-03-04 05:06 | - | plan | status: completed, forced in spite of task-open, summary-missing | main |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {status: paused, reason: x}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 5
        column: 9
        severity: error
        rule: invalid-transition
        message: "the plan is completed; reopen it with --status active before it is paused"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule plan-not-active"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: completed # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-03-04 05:06 # bump
          forced: true
          closed: 2031-03-04 05:06
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |
          | 2031-03-04 05:06 | - | plan | status: completed, forced in spite of task-open, summary-missing | main |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {status: done, task: T1}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 5
        column: 9
        severity: error
        rule: plan-not-active
        message: "the plan is completed, so its tasks stay as they are; reopen it with --status active"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule review-open"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2026-12-28 23:51 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |
          | T2 | Part T2 | [sub-agent] | - | `lib` | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |
          | 2026-12-28 23:51 | - | - | Reviewed | main |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Begin
      change: {task: T1, agent: a, agent_status: running}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}
      reply: {value: [docs/handoffs/reviews/20310203-040506-auth/design.md]}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - question: {name: readFile, args: {path: docs/handoffs/reviews/20310203-040506-auth/design.md}}
      reply:
        value: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          for: plan/20310203-040506-auth-Plan.md
          passes: 0
          chosen_for: "775c87dd1ac9c739"
          round: 1
          ---

          # Review: design

          ## Outcome

          - 1 continue; go on

          ## Members

          - ada: named

          ## Verdicts

          - ada: continue (covers 775c87dd1ac9c739)

          ## Log

          - 2026-12-28T23:51:30Z ada: continue
    - {question: {name: fileExists, args: {path: docs/handoffs/design.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/design-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/design-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: ".claude/skills", suffix: "/SKILL.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".claude/cabinet/directives-project.yaml"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".claude/skills/_index.json"}}, reply: {value: null}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 1
        column: 1
        severity: error
        rule: review-open
        message: "the review docs/handoffs/reviews/20310203-040506-auth/design.md holds this record: the review is stale, since what it saw has changed: 1 of 1 members owe a verdict"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule review-required"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-02-03 04:05 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {status: done, task: T1}
  options:
    config: |
      reviews:
        - { each: task, before: start, members: [ada] }
        - { each: task, before: end }
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}
      reply: {value: [docs/handoffs/reviews/20310203-040506-auth/weak.md]}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - question: {name: readFile, args: {path: docs/handoffs/reviews/20310203-040506-auth/weak.md}}
      reply:
        value: |
          ---
          review_version: 1
          scope: pre-impl
          mode: advisory
          verb: execute
          for: plan/20310203-040506-auth-Plan.md
          task: T1
          passes: 0
          chosen_for: "22234c95c75ebb1b"
          round: 1
          ---

          # Review: weak

          ## Outcome

          - 1 of 1 members owe a verdict

          ## Members

          - ada: named

          ## Log
    - {question: {name: fileExists, args: {path: docs/handoffs/weak.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/weak-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/weak-Plan.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 1
        column: 1
        severity: error
        rule: review-required
        message: "the configuration requires a review (pre-impl, full) before task T1 starts"
      - file: plan/20310203-040506-auth-Plan.md
        line: 1
        column: 1
        severity: error
        rule: review-required
        message: "the configuration requires a review (pre-commit, full) before task T1 ends"
    help:
      - run: handoff init auth-T1-pre-impl-full --kind review --scope pre-impl --mode full --for 20310203-040506-auth --task T1
        why: open the review
        call:
          verb: init
          target: auth-T1-pre-impl-full
          change: {kind: review, scope: pre-impl, mode: full, for: "20310203-040506-auth", task: T1}
          blanks: []
      - run: handoff init auth-T1-pre-commit-full --kind review --scope pre-commit --mode full --for 20310203-040506-auth --task T1
        why: open the review
        call:
          verb: init
          target: auth-T1-pre-commit-full
          change: {kind: review, scope: pre-commit, mode: full, for: "20310203-040506-auth", task: T1}
          blanks: []

- name: "plan set: rule second-attempt"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2026-12-28 23:52 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |
          | T2 | Part T2 | [sub-agent] | - | src/T2 | [x] |
          | T3 | Part T3 | [sub-agent] | - | src/T3 | [x] |
          | T4 | Part T4 | [sub-agent] | - | src/T4 | [x] |
          | T5 | Part T5 | [sub-agent] | - | src/T5 | [x] |
          | T6 | Part T6 | [sub-agent] | - | src/T6 | [x] |
          | T7 | Part T7 | [sub-agent] | - | src/T7 | [x] |
          | T8 | Part T8 | [sub-agent] | - | src/T8 | [x] |
          | T9 | Part T9 | [sub-agent] | - | src/T9 | [x] |
          | T10 | Part T10 | [sub-agent] | - | src/T10 | [x] |
          | T11 | Part T11 | [sub-agent] | - | src/T11 | [x] |
          | T12 | Part T12 | [sub-agent] | - | src/T12 | [x] |
          | T13 | Part T13 | [sub-agent] | - | src/T13 | [x] |
          | T14 | Part T14 | [sub-agent] | - | src/T14 | [x] |
          | T15 | Part T15 | [sub-agent] | - | src/T15 | [x] |
          | T16 | Part T16 | [sub-agent] | - | src/T16 | [x] |
          | T17 | Part T17 | [sub-agent] | - | src/T17 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |
          | T17 | agent-2 | running | pending | `src/T17` | - | 2026-12-28 23:52 |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |
          | 2026-12-28 23:52 | T1 | Part T1 | note 1. | main |
          | 2026-12-28 23:52 | T12 | Part T12 | note 12. | main |
          | 2026-12-28 23:52 | T14 | Part T14 | note 14. | main |
          | 2026-12-28 23:52 | T15 | Part T15 | note 15. | main |
          | 2026-12-28 23:52 | T2 | Part T2 | note 2. | main |
          | 2026-12-28 23:52 | T5 | Part T5 | note 5. | main |
          | 2026-12-28 23:52 | T4 | Part T4 | note 4. | main |
          | 2026-12-28 23:52 | T6 | Part T6 | note 6. | main |
          | 2026-12-28 23:52 | T7 | Part T7 | note 7. | main |
          | 2026-12-28 23:52 | T13 | Part T13 | note 13. | main |
          | 2026-12-28 23:52 | T3 | Part T3 | note 3. | main |
          | 2026-12-28 23:52 | T8 | Part T8 | note 8. | main |
          | 2026-12-28 23:52 | T16 | Part T16 | note 16. | main |
          | 2026-12-28 23:52 | T10 | Part T10 | note 10. | main |
          | 2026-12-28 23:52 | T9 | Part T9 | note 9. | main |
          | 2026-12-28 23:52 | T11 | Part T11 | note 11. | main |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {task: T17, agent: agent-1, agent_status: running}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 58
        column: 1
        severity: error
        rule: second-attempt
        message: "T17 is held by agent-2 (running), and a task has one attempt at a time; to take over, add --replaces"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan set: rule wave-running"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-03-04 05:06 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T0 | Part T0 | [sub-agent] | - | src/T0 | [x] |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |
          | T2 | Part T2 | [sub-agent] | T0 | src/T2 | [ ] |
          | T3 | Part T3 | [sub-agent] | - | src/T3 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |
          | T1 | a | running | pending | `src/T1` | - | 2031-03-04 05:06 |
          | T2 | b (big, slow) | running | pending | `src/T2` | - | 2031-03-04 05:06 |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |
          | 2031-03-04 05:06 | T1 | Part T1 | exception: null | main |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {task: T1, agent_status: completed, integration: integrated}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 45
        column: 1
        severity: error
        rule: wave-running
        message: "the wave is still running (T2), and integrating part of it changes the ground under the rest; wait, or record why not with --exception"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}

- name: "plan show: action advance"
  repository: {branch: main, committed: true}
  request:
    show:
      path: plan/20310203-040506-auth-Plan.md
      text: |
        ---
        plan_id: 20310203-040506-auth # stable
        title: Auth
        goal: Users can log in
        status: active # active | paused
        verification_status: verified
        owner: main-agent
        branch: none
        base_sha: none
        created: 2031-02-03 04:05
        updated: 2031-03-04 05:06 # bump
        reopened: 2031-03-04 05:06
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |
        | 2031-03-04 05:06 | - | plan | status: completed | main |
        | 2031-03-04 05:06 | - | plan | status: active | main |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |
        | 2031-01-01 | npm test | pass | - |
        | 2031-03-04 05:06 | npm test | pass | - |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |
        | 2031-03-04 05:06 | B | - | F | - |

        ## Completion Summary

        _Leave empty
        until the end._

        ## Next Steps

        - Start
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: "20310203-040506-auth", kind: plan, path: plan/20310203-040506-auth-Plan.md}
    resolution: {action: advance, reason: "every task is checked, and the verification is on record"}
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 23
        column: 3
        severity: warning
        rule: criterion-unmet
        message: "acceptance criteria not ticked: 1"
    help:
      - run: handoff set 20310203-040506-auth --status completed --if s2
        why: close the plan
        call: {verb: set, target: "20310203-040506-auth", change: {status: completed, if: s2}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
    state:
      title: Auth
      status: active
      verification_status: verified
      updated: "2031-03-04 05:06"
      goal: Users can log in
      branch: null
      base_sha: null
      tasks: [{id: T1, title: Part T1, status: done, owner: sub-agent, deps: [], scope: [src/T1], wave: null, depth: 1}]
      attempts: []
      criteria: [{text: Login works, met: false}]
      blockers: []
      summary: ""
      next: Start

- name: "plan show: action blocked"
  repository: {branch: main, committed: true}
  request:
    show:
      path: plan/20310203-040506-auth-Plan.md
      text: |
        ---
        plan_id: inside
        title: Auth
        goal: Users can log in
        status: blocked # active | paused
        verification_status: not-run
        owner: main-agent
        branch: none
        base_sha: none
        created: 2031-02-03 04:05
        updated: 2026-12-28 23:52 # bump
        status_reason: No database
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |
        | 2026-12-28 23:52 | - | plan | status: paused; Lunch | main |
        | 2026-12-28 23:52 | - | plan | status: blocked; No database | main |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _Leave empty
        until the end._

        ## Next Steps

        - Start
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: fileAt, args: {commit: HEAD, path: plan/20310203-040506-auth-Plan.md}}, reply: {value: null}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: "20310203-040506-auth", kind: plan, path: plan/20310203-040506-auth-Plan.md}
    resolution: {action: blocked, reason: "the plan is blocked: No database"}
    remarks: [{with: pause, text: Lunch}, {with: block, text: No database}]
    choices:
      - run: handoff decide 20310203-040506-auth resume --if s2
        why: the blocker is resolved
        call: {verb: decide, target: "20310203-040506-auth", change: {decision: resume, if: s2}, blanks: []}
      - run: "handoff decide 20310203-040506-auth cancel --if s2 --reason <reason>"
        why: give it up
        call: {verb: decide, target: "20310203-040506-auth", change: {decision: cancel, if: s2, reason: "<reason>"}, blanks: [reason]}
    help: []

- name: "plan show: action plan"
  repository: {branch: main, committed: true}
  request:
    show:
      path: plan/pay-Plan.md
      text: |
        ---
        plan_id: 20310203-040506-auth # stable
        title: Auth
        goal: Users can pay
        status: active # active | paused
        verification_status: not-run
        owner: main-agent
        branch: none
        base_sha: none
        created: 2031-02-03 04:05
        updated: 2031-02-03 04:05 # bump
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _Leave empty
        until the end._

        ## Next Steps

        - Start
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/pay.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/pay-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/pay, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: pay, kind: plan, path: plan/pay-Plan.md}
    resolution: {action: plan, reason: the checklist has no tasks}
    help:
      - run: "handoff set pay --add-task <title> --scope <paths>"
        why: "once for each task; add --owner sub-agent to delegate it, and --deps for those that it needs"
        call: {verb: set, target: pay, change: {add_task: "<title>", scope: "<paths>"}, blanks: [add_task, scope]}

- name: "plan show: action report-and-stop"
  repository: {branch: main, committed: true}
  request:
    show:
      path: plan/20310203-040506-auth-Plan.md
      text: |
        ---
        plan_id: 20310203-040506-auth # stable
        title: Auth
        goal: Users can log in
        status: completed # active | paused
        verification_status: not-run
        owner: main-agent
        branch: none
        base_sha: none
        created: 2031-02-03 04:05
        updated: 2031-03-04 05:06 # bump
        forced: true
        closed: 2031-03-04 05:06
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |
        | 2031-03-04 05:06 | - | plan | status: completed, forced in spite of task-open, summary-missing | main |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _Leave empty
        until the end._

        ## Next Steps

        - Start
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: "20310203-040506-auth", kind: plan, path: plan/20310203-040506-auth-Plan.md}
    resolution:
      action: report-and-stop
      finished: true
      reason: "the plan is completed; 0 of 1 tasks are checked; verification: not-run; the close was forced"
    help: []
    caption: {headline: Finished, attention: nobody}
    state:
      title: Auth
      status: completed
      verification_status: not-run
      updated: "2031-03-04 05:06"
      goal: Users can log in
      branch: null
      base_sha: null
      tasks: [{id: T1, title: Part T1, status: pending, owner: sub-agent, deps: [], scope: [src/T1], wave: null, depth: 1}]
      attempts: []
      criteria: [{text: Login works, met: false}]
      blockers: []
      summary: ""
      next: Start

- name: "plan show: action resume"
  repository: {branch: main, committed: true}
  request:
    show:
      path: plan/20310203-040506-auth-Plan.md
      text: |
        ---
        plan_id: 20310203-040506-auth # stable
        title: Auth
        goal: Users can log in
        status: active
        verification_status: passed-mostly
        owner: main-agent
        branch: none
        base_sha: none
        created: 2031-02-03 04:05
        updated: 2031-03-04 05:06 # bump
        reopened: 2031-03-04 05:06
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |
        | 2031-03-04 05:06 | - | plan | status: active | main |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _Leave empty
        until the end._

        Fine

        ## Next Steps

        - Start
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: "20310203-040506-auth", kind: plan, path: plan/20310203-040506-auth-Plan.md}
    resolution: {action: resume, reason: "the plan was reopened; fix the bug and log it, or add tasks for the new work"}
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 6
        column: 22
        severity: warning
        rule: invalid-value
        message: "`passed-mostly` is no `verification_status`, and does not count as verified; allowed: verified, partial, not-run"
    help:
      - run: "handoff set 20310203-040506-auth --bug <symptom> --cause <cause> --fix <fix> --guard <guard>"
        why: once it is fixed
        call:
          verb: set
          target: "20310203-040506-auth"
          change: {bug: "<symptom>", cause: "<cause>", fix: "<fix>", guard: "<guard>"}
          blanks: [bug, cause, fix, guard]
    caption: {headline: The work is with the agent, attention: agent}
    state:
      title: Auth
      status: active
      verification_status: passed-mostly
      updated: "2031-03-04 05:06"
      goal: Users can log in
      branch: null
      base_sha: null
      tasks: [{id: T1, title: Part T1, status: done, owner: sub-agent, deps: [], scope: [src/T1], wave: null, depth: 1}]
      attempts: []
      criteria: [{text: Login works, met: false}]
      blockers: []
      summary: Fine
      next: Start

- name: "plan show: action stop-ask"
  repository: {branch: main, committed: true}
  request:
    show:
      path: plan/20310203-040506-auth-Plan.md
      text: |
        ---
        plan_id: 20310203-040506-auth # stable
        title: Auth
        goal: Users can log in
        status: active # active | paused
        verification_status: not-run
        owner: main-agent
        branch: none
        base_sha: none
        created: 2031-02-03 04:05
        updated: 2031-02-03 04:05 # bump
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |
        | T2 | B | main | - | src | [ ] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |
        | T1 | a | running | pending | - | - | 2031-02-03 |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _Leave empty
        until the end._

        ## Next Steps

        - Start
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: "20310203-040506-auth", kind: plan, path: plan/20310203-040506-auth-Plan.md}
    resolution: {action: stop-ask, tasks: [T1], reason: an attempt on a checked task still owns the files that the ready tasks need}
    steps: [{kind: wait, task: T2, text: "T1's a (running) owns `src/T1`"}]
    help:
      - run: handoff set 20310203-040506-auth --task T1 --if te544 --agent a --agent-status cancelled
        why: "its task is checked; stop the agent first"
        call: {verb: set, target: "20310203-040506-auth", change: {task: T1, if: te544, agent: a, agent_status: cancelled}, blanks: []}
    caption:
      headline: Task T1 needs you
      detail: An attempt on a checked task still owns the files that the ready tasks need
      attention: person
    state:
      title: Auth
      status: active
      verification_status: not-run
      updated: "2031-02-03 04:05"
      goal: Users can log in
      branch: null
      base_sha: null
      tasks:
        - {id: T1, title: Part T1, status: done, owner: sub-agent, deps: [], scope: [src/T1], wave: null, depth: 1}
        - {id: T2, title: B, status: pending, owner: main, deps: [], scope: [src], wave: null, depth: 1}
      attempts: [{task: T1, agent: a, status: running, integration: pending, files: "", checkpoint: "", updated: "2031-02-03"}]
      criteria: [{text: Login works, met: false}]
      blockers: []
      summary: ""
      next: Start

- name: "plan show: rule outside-scope"
  request:
    show:
      path: plan/20310203-040506-auth-Plan.md
      text: |
        ---
        plan_id: 20310203-040506-auth # stable
        title: Auth
        goal: Users can log in
        status: active # active | paused
        verification_status: not-run
        owner: main-agent
        branch: main
        base_sha: 2a9fc8a
        created: 2031-02-03 04:05
        updated: 2031-02-03 04:05 # bump
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |
        | T2 | Part T2 | [sub-agent] | - | src/T2 | [x] |
        | T3 | C | main | - | docs\*.md | [x] |
        | T4 | Part T4 | [sub-agent] | - | src/T4 | [ ] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _Leave empty
        until the end._

        ## Next Steps

        - Start
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: changedBeyond, args: {tip: HEAD, others: ["2a9fc8a"]}}, reply: {value: [docs/deep/stray.md, src/T1/a.js]}}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: docs/new.md, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: plan/20310203-040506-auth-Plan.md, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: contains, args: {tip: HEAD, commit: "2a9fc8a"}}, reply: {value: true}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: eff882612f7de1f581db481211dba308dde790bc, branch: main, remote: null, defaultBranch: main}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: "20310203-040506-auth", kind: plan, path: plan/20310203-040506-auth-Plan.md}
    resolution: {action: start, tasks: [T4], branch: main, reason: T4 is ready}
    steps: [{kind: delegate, task: T4, text: Part T4}]
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 37
        column: 1
        severity: warning
        rule: scope-unchanged
        message: "checked, but nothing in its scope has changed since 2a9fc8a: T2 (src/T2)"
      - file: plan/20310203-040506-auth-Plan.md
        line: 9
        column: 11
        severity: warning
        rule: outside-scope
        message: "changed since 2a9fc8a, and outside every declared scope: docs/deep/stray.md"
    help:
      - run: "handoff set 20310203-040506-auth --task T4 --if t1676 --agent <agent> --agent-status running"
        why: before its agent starts
        call:
          verb: set
          target: "20310203-040506-auth"
          change: {task: T4, if: t1676, agent: "<agent>", agent_status: running}
          blanks: [agent]

- name: "plan show: via plan"
  repository: {branch: main, committed: true}
  request:
    show:
      path: plan/20310203-040506-auth-Plan.md
      text: |
        ---
        plan_id: 20310203-040506-auth # stable
        title: Auth
        goal: Users can log in
        status: active # active | paused
        verification_status: not-run
        owner: main-agent
        branch: none
        base_sha: none
        created: 2031-02-03 04:05
        updated: 2026-12-28 23:51 # bump
        ---

        # Auth - Plan

        ## Scope & Non-Goals

        - Login

        ## Acceptance Criteria

        - [ ] Login works

        ## Assumptions & Constraints

        - None

        ## Baseline Tests

        Not run.

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        | --- | --- | --- | --- | --- | --- |
        | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |
        | T2 | Part T2 | [sub-agent] | - | `lib` | [ ] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |

        ## Risks & Rollback

        None.

        ## Blockers

        - _e.g. a decision._

        ## Change Log

        | Time | Task ID | File / Task | Change | By |
        | --- | --- | --- | --- | --- |
        | 2026-12-28 23:51 | - | - | Reviewed | main |

        ## Verification Evidence

        | Time | Command | Result | Notes |
        | --- | --- | --- | --- |

        ## Bug & Fix Log

        | Time | Symptom | Root cause | Fix (files) | Guard added |
        | --- | --- | --- | --- | --- |

        ## Completion Summary

        _Leave empty
        until the end._

        ## Next Steps

        - Begin
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}
      reply: {value: [docs/handoffs/reviews/20310203-040506-auth/design.md]}
    - question: {name: readFile, args: {path: docs/handoffs/reviews/20310203-040506-auth/design.md}}
      reply:
        value: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          for: plan/20310203-040506-auth-Plan.md
          passes: 0
          chosen_for: "775c87dd1ac9c739"
          round: 1
          ---

          # Review: design

          ## Outcome

          - 1 continue; go on

          ## Members

          - ada: named

          ## Verdicts

          - ada: continue (covers 775c87dd1ac9c739)

          ## Log

          - 2026-12-28T23:51:30Z ada: continue
    - {question: {name: fileExists, args: {path: docs/handoffs/design.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/design-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/design-Plan.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: ".claude/skills", suffix: "/SKILL.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".claude/cabinet/directives-project.yaml"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".claude/skills/_index.json"}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: "20310203-040506-auth", kind: plan, path: plan/20310203-040506-auth-Plan.md}
    via: {id: design, kind: review, path: docs/handoffs/reviews/20310203-040506-auth/design.md}
    resolution: {action: start, reason: "review design: the review is stale, since what it saw has changed: 1 of 1 members owe a verdict"}
    remarks: [{with: note, text: Reviewed}]
    steps: [{kind: review, member: ada, text: named}]
    help:
      - run: handoff show docs/handoffs/reviews/20310203-040506-auth/design.md --full
        why: "the briefs; run the members at the same time"
        call: {verb: show, target: docs/handoffs/reviews/20310203-040506-auth/design.md, change: {full: true}, blanks: []}
      - run: "handoff set docs/handoffs/reviews/20310203-040506-auth/design.md --if 68d701e7r1 --verdict <file>"
        why: "record what they return, one or all; - reads stdin"
        call:
          verb: set
          target: docs/handoffs/reviews/20310203-040506-auth/design.md
          change: {if: "68d701e7r1", verdict: "<file>"}
          blanks: [verdict]

- name: "plan validate: rule attempt-unresolved"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: plan/20310203-040506-auth-Plan.md
            text: |
              ---
              plan_id: 20310203-040506-auth # stable
              title: Auth
              goal: Users can log in
              status: active # active | paused
              verification_status: not-run
              owner: main-agent
              branch: none
              base_sha: none
              created: 2031-02-03 04:05
              updated: 2031-02-03 04:05 # bump
              ---

              # Auth - Plan

              ## Scope & Non-Goals

              - Login

              ## Acceptance Criteria

              - [ ] Login works

              ## Assumptions & Constraints

              - None

              ## Baseline Tests

              Not run.

              ## Task Checklist

              | ID | Task | Owner | Deps | Write Scope | Done |
              | --- | --- | --- | --- | --- | --- |
              | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |
              | T2 | B | main | - | src | [ ] |

              ## Sub-agent Registry

              | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
              | --- | --- | --- | --- | --- | --- | --- |
              | T1 | a | running | pending | - | - | 2031-02-03 |

              ## Risks & Rollback

              None.

              ## Blockers

              - _e.g. a decision._

              ## Change Log

              | Time | Task ID | File / Task | Change | By |
              | --- | --- | --- | --- | --- |

              ## Verification Evidence

              | Time | Command | Result | Notes |
              | --- | --- | --- | --- |

              ## Bug & Fix Log

              | Time | Symptom | Root cause | Fix (files) | Guard added |
              | --- | --- | --- | --- | --- |

              ## Completion Summary

              _Leave empty
              until the end._

              ## Next Steps

              - Start
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 36
        column: 1
        severity: warning
        rule: attempt-unresolved
        message: "T1 is checked, but still held by a"

- name: "plan validate: rule missing-key"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: plan/20310203-040506-auth-Plan.md
            text: |
              ---
              plan_id: 20310203-040506-auth # stable
              title: Auth
              goal:
              status: active # active | paused
              verification_status: partial
              owner: main-agent
              branch: none
              base_sha: none
              created: 2031-02-03 04:05
              updated: 2031-03-04 05:06 # bump
              ---

              # Auth - Plan

              ## Scope & Non-Goals

              - Login

              ## Acceptance Criteria

              - [ ] Login works

              ## Assumptions & Constraints

              - None

              ## Baseline Tests

              Not run.

              ## Task Checklist

              | ID | Task | Owner | Deps | Write Scope | Done |
              | --- | --- | --- | --- | --- | --- |
              | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |

              ## Sub-agent Registry

              | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
              | --- | --- | --- | --- | --- | --- | --- |

              ## Risks & Rollback

              None.

              ## Blockers

              - _e.g. a decision._

              ## Change Log

              | Time | Task ID | File / Task | Change | By |
              | --- | --- | --- | --- | --- |

              ## Verification Evidence

              | Time | Command | Result | Notes |
              | --- | --- | --- | --- |

              ## Bug & Fix Log

              | Time | Symptom | Root cause | Fix (files) | Guard added |
              | --- | --- | --- | --- | --- |

              ## Completion Summary

              _Leave empty
              until the end._

              No test database

              ## Next Steps

              - Start
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 4
        column: 6
        severity: warning
        rule: missing-key
        message: "`goal` is empty, and whoever resumes the plan needs it"

- name: "plan validate: rule placeholder-left"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: plan/20310203-040506-auth-Plan.md
            text: |
              ---
              plan_id: 20310203-040506-auth # stable
              title: {Title}
              goal: Users can log in
              status: active # active | paused
              verification_status: partial
              owner: main-agent
              branch: none
              base_sha: none
              created: 2031-02-03 04:05
              updated: 2031-03-04 05:06 # bump
              ---

              # Auth - Plan

              ## Scope & Non-Goals

              - Login

              ## Acceptance Criteria

              - [ ] Login works

              ## Assumptions & Constraints

              - None

              ## Baseline Tests

              Not run.

              ## Task Checklist

              | ID | Task | Owner | Deps | Write Scope | Done |
              | --- | --- | --- | --- | --- | --- |
              | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |

              ## Sub-agent Registry

              | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
              | --- | --- | --- | --- | --- | --- | --- |

              ## Risks & Rollback

              None.

              ## Blockers

              - _e.g. a decision._

              ## Change Log

              | Time | Task ID | File / Task | Change | By |
              | --- | --- | --- | --- | --- |

              ## Verification Evidence

              | Time | Command | Result | Notes |
              | --- | --- | --- | --- |

              ## Bug & Fix Log

              | Time | Symptom | Root cause | Fix (files) | Guard added |
              | --- | --- | --- | --- | --- |

              ## Completion Summary

              _Leave empty
              until the end._

              No test database

              ## Next Steps

              - Start
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 3
        column: 8
        severity: warning
        rule: placeholder-left
        message: "`title` still holds the placeholder `{Title}`"

- name: "plan validate: rule section-missing"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: plan/20310203-040506-auth-Plan.md
            text: |
              ---
              plan_id: 20310203-040506-auth # stable
              title: Auth
              goal: Users can log in
              status: active # active | paused
              verification_status: partial
              owner: main-agent
              branch: none
              base_sha: none
              created: 2031-02-03 04:05
              updated: 2031-03-04 05:06 # bump
              ---

              # Auth - Plan

              ## Scope & Non-Goals

              - Login

              ## Acceptance Criteria

              - [ ] Login works

              ## Assumptions & Constraints

              - None

              ## Baseline Tests

              Not run.

              ## Task Checklist

              | ID | Task | Owner | Deps | Write Scope | Done |
              | --- | --- | --- | --- | --- | --- |
              | T1 | Part T1 | [sub-agent] | - | src/T1 | [x] |

              ## Sub-agent Registry

              | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
              | --- | --- | --- | --- | --- | --- | --- |

              ## Risks & Rollback

              None.

              ## Other

              - _e.g. a decision._

              ## Change Log

              | Time | Task ID | File / Task | Change | By |
              | --- | --- | --- | --- | --- |

              ## Verification Evidence

              | Time | Command | Result | Notes |
              | --- | --- | --- | --- |

              ## Bug & Fix Log

              | Time | Symptom | Root cause | Fix (files) | Guard added |
              | --- | --- | --- | --- | --- |

              ## Completion Summary

              _Leave empty
              until the end._

              No test database

              ## Next Steps

              - Start
  options: {full: true, shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 1
        column: 1
        severity: warning
        rule: section-missing
        message: "these sections are missing: Blockers"

- name: "plan set: rule unknown-attempt"
  repository: {branch: main, committed: true}
  request:
    set:
      record:
        path: plan/20310203-040506-auth-Plan.md
        text: |
          ---
          plan_id: 20310203-040506-auth # stable
          title: Auth
          goal: Users can log in
          status: active # active | paused
          verification_status: not-run
          owner: main-agent
          branch: none
          base_sha: none
          created: 2031-02-03 04:05
          updated: 2031-03-04 05:06 # bump
          ---

          # Auth - Plan

          ## Scope & Non-Goals

          - Login

          ## Acceptance Criteria

          - [ ] Login works

          ## Assumptions & Constraints

          - None

          ## Baseline Tests

          Not run.

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          | --- | --- | --- | --- | --- | --- |
          | T1 | Part T1 | [sub-agent] | - | src/T1 | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |
          | T1 | a | failed | n/a | `src/T1` | - | 2031-03-04 05:06 |

          ## Risks & Rollback

          None.

          ## Blockers

          - _e.g. a decision._

          ## Change Log

          | Time | Task ID | File / Task | Change | By |
          | --- | --- | --- | --- | --- |

          ## Verification Evidence

          | Time | Command | Result | Notes |
          | --- | --- | --- | --- |

          ## Bug & Fix Log

          | Time | Symptom | Root cause | Fix (files) | Guard added |
          | --- | --- | --- | --- | --- |

          ## Completion Summary

          _Leave empty
          until the end._

          ## Next Steps

          - Start
      change: {task: T1, agent: nobody, checkpoint: Half done}
  options: {shell: {launcher: [handoff], root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/20310203-040506-auth, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: now, args: {}}, reply: {value: "2031-02-03T04:05:06Z"}}
    - {question: {name: localTime, args: {time: "2031-02-03T04:05:06Z"}}, reply: {value: "2031-02-03T04:05:06"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/20310203-040506-auth.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/20310203-040506-auth-progress.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: plan/20310203-040506-auth-Plan.md
        line: 36
        column: 1
        severity: error
        rule: unknown-attempt
        message: "T1 has no attempt by nobody; its attempts are by a"
    help:
      - run: handoff show 20310203-040506-auth
        why: see where the work stands
        call: {verb: show, target: "20310203-040506-auth", change: {}, blanks: []}
