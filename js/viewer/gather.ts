// Gathers everything that the page shows of one record, through the public library and any host.

import { type OfferedWrite, writeIn } from "../hints/write.js";
import { isFailure } from "../lib/failure.js";
import type { Handoff, RecordInput } from "../lib/handoff.js";
import type {
  Chronicle,
  Content,
  Failure,
  Hint,
  Host,
  Issue,
  Options,
  ShowAnswer,
  Skipped,
} from "../lib/types.generated.js";

import { type Changes, changesIn } from "./changes.js";

export interface Reader {
  handoff: Handoff;
  options: Options;
  host: Host;
  /** The project's folder in its repository. */
  prefix?: string;
}

export interface RecordView {
  path: string;
  /** This is null if the file is not in the work tree, or is not text. */
  text: string | null;
  shown: ShowAnswer | Failure;
  issues: PlacedIssue[];
  skipped: Skipped[];
  gate: GateView | null;
  chronicle: Chronicle | null;
}

export interface PlacedIssue extends Issue {
  /** The text of the line that the issue is about. */
  excerpt: string | null;
}

export interface GateView {
  choices: Choice[];
  diff: Changes | { fault: string } | null;
  /** The text of the linked record that the gate belongs to. */
  linked: Content | null;
}

/** A choice without a `write` can only be run in a terminal. */
export interface Choice extends Hint {
  write: OfferedWrite | null;
}

export async function gather(reader: Reader, path: string): Promise<RecordView> {
  const { handoff, options, host } = reader;
  const content = await read(host, path);
  const record = { ...options, path, text: content };
  const project = {
    root: "",
    config: options.config,
    links: options.links,
    records: [{ path, text: content }],
  };
  const [shown, checked] = await Promise.all([
    handoff.show(record, host),
    content === null ? null : handoff.inspect([project], () => host, options),
  ]);
  const isLoop = !isFailure(shown) && shown.record?.kind === "loop";
  const [gate, chronicle, issues] = await Promise.all([
    isFailure(shown) ? null : gateOf(reader, record, shown),
    isLoop ? handoff.loop.chronicle(record, host) : null,
    place([...(shown.issues ?? []), ...(checked?.issues ?? [])], host),
  ]);
  return {
    path,
    text: typeof content === "string" && !isNoRecord(shown) ? content : null,
    // Briefs are dropped, because they are meant for reviewers and hold whole files.
    shown: isFailure(shown) ? shown : { ...shown, briefs: undefined },
    issues,
    skipped: checked === null || isFailure(checked) ? [] : (checked.skipped ?? []),
    gate,
    chronicle: chronicle === null || isFailure(chronicle) ? null : chronicle,
  };
}

export function isNoRecord(shown: RecordView["shown"]): shown is Failure {
  return isFailure(shown) && shown.issues.some(({ rule }) => rule === "not-a-record");
}

async function gateOf(
  { handoff, options, host, prefix = "" }: Reader,
  record: RecordInput,
  shown: ShowAnswer,
): Promise<GateView | null> {
  const { choices = [], via } = shown;
  if (choices.length === 0) return null;
  const linked = via ? await read(host, via.path) : null;
  const choiceOf = (hint: Hint): Choice => {
    const write = writeIn(hint);
    const isButton = write?.verb === "decide" || (write?.verb === "set" && write.blanks.length === 0);
    return {
      run: hint.run,
      why: hint.why,
      write: isButton && write.dir === options.shell?.dir ? write : null,
    };
  };
  const diff = await handoff.diff(record, host);
  const gate = { choices: choices.map(choiceOf), linked };
  if (diff === null || !isFailure(diff)) return { ...gate, diff: diff && changesIn(diff, prefix) };
  return { ...gate, diff: { fault: host.diffSince === undefined ? "there is no git here" : diff.error } };
}

async function place(issues: Issue[], host: Host): Promise<PlacedIssue[]> {
  const distinct = new Map(issues.map((issue) => [[issue.file, issue.line, issue.message].join(), issue]));
  const lines = new Map<string, string[]>();
  // A file that the core could not or would not read, such as a secret, has no line to show.
  const readable = issues.filter(({ rule }) => rule !== "file-unreadable" && rule !== "not-a-record");
  for (const file of new Set(readable.map(({ file }) => file))) {
    const content = await read(host, file);
    lines.set(file, typeof content === "string" ? content.split(/\r?\n/) : []);
  }
  return [...distinct.values()].map((issue) => ({
    ...issue,
    excerpt: lines.get(issue.file)?.[issue.line - 1]?.slice(0, 300) ?? null,
  }));
}

async function read(host: Host, path: string): Promise<Content | null> {
  return (await host.readFile?.({ path })) ?? null;
}
