// A shared case as a real repository, and as a command line.

import * as fs from "node:fs";
import { join } from "node:path";
import { Folder } from "./sandbox.mjs";

const NOW = "2031-02-03T04:05:06Z";
const CLOCK = `Date = class extends Date { constructor(...given) { super(...(given.length ? given : ["${NOW}"])); } };`;
const FROM_FILE = ["verdict", "failures", "baseline_failures"];

/** A folder where the clock stands still, so that each commit has the hash that its case has. */
export function createStage(t) {
  const stage = Folder.create(t);
  stage.write("../clock.cjs", CLOCK);
  const clock = { NODE_OPTIONS: `--require ${stage.base}/clock.cjs`, TZ: "UTC" };
  Object.assign(stage.env, clock, { GIT_AUTHOR_DATE: NOW, GIT_COMMITTER_DATE: NOW });
  return stage;
}

/** Empties the stage, and gives it the files that a case speaks of. */
export async function setUp(stage, { request, options, facts, repository }) {
  for (const name of fs.readdirSync(stage.dir)) fs.rmSync(join(stage.dir, name), { recursive: true });
  const [given] = Object.values(request);
  const read = facts.filter(({ question }) => question.name === "readFile");
  const files = [
    { path: ".handoff.yaml", text: options.config ?? given[0]?.config },
    ...read.map(({ question, reply }) => ({ path: question.args.path, text: reply.value })),
    ...Object.entries(given[0]?.files ?? {}).map(([path, text]) => ({ path, text })),
    ...(given[0]?.records ?? [given.record ?? given]),
  ];
  for (const { path, text } of files.filter(({ text }) => typeof text === "string")) {
    stage.write(path, text);
    fs.utimesSync(join(stage.dir, path), new Date(NOW), new Date(NOW));
  }
  const add = repository.committed ? "git add -A && " : "";
  await stage.sh(
    `git init -q --template= -b '${repository.branch}' && ${add}git commit -qm case --allow-empty`,
  );
}

const idOf = (path) => /([^/]+?)(?:-progress|-Plan|_\d+_\d+\/loop\/progress)?\.md$/.exec(path)[1];

/** The verb, and its input as MCP takes it. */
export function toolCall({ request, options: { full, live, resume, dryRun } }) {
  const [[verb, given]] = Object.entries(request);
  const dry_run = dryRun || undefined;
  if (Array.isArray(given)) return ["validate", { paths: given[0].records.map(({ path }) => path), full }];
  if (verb === "init") return [verb, { id: idOf(given.record.path), fields: given.change, dry_run }];
  if (verb === "show") return [verb, { target: given.path, full, live, resume }];
  return [verb, { target: given.record.path, change: given.change, dry_run }];
}

export function commandLine(stage, example) {
  const [verb, { paths = [], id, target = id, fields, change: { decision, ...change } = {}, ...options }] =
    toolCall(example);
  const flags = Object.entries({ ...fields, ...change, ...options }).flatMap(([key, value]) => {
    const flag = `--${key.replaceAll("_", "-")}`;
    if (value === undefined || typeof value === "boolean") return value ? [flag] : [];
    if (!FROM_FILE.includes(key)) return [value].flat().map((each) => `${flag}=${each}`);
    stage.write(`../${key}`, typeof value === "string" ? value : JSON.stringify(value));
    return [`${flag}=../${key}`];
  });
  return [verb, ...paths, target, decision, ...flags, "--json"].filter((word) => word !== undefined);
}
