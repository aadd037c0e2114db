// Counts what an agent pays for whole pieces of work, when it runs only what the tool prints.

import { fail } from "../run.mjs";
import { Agent } from "./agent.mjs";
import { git, printTable, repository } from "./measure.mjs";
import { times } from "./records.mjs";

/**
 * @typedef {import("../../lib/types.generated.js").ShowAnswer} Answer
 * @typedef {object} Journey
 * @property {string} name
 * @property {Record<string, string>} files
 * @property {string} begin The first command.
 * @property {(agent: Agent, answer: Answer) => void} turn Does what one answer obliges.
 */

const MAX_TURNS = 100;
const CHECKS = { ".handoff.yaml": "checks: { test: git --version }\n" };

/** @type {Journey[]} */
const JOURNEYS = [
  {
    name: "a small fix",
    files: CHECKS,
    begin: "handoff init demo --kind progress --add-task 'Fix the total'",
    turn: taskByTask,
  },
  {
    name: "a checklist of ten tasks, with two checkpoints",
    files: {
      ...CHECKS,
      "specs/demo/tasks.md": times(
        10,
        (n) => `- [ ] T${n} Work in src/${n}.js\n${n % 5 === 0 ? "\n**Checkpoint**: it works\n\n" : ""}`,
      ).join(""),
    },
    begin: "handoff show demo",
    turn: taskByTask,
  },
  {
    name: "a feature of five phases",
    files: CHECKS,
    begin: "handoff init demo --layers unit",
    turn: phaseByPhase,
  },
  {
    name: "a loop of three tasks, with one fix round",
    files: {
      ...CHECKS,
      "plan.md": `## Task Breakdown\n\n| Task | Dependencies | Files |\n|-|-|-|\n${times(
        3,
        (n) => `| TASK-00${n} | ${n === 3 ? "TASK-001" : "-"} | src/${n} |\n`,
      ).join("")}`,
    },
    begin: "handoff init demo --kind loop --plan plan.md",
    turn: stepByStep,
  },
];

/** @returns {Promise<void>} */
export async function journeys() {
  const rows = [];
  for (const { name, files, begin, turn } of JOURNEYS) {
    const agent = await Agent.in(repository(files));
    agent.run(begin);
    for (let turns = 0; !agent.answer.resolution?.finished; turns++) {
      if (turns === MAX_TURNS) fail(`${name} did not finish: ${JSON.stringify(agent.answer)}`);
      turn(agent, agent.answer);
    }
    rows.push([name, agent.commands, recordOnlyCommits(agent.dir), agent.bytes]);
  }
  printTable(["Journey", "Commands", "Record-only commits", "Bytes of output"], rows);
}

/** @type {Journey["turn"]} */
function taskByTask(agent, { resolution, help, choices }) {
  if (choices?.[0]) {
    agent.unbilled(choices[0].run);
    agent.run("handoff show demo");
    return;
  }
  const task = resolution.tasks?.[0]?.replace("T", "");
  if (resolution.action === "resume") agent.unbilled(`mkdir -p src && echo work > src/${task}.js`);
  agent.follow(help.map(({ run }) => run.replace(/'?<(summary|text|message)>'?/g, "'It works'")));
}

/** @type {Journey["turn"]} */
function phaseByPhase(agent, { resolution: { action, phase, branch }, help }) {
  if (action === "resume")
    agent.unbilled(`echo work > phase-${phase}.txt && git add . && git commit -q --allow-empty -m Work`);
  agent.follow(help.map(({ run }) => run));
  if (action !== "report-and-stop") return;
  const [head, base] = branch ? [branch, "feature/demo"] : ["feature/demo", "main"];
  agent.unbilled(`git switch -q ${base} && git merge -q --no-ff -m Merge ${head}`);
  agent.run("handoff show demo");
}

/** The first review of the second task has findings. @type {Journey["turn"]} */
function stepByStep(agent, { help }) {
  const printed = help[0]?.run ?? "";
  const folder = `src/${/TASK-00(\d)/.exec(printed)?.[1]}`;
  const hasFindings =
    folder === "src/2" && agent.unbilled("git log --oneline -- src/2").split("\n").length < 3;
  /** @type {Record<string, () => string>} */
  const blanks = {
    "<model>": () => "large",
    "<exit>": () => "0",
    "<…>": () => "1",
    "<status>": () => (printed.includes("reviewer done") ? (hasFindings ? "findings" : "clean") : "DONE"),
    "<file>=<hash>": () =>
      `${folder}/test.js=${agent.unbilled(`mkdir -p ${folder} && echo test > ${folder}/test.js && git hash-object ${folder}/test.js`)}`,
    "<shas>": () =>
      agent.unbilled(
        `echo work >> ${folder}/code.js && git add ${folder} && git commit -qm Work && git rev-parse --short HEAD`,
      ),
  };
  agent.run(printed.replace(/<file>=<hash>|<[^<>]+>/g, (blank) => blanks[blank]?.().trim() ?? blank));
}

/**
 * @param {string} dir
 * @returns {number}
 */
function recordOnlyCommits(dir) {
  const commits = git(dir, ["log", "--all", "--no-merges", "--name-only", "--format=%x00"]).split("\0");
  const isRecord = (/** @type {string} */ path) => /^(docs|specs|\.works)\//.test(path);
  return commits.filter((paths) => paths.trim() !== "" && paths.trim().split("\n").every(isRecord)).length;
}
