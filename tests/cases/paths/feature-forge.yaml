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
    - {question: {name: commit, args: {revision: HEAD}}, reply: {value: c0000000}}
    - {question: {name: obstacles, args: {revision: c0000000}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes: [{field: record, from: null, to: docs/handoffs/F.md}]
    resolution:
      action: start
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is not started"
    help:
      - {run: "git branch feature/F && git push -u origin feature/F", why: "the feature's branch"}
      - {run: git switch -c F-0-plan feature/F, why: "the phase's branch"}
      - run: handoff set F --status in_progress --branch F-0-plan --if r1p0
        why: claim the phase
        call: {verb: set, target: F, change: {status: in_progress, branch: F-0-plan, if: r1p0}, blanks: []}
      - run: "git add docs/handoffs/F.md && git commit -m 'chore: start phase 0 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
    caption: {headline: Phase 0 is next, attention: agent}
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

          # F

          ## Plan

          ## Dev Log
      change: {status: in_progress, branch: F-0-plan, if: r1p0}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-0-plan, remote: origin, defaultBranch: main}}}
    - {question: {name: versions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c0000000, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-0-plan}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
    - {question: {name: ignored, args: {path: docs/handoffs/F.md}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: not_started, to: in_progress}
      - {field: active_branch, from: null, to: F-0-plan}
      - {field: active_base, from: null, to: c0000000}
    resolution:
      action: resume
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is in progress"
    help:
      - run: "git add docs/handoffs/F.md && git commit -m 'chore: start phase 0 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - run: handoff set F --status in_review --if r1p0
        why: once the work is committed
        call: {verb: set, target: F, change: {status: in_review, if: r1p0}, blanks: []}
      - {run: "git commit -m 'chore: hand over phase 0 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-0-plan, why: share it}
      - {run: gh pr create --fill -B feature/F -H F-0-plan --repo forge.test/a/b, why: open the PR}
    caption: {headline: Phase 0 is with the agent, attention: agent}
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
      active_base: c0000000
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
      round: 1
      phase: 0
      phase_status: in_progress
      active_branch: F-0-plan
      active_pr: null
      active_base: "c0000000"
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
          round: 1
          phase: 0
          phase_status: in_progress
          active_branch: F-0-plan
          active_pr: null
          active_base: "c0000000"
          active_head: null
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          ---

          # F

          ## Plan

          ## Dev Log
      change: {status: in_review, if: r1p0}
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
              round: 1
              phase: 0
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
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
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000001, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-0-plan}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: commit, args: {revision: c0000001}}, reply: {value: c0000001}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000001}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question: {name: commitsBeyond, args: {tip: c0000001, others: [c0000000]}}
      reply: {value: [{id: c0000001, parents: [c0000000], paths: [docs/handoffs/F.md]}]}
    - {question: {name: mergeBase, args: {tip: c0000001, others: [c0000000]}}, reply: {value: c0000000}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: phase_status, from: in_progress, to: in_review}, {field: active_head, from: null, to: c0000001}]
    resolution: {action: report-and-stop, phase: 0, branch: F-0-plan, reason: the branch has no work of its own to merge}
    choices:
      - run: handoff decide F approve --if r1p0
        why: end the phase with nothing merged
        call: {verb: decide, target: F, change: {decision: approve, if: r1p0}, blanks: []}
      - run: "handoff decide F changes --reason <reason> --if r1p0"
        why: send it back to the agent
        call: {verb: decide, target: F, change: {decision: changes, reason: "<reason>", if: r1p0}, blanks: [reason]}
    help:
      - {run: "git commit -m 'chore: hand over phase 0 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-0-plan, why: share it}
      - {run: git fetch origin, why: so that show can see a merge}
    caption: {headline: Phase 0 has nothing to merge, attention: person}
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
      active_pr: null
      active_base: c0000000
      active_head: c0000001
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
      round: 1
      phase: 0
      phase_status: in_review
      active_branch: F-0-plan
      active_pr: null
      active_base: "c0000000"
      active_head: "c0000001"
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
          round: 1
          phase: 0
          phase_status: in_review
          active_branch: F-0-plan
          active_pr: null
          active_base: "c0000000"
          active_head: "c0000001"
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
              round: 1
              phase: 0
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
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
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000001, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-0-plan}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: commit, args: {revision: c0000001}}, reply: {value: c0000001}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000001}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question: {name: commitsBeyond, args: {tip: c0000001, others: [c0000000]}}
      reply: {value: [{id: c0000001, parents: [c0000000], paths: [docs/handoffs/F.md]}]}
    - {question: {name: mergeBase, args: {tip: c0000001, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c0000000}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-0-plan, to: null}
      - {field: active_base, from: c0000000, to: null}
      - {field: active_head, from: c0000001, to: null}
      - {field: log, from: null, to: "decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester"}
    resolution:
      action: advance
      phase: 1
      branch: F-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: phase 0 is complete
    help:
      - {run: "git commit -m 'chore: save F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git fetch origin && git switch -c F-1-tests --no-track origin/feature/F", why: "the phase's branch"}
      - run: handoff set F --from F-0-plan --if r1p0
        why: bring the record along
        call: {verb: set, target: F, change: {from: F-0-plan, if: r1p0}, blanks: []}
      - run: handoff set F --phase 1 --status in_progress --branch F-1-tests --if r1p0
        why: "move on, and claim the phase"
        call: {verb: set, target: F, change: {phase: "1", status: in_progress, branch: F-1-tests, if: r1p0}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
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
      round: 1
      phase: 0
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

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester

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
        round: 1
        phase: 0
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

        - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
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
              round: 1
              phase: 0
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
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
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c0000000}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution:
      action: advance
      phase: 1
      branch: F-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: phase 0 is complete
    help:
      - {run: "git commit -m 'chore: save F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: "git fetch origin && git switch -c F-1-tests --no-track origin/feature/F", why: "the phase's branch"}
      - run: handoff set F --from F-0-plan --if r1p0
        why: bring the record along
        call: {verb: set, target: F, change: {from: F-0-plan, if: r1p0}, blanks: []}
      - run: handoff set F --phase 1 --status in_progress --branch F-1-tests --if r1p0
        why: "move on, and claim the phase"
        call: {verb: set, target: F, change: {phase: "1", status: in_progress, branch: F-1-tests, if: r1p0}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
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
          round: 1
          phase: 0
          phase_status: in_progress
          active_branch: F-0-plan
          active_pr: null
          active_base: "c0000000"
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
              round: 1
              phase: 0
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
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
    help: [{run: "git commit -m 'chore: block F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}]
    caption: {headline: Phase 0 is blocked, detail: "Phase 0 (plan) is blocked: stuck", attention: person}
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
      active_base: c0000000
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
      round: 1
      phase: 0
      phase_status: blocked
      active_branch: F-0-plan
      active_pr: null
      active_base: "c0000000"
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
        round: 1
        phase: 0
        phase_status: blocked
        active_branch: F-0-plan
        active_pr: null
        active_base: "c0000000"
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
              round: 1
              phase: 0
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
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
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution: {action: blocked, phase: 0, reason: "phase 0 (plan) is blocked: stuck"}
    choices:
      - run: handoff decide F restart --if r1p0
        why: redo the phase on a new branch
        call: {verb: decide, target: F, change: {decision: restart, if: r1p0}, blanks: []}
    help: [{run: "git commit -m 'chore: block F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}]
    caption: {headline: Phase 0 is blocked, detail: "Phase 0 (plan) is blocked: stuck", attention: person}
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
      active_base: c0000000
      active_head: null
      test_baseline_commit: null
      final_pr: null
      blocked_reason: stuck
      restarts: 0

- name: "feature-forge: the way to finished, call 5"
  request: {set: {record: {path: docs/handoffs/F.md, text: null}, change: {from: F-0-plan, if: r1p0}}}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: commit, args: {revision: F-0-plan}}, reply: {value: c0000002}}
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-1-tests, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000002, path: docs/handoffs/F.md}}
      reply:
        value: |
          ---
          schema_version: 1
          id: F
          domain: null
          surface: null
          feature_branch: feature/F
          layers: [unit]
          round: 1
          phase: 0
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

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
    - {question: {name: mergeBase, args: {tip: HEAD, others: [c0000002]}}, reply: {value: c0000000}}
    - {question: {name: fileAt, args: {commit: c0000000, path: docs/handoffs/F.md}}, reply: {value: null}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes: [{field: record, from: null, to: merged}]
    resolution:
      action: advance
      phase: 1
      branch: F-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: phase 0 is complete
    help:
      - run: handoff set F --phase 1 --status in_progress --branch F-1-tests --if r1p0
        why: "move on, and claim the phase"
        call: {verb: set, target: F, change: {phase: "1", status: in_progress, branch: F-1-tests, if: r1p0}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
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
      round: 1
      phase: 0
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

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester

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
          round: 1
          phase: 0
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

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      change: {phase: "1", status: in_progress, branch: F-1-tests, if: r1p0}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-1-tests, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c0000000, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-1-tests}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-1-tests.md"}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes:
      - {field: phase, from: "0", to: "1"}
      - {field: phase_status, from: complete, to: in_progress}
      - {field: active_branch, from: null, to: F-1-tests}
      - {field: active_base, from: null, to: c0000000}
      - {field: phases_reached, from: null, to: "0 1"}
    resolution:
      action: resume
      phase: 1
      branch: F-1-tests
      reference: agent-handoff/references/phase-1-tests.md
      reason: "phase 1 (tests) is in progress"
    help:
      - run: handoff set F --status in_review --if r1p1
        why: once the work is committed
        call: {verb: set, target: F, change: {status: in_review, if: r1p1}, blanks: []}
      - run: "git add -f docs/handoffs/F.md && git commit -m 'chore: hand over phase 1 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin F-1-tests, why: share it}
      - {run: gh pr create --fill -B feature/F -H F-1-tests --repo forge.test/a/b, why: open the PR}
    caption: {headline: Phase 1 is with the agent, attention: agent}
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
      active_base: c0000000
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
      round: 1
      phase: 1
      phase_status: in_progress
      active_branch: F-1-tests
      active_pr: null
      active_base: "c0000000"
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

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester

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
          round: 1
          phase: 1
          phase_status: in_progress
          active_branch: F-1-tests
          active_pr: null
          active_base: "c0000000"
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

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      change: {status: in_review, if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-1-tests, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000000, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-1-tests}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: phase_status, from: in_progress, to: in_review}, {field: active_head, from: null, to: c0000000}]
    resolution: {action: report-and-stop, phase: 1, branch: F-1-tests, reason: the branch has no work of its own to merge}
    unverified: "no checks are configured, so nothing shows that the work passes"
    choices:
      - run: handoff decide F approve --if r1p1
        why: end the phase with nothing merged
        call: {verb: decide, target: F, change: {decision: approve, if: r1p1}, blanks: []}
      - run: "handoff decide F changes --reason <reason> --if r1p1"
        why: send it back to the agent
        call: {verb: decide, target: F, change: {decision: changes, reason: "<reason>", if: r1p1}, blanks: [reason]}
    help:
      - run: "git add -f docs/handoffs/F.md && git commit -m 'chore: hand over phase 1 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin F-1-tests, why: share it}
      - {run: git fetch origin, why: so that show can see a merge}
    caption: {headline: Phase 1 has nothing to merge, attention: person}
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
      active_pr: null
      active_base: c0000000
      active_head: c0000000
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
      round: 1
      phase: 1
      phase_status: in_review
      active_branch: F-1-tests
      active_pr: null
      active_base: "c0000000"
      active_head: "c0000000"
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester

- name: "feature-forge: the way to finished, call 8"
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
          round: 1
          phase: 1
          phase_status: in_review
          active_branch: F-1-tests
          active_pr: null
          active_base: "c0000000"
          active_head: "c0000000"
          test_baseline_commit: null
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      change: {decision: approve, if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-1-tests, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-1-tests}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-1-tests}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: mergeBase, args: {tip: c0000000, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: branch, args: {name: F-2-unit}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-2-unit.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c0000000}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-1-tests, to: null}
      - {field: active_base, from: c0000000, to: null}
      - {field: active_head, from: c0000000, to: null}
      - {field: log, from: null, to: "decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester"}
    resolution:
      action: advance
      phase: 2
      branch: F-2-unit
      reference: agent-handoff/references/phase-2-unit.md
      reason: phase 1 is complete
    help:
      - {run: "git fetch origin && git switch -c F-2-unit --no-track origin/feature/F", why: "the phase's branch"}
      - run: handoff set F --phase 2 --status in_progress --branch F-2-unit --baseline F-2-unit --if r1p1
        why: "move on, and claim the phase"
        call: {verb: set, target: F, change: {phase: "2", status: in_progress, branch: F-2-unit, baseline: F-2-unit, if: r1p1}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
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
      round: 1
      phase: 1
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

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester

- name: "feature-forge: the way to finished, call 9"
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
          round: 1
          phase: 1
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

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      change: {phase: "2", status: in_progress, branch: F-2-unit, baseline: F-2-unit, if: r1p1}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-2-unit, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-2-unit}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: commit, args: {revision: F-2-unit}}, reply: {value: c0000000}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c0000000, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-2-unit}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-2-unit.md"}}, reply: {value: false}}
    - {question: {name: changedPaths, args: {base: c0000000}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000000, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes:
      - {field: phase, from: "1", to: "2"}
      - {field: phase_status, from: complete, to: in_progress}
      - {field: active_branch, from: null, to: F-2-unit}
      - {field: active_base, from: null, to: c0000000}
      - {field: test_baseline_commit, from: null, to: c0000000}
      - {field: phases_reached, from: "0 1", to: "0 1 2"}
    resolution:
      action: resume
      phase: 2
      branch: F-2-unit
      reference: agent-handoff/references/phase-2-unit.md
      reason: "phase 2 (unit) is in progress"
    help:
      - run: handoff set F --status in_review --if r1p2
        why: once the work is committed
        call: {verb: set, target: F, change: {status: in_review, if: r1p2}, blanks: []}
      - run: "git add -f docs/handoffs/F.md && git commit -m 'chore: hand over phase 2 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin F-2-unit, why: share it}
      - {run: gh pr create --fill -B feature/F -H F-2-unit --repo forge.test/a/b, why: open the PR}
    caption: {headline: Phase 2 is with the agent, attention: agent}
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
      active_base: c0000000
      active_head: null
      test_baseline_commit: c0000000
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
      round: 1
      phase: 2
      phase_status: in_progress
      active_branch: F-2-unit
      active_pr: null
      active_base: "c0000000"
      active_head: null
      test_baseline_commit: "c0000000"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester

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
          round: 1
          phase: 2
          phase_status: in_progress
          active_branch: F-2-unit
          active_pr: null
          active_base: "c0000000"
          active_head: null
          test_baseline_commit: "c0000000"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      change: {status: in_review, if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-2-unit, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-2-unit}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: c0000000}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000000, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-2-unit}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: phase_status, from: in_progress, to: in_review}, {field: active_head, from: null, to: c0000000}]
    resolution: {action: report-and-stop, phase: 2, branch: F-2-unit, reason: the branch has no work of its own to merge}
    unverified: "no checks are configured, so nothing shows that the work passes"
    choices:
      - run: handoff decide F approve --if r1p2
        why: end the phase with nothing merged
        call: {verb: decide, target: F, change: {decision: approve, if: r1p2}, blanks: []}
      - run: "handoff decide F changes --reason <reason> --if r1p2"
        why: send it back to the agent
        call: {verb: decide, target: F, change: {decision: changes, reason: "<reason>", if: r1p2}, blanks: [reason]}
    help:
      - run: "git add -f docs/handoffs/F.md && git commit -m 'chore: hand over phase 2 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin F-2-unit, why: share it}
      - {run: git fetch origin, why: so that show can see a merge}
    caption: {headline: Phase 2 has nothing to merge, attention: person}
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
      active_pr: null
      active_base: c0000000
      active_head: c0000000
      test_baseline_commit: c0000000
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
      round: 1
      phase: 2
      phase_status: in_review
      active_branch: F-2-unit
      active_pr: null
      active_base: "c0000000"
      active_head: "c0000000"
      test_baseline_commit: "c0000000"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester

