// Detects the commands that keep git from running the check at commit.

import type { Command } from "./script.js";

const GIT = /(^|\/)git(\.exe)?$/;
/** These turn off husky, lefthook, simple-git-hooks and pre-commit, or move git's hooks. */
const SETTINGS = [
  /^HUSKY=0$/,
  /^HUSKY_SKIP_HOOKS=(1|true)$/,
  /^LEFTHOOK=(0|false)$/,
  /^SKIP_SIMPLE_GIT_HOOKS=1$/,
  /^(SKIP|LEFTHOOK_EXCLUDE)=.*handoff/,
  /^GIT_CONFIG_(KEY_\d+|PARAMETERS)=.*core\.hookspath/i,
];
/** The options of git itself, and of `commit`, whose value is the next word. */
const GIT_TAKES_A_VALUE = /^(-[Cc]|--(git-dir|work-tree|namespace|config-env))$/;
const COMMIT_TAKES_A_VALUE =
  /^(-[aeinqsvz]*[mFCct]|--(message|file|author|date|template|trailer|fixup|squash|cleanup|re(use|edit)-message))$/;
/** Git takes any prefix that is not ambiguous, and `-n` among other letters. */
const NO_VERIFY = /^(--no-veri(f|fy)?$|-[aeiopqsvz]*n)/;

/** Gives the folder of each such command. */
export function uncheckedCommits(commands: Command[]): string[] {
  const dirs = new Set<string>();
  let isTurnedOff = false;
  for (const { words, dir } of commands) {
    const git = words.findIndex((word) => GIT.test(word));
    if (git < 0) {
      // A script such as `npm run commit` hands its variables on to git.
      if (words.includes("commit") && (isTurnedOff || words.some(turnsHooksOff))) dirs.add(dir);
      // A variable that is set before another program ends with that program.
      isTurnedOff ||= words.every((word) => /^(export$|set$|\w+=)/.test(word)) && words.some(turnsHooksOff);
      continue;
    }
    const verb = words.findIndex(
      (word, at) => at > git && !word.startsWith("-") && !GIT_TAKES_A_VALUE.test(words[at - 1] ?? ""),
    );
    const [before, after] = [words.slice(0, verb), words.slice(verb + 1)];
    const skips = isTurnedOff || before.some(turnsHooksOff) || hasNoVerify(after);
    if ((words[verb] === "commit" && skips) || (words[verb] === "config" && movesHooks(after))) dirs.add(dir);
  }
  return [...dirs];
}

function turnsHooksOff(word: string): boolean {
  return SETTINGS.some((setting) => setting.test(word)) || /^(--config-env=)?core\.hookspath=/i.test(word);
}

function hasNoVerify(args: string[]): boolean {
  const options = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return options.some(
    (word, at) => NO_VERIFY.test(word) && !COMMIT_TAKES_A_VALUE.test(options[at - 1] ?? ""),
  );
}

/** The commit may follow in a later call, where it would look like any other. */
function movesHooks(args: string[]): boolean {
  const key = args.findIndex((word) => word.toLowerCase() === "core.hookspath");
  const hasValue = args.slice(key + 1).some((word) => !/^\d?>/.test(word));
  const has = (pattern: RegExp): boolean => args.some((word) => pattern.test(word));
  return key >= 0 && !has(/^(--)?get/) && (hasValue || has(/^(--)?unset/));
}
