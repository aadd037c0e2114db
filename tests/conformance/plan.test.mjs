// Real plans of the task-planning skill's users, read from HANDOFF_CORPUS.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { changedLines } from "../node/support/plan.mjs";
import { Folder } from "../node/support/sandbox.mjs";

const corpus = join(process.env.HANDOFF_CORPUS, "plan");

test("every plan reads whole, and keeps all other bytes through a reopening, new work and a close", async (t) => {
  const repo = await Folder.repository(t);
  const project = await open(repo.dir);
  const names = readdirSync(corpus);
  assert.ok(names.length > 0);
  for (const name of names) {
    const [path, text] = [`plan/${name}`, readFileSync(join(corpus, name), "utf8")];
    repo.write(path, text);
    const { issues } = await project.validate([path], { full: true });
    assert.deepEqual(
      issues.map(({ severity, rule }) => `${severity} ${rule}`),
      /^verification_status: verified/m.test(text) ? [] : ["warning invalid-value"],
      name,
    );
    const { resolution, state } = await project.show(path, { full: true });
    assert.deepEqual(
      [resolution.finished, state.tasks.map(({ id }) => id), state.attempts.length],
      [
        true,
        text.match(/(?<=^\| )T\d+(?= .*\| \[x\] \|\r?$)/gm),
        text.match(/\| integrated \|/g)?.length ?? 0,
      ],
      name,
    );

    const set = async (change) => assert.equal((await project.set(path, change)).changed, true, name);
    await set({ bug: "Crash", fix: "a.js" });
    const { added, removed } = changedLines(text, repo.read(path));
    assert.deepEqual([added.length, removed.length], [2, 1], name);
    const undone = repo
      .read(path)
      .replace(added[0], removed[0])
      .replace(/\r?\n.*\| Crash \|.*\|/, "");
    assert.equal(undone, text, name);

    const task = `T${state.tasks.length + 1}`;
    await set({ status: "active" });
    await set({ add_task: "Fix", deps: "T1" });
    await set({ task, agent: "a", agent_status: "running", files: "a.js" });
    await set({ task, agent_status: "completed", integration: "integrated", status: "done" });
    await set({ status: "completed" });
    const lost = changedLines(text, repo.read(path)).removed;
    assert.deepEqual(
      lost.filter((line) => !/^(updated: |closed: |status: complete$)/.test(line)),
      [],
      name,
    );
  }
  t.diagnostic(JSON.stringify({ files: names.length }));
});
