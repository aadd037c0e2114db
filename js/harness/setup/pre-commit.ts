// Installs the pre-commit check wherever this repository keeps its hooks. `core.hooksPath` is never changed.

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { quote } from "../../lib/quote.js";
import { readFile } from "../../node/files.js";
import { filesNamed } from "../../node/packages.js";
import { isInside, realPath, toPosix } from "../../node/paths.js";
import { insertLines, marked, SHELL_MARKS, withoutBlock } from "./block.js";
import {
  LEFTHOOK_FILES,
  lefthookObstacle,
  lefthookPart,
  PRE_COMMIT_FILE,
  preCommitPart,
  simpleGitHooksFile,
  simpleGitHooksPart,
} from "./hook-managers.js";
import { byHand, isInNodeModules, shellLaunch, throughLauncher } from "./launching.js";
import { MANIFEST } from "./manifest.js";
import { type Check, Obstacle, type Part, runsCheck } from "./part.js";
import type { Place } from "./place.js";

const NEW_HOOK = "#!/bin/sh\n# Other checks go below this line.\n";
/** Matches the shebang, and the line with which husky 8 restarts the script. */
const PREAMBLE = /^(#!.*(\r?\n|$))?(\s*\. .*husky\.sh"?[ \t]*(\r?\n|$))?/;
const SHELL_SCRIPT = /^(?!#!)|^#!.*\b(ba|da|k|z)?sh\b/;

export interface PreCommit {
  /** The hook that git would run, or its manager's configuration, or both. */
  wanted: [Part, ...Part[]];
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

export async function preCommitOf(place: Place): Promise<PreCommit | Obstacle> {
  const { root, git } = place;
  if (git instanceof Obstacle) return git;
  const { top } = git;
  const asked = ["rev-parse", "--git-common-dir", "--git-path", "hooks"];
  const [found, manifests] = await Promise.all([git.list(asked), filesNamed(git, MANIFEST)]);
  const isShared = manifests.some(
    (path) => path !== git.toRepositoryPath(MANIFEST) && existsSync(join(top, path)),
  );
  const [common = top, hooks = top] = found.map((path) => realPath(resolve(top, path)));
  const local = (file: string): string => toPosix(relative(root, file));
  const hookFiles = [
    join(hooks, "pre-commit"),
    ...[".husky/pre-commit", ...LEFTHOOK_FILES].map((name) => join(top, name)),
  ];
  const check = checkIn(isShared ? withToolOf(hookFiles, top, place) : place);
  const isOwn = (file: string): boolean => [top, common].some((home) => isInside(home, realPath(file)));
  const script = (file: string): Part => scriptPart(local(file), check, isOwn(file));

  const hook = join(hooks, "pre-commit");
  // husky generates `_`, and runs the scripts beside it.
  const huskyFolder = basename(hooks) === "_" ? dirname(hooks) : join(top, ".husky");
  const husky = script(join(huskyFolder, "pre-commit"));
  const plain = script(hook);
  const configs = LEFTHOOK_FILES.map((name) => join(top, name)).filter(existsSync);
  const lefthook = configs.map((file) => lefthookPart(local(file), check));
  const simple = [simpleGitHooksFile(top) ?? []].flat().map((file) => simpleGitHooksPart(local(file), check));
  const python = [join(top, PRE_COMMIT_FILE)]
    .filter(existsSync)
    .map((file) => preCommitPart(local(file), check));
  // The Python program moves the hook that it finds here, and runs that before it hides the unstaged changes.
  const legacy = script(`${hook}.legacy`);
  const everywhere = [
    plain,
    legacy,
    husky,
    script(join(common, "hooks", "pre-commit")),
    ...lefthook,
    ...simple,
    ...python,
  ];
  const parts = isShared ? [] : everywhere;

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
    return { wanted: [husky], parts, isShared, obstacle };
  }
  if (lefthook[0] !== undefined) {
    const obstacle = (): Obstacle | null =>
      hookText().includes("lefthook")
        ? (notExecutable() ?? lefthookObstacle(top))
        : notRun("lefthook has not installed its pre-commit hook", "lefthook install");
    return { wanted: [lefthook[0]], parts, isShared, obstacle };
  }
  const installed = (wanted: PreCommit["wanted"]): PreCommit => ({
    wanted,
    parts,
    isShared,
    obstacle: notExecutable,
  });
  if (python[0] !== undefined)
    return installed([python[0], hookText().includes("pre-commit.com") ? legacy : plain]);
  if (simple[0] === undefined) return installed([plain]);
  // Until its next install, the hook that it has written lacks the check.
  const hasCheck = runsCheck(hookText()) && !hookText().includes(SHELL_MARKS.begin);
  return installed(hasCheck ? [simple[0]] : [simple[0], plain]);
}

/** Projects that each have their own packages share one check, which may go on using the tool of any of them. */
function withToolOf(files: string[], top: string, place: Place): Place {
  const named = files.flatMap(
    (file) => /^ *handoff=([\w./-]+\/handoff)$/m.exec(String(readFile(file)))?.[1] ?? [],
  );
  const tool = named.map((path) => join(top, path)).find(existsSync);
  return tool && isInNodeModules(place) ? { ...place, program: toPosix(relative(place.root, tool)) } : place;
}

/** With other arguments, it shows whether the tool can be started. */
export function checkIn(place: Place, args = "validate --staged"): Check {
  const { lines, isFound, run } = shellLaunch(place);
  return {
    lines: [
      ...lines,
      `if ${isFound.replace("[", "[ !")}; then echo "handoff is not installed, so no record was checked" >&2`,
      'elif ! command -v node >/dev/null; then echo "node is not on PATH, so handoff checked no record" >&2',
      `else ${run} ${args} || exit 1; fi`,
    ],
    oneLine: throughLauncher(args, place),
    command: `${byHand(place)} ${args}`,
  };
}

/** The check goes first in the script, so that it runs before any formatter or `exit`. */
function scriptPart(path: string, check: Check, isOwn: boolean): Part {
  const fix = `run \`${check.command}\` first in that hook`;
  const isShell = (text: string): boolean => SHELL_SCRIPT.test(text) && !text.includes("\0");
  return {
    name: "pre-commit",
    path,
    isGitHook: true,
    install(text) {
      if (text !== null && !(isOwn && isShell(text)) && runsCheck(text)) return text;
      if (!isOwn) throw new Obstacle("the hook is outside this project", fix);
      if (text !== null && !isShell(text)) throw new Obstacle("the hook is not a shell script", fix);
      const rest = withoutBlock(text ?? NEW_HOOK, SHELL_MARKS);
      return insertLines(rest, PREAMBLE.exec(rest)?.[0].length ?? 0, marked(check.lines, SHELL_MARKS));
    },
    remove(text) {
      const rest = isOwn ? withoutBlock(text, SHELL_MARKS) : text;
      return rest !== text && rest === NEW_HOOK ? null : rest;
    },
  };
}
