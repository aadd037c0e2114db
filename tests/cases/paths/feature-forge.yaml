- name: "feature-forge: the way to advance, call 1"
  request: {init: {record: {path: docs/handoffs/F.md, text: null}, change: {layers: unit}}}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: branches, args: {}}, reply: {value: [main]}}
    - {question: {name: filesBelow, args: {folder: ".kiro/specs", suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: ".works", suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/checklists, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/plans, suffix: progress.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: openspec/changes, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: plan, suffix: "-Plan.md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: specs, suffix: "/tasks.md"}}, reply: {value: []}}
    - {question: {name: records, args: {folder: docs/handoffs}}, reply: {value: []}}
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: main, remote: origin, defaultBranch: main}}}
    - {question: {name: versions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: ignored, args: {path: docs/handoffs/F.md}}, reply: {value: false}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: record, from: null, to: docs/handoffs/F.md}]
    resolution:
      action: start
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is not started"
    help:
      - {run: git switch -c feature/F, why: "the feature's branch"}
      - run: "git add docs/handoffs/F.md && git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin feature/F, why: share it}
      - {run: git switch -c F-0-plan, why: "the phase's branch"}
      - run: handoff set F --status in_progress --branch F-0-plan --if r1p0
        why: claim the phase
        call: {verb: set, target: F, change: {status: in_progress, branch: F-0-plan, if: r1p0}, blanks: []}
      - {run: "git commit -m 'F start' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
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
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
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

      # F

      ## Plan

      ## Dev Log

- name: "feature-forge: the way to advance, call 2"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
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

          # F

          ## Plan

          ## Dev Log
      change: {status: in_progress, branch: F-0-plan, if: r1p0}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000001, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000001, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000001, remote: c0000001}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c0000001, others: [c0000001]}}, reply: {value: c0000001}}
    - {question: {name: commit, args: {revision: c0000001}}, reply: {value: c0000001}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000001}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000001, tip: c0000001}}, reply: {value: c0000001}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: pullRequestsFrom, args: {branch: F-0-plan}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: not_started, to: in_progress}
      - {field: active_branch, from: null, to: F-0-plan}
      - {field: active_base, from: null, to: c0000001}
    resolution:
      action: resume
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is in progress"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-0-plan, why: once the work is committed}
      - {run: gh pr create --fill -B feature/F -H F-0-plan, why: open the PR}
      - run: "handoff set F --status in_review --pr <pr> --if r1p0"
        why: record the PR
        call: {verb: set, target: F, change: {status: in_review, pr: "<pr>", if: r1p0}, blanks: [pr]}
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-0-plan, why: share it}
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: in_progress
      active_branch: F-0-plan
      active_pr: null
      active_base: c0000001
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: in_progress
      active_branch: F-0-plan
      active_pr: null
      active_base: "c0000001"
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      ---

      # F

      ## Plan

      ## Dev Log

- name: "feature-forge: the way to advance, call 3"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 0
          round: 1
          phase_status: in_progress
          active_branch: F-0-plan
          active_pr: null
          active_base: "c0000001"
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log
      change: {status: in_review, pr: "1", if: r1p0}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000002, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000001"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000001"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000002}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000002, remote: c0000002}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000001, remote: c0000001}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - question: {name: pullRequestsFrom, args: {branch: F-0-plan}}
      reply:
        value:
          - number: 1
            url: "https://forge.test/a/b/pull"
            state: open
            head: F-0-plan
            base: feature/F
            headCommit: c0000002
            mergeCommit: null
    - question: {name: pullRequest, args: {number: 1}}
      reply:
        value:
          number: 1
          url: "https://forge.test/a/b/pull"
          state: open
          head: F-0-plan
          base: feature/F
          headCommit: c0000002
          mergeCommit: null
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_progress, to: in_review}
      - {field: active_pr, from: null, to: "1"}
      - {field: active_head, from: null, to: c0000002}
    resolution:
      action: report-and-stop
      phase: 0
      branch: F-0-plan
      url: "https://forge.test/a/b/pull"
      reason: "PR #1 is open; wait for its merge"
    help:
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-0-plan, why: share it}
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: in_review
      active_branch: F-0-plan
      active_pr: 1
      active_base: c0000001
      active_head: c0000002
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: in_review
      active_branch: F-0-plan
      active_pr: 1
      active_base: "c0000001"
      active_head: "c0000002"
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      ---

      # F

      ## Plan

      ## Dev Log

