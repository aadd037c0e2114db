// Reads GitLab's REST API through `glab`, or else with the user's token.

import { isOnPath } from "../../process.js";
import { asLine, parsed, type Repository } from "../api.js";
import { cliOf } from "../cli.js";
import { messageIn, requestJson } from "../http.js";
import { credentialsFor, isTokenFor, TOKEN_VARIABLES } from "./hosts.js";

/** Gives the body of a path below the API's root, or undefined for a 404. */
export type Get = (path: string) => Promise<unknown>;

export function transportOf(repository: Repository, cwd: string, timeoutMs: number): Get | null {
  // glab takes no host that has a port.
  if (isOnPath("glab") && repository.suitsCommand && !repository.host.includes(":"))
    return throughGlab(repository, cwd, timeoutMs);
  const credentials = credentialsFor(repository);
  return (
    credentials &&
    ((path) => requestJson({ kind: "gitlab", credentials, timeoutMs }, `${repository.api}/${path}`))
  );
}

function throughGlab(repository: Repository, cwd: string, timeoutMs: number): Get {
  const glab = cliOf("glab", cwd, timeoutMs, isTokenFor(repository) ? [] : TOKEN_VARIABLES);
  return async (path) => {
    const { code, stdout, stderr } = await glab(["api", "--hostname", repository.host, path]);
    if (code === 0) return parsed(stdout.toString(), "gitlab");
    if (/HTTP 404/.test(stderr)) return undefined;
    if (/HTTP 401|Unauthenticated/i.test(stderr))
      throw new Error("GitLab needs a login; run `glab auth login`");
    const said = messageIn(stdout.toString()) ?? "";
    throw new Error(
      asLine(stderr.includes(said) ? stderr : `${stderr.trim()}: ${said}`) || `glab exited with ${code}`,
    );
  };
}
