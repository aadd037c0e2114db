// A GitLab on this machine, with the parts of its REST API that the tool and the printed `glab` commands use.

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { glab } from "../../../js/scripts/toolchain.mjs";
import { Forge, TOKEN } from "./forge.mjs";

export const HOST = "code.test";
export const PROJECT = "acme/web/shop";

export class GitLab extends Forge {
  /** `access` is "glab" or "rest". Either way, glab's settings name the host and where its API is. */
  static async host(t, repository, access, { fork } = {}) {
    const lab = new GitLab(repository, PROJECT, fork);
    const { base, env } = repository;
    await lab.connect(HOST);
    lab.address = `127.0.0.1:${(await lab.listen(t)).port}`;
    const settings = `hosts:\n    ${HOST}:\n        # A mock\n        api_host: ${lab.address}\n        api_protocol: http\n`;
    repository.write("../glab/config.yml", settings);
    await repository.sh(`node -e 'fs.chmodSync("../glab/config.yml", 0o600)'`);
    Object.assign(env, {
      GLAB_CONFIG_DIR: join(base, "glab"),
      GITLAB_TOKEN: TOKEN,
      GLAB_CHECK_UPDATE: "false",
      GLAB_SEND_TELEMETRY: "false",
    });
    if (access === "glab") symlinkSync(glab(), join(base, "bin", "glab"));
    return lab;
  }

  /** What a person does on the page that an answer gives. */
  openAt(url) {
    const [head, base] = ["source", "target"].map((end) =>
      new URL(url).searchParams.get(`merge_request[${end}_branch]`),
    );
    return this.open(head, base, { repo: base === "main" ? this.path : this.own, source: this.own });
  }

  headRef({ number }) {
    return `merge-requests/${number}/head`;
  }

  /** `mergeCommit` is what has landed, and `named` is all that GitLab says of it. */
  async land(revision, method) {
    const { clone } = this;
    if (method === "merge commit with squash") {
      const squash = await clone.sh(
        `git commit-tree -p $(git merge-base HEAD ${revision}) -m squash ${revision}^{tree}`,
      );
      const mergeCommit = await clone.merge(squash, "merge");
      return { mergeCommit, named: { merge_commit_sha: mergeCommit, squash_commit_sha: squash } };
    }
    const [way, key] = {
      "merge commit": ["merge", "merge_commit_sha"],
      "fast-forward": ["fast-forward"],
      "fast-forward with squash": ["squash", "squash_commit_sha"],
      "automatic rebase": ["rebase"],
    }[method];
    const mergeCommit = await clone.merge(revision, way);
    return { mergeCommit, named: key && { [key]: mergeCommit } };
  }

  async answer({ pathname, searchParams: query }, request) {
    const [, named = "", rest] = /^\/api\/v4\/projects\/([^/]+)(.*)$/.exec(pathname) ?? [];
    const path = this.#projects().find((one, at) => [one, `${at + 1}`].includes(decodeURIComponent(named)));
    if (path === undefined) return null;
    if (rest === "") return this.#project(path);
    if (rest === "/merge_requests" && request.method === "POST") {
      const { source_branch, target_branch, target_project_id } = await json(request);
      const repo = this.#projects()[target_project_id - 1] ?? path;
      return this.#row(await this.open(source_branch, target_branch, { repo, source: path }));
    }
    if (rest === "/merge_requests") {
      const rows = this.pullsIn(path).filter(({ head }) => head === (query.get("source_branch") ?? head));
      const [page, size] = [query.get("page") ?? 1, query.get("per_page") ?? 20];
      return rows
        .reverse()
        .slice((page - 1) * size, page * size)
        .map((pull) => this.#row(pull));
    }
    if (/^\/pipelines\/\d+\/jobs/.test(rest)) return [{ id: 1, name: "unit tests", status: "failed" }];
    if (rest.startsWith("/pipelines/"))
      return { id: 1, status: "failed", user: {}, created_at: "2031-01-01T00:00:00Z" };
    const [, ref] = /^\/repository\/(?:branches|commits)\/(.+)/.exec(rest) ?? [];
    if (ref)
      return (await this.bareAt(path).sh(`git branch --list '${decodeURIComponent(ref)}'`)) ? {} : null;
    const [, number, part = ""] = /^\/merge_requests\/(\d+)(?:\/(\w+))?$/.exec(rest) ?? [];
    const pull = this.pullsIn(path).find((one) => one.number === Number(number));
    return pull && this.#part(pull, part);
  }

  #part(pull, part) {
    const { failedAt, requestedAt, headCommit, approvedBy = [] } = pull;
    const note = (body) => ({ system: true, body, author: {}, created_at: "2031-01-01T00:00:00Z" });
    const pipeline = failedAt && { sha: headCommit, status: failedAt === headCommit ? "failed" : "success" };
    const notes = requestedAt
      ? [requestedAt === headCommit ? [] : "added 2 commits", "requested changes"]
      : [];
    return {
      "": { head_pipeline: pipeline, ...this.#row(pull) },
      approvals: { approved: true, approved_by: approvedBy },
      approval_state: {},
      discussions: [],
      notes: [...notes.flat(), "added 1 commit"].map(note),
      reviewers: [{ state: requestedAt ? "requested_changes" : "unreviewed" }],
    }[part];
  }

  /** `node` has any further fields of the answer. */
  #row({ number, repo, source, fork, state, head, headCommit, base, requestedAt, named, node }) {
    return {
      id: 1000 + number,
      iid: number,
      web_url: `https://${HOST}/${repo}/-/merge_requests/${number}`,
      state: { OPEN: "opened", MERGED: "merged", CLOSED: "closed" }[state],
      source_branch: head,
      target_branch: base,
      sha: headCommit,
      source_project_id: fork ? 99 : this.#project(source).id,
      target_project_id: this.#project(repo).id,
      merge_commit_sha: null,
      squash_commit_sha: null,
      detailed_merge_status: requestedAt ? "requested_changes" : "mergeable",
      author: {},
      created_at: "2031-01-01T00:00:00Z",
      ...named,
      ...node,
    };
  }

  #projects() {
    return [this.path, this.own];
  }

  #project(path) {
    const id = this.#projects().indexOf(path) + 1;
    return {
      id,
      path_with_namespace: path,
      default_branch: "main",
      merge_requests_enabled: true,
      ssh_url_to_repo: `git@${HOST}:${path}.git`,
      web_url: `https://${HOST}/${path}`,
    };
  }
}