- name: "feature-forge: the way to advance, call 4"
  request:
    decide:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 0
          round: 1
          phase_status: in_review
          active_branch: F-0-plan
          active_pr: 1
          active_base: "c0000001"
          active_head: "c0000002"
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log
      change: {decision: approve, if: r1p0}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000003, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000001, remote: c0000001}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c0000001}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-0-plan, to: null}
      - {field: active_pr, from: "1", to: null}
      - {field: active_base, from: c0000001, to: null}
      - {field: active_head, from: c0000002, to: null}
      - {field: log, from: null, to: "decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester"}
    resolution: {action: advance, phase: 1, reference: agent-handoff/references/phase-1-tests.md, reason: phase 0 is complete}
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git switch feature/F, why: go there}
      - {run: git pull --ff-only origin feature/F, why: catch up}
      - run: handoff set F --from F-0-plan --if r1p0
        why: latest copy
        call: {verb: set, target: F, change: {from: F-0-plan, if: r1p0}, blanks: []}
      - run: handoff set F --phase 1 --status not_started --if r1p0
        why: move on
        call: {verb: set, target: F, change: {phase: "1", status: not_started, if: r1p0}, blanks: []}
      - {run: "git commit -m 'F phase 1' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester

- name: "feature-forge: the way to advance, call 5"
  request:
    show:
      path: docs/handoffs/F.md
      text: |
        ---
        schema_version: 1
        id: F
        domain: null
        surface: null
        feature_branch: feature/F
        layers: [unit]
        phase: 0
        round: 1
        phase_status: complete
        active_branch: null
        active_pr: null
        active_base: null
        active_head: null
        test_baseline_commit: null
        final_pr: null
        blocked_reason: null
        restarts: 0
        ---

        # F

        ## Plan

        ## Dev Log

        - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000003, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000001, remote: c0000001}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c0000001}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution: {action: advance, phase: 1, reference: agent-handoff/references/phase-1-tests.md, reason: phase 0 is complete}
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git switch feature/F, why: go there}
      - {run: git pull --ff-only origin feature/F, why: catch up}
      - run: handoff set F --from F-0-plan --if r1p0
        why: latest copy
        call: {verb: set, target: F, change: {from: F-0-plan, if: r1p0}, blanks: []}
      - run: handoff set F --phase 1 --status not_started --if r1p0
        why: move on
        call: {verb: set, target: F, change: {phase: "1", status: not_started, if: r1p0}, blanks: []}
      - {run: "git commit -m 'F phase 1' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0

- name: "feature-forge: the way to blocked, call 3"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 0
          round: 1
          phase_status: in_progress
          active_branch: F-0-plan
          active_pr: null
          active_base: "c0000001"
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log
      change: {status: blocked, reason: stuck}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000002, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000001"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: phase_status, from: in_progress, to: blocked}, {field: blocked_reason, from: null, to: stuck}]
    resolution: {action: blocked, phase: 0, reason: "phase 0 (plan) is blocked: stuck"}
    choices:
      - run: handoff decide F restart --if r1p0
        why: redo the phase on a new branch
        call: {verb: decide, target: F, change: {decision: restart, if: r1p0}, blanks: []}
    help: []
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: blocked
      active_branch: F-0-plan
      active_pr: null
      active_base: c0000001
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: stuck
      restarts: 0
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: blocked
      active_branch: F-0-plan
      active_pr: null
      active_base: "c0000001"
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: stuck
      restarts: 0
      ---

      # F

      ## Plan

      ## Dev Log

- name: "feature-forge: the way to blocked, call 4"
  request:
    show:
      path: docs/handoffs/F.md
      text: |
        ---
        schema_version: 1
        id: F
        domain: null
        surface: null
        feature_branch: feature/F
        layers: [unit]
        phase: 0
        round: 1
        phase_status: blocked
        active_branch: F-0-plan
        active_pr: null
        active_base: "c0000001"
        active_head: null
        test_baseline_commit: null
        final_pr: null
        blocked_reason: stuck
        restarts: 0
        ---

        # F

        ## Plan

        ## Dev Log
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000002, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000001"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution: {action: blocked, phase: 0, reason: "phase 0 (plan) is blocked: stuck"}
    choices:
      - run: handoff decide F restart --if r1p0
        why: redo the phase on a new branch
        call: {verb: decide, target: F, change: {decision: restart, if: r1p0}, blanks: []}
    help: []
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: blocked
      active_branch: F-0-plan
      active_pr: null
      active_base: c0000001
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: stuck
      restarts: 0

- name: "feature-forge: the way to finished, call 5"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 0
          round: 1
          phase_status: in_review
          active_branch: F-0-plan
          active_pr: 1
          active_base: "c0000001"
          active_head: "c0000002"
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log
      change: {from: F-0-plan, if: r1p0}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: commit, args: {revision: F-0-plan}}, reply: {value: c0000005}}
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000004, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000004}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000004}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000005, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 0
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
    - {question: {name: mergeBase, args: {tip: HEAD, others: [c0000005]}}, reply: {value: c0000003}}
    - question: {name: fileAt, args: {commit: c0000003, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 0
          round: 1
          phase_status: in_review
          active_branch: F-0-plan
          active_pr: 1
          active_base: "c0000001"
          active_head: "c0000002"
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000004, remote: c0000004}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: record, from: null, to: merged}]
    resolution: {action: advance, phase: 1, reference: agent-handoff/references/phase-1-tests.md, reason: phase 0 is complete}
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git -c 'merge.default=union' pull --no-rebase --no-edit origin feature/F", why: catch up}
      - run: handoff set F --phase 1 --status not_started --if r1p0
        why: move on
        call: {verb: set, target: F, change: {phase: "1", status: not_started, if: r1p0}, blanks: []}
      - {run: "git commit -m 'F phase 1' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester

- name: "feature-forge: the way to finished, call 6"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 0
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      change: {phase: "1", status: not_started, if: r1p0}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000004, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000004}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000004}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000004, remote: c0000004}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase, from: "0", to: "1"}
      - {field: phase_status, from: complete, to: not_started}
      - {field: phases_reached, from: null, to: "0 1"}
    resolution:
      action: start
      phase: 1
      branch: F-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: "phase 1 (tests) is not started"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git -c 'merge.default=union' pull --no-rebase --no-edit origin feature/F", why: catch up}
      - {run: git switch -c F-1-tests, why: "the phase's branch"}
      - run: handoff set F --status in_progress --branch F-1-tests --if r1p1
        why: claim the phase
        call: {verb: set, target: F, change: {status: in_progress, branch: F-1-tests, if: r1p1}, blanks: []}
      - {run: "git commit -m 'F start' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: current}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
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
      phases_reached: [0, 1]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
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
      phases_reached: [0, 1]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester

- name: "feature-forge: the way to finished, call 7"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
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
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      change: {status: in_progress, branch: F-1-tests, if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000006, branch: F-1-tests, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c0000006}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000006}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000006}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: c0000006, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000006, remote: c0000006}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c0000006, others: [c0000006]}}, reply: {value: c0000006}}
    - {question: {name: commit, args: {revision: c0000006}}, reply: {value: c0000006}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000006}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000006, tip: c0000006}}, reply: {value: c0000006}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: pullRequestsFrom, args: {branch: F-1-tests}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: not_started, to: in_progress}
      - {field: active_branch, from: null, to: F-1-tests}
      - {field: active_base, from: null, to: c0000006}
    resolution:
      action: resume
      phase: 1
      branch: F-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: "phase 1 (tests) is in progress"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-1-tests, why: once the work is committed}
      - {run: gh pr create --fill -B feature/F -H F-1-tests, why: open the PR}
      - run: "handoff set F --status in_review --pr <pr> --if r1p1"
        why: record the PR
        call: {verb: set, target: F, change: {status: in_review, pr: "<pr>", if: r1p1}, blanks: [pr]}
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-1-tests, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: current}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: in_progress
      active_branch: F-1-tests
      active_pr: null
      active_base: c0000006
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: in_progress
      active_branch: F-1-tests
      active_pr: null
      active_base: "c0000006"
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester

