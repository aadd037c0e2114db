// Shows the next action above a record. Only this, and a click that changes a record, runs git.

import {
  type CodeLens,
  type Command,
  type Connection,
  MessageType,
  Range,
  ShowMessageNotification,
} from "vscode-languageserver/node";
import { filledIn, flagsOf, type OfferedWrite, writeIn } from "../hints/write.js";
import { breakLinks } from "../lib/break-links.js";
import { failure, isFailure, sentenceOf } from "../lib/failure.js";
import type { Failure, Hint, ShowAnswer } from "../lib/types.generated.js";
import { ChangeDigest } from "../node/change-digest.js";
import { readContent } from "../node/files.js";
import { RecentForge } from "../node/forge/recent.js";
import type { ProjectResolver } from "../node/resolver.js";
import { CONFIG_FILE } from "../node/root.js";
import { resolverAtRoot } from "../node/root-resolver.js";
import { save } from "../node/save.js";
import { fullPathOf } from "../node/shared.js";
import { editBetween } from "./convert.js";
import { repairOf } from "./fixes.js";
import type { OpenFile, Workspace } from "./workspace.js";

export const COMMANDS = { apply: "handoff.lens.apply", tell: "handoff.lens.tell" };

const POLL_MS = 1500;
const MAX_TITLE = 110;

interface Project {
  resolver: ProjectResolver;
  forge: RecentForge;
  digest: ChangeDigest;
}

export class Lenses {
  readonly #projects = new Map<string, Project>();
  /** Maps the URI of each document that has a lens to its project. */
  readonly #shown = new Map<string, Project>();

  constructor(
    readonly workspace: Workspace,
    readonly connection: Connection,
  ) {}

