import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commands, type ExtensionContext, window } from "vscode";
import { load } from "../lib/slim.js";
import { callbackTimeout } from "../node/options.js";
import { startClient } from "./client.js";
import { Diffs, type GateFile } from "./diffs.js";
import { decide, noticeGates } from "./gates.js";
import { init } from "./init.js";
import { pickRecord, type Target } from "./pick.js";
import { Projects } from "./projects.js";
import { statusBar } from "./status.js";
import { recordTree } from "./tree.js";
import { Problems } from "./validate.js";
import { Viewers } from "./webview.js";

export async function activate({
  extensionPath,
  subscriptions,
  workspaceState,
}: ExtensionContext): Promise<void> {
  const packageDir = join(extensionPath, "pkg");
  const handoff = await load(readFileSync(join(packageDir, "handoff.wasm")), callbackTimeout({}));
  const projects = new Projects(handoff, packageDir);
  const viewers = new Viewers(projects, packageDir);
  const diffs = new Diffs(projects);
  const problems = new Problems(projects);
  const output = window.createOutputChannel("handoff");

  const show = async (target?: Target): Promise<void> => {
    const picked = await pickRecord(projects, target);
    if (picked === undefined) return;
    output.replace(`${handoff.toon(await picked.project.verbs.show(picked.file))}\n`);
    output.show(true);
  };
  subscriptions.push(
    projects,
    problems,
    output,
    startClient(packageDir),
    recordTree(projects),
    statusBar(projects),
    noticeGates(projects, workspaceState),
    commands.registerCommand("handoff.show", show),
    commands.registerCommand("handoff.validate", () => problems.validate()),
    commands.registerCommand("handoff.init", () => init(projects)),
    commands.registerCommand("handoff.decide", (target?: Target) => decide(projects, target)),
    commands.registerCommand("handoff.view", (target?: Target) => viewers.open(target)),
    diffs.register(),
    commands.registerCommand("handoff.diff", (file: GateFile) => diffs.open(file)),
    commands.registerCommand("handoff.changes", (target?: Target) => diffs.openAll(target)),
  );
  await projects.discover();
  // A page can be put back only once its project is known.
  subscriptions.push(viewers.register());
}
