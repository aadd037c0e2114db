// Implements `handoff doctor`, which reports what is installed, stale or missing. It runs our own hooks,
// changes nothing and contacts no host.

import { isFailure } from "../../lib/failure.js";
import type { Handoff } from "../../lib/handoff.js";
import type { ValidateAnswer } from "../../lib/types.generated.js";
import { readContent } from "../../node/files.js";
import { DEFAULT_TIMEOUT_MS } from "../../node/options.js";
import { firstLine, isOnPath, run } from "../../node/process.js";
import type { Project } from "../../node/project.js";
import { CONFIG_FILE } from "../../node/root.js";
import { isHooked } from "../harnesses.js";
import { proposedChecks } from "./checks.js";
import { forgeFindings } from "./forge.js";
import { Manifest } from "./manifest.js";
import { DRIVER_KEY, driverCommand, readDriver } from "./merge-driver.js";
import { type Finding, Obstacle, type Part, STATES } from "./part.js";
import { open, unreachable, wantedParts } from "./parts.js";
import { harnessesIn, type Place } from "./place.js";
import { preCommitOf } from "./pre-commit.js";
import { probeCheck, probeHook } from "./probe.js";

const OLDEST_GIT = "2.34";

/** The settings with which a project turns a harness's hooks off. */
const SWITCHES = [
  { harness: "claude", path: ".claude/settings.json", off: /"(disableAllHooks)"\s*:\s*true/ },
  { harness: "claude", path: ".claude/settings.local.json", off: /"(disableAllHooks)"\s*:\s*true/ },
  { harness: "codex", path: ".codex/config.toml", off: /^((?:features\.)?(?:codex_)?hooks)\s*=\s*false/m },
  { harness: "copilot", path: ".github/hooks/handoff.json", off: /"(disableAllHooks)"\s*:\s*true/ },
  {
    harness: "gemini",
    path: ".gemini/settings.json",
    off: /"(hooksConfig)"\s*:\s*\{[^}]*"enabled"\s*:\s*false/,
  },
];

export interface DoctorAnswer {
  healthy: boolean;
  checks: Finding[];
}

export async function doctor(
  place: Place,
  project: Project,
  handoff: Handoff,
  launcher: string,
): Promise<DoctorAnswer> {
  const ofPart = (part: Part): Finding => inspect(part, place, `${launcher} setup`);
  const layout = handoff.layout({ config: readContent(place.root, CONFIG_FILE) });
  const preCommit = await preCommitOf(place);
  const parts = wantedParts(place, harnessesIn(place), false).map(ofPart);
  const checks = [
    await gitCheck(place),
    ...(await forgeFindings(place, isFailure(layout) ? "github" : layout.forge)),
    await records(project, launcher),
    projectChecks(place, launcher),
    checkResult("handoff", unreachable(place), place.program),
    ...parts.map((part) => asOneOf(parts, part)),
    ...(await mergeDriver(place, "isShared" in preCommit && preCommit.isShared, `${launcher} setup`)),
    ...disabledHooks(place),
    ...(preCommit instanceof Obstacle
      ? [checkResult("pre-commit", preCommit, "")]
      : [...preCommit.wanted.map(ofPart), checkResult("pre-commit", preCommit.obstacle(), "")]),
  ];
  checks.push(...(await probes(place, checks, launcher)));
  const rank = ({ state }: Finding): number => STATES.indexOf(state);
  const worst = new Map<string, Finding>();
  for (const check of checks) {
    const known = worst.get(check.check);
    if (known === undefined || rank(check) > rank(known)) worst.set(check.check, check);
  }
  return {
    healthy: checks.every(({ state }) => state === "ok" || state === "optional"),
    checks: [...worst.values()],
  };
}

/** A file that is missing beside others of its part is one that an earlier version did not have. */
function asOneOf(all: Finding[], own: Finding): Finding {
  const hasOlder = all.some(({ check, state }) => check === own.check && state === "stale");
  return own.state === "missing" && hasOlder ? { ...own, state: "stale" } : own;
}

/** Runs each hook that seems to be in order. */
async function probes(place: Place, checks: Finding[], launcher: string): Promise<Finding[]> {
  const isSound = (name: string): boolean =>
    checks.every(({ check, state }) => check !== name || state === "ok");
  const hooked = harnessesIn(place).filter(isHooked);
  const results = hooked
    .filter((harness) => isSound(`${harness} hooks`) && isSound("skill"))
    .map(async (harness) => checkResult(`${harness} hooks`, await probeHook(harness, place), ""));
  if (!(place.git instanceof Obstacle) && isSound("pre-commit")) {
    results.push(probeCheck(place.git, place).then((obstacle) => checkResult("pre-commit", obstacle, "")));
  }
  if (hooked.length > 0) return Promise.all(results);
  const detail = "none, so only commits are checked";
  const fix = `${launcher} setup --harness <names>`;
  return [...(await Promise.all(results)), { check: "agent hooks", state: "optional", detail, fix }];
}

