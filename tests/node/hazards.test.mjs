// The same journey, from the wrong place and at the wrong moment. `STRESS=1` tries each with every forge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GitHub } from "./support/github.mjs";
import { Journey } from "./support/journey.mjs";
import { Folder, RECORD } from "./support/sandbox.mjs";

const switchTo =
  (target) =>
  async ({ folder }) => {
    // Nothing can leave a branch while the record has uncommitted changes.
    if ((await folder.sh("git status --porcelain")) === "") await folder.sh(`git switch -q ${target}`);
  };

const HAZARDS = {
  "the merge comes before the record's last commit is pushed": { mergesEarly: true },
  "show runs from main": { beforeShow: switchTo("main") },
  "show runs from an old phase branch": {
    async beforeShow(journey) {
      if (journey.phases.length === 1) await journey.folder.attempt("git branch -f old PAY-1-0-plan");
      if (journey.phases.length > 1) await switchTo("old")(journey);
    },
  },
  "show runs from another worktree each time": {
    async beforeShow(journey) {
      journey.worktrees ??= [journey.folder, journey.folder.at("../side")];
      if (journey.reasons.length === 0) await journey.folder.sh("git worktree add -q --detach ../side");
      journey.folder = journey.worktrees[(journey.reasons.length + 1) % 2];
    },
  },
};

const FORGES = ["gh", "none", "rest"];

for (const [at, [hazard, options]] of Object.entries(HAZARDS).entries()) {
  for (const access of process.env.STRESS ? FORGES : [FORGES[at % FORGES.length]]) {
    test(`${hazard} (${access === "none" ? "no forge" : access})`, async (t) => {
      const repository = await Folder.repository(t);
      const hub = await GitHub.host(t, repository, access);
      await repository.ok("init PAY-1 --layers ''");
      const journey = new Journey(repository, hub, { secondRound: true, ...options });
      await journey.toFinish();
      assert.deepEqual(journey.phases, [0, 1, 1, 5, 6]);
      assert.equal((await hub.bare.sh("git show main:shared.txt")).split("\n").length, 5);
      assert.match(await hub.bare.sh(`git show main:${RECORD}`), /phase_status: complete/);
    });
  }
}
