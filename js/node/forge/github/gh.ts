import { type Exit, firstLine } from "../../process.js";
import { asLine, parsed, type Repository } from "../api.js";
import { cliOf } from "../cli.js";
import { FIELDS, fromNode, ownAmong, type Transport } from "./nodes.js";

const NEEDS_LOGIN = 4;
/** gh reads page after page until it has this many. */
const MAX_PER_BRANCH = 1_000;

export function ghTransport(repository: Repository | null, cwd: string, timeoutMs: number): Transport {
  const gh = cliOf("gh", cwd, timeoutMs);
  const scope = repository ? ["--repo", `${repository.host}/${repository.path}`] : [];
  return {
    async byNumber(number) {
      const exit = await gh(["pr", "view", String(number), ...scope, "--json", FIELDS]);
      const isMissing = exit.code !== 0 && exit.stderr.includes("Could not resolve to a PullRequest");
      return isMissing ? null : fromNode(bodyOf(exit));
    },
    async byBranch(branch, fork) {
      const filter = ["--head", branch, "--state", "all", "--limit", String(MAX_PER_BRANCH)];
      return ownAmong(bodyOf(await gh(["pr", "list", ...filter, ...scope, "--json", FIELDS])), fork);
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
  if (code !== 0) throw new Error(asLine(firstLine(stderr)) || `gh exited with ${code}`);
  return parsed(stdout.toString(), "github");
}
