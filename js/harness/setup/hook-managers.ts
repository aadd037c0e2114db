// Installs the check in the configuration of each manager that writes git's hooks anew at every install.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import { readFile } from "../../node/files.js";
import { JsonFile } from "./json.js";
import { type Check, Obstacle, type Part, runsCheck } from "./part.js";
import { yamlListPart } from "./yaml-list.js";

export const LEFTHOOK_FILES = ["yml", "yaml", "toml", "json", "jsonc"].flatMap((extension) =>
  ["lefthook", ".lefthook", ".config/lefthook"].map((name) => `${name}.${extension}`),
);
export const PRE_COMMIT_FILE = ".pre-commit-config.yaml";

const SIMPLE = "simple-git-hooks";
const SIMPLE_FILES = ["cjs", "js", "mjs", "json"].flatMap((extension) => [
  `.${SIMPLE}.${extension}`,
  `${SIMPLE}.${extension}`,
]);
/** Our command at the start of the hook's one line. */
const SIMPLE_PREFIX = /^if \[ -f .*?launch\.cjs.*?; fi(; |$)/;

/** Jobs run ahead of commands and scripts, and what a formatter fixes is staged only after all of them. */
export function lefthookPart(path: string, check: Check): Part {
  return yamlListPart(path, {
    keys: ["pre-commit", "jobs"],
    lines: ["- name: handoff", "  run: |", ...check.lines.map((line) => `    ${line}`)],
    byHand: `add a first pre-commit job that runs \`${check.command}\``,
  });
}

/** Says why lefthook would skip the check, or run it too late. A person's own file overrides the project's. */
export function lefthookObstacle(top: string): Obstacle | null {
  const names = LEFTHOOK_FILES.flatMap((name) => [name, name.replace("lefthook", "lefthook-local")]);
  for (const name of names.filter((one) => existsSync(join(top, one)))) {
    const document = parseDocument(String(readFile(join(top, name))));
    const hook = Object(document.errors.length > 0 ? null : document.toJS()?.["pre-commit"]);
    // To skip a merge or a rebase leaves every ordinary commit checked.
    const skips = [hook.skip ?? []].flat().some((when) => when === true || typeof when === "object");
    if (skips || hook.only !== undefined) {
      const key = skips ? "skip" : "only";
      return new Obstacle(
        `\`${key}\` in ${name} keeps the check from running`,
        `move \`${key}\` to your own jobs`,
      );
    }
    if (hook.parallel === true && /git add|lint-staged/.test(JSON.stringify(hook))) {
      return new Obstacle(
        "a job that stages files runs beside the check, not after it",
        "use `stage_fixed: true` in that job, or take out `parallel: true`",
      );
    }
  }
  return null;
}

/** For the Python program that is named pre-commit. */
export function preCommitPart(path: string, check: Check): Part {
  const hook = [
    "name: handoff",
    "entry: sh -c",
    `args: [${JSON.stringify(check.oneLine)}]`,
    "language: system",
    "pass_filenames: false",
    "always_run: true",
    "stages: [pre-commit]",
  ];
  return yamlListPart(path, {
    keys: ["repos"],
    lines: ["- repo: local", "  hooks:", "    - id: handoff", ...hook.map((line) => `      ${line}`)],
    byHand: `add a first local hook that always runs \`${check.command}\`, with no file names`,
  });
}

export function simpleGitHooksFile(folder: string): string | undefined {
  const manifest = join(folder, "package.json");
  const isInManifest = new RegExp(`"${SIMPLE}"\\s*:\\s*\\{`).test(String(readFile(manifest)));
  return (
    SIMPLE_FILES.map((name) => join(folder, name)).find(existsSync) ?? (isInManifest ? manifest : undefined)
  );
}

export function simpleGitHooksPart(path: string, check: Check): Part {
  const parent = path.endsWith("package.json") ? [SIMPLE] : [];
  const key = [...parent, "pre-commit"];
  const theirsIn = (file: JsonFile): string => String(file.get(key) ?? "").replace(SIMPLE_PREFIX, "");
  return {
    name: "pre-commit",
    path,
    isGitHook: true,
    install(text) {
      if (!path.endsWith(".json")) {
        if (runsCheck(text ?? "")) return text ?? "";
        throw new Obstacle(
          "only JSON is edited",
          `begin its pre-commit command with \`${check.command} && \``,
        );
      }
      const file = new JsonFile(text ?? "{}");
      const theirs = theirsIn(file);
      if (runsCheck(theirs)) return file.text;
      if (file.get(key) === undefined) file.add(parent, "pre-commit", check.oneLine);
      else file.replace(key, theirs === "" ? check.oneLine : `${check.oneLine}; ${theirs}`);
      return file.text;
    },
    remove(text) {
      if (!path.endsWith(".json") || !text.includes("launch.cjs")) return text;
      const file = new JsonFile(text);
      const theirs = theirsIn(file);
      if (theirs === "") file.cut(key);
      else file.replace(key, theirs);
      return file.text;
    },
  };
}
