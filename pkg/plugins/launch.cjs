// Installed by `handoff setup`, which keeps it current unless you edit it.
"use strict";

// js/harness/plugins/launch.ts
var import_node_fs4 = require("node:fs");
var import_node_module = require("node:module");
var import_node_path5 = require("node:path");

// js/node/installed.ts
var import_node_fs2 = require("node:fs");
var import_node_path3 = require("node:path");

// js/node/paths.ts
var import_node_path = require("node:path");
function isInside(folder, path) {
  const way = (0, import_node_path.relative)(folder, path);
  return way !== ".." && !way.startsWith(`..${import_node_path.sep}`) && !(0, import_node_path.isAbsolute)(way);
}
function* ancestors(dir) {
  for (let folder = dir; ; folder = (0, import_node_path.dirname)(folder)) {
    yield folder;
    if ((0, import_node_path.dirname)(folder) === folder) return;
  }
}

// js/node/worktrees.ts
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
function mainRoot(root2) {
  const repository = withWorktrees(root2);
  const main = repository && mainTop(repository);
  return main && main !== repository.top ? (0, import_node_path2.join)(main, (0, import_node_path2.relative)(repository.top, root2)) : null;
}
function withWorktrees(root2) {
  const top = [...ancestors(root2)].find((folder) => (0, import_node_fs.existsSync)((0, import_node_path2.join)(folder, ".git")));
  if (top === void 0) return null;
  const entry2 = (0, import_node_path2.join)(top, ".git");
  if ((0, import_node_fs.existsSync)((0, import_node_path2.join)(entry2, "worktrees"))) return { top, common: entry2 };
  try {
    const own = (0, import_node_path2.resolve)(top, (0, import_node_fs.readFileSync)(entry2, "utf8").replace("gitdir:", "").trim());
    return { top, common: import_node_fs.realpathSync.native(pathIn(own, "commondir")) };
  } catch {
    return null;
  }
}
function mainTop({ common }) {
  return (0, import_node_path2.basename)(common) === ".git" ? (0, import_node_path2.dirname)(common) : null;
}
function pathIn(folder, name) {
  return (0, import_node_path2.resolve)(folder, (0, import_node_fs.readFileSync)((0, import_node_path2.join)(folder, name), "utf8").trim());
}

// js/node/installed.ts
var ON_PATH = "handoff";
var PLUG_AND_PLAY = ".pnp.cjs";
function findInstalled(name, { root: root2, top }) {
  const folders = [...ancestors(root2)].filter((folder) => isInside(top ?? root2, folder));
  const isThere = ({ file }) => (0, import_node_fs2.existsSync)(file);
  const here = (folder) => ({ folder, file: (0, import_node_path3.join)(folder, name) });
  const inMain = (folder) => ({ folder, file: (0, import_node_path3.join)(mainRoot(folder) ?? folder, name) });
  return folders.map(here).find(isThere) ?? folders.map(inMain).find(isThere);
}

// js/node/root.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
var CONFIG_FILE = ".handoff.yaml";
function findRoots(dir, fallback = dir) {
  let root2;
  for (const folder of ancestors(dir)) {
    if (root2 === void 0 && (0, import_node_fs3.existsSync)((0, import_node_path4.join)(folder, CONFIG_FILE))) root2 = folder;
    if ((0, import_node_fs3.existsSync)((0, import_node_path4.join)(folder, ".git"))) return { root: root2 ?? folder, top: folder };
  }
  return { root: root2 ?? fallback, top: null };
}

// js/harness/plugins/launch.ts
var [program = ON_PATH, ...args] = process.argv.slice(require.main === module ? 2 : 1);
var root = (0, import_node_path5.resolve)(__dirname, "../../..");
var found = program === ON_PATH ? void 0 : findInstalled(program, { root, top: findRoots(root).top });
var entry = found && entryOf(found.file);
if (entry) {
  process.argv = [process.execPath, entry, ...args];
  require(entry);
} else {
  const { spawnSync } = require("node:child_process");
  const shell = process.platform === "win32";
  const { error, status } = spawnSync(found?.file ?? ON_PATH, args, { stdio: "inherit", shell });
  if (error) console.error("handoff is not installed, so no record was checked");
  else process.exitCode = status ?? 1;
}
function entryOf(file) {
  let folder = (0, import_node_path5.join)(file, "../../agent-handoff");
  if (program === PLUG_AND_PLAY) {
    require(file).setup();
    folder = (0, import_node_path5.dirname)(
      (0, import_node_module.createRequire)(file).resolve("agent-handoff/package.json", { paths: [root, (0, import_node_path5.dirname)(file)] })
    );
  }
  return [(0, import_node_path5.join)(folder, "pkg", "handoff.cjs")].find(import_node_fs4.existsSync);
}