- name: "feature-forge: the way to finished, call 8"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 1
          round: 1
          phase_status: in_progress
          active_branch: F-1-tests
          active_pr: null
          active_base: "c0000006"
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      change: {status: in_review, pr: "2", if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000007, branch: F-1-tests, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_progress
              active_branch: F-1-tests
              active_pr: null
              active_base: "c0000006"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c0000007}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000006}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_progress
              active_branch: F-1-tests
              active_pr: null
              active_base: "c0000006"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000007}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000006}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: c0000007, remote: c0000007}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000006, remote: c0000006}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - question: {name: pullRequestsFrom, args: {branch: F-1-tests}}
      reply:
        value:
          - number: 2
            url: "https://forge.test/a/b/pull"
            state: open
            head: F-1-tests
            base: feature/F
            headCommit: c0000007
            mergeCommit: null
    - question: {name: fileAt, args: {commit: c0000006, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
    - question: {name: pullRequest, args: {number: 2}}
      reply:
        value:
          number: 2
          url: "https://forge.test/a/b/pull"
          state: open
          head: F-1-tests
          base: feature/F
          headCommit: c0000007
          mergeCommit: null
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_progress, to: in_review}
      - {field: active_pr, from: null, to: "2"}
      - {field: active_head, from: null, to: c0000007}
    resolution:
      action: report-and-stop
      phase: 1
      branch: F-1-tests
      url: "https://forge.test/a/b/pull"
      reason: "PR #2 is open; wait for its merge"
    unverified: "no checks are configured, so nothing shows that the work passes"
    help:
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-1-tests, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: current}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: in_review
      active_branch: F-1-tests
      active_pr: 2
      active_base: c0000006
      active_head: c0000007
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: in_review
      active_branch: F-1-tests
      active_pr: 2
      active_base: "c0000006"
      active_head: "c0000007"
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester

- name: "feature-forge: the way to finished, call 9"
  request:
    decide:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 1
          round: 1
          phase_status: in_review
          active_branch: F-1-tests
          active_pr: 2
          active_base: "c0000006"
          active_head: "c0000007"
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      change: {decision: approve, if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000008, branch: F-1-tests, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000006}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000006}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000006, remote: c0000006}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-2-unit.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c0000006}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-1-tests, to: null}
      - {field: active_pr, from: "2", to: null}
      - {field: active_base, from: c0000006, to: null}
      - {field: active_head, from: c0000007, to: null}
      - {field: log, from: null, to: "decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester"}
    resolution: {action: advance, phase: 2, reference: agent-handoff/references/phase-2-unit.md, reason: phase 1 is complete}
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git switch feature/F, why: go there}
      - {run: git pull --ff-only origin feature/F, why: catch up}
      - run: handoff set F --from F-1-tests --if r1p1
        why: latest copy
        call: {verb: set, target: F, change: {from: F-1-tests, if: r1p1}, blanks: []}
      - run: handoff set F --phase 2 --status not_started --baseline feature/F --if r1p1
        why: move on
        call: {verb: set, target: F, change: {phase: "2", status: not_started, baseline: feature/F, if: r1p1}, blanks: []}
      - {run: "git commit -m 'F phase 2' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester

- name: "feature-forge: the way to finished, call 10"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 1
          round: 1
          phase_status: in_review
          active_branch: F-1-tests
          active_pr: 2
          active_base: "c0000006"
          active_head: "c0000007"
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      change: {from: F-1-tests, if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: commit, args: {revision: F-1-tests}}, reply: {value: c000000a}}
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000009, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000009}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000009}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c000000a, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 1
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
    - {question: {name: mergeBase, args: {tip: HEAD, others: [c000000a]}}, reply: {value: c0000008}}
    - question: {name: fileAt, args: {commit: c0000008, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 1
          round: 1
          phase_status: in_review
          active_branch: F-1-tests
          active_pr: 2
          active_base: "c0000006"
          active_head: "c0000007"
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000009, remote: c0000009}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-2-unit.md"}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: record, from: null, to: merged}]
    resolution: {action: advance, phase: 2, reference: agent-handoff/references/phase-2-unit.md, reason: phase 1 is complete}
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git -c 'merge.default=union' pull --no-rebase --no-edit origin feature/F", why: catch up}
      - run: handoff set F --phase 2 --status not_started --baseline feature/F --if r1p1
        why: move on
        call: {verb: set, target: F, change: {phase: "2", status: not_started, baseline: feature/F, if: r1p1}, blanks: []}
      - {run: "git commit -m 'F phase 2' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 1
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester

- name: "feature-forge: the way to finished, call 11"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 1
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      change: {phase: "2", status: not_started, baseline: feature/F, if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000009, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000009}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000009}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: feature/F}}, reply: {value: c0000009}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-2-unit}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000009, remote: c0000009}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-2-unit.md"}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase, from: "1", to: "2"}
      - {field: phase_status, from: complete, to: not_started}
      - {field: test_baseline_commit, from: null, to: c0000009}
      - {field: phases_reached, from: "0 1", to: "0 1 2"}
    resolution:
      action: start
      phase: 2
      branch: F-2-unit
      reference: agent-handoff/references/phase-2-unit.md
      reason: "phase 2 (unit) is not started"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git -c 'merge.default=union' pull --no-rebase --no-edit origin feature/F", why: catch up}
      - {run: git switch -c F-2-unit, why: "the phase's branch"}
      - run: handoff set F --status in_progress --branch F-2-unit --if r1p2
        why: claim the phase
        call: {verb: set, target: F, change: {status: in_progress, branch: F-2-unit, if: r1p2}, blanks: []}
      - {run: "git commit -m 'F start' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: current}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: not_started
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: not_started
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester

- name: "feature-forge: the way to finished, call 12"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 2
          round: 1
          phase_status: not_started
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      change: {status: in_progress, branch: F-2-unit, if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c000000b, branch: F-2-unit, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000b}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: feature/F, commit: c000000b}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c000000b}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-2-unit}}, reply: {value: {local: c000000b, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c000000b, remote: c000000b}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c000000b, others: [c000000b]}}, reply: {value: c000000b}}
    - {question: {name: commit, args: {revision: c000000b}}, reply: {value: c000000b}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c000000b}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c000000b, tip: c000000b}}, reply: {value: c000000b}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: pullRequestsFrom, args: {branch: F-2-unit}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-2-unit.md"}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: changedPaths, args: {base: c0000009}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c000000b, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: not_started, to: in_progress}
      - {field: active_branch, from: null, to: F-2-unit}
      - {field: active_base, from: null, to: c000000b}
    resolution:
      action: resume
      phase: 2
      branch: F-2-unit
      reference: agent-handoff/references/phase-2-unit.md
      reason: "phase 2 (unit) is in progress"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-2-unit, why: once the work is committed}
      - {run: gh pr create --fill -B feature/F -H F-2-unit, why: open the PR}
      - run: "handoff set F --status in_review --pr <pr> --if r1p2"
        why: record the PR
        call: {verb: set, target: F, change: {status: in_review, pr: "<pr>", if: r1p2}, blanks: [pr]}
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-2-unit, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: current}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: in_progress
      active_branch: F-2-unit
      active_pr: null
      active_base: c000000b
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: in_progress
      active_branch: F-2-unit
      active_pr: null
      active_base: "c000000b"
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester

