// Files that a person dropped. They have names and no folders, so a link finds its file by name.

import { commandsIn } from "../../../hints/shell.js";
import { fieldsIn, writeIn } from "../../../hints/write.js";
import { failure, isFailure } from "../../../lib/failure.js";
import type { Change, Handoff } from "../../../lib/handoff.js";
import type { Content, Host, Options } from "../../../lib/types.generated.js";
import { gather } from "../../gather.js";
import type { DroppedShelf } from "./shelf.js";

export function droppedShelf(handoff: Handoff): DroppedShelf {
  const [files, edited] = [new Map<string, Content>(), new Map<string, string>()];
  let revision = 0;
  const options = (): Options => ({ config: files.get(".handoff.yaml"), full: true });
  const markdown = (): string[] => [...files.keys()].filter((name) => name.endsWith(".md")).sort();
  const host = (onRead?: (name: string) => void): Host => ({
    records: () => markdown().map((path) => ({ path, text: files.get(path) })),
    filesBelow: () => [],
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
      return { records: answer.records.filter((row) => row.position !== "invalid" || !linked.has(row.path)) };
    },
    record: async (path) =>
      files.has(path)
        ? gather({ handoff, options: options(), host: host() }, path)
        : failure("not-found", `${path} has not been dropped here; a reload forgets every file`),
    add(name, bytes) {
      files.set(name, decode(bytes));
      edited.delete(name);
      revision++;
    },
    async set(path, command) {
      const change = changeIn(command);
      if (change === null) return failure("usage", "give one `set` command, or its flags");
      const answer = await handoff.set({ ...options(), path, text: files.get(path) }, change, host());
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
