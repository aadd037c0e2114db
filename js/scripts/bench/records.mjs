// Generates records of any size. In each list of tasks, none is done and each needs the one before it.

/** @typedef {Record<string, string>} Files */

/** `init` gives a plan a base, and every answer then compares the work since with the tasks' scopes. */
export const WITH_BASE = "set demo --base HEAD";
export const TRACK_CHECKLIST = "init demo --kind checklist";
export const START_A_TASK = "set demo --task 1 --status in-progress";

/** @type {<Item>(count: number, item: (n: number) => Item) => Item[]} */
export const times = (count, item) => Array.from({ length: count }, (_, at) => item(at + 1));

/** @type {(columns: string, rows?: string[]) => string} */
const table = (columns, rows = []) =>
  [columns, columns.replace(/[^|]+/g, " --- ").trim(), ...rows].map((row) => `| ${row} |\n`).join("");

/**
 * @param {number} tasks
 * @returns {Files}
 */
export function plan(tasks) {
  const rows = times(
    tasks,
    (n) => `T${n} | Work ${n} | [main] | ${n > 1 ? `T${n - 1}` : "-"} | src/${n} | [ ]`,
  );
  const sections = {
    "Scope & Non-Goals": "- The work\n",
    "Acceptance Criteria": "- [ ] It works\n",
    "Assumptions & Constraints": "- None\n",
    "Baseline Tests": "Not run.\n",
    "Task Checklist": table("ID | Task | Owner | Deps | Write Scope | Done", rows),
    "Sub-agent Registry": table(
      "Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated",
    ),
    "Risks & Rollback": "None.\n",
    Blockers: "",
    "Change Log": table("Time | Task ID | File / Task | Change | By"),
    "Verification Evidence": table("Time | Command | Result | Notes"),
    "Bug & Fix Log": table("Time | Symptom | Root cause | Fix (files) | Guard added"),
    "Completion Summary": "",
    "Next Steps": "- Start\n",
  };
  const header = frontmatter({
    plan_id: "20310203-040506-demo",
    title: "Demo",
    goal: "Do the work",
    status: "active",
    verification_status: "not-run",
    owner: "main-agent",
    branch: "main",
    base_sha: "none",
    created: "2031-02-03 04:05",
    updated: "2031-02-03 04:05",
  });
  const body = Object.entries(sections).map(([title, text]) => `\n## ${title}\n\n${text}`);
  return { "plan/20310203-040506-demo-Plan.md": `${header}\n# Demo - Plan\n${body.join("")}` };
}

/**
 * @param {number} tasks
 * @returns {Files}
 */
export function progress(tasks) {
  const linked = "docs/plans/demo-implementation.md";
  const rows = times(tasks, (n) => `${n} | ⬜ pending | Work ${n} | —`);
  const header = `# Progress: demo\n\nPlan: ${linked}\nBranch: main\nLast updated: 2031-02-03T04:05:06Z\n\n`;
  return {
    "docs/plans/demo-progress.md": header + table("# | Status | Task | Commit", rows),
    [linked]: `# Plan\n${times(tasks, (n) => `\n## Task ${n}: Work ${n}\n\n1. Build it\n`).join("")}`,
  };
}

/**
 * A loop whose ledger has ten lines for each task, and one task still to do.
 * @param {number} lines
 * @returns {Files}
 */
export function loop(lines) {
  const item = ".works/implementation/demo_20310203_0405";
  /** @type {(n: number) => string} */
  const id = (n) => `TASK-${String(n).padStart(3, "0")}`;
  const rows = times(lines / 10 + 1, (n) => `${id(n)} | Work ${n} | ${n > 1 ? id(n - 1) : "-"} | src/${n}`);
  const events = times(lines / 10, (n) => [
    `${id(n)}: no test-writer — it is one line`,
    `${id(n)}: brief written`,
    `${id(n)}: developer dispatched model=large`,
    `${id(n)}: developer done status=DONE`,
    `${id(n)}: review package ${n.toString(16).padStart(7, "a")}`,
    `${id(n)}: verify started`,
    `${id(n)}: code-reviewer dispatched model=large`,
    `${id(n)}: verify done exit=0`,
    `${id(n)}: code-reviewer done status=clean`,
    `${id(n)}: complete (review clean)`,
  ]);
  const ledger = ["Scan: clean", "Ruling: developer cap 2 — start — cost if wrong: none", ...events.flat()];
  return {
    [`${item}/phase-2-implementation-plan.md`]: `## Task Breakdown\n\n${table("Task | Description | Dependencies | Files", rows)}`,
    [`${item}/loop/progress.md`]: `# Task loop ledger — demo\n${ledger.map((body) => `${body} @ 2031-02-03T04:05:06+00:00\n`).join("")}`,
  };
}

/**
 * The feature `F-<n>`, with ten lines of log.
 * @param {number} n
 * @param {Record<string, string>} [keys]
 * @returns {[path: string, text: string]}
 */
export function feature(n, keys) {
  const header = frontmatter({
    schema_version: "1",
    id: `F-${n}`,
    feature_branch: `feature/F-${n}`,
    layers: "[unit, integration, e2e]",
    phase: "0",
    round: "1",
    phase_status: "not_started",
    ...keys,
  });
  const log = times(
    10,
    (line) => `- 2031-02-03T04:05:06Z note: Point ${line} was settled with the \`api\` team\n`,
  );
  return [`docs/handoffs/F-${n}.md`, `${header}\n# F-${n}\n\n## Dev Log\n\n${log.join("")}`];
}

/** @type {(count: number) => Files} */
export const features = (count) => Object.fromEntries(times(count, feature));

/**
 * Input for `git fast-import`. Each feature has its branch, and a phase in review on another.
 * @param {number} count
 * @param {{ hasPullRequests: boolean }} options
 * @returns {string}
 */
export function featuresInReview(count, { hasPullRequests }) {
  /** @type {(branch: string, from: string, ...files: [string, string][]) => string} */
  const commit = (branch, from, ...files) =>
    `commit refs/heads/${branch}\ncommitter Bench <bench@example.test> 1927857906 +0000\ndata 0\nfrom ${from}\n` +
    files.map(([path, text]) => `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`).join("");
  return times(count, (n) => {
    const branch = `F-${n}-0-plan`;
    const keys = {
      phase_status: "in_review",
      active_branch: branch,
      ...(hasPullRequests && { active_pr: `${n}` }),
    };
    return (
      commit(`feature/F-${n}`, "refs/heads/main^0", feature(n)) +
      commit(branch, `refs/heads/feature/F-${n}`, feature(n, keys), [`plans/${n}.txt`, "The plan\n"])
    );
  }).join("");
}

/** @type {(keys: Record<string, string>) => string} */
const frontmatter = (keys) =>
  `---\n${Object.entries(keys)
    .map(([key, value]) => `${key}: ${value}\n`)
    .join("")}---\n`;

/**
 * A task file of spec-kit with a checkpoint after every ten tasks.
 * @param {number} tasks
 * @returns {Files}
 */
export function checklist(tasks) {
  const line = (/** @type {number} */ n) =>
    `- [ ] T${n} [P] Work ${n} in src/${n}.js\n${n % 10 === 0 ? "\n**Checkpoint**: it works\n\n" : ""}`;
  return { "specs/demo/tasks.md": times(tasks, line).join("") };
}
