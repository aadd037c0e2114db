- name: "plan: the way to blocked, call 1"
  request:
    set:
      record:
        path: plan/P-Plan.md
        text: |
          ---
          status: active
          ---

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          |-|-|-|-|-|-|
          | T0 | Work | [sub-agent] |  | src/a | [ ] |
          | T1 | Work | [sub-agent] |  | src/a/b.js | [ ] |
      change: {task: T0, agent: a0, agent_status: running}
  options: {full: true, live: null}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2031-01-01T00:00:00"}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/P-progress.md}}, reply: {value: false}}
  answer:
    record: {id: P, kind: plan, path: plan/P-Plan.md}
    changed: true
    uncommitted: true
    changes: [{field: Sub-agent Registry, from: null, to: "T0 | a0 | running | pending | `src/a`"}]
    resolution: {action: resume, tasks: [T0], reason: "a wave is under way; never start a second agent on these tasks"}
    steps:
      - {kind: monitor, task: T0, text: "wait for a0 if it is live, else replace it"}
      - {kind: wait, task: T1, text: "T0's a0 (running) owns `src/a`"}
    help:
      - run: "handoff show P --live <agents>"
        why: "name the agents that you can still reach, or none"
        call: {verb: show, target: P, change: {live: ["<agents>"]}, blanks: [live]}
      - run: "handoff set P --task T0 --if tef6f --agent a0 --agent-status completed --checkpoint <report>"
        why: when it has finished
        call:
          verb: set
          target: P
          change: {task: T0, if: tef6f, agent: a0, agent_status: completed, checkpoint: "<report>"}
          blanks: [checkpoint]
    caption: {headline: Task T0 is with the agent, attention: agent}
    state:
      title: ""
      status: active
      verification_status: not-run
      updated: "2031-01-01 00:00"
      goal: ""
      branch: null
      base_sha: null
      tasks:
        - {id: T0, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a], wave: null, depth: 1}
        - {id: T1, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a/b.js], wave: null, depth: 1}
      attempts: [{task: T0, agent: a0, status: running, integration: pending, files: src/a, checkpoint: "", updated: "2031-01-01 00:00"}]
      criteria: []
      blockers: []
      summary: ""
      next: ""
    text: |
      ---
      status: active
      updated: 2031-01-01 00:00
      ---

      ## Task Checklist

      | ID | Task | Owner | Deps | Write Scope | Done |
      |-|-|-|-|-|-|
      | T0 | Work | [sub-agent] |  | src/a | [ ] |
      | T1 | Work | [sub-agent] |  | src/a/b.js | [ ] |

      ## Sub-agent Registry

      | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
      | --- | --- | --- | --- | --- | --- | --- |
      | T0 | a0 | running | pending | `src/a` | - | 2031-01-01 00:00 |

- name: "plan: the way to blocked, call 2"
  request:
    set:
      record:
        path: plan/P-Plan.md
        text: |
          ---
          status: active
          updated: 2031-01-01 00:00
          ---

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          |-|-|-|-|-|-|
          | T0 | Work | [sub-agent] |  | src/a | [ ] |
          | T1 | Work | [sub-agent] |  | src/a/b.js | [ ] |

          ## Sub-agent Registry

          | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
          | --- | --- | --- | --- | --- | --- | --- |
          | T0 | a0 | running | pending | `src/a` | - | 2031-01-01 00:00 |
      change: {task: T0, agent_status: blocked}
  options: {full: true, live: null}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2031-01-01T00:00:00"}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/P-progress.md}}, reply: {value: false}}
  answer:
    record: {id: P, kind: plan, path: plan/P-Plan.md}
    changed: true
    uncommitted: true
    changes: [{field: T0 a0 Status, from: running, to: blocked}]
    resolution: {action: blocked, tasks: [T0], reason: nothing can start while these attempts are blocked}
    steps:
      - {kind: wait, task: T1, text: "T0's a0 (blocked) owns `src/a`"}
      - {kind: wait, task: T0, text: "a0 (blocked) stays as it is until its blocker is resolved"}
    choices:
      - run: handoff set P --task T0 --if tebd7 --agent a0 --agent-status interrupted
        why: the blocker is resolved
        call: {verb: set, target: P, change: {task: T0, if: tebd7, agent: a0, agent_status: interrupted}, blanks: []}
      - run: handoff set P --task T0 --if tebd7 --agent a0 --agent-status cancelled
        why: give the attempt up
        call: {verb: set, target: P, change: {task: T0, if: tebd7, agent: a0, agent_status: cancelled}, blanks: []}
    help: []
    caption: {headline: Task T0 is blocked, detail: Nothing can start while these attempts are blocked, attention: person}
    state:
      title: ""
      status: active
      verification_status: not-run
      updated: "2031-01-01 00:00"
      goal: ""
      branch: null
      base_sha: null
      tasks:
        - {id: T0, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a], wave: null, depth: 1}
        - {id: T1, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a/b.js], wave: null, depth: 1}
      attempts: [{task: T0, agent: a0, status: blocked, integration: pending, files: src/a, checkpoint: "", updated: "2031-01-01 00:00"}]
      criteria: []
      blockers: []
      summary: ""
      next: ""
    text: |
      ---
      status: active
      updated: 2031-01-01 00:00
      ---

      ## Task Checklist

      | ID | Task | Owner | Deps | Write Scope | Done |
      |-|-|-|-|-|-|
      | T0 | Work | [sub-agent] |  | src/a | [ ] |
      | T1 | Work | [sub-agent] |  | src/a/b.js | [ ] |

      ## Sub-agent Registry

      | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
      | --- | --- | --- | --- | --- | --- | --- |
      | T0 | a0 | blocked | pending | `src/a` | - | 2031-01-01 00:00 |

