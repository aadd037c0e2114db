// Finds or installs the pinned tools.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { cached, fromConda, fromNpm, onPath } from "./cache.mjs";
import { fail, output, ROOT, run } from "./run.mjs";

const RUST = "1.96.0";
const WASM_BINDGEN = "0.2.130";
const CARGO_FUZZ = "0.13.2";
const GH = "2.102.0";
const GLAB = "1.91.0";
/** The tests run on the oldest supported Node and on the newest LTS. */
const OLDEST_NODE = 20;
const NEWEST_NODE = 26;
const WASMTIME = "51.0.0";
const PYTEST = "9.2.0";
const PNPM = ["9.15.9", "10.34.10", "11.29.1", "12.30.1"];
const MERMAID = "13.0.0";
const CODE_SERVER = "4.114";
const NEOVIM = "0.12.2";
const HELIX = "25.07.1";
/** Version 4 needs a newer Node. */
const VSCE = "3.9.2";
/** What users build, run and check the package with. */
const CONSUMERS = {
  "@arethetypeswrong/cli": "0.18.5",
  bun: "1.5.0",
  deno: "2.9.6",
  jest: "29.7.0",
  "jest-environment-jsdom": "29.7.0",
  "jest-junit": "17.0.0",
  publint: "0.3.25",
  vite: "7.3.8",
  vitest: "3.2.4",
  webpack: "5.114.4",
};
const POWERSHELL = "7.6.6";
const PRE_COMMIT = "4.7.0";
/** `doctor` calls any older git too old. */
const OLDEST_GIT = "2.34.1";
const HOOK_TOOLS = { "@yarnpkg/cli-dist": "4.19.0", "simple-git-hooks": "2.14.0", yarn: "1.22.22" };
/** Each agent harness's package and version. */
const HARNESSES = {
  claude: ["@anthropic-ai/claude-code", "2.1.358"],
  codex: ["@openai/codex", "0.177.4"],
  opencode: ["opencode-ai", "1.19.5"],
  pi: ["@earendil-works/pi-coding-agent", "1.11.0"],
  copilot: ["@github/copilot", "1.0.102"],
  gemini: ["@google/gemini-cli", "0.72.0"],
};

export const WASM_TARGET = "wasm32-unknown-unknown";

/** @returns {void} */
export function installNodeModules() {
  const lock = join(ROOT, "package-lock.json");
  const stamp = join(ROOT, "node_modules", ".installed-lock.json");
  const wanted = readFileSync(lock, "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  run("npm", ["ci", "--include=dev", "--ignore-scripts"]);
  writeFileSync(stamp, wanted);
}

/**
 * An environment with the pinned Rust, its wasm target and wasm-bindgen first on PATH.
 * @returns {NodeJS.ProcessEnv}
 */
export function rustEnvironment() {
  const rust = withPath(process.env, rustFolders());
  // `--locked` is left out, because the crate's lock file names a version that some registry mirrors lack.
  return withCrate(rust, "wasm-bindgen-cli", WASM_BINDGEN, []);
}

/** @returns {NodeJS.ProcessEnv} The pinned Rust with cargo-fuzz. */
export function fuzzEnvironment() {
  return withCrate(withPath(process.env, rustFolders()), "cargo-fuzz", CARGO_FUZZ, ["--locked"]);
}

/**
 * Adds a crate's programs. They run for seconds, so optimising them would not pay.
 * @param {NodeJS.ProcessEnv} rust
 * @param {string} crate
 * @param {string} version
 * @param {string[]} options
 * @returns {NodeJS.ProcessEnv}
 */
function withCrate(rust, crate, version, options) {
  const dir = cached(`${crate.replace(/-cli$/, "")}-${version}`, (dir) => {
    const flags = [...options, "--debug", "--no-default-features", "--force", "--root", dir];
    run("cargo", ["install", `${crate}@${version}`, ...flags], {
      env: { ...rust, CARGO_PROFILE_DEV_DEBUG: "false" },
    });
  });
  return withPath(rust, [join(dir, "bin")]);
}

/**
 * The real programs that the tests run: `gh`, each pnpm with a Node that it supports, and the
 * `node_modules` of the runtimes, bundlers and test frameworks.
 * @returns {{ gh: string, pnpm: { version: string, path: string[] }[], consumers: string }}
 */
export function testTools() {
  const pnpm = PNPM.map((version) => {
    const node = version.startsWith("11.") ? nodes().newest : process.execPath;
    const dir = fromNpm(`pnpm-${version}`, { pnpm: version });
    return { version, path: [join(dir, "node_modules", ".bin"), dirname(node)] };
  });
  const pinned = fromConda(`gh-${GH}`, [`gh=${GH}`]);
  const gh = pinned === null ? onPath(["gh"]) : join(pinned, "gh");
  return {
    gh: gh ?? fail("The tests need the GitHub CLI (`gh`), or micromamba or conda to fetch it."),
    pnpm,
    consumers: join(fromNpm(`consumers-${Object.values(CONSUMERS).join("-")}`, CONSUMERS), "node_modules"),
  };
}

/** @returns {string} GitLab's own command. */
export function glab() {
  const pinned = fromConda(`glab-${GLAB}`, [`glab=${GLAB}`]);
  const program = pinned === null ? onPath(["glab"]) : join(pinned, "glab");
  return program ?? fail("The tests need `glab`, or micromamba or conda to fetch it.");
}

/** @returns {{ oldest: string, newest: string }} */
export function nodes() {
  /** @type {(major: number) => string} */
  const find = (major) => {
    if (process.versions.node.startsWith(`${major}.`)) return process.execPath;
    const bin = fromConda(`node-${major}`, [`nodejs=${major}`]);
    return join(bin ?? fail(`The tests need Node ${major}, or micromamba or conda to fetch it.`), "node");
  };
  return { oldest: find(OLDEST_NODE), newest: find(NEWEST_NODE) };
}

/** @returns {string} A Python that has `wasmtime` and `pytest`. */
export function python() {
  const dir = cached(`python-${WASMTIME}-${PYTEST}`, (dir) => {
    run("python3", ["-m", "venv", dir]);
    const packages = [`wasmtime==${WASMTIME}`, `pytest==${PYTEST}`];
    run(join(dir, "bin", "pip"), ["install", "-q", "--disable-pip-version-check", ...packages]);
  });
  return join(dir, "bin", "python");
}

/**
 * What the viewer's tests need: a real Chromium, and a folder with Mermaid in its `node_modules`.
 * @returns {{ chromium: string, mermaid: string }}
 */
export function browserTools() {
  const find = () => process.env.CHROME_PATH ?? onPath(["chromium", "chromium-browser", "google-chrome"]);
  if (find() === undefined && process.getuid?.() === 0 && onPath(["apt-get"])) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"]);
  }
  return {
    chromium: find() ?? fail("The tests need Chromium on PATH, or its path in CHROME_PATH."),
    mermaid: fromNpm(`mermaid-${MERMAID}`, { mermaid: MERMAID }),
  };
}