- name: "feature-forge: the way to finished, call 13"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 2
          round: 1
          phase_status: in_progress
          active_branch: F-2-unit
          active_pr: null
          active_base: "c000000b"
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      change: {status: in_review, pr: "3", if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c000000c, branch: F-2-unit, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_progress
              active_branch: F-2-unit
              active_pr: null
              active_base: "c000000b"
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000c}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: feature/F, commit: c000000b}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_progress
              active_branch: F-2-unit
              active_pr: null
              active_base: "c000000b"
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000c}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c000000b}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-2-unit}}, reply: {value: {local: c000000c, remote: c000000c}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c000000b, remote: c000000b}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - question: {name: pullRequestsFrom, args: {branch: F-2-unit}}
      reply:
        value:
          - number: 3
            url: "https://forge.test/a/b/pull"
            state: open
            head: F-2-unit
            base: feature/F
            headCommit: c000000c
            mergeCommit: null
    - {question: {name: changedPaths, args: {base: c0000009}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c000000b, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
    - question: {name: pullRequest, args: {number: 3}}
      reply:
        value:
          number: 3
          url: "https://forge.test/a/b/pull"
          state: open
          head: F-2-unit
          base: feature/F
          headCommit: c000000c
          mergeCommit: null
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_progress, to: in_review}
      - {field: active_pr, from: null, to: "3"}
      - {field: active_head, from: null, to: c000000c}
    resolution:
      action: report-and-stop
      phase: 2
      branch: F-2-unit
      url: "https://forge.test/a/b/pull"
      reason: "PR #3 is open; wait for its merge"
    unverified: "no checks are configured, so nothing shows that the work passes"
    help:
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-2-unit, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: current}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: in_review
      active_branch: F-2-unit
      active_pr: 3
      active_base: c000000b
      active_head: c000000c
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: in_review
      active_branch: F-2-unit
      active_pr: 3
      active_base: "c000000b"
      active_head: "c000000c"
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester

