"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// js/cli/main.ts
var main_exports = {};
__export(main_exports, {
  main: () => main,
  openForHook: () => openForHook
});
module.exports = __toCommonJS(main_exports);
var import_node_fs23 = require("node:fs");
var import_node_os6 = require("node:os");
var import_node_path29 = require("node:path");

// js/lib/failure.ts
function failure(code, error, help = []) {
  return { error, code, issues: [], help };
}
function isFailure(answer2) {
  return "error" in answer2;
}
function messageOf(thrown) {
  const message = thrown?.message;
  return typeof message === "string" && message !== "" ? message : String(thrown);
}

// js/node/files.ts
var import_node_buffer = require("node:buffer");
var fs = __toESM(require("node:fs"), 1);
var import_node_path3 = require("node:path");
var import_promises = require("node:timers/promises");

// js/node/paths.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
function toPosix(path) {
  return path.split(import_node_path.sep).join("/");
}
function isInside(folder, path) {
  const way = (0, import_node_path.relative)(folder, path);
  return way !== ".." && !way.startsWith(`..${import_node_path.sep}`) && !(0, import_node_path.isAbsolute)(way);
}
function realPath(path) {
  try {
    return import_node_fs.realpathSync.native(path);
  } catch {
    const parent = (0, import_node_path.dirname)(path);
    return parent === path ? path : (0, import_node_path.join)(realPath(parent), (0, import_node_path.basename)(path));
  }
}
function* ancestors(dir) {
  for (let folder = dir; ; folder = (0, import_node_path.dirname)(folder)) {
    yield folder;
    if ((0, import_node_path.dirname)(folder) === folder) return;
  }
}

// js/node/shared.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var SHARED = [".works", ".kf"];
var DEPTH = 3;
function homeOf(root, path) {
  const own = (0, import_node_path2.join)(root, ...path.split("/").slice(0, DEPTH));
  const main2 = isShared(path) ? mainRoot(root) : null;
  return main2 === null || (0, import_node_fs2.existsSync)(own) && isInside(root, import_node_fs2.realpathSync.native(own)) ? root : main2;
}
function isShared(path) {
  return SHARED.includes(path.split("/", 1)[0] ?? "");
}
function mainRoot(root) {
  const top = [...ancestors(root)].find((folder) => (0, import_node_fs2.existsSync)((0, import_node_path2.join)(folder, ".git")));
  if (top === void 0) return null;
  try {
    const own = (0, import_node_path2.resolve)(top, (0, import_node_fs2.readFileSync)((0, import_node_path2.join)(top, ".git"), "utf8").replace("gitdir:", "").trim());
    const common = import_node_fs2.realpathSync.native((0, import_node_path2.resolve)(own, (0, import_node_fs2.readFileSync)((0, import_node_path2.join)(own, "commondir"), "utf8").trim()));
    return (0, import_node_path2.basename)(common) === ".git" ? (0, import_node_path2.join)((0, import_node_path2.dirname)(common), (0, import_node_path2.relative)(top, root)) : null;
  } catch {
    return null;
  }
}

// js/node/files.ts
var MAX_BYTES = 16 << 20;
var LEADS_OUTSIDE = "a symbolic link leads outside the project";
function codeOf(error) {
  return error?.code;
}
function fileAt(root, path) {
  const home = homeOf(root, path);
  const file = realPath((0, import_node_path3.join)(home, path));
  return isInside(home, file) ? file : null;
}
function fileToWrite(root, path) {
  const file = fileAt(root, path);
  if (file === null) throw new Error(LEADS_OUTSIDE);
  return file;
}
function readContent(root, path) {
  const file = fileAt(root, path);
  return file === null ? inaccessible(LEADS_OUTSIDE) : readFile(file);
}
function readFile(file) {
  try {
    const stats = fs.lstatSync(file);
    if (!stats.isFile()) return inaccessible("this is not a regular file");
    return stats.size > MAX_BYTES ? { unreadable: "too-large" } : decode(fs.readFileSync(file));
  } catch (error) {
    return isAbsent(error) ? null : inaccessible(`the file cannot be read: ${codeOf(error)}`);
  }
}
function inaccessible(reason) {
  return { unreadable: "inaccessible", reason };
}
function decode(bytes) {
  if (bytes.length > MAX_BYTES) return { unreadable: "too-large" };
  if ((0, import_node_buffer.isUtf8)(bytes)) return bytes.toString("utf8");
  if (["fffe", "feff"].includes(bytes.toString("hex", 0, 2))) return { unreadable: "utf16" };
  const lines = bytes.toString("latin1").split("\n");
  const line = lines.findIndex((text) => !(0, import_node_buffer.isUtf8)(Buffer.from(text, "latin1"))) + 1;
  return { unreadable: "not-utf8", line };
}
function isAbsent(error) {
  return codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
}
async function replaceFile(file, text) {
  const temporary = (0, import_node_path3.join)((0, import_node_path3.dirname)(file), `.${(0, import_node_path3.basename)(file)}.tmp`);
  const mode = fs.statSync(file, { throwIfNoEntry: false })?.mode;
  try {
    fs.rmSync(temporary, { force: true });
    const descriptor = fs.openSync(temporary, "wx");
    try {
      fs.writeFileSync(descriptor, text);
      if (mode !== void 0) fs.fchmodSync(descriptor, mode);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    await rename(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}
async function rename(from, to) {
  for (let wait = 10; ; wait *= 2) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      if (wait > 640 || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error) ?? "")) throw error;
      await (0, import_promises.setTimeout)(wait);
    }
  }
}

// js/node/project.ts
var import_node_fs19 = require("node:fs");
var import_node_path24 = require("node:path");

// js/node/loops.ts
var import_node_fs12 = require("node:fs");
var import_node_path17 = require("node:path");

