// Defines `handoff resolve`, and `handoff merge-file`, which git runs as a merge driver.

import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { failure, isFailure, sentenceOf } from "../lib/failure.js";
import { quote } from "../lib/quote.js";
import { readFile } from "../node/files.js";
import { type Command, DRY_RUN, option } from "./command.js";
import { UsageError } from "./flags.js";

export const RESOLVE: Command = {
  summary: "Merge the records that git has left in conflict; exits 1 if a conflict is left",
  positionals: ["[<path>]"],
  fields: [],
  switches: [
    option("take", "side", "A person's choice of ours or theirs, where the sides disagree"),
    DRY_RUN,
  ],
  examples: ["resolve", "resolve docs/handoffs/PAY-1.md --take theirs"],
  run(project, { positionals: [target], options, given }) {
    const [take] = given.get("take") ?? [];
    if (take !== undefined && take !== "ours" && take !== "theirs") {
      throw new UsageError("--take is ours or theirs");
    }
    return project.resolve(target, { ...options, take });
  },
  exitCode: (answer) => ("resolved" in answer && "issues" in answer ? 1 : undefined),
};

/** It prints `merged` or `conflict` only once it has written the result. `setup`'s command goes by that word. */
export const MERGE_FILE: Command = {
  summary: "Merge three versions of a record into the first; git runs this, once `setup` has told it to",
  positionals: ["<ours>", "<base>", "<theirs>"],
  fields: [],
  switches: [
    option("path", "path", "The record that they are versions of. Default: <ours>"),
    option("marker-size", "n", "The length of a conflict marker. Default: 7"),
  ],
  examples: [
    "merge-file docs/handoffs/PAY-1.md base.md theirs.md",
    "merge-file ours.md base.md theirs.md --path docs/handoffs/PAY-1.md",
  ],
  async run(_, { positionals, given, runtime: { resolver, launcher } }) {
    const files = positionals.map((path) => resolve(resolver.dir, path));
    const [ours, base, theirs] = files.map(readFile);
    const missing = positionals.find((_, at) => [ours, base, theirs][at] === null);
    if (missing !== undefined) return failure("not-found", `there is no file ${missing}`);
    const [result = ""] = files;
    const [path = result] = given.get("path") ?? [];
    const resolved = await resolver.locate(resolver.absolute(path), {});
    if (isFailure(resolved)) return resolved;
    const markerSize = given.get("marker-size")?.map(Number)[0];
    const request = { path: resolved.path ?? "", versions: { base, ours, theirs }, markerSize };
    const answer = await resolver.handoff.merge({ ...resolved.options, ...request }, resolved.host);
    if (isFailure(answer)) {
      // A note that lies among the records is git's to merge, which is no news.
      if (answer.code !== "not-found") warn(`${sentenceOf(answer)}; git merges it as text`);
      return answer;
    }
    writeFileSync(result, answer.text);
    const { conflicts } = answer;
    for (const reason of conflicts) warn(`${path}: ${reason}`);
    if (conflicts.length > 0) warn(`\`${launcher} resolve ${quote(path)}\` gives the choices`);
    return { conflicts };
  },
  exitCode: (answer) => (hasConflicts(answer) ? 1 : undefined),
  lines: (answer) => ("conflicts" in answer ? [hasConflicts(answer) ? "conflict" : "merged"] : undefined),
};

function hasConflicts(answer: object): boolean {
  return "conflicts" in answer && Array.isArray(answer.conflicts) && answer.conflicts.length > 0;
}

function warn(line: string): void {
  process.stderr.write(`handoff: ${line}\n`);
}
