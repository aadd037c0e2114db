- name: "review checkEdit: any"
  request:
    checkEdit:
      record:
        path: docs/handoffs/reviews/check.md
        text: |
          ---
          review_version: 1
          scope: pre-commit
          mode: full
          verb: execute
          base: "91162106154d78b952e1ecedb46147a3a9449e7b"
          chosen_for: "66fcc44258363465"
          round: 1
          ---

          # Review: check

          ## Outcome

          - 1 stop (qa); halted until a person overrides it

          ## Members

          - qa: named

          ## Verdicts

          - qa: stop (covers 66fcc44258363465)
            - concern: A secret

          ## Log

          - 2026-12-28T23:50:15Z qa: stop
      edited: |
        ---
        review_version: 1
        scope: pre-commit
        mode: full
        verb: execute
        base: "91162106154d78b952e1ecedb46147a3a9449e7b"
        chosen_for: "66fcc44258363465"
        round: 1
        ---

        # Review: check

        Written on a Friday.

        ## Outcome

        - 1 stop (qa); halted until a person overrides it

        ## Members

        - qa: named

        ## Verdicts

        - qa: stop (covers 66fcc44258363465)
          - concern: A secret

        ## Log

        - 2026-12-28T23:50:15Z qa: stop
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts: []
  answer: {checked: 1, issues: []}

- name: "review decide: rule reason-missing"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/r.md
        text: |
          ---
          review_version: 1
          scope: pre-commit
          mode: full
          verb: execute
          base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"
          chosen_for: "e50b73b58df365c4"
          round: 1
          ---

          # Review: r

          ## Outcome

          - 1 stop (ada), 1 continue; halted until a person overrides it

          ## Members

          - ada: named
          - bob: named

          ## Verdicts

          - ada: stop (covers e50b73b58df365c4)
            - blocking: Leak
              - evidence: a.js:1
          - bob: continue (covers e50b73b58df365c4)

          ## Log

          - 2026-12-28T23:53:34Z ada: stop; bob: continue
      change: {decision: override}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - question: {name: changedPaths, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"}}
      reply:
        value:
          - {path: a.js, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: docs/handoffs/reviews/r.md, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: readFile, args: {path: docs/handoffs/reviews/r.md}}, reply: {value: null}}
    - question: {name: changedSince, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940", paths: [a.js]}}
      reply: {value: [{path: a.js, blob: "5626abf0f72e58d7a153368ba57db4c673c0e171", added: 1, removed: 0}]}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/r.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/r-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/r-Plan.md}}, reply: {value: false}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/reviews/r.md
        line: 1
        column: 1
        severity: error
        rule: reason-missing
        message: "an override needs --reason, since it sets the reviewers aside"
    help: [{run: handoff show r, why: see where the work stands, call: {verb: show, target: r, change: {}, blanks: []}}]

- name: "review init: any"
  request: {init: {record: {path: docs/handoffs/reviews/x.md, text: null}, change: {kind: review, mode: full}}}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts: []
  answer: {error: "a review needs --scope: pre-impl, file-group, pre-commit, aggregate", code: usage, issues: [], help: []}

- name: "review inspect: any"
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
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: work
              active_base: "11ae647028df193861bac1f1ab032d96396cf2e1"
              phase_tasks: plan/20310203-040506-auth-Plan.md
              ---

              ## Dev Log
          - path: docs/handoffs/reviews/20310203-040506-auth/r.md
            text: |
              ---
              review_version: 1
              scope: pre-impl
              mode: advisory
              verb: execute
              for: plan/20310203-040506-auth-Plan.md
              passes: 0
              chosen_for: "22234c95c75ebb1b"
              round: 1
              ---

              # Review: r

              ## Outcome

              - 1 of 1 members owe a verdict

              ## Members

              - ada: named

              ## Log
  options: {full: false, shell: {launcher: [handoff], root: ""}}
  facts: [{question: {name: readFile, args: {path: plan/20310203-040506-auth-Plan.md}}, reply: {value: null}}]
  answer:
    checked: 2
    issues:
      - file: docs/handoffs/PAY-1.md
        line: 1
        column: 1
        severity: error
        rule: link-dangling
        message: "the phase's tasks are in plan/20310203-040506-auth-Plan.md, which does not exist; link another with --tasks, or `--clear tasks`"
      - file: docs/handoffs/reviews/20310203-040506-auth/r.md
        line: 1
        column: 1
        severity: error
        rule: link-dangling
        message: "the review is for plan/20310203-040506-auth-Plan.md, which does not exist"