function inspect(part: Part, place: Place, fix: string): Finding {
  const { name: check, path: detail } = part;
  try {
    const { text } = open(part, place);
    if (text !== null && part.isLeftBehind?.(text, Manifest.at(place.root))) {
      return {
        check,
        state: "stale",
        detail: `${detail} is an earlier version, with edits`,
        fix: `delete it, and run ${fix}`,
      };
    }
    if (part.install(text, Manifest.at(place.root)) === text)
      return checkResult(check, null, withCaveat(part));
    return {
      check,
      state: text !== null && part.remove(text, Manifest.at(place.root)) !== text ? "stale" : "missing",
      detail,
      fix,
    };
  } catch (error) {
    if (!(error instanceof Obstacle)) throw error;
    return { ...checkResult(check, error, ""), detail: `${detail}: ${error.message}` };
  }
}

function withCaveat({ name, path }: Part): string {
  return name === "claude hooks" ? `${path}; Claude Code loads none if it is started in a subfolder` : path;
}

/** Every clone needs this for itself. Another project in the repository may have written one that serves both. */
async function mergeDriver(place: Place, isShared: boolean, fix: string): Promise<Finding[]> {
  if (place.git instanceof Obstacle) return [];
  const command = await readDriver(place.git);
  if (command === driverCommand(place) || (command !== null && isShared)) return [];
  const state = command === null ? "missing" : "stale";
  return [{ check: "merge driver", state, detail: `git config ${DRIVER_KEY}`, fix }];
}

function checkResult(check: string, obstacle: Obstacle | null, detail: string): Finding {
  return obstacle
    ? { check, state: "broken", detail: obstacle.message, fix: obstacle.fix }
    : { check, state: "ok", detail, fix: "" };
}

async function gitCheck({ root, top, git }: Place): Promise<Finding> {
  if (!isOnPath("git")) return { check: "git", state: "missing", detail: "not on PATH", fix: "install git" };
  const { stdout } = await run("git", ["--version"], {
    cwd: root,
    env: process.env,
    timeoutMs: DEFAULT_TIMEOUT_MS,
  });
  const version = firstLine(stdout.toString());
  const isOld = (/\d+\.\d+/.exec(version)?.[0] ?? "").localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0;
  if (isOld)
    return checkResult(
      "git",
      new Obstacle(`${version} is too old`, `install git ${OLDEST_GIT} or later`),
      "",
    );
  return checkResult("git", top !== null && git instanceof Obstacle ? git : null, version);
}

async function records(project: Project, launcher: string): Promise<Finding> {
  const answer = await project.validate();
  const error = isFailure(answer)
    ? answer.error
    : answer.issues.find(({ severity }) => severity === "error")?.file;
  const obstacle =
    error === undefined
      ? null
      : new Obstacle(isFailure(answer) ? error : `${error} is invalid`, `${launcher} validate`);
  return checkResult("records", obstacle, isFailure(answer) ? "" : counts(answer));
}

function projectChecks(place: Place, launcher: string): Finding {
  if (place.checks === null) {
    return checkResult("checks", new Obstacle(`${CONFIG_FILE} is invalid`, `${launcher} validate`), "");
  }
  if (place.checks.length > 0) return checkResult("checks", null, place.checks.join(", "));
  return {
    check: "checks",
    state: "optional",
    detail: "none are configured, so work is done on the agent's word",
    fix: proposedChecks(place).length > 0 ? `${launcher} setup` : `add \`checks\` to ${CONFIG_FILE}`,
  };
}

function counts({ checked, passed_over }: ValidateAnswer): string {
  const others =
    passed_over === 1 ? "1 other file is no record" : `${passed_over} other files are no records`;
  return passed_over ? `${checked} valid; ${others}` : `${checked} valid`;
}

function disabledHooks({ root }: Place): Finding[] {
  return SWITCHES.flatMap(({ harness, path, off }) => {
    const [, key] = off.exec(String(readContent(root, path))) ?? [];
    if (key === undefined) return [];
    return checkResult(
      `${harness} hooks`,
      new Obstacle(`${path} turns all hooks off`, `take out \`${key}\``),
      "",
    );
  });
}
