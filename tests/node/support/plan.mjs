// Plans as another tool writes them.

export const PLAN = "plan/20310203-040506-auth-Plan.md";

const table = (columns, rows) =>
  [columns, columns.replace(/[^|]+/g, " --- "), ...rows].map((row) => `| ${row.trim()} |`).join("\n");

/** Each task is `id | title | owner | deps | scope | box`, and each attempt has the registry's first six cells. */
export function plan(tasks, { attempts = [], keys = {} } = {}) {
  const header = {
    plan_id: "20310203-040506-auth # stable",
    title: "Auth",
    goal: "Users can log in",
    status: "active # active | paused",
    verification_status: "not-run",
    owner: "main-agent",
    branch: "none",
    base_sha: "none",
    created: "2031-02-03 04:05",
    updated: "2031-02-03 04:05 # bump",
    ...keys,
  };
  const sections = {
    "Scope & Non-Goals": "- Login",
    "Acceptance Criteria": "- [ ] Login works",
    "Assumptions & Constraints": "- None",
    "Baseline Tests": "Not run.",
    "Task Checklist": table("ID | Task | Owner | Deps | Write Scope | Done", tasks),
    "Sub-agent Registry": table(
      "Task ID | Agent Ref | Status | Integration | Owned Files | Checkpoint / Next Action | Updated",
      attempts.map((row) => `${row} | 2031-02-03`),
    ),
    "Risks & Rollback": "None.",
    Blockers: "- _e.g. a decision._",
    "Change Log": table("Time | Task ID | File / Task | Change | By", []),
    "Verification Evidence": table("Time | Command | Result | Notes", []),
    "Bug & Fix Log": table("Time | Symptom | Root cause | Fix (files) | Guard added", []),
    "Completion Summary": "_Leave empty\nuntil the end._",
    "Next Steps": "- Start",
  };
  const lines = Object.entries(header).map(([key, value]) => `${key}: ${value}\n`);
  const body = Object.entries(sections).map(([title, text]) => `\n## ${title}\n\n${text}\n`);
  return `---\n${lines.join("")}---\n\n# Auth - Plan\n${body.join("")}`;
}

/** A sub-agent's task that writes a folder of its own. */
export const task = (id, deps = "-", box = " ") =>
  `${id} | Part ${id} | [sub-agent] | ${deps} | src/${id} | [${box}]`;

/** The lines that only `after` has, and those that only `before` has, provided that the rest keep their order. */
export function changedLines(before, after) {
  const [old, added, removed] = [before.split(/(?<=\n)/), [], []];
  for (const line of after.split(/(?<=\n)/)) {
    const at = line.trim() === "" ? Number(old[0] === line) - 1 : old.indexOf(line);
    if (at < 0) added.push(line);
    else removed.push(...old.splice(0, at + 1).slice(0, -1));
  }
  const filled = (lines) => lines.map((line) => line.trimEnd()).filter(Boolean);
  return { added: filled(added), removed: filled([...removed, ...old]) };
}
