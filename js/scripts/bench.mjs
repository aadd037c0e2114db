// `npm run bench [-- <part>…]`: prints the tables of docs/performance.md, measured on the built package.

import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { journeys } from "./bench/journeys.mjs";
import { costliest, limits } from "./bench/limits.mjs";
import { memory } from "./bench/memory.mjs";
import { installPeers, peers, staying } from "./bench/peers.mjs";
import { profile } from "./bench/profile.mjs";
import { home, largeRepository, scale, validation } from "./bench/scale.mjs";
import { startUp } from "./bench/start-up.mjs";
import { fail, output } from "./run.mjs";
import { installNodeModules } from "./toolchain.mjs";

/** @type {Record<string, () => void | Promise<void>>} */
const PARTS = {
  peers,
  staying,
  profile,
  start: startUp,
  validate: validation,
  scale,
  repository: largeRepository,
  home,
  limits,
  costliest,
  memory,
  journeys,
};
const UNSHARE = ["--map-root-user", "--net"];

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const parts = wanted.map((name) => PARTS[name] ?? fail(`The parts are: ${Object.keys(PARTS).join(", ")}.`));
installNodeModules();
installPeers();

if (process.env.BENCH_OFFLINE === undefined && output("unshare", [...UNSHARE, "true"]) !== null) {
  const env = { ...process.env, BENCH_OFFLINE: "1" };
  process.exit(spawnSync("unshare", [...UNSHARE, ...process.argv], { env, stdio: "inherit" }).status ?? 1);
}
const network = process.env.BENCH_OFFLINE
  ? "no network"
  : "THE NETWORK IS NOT CUT OFF: `unshare` does not work";
console.log(
  `Node ${process.versions.node}, ${output("git", ["--version"])}, ${availableParallelism()} cores, ${network}`,
);
for (const part of parts) await part();