- name: "feature-forge: the way to finished, call 11"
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
          round: 1
          phase: 2
          phase_status: in_review
          active_branch: F-2-unit
          active_pr: null
          active_base: "c0000000"
          active_head: "c0000000"
          test_baseline_commit: "c0000000"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      change: {decision: approve, if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-2-unit, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-2-unit}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-2-unit}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: mergeBase, args: {tip: c0000000, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: branch, args: {name: F-4-docs}}, reply: {value: {local: null, remote: null}}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-4-docs.md"}}, reply: {value: false}}
    - {question: {name: obstacles, args: {revision: c0000000}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-2-unit, to: null}
      - {field: active_base, from: c0000000, to: null}
      - {field: active_head, from: c0000000, to: null}
      - {field: log, from: null, to: "decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester"}
    resolution:
      action: advance
      phase: 4
      branch: F-4-docs
      reference: agent-handoff/references/phase-6-docs.md
      reason: "phase 2 is complete; skipping 3 (e2e) — not in this feature's layers"
    help:
      - {run: "git fetch origin && git switch -c F-4-docs --no-track origin/feature/F", why: "the phase's branch"}
      - run: handoff set F --phase 4 --status in_progress --branch F-4-docs --if r1p2
        why: "move on, and claim the phase"
        call: {verb: set, target: F, change: {phase: "4", status: in_progress, branch: F-4-docs, if: r1p2}, blanks: []}
    caption: {headline: The agent can move on, attention: agent}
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
      test_baseline_commit: c0000000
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
      round: 1
      phase: 2
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000000"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester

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
          round: 1
          phase: 2
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000000"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
      change: {phase: "4", status: in_progress, branch: F-4-docs, if: r1p2}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-4-docs, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-4-docs}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: mergeBase, args: {tip: c0000000, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-4-docs}}, reply: {value: []}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-4-docs.md"}}, reply: {value: false}}
    - {question: {name: changedPaths, args: {base: c0000000}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000000, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes:
      - {field: phase, from: "2", to: "4"}
      - {field: phase_status, from: complete, to: in_progress}
      - {field: active_branch, from: null, to: F-4-docs}
      - {field: active_base, from: null, to: c0000000}
      - {field: phases_reached, from: "0 1 2", to: "0 1 2 4"}
    resolution:
      action: resume
      phase: 4
      branch: F-4-docs
      reference: agent-handoff/references/phase-6-docs.md
      reason: "phase 4 (docs) is in progress"
    help:
      - run: handoff set F --status in_review --if r1p4
        why: once the work is committed
        call: {verb: set, target: F, change: {status: in_review, if: r1p4}, blanks: []}
      - run: "git add -f docs/handoffs/F.md && git commit -m 'chore: hand over phase 4 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin F-4-docs, why: share it}
      - {run: gh pr create --fill -B feature/F -H F-4-docs --repo forge.test/a/b, why: open the PR}
    caption: {headline: Phase 4 is with the agent, attention: agent}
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
      active_base: c0000000
      active_head: null
      test_baseline_commit: c0000000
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
      round: 1
      phase: 4
      phase_status: in_progress
      active_branch: F-4-docs
      active_pr: null
      active_base: "c0000000"
      active_head: null
      test_baseline_commit: "c0000000"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester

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
          round: 1
          phase: 4
          phase_status: in_progress
          active_branch: F-4-docs
          active_pr: null
          active_base: "c0000000"
          active_head: null
          test_baseline_commit: "c0000000"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
      change: {status: in_review, if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-4-docs, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-4-docs}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: changedPaths, args: {base: c0000000}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: c0000000, path: ".handoff.yaml"}}
      reply: {value: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]"}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-4-docs}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: phase_status, from: in_progress, to: in_review}, {field: active_head, from: null, to: c0000000}]
    resolution: {action: report-and-stop, phase: 4, branch: F-4-docs, reason: the branch has no work of its own to merge}
    unverified: "no checks are configured, so nothing shows that the work passes"
    choices:
      - run: handoff decide F approve --if r1p4
        why: end the phase with nothing merged
        call: {verb: decide, target: F, change: {decision: approve, if: r1p4}, blanks: []}
      - run: "handoff decide F changes --reason <reason> --if r1p4"
        why: send it back to the agent
        call: {verb: decide, target: F, change: {decision: changes, reason: "<reason>", if: r1p4}, blanks: [reason]}
    help:
      - run: "git add -f docs/handoffs/F.md && git commit -m 'chore: hand over phase 4 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin F-4-docs, why: share it}
      - {run: git fetch origin, why: so that show can see a merge}
    caption: {headline: Phase 4 has nothing to merge, attention: person}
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
      active_pr: null
      active_base: c0000000
      active_head: c0000000
      test_baseline_commit: c0000000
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
      round: 1
      phase: 4
      phase_status: in_review
      active_branch: F-4-docs
      active_pr: null
      active_base: "c0000000"
      active_head: "c0000000"
      test_baseline_commit: "c0000000"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester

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
          round: 1
          phase: 4
          phase_status: in_review
          active_branch: F-4-docs
          active_pr: null
          active_base: "c0000000"
          active_head: "c0000000"
          test_baseline_commit: "c0000000"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
      change: {decision: approve, if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000000, branch: F-4-docs, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-4-docs}}, reply: {value: {local: c0000000, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-4-docs}}, reply: {value: []}}
    - {question: {name: user, args: {}}, reply: {value: Tester}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000000}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - {question: {name: mergeBase, args: {tip: c0000000, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: pullRequestsFrom, args: {branch: feature/F}}, reply: {value: []}}
    - {question: {name: reflog, args: {branch: feature/F}}, reply: {value: []}}
    - {question: {name: obstacles, args: {revision: c0000000}}, reply: {value: []}}
    - {question: {name: contains, args: {tip: c0000000, commit: c0000000}}, reply: {value: true}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000002, remote: null}}}
    - {question: {name: changedBeyond, args: {tip: c0000002, others: [c0000000, c0000000]}}, reply: {value: [docs/handoffs/F.md]}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    uncommitted: true
    changes:
      - {field: phase_status, from: in_review, to: complete}
      - {field: active_branch, from: F-4-docs, to: null}
      - {field: active_base, from: c0000000, to: null}
      - {field: active_head, from: c0000000, to: null}
      - {field: log, from: null, to: "decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester"}
    resolution: {action: start, branch: feature/F, reason: "every phase has ended; open the final PR into main"}
    help:
      - {run: git switch feature/F, why: go there}
      - {run: git pull --ff-only origin feature/F, why: catch up}
      - run: "git add -f docs/handoffs/F.md && git commit -m 'chore: save F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
      - {run: git push -u origin feature/F, why: share it}
      - {run: gh pr create --fill -B main -H feature/F --repo forge.test/a/b, why: the final PR}
      - run: "handoff set F --final-pr <pr> --if r1p4"
        why: hand it over
        call: {verb: set, target: F, change: {final_pr: "<pr>", if: r1p4}, blanks: [final_pr]}
      - {run: "git commit -m 'chore: hand over F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
      - {run: git branch -D F-0-plan, why: merged}
    caption: {headline: The work is next, attention: agent}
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
      test_baseline_commit: c0000000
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
      round: 1
      phase: 4
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000000"
      final_pr: null
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester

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
          round: 1
          phase: 4
          phase_status: complete
          active_branch: null
          active_pr: null
          active_base: null
          active_head: null
          test_baseline_commit: "c0000000"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2, 4]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
          - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester
      change: {final_pr: "1", if: r1p4}
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: repository, args: {}}, reply: {value: {head: c0000003, branch: feature/F, remote: origin, defaultBranch: main}}}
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
              round: 1
              phase: 0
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
            tips: [{remote: null, branch: F-0-plan, commit: c0000002}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              round: 1
              phase: 4
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000000"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000003}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              round: 1
              phase: 4
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000000"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000003}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000003, remote: c0000003}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - question: {name: pullRequestsFrom, args: {branch: feature/F}}
      reply:
        value:
          - number: 1
            url: "https://forge.test/a/b/pull"
            state: open
            head: feature/F
            base: main
            headCommit: c0000003
            mergeCommit: null
    - question: {name: pullRequest, args: {number: 1}}
      reply:
        value:
          number: 1
          url: "https://forge.test/a/b/pull"
          state: open
          head: feature/F
          base: main
          headCommit: c0000003
          mergeCommit: null
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    changed: true
    changes: [{field: final_pr, from: null, to: "1"}]
    resolution: {action: report-and-stop, url: "https://forge.test/a/b/pull", reason: "the final PR #1 is open; wait for its merge"}
    help:
      - {run: "git commit -m 'chore: hand over F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin feature/F, why: share it}
    caption:
      headline: The feature awaits your merge
      detail: "The final PR #1 is open"
      attention: person
      missing: [{decision: approve, why: the merge is the approval}]
    phases:
      - {phase: 0, name: plan, standing: complete}
      - {phase: 1, name: tests, standing: complete}
      - {phase: 2, name: unit, standing: complete}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: complete}
    pull_request: {name: "PR #1", checks: null, review: null, draft: null, conflicts: null, queued: null}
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
      test_baseline_commit: c0000000
      final_pr: 1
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
      round: 1
      phase: 4
      phase_status: complete
      active_branch: null
      active_pr: null
      active_base: null
      active_head: null
      test_baseline_commit: "c0000000"
      final_pr: 1
      blocked_reason: null
      restarts: 0
      phases_reached: [0, 1, 2, 4]
      ---

      # F

      ## Plan

      ## Dev Log

      - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
      - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester

- name: "feature-forge: the way to finished, call 16"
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
        round: 1
        phase: 4
        phase_status: complete
        active_branch: null
        active_pr: null
        active_base: null
        active_head: null
        test_baseline_commit: "c0000000"
        final_pr: 1
        blocked_reason: null
        restarts: 0
        phases_reached: [0, 1, 2, 4]
        ---

        # F

        ## Plan

        ## Dev Log

        - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
        - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
        - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
        - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester
  options: {config: "phases: [plan, tests, {name: unit, layer: unit}, {name: e2e, layer: e2e}, docs]", full: true}
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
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
              round: 1
              phase: 4
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000000"
              final_pr: 1
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester
            tips: [{remote: null, branch: feature/F, commit: c0000004}]
          - text: |
              ---
              schema_version: 1
              id: F
              domain: null
              surface: null
              feature_branch: feature/F
              layers: [unit]
              round: 1
              phase: 4
              phase_status: complete
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "c0000000"
              final_pr: 1
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2, 4]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, active_branch F-0-plan, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch F-1-tests, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 2 (unit), round 1, active_branch F-2-unit, by Tester
              - 2031-01-01T00:00:00Z decision: approve phase 4 (docs), round 1, active_branch F-4-docs, by Tester
            tips: [{remote: origin, branch: feature/F, commit: c0000004}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000004, remote: c0000004}}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - question: {name: pullRequest, args: {number: 1}}
      reply:
        value:
          number: 1
          url: "https://forge.test/a/b/pull"
          state: merged
          head: feature/F
          base: main
          headCommit: c0000004
          mergeCommit: c0000005
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution: {action: report-and-stop, url: "https://forge.test/a/b/pull", finished: true, reason: "the final PR #1 is merged"}
    help: []
    caption: {headline: Finished, attention: nobody}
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
      test_baseline_commit: c0000000
      final_pr: 1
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
        round: 1
        phase: 0
        phase_status: in_review
        active_branch: F-0-plan
        active_pr: null
        active_base: "c0000000"
        active_head: "c0000001"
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
              round: 1
              phase: 0
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
              active_head: "c0000001"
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
              round: 1
              phase: 0
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
              active_head: "c0000001"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000002, remote: c0000002}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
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
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution:
      action: report-and-stop
      phase: 0
      branch: F-0-plan
      url: "https://forge.test/a/b/pull"
      reason: "PR #1 is open; wait for its merge"
    choices:
      - run: "handoff decide F changes --reason <reason> --if r1p0"
        why: send it back to the agent
        call: {verb: decide, target: F, change: {decision: changes, reason: "<reason>", if: r1p0}, blanks: [reason]}
    help: []
    caption:
      headline: Phase 0 awaits your merge
      detail: "PR #1 is open"
      attention: person
      missing: [{decision: approve, why: the merge is the approval}]
    phases:
      - {phase: 0, name: plan, standing: current}
      - {phase: 1, name: tests, standing: ahead}
      - {phase: 2, name: unit, standing: ahead}
      - {phase: 3, name: e2e, standing: skipped}
      - {phase: 4, name: docs, standing: ahead}
    pull_request: {name: "PR #1", checks: null, review: null, draft: null, conflicts: null, queued: null}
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
      active_pr: null
      active_base: c0000000
      active_head: c0000001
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
        round: 1
        phase: 0
        phase_status: in_progress
        active_branch: F-0-plan
        active_pr: null
        active_base: "c0000000"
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
              round: 1
              phase: 0
              phase_status: in_progress
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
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
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000001, remote: null}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - {question: {name: pullRequestsFrom, args: {branch: F-0-plan}}, reply: {value: []}}
    - {question: {name: branch, args: {name: main}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: commit, args: {revision: c0000000}}, reply: {value: c0000000}}
    - {question: {name: commit, args: {revision: c0000001}}, reply: {value: c0000001}}
    - {question: {name: forkPoint, args: {line: c0000000, tip: c0000001}}, reply: {value: c0000000}}
    - {question: {name: isShallow, args: {}}, reply: {value: false}}
    - question: {name: commitsBeyond, args: {tip: c0000001, others: [c0000000]}}
      reply: {value: [{id: c0000001, parents: [c0000000], paths: [docs/handoffs/F.md]}]}
    - {question: {name: mergeBase, args: {tip: c0000001, others: [c0000000]}}, reply: {value: c0000000}}
    - {question: {name: fileExists, args: {path: ".agents/skills/handoff/references/phase-0-plan.md"}}, reply: {value: false}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution:
      action: resume
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is in progress"
    help:
      - run: handoff set F --status in_review --if r1p0
        why: once the work is committed
        call: {verb: set, target: F, change: {status: in_review, if: r1p0}, blanks: []}
      - {run: "git commit -m 'chore: hand over phase 0 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md", why: save it}
      - {run: git push -u origin F-0-plan, why: share it}
      - {run: gh pr create --fill -B feature/F -H F-0-plan --repo forge.test/a/b, why: open the PR}
    caption: {headline: Phase 0 is with the agent, attention: agent}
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
      active_base: c0000000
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
    - {question: {name: commit, args: {revision: HEAD}}, reply: {value: c0000000}}
    - {question: {name: obstacles, args: {revision: c0000000}}, reply: {value: []}}
  answer:
    record: {id: F, kind: feature, path: docs/handoffs/F.md}
    resolution:
      action: start
      phase: 0
      branch: F-0-plan
      reference: agent-handoff/references/phase-0-plan.md
      reason: "phase 0 (plan) is not started"
    help:
      - {run: "git branch feature/F && git push -u origin feature/F", why: "the feature's branch"}
      - {run: git switch -c F-0-plan feature/F, why: "the phase's branch"}
      - run: handoff set F --status in_progress --branch F-0-plan --if r1p0
        why: claim the phase
        call: {verb: set, target: F, change: {status: in_progress, branch: F-0-plan, if: r1p0}, blanks: []}
      - run: "git add docs/handoffs/F.md && git commit -m 'chore: start phase 0 of F' docs/handoffs/F.md && git reset -q -- docs/handoffs/F.md"
        why: save it
    caption: {headline: Phase 0 is next, attention: agent}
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
        round: 1
        phase: 0
        phase_status: in_review
        active_branch: F-0-plan
        active_pr: null
        active_base: "c0000000"
        active_head: "c0000001"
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
              round: 1
              phase: 0
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
              active_head: "c0000001"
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
              round: 1
              phase: 0
              phase_status: in_review
              active_branch: F-0-plan
              active_pr: null
              active_base: "c0000000"
              active_head: "c0000001"
              test_baseline_commit: null
              final_pr: null
              blocked_reason: null
              restarts: 0
              ---

              # F

              ## Plan

              ## Dev Log
            tips: [{remote: origin, branch: F-0-plan, commit: c0000002}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: branch, args: {name: F-0-plan}}, reply: {value: {local: c0000002, remote: c0000002}}}
    - {question: {name: branch, args: {name: feature/F}}, reply: {value: {local: c0000000, remote: c0000000}}}
    - {question: {name: forge, args: {}}, reply: {value: {url: "https://forge.test/a/b", hasGh: true}}}
    - question: {name: pullRequestsFrom, args: {branch: F-0-plan}}
      reply:
        value:
          - number: 1
            url: "https://forge.test/a/b/pull"
            state: merged
            head: F-0-plan
            base: feature/F
            headCommit: c0000002
            mergeCommit: c0000003
    - {question: {name: contains, args: {tip: c0000000, commit: c0000002}}, reply: {value: false}}
    - {question: {name: contains, args: {tip: c0000002, commit: c0000000}}, reply: {value: true}}
    - question: {name: commitsBeyond, args: {tip: c0000002, others: [c0000000]}}
      reply:
        value:
          - {id: c0000002, parents: [c0000001], paths: [docs/handoffs/F.md]}
          - {id: c0000001, parents: [c0000000], paths: [docs/handoffs/F.md]}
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
    caption: {headline: Phase 0 needs you, detail: "PR #1 changes only records, and those end no phase", attention: person}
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
      active_pr: null
      active_base: c0000000
      active_head: c0000001
      test_baseline_commit: null
      final_pr: null
      blocked_reason: null
      restarts: 0
