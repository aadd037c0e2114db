// The members that ship with claude-cabinet, read from HANDOFF_CORPUS.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "agent-handoff/node";
import { Folder } from "../node/support/sandbox.mjs";

const corpus = join(process.env.HANDOFF_CORPUS, "review");
const EXECUTE = [
  "automation",
  "boundary-man",
  "debugger",
  "deployment",
  "elegance",
  "historian",
  "qa",
  "security",
];

for (const hasIndex of [true, false]) {
  test(`selection finds the right members ${hasIndex ? "with" : "without"} the index`, async (t) => {
    const repo = await Folder.repository(t);
    for (const name of readdirSync(join(corpus, "members"))) {
      repo.write(`.claude/skills/${name}/SKILL.md`, readFileSync(join(corpus, "members", name, "SKILL.md")));
    }
    if (hasIndex)
      repo.write(".claude/skills/_index.json", readFileSync(join(corpus, "_index.generated.json")));
    const { review } = await open(repo.dir);
    const { members, issues } = await review.select({});
    assert.deepEqual([members.map(({ name }) => name), issues], [EXECUTE, []]);

    const names = async (query) => (await review.select(query)).members.map(({ name }) => name);
    for (const [query, extra] of [
      [
        { files: ["src/components/Button.tsx"] },
        ["accessibility", "framework-quality", "information-design", "mantine-quality"],
      ],
      [{ files: ["web/site.css"] }, ["information-design"]],
      [{ files: ["packages/api/CLAUDE.md"] }, ["record-keeper", "roster-check"]],
      [{ files: ["public/robots.txt"] }, ["seo"]],
      [{ files: ["lib/pay.rb", "phases/scan-scope.md"] }, []],
      [{ about: "Add a database migration" }, ["data-integrity"]],
      [{ about: "Fix the N+1 on mobile" }, ["small-screen", "speed-freak"]],
      [{ about: "Reduce decision fatigue" }, ["anti-confirmation", "organized-mind"]],
      [{ about: "Rename the author field" }, []],
    ]) {
      assert.deepEqual(await names(query), [...EXECUTE, ...extra].sort(), JSON.stringify(query));
    }
    assert.deepEqual(await names({ scope: "file-group", files: ["Dockerfile"] }), ["deployment", "security"]);
  });
}
