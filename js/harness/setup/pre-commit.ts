// Installs the pre-commit check wherever this repository keeps its hooks. `core.hooksPath` is never changed.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { quote } from "../../lib/quote.js";
import { Git } from "../../node/git/git.js";
import { DEFAULT_TIMEOUT_MS } from "../../node/options.js";
import { isInside, realPath, toPosix } from "../../node/paths.js";
import { insertLines, marked, SHELL_MARKS, withoutBlock } from "./block.js";
import { LEFTHOOK_FILES, lefthookPart, raceIn } from "./lefthook.js";
import { MANIFEST } from "./manifest.js";
import { type Check, Obstacle, type Part, runsCheck } from "./part.js";
import { findingLines, fromTop, isInstalled, type Place } from "./place.js";

const NEW_HOOK = "#!/bin/sh\n# Other checks go below this line.\n";
/** Matches the shebang, and the line with which husky 8 restarts the script. */
const PREAMBLE = /^(#!.*(\r?\n|$))?(\s*\. .*husky\.sh"?[ \t]*(\r?\n|$))?/;
const SHELL_SCRIPT = /^(?!#!)|^#!.*\b(ba|da|k|z)?sh\b/;

export interface PreCommit {
  /** The hook that git would run. */
  part: Part;
  /**
   * Every place where an earlier `setup` may have put the check. It is empty while another project in the
   * repository needs the check.
   */
  parts: Part[];
  /** Whether another project in the repository is set up too, and needs what the two share. */
  isShared: boolean;
  /** Says why git would not run the check once it is installed. */
  obstacle(): Obstacle | null;
}

export async function preCommitIn(place: Place & { top: string }): Promise<PreCommit> {
  const { root, top } = place;
  const asked = ["rev-parse", "--path-format=absolute", "--git-common-dir", "--git-path", "hooks"];
  const git = new Git(top, root, DEFAULT_TIMEOUT_MS);
  const [found, manifests] = await Promise.all([
    git.list(asked),
    git.list(["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", `:(glob)**/${MANIFEST}`]),
  ]);
  const isShared = manifests.some(
    (path) => path !== git.toRepositoryPath(MANIFEST) && existsSync(join(top, path)),
  );
  const [common = top, hooks = top] = found.map((path) => resolve(top, path));
  const local = (file: string): string => toPosix(relative(root, file));
  const check = {
    lines: checkLines(place),
    command: `${quote(isInstalled(place) ? fromTop(place) : place.program)} validate --staged`,
  };
  const isOwn = (file: string): boolean => [top, common].some((home) => isInside(home, realPath(file)));
  const script = (file: string): Part => scriptPart(local(file), check, isOwn(file));

  const hook = join(hooks, "pre-commit");
  // husky generates `_`, and runs the scripts beside it.
  const huskyFolder = basename(hooks) === "_" ? dirname(hooks) : join(top, ".husky");
  const husky = script(join(huskyFolder, "pre-commit"));
  const plain = script(hook);
  const configs = LEFTHOOK_FILES.map((name) => join(top, name)).filter(existsSync);
  const lefthook = configs.map((file) => lefthookPart(local(file), check));
  const parts = isShared ? [] : [plain, husky, script(join(common, "hooks", "pre-commit")), ...lefthook];

  const hookText = (): string => (existsSync(hook) ? readFileSync(hook, "utf8") : "");
  const isDefault = hooks === join(common, "hooks");
  const notRun = (problem: string, fix: string): Obstacle | null =>
    new Obstacle(`git would not run it: ${problem}`, fix);
  const notExecutable = (): Obstacle | null =>
    existsSync(hook) && process.platform !== "win32" && (statSync(hook).mode & 0o100) === 0
      ? notRun("the hook is not executable", `chmod +x ${quote(local(hook))}`)
      : null;
  if (basename(hooks) === "_" || (isDefault && existsSync(huskyFolder) && !hookText().includes("lefthook"))) {
    const obstacle = (): Obstacle | null =>
      !isDefault && existsSync(hook)
        ? notExecutable()
        : notRun("husky is not installed in this work tree", "npx --no-install husky");
    return { part: husky, parts, isShared, obstacle };
  }
  if (lefthook[0] !== undefined) {
    const obstacle = (): Obstacle | null =>
      hookText().includes("lefthook")
        ? (notExecutable() ?? raceIn(readFileSync(configs[0] ?? "", "utf8")))
        : notRun("lefthook has not installed its pre-commit hook", "lefthook install");
    return { part: lefthook[0], parts, isShared, obstacle };
  }
  return { part: plain, parts, isShared, obstacle: notExecutable };
}

function checkLines(place: Place): string[] {
  return [
    ...findingLines(place),
    'if [ ! -x "$handoff" ]; then echo "handoff is not installed, so no record was checked" >&2',
    'elif ! command -v node >/dev/null; then echo "node is not on PATH, so handoff checked no record" >&2',
    'else "$handoff" validate --staged || exit 1; fi',
  ];
}

/** The check goes first in the script, so that it runs before any formatter or `exit`. */
function scriptPart(path: string, check: Check, isOwn: boolean): Part {
  const byHand = `run \`${check.command}\` first in that hook`;
  const isShell = (text: string): boolean => SHELL_SCRIPT.test(text) && !text.includes("\0");
  return {
    name: "pre-commit",
    path,
    isGitHook: true,
    install(text) {
      if (text !== null && !(isOwn && isShell(text)) && runsCheck(text)) return text;
      if (!isOwn) throw new Obstacle("the hook is outside this project", byHand);
      if (text !== null && !isShell(text)) throw new Obstacle("the hook is not a shell script", byHand);
      const rest = withoutBlock(text ?? NEW_HOOK, SHELL_MARKS);
      return insertLines(rest, PREAMBLE.exec(rest)?.[0].length ?? 0, marked(check.lines, SHELL_MARKS));
    },
    remove(text) {
      const rest = isOwn ? withoutBlock(text, SHELL_MARKS) : text;
      return rest !== text && rest === NEW_HOOK ? null : rest;
    },
  };
}