- name: "plan: the way to blocked, call 3"
  request:
    show:
      path: plan/P-Plan.md
      text: |
        ---
        status: active
        updated: 2031-01-01 00:00
        ---

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        |-|-|-|-|-|-|
        | T0 | Work | [sub-agent] |  | src/a | [ ] |
        | T1 | Work | [sub-agent] |  | src/a/b.js | [ ] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |
        | T0 | a0 | blocked | pending | `src/a` | - | 2031-01-01 00:00 |
  options: {full: true, live: null}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2031-01-01T00:00:00"}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/P-progress.md}}, reply: {value: false}}
  answer:
    record: {id: P, kind: plan, path: plan/P-Plan.md}
    resolution: {action: blocked, tasks: [T0], reason: nothing can start while these attempts are blocked}
    steps:
      - {kind: wait, task: T1, text: "T0's a0 (blocked) owns `src/a`"}
      - {kind: wait, task: T0, text: "a0 (blocked) stays as it is until its blocker is resolved"}
    choices:
      - run: handoff set P --task T0 --if tebd7 --agent a0 --agent-status interrupted
        why: the blocker is resolved
        call: {verb: set, target: P, change: {task: T0, if: tebd7, agent: a0, agent_status: interrupted}, blanks: []}
      - run: handoff set P --task T0 --if tebd7 --agent a0 --agent-status cancelled
        why: give the attempt up
        call: {verb: set, target: P, change: {task: T0, if: tebd7, agent: a0, agent_status: cancelled}, blanks: []}
    help: []
    caption: {headline: Task T0 is blocked, detail: Nothing can start while these attempts are blocked, attention: person}
    state:
      title: ""
      status: active
      verification_status: not-run
      updated: "2031-01-01 00:00"
      goal: ""
      branch: null
      base_sha: null
      tasks:
        - {id: T0, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a], wave: null, depth: 1}
        - {id: T1, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a/b.js], wave: null, depth: 1}
      attempts: [{task: T0, agent: a0, status: blocked, integration: pending, files: src/a, checkpoint: "", updated: "2031-01-01 00:00"}]
      criteria: []
      blockers: []
      summary: ""
      next: ""

- name: "plan: the way to resume, call 1"
  request:
    set:
      record:
        path: plan/P-Plan.md
        text: |
          ---
          status: active
          ---

          ## Task Checklist

          | ID | Task | Owner | Deps | Write Scope | Done |
          |-|-|-|-|-|-|
          | T0 | Work | [sub-agent] |  | src/a | [ ] |
          | T1 | Work | [sub-agent] |  | src/b | [ ] |
      change: {task: T0, agent: a0, agent_status: running}
  options: {full: true, live: null}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2031-01-01T00:00:00"}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/P-progress.md}}, reply: {value: false}}
  answer:
    record: {id: P, kind: plan, path: plan/P-Plan.md}
    changed: true
    uncommitted: true
    changes: [{field: Sub-agent Registry, from: null, to: "T0 | a0 | running | pending | `src/a`"}]
    resolution: {action: resume, tasks: [T0], reason: "a wave is under way; never start a second agent on these tasks"}
    steps:
      - {kind: monitor, task: T0, text: "wait for a0 if it is live, else replace it"}
      - {kind: wait, task: T1, text: start it only if it was named in this wave}
    help:
      - run: "handoff show P --live <agents>"
        why: "name the agents that you can still reach, or none"
        call: {verb: show, target: P, change: {live: ["<agents>"]}, blanks: [live]}
      - run: "handoff set P --task T0 --if tef6f --agent a0 --agent-status completed --checkpoint <report>"
        why: when it has finished
        call:
          verb: set
          target: P
          change: {task: T0, if: tef6f, agent: a0, agent_status: completed, checkpoint: "<report>"}
          blanks: [checkpoint]
    caption: {headline: Task T0 is with the agent, attention: agent}
    state:
      title: ""
      status: active
      verification_status: not-run
      updated: "2031-01-01 00:00"
      goal: ""
      branch: null
      base_sha: null
      tasks:
        - {id: T0, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a], wave: null, depth: 1}
        - {id: T1, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/b], wave: null, depth: 1}
      attempts: [{task: T0, agent: a0, status: running, integration: pending, files: src/a, checkpoint: "", updated: "2031-01-01 00:00"}]
      criteria: []
      blockers: []
      summary: ""
      next: ""
    text: |
      ---
      status: active
      updated: 2031-01-01 00:00
      ---

      ## Task Checklist

      | ID | Task | Owner | Deps | Write Scope | Done |
      |-|-|-|-|-|-|
      | T0 | Work | [sub-agent] |  | src/a | [ ] |
      | T1 | Work | [sub-agent] |  | src/b | [ ] |

      ## Sub-agent Registry

      | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
      | --- | --- | --- | --- | --- | --- | --- |
      | T0 | a0 | running | pending | `src/a` | - | 2031-01-01 00:00 |

