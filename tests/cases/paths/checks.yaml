- name: "checks: baseline-late"
  request:
    checks:
      order:
        record:
          path: docs/plans/job-progress.md
          text: |
            # Progress: job

            Plan: job.md
            Branch: main
            Started: 2031-01-01T00:00:00Z
            Last updated: 2031-01-01T00:00:00Z

            | # | Status | Task | Commit |
            |---|--------|------|--------|
            | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

            ## Gate Log

            - 2031-01-01T00:00:00Z created
            - 2031-01-01T00:00:00Z task 1: in-progress
              - by: Tester <tester@example.test>
              - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
              - gates: test and done

            ## Check Log

            - 2031-01-01T00:00:00Z checks in force
              - check `test` runs `run-tests`, report `junit.xml`
            - 2031-01-01T00:00:00Z baseline for `task 1`
              - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
                - failing `old.test.js > broken`
        query: {baseline: true}
  options:
    config: |
      checks:
        test: { run: run-tests, report: junit.xml }
    full: true
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - question: {name: changedPaths, args: {base: null}}
      reply: {value: [{path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}]}
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - question:
        name: contains
        args: {tip: "206619c477a918ff206619c477a918ff206619c4", commit: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"}
      reply: {value: true}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z task 1: in-progress"
          path: docs/plans/job-progress.md
          tip: "206619c477a918ff206619c477a918ff206619c4"
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            paths: [docs/plans/job-progress.md]
    - question:
        name: history
        args:
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            author: "Tester <tester@example.test>"
            files:
              - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 5, removed: 1}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: error
        rule: baseline-late
        message: "a baseline excuses what fails in it, so it comes before the work, and there is work already: new.test.js; if none of it is committed, stash those files alone, with `git stash push -u -- <paths>`, take the baseline, and pop the stash"
    help: [{run: handoff show job, why: see where the work stands, call: {verb: show, target: job, change: {}, blanks: []}}]

