// How each harness is started against the scripted model, and what it calls its tools.

import { join } from "node:path";

/** Each session has a network of its own, so no other program has this port. */
export const PORT = 4141;
const URL = `http://127.0.0.1:${PORT}`;
const KEY = "made-up";
const MODEL = "claude-sonnet-4-5";
const PROMPT = "Go on with the work.";

const call = (name, input) => ({ name, input });
const patch = (body) => call("apply_patch", `*** Begin Patch\n${body}\n*** End Patch\n`);
const marked = (sign, text) => text.trimEnd().replace(/^/gm, sign);

/** `start` takes the harness's `node_modules` and the project, whose home folder it may write settings to. */
export const DRIVERS = {
  claude: {
    start: (modules) => ({
      command: [
        join(modules, `@anthropic-ai/claude-code-linux-${process.arch}/claude`),
        ...["-p", PROMPT, "--allowedTools", "Bash,Edit,Read,Write"],
      ],
      env: { ANTHROPIC_BASE_URL: URL, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
    }),
    shell: (command) => call("Bash", { command }),
    read: (file_path) => call("Read", { file_path }),
    write: (file_path, content) => call("Write", { file_path, content }),
    edit: (file_path, old_string, new_string) => call("Edit", { file_path, old_string, new_string }),
  },
  codex: {
    start(modules, repo, flags = ["--sandbox", "danger-full-access"]) {
      repo.write(
        "../.codex/config.toml",
        `model = "gpt-5.5"\nmodel_provider = "scripted"\n
[model_providers.scripted]\nname = "scripted"\nbase_url = "${URL}/v1"\nwire_api = "responses"\n
[projects.${JSON.stringify(repo.dir)}]\ntrust_level = "trusted"\n`,
      );
      // A person trusts a hook in a dialogue, for which this flag stands in.
      return {
        command: [join(modules, ".bin/codex"), "exec", "--dangerously-bypass-hook-trust", ...flags, PROMPT],
      };
    },
    shell: (cmd) => call("exec_command", { cmd, login: false, yield_time_ms: 30_000 }),
    write: (path, text) => patch(`*** Add File: ${path}\n${marked("+", text)}`),
    edit: (path, old, text) =>
      patch(`*** Update File: ${path}\n@@\n${marked("-", old)}\n${marked("+", text)}`),
  },
  opencode: {
    start(modules, repo) {
      const provider = { anthropic: { options: { baseURL: `${URL}/v1`, apiKey: KEY } } };
      repo.write(
        "../.config/opencode/opencode.json",
        JSON.stringify({ provider, model: `anthropic/${MODEL}` }),
      );
      return {
        command: [join(modules, `opencode-linux-${process.arch}/bin/opencode`), "run", PROMPT],
        env: { OPENCODE_DISABLE_MODELS_FETCH: "1", npm_config_offline: "true" },
      };
    },
    shell: (command) => call("bash", { command, description: "A step" }),
    read: (filePath) => call("read", { filePath }),
    write: (filePath, content) => call("write", { filePath, content }),
    edit: (filePath, oldString, newString) => call("edit", { filePath, oldString, newString }),
  },
  pi: {
    needsNewerNode: true,
    start(modules, repo) {
      repo.write("../.pi/agent/models.json", JSON.stringify({ providers: { anthropic: { baseUrl: URL } } }));
      return {
        command: [
          join(modules, ".bin/pi"),
          "--approve",
          "--provider",
          "anthropic",
          "--model",
          MODEL,
          "-p",
          PROMPT,
        ],
        env: { ANTHROPIC_API_KEY: KEY, PI_OFFLINE: "1" },
      };
    },
    shell: (command) => call("bash", { command }),
    write: (path, content) => call("write", { path, content }),
    edit: (path, oldText, newText) => call("edit", { path, edits: [{ oldText, newText }] }),
  },
  copilot: {
    start: (modules) => ({
      command: [join(modules, ".bin/copilot"), "-p", PROMPT],
      env: {
        COPILOT_ALLOW_ALL: "true",
        COPILOT_OFFLINE: "true",
        COPILOT_MODEL: "claude-sonnet-4.5",
        COPILOT_PROVIDER_TYPE: "anthropic",
        COPILOT_PROVIDER_BASE_URL: URL,
        COPILOT_PROVIDER_API_KEY: KEY,
      },
    }),
    shell: (command) => call("bash", { command, description: "A step" }),
    write: (path, file_text) => call("create", { path, file_text }),
    edit: (path, old_str, new_str) => call("edit", { path, old_str, new_str }),
  },
  gemini: {
    start(modules, repo) {
      const settings = {
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
      };
      repo.write("../.gemini/settings.json", JSON.stringify(settings));
      repo.write("../.gemini/trustedFolders.json", JSON.stringify({ [repo.dir]: "TRUST_FOLDER" }));
      return {
        command: [join(modules, ".bin/gemini"), "--yolo", "--model", "gemini-2.5-pro", "-p", PROMPT],
        env: { GOOGLE_GEMINI_BASE_URL: URL, GEMINI_API_KEY: KEY },
      };
    },
    shell: (command) => call("run_shell_command", { command }),
    write: (file_path, content) => call("write_file", { file_path, content }),
    edit: (file_path, old_string, new_string) =>
      call("replace", { file_path, old_string, new_string, instruction: "A step" }),
  },
};
