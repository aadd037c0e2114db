// The package as users get it: installed outside the checkout, with no Rust on PATH.

import assert from "node:assert/strict";
import { test } from "node:test";
import { testTools } from "../../js/scripts/toolchain.mjs";
import { install } from "./support/install.mjs";
import { Journey } from "./support/journey.mjs";
import { runsOf } from "./support/sandbox.mjs";

const PNPM = testTools().pnpm;

const INSTALLS = [
  { source: "tarball", launcher: "npx --no-install handoff" },
  { source: "git", launcher: "npm run -s handoff --", scripts: { handoff: "handoff" } },
  { source: "tarball", launcher: "pnpm handoff", pnpm: PNPM.at(-1) },
  { source: "git", launcher: "pnpm --silent handoff", pnpm: PNPM.at(-1), scripts: { handoff: "handoff" } },
];
for (const { launcher, ...how } of INSTALLS) {
  test(`installed from a ${how.source} and run as \`${launcher}\`, it carries a feature`, async (t) => {
    const project = await install(t, how);
    const { resolution, help } = await project.run(`${launcher} init PAY-1 --layers ''`);
    assert.equal(resolution.reference, "node_modules/agent-handoff/pkg/references/phase-0-plan.md");
    assert.ok(project.read(resolution.reference));
    assert.ok(
      runsOf(help).some((run) => run.startsWith(`${launcher} set`)),
      runsOf(help).join("\n"),
    );
    // npm takes several times as long to start as the tool, so it goes all the way only with `STRESS=1`.
    if (!how.pnpm && !process.env.STRESS) {
      await project.follow(help);
      assert.equal((await project.run(`${launcher} show`)).resolution.action, "resume");
      return;
    }
    const journey = new Journey(project, null, { launcher });
    await journey.toFinish();
    assert.deepEqual(journey.phases, [0, 1, 5, 6]);
  });
}

for (const pnpm of PNPM) {
  test(`pnpm ${pnpm.version}: as a script, from the root and a subfolder, printed commands run and decode`, async (t) => {
    const project = await install(t, { pnpm, source: "tarball", scripts: { handoff: "handoff" } });
    for (const [id, folder] of [
      ["PAY-1", project],
      ["PAY-2", project.at("src/deep")],
    ]) {
      await folder.sh(`pnpm handoff init ${id}`);
      const { help } = await folder.run(`pnpm --silent handoff -- show ${id}`, { asToon: true });
      for (const run of runsOf(help)) {
        if (run.startsWith("git")) await folder.sh(run);
        else assert.equal((await folder.run(run, { asToon: true })).resolution.action, "resume", run);
      }
      const refusal = await folder.run(`pnpm --silent handoff set ${id} --phase 3`, { asToon: true });
      assert.deepEqual([refusal.exit, runsOf(refusal.help)], [1, [`pnpm --silent handoff show ${id}`]]);
    }
  });

  test(`pnpm ${pnpm.version}: as a bin with no script, printed commands run where it was called`, async (t) => {
    // pnpm 10 itself finds no bin from a subfolder.
    const folder = (await install(t, { pnpm, source: "tarball" })).at(
      pnpm.version.startsWith("10.") ? "." : "src/deep",
    );
    await folder.follow((await folder.run("pnpm handoff init PAY-1")).help);
    assert.equal((await folder.run("pnpm exec handoff show")).resolution.action, "resume");
  });
}

test("run by its path, or from inside another script, it prints a command that works", async (t) => {
  const project = await install(t, {
    source: "tarball",
    scripts: { check: "handoff validate && handoff show PAY-1" },
  });
  await project.follow((await project.run("node_modules/.bin/handoff init PAY-1")).help);
  assert.match(await project.sh("npm run -s check"), /^ +node_modules\/\.bin\/handoff set PAY-1/m);
  const { dependencies, scripts } = JSON.parse(project.read("node_modules/agent-handoff/package.json"));
  assert.deepEqual(
    [dependencies, Object.keys(scripts).filter((name) => /install|prepare|^build$/.test(name))],
    [undefined, []],
  );
});
