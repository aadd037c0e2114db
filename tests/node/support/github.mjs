// A GitHub on this machine: a bare repository, REST, and GraphQL checked against GitHub's published schema.

import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { buildClientSchema, graphql } from "graphql";
import { testTools } from "../../../js/scripts/toolchain.mjs";
import { Folder, ROOT } from "./sandbox.mjs";

const HOST = "github.test";
const TOKEN = "mock-token";
export const WEB = `https://${HOST}/acme/shop`;

let schema;
function gitHubSchema() {
  const file = join(ROOT, "node_modules", "@octokit", "graphql-schema", "schema.json");
  schema ??= buildClientSchema(JSON.parse(fs.readFileSync(file, "utf8")), { assumeValid: true });
  return schema;
}

export class GitHub {
  pulls = [];
  requests = [];
  /** Set to answer every request some other way. */
  fault = null;

  /** Gives a repository a remote. `access` is "gh", "rest", or "none" for a remote that is no forge. */
  static async host(t, repository, access) {
    const hub = new GitHub();
    const { base, env } = repository;
    hub.bare = new Folder(join(base, "acme", "shop.git"), env, base);
    hub.clone = new Folder(join(base, "forge"), env, base);
    repository.install("local-ssh", `cd '${base}' && exec sh -c "git \${2#git-}"`);
    Object.assign(env, { GIT_SSH_COMMAND: "local-ssh", GIT_SSH_VARIANT: "simple" });
    const url = access === "none" ? hub.bare.dir : `git@${HOST}:acme/shop.git`;
    await repository.sh(
      `git init -q --bare '${hub.bare.dir}' && git remote add origin '${url}' && git push -qu origin main`,
    );
    await repository.sh(`git clone -q '${hub.bare.dir}' '${hub.clone.dir}'`);
    if (access === "none") return hub;

    const server = createServer((request, response) => hub.#serve(request, response));
    t.after(() => server.close().closeAllConnections());
    Object.assign(env, { GH_HOST: HOST, GH_ENTERPRISE_TOKEN: TOKEN });
    if (access === "gh") {
      await once(server.listen(join(base, "api.sock")), "listening");
      fs.mkdirSync(join(base, "gh"));
      fs.writeFileSync(
        join(base, "gh", "config.yml"),
        `version: "1"\nhttp_unix_socket: ${join(base, "api.sock")}\n`,
      );
      fs.symlinkSync(testTools().gh, join(base, "bin", "gh"));
      Object.assign(env, { GH_CONFIG_DIR: join(base, "gh"), GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "0" });
    } else {
      await once(server.listen(0, "127.0.0.1"), "listening");
      env.GITHUB_API_URL = `http://127.0.0.1:${server.address().port}/api/v3`;
    }
    return hub;
  }

  async open(head, base, fields = {}) {
    const pull = { number: this.pulls.length + 1, head, base, state: "OPEN", mergeCommit: null, ...fields };
    pull.headCommit ??= await this.bare.sh(`git rev-parse ${head}`);
    this.pulls.push(pull);
    return pull;
  }

  /** Merges on the server and deletes the branch there. The user's clone learns nothing. */
  async merge(head, base, method) {
    await this.#followHeads();
    await this.clone.sh(`git fetch -q --prune && git checkout -q -B ${base} origin/${base}`);
    const mergeCommit = await this.clone.merge(`origin/${head}`, method);
    const pull = this.pulls.findLast((pull) => pull.head === head && pull.state === "OPEN");
    if (pull) {
      await this.bare.sh(`git update-ref refs/pull/${pull.number}/head ${head}`);
      Object.assign(pull, { state: "MERGED", mergeCommit });
    }
    await this.clone.sh(`git push -q origin ${base} :${head}`);
    return mergeCommit;
  }

  /** An open pull request follows its branch. */
  async #followHeads() {
    for (const pull of this.pulls.filter(({ state, isFixed }) => state === "OPEN" && !isFixed)) {
      pull.headCommit =
        (await this.bare.attempt(`git rev-parse -q --verify ${pull.head}`)).stdout.trim() || pull.headCommit;
    }
  }

