- name: "review: the way to advance, call 1"
  request:
    init:
      record: {path: docs/handoffs/reviews/R.md, text: null}
      change: {kind: review, scope: pre-impl, mode: full, members: [], about: Work}
  options: {config: "", full: true}
  facts:
    - {question: {name: filesBelow, args: {folder: ".claude/skills", suffix: "/SKILL.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".claude/cabinet/directives-project.yaml"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".claude/skills/_index.json"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: ignored, args: {path: docs/handoffs/reviews/R.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: record, from: null, to: docs/handoffs/reviews/R.md}]
    resolution: {action: advance, reason: "no member was chosen, so the checkpoint is skipped"}
    help: []
    caption: {headline: The agent can move on, attention: agent}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: []
      decision: null
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 1
      ---

      # Review: R

      ## Outcome

      - no member was chosen, so the checkpoint is skipped

      ## Members

      - (none)

      ## Log

- name: "review: the way to advance, call 2"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - no member was chosen, so the checkpoint is skipped

          ## Members

          - (none)

          ## Log
      change: {decision: cancel, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/R, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: cancel}, {field: log, from: null, to: "cancel by Tester: why"}]
    resolution: {action: report-and-stop, finished: true, reason: a person cancelled the review}
    remarks: [{with: cancel, text: why}]
    help: []
    caption: {headline: Finished, attention: nobody}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: []
      decision: cancel
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: cancel
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person cancelled the review

      ## Members

      - (none)

      ## Log

      - 2031-01-01T00:00:00Z cancel by Tester: why

- name: "review: the way to advance, call 3"
  request:
    show:
      path: docs/handoffs/reviews/R.md
      text: |
        ---
        review_version: 1
        scope: pre-impl
        mode: full
        verb: execute
        about: Work
        chosen_for: "30d3348e707ef464"
        round: 1
        ---

        # Review: R

        ## Outcome

        - no member was chosen, so the checkpoint is skipped

        ## Members

        - (none)

        ## Log
  options: {config: "", full: true}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    resolution: {action: advance, reason: "no member was chosen, so the checkpoint is skipped"}
    help: []
    caption: {headline: The agent can move on, attention: agent}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: []
      decision: null
      stale: false

- name: "review: the way to blocked, call 1"
  request:
    init:
      record: {path: docs/handoffs/reviews/R.md, text: null}
      change: {kind: review, scope: pre-impl, mode: full, members: [m0], about: Work}
  options: {config: "", full: true}
  facts:
    - {question: {name: filesBelow, args: {folder: ".claude/skills", suffix: "/SKILL.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".claude/cabinet/directives-project.yaml"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".claude/skills/_index.json"}}, reply: {value: null}}
    - {question: {name: repository, args: {}}, reply: {value: null}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: ignored, args: {path: docs/handoffs/reviews/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: ".claude/cabinet/_briefing.md"}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: record, from: null, to: docs/handoffs/reviews/R.md}]
    resolution: {action: start, reason: "1 of 1 members owe a verdict"}
    steps: [{kind: review, member: m0, text: named}]
    help:
      - run: "handoff set R --if 30d3348er1 --verdict <file>"
        why: "record what they return, one or all; - reads stdin"
        call: {verb: set, target: R, change: {if: "30d3348er1", verdict: "<file>"}, blanks: [verdict]}
    caption: {headline: The reviewers are next, detail: "1 of 1 members owe a verdict", attention: agent}
    briefs:
      members: [{member: m0, skill: null, briefing: [], directive: null}]
      instruction: "Start from the plan. Say whether it is safe to begin; a risk that it handles, or that lies outside it, is no concern. Return one JSON object that fits the schema."
      material: {files: [], plan_path: null, plan: Work, diff: null}
      earlier_concerns: []
      schema:
        type: object
        required: [cabinet_member, verdict, concerns]
        properties:
          cabinet_member: {enum: [m0]}
          verdict: {enum: [stop, pause, continue]}
          concerns:
            type: array
            items:
              type: object
              required: [description, evidence, severity]
              properties: {description: {type: string, minLength: 1}, evidence: {type: string}, severity: {enum: [blocking, advisory]}}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: null}]
      decision: null
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 1
      ---

      # Review: R

      ## Outcome

      - 1 of 1 members owe a verdict

      ## Members

      - m0: named

      ## Log

- name: "review: the way to blocked, call 2"
  request:
    set:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 of 1 members owe a verdict

          ## Members

          - m0: named

          ## Log
      change: {verdict: [{cabinet_member: m0, verdict: stop, addressed_by_plan: [], concerns: [{description: A risk}]}]}
  options: {config: "", full: true}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/R, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "m0: stop"}]
    resolution: {action: blocked, reason: "1 stop (m0); halted until a person decides"}
    concerns: [{member: m0, verdict: stop, severity: null, description: A risk, evidence: ""}]
    choices:
      - run: "handoff decide R override --if 30d3348er1 --reason <reason>"
        why: go on in spite of this
        call: {verb: decide, target: R, change: {decision: override, if: "30d3348er1", reason: "<reason>"}, blanks: [reason]}
      - run: handoff decide R address --if 30d3348er1
        why: have the concerns dealt with first
        call: {verb: decide, target: R, change: {decision: address, if: "30d3348er1"}, blanks: []}
      - run: handoff decide R abort --if 30d3348er1
        why: give the work up
        call: {verb: decide, target: R, change: {decision: abort, if: "30d3348er1"}, blanks: []}
    help: []
    caption:
      headline: The reviewers have stopped the work
      detail: "1 stop (m0)"
      attention: person
      missing: [{decision: proceed, why: "only an override, with a reason, passes a stop"}]
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: stop}]
      decision: null
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 1
      ---

      # Review: R

      ## Outcome

      - 1 stop (m0); halted until a person decides

      ## Members

      - m0: named

      ## Verdicts

      - m0: stop (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: stop

- name: "review: the way to blocked, call 3"
  request:
    set:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 stop (m0); halted until a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: stop (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: stop
      change: {files: a.js}
  options: {config: "", full: true}
  facts:
    - {question: {name: filesBelow, args: {folder: ".claude/skills", suffix: "/SKILL.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".claude/cabinet/directives-project.yaml"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".claude/skills/_index.json"}}, reply: {value: null}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/R, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: files, from: null, to: "[a.js]"}, {field: log, from: null, to: the files under review changed}]
    resolution: {action: blocked, reason: "1 stop (m0); halted until a person decides"}
    concerns: [{member: m0, verdict: stop, severity: null, description: A risk, evidence: ""}]
    choices:
      - run: "handoff decide R override --if ae33ad70r1 --reason <reason>"
        why: go on in spite of this
        call: {verb: decide, target: R, change: {decision: override, if: ae33ad70r1, reason: "<reason>"}, blanks: [reason]}
      - run: handoff decide R address --if ae33ad70r1
        why: have the concerns dealt with first
        call: {verb: decide, target: R, change: {decision: address, if: ae33ad70r1}, blanks: []}
      - run: handoff decide R abort --if ae33ad70r1
        why: give the work up
        call: {verb: decide, target: R, change: {decision: abort, if: ae33ad70r1}, blanks: []}
    help: []
    caption:
      headline: The reviewers have stopped the work
      detail: "1 stop (m0)"
      attention: person
      missing: [{decision: proceed, why: "only an override, with a reason, passes a stop"}]
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: [a.js]
      base: null
      members: [{name: m0, why: named, verdict: stop}]
      decision: null
      stale: true
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 1
      files: [a.js]
      ---

      # Review: R

      ## Outcome

      - 1 stop (m0); halted until a person decides

      ## Members

      - m0: named

      ## Verdicts

      - m0: stop (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: stop
      - 2031-01-01T00:00:00Z the files under review changed

- name: "review: the way to blocked, call 4"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 stop (m0); halted until a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: stop (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: stop
      change: {decision: address, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: address}, {field: log, from: null, to: "address by Tester: why"}]
    resolution: {action: resume, reason: "a person asked for these concerns to be addressed; then get new verdicts"}
    remarks: [{with: address, text: why}]
    concerns: [{member: m0, verdict: stop, severity: null, description: A risk, evidence: ""}]
    help:
      - run: handoff show R
        why: "once the work has changed; if none is needed, give the members your reasons, and record their new verdicts"
        call: {verb: show, target: R, change: {}, blanks: []}
    caption: {headline: The work is with the agent, attention: agent}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: null, earlier: stop}]
      decision: address
      stale: false
      earlier_concerns: [{member: m0, verdict: stop, severity: null, description: A risk, evidence: ""}]
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: address
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person asked for these concerns to be addressed; then get new verdicts

      ## Members

      - m0: named

      ## Verdicts

      - m0: stop (covers nothing)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: stop
      - 2031-01-01T00:00:00Z address by Tester: why

- name: "review: the way to blocked, call 5"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 stop (m0); halted until a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: stop (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: stop
      change: {decision: override, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: override}, {field: log, from: null, to: "override by Tester: why"}]
    resolution: {action: advance, reason: "a person decided: override"}
    remarks: [{with: override, text: why}]
    concerns: [{member: m0, verdict: stop, severity: null, description: A risk, evidence: ""}]
    help: []
    caption: {headline: The agent can move on, attention: agent}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: stop}]
      decision: override
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: override
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person decided: override

      ## Members

      - m0: named

      ## Verdicts

      - m0: stop (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: stop
      - 2031-01-01T00:00:00Z override by Tester: why

- name: "review: the way to blocked, call 6"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 stop (m0); halted until a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: stop (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: stop
      change: {decision: abort, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: abort}, {field: log, from: null, to: "abort by Tester: why"}]
    resolution: {action: blocked, reason: a person decided to abort this work}
    remarks: [{with: abort, text: why}]
    concerns: [{member: m0, verdict: stop, severity: null, description: A risk, evidence: ""}]
    choices:
      - run: "handoff decide R override --if 30d3348er2 --reason <reason>"
        why: go on in spite of this
        call: {verb: decide, target: R, change: {decision: override, if: "30d3348er2", reason: "<reason>"}, blanks: [reason]}
      - run: handoff decide R cancel --if 30d3348er2
        why: "end the review, which then holds nothing"
        call: {verb: decide, target: R, change: {decision: cancel, if: "30d3348er2"}, blanks: []}
    help: []
    caption: {headline: The work is blocked, detail: A person decided to abort this work, attention: person}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: stop}]
      decision: abort
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: abort
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person decided to abort this work

      ## Members

      - m0: named

      ## Verdicts

      - m0: stop (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: stop
      - 2031-01-01T00:00:00Z abort by Tester: why

- name: "review: the way to blocked, call 7"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 stop (m0); halted until a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: stop (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: stop
      change: {decision: cancel, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/R, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: cancel}, {field: log, from: null, to: "cancel by Tester: why"}]
    resolution: {action: report-and-stop, finished: true, reason: a person cancelled the review}
    remarks: [{with: cancel, text: why}]
    help: []
    caption: {headline: Finished, attention: nobody}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: stop}]
      decision: cancel
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: cancel
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person cancelled the review

      ## Members

      - m0: named

      ## Verdicts

      - m0: stop (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: stop
      - 2031-01-01T00:00:00Z cancel by Tester: why

- name: "review: the way to blocked, call 8"
  request:
    show:
      path: docs/handoffs/reviews/R.md
      text: |
        ---
        review_version: 1
        scope: pre-impl
        mode: full
        verb: execute
        about: Work
        chosen_for: "30d3348e707ef464"
        round: 1
        ---

        # Review: R

        ## Outcome

        - 1 stop (m0); halted until a person decides

        ## Members

        - m0: named

        ## Verdicts

        - m0: stop (covers 30d3348e707ef464)
          - concern: A risk

        ## Log

        - 2031-01-01T00:00:00Z m0: stop
  options: {config: "", full: true}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/R, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    resolution: {action: blocked, reason: "1 stop (m0); halted until a person decides"}
    concerns: [{member: m0, verdict: stop, severity: null, description: A risk, evidence: ""}]
    choices:
      - run: "handoff decide R override --if 30d3348er1 --reason <reason>"
        why: go on in spite of this
        call: {verb: decide, target: R, change: {decision: override, if: "30d3348er1", reason: "<reason>"}, blanks: [reason]}
      - run: handoff decide R address --if 30d3348er1
        why: have the concerns dealt with first
        call: {verb: decide, target: R, change: {decision: address, if: "30d3348er1"}, blanks: []}
      - run: handoff decide R abort --if 30d3348er1
        why: give the work up
        call: {verb: decide, target: R, change: {decision: abort, if: "30d3348er1"}, blanks: []}
    help: []
    caption:
      headline: The reviewers have stopped the work
      detail: "1 stop (m0)"
      attention: person
      missing: [{decision: proceed, why: "only an override, with a reason, passes a stop"}]
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: stop}]
      decision: null
      stale: false