- name: "feature-forge: the way to finished, call 14"
  request:
    decide:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 2
          round: 1
          phase_status: in_review
          active_branch: F-2-unit
          active_pr: 3
          active_base: "c000000b"
          active_head: "c000000c"
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      change: {decision: approve, if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c000000d, branch: F-2-unit, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: feature/F, commit: c000000b}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c000000b}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c000000b, remote: c000000b}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-4-docs.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c000000b}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-2-unit, to: null}
      - {field: active_pr, from: "3", to: null}
      - {field: active_base, from: c000000b, to: null}
      - {field: active_head, from: c000000c, to: null}
      - {field: log, from: null, to: "decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester"}
    resolution:
      action: advance
      phase: 4
      reference: agent-handoff/references/phase-6-docs.md
      reason: "phase 2 is complete; skipping 3 (e2e) — not in this feature's layers"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git switch feature/F, why: go there}
      - {run: git pull --ff-only origin feature/F, why: catch up}
      - run: handoff set F --from F-2-unit --if r1p2
        why: latest copy
        call: {verb: set, target: F, change: {from: F-2-unit, if: r1p2}, blanks: []}
      - run: handoff set F --phase 4 --status not_started --if r1p2
        why: move on
        call: {verb: set, target: F, change: {phase: "4", status: not_started, if: r1p2}, blanks: []}
      - {run: "git commit -m 'F phase 4' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester

- name: "feature-forge: the way to finished, call 15"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 2
          round: 1
          phase_status: in_review
          active_branch: F-2-unit
          active_pr: 3
          active_base: "c000000b"
          active_head: "c000000c"
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      change: {from: F-2-unit, if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: commit, args: {revision: F-2-unit}}, reply: {value: c000000f}}
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c000000e, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: feature/F, commit: c000000e}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c000000e}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c000000f, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 2
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
    - {question: {name: mergeBase, args: {tip: HEAD, others: [c000000f]}}, reply: {value: c000000d}}
    - question: {name: fileAt, args: {commit: c000000d, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 2
          round: 1
          phase_status: in_review
          active_branch: F-2-unit
          active_pr: 3
          active_base: "c000000b"
          active_head: "c000000c"
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c000000e, remote: c000000e}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-4-docs.md"}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: record, from: null, to: merged}]
    resolution:
      action: advance
      phase: 4
      reference: agent-handoff/references/phase-6-docs.md
      reason: "phase 2 is complete; skipping 3 (e2e) — not in this feature's layers"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git -c 'merge.default=union' pull --no-rebase --no-edit origin feature/F", why: catch up}
      - run: handoff set F --phase 4 --status not_started --if r1p2
        why: move on
        call: {verb: set, target: F, change: {phase: "4", status: not_started, if: r1p2}, blanks: []}
      - {run: "git commit -m 'F phase 4' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 2
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester

- name: "feature-forge: the way to finished, call 16"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 2
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      change: {phase: "4", status: not_started, if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c000000e, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: feature/F, commit: c000000e}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c000000e}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-4-docs}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c000000e, remote: c000000e}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-4-docs.md"}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase, from: "2", to: "4"}
      - {field: phase_status, from: complete, to: not_started}
      - {field: phases_reached, from: "0 1 2", to: "0 1 2 4"}
    resolution:
      action: start
      phase: 4
      branch: F-4-docs
      reference: agent-handoff/references/phase-6-docs.md
      reason: "phase 4 (docs) is not started"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git -c 'merge.default=union' pull --no-rebase --no-edit origin feature/F", why: catch up}
      - {run: git switch -c F-4-docs, why: "the phase's branch"}
      - run: handoff set F --status in_progress --branch F-4-docs --if r1p4
        why: claim the phase
        call: {verb: set, target: F, change: {status: in_progress, branch: F-4-docs, if: r1p4}, blanks: []}
      - {run: "git commit -m 'F start' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: current}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: not_started
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: not_started
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester

- name: "feature-forge: the way to finished, call 17"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 4
          round: 1
          phase_status: not_started
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      change: {status: in_progress, branch: F-4-docs, if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000010, branch: F-4-docs, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-4-docs, commit: c0000010}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000010}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000010}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-4-docs}}, reply: {value: {local: c0000010, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000010, remote: c0000010}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c0000010, others: [c0000010]}}, reply: {value: c0000010}}
    - {question: {name: commit, args: {revision: c0000010}}, reply: {value: c0000010}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000010}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000010, tip: c0000010}}, reply: {value: c0000010}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: pullRequestsFrom, args: {branch: F-4-docs}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-4-docs.md"}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: changedPaths, args: {base: c0000009}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000010, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: not_started, to: in_progress}
      - {field: active_branch, from: null, to: F-4-docs}
      - {field: active_base, from: null, to: c0000010}
    resolution:
      action: resume
      phase: 4
      branch: F-4-docs
      reference: agent-handoff/references/phase-6-docs.md
      reason: "phase 4 (docs) is in progress"
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-4-docs, why: once the work is committed}
      - {run: gh pr create --fill -B feature/F -H F-4-docs, why: open the PR}
      - run: "handoff set F --status in_review --pr <pr> --if r1p4"
        why: record the PR
        call: {verb: set, target: F, change: {status: in_review, pr: "<pr>", if: r1p4}, blanks: [pr]}
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-4-docs, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: current}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: in_progress
      active_branch: F-4-docs
      active_pr: null
      active_base: c0000010
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: in_progress
      active_branch: F-4-docs
      active_pr: null
      active_base: "c0000010"
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester

- name: "feature-forge: the way to finished, call 18"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 4
          round: 1
          phase_status: in_progress
          active_branch: F-4-docs
          active_pr: null
          active_base: "c0000010"
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      change: {status: in_review, pr: "4", if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000011, branch: F-4-docs, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_progress
              active_branch: F-4-docs
              active_pr: null
              active_base: "c0000010"
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-4-docs, commit: c0000011}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000010}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_progress
              active_branch: F-4-docs
              active_pr: null
              active_base: "c0000010"
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: F-4-docs, commit: c0000011}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000010}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-4-docs}}, reply: {value: {local: c0000011, remote: c0000011}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000010, remote: c0000010}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - question: {name: pullRequestsFrom, args: {branch: F-4-docs}}
      reply:
        value:
          - number: 4
            url: "https://forge.test/a/b/pull"
            state: open
            head: F-4-docs
            base: feature/F
            headCommit: c0000011
            mergeCommit: null
    - {question: {name: changedPaths, args: {base: c0000009}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000010, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
    - question: {name: pullRequest, args: {number: 4}}
      reply:
        value:
          number: 4
          url: "https://forge.test/a/b/pull"
          state: open
          head: F-4-docs
          base: feature/F
          headCommit: c0000011
          mergeCommit: null
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_progress, to: in_review}
      - {field: active_pr, from: null, to: "4"}
      - {field: active_head, from: null, to: c0000011}
    resolution:
      action: report-and-stop
      phase: 4
      branch: F-4-docs
      url: "https://forge.test/a/b/pull"
      reason: "PR #4 is open; wait for its merge"
    unverified: "no checks are configured, so nothing shows that the work passes"
    help:
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-4-docs, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: current}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: in_review
      active_branch: F-4-docs
      active_pr: 4
      active_base: c0000010
      active_head: c0000011
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: in_review
      active_branch: F-4-docs
      active_pr: 4
      active_base: "c0000010"
      active_head: "c0000011"
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester

