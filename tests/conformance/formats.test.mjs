// Public test sets, read from HANDOFF_CORPUS: yaml/yaml-test-suite and the encode cases of toon-format/spec.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "agent-handoff";
import { RECORD, record } from "../node/support/sandbox.mjs";

const corpus = process.env.HANDOFF_CORPUS;
const handoff = await load();
const readJson = (...path) => JSON.parse(readFileSync(join(corpus, ...path), "utf8"));

/** The key that a move to the next phase adds. */
const REACHED = "phases_reached: [0, 1]\n";

test("each YAML case, beside the record's keys or under one, is kept through a `set` or refused at a position", async (t) => {
  const counts = { kept: 0, refused: 0 };
  for (const { id, yaml } of readJson("yaml-test-suite.json").cases) {
    const nested = `extra:\n${yaml.replace(/^(?=.)/gm, "  ")}`;
    for (const foreign of [yaml, nested].map((text) => text.replace(/\n?$/, "\n"))) {
      const text = record({ phase_status: "complete" }).replace("round: 1\n", () => `round: 1\n${foreign}`);
      const answer = await handoff.set({ path: RECORD, text }, { phase: 1, status: "not_started" });
      if (answer.error) {
        assert.ok(["invalid-record", "refused"].includes(answer.code) && answer.issues[0].line >= 1, id);
      } else if (text.split(/^(?:---|\.\.\.)\s*$/m)[1].includes("phase_status")) {
        assert.equal(
          answer.text.replace(REACHED, ""),
          text.replace("phase: 0", "phase: 1").replace("status: complete", "status: not_started"),
          id,
        );
      } else {
        // The case closes the frontmatter early, so the status was missing and is added there.
        assert.equal(
          answer.text.replace(REACHED, "").replace("phase_status: not_started\n", ""),
          text.replace("phase: 0", "phase: 1"),
          id,
        );
      }
      counts[answer.error ? "refused" : "kept"]++;
    }
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.kept > 0 && counts.refused > 0);
});

test("each YAML case, as the whole frontmatter, is refused at a position", async () => {
  for (const { id, yaml } of readJson("yaml-test-suite.json").cases) {
    const text = `---\n${yaml.replace(/\n?$/, "\n")}---\n`;
    const { code, issues } = await handoff.set({ path: RECORD, text }, { note: "Noted" });
    const [{ rule, line, column }] = issues;
    // With none of a record's keys, the file is somebody's note.
    const codes = rule === "not-a-record" ? ["not-found"] : ["invalid-record", "refused"];
    assert.ok(codes.includes(code) && line >= 1 && column >= 1, id);
  }
});

test("TOON output matches every encode case that uses the default options", (t) => {
  const files = readdirSync(join(corpus, "toon")).filter((name) => name.endsWith(".json"));
  const cases = files
    .flatMap((name) => readJson("toon", name).tests)
    .filter(({ options }) => options === undefined);
  for (const { name, input, expected } of cases) assert.equal(handoff.toon(input), expected, name);
  t.diagnostic(`${cases.length} cases`);
  assert.ok(cases.length > 0);
});
