// Times asking for the next task and recording one, in handoff and in other tools, on the same lists.

import { realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fromNpm } from "../cache.mjs";
import { fail, PKG } from "../run.mjs";
import {
  argumentsOf,
  HANDOFF,
  median,
  medians,
  peak,
  prepared,
  printTable,
  ratio,
  time,
} from "./measure.mjs";
import { checklist, plan, progress, START_A_TASK, TRACK_CHECKLIST, times, WITH_BASE } from "./records.mjs";

/**
 * @typedef {[words: string, prints: RegExp, before?: string]} Verb
 * @typedef {{ name: string, bin?: string, files: (tasks: number) => Record<string, string>, show: Verb, set?: Verb }} Tool
 */

const RUNS = Number(process.env.BENCH_RUNS ?? 21);

const PACKAGES = {
  "tasks-axi": "0.2.5",
  "backlog.md": "1.52.0",
  "@fission-ai/openspec": "1.13.2",
  yaml: "2.9.1",
  "mdast-util-from-markdown": "2.0.2",
  "mdast-util-gfm": "3.1.0",
  "micromark-extension-gfm": "3.0.0",
};

/** @type {Tool[]} The first is the yardstick. */
const TOOLS = [
  {
    name: "tasks-axi",
    bin: "tasks-axi",
    files(tasks) {
      const rows = times(
        tasks,
        (n) => `- [ ] t-${n} - Work ${n}${n > 1 ? ` blocked-by: t-${n - 1}` : ""} (since 2031-02-03)\n`,
      );
      return { "backlog.md": `# Backlog\n\n## In flight\n## Queued\n${rows.join("")}## Done\n` };
    },
    show: ["ready", /t-1/],
    set: ["done t-1", /done/],
  },
  {
    name: "handoff, a plan",
    files: plan,
    show: ["show demo", /action: start/, WITH_BASE],
    set: ["set demo --task T1 --status done --note Built", /changed: true/, WITH_BASE],
  },
  {
    name: "handoff, a progress file",
    files: progress,
    show: ["show demo", /action: resume/, START_A_TASK],
    set: [START_A_TASK, /changed: true/],
  },
  {
    name: "handoff, a checklist",
    files: checklist,
    show: ["show demo", /action: start/, TRACK_CHECKLIST],
    set: ["set demo --task T1 --status done", /changed: true/, TRACK_CHECKLIST],
  },
  {
    name: "Backlog.md",
    bin: "backlog",
    files: (tasks) => ({
      "backlog/config.yml":
        'project_name: "Demo"\ndefault_status: "To Do"\nstatuses: ["To Do", "In Progress", "Done"]\nremote_operations: false\ntask_prefix: "task"\n',
      ...Object.fromEntries(
        times(tasks, (n) => [
          `backlog/tasks/task-${n} - Work-${n}.md`,
          `---\nid: TASK-${n}\ntitle: Work ${n}\nstatus: To Do\nassignee: []\ncreated_date: '2031-02-03'\nlabels: []\ndependencies: [${n > 1 ? `TASK-${n - 1}` : ""}]\n---\n`,
        ]),
      ),
    }),
    show: ["task list --ready --plain", /TASK-1/],
    set: ["task edit 1 -s Done", /TASK-1/],
  },
  {
    name: "OpenSpec",
    bin: "openspec",
    files: (tasks) => ({
      "openspec/config.yaml": "schema: spec-driven\n",
      "openspec/changes/demo/tasks.md": `## 1. Work\n\n${times(tasks, (n) => `- [ ] 1.${n} Work ${n}\n`).join("")}`,
    }),
    show: ["instructions apply --change demo", /Work 1/],
  },
];

/** @returns {string} The folder that has them. */
export function installPeers() {
  return fromNpm(`peers-${Object.values(PACKAGES).join("-")}`, PACKAGES);
}

/** @returns {void} */
export function peers() {
  const rows = [10, 1000].flatMap((tasks) => [...compare("show", tasks), ...compare("set", tasks)]);
  printTable(["Work", "Tool", "ms", "Of tasks-axi", "MiB"], rows);
}

/**
 * Times `show` in a process that stays, as the MCP server and the editor do, beside the yardstick's whole process.
 * @returns {Promise<void>}
 */
export async function staying() {
  /** @type {typeof import("../../node/index.js")} */
  const { open } = await import(pathToFileURL(join(PKG, "node.js")).href);
  const rows = [];
  for (const tasks of [10, 1000]) {
    const [yardstick, ...others] = commandsFor("show", tasks);
    for (const { name, dir, prints } of others.filter(({ args }) => args[0] === HANDOFF)) {
      const project = await open(dir);
      const ours = [];
      const theirs = [];
      for (let run = 0; run < RUNS; run++) {
        const start = performance.now();
        const answer = await project.show("demo");
        ours.push(performance.now() - start);
        if (!("resolution" in answer && prints.test(`action: ${answer.resolution.action}`)))
          fail(JSON.stringify(answer));
        if (yardstick) theirs.push(time(yardstick));
      }
      const took = median(ours);
      rows.push([`show, ${tasks.toLocaleString("en")} tasks`, name, took, ratio(took, median(theirs))]);
    }
  }
  printTable(["Work", "Tool", "ms", "Of tasks-axi"], rows);
}

/**
 * @param {"show" | "set"} verb
 * @param {number} tasks
 * @returns {(import("./measure.mjs").Command & { name: string })[]}
 */
function commandsFor(verb, tasks) {
  return TOOLS.flatMap((tool) => {
    if (tool[verb] === undefined) return [];
    const [words, prints, before] = tool[verb];
    const { dir, files } = prepared(tool.files(tasks), before);
    const script = tool.bin ? realpathSync(join(installPeers(), "node_modules", ".bin", tool.bin)) : HANDOFF;
    // Only the file that has the first task changes, and a checklist's log.
    const changed = Object.entries(files).filter(
      ([, text]) => verb === "set" && /\bWork 1\b|## Gate Log/.test(text),
    );
    const args = [script, ...argumentsOf(words)];
    return { name: tool.name, dir, args, prints, files: Object.fromEntries(changed) };
  });
}

/**
 * @param {"show" | "set"} verb
 * @param {number} tasks
 * @returns {(string | number)[][]}
 */
function compare(verb, tasks) {
  const commands = commandsFor(verb, tasks);
  const took = medians(commands, RUNS);
  return commands.map((command, at) => [
    `${verb}, ${tasks.toLocaleString("en")} tasks`,
    command.name,
    took[at] ?? NaN,
    ratio(took[at], took[0]),
    // Backlog.md's Node script only starts a native program, so its memory is not comparable.
    command.name === "Backlog.md" ? "–" : peak(command),
  ]);
}