- name: "feature-forge: the way to finished, call 19"
  request:
    decide:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 4
          round: 1
          phase_status: in_review
          active_branch: F-4-docs
          active_pr: 4
          active_base: "c0000010"
          active_head: "c0000011"
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      change: {decision: approve, if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000012, branch: F-4-docs, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_review
              active_branch: F-4-docs
              active_pr: 4
              active_base: "c0000010"
              active_head: "c0000011"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-4-docs, commit: c0000012}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000010}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_review
              active_branch: F-4-docs
              active_pr: 4
              active_base: "c0000010"
              active_head: "c0000011"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: F-4-docs, commit: c0000012}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000010}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000010, remote: c0000010}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: pullRequestsFrom, args: {branch: feature/F}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: c0000010}}, reply: {value: c0000010}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000010}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question: {name: commitsBeyond, args: {tip: c0000010, others: [c0000000]}}
      reply:
        value:
          - {id: c0000010, parents: [c000000e], paths: [docs/handoffs/F.md]}
          - {id: c000000e, parents: [c000000b, c000000d], paths: []}
          - {id: c000000d, parents: [c000000c], paths: [docs/handoffs/F.md]}
          - {id: c000000c, parents: [c000000b], paths: [docs/handoffs/F.md]}
          - {id: c000000b, parents: [c0000009], paths: [docs/handoffs/F.md]}
          - {id: c0000009, parents: [c0000006, c0000008], paths: []}
          - {id: c0000008, parents: [c0000007], paths: [docs/handoffs/F.md]}
          - {id: c0000007, parents: [c0000006], paths: [docs/handoffs/F.md]}
          - {id: c0000006, parents: [c0000004], paths: [docs/handoffs/F.md]}
          - {id: c0000004, parents: [c0000001, c0000003], paths: []}
          - {id: c0000003, parents: [c0000002], paths: [docs/handoffs/F.md]}
          - {id: c0000002, parents: [c0000001], paths: [docs/handoffs/F.md]}
          - {id: c0000001, parents: [c0000000], paths: [docs/handoffs/F.md]}
    - {question: {name: mergeBase, args: {tip: c0000010, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: reflog, args: {branch: feature/F}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: obstacles, args: {revision: c0000010}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-4-docs, to: null}
      - {field: active_pr, from: "4", to: null}
      - {field: active_base, from: c0000010, to: null}
      - {field: active_head, from: c0000011, to: null}
      - {field: log, from: null, to: "decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester"}
    resolution: {action: start, branch: feature/F, reason: "every phase has ended; open the final PR into main"}
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git switch feature/F, why: go there}
      - {run: git pull --ff-only origin feature/F, why: catch up}
      - run: handoff set F --from F-4-docs --if r1p4
        why: latest copy
        call: {verb: set, target: F, change: {from: F-4-docs, if: r1p4}, blanks: []}
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
      - {run: gh pr create --fill -B main -H feature/F, why: the final PR}
      - run: "handoff set F --final-pr <pr> --if r1p4"
        why: record the PR
        call: {verb: set, target: F, change: {final_pr: "<pr>", if: r1p4}, blanks: [final_pr]}
      - {run: "git commit -m 'F final' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: complete}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester

- name: "feature-forge: the way to finished, call 20"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 4
          round: 1
          phase_status: in_review
          active_branch: F-4-docs
          active_pr: 4
          active_base: "c0000010"
          active_head: "c0000011"
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      change: {from: F-4-docs, if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: commit, args: {revision: F-4-docs}}, reply: {value: c0000014}}
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000013, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
            tips: [{remote: null, branch: F-4-docs, commit: c0000014}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_review
              active_branch: F-4-docs
              active_pr: 4
              active_base: "c0000010"
              active_head: "c0000011"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000013}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_review
              active_branch: F-4-docs
              active_pr: 4
              active_base: "c0000010"
              active_head: "c0000011"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: F-4-docs, commit: c0000012}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_review
              active_branch: F-4-docs
              active_pr: 4
              active_base: "c0000010"
              active_head: "c0000011"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000013}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000014, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 4
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
    - {question: {name: mergeBase, args: {tip: HEAD, others: [c0000014]}}, reply: {value: c0000012}}
    - question: {name: fileAt, args: {commit: c0000012, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 4
          round: 1
          phase_status: in_review
          active_branch: F-4-docs
          active_pr: 4
          active_base: "c0000010"
          active_head: "c0000011"
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000013, remote: c0000013}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: pullRequestsFrom, args: {branch: feature/F}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: c0000013}}, reply: {value: c0000013}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000013}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question: {name: commitsBeyond, args: {tip: c0000013, others: [c0000000]}}
      reply:
        value:
          - {id: c0000013, parents: [c0000010, c0000012], paths: []}
          - {id: c0000012, parents: [c0000011], paths: [docs/handoffs/F.md]}
          - {id: c0000011, parents: [c0000010], paths: [docs/handoffs/F.md]}
          - {id: c0000010, parents: [c000000e], paths: [docs/handoffs/F.md]}
          - {id: c000000e, parents: [c000000b, c000000d], paths: []}
          - {id: c000000d, parents: [c000000c], paths: [docs/handoffs/F.md]}
          - {id: c000000c, parents: [c000000b], paths: [docs/handoffs/F.md]}
          - {id: c000000b, parents: [c0000009], paths: [docs/handoffs/F.md]}
          - {id: c0000009, parents: [c0000006, c0000008], paths: []}
          - {id: c0000008, parents: [c0000007], paths: [docs/handoffs/F.md]}
          - {id: c0000007, parents: [c0000006], paths: [docs/handoffs/F.md]}
          - {id: c0000006, parents: [c0000004], paths: [docs/handoffs/F.md]}
          - {id: c0000004, parents: [c0000001, c0000003], paths: []}
          - {id: c0000003, parents: [c0000002], paths: [docs/handoffs/F.md]}
          - {id: c0000002, parents: [c0000001], paths: [docs/handoffs/F.md]}
          - {id: c0000001, parents: [c0000000], paths: [docs/handoffs/F.md]}
    - {question: {name: mergeBase, args: {tip: c0000013, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: reflog, args: {branch: feature/F}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: record, from: null, to: merged}]
    resolution: {action: start, branch: feature/F, reason: "every phase has ended; open the final PR into main"}
    help:
      - {run: "git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git -c 'merge.default=union' pull --no-rebase --no-edit origin feature/F", why: catch up}
      - {run: git push -u origin feature/F, why: share it}
      - {run: gh pr create --fill -B main -H feature/F, why: the final PR}
      - run: "handoff set F --final-pr <pr> --if r1p4"
        why: record the PR
        call: {verb: set, target: F, change: {final_pr: "<pr>", if: r1p4}, blanks: [final_pr]}
      - {run: "git commit -m 'F final' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: complete}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester

- name: "feature-forge: the way to finished, call 21"
  request:
    set:
      record:
        path: docs/handoffs/F.md
        text: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          phase: 4
          round: 1
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000009"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
      change: {final_pr: "5", if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000015, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
            tips: [{remote: null, branch: F-4-docs, commit: c0000014}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000015}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_review
              active_branch: F-4-docs
              active_pr: 4
              active_base: "c0000010"
              active_head: "c0000011"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: F-4-docs, commit: c0000012}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000015}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000015, remote: c0000015}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - question: {name: pullRequestsFrom, args: {branch: feature/F}}
      reply:
        value:
          - number: 5
            url: "https://forge.test/a/b/pull"
            state: open
            head: feature/F
            base: main
            headCommit: c0000015
            mergeCommit: null
    - question: {name: pullRequest, args: {number: 5}}
      reply:
        value:
          number: 5
          url: "https://forge.test/a/b/pull"
          state: open
          head: feature/F
          base: main
          headCommit: c0000015
          mergeCommit: null
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: final_pr, from: null, to: "5"}]
    resolution: {action: report-and-stop, url: "https://forge.test/a/b/pull", reason: "the final PR #5 is open; wait for its merge"}
    help:
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: complete}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: 5
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
    text: |
      ---
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000009"
      final_pr: 5
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester

