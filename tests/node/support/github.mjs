// A GitHub on this machine: REST, and GraphQL checked against GitHub's published schema.

import * as fs from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import {
  buildClientSchema,
  defaultFieldResolver,
  graphql,
  isEnumType,
  isLeafType,
  isListType,
  isNonNullType,
} from "graphql";
import { testTools } from "../../../js/scripts/toolchain.mjs";
import { Forge, TOKEN } from "./forge.mjs";
import { ROOT } from "./sandbox.mjs";

const HOST = "github.test";
export const WEB = `https://${HOST}/acme/shop`;

let schema;
function gitHubSchema() {
  const file = join(ROOT, "node_modules", "@octokit", "graphql-schema", "schema.json");
  schema ??= buildClientSchema(JSON.parse(fs.readFileSync(file, "utf8")), { assumeValid: true });
  return schema;
}

export class GitHub extends Forge {
  /** Gives a repository a remote. `access` is "gh", "rest", or "none" for a remote that is no forge. */
  static async host(t, repository, access, { fork } = {}) {
    const hub = new GitHub(repository, "acme/shop", fork);
    const { base, env } = repository;
    await hub.connect(access === "none" ? null : HOST);
    if (access === "none") return hub;

    Object.assign(env, { GH_HOST: HOST, GH_ENTERPRISE_TOKEN: TOKEN });
    if (access === "gh") {
      const socket = await hub.listen(t, join(base, "api.sock"));
      repository.write("../gh/config.yml", `version: "1"\nhttp_unix_socket: ${socket}\n`);
      fs.symlinkSync(testTools().gh, join(base, "bin", "gh"));
      Object.assign(env, { GH_CONFIG_DIR: join(base, "gh"), GH_NO_UPDATE_NOTIFIER: "1", GH_TELEMETRY: "0" });
    } else {
      env.GITHUB_API_URL = `http://127.0.0.1:${(await hub.listen(t)).port}/api/v3`;
    }
    return hub;
  }

  /** What a person does on the page that an answer gives. */
  openAt(url) {
    const [, repo, base, owner, head] = /\.test\/(.+)\/compare\/(.+)\.\.\.(?:(.+):)?(.+)\?/.exec(url);
    return this.open(head, base, { repo, source: owner ? this.own : repo });
  }

  headRef({ number }) {
    return `pull/${number}/head`;
  }

  async answer(url, request) {
    if (url.pathname === "/api/graphql") return this.#graphql(await json(request));
    if (url.pathname.endsWith("/comments")) return [{ path: "tax.js", line: 3, body: "Round here." }];
    const [, repo, isPulls, number] =
      /^\/api\/v3\/repos\/(\w+\/\w+)(\/pulls(?:\/(\d+))?)?$/.exec(url.pathname) ?? [];
    if (![this.path, this.own].includes(repo)) return null;
    if (!isPulls) return {};
    const pull = this.pullsIn(repo).find((pull) => pull.number === Number(number));
    if (number) return pull && { ...asRest(pull), merged: pull.state === "MERGED" };
    const isAsked = (pull) => `${ownerOf(pull)}:${pull.head}` === url.searchParams.get("head");
    return this.pullsIn(repo).filter(isAsked).reverse().map(asRest);
  }