- name: "review set: action blocked"
  request:
    set:
      record:
        path: docs/handoffs/reviews/check.md
        text: |
          ---
          review_version: 1
          scope: pre-commit
          mode: full
          verb: execute
          base: "91162106154d78b952e1ecedb46147a3a9449e7b"
          chosen_for: "66fcc44258363465"
          round: 1
          ---

          # Review: check

          ## Outcome

          - 1 of 1 members owe a verdict

          ## Members

          - qa: named

          ## Log
      change: {verdict: {cabinet_member: qa, verdict: stop, concerns: [{description: A secret}]}}
  options: {config: null, shell: {root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts:
    - question: {name: changedPaths, args: {base: "91162106154d78b952e1ecedb46147a3a9449e7b"}}
      reply:
        value:
          - {path: auth.js, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: docs/handoffs/reviews/check.md, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: readFile, args: {path: docs/handoffs/reviews/check.md}}, reply: {value: null}}
    - question: {name: changedSince, args: {base: "91162106154d78b952e1ecedb46147a3a9449e7b", paths: [auth.js]}}
      reply: {value: [{path: auth.js, blob: d97c5eada5d8c52079031eef0107a4430a9617c5, added: 1, removed: 0}]}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:50:15Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/check.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/check-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/check-Plan.md}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/check.md}}, reply: {value: null}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/check, suffix: ".md"}}, reply: {value: []}}
  answer:
    record: {id: check, kind: review, path: docs/handoffs/reviews/check.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "qa: stop"}]
    resolution: {action: blocked, reason: "1 stop (qa); halted until a person decides"}
    concerns: [{member: qa, verdict: stop, severity: null, description: A secret, evidence: ""}]
    choices:
      - run: "handoff decide check override --if 66fcc442r1 --reason <reason>"
        why: go on in spite of this
        call: {verb: decide, target: check, change: {decision: override, if: "66fcc442r1", reason: "<reason>"}, blanks: [reason]}
      - run: handoff decide check address --if 66fcc442r1
        why: have the concerns dealt with first
        call: {verb: decide, target: check, change: {decision: address, if: "66fcc442r1"}, blanks: []}
      - run: handoff decide check abort --if 66fcc442r1
        why: give the work up
        call: {verb: decide, target: check, change: {decision: abort, if: "66fcc442r1"}, blanks: []}
    help: []
    text: |
      ---
      review_version: 1
      scope: pre-commit
      mode: full
      verb: execute
      base: "91162106154d78b952e1ecedb46147a3a9449e7b"
      chosen_for: "66fcc44258363465"
      round: 1
      exact: "0b38f9cfe3ee5515"
      ---

      # Review: check

      ## Outcome

      - 1 stop (qa); halted until a person decides

      ## Members

      - qa: named

      ## Verdicts

      - qa: stop (covers 66fcc44258363465)
        - concern: A secret

      ## Log

      - 2026-12-28T23:50:15Z qa: stop