- name: "feature-forge: the way to finished, call 22"
  request:
    show:
      path: docs/handoffs/F.md
      text: |
        ---
        schema_version: 1
        id: F
        domain: null
        surface: null
        feature_branch: feature/F
        layers: [unit]
        phase: 4
        round: 1
        phase_status: complete
        active_branch: null
        active_pr: null
        active_base: null
        active_head: null
        test_baseline_commit: "c0000009"
        final_pr: 5
        blocked_reason: null
        restarts: 0
        phases_reached: [0, 1, 2, 4]
        ---

        # F

        ## Plan

        ## Dev Log

        - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
        - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
        - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
        - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000016, branch: feature/F, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000005}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: null, branch: F-1-tests, commit: c000000a}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: null, branch: F-2-unit, commit: c000000f}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
            tips: [{remote: null, branch: F-4-docs, commit: c0000014}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: 5
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000016}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 1
              round: 1
              phase_status: in_review
              active_branch: F-1-tests
              active_pr: 2
              active_base: "c0000006"
              active_head: "c0000007"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
            tips: [{remote: origin, branch: F-1-tests, commit: c0000008}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 2
              round: 1
              phase_status: in_review
              active_branch: F-2-unit
              active_pr: 3
              active_base: "c000000b"
              active_head: "c000000c"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
            tips: [{remote: origin, branch: F-2-unit, commit: c000000d}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: in_review
              active_branch: F-4-docs
              active_pr: 4
              active_base: "c0000010"
              active_head: "c0000011"
              test_baseline_commit: "c0000009"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
            tips: [{remote: origin, branch: F-4-docs, commit: c0000012}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 4
              round: 1
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000009"
              final_pr: 5
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, active_pr 1, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, active_pr 2, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, active_pr 3, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, active_pr 4, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000016}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: contains, args: {tip: c0000014, commit: c0000016}}, reply: {value: false}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000016, remote: c0000016}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - question: {name: pullRequest, args: {number: 5}}
      reply:
        value:
          number: 5
          url: "https://forge.test/a/b/pull"
          state: merged
          head: feature/F
          base: main
          headCommit: c0000016
          mergeCommit: c0000017
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution: {action: report-and-stop, url: "https://forge.test/a/b/pull", finished: true, reason: "the final PR #5 is merged"}
    help: []
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: complete}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 4
      round: 1
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: c0000009
      final_pr: 5
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]

- name: "feature-forge: the way to report-and-stop, call 4"
  request:
    show:
      path: docs/handoffs/F.md
      text: |
        ---
        schema_version: 1
        id: F
        domain: null
        surface: null
        feature_branch: feature/F
        layers: [unit]
        phase: 0
        round: 1
        phase_status: in_review
        active_branch: F-0-plan
        active_pr: 1
        active_base: "c0000001"
        active_head: "c0000002"
        test_baseline_commit: null
        final_pr: null
        blocked_reason: null
        restarts: 0
        ---

        # F

        ## Plan

        ## Dev Log
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000003, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000003, remote: c0000003}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000001, remote: c0000001}}}
    - question: {name: pullRequest, args: {number: 1}}
      reply:
        value:
          number: 1
          url: "https://forge.test/a/b/pull"
          state: open
          head: F-0-plan
          base: feature/F
          headCommit: c0000003
          mergeCommit: null
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution:
      action: report-and-stop
      phase: 0
      branch: F-0-plan
      url: "https://forge.test/a/b/pull"
      reason: "PR #1 is open; wait for its merge"
    help: []
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: in_review
      active_branch: F-0-plan
      active_pr: 1
      active_base: c0000001
      active_head: c0000002
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0

