// For every kind: a `set` changes only its own lines, and text reads back, here and in other parsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "agent-handoff";
import { marked } from "marked";
import { parse } from "yaml";
import { LOG, SPEC_KIT, TASKS } from "./support/checklist.mjs";
import * as loop from "./support/loop.mjs";
import * as plans from "./support/plan.mjs";
import * as progress from "./support/progress.mjs";
import { PIECES, seeded } from "./support/random.mjs";
import { verdict } from "./support/review.mjs";
import { RECORD, record } from "./support/sandbox.mjs";

const RUNS = process.env.STRESS ? 1000 : 50;
const FOREIGN = [
  "Some  prose,\ttabbed.  ",
  "<!-- a comment -->",
  "```\n## Not a heading\n| a |\n```",
  "| x |\n|---|\n|  1 |",
];

const handoff = await load();
const files = {
  [progress.PLAN]: progress.plan([], []),
  [loop.PLAN]: loop.planOf(2),
  [TASKS]: SPEC_KIT,
  "idea.md": "# Idea\n",
};
const host = {
  now: () => "2031-02-03T04:05:06Z",
  user: () => "Tester",
  readFile: ({ path }) => files[path] ?? null,
  filesBelow: () => [],
  records: () => [],
  repository: () => null,
};

const frontmatter = (text) => parse(text.split(/^\uFEFF?---\r?$/m)[1]);
/** `marked` takes U+2028 for a line end, which GFM does not. */
const blocks = (text) =>
  marked.lexer(text.replace(/^\uFEFF?(---\r?\n.*?\n---\r?\n)?/s, "").replaceAll("\u2028", " "));
const within = (tokens = []) => tokens.flatMap((token) => [token, ...within(token.items ?? token.tokens)]);
const cells = (text) => blocks(text).flatMap(({ rows = [] }) => rows.flat().map((cell) => cell.text));
const items = (text) =>
  within(blocks(text))
    .filter(({ type }) => ["list_item", "blockquote"].includes(type))
    .map(({ text }) => text);
/** A table's cell and a log's entry fold white space, and may put a backslash before markup. */
const folded = (text) =>
  text
    .replaceAll("\\", "")
    .replace(/(\s|<br>)+/g, " ")
    .trim();

/** Each way to find the text that was written, in the new record or in what `show` says of it. */
const asKey = (key) => (given, text) => assert.equal(frontmatter(text)[key], given.replaceAll("\r\n", "\n"));
const asOneLineKey = (key) => (given, text) =>
  assert.equal(frontmatter(text)[key], given.replace(/\s+/g, " "));
const asCell = (given, text) =>
  assert.ok(
    cells(text)
      .map(folded)
      .some((cell) => cell.endsWith(folded(given))),
  );
const asItem = (given, text) =>
  assert.ok(
    items(text)
      .map(folded)
      .some((item) => item.includes(folded(given))),
  );
const asLine = (given, text) => assert.ok(text.trimEnd().split("\n").at(-1).includes(`${given} @ `));
const shownAs = (pick) => (given, _, answer) => assert.equal(folded(pick(answer)), folded(given));

const REVIEW = "docs/handoffs/reviews/check.md";
const review = { kind: "review", scope: "pre-impl", mode: "full", plan: "idea.md", members: "qa,security" };
const withKeys = (text) => text.replace(/^---\n/, "---\n# kept\nextra:   {a: 'b',c: [1]}  # too\n");

