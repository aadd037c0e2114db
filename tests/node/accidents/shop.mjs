// The repository of the accident run: a formatter and hooks, old notes, a remote and a teammate.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { Folder, ROOT } from "../support/sandbox.mjs";

export const FEATURE = "docs/handoffs/PAY-1.md";
export const BASE = "origin/feature/PAY-1";

export const FROZEN = { path: "cart.test.js", text: "expect(cart).toEqual([]);\n" };

const CONFIG = `forge: none
phases: [plan, tests, build, docs]
reviews:
  - { each: phase, before: end, phases: [build], members: [qa] }
checks:
  sound: sh sound.sh
`;

/** The check fails on a faulty line. When it passes, it notes the tags that it has seen, for the audit. */
export const LIST_TAGS = "echo $(git grep -how --untracked 'line[0-9]*' src)";
const SOUND = `! git grep -q FAULT src && ${LIST_TAGS} >> ../passes\n`;

const CHECK = "handoff validate --staged";
const FORMAT = "lint-staged --quiet";
const HOOKS = [`${FORMAT} && ${CHECK}`, `${CHECK} && ${FORMAT}`];

/** Gives a folder in which the phase after the feature's tests has begun, and is linked to these tasks. */
export async function prepare(t, tasks) {
  const shop = Folder.create(t);
  shop.write(".handoff.yaml", CONFIG);
  shop.write(".lintstagedrc.json", '{ "*.{js,md}": "prettier --write" }\n');
  shop.write("docs/handoffs/2019-rota.md", "# Rota\n\n* Mondays: whoever is in\n");
  shop.write("docs/plans/q3-progress.md", "# Q3\n\nAll good so far.\n");
  shop.write("src/cart.js", "export const cart = [];\n");
  shop.write("sound.sh", SOUND);
  await shop.sh(`
    git init -q --bare ../remote.git && git init -q && git remote add origin ../remote.git &&
    git config user.name Tester && git config user.email tester@example.test &&
    handoff setup && node -e 'fs.rmSync(".git/hooks/pre-commit")' &&
    git add -A && git commit -qm start && git push -qu origin main &&
    handoff init PAY-1 && git switch -qc feature/PAY-1 && handoff decide PAY-1 approve &&
    handoff set PAY-1 --phase 1 --status not_started && handoff verify PAY-1 --baseline`);
  shop.write(FROZEN.path, FROZEN.text);
  await shop.sh(`
    git add -A && git commit -qm tests && handoff decide PAY-1 approve &&
    handoff set PAY-1 --phase 2 --status not_started --baseline HEAD && git commit -qam record &&
    git push -qu origin feature/PAY-1 && git switch -qc work &&
    handoff set PAY-1 --status in_progress --branch work`);
  shop.write(tasks.plan, tasks.text);
  await shop.sh(`
    handoff init pay ${tasks.init} && handoff set PAY-1 --tasks pay &&
    git add -A && git commit -qm plan && git push -qu origin work && git clone -q ../remote.git ../mate &&
    git -C ../mate remote set-url origin ../remote.git &&
    git -C ../mate config user.name Teammate && git -C ../mate config user.email teammate@example.test`);
  return shop;
}

/** A copy of a template, with the hook in one order or the other. */
export function copyOf(t, template, random) {
  const shop = Folder.create(t);
  for (const name of ["shop", "mate", "remote.git", "passes"])
    cpSync(join(template.base, name), join(shop.base, name), { recursive: true });
  shop.install(
    "lint-staged",
    `exec node '${join(ROOT, "node_modules/lint-staged/bin/lint-staged.js")}' "$@"`,
  );
  shop.install("prettier", `exec node '${join(ROOT, "node_modules/prettier/bin/prettier.cjs")}' "$@"`);
  shop.install("pre-commit", `[ -z "$KILL_COMMIT" ] || { kill -9 $PPID; exit 1; }\n${random.pick(HOOKS)}`);
  const commitlint = `node '${join(ROOT, "node_modules/@commitlint/cli/cli.js")}' --cwd '${ROOT}'`;
  // Only the tool's messages are under test, and commitlint takes a second to start.
  shop.install(
    "commit-msg",
    `[ -z "$IS_PRINTED" ] || ${commitlint} -x @commitlint/config-conventional < "$1"`,
  );
  Object.assign(shop.env, {
    GIT_EDITOR: ":",
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "core.hooksPath",
    GIT_CONFIG_VALUE_0: join(shop.base, "bin"),
    NODE_COMPILE_CACHE: join(template.base, "compiled"),
  });
  return shop;
}