- name: "review set: action stop-ask"
  request:
    set:
      record:
        path: docs/handoffs/reviews/r.md
        text: |
          ---
          review_version: 1
          scope: pre-commit
          mode: full
          verb: execute
          base: "f23e6db01746272073659f190829175d0e878d69"
          chosen_for: "e50b73b58df365c4"
          round: 1
          ---

          # Review: r

          ## Outcome

          - 2 continue; go on

          ## Members

          - ada: named
          - bob: named

          ## Verdicts

          - ada: continue (covers e50b73b58df365c4)
          - bob: continue (covers e50b73b58df365c4)

          ## Log

          - 2026-12-28T23:53:39Z ada: continue; bob: continue
      change: {failures: "[{\"name\": \"none\"}, \"[unit] new\"]"}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - question: {name: changedPaths, args: {base: f23e6db01746272073659f190829175d0e878d69}}
      reply:
        value:
          - {path: a.js, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: docs/handoffs/reviews/r.md, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: readFile, args: {path: docs/handoffs/reviews/r.md}}, reply: {value: null}}
    - question: {name: changedSince, args: {base: f23e6db01746272073659f190829175d0e878d69, paths: [a.js]}}
      reply: {value: [{path: a.js, blob: "5626abf0f72e58d7a153368ba57db4c673c0e171", added: 1, removed: 0}]}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:53:39Z"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/r.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/r-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/r-Plan.md}}, reply: {value: false}}
  answer:
    record: {id: r, kind: review, path: docs/handoffs/reviews/r.md}
    changed: true
    uncommitted: true
    changes: [{field: log, from: null, to: "failures: 2"}]
    resolution: {action: stop-ask, reason: "there is no baseline, so new failures cannot be told from old ones"}
    choices:
      - run: "handoff set r --baseline-failures <file>"
        why: what failed before this work
        call: {verb: set, target: r, change: {baseline_failures: "<file>"}, blanks: [baseline_failures]}
      - run: handoff decide r abort --if e50b73b5r1
        why: give the work up
        call: {verb: decide, target: r, change: {decision: abort, if: e50b73b5r1}, blanks: []}
    help: []
    text: |
      ---
      review_version: 1
      scope: pre-commit
      mode: full
      verb: execute
      base: "f23e6db01746272073659f190829175d0e878d69"
      chosen_for: "e50b73b58df365c4"
      round: 1
      failures_cover: "e50b73b58df365c4"
      lists_given: ["61823d50"]
      ---

      # Review: r

      ## Outcome

      - there is no baseline, so new failures cannot be told from old ones

      ## Members

      - ada: named
      - bob: named

      ## Verdicts

      - ada: continue (covers e50b73b58df365c4)
      - bob: continue (covers e50b73b58df365c4)

      ## Failures Now

      <!-- prettier-ignore -->
      - \none
      - \[unit] new

      ## Log

      - 2026-12-28T23:53:39Z ada: continue; bob: continue
      - 2026-12-28T23:53:39Z failures: 2

- name: "review set: rule invalid-verdict"
  request:
    set:
      record:
        path: docs/handoffs/reviews/r.md
        text: |
          ---
          review_version: 1
          scope: pre-commit
          mode: full
          verb: execute
          base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"
          chosen_for: "e50b73b58df365c4"
          round: 1
          ---

          # Review: r

          ## Outcome

          - 1 stop (ada), 1 continue; halted until a person overrides it

          ## Members

          - ada: named
          - bob: named

          ## Verdicts

          - ada: stop (covers e50b73b58df365c4)
            - blocking: Leak
              - evidence: a.js:1
          - bob: continue (covers e50b73b58df365c4)

          ## Log

          - 2026-12-28T23:53:34Z ada: stop; bob: continue
      change: {verdict: "[{\"cabinet_member\":\"ada\",\"verdict\":\"stop\",\"concerns\":[]}]", member: bob}
  options:
    config: null
    full: false
    dryRun: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
  facts:
    - question: {name: changedPaths, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"}}
      reply:
        value:
          - {path: a.js, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: docs/handoffs/reviews/r.md, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: readFile, args: {path: docs/handoffs/reviews/r.md}}, reply: {value: null}}
    - question: {name: changedSince, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940", paths: [a.js]}}
      reply: {value: [{path: a.js, blob: "5626abf0f72e58d7a153368ba57db4c673c0e171", added: 1, removed: 0}]}
    - {question: {name: fileExists, args: {path: docs/handoffs/r.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/r-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/r-Plan.md}}, reply: {value: false}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/reviews/r.md
        line: 1
        column: 1
        severity: error
        rule: invalid-verdict
        message: "cabinet_member: this is not bob, whom --member names"
    help: [{run: handoff show r, why: see where the work stands, call: {verb: show, target: r, change: {}, blanks: []}}]

- name: "review show: action advance"
  repository: {branch: main, committed: true}
  request:
    show:
      path: docs/handoffs/reviews/early.md
      text: |
        ---
        review_version: 1
        scope: pre-impl
        mode: full
        verb: execute
        plan: p.md
        files: [a.js]
        chosen_for: "a55cbae5096ee3a1"
        round: 1
        ---

        # Review: early

        ## Outcome

        - 1 continue; go on

        ## Members

        - qa: standing mandate for execute

        ## Verdicts

        - qa: continue (covers a55cbae5096ee3a1)

        ## Log

        - 2026-12-28T23:53:32Z qa: continue
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/early.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/early-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/early-Plan.md}}, reply: {value: false}}
    - {question: {name: readFile, args: {path: p.md}}, reply: {value: "A plan\n"}}
  answer:
    record: {id: early, kind: review, path: docs/handoffs/reviews/early.md}
    resolution: {action: advance, reason: "1 continue; go on"}
    help: []

