// The branches and remotes that the host reports.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { Folder, ROOT } from "./support/sandbox.mjs";

const contents = 'export * from "./git.ts"; export * from "./snapshot.ts";';
const [{ text }] = buildSync({
  stdin: { contents, resolveDir: join(ROOT, "js/node/git") },
  bundle: true,
  format: "esm",
  platform: "node",
  write: false,
}).outputFiles;
const { Git, takeSnapshot } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const REMOTE =
  "git remote add origin git@example.test:a/b.git && git update-ref refs/remotes/origin/main HEAD";

/** Each state's command, and how the repository then differs from one with only `main`. */
const STATES = {
  "a detached HEAD": ["git switch -q --detach", { branch: null }],
  "a branch with no commit": ["git switch -q --orphan new", { branch: "new", head: null }],
  "a name beyond ASCII": ["git switch -qc 決済", { branch: "決済" }],
  "a remote with its HEAD": [
    `${REMOTE} && git update-ref refs/remotes/origin/live HEAD && git remote set-head origin live`,
    { remote: "origin", remoteUrl: "git@example.test:a/b.git", defaultBranch: "live" },
  ],
  "two URLs, and a second remote": [
    "git remote add Up.stream ../a && git remote set-url --add Up.stream ../b && git remote add other ../c",
    { remote: "Up.stream", remoteUrl: "../a" },
  ],
  "a remote in an included file": [
    "git config include.path more && git config -f .git/more remote.origin.url '../a#b'",
    { remote: "origin", remoteUrl: "../a#b" },
  ],
  "a git folder elsewhere": ["git init -q --separate-git-dir ../elsewhere", {}],
};

for (const [state, [command, difference]] of Object.entries(STATES)) {
  test(`the repository is reported with ${state}`, async (t) => {
    const repo = await Folder.repository(t);
    const head = await repo.sh("git rev-parse HEAD");
    await repo.sh(command);
    const { repository, remotes } = await takeSnapshot(new Git(repo.dir, repo.dir, 10_000));
    const remoteUrl = remotes.find(({ name }) => name === repository.remote)?.url ?? null;
    const usual = { head, branch: "main", remote: null, remoteUrl: null, defaultBranch: "main" };
    assert.deepEqual({ ...repository, remoteUrl }, { ...usual, ...difference });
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
