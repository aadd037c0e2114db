// Answers the page's requests about a project, whether they come over HTTP or as editor messages.

import { createHash } from "node:crypto";
import { relative, resolve } from "node:path";
import { filledIn, labelOf } from "../../hints/write.js";
import { now } from "../../lib/clock.js";
import { failure, isFailure } from "../../lib/failure.js";
import type { Change, Decision } from "../../lib/handoff.js";
import type { Failure, Host, Overview, ShowAnswer } from "../../lib/types.generated.js";
import { ChangeDigest } from "../../node/change-digest.js";
import { readContent } from "../../node/files.js";
import { RecentForge } from "../../node/forge/recent.js";
import { toPosix } from "../../node/paths.js";
import { matches } from "../../node/patterns.js";
import type { ProjectResolver, ResolvedProject } from "../../node/resolver.js";
import { save } from "../../node/save.js";
import { fullPathOf } from "../../node/shared.js";
import { filesReadIn, hostOf, type RecordedReplies, recording } from "../facts.js";
import { gather, type Reader, type RecordView } from "../gather.js";
import type { BackendReplies, BackendRequest, Chosen, Facts } from "../protocol.js";

const CHANGED_SINCE_SHOWN = failure(
  "refused",
  "the record or its diff changed after it was shown; nothing was written",
);

export interface BackendOptions {
  /** These records are served even if they lie outside the configured folders. */
  named?: string[];
  /** Tells whether an editor has unsaved changes to this file, which a write would conflict with. */
  isUnsaved?(file: string): boolean;
}

export class ViewerBackend {
  readonly #resolver: ProjectResolver;
  readonly digest: ChangeDigest;
  /** How many unsent comments a page has for each record, so that an editor does not decide past them. */
  readonly drafted = new Map<string, number>();
  /** Records that lie outside the configured folders. */
  readonly #named: Set<string>;
  readonly #worktrees = new Map<string, ViewerBackend>();
  readonly #forge = new RecentForge();
  readonly #isUnsaved: (file: string) => boolean;

  constructor(resolver: ProjectResolver, { named = [], isUnsaved = () => false }: BackendOptions = {}) {
    this.#isUnsaved = isUnsaved;
    this.#resolver = resolver;
    this.digest = new ChangeDigest(resolver);
    this.#named = new Set(named);
  }

  /** The request comes from outside, so its shape is checked. */
  async answer(request: BackendRequest | null): Promise<BackendReplies[keyof BackendReplies]> {
    if (request?.ask === "ping") return {};
    if (request?.worktree !== undefined) {
      const other = await this.#inWorktree(request.worktree);
      if (!isFailure(other)) return other.answer({ ...request, worktree: undefined });
      if (request.ask !== "digest") return other;
    }
    if (request?.ask === "digest") return { digest: await this.digest.take() };
    if (request?.ask === "facts" && request.record === null) return (await this.overview()).facts;
    if (typeof request?.record !== "string") return failure("usage", "this is no request of the page");
    if (request.ask === "text") return this.#textAtGate(request.record, request.path);
    if (request.ask === "drafted") {
      this.drafted.set(request.record, Number(request.comments));
      return {};
    }
    return request.ask === "choose" ? this.choose(request) : (await this.view(request.record)).facts;
  }

  async overview(): Promise<{ overview: Overview | Failure; facts: Facts | Failure }> {
    const resolved = await this.#resolver.locate(undefined, { full: true });
    if (isFailure(resolved)) return { overview: resolved, facts: resolved };
    const { reader, replies } = this.#readerOf(resolved, this.#forge.over(resolved.host));
    const overview = await reader.handoff.overview(reader.options, reader.host);
    this.digest.watch(filesReadIn(replies));
    return { overview, facts: { options: resolved.options, replies, gateDigest: null } };
  }

  /** The answer for the checked-out branch, or for the only open record. */
  async current(): Promise<ShowAnswer | Failure> {
    const resolved = await this.#resolver.locate(undefined, {});
    return isFailure(resolved)
      ? resolved
      : this.#resolver.handoff.show(resolved.options, this.#forge.over(resolved.host));
  }

  async view(path: string): Promise<{ view: RecordView | Failure; facts: Facts | Failure }> {
    const resolved = await this.#resolveRecord(path);
    if (isFailure(resolved)) return { view: resolved, facts: resolved };
    const { reader, replies } = this.#readerOf(resolved, this.#forge.over(resolved.host));
    const view = await gather(reader, path);
    if ("via" in view.shown && view.shown.via) this.#named.add(view.shown.via.path);
    this.digest.watch(filesReadIn(replies));
    return {
      view,
      facts: { options: resolved.options, replies, prefix: reader.prefix, gateDigest: gateDigestOf(view) },
    };
  }

