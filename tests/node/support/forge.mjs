// What the two mock forges share: bare repositories, pull requests, and a server on this machine.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { Folder } from "./sandbox.mjs";

export const TOKEN = "mock-token";

/**
 * A pull request is in the repository `repo`, and comes from `source`. `failedAt` and `requestedAt` name the commit whose
 * checks failed, and the one at which a reviewer asked for changes.
 */
export class Forge {
  pulls = [];
  requests = [];
  /** Set to answer every request some other way. */
  fault = null;

  /** `path` is the repository with the default branch, and `own` the one that the user pushes to. */
  constructor(repository, path, own = path) {
    Object.assign(this, { repository, path, own });
    this.bare = this.bareAt(path);
    this.clone = new Folder(join(repository.base, "forge"), repository.env, repository.base);
  }

  bareAt(path) {
    const { base, env } = this.repository;
    return new Folder(join(base, `${path}.git`), env, base);
  }

  /** Gives the user's repository its remotes. With no `host` they are plain folders. */
  async connect(host) {
    const { repository, path, own } = this;
    repository.install("local-ssh", `cd '${repository.base}' && exec sh -c "git \${2#git-}"`);
    Object.assign(repository.env, { GIT_SSH_COMMAND: "local-ssh", GIT_SSH_VARIANT: "simple" });
    for (const [name, at] of Object.entries({ ...(own !== path && { upstream: path }), origin: own })) {
      const { dir } = this.bareAt(at);
      const url = host ? `git@${host}:${at}.git` : dir;
      await repository.sh(
        `git init -q --bare '${dir}' && git remote add ${name} '${url}' && git push -qu ${name} main`,
      );
    }
    await repository.sh(`git clone -q '${this.bare.dir}' '${this.clone.dir}'`);
  }

  /** Starts the server, on a socket or else on a port, and gives its address. */
  async listen(t, socket) {
    const server = createServer((request, response) => this.handle(request, response));
    t.after(() => server.close().closeAllConnections());
    await once(socket ? server.listen(socket) : server.listen(0, "127.0.0.1"), "listening");
    return server.address();
  }

  async handle(request, response) {
    const url = new URL(request.url, "http://mock");
    this.requests.push({ path: url.pathname, headers: request.headers });
    if (this.fault) return this.fault(response);
    const { authorization, "private-token": token = authorization } = request.headers;
    await this.#followHeads();
    const isKnown = token?.endsWith(TOKEN);
    const body = isKnown ? await this.answer(url, request) : { message: "Bad credentials" };
    response
      .writeHead((!isKnown && 401) || (body ? 200 : 404), { "content-type": "application/json" })
      .end(JSON.stringify(body ?? { message: "Not Found" }));
  }

  pullsIn(repo) {
    return this.pulls.filter((pull) => pull.repo === repo);
  }

  async open(head, base, { repo = this.path, source = repo, ...fields } = {}) {
    const number = this.pullsIn(repo).length + 1;
    const pull = { number, repo, source, head, base, state: "OPEN", mergeCommit: null, ...fields };
    pull.headCommit ??= await this.bareAt(source).sh(`git rev-parse ${head}`);
    this.pulls.push(pull);
    return pull;
  }

  async openFrom(head) {
    await this.#followHeads();
    return this.pulls.findLast((pull) => pull.head === head && pull.state === "OPEN");
  }

  /** Merges on the server and deletes the branch there. The user's clone learns nothing. */
  async merge(head, base, method) {
    const pull = await this.openFrom(head);
    const [target, source] = [pull?.repo, pull?.source].map((path) => this.bareAt(path ?? this.path));
    await this.clone.sh(
      `git fetch -q '${source.dir}' +${head}:refs/incoming && git fetch -q '${target.dir}' ${base} && git checkout -q -B ${base} FETCH_HEAD`,
    );
    const landed = await this.land("refs/incoming", method);
    if (pull) {
      Object.assign(pull, { state: "MERGED", ...landed });
      await this.clone.sh(`git push -q '${target.dir}' refs/incoming:refs/${this.headRef(pull)}`);
    }
    await this.clone.sh(`git push -q '${target.dir}' ${base} && git push -q '${source.dir}' :${head}`);
    return landed.mergeCommit;
  }

  async land(revision, method) {
    return { mergeCommit: await this.clone.merge(revision, method) };
  }

  /** An open pull request follows its branch. */
  async #followHeads() {
    for (const pull of this.pulls.filter(({ state, isFixed }) => state === "OPEN" && !isFixed)) {
      const { stdout } = await this.bareAt(pull.source).attempt(`git rev-parse -q --verify ${pull.head}`);
      pull.headCommit = stdout.trim() || pull.headCommit;
    }
  }
}

/** A feature in phase 0, whose branch `work` has an open pull request on the forge that `host` gives it. */
export async function inReview(t, host, { base = "feat/pay", isRecorded = true } = {}) {
  const repo = await Folder.repository(t);
  const hub = await host(repo);
  await repo.startWork("in_progress");
  await repo.sh("git push -q origin feat/pay work feat/pay:refs/heads/spike/x");
  const pull = await hub.open("work", base, { repo: hub.own });
  if (isRecorded) {
    await repo.sh(
      "handoff set PAY-1 --status in_review --pr 1 && git commit -qam review && git push -q origin work",
    );
    await hub.openFrom("work");
  }
  return { repo, hub, pull };
}