- name: "review: the way to start, call 2"
  request:
    show:
      path: docs/handoffs/reviews/R.md
      text: |
        ---
        review_version: 1
        scope: pre-impl
        mode: full
        verb: execute
        about: Work
        chosen_for: "30d3348e707ef464"
        round: 1
        ---

        # Review: R

        ## Outcome

        - 1 of 1 members owe a verdict

        ## Members

        - m0: named

        ## Log
  options: {config: "", full: true}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: ".claude/cabinet/_briefing.md"}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: ".claude/skills", suffix: "/SKILL.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".claude/cabinet/directives-project.yaml"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".claude/skills/_index.json"}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    resolution: {action: start, reason: "1 of 1 members owe a verdict"}
    steps: [{kind: review, member: m0, text: named}]
    help:
      - run: "handoff set R --if 30d3348er1 --verdict <file>"
        why: "record what they return, one or all; - reads stdin"
        call: {verb: set, target: R, change: {if: "30d3348er1", verdict: "<file>"}, blanks: [verdict]}
    caption: {headline: The reviewers are next, detail: "1 of 1 members owe a verdict", attention: agent}
    briefs:
      members: [{member: m0, skill: null, briefing: [], directive: null}]
      instruction: "Start from the plan. Say whether it is safe to begin; a risk that it handles, or that lies outside it, is no concern. Return one JSON object that fits the schema."
      material: {files: [], plan_path: null, plan: Work, diff: null}
      earlier_concerns: []
      schema:
        type: object
        required: [cabinet_member, verdict, concerns]
        properties:
          cabinet_member: {enum: [m0]}
          verdict: {enum: [stop, pause, continue]}
          concerns:
            type: array
            items:
              type: object
              required: [description, evidence, severity]
              properties: {description: {type: string, minLength: 1}, evidence: {type: string}, severity: {enum: [blocking, advisory]}}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: null}]
      decision: null
      stale: false