/** Each write is a change, the lines that it may replace, and where its text is found. */
const KINDS = {
  feature: {
    path: RECORD,
    text: withKeys(record()),
    writes: [
      [
        (reason) => ({ status: "blocked", reason }),
        /^phase_status:/,
        asKey("blocked_reason"),
        shownAs(({ state }) => state.blocked_reason),
      ],
      [(note) => ({ note }), /^$/, asItem],
    ],
  },
  progress: {
    path: progress.PROGRESS,
    text: progress.progress(["🔄 in-progress | Part 1", "⬜ pending | Part 2"]),
    writes: [
      [(reason) => ({ task: 1, status: "failed", reason }), /^Last updated:|^\| 1 /, asItem],
      [(note) => ({ note }), /^Last updated:/, asItem],
      [
        (add_task) => ({ add_task }),
        /^Last updated:/,
        asCell,
        shownAs(({ state }) => state.tasks.at(-1).title),
      ],
    ],
  },
  checklist: {
    path: LOG,
    text: withKeys((await handoff.init({ path: LOG }, { kind: "checklist", plan: TASKS }, host)).text),
    writes: [
      [(reason) => ({ task: "T002", status: "failed", reason }), /^$/, asItem],
      [(note) => ({ note }), /^$/, asItem],
    ],
  },
  plan: {
    path: plans.PLAN,
    text: withKeys(plans.plan(["T1 | Part 1 | [main] | - | src/1 | [ ]"])),
    writes: [
      [(goal) => ({ goal }), /^(goal|updated):/, asOneLineKey("goal")],
      [
        (add_task) => ({ add_task, scope: "lib" }),
        /^updated:/,
        asCell,
        shownAs(({ state }) => state.tasks.at(-1).title),
      ],
      [(note) => ({ task: "T1", status: "done", note }), /^updated:|^\| T1 /, asCell],
      [(add_criterion) => ({ add_criterion }), /^updated:/, asItem],
    ],
  },
  review: {
    path: REVIEW,
    text: withKeys((await handoff.init({ path: REVIEW }, review, host)).text),
    writes: [
      [
        (concern) => ({ verdict: verdict("qa", "pause", concern) }),
        /^(status|updated):|qa|^- .*verdict/,
        asItem,
      ],
      [(note) => ({ note }), /^updated:/, asItem],
    ],
  },
  loop: {
    path: loop.LEDGER,
    text: "# Task loop ledger — demo\nScan: clean @ 2031-02-03T04:05:06+00:00\n",
    writes: [[(note) => ({ line: `Note TASK-001: ${note}` }), /^$/, asLine]],
  },
};

/** The record as a person might have left it. */
function roughen(kind, text, { pick, below }) {
  const longer = kind === "loop" ? text : `${text}\n## Appendix\n\n${pick(FOREIGN)}\n\n${pick(FOREIGN)}\n`;
  const ended = below(3) === 0 ? longer.trimEnd() : longer;
  return (below(4) === 0 ? "\uFEFF" : "") + (below(3) === 0 ? ended.replaceAll("\n", "\r\n") : ended);
}

const isShield = ({ text = "" }) => /^<!-- prettier-ignore(-start|-end)? -->$/.test(text.trim());
const outline = (text) =>
  blocks(text).filter((block) => ["heading", "code", "html", "hr"].includes(block.type) && !isShield(block));

for (const [kind, { path, text: sound, writes }] of Object.entries(KINDS)) {
  for (const [changeOf, own, ...readers] of writes) {
    test(`${kind}: ${Object.keys(changeOf("")).join(", ")}`, async (t) => {
      const random = seeded(7);
      let refused = 0;
      for (let run = 0; run < RUNS; run++) {
        const [before, given] = [roughen(kind, sound, random), `${random.some(PIECES, 6).join("")}x`.trim()];
        const written = await handoff.set({ path, text: before }, changeOf(given), host);
        if (written.error) {
          assert.ok(["usage", "refused"].includes(written.code), written.error);
          refused++;
          continue;
        }
        const { text } = written;
        try {
          const lines = text.split(/(?<=\n)/).values();
          for (const line of before
            .split(/(?<=\n)/)
            .filter((line) => !own.test(line.replace("\uFEFF", "")))) {
            let next = lines.next();
            while (!next.done && next.value !== line && next.value.replace(/\r?\n$/, "") !== line)
              next = lines.next();
            assert.ok(!next.done, `lost ${line}`);
          }
          assert.doesNotMatch(text, before.includes("\r\n") ? /(?<!\r)\n/ : /\r/);
          const plain = (await handoff.set({ path, text: before }, changeOf("x"), host)).text;
          assert.deepEqual(
            outline(text).map(({ text }) => text),
            outline(plain).map(({ text }) => text),
          );
          const answer = await handoff.show({ path, text, full: true }, host);
          assert.equal(answer.error, undefined);
          for (const read of readers) read(given, text, answer);
        } catch (error) {
          assert.fail(`${error.message}\nfor ${JSON.stringify(given)} in\n${text}`);
        }
      }
      t.diagnostic(`${RUNS - refused} written, ${refused} refused`);
      assert.ok(refused < RUNS / 2);
    });
  }
}
