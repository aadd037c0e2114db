// Files that a person dropped. They have names and no folders, so a link finds its file by name.

import { commandsIn } from "../../../hints/shell.js";
import { fieldsIn, writeIn } from "../../../hints/write.js";
import { localTime } from "../../../lib/clock.js";
import { decode } from "../../../lib/decode.js";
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
  /** By name, where a record would be in its project, so that links and commands hold. */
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
    localTime,
  });
  const place = async (name: string, text: Content): Promise<void> => {
    const subject = typeof text === "string" ? SUBJECT.exec(text)?.[1] : undefined;
    const shown = await handoff.show({ ...options(), path: name, text }, host());
    const isLinked = subject !== undefined;
    const record = isLinked
      ? ({ id: name.replace(/\.md$/, ""), kind: "review" } as const)
      : !isFailure(shown) && shown.record;
    if (!record || record.kind === "loop") return;
    const found = await handoff.locate(
      { ...options(), ...record, for: subject },
      { filesBelow: () => [], fileExists: () => isLinked },
    );
    if (!isFailure(found) && found.path?.endsWith(`/${name}`) && (isLinked || !places.has(name)))
      places.set(name, found.path);
    if (isLinked) places.set(nameOf(subject), subject);
  };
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
      const rows = answer.records.filter(
        (row) => row.position !== "invalid" || !linked.has(nameOf(row.path)),
      );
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
      if (!/\.(md|ya?ml|json|log)$/.test(name))
        return `${name} was left out: it is no record, and none links to such a file.`;
      const [content, isKnown] = [decode(bytes), files.has(name)];
      files.set(name, content);
      edited.delete(name);
      await place(name, content);
      revision++;
      return isKnown ? `${name} replaced the earlier file of that name.` : null;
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
