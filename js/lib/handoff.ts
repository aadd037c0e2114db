import { answer, answerNow, plain, start, toon } from "./core.js";
import type {
  Content,
  Failure,
  FeatureChange,
  FeatureDecision,
  FeatureInit,
  Host,
  Layout,
  ListAnswer,
  Options,
  ProjectFiles,
  ShowAnswer,
  Source,
  ValidateAnswer,
  Write,
  WriteAnswer,
} from "./types.generated.js";

/** The bytes of `handoff.wasm`, or a `WebAssembly.Module`, which not every project's types declare. */
export type Binary = ArrayBuffer | ArrayBufferView | object;

export interface LoadOptions {
  /** How long a host callback may take. Default: 15 seconds. */
  timeoutMs?: number;
}

/** A record, with the options of the call. Leave out `text` if there is no such file. */
export type RecordInput = Source & Options;

/** A decision's word alone, or with its reason and `if`. */
export type Decision = FeatureDecision | FeatureDecision["decision"];

/** The verbs, on text. Nothing here touches a file, and a refusal is an answer with `error`. */
export interface Handoff {
  /** Every broken rule. This needs no git. */
  validate(record: RecordInput & { text: Content }): ValidateAnswer | Failure;
  /** The same for many records, each group under its own configuration. */
  validateAll(projects: ProjectFiles[], options?: Options): ValidateAnswer | Failure;
  /** The next action. Without a `path`: for the record of this branch, or the only open one. */
  show(record: RecordInput | Options, host?: Host): Promise<ShowAnswer | Failure>;
  list(options: Options & { all?: boolean }, host?: Host): Promise<ListAnswer | Failure>;
  /** The text of a new record, whose id is its file name. */
  init(record: RecordInput, fields?: FeatureInit, host?: Host): Promise<WriteAnswer | Failure>;
  set(record: RecordInput, change: FeatureChange, host?: Host): Promise<WriteAnswer | Failure>;
  decide(record: RecordInput, decision: Decision, host?: Host): Promise<WriteAnswer | Failure>;
  /** Where records live under a configuration, and the path of the one with this id. */
  layout(options: Options & { id?: string }): Layout | Failure;
  /** An answer as the command line prints it. */
  toon(answer: object): string;
}

export async function create(
  binary: () => Binary | Promise<Binary>,
  { timeoutMs = 15_000 }: LoadOptions = {},
): Promise<Handoff> {
  await start(binary);
  return {
    validate(record) {
      if (sourceOf(record).text == null) throw new TypeError("validate needs the record's `text`");
      const project = { root: "", config: record.config, records: [sourceOf(record)] };
      return answerNow({ validate: [project] }, { full: record.full });
    },
    validateAll: (projects, { full } = {}) => answerNow({ validate: projects }, { full }),
    async show(record, host = {}) {
      const isNamed = "path" in record || "text" in record;
      const show = isNamed ? sourceOf(record as RecordInput) : null;
      return answer({ show }, optionsOf(record), host, timeoutMs);
    },
    list: async (options, host = {}) =>
      answer({ list: { all: options.all ?? false } }, optionsOf(options), host, timeoutMs),
    init: async (record, fields = {}, host = {}) =>
      answer({ init: writeOf(record, fields) }, optionsOf(record), host, timeoutMs),
    set: async (record, change, host = {}) =>
      answer({ set: writeOf(record, change) }, optionsOf(record), host, timeoutMs),
    async decide(record, decision, host = {}) {
      const change = typeof decision === "string" ? { decision } : decision;
      return answer({ decide: writeOf(record, change) }, optionsOf(record), host, timeoutMs);
    },
    layout: (options) => answerNow({ layout: options.id ?? null }, optionsOf(options)),
    toon,
  };
}

function sourceOf(record: RecordInput): Source {
  if (typeof record?.path !== "string") throw new TypeError("a record needs a `path`, as a string");
  return { path: record.path, text: record.text };
}

function optionsOf({ config, full, dryRun, shell, references }: Options): Options {
  return { config, full, dryRun, shell, references };
}

function writeOf(record: RecordInput, change: object): Write {
  if (typeof change !== "object" || change === null) throw new TypeError("a change is an object");
  return { record: sourceOf(record), change: plain(change) };
}