  #repository(path) {
    const [login, name] = path.split("/");
    return {
      id: path,
      name,
      owner: { __typename: "Organization", login },
      sshUrl: `git@${HOST}:${path}.git`,
      viewerPermission: path === this.own ? "WRITE" : "READ",
      defaultBranchRef: { name: "main" },
      pullRequest: ({ number }) => {
        const pull = this.pullsIn(path).find((pull) => pull.number === number);
        if (pull) return asGraphql(pull);
        throw new Error(`Could not resolve to a PullRequest with the number of ${number}.`);
      },
      pullRequests: ({ headRefName, states, first, after }) => {
        const isAsked = ({ head, state }) => head === headRefName && (states?.includes(state) ?? true);
        const all = this.pullsIn(path).filter(isAsked).reverse();
        const end = Number(after ?? 0) + first;
        const pageInfo = { hasNextPage: end < all.length, endCursor: String(end) };
        return { totalCount: all.length, nodes: all.slice(end - first, end).map(asGraphql), pageInfo };
      },
    };
  }

  async #graphql({ query, variables }) {
    const rootValue = {
      repository: ({ owner, name }) =>
        [this.path, this.own].includes(`${owner}/${name}`) ? this.#repository(`${owner}/${name}`) : null,
      node: ({ id }) => asGraphql(this.pulls.find(({ repo, number }) => id === `${repo}#${number}`)),
      createPullRequest: async ({ input: { repositoryId: repo, headRefName, baseRefName } }) => {
        const [head, owner] = headRefName.split(":").reverse();
        await this.bareAt(repo).sh(`git rev-parse --verify refs/heads/${baseRefName}`);
        return {
          pullRequest: asGraphql(
            await this.open(head, baseRefName, { repo, source: owner ? this.own : repo }),
          ),
        };
      },
    };
    const { data, errors } = await graphql({
      schema: gitHubSchema(),
      source: query,
      variableValues: variables,
      rootValue,
      fieldResolver: (...args) => defaultFieldResolver(...args) ?? blankOf(args[3].returnType),
    });
    const typed = ({ message, path }) => ({
      message,
      path,
      type: message.startsWith("Could not resolve") ? "NOT_FOUND" : undefined,
    });
    return { data, errors: errors?.map(typed) };
  }
}

/** gh asks for many fields that no test cares about. */
function blankOf(type) {
  if (!isNonNullType(type)) return null;
  const { ofType } = type;
  if (isListType(ofType)) return [];
  if (isEnumType(ofType)) return ofType.getValues()[0].value;
  if (!isLeafType(ofType)) return {};
  return { Int: 0, Boolean: false, DateTime: "2031-01-01T00:00:00Z" }[ofType.name] ?? "";
}

const ownerOf = ({ source, fork }) => (fork ? "stranger" : source.split("/")[0]);
const urlOf = ({ repo, number }) => `https://${HOST}/${repo}/pull/${number}`;

/** `node` has any further fields of the answer. */
function asGraphql(pull) {
  const { repo, number, state, headCommit, mergeCommit, failedAt, requestedAt } = pull;
  const result = failedAt === headCommit ? "FAILURE" : "SUCCESS";
  const check = { __typename: "StatusContext", context: "unit tests", state: result };
  const rollup = failedAt && { state: result, contexts: { nodes: [check] } };
  const review = { state: "CHANGES_REQUESTED", body: "Round the tax.", commit: { oid: requestedAt } };
  const reviews = { nodes: requestedAt ? [review] : [] };
  return {
    __typename: "PullRequest",
    id: `${repo}#${number}`,
    number,
    state,
    url: urlOf(pull),
    headRefName: pull.head,
    headRefOid: headCommit,
    baseRefName: pull.base,
    mergeCommit: mergeCommit && { oid: mergeCommit },
    isCrossRepository: ownerOf(pull) !== repo.split("/")[0],
    headRepositoryOwner: { __typename: "User", login: ownerOf(pull) },
    mergeable: "UNKNOWN",
    statusCheckRollup: rollup,
    commits: { nodes: [{ commit: { statusCheckRollup: rollup } }] },
    reviews,
    latestOpinionatedReviews: reviews,
    ...pull.node,
  };
}

function asRest(pull) {
  const { number, state, head, headCommit, base, mergeCommit } = pull;
  return {
    number,
    html_url: urlOf(pull),
    state: state === "OPEN" ? "open" : "closed",
    merged_at: state === "MERGED" ? "2031-01-01T00:00:00Z" : null,
    head: { ref: head, sha: headCommit },
    base: { ref: base },
    // Before the merge this is a trial commit, on no branch.
    merge_commit_sha: mergeCommit ?? "f".repeat(40),
  };
}
