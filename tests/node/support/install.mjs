import assert from "node:assert/strict";
import * as fs from "node:fs";
import { delimiter, join } from "node:path";
import { Folder, ROOT, which } from "./sandbox.mjs";

/** A project with the package installed and committed, and no `handoff` on PATH. */
export async function install(t, options) {
  const { project, spec } = await readyToInstall(t, options);
  await project.sh(options.pnpm ? `pnpm add -D --ignore-scripts ${spec}` : `npm install -D ${spec}`);
  await project.sh("git add . && git commit -qm install");
  return project;
}

/** Puts the package where a package manager would, and takes `handoff` off PATH. */
export function copyPackage(project) {
  fs.mkdirSync(join(project.dir, "node_modules/.bin"), { recursive: true });
  for (const name of ["pkg", "package.json"]) {
    fs.cpSync(join(ROOT, name), join(project.dir, "node_modules/agent-handoff", name), { recursive: true });
  }
  fs.symlinkSync("../agent-handoff/pkg/handoff.cjs", join(project.dir, "node_modules/.bin/handoff"));
  fs.rmSync(join(project.base, "bin/handoff"));
  fs.rmSync(join(project.dir, ".git/hooks/pre-commit"), { force: true });
  project.write(".git/info/exclude", "node_modules\n");
}

/** A project without the package, and the git URL or tarball to install it from. */
export async function readyToInstall(t, { pnpm, source, scripts = {} }) {
  const project = await Folder.repository(t);
  const bin = join(project.base, "bin");
  for (const link of ["bin/handoff", "node_modules"])
    fs.rmSync(join(project.base, link), { recursive: true });
  for (const program of ["npm", "npx"]) fs.symlinkSync(fs.realpathSync(which(program)), join(bin, program));
  if (pnpm) {
    fs.rmSync(join(bin, "node"));
    fs.symlinkSync(join(pnpm.path[1], "node"), join(bin, "node"));
    project.env.PATH = [pnpm.path[0], bin].join(delimiter);
  }
  Object.assign(project.env, {
    npm_config_offline: "true",
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  });
  Object.assign(project.env, { pnpm_config_offline: "true", pnpm_config_update_notifier: "false" });
  assert.notEqual((await project.attempt("command -v cargo")).code, 0);

  const origin = project.at("../origin");
  for (const name of ["pkg", "package.json", "package-lock.json", "README.md", "LICENSE", "Cargo.toml"]) {
    fs.cpSync(join(ROOT, name), join(origin.dir, name), { recursive: true });
  }
  await origin.sh("git init -q && git add . && git commit -qm release");
  const spec =
    source === "git" ? `git+file://${origin.dir}` : join(origin.dir, await origin.sh("npm pack -s"));
  project.write("package.json", JSON.stringify({ name: "shop", version: "1.0.0", scripts }));
  project.write(".gitignore", "node_modules\n");
  return { project, spec };
}
