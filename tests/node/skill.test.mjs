// The skill: its form, and every command in it and its references, run in the order written.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parse } from "yaml";
import { Folder, RECORD, ROOT, record } from "./support/sandbox.mjs";

const SKILL = join(ROOT, "skills/handoff");
const read = (name) => readFileSync(join(SKILL, name), "utf8");
const REFERENCES = readdirSync(join(SKILL, "references")).map((name) => `references/${name}`);

const VALUES = {
  id: "PAY-1",
  text: "'Some text'",
  n: "1",
  task: "T1",
  name: "qa",
  paths: "src",
  layers: "unit",
};

/** What a page's commands start from, and its own values for their placeholders. */
async function prepare(page, repo) {
  const phase = Number(page.match(/phase-(\d)/)?.[1] ?? 0);
  if (page === "SKILL.md" || page.includes("phase-")) {
    const baseline = phase > 1 ? { test_baseline_commit: await repo.sh("git rev-parse HEAD") } : {};
    await repo.sh("git switch -qc feat/pay");
    await repo.commit(RECORD, record({ phase, ...baseline }));
    return { layers: phase === 2 ? "''" : "unit", next: "5" };
  }
  // These pages run on the plan that they show.
  if (/loop|checklist|progress/.test(page))
    await repo.commit("auth.md", read(page).match(/```markdown\n([^`]+)```/)[1]);
  repo.write("src/login.js", "work\n");
  repo.write("../verdict.json", JSON.stringify({ cabinet_member: "qa", verdict: "pause" }));
  return { file: page.includes("review") ? "../verdict.json" : "auth.md" };
}

for (const page of ["SKILL.md", ...REFERENCES]) {
  test(`every command in ${page} runs`, async (t) => {
    const repo = await Folder.repository(t);
    const values = { ...VALUES, ...(await prepare(page, repo)) };
    const prose = read(page).replace(/^```[\s\S]*?^```/gm, "");
    const spans = [...prose.matchAll(/`([^`]+)`/g)].map(([, span]) => span);
    const commands = spans.filter((span) => /^(handoff|git) /.test(span));
    assert.ok(commands.length > 0);
    assert.deepEqual(
      spans.filter((span) => /^(show|set|init|decide|validate) /.test(span)),
      [],
      "a fragment cannot be run",
    );
    for (const command of commands) await repo.sh(command.replace(/<(\w+)>/g, (_, name) => values[name]));
  });
}

test("the checks that the skill proposes are the ones that `verify` then runs", async (t) => {
  const repo = await Folder.repository(t);
  await repo.commit(".handoff.yaml", read("SKILL.md").match(/```yaml\n([^`]+)```/)[1]);
  repo.install("pnpm", 'echo "$1" >> ../ran');
  await repo.ok("init fix --kind progress --add-task Fix");
  await repo.handoff("verify fix --baseline");
  assert.equal(repo.read("../ran"), "tsc\nvitest\n");
});

test("the skill is in the Agent Skills format, under 100 lines, and covers each action and kind", () => {
  const text = read("SKILL.md");
  const { name, description, ...rest } = parse(text.split(/^---$/m)[1]);
  assert.deepEqual([name, description.length <= 1024, Object.keys(rest)], ["handoff", true, ["license"]]);
  assert.ok(text.split("\n").length < 100);
  const types = readFileSync(join(ROOT, "js/lib/types.generated.ts"), "utf8");
  const words = (type) =>
    [...types.match(new RegExp(`type ${type} = .*`))[0].matchAll(/"(.+?)"/g)].map(([, word]) => word);
  assert.equal(words("Action").length, 7);
  for (const action of words("Action")) assert.ok(text.includes(`\n| \`${action}\` |`), action);
  for (const kind of words("Kind"))
    assert.ok(text.includes(`](references/${kind}.md)`) && read(`references/${kind}.md`), kind);
});