- name: "plan: the way to resume, call 2"
  request:
    show:
      path: plan/P-Plan.md
      text: |
        ---
        status: active
        updated: 2031-01-01 00:00
        ---

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        |-|-|-|-|-|-|
        | T0 | Work | [sub-agent] |  | src/a | [ ] |
        | T1 | Work | [sub-agent] |  | src/b | [ ] |

        ## Sub-agent Registry

        | Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated |
        | --- | --- | --- | --- | --- | --- | --- |
        | T0 | a0 | running | pending | `src/a` | - | 2031-01-01 00:00 |
  options: {full: true, live: null}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2031-01-01T00:00:00"}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/P-progress.md}}, reply: {value: false}}
  answer:
    record: {id: P, kind: plan, path: plan/P-Plan.md}
    resolution: {action: resume, tasks: [T0], reason: "a wave is under way; never start a second agent on these tasks"}
    steps:
      - {kind: monitor, task: T0, text: "wait for a0 if it is live, else replace it"}
      - {kind: wait, task: T1, text: start it only if it was named in this wave}
    help:
      - run: "handoff show P --live <agents>"
        why: "name the agents that you can still reach, or none"
        call: {verb: show, target: P, change: {live: ["<agents>"]}, blanks: [live]}
      - run: "handoff set P --task T0 --if tef6f --agent a0 --agent-status completed --checkpoint <report>"
        why: when it has finished
        call:
          verb: set
          target: P
          change: {task: T0, if: tef6f, agent: a0, agent_status: completed, checkpoint: "<report>"}
          blanks: [checkpoint]
    caption: {headline: Task T0 is with the agent, attention: agent}
    state:
      title: ""
      status: active
      verification_status: not-run
      updated: "2031-01-01 00:00"
      goal: ""
      branch: null
      base_sha: null
      tasks:
        - {id: T0, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a], wave: null, depth: 1}
        - {id: T1, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/b], wave: null, depth: 1}
      attempts: [{task: T0, agent: a0, status: running, integration: pending, files: src/a, checkpoint: "", updated: "2031-01-01 00:00"}]
      criteria: []
      blockers: []
      summary: ""
      next: ""

- name: "plan: the way to start, call 1"
  request:
    show:
      path: plan/P-Plan.md
      text: |
        ---
        status: active
        ---

        ## Task Checklist

        | ID | Task | Owner | Deps | Write Scope | Done |
        |-|-|-|-|-|-|
        | T0 | Work | [sub-agent] |  | src/a | [ ] |
        | T1 | Work | [sub-agent] |  | src/b | [ ] |
  options: {full: true, live: null}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/P, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: localTime, args: {time: "2031-01-01T00:00:00"}}, reply: {value: "2031-01-01T00:00:00"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/P.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/P-progress.md}}, reply: {value: false}}
  answer:
    record: {id: P, kind: plan, path: plan/P-Plan.md}
    resolution: {action: start, tasks: [T0, T1], reason: "2 of 2 ready tasks are safe to run together"}
    steps: [{kind: delegate, task: T0, text: Work}, {kind: delegate, task: T1, text: Work}]
    help:
      - run: "handoff set P --task T0 --if t1676 --agent <agent> --agent-status running"
        why: before its agent starts
        call: {verb: set, target: P, change: {task: T0, if: t1676, agent: "<agent>", agent_status: running}, blanks: [agent]}
      - run: "handoff set P --task T1 --if t1676 --agent <agent> --agent-status running"
        why: before its agent starts
        call: {verb: set, target: P, change: {task: T1, if: t1676, agent: "<agent>", agent_status: running}, blanks: [agent]}
    caption: {headline: "Tasks T0, T1 are next", attention: agent}
    state:
      title: ""
      status: active
      verification_status: not-run
      updated: ""
      goal: ""
      branch: null
      base_sha: null
      tasks:
        - {id: T0, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/a], wave: null, depth: 1}
        - {id: T1, title: Work, status: pending, owner: sub-agent, deps: [], scope: [src/b], wave: null, depth: 1}
      attempts: []
      criteria: []
      blockers: []
      summary: ""
      next: ""
