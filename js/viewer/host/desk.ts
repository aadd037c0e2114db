// All that a page may ask of a project, whatever carries its requests.

import { createHash } from "node:crypto";
import { filledIn, labelOf } from "../../hints/write.js";
import { failure, isFailure } from "../../lib/failure.js";
import type { Change, Decision } from "../../lib/handoff.js";
import type { Failure, Host, Overview } from "../../lib/types.generated.js";
import { matches } from "../../node/patterns.js";
import { save } from "../../node/save.js";
import type { Site, Sites } from "../../node/sites.js";
import { type FactSheet, hostOf, recording } from "../facts.js";
import { gather, type Reader, type RecordView } from "../gather.js";
import type { Chosen, DeskReplies, DeskRequest, Facts } from "../protocol.js";
import { beat, Pulse } from "./pulse.js";

const FORGE_CALLBACKS: (keyof Host)[] = ["forge", "pullRequest", "pullRequestsFrom"];

const MOVED_ON = failure("refused", "the record or its diff changed after it was shown; nothing was written");

export class Desk {
  readonly #sites: Sites;
  readonly #pulse: Pulse;
  /** Records that lie outside the configured folders. */
  readonly #named: Set<string>;
  #forge?: { beat: number; host: Host };

  constructor(sites: Sites, named: string[] = []) {
    this.#sites = sites;
    this.#pulse = new Pulse(sites);
    this.#named = new Set(named);
  }

  /** The request comes from outside, so its shape is checked. */
  async answer(request: DeskRequest | null): Promise<DeskReplies[keyof DeskReplies]> {
    if (request?.ask === "pulse") return { pulse: await this.#pulse.take() };
    if (request?.ask === "facts" && request.record === null) return (await this.overview()).facts;
    if (typeof request?.record !== "string") return failure("usage", "this is no request of the page");
    return request.ask === "choose" ? this.#choose(request) : (await this.view(request.record)).facts;
  }

  async overview(): Promise<{ overview: Overview | Failure; facts: Facts | Failure }> {
    const site = await this.#sites.locate(undefined, { full: true });
    if (isFailure(site)) return { overview: site, facts: site };
    const { reader, sheet } = this.#readerOf(site, this.#withRecentForge(site.host));
    const overview = await reader.handoff.overview(reader.options, reader.host);
    this.#pulse.watch(sheet);
    return { overview, facts: { options: site.options, sheet, seal: null } };
  }

  async view(path: string): Promise<{ view: RecordView | Failure; facts: Facts | Failure }> {
    const site = await this.#siteFor(path);
    if (isFailure(site)) return { view: site, facts: site };
    const { reader, sheet } = this.#readerOf(site, this.#withRecentForge(site.host));
    const view = await gather(reader, path);
    if ("via" in view.shown && view.shown.via) this.#named.add(view.shown.via.path);
    this.#pulse.watch(sheet);
    return { view, facts: { options: site.options, sheet, seal: sealOf(view) } };
  }

  async #choose({ record, seal, run, typed }: Chosen): Promise<DeskReplies["choose"]> {
    const { view } = await this.view(record);
    if (isFailure(view)) return view;
    const write = view.gate?.choices.find((choice) => choice.run === run)?.write;
    if (!write) return MOVED_ON;
    const filled = filledIn(write, typed ?? {});
    if ("missing" in filled) return failure("usage", `\`${labelOf(write)}\` needs \`${filled.missing}\``);
    const site = await this.#sites.locate(write.target, { full: true });
    if (isFailure(site)) return site;
    // Under the record's lock, and on one set of facts, so that what is compared is what is decided.
    const { reader } = this.#readerOf(site, site.host);
    const { handoff, host } = reader;
    const saved = await save(
      site,
      async (input) => {
        if (sealOf(await gather(reader, record)) !== seal) return MOVED_ON;
        return write.verb === "decide"
          ? handoff.decide(input, filled.change as object as Decision, host)
          : handoff.set(input, filled.change as Change, host);
      },
      this.#sites,
    );
    this.#forge = undefined;
    return isFailure(saved) ? saved : { changed: saved.changed };
  }

  async #siteFor(path: string): Promise<Site | Failure> {
    const site = await this.#sites.locate(undefined, { full: true });
    const layout = isFailure(site) ? site : this.#sites.handoff.layout(site.options);
    if (isFailure(layout)) return layout;
    const isRecord = this.#named.has(path) || layout.patterns.some((pattern) => matches(pattern, path));
    return isRecord ? site : failure("not-found", `${path} is not a record of this project`);
  }

  #readerOf({ options }: Site, source: Host): { reader: Reader; sheet: FactSheet } {
    const now = (): string => new Date().toISOString().replace(/\.\d+Z$/, "Z");
    const { host, sheet } = recording(hostOf((name) => (name === "now" ? now : source[name])));
    return { reader: { handoff: this.#sites.handoff, options, host }, sheet };
  }

  /** An agent changes files every second, and the forge limits how often it is asked. */
  #withRecentForge(host: Host): Host {
    if (this.#forge?.beat !== beat()) this.#forge = { beat: beat(), host: recording(host).host };
    const forge = this.#forge.host;
    return hostOf((name) => (FORGE_CALLBACKS.includes(name) ? forge : host)[name]);
  }
}

function sealOf({ text, shown, gate }: RecordView): string | null {
  if (gate === null || isFailure(shown)) return null;
  const presented = [text, gate, shown.resolution.reason, shown.review, shown.concerns, shown.new_failures];
  return createHash("sha256").update(JSON.stringify(presented)).digest("hex");
}