- name: "review show: action resume"
  request:
    show:
      path: docs/handoffs/reviews/r.md
      text: |
        ---
        review_version: 1
        scope: pre-commit
        mode: full
        verb: execute
        base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"
        chosen_for: "4c186f1595d66fbd"
        round: 2
        decision: address
        decision_covers: "4c186f1595d66fbd"
        ---

        # Review: r

        ## Outcome

        - a person asked for these concerns to be addressed; then get new verdicts

        ## Members

        - ada: named
        - bob: named

        ## Verdicts

        - ada: pause (covers nothing)
          - advisory: Naming
            - evidence: a.js:1
        - bob: continue (covers 4c186f1595d66fbd)

        ## Log

        - 2026-12-28T23:53:34Z ada: stop; bob: continue
        - 2026-12-28T23:53:35Z override by Tester <tester@example.test>: Known
        - 2026-12-28T23:53:36Z ada: pause; bob: continue
        - 2026-12-28T23:53:37Z address by Tester <tester@example.test>
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - question: {name: changedPaths, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"}}
      reply:
        value:
          - {path: a.js, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: docs/handoffs/reviews/r.md, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: fileExists, args: {path: docs/handoffs/r.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/r-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/r-Plan.md}}, reply: {value: false}}
    - {question: {name: readFile, args: {path: docs/handoffs/reviews/r.md}}, reply: {value: null}}
    - question: {name: changedSince, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940", paths: [a.js]}}
      reply: {value: [{path: a.js, blob: f719efd430d52bcfc8566a43b2eb655688d38871, added: 1, removed: 0}]}
  answer:
    record: {id: r, kind: review, path: docs/handoffs/reviews/r.md}
    resolution: {action: resume, reason: "a person asked for these concerns to be addressed; then get new verdicts"}
    remarks: [{with: override, text: Known}]
    concerns: [{member: ada, verdict: pause, severity: advisory, description: Naming, evidence: "a.js:1"}]
    help:
      - run: handoff show r
        why: "once the work has changed; if none is needed, give the members your reasons, and record their new verdicts"
        call: {verb: show, target: r, change: {}, blanks: []}

- name: "review show: callback diffSince"
  request:
    show:
      path: docs/handoffs/reviews/r.md
      text: |
        ---
        review_version: 1
        scope: pre-commit
        mode: full
        verb: execute
        base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"
        chosen_for: "e50b73b58df365c4"
        round: 1
        decision: override
        decision_covers: "e50b73b58df365c4"
        ---

        # Review: r

        ## Outcome

        - a person decided: override

        ## Members

        - ada: named
        - bob: named

        ## Verdicts

        - ada: stop (covers e50b73b58df365c4)
          - blocking: Leak
            - evidence: a.js:1
        - bob: continue (covers e50b73b58df365c4)

        ## Log

        - 2026-12-28T23:53:34Z ada: stop; bob: continue
        - 2026-12-28T23:53:35Z override by Tester <tester@example.test>: Known
  options:
    config: null
    full: true
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - question: {name: changedPaths, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"}}
      reply:
        value:
          - {path: a.js, change: added, isTracked: false, isStaged: false, isRepository: false}
          - {path: docs/handoffs/reviews/r.md, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: fileExists, args: {path: docs/handoffs/r.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/r-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/r-Plan.md}}, reply: {value: false}}
    - {question: {name: readFile, args: {path: docs/handoffs/reviews/r.md}}, reply: {value: null}}
    - question: {name: changedSince, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940", paths: [a.js]}}
      reply: {value: [{path: a.js, blob: f719efd430d52bcfc8566a43b2eb655688d38871, added: 1, removed: 0}]}
    - {question: {name: filesBelow, args: {folder: ".claude/skills", suffix: "/SKILL.md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: ".claude/cabinet/directives-project.yaml"}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: ".claude/skills/_index.json"}}, reply: {value: null}}
    - question: {name: diffSince, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940", paths: [a.js]}}
      reply:
        value: |
          diff --git a/a.js b/a.js
          new file mode 100644
          index 0000000..f719efd
          --- /dev/null
          +++ b/a.js
          @@ -0,0 +1 @@
          +two
    - {question: {name: fileExists, args: {path: ".claude/cabinet/_briefing.md"}}, reply: {value: false}}
    - {question: {name: fileAt, args: {commit: "18fe8f848048e2ca8bc3f0fe7695a263c0503940", path: a.js}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: a.js}}, reply: {value: null}}
    - question: {name: history, args: {base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940", tip: HEAD, direct: true, authors: null}}
      reply: {value: []}
  answer:
    record: {id: r, kind: review, path: docs/handoffs/reviews/r.md}
    resolution: {action: start, reason: "the review is stale, since what it saw has changed: 2 of 2 members owe a verdict"}
    remarks: [{with: override, text: Known}]
    steps: [{kind: review, member: ada, text: named}, {kind: review, member: bob, text: named}]
    help:
      - run: "handoff set r --if 74caefebr1 --verdict <file>"
        why: "record what they return, one or all; - reads stdin"
        call: {verb: set, target: r, change: {if: "74caefebr1", verdict: "<file>"}, blanks: [verdict]}
    caption: {headline: The reviewers are next, detail: "2 of 2 members owe a verdict", attention: agent}
    briefs:
      members: [{member: ada, skill: null, briefing: [], directive: null}, {member: bob, skill: null, briefing: [], directive: null}]
      instruction: "Review the diff as a whole, for faults that show only together. Weigh each earlier concern again. Return one JSON object that fits the schema."
      material:
        files: [a.js]
        plan_path: null
        plan: null
        diff: |
          diff --git a/a.js b/a.js
          new file mode 100644
          index 0000000..f719efd
          --- /dev/null
          +++ b/a.js
          @@ -0,0 +1 @@
          +two
      earlier_concerns: [{member: ada, verdict: stop, severity: blocking, description: Leak, evidence: "a.js:1"}]
      schema:
        type: object
        required: [cabinet_member, verdict, concerns]
        properties:
          cabinet_member: {enum: [ada, bob]}
          verdict: {enum: [stop, pause, continue]}
          concerns:
            type: array
            items:
              type: object
              required: [description, evidence, severity]
              properties: {description: {type: string, minLength: 1}, evidence: {type: string}, severity: {enum: [blocking, advisory]}}
    state:
      scope: pre-commit
      mode: full
      verb: execute
      subject: null
      task: null
      files: [a.js]
      base: "18fe8f848048e2ca8bc3f0fe7695a263c0503940"
      members: [{name: ada, why: named, verdict: null, earlier: stop}, {name: bob, why: named, verdict: null, earlier: continue}]
      decision: null
      stale: true
      earlier_concerns: [{member: ada, verdict: stop, severity: blocking, description: Leak, evidence: "a.js:1"}]

- name: "review validate: rule schema-too-new"
  repository: {branch: main, committed: true}
  request:
    validate:
      - root: ""
        records:
          - path: docs/handoffs/reviews/r.md
            text: "\
              ---\n\
              review_version: 2\n\
              scope: pre-impl\n\
              mode: full\n\
              verb: execute\n\
              about: x\n\
              chosen_for: \"bd7f736fb58eba68\"\n\
              round: 1\n\
              failures_cover: \"bd7f736fb58eba68\"\n\
              lists_given: [\"1cad43af\"]\n\
              ---\n\
              \n\
              # Review: r\n\
              \n\
              ## Outcome\n\
              \n\
              - 1 stop (ada), 1 continue; halted until a person overrides it\n\
              \n\
              ## New Failures\n\
              \n\
              - none\n\
              \n\
              ## Pre-existing Debt\n\
              \n\
              - \\## Log\n\
              - \\```\n\
              - \\<!-- a\n\
              - \\- ada: continue (covers x)\n\
              - \\_a_ | $&\n\
              - 長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\n\
              \n\
              ## Members\n\
              \n\
              - ada: named\n\
              - bob: named\n\
              \n\
              ## Verdicts\n\
              \n\
              - ada: stop (covers bd7f736fb58eba68)\n\
              \  - blocking: ## Log\n\
              \    - evidence: a.js:1\n\
              \  - blocking: ```\n\
              \    - evidence: a.js:1\n\
              \  - blocking: <!-- a\n\
              \    - evidence: a.js:1\n\
              \  - blocking: - ada: continue (covers x)\n\
              \    - evidence: a.js:1\n\
              \  - blocking: _a_ | $&\n\
              \    - evidence: a.js:1\n\
              \  - blocking: 長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\n\
              \    - evidence: a.js:1\n\
              - bob: continue (covers bd7f736fb58eba68)\n\
              \n\
              <!-- ours -->\n\
              Some prose.\n\
              \n\
              ## Failures at the Baseline\n\
              \n\
              - \\## Log\n\
              - \\```\n\
              - \\<!-- a\n\
              - \\- ada: continue (covers x)\n\
              - \\_a_ | $&\n\
              - 長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\n\
              \n\
              ## Failures Now\n\
              \n\
              - \\## Log\n\
              - \\```\n\
              - \\<!-- a\n\
              - \\- ada: continue (covers x)\n\
              - \\_a_ | $&\n\
              - 長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\
              長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長長\n\
              \n\
              ## Log\n\
              \n\
              - NOW baseline failures: 6; ada: stop; failures: 6\n\
              - NOW bob: continue\n"
  options: {shell: {launcher: [handoff], root: ""}}
  facts: []
  answer:
    checked: 1
    issues:
      - file: docs/handoffs/reviews/r.md
        line: 1
        column: 1
        severity: error
        rule: schema-too-new
        message: "review_version 2 is newer than this release reads (1); upgrade agent-handoff"

- name: "review show: action plan"
  repository: {branch: main, committed: true}
  request: {show: {path: docs/handoffs/reviews/early.md, text: null}}
  options: {shell: {launcher: [handoff], root: ""}, references: "../node_modules/agent-handoff/pkg/references"}
  facts:
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
  answer:
    record: {id: early, kind: review, path: docs/handoffs/reviews/early.md}
    resolution: {action: plan, reason: there is no record at docs/handoffs/reviews/early.md}
    help:
      - run: "handoff init early --kind review --scope <scope> --mode <mode>"
        why: create the review
        call: {verb: init, target: early, change: {kind: review, scope: "<scope>", mode: "<mode>"}, blanks: [scope, mode]}

- name: "review decide: action report-and-stop"
  request:
    decide:
      record:
        path: docs/handoffs/reviews/early.md
        text: |
          ---
          review_version: 1
          scope: pre-impl
          mode: full
          verb: execute
          plan: p.md
          files: [a.js]
          chosen_for: "a55cbae5096ee3a1"
          round: 1
          ---

          # Review: early

          ## Outcome

          - 1 continue; go on

          ## Members

          - qa: standing mandate for execute

          ## Verdicts

          - qa: continue (covers a55cbae5096ee3a1)

          ## Log

          - 2026-12-28T23:53:32Z qa: continue
      change: {decision: cancel}
  options:
    config: null
    full: false
    shell: {launcher: [handoff], root: ""}
    references: "../node_modules/agent-handoff/pkg/references"
    resume: false
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/early.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: docs/plans/early-progress.md}}, reply: {value: false}}
    - {question: {name: fileExists, args: {path: plan/early-Plan.md}}, reply: {value: false}}
    - {question: {name: readFile, args: {path: p.md}}, reply: {value: "A plan\n"}}
    - {question: {name: now, args: {}}, reply: {value: "2026-12-28T23:53:21Z"}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: fileAt, args: {commit: HEAD, path: docs/handoffs/reviews/early.md}}, reply: {value: null}}
    - {question: {name: changedPaths, args: {base: null}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/early, suffix: ".md"}}, reply: {value: []}}
  answer:
    record: {id: early, kind: review, path: docs/handoffs/reviews/early.md}
    changed: true
    uncommitted: true
    changes: [{field: decision, from: null, to: cancel}, {field: log, from: null, to: "cancel by Tester <tester@example.test>"}]
    resolution: {action: report-and-stop, finished: true, reason: a person cancelled the review}
    help: []
    text: |
      ---
      review_version: 1
      scope: pre-impl
      mode: full
      verb: execute
      plan: p.md
      files: [a.js]
      chosen_for: "a55cbae5096ee3a1"
      round: 2
      decision: cancel
      decision_covers: "a55cbae5096ee3a1"
      ---

      # Review: early

      ## Outcome

      - a person cancelled the review

      ## Members

      - qa: standing mandate for execute

      ## Verdicts

      - qa: continue (covers a55cbae5096ee3a1)

      ## Log

      - 2026-12-28T23:53:32Z qa: continue
      - 2026-12-28T23:53:21Z cancel by Tester <tester@example.test>
