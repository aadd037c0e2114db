// The page may not ask for files itself, so the backend asks the same questions first and sends it the
// replies.

import { messageOf } from "../lib/failure.js";
import type { Host } from "../lib/types.generated.js";

type Reply = { value: unknown } | { failed: string };

/** The replies are keyed by callback, and then by question. */
export type RecordedReplies = Partial<Record<keyof Host, Record<string, Reply>>>;

type Callback = (question: unknown) => unknown;

/** Asks each question once, so that all who use this host see the same facts. */
export function recording(host: Host): { host: Host; replies: RecordedReplies } {
  const replies: RecordedReplies = {};
  const note = async (name: keyof Host, question: unknown): Promise<Reply> => {
    const reply: Reply = await (async () => (host[name] as Callback)(question))().then(
      (value) => ({ value }),
      (error: unknown) => ({ failed: messageOf(error) }),
    );
    replies[name] ??= {};
    replies[name][keyOf(question)] = reply;
    return reply;
  };
  const asked = new Map<string, Promise<Reply>>();
  const callbackOf = (name: keyof Host): Callback | undefined =>
    host[name] &&
    (async (question) => {
      const key = name + keyOf(question);
      if (!asked.has(key)) asked.set(key, note(name, question));
      return unwrapped(await asked.get(key));
    });
  return { host: hostOf(callbackOf), replies };
}

export function replaying(replies: RecordedReplies): Host {
  return hostOf(
    (name) => replies[name] && ((question: unknown) => unwrapped(replies[name]?.[keyOf(question)])),
  );
}

export function filesReadIn({ readFile = {} }: RecordedReplies): string[] {
  return Object.keys(readFile).map((question) => JSON.parse(question).path);
}

export function hostOf(callbackOf: (name: keyof Host) => unknown): Host {
  return new Proxy({}, { get: (_, name: keyof Host) => callbackOf(name) });
}

function keyOf(question: unknown): string {
  return JSON.stringify(question ?? null);
}

function unwrapped(reply: Reply = { failed: "it gave no answer in time" }): unknown {
  if ("failed" in reply) throw new Error(reply.failed);
  return reply.value;
}
