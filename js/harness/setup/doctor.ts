// Implements `handoff doctor`, which reports what is installed, stale or missing. It changes nothing and
// contacts no host.

import { isFailure } from "../../lib/failure.js";
import type { Handoff } from "../../lib/handoff.js";
import type { ValidateAnswer } from "../../lib/types.generated.js";
import { readContent } from "../../node/files.js";
import { takeSnapshot } from "../../node/git/snapshot.js";
import { findRepository, tokenFor } from "../../node/github/repository.js";
import { DEFAULT_TIMEOUT_MS } from "../../node/options.js";
import { firstLine, isOnPath, run } from "../../node/process.js";
import type { Project } from "../../node/project.js";
import { CONFIG_FILE } from "../../node/root.js";
import { proposedChecks } from "./checks.js";
import { Manifest } from "./manifest.js";
import { DRIVER_KEY, driverCommand, readDriver } from "./merge-driver.js";
import { Obstacle, type Part } from "./part.js";
import { gitOf, open, preCommitOf, unreachable, wantedParts } from "./parts.js";
import { harnessesIn, type Place } from "./place.js";
import { mcpParts } from "./settings.js";

/** The states are ordered from best to worst. `optional` means missing, but not needed in this project. */
const STATES = ["ok", "optional", "stale", "missing", "broken"] as const;

interface Check {
  check: string;
  state: (typeof STATES)[number];
  detail: string;
  fix: string;
}

export interface DoctorAnswer {
  healthy: boolean;
  checks: Check[];
}

export async function doctor(
  place: Place,
  project: Project,
  handoff: Handoff,
  launcher: string,
): Promise<DoctorAnswer> {
  const ofPart = (part: Part): Check => inspect(part, place, `${launcher} setup`);
  const preCommit = await preCommitOf(place);
  const checks = [
    await git(place),
    await gh(place, handoff),
    await records(project, launcher),
    projectChecks(place, launcher),
    checkResult("handoff", unreachable(place), place.program),
    ...wantedParts(place, harnessesIn(place), false).map(ofPart),
    ...mcpParts(place)
      .filter(({ path }) => Manifest.at(place.root).hasKeyIn(path))
      .map((part) => inspect(part, place, `${launcher} setup --mcp`)),
    ...(await mergeDriver(place, "isShared" in preCommit && preCommit.isShared, `${launcher} setup`)),
    ...disabledHooks(place),
    ...(preCommit instanceof Obstacle
      ? [checkResult("pre-commit", preCommit, "")]
      : [ofPart(preCommit.part), checkResult("pre-commit", preCommit.obstacle(), "")]),
  ];
  const rank = ({ state }: Check): number => STATES.indexOf(state);
  const worst = new Map<string, Check>();
  for (const check of checks) {
    const known = worst.get(check.check);
    if (known === undefined || rank(check) > rank(known)) worst.set(check.check, check);
  }
  return {
    healthy: checks.every(({ state }) => state === "ok" || state === "optional"),
    checks: [...worst.values()],
  };
}

function inspect(part: Part, place: Place, fix: string): Check {
  const { name: check, path: detail } = part;
  try {
    const { text } = open(part, place);
    if (part.install(text, Manifest.at(place.root)) === text) return checkResult(check, null, detail);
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

/** Every clone needs this for itself. Another project in the repository may have written one that serves both. */
async function mergeDriver(place: Place, isShared: boolean, fix: string): Promise<Check[]> {
  const git = gitOf(place);
  if (git === null) return [];
  const command = await readDriver(git);
  if (command === driverCommand(place) || (command !== null && isShared)) return [];
  const state = command === null ? "missing" : "stale";
  return [{ check: "merge driver", state, detail: `git config ${DRIVER_KEY}`, fix }];
}

function checkResult(check: string, obstacle: Obstacle | null, detail: string): Check {
  return obstacle
    ? { check, state: "broken", detail: obstacle.message, fix: obstacle.fix }
    : { check, state: "ok", detail, fix: "" };
}

async function git({ root }: Place): Promise<Check> {
  if (!isOnPath("git")) return { check: "git", state: "missing", detail: "not on PATH", fix: "install git" };
  const { stdout } = await run("git", ["--version"], {
    cwd: root,
    env: process.env,
    timeoutMs: DEFAULT_TIMEOUT_MS,
  });
  return checkResult("git", null, firstLine(stdout.toString()));
}

async function gh(place: Place, handoff: Handoff): Promise<Check> {
  const { root } = place;
  const git = gitOf(place);
  const repository = await findRepository(git, git ? await takeSnapshot(git) : undefined);
  const check = (state: Check["state"], detail: string, fix = ""): Check => ({
    check: "gh",
    state,
    detail,
    fix,
  });
  const layout = handoff.layout({ config: readContent(root, CONFIG_FILE) });
  const isNeeded = repository !== null && (isFailure(layout) || layout.forge !== "none");
  if (repository && tokenFor(repository)) return check("ok", `a token for ${repository.host} is set`);
  if (!isOnPath("gh")) {
    const fix = "install the GitHub CLI, or set GH_TOKEN";
    return isNeeded
      ? check("missing", "pull requests cannot be checked", fix)
      : check("optional", "not on PATH; only pull requests on GitHub need it", fix);
  }
  if (!isNeeded) return check("ok", "on PATH");
  const args = ["auth", "token", "--hostname", repository.host];
  const env = { ...process.env, GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "0" };
  const { code } = await run("gh", args, { cwd: root, env, timeoutMs: DEFAULT_TIMEOUT_MS });
  return code === 0
    ? check("ok", `logged in to ${repository.host}`)
    : check("broken", `not logged in to ${repository.host}`, "gh auth login");
}

async function records(project: Project, launcher: string): Promise<Check> {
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

function projectChecks(place: Place, launcher: string): Check {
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

function disabledHooks({ root }: Place): Check[] {
  return [".claude/settings.json", ".claude/settings.local.json"].flatMap((path) => {
    const text = readContent(root, path);
    const isOff = typeof text === "string" && /"disableAllHooks"\s*:\s*true/.test(text);
    return isOff
      ? [
          checkResult(
            "claude hooks",
            new Obstacle(`${path} turns all hooks off`, "take out `disableAllHooks`"),
            "",
          ),
        ]
      : [];
  });
}