  async choose({ record, gateDigest, run, typed, comments }: Chosen): Promise<BackendReplies["choose"]> {
    const { view } = await this.view(record);
    if (isFailure(view)) return view;
    const write = view.gate?.choices.find((choice) => choice.run === run)?.write;
    if (!write) return CHANGED_SINCE_SHOWN;
    const filled = filledIn(write, typed ?? {}, comments ?? []);
    if ("missing" in filled) return failure("usage", `\`${labelOf(write)}\` needs \`${filled.missing}\``);
    const resolved = await this.#resolver.locate(write.target, { full: true });
    if (isFailure(resolved)) return resolved;
    if (this.#isUnsaved(fullPathOf(resolved.root, resolved.path ?? ""))) {
      return failure("refused", `${resolved.path} has unsaved changes; save or revert them, then decide`);
    }
    // The check and the write share the record's lock and one set of facts, so that nothing can change
    // between them.
    const saved = await save(
      resolved,
      async (input, source) => {
        const { reader } = this.#readerOf(resolved, source);
        const { handoff, host } = reader;
        if (gateDigestOf(await gather(reader, record)) !== gateDigest) return CHANGED_SINCE_SHOWN;
        return write.verb === "decide"
          ? handoff.decide(input, filled.change as object as Decision, host)
          : handoff.set(input, filled.change as Change, host);
      },
      this.#resolver.timeoutMs,
    );
    this.#forge.forget();
    return isFailure(saved) ? saved : { changed: saved.changed, next: saved.caption };
  }

  async #textAtGate(record: string, path: string): Promise<BackendReplies["text"]> {
    const { view } = await this.view(record);
    const diff = isFailure(view) ? null : view.gate?.diff;
    const isShown = diff && "files" in diff && diff.files.some((file) => file.path === path && !file.isLink);
    const text = isShown ? readContent(this.#resolver.roots.root, path) : null;
    return typeof text === "string" ? { text } : failure("not-found", `${path} is no text file of this gate`);
  }

  /** Only a folder that git lists as a worktree is served. */
  async #inWorktree(dir: string): Promise<ViewerBackend | Failure> {
    const resolver = this.#resolver;
    const worktrees = (await resolver.host(resolver.roots, "none").worktrees?.()) ?? [];
    if (!worktrees.some((worktree) => worktree.dir === dir && worktree.exists)) {
      return failure("not-found", `git has no worktree at ${dir}`);
    }
    const backend =
      this.#worktrees.get(dir) ??
      new ViewerBackend(resolver.at(resolve(resolver.dir, dir)), { isUnsaved: this.#isUnsaved });
    this.#worktrees.set(dir, backend);
    return backend;
  }

  async #resolveRecord(path: string): Promise<ResolvedProject | Failure> {
    const resolved = await this.#resolver.locate(undefined, { full: true });
    const layout = isFailure(resolved) ? resolved : this.#resolver.handoff.layout(resolved.options);
    if (isFailure(layout)) return layout;
    const isRecord = this.#named.has(path) || layout.patterns.some((pattern) => matches(pattern, path));
    if (isRecord) return resolved;
    // A checklist's task file may lie anywhere, and only the core knows it from its log.
    const { overview } = await this.overview();
    if (isFailure(overview) || overview.records.every((row) => row.path !== path)) {
      return failure("not-found", `${path} is not a record of this project`);
    }
    return resolved;
  }

  #readerOf({ options }: ResolvedProject, source: Host): { reader: Reader; replies: RecordedReplies } {
    const { host, replies } = recording(hostOf((name) => (name === "now" ? now : source[name])));
    const { handoff, roots } = this.#resolver;
    const prefix = toPosix(relative(roots.top ?? roots.root, roots.root));
    return { reader: { handoff, options, host, prefix }, replies };
  }
}

function gateDigestOf({ text, shown, gate }: RecordView): string | null {
  if (gate === null || isFailure(shown)) return null;
  const { resolution, review, concerns, new_failures, issues } = shown;
  const presented = [text, gate, resolution.reason, review, concerns, new_failures, issues];
  return createHash("sha256").update(JSON.stringify(presented)).digest("hex");
}