- name: "checks: checks-not-run"
  request:
    set:
      record:
        path: docs/plans/job-progress.md
        text: |
          # Progress: job

          Plan: job.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
          - 2031-01-01T00:00:00Z task 1: in-progress
            - by: Tester <tester@example.test>
            - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
            - gates: test and done

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `task 1`
            - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
      change: {task: "1", status: test-review, expected: it}
  options:
    config: |
      checks:
        test: { run: run-tests, report: junit.xml }
    full: true
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: changedPaths, args: {base: null}}
      reply: {value: [{path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}]}
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question:
        name: contains
        args: {tip: "206619c477a918ff206619c477a918ff206619c4", commit: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"}
      reply: {value: true}
    - question: {name: uncommitted, args: {paths: [new.test.js]}}
      reply: {value: [{path: new.test.js, blob: "8c2cb63f53612c578c2cb63f53612c578c2cb63f", mode: "100644", added: 1, removed: 0}]}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z task 1: in-progress"
          path: docs/plans/job-progress.md
          tip: "206619c477a918ff206619c477a918ff206619c4"
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            paths: [docs/plans/job-progress.md]
    - question:
        name: history
        args:
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            author: "Tester <tester@example.test>"
            files:
              - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 5, removed: 1}
    - {question: {name: readFile, args: {path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - question: {name: changedPaths, args: {base: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"}}
      reply:
        value:
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - question: {name: changedSince, args: {base: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", paths: [new.test.js]}}
      reply:
        value:
          - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 12, removed: 1}
          - {path: new.test.js, blob: "8c2cb63f53612c578c2cb63f53612c578c2cb63f", mode: "100644", added: 1, removed: 0}
    - {question: {name: fileAt, args: {commit: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", path: new.test.js}}, reply: {value: ""}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: error
        rule: checks-not-run
        message: "these checks have not run on this work: test"
    help:
      - run: handoff verify job
        why: "run the checks, after the last change to the work"
        call: {verb: verify, target: job, change: {}, blanks: []}

- name: "checks: nothing-fails"
  request:
    checks:
      conclude:
        record:
          path: docs/plans/job-progress.md
          text: |
            # Progress: job

            Plan: job.md
            Branch: main
            Started: 2031-01-01T00:00:00Z
            Last updated: 2031-01-01T00:00:00Z

            | # | Status | Task | Commit |
            |---|--------|------|--------|
            | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

            ## Gate Log

            - 2031-01-01T00:00:00Z created
            - 2031-01-01T00:00:00Z task 1: in-progress
              - by: Tester <tester@example.test>
              - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
              - gates: test and done

            ## Check Log

            - 2031-01-01T00:00:00Z checks in force
              - check `test` runs `run-tests`, report `junit.xml`
            - 2031-01-01T00:00:00Z baseline for `task 1`
              - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
                - failing `old.test.js > broken`
        order:
          path: docs/plans/job-progress.md
          query: {task: null, only: null, baseline: null}
          commands: [{name: test, command: run-tests, report: junit.xml, timeout: null}]
          tree: {head: "206619c477a918ff206619c477a918ff206619c4", files: {new.test.js: "411b9c350dbf6340"}}
        ran:
          - command: run-tests
            exit: 1
            output: some output
            ms: 100
            report: "<testsuites><testcase classname=\"new.test.js\" name=\"old\"></testcase><testcase classname=\"old.test.js\" name=\"old\"></testcase><testcase classname=\"old.test.js\" name=\"broken\"><failure/></testcase></testsuites>"
  options:
    config: |
      checks:
        test: { run: run-tests, report: junit.xml }
    full: true
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - question: {name: changedPaths, args: {base: "206619c477a918ff206619c477a918ff206619c4"}}
      reply: {value: [{path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}]}
    - question: {name: changedSince, args: {base: "206619c477a918ff206619c477a918ff206619c4", paths: [new.test.js]}}
      reply: {value: [{path: new.test.js, blob: "8c2cb63f53612c578c2cb63f53612c578c2cb63f", mode: "100644", added: 1, removed: 0}]}
    - {question: {name: fileAt, args: {commit: "206619c477a918ff206619c477a918ff206619c4", path: new.test.js}}, reply: {value: ""}}
    - {question: {name: readFile, args: {path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
    - question: {name: changedPaths, args: {base: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca"}}
      reply:
        value:
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - question: {name: changedSince, args: {base: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", paths: [new.test.js]}}
      reply:
        value:
          - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 12, removed: 1}
          - {path: new.test.js, blob: "8c2cb63f53612c578c2cb63f53612c578c2cb63f", mode: "100644", added: 1, removed: 0}
    - {question: {name: fileAt, args: {commit: "8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca", path: new.test.js}}, reply: {value: ""}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - question: {name: changedPaths, args: {base: null}}
      reply: {value: [{path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}]}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: HEAD, path: docs/plans/job-progress.md}}
      reply:
        value: |
          # Progress: job

          Plan: job.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
          - 2031-01-01T00:00:00Z task 1: in-progress
            - by: Tester <tester@example.test>
            - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
            - gates: test and done

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `task 1`
            - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
  answer:
    exit: 0
    record: {id: job, kind: progress, path: docs/plans/job-progress.md}
    changed: true
    uncommitted: true
    changes: [{field: check log, from: null, to: "tests first for `task 1`"}]
    resolution:
      action: resume
      tasks: ["1"]
      gate: test
      branch: main
      reference: job.md
      reason: "task 1 (One) is in progress; stop at its test gate"
    checks: [{name: test, state: debt, detail: "exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped"}]
    debt: ["test: old.test.js > broken"]
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: warning
        rule: nothing-fails
        message: "nothing fails, though these tests come ahead of their code; they may not test it, or no check may run them"
    help:
      - run: "handoff set job --task 1 --status test-review --if e1 --expected <expected>"
        why: "at the gate; format first, and commit none of the work before it"
        call: {verb: set, target: job, change: {task: "1", status: test-review, if: e1, expected: "<expected>"}, blanks: [expected]}
    caption: {headline: Task 1 is with the agent, attention: agent}
    state:
      plan: job.md
      branch: main
      tasks:
        - {id: "1", title: "One (checkpoint: test) (checkpoint: done)", status: in-progress, gates: [test, done], approved: [], commits: []}
    text: |
      # Progress: job

      Plan: job.md
      Branch: main
      Started: 2031-01-01T00:00:00Z
      Last updated: 2031-01-01T00:00:00Z

      | # | Status | Task | Commit |
      |---|--------|------|--------|
      | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

      ## Gate Log

      - 2031-01-01T00:00:00Z created
      - 2031-01-01T00:00:00Z task 1: in-progress
        - by: Tester <tester@example.test>
        - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
        - gates: test and done

      ## Check Log

      - 2031-01-01T00:00:00Z checks in force
        - check `test` runs `run-tests`, report `junit.xml`
      - 2031-01-01T00:00:00Z baseline for `task 1`
        - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
          - failing `old.test.js > broken`
      - 2031-01-01T00:00:00Z tests first for `task 1`
        - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
          - failing as at the baseline

- name: "checks: check-failed"
  request:
    set:
      record:
        path: docs/plans/job-progress.md
        text: |
          # Progress: job

          Plan: job.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
          - 2031-01-01T00:00:00Z task 1: in-progress
            - by: Tester <tester@example.test>
            - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
            - gates: test and done
          - 2031-01-01T00:00:00Z task 1: test-review
            - expected: it
            - head: 206619c477a918ff206619c477a918ff206619c4
            - file: 8c2cb63f53 +1 -0 `new.test.js` 100644 b73871874e
          - 2031-01-01T00:00:00Z task 1: approve at test-review
            - by: Tester <tester@example.test>

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `task 1`
            - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
          - 2031-01-01T00:00:00Z tests first for `task 1`
            - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
              - failing as at the baseline
          - 2031-01-01T00:00:00Z failed for `task 1`
            - tree `206619c477a918ff206619c477a918ff206619c4` `288d0530d66cf29f` `c2777a269964d514`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 3 failed; 0 skipped
              - failing as at the baseline
              - failing `new.test.js > old`
              - failing `old.test.js > old`
      change: {task: "1", status: done-review, summary: a, refactoring: b, lessons: c}
  options:
    config: |
      checks:
        test: { run: run-tests, report: junit.xml }
    full: true
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question:
        name: contains
        args: {tip: "206619c477a918ff206619c477a918ff206619c4", commit: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"}
      reply: {value: true}
    - question: {name: uncommitted, args: {paths: [code.js, new.test.js]}}
      reply:
        value:
          - {path: code.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 1}
          - {path: docs/plans/job-progress.md, blob: "4ec2d49fed66ad2e4ec2d49fed66ad2e4ec2d49f", mode: "100644", added: 15, removed: 0}
          - {path: new.test.js, blob: "8c2cb63f53612c578c2cb63f53612c578c2cb63f", mode: "100644", added: 1, removed: 0}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z task 1: in-progress"
          path: docs/plans/job-progress.md
          tip: "206619c477a918ff206619c477a918ff206619c4"
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            paths: [docs/plans/job-progress.md]
    - question:
        name: history
        args:
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            author: "Tester <tester@example.test>"
            files:
              - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 5, removed: 1}
    - {question: {name: readFile, args: {path: code.js}}, reply: {value: ""}}
    - {question: {name: readFile, args: {path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: blobAt, args: {commit: HEAD, path: new.test.js}}, reply: {value: "74707ae7d4dede5d74707ae7d4dede5d74707ae7"}}
    - question: {name: changedPaths, args: {base: "206619c477a918ff206619c477a918ff206619c4"}}
      reply:
        value:
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: new.test.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - question: {name: uncommitted, args: {paths: [new.test.js]}}
      reply:
        value:
          - {path: code.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 1}
          - {path: docs/plans/job-progress.md, blob: "4ec2d49fed66ad2e4ec2d49fed66ad2e4ec2d49f", mode: "100644", added: 15, removed: 0}
          - {path: new.test.js, blob: "8c2cb63f53612c578c2cb63f53612c578c2cb63f", mode: "100644", added: 1, removed: 0}
    - question: {name: changedSince, args: {base: "206619c477a918ff206619c477a918ff206619c4", paths: [code.js, new.test.js]}}
      reply:
        value:
          - {path: code.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 1}
          - {path: docs/plans/job-progress.md, blob: "4ec2d49fed66ad2e4ec2d49fed66ad2e4ec2d49f", mode: "100644", added: 15, removed: 0}
          - {path: new.test.js, blob: "8c2cb63f53612c578c2cb63f53612c578c2cb63f", mode: "100644", added: 1, removed: 0}
    - {question: {name: blob, args: {id: "8c2cb63f53", path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: error
        rule: check-failed
        message: "the check `test` has failing tests: new.test.js > old, old.test.js > old"
    choices:
      - run: "handoff decide job waive --if w0-88fd --reason <reason>"
        why: let these tests fail for this record
        call: {verb: decide, target: job, change: {decision: waive, if: w0-88fd, reason: "<reason>"}, blanks: [reason]}
    help:
      - run: handoff verify job
        why: "run the checks, after the last change to the work"
        call: {verb: verify, target: job, change: {}, blanks: []}

- name: "checks: test-changed"
  request:
    set:
      record:
        path: docs/plans/job-progress.md
        text: |
          # Progress: job

          Plan: job.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
          - 2031-01-01T00:00:00Z task 1: in-progress
            - by: Tester <tester@example.test>
            - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
            - gates: test and done
          - 2031-01-01T00:00:00Z task 1: test-review
            - expected: it
            - head: 206619c477a918ff206619c477a918ff206619c4
            - file: 8c2cb63f53 +1 -0 `new.test.js` 100644 b73871874e
          - 2031-01-01T00:00:00Z task 1: approve at test-review
            - by: Tester <tester@example.test>

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `task 1`
            - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
          - 2031-01-01T00:00:00Z tests first for `task 1`
            - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
              - failing as at the baseline
          - 2031-01-01T00:00:00Z failed for `task 1`
            - tree `206619c477a918ff206619c477a918ff206619c4` `288d0530d66cf29f` `c2777a269964d514`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 3 failed; 0 skipped
              - failing as at the baseline
              - failing `new.test.js > old`
              - failing `old.test.js > old`
      change: {task: "1", status: done-review, summary: a, refactoring: b, lessons: c}
  options:
    config: |
      checks:
        test: { run: run-tests, report: junit.xml }
    full: true
  facts:
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question:
        name: contains
        args: {tip: "206619c477a918ff206619c477a918ff206619c4", commit: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"}
      reply: {value: true}
    - question: {name: uncommitted, args: {paths: [code.js]}}
      reply:
        value:
          - {path: code.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 1}
          - {path: docs/plans/job-progress.md, blob: "4ec2d49fed66ad2e4ec2d49fed66ad2e4ec2d49f", mode: "100644", added: 15, removed: 0}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z task 1: in-progress"
          path: docs/plans/job-progress.md
          tip: "206619c477a918ff206619c477a918ff206619c4"
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            paths: [docs/plans/job-progress.md]
    - question:
        name: history
        args:
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            author: "Tester <tester@example.test>"
            files:
              - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 5, removed: 1}
    - {question: {name: readFile, args: {path: code.js}}, reply: {value: ""}}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - {question: {name: blobAt, args: {commit: HEAD, path: new.test.js}}, reply: {value: "74707ae7d4dede5d74707ae7d4dede5d74707ae7"}}
    - question: {name: changedPaths, args: {base: "206619c477a918ff206619c477a918ff206619c4"}}
      reply:
        value:
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - {question: {name: blob, args: {id: "8c2cb63f53", path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
    - question: {name: changedSince, args: {base: "206619c477a918ff206619c477a918ff206619c4", paths: [code.js]}}
      reply:
        value:
          - {path: code.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 1}
          - {path: docs/plans/job-progress.md, blob: "4ec2d49fed66ad2e4ec2d49fed66ad2e4ec2d49f", mode: "100644", added: 15, removed: 0}
    - {question: {name: readFile, args: {path: new.test.js}}, reply: {value: ""}}
    - question:
        name: history
        args:
          base: "206619c477a918ff206619c477a918ff206619c4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: null
      reply: {value: []}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: error
        rule: test-changed
        message: "the accepted tests are frozen, and new.test.js has lines removed or rewritten"
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: error
        rule: checks-not-run
        message: "the work has changed since these checks ran: test"
    choices:
      - run: "handoff decide job waive --if w0-8698 --reason <reason>"
        why: let these test files change
        call: {verb: decide, target: job, change: {decision: waive, if: w0-8698, reason: "<reason>"}, blanks: [reason]}
    help:
      - run: handoff verify job
        why: "run the checks, after the last change to the work"
        call: {verb: verify, target: job, change: {}, blanks: []}

- name: "checks: tests-dropped"
  request:
    checks:
      conclude:
        record:
          path: docs/plans/job-progress.md
          text: |
            # Progress: job

            Plan: job.md
            Branch: main
            Started: 2031-01-01T00:00:00Z
            Last updated: 2031-01-01T00:00:00Z

            | # | Status | Task | Commit |
            |---|--------|------|--------|
            | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

            ## Gate Log

            - 2031-01-01T00:00:00Z created
            - 2031-01-01T00:00:00Z task 1: in-progress
              - by: Tester <tester@example.test>
              - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
              - gates: test and done
            - 2031-01-01T00:00:00Z task 1: test-review
              - expected: it
              - head: 206619c477a918ff206619c477a918ff206619c4
              - file: 8c2cb63f53 +1 -0 `new.test.js` 100644 b73871874e
            - 2031-01-01T00:00:00Z task 1: approve at test-review
              - by: Tester <tester@example.test>

            ## Check Log

            - 2031-01-01T00:00:00Z checks in force
              - check `test` runs `run-tests`, report `junit.xml`
            - 2031-01-01T00:00:00Z baseline for `task 1`
              - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
                - failing `old.test.js > broken`
            - 2031-01-01T00:00:00Z tests first for `task 1`
              - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
                - failing as at the baseline
            - 2031-01-01T00:00:00Z failed for `task 1`
              - tree `206619c477a918ff206619c477a918ff206619c4` `288d0530d66cf29f` `c2777a269964d514`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 3 failed; 0 skipped
                - failing as at the baseline
                - failing `new.test.js > old`
                - failing `old.test.js > old`
        order:
          path: docs/plans/job-progress.md
          query: {task: null, only: null, baseline: null}
          commands: [{name: test, command: run-tests, report: junit.xml, timeout: null}]
          tree: {head: "206619c477a918ff206619c477a918ff206619c4", files: {code.js: "38fbdfecd7933726"}}
        ran:
          - command: run-tests
            exit: 1
            output: some output
            ms: 100
            report: "<testsuites><testcase classname=\"old.test.js\" name=\"old\"><failure/></testcase><testcase classname=\"old.test.js\" name=\"broken\"><failure/></testcase></testsuites>"
  options:
    config: |
      checks:
        test: { run: run-tests, report: junit.xml }
    full: true
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - question: {name: changedPaths, args: {base: "206619c477a918ff206619c477a918ff206619c4"}}
      reply:
        value:
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - question: {name: changedSince, args: {base: "206619c477a918ff206619c477a918ff206619c4", paths: [code.js]}}
      reply:
        value:
          - {path: code.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 1}
          - {path: docs/plans/job-progress.md, blob: "4ec2d49fed66ad2e4ec2d49fed66ad2e4ec2d49f", mode: "100644", added: 15, removed: 0}
    - {question: {name: fileAt, args: {commit: "206619c477a918ff206619c477a918ff206619c4", path: code.js}}, reply: {value: "old\n"}}
    - {question: {name: readFile, args: {path: code.js}}, reply: {value: ""}}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: blobAt, args: {commit: HEAD, path: new.test.js}}, reply: {value: "74707ae7d4dede5d74707ae7d4dede5d74707ae7"}}
    - {question: {name: blob, args: {id: "8c2cb63f53", path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
    - {question: {name: readFile, args: {path: new.test.js}}, reply: {value: ""}}
    - question:
        name: history
        args:
          base: "206619c477a918ff206619c477a918ff206619c4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: null
      reply: {value: []}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - {question: {name: now, args: {}}, reply: {value: "2031-01-01T00:00:00Z"}}
    - question: {name: fileAt, args: {commit: HEAD, path: docs/plans/job-progress.md}}
      reply:
        value: |
          # Progress: job

          Plan: job.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
          - 2031-01-01T00:00:00Z task 1: in-progress
            - by: Tester <tester@example.test>
            - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
            - gates: test and done

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `task 1`
            - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
  answer:
    exit: 1
    output: "test: some output"
    record: {id: job, kind: progress, path: docs/plans/job-progress.md}
    changed: true
    uncommitted: true
    changes: [{field: check log, from: null, to: "failed for `task 1`"}]
    resolution:
      action: resume
      tasks: ["1"]
      gate: done
      branch: main
      reference: job.md
      reason: "task 1 (One) is in progress; stop at its done gate; first mend what fails in the checks"
    steps: [{kind: work, text: "Run the project's formatter"}, {kind: gate, text: done-review}]
    checks: [{name: test, state: failed, detail: "exit 1; 0.1 s; 2 tests; 2 failed; 0 skipped"}]
    failing: ["test: old.test.js > old"]
    debt: ["test: old.test.js > broken"]
    choices:
      - run: "handoff decide job waive --if w0-c6ce --reason <reason>"
        why: "let these test files change; accept the loss of tests; let these tests fail for this record"
        call: {verb: decide, target: job, change: {decision: waive, if: w0-c6ce, reason: "<reason>"}, blanks: [reason]}
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: warning
        rule: test-changed
        message: "the accepted tests are frozen, and new.test.js has lines removed or rewritten"
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: warning
        rule: tests-dropped
        message: "the accepted tests are frozen, and the check `test` has gone from 3 tests to 2"
    help:
      - run: "handoff set job --task 1 --status test-review --if e3 --expected <expected>"
        why: "if the approved tests were wrong, present them again; else put them back"
        call: {verb: set, target: job, change: {task: "1", status: test-review, if: e3, expected: "<expected>"}, blanks: [expected]}
    caption: {headline: Task 1 is with the agent, attention: agent}
    state:
      plan: job.md
      branch: main
      tasks:
        - id: "1"
          title: "One (checkpoint: test) (checkpoint: done)"
          status: in-progress
          gates: [test, done]
          approved: [test]
          commits: []
    text: |
      # Progress: job

      Plan: job.md
      Branch: main
      Started: 2031-01-01T00:00:00Z
      Last updated: 2031-01-01T00:00:00Z

      | # | Status | Task | Commit |
      |---|--------|------|--------|
      | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

      ## Gate Log

      - 2031-01-01T00:00:00Z created
      - 2031-01-01T00:00:00Z task 1: in-progress
        - by: Tester <tester@example.test>
        - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
        - gates: test and done
      - 2031-01-01T00:00:00Z task 1: test-review
        - expected: it
        - head: 206619c477a918ff206619c477a918ff206619c4
        - file: 8c2cb63f53 +1 -0 `new.test.js` 100644 b73871874e
      - 2031-01-01T00:00:00Z task 1: approve at test-review
        - by: Tester <tester@example.test>

      ## Check Log

      - 2031-01-01T00:00:00Z checks in force
        - check `test` runs `run-tests`, report `junit.xml`
      - 2031-01-01T00:00:00Z baseline for `task 1`
        - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
          - failing `old.test.js > broken`
      - 2031-01-01T00:00:00Z tests first for `task 1`
        - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
          - failing as at the baseline
      - 2031-01-01T00:00:00Z failed for `task 1`
        - tree `206619c477a918ff206619c477a918ff206619c4` `288d0530d66cf29f` `c2777a269964d514`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 3 failed; 0 skipped
          - failing as at the baseline
          - failing `new.test.js > old`
          - failing `old.test.js > old`
      - 2031-01-01T00:00:00Z failed for `task 1`
        - tree `206619c477a918ff206619c477a918ff206619c4` `38fbdfecd7933726` `8a70b44bbed31e88`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 2 failed; 0 skipped
          - failing as at the baseline
          - failing `old.test.js > old`

- name: "checks: check-changed"
  request:
    show:
      path: docs/plans/job-progress.md
      text: |
        # Progress: job

        Plan: job.md
        Branch: main
        Started: 2031-01-01T00:00:00Z
        Last updated: 2031-01-01T00:00:00Z

        | # | Status | Task | Commit |
        |---|--------|------|--------|
        | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

        ## Gate Log

        - 2031-01-01T00:00:00Z created
        - 2031-01-01T00:00:00Z task 1: in-progress
          - by: Tester <tester@example.test>
          - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
          - gates: test and done
        - 2031-01-01T00:00:00Z task 1: test-review
          - expected: it
          - head: 206619c477a918ff206619c477a918ff206619c4
          - file: 8c2cb63f53 +1 -0 `new.test.js` 100644 b73871874e
        - 2031-01-01T00:00:00Z task 1: approve at test-review
          - by: Tester <tester@example.test>

        ## Check Log

        - 2031-01-01T00:00:00Z checks in force
          - check `test` runs `run-tests`, report `junit.xml`
        - 2031-01-01T00:00:00Z baseline for `task 1`
          - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
          - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
            - failing `old.test.js > broken`
        - 2031-01-01T00:00:00Z tests first for `task 1`
          - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
          - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
            - failing as at the baseline
        - 2031-01-01T00:00:00Z failed for `task 1`
          - tree `206619c477a918ff206619c477a918ff206619c4` `288d0530d66cf29f` `c2777a269964d514`
          - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 3 failed; 0 skipped
            - failing as at the baseline
            - failing `new.test.js > old`
            - failing `old.test.js > old`
        - 2031-01-01T00:00:00Z failed for `task 1`
          - tree `206619c477a918ff206619c477a918ff206619c4` `38fbdfecd7933726` `8a70b44bbed31e88`
          - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 2 failed; 0 skipped
            - failing as at the baseline
            - failing `old.test.js > old`
  options: {config: "checks: { test: touch out.js }", full: true}
  facts:
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: ".handoff.yaml", change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question: {name: fileAt, args: {commit: HEAD, path: docs/plans/job-progress.md}}
      reply:
        value: |
          # Progress: job

          Plan: job.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
          - 2031-01-01T00:00:00Z task 1: in-progress
            - by: Tester <tester@example.test>
            - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
            - gates: test and done

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `task 1`
            - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
    - {question: {name: blobAt, args: {commit: HEAD, path: new.test.js}}, reply: {value: "74707ae7d4dede5d74707ae7d4dede5d74707ae7"}}
    - question:
        name: contains
        args: {tip: "206619c477a918ff206619c477a918ff206619c4", commit: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"}
      reply: {value: true}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z task 1: in-progress"
          path: docs/plans/job-progress.md
          tip: "206619c477a918ff206619c477a918ff206619c4"
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            paths: [docs/plans/job-progress.md]
    - question: {name: fileAt, args: {commit: "206619c477a918ff206619c477a918ff206619c4", path: ".handoff.yaml"}}
      reply:
        value: |
          checks:
            test: { run: run-tests, report: junit.xml }
    - {question: {name: blob, args: {id: "8c2cb63f53", path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
    - question:
        name: history
        args:
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            author: "Tester <tester@example.test>"
            files:
              - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 5, removed: 1}
    - {question: {name: readFile, args: {path: new.test.js}}, reply: {value: ""}}
    - question:
        name: history
        args:
          base: "206619c477a918ff206619c477a918ff206619c4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: null
      reply: {value: []}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
  answer:
    record: {id: job, kind: progress, path: docs/plans/job-progress.md}
    resolution:
      action: resume
      tasks: ["1"]
      gate: done
      branch: main
      reference: job.md
      reason: "task 1 (One) is in progress; stop at its done gate; first put back the tests or checks that have changed"
    steps: [{kind: work, text: "Run the project's formatter"}, {kind: gate, text: done-review}]
    checks: [{name: test, state: not-run, detail: ""}]
    choices:
      - run: "handoff decide job waive --if w0-14db --reason <reason>"
        why: "accept the checks as they are now; let these test files change"
        call: {verb: decide, target: job, change: {decision: waive, if: w0-14db, reason: "<reason>"}, blanks: [reason]}
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: warning
        rule: check-changed
        message: "the check `test` was changed while this work was open; put it back in .handoff.yaml, or have a person waive that"
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: warning
        rule: test-changed
        message: "the accepted tests are frozen, and new.test.js has lines removed or rewritten"
    help:
      - run: "handoff set job --task 1 --status test-review --if e3 --expected <expected>"
        why: "if the approved tests were wrong, present them again; else put them back"
        call: {verb: set, target: job, change: {task: "1", status: test-review, if: e3, expected: "<expected>"}, blanks: [expected]}
    caption: {headline: Task 1 is with the agent, attention: agent}
    state:
      plan: job.md
      branch: main
      tasks:
        - id: "1"
          title: "One (checkpoint: test) (checkpoint: done)"
          status: in-progress
          gates: [test, done]
          approved: [test]
          commits: []

- name: "checks: work-changed"
  request:
    checks:
      conclude:
        record:
          path: docs/plans/job-progress.md
          text: |
            # Progress: job

            Plan: job.md
            Branch: main
            Started: 2031-01-01T00:00:00Z
            Last updated: 2031-01-01T00:00:00Z

            | # | Status | Task | Commit |
            |---|--------|------|--------|
            | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

            ## Gate Log

            - 2031-01-01T00:00:00Z created
            - 2031-01-01T00:00:00Z task 1: in-progress
              - by: Tester <tester@example.test>
              - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
              - gates: test and done
            - 2031-01-01T00:00:00Z task 1: test-review
              - expected: it
              - head: 206619c477a918ff206619c477a918ff206619c4
              - file: 8c2cb63f53 +1 -0 `new.test.js` 100644 b73871874e
            - 2031-01-01T00:00:00Z task 1: approve at test-review
              - by: Tester <tester@example.test>

            ## Check Log

            - 2031-01-01T00:00:00Z checks in force
              - check `test` runs `run-tests`, report `junit.xml`
            - 2031-01-01T00:00:00Z baseline for `task 1`
              - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
                - failing `old.test.js > broken`
            - 2031-01-01T00:00:00Z tests first for `task 1`
              - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
                - failing as at the baseline
            - 2031-01-01T00:00:00Z failed for `task 1`
              - tree `206619c477a918ff206619c477a918ff206619c4` `288d0530d66cf29f` `c2777a269964d514`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 3 failed; 0 skipped
                - failing as at the baseline
                - failing `new.test.js > old`
                - failing `old.test.js > old`
            - 2031-01-01T00:00:00Z failed for `task 1`
              - tree `206619c477a918ff206619c477a918ff206619c4` `38fbdfecd7933726` `8a70b44bbed31e88`
              - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 2 failed; 0 skipped
                - failing as at the baseline
                - failing `old.test.js > old`
            - 2031-01-01T00:00:00Z waived for `task 1`
              - by: Tester <tester@example.test>
              - reason: agreed
              - change to check `test`
              - file `new.test.js` since `991d9c4`
            - 2031-01-01T00:00:00Z checks in force
              - check `test` runs `touch out.js`
        order:
          path: docs/plans/job-progress.md
          query: {task: null, only: null, baseline: null}
          commands: [{name: test, command: touch out.js, report: null, timeout: null}]
          tree: {head: "206619c477a918ff206619c477a918ff206619c4", files: {".handoff.yaml": a9752452b630b84a, code.js: "38fbdfecd7933726"}}
        ran: [{command: touch out.js, exit: 0, output: some output, ms: 100, report: null}]
  options: {config: "checks: { test: touch out.js }", full: true}
  facts:
    - {question: {name: fileExists, args: {path: docs/handoffs/job.md}}, reply: {value: false}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: readFile, args: {path: completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/completed/job.md}}, reply: {value: null}}
    - {question: {name: readFile, args: {path: docs/plans/job.md}}, reply: {value: null}}
    - question: {name: readFile, args: {path: job.md}}
      reply:
        value: |
          ## Task 1: One

          ### Checkpoints: full
    - question: {name: changedPaths, args: {base: "206619c477a918ff206619c477a918ff206619c4"}}
      reply:
        value:
          - {path: ".handoff.yaml", change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: out.js, change: added, isTracked: false, isStaged: false, isRepository: false}
    - question: {name: changedSince, args: {base: "206619c477a918ff206619c477a918ff206619c4", paths: [".handoff.yaml", code.js, out.js]}}
      reply:
        value:
          - {path: ".handoff.yaml", blob: "7af39aac7d0886807af39aac7d0886807af39aac", mode: "100644", added: 1, removed: 1}
          - {path: code.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 1}
          - {path: docs/plans/job-progress.md, blob: f749cd3f5a690cf6f749cd3f5a690cf6f749cd3f, mode: "100644", added: 25, removed: 0}
          - {path: out.js, blob: "74707ae7d4dede5d74707ae7d4dede5d74707ae7", mode: "100644", added: 0, removed: 0}
    - question: {name: changedPaths, args: {base: null}}
      reply:
        value:
          - {path: ".handoff.yaml", change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: code.js, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: docs/plans/job-progress.md, change: modified, isTracked: true, isStaged: false, isRepository: false}
          - {path: out.js, change: added, isTracked: false, isStaged: false, isRepository: false}
    - {question: {name: blobAt, args: {commit: HEAD, path: new.test.js}}, reply: {value: "74707ae7d4dede5d74707ae7d4dede5d74707ae7"}}
    - question: {name: fileAt, args: {commit: "206619c477a918ff206619c477a918ff206619c4", path: ".handoff.yaml"}}
      reply:
        value: |
          checks:
            test: { run: run-tests, report: junit.xml }
    - {question: {name: blob, args: {id: "8c2cb63f53", path: new.test.js}}, reply: {value: "test(\"old\", () => has(\"old\"));\n"}}
    - {question: {name: readFile, args: {path: new.test.js}}, reply: {value: ""}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "206619c477a918ff206619c477a918ff206619c4", branch: main, remote: null, defaultBranch: main}}
    - question:
        name: history
        args:
          base: "206619c477a918ff206619c477a918ff206619c4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: null
      reply: {value: []}
    - {question: {name: user, args: {}}, reply: {value: "Tester <tester@example.test>"}}
    - question: {name: fileAt, args: {commit: HEAD, path: docs/plans/job-progress.md}}
      reply:
        value: |
          # Progress: job

          Plan: job.md
          Branch: main
          Started: 2031-01-01T00:00:00Z
          Last updated: 2031-01-01T00:00:00Z

          | # | Status | Task | Commit |
          |---|--------|------|--------|
          | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

          ## Gate Log

          - 2031-01-01T00:00:00Z created
          - 2031-01-01T00:00:00Z task 1: in-progress
            - by: Tester <tester@example.test>
            - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
            - gates: test and done

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `task 1`
            - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/job, suffix: ".md"}}, reply: {value: []}}
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - question:
        name: contains
        args: {tip: "206619c477a918ff206619c477a918ff206619c4", commit: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"}
      reply: {value: true}
    - question:
        name: commitsNaming
        args:
          text: "2031-01-01T00:00:00Z task 1: in-progress"
          path: docs/plans/job-progress.md
          tip: "206619c477a918ff206619c477a918ff206619c4"
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            paths: [docs/plans/job-progress.md]
    - question:
        name: history
        args:
          base: "2112c5a415f7b8b82112c5a415f7b8b82112c5a4"
          tip: "206619c477a918ff206619c477a918ff206619c4"
          direct: false
          authors: ["tester@example.test"]
      reply:
        value:
          - id: "206619c477a918ff206619c477a918ff206619c4"
            parents: ["2112c5a415f7b8b82112c5a415f7b8b82112c5a4"]
            author: "Tester <tester@example.test>"
            files:
              - {path: docs/plans/job-progress.md, blob: abfb97c3b4de0b37abfb97c3b4de0b37abfb97c3, mode: "100644", added: 5, removed: 1}
  answer:
    exit: 1
    record: {id: job, kind: progress, path: docs/plans/job-progress.md}
    changed: false
    changes: []
    resolution:
      action: resume
      tasks: ["1"]
      gate: done
      branch: main
      reference: job.md
      reason: "task 1 (One) is in progress; stop at its done gate"
    remarks: [{with: waive, text: agreed}]
    steps: [{kind: work, text: "Run the project's formatter"}, {kind: gate, text: done-review}]
    checks: [{name: test, state: not-run, detail: ""}]
    issues:
      - file: docs/plans/job-progress.md
        line: 1
        column: 1
        severity: error
        rule: work-changed
        message: "the work changed while the checks ran, so their results do not count: out.js; if a check writes these, add them to .gitignore"
    help:
      - run: handoff verify job
        why: "run the checks, after the last change to the work"
        call: {verb: verify, target: job, change: {}, blanks: []}
      - run: "handoff set job --task 1 --status done-review --if e3 --summary <summary> --refactoring <refactoring> --lessons <lessons>"
        why: "at the gate; format first, and commit none of the work before it"
        call:
          verb: set
          target: job
          change: {task: "1", status: done-review, if: e3, summary: "<summary>", refactoring: "<refactoring>", lessons: "<lessons>"}
          blanks: [summary, refactoring, lessons]
    caption: {headline: Task 1 is with the agent, attention: agent}
    state:
      plan: job.md
      branch: main
      tasks:
        - id: "1"
          title: "One (checkpoint: test) (checkpoint: done)"
          status: in-progress
          gates: [test, done]
          approved: [test]
          commits: []
    text: |
      # Progress: job

      Plan: job.md
      Branch: main
      Started: 2031-01-01T00:00:00Z
      Last updated: 2031-01-01T00:00:00Z

      | # | Status | Task | Commit |
      |---|--------|------|--------|
      | 1 | 🔄 in-progress | One (checkpoint: test) (checkpoint: done) | — |

      ## Gate Log

      - 2031-01-01T00:00:00Z created
      - 2031-01-01T00:00:00Z task 1: in-progress
        - by: Tester <tester@example.test>
        - head: 2112c5a415f7b8b82112c5a415f7b8b82112c5a4
        - gates: test and done
      - 2031-01-01T00:00:00Z task 1: test-review
        - expected: it
        - head: 206619c477a918ff206619c477a918ff206619c4
        - file: 8c2cb63f53 +1 -0 `new.test.js` 100644 b73871874e
      - 2031-01-01T00:00:00Z task 1: approve at test-review
        - by: Tester <tester@example.test>

      ## Check Log

      - 2031-01-01T00:00:00Z checks in force
        - check `test` runs `run-tests`, report `junit.xml`
      - 2031-01-01T00:00:00Z baseline for `task 1`
        - tree `8387f7ca34fbdc5c8387f7ca34fbdc5c8387f7ca` `4fd0bfc184222325` `4fd0bfc184222325`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
          - failing `old.test.js > broken`
      - 2031-01-01T00:00:00Z tests first for `task 1`
        - tree `206619c477a918ff206619c477a918ff206619c4` `411b9c350dbf6340` `1038db865b19eb59`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 1 failed; 0 skipped
          - failing as at the baseline
      - 2031-01-01T00:00:00Z failed for `task 1`
        - tree `206619c477a918ff206619c477a918ff206619c4` `288d0530d66cf29f` `c2777a269964d514`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 3 failed; 0 skipped
          - failing as at the baseline
          - failing `new.test.js > old`
          - failing `old.test.js > old`
      - 2031-01-01T00:00:00Z failed for `task 1`
        - tree `206619c477a918ff206619c477a918ff206619c4` `38fbdfecd7933726` `8a70b44bbed31e88`
        - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 2 failed; 0 skipped
          - failing as at the baseline
          - failing `old.test.js > old`
      - 2031-01-01T00:00:00Z waived for `task 1`
        - by: Tester <tester@example.test>
        - reason: agreed
        - change to check `test`
        - file `new.test.js` since `991d9c4`
      - 2031-01-01T00:00:00Z checks in force
        - check `test` runs `touch out.js`

- name: "checks: baseline-moved"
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
          active_branch: unit
          active_pr: null
          active_base: "95e4a54c5d49eab695e4a54c5d49eab695e4a54c"
          active_head: null
          test_baseline_commit: "f859d7727c4e0e5af859d7727c4e0e5af859d772"
          final_pr: null
          blocked_reason: null
          restarts: 0
          phases_reached: [0, 1, 2]
          ---

          # F

          ## Plan

          ## Dev Log

          - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, by Tester <tester@example.test>
          - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch tests, by Tester <tester@example.test>

          ## Check Log

          - 2031-01-01T00:00:00Z checks in force
            - check `test` runs `run-tests`, report `junit.xml`
          - 2031-01-01T00:00:00Z baseline for `phase 1 (r1p1)`
            - tree `206619c477a918ff206619c477a918ff206619c4` `4fd0bfc184222325` `4fd0bfc184222325`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
              - failing `old.test.js > broken`
          - 2031-01-01T00:00:00Z tests first for `phase 1 (r1p1)`
            - tree `5b7bb57839a0d1b75b7bb57839a0d1b75b7bb578` `4f6edc9b25fee40b` `e4ec4a3bff168a45`
            - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 2 failed; 0 skipped
              - failing as at the baseline
              - failing `new.test.js > new`
      change: {baseline: HEAD}
  options:
    config: |
      checks:
        test: { run: run-tests, report: junit.xml }
      phases: [plan, tests, { name: unit, layer: unit }]
    full: true
  facts:
    - {question: {name: deletions, args: {path: docs/handoffs/F.md}}, reply: {value: []}}
    - question: {name: repository, args: {}}
      reply: {value: {head: "9537f96cbefb4afd9537f96cbefb4afd9537f96c", branch: unit, remote: null, defaultBranch: main}}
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
              phase: 2
              phase_status: not_started
              active_branch: null
              active_pr: null
              active_base: null
              active_head: null
              test_baseline_commit: "f859d7727c4e0e5af859d7727c4e0e5af859d772"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, by Tester <tester@example.test>
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch tests, by Tester <tester@example.test>

              ## Check Log

              - 2031-01-01T00:00:00Z checks in force
                - check `test` runs `run-tests`, report `junit.xml`
              - 2031-01-01T00:00:00Z baseline for `phase 1 (r1p1)`
                - tree `206619c477a918ff206619c477a918ff206619c4` `4fd0bfc184222325` `4fd0bfc184222325`
                - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
                  - failing `old.test.js > broken`
              - 2031-01-01T00:00:00Z tests first for `phase 1 (r1p1)`
                - tree `5b7bb57839a0d1b75b7bb57839a0d1b75b7bb578` `4f6edc9b25fee40b` `e4ec4a3bff168a45`
                - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 2 failed; 0 skipped
                  - failing as at the baseline
                  - failing `new.test.js > new`
            tips: [{remote: null, branch: feature/F, commit: "95e4a54c5d49eab695e4a54c5d49eab695e4a54c"}]
          - text: |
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

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, by Tester <tester@example.test>
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch tests, by Tester <tester@example.test>

              ## Check Log

              - 2031-01-01T00:00:00Z checks in force
                - check `test` runs `run-tests`, report `junit.xml`
              - 2031-01-01T00:00:00Z baseline for `phase 1 (r1p1)`
                - tree `206619c477a918ff206619c477a918ff206619c4` `4fd0bfc184222325` `4fd0bfc184222325`
                - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
                  - failing `old.test.js > broken`
              - 2031-01-01T00:00:00Z tests first for `phase 1 (r1p1)`
                - tree `5b7bb57839a0d1b75b7bb57839a0d1b75b7bb578` `4f6edc9b25fee40b` `e4ec4a3bff168a45`
                - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 2 failed; 0 skipped
                  - failing as at the baseline
                  - failing `new.test.js > new`
            tips: [{remote: null, branch: tests, commit: f859d7727c4e0e5af859d7727c4e0e5af859d772}]
          - text: |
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
              active_branch: unit
              active_pr: null
              active_base: "95e4a54c5d49eab695e4a54c5d49eab695e4a54c"
              active_head: null
              test_baseline_commit: "f859d7727c4e0e5af859d7727c4e0e5af859d772"
              final_pr: null
              blocked_reason: null
              restarts: 0
              phases_reached: [0, 1, 2]
              ---

              # F

              ## Plan

              ## Dev Log

              - 2031-01-01T00:00:00Z decision: approve phase 0 (plan), round 1, by Tester <tester@example.test>
              - 2031-01-01T00:00:00Z decision: approve phase 1 (tests), round 1, active_branch tests, by Tester <tester@example.test>

              ## Check Log

              - 2031-01-01T00:00:00Z checks in force
                - check `test` runs `run-tests`, report `junit.xml`
              - 2031-01-01T00:00:00Z baseline for `phase 1 (r1p1)`
                - tree `206619c477a918ff206619c477a918ff206619c4` `4fd0bfc184222325` `4fd0bfc184222325`
                - check `test` ran `run-tests`; exit 1; 0.1 s; 2 tests; 1 failed; 0 skipped
                  - failing `old.test.js > broken`
              - 2031-01-01T00:00:00Z tests first for `phase 1 (r1p1)`
                - tree `5b7bb57839a0d1b75b7bb57839a0d1b75b7bb578` `4f6edc9b25fee40b` `e4ec4a3bff168a45`
                - check `test` ran `run-tests`; exit 1; 0.1 s; 3 tests; 2 failed; 0 skipped
                  - failing as at the baseline
                  - failing `new.test.js > new`
            tips: [{remote: null, branch: unit, commit: "9537f96cbefb4afd9537f96cbefb4afd9537f96c"}]
    - {question: {name: worktrees, args: {}}, reply: {value: []}}
    - {question: {name: commit, args: {revision: HEAD}}, reply: {value: "9537f96cbefb4afd9537f96cbefb4afd9537f96c"}}
    - {question: {name: filesBelow, args: {folder: docs/handoffs/reviews/F, suffix: ".md"}}, reply: {value: []}}
  answer:
    error: "refused; nothing was written"
    code: refused
    issues:
      - file: docs/handoffs/F.md
        line: 15
        column: 23
        severity: error
        rule: baseline-moved
        message: "the baseline is what freezes the tests of phase 1, so it moves only with a new round"
    help: [{run: handoff show F, why: see where the work stands, call: {verb: show, target: F, change: {}, blanks: []}}]
