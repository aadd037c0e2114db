// The oldest git that is supported, and partial clones, which git has treated differently over the years.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hookTools } from "../../js/scripts/toolchain.mjs";
import { Work } from "./support/progress.mjs";
import { Folder, record, which } from "./support/sandbox.mjs";

const GITS = { "this machine's git": which("git"), "the oldest git": hookTools().oldestGit };

test("with the oldest git, the check is installed where it runs, and a task passes its gate", async (t) => {
  const repo = await Work.on(t, ["done"]);
  repo.install("git", `exec '${GITS["the oldest git"]}' "$@"`);
  repo.write(".git/hooks/pre-commit", "#!/bin/sh\n");
  await repo.sh("handoff setup && handoff doctor && git add -A && git commit -qm setup");
  await repo.move(1, "in-progress");
  repo.write("login.js", "login\n");
  await repo.stops("git add login.js && git commit -m early", /commit-before-review/);
  await repo.follow((await repo.approve(1, {})).help);
  assert.equal((await repo.ok("show auth")).resolution.finished, true);

  repo.install("git", `[ "$1" = --version ] && echo git version 2.9.5 && exit; exec '${which("git")}' "$@"`);
  assert.match((await repo.attempt("handoff doctor")).stdout, /git,broken,git version 2\.9\.5 is too old/);
});

for (const [name, git] of Object.entries(GITS)) {
  test(`in a partial clone with ${name}, nothing is fetched, and only the record that is lacking is in doubt`, async (t) => {
    const origin = await Folder.repository(t);
    for (const id of ["A", "B"])
      await origin.commit(`docs/handoffs/${id}.md`, record({ id, feature_branch: id }));
    await origin.sh("git switch -qc A && git config uploadpack.allowFilter true");
    await origin.commit("docs/handoffs/A.md", record({ id: "A", feature_branch: "A" }, "\nMore\n"));
    await origin.sh(`git switch -q main && git clone -q --filter=blob:none 'file://${origin.dir}' ../clone`);
    const clone = origin.at("../clone");
    clone.install("git", `exec '${git}' "$@"`);

    const objects = await clone.sh("git count-objects -v");
    const { records } = await clone.ok("list");
    assert.deepEqual(
      records.map(({ id, action }) => `${id} ${action}`),
      ["A stop-ask", "B start"],
    );
    const { reason } = (await clone.ok("show A")).resolution;
    assert.equal(await clone.sh("git count-objects -v"), objects);
    await clone.sh(reason.split("run: ")[1]);
    await clone.expect("start", /./, "A");
  });
}
