// Preloaded into a `handoff` command, this kills it with its lock held and its new text not yet in place.

const fs = require("node:fs");

const { renameSync } = fs;
fs.renameSync = (from, to) =>
  to.endsWith(".md") ? process.kill(process.pid, "SIGKILL") : renameSync(from, to);
