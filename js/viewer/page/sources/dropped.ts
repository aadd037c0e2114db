// Serves the files that a person dropped. They have names but no folders, so a link finds its file by name.

import { localTime } from "../../../lib/clock.js";
import { decode } from "../../../lib/decode.js";
import { failure, isFailure } from "../../../lib/failure.js";
import type { Handoff } from "../../../lib/handoff.js";
import type { Caption, Content, Host, Options } from "../../../lib/types.generated.js";
import { gather } from "../../gather.js";
import { changeIn } from "../typed.js";
import type { DroppedSource } from "./source.js";

const NEEDS_GIT = /host has no `\w+` callback/;

export function droppedSource(handoff: Handoff): DroppedSource {
  const files = new Map<string, Content>();
  const edited = new Map<string, string>();
  let revision = 0;
  const options = (): Options => ({ config: files.get(".handoff.yaml"), full: true });
  /**
   * Maps a file's name to the path that it would have in its project, so that links and commands are right.
   */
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
    const found = await handoff.recognize({ ...options(), path: name, text });
    if (isFailure(found) || !found.is_record) return;
    // A review or a log knows where its subject is, which may be elsewhere than its name suggests.
    if (found.subject !== null) places.set(nameOf(found.subject), found.subject);
    if (found.subject !== null || !places.has(name)) places.set(name, found.home);
  };
  return {
    way: "dropped",
    project: "Dropped records",
    launcher: "handoff",
    digest: async () => String(revision),
    async overview() {
      const linked = new Set<string>();
      const answer = await handoff.overview(options(), host(linked.add.bind(linked)));
      if (isFailure(answer)) return answer;
      // A file that another record links to, such as its plan, must not be listed as an invalid record.
      const rows = answer.records.filter(
        (row) => row.position !== "invalid" || !linked.has(nameOf(row.path)),
      );
      return {
        records: [
          ...new Map(
            rows.map((row) => [row.path, { ...reworded(row), caption: recaptioned(row.caption) }]),
          ).values(),
        ],
      };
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
        shown: isFailure(shown)
          ? shown
          : {
              ...shown,
              resolution: reworded(shown.resolution),
              caption: shown.caption && recaptioned(shown.caption),
            },
      };
    },
    async add(name, bytes) {
      if (!/\.(md|ya?ml|json|log)$/.test(name))
        return `${name} was left out: it is no record, and none links to such a file.`;
      const content = decode(bytes);
      const isKnown = files.has(name);
      files.set(name, content);
      edited.delete(name);
      await place(name, content);
      revision++;
      return isKnown ? `${name} replaced the earlier file of that name.` : null;
    },
    async set(path, command) {
      const { target, change } = changeIn(command) ?? {};
      if (change === undefined) return failure("usage", "give one `set` command, or its flags");
      const { record } = await handoff.show({ ...options(), path, text: files.get(nameOf(path)) }, host());
      if (target !== undefined && target !== record?.id && nameOf(target) !== nameOf(path)) {
        return failure(
          "usage",
          `this command is for ${target}, and ${record?.id ?? path} is open; nothing was changed`,
        );
      }
      const answer = await handoff.set({ ...options(), path, text: files.get(nameOf(path)) }, change, host());
      if (isFailure(answer) || !answer.changed) return answer;
      for (const file of [{ path, text: answer.text }, ...(answer.files ?? [])]) {
        files.set(nameOf(file.path), file.text);
        edited.set(nameOf(file.path), file.text);
      }
      revision++;
      return answer;
    },
    edited: () => [...edited],
  };
}

/** Rewords the core's reason when it names a missing callback, which means nothing to a reader. */
function reworded<Reasoned extends { reason: string }>(answer: Reasoned): Reasoned {
  return NEEDS_GIT.test(answer.reason)
    ? { ...answer, reason: "not checked: the next action depends on git" }
    : answer;
}

function recaptioned(caption: Caption): Caption {
  return NEEDS_GIT.test(caption.detail ?? "")
    ? { ...caption, headline: "Not checked", detail: "The next action depends on git" }
    : caption;
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