- name: "review: the way to stop-ask, call 2"
  request:
    set:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 of 1 members owe a verdict

          ## Members

          - m0: named

          ## Log
      change: {verdict: [{cabinet_member: m0, verdict: pause, addressed_by_plan: [], concerns: [{description: A risk}]}]}
  options: {config: "", full: true}
  facts:
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "m0: pause"}]
    resolution: {action: stop-ask, reason: "1 pause (m0); present the concerns, and a person decides"}
    concerns: [{member: m0, verdict: pause, severity: null, description: A risk, evidence: ""}]
    choices:
      - run: handoff decide R proceed --if 30d3348er1
        why: go on as it is
        call: {verb: decide, target: R, change: {decision: proceed, if: "30d3348er1"}, blanks: []}
      - run: handoff decide R address --if 30d3348er1
        why: have the concerns dealt with first
        call: {verb: decide, target: R, change: {decision: address, if: "30d3348er1"}, blanks: []}
      - run: handoff decide R abort --if 30d3348er1
        why: give the work up
        call: {verb: decide, target: R, change: {decision: abort, if: "30d3348er1"}, blanks: []}
    help: []
    caption: {headline: "The reviewers' verdicts await your decision", detail: "1 pause (m0)", attention: person}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: pause}]
      decision: null
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 1
      ---

      # Review: R

      ## Outcome

      - 1 pause (m0); present the concerns, and a person decides

      ## Members

      - m0: named

      ## Verdicts

      - m0: pause (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: pause

- name: "review: the way to stop-ask, call 3"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 pause (m0); present the concerns, and a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: pause (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: pause
      change: {decision: proceed, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: proceed}, {field: log, from: null, to: "proceed by Tester: why"}]
    resolution: {action: advance, reason: "a person decided: proceed"}
    remarks: [{with: proceed, text: why}]
    concerns: [{member: m0, verdict: pause, severity: null, description: A risk, evidence: ""}]
    help: []
    caption: {headline: The agent can move on, attention: agent}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: pause}]
      decision: proceed
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 1
      decision: proceed
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person decided: proceed

      ## Members

      - m0: named

      ## Verdicts

      - m0: pause (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: pause
      - 2031-01-01T00:00:00Z proceed by Tester: why

- name: "review: the way to stop-ask, call 4"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 pause (m0); present the concerns, and a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: pause (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: pause
      change: {decision: address, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: address}, {field: log, from: null, to: "address by Tester: why"}]
    resolution: {action: resume, reason: "a person asked for these concerns to be addressed; then get new verdicts"}
    remarks: [{with: address, text: why}]
    concerns: [{member: m0, verdict: pause, severity: null, description: A risk, evidence: ""}]
    help:
      - run: handoff show R
        why: "once the work has changed; if none is needed, give the members your reasons, and record their new verdicts"
        call: {verb: show, target: R, change: {}, blanks: []}
    caption: {headline: The work is with the agent, attention: agent}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: null, earlier: pause}]
      decision: address
      stale: false
      earlier_concerns: [{member: m0, verdict: pause, severity: null, description: A risk, evidence: ""}]
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: address
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person asked for these concerns to be addressed; then get new verdicts

      ## Members

      - m0: named

      ## Verdicts

      - m0: pause (covers nothing)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: pause
      - 2031-01-01T00:00:00Z address by Tester: why

