// Calls the wasm core, answers its questions through the host, and calls it again until it has an answer.

import * as glue from "#glue";
import { now } from "./clock.js";
import { failure, messageOf } from "./failure.js";
import type { Binary } from "./handoff.js";
import { withoutCalls } from "./printed.js";
import type { Failure, Host, Options, Requests } from "./types.generated.js";

interface Question {
  name: keyof Host;
  args: object;
  /** The project that asks, in a call that covers several. */
  root?: string;
}

interface Fact {
  question: Question;
  reply: { value: unknown } | { failed: string } | "missing";
}

/** A verb, with what it takes. */
export type Request = { [Verb in keyof Requests]: [Verb, Requests[Verb]] }[keyof Requests];

type Outcome<Answer> = { answer: Answer | Failure } | { questions: Question[] };

/** The core has one export for each verb. */
const exported = glue as object as Record<keyof Requests, (call: unknown) => unknown>;

let started: Promise<void> | undefined;

/** The core keeps nothing between calls, so one instance serves every caller. */
export function start(binary: () => Binary | Promise<Binary>): Promise<void> {
  started ??= instantiate(binary).catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}

async function instantiate(binary: () => Binary | Promise<Binary>): Promise<void> {
  const source = await binary();
  const module =
    source instanceof WebAssembly.Module ? source : await WebAssembly.compile(source as BufferSource);
  glue.initSync({ module });
}

/** Answers a request that needs no facts from a host, and so can be synchronous. */
export function answerNow<Answer>(request: Request, options: Options): Answer | Failure {
  const outcome = round<Answer>(request, options, []);
  return "answer" in outcome ? outcome.answer : failure("internal", "the core asked a question");
}

export async function answer<Answer>(
  request: Request,
  options: Options,
  hostOf: (root: string) => Host,
  timeoutMs: number,
): Promise<Answer | Failure> {
  let facts: Fact[] = [];
  for (;;) {
    const outcome = round<Answer>(request, options, facts);
    if ("answer" in outcome) return outcome.answer;
    const replies = outcome.questions.map((question) =>
      ask(question, hostOf(question.root ?? ""), timeoutMs),
    );
    facts = facts.concat(await Promise.all(replies));
  }
}

export function toon(value: object): string {
  return glue.toon(withoutCalls(value));
}

function round<Answer>([verb, request]: Request, options: Options, facts: Fact[]): Outcome<Answer> {
  try {
    return exported[verb]({ request, options, facts }) as Outcome<Answer>;
  } catch (error) {
    if (error instanceof TypeError) throw error;
    // A trap leaves the instance's memory in an unknown state, so the instance is reset.
    glue.__wbg_reset_state();
    return { answer: failure("internal", `internal error: ${messageOf(error)}`) };
  }
}

async function ask(question: Question, host: Host, timeoutMs: number): Promise<Fact> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const callback = host[question.name] ?? (question.name === "now" ? now : undefined);
    if (callback === undefined) return { question, reply: "missing" };
    const timeout = new Promise<never>((_, reject) => {
      const message = `the host's \`${question.name}\` gave no answer in ${timeoutMs} ms`;
      timer = setTimeout(() => reject(new Error(message)), timeoutMs);
    });
    const value: unknown = await Promise.race([Reflect.apply(callback, host, [question.args]), timeout]);
    // A forgotten `return` must not read as "there is none".
    if (value === undefined) throw new Error(`the host's \`${question.name}\` returned nothing`);
    return { question, reply: { value: plain(value) } };
  } catch (error) {
    return { question, reply: { failed: messageOf(error) } };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Copies a value as plain data, which is all that the core accepts. Keys whose value is `undefined` are
 * dropped.
 */
export function plain<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
