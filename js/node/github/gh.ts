import { environmentFor } from "../git/git.js";
import { type Exit, firstLine, run } from "../process.js";
import {
  FIELDS,
  fromGraphql,
  listFromGraphql,
  PER_BRANCH,
  type Transport,
  unexpected,
} from "./pull-request.js";
import type { GitHubRepository } from "./repository.js";

const NEEDS_LOGIN = 4;

/** Without a `repository`, gh works it out from the remotes; it also knows SSH aliases. */
export function ghTransport(repository: GitHubRepository | null, cwd: string, timeoutMs: number): Transport {
  const inherited = Object.entries(environmentFor(cwd)).filter(
    ([name]) => !["GH_FORCE_TTY", "CLICOLOR_FORCE", "GH_DEBUG"].includes(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    GH_PROMPT_DISABLED: "1",
    GH_NO_UPDATE_NOTIFIER: "1",
    GH_TELEMETRY: "0",
    NO_COLOR: "1",
  };
  const gh = (args: string[], input = ""): Promise<Exit> => run("gh", args, { cwd, env, timeoutMs, input });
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
      // With one pull request missing, gh exits 1 and still prints the rest.
      return bodyOf(exit.stdout.includes('"data"') ? { ...exit, code: 0 } : exit);
    },
  };
}

function bodyOf({ code, stdout, stderr }: Exit): unknown {
  if (code === NEEDS_LOGIN || (code !== 0 && stderr.includes("HTTP 401"))) {
    throw new Error("GitHub needs a login; run `gh auth login`");
  }
  if (code !== 0) throw new Error(firstLine(stderr) || `gh exited with ${code}`);
  try {
    return JSON.parse(stdout.toString());
  } catch {
    throw unexpected();
  }
}