- name: "review: the way to stop-ask, call 5"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 pause (m0); present the concerns, and a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: pause (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: pause
      change: {decision: override, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: override}, {field: log, from: null, to: "override by Tester: why"}]
    resolution: {action: advance, reason: "a person decided: override"}
    remarks: [{with: override, text: why}]
    concerns: [{member: m0, verdict: pause, severity: null, description: A risk, evidence: ""}]
    help: []
    caption: {headline: The agent can move on, attention: agent}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: pause}]
      decision: override
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: override
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person decided: override

      ## Members

      - m0: named

      ## Verdicts

      - m0: pause (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: pause
      - 2031-01-01T00:00:00Z override by Tester: why

- name: "review: the way to stop-ask, call 6"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 pause (m0); present the concerns, and a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: pause (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: pause
      change: {decision: abort, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: abort}, {field: log, from: null, to: "abort by Tester: why"}]
    resolution: {action: blocked, reason: a person decided to abort this work}
    remarks: [{with: abort, text: why}]
    concerns: [{member: m0, verdict: pause, severity: null, description: A risk, evidence: ""}]
    choices:
      - run: "handoff decide R override --if 30d3348er2 --reason <reason>"
        why: go on in spite of this
        call: {verb: decide, target: R, change: {decision: override, if: "30d3348er2", reason: "<reason>"}, blanks: [reason]}
      - run: handoff decide R cancel --if 30d3348er2
        why: "end the review, which then holds nothing"
        call: {verb: decide, target: R, change: {decision: cancel, if: "30d3348er2"}, blanks: []}
    help: []
    caption: {headline: The work is blocked, detail: A person decided to abort this work, attention: person}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: pause}]
      decision: abort
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: abort
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person decided to abort this work

      ## Members

      - m0: named

      ## Verdicts

      - m0: pause (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: pause
      - 2031-01-01T00:00:00Z abort by Tester: why

- name: "review: the way to stop-ask, call 7"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/R.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          about: Work
          chosen_for: "30d3348e707ef464"
          round: 1
          ---

          # Review: R

          ## Outcome

          - 1 pause (m0); present the concerns, and a person decides

          ## Members

          - m0: named

          ## Verdicts

          - m0: pause (covers 30d3348e707ef464)
            - concern: A risk

          ## Log

          - 2031-01-01T00:00:00Z m0: pause
      change: {decision: cancel, reason: why}
  options: {config: "", full: true}
  facts:
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/R.md}}, reply: {value: null}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/R, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: null}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: cancel}, {field: log, from: null, to: "cancel by Tester: why"}]
    resolution: {action: report-and-stop, finished: true, reason: a person cancelled the review}
    remarks: [{with: cancel, text: why}]
    help: []
    caption: {headline: Finished, attention: nobody}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: pause}]
      decision: cancel
      stale: false
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      about: Work
      chosen_for: "30d3348e707ef464"
      round: 2
      decision: cancel
      decision_covers: "30d3348e707ef464"
      ---

      # Review: R

      ## Outcome

      - a person cancelled the review

      ## Members

      - m0: named

      ## Verdicts

      - m0: pause (covers 30d3348e707ef464)
        - concern: A risk

      ## Log

      - 2031-01-01T00:00:00Z m0: pause
      - 2031-01-01T00:00:00Z cancel by Tester: why

