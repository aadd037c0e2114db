import { existsSync } from "node:fs";
import { posix, relative, resolve } from "node:path";
import { toPosix } from "../paths.js";
import { firstLine, run } from "../process.js";

interface GitOptions {
  /** The lines to write to stdin. */
  input?: string[];
  /** The text that ends each line of `input`. The default is a line feed. */
  terminator?: string;
  /** An exit code that is an answer, not a fault. */
  tolerate?: number;
  env?: NodeJS.ProcessEnv;
}

export class GitFailure extends Error {
  /** The command that git advises, as it does for a repository that somebody else owns. */
  readonly remedy: string | undefined;

  constructor(stderr: string) {
    const remedy = /^\t(git config .*)$/m.exec(stderr)?.[1];
    super(
      `git failed: ${firstLine(stderr)}${remedy === undefined ? "" : `; if you trust it, run: ${remedy}`}`,
    );
    this.remedy = remedy;
  }
}

/**
 * Runs git at the top of one work tree. It writes only a verify's worktree, the content of frozen tests and of reviewed
 * files, and the merge driver's setting.
 */
export class Git {
  /** The project's folder within the work tree: "" or `apps/shop`. */
  readonly prefix: string;
  readonly #env: NodeJS.ProcessEnv;

  constructor(
    readonly top: string,
    root: string,
    readonly timeoutMs: number,
    env: NodeJS.ProcessEnv = {},
  ) {
    this.prefix = toPosix(relative(top, root));
    this.#env = {
      ...environmentFor(top),
      // A partial clone fetches what it lacks. Git before 2.45 does not know the first of these.
      GIT_NO_LAZY_FETCH: "1",
      GIT_ALLOW_PROTOCOL: "none",
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      ...env,
    };
  }

  /** Returns the git of a submodule, which must not be given the index that a hook names. */
  inside(submodule: string): Git {
    const top = resolve(this.top, submodule);
    return new Git(top, top, this.timeoutMs, { GIT_INDEX_FILE: undefined });
  }

  async run(
    args: string[],
    { input, terminator = "\n", tolerate, env }: GitOptions = {},
  ): Promise<{ ok: boolean; stdout: Buffer }> {
    const { code, stdout, stderr } = await run("git", args, {
      cwd: this.top,
      env: { ...this.#env, ...env },
      timeoutMs: this.timeoutMs,
      input: input?.map((line) => line + terminator).join("") ?? "",
    });
    // The message names no command: several run at once, and naming the first to fail would make the answer
    // vary.
    if (code !== 0 && code !== tolerate) throw new GitFailure(stderr);
    return { ok: code === 0, stdout };
  }

  /** The output's lines, or its NUL-separated fields if `-z` is among the arguments. */
  async list(args: string[], options?: GitOptions): Promise<string[]> {
    const { stdout } = await this.run(args, options);
    return stdout
      .toString()
      .split(args.includes("-z") ? "\0" : "\n")
      .filter(Boolean);
  }

  /** The git folder of this work tree. Git is asked only if `.git` is not that folder. */
  async folder(): Promise<string> {
    if (hasOwnGitFolder(this.top)) return resolve(this.top, ".git");
    return (await this.list(["rev-parse", "--absolute-git-dir"])).join("\n");
  }

  toRepositoryPath(projectPath: string): string {
    const path = posix.join(this.prefix, projectPath);
    return path === "." ? "" : path;
  }

  toProjectPath(repositoryPath: string): string {
    return posix.relative(`/${this.prefix}`, `/${repositoryPath}`);
  }
}

/**
 * A hook's `GIT_DIR` would pin every child to that repository, so git finds its own. The index is
 * kept: `commit -a` and `commit <path>` stage into one that only this variable names.
 */
export function environmentFor(top: string): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|COMMON_DIR|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/.test(name),
  );
  const index = process.env.GIT_INDEX_FILE;
  return { ...Object.fromEntries(kept), ...(index && { GIT_INDEX_FILE: resolve(top, index) }) };
}

/** In a linked worktree or a submodule, `.git` only points to that folder. */
export function hasOwnGitFolder(top: string): boolean {
  return existsSync(resolve(top, ".git", "objects"));
}

export function literalPathspec(path: string): string {
  return `:(literal)${path}`;
}

/** Returns a pathspec for the Markdown files directly in a folder. */
export function markdownPathspec(folder: string): string {
  return `:(glob)${posix.join(escapeGlob(folder), "*.md")}`;
}

export function escapeGlob(text: string): string {
  return text.replace(/[*?[\]\\]/g, "\\$&");
}
