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
  time,
  write,
} from "./measure.mjs";
import { installPeers } from "./peers.mjs";
import {
  checklist,
  features,
  featuresInReview,
  loop,
  plan,
  progress,
  START_A_TASK,
  TRACK_CHECKLIST,
  times,
  WITH_BASE,
} from "./records.mjs";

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
  ["`show`, a plan's tasks", plan, 20_000, "show demo", /action: start/],
  ["`set`, a plan's tasks", plan, 20_000, "set demo --task T1 --status done --note Built", /changed: true/],
  ["`show`, a progress file's tasks", progress, 20_000, "show demo", /action: start/],
  ["`set`, a progress file's tasks", progress, 20_000, START_A_TASK, /changed: true/],
  ["`show`, a checklist's boxes", checklist, 20_000, "show demo", /action: start/],
  ["`set`, a checklist's boxes", checklist, 20_000, "set demo --task T1 --status done", /changed: true/],
  ["`show`, ledger lines", loop, 50_000, "show demo", /action: /],
  [
    "`set`, ledger lines",
    loop,
    50_000,
    "set demo --line 'Note wave 1: no step-up — inline'",
    /changed: true/,
  ],
];

const FIRST_WRITES = new Map([
  [plan, WITH_BASE],
  [checklist, TRACK_CHECKLIST],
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
  printTable(["Features in review", "`handoff list`, ms", "MiB"], rows);
}

/** @returns {void} */
export function largeRepository() {
  const small = prepared(plan(10), WITH_BASE).dir;
  const tracked = times(50_000, (n) => [`lib/${n % 500}/${n}.js`, `export const value = ${n};\n`]);
  const large = repository({ ...plan(10), ...Object.fromEntries(tracked) });
  time({ dir: large, args: [HANDOFF, ...argumentsOf(WITH_BASE)], prints: /changed: true/ });
  git(large, ["commit", "-qam", "Prepare"]);
  const megabyte = "x".repeat(1e6);
  write(large, Object.fromEntries(times(600, (n) => [`data/${n}.csv`, megabyte])));
  // Git reads again every file that is as new as its index, until the index is refreshed.
  git(large, ["update-index", "-q", "--really-refresh"]);
  const [status = NaN, inSmall = NaN, inLarge = NaN] = medians(
    [
      { dir: large, program: "git", args: ["status"], prints: /data/ },
      ...[small, large].map((dir) => ({ dir, args: [HANDOFF, "show", "demo"], prints: /action: start/ })),
    ],
    11,
  );
  printTable(
    ["`show`, ms", "`git status`, ms", "`show` in a small repository, ms", "Of their sum"],
    [[inLarge, status, inSmall, ratio(inLarge, status + inSmall)]],
  );
}