// js/node/lock.ts
var fs2 = __toESM(require("node:fs"), 1);
var import_node_os = require("node:os");
var import_node_path4 = require("node:path");
var import_promises2 = require("node:timers/promises");
var UNNAMED_MS = 2e3;
var FOREIGN_MS = 10 * 6e4;
var QUEUE_FACTOR = 12;
var LockBusy = class extends Error {
};
async function withLock(file, patienceMs, work) {
  const lock = (0, import_node_path4.join)((0, import_node_path4.dirname)(file), `.${(0, import_node_path4.basename)(file)}.lock`);
  await acquire(lock, patienceMs);
  try {
    return await work();
  } finally {
    fs2.rmSync(lock, { force: true });
  }
}
async function acquire(lock, patienceMs) {
  const started2 = performance.now();
  let [holder, heldSince] = ["", started2];
  while (!create(lock)) {
    const owner = ownerOf(lock);
    if (owner?.isDead) recover(lock);
    const now2 = performance.now();
    if (owner !== null && owner.text !== holder) [holder, heldSince] = [owner.text, now2];
    if (now2 - heldSince > patienceMs + UNNAMED_MS || now2 - started2 > QUEUE_FACTOR * patienceMs + UNNAMED_MS) {
      const [pid = "?", host = "?"] = holder.split(" ");
      throw new LockBusy(
        `${lock} is held by process ${pid} on ${host}; delete it only if that process is gone`
      );
    }
    await (0, import_promises2.setTimeout)(5 + Math.random() * 25);
  }
}
function create(lock) {
  try {
    fs2.writeFileSync(lock, `${process.pid} ${(0, import_node_os.hostname)()} ${performance.now()}
`, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}
function recover(lock) {
  const guard = `${lock}.recovery`;
  if (!create(guard)) {
    if (ownerOf(guard)?.isDead) fs2.rmSync(guard, { force: true });
    return;
  }
  try {
    if (ownerOf(lock)?.isDead) fs2.rmSync(lock, { force: true });
  } finally {
    fs2.rmSync(guard, { force: true });
  }
}
function ownerOf(lock) {
  const read2 = () => {
    try {
      return fs2.readFileSync(lock, "utf8").trim();
    } catch (error) {
      if (codeOf(error) === "ENOENT") return null;
      throw error;
    }
  };
  const text = read2();
  const stats = fs2.statSync(lock, { throwIfNoEntry: false });
  if (text === null || stats === void 0) return null;
  const age = Date.now() - stats.mtimeMs;
  const [, pid, host] = /^([1-9]\d*) (\S+)/.exec(text) ?? [];
  if (pid === void 0) return { text, isDead: age > UNNAMED_MS };
  if (host !== (0, import_node_os.hostname)()) return { text, isDead: age > FOREIGN_MS };
  return { text, isDead: !isAlive(Number(pid)) && read2() === text };
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

// js/node/sites.ts
var import_node_fs10 = require("node:fs");
var import_node_path15 = require("node:path");

// js/node/host.ts
var import_node_fs8 = require("node:fs");
var import_node_path13 = require("node:path");

// js/node/batch.ts
var import_node_timers = require("node:timers");
function once(load2) {
  let loaded;
  return () => {
    loaded ??= { value: load2() };
    return loaded.value;
  };
}
function batched(loadAll) {
  const known = /* @__PURE__ */ new Map();
  let open;
  function openBatch() {
    const keys = [];
    const values = new Promise((resolve10) => (0, import_node_timers.setImmediate)(resolve10)).then(() => {
      open = void 0;
      return loadAll(keys);
    });
    return { keys, values };
  }
  return (key) => {
    let value = known.get(key);
    if (value === void 0) {
      open ??= openBatch();
      const index = open.keys.push(key) - 1;
      value = open.values.then((values) => values[index]);
      known.set(key, value);
    }
    return value;
  };
}

// js/node/git/copies.ts
var import_node_path9 = require("node:path");

// js/node/patterns.ts
var import_node_fs3 = require("node:fs");
var import_node_path5 = require("node:path");
var NEVER_SEARCHED = [".git", "node_modules"];
function find(root, pattern) {
  const main2 = isShared(pattern.folder) ? mainRoot(root) : null;
  return [...new Set([root, main2].flatMap((home) => home === null ? [] : walk(home, pattern)))].sort();
}
function walk(root, pattern) {
  const { folder, suffix, deep } = pattern;
  return entriesOf((0, import_node_path5.join)(root, folder)).flatMap((entry) => {
    const path = import_node_path5.posix.join(folder, entry.name);
    if (!deep || !entry.isDirectory()) return path.endsWith(suffix) ? [path] : [];
    return NEVER_SEARCHED.includes(entry.name) ? [] : walk(root, { ...pattern, folder: path });
  });
}
function markdownIn(root, folder) {
  return find(root, { folder, suffix: ".md", deep: false });
}
function matches({ folder, suffix, deep }, path) {
  const way = import_node_path5.posix.relative(`/${folder}`, `/${path}`);
  return path.endsWith(suffix) && ![path, way].some((each) => each.startsWith("../")) && (deep || !way.includes("/"));
}
function entriesOf(folder) {
  try {
    return (0, import_node_fs3.readdirSync)(folder, { withFileTypes: true });
  } catch (error) {
    if (isAbsent(error)) return [];
    throw error;
  }
}

// js/node/root.ts
var import_node_fs4 = require("node:fs");
var import_node_path6 = require("node:path");
var CONFIG_FILE = ".handoff.yaml";
function findRoots(dir, fallback = dir) {
  let root;
  for (const folder of ancestors(dir)) {
    if (root === void 0 && (0, import_node_fs4.existsSync)((0, import_node_path6.join)(folder, CONFIG_FILE))) root = folder;
    if ((0, import_node_fs4.existsSync)((0, import_node_path6.join)(folder, ".git"))) return { root: root ?? folder, top: folder };
  }
  return { root: root ?? fallback, top: null };
}
function spell(path, from) {
  const way = (0, import_node_path6.relative)(from, path) || ".";
  return toPosix(way.length <= path.length ? way : path);
}

// js/node/git/git.ts
var import_node_path8 = require("node:path");

// js/node/process.ts
var import_node_child_process = require("node:child_process");
var import_node_fs5 = require("node:fs");
var import_node_path7 = require("node:path");
var MAX_RUNNING = 8;
var MAX_OUTPUT_BYTES = 256 << 20;
var running = 0;
var waiting = [];
async function run(program, args, options) {
  if (running < MAX_RUNNING) running++;
  else await new Promise((resolve10) => waiting.push(resolve10));
  try {
    return await runNow(program, args, options);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}
function runNow(program, args, options) {
  const { cwd, env, timeoutMs, input = "" } = options;
  return new Promise((resolve10, reject) => {
    const child = (0, import_node_child_process.spawn)(program, args, { cwd, env, windowsHide: true });
    const [stdout, stderr] = [[], []];
    let size = 0;
    const giveUp = (why) => {
      clearTimeout(timer);
      child.kill("SIGKILL");
      for (const stream of child.stdio) stream?.destroy();
      reject(new Error(`${program} ${why}`));
    };
    const timer = setTimeout(() => giveUp(`gave no answer in ${timeoutMs} ms`), timeoutMs);
    const collect = (chunks) => (chunk) => {
      size += chunk.length;
      if (size > MAX_OUTPUT_BYTES) giveUp("printed more than 256 MiB");
      else chunks.push(chunk);
    };
    child.on(
      "error",
      (error) => giveUp(error.code === "ENOENT" ? "is not installed" : `could not start: ${error.code}`)
    );
    child.on("close", (code) => {
      clearTimeout(timer);
      resolve10({ code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
    child.stdout.on("data", collect(stdout));
    child.stderr.on("data", collect(stderr));
    child.stdin.on("error", () => {
    }).end(input);
  });
}
function firstLine(text) {
  return text.trim().split("\n", 1)[0] ?? "";
}
function isOnPath(program) {
  const names = process.platform === "win32" ? [`${program}.exe`, `${program}.cmd`] : [program];
  const folders = (process.env.PATH ?? "").split(import_node_path7.delimiter).filter(Boolean);
  return folders.some((folder) => names.some((name) => isExecutable((0, import_node_path7.join)(folder, name))));
}
function isExecutable(file) {
  try {
    (0, import_node_fs5.accessSync)(file, import_node_fs5.constants.X_OK);
    return (0, import_node_fs5.statSync)(file).isFile();
  } catch {
    return false;
  }
}

// js/node/git/git.ts
var Git = class {
  constructor(top, root, timeoutMs) {
    this.top = top;
    this.timeoutMs = timeoutMs;
    this.prefix = toPosix((0, import_node_path8.relative)(top, root));
    this.#env = {
      ...environmentFor(top),
      GIT_NO_LAZY_FETCH: "1",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C"
    };
  }
  top;
  timeoutMs;
  /** The project's folder within the work tree: "" or `apps/shop`. */
  prefix;
  #env;
  async run(args, { input, tolerate, env } = {}) {
    const { code, stdout, stderr } = await run("git", args, {
      cwd: this.top,
      env: { ...this.#env, ...env },
      timeoutMs: this.timeoutMs,
      input: input?.map((line) => `${line}
`).join("") ?? ""
    });
    if (code !== 0 && code !== tolerate) throw new Error(`git failed: ${firstLine(stderr)}`);
    return { ok: code === 0, stdout };
  }
  /** The output's lines, or its NUL-separated fields if `-z` is among the arguments. */
  async list(args, options) {
    const { stdout } = await this.run(args, options);
    return stdout.toString().split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
  }
  toRepositoryPath(projectPath) {
    const path = import_node_path8.posix.join(this.prefix, projectPath);
    return path === "." ? "" : path;
  }
  toProjectPath(repositoryPath) {
    return import_node_path8.posix.relative(`/${this.prefix}`, `/${repositoryPath}`);
  }
};
function environmentFor(top) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|COMMON_DIR|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/.test(name)
  );
  const index = process.env.GIT_INDEX_FILE;
  return { ...Object.fromEntries(kept), ...index && { GIT_INDEX_FILE: (0, import_node_path8.resolve)(top, index) } };
}
function literalPathspec(path) {
  return `:(literal)${path}`;
}
function markdownPathspec(folder, magic = "glob") {
  return `:(${magic})${import_node_path8.posix.join(folder.replace(/[*?[\]\\]/g, "\\$&"), "*.md")}`;
}

// js/node/git/objects.ts
async function lookUp(git, names) {
  if (names.length === 0) return [];
  const input = names.map((name) => /[\n\r]/.test(name) ? ".." : name);
  const lines = await git.list(["cat-file", "--batch-check"], { input });
  return lines.map((line) => {
    const [, id, type, size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(line) ?? [];
    return id && type ? { id, type, size: Number(size) } : null;
  });
}
async function readObjects(git, objects) {
  const sizes = new Map(objects.map(({ id, size }) => [id, size]));
  const bytes = /* @__PURE__ */ new Map();
  if (sizes.size === 0) return bytes;
  const { stdout } = await git.run(["cat-file", "--batch"], { input: [...sizes.keys()] });
  let offset = 0;
  for (const [id, size] of sizes) {
    const start2 = stdout.indexOf("\n", offset) + 1;
    bytes.set(id, stdout.subarray(start2, start2 + size));
    offset = start2 + size + 1;
  }
  return bytes;
}
async function readFiles(git, objects) {
  const small = objects.filter(
    (object) => object?.type === "blob" && object.size <= MAX_BYTES
  );
  const bytes = await readObjects(git, small);
  const contents = new Map([...bytes].map(([id, blob]) => [id, decode(blob)]));
  return objects.map(
    (object) => object?.type === "blob" ? contents.get(object.id) ?? { unreadable: "too-large" } : null
  );
}
function namesInTree(id, tree) {
  const names = [];
  for (let offset = 0; offset < tree.length; ) {
    const end = tree.indexOf(0, offset);
    names.push(tree.toString("utf8", tree.indexOf(" ", offset) + 1, end));
    offset = end + 1 + id.length / 2;
  }
  return names;
}

// js/node/git/copies.ts
var HISTORY_LIMIT = 1e4;
async function findCopies(git, snapshot, paths, from) {
  const commits = headsOf(snapshot);
  const names = paths.flatMap((path) => commits.map((commit) => `${commit}:${git.toRepositoryPath(path)}`));
  const objects = await lookUp(git, names);
  if (snapshot.isPartial)
    await requireFetched(
      git,
      names.filter((_, index) => !objects[index])
    );
  const hasAll = (_, at) => paths.every((_2, row) => objects[row * commits.length + at]);
  const pathspecs = paths.map((path) => literalPathspec(git.toRepositoryPath(path)));
  const [contents, deleted] = await Promise.all([
    readFiles(git, objects),
    // History that a branch with the file descends from holds no deletion that still stands.
    deletionsIn(git, commits, commits.filter(hasAll), pathspecs)
  ]);
  return Promise.all(
    paths.map(async (path, row) => {
      const byCommit = new Map(commits.map((commit, at) => [commit, contents[row * commits.length + at]]));
      const textAt = (commit) => byCommit.get(commit ?? "") ?? null;
      const own = deleted.filter((deletion) => deletion.path === path);
      const deletions = await Promise.all(
        own.map(({ commit }) => describeDeletion(git, snapshot, commit, path))
      );
      return {
        committed: textAt(snapshot.repository.head),
        versions: groupByText([...snapshot.tips.values()], textAt),
        worktrees: snapshot.worktrees.filter(({ exists }) => exists).map(({ top, branch, head }) => {
          const root = (0, import_node_path9.join)(top, git.prefix);
          return {
            dir: spell(root, from),
            branch,
            head,
            text: readContent(root, path),
            committed: textAt(head)
          };
        }),
        orphaned: snapshot.worktrees.flatMap(({ exists, branch }) => exists ? [] : branch ?? []),
        deletions: deletions.flat().filter(({ tips }) => tips.every((tip) => textAt(tip.commit) === null))
      };
    })
  );
}
async function findRecords(git, snapshot, folder) {
  const commits = headsOf(snapshot);
  const tree = git.toRepositoryPath(folder);
  const settled = [...snapshot.tips.values()].filter(
    (tip) => tip.branch === snapshot.repository.defaultBranch
  );
  const [objects, deleted] = await Promise.all([
    lookUp(
      git,
      commits.map((commit) => `${commit}:${tree}`)
    ),
    deletionsIn(
      git,
      commits,
      settled.map((tip) => tip.commit),
      [markdownPathspec(tree)]
    )
  ]);
  const trees = await readObjects(
    git,
    objects.flatMap((object) => object?.type === "tree" ? object : [])
  );
  const names = [...trees].flatMap(([id, bytes]) => namesInTree(id, bytes));
  return [
    ...names.filter((name) => name.endsWith(".md")).map((name) => import_node_path9.posix.join(folder, name)),
    ...deleted.map(({ path }) => path),
    ...snapshot.worktrees.flatMap(({ top }) => markdownIn((0, import_node_path9.join)(top, git.prefix), folder))
  ];
}
function headsOf({ tips, worktrees, repository }) {
  const heads = [repository, ...worktrees].flatMap(({ head }) => head ?? []);
  return [.../* @__PURE__ */ new Set([...heads, ...[...tips.values()].map((tip) => tip.commit)])];
}
function groupByText(tips, textAt) {
  const versions = /* @__PURE__ */ new Map();
  for (const tip of tips) {
    const text = textAt(tip.commit);
    if (text === null) continue;
    if (!versions.has(text)) versions.set(text, { text, tips: [] });
    versions.get(text)?.tips.push(tip);
  }
  return [...versions.values()];
}
async function deletionsIn(git, commits, excluded, pathspecs) {
  const skipped = new Set(excluded);
  if (commits.every((commit2) => skipped.has(commit2))) return [];
  const input = await git.list(["rev-list", "--no-merges", `--max-count=${HISTORY_LIMIT}`, "--stdin"], {
    input: commits.map((commit2) => skipped.has(commit2) ? `^${commit2}` : commit2)
  });
  if (input.length === 0) return [];
  const limits = pathspecs.length <= 100 ? pathspecs : [":(glob)**/*.md"];
  const args = ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--diff-filter=D", "--", ...limits];
  let commit = "";
  return (await git.list(args, { input })).flatMap((field2) => {
    if (!/^[0-9a-f]{40,64}$/.test(field2)) return { commit, path: git.toProjectPath(field2) };
    commit = field2;
    return [];
  });
}
async function describeDeletion(git, snapshot, commit, path) {
  const [[text], refs] = await Promise.all([
    lookUp(git, [`${commit}^:${git.toRepositoryPath(path)}`]).then((objects) => readFiles(git, objects)),
    git.list(["for-each-ref", "--format=%(refname)", "--contains", commit, "refs/heads", "refs/remotes"])
  ]);
  return text ? [{ commit, text, tips: refs.flatMap((ref) => snapshot.tips.get(ref) ?? []) }] : [];
}
async function requireFetched(git, missing) {
  const resolve10 = (name) => git.run(["rev-parse", "-q", "--verify", name], { tolerate: 1 });
  const resolved = await Promise.all(missing.map(resolve10));
  const unfetched = missing.find((_, index) => resolved[index]?.ok);
  if (unfetched) throw new Error(`this partial clone lacks a copy of the record; run: git show ${unfetched}`);
}

// js/node/git/host.ts
var import_node_os3 = require("node:os");

// js/node/git/changes.ts
var fs3 = __toESM(require("node:fs"), 1);
var import_node_os2 = require("node:os");
var import_node_path10 = require("node:path");
var RAW_DIFF = [
  "--raw",
  "-z",
  "--no-abbrev",
  "--no-renames",
  "--no-relative",
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty"
];
var OUR_FILES = [":(exclude,glob)**/.*.lock*", ":(exclude,glob)**/.*.md.tmp"];
function findUncommitted(git, base) {
  return withAllStaged(git, async (env) => {
    const fields = await git.list(
      ["diff", "--cached", "--numstat", ...RAW_DIFF, ...base ? [base] : [], "--"],
      { env }
    );
    return inProject(git, parseDiff(fields).get("") ?? []);
  });
}
function patchUncommitted(git, base, paths) {
  const wanted = new Set(paths.map((path) => git.toRepositoryPath(path)));
  const diff = [
    ...["-c", "core.quotePath=false", "-c", "diff.suppressBlankEmpty=false"],
    "diff",
    "--src-prefix=a/",
    "--dst-prefix=b/",
    "--cached",
    "--no-renames",
    "--no-relative",
    "--no-ext-diff",
    "--no-color",
    ...base ? [base] : []
  ];
  return withAllStaged(git, async (env) => {
    const changed = (await git.list([...diff, "--name-only", "-z", "--"], { env })).filter(
      (path) => wanted.has(path)
    );
    let patch = "";
    while (changed.length > 0) {
      const some = changed.splice(0, 200).map((path) => `:(top,literal)${path}`);
      patch += (await git.run([...diff, "--", ...some], { env })).stdout.toString();
    }
    return patch;
  });
}
async function withAllStaged(git, look) {
  const paths = await git.list(["rev-parse", "--git-path", "index", "--git-path", "objects"]);
  const [index = "", objects = ""] = paths.map((path) => (0, import_node_path10.resolve)(git.top, path));
  const scratch = fs3.mkdtempSync((0, import_node_path10.join)((0, import_node_os2.tmpdir)(), "handoff-"));
  try {
    const env = { GIT_INDEX_FILE: (0, import_node_path10.join)(scratch, "index"), GIT_OBJECT_DIRECTORY: (0, import_node_path10.join)(scratch, "objects") };
    fs3.mkdirSync((0, import_node_path10.join)(env.GIT_OBJECT_DIRECTORY, "info"), { recursive: true });
    fs3.writeFileSync((0, import_node_path10.join)(env.GIT_OBJECT_DIRECTORY, "info", "alternates"), `${objects}
`);
    if (fs3.existsSync(index)) fs3.cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    const settings = [
      `hooksPath=${scratch}`,
      "splitIndex=false",
      "safecrlf=false",
      "compression=0",
      "fsync=none"
    ];
    const add = ["add", "-A", "--ignore-errors", "--", ".", ...OUR_FILES];
    await git.run([...settings.flatMap((setting) => ["-c", `core.${setting}`]), ...add], {
      env,
      tolerate: 1
    });
    return await look(env);
  } finally {
    fs3.rmSync(scratch, { recursive: true, force: true });
  }
}
async function describeCommits(git, ids) {
  if (ids.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "--numstat", ...RAW_DIFF];
  const files = parseDiff(await git.list(args, { input: ids }));
  return ids.map((id) => ({ id, files: inProject(git, files.get(id) ?? []) }));
}
async function oldestFirst(git, ids) {
  const wanted = new Set(ids);
  if (wanted.size < 2) return [...wanted];
  const [base] = await git.list(["merge-base", "--octopus", ...wanted], { tolerate: 1 });
  const input = base === void 0 ? [...wanted] : [...wanted, `^${base}`];
  const later = await git.list(["rev-list", "--topo-order", "--reverse", "--stdin"], { input });
  return [base ?? "", ...later].filter((id) => wanted.has(id));
}
function inProject(git, files) {
  return files.map((file) => ({ ...file, path: git.toProjectPath(file.path) }));
}
function parseDiff(fields) {
  let files = /* @__PURE__ */ new Map();
  const commits = /* @__PURE__ */ new Map([["", files]]);
  const rest = fields.values();
  for (const field2 of rest) {
    const [, added, removed, counted] = /^([\d-]+)\t([\d-]+)\t(.*)$/s.exec(field2) ?? [];
    if (field2.startsWith(":")) {
      const [path = "", blob = ""] = [rest.next().value, field2.split(" ")[3]];
      files.set(path, { path, blob: /^0+$/.test(blob) ? null : blob, added: 0, removed: 0 });
    } else if (counted !== void 0) {
      Object.assign(files.get(counted) ?? {}, { added: Number(added) || 0, removed: Number(removed) || 0 });
    } else {
      files = /* @__PURE__ */ new Map();
      commits.set(field2, files);
    }
  }
  return new Map([...commits].map(([commit, changed]) => [commit, [...changed.values()]]));
}

// js/node/git/patches.ts
async function readPatches(git, requests, pathspecs) {
  const args = [
    "diff-tree",
    "--stdin",
    "-r",
    "-p",
    "-U0",
    "--full-index",
    "--no-renames",
    "--",
    ...pathspecs
  ];
  const { stdout } = await git.run(args, { input: requests });
  const [, ...parts] = `
${stdout.toString("latin1")}`.split(/\n([0-9a-f]{40,64})(?=\n)/);
  const patches = /* @__PURE__ */ new Map();
  for (let at = 0; at < parts.length; at += 2) {
    const files = (parts[at + 1] ?? "").replace(/\n$/, "").split("\ndiff --git ").slice(1);
    patches.set(parts[at] ?? "", files.map(withoutPositions));
  }
  return patches;
}
function withoutPositions(file) {
  return file.includes("\nBinary files ") ? file : file.replace(/\n(index |@@ )[^\n]*/g, "");
}
function commitCovering(wanted, newestFirst) {
  const unused = new Map([...newestFirst].reverse().map(([commit, patch]) => [commit, new Set(patch)]));
  for (const patch of wanted) {
    const match = [...unused].find(([, files]) => patch.every((file) => files.has(file)));
    if (match === void 0) return void 0;
    unused.delete(match[0]);
  }
  return [...newestFirst.keys()].find((commit) => !unused.has(commit));
}

// js/node/git/landing.ts
var NO_WORK = { state: "no-work" };
async function findLanding(git, question) {
  const { base, tip, trunk } = question;
  const borrowed = await Promise.all(trunk.map(async (commit) => (await lineOf(git, commit, tip)).fork));
  return new LandingSearch(git, question, [base, ...borrowed]).run();
}
async function lineOf(git, head, tip) {
  const lines = await git.list(["rev-list", "--first-parent", "--parents", head, `^${tip}`]);
  const commits = lines.map((line) => line.split(" "));
  return {
    ahead: commits.flatMap(([commit]) => commit ?? []),
    fork: lines.length === 0 ? head : commits.at(-1)?.[1]
  };
}
var LandingSearch = class {
  constructor(git, question, notOwn) {
    this.git = git;
    this.question = question;
    const { record, folder } = question;
    const ignored = markdownPathspec(git.toRepositoryPath(folder), "exclude,glob");
    this.#work = [ignored, `:(exclude,literal)${git.toRepositoryPath(record)}`];
    this.#sinceBase = notOwn.flatMap((commit) => commit ? `^${commit}` : []);
  }
  git;
  question;
  /** Pathspecs for everything but records. */
  #work;
  #sinceBase;
  async run() {
    const { tip, into } = this.question;
    const [isCutOff, { ahead, fork }, pending] = await Promise.all([
      this.#isCutOff(),
      lineOf(this.git, into, tip),
      this.#workIn([tip, `^${into}`, ...this.#sinceBase])
    ]);
    if (isCutOff) return { state: "unknown", reason: "this clone is shallow; run `git fetch --unshallow`" };
    if (pending.length > 0) return this.#asRewritten(pending);
    const [newest] = await this.#workIn([tip, ...fork ? [`^${fork}`] : [], ...this.#sinceBase]);
    if (newest === void 0) {
      return fork && await this.#wasFastForwarded(fork) ? { state: "merged", commit: fork } : NO_WORK;
    }
    const later = new Set(await this.git.list(["rev-list", "--ancestry-path", `${newest}..${into}`]));
    return { state: "merged", commit: ahead.findLast((commit) => later.has(commit)) ?? into };
  }
  /** A shallow clone can answer only if no commit since the base has lost its parents. */
  async #isCutOff() {
    const { tip, into } = this.question;
    const [isShallow] = await this.git.list(["rev-parse", "--is-shallow-repository"]);
    if (isShallow !== "true") return false;
    return (await this.git.list(["rev-list", "--max-parents=0", tip, into, ...this.#sinceBase])).length > 0;
  }
  /** The target lacks these commits, but may have their changes from a squash or a rebase. */
  async #asRewritten(pending) {
    const { into } = this.question;
    let change = await this.#netChange(this.question.tip);
    if (change?.files.length === 0) change = await this.#netChange(pending[0] ?? "");
    if (change === null) return { state: "unmerged" };
    const { tip, base, files } = change;
    if (files.length === 0) return NO_WORK;
    const candidates = await this.git.list(["rev-list", "--no-merges", "--topo-order", into, `^${base}`]);
    if (candidates.length === 0) return { state: "unmerged" };
    const [each, whole, touched] = await Promise.all([
      readPatches(this.git, pending, this.#work),
      readPatches(this.git, [`${tip} ${base}`], this.#work),
      this.git.list(
        ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-commit-id", "--", ...this.#work],
        {
          input: pending
        }
      )
    ]);
    const scope = [.../* @__PURE__ */ new Set([...files, ...touched])];
    const theirs = await readPatches(
      this.git,
      candidates,
      scope.length <= 200 ? scope.map(literalPathspec) : this.#work
    );
    let commit = commitCovering([...whole.values()], theirs) ?? commitCovering([...each.values()].reverse(), theirs);
    if (commit === void 0) {
      const differing = new Set(await this.#filesBetween(tip, into));
      if (!files.some((file) => differing.has(file))) commit = [...theirs.keys()][0] ?? into;
    }
    return commit === void 0 ? { state: "unmerged" } : { state: "merged", commit };
  }
  async #netChange(tip) {
    const [base] = await this.git.list(["merge-base", tip, this.question.into], { tolerate: 1 });
    return base === void 0 ? null : { tip, base, files: await this.#filesBetween(base, tip) };
  }
  /**
   * The branch shares work with the target's own line. Either the target was fast-forwarded to the
   * branch, or an empty branch caught up with the target. The graph looks the same both ways.
   */
  async #wasFastForwarded(fork) {
    const { branch, record, tip } = this.question;
    const moves = await this.#reflog();
    const base = this.question.base ?? moves.at(-1)?.commit;
    if (base === void 0) return false;
    const shared = await this.#workIn([fork, `^${base}`, ...this.#sinceBase]);
    if (shared.length === 0) return false;
    const pathspec = literalPathspec(this.git.toRepositoryPath(record));
    const claims = await this.#log(["--format=%H", `-S${branch}`, fork, `^${base}`, "--", pathspec]);
    const claim = claims.at(-1);
    if (claim !== void 0 && (await this.#workIn([fork, ...this.#sinceBase, "--not", `${claim}^@`])).length > 0)
      return true;
    if (moves.length === 0) return fork === tip;
    const isCatchUp = /^(merge|rebase|reset|pull)\b/;
    const made = moves.filter(({ action }) => !isCatchUp.test(action) || action.includes(`/${branch}`));
    const marks = new Set(made.map(({ mark }) => mark));
    const sharedMarks = await this.#log(["--format=%at %s", "--no-walk", "--stdin"], shared);
    if (sharedMarks.some((mark) => marks.has(mark))) return true;
    const created = moves.at(-1)?.commit ?? base;
    return (await this.#workIn([created, `^${base}`])).length > 0;
  }
  /** The local branch's moves, newest first. */
  async #reflog() {
    const ref = `refs/heads/${this.question.branch}`;
    if (!(await this.git.run(["reflog", "exists", ref], { tolerate: 1 })).ok) return [];
    const lines = await this.#log(["--walk-reflogs", "--format=%H%x00%gs%x00%at %s", ref, "--"]);
    return lines.map((line) => {
      const [commit = "", action = "", mark = ""] = line.split("\0");
      return { commit, action, mark };
    });
  }
  /** The commits of a range that change more than records, newest first. */
  #workIn(range) {
    return this.git.list([
      "rev-list",
      "--no-merges",
      "--full-history",
      "--topo-order",
      ...range,
      "--",
      ...this.#work
    ]);
  }
  #filesBetween(from, to) {
    return this.git.list(["diff-tree", "-r", "-z", "--name-only", from, to, "--", ...this.#work]);
  }
  #log(args, input = []) {
    return this.git.list(
      ["log", "--no-patch", "--no-show-signature", "--no-follow", "--no-textconv", ...args],
      { input }
    );
  }
};

// js/node/git/host.ts
var NO_REPOSITORY = {
  user: () => (0, import_node_os3.userInfo)().username,
  repository: () => null,
  branch: () => ({ local: null, remote: null }),
  copies: () => ({ committed: null, versions: [], worktrees: [], orphaned: [], deletions: [] }),
  commit: () => null,
  commitTime: () => null,
  contains: () => null,
  uncommitted() {
    throw new Error("there is no git repository");
  },
  changedSince: () => null,
  landing: () => ({ state: "unknown", reason: "there is no git repository" })
};
function gitHost(git, snapshot, from) {
  const commit = batched(async (revisions) => {
    const objects = await lookUp(
      git,
      revisions.map((revision) => `${revision}^{commit}`)
    );
    return objects.map((object) => object?.id ?? null);
  });
  const copies = batched(async (paths) => findCopies(git, await snapshot(), paths, from));
  const blobAt = batched(
    async (names) => (await lookUp(git, names)).map((blob) => blob?.id ?? null)
  );
  const fileAt2 = batched(async (names) => readFiles(git, await lookUp(git, names)));
  async function hashes(...revisions) {
    const found = await Promise.all(revisions.map(commit));
    return found.includes(null) ? null : found;
  }
  return {
    async user() {
      const [identity] = await git.list(["var", "GIT_AUTHOR_IDENT"], { tolerate: 128 });
      return identity?.replace(/ \d+ [+-]\d+$/, "") ?? (0, import_node_os3.userInfo)().username;
    },
    repository: async () => (await snapshot()).repository,
    async branch({ name }) {
      const { tips, repository } = await snapshot();
      const tip = (ref) => tips.get(ref)?.commit ?? null;
      return { local: tip(`refs/heads/${name}`), remote: tip(`refs/remotes/${repository.remote}/${name}`) };
    },
    copies: ({ path }) => copies(path),
    commit: ({ revision }) => commit(revision),
    async commitTime({ revision }) {
      const known = await commit(revision);
      return known && ((await git.list(["rev-list", "-1", "--format=%cI", known])).at(-1) ?? null);
    },
    blobAt: ({ commit: commit2, path }) => blobAt(`${commit2}:${git.toRepositoryPath(path)}`),
    async contains(question) {
      const pair = await hashes(question.commit, question.tip);
      return pair && (await git.run(["merge-base", "--is-ancestor", ...pair], { tolerate: 1 })).ok;
    },
    async mergeBase({ tip, others }) {
      const commits = await hashes(tip, ...others);
      return (commits && (await git.list(["merge-base", ...commits], { tolerate: 1 }))[0]) ?? null;
    },
    async changedBeyond({ tip, others }) {
      const commits = await hashes(tip, ...others);
      if (commits === null) return null;
      const input = await git.list(["rev-list", commits[0], "--not", ...commits.slice(1)]);
      if (input.length === 0) return [];
      const args = ["diff-tree", "--stdin", "-r", "-z", "--root", "--name-only", "--no-commit-id"];
      return [...new Set(await git.list(args, { input }))].map((path) => git.toProjectPath(path));
    },
    async landing(question) {
      const [tip, into, base] = await Promise.all(
        [question.tip, question.into, question.base].map((revision) => revision && commit(revision))
      );
      if (tip && into && (base || question.base === null)) {
        const trunk = await hashes(...question.trunk) ?? [];
        return findLanding(git, { ...question, tip, into, trunk, base: base ?? null });
      }
      const missing = tip ? question.base : question.tip;
      return { state: "unknown", reason: `git here has no commit ${missing?.slice(0, 7)}` };
    },
    fileAt: ({ commit: commit2, path }) => fileAt2(`${commit2 ?? ":0"}:${git.toRepositoryPath(path)}`),
    uncommitted: () => findUncommitted(git),
    async changedSince({ base }) {
      const known = base === null ? void 0 : await commit(base);
      return known === null ? null : findUncommitted(git, known);
    },
    async diffSince({ base, paths }) {
      const known = base === null ? void 0 : await commit(base);
      if (known === null) throw new Error(`git has no commit ${base}`);
      return patchUncommitted(git, known, paths);
    },
    async changesIn({ commits }) {
      const known = (await Promise.all(commits.map(commit))).filter((id) => id !== null);
      return describeCommits(git, await oldestFirst(git, known));
    },
    async history({ base, tip, direct }) {
      const ends = await hashes(tip, ...base === null ? [] : [base]);
      if (ends === null) return null;
      const walk2 = ["--no-merges", "--topo-order", "--reverse", ...direct ? ["--first-parent"] : []];
      return describeCommits(git, await git.list(["rev-list", ...walk2, ends[0], "--not", ...ends.slice(1)]));
    },
    async obstacles({ revision }) {
      const [ends, status] = await Promise.all([
        hashes("HEAD", revision),
        git.list([
          "status",
          "--porcelain",
          "-z",
          "--untracked-files=no",
          "--no-renames",
          "--ignore-submodules"
        ])
      ]);
      if (ends === null || status.length === 0) return [];
      const differing = new Set(await git.list(["diff-tree", "-r", "-z", "--name-only", ...ends]));
      const changed = status.map((entry) => entry.slice("XY ".length));
      return changed.filter((path) => differing.has(path)).map((path) => git.toProjectPath(path));
    }
  };
}

// js/node/git/snapshot.ts
var import_node_fs6 = require("node:fs");
var import_node_path11 = require("node:path");
var SETTINGS = String.raw`^(remote\..*\.(url|promisor)|init\.defaultbranch)$`;
var REF_FORMAT = "--format=%(HEAD)%09%(objectname)%09%(refname)%09%(symref)";
async function takeSnapshot(git) {
  const [refLines, settingFields, worktreeLines] = await Promise.all([
    git.list(["for-each-ref", REF_FORMAT, "refs/heads", "refs/remotes"]),
    git.list(["config", "-z", "--get-regexp", SETTINGS], { tolerate: 1 }),
    git.list(["worktree", "list", "--porcelain"])
  ]);
  const settings = new Map(settingFields.reverse().map((field2) => field2.split("\n", 2)));
  const remotes = [...settings.keys()].flatMap((key) => /^remote\.(.*)\.url$/.exec(key)?.[1] ?? []);
  const remote = remotes.includes("origin") ? "origin" : remotes.at(-1) ?? null;
  const tips = /* @__PURE__ */ new Map();
  let current;
  let remoteHead;
  for (const line of refLines) {
    const [mark, commit = "", ref = "", target] = line.split("	");
    if (target) {
      if (ref === `refs/remotes/${remote}/HEAD`) remoteHead = tipOf(target, commit, remotes).branch;
      continue;
    }
    tips.set(ref, tipOf(ref, commit, remotes));
    if (mark === "*") current = tips.get(ref);
  }
  const exists = (name) => tips.has(`refs/heads/${name}`) || tips.has(`refs/remotes/${remote}/${name}`);
  const usual = ["main", "master", settings.get("init.defaultbranch"), "trunk", "develop"];
  const here = current ? { head: current.commit, branch: current.branch } : await unusualHead(git);
  return {
    repository: { ...here, remote, defaultBranch: remoteHead ?? usual.find(exists) ?? null },
    remoteUrl: settings.get(`remote.${remote}.url`) ?? null,
    isPartial: [...settings.keys()].some((key) => key.endsWith(".promisor")),
    tips,
    worktrees: parseWorktrees(worktreeLines).filter(({ top }) => top !== git.top)
  };
}
function tipOf(ref, commit, remotes) {
  const [, kind, first = "", ...rest] = ref.split("/");
  const name = [first, ...rest].join("/");
  if (kind === "heads") return { remote: null, branch: name, commit };
  const remote = remotes.find((known) => name.startsWith(`${known}/`)) ?? first;
  return { remote, branch: name.slice(remote.length + 1), commit };
}
async function unusualHead(git) {
  const [[head], [ref]] = await Promise.all([
    git.list(["rev-parse", "-q", "--verify", "HEAD"], { tolerate: 1 }),
    git.list(["symbolic-ref", "-q", "HEAD"], { tolerate: 1 })
  ]);
  return { head: head ?? null, branch: ref?.replace("refs/heads/", "") ?? null };
}
function parseWorktrees(lines) {
  const entries = `
${lines.join("\n")}`.split("\nworktree ").slice(1);
  return entries.flatMap((entry) => {
    const top = realPath(entry.split("\n", 1)[0] ?? "");
    const exists = (0, import_node_fs6.existsSync)((0, import_node_path11.join)(top, ".git"));
    if (!exists && !/^prunable/m.test(entry)) return [];
    const head = /^HEAD (?!0+$)(.*)$/m.exec(entry)?.[1] ?? null;
    return [{ top, head, branch: /^branch refs\/heads\/(.*)$/m.exec(entry)?.[1] ?? null, exists }];
  });
}

// js/node/github/pull-request.ts
var FIELDS = "number,url,state,headRefName,headRefOid,baseRefName,mergeCommit,isCrossRepository";
var PER_BRANCH = 20;
function field(value, ...path) {
  return path.reduce((node, key) => node?.[key], value);
}
function checked(fields) {
  const { number, url, state, head, headCommit, base, mergeCommit } = fields;
  const isWhole = Number.isInteger(number) && ["open", "merged", "closed"].includes(String(state)) && [url, head, headCommit, base].every((text) => typeof text === "string" && text !== "");
  if (!isWhole) throw unexpected();
  const isMerged = state === "merged" && typeof mergeCommit === "string";
  return { ...fields, mergeCommit: isMerged ? mergeCommit : null };
}
function unexpected() {
  return new Error("GitHub's answer is not a pull request");
}
function fromGraphql(node) {
  return checked({
    number: field(node, "number"),
    url: field(node, "url"),
    state: String(field(node, "state")).toLowerCase(),
    head: field(node, "headRefName"),
    headCommit: field(node, "headRefOid"),
    base: field(node, "baseRefName"),
    mergeCommit: field(node, "mergeCommit", "oid")
  });
}
function listFromGraphql(nodes) {
  if (!Array.isArray(nodes)) throw unexpected();
  return nodes.filter((node) => field(node, "isCrossRepository") !== true).map(fromGraphql);
}
async function lookUpTogether(transport, { owner, name }, lookups) {
  const fields = FIELDS.replace("mergeCommit", "mergeCommit{oid}");
  const parts = lookups.map(
    (lookup, index) => typeof lookup === "number" ? `p${index}:pullRequest(number:${lookup}){${fields}}` : `p${index}:pullRequests(headRefName:${JSON.stringify(lookup)},first:${PER_BRANCH},orderBy:{field:CREATED_AT,direction:DESC}){nodes{${fields}}}`
  );
  const body = await transport.graphql(
    `query{repository(owner:"${owner}",name:"${name}"){${parts.join(" ")}}}`
  );
  const errors = field(body, "errors");
  return lookups.map((lookup, index) => () => {
    const node = field(body, "data", "repository", `p${index}`);
    if (node) return typeof lookup === "number" ? [fromGraphql(node)] : listFromGraphql(field(node, "nodes"));
    const own = Array.isArray(errors) ? errors.find((error) => field(error, "path", "1") === `p${index}`) : void 0;
    if (field(own, "type") === "NOT_FOUND") return [];
    const message = field(own ?? field(errors, "0") ?? body, "message");
    throw typeof message === "string" ? new Error(`GitHub says: ${message}`) : unexpected();
  });
}

// js/node/github/gh.ts
var NEEDS_LOGIN = 4;
function ghTransport(repository, cwd, timeoutMs) {
  const inherited = Object.entries(environmentFor(cwd)).filter(
    ([name]) => !["GH_FORCE_TTY", "CLICOLOR_FORCE", "GH_DEBUG"].includes(name)
  );
  const env = {
    ...Object.fromEntries(inherited),
    GH_PROMPT_DISABLED: "1",
    GH_NO_UPDATE_NOTIFIER: "1",
    GH_TELEMETRY: "0",
    NO_COLOR: "1"
  };
  const gh = (args, input = "") => run("gh", args, { cwd, env, timeoutMs, input });
  const scope = repository ? ["--repo", `${repository.host}/${repository.owner}/${repository.name}`] : [];
  return {
    async byNumber(number) {
      const exit = await gh(["pr", "view", String(number), ...scope, "--json", FIELDS]);
      const isMissing = exit.code !== 0 && exit.stderr.includes("Could not resolve to a PullRequest");
      return isMissing ? null : fromGraphql(bodyOf(exit));
    },
    async byBranch(branch) {
      const filter = ["--head", branch, "--state", "all", "--limit", String(PER_BRANCH)];
      return listFromGraphql(bodyOf(await gh(["pr", "list", ...filter, ...scope, "--json", FIELDS])));
    },
    async graphql(query) {
      const host = repository ? ["--hostname", repository.host] : [];
      const exit = await gh(["api", "graphql", ...host, "--input", "-"], JSON.stringify({ query }));
      return bodyOf(exit.stdout.includes('"data"') ? { ...exit, code: 0 } : exit);
    }
  };
}
function bodyOf({ code, stdout, stderr }) {
  if (code === NEEDS_LOGIN || code !== 0 && stderr.includes("HTTP 401")) {
    throw new Error("GitHub needs a login; run `gh auth login`");
  }
  if (code !== 0) throw new Error(firstLine(stderr) || `gh exited with ${code}`);
  try {
    return JSON.parse(stdout.toString());
  } catch {
    throw unexpected();
  }
}

// js/node/github/repository.ts
var import_node_fs7 = require("node:fs");
var import_node_os4 = require("node:os");
var import_node_path12 = require("node:path");
function repositoryOf(remoteUrl) {
  const { GH_REPO, GH_HOST } = process.env;
  if (GH_REPO) {
    const hasHost = GH_REPO.split("/").length > 2;
    const named2 = hasHost ? GH_REPO : `${GH_HOST || "github.com"}/${GH_REPO}`;
    return parse(named2.includes("://") ? named2 : `https://${named2}`);
  }
  const repository = remoteUrl === null ? null : parse(remoteUrl);
  return repository && (isCloud(repository.host) || isNamedByUser(repository.host)) ? repository : null;
}
function tokenFor({ host }) {
  const { GH_TOKEN, GITHUB_TOKEN, GH_ENTERPRISE_TOKEN, GITHUB_ENTERPRISE_TOKEN } = process.env;
  const cloud = GH_TOKEN || GITHUB_TOKEN;
  if (isCloud(host)) return cloud;
  return GH_ENTERPRISE_TOKEN || GITHUB_ENTERPRISE_TOKEN || (host === actionsHost() ? cloud : void 0);
}
function restUrlOf({ host, origin }) {
  const { GITHUB_API_URL } = process.env;
  if (GITHUB_API_URL && (actionsHost() ?? host) === host) return GITHUB_API_URL.replace(/\/+$/, "");
  return isCloud(host) ? `https://api.${host}` : `${origin}/api/v3`;
}
function parse(remoteUrl) {
  const url = toUrl(remoteUrl.includes("://") ? remoteUrl : `ssh://${remoteUrl.replace(/:\/?/, "/")}`);
  const [, owner, name] = /^\/([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url?.pathname ?? "") ?? [];
  if (!url?.hostname || !owner || !name) return null;
  const isWeb = url.protocol.startsWith("http");
  const host = (isWeb ? url.host : url.hostname).toLowerCase().replace(/^(ssh|www)\.(?=github\.com$)/, "");
  const isPlain = url.protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  return { origin: `${isPlain ? "http" : "https"}://${host}`, host, owner, name };
}
function isCloud(host) {
  return host === "github.com" || host.endsWith(".ghe.com");
}
function isNamedByUser(host) {
  return [process.env.GH_HOST?.toLowerCase(), actionsHost(), ...hostsLoggedInTo()].includes(host);
}
function actionsHost() {
  return toUrl(process.env.GITHUB_SERVER_URL ?? "")?.host;
}
function hostsLoggedInTo() {
  const { GH_CONFIG_DIR, XDG_CONFIG_HOME, APPDATA } = process.env;
  const usual = APPDATA ? (0, import_node_path12.join)(APPDATA, "GitHub CLI") : (0, import_node_path12.join)((0, import_node_os4.homedir)(), ".config", "gh");
  const folder = GH_CONFIG_DIR || (XDG_CONFIG_HOME ? (0, import_node_path12.join)(XDG_CONFIG_HOME, "gh") : usual);
  try {
    return (0, import_node_fs7.readFileSync)((0, import_node_path12.join)(folder, "hosts.yml"), "utf8").match(/^[\w.:-]+(?=:(\s|$))/gm) ?? [];
  } catch {
    return [];
  }
}
function toUrl(text) {
  return URL.canParse(text) ? new URL(text) : null;
}

// js/node/github/rest.ts
var API_VERSION = "2022-11-28";
function restTransport(repository, token, timeoutMs) {
  const api = restUrlOf(repository);
  const base = `${api}/repos/${repository.owner}/${repository.name}`;
  const invisible = new Error(`the token cannot see ${repository.owner}/${repository.name}`);
  async function request(url, body) {
    const headers = {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${token}`,
      "user-agent": "agent-handoff",
      "x-github-api-version": API_VERSION
    };
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const { response, text } = await fetch(url, { headers, signal: AbortSignal.timeout(timeoutMs), ...post }).then(async (response2) => ({ response: response2, text: await response2.text() })).catch((error) => {
      if (error.name === "TimeoutError") throw new Error(`GitHub gave no answer in ${timeoutMs} ms`);
      throw new Error(`GitHub could not be reached: ${error.cause ? messageOf(error.cause) : error.name}`);
    });
    if (response.status === 404) return void 0;
    if (!response.ok) throw new Error(complaint(response));
    try {
      return JSON.parse(text);
    } catch {
      throw unexpected();
    }
  }
  return {
    async byNumber(number) {
      const found = await request(`${base}/pulls/${number}`);
      if (found !== void 0) return fromRest(found);
      if (await request(base) === void 0) throw invisible;
      return null;
    },
    async byBranch(branch) {
      const query = new URLSearchParams({
        head: `${repository.owner}:${branch}`,
        state: "all",
        per_page: `${PER_BRANCH}`
      });
      const rows = await request(`${base}/pulls?${query}`);
      if (!Array.isArray(rows)) throw rows === void 0 ? invisible : unexpected();
      return rows.map(fromRest).filter(({ head }) => head === branch);
    },
    // REST has no batch, and the same token opens GraphQL.
    graphql: (query) => request(`${api.replace(/\/v3$/, "")}/graphql`, { query })
  };
}
function fromRest(row) {
  const isMerged = field(row, "merged") === true || typeof field(row, "merged_at") === "string";
  return checked({
    number: field(row, "number"),
    url: field(row, "html_url"),
    state: isMerged ? "merged" : field(row, "state"),
    head: field(row, "head", "ref"),
    headCommit: field(row, "head", "sha"),
    base: field(row, "base", "ref"),
    mergeCommit: field(row, "merge_commit_sha")
  });
}
function complaint({ status, headers }) {
  if (status === 401) return "GitHub rejected the token (HTTP 401)";
  const isLimited = status === 429 || headers.has("retry-after") || headers.get("x-ratelimit-remaining") === "0";
  return isLimited ? `GitHub's rate limit is used up (HTTP ${status}); try later` : `GitHub answered HTTP ${status}`;
}

// js/node/github/host.ts
var PER_REQUEST = 250;
var NO_FORGE = {
  forge: () => null,
  pullRequestsFrom: () => [],
  pullRequest() {
    throw new Error("the configuration says `forge: none`");
  }
};
function gitHubHost(remoteUrl, cwd, timeoutMs) {
  const connect = once(async () => {
    const repository = repositoryOf(await remoteUrl());
    if (isOnPath("gh"))
      return { repository, transport: ghTransport(repository, cwd, timeoutMs), hasGh: true };
    const token = repository && tokenFor(repository);
    return {
      repository,
      transport: token ? restTransport(repository, token, timeoutMs) : null,
      hasGh: false
    };
  });
  const lookUp2 = batched(async (lookups) => {
    const { repository, transport } = await connect();
    if (transport === null) {
      throw new Error(
        repository ? "there is no `gh` and no token in GH_TOKEN" : "no remote is on a known GitHub host"
      );
    }
    if (repository === null || lookups.length === 1)
      return lookups.map((lookup) => lookUpAlone(transport, lookup));
    const requests = [];
    for (let start2 = 0; start2 < lookups.length; start2 += PER_REQUEST) {
      requests.push(lookUpTogether(transport, repository, lookups.slice(start2, start2 + PER_REQUEST)));
    }
    return (await Promise.all(requests)).flat().map(async (result) => result());
  });
  return {
    async forge() {
      const { repository, transport, hasGh } = await connect();
      return repository && transport && { url: `${repository.origin}/${repository.owner}/${repository.name}`, hasGh };
    },
    async pullRequest({ number }) {
      await connect();
      return (await lookUp2(number))[0] ?? null;
    },
    async pullRequestsFrom({ branch }) {
      const { repository, transport } = await connect();
      return repository && transport ? lookUp2(branch) : [];
    }
  };
}
async function lookUpAlone(transport, lookup) {
  if (typeof lookup === "string") return transport.byBranch(lookup);
  const found = await transport.byNumber(lookup);
  return found === null ? [] : [found];
}

// js/node/host.ts
function nodeHost({ root, top, from, forge, timeoutMs }) {
  const git = top === null ? null : new Git(top, root, timeoutMs);
  const snapshot = git && once(() => takeSnapshot(git));
  const remoteUrl = async () => (await snapshot?.())?.remoteUrl ?? null;
  return {
    ...git && snapshot ? gitHost(git, snapshot, from) : NO_REPOSITORY,
    ...forge === "none" ? NO_FORGE : gitHubHost(remoteUrl, root, timeoutMs),
    localTime({ time }) {
      const instant = new Date(time);
      return new Date(instant.getTime() - instant.getTimezoneOffset() * 6e4).toISOString().slice(0, 19);
    },
    fileExists: ({ path }) => (0, import_node_fs8.existsSync)((0, import_node_path13.join)(homeOf(root, path), path)),
    modified: ({ path }) => (0, import_node_fs8.statSync)((0, import_node_path13.join)(homeOf(root, path), path), { throwIfNoEntry: false })?.mtime.toISOString() ?? null,
    projectPath({ absolute }) {
      const file = realPath(absolute);
      const home = [root, mainRoot(root)].find((folder) => folder !== null && isInside(folder, file));
      return home ? toPosix((0, import_node_path13.relative)(home, file)) : null;
    },
    session: () => process.env.HANDOFF_SESSION || null,
    readFile: ({ path }) => readContent(root, path),
    filesBelow: (question) => find(root, { ...question, deep: true }),
    async records({ folder }) {
      const elsewhere = git && snapshot ? await findRecords(git, await snapshot(), folder) : [];
      const paths = [.../* @__PURE__ */ new Set([...markdownIn(root, folder), ...elsewhere])];
      return paths.sort().map((path) => ({ path, text: readContent(root, path) }));
    }
  };
}

// js/node/options.ts
var DEFAULT_TIMEOUT_MS = 1e4;
function callbackTimeout({ timeoutMs = DEFAULT_TIMEOUT_MS }) {
  return { timeoutMs: timeoutMs + 5e3 };
}

// js/node/references.ts
var import_node_fs9 = require("node:fs");
var import_node_path14 = require("node:path");
function referencesFor(root, packageDir) {
  const own = packageDir && realPath((0, import_node_path14.join)(packageDir, "references"));
  for (const folder of ancestors(root)) {
    const linked = (0, import_node_path14.join)(folder, "node_modules", "agent-handoff", "pkg", "references");
    if ((0, import_node_fs9.existsSync)(linked) && (own ?? realPath(linked)) === realPath(linked))
      return toPosix((0, import_node_path14.relative)(root, linked));
  }
  return own && (0, import_node_fs9.existsSync)(own) ? spell(own, root) : void 0;
}

// js/node/sites.ts
var Sites = class _Sites {
  handoff;
  /** The folder that was opened. */
  dir;
  roots;
  timeoutMs;
  /** Where printed commands will run. */
  #from;
  #options;
  #packageDir;
  constructor(handoff, dir, options, packageDir) {
    this.dir = realPath((0, import_node_path15.resolve)(dir));
    if (!(0, import_node_fs10.statSync)(this.dir, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`${dir} is not a folder`);
    this.handoff = handoff;
    this.roots = findRoots(this.dir);
    this.timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#from = realPath((0, import_node_path15.resolve)(options.from ?? this.dir));
    this.#options = options;
    this.#packageDir = packageDir;
  }
  /** The same caller, in another project. */
  at(dir) {
    return new _Sites(this.handoff, dir, { ...this.#options, from: this.#from }, this.#packageDir);
  }
  contains(path) {
    return isInside(this.roots.top ?? this.roots.root, path);
  }
  async locate(target, options) {
    if (target === void 0) return this.find(this.roots, options);
    if (!isPath(named(target))) {
      return this.find(
        this.roots,
        options,
        (call2, host) => this.handoff.locate({ ...call2, id: target }, host)
      );
    }
    const file = this.absolute(target);
    const roots = findRoots((0, import_node_path15.dirname)(file), this.roots.root);
    if (!this.contains(file) || !isInside(roots.root, file)) {
      return failure("usage", `${target} is outside this project; use -C <dir> to work in another`);
    }
    const site = await this.find(roots, options);
    return isFailure(site) ? site : { ...site, path: toPosix((0, import_node_path15.relative)(roots.root, file)) };
  }
  async find(roots, { full, dryRun, live, resume }, finder) {
    const { root } = roots;
    const config = readContent(root, CONFIG_FILE);
    const layout = await (finder?.({ config, full }, this.host(roots, "none")) ?? this.handoff.layout({ config, full }));
    if (isFailure(layout)) return layout;
    const references = referencesFor(root, this.#packageDir);
    const options = { config, full, dryRun, live, resume, shell: this.shell(roots), references };
    return { root, path: layout.path, options, host: this.host(roots, layout.forge) };
  }
  host(roots, forge) {
    return overridden(
      nodeHost({ ...roots, from: this.#from, forge, timeoutMs: this.timeoutMs }),
      this.#options.host
    );
  }
  shell({ root, top }) {
    const from = this.#from;
    const way = findRoots(from).root === root ? { root: toPosix((0, import_node_path15.relative)(from, root)) } : { dir: spell(root, from) };
    const prefix = this.#options.from === null && top ? toPosix((0, import_node_path15.relative)(top, root)) : void 0;
    return { launcher: this.#options.launcher, prefix, ...way };
  }
  /**
   * Links among the folders are followed. One in the last place is the reader's to judge. A file that
   * the main worktree shares is named as if it were here.
   */
  absolute(path) {
    const given = (0, import_node_path15.resolve)(this.dir, path);
    const file = (0, import_node_path15.join)(realPath((0, import_node_path15.dirname)(given)), (0, import_node_path15.relative)((0, import_node_path15.dirname)(given), given));
    const main2 = mainRoot(this.roots.root);
    const fromMain = main2 === null ? "" : toPosix((0, import_node_path15.relative)(main2, file));
    return isShared(fromMain) && !isInside(this.roots.root, file) ? (0, import_node_path15.join)(this.roots.root, fromMain) : file;
  }
};
function read({ root, path, options }) {
  return { ...options, path: path ?? "", text: readContent(root, path ?? "") };
}
function isPath(target) {
  return target.endsWith(".md") || /[/\\]/.test(target);
}
function named(target) {
  if (typeof target !== "string") throw new TypeError("a record is named by its id or path, as a string");
  return target;
}
function overridden(host, own = {}) {
  return new Proxy(host, { get: (_, name) => own[name]?.bind(own) ?? host[name] });
}

// js/node/verify.ts
var import_node_child_process2 = require("node:child_process");
var import_node_fs11 = require("node:fs");
var import_node_os5 = require("node:os");
var import_node_path16 = require("node:path");
var MAX_OUTPUT_LENGTH = 2 << 20;
var DRAIN_MS = 500;
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
async function carryOut({ commands, at }, root, timeoutMs) {
  const ran = [];
  const interruption = new AbortController();
  const interrupt = (signal) => interruption.abort(new Error(`interrupted by ${signal}`));
  const runAll = async (cwd) => {
    for (const command of commands) {
      interruption.signal.throwIfAborted();
      const run2 = await runCommand(command, cwd, timeoutMs, interruption.signal);
      interruption.signal.throwIfAborted();
      ran.push(run2);
      if (run2.exit !== 0) return;
    }
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await (at === null || commands.length === 0 ? runAll(root) : inWorktree(root, at, timeoutMs, runAll));
    return { ran, fault: null };
  } catch (error) {
    return { ran, fault: `verify could not run: ${messageOf(error)}` };
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
async function inWorktree(root, commit, timeoutMs, work) {
  const top = findRoots(root).top ?? root;
  const git = new Git(top, root, Math.max(timeoutMs, 6e4));
  const folder = (0, import_node_fs11.mkdtempSync)((0, import_node_path16.join)((0, import_node_os5.tmpdir)(), "handoff-verify-"));
  const tree = (0, import_node_path16.join)(folder, "tree");
  const env = { GIT_INDEX_FILE: void 0 };
  try {
    const modules = [root, top].map((dir) => (0, import_node_path16.join)(dir, "node_modules")).find(import_node_fs11.existsSync);
    if (modules !== void 0) (0, import_node_fs11.symlinkSync)(modules, (0, import_node_path16.join)(folder, "node_modules"), "junction");
    const noHooks = ["-c", `core.hooksPath=${(0, import_node_path16.join)(folder, "no-hooks")}`];
    await git.run([...noHooks, "worktree", "add", "--quiet", "--detach", tree, commit], { env });
    await work((0, import_node_path16.join)(tree, (0, import_node_path16.relative)(top, root)));
  } finally {
    (0, import_node_fs11.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
    await git.run(["worktree", "remove", "--force", "--force", tree], { env, tolerate: 128 });
  }
}
function runCommand(command, cwd, timeoutMs, signal) {
  const hasGroups = process.platform !== "win32";
  const env = { ...environmentFor(cwd), GIT_INDEX_FILE: void 0 };
  return new Promise((resolve10, reject) => {
    const child = (0, import_node_child_process2.spawn)(command, {
      cwd,
      env,
      shell: true,
      detached: hasGroups,
      stdio: ["ignore", "pipe", "pipe"]
    });
    let output = "";
    const kill = () => {
      try {
        if (child.pid !== void 0) process.kill(hasGroups ? -child.pid : child.pid, "SIGKILL");
      } catch {
      }
    };
    const limit = setTimeout(() => {
      output += `
killed after ${timeoutMs} ms
`;
      kill();
    }, timeoutMs);
    const pipes = [child.stdout, child.stderr];
    for (const pipe of pipes) {
      pipe.setEncoding("utf8").on("data", (text) => {
        output += text;
        if (output.length > 2 * MAX_OUTPUT_LENGTH) output = output.slice(-MAX_OUTPUT_LENGTH);
      });
    }
    signal.addEventListener("abort", kill);
    child.on("error", (error) => {
      clearTimeout(limit);
      reject(error);
    });
    child.on("exit", () => {
      clearTimeout(limit);
      signal.removeEventListener("abort", kill);
      kill();
      setTimeout(() => pipes.map((pipe) => pipe.destroy()), DRAIN_MS).unref();
    });
    child.on("close", (exit) => resolve10({ command, exit, output }));
  });
}

// js/node/loops.ts
var Loops = class {
  #sites;
  /** @internal */
  constructor(sites) {
    this.#sites = sites;
  }
  async tasks(target, { graph, ...options } = {}) {
    const site = await this.#locate(target, options);
    return isFailure(site) ? site : this.#sites.handoff.loop.tasks({ ...read(site), graph }, site.host);
  }
  /** With `record`, also puts the loop's row in the history. */
  async stats(target, { record, ...options } = {}) {
    const site = await this.#locate(target, options);
    if (isFailure(site)) return site;
    const ask2 = () => this.#sites.handoff.loop.stats({ ...read(site), record }, site.host);
    const trial = await ask2();
    if (isFailure(trial) || trial.recorded === void 0) return trial;
    const path = trial.recorded;
    return this.#locked(site, path, async (file) => {
      const answer2 = await ask2();
      if (isFailure(answer2)) return answer2;
      const { files = [], ...stats } = answer2;
      for (const { text } of files) await replaceFile(file, text);
      return stats;
    });
  }
  async history(options = {}) {
    const site = await this.#sites.locate(void 0, options);
    return isFailure(site) ? site : this.#sites.handoff.loop.history(site.options, site.host);
  }
  /** Who worked when, under which cap, and what was ruled. */
  async chronicle(target) {
    const site = await this.#locate(target, {});
    return isFailure(site) ? site : this.#sites.handoff.loop.chronicle(read(site), site.host);
  }
  /** Checks a task's commits, runs the configured commands, and appends to the verify log. */
  async verify(target, query, { timeoutMs = 36e5, full } = {}) {
    const { loop } = this.#sites.handoff;
    const site = await this.#locate(target, { full });
    if (isFailure(site)) return site;
    const order = await loop.order(read(site), query, site.host);
    if (isFailure(order)) return order;
    const { ran, fault } = await carryOut(order, site.root, timeoutMs);
    const outcome = { order: { ...order, fault: order.fault ?? fault }, ran };
    const answer2 = await loop.conclude(read(site), outcome, site.host);
    if (isFailure(answer2)) return answer2;
    const { block, ...verdict } = answer2;
    if (verdict.log === void 0) return verdict;
    return this.#locked(site, verdict.log, async (file) => {
      (0, import_node_fs12.appendFileSync)(file, `
${block}`);
      return verdict;
    });
  }
  async #locked({ root }, path, write) {
    try {
      const file = fileToWrite(root, path);
      (0, import_node_fs12.mkdirSync)((0, import_node_path17.dirname)(file), { recursive: true });
      return await withLock(file, this.#sites.timeoutMs, () => write(file));
    } catch (error) {
      return failure("io", `${path} was not written: ${messageOf(error)}`);
    }
  }
  #locate(target, options) {
    const sites = this.#sites;
    if (target !== void 0 && isPath(target)) return sites.locate(target, options);
    return sites.find(
      sites.roots,
      options,
      (call2, host) => sites.handoff.loop.locate({ ...call2, id: target }, host)
    );
  }
};

// js/node/plans.ts
var import_node_fs18 = require("node:fs");
var import_node_path23 = require("node:path");

// js/node/save.ts
var import_node_fs13 = require("node:fs");
var import_node_path18 = require("node:path");
async function save(site, verb, { timeoutMs, mayCreate }) {
  if (isFailure(site)) return site;
  const file = fileAt(site.root, site.path ?? "");
  const attempt = async (target) => {
    const answer2 = await verb(read(site), site.host);
    if (isFailure(answer2)) return answer2;
    const { text, files = [], ...saved } = answer2;
    if (target === null || !answer2.changed) return saved;
    await replaceFile(target, text);
    for (const { path, text: text2 } of files) {
      try {
        await replaceFile(fileToWrite(site.root, path), text2);
      } catch (error) {
        return failure("io", `the record was written, but not ${path}: ${messageOf(error)}`);
      }
    }
    return saved;
  };
  try {
    if (site.options.dryRun || file === null) return await attempt(null);
    if (!(0, import_node_fs13.existsSync)((0, import_node_path18.dirname)(file))) {
      const trial = await attempt(null);
      if (isFailure(trial) || !mayCreate) return trial;
      (0, import_node_fs13.mkdirSync)((0, import_node_path18.dirname)(file), { recursive: true });
    }
    return await withLock(file, timeoutMs, () => attempt(file));
  } catch (error) {
    if (error instanceof LockBusy) return failure("locked", `nothing was written: ${error.message}`);
    if (codeOf(error) === void 0) throw error;
    return failure("io", `nothing was written: ${messageOf(error)}`);
  }
}

// js/node/validate.ts
var import_node_fs17 = require("node:fs");
var import_node_path22 = require("node:path");

// js/node/gather.ts
var import_node_fs14 = require("node:fs");
var import_node_path19 = require("node:path");
var CONFIGS = `:(glob)**/${CONFIG_FILE}`;
async function gatherWorkTree(scope) {
  const isFolder = (path) => (0, import_node_fs14.statSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const wanted = /* @__PURE__ */ new Map();
  const add = (root, paths) => {
    const known = wanted.get(root) ?? /* @__PURE__ */ new Set();
    for (const path of paths) known.add(path);
    wanted.set(root, known);
  };
  for (const path of scope.paths.length > 0 ? scope.paths : [scope.root]) {
    const folder = isFolder(path) ? path : (0, import_node_path19.dirname)(path);
    const roots = findRoots(folder, isInside(scope.root, folder) ? scope.root : folder);
    if (folder !== path) {
      add(roots.root, (0, import_node_path19.basename)(path) === CONFIG_FILE ? [] : [toPosix((0, import_node_path19.relative)(roots.root, path))]);
      continue;
    }
    for (const root of [roots.root, ...await projectsBelow(folder, roots, scope.timeoutMs)]) {
      const patterns = scope.patternsOf(readContent(root, CONFIG_FILE)) ?? [];
      const records = patterns.flatMap((pattern) => find(root, pattern));
      add(
        root,
        records.filter((record) => isInside(folder, (0, import_node_path19.join)(root, record)))
      );
    }
  }
  return [...wanted].map(([root, paths]) => ({
    root: toPosix((0, import_node_path19.relative)(scope.root, root)),
    config: readContent(root, CONFIG_FILE),
    records: [...paths].map((path) => ({ path, text: readContent(root, path) }))
  }));
}
async function projectsBelow(folder, { top }, timeoutMs) {
  if (top === null) return [];
  const git = new Git(top, top, timeoutMs);
  const configs = await git.list([
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
    "--",
    CONFIGS
  ]);
  return configs.map((config) => (0, import_node_path19.dirname)((0, import_node_path19.join)(top, config))).filter((root) => isInside(folder, root));
}

// js/node/gather-commit.ts
var import_node_fs16 = require("node:fs");
var import_node_path21 = require("node:path");

// js/node/git/merge.ts
var import_node_fs15 = require("node:fs");
var import_node_path20 = require("node:path");
async function broughtInByMerge(git) {
  const [[gitDir = ""], [head, picked, result]] = await Promise.all([
    git.list(["rev-parse", "--absolute-git-dir"]),
    lookUp(git, ["HEAD", "CHERRY_PICK_HEAD", "AUTO_MERGE"])
  ]);
  const read2 = (name) => (0, import_node_fs15.existsSync)((0, import_node_path20.join)(gitDir, name)) ? (0, import_node_fs15.readFileSync)((0, import_node_path20.join)(gitDir, name), "utf8") : "";
  const named2 = [read2("MERGE_HEAD"), read2("SQUASH_MSG"), ...Object.keys(process.env)].join("\n");
  const hashes = [...named2.matchAll(/^(?:commit |GITHEAD_)?([0-9a-f]{40,64})$/gm)].flatMap(
    ([, hash]) => hash ?? []
  );
  const tips = (await lookUp(git, hashes)).flatMap((object) => object?.id ?? []);
  if (tips.length === 0 && !picked) return () => false;
  const merged = await git.list(["rev-list", "--stdin"], { input: head ? [...tips, `^${head.id}`] : tips });
  const input = picked ? [...merged, picked.id] : merged;
  const [theirs, sinceResult] = await Promise.all([
    git.list(["diff-tree", "--stdin", "-r", "-c", "-z", "--root", "--name-only", "--no-commit-id"], {
      input
    }),
    result && git.list(["diff-index", "--cached", "-z", "--name-only", result.id])
  ]);
  const [touched, edited] = [new Set(theirs), sinceResult && new Set(sinceResult)];
  return (path) => touched.has(path) || edited !== null && edited !== void 0 && !edited.has(path);
}

// js/node/gather-commit.ts
async function gatherCommit(scope, since) {
  const { top, root, paths, timeoutMs } = scope;
  const git = new Git(top, root, timeoutMs);
  const [difference, configFiles] = await Promise.all([
    since === void 0 ? staged(git) : committedSince(git, since),
    git.list(["ls-files", "-z", "--", CONFIGS])
  ]);
  const isUnder = (folders, path) => folders.some((folder) => isInside(folder, (0, import_node_path21.join)(top, path)));
  const within = paths.length > 0 ? paths : [root];
  const untracked = projectsAround(top, difference.files);
  const prefixes = [.../* @__PURE__ */ new Set([git.prefix || ".", ...configFiles.map(import_node_path21.posix.dirname), ...untracked])];
  const configs = await difference.after(prefixes.map((prefix) => import_node_path21.posix.join(prefix, CONFIG_FILE)));
  const projects = prefixes.map((prefix, at) => {
    const config = configs[at] ?? readContent((0, import_node_path21.join)(top, prefix), CONFIG_FILE);
    const patterns = scope.patternsOf(config);
    const local = (path) => import_node_path21.posix.relative(`/${prefix}`, `/${path}`);
    const isRecord = ({ path }) => patterns?.some((pattern) => matches(pattern, local(path))) ?? (path.endsWith(".md") && !local(path).startsWith("../"));
    return { prefix, config, local, isValid: patterns !== null, records: difference.files.filter(isRecord) };
  });
  const allRecords = new Set(projects.flatMap(({ records, isValid }) => isValid ? records : []));
  const own = difference.files.filter(
    ({ path }) => !difference.isFromMerge(path) && (paths.length === 0 || isUnder(paths, path))
  );
  const gathered = projects.map(
    async ({ prefix, config, local, isValid, records }) => {
      const inScope = records.filter(({ path }) => isUnder(within, path));
      const present = inScope.filter(({ blob }) => blob !== null).map(({ path }) => path);
      const compared = inScope.filter(({ path }) => !difference.isFromMerge(path)).map(({ path }) => path);
      const changed = own.filter((file) => !allRecords.has(file) || !local(file.path).startsWith("../"));
      const configFile = import_node_path21.posix.join(prefix, CONFIG_FILE);
      const isTouched = present.length > 0 || difference.files.some(({ path }) => path === configFile && isUnder(within, path));
      const mayHold = isValid && changed.length > 0 && isUnder([root], prefix);
      if (!isTouched && !mayHold) return [];
      const sources = (names, texts) => names.map((path, at) => ({ path: local(path), text: texts[at] }));
      const [after, before] = await Promise.all([difference.after(present), difference.before(compared)]);
      const commit = {
        changed: changed.map((file) => ({ ...file, path: local(file.path) })),
        before: sources(compared, before),
        range: difference.range
      };
      return [{ root: git.toProjectPath(prefix), config, records: sources(present, after), commit }];
    }
  );
  return (await Promise.all(gathered)).flat();
}
function projectsAround(top, files) {
  const folders = new Set(
    files.filter(({ path }) => path.endsWith(".md")).map(({ path }) => import_node_path21.posix.dirname(path))
  );
  for (const folder of folders) folders.add(import_node_path21.posix.dirname(folder));
  return [...folders].filter((folder) => (0, import_node_fs16.existsSync)((0, import_node_path21.join)(top, folder, CONFIG_FILE)));
}
async function staged(git) {
  const [fields, unmerged, isFromMerge] = await Promise.all([
    git.list(["diff", "--cached", ...RAW_DIFF]),
    git.list(["ls-files", "-z", "--unmerged"]),
    broughtInByMerge(git)
  ]);
  const conflicted = new Set(unmerged.map((entry) => entry.slice(entry.indexOf("	") + 1)));
  const reason = "the file has an unresolved merge conflict in the index";
  const files = (parseDiff(fields).get("") ?? []).map(
    (file) => conflicted.has(file.path) ? { ...file, blob: "" } : file
  );
  return {
    files,
    isFromMerge,
    before: (paths) => filesAt(git, "HEAD", paths),
    after: async (paths) => (await filesAt(git, ":0", paths)).map(
      (text, at) => conflicted.has(paths[at] ?? "") ? { unreadable: "inaccessible", reason } : text
    )
  };
}
async function committedSince(git, revision) {
  const [other, head] = await lookUp(git, [`${revision}^{commit}`, "HEAD"]);
  const [base] = other && head ? await git.list(["merge-base", other.id, head.id], { tolerate: 1 }) : [];
  if (base === void 0 || !head || !other) {
    const fault = other ? `HEAD shares no history with ${revision}` : `git has no commit ${revision}`;
    throw new Error(`${fault}; a shallow clone must fetch it first`);
  }
  const [fields, differing] = await Promise.all([
    git.list(["diff-tree", "-r", ...RAW_DIFF, base, head.id]),
    git.list(["diff-tree", "-r", "-z", "--name-only", other.id, head.id])
  ]);
  const own = new Set(differing);
  return {
    files: parseDiff(fields).get("") ?? [],
    // What the revision has too came from there, by a cherry-pick.
    isFromMerge: (path) => !own.has(path),
    before: (paths) => filesAt(git, base, paths),
    after: (paths) => filesAt(git, head.id, paths),
    range: { base, tip: head.id }
  };
}
async function filesAt(git, revision, paths) {
  const names = paths.map((path) => `${revision}:${path}`);
  return readFiles(git, await lookUp(git, names));
}

// js/node/validate.ts
async function validate(sites, paths, { staged: staged2, since, full }) {
  const { root, top } = sites.roots;
  const isCommit = staged2 || since !== void 0;
  if (staged2 && since !== void 0) return failure("usage", "give --staged or --since, not both");
  if (isCommit && top === null)
    return failure(
      "unavailable",
      `there is no git repository, so nothing is ${staged2 ? "staged" : "committed"}`
    );
  const scope = {
    ...sites.roots,
    paths: await Promise.all(paths.map((path) => fileOrRecord(sites, path))),
    timeoutMs: sites.timeoutMs,
    patternsOf: (config) => {
      const layout = sites.handoff.layout({ config });
      return isFailure(layout) ? null : layout.patterns;
    }
  };
  try {
    const projects = await (isCommit && top !== null ? gatherCommit({ ...scope, top }, since) : gatherWorkTree(scope));
    const hostAt = (folder) => sites.host({ root: folder, top: findRoots(folder).top }, "none");
    const hosts = new Map(projects.map((project) => [project.root, hostAt((0, import_node_path22.join)(root, project.root))]));
    const options = { full, shell: sites.shell(sites.roots) };
    return await sites.handoff.inspect(projects, (project) => hosts.get(project) ?? {}, options);
  } catch (error) {
    return failure(codeOf(error) ? "io" : "unavailable", `could not read the records: ${messageOf(error)}`);
  }
}
async function fileOrRecord(sites, target) {
  const file = sites.absolute(target);
  if (isPath(target) || (0, import_node_fs17.existsSync)(file)) return file;
  const site = await sites.locate(target, {});
  return isFailure(site) || site.path === null ? file : (0, import_node_path22.join)(site.root, site.path);
}

// js/node/plans.ts
var Plans = class {
  #sites;
  /** @internal */
  constructor(sites) {
    this.#sites = sites;
  }
  /** Creates a plan whose id is the time and its title. */
  async init(fields, options = {}) {
    const { sites, roots, folder } = this.#folder(options);
    const { handoff, timeoutMs } = sites;
    for (; ; ) {
      const site = await sites.find(
        roots,
        options,
        (call2, host) => handoff.plan.name({ ...call2, title: fields.title, folder }, host)
      );
      let isTaken = false;
      const answer2 = await save(
        site,
        (record, host) => {
          isTaken = typeof record.text === "string";
          return handoff.init(record, { ...fields, kind: "plan" }, host);
        },
        { timeoutMs, mayCreate: true }
      );
      if (!isTaken) return answer2;
    }
  }
  async list(options = {}) {
    const { sites, roots, folder } = this.#folder(options);
    const site = await sites.find(roots, options);
    return isFailure(site) ? site : sites.handoff.plan.list({ ...site.options, folder }, site.host);
  }
  async check(target, options = {}) {
    const site = await this.#locate(target, options);
    return isFailure(site) ? site : validate(this.#sites, [(0, import_node_path23.join)(site.root, site.path ?? "")], { full: options.full });
  }
  ready(target, options = {}) {
    return this.#view(target, options, this.#sites.handoff.plan.ready);
  }
  agents(target, options = {}) {
    const { unfinished } = options;
    return this.#view(
      target,
      options,
      (record, host) => this.#sites.handoff.plan.agents({ ...record, unfinished }, host)
    );
  }
  status(target, options = {}) {
    return this.#view(target, options, this.#sites.handoff.plan.status);
  }
  async set(target, change, options = {}) {
    const site = await this.#locate(target, options);
    return save(site, (record, host) => this.#sites.handoff.set(record, change, host), this.#sites);
  }
  async #view(target, options, view) {
    const site = await this.#locate(target, options);
    return isFailure(site) ? site : view(read(site), site.host);
  }
  #locate(target, options) {
    if (target !== void 0 && isPath(target)) {
      const inDir = options.dir !== void 0 && !(0, import_node_fs18.existsSync)(this.#sites.absolute(target));
      const file = this.#sites.absolute(inDir ? (0, import_node_path23.join)(options.dir ?? "", target) : target);
      return this.#around((0, import_node_path23.dirname)(file)).locate(file, options);
    }
    const { sites, roots, folder } = this.#folder(options);
    return sites.find(
      roots,
      options,
      (call2, host) => sites.handoff.plan.locate({ ...call2, id: target, folder }, host)
    );
  }
  #folder({ dir }) {
    if (dir === void 0) return { sites: this.#sites, roots: this.#sites.roots };
    const folder = realPath(this.#sites.absolute(dir));
    const sites = this.#around(folder);
    const roots = findRoots(folder, sites.roots.root);
    return { sites, roots, folder: toPosix((0, import_node_path23.relative)(roots.root, folder)) };
  }
  /** This project, or else the one that the folder of plans is in. */
  #around(folder) {
    if (this.#sites.contains(folder)) return this.#sites;
    const above = [...ancestors((0, import_node_path23.dirname)(folder))].find(import_node_fs18.existsSync) ?? folder;
    return this.#sites.at(findRoots(folder, above).root);
  }
};

// js/node/project.ts
var Project = class {
  root;
  /** The commands that only plans have. */
  plan;
  /** The commands that only loops have. */
  loop;
  /** The rules of a review, with this project's cabinet. */
  review;
  #handoff;
  #sites;
  /** @internal */
  constructor(sites) {
    const { handoff } = sites;
    this.#handoff = handoff;
    this.#sites = sites;
    this.root = this.#sites.roots.root;
    this.plan = new Plans(this.#sites);
    this.loop = new Loops(this.#sites);
    this.review = {
      ...handoff.review,
      select: (query, host = this.#sites.host(this.#sites.roots, "none")) => handoff.review.select(query, host)
    };
  }
  /** The next action. With no target: for the record of this branch, or the only open one. */
  async show(target, { full, live, resume } = {}) {
    const site = await this.#sites.locate(target, { full, live, resume });
    if (isFailure(site)) return site;
    return this.#handoff.show(site.path === null ? site.options : read(site), site.host);
  }
  async list({ all, full } = {}) {
    const site = await this.#sites.locate(void 0, { full });
    return isFailure(site) ? site : this.#handoff.list({ ...site.options, all }, site.host);
  }
  /** Every record, finished or not, with its progress and whose turn it is. */
  async overview() {
    const site = await this.#sites.locate(void 0, {});
    return isFailure(site) ? site : this.#handoff.overview(site.options, site.host);
  }
  /** With no paths: every record of this project and of those below it. */
  validate(paths = [], options = {}) {
    return validate(this.#sites, paths, options);
  }
  async init(id, fields = {}, options = {}) {
    const { roots, timeoutMs } = this.#sites;
    const fromRoot = this.#withPathsFromRoot(fields, this.root);
    const subject = fromRoot?.for;
    const wanted = {
      id: named(id),
      kind: String(fields?.kind ?? "feature"),
      for: typeof subject === "string" ? subject : void 0
    };
    const site = await this.#sites.find(
      roots,
      options,
      (call2, host) => this.#handoff.locate({ ...call2, ...wanted }, host)
    );
    return save(site, (record, host) => this.#handoff.init(record, fromRoot, host), {
      timeoutMs,
      mayCreate: true
    });
  }
  async set(target, change, options = {}) {
    const site = await this.#sites.locate(named(target), options);
    const fromRoot = isFailure(site) ? change : this.#withPathsFromRoot(change, site.root);
    return save(site, (record, host) => this.#handoff.set(record, fromRoot, host), this.#sites);
  }
  async decide(target, decision, options = {}) {
    const site = await this.#sites.locate(named(target), options);
    return save(site, (record, host) => this.#handoff.decide(record, decision, host), this.#sites);
  }
  /** Whether the file at this path may be given the text `edited` by hand. Nothing is written. */
  async checkEdit(path, edited, options = {}) {
    const site = await this.#sites.locate(this.#sites.absolute(named(path)), options);
    return isFailure(site) ? site : this.#handoff.checkEdit(read(site), edited, site.host);
  }
  /** A linked file is named from the folder that was opened or, failing that, from the project's root. */
  #withPathsFromRoot(fields, root) {
    const found = Object.entries(fields ?? {}).flatMap(([key, path]) => {
      const isFile = typeof path === "string" && (key === "plan" || ["for", "tasks"].includes(key) && isPath(path));
      return isFile && (0, import_node_fs19.existsSync)((0, import_node_path24.resolve)(this.#sites.dir, path)) ? [[key, toPosix((0, import_node_path24.relative)(root, this.#sites.absolute(path)))]] : [];
    });
    return found.length > 0 ? { ...fields, ...Object.fromEntries(found) } : fields;
  }
};

// js/cli/command.ts
function toggle(name, about2, short) {
  return { name, takes: "nothing", value: "", about: about2, short };
}
function option(name, value, about2) {
  return { name, takes: "text", value, about: about2 };
}
var GLOBAL_FLAGS = [
  { name: "C", short: "C", takes: "list", value: "dir", about: "Run as if started in this folder" },
  toggle("json", "Print the library's answer as JSON"),
  toggle("full", "Add the state, and lift every truncation"),
  toggle("help", "Describe the command", "h")
];
var DRY_RUN = toggle("dry-run", "Check the change and write nothing");

// js/harness/harnesses.ts
var HARNESSES = ["claude", "codex", "cursor", "opencode", "pi"];
function isHarness(name) {
  return HARNESSES.some((harness) => harness === name);
}

// js/cli/flags.ts
var import_node_fs20 = require("node:fs");
var import_node_path25 = require("node:path");
var import_node_tty = require("node:tty");
var import_node_util = require("node:util");
var UsageError = class extends Error {
};
function spellings(flags) {
  return flags.flatMap((flag) => {
    if (flag.takes === "file") return [{ ...flag, about: `${flag.about} (- reads stdin)` }];
    if (flag.takes !== "long-text") return [flag];
    const about2 = `Read --${flag.name} from a file`;
    return [
      { ...flag, about: `${flag.about} (- reads stdin)` },
      { name: `${flag.name}-file`, takes: "text", value: "path", about: about2 }
    ];
  });
}
function nameOf({ name, short }) {
  return name === short ? `-${short}` : `--${name}`;
}
function tokenize(args, flags) {
  const entries = flags.map(({ name, short, takes }) => {
    const type = takes === "nothing" ? "boolean" : "string";
    return [name, { type, ...short && { short } }];
  });
  return (0, import_node_util.parseArgs)({ args, options: Object.fromEntries(entries), strict: false, tokens: true }).tokens;
}
function words(args, flags) {
  return tokenize(args, flags).flatMap((token) => token.kind === "positional" ? token.value : []);
}
function parse2(args, flags) {
  const parsed = { positionals: [], values: /* @__PURE__ */ new Map() };
  for (const token of tokenize(args, flags)) {
    if (token.kind === "positional") parsed.positionals.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = flags.find((known) => known.name === name);
    if (flag === void 0)
      throw new UsageError(`unknown flag ${rawName}; valid: ${flags.map(nameOf).join(" ")}`);
    const isNextFlag = !inlineValue && flags.some((known) => nameOf(known) === value);
    if (flag.takes === "nothing" && value !== void 0) throw new UsageError(`${rawName} takes no value`);
    if (flag.takes !== "nothing" && (value === void 0 || isNextFlag))
      throw new UsageError(`${rawName} needs a value`);
    const earlier = parsed.values.get(name) ?? [];
    if (flag.takes !== "list" && earlier.some((other) => other !== (value ?? ""))) {
      throw new UsageError(`${rawName} is given twice`);
    }
    parsed.values.set(name, [...earlier, value ?? ""]);
  }
  return parsed;
}
function changeFrom({ values }, flags, dir) {
  const entries = flags.flatMap(({ name, takes }) => {
    const [given, file] = [values.get(name), values.get(`${name}-file`)?.[0]];
    if (given && file !== void 0) throw new UsageError(`give --${name} or --${name}-file, not both`);
    const isPath2 = takes === "file" || takes === "long-text" && given?.[0] === "-";
    const source = isPath2 ? given?.[0] : file;
    const value = source === void 0 ? given && (takes === "list" ? given : takes === "nothing" || given[0]) : readText(source, dir);
    return value === void 0 ? [] : [[name.replaceAll("-", "_"), value]];
  });
  return Object.fromEntries(entries);
}
function readText(source, dir) {
  const name = source === "-" ? "stdin" : source;
  if (source === "-" && (0, import_node_tty.isatty)(0)) throw new UsageError("nothing is piped to stdin");
  let bytes;
  try {
    bytes = (0, import_node_fs20.readFileSync)(source === "-" ? 0 : (0, import_node_path25.resolve)(dir, source));
  } catch (error) {
    throw new UsageError(`cannot read ${name}: ${codeOf(error)}`);
  }
  const text = decode(bytes);
  if (typeof text !== "string") throw new UsageError(`${name} must be UTF-8 text of up to 16 MiB`);
  return text.replace(/^\uFEFF/, "");
}

// js/cli/agents.ts
var installer = () => require("./setup.cjs");
var server = () => require("./mcp.cjs");
var SETUP = {
  summary: "Install the skill, the harnesses' hooks and the pre-commit check, in this project only",
  positionals: [],
  fields: [],
  switches: [
    {
      ...option("harness", "names", `Any of ${HARNESSES.join(", ")} (default: those found here)`),
      takes: "list"
    },
    toggle("mcp", "Also register the MCP server, for claude, cursor and opencode"),
    toggle("remove", "Take out what was installed; with --harness, only that harness's part"),
    DRY_RUN
  ],
  examples: ["setup", "setup --harness claude,codex --dry-run", "setup --remove"],
  run({ root }, { given, options: { dryRun }, runtime }) {
    const names = given.get("harness")?.flatMap((list) => list.split(",").map((name) => name.trim()));
    const unknown = names?.find((name) => !isHarness(name));
    if (unknown !== void 0)
      throw new UsageError(`unknown harness ${unknown}; valid: ${HARNESSES.join(" ")}`);
    const harnesses = names && HARNESSES.filter((harness) => names.includes(harness));
    const options = { harnesses, mcp: given.has("mcp"), remove: given.has("remove"), dryRun };
    const { placeAt, setup } = installer();
    return setup(placeAt(root, runtime.packageDir), options, runtime.launcher);
  },
  exitCode: (answer2) => "problems" in answer2 ? 1 : void 0
};
var DOCTOR = {
  summary: "Say what is installed, stale or missing, each with its fix; exits 1 if anything needs one",
  positionals: [],
  fields: [],
  switches: [],
  examples: ["doctor", "doctor --json"],
  run(project, { runtime: { packageDir, sites, launcher } }) {
    const { placeAt, doctor } = installer();
    return doctor(placeAt(project.root, packageDir), project, sites.handoff, launcher);
  },
  exitCode: (answer2) => "healthy" in answer2 && !answer2.healthy ? 1 : void 0
};
var HOOK = {
  summary: "Answer a harness's event, session-start or pre-tool, which comes as JSON on stdin",
  positionals: ["<event>"],
  fields: [],
  switches: [
    option("harness", "name", `Whose protocol to speak: ${HARNESSES.join(", ")} (default: by the input)`)
  ],
  examples: ["hook session-start --harness claude", "hook pre-tool"],
  run() {
    throw new UsageError("`hook` comes first, and takes its folder from its input");
  },
  // A harness takes 2 as an order to block.
  exitCode: (answer2) => "error" in answer2 ? 1 : 0
};
var MCP = {
  summary: "Serve show, set, validate, list and init over MCP on stdio, and decisions by elicitation",
  positionals: [],
  fields: [],
  switches: [],
  examples: ["mcp", "mcp -C ."],
  async run(project, { runtime }) {
    server().serve(project, runtime.launcher);
    return null;
  }
};

// js/cli/flags.generated.ts
var INIT_FLAGS = [
  { name: "kind", takes: "text", value: "kind", about: "The kind of record: feature (the default), progress, plan, review or loop" },
  { name: "feature-branch", takes: "text", value: "branch", about: "(feature) The branch that phases merge into (default: feature/<id>)" },
  { name: "layers", takes: "list", value: "a,b", about: "(feature) The test layers to run (default: all)" },
  { name: "domain", takes: "text", value: "text", about: "(feature) The part of the product" },
  { name: "surface", takes: "text", value: "text", about: "(feature) Where users meet the feature" },
  { name: "plan", takes: "text", value: "file", about: "(progress) The plan whose task headings become the rows. (review) The plan's text, where the subject has none. (loop) The plan, unless the item's folder has it" },
  { name: "title", takes: "text", value: "text", about: "(plan) The plan's title" },
  { name: "goal", takes: "text", value: "text", about: "(plan) One sentence on what done looks like" },
  { name: "supersedes", takes: "text", value: "id", about: "(plan) The plan that this one replaces" },
  { name: "scope", takes: "text", value: "scope", about: "(review) What is reviewed: pre-impl, file-group, pre-commit, aggregate" },
  { name: "mode", takes: "text", value: "mode", about: "(review) Who acts on the verdicts: full, interactive, advisory" },
  { name: "for", takes: "text", value: "record", about: "(review) The record that the review holds" },
  { name: "task", takes: "text", value: "id", about: "(review) The task's id" },
  { name: "files", takes: "list", value: "paths", about: "(review) The files under review. Default: the diff, or those that the subject declares" },
  { name: "base", takes: "text", value: "rev", about: "(review) The commit that the diff starts from" },
  { name: "about", takes: "long-text", value: "text", about: "(review) What the work is about, to match topics against" },
  { name: "verb", takes: "text", value: "verb", about: "(review) The verb of the standing mandates (default: execute)" },
  { name: "members", takes: "list", value: "names", about: "(review) Reviewers to ask, besides any that the cabinet gives" }
];
var SET_FLAGS = [
  { name: "phase", takes: "text", value: "n", about: "(feature) Move to this phase" },
  { name: "status", takes: "text", value: "status", about: "(feature) The phase's status: not_started, in_progress, in_review, complete, blocked. (progress) The task's status: pending, in-progress, test-review, done-review, code-review, done, failed, skipped. (plan) The task's status with --task, else the plan's: done, pending, active, paused, blocked, completed, cancelled, superseded" },
  { name: "round", takes: "text", value: "n", about: "(feature) Start this round, back in phase 1" },
  { name: "branch", takes: "text", value: "branch", about: "(feature) The phase's branch; also records where it was cut. (progress) Move the record to the checked-out branch. (plan) The plan's branch, or none" },
  { name: "pr", takes: "text", value: "pr", about: "(feature) The phase's pull request: a number, #12 or a URL" },
  { name: "baseline", takes: "text", value: "commit", about: "(feature) Pin the test baseline to a commit that git has. (plan) Add a baseline row, with --result" },
  { name: "final-pr", takes: "text", value: "pr", about: "(feature) The final pull request, or local for a merge without a forge" },
  { name: "tasks", takes: "text", value: "record", about: "(feature) Link the phase to the progress file or plan that has its tasks" },
  { name: "layers", takes: "list", value: "a,b", about: "(feature) Replace the test layers" },
  { name: "reason", takes: "long-text", value: "text", about: "(feature) Why the feature is blocked; with any other status, a note. (progress) Why the task failed. (plan) Why the plan is paused, blocked or cancelled" },
  { name: "note", takes: "long-text", value: "text", about: "(feature) Append to the Dev Log. (progress) Append to the Gate Log. (plan) A row for the Change Log, or a note on --evidence. (review) Append to the Log" },
  { name: "clear", takes: "list", value: "key", about: "(feature) Set an optional key to null" },
  { name: "clear-evidence", takes: "nothing", value: "", about: "(feature) Clear the four active_ keys" },
  { name: "if", takes: "text", value: "token", about: "Refuse if the work has moved on since this command was printed" },
  { name: "task", takes: "text", value: "id", about: "(progress) The task's id. (plan) The task's id" },
  { name: "commit", takes: "list", value: "rev", about: "(progress) The task's commits; at done-review, those made before the review" },
  { name: "expected", takes: "long-text", value: "text", about: "(progress) For test-review: the behaviour that the tests check" },
  { name: "summary", takes: "long-text", value: "text", about: "(progress) For done-review: what was done. (plan) The Completion Summary" },
  { name: "refactoring", takes: "long-text", value: "text", about: "(progress) For done-review: what was refactored, or why nothing was" },
  { name: "lessons", takes: "long-text", value: "text", about: "(progress) For done-review: the lesson that was recorded, or none" },
  { name: "reformatted", takes: "nothing", value: "", about: "(progress) Accept approved files that a commit hook's formatter rewrote" },
  { name: "plan", takes: "text", value: "file", about: "(progress) Link this plan" },
  { name: "add-task", takes: "text", value: "title", about: "(plan) Add a task. Its id is --task, or the next free one" },
  { name: "title", takes: "text", value: "text", about: "(plan) The task's title" },
  { name: "owner", takes: "text", value: "owner", about: "(plan) Who does the task: main, sub-agent" },
  { name: "deps", takes: "list", value: "ids", about: "(plan) The tasks that it needs, or none" },
  { name: "scope", takes: "list", value: "paths", about: "(plan) The files, folders or globs that it writes; none if it only reads" },
  { name: "wave", takes: "text", value: "n", about: "(plan) Hold the task back while one of an earlier wave is ready" },
  { name: "agent", takes: "text", value: "ref", about: "(plan) The attempt's agent. Default: the task's latest" },
  { name: "agent-status", takes: "text", value: "status", about: "(plan) The attempt's status: running, interrupted, blocked, completed, failed, cancelled, superseded" },
  { name: "files", takes: "list", value: "paths", about: "(plan) The files that the attempt owns. Default: the task's scope. (review) The files under review. Default: the diff, or those that the subject declares" },
  { name: "checkpoint", takes: "long-text", value: "text", about: "(plan) What the attempt has done, and what is left" },
  { name: "integration", takes: "text", value: "state", about: "(plan) What became of its output: pending, integrated, rejected, n/a" },
  { name: "replaces", takes: "text", value: "ref", about: "(plan) The attempt that the new one takes over from" },
  { name: "exception", takes: "text", value: "text", about: "(plan) Why the task's output may be integrated while the wave runs" },
  { name: "add-criterion", takes: "text", value: "text", about: "(plan) Add an acceptance criterion" },
  { name: "criterion", takes: "list", value: "n", about: "(plan) Tick acceptance criteria, by number" },
  { name: "blocker", takes: "text", value: "text", about: "(plan) Add a blocker" },
  { name: "item", takes: "text", value: "text", about: "(plan) What the baseline command checks" },
  { name: "evidence", takes: "text", value: "command", about: "(plan) Add an evidence row, with --result" },
  { name: "result", takes: "text", value: "text", about: "(plan) What the command gave" },
  { name: "bug", takes: "text", value: "symptom", about: "(plan) Add a bug row, with --cause, --fix and --guard" },
  { name: "cause", takes: "text", value: "text", about: "(plan) The bug's root cause" },
  { name: "fix", takes: "text", value: "text", about: "(plan) The fix, and its files" },
  { name: "guard", takes: "text", value: "text", about: "(plan) What keeps the bug from coming back" },
  { name: "next", takes: "text", value: "text", about: "(plan) The next step" },
  { name: "verification-status", takes: "text", value: "status", about: "(plan) How far the work was checked: verified, partial, not-run" },
  { name: "goal", takes: "text", value: "text", about: "(plan) One sentence on what done looks like" },
  { name: "base", takes: "text", value: "rev", about: "(plan) The commit that the plan started from, or none. (review) The commit that the diff starts from" },
  { name: "by", takes: "text", value: "id", about: "(plan) The plan that supersedes this one" },
  { name: "force", takes: "nothing", value: "", about: "(plan) Close in spite of what is wrong, and record that" },
  { name: "verdict", takes: "file", value: "file", about: "(review) One verdict or an array, as JSON" },
  { name: "member", takes: "text", value: "name", about: "(review) Whose verdict it is, if it does not say" },
  { name: "baseline-failures", takes: "file", value: "file", about: "(review) What failed before the work: names on lines, or JSON" },
  { name: "failures", takes: "file", value: "file", about: "(review) What fails now, in the same form" },
  { name: "line", takes: "list", value: "body", about: "(loop) Stamp and append this line; may be repeated" },
  { name: "repair", takes: "text", value: "line", about: "(loop) Replace this faulty line with the body that follows" }
];
var DECIDE_FLAGS = [
  { name: "reason", takes: "long-text", value: "text", about: "(feature) Why, for the Dev Log. (progress) Why, or what to change, for the Gate Log. (plan) Why, for the Change Log. (review) Why; an override needs it. (loop) Why; for a minimal fix, the change" },
  { name: "if", takes: "text", value: "token", about: "Refuse if the work has moved on since this command was printed" },
  { name: "task", takes: "text", value: "id", about: "(progress) The task's id. (loop) The task's id" },
  { name: "by", takes: "text", value: "task", about: "(loop) The task that supersedes it. Default: the contract" }
];

// js/cli/loop.ts
var ITEM = ["[<id or path>]"];
var TASKS = {
  summary: "List the plan's tasks, with their waves and overlaps",
  positionals: ITEM,
  fields: [],
  switches: [toggle("graph", "Add the critical path and the greatest width")],
  examples: ["loop tasks search", "loop tasks search --graph"],
  run: ({ loop }, { positionals: [target], options, given }) => loop.tasks(target, { full: options.full, graph: given.has("graph") })
};
var VERIFY = {
  summary: "Check a task's commits against its Files, run the configured commands, and log the result. Exit 1: a command failed. 2: a file is outside. 3: bad input",
  positionals: ITEM,
  fields: [],
  switches: [
    option("task", "id", "The task's id"),
    { ...option("commits", "shas", "The task's commits, oldest first"), takes: "list" },
    toggle("at-head", "Run the commands at HEAD, not at the task's last commit"),
    option("base", "rev", "In place of --commits: every commit since this one, run in the work tree"),
    toggle("stage", "Run the stage gate's commands in the work tree"),
    option("timeout", "seconds", "The limit for one command (default: 3600)")
  ],
  examples: ["loop verify search --task TASK-001 --commits 1a2b3c4,5d6e7f8", "loop verify search --stage"],
  run({ loop }, { positionals: [target], options, given }) {
    const seconds = Number(given.get("timeout")?.[0] ?? 3600);
    if (!(seconds > 0 && seconds <= 86400)) throw new UsageError("--timeout takes seconds, up to a day");
    const query = {
      task: given.get("task")?.[0],
      commits: given.get("commits"),
      base: given.get("base")?.[0],
      atHead: given.has("at-head"),
      stage: given.has("stage")
    };
    return loop.verify(target, query, { full: options.full, timeoutMs: seconds * 1e3 });
  },
  // Here 1 and 2 are verdicts on the work, so every fault of the call is 3.
  exitCode: (answer2) => "exit" in answer2 ? Number(answer2.exit) : "error" in answer2 ? 3 : 0
};
var STATS = {
  summary: "Report where a loop's time went",
  positionals: ITEM,
  fields: [],
  switches: [
    toggle("record", "Also put a finished loop's row in the history"),
    toggle("all", "Print the history, and its largest cost")
  ],
  examples: ["loop stats search --record", "loop stats --all"],
  run({ loop }, { positionals: [target], options: { full }, given }) {
    if (!given.has("all")) return loop.stats(target, { full, record: given.has("record") });
    if (target !== void 0 || given.has("record"))
      throw new UsageError("--all takes no loop, and no --record");
    return loop.history({ full });
  }
};
var LOOP = {
  ...TASKS,
  summary: "A loop's task graph, verifies and statistics; `show` and `set` do the rest",
  positionals: ["[<command>]"],
  examples: ["loop tasks search --graph", "loop verify search --stage"],
  group: /* @__PURE__ */ new Map([
    ["tasks", TASKS],
    ["verify", VERIFY],
    ["stats", STATS]
  ])
};

// js/cli/plan.ts
var DIR = option("dir", "folder", "The folder of the plans");
var ID = option("id", "id", "The plan's id, in place of its file. Default: the only open plan");
var REASON = { ...option("reason", "text", "Why"), takes: "long-text" };
var BY = option("by", "id", "The plan that replaces this one");
var FORCE = toggle("force", "Close in spite of what is wrong, and record that");
function optionsOf({ options, given }) {
  return { ...options, dir: given.get("dir")?.[0] };
}
function targetOf({ positionals: [file], given }) {
  const id = given.get("id")?.[0];
  if (file !== void 0 && id !== void 0) throw new UsageError("give a file or --id, not both");
  return file ?? id;
}
function about(name, flags, command) {
  const examples = ["--id user-auth", "plan/20310203-040506-user-auth-Plan.md"].map(
    (target) => `plan ${name} ${target} ${flags}`.trim()
  );
  return [
    name,
    {
      positionals: ["[<file>]"],
      fields: [],
      examples,
      ...command,
      switches: [...command.switches ?? [], ID, DIR]
    }
  ];
}
function transition(name, status, summary, field2, example) {
  return about(name, example, {
    summary,
    fields: [field2],
    switches: [DRY_RUN],
    run: ({ plan }, call2) => plan.set(targetOf(call2), { ...call2.change, status }, optionsOf(call2))
  });
}
var LIST = {
  summary: "List every plan with its status and goal",
  positionals: [],
  fields: [],
  switches: [DIR],
  examples: ["plan list", "plan list --dir work/plans"],
  run: ({ plan }, call2) => plan.list(optionsOf(call2))
};
var INIT = {
  summary: "Create a plan, named by the time and its title; never overwrites",
  positionals: [],
  fields: [
    option("title", "text", "The plan's title"),
    option("goal", "text", "One sentence on what done looks like"),
    option("supersedes", "id", "The plan that this one replaces")
  ],
  switches: [{ ...DIR, about: `${DIR.about}; needed outside git` }, DRY_RUN],
  examples: [
    "plan init --title user-auth --goal 'Users can log in'",
    "plan init --title audit --dir work/plans"
  ],
  run({ plan }, call2) {
    const title = call2.given.get("title")?.[0];
    if (title === void 0) throw new UsageError("--title is missing");
    return plan.init({ ...call2.change, title }, optionsOf(call2));
  }
};
var GROUP = new Map([
  ["init", INIT],
  ["list", LIST],
  about("check", "--strict", {
    summary: "Report every broken rule; exits 1 on an error",
    switches: [toggle("strict", "Exit 1 on a warning too: the full contract")],
    run: ({ plan }, call2) => plan.check(targetOf(call2), optionsOf(call2))
  }),
  about("ready", "", {
    summary: "List the tasks that wait for nothing; `show` picks a safe wave of them",
    run: ({ plan }, call2) => plan.ready(targetOf(call2), optionsOf(call2))
  }),
  about("agents", "--unfinished", {
    summary: "List the delegated attempts",
    switches: [toggle("unfinished", "Only live attempts on unchecked tasks")],
    run: ({ plan }, call2) => plan.agents(targetOf(call2), { ...optionsOf(call2), unfinished: call2.given.has("unfinished") })
  }),
  about("status", "", {
    summary: "Give the plan's status, or set it",
    fields: [REASON, BY, FORCE],
    switches: [
      option("set", "status", "active, paused, blocked, completed, cancelled or superseded"),
      DRY_RUN
    ],
    run({ plan }, call2) {
      const status = call2.given.get("set")?.[0];
      if (status === void 0 && Object.keys(call2.change).length > 0)
        throw new UsageError("--set is missing");
      if (status === void 0) return plan.status(targetOf(call2), optionsOf(call2));
      return plan.set(targetOf(call2), { reason: "none", ...call2.change, status }, optionsOf(call2));
    }
  }),
  transition("close", "completed", "Check the plan strictly, and complete it", FORCE, ""),
  transition("pause", "paused", "Pause the plan", REASON, "--reason 'Waiting for the design'"),
  transition("resume", "active", "Make a paused, blocked or closed plan active", REASON, ""),
  transition("block", "blocked", "Block the plan", REASON, "--reason 'No staging database'"),
  transition("cancel", "cancelled", "Give the plan up", REASON, "--reason 'No longer needed'"),
  transition(
    "supersede",
    "superseded",
    "Close the plan in favour of another",
    BY,
    "--by 20310301-090000-single-sign-on"
  )
]);
var PLAN = {
  ...LIST,
  summary: "Create, list, check and close plans; `show` and `set` do the rest",
  positionals: ["[<command>]"],
  examples: ["plan init --title user-auth --goal 'Users can log in'", "plan ready --id user-auth"],
  group: GROUP
};

// js/cli/view.ts
var import_node_path26 = require("node:path");
var viewer = () => require("./view.cjs");
var VIEW = {
  summary: "Show the records in a browser, live, where a person can decide their gates",
  positionals: ["[<id or path>]"],
  fields: [],
  switches: [
    option("port", "n", "Listen on this port of 127.0.0.1 (default: any free one)"),
    option("out", "file", "Write a read-only HTML file instead; with an id, of that record alone"),
    toggle("blank", "With --out: write the page that takes dropped or pasted records")
  ],
  examples: [
    "view",
    "view PAY-1 --port 4100",
    "view PAY-1 --out PAY-1.html",
    "view --blank --out viewer.html"
  ],
  async run(_, { positionals: [target], given, runtime }) {
    const [viewing, out, port] = [{ ...runtime, target }, given.get("out")?.[0], given.get("port")?.[0]];
    if (given.has("blank") && (out === void 0 || target !== void 0))
      throw new UsageError("--blank needs --out, and takes no record");
    if (out === void 0) {
      if (!/^\d+$/.test(port ?? "0") || Number(port) > 65535)
        throw new UsageError("--port is a number up to 65535");
      return viewer().serve(viewing, Number(port ?? 0));
    }
    if (port !== void 0) throw new UsageError("give --port or --out, not both");
    if (!/\.html?$/i.test(out)) throw new UsageError("--out names a file that ends in .html");
    const file = (0, import_node_path26.resolve)(runtime.sites.dir, out);
    return given.has("blank") ? viewer().exportBlank(file, viewing) : viewer().exportTo(file, viewing);
  }
};

// js/cli/commands.ts
var LIST2 = {
  summary: "List the open records, each with its next action",
  positionals: [],
  fields: [],
  switches: [toggle("all", "Include finished records")],
  examples: ["list", "list --all"],
  run: (project, { options, given }) => project.list({ ...options, all: given.has("all") })
};
var COMMANDS = /* @__PURE__ */ new Map([
  [
    "show",
    {
      summary: "Give the next action, and the commands for it",
      positionals: ["[<id or path>]"],
      fields: [],
      switches: [
        { ...option("live", "agents", "(plan) The agents that you can still reach, or none"), takes: "list" },
        toggle("resume", "(loop) The seats and verifies that are in flight are lost")
      ],
      examples: ["show", "show PAY-1 --full", "show user-auth --live scout,builder", "show search --resume"],
      run(project, { positionals: [target], options, given }) {
        const live = given.get("live")?.flatMap((agents) => [agents, ...agents.split(",")].map((agent) => agent.trim()));
        return project.show(target, { ...options, live, resume: given.has("resume") });
      }
    }
  ],
  ["list", LIST2],
  [
    "init",
    {
      summary: "Create a record; never overwrites",
      positionals: ["<id>"],
      fields: INIT_FLAGS,
      switches: [DRY_RUN],
      examples: [
        "init PAY-1",
        "init PAY-2 --feature-branch feat/refunds --layers unit,e2e",
        "init auth --kind progress --plan docs/plans/auth-implementation.md",
        "init check --kind review --scope pre-commit --mode full --for auth --task 2",
        "init search --kind loop --plan docs/search-plan.md"
      ],
      run: (project, { positionals: [id = ""], change, options }) => project.init(id, change, options)
    }
  ],
  [
    "set",
    {
      summary: "Check a change and apply it, or refuse it and write nothing",
      positionals: ["<id or path>", "[<body>]"],
      fields: SET_FLAGS,
      switches: [DRY_RUN],
      examples: [
        "set PAY-1 --status in_progress --branch pay-plan",
        "set PAY-1 --note 'Refunds are out of scope'",
        "set auth --task 2 --status done --commit HEAD",
        "set user-auth --add-task 'Store sessions' --owner sub-agent --deps T1 --scope src/session",
        "set user-auth --task T2 --agent builder --agent-status running",
        "set user-auth --task T2 --status done --note 'Sessions are stored'",
        "set search --line 'TASK-001: developer dispatched model=small'",
        "set search --repair 12 'TASK-001: verify done exit=0'"
      ],
      run(project, { positionals: [target = "", body], change, options, given }) {
        if (body === void 0) return project.set(target, change, options);
        if (!given.has("repair") || given.has("line")) throw new UsageError(`unexpected argument ${body}`);
        return project.set(target, { ...change, line: body }, options);
      }
    }
  ],
  [
    "decide",
    {
      summary: "Record a person's decision. Feature: approve, restart. Progress: approve, changes, revert, skip, stop, waive. Plan: resume, cancel. Review: proceed, address, drop, override, abort. Loop: minimal-fix, supersede, replanned",
      positionals: ["<id or path>", "<decision>"],
      fields: DECIDE_FLAGS,
      switches: [DRY_RUN],
      examples: [
        "decide PAY-1 approve --reason 'Nothing to merge'",
        "decide PAY-1 restart",
        "decide auth approve --task 2"
      ],
      run: (project, { positionals: [target = "", decision], change, options }) => project.decide(target, { ...change, decision }, options)
    }
  ],
  [
    "validate",
    {
      summary: "Report every broken rule; exits 1 on an error",
      positionals: ["[<path>...]"],
      fields: [],
      switches: [
        toggle("staged", "Check the commit that the index would make"),
        option("since", "ref", "Check the commits since this revision, as in CI"),
        toggle("strict", "Exit 1 on a warning too")
      ],
      examples: ["validate", "validate --staged", "validate --since origin/main"],
      run: (project, { positionals, options, given }) => project.validate(positionals, {
        ...options,
        staged: given.has("staged"),
        since: given.get("since")?.[0]
      })
    }
  ],
  ["plan", PLAN],
  ["loop", LOOP],
  ["view", VIEW],
  ["setup", SETUP],
  ["doctor", DOCTOR],
  ["hook", HOOK],
  ["mcp", MCP]
]);

// js/cli/help.ts
var DESCRIPTION = "Where each piece of work stands and what to do next, checked against git";
function overview(launcher) {
  return {
    description: DESCRIPTION,
    usage: `${launcher} [<command>] [flags]`,
    commands: summaries(COMMANDS),
    flags: [...GLOBAL_FLAGS.map(describe), { flag: "--version", effect: "Print the version" }],
    help: [{ run: `${launcher} <command> --help`, why: "that command's flags and examples" }]
  };
}
function commandHelp(launcher, name, command) {
  return {
    description: command.summary,
    usage: usageOf(launcher, name, command),
    ...command.group && { commands: summaries(command.group) },
    flags: flagsOf(command).map(describe),
    examples: command.examples.map((example) => ({ run: `${launcher} ${example}` }))
  };
}
function usageOf(launcher, name, { positionals }) {
  return [launcher, name, ...positionals, "[flags]"].join(" ");
}
function flagsOf({ fields, switches }) {
  return [...spellings(fields), ...switches, ...GLOBAL_FLAGS];
}
function summaries(commands) {
  return [...commands].map(([command, { summary }]) => ({ command, summary }));
}
function describe(flag) {
  return { flag: flag.value ? `${nameOf(flag)} <${flag.value}>` : nameOf(flag), effect: flag.about };
}

// js/cli/launch.ts
var import_node_fs21 = require("node:fs");
var import_node_path27 = require("node:path");
function detectLaunch(executable) {
  const { npm_config_user_agent = "", npm_lifecycle_event: script, npm_command, INIT_CWD } = process.env;
  const [, manager, major] = /^(\w+)\/(\d+)/.exec(npm_config_user_agent) ?? [];
  const cwd = process.cwd();
  const scripts = scriptsAt(cwd);
  if (script !== void 0 && runsOnly(executable, scripts[script], cwd)) {
    return { launcher: scriptLauncher(manager, major, script), cwd: INIT_CWD ?? cwd };
  }
  const installed = [...ancestors(cwd)].map((folder) => (0, import_node_path27.join)(folder, "node_modules", ".bin", "handoff")).find(import_node_fs21.existsSync);
  if (installed === void 0) return { launcher: ["handoff"], cwd };
  if (manager === "pnpm") {
    const launcher = "handoff" in scripts ? ["pnpm", "exec", "handoff"] : ["pnpm", "handoff"];
    return { launcher, cwd, isCwdLost: Number(major) < 10 };
  }
  if (manager === "npm" && npm_command === "exec")
    return { launcher: ["npx", "--no-install", "handoff"], cwd };
  if (manager === void 0 && isOnPath("handoff")) return { launcher: ["handoff"], cwd };
  return { launcher: [spell(installed, cwd)], cwd };
}
function scriptLauncher(manager, major, script) {
  const isOwnName = script === "handoff";
  if (manager === "pnpm")
    return isOwnName ? ["pnpm", "--silent", script] : ["pnpm", "--silent", "run", script];
  if (manager === "yarn")
    return major === "1" ? ["yarn", "--silent", "run", script] : ["yarn", "run", script];
  if (manager === "bun") return ["bun", "run", "--silent", script];
  return ["npm", "run", "-s", script, "--"];
}
function runsOnly(executable, script, cwd) {
  const [, quoted, bare] = /^(?:node\s+)?(?:["']([^"']+)["']|(\S+))$/.exec(String(script).trim()) ?? [];
  const program = quoted ?? bare;
  return program !== void 0 && ((0, import_node_path27.basename)(program) === "handoff" || realPath((0, import_node_path27.resolve)(cwd, program)) === executable);
}
function scriptsAt(dir) {
  const file = [...ancestors(dir)].map((folder) => (0, import_node_path27.join)(folder, "package.json")).find(import_node_fs21.existsSync);
  try {
    return { ...JSON.parse((0, import_node_fs21.readFileSync)(file ?? "", "utf8").replace(/^\uFEFF/, "")).scripts };
  } catch {
    return {};
  }
}

// js/cli/start.ts
var import_node_fs22 = require("node:fs");
var import_node_path28 = require("node:path");
var import_node_v8 = require("node:v8");

// target/glue/handoff.js
function __wbg_reset_state() {
  __wbg_instance_id++;
  cachedDataViewMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  if (typeof numBytesDecoded !== "undefined") numBytesDecoded = 0;
  if (typeof WASM_VECTOR_LEN !== "undefined") WASM_VECTOR_LEN = 0;
  __wbg_reinit_scheduled = false;
  wasmInstance = new WebAssembly.Instance(wasmModule, __wbg_get_imports());
  wasm = wasmInstance.exports;
  wasm.__wbindgen_start();
}
function call(call2) {
  let ret;
  __wbg_call_guard();
  ret = wasm.call(call2);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function toon(answer2) {
  let deferred2_0;
  let deferred2_1;
  try {
    let ret;
    __wbg_call_guard();
    ret = wasm.toon(answer2);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    __wbg_call_guard();
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_String_8564e559799eccda: function(arg0, arg1) {
      const ret = String(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
      const v = arg1;
      const ret = typeof v === "bigint" ? v : void 0;
      getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
      const v = arg0;
      const ret = typeof v === "boolean" ? v : void 0;
      return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
    },
    __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
      const ret = debugString(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
      const ret = arg0 in arg1;
      return ret;
    },
    __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
      const ret = typeof arg0 === "bigint";
      return ret;
    },
    __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
      const val = arg0;
      const ret = typeof val === "object" && val !== null;
      return ret;
    },
    __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
      const ret = typeof arg0 === "string";
      return ret;
    },
    __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
      const ret = arg0 === arg1;
      return ret;
    },
    __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
      const ret = arg0 == arg1;
      return ret;
    },
    __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg_call_40b008ba32f73991: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.call(arg1);
        return ret;
      }, arguments);
    },
    __wbg_done_57e08d0be6e30c02: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_error_757e9472f8410341: function(arg0, arg1) {
      let deferred0_0;
      let deferred0_1;
      try {
        deferred0_0 = arg0;
        deferred0_1 = arg1;
        console.error(getStringFromWasm0(arg0, arg1));
      } finally {
        __wbg_call_guard();
        wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
      }
    },
    __wbg_get_635eea311fa1a291: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
      let result;
      try {
        result = arg0 instanceof ArrayBuffer;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Map;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Uint8Array;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_isArray_bcf1376d0d732d08: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
      const ret = Number.isSafeInteger(arg0);
      return ret;
    },
    __wbg_iterator_e4c5e8f68ada7b58: function() {
      const ret = Symbol.iterator;
      return ret;
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_b03a0fabb109b1e9: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_new_13de428334042d26: function(arg0) {
      const ret = new Uint8Array(arg0);
      return ret;
    },
    __wbg_new_37eb45aaf5eeb820: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_4416a2fe2fac9c65: function(arg0, arg1) {
      const ret = new TypeError(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_7075786089b89c5e: function() {
      const ret = /* @__PURE__ */ new Map();
      return ret;
    },
    __wbg_new_bb74001155cb8ca8: function() {
      const ret = new Error();
      return ret;
    },
    __wbg_new_cd4348290afae586: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_next_178c1651c11432b3: function(arg0) {
      const ret = arg0.next;
      return ret;
    },
    __wbg_next_af5ac6a08bb0a717: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
      const ret = arg0.set(arg1, arg2);
      return ret;
    },
    __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
      const ret = arg1.stack;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_value_e0f328965e184931: function(arg0) {
      const ret = arg0.value;
      return ret;
    },
    __wbindgen_generic_0000000000000001: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0) {
      const ret = BigInt.asUintN(64, arg0);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./handoff_bg.js": import0
  };
}
function __wbg_call_guard() {
  if (__wbg_reinit_scheduled) {
    __wbg_reset_state();
    return;
  }
}
var __wbg_instance_id = 0;
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
var __wbg_reinit_scheduled = false;
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module2) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module2;
  cachedDataViewMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
function initSync(module2) {
  if (wasm !== void 0) return wasm;
  if (module2 !== void 0) {
    if (Object.getPrototypeOf(module2) === Object.prototype) {
      ({ module: module2 } = module2);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module2 instanceof WebAssembly.Module)) {
    module2 = new WebAssembly.Module(module2);
  }
  const instance = new WebAssembly.Instance(module2, imports);
  return __wbg_finalize_init(instance, module2);
}

// js/lib/core.ts
var started;
function start(binary) {
  started ??= instantiate(binary).catch((error) => {
    started = void 0;
    throw error;
  });
  return started;
}
async function instantiate(binary) {
  const source = await binary();
  const module2 = source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source);
  initSync({ module: module2 });
}
function answerNow(request, options) {
  const outcome = round(request, options, []);
  return "answer" in outcome ? outcome.answer : failure("internal", "the core asked a question");
}
async function answer(request, options, hostOf, timeoutMs) {
  let facts = [];
  for (; ; ) {
    const outcome = round(request, options, facts);
    if ("answer" in outcome) return outcome.answer;
    const replies = outcome.questions.map(
      (question) => ask(question, hostOf(question.root ?? ""), timeoutMs)
    );
    facts = facts.concat(await Promise.all(replies));
  }
}
function toon2(value) {
  return toon(value);
}
function round(request, options, facts) {
  try {
    return call({ request, options, facts });
  } catch (error) {
    if (error instanceof TypeError) throw error;
    __wbg_reset_state();
    return { answer: failure("internal", `internal error: ${messageOf(error)}`) };
  }
}
async function ask(question, host, timeoutMs) {
  let timer;
  try {
    const callback = host[question.name] ?? (question.name === "now" ? now : void 0);
    if (callback === void 0) return { question, reply: "missing" };
    const timeout = new Promise((_, reject) => {
      const message = `the host's \`${question.name}\` gave no answer in ${timeoutMs} ms`;
      timer = setTimeout(() => reject(new Error(message)), timeoutMs);
    });
    const value = await Promise.race([Reflect.apply(callback, host, [question.args]), timeout]);
    if (value === void 0) throw new Error(`the host's \`${question.name}\` returned nothing`);
    return { question, reply: { value: plain(value) } };
  } catch (error) {
    return { question, reply: { failed: messageOf(error) } };
  } finally {
    clearTimeout(timer);
  }
}
function now() {
  return (/* @__PURE__ */ new Date()).toISOString().replace(/\.\d+Z$/, "Z");
}
function plain(value) {
  return JSON.parse(JSON.stringify(value));
}

// js/lib/handoff.ts
async function create2(binary, { timeoutMs = 15e3 } = {}) {
  await start(binary);
  const ask2 = (request, options, host = {}) => answer(request, optionsOf2(options), () => host, timeoutMs);
  return {
    validate(record) {
      if (sourceOf(record).text == null) throw new TypeError("validate needs the record's `text`");
      const project = { root: "", config: record.config, records: [sourceOf(record)], files: record.files };
      return answerNow({ validate: [project] }, { full: record.full });
    },
    validateAll: (projects, { full } = {}) => answerNow({ validate: projects }, { full }),
    inspect: async (projects, hostOf, options = {}) => answer({ inspect: projects }, optionsOf2(options), hostOf, timeoutMs),
    async show(record, host) {
      const isNamed = "path" in record || "text" in record;
      return ask2({ show: isNamed ? sourceOf(record) : null }, record, host);
    },
    list: async (options, host) => ask2({ list: { all: options.all ?? false } }, options, host),
    overview: async (options, host) => ask2({ overview: {} }, options, host),
    init: async (record, fields = {}, host) => ask2({ init: writeOf(record, fields) }, record, host),
    set: async (record, change, host) => ask2({ set: writeOf(record, change) }, record, host),
    async decide(record, decision, host) {
      const change = typeof decision === "string" ? { decision } : decision;
      return ask2({ decide: writeOf(record, change) }, record, host);
    },
    checkEdit: async (record, edited, host) => ask2({ checkEdit: { record: sourceOf(record), edited } }, record, host),
    layout: (options) => answerNow({ layout: options.id ?? null }, optionsOf2(options)),
    locate: async (options, host) => ask2({ locate: { id: options.id, kind: options.kind ?? null, subject: options.for } }, options, host),
    plan: {
      list: async (options, host) => ask2({ plan: { list: { folder: options.folder ?? null } } }, options, host),
      locate: async ({ id = null, folder = null, ...options }, host) => ask2({ plan: { locate: { id, folder } } }, options, host),
      name: async ({ title, folder = null, ...options }, host) => ask2({ plan: { name: { title, folder } } }, options, host),
      ready: async (record, host) => ask2({ plan: { ready: sourceOf(record) } }, record, host),
      agents: async ({ unfinished = false, ...record }, host) => ask2({ plan: { agents: { record: sourceOf(record), unfinished } } }, record, host),
      status: async (record, host) => ask2({ plan: { status: sourceOf(record) } }, record, host)
    },
    loop: {
      locate: async ({ id = null, ...options }, host) => ask2({ loop: { locate: { id } } }, options, host),
      tasks: async ({ graph = false, ...record }, host) => ask2({ loop: { tasks: { record: sourceOf(record), graph } } }, record, host),
      stats: async ({ record: save2 = false, ...record }, host) => ask2({ loop: { stats: { record: sourceOf(record), save: save2 } } }, record, host),
      history: async (options, host) => ask2({ loop: { history: {} } }, options, host),
      chronicle: async (record, host) => ask2({ loop: { chronicle: sourceOf(record) } }, record, host),
      order: async (record, query, host) => ask2({ loop: { order: { record: sourceOf(record), query: plain(query) } } }, record, host),
      conclude: async (record, outcome, host) => ask2({ loop: { conclude: { record: sourceOf(record), ...plain(outcome) } } }, record, host)
    },
    review: {
      select: async (query, host) => ask2({ select: plain(query) }, {}, host),
      escalate: (query) => answerNow({ escalate: plain(query) }, {}),
      mergeDelta: (query) => answerNow({ delta: plain(query) }, {})
    },
    toon: toon2
  };
}
function sourceOf(record) {
  if (typeof record?.path !== "string") throw new TypeError("a record needs a `path`, as a string");
  return { path: record.path, text: record.text };
}
function optionsOf2({ config, full, dryRun, shell, references, live, resume }) {
  return { config, full, dryRun, shell, references, live, resume };
}
function writeOf(record, change) {
  if (typeof change !== "object" || change === null) throw new TypeError("a change is an object");
  return { record: sourceOf(record), change: plain(change) };
}

// js/lib/slim.ts
function load(binary, options) {
  return create2(() => binary, options);
}

// js/cli/start.ts
var HOOK_TIMEOUT_MS = 3e3;
function startCore(executable, timeoutMs) {
  (0, import_node_v8.setFlagsFromString)("--wasm-tiering-budget=100000000");
  return load((0, import_node_fs22.readFileSync)((0, import_node_path28.join)((0, import_node_path28.dirname)(executable), "handoff.wasm")), callbackTimeout({ timeoutMs }));
}
async function openForHook(executable) {
  const options = { launcher: detectLaunch(executable).launcher, timeoutMs: HOOK_TIMEOUT_MS };
  const handoff = await startCore(executable, HOOK_TIMEOUT_MS);
  return new Project(new Sites(handoff, ".", options, (0, import_node_path28.dirname)(executable)));
}

// js/cli/main.ts
async function main(args, executable) {
  const timeoutMs = Number(process.env.HANDOFF_TIMEOUT_MS) > 0 ? Number(process.env.HANDOFF_TIMEOUT_MS) : void 0;
  const handoff = await startCore(executable, timeoutMs);
  const answer2 = await respond(args, { handoff, executable, timeoutMs }).catch(
    (error) => failure("internal", `internal error: ${messageOf(error)}`)
  );
  if (answer2 === null) return;
  process.exitCode = choose(args).command.exitCode?.(answer2) ?? exitCodeOf(answer2, args.includes("--strict"));
  process.stdout.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") throw error;
  });
  process.stdout.write(`${args.includes("--json") ? JSON.stringify(answer2) : handoff.toon(answer2)}
`);
}
async function respond(args, { handoff, executable, timeoutMs }) {
  const { launcher, cwd, isCwdLost } = detectLaunch(executable);
  const spelt = launcher.join(" ");
  const { names, command, unknown } = choose(args);
  const name = names.join(" ");
  const help = [{ run: [spelt, ...names, "--help"].join(" "), why: "flags and examples" }];
  if (unknown === "help" && name === "") return overview(spelt);
  if (unknown !== void 0) {
    return failure(
      "usage",
      `unknown command ${unknown}; valid: ${[...(command.group ?? COMMANDS).keys()].join(" ")}`,
      help
    );
  }
  if (args.includes("--help") || args.includes("-h")) {
    return name === "" ? overview(spelt) : commandHelp(spelt, name, command);
  }
  try {
    const parsed = parse2(args, flagsOf(command));
    const positionals = parsed.positionals.slice(names.length);
    checkCount(positionals, command, usageOf(spelt, name, command));
    const dir = (0, import_node_path29.resolve)(cwd, ...parsed.values.get("C") ?? []);
    if (!(0, import_node_fs23.statSync)(dir, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError(`${dir} is not a folder`);
    const options = { full: parsed.values.has("full"), dryRun: parsed.values.has("dry-run") };
    const change = changeFrom(parsed, command.fields, dir);
    const from = isCwdLost && dir === cwd ? null : cwd;
    const sites = new Sites(handoff, dir, { launcher, from, timeoutMs }, (0, import_node_path29.dirname)(executable));
    const runtime = { sites, packageDir: (0, import_node_path29.dirname)(executable), launcher: spelt };
    const answer2 = await command.run(new Project(sites), {
      positionals,
      change,
      options,
      given: parsed.values,
      runtime
    });
    if (answer2 === null) return null;
    if (isFailure(answer2)) return answer2.code === "usage" ? { ...answer2, help } : answer2;
    const bin = executable.replace((0, import_node_os6.homedir)() + import_node_path29.sep, `~${import_node_path29.sep}`);
    return name === "" ? { bin, description: DESCRIPTION, ...answer2 } : answer2;
  } catch (error) {
    if (error instanceof UsageError) return failure("usage", error.message, help);
    throw error;
  }
}
function choose(args) {
  const [name] = words(args, GLOBAL_FLAGS);
  const command = name === void 0 ? void 0 : COMMANDS.get(name);
  if (name === void 0 || command === void 0) return { names: [], command: LIST2, unknown: name };
  const [, second] = command.group ? words(args, flagsOf(command)) : [];
  const member = second === void 0 ? void 0 : command.group?.get(second);
  if (second === void 0 || member === void 0) return { names: [name], command, unknown: second };
  return { names: [name, second], command: member };
}
function checkCount(given, { positionals }, usage) {
  const missing = positionals[given.length];
  if (missing?.startsWith("<")) throw new UsageError(`${missing} is missing; usage: ${usage}`);
  if (given.length > positionals.length && !positionals.at(-1)?.includes("...")) {
    throw new UsageError(`unexpected argument ${given[positionals.length]}; usage: ${usage}`);
  }
}
function exitCodeOf(answer2, isStrict) {
  if (isFailure(answer2)) return answer2.code === "usage" ? 2 : 1;
  const issues = "checked" in answer2 ? answer2.issues : [];
  return issues.some(({ severity }) => isStrict || severity === "error") ? 1 : 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  main,
  openForHook
});
