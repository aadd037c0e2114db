// Asks GitLab about merge requests.

import type { PullRequest, Readiness } from "../../../lib/types.generated.js";
import { once } from "../../batch.js";
import { type Api, field, type Lack, type Lookup, type Repository, rowsOf } from "../api.js";
import { fromRow, hasPushSinceRequest, readinessOf } from "./rows.js";
import { type Get, transportOf } from "./transport.js";

const PER_PAGE = 100;
const MAX_PAGES = 10;
/** Beyond this many lookups it is cheaper to list the project's requests, and details that change no action go. */
const FEW = 10;
const MAX_AT_ONCE = 8;

export function gitLabApi(repository: Repository, cwd: string, timeoutMs: number): Api | Lack {
  const get = transportOf(repository, cwd, timeoutMs);
  if (get === null) {
    return {
      why: `there is no \`glab\` and no token for ${repository.host} in GITLAB_TOKEN`,
      fix: "install glab, or set GITLAB_TOKEN",
    };
  }
  const project = new Project(get, repository.path);
  return {
    async find(lookups, fork) {
      const forkId = once(() => (fork === null ? undefined : new Project(get, fork.path).id()));
      const own = async (rows: unknown[]): Promise<unknown[]> => {
        const isFromHere = (row: unknown): boolean =>
          field(row, "source_project_id") === field(row, "target_project_id");
        const id = rows.every(isFromHere) ? undefined : await forkId();
        return rows.filter(
          (row) => isFromHere(row) || (id !== undefined && field(row, "source_project_id") === id),
        );
      };
      const listed = lookups.length > FEW ? await project.list("") : { rows: [], isWhole: false };
      const find = async (lookup: Lookup): Promise<PullRequest[]> => {
        const rows = listed.rows.filter(
          (row) => field(row, typeof lookup === "number" ? "iid" : "source_branch") === lookup,
        );
        const known = typeof lookup === "number" ? rows : await own(rows);
        if (known.length > 0 || listed.isWhole) return known.map(fromRow);
        if (typeof lookup === "number") return [(await project.one(lookup)) ?? []].flat().map(fromRow);
        return (await own((await project.list(`&source_branch=${encodeURIComponent(lookup)}`)).rows)).map(
          fromRow,
        );
      };
      return inTurns(lookups, find);
    },
    async readiness(open) {
      // The home view must not wait for hundreds of requests, so what is late stays unknown.
      const deadline = Date.now() + timeoutMs / 2;
      const ask = async (pr: PullRequest): Promise<Readiness> =>
        Date.now() > deadline ? {} : project.readiness(pr, open.length <= FEW).catch(() => ({}));
      return Promise.all(inTurns(open, ask));
    },
  };
}

class Project {
  readonly #url: string;
  readonly #rows = new Map<number, Promise<unknown>>();

  constructor(
    readonly get: Get,
    readonly path: string,
  ) {
    this.#url = `projects/${encodeURIComponent(path)}`;
  }

  /** A project that the token cannot see answers 404, and so does any behind a proxy that decodes the path. */
  async id(): Promise<unknown> {
    const project = await this.get(this.#url);
    if (project === undefined) throw this.#invisible();
    return field(project, "id");
  }

  async one(number: number): Promise<unknown> {
    const asked = this.#rows.get(number) ?? this.get(`${this.#url}/merge_requests/${number}`);
    this.#rows.set(number, asked);
    const row = await asked;
    if (row === undefined) await this.id();
    return row;
  }

  /** Lists the newest first. The pages are counted here, since glab shows no headers and GitLab may send none. */
  async list(filter: string): Promise<{ rows: unknown[]; isWhole: boolean }> {
    const rows: unknown[] = [];
    for (let page = 1; page <= MAX_PAGES; page++) {
      const found = await this.get(
        `${this.#url}/merge_requests?state=all${filter}&per_page=${PER_PAGE}&page=${page}`,
      );
      if (found === undefined) throw this.#invisible();
      const count = rows.push(...rowsOf(found, "gitlab"));
      if (count < page * PER_PAGE) return { rows, isWhole: true };
    }
    return { rows, isWhole: false };
  }

  async readiness({ number, headCommit }: PullRequest, withApprovals: boolean): Promise<Readiness> {
    const row = await this.one(number);
    if (field(row, "sha") !== headCommit) return {};
    // A pipeline's token may read none of these.
    const more = (path: string): Promise<unknown> =>
      this.get(`${this.#url}/merge_requests/${number}/${path}`).catch(() => undefined);
    const status = field(row, "detailed_merge_status");
    // The status names one obstacle only, and may hide a request for changes behind another.
    const reviewers =
      Number(field(row, "reviewers", "length")) > 0 && status !== "mergeable" ? await more("reviewers") : [];
    if (
      status === "requested_changes" ||
      [reviewers].flat().some((one) => field(one, "state") === "requested_changes")
    ) {
      const notes = await more(`notes?sort=desc&order_by=created_at&per_page=${PER_PAGE}`);
      return readinessOf(row, hasPushSinceRequest(notes) ? "required" : "changes-requested");
    }
    if (status === "not_approved") return readinessOf(row, "required");
    // `approved` itself is true wherever no rule applies.
    const approvers = withApprovals ? field(await more("approvals"), "approved_by", "length") : 0;
    return readinessOf(row, Number(approvers) > 0 ? "approved" : undefined);
  }

  #invisible(): Error {
    return new Error(`the token cannot see ${this.path}`);
  }
}

/** Starts the work on each item once an earlier one has made room. */
function inTurns<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>): Promise<Result>[] {
  const results: Promise<Result>[] = [];
  for (const [at, item] of items.entries()) {
    results.push(Promise.allSettled([results[at - MAX_AT_ONCE]]).then(() => work(item)));
  }
  return results;
}