- name: "review: the way to stop-ask, call 8"
  request:
    show:
      path: docs/handoffs/reviews/R.md
      text: |
        ---
        review_version: 1
        scope: pre-impl
        mode: full
        verb: execute
        about: Work
        chosen_for: "30d3348e707ef464"
        round: 1
        ---

        # Review: R

        ## Outcome

        - 1 pause (m0); present the concerns, and a person decides

        ## Members

        - m0: named

        ## Verdicts

        - m0: pause (covers 30d3348e707ef464)
          - concern: A risk

        ## Log

        - 2031-01-01T00:00:00Z m0: pause
  options: {config: "", full: true}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/R.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/R-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/R-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: R, kind: review, path: docs/handoffs/reviews/R.md}
    resolution: {action: stop-ask, reason: "1 pause (m0); present the concerns, and a person decides"}
    concerns: [{member: m0, verdict: pause, severity: null, description: A risk, evidence: ""}]
    choices:
      - run: handoff decide R proceed --if 30d3348er1
        why: go on as it is
        call: {verb: decide, target: R, change: {decision: proceed, if: "30d3348er1"}, blanks: []}
      - run: handoff decide R address --if 30d3348er1
        why: have the concerns dealt with first
        call: {verb: decide, target: R, change: {decision: address, if: "30d3348er1"}, blanks: []}
      - run: handoff decide R abort --if 30d3348er1
        why: give the work up
        call: {verb: decide, target: R, change: {decision: abort, if: "30d3348er1"}, blanks: []}
    help: []
    caption: {headline: "The reviewers' verdicts await your decision", detail: "1 pause (m0)", attention: person}
    state:
      scope: pre-impl
      mode: full
      verb: execute
      subject: null
      task: null
      files: []
      base: null
      members: [{name: m0, why: named, verdict: pause}]
      decision: null
      stale: false