/** @returns {string} The script that packages an extension. */
export function vsce() {
  return join(fromNpm(`vsce-${VSCE}`, { "@vscode/vsce": VSCE }), "node_modules", "@vscode", "vsce", "vsce");
}

/** @returns {string} A real VS Code, which a browser can drive. */
export function codeServer() {
  const pinned = fromConda(`code-server-${CODE_SERVER}`, [`code-server=${CODE_SERVER}`]);
  const program = pinned === null ? onPath(["code-server"]) : join(pinned, "code-server");
  return program ?? fail("The tests need code-server, or micromamba or conda to fetch it.");
}

/** @returns {{ neovim: string, helix: string }} */
export function editors() {
  const pinned = fromConda(`editors-${NEOVIM}-${HELIX}`, [`nvim=${NEOVIM}`, `helix=${HELIX}`]);
  const [neovim, helix] = ["nvim", "hx"].map((name) =>
    pinned === null ? onPath([name]) : join(pinned, name),
  );
  return neovim && helix
    ? { neovim, helix }
    : fail("The tests need Neovim and Helix, or micromamba or conda to fetch them.");
}

/**
 * What hooks are run by and installed with. `packages` is the `node_modules` of both Yarns and simple-git-hooks.
 * @returns {{ powershell: string, preCommit: string, oldestGit: string, packages: string }}
 */
export function hookTools() {
  /** @type {(name: string, version: string, program: string) => string} */
  const pinned = (name, version, program) => {
    const bin = fromConda(`${name}-${version}`, [`${name}=${version}`]);
    return join(bin ?? fail(`The tests need micromamba or conda to fetch ${name} ${version}.`), program);
  };
  return {
    powershell: pinned("powershell", POWERSHELL, "pwsh"),
    preCommit: pinned("pre-commit", PRE_COMMIT, "pre-commit"),
    oldestGit: pinned("git", OLDEST_GIT, "git"),
    packages: join(fromNpm(`hook-tools-${Object.values(HOOK_TOOLS).join("-")}`, HOOK_TOOLS), "node_modules"),
  };
}

/**
 * The `node_modules` of each harness that the tests run: Claude Code and Codex, or those in `HARNESSES`.
 * @returns {Record<string, string>}
 */
export function harnesses() {
  const chosen = (process.env.HARNESSES ?? "claude,codex").split(",");
  const wanted = Object.entries(HARNESSES).filter(
    ([name]) => chosen.includes(name) || chosen.includes("all"),
  );
  const installed = wanted.map(([name, [id = "", version = ""]]) => [
    name,
    join(fromNpm(`${name}-${version}`, { [id]: version }), "node_modules"),
  ]);
  return Object.fromEntries(installed);
}

/** @returns {string[]} */
function rustFolders() {
  const sysroot =
    output("rustc", ["--version"])?.includes(` ${RUST} `) && output("rustc", ["--print", "sysroot"]);
  if (sysroot && existsSync(join(sysroot, "lib", "rustlib", WASM_TARGET))) return [];
  const conda = fromConda(`rust-${RUST}`, [`rust=${RUST}`, `rust-std-${WASM_TARGET}=${RUST}`]);
  if (conda !== null) return [conda];
  if (output("rustup", ["--version"]) === null) {
    fail(
      `Building needs Rust ${RUST} with the ${WASM_TARGET} target. Install rustup or micromamba, and run this again.`,
    );
  }
  run("rustup", [
    "toolchain",
    "install",
    RUST,
    "--profile",
    "minimal",
    "-t",
    WASM_TARGET,
    "-c",
    "clippy,rustfmt",
  ]);
  return [dirname(output("rustup", ["which", "--toolchain", RUST, "rustc"]) ?? fail("rustup has no rustc"))];
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @param {string[]} folders
 * @returns {NodeJS.ProcessEnv}
 */
function withPath(env, folders) {
  return { ...env, PATH: [...folders, env.PATH].join(delimiter) };
}
