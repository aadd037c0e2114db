// Runs a forge's own command, quietly and with no prompt.

import { environmentFor } from "../git/git.js";
import { type Exit, run } from "../process.js";

const QUIET = {
  GH_PROMPT_DISABLED: "1",
  GH_NO_UPDATE_NOTIFIER: "1",
  GH_TELEMETRY: "0",
  GLAB_CHECK_UPDATE: "false",
  GLAB_SEND_TELEMETRY: "false",
  NO_COLOR: "1",
};
const NOISY = ["GH_FORCE_TTY", "CLICOLOR_FORCE", "GH_DEBUG", "GLAB_DEBUG", "GLAB_DEBUG_HTTP", "DEBUG"];

export type Cli = (args: string[], input?: string) => Promise<Exit>;

/** `withheld` names the variables that it must not see. */
export function cliOf(program: string, cwd: string, timeoutMs: number, withheld: string[] = []): Cli {
  const inherited = Object.entries(environmentFor(cwd)).filter(
    ([name]) => ![...NOISY, ...withheld].includes(name),
  );
  const env = { ...Object.fromEntries(inherited), ...QUIET };
  return (args, input = "") => run(program, args, { cwd, env, timeoutMs, input });
}