  async of(uri: string): Promise<CodeLens[]> {
    const file = this.workspace.open(uri);
    const shown = file && (await this.#show(file));
    if (!shown) return [];
    const { decideCommand } = this.workspace.settings;
    const title = [shown.caption?.headline, shown.caption?.detail].filter(Boolean).join(" · ");
    const write = applicableIn(shown);
    const commands: Command[] = [
      {
        title: clipped(title),
        command: shown.choices?.length && decideCommand ? decideCommand : COMMANDS.tell,
        arguments: [uri],
      },
      ...(write
        ? [
            {
              title: clipped(`Apply: set ${flagsOf(write)}`),
              command: COMMANDS.apply,
              arguments: [uri, write.run],
            },
          ]
        : []),
    ];
    return commands.map((command) => ({ range: Range.create(0, 0, 0, 0), command }));
  }

  /** Asks the editor for new lenses when git or a record changes. */
  keepCurrent(last = ""): void {
    setTimeout(async () => {
      for (const uri of this.#shown.keys()) if (!this.workspace.documents.get(uri)) this.#shown.delete(uri);
      const digests = await Promise.all(
        [...new Set(this.#shown.values())].map(({ digest }) => digest.take().catch(String)),
      );
      if (digests.join() !== last) this.connection.sendRequest("workspace/codeLens/refresh").catch(() => {});
      this.keepCurrent(digests.join());
    }, POLL_MS).unref();
  }

  async execute(command: string, uri: string, run: string): Promise<void> {
    const file = this.workspace.open(uri);
    const shown = file && (await this.#show(file));
    if (!file || !shown)
      return this.#say(MessageType.Error, "This record has no next action while it has errors.");
    if (command === COMMANDS.tell) {
      return this.#say(
        MessageType.Info,
        `${shown.resolution.reason}. ${spelt([...(shown.choices ?? []), ...shown.help])}`,
      );
    }
    const write = applicableIn(shown);
    const fault =
      write?.run === run ? await this.#apply(file, write) : failure("refused", "the next action has changed");
    if (fault) return this.#say(MessageType.Error, sentenceOf(fault));
    const others = shown.help.filter((hint) => hint.run !== run);
    if (others.length > 0)
      this.#say(MessageType.Info, `Applied. The step's other commands are yours to run: ${spelt(others)}`);
  }

  async repair(uri: string, typed: Record<string, unknown>): Promise<void> {
    const file = this.workspace.open(uri);
    const write = file && (await repairOf(file));
    if (!file || !write) return this.#say(MessageType.Error, "That repair no longer applies.");
    const filled = filledIn(write, typed);
    if ("missing" in filled)
      return this.#say(MessageType.Info, `Fill this in, and run it: ${spelt([write])}`);
    const fault = await this.#apply(file, { ...write, change: filled.change });
    if (fault) this.#say(MessageType.Error, sentenceOf(fault));
  }

  /** A saved record is written as the command would write it. An unsaved one gets an edit instead. */
  async #apply(file: OpenFile, write: OfferedWrite): Promise<Failure | null> {
    const { resolver } = this.#projectOf(file);
    const resolved = await resolver.locate(write.target, { full: true });
    if (isFailure(resolved)) return resolved;
    const path = resolved.path ?? "";
    const target = this.workspace.open(this.workspace.documentAt(fullPathOf(resolved.root, path))?.uri ?? "");
    if (target === null || isSame(target.record.text, readContent(resolved.root, path))) {
      const saved = await save(
        resolved,
        (record, host) => resolver.handoff.set(record, write.change, host),
        resolver.timeoutMs,
      );
      return isFailure(saved) ? saved : null;
    }
    const answer = await resolver.handoff.set(
      { ...resolved.options, ...target.record },
      write.change,
      target.host(resolved.host),
    );
    if (isFailure(answer)) return answer;
    const [other] = answer.files ?? [];
    if (other) return failure("refused", `this changes ${other.path} too, so save ${path} first`);
    const textDocument = { uri: target.document.uri, version: target.version };
    const edit = {
      documentChanges: [{ textDocument, edits: [editBetween(target.record.text, answer.text)] }],
    };
    const isCurrent = target.version === target.document.version;
    const isApplied =
      isCurrent && (await this.connection.workspace.applyEdit({ label: write.why, edit })).applied;
    return isApplied ? null : failure("refused", "the text changed meanwhile, so nothing was applied");
  }

  async #show(file: OpenFile): Promise<ShowAnswer | null> {
    if (this.workspace.settings.git === false || file.path === CONFIG_FILE || (await file.marks()) === null)
      return null;
    const project = this.#projectOf(file);
    this.#shown.set(file.document.uri, project);
    const resolved = await project.resolver.locate(undefined, { full: true });
    if (isFailure(resolved)) return null;
    const shown = await this.workspace.handoff.show(
      { ...resolved.options, ...file.record },
      file.host(project.forge.over(resolved.host)),
    );
    return isFailure(shown) ? null : shown;
  }

  #projectOf({ root }: OpenFile): Project {
    const known = this.#projects.get(root);
    if (known) return known;
    const resolver = resolverAtRoot(this.workspace.handoff, root, this.workspace.packageDir);
    const project = { resolver, forge: new RecentForge(), digest: new ChangeDigest(resolver) };
    this.#projects.set(root, project);
    return project;
  }

  #say(type: MessageType, message: string): void {
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type,
      message: breakLinks(message),
    });
  }
}

/** Returns the action's first command, if that is a `set` for this worktree with nothing to fill in. */
function applicableIn({ help, steps = [] }: ShowAnswer): OfferedWrite | null {
  const [first] = [...steps.flatMap(({ run, text, call }) => (run ? { run, why: text, call } : [])), ...help];
  const write = first ? writeIn(first) : null;
  return write?.verb === "set" && write.blanks.length === 0 && write.dir === undefined ? write : null;
}

function clipped(title: string): string {
  return title.length > MAX_TITLE ? `${title.slice(0, MAX_TITLE)}…` : title;
}

function spelt(hints: Hint[]): string {
  return hints.map(({ run }) => `\`${run}\``).join(", ");
}

/** Ignores byte-order marks and line endings, because an editor normalises both. */
function isSame(buffer: string, saved: unknown): boolean {
  const plain = (text: string): string => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  return typeof saved === "string" && plain(saved) === plain(buffer);
}
