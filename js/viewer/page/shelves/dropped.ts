// Files that a person dropped. They have names and no folders, so a link finds its file by name.

import { commandsIn } from "../../../hints/shell.js";
import { fieldsIn, writeIn } from "../../../hints/write.js";
import { failure, isFailure } from "../../../lib/failure.js";
import type { Change, Handoff } from "../../../lib/handoff.js";
import type { Content, Host, Options } from "../../../lib/types.generated.js";
import { gather } from "../../gather.js";
import type { DroppedShelf } from "./shelf.js";

const SUBJECT = /^review_version:.*?^for: *["']?([^"'\r\n]+)/ms;

export function droppedShelf(handoff: Handoff): DroppedShelf {
  const [files, edited] = [new Map<string, Content>(), new Map<string, string>()];
  let revision = 0;
  const options = (): Options => ({ config: files.get(".handoff.yaml"), full: true });
  /** By name, where a review and its subject must be to find each other. */
  const places = new Map<string, string>();
  const paths = (): string[] =>
    [...files.keys()]
      .filter((name) => name.endsWith(".md"))
      .map((name) => places.get(name) ?? name)
      .sort();
  const host = (onRead?: (name: string) => void): Host => ({
    records: () => paths().map((path) => ({ path, text: files.get(nameOf(path)) })),
    filesBelow: ({ folder, suffix }) =>
      paths().filter((path) => path.startsWith(`${folder}/`) && path.endsWith(suffix)),
    fileExists: ({ path }) => files.has(nameOf(path)),
    readFile({ path }) {
      onRead?.(nameOf(path));
      return files.get(nameOf(path)) ?? null;
    },
    localTime({ time }) {
      const instant = new Date(time);
      return new Date(instant.getTime() - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
    },
  });
  return {
    way: "dropped",
    project: "Dropped records",
    launcher: "handoff",
    pulse: async () => String(revision),
    async overview() {
      const linked = new Set<string>();
      const answer = await handoff.overview(options(), host(linked.add.bind(linked)));
      if (isFailure(answer)) return answer;
      // A record's plan is no broken record.
      const rows = answer.records.filter((row) => row.position !== "invalid" || !linked.has(row.path));
      return { records: [...new Map(rows.map((row) => [row.path, reworded(row)])).values()] };
    },
    async record(path) {
      if (!files.has(nameOf(path)))
        return failure("not-found", `${path} has not been dropped here; a reload forgets every file`);
      const { shown, ...view } = await gather(
        { handoff, options: options(), host: host() },
        places.get(path) ?? path,
      );
      return {
        ...view,
        shown: isFailure(shown) ? shown : { ...shown, resolution: reworded(shown.resolution) },
      };
    },
    async add(name, bytes) {
      const content = decode(bytes);
      files.set(name, content);
      edited.delete(name);
      const subject = typeof content === "string" ? SUBJECT.exec(content)?.[1] : undefined;
      if (subject !== undefined) {
        const review = { ...options(), id: name.replace(/\.md$/, ""), kind: "review", for: subject } as const;
        const found = await handoff.locate(review, { ...host(), fileExists: () => true });
        if (!isFailure(found) && found.path) places.set(name, found.path).set(nameOf(subject), subject);
      }
      revision++;
    },
    async set(path, command) {
      const change = changeIn(command);
      if (change === null) return failure("usage", "give one `set` command, or its flags");
      const answer = await handoff.set({ ...options(), path, text: files.get(nameOf(path)) }, change, host());
      if (isFailure(answer) || !answer.changed) return answer;
      for (const file of [{ path, text: answer.text }, ...(answer.files ?? [])]) {
        for (const map of [files, edited]) map.set(nameOf(file.path), file.text);
      }
      revision++;
      return answer;
    },
    edited: () => [...edited],
  };
}

/** The core names the missing callback, which means nothing to a reader. */
function reworded<Reasoned extends { reason: string }>(answer: Reasoned): Reasoned {
  const needsGit = /the host has no `\w+` callback/.test(answer.reason);
  return needsGit ? { ...answer, reason: "not checked: the next action depends on git" } : answer;
}

function changeIn(command: string): Change | null {
  const write = writeIn({ run: command, why: "" });
  if (write?.verb === "set") return write.change;
  const [words = [], ...rest] = commandsIn(command);
  const { change, positionals } = fieldsIn(words, "set");
  return rest.length > 0 || positionals.length > 0 ? null : change;
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Keeps a byte-order mark, and never replaces a bad byte. */
function decode(bytes: Uint8Array): Content {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    const lines = new TextDecoder().decode(bytes).split("\n");
    return { unreadable: "not-utf8", line: lines.findIndex((line) => line.includes("\uFFFD")) + 1 };
  }
}
