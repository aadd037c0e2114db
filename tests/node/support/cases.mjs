// The shared cases, and what each of them covers.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "./sandbox.mjs";

const FOLDER = join(ROOT, "tests", "cases");

export const CASES = readdirSync(FOLDER, { recursive: true })
  .filter((file) => file.endsWith(".yaml"))
  .sort()
  .flatMap((file) =>
    parse(readFileSync(join(FOLDER, file), "utf8")).map((example) => ({
      ...example,
      kind: basename(file, ".yaml").split("-")[0],
    })),
  );

export const verbOf = ({ request }) => Object.keys(request)[0];

/** Such as `plan: start`, `rule: cell-count` and `callback: versions`. */
export function coverageOf({ kind, facts, answer }) {
  return [
    ...(answer.resolution && !answer.via ? [`${kind}: ${answer.resolution.action}`] : []),
    ...(answer.issues ?? []).map(({ rule }) => `rule: ${rule}`),
    ...facts
      .filter(({ reply }) => reply.value !== undefined)
      .map(({ question }) => `callback: ${question.name}`),
  ];
}
