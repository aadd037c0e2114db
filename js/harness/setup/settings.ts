// Puts keys and items into a harness's JSON settings, and takes them out again.

import { isDeepStrictEqual } from "node:util";
import type { Harness } from "../harnesses.js";
import { JsonFile } from "./json.js";
import type { Part } from "./part.js";

const EMPTY = "{}\n";

export interface Settings {
  /** Keys that must exist, each after its parent. One that the user has is left as it is. */
  keys: [path: string[], value: unknown][];
  /** Our one item in each of these lists. */
  items: [path: string[], item: unknown][];
  allowsComments?: boolean;
  /** Any other edit. What it claims by a name can be released by that name when it is undone. */
  install?(file: JsonFile, claim: (name: string) => void): void;
  remove?(file: JsonFile, release: (name: string) => boolean): void;
}

export function settings(name: string, path: string, harness: Harness, wanted: Settings): Part {
  const { keys, items } = wanted;
  const claim = (key: string[]): string => `${path}#${key.join(".")}`;
  // An earlier version's commands end in `|| true`.
  const ending = new RegExp(` --harness ${harness}(; exit 0| \\|\\| true)"$`);
  const isOurs = (item: unknown): boolean => {
    const commands = JSON.stringify(item).match(/"(command|bash)":"(\\.|[^"\\])*"/g) ?? [];
    return commands.length === 1 && commands.every((text) => ending.test(text));
  };
  return {
    name,
    path,
    harness,
    install(text, { made }) {
      const file = new JsonFile(text ?? EMPTY, wanted);
      const claims = text === null ? [path] : [];
      for (const [key, value] of keys) {
        if (made.has(claim(key)) && isOutdatedServer(file.get(key), value)) file.cut(key);
      }
      for (const [key, value] of keys.filter(([key]) => file.get(key) === undefined)) {
        file.add(key.slice(0, -1), key.at(-1) ?? "", value);
        claims.push(claim(key));
      }
      for (const [list, item] of items) {
        const at = file.items(list).findIndex(isOurs);
        if (at >= 0 && isDeepStrictEqual(file.get([...list, at]), item)) continue;
        if (at >= 0) file.cut([...list, at]);
        file.append(list, item);
      }
      wanted.install?.(file, (name) => claims.push(claim([name])));
      for (const claimed of claims) made.add(claimed);
      return file.text;
    },
    remove(text, { made }) {
      // A file that never had a part of ours is not parsed, so it causes no error if it is invalid.
      if (!text.includes("handoff") && ![...made].some((claimed) => claimed.startsWith(path))) return text;
      const file = new JsonFile(text, wanted);
      wanted.remove?.(file, (name) => made.delete(claim([name])));
      for (const [list] of items) {
        const at = file.items(list).findIndex(isOurs);
        if (at >= 0) file.cut([...list, at]);
      }
      // Once a key holds something that the user has added, the top-level keys must stay too.
      let isInUse = false;
      for (const [key, value] of keys.toReversed().filter(([key]) => made.delete(claim(key)))) {
        const isAsMade = isDeepStrictEqual(file.get(key), value) || isOutdatedServer(file.get(key), value);
        if (isAsMade && !(isInUse && key.length === 1)) file.cut(key);
        isInUse ||= !isAsMade;
      }
      return made.delete(path) && isDeepStrictEqual(file.get([]), {}) ? null : file.text;
    },
  };
}

/** Whether a server's entry is what `setup` wrote for another installation. One with any other word is the user's. */
function isOutdatedServer(found: unknown, wanted: unknown): boolean {
  const ours = /^\{("type":"local",)?"command":\[?"(node|[^"]*handoff)",(.*handoff.*,|"args":\[)?"mcp"\]\}$/;
  return ours.test(JSON.stringify(found) ?? "") && !isDeepStrictEqual(found, wanted);
}
