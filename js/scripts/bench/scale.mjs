// Measures large projects and large records.

import {
  argumentsOf,
  git,
  HANDOFF,
  medians,
  peak,
  prepared,
  printTable,
  ratio,
  repository,
} from "./measure.mjs";
import { installPeers } from "./peers.mjs";
import { checklist, features, featuresInReview, loop, plan, progress, WITH_BASE } from "./records.mjs";

/** This baseline only parses the records, and checks nothing. */
const PARSE_ONLY = `
  import { readdirSync, readFileSync } from "node:fs";
  import { fromMarkdown } from "mdast-util-from-markdown";
  import { gfmFromMarkdown } from "mdast-util-gfm";
  import { gfm } from "micromark-extension-gfm";
  import { parse } from "yaml";
  const [folder, options] = [process.argv[1], { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }];
  const names = readdirSync(folder);
  for (const name of names) {
    const [, header, body] = readFileSync(folder + name, "utf8").split(/^---$/m);
    parse(header);
    fromMarkdown(body, options);
  }
  console.log(names.length);`;

/** @type {[work: string, files: (size: number) => Record<string, string>, most: number, words: string, prints: RegExp][]} */
const GROWING = [
  ["`validate`, records", features, 5000, "validate", /issues: \[\]|issues\[0\]/],
  ["`show`, a plan's tasks", plan, 100_000, "show demo", /action: start/],
  ["`set`, a plan's tasks", plan, 100_000, "set demo --task T1 --status done --note Built", /changed: true/],
  ["`show`, a progress file's tasks", progress, 100_000, "show demo", /action: start/],
  [
    "`set`, a progress file's tasks",
    progress,
    100_000,
    "set demo --task 1 --status in-progress",
    /changed: true/,
  ],
  ["`show`, a checklist's boxes", checklist, 100_000, "show demo", /action: start/],
  ["`set`, a checklist's boxes", checklist, 100_000, "set demo --task T1 --status done", /changed: true/],
  ["`show`, ledger lines", loop, 100_000, "show demo", /action: /],
  [
    "`set`, ledger lines",
    loop,
    100_000,
    "set demo --line 'Note wave 1: no step-up — inline'",
    /changed: true/,
  ],
];

const FIRST_WRITES = new Map([
  [plan, WITH_BASE],
  [checklist, "init demo --kind checklist"],
]);

/** @returns {void} */
export function validation() {
  const dir = repository(features(5000));
  const [ours = NaN, parsers = NaN] = medians(
    [
      { dir, args: [HANDOFF, "validate"], prints: /checked: 5000\b/ },
      {
        dir: installPeers(),
        args: ["--input-type=module", "-e", PARSE_ONLY, `${dir}/docs/handoffs/`],
        prints: /^5000/,
      },
    ],
    5,
  );
  printTable(
    ["Records", "`validate`, ms", "Parsing alone, ms", "Times as fast"],
    [[5000, ours, parsers, ratio(parsers, ours)]],
  );
}

/** @returns {void} */
export function scale() {
  const rows = GROWING.map(([work, filesOf, most, words, prints]) => {
    const commands = [most / 10, most].map((size) => {
      const { dir, files } = prepared(filesOf(size), FIRST_WRITES.get(filesOf));
      const args = [HANDOFF, ...argumentsOf(words)];
      return { dir, args, prints, files: words.startsWith("set") ? files : {} };
    });
    const [tenth = NaN, whole = NaN] = medians(commands, 5);
    return [work, most, tenth, whole, ratio(whole, tenth), ...commands.slice(1).map(peak)];
  });
  printTable(["Work", "Size", "A tenth, ms", "Whole, ms", "Ratio", "MiB"], rows);
}

/** @returns {void} */
export function home() {
  const rows = [20, 200].map((count) => {
    const dir = repository({});
    git(dir, ["fast-import", "--quiet"], featuresInReview(count, { hasPullRequests: false }));
    const command = { dir, args: [HANDOFF], prints: /report-and-stop/ };
    return [count, ...medians([command], 5), peak(command)];
  });
  printTable(["Features in review", "Home view, ms", "MiB"], rows);
}
