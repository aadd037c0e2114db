// Refs are read from git's files where those are plain. Git itself is the reference.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { Folder, ROOT } from "./support/sandbox.mjs";

const contents = 'export * from "./refs.ts"; export * from "./git.ts"; export * from "./snapshot.ts";';
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: join(ROOT, "js/node/git") },
  bundle: true,
  format: "esm",
  platform: "node",
  write: false,
}).outputFiles;
const { askForRefs, Git, readRefs, takeSnapshot } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

const REMOTE =
  "git remote add origin git@example.test:a/b.git && git update-ref refs/remotes/origin/main HEAD";
const MORE = "git commit -q --allow-empty -m more";

const PLAIN = {
  "one branch": "true",
  "branches in folders":
    "git branch a/b && git branch a-b && git branch a.b && git branch Z && git switch -qc a/c",
  "a remote with its HEAD": `${REMOTE} && git remote set-head origin main && git branch -qu origin/main`,
  "two URLs, and a second remote": `${REMOTE} && git remote set-url --add origin ../b && git remote add Up.stream ../c`,
  "a partial clone": `${REMOTE} && git config remote.origin.Promisor true`,
  "packed refs and tags": `${REMOTE} && git tag -am one v1 && git pack-refs --all`,
  "a loose ref over a packed one": `git branch old && git pack-refs --all && ${MORE}`,
  "comments and names with spaces": "git config user.name 'A B' && echo '# [remote \"x\"]' >> .git/config",
};

const LEFT_TO_GIT = {
  "a detached HEAD": "git switch -q --detach",
  "a branch with no commit": "git switch -q --orphan new",
  "an included file": "git config include.path more",
  "an extension": "git config extensions.worktreeConfig true",
  "a quoted value": "git remote add origin '../a#b'",
  "a section in the old form": "printf '[remote.origin]\\n\\turl = ../a\\n' >> .git/config",
  "a key on its section's line": "echo '[remote \"origin\"] url = ../a' >> .git/config",
  "a ref that is being written": "git rev-parse HEAD > .git/refs/heads/new.lock",
  "an empty ref": ": > .git/refs/heads/broken",
  "a symbolic ref to nothing": "git symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/gone",
  "a name beyond ASCII": "git branch 決済",
  "a git folder elsewhere": "git init -q --separate-git-dir ../elsewhere",
};

for (const [state, command] of Object.entries({ ...PLAIN, ...LEFT_TO_GIT })) {
  test(`${state}: ${state in PLAIN ? "read as git reads it" : "left to git"}`, async (t) => {
    const repo = await Folder.repository(t);
    await repo.sh(command);
    const expected = state in PLAIN ? await askForRefs(new Git(repo.dir, repo.dir, 10_000)) : null;
    assert.deepEqual(readRefs(repo.dir), expected);
  });
}

test("a branch belongs to the remote with the longest name that fits", async (t) => {
  const repo = await Folder.repository(t);
  await repo.sh(
    "git remote add team/one ../a && git config remote.team.url ../b && git update-ref refs/remotes/team/one/main HEAD",
  );
  const { tips } = await takeSnapshot(new Git(repo.dir, repo.dir, 10_000));
  const { remote, branch } = tips.get("refs/remotes/team/one/main");
  assert.deepEqual([remote, branch], ["team/one", "main"]);
});
