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

// js/node/index.ts
var index_exports = {};
__export(index_exports, {
  isFailure: () => isFailure,
  open: () => open
});
module.exports = __toCommonJS(index_exports);
var import_node_path25 = require("node:path");
var import_node_url = require("node:url");
var import_lib = require("./index.cjs");

// js/node/options.ts
var DEFAULT_TIMEOUT_MS = 1e4;
function callbackTimeout({ timeoutMs = DEFAULT_TIMEOUT_MS }) {
  return { timeoutMs: timeoutMs + 5e3 };
}

// js/node/project.ts
var import_node_fs19 = require("node:fs");
var import_node_path24 = require("node:path");

// js/lib/failure.ts
function failure(code, error, help = []) {
  return { error, code, issues: [], help };
}
function isFailure(answer) {
  return "error" in answer;
}
function messageOf(thrown) {
  const message = thrown?.message;
  return typeof message === "string" && message !== "" ? message : String(thrown);
}

// js/node/loops.ts
var import_node_fs12 = require("node:fs");
var import_node_path17 = require("node:path");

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
  const main = isShared(path) ? mainRoot(root) : null;
  return main === null || (0, import_node_fs2.existsSync)(own) && isInside(root, import_node_fs2.realpathSync.native(own)) ? root : main;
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
  const started = performance.now();
  let [holder, heldSince] = ["", started];
  while (!create(lock)) {
    const owner = ownerOf(lock);
    if (owner?.isDead) recover(lock);
    const now = performance.now();
    if (owner !== null && owner.text !== holder) [holder, heldSince] = [owner.text, now];
    if (now - heldSince > patienceMs + UNNAMED_MS || now - started > QUEUE_FACTOR * patienceMs + UNNAMED_MS) {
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
  let open2;
  function openBatch() {
    const keys = [];
    const values = new Promise((resolve6) => (0, import_node_timers.setImmediate)(resolve6)).then(() => {
      open2 = void 0;
      return loadAll(keys);
    });
    return { keys, values };
  }
  return (key) => {
    let value = known.get(key);
    if (value === void 0) {
      open2 ??= openBatch();
      const index = open2.keys.push(key) - 1;
      value = open2.values.then((values) => values[index]);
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
  const main = isShared(pattern.folder) ? mainRoot(root) : null;
  return [...new Set([root, main].flatMap((home) => home === null ? [] : walk(home, pattern)))].sort();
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
  else await new Promise((resolve6) => waiting.push(resolve6));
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
  return new Promise((resolve6, reject) => {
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
      resolve6({ code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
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
    const start = stdout.indexOf("\n", offset) + 1;
    bytes.set(id, stdout.subarray(start, start + size));
    offset = start + size + 1;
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
  const resolve6 = (name) => git.run(["rev-parse", "-q", "--verify", name], { tolerate: 1 });
  const resolved = await Promise.all(missing.map(resolve6));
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
    for (let start = 0; start < lookups.length; start += PER_REQUEST) {
      requests.push(lookUpTogether(transport, repository, lookups.slice(start, start + PER_REQUEST)));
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

// js/node/references.ts
var import_node_fs9 = require("node:fs");
var import_node_path14 = require("node:path");
function referencesFor(root, packageDir2) {
  const own = packageDir2 && realPath((0, import_node_path14.join)(packageDir2, "references"));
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
  constructor(handoff, dir, options, packageDir2) {
    this.dir = realPath((0, import_node_path15.resolve)(dir));
    if (!(0, import_node_fs10.statSync)(this.dir, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`${dir} is not a folder`);
    this.handoff = handoff;
    this.roots = findRoots(this.dir);
    this.timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#from = realPath((0, import_node_path15.resolve)(options.from ?? this.dir));
    this.#options = options;
    this.#packageDir = packageDir2;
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
        (call, host) => this.handoff.locate({ ...call, id: target }, host)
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
    const main = mainRoot(this.roots.root);
    const fromMain = main === null ? "" : toPosix((0, import_node_path15.relative)(main, file));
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
  return new Promise((resolve6, reject) => {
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
    child.on("close", (exit) => resolve6({ command, exit, output }));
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
    const ask = () => this.#sites.handoff.loop.stats({ ...read(site), record }, site.host);
    const trial = await ask();
    if (isFailure(trial) || trial.recorded === void 0) return trial;
    const path = trial.recorded;
    return this.#locked(site, path, async (file) => {
      const answer = await ask();
      if (isFailure(answer)) return answer;
      const { files = [], ...stats } = answer;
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
    const answer = await loop.conclude(read(site), outcome, site.host);
    if (isFailure(answer)) return answer;
    const { block, ...verdict } = answer;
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
      (call, host) => sites.handoff.loop.locate({ ...call, id: target }, host)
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
    const answer = await verb(read(site), site.host);
    if (isFailure(answer)) return answer;
    const { text, files = [], ...saved } = answer;
    if (target === null || !answer.changed) return saved;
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
        (call, host) => handoff.plan.name({ ...call, title: fields.title, folder }, host)
      );
      let isTaken = false;
      const answer = await save(
        site,
        (record, host) => {
          isTaken = typeof record.text === "string";
          return handoff.init(record, { ...fields, kind: "plan" }, host);
        },
        { timeoutMs, mayCreate: true }
      );
      if (!isTaken) return answer;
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
      (call, host) => sites.handoff.plan.locate({ ...call, id: target, folder }, host)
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
      (call, host) => this.#handoff.locate({ ...call, ...wanted }, host)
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

// js/node/index.ts
async function open(dir = ".", options = {}) {
  return new Project(new Sites(await (0, import_lib.load)(callbackTimeout(options)), dir, options, packageDir()));
}
function packageDir() {
  const location = __filename;
  if (location === void 0) return null;
  return (0, import_node_path25.dirname)(location.startsWith("file:") ? (0, import_node_url.fileURLToPath)(location) : location);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isFailure,
  open
});