- name: "feature-forge: the way to resume, call 3"
  request:
    show:
      path: docs/handoffs/F.md
      text: |
        ---
        schema_version: 1
        id: F
        domain: null
        surface: null
        feature_branch: feature/F
        layers: [unit]
        phase: 0
        round: 1
        phase_status: in_progress
        active_branch: F-0-plan
        active_pr: null
        active_base: "c0000001"
        active_head: null
        test_baseline_commit: null
        final_pr: null
        blocked_reason: null
        restarts: 0
        ---

        # F

        ## Plan

        ## Dev Log
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000002, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000001"
              active_head: null
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000002, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000001, remote: c0000001}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-0-plan}}, reply: {value: []}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: commit, args: {revision: c0000001}}, reply: {value: c0000001}}
    - {question: {name: commit, args: {revision: c0000002}}, reply: {value: c0000002}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000002}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000001, tip: c0000002}}, reply: {value: c0000001}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question: {name: commitsBeyond, args: {tip: c0000002, others: [c0000001, c0000000]}}
      reply: {value: [{id: c0000002, parents: [c0000001], paths: [docs/handoffs/F.md]}]}
    - {question: {name: mergeBase, args: {tip: c0000002, others: [c0000001]}}, reply: {value: c0000001}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution:
      action: resume
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is in progress"
    help:
      - {run: git push -u origin F-0-plan, why: once the work is committed}
      - {run: gh pr create --fill -B feature/F -H F-0-plan, why: open the PR}
      - run: "handoff set F --status in_review --pr <pr> --if r1p0"
        why: record the PR
        call: {verb: set, target: F, change: {status: in_review, pr: "<pr>", if: r1p0}, blanks: [pr]}
      - {run: "git commit -m 'F review' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-0-plan, why: share it}
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: in_progress
      active_branch: F-0-plan
      active_pr: null
      active_base: c0000001
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0

- name: "feature-forge: the way to start, call 2"
  request:
    show:
      path: docs/handoffs/F.md
      text: |
        ---
        schema_version: 1
        id: F
        domain: null
        surface: null
        feature_branch: feature/F
        layers: [unit]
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

        # F

        ## Plan

        ## Dev Log
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: main, remote: origin, defaultBranch: main}}}
    - {question: {name: versions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: ignored, args: {path: docs/handoffs/F.md}}, reply: {value: false}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution:
      action: start
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is not started"
    help:
      - {run: git switch -c feature/F, why: "the feature's branch"}
      - run: "git add docs/handoffs/F.md && git commit -m 'F record' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin feature/F, why: share it}
      - {run: git switch -c F-0-plan, why: "the phase's branch"}
      - run: handoff set F --status in_progress --branch F-0-plan --if r1p0
        why: claim the phase
        call: {verb: set, target: F, change: {status: in_progress, branch: F-0-plan, if: r1p0}, blanks: []}
      - {run: "git commit -m 'F start' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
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

- name: "feature-forge: the way to stop-ask, call 4"
  request:
    show:
      path: docs/handoffs/F.md
      text: |
        ---
        schema_version: 1
        id: F
        domain: null
        surface: null
        feature_branch: feature/F
        layers: [unit]
        phase: 0
        round: 1
        phase_status: in_review
        active_branch: F-0-plan
        active_pr: 1
        active_base: "c0000001"
        active_head: "c0000002"
        test_baseline_commit: null
        final_pr: null
        blocked_reason: null
        restarts: 0
        ---

        # F

        ## Plan

        ## Dev Log
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000003, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - question: {name: versions, args: {path: docs/handoffs/F.md}}
      reply:
        value:
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: null, branch: feature/F, commit: c0000001}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              phase: 0
              round: 1
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: 1
              active_base: "c0000001"
              active_head: "c0000002"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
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

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: feature/F, commit: c0000001}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000003, remote: c0000003}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000001, remote: c0000001}}}
    - question: {name: pullRequest, args: {number: 1}}
      reply:
        value:
          number: 1
          url: "https://forge.test/a/b/pull"
          state: merged
          head: F-0-plan
          base: feature/F
          headCommit: c0000003
          mergeCommit: c0000004
    - {question: {name: contains, args: {tip: c0000001, commit: c0000003}}, reply: {value: false}}
    - {question: {name: contains, args: {tip: c0000003, commit: c0000001}}, reply: {value: true}}
    - question: {name: commitsBeyond, args: {tip: c0000003, others: [c0000001]}}
      reply:
        value:
          - {id: c0000003, parents: [c0000002], paths: [docs/handoffs/F.md]}
          - {id: c0000002, parents: [c0000001], paths: [docs/handoffs/F.md]}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution: {action: stop-ask, phase: 0, branch: F-0-plan, reason: "PR #1 changes only records, and those end no phase"}
    choices:
      - run: "handoff set F --pr <pr> --if r1p0"
        why: name another PR
        call: {verb: set, target: F, change: {pr: "<pr>", if: r1p0}, blanks: [pr]}
      - run: handoff decide F approve --if r1p0
        why: end the phase unverified
        call: {verb: decide, target: F, change: {decision: approve, if: r1p0}, blanks: []}
      - run: handoff decide F restart --if r1p0
        why: redo the phase on a new branch
        call: {verb: decide, target: F, change: {decision: restart, if: r1p0}, blanks: []}
    help: []
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    state:
      schema_version: 1
      id: F
      domain: null
      surface: null
      feature_branch: feature/F
      layers: [unit]
      phase: 0
      round: 1
      phase_status: in_review
      active_branch: F-0-plan
      active_pr: 1
      active_base: c0000001
      active_head: c0000002
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