  async #serve(request, response) {
    const url = new URL(request.url, "http://mock");
    this.requests.push({ path: url.pathname, headers: request.headers });
    const send = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (this.fault) return this.fault(response);
    if (!request.headers.authorization?.endsWith(TOKEN)) return send(401, { message: "Bad credentials" });
    await this.#followHeads();
    if (url.pathname === "/api/graphql") return send(200, await this.#graphql(await json(request)));

    const [, isPulls, number] =
      /^\/api\/v3\/repos\/acme\/shop(\/pulls(?:\/(\d+))?)?$/.exec(url.pathname) ?? [];
    const pull = this.pulls.find((pull) => pull.number === Number(number));
    if (pull) return send(200, { ...asRest(pull), merged: pull.state === "MERGED" });
    if (isPulls && !number) {
      const matches = this.pulls.filter(
        ({ head, fork }) => !fork && `acme:${head}` === url.searchParams.get("head"),
      );
      return send(200, matches.reverse().map(asRest));
    }
    return url.pathname === "/api/v3/repos/acme/shop" ? send(200, {}) : send(404, { message: "Not Found" });
  }

  async #graphql({ query, variables }) {
    const repository = {
      id: "R1",
      databaseId: 1,
      name: "shop",
      owner: { __typename: "Organization", login: "acme" },
      sshUrl: `git@${HOST}:acme/shop.git`,
      description: "",
      viewerPermission: "WRITE",
      defaultBranchRef: { name: "main" },
      ...Object.fromEntries(
        [
          "hasIssuesEnabled",
          "hasWikiEnabled",
          "mergeCommitAllowed",
          "rebaseMergeAllowed",
          "squashMergeAllowed",
        ].map((key) => [key, true]),
      ),
      pullRequest: ({ number }) => {
        const pull = this.pulls.find((pull) => pull.number === number);
        if (pull) return asGraphql(pull);
        throw new Error(`Could not resolve to a PullRequest with the number of ${number}.`);
      },
      pullRequests: ({ headRefName, states }) => {
        const nodes = this.pulls.filter(
          ({ head, state }) => head === headRefName && (states?.includes(state) ?? true),
        );
        return {
          totalCount: nodes.length,
          nodes: nodes.reverse().map(asGraphql),
          pageInfo: { hasNextPage: false },
        };
      },
    };
    const rootValue = {
      repository: ({ owner, name }) => (`${owner}/${name}` === "acme/shop" ? repository : null),
      createPullRequest: async ({ input }) => ({
        pullRequest: asGraphql(await this.open(input.headRefName, input.baseRefName)),
      }),
    };
    const { data, errors } = await graphql({
      schema: gitHubSchema(),
      source: query,
      variableValues: variables,
      rootValue,
    });
    const typed = ({ message, path }) => ({
      message,
      path,
      type: message.startsWith("Could not resolve") ? "NOT_FOUND" : undefined,
    });
    return { data, errors: errors?.map(typed) };
  }
}

function asGraphql({ number, state, head, headCommit, base, mergeCommit, fork = false }) {
  return {
    id: `PR${number}`,
    number,
    state,
    url: `${WEB}/pull/${number}`,
    headRefName: head,
    headRefOid: headCommit,
    baseRefName: base,
    mergeCommit: mergeCommit && { oid: mergeCommit },
    isCrossRepository: fork,
  };
}

function asRest({ number, state, head, headCommit, base, mergeCommit }) {
  return {
    number,
    html_url: `${WEB}/pull/${number}`,
    state: state === "OPEN" ? "open" : "closed",
    merged_at: state === "MERGED" ? "2031-01-01T00:00:00Z" : null,
    head: { ref: head, sha: headCommit },
    base: { ref: base },
    // Before the merge this is a trial commit, on no branch.
    merge_commit_sha: mergeCommit ?? "f".repeat(40),
  };
}
