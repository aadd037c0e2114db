// Many questions about history, from few processes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { featuresInReview, times } from "../../js/scripts/bench/records.mjs";
import { GitHub } from "./support/github.mjs";
import { seeded } from "./support/random.mjs";
import { Folder, ROOT, which } from "./support/sandbox.mjs";

for (const access of ["none", "gh", "rest"]) {
  test(`the home view of 200 features takes the processes and requests of 5 (forge: ${access})`, async (t) => {
    const [few, many] = [await homeView(t, 5, access), await homeView(t, 200, access)];
    t.diagnostic(JSON.stringify(many));
    assert.deepEqual(many, few);
    assert.ok(few.processes > 0 && few.requests > 0 === (access !== "none"));
  });
}

/** Of each five features in review, one has been merged and one squashed. */
async function homeView(t, count, access) {
  const repo = await Folder.repository(t);
  const hub = await GitHub.host(t, repo, access);
  const landings = times(count, (n) => {
    const commit = `commit refs/heads/feature/F-${n}\ncommitter Forge <forge@example.test> 1927857999 +0000\ndata 0\n`;
    const merge = n % 5 === 0 ? `merge refs/heads/F-${n}-0-plan\n` : "";
    return n % 5 < 2 ? `${commit}${merge}M 644 inline plans/${n}.txt\ndata 9\nThe plan\n\n` : "";
  });
  const input = featuresInReview(count, { hasPullRequests: access !== "none" }) + landings.join("");
  await repo.sh("git fast-import --quiet && git push -q --all origin", { input });
  const tips = Object.fromEntries(
    (await repo.sh("git for-each-ref --format='%(refname:short) %(objectname)'"))
      .split("\n")
      .map((line) => line.split(" ")),
  );
  for (const n of times(count, Number)) {
    const [head, base] = [`F-${n}-0-plan`, `feature/F-${n}`];
    const merged = n % 5 < 2 && { state: "MERGED", mergeCommit: tips[base] };
    await hub.open(head, base, { headCommit: tips[head], isFixed: true, ...merged });
  }

  repo.install("git", `echo "$1" >>../processes; exec ${which("git")} "$@"`);
  const { records } = await repo.ok("--full");
  assert.deepEqual(
    Object.fromEntries(records.map(({ id, action }) => [id, action])),
    Object.fromEntries(times(count, (n) => [`F-${n}`, n % 5 < 2 ? "advance" : "report-and-stop"])),
  );
  return { processes: repo.read("../processes").trim().split("\n").length, requests: hub.requests.length };
}

test("the graph in memory agrees with git, on seeded histories with merges and several roots", async (t) => {
  const stdin = {
    contents: 'export * from "./graph.ts"; export * from "./git.ts";',
    resolveDir: `${ROOT}/js/node/git`,
  };
  const [bundle] = buildSync({
    stdin,
    bundle: true,
    format: "esm",
    platform: "node",
    write: false,
  }).outputFiles;
  const { Git, Graph } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);

  for (const seed of times(4, Number)) {
    const [repo, { below, pick }] = [Folder.create(t), seeded(seed)];
    const commits = times(40, (n) => {
      const isRoot = n === 1 || (seed > 2 && below(12) === 0);
      const parents = isRoot ? [] : [...new Set(times(1 + below(2), () => Math.max(1, n - 1 - below(6))))];
      const links = parents.map((parent, at) => `${at ? "merge" : "from"} :${parent}\n`).join("");
      return `commit refs/heads/c${n}\nmark :${n}\ncommitter T <t@example.test> ${n} +0000\ndata 0\n${links}\n`;
    });
    await repo.sh("git init -q && git fast-import --quiet", { input: commits.join("") });
    const git = new Git(repo.dir, repo.dir, 10_000);
    const ids = await git.list(["rev-list", "--all"]);
    // Later questions are answered from what earlier ones have read.
    for (const graph of times(3, () => new Graph(git))) {
      for (const [one, other] of times(8, () => [pick(ids), pick(ids)])) {
        const range = await git.list(["rev-list", one, `^${other}`]);
        const bases = await git.list(["merge-base", "--all", one, other], { tolerate: 1 });
        assert.deepEqual((await graph.range([one], [other])).map(({ id }) => id).sort(), range.sort());
        assert.equal(await graph.contains(other, one), range.length === 0);
        const base = await graph.mergeBase(one, other);
        assert.ok(base === undefined ? bases.length === 0 : bases.includes(base), `seed ${seed}`);
        const line = await git.list(["rev-list", "--first-parent", one]);
        assert.equal(await graph.forkPoint(one, other), line.find((id) => !range.includes(id)) ?? null);
      }
    }
  }
});
